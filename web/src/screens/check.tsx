// One grid: where it went wrong, or what to do next.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Checked, GridInput, Work } from "#core";
import { useCore } from "../core/use-core";
import { Reasons } from "../parts/grid";
import { blankGrid, GridEditor } from "../parts/grid-editor";
import { tell } from "../state/messages";
import { current, update } from "../state/work";
import { say } from "../words";

const verdicts = (): Record<Checked["state"], [headline: string, advice: string]> => ({
  empty: [say("ui_state_empty"), say("ui_advice_empty")],
  right: [say("ui_state_right"), say("ui_advice_right")],
  wrong: [say("ui_state_wrong"), say("ui_advice_wrong")],
  unfinished: [say("ui_state_unfinished"), ""],
  stuck: [say("ui_state_stuck"), say("ui_advice_stuck")],
  unsure: [say("ui_state_unsure"), say("ui_advice_unsure")],
  otherPuzzle: [say("ui_state_other_puzzle"), say("ui_advice_other_puzzle")],
});

/** The other grid must be of the same size. */
function write(which: "answer" | "puzzle", input: GridInput): void {
  const other = which === "answer" ? "puzzle" : "answer";
  const isOtherSize = current()[other].side !== input.side;
  update({ [which]: input, ...(isOtherSize && { [other]: blankGrid(input.side) }) });
}

function remember(): () => void {
  const { answer, puzzle } = current();
  return () => update({ answer, puzzle });
}

function forgetPuzzle(): void {
  tell(say("ui_puzzle_cleared"), remember());
  update({ puzzle: blankGrid(current().puzzle.side) });
}

export function Check({ work }: { work: Work }): JSX.Element {
  const [which, setWhich] = useState<"answer" | "puzzle">("answer");
  const [lights, setLights] = useState("");
  // Help is for the grid that it was asked about.
  const [help, setHelp] = useState<{ of?: GridInput; steps: number }>({ steps: 0 });
  const steps = help.of === work.answer && which === "answer" ? help.steps : 0;
  const helpMore = (): void => setHelp({ of: work.answer, steps: steps + 1 });

  const { value: checked, error } = useCore("check", work.puzzle, which === "answer" ? work.answer : undefined);
  const hint = checked?.hints[steps - 1];
  const sketch = hint?.sketch || (steps > 0 && checked?.fixed) || checked?.sketch;
  const tab = (to: typeof which, label: string): JSX.Element => (
    <button type="button" aria-pressed={which === to} onClick={() => setWhich(to)}>
      {label}
    </button>
  );
  const [headline, advice] = verdicts()[checked?.state ?? "empty"];
  return (
    <>
      <h1>{say("ui_check_grid")}</h1>
      <div class="halves">
        <div class="stack">
          {which === "answer" && (
            // On a narrow screen the whole result is below the grid, and out of sight.
            <div class="verdict brief" data-state={checked?.state} aria-hidden="true">
              <h2>{headline}</h2>
            </div>
          )}
          <div class="switch">
            {tab("answer", say("ui_your_answer"))}
            {tab("puzzle", say("ui_the_puzzle"))}
          </div>
          <GridEditor
            key={which}
            field={which}
            remember={remember}
            input={work[which]}
            set={(input) => write(which, input)}
            sketch={sketch}
            isPuzzle={which === "puzzle"}
            lights={lights}
            takesDrops
          />
        </div>
        <section
          class="card stack verdict"
          data-state={which === "answer" ? checked?.state : undefined}
          aria-label={say("ui_the_result")}
        >
          <div role="status">
            <h2>{which === "answer" ? headline : say("ui_starting_numbers")}</h2>
            <p>{which === "answer" ? advice : say("ui_puzzle_is_optional")}</p>
            {error && <p class="note fault">{error.message}</p>}
            {checked?.ofPuzzle && <p class="note">{checked.ofPuzzle}</p>}
            {checked?.likelySlip && <p class="note">{checked.likelySlip}</p>}
            {which === "answer" && checked?.state === "stuck" && !checked.fixed && !checked.ofPuzzle && (
              <p class="note">{say("ui_add_puzzle_to_find", { tab: say("ui_the_puzzle") })}</p>
            )}
          </div>
          {which === "answer" && checked?.state === "otherPuzzle" && (
            <button type="button" class="primary" onClick={forgetPuzzle}>
              {say("ui_forget_puzzle")}
            </button>
          )}
          {which === "answer" && checked && sketch && !["empty", "unsure", "otherPuzzle"].includes(checked.state) && (
            <>
              <Reasons sketch={sketch} light={setLights} />
              <div role="status">{hint && <p class="note">{hint.text}</p>}</div>
              {checked.fixed && steps === 0 && (
                <button type="button" class="primary" onClick={helpMore}>
                  {say("ui_show_changes")}
                </button>
              )}
              {steps < checked.hints.length && (
                <button type="button" class="primary" onClick={helpMore}>
                  {steps === 0
                    ? say("ui_give_hint")
                    : steps + 1 < checked.hints.length
                      ? say("ui_next_step")
                      : say("ui_last_step")}
                </button>
              )}
            </>
          )}
        </section>
      </div>
    </>
  );
}
