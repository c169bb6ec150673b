// Files come in, and go to their homework.

import type { Class, CodedHomeworks, Homework, ListInput, Marking, Source, StoredFile } from "#core";
import { fromBase85 } from "../base85";
import { call } from "../core/client";
import { go } from "../route";
import { say } from "../words";
import { addClass, addHomework, blankMarking, findClass } from "./classes";
import { setDraft } from "./drafts";
import { filesIn, forgetFile, listField, markingFiles, type Picked, requireModest, takeIn } from "./files";
import { assignmentOf, changeMarking, holdsAnswers, isLost, passOn } from "./marking";
import { ask, tell } from "./messages";
import { isSavedWork, openSavedWork } from "./saved-work";
import { inTurn } from "./turns";
import {
  classesWithHomework,
  current,
  edit,
  findHomework,
  fullTitle,
  ownClasses,
  SAMPLE,
  titleOf,
  withDrafts,
} from "./work";

/** With neither, it was dropped outside any class. */
export interface Target {
  class?: string;
  homework?: string;
}

/** How many of a class's newest homeworks are offered, beside those that have no work yet. */
const NEWEST_OFFERED = { inTheClass: 3, amongAll: 1 };

export const blankList = (): ListInput => ({ names: "", roster: null, nameColumns: [], levelColumn: "any" });

/** The newest is first, and those of the class before others. */
function codedHomeworks(classId?: string): CodedHomeworks {
  const classes = ownClasses(current()).toSorted((a, b) => Number(b.id === classId) - Number(a.id === classId));
  return classes.flatMap((owner) =>
    owner.homeworks.toReversed().flatMap((it) => {
      const code = assignmentOf(it.marking)?.code;
      return code ? [{ id: it.id, code, title: fullTitle(owner, it) }] : [];
    }),
  );
}

export const addFiles = (picked: Picked[], target: Target = {}): Promise<boolean> =>
  inTurn(async () => {
    const loose = picked.filter(({ path }) => !path.includes("/") || path.endsWith(".sudoku-work"));
    const saved = (await Promise.all(loose.map(({ blob }) => isSavedWork(blob)))).indexOf(true);
    if (saved >= 0 && picked.length > 1)
      throw new Error(say("ui_saved_work_alone", { path: loose[saved]?.path ?? "" }));
    if (saved >= 0 && picked[0]) return openSavedWork(picked[0].blob);
    const arrivals = await takeIn(picked);
    try {
      // Nothing of the teacher's own may end up in the sample, which is not kept.
      const owner = findHomework(target.homework)?.[0].id ?? target.class;
      await place(arrivals, owner === SAMPLE ? {} : { ...target, class: owner });
    } finally {
      // What was left out would fill the memory until the page is closed.
      const used = new Set(filesIn(withDrafts()).map(({ id }) => id));
      for (const { id } of arrivals) if (!used.has(id)) forgetFile(id);
    }
  });

async function place(arrivals: StoredFile[], target: Target): Promise<void> {
  const known = codedHomeworks(target.class);
  const coded = target.homework ?? (known.length > 0 ? await call("homeworkOf", arrivals, known) : undefined);
  if (!coded && target.class && arrivals.length === 1 && (await isAList(arrivals))) {
    setDraft(listField(target.class), JSON.stringify({ ...blankList(), roster: arrivals[0] }));
    return go({ at: "pupils", id: target.class });
  }
  const chosen = coded ? { homework: coded } : await askWhere(findClass(target.class));
  const [owner, homework] = findHomework(chosen.homework) ?? [findClass(chosen.class)];
  const now = homework?.marking ?? blankMarking(owner);
  const here = { ...now, sources: now.sources.filter((it) => !isLost(it)) };
  requireModest([...markingFiles(here), ...arrivals]);
  const { marking, forOthers, title, remark } = await call("add", here, arrivals, known);
  const fresh = marking.sources.slice(here.sources.length);
  let id = homework?.id;
  if (id && JSON.stringify(marking) !== JSON.stringify(here)) {
    await changeMarking(id, () => restored(now, marking.sources, fresh), undefined, forOthers);
    if (title && !homework?.title) edit({ classes: classesWithHomework(id, { title }) });
  } else if (fresh.length > 0) id = addHomework(owner?.id ?? addClass(), { marking, title: title ?? "" });
  for (const [other, source] of forOthers) passOn(other, source);
  id ??= forOthers[0]?.[0];
  if (id) go({ at: "mark", id });
  if (fresh.length + forOthers.length === 0) throw new Error(remark ?? say("ui_only_hidden_files"));
  if (remark) tell(remark);
}

