// Making, deleting and restoring classes and their homeworks. It must be the caller's turn.

import type { Class, Deleted, Homework, Marking, Pupils } from "#core";
import { say } from "../words";
import { newId } from "./files";
import { tell } from "./messages";
import { inTurn } from "./turns";
import {
  classesWith,
  current,
  daysSince,
  edit,
  findHomework,
  history,
  inOrder,
  SAMPLE,
  titleOf,
  today,
  update,
} from "./work";

export const DAYS_DELETED_IS_KEPT = 30;

export const pupilsOf = ({ pupils, homeworks }: Class): Pupils | null =>
  pupils ?? homeworks.findLast((it) => it.summary?.pupils)?.summary?.pupils ?? null;

export const findClass = (id: string | null | undefined): Class | undefined =>
  current().classes.find((it) => it.id === id);

export function newClassName(): string {
  for (let number = 1; ; number++) {
    const name = say("ui_numbered_class", { number });
    if (current().classes.every((it) => it.name !== name)) return name;
  }
}

export function addClass(name = "", id = newId()): string {
  edit({ classes: [...current().classes, { id, name: name.trim() || newClassName(), pupils: null, homeworks: [] }] });
  // Names that are typed in the form for homework are meant for another new class.
  const { order } = current();
  if (id !== SAMPLE && !order.names.trim() && !order.roster) update({ order: { ...order, class: id } });
  return id;
}

/** A class whose pupils have all been removed has no list. */
export function blankMarking(owner?: Class): Marking {
  const pupils = owner && pupilsOf(owner);
  const settings = { side: null, scoring: null, points: "", column: "", task: null, answerField: null, idField: null };
  return {
    pupils: pupils?.all.length ? pupils : null,
    sources: [],
    settings: { ...settings, zeroesMissing: false, overwrites: false, skipsGradebook: false },
    decisions: [],
    accepted: [],
  };
}

export function addHomework(classId: string, parts: Partial<Homework> & Pick<Homework, "marking">): string {
  const homework = {
    id: `t${Date.now().toString(36)}${newId()}`,
    title: "",
    date: today(),
    warnings: [],
    summary: null,
    ...parts,
  };
  const grown = ({ pupils, homeworks }: Class): Partial<Class> => ({
    pupils: pupils ?? parts.marking.pupils ?? null,
    homeworks: inOrder([...homeworks, homework]),
  });
  edit({ classes: classesWith(classId, grown) });
  return homework.id;
}

export function setPupils(classId: string, pupils: Pupils | null): void {
  edit({ classes: classesWith(classId, () => ({ pupils })) });
}

function remove(gone: Omit<Deleted, "date">, classes: Class[], name: string): void {
  const entry = { ...gone, date: today() };
  edit({ classes, deleted: [entry, ...current().deleted] });
  tell(say("ui_deleted", { name }), () => inTurn(() => restore(entry)));
}

export function deleteClass(id: string): void {
  const gone = findClass(id);
  const rest = current().classes.filter((it) => it !== gone);
  if (gone) remove({ class: gone, isWhole: true }, rest, gone.name);
}

export function deleteHomework(id: string): void {
  const [owner, gone] = findHomework(id) ?? [];
  if (!owner || !gone) return;
  const rest = classesWith(owner.id, ({ homeworks }) => ({ homeworks: homeworks.filter((it) => it !== gone) }));
  remove({ class: { ...owner, homeworks: [gone] }, isWhole: false }, rest, titleOf(owner, gone));
}

/** With ids and a name of its own, where it would share them with any of the others. */
export function asACopy(it: Class, others: Class[]): Class {
  const taken = new Set(others.flatMap(({ homeworks }) => homeworks.map(({ id }) => id)));
  const homeworks = it.homeworks.map((homework) =>
    taken.has(homework.id) ? { ...homework, id: `${homework.id}-${newId()}` } : homework,
  );
  let name = it.name;
  for (let number = 2; others.some((other) => other.name === name); number++) name = `${it.name} (${number})`;
  return { ...it, id: others.some(({ id }) => id === it.id) ? newId() : it.id, name, homeworks };
}

export function restore(entry: Deleted): void {
  const { classes, deleted } = current();
  if (!deleted.includes(entry)) return;
  const [copy, owner] = [asACopy(entry.class, classes), entry.isWhole ? undefined : findClass(entry.class.id)];
  edit({
    classes: owner
      ? classesWith(owner.id, ({ homeworks }) => ({ homeworks: inOrder([...homeworks, ...copy.homeworks]) }))
      : [...classes, copy],
    deleted: deleted.filter((it) => it !== entry),
  });
}

/** What could be undone goes too, or else its files would keep their room. */
export function emptyDeleted(): void {
  history.value = [];
  update({ deleted: [] });
}

export function forgetOldDeleted(): void {
  const deleted = current().deleted.filter(({ date }) => !(daysSince(date) > DAYS_DELETED_IS_KEPT));
  if (deleted.length < current().deleted.length) update({ deleted });
}
