import { options, render } from "preact";
import { App } from "./app";
import { afterPress } from "./press";
import { changesUnderWay } from "./state/class";
import { attempt } from "./state/messages";
import { catchUp, isStoring, kept, resume } from "./state/work";

const CHANGES_ARE_KEPT: (typeof kept.value)[] = ["all", "noRoomForFiles", "filesFailed"];

// A control that moved or was replaced while it was pressed would miss its click.
options.debounceRendering = (draw) => queueMicrotask(() => afterPress(draw));
render(<App />, document.getElementById("app") as HTMLElement);
attempt(resume);

addEventListener("focus", () => catchUp().catch(() => {}));
addEventListener("beforeunload", (event) => {
  const isUnderWay = changesUnderWay.value > 0 || isStoring.value;
  if (isUnderWay || !CHANGES_ARE_KEPT.includes(kept.value)) event.preventDefault();
});
// A file that is dropped and not taken would be opened in place of the app.
for (const dragging of ["dragover", "drop"] as const) {
  addEventListener(dragging, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
