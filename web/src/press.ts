// The time from pressing a control with the mouse or a finger until its click, during which things can be made to wait.

/** A list or a scroll bar is not among them, since the page may never hear that it was let go. */
const CONTROLS = "button:enabled, a, summary, .tick";

/** A browser may wait to see whether a tap is the first of two, and may then send no click. */
const MOST_MILLISECONDS_TO_A_CLICK = 500;

let waiting: (() => void)[] | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;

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

function endPressIn(milliseconds: number): void {
  clearTimeout(ending);
  if (waiting) ending = setTimeout(endPress, milliseconds);
}

function startPress({ button, target }: MouseEvent): void {
  if (button !== 0 || !(target instanceof Element && target.closest(CONTROLS))) return;
  clearTimeout(ending);
  waiting ??= [];
}

// A finger's `mousedown` comes only after it is lifted, and may go to a control that it just missed.
for (const name of ["pointerdown", "mousedown"] as const) addEventListener(name, startPress, { capture: true });
addEventListener("pointerup", () => endPressIn(MOST_MILLISECONDS_TO_A_CLICK), { capture: true });
addEventListener("mouseup", () => endPressIn(0), { capture: true });
// A press can also end with no `mouseup`.
for (const name of ["pointercancel", "dragstart", "contextmenu", "keydown"])
  addEventListener(name, endPress, { capture: true });
addEventListener("blur", endPress);
addEventListener("pointermove", ({ buttons }) => buttons === 0 && endPress());

let lastClicked: Element | null = null;

// The second half of a double click lands on whatever the first has brought there, such as the next student's button.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2) lastClicked = button;
    else if (button && button !== lastClicked) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);