async function isAList(arrivals: StoredFile[]): Promise<boolean> {
  const { marking } = await call("add", blankMarking(), arrivals, []);
  return marking.sources[0]?.role === "roster";
}

async function askWhere(within: Class | undefined): Promise<Target> {
  const [classes, newest] = within
    ? [[within], NEWEST_OFFERED.inTheClass]
    : [ownClasses(current()), NEWEST_OFFERED.amongAll];
  const choices = classes.flatMap((owner): [string, Target][] => {
    const isOffered = (it: Homework, at: number): boolean => at < newest || !it.marking.sources.some(holdsAnswers);
    const label = (it: Homework): string => (within ? titleOf(owner, it) : fullTitle(owner, it));
    const existing = owner.homeworks.toReversed().filter(isOffered);
    return [
      [say("ui_new_homework_of", { name: owner.name }), { class: owner.id }],
      ...existing.map((it): [string, Target] => [label(it), { homework: it.id }]),
    ];
  });
  if (!within) choices.push([say("ui_a_new_class"), {}]);
  const labels = choices.map(([label]) => label);
  const at =
    choices.length > 1 ? await ask(say("ui_which_homework"), say("ui_which_homework_explained"), ...labels) : 0;
  return choices[at]?.[1] ?? {};
}

/** What was lost and is added again gets back its place and its role. */
function restored(marking: Marking, all: Source[], fresh: Source[]): Marking {
  const byFile = new Map(all.map((it) => [it.files[0]?.id, it]));
  const unplaced = [...fresh];
  const sources = marking.sources.map((source) => {
    const at = isLost(source) ? unplaced.findIndex(({ name }) => name === source.name) : -1;
    const [again] = at < 0 ? [] : unplaced.splice(at, 1);
    return again ? { ...source, files: again.files } : (byFile.get(source.files[0]?.id) ?? source);
  });
  return { ...marking, sources: [...sources, ...unplaced] };
}

/** As a source of one file, with its role known. */
export async function typedSource(name: string, text: string, role: Source["role"]): Promise<Source> {
  const files = await takeIn([{ path: "", blob: new Blob([text]) }]);
  return { name, kind: "file", role, files, isUnclear: false, onClash: null };
}

export const openSample = (): Promise<boolean> =>
  inTurn(async () => {
    const weeks: Marking[] = [];
    for (const week of SAMPLE_WEEKS) {
      const picked = Object.entries(week).map(([path, text]) => ({ path, blob: new Blob([fromBase85(text)]) }));
      const { marking } = await call("add", blankMarking(), await takeIn(picked), []);
      const sources = marking.sources.map((source) => ({ ...source, isUnclear: false }));
      weeks.push({ ...marking, sources, settings: { ...marking.settings, column: "Sudoku 3", scoring: "cells" } });
    }
    edit({ classes: ownClasses(current()) });
    addClass(say("ui_sample_class"), SAMPLE);
    const ids = weeks.map((marking, at) => {
      const date = new Date(Date.now() - (weeks.length - 1 - at) * 7 * 86_400_000).toLocaleDateString("sv");
      return addHomework(SAMPLE, { marking, date, title: say("ui_sample_week", { number: at + 1 }) });
    });
    go({ at: "mark", id: ids.at(-1) });
  });
