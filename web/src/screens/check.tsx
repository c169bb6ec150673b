// One grid: where it went wrong, or what to do next.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Checked, Slate, Work } from "#core";
import { useCore } from "../core/use-core";
import { Reasons } from "../parts/grid";
import { blankSlate, SlateEditor } from "../parts/slate";
import { current, update } from "../state/work";

const VERDICTS: Record<Checked["state"], [string, string]> = {
  empty: ["Fill in your grid", "Type it in, paste it, or take a photo. Space or 0 leaves a blank."],
  right: ["Correct", "Every rule holds. Well done."],
  wrong: ["Not right yet", "The ringed numbers clash. Point at a reason to see its cells."],
  unfinished: ["No mistakes so far", ""],
  stuck: ["There is a mistake", "Nothing clashes yet, but the grid cannot be finished from here."],
  unsure: ["Check the marked cells", "They could not be read for sure."],
};

/** The other grid must be of the same size. */
function write(which: "answer" | "puzzle", slate: Slate): void {
  const other = which === "answer" ? "puzzle" : "answer";
  const isOtherSize = current()[other].side !== slate.side;
  update({ [which]: slate, ...(isOtherSize && { [other]: blankSlate(slate.side) }) });
}

export function Check({ work }: { work: Work }): JSX.Element {
  const [which, setWhich] = useState<"answer" | "puzzle">("answer");
  const [lights, setLights] = useState("");
  // Help is for the grid that it was asked about.
  const [help, setHelp] = useState<{ of?: Slate; steps: number }>({ steps: 0 });
  const steps = help.of === work.answer && which === "answer" ? help.steps : 0;
  const helpMore = (): void => setHelp({ of: work.answer, steps: steps + 1 });

  const { value: checked, error } = useCore("check", work.puzzle, which === "answer" ? work.answer : undefined);
  const sketch = (steps > 0 && checked?.fixed) || checked?.sketch;
  const tab = (to: typeof which, label: string): JSX.Element => (
    <button type="button" aria-pressed={which === to} onClick={() => setWhich(to)}>
      {label}
    </button>
  );
  const [headline, advice] = VERDICTS[checked?.state ?? "empty"];
  return (
    <>
      <h1>Check one grid</h1>
      <div class="halves">
        <div class="stack">
          <div class="switch">
            {tab("answer", "Your answer")}
            {tab("puzzle", "The puzzle")}
          </div>
          <SlateEditor
            key={which}
            slate={work[which]}
            set={(slate) => write(which, slate)}
            sketch={sketch}
            isPuzzle={which === "puzzle"}
            lights={lights}
            takesDrops
          />
        </div>
        <section
          class="card stack verdict"
          data-state={which === "answer" ? checked?.state : undefined}
          aria-label="The result"
        >
          <div role="status">
            <h2>{which === "answer" ? headline : "The starting numbers"}</h2>
            <p>
              {which === "answer"
                ? advice
                : "You can leave this empty. With it, your answer is also checked against the puzzle’s own numbers and cages."}
            </p>
            {error && <p class="note fault">{error.message}</p>}
            {checked?.ofPuzzle && <p class="note">{checked.ofPuzzle}</p>}
          </div>
          {which === "answer" && checked && sketch && checked.state !== "empty" && checked.state !== "unsure" && (
            <>
              <Reasons sketch={sketch} light={setLights} />
              <div role="status">
                {steps > 0 && checked.hints[steps - 1] && <p class="note">{checked.hints[steps - 1]}</p>}
              </div>
              {checked.fixed && steps === 0 && (
                <button type="button" class="primary" onClick={helpMore}>
                  Show what to change
                </button>
              )}
              {steps < checked.hints.length && (
                <button type="button" class="primary" onClick={helpMore}>
                  {steps === 0 ? "Give me a hint" : "Tell me the number"}
                </button>
              )}
            </>
          )}
        </section>
      </div>
    </>
  );
}
