// Changes to the marking of one homework. Each can be undone.

import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Added, Marking, Reply, SettledCells, Source } from "#core";
import { call } from "../core/client";
import { route } from "../route";
import { setDraft } from "./drafts";
import { hasFile } from "./files";
import { inTurn, queued } from "./turns";
import { classesWithHomework, current, drafts, edit, findHomework, history } from "./work";

/** No student has this key. It stands for the unclear cells of all of them. */
export const WHOLE_CLASS = " ";

const caseField = (homework = route.value.id): string => `case of ${homework}`;
const openCase = computed(() => drafts.value[caseField()]);

/** The key of the student whose case is open. It is kept, or else a reload would put the next mark on another. */
export const openStudent = {
  get value(): string | undefined {
    return openCase.value;
  },
  set value(key: string | undefined) {
    if (key !== openCase.peek()) setDraft(caseField(), key);
  },
};

/** For a link to the cases, which starts with the first that needs a look. */
export function forgetOpenCase(): void {
  openStudent.value = undefined;
}

type Change = (now: Marking) => Marking | Promise<Marking>;

/** Whether the browser did not keep it. */
export const isLost = (source: Source): boolean => source.files.some(({ id }) => !hasFile(id));

export const holdsAnswers = ({ role }: Source): boolean => ["download", "answer", "responses"].includes(role);

export const assignmentOf = ({ sources }: Marking): Source | undefined =>
  sources.find((it) => it.role === "assignment");

const markingOf = (homework: string): Marking | undefined => findHomework(homework)?.[1].marking;

const isSame = (a: Source, b: Source): boolean => a.files[0]?.id === b.files[0]?.id && a.onlyPagesOf === b.onlyPagesOf;

function put(homework: string, marking: Marking): void {
  const lent = markingOf(homework)?.sources.filter((it) => it.onlyPagesOf) ?? [];
  edit({ classes: classesWithHomework(homework, { marking, summary: null }) });
  for (const gone of lent.filter((it) => !marking.sources.some((own) => isSame(own, it)))) sendBack(gone);
}

/** Pages that leave the homework they went to must show again where they were dropped. */
function sendBack({ files: [file], onlyPagesOf }: Source): void {
  const isOrigin = (it: Source): boolean =>
    Boolean(
      it.files[0] && file?.id.startsWith(it.files[0].id) && it.passedOn?.some(({ code }) => code === onlyPagesOf),
    );
  const taking = (it: Source): Source =>
    isOrigin(it) ? { ...it, passedOn: it.passedOn?.filter(({ code }) => code !== onlyPagesOf) } : it;
  for (const { id, marking } of current().classes.flatMap((it) => it.homeworks))
    if (marking.sources.some(isOrigin)) put(id, { ...marking, sources: marking.sources.map(taking) });
}

/** Changes the marking and each one that can be gone back to, so that no undo in this homework reverses it. */
function changeThroughout(homework: string, change: (marking: Marking) => Marking): void {
  history.value = history.value.map((it) => (it.homework === homework ? { ...it, before: change(it.before) } : it));
  const now = markingOf(homework);
  if (now) put(homework, change(now));
}

/** The change belongs to the homework where the pages were dropped, so nothing that is undone here takes them away. */
export function passOn(homework: string, source: Source): void {
  changeThroughout(homework, (it) =>
    it.sources.some((own) => isSame(own, source)) ? it : { ...it, sources: [...it.sources, source] },
  );
}

/** It must be this job's turn. `passedOn` is what the same change gives to other homeworks. */
export async function changeMarking(
  homework: string,
  make: Change,
  student?: string,
  passedOn: Added["forOthers"] = [],
): Promise<void> {
  const before = markingOf(homework);
  const after = before && (await make(before));
  if (!before || !after || after === before) return;
  history.value = [...history.value, { homework, before, student, passedOn }];
  put(homework, after);
}

export class Changes {
  constructor(readonly homework: string) {}

  get last(): (typeof history.value)[number] | undefined {
    return history.value.findLast((it) => it.homework === this.homework);
  }

  /** As it stands once the changes before are made. */
  readonly marking = (): Marking => markingOf(this.homework) as Marking;

  /** For a field, which shows a refusal itself. */
  readonly changeOrFail = (make: Change, student?: string): Promise<void> =>
    queued(() => changeMarking(this.homework, make, student));

  /** Resolves to whether it was made. */
  readonly change = (make: Change, student?: string): Promise<boolean> =>
    inTurn(() => changeMarking(this.homework, make, student));

  readonly decide = (student: string, action: Action): Promise<boolean> =>
    this.change((now) => call("decide", now, student, action), student);

  readonly settleCells = (cells: SettledCells): Promise<boolean> =>
    this.change((now) => call("settle", now, cells), WHOLE_CLASS);

  /** A reply names things by their places, so it holds only for the files and decisions that were asked about. */
  readonly reply = (to: Marking, given: Reply): Promise<boolean> =>
    this.change((now) =>
      now.sources === to.sources && now.decisions === to.decisions ? call("reply", now, given) : now,
    );

  readonly undo = (): Promise<boolean> => inTurn(() => this.undoLast());

  /** A change of files or settings is left, since a case would not show that it was undone. */
  readonly undoInCase = (): Promise<boolean> => inTurn(() => this.last?.student && this.undoLast());

  private undoLast(): void {
    const { last } = this;
    if (!last) return;
    history.value = history.value.filter((it) => it !== last);
    put(this.homework, last.before);
    for (const [other, source] of last.passedOn)
      changeThroughout(other, (it) => ({ ...it, sources: it.sources.filter((own) => !isSame(own, source)) }));
    if (last.student) setDraft(caseField(this.homework), last.student);
  }
}

/** A field may be left only as its screen goes, so each screen is tied to its own homework. */
export const OfHomework = createContext(new Changes(""));

export const useChanges = (): Changes => useContext(OfHomework);
