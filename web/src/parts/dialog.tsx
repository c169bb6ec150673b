import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { prompt } from "../state/messages";
import { say } from "../words";

interface Props {
  title: string;
  close: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, close, children }: Props): JSX.Element {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const [shown, opener] = [dialog.current, document.activeElement];
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={(event) => event.target === dialog.current && close()}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

export function Prompt(): JSX.Element | null {
  if (!prompt.value) return null;
  const { title, text, choices, choose } = prompt.value;
  return (
    <Dialog title={title} close={() => choose(undefined)}>
      <p>{text}</p>
      <div class={choices.length > 2 ? "choices" : "row"}>
        {choices.map((label, index) => (
          <button
            key={index}
            type="button"
            class={index === 0 && choices.length <= 2 ? "primary" : ""}
            onClick={() => choose(index)}
          >
            {label}
          </button>
        ))}
        <button type="button" onClick={() => choose(undefined)}>
          {say("ui_cancel")}
        </button>
      </div>
    </Dialog>
  );
}
