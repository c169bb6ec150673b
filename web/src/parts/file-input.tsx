// The ways in which files come in.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dropped } from "../state/dropped";
import { chosen, type Picked } from "../state/files";
import { attempt } from "../state/messages";

type Take = (picked: Picked[]) => unknown;

interface Props {
  take: Take;
  what?: "file" | "files" | "folder";
  class?: string;
  children: ComponentChildren;
}

export function FileButton({ take, what = "file", class: kind, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const picked = chosen(currentTarget.files ?? []);
    currentTarget.value = "";
    if (picked.length > 0) take(picked);
  };
  const folders = what === "folder" ? { webkitdirectory: true } : {};
  return (
    <>
      <button type="button" class={kind} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden multiple={what === "files"} onChange={onChange} {...folders} />
    </>
  );
}

/** Takes files that are dropped anywhere in the window, unless a dialog is open. */
export function DropAnywhere({
  take,
  text,
}: {
  take: (picked: Picked[], on: EventTarget | null) => unknown;
  text: string;
}): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (
      name: "dragover" | "dragleave" | "drop",
      act: (transfer: DataTransfer, event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        const transfer = event.dataTransfer;
        if (transfer?.types.includes("Files") && !document.querySelector("dialog[open]")) act(transfer, event);
      };
      addEventListener(name, listener, { signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", (_, event) => setOver(event.relatedTarget !== null));
    on("drop", (transfer, { target }) => {
      setOver(false);
      attempt(() => dropped(transfer).then((picked) => latest.current(picked, target)));
    });
    return () => listening.abort();
  }, []);
  return isOver ? <div class="drop-cover">{text}</div> : null;
}
