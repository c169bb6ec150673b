import { useEffect, useState } from "preact/hooks";
import type { Core } from "#core";
import { language } from "../words";
import { callIf } from "./client";
import type { Method } from "./protocol";

export interface Asked<T> {
  /** The last answer, which stands until the next has come. */
  value?: T;
  error?: Error;
  isCurrent: boolean;
  retry: () => void;
}

/** The core's answer, asked for again whenever a value or the language changes. */
export function useCore<M extends Method>(method: M, ...values: Parameters<Core[M]>): Asked<ReturnType<Core[M]>> {
  const [last, setLast] = useState<{ value?: ReturnType<Core[M]>; error?: Error; asked?: unknown[] }>({});
  const [tries, setTries] = useState(0);
  const asked = [method, tries, language.value, ...values];
  useEffect(() => {
    let isWanted = true;
    callIf(() => isWanted, method, ...values).then(
      (value) => isWanted && setLast({ value, asked }),
      (error: Error) => isWanted && setLast({ error, asked }),
    );
    return () => {
      isWanted = false;
    };
  }, asked);
  const isCurrent = asked.every((value, index) => value === last.asked?.[index]);
  return { value: last.value, error: isCurrent ? last.error : undefined, isCurrent, retry: () => setTries(tries + 1) };
}
