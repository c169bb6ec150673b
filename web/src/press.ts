// The time from pressing a control with the mouse until its click, during which things can be made to wait.

/** A list or a scroll bar is not among them, since the page may never hear that it was let go. */
const CONTROLS = "button:enabled, a, summary, .tick";

let waiting: (() => void)[] | undefined;

/** Runs the job now, or once the control that is being pressed has had its click. */
export function afterPress(job: () => void): void {
  if (waiting) waiting.push(job);
  else job();
}

function endPress(): void {
  const jobs = waiting ?? [];
  waiting = undefined;
  for (const job of jobs) job();
}

function startPress({ button, target }: MouseEvent): void {
  if (button === 0 && target instanceof Element && target.closest(CONTROLS)) waiting ??= [];
}

addEventListener("mousedown", startPress, { capture: true });
addEventListener("mouseup", () => waiting && setTimeout(endPress), { capture: true });
// A press can also end with no `mouseup`.
for (const name of ["dragstart", "contextmenu", "keydown"]) addEventListener(name, endPress, { capture: true });
addEventListener("blur", endPress);
addEventListener("mousemove", ({ buttons }) => buttons === 0 && endPress());
