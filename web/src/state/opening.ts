// Work from a saved file or from older storage joins what is here. Nothing is replaced for good.

import type { Class, Work } from "#core";
import { call } from "../core/client";
import { asACopy } from "./classes";
import { filesIn, forgetFile, hasFile, inBatches, namedFiles, putFile } from "./files";
import type { Bytes } from "./sealing";
import { current, drafts, edit, history, isBlank, isFilledIn, today } from "./work";

type Entry = [id: string, bytes: Bytes];

/** `loadOne` gives a file, unless it is missing or damaged. */
export async function openWork(
  json: string,
  loadOne: (id: string) => Promise<Bytes | undefined>,
): Promise<{ work: Work; files: Entry[] }> {
  const load = async (ids: string[]): Promise<Entry[]> => {
    const found: Entry[] = [];
    await inBatches(ids, async (some) => {
      const all = await Promise.all(some.map(loadOne));
      found.push(...some.flatMap((id, at): Entry[] => (all[at] ? [[id, all[at]]] : [])));
    });
    return found;
  };
  // Format 1 has one class, whose assignment shows which of its homeworks was being marked.
  const older = namedFiles(
    parsed(json)?.class?.sources?.filter?.((it: { role?: string }) => it?.role === "assignment"),
  );
  const lent = await load(older.map(({ id }) => id).filter((id) => !hasFile(id)));
  for (const [id, bytes] of lent) putFile(id, bytes);
  const { work, newFiles } = await call("openWork", json, today(), older).finally(() => {
    for (const [id] of lent) forgetFile(id);
  });
  const made = newFiles.map(([id, text]): Entry => [id, new TextEncoder().encode(text)]);
  const wanted = new Set(filesIn(work).map(({ id }) => id));
  return { work, files: [...made, ...(await load([...wanted].filter((id) => !hasFile(id))))] };
}

/** The core is what says that it is damaged. */
function parsed(json: string) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Summaries are left out, as they are made again. */
const contentOf = (it: Class): string => JSON.stringify(it, (key, value) => (key === "summary" ? undefined : value));

/** The classes here of which the other work has a different state. */
export const rivalsOf = (other: Work): Class[] =>
  current().classes.filter((own) => other.classes.some((it) => it.id === own.id && contentOf(it) !== contentOf(own)));

export function addWork(other: Work, files: Entry[], onRivals: "useOther" | "keepBoth"): void {
  for (const [id, bytes] of files) putFile(id, bytes);
  const [own, rivals] = [current(), rivalsOf(other)];
  const isHere = ({ id }: Class): boolean => own.classes.some((it) => it.id === id);
  const isARival = ({ id }: Class): boolean => rivals.some((it) => it.id === id);
  const replaced = onRivals === "useOther" ? rivals : [];
  const joining = other.classes.filter((it) => !isHere(it) || isARival(it));
  const classes = own.classes.filter((it) => !replaced.includes(it));
  for (const it of joining) classes.push(asACopy(it, classes));
  const known = new Set(own.deleted.map((it) => contentOf(it.class)));
  history.value = history.value.filter(
    (it) => !replaced.some(({ homeworks }) => homeworks.some(({ id }) => id === it.homework)),
  );
  drafts.value = { ...other.drafts, ...drafts.value };
  edit({
    classes,
    deleted: [
      ...replaced.map((it) => ({ date: today(), class: it, isWhole: true })),
      ...own.deleted,
      ...other.deleted.filter((it) => !known.has(contentOf(it.class))).map((it) => ({ ...it, date: today() })),
    ],
    ...(!isFilledIn(own.order) && { order: other.order }),
    ...(isBlank(own.answer) && isBlank(own.puzzle) && { answer: other.answer, puzzle: other.puzzle }),
  });
}
