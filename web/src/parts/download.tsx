import type { JSX } from "preact";
import { download } from "../state/files";
import { inTurn } from "../state/turns";
import { Icon } from "./icon";

interface Props {
  /** The file's. */
  name: string;
  make: () => Promise<Uint8Array>;
  isPrimary?: boolean;
  children: string;
}

export function Download({ name, make, isPrimary, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : ""}
      onClick={() => inTurn(async () => download(name, await make()))}
    >
      <Icon name="down" /> {children}
    </button>
  );
}
