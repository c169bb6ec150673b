// Changes to the marking of one homework. Each can be undone.

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Marking, Reply, SettledCells, Source } from "#core";
import { call } from "../core/client";
import { hasFile } from "./files";
import { inTurn, queued } from "./turns";
import { classesWithHomework, edit, findHomework, history } from "./work";

/** No student has this key. It stands for the unclear cells of all of them. */
export const WHOLE_CLASS = " ";
/** The key of the student whose case is open. */
export const openStudent = signal<string | undefined>(undefined);

type Change = (now: Marking) => Marking | Promise<Marking>;

/** Whether the browser did not keep it. */
export const isLost = (source: Source): boolean => source.files.some(({ id }) => !hasFile(id));

export const holdsAnswers = ({ role }: Source): boolean => ["download", "answer", "responses"].includes(role);

export const assignmentOf = ({ sources }: Marking): Source | undefined =>
  sources.find((it) => it.role === "assignment");

const put = (homework: string, marking: Marking): void =>
  edit({ classes: classesWithHomework(homework, { marking, summary: null }) });

/** It must be this job's turn. */
export async function changeMarking(homework: string, make: Change, student?: string): Promise<void> {
  const before = findHomework(homework)?.[1].marking;
  const after = before && (await make(before));
  if (!before || !after || after === before) return;
  history.value = [...history.value, { homework, before, student }];
  put(homework, after);
}

export class Changes {
  constructor(readonly homework: string) {}

  get last(): (typeof history.value)[number] | undefined {
    return history.value.findLast((it) => it.homework === this.homework);
  }

  /** As it stands once the changes before are made. */
  readonly marking = (): Marking => findHomework(this.homework)?.[1].marking as Marking;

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
    openStudent.value = last.student ?? openStudent.value;
  }
}

/** A field may be left only as its screen goes, so each screen is tied to its own homework. */
export const OfHomework = createContext(new Changes(""));

export const useChanges = (): Changes => useContext(OfHomework);
