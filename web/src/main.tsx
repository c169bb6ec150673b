import { options, render } from "preact";
import { App } from "./app";
import { afterPress } from "./press";
import { needsPassword, start } from "./state/access";
import { isStoring, kept } from "./state/keeping";
import { attempt } from "./state/messages";
import { changesUnderWay } from "./state/turns";
import { isWorthKeeping, work } from "./state/work";

// A control that moved or was replaced while it was pressed would miss its click.
options.debounceRendering = (draw) => queueMicrotask(() => afterPress(draw));
render(<App />, document.getElementById("app") as HTMLElement);
attempt(start);

addEventListener("beforeunload", (event) => {
  const isUnderWay = changesUnderWay.value > 0 || isStoring.value;
  const isUnkept = kept.value !== "all" && work.value !== undefined && isWorthKeeping(work.value);
  if (isUnderWay || isUnkept || needsPassword.value) event.preventDefault();
});
// A file that is dropped and not taken would be opened in place of the app.
for (const dragging of ["dragover", "drop"] as const) {
  addEventListener(dragging, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
