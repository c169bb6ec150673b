import type { JSX } from "preact";
import { DropAnywhere } from "../parts/file-input";
import { Icon, type IconName } from "../parts/icon";
import { go, type Route, TITLES } from "../route";
import { addFiles, isSample, openSample } from "../state/class";
import type { Picked } from "../state/files";
import { work } from "../state/work";

const JOBS: [Route, IconName, string][] = [
  ["set", "sheet", "Worksheets with a different, equally hard puzzle for each student, and the key."],
  ["mark", "pile", "Drop in scans, photos or the download from your school’s system. Get marks and feedback."],
  ["check", "grid", "Type, paste or photograph a Sudoku, and see where it went wrong. Or get a hint."],
];

function startWith(picked: Picked[]): Promise<void> {
  go("mark");
  return addFiles(picked);
}

export function TrySample({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  const open = async (): Promise<unknown> => (await openSample()) && go("mark");
  return (
    <button type="button" class={isPrimary ? "primary" : "plain"} disabled={!work.value} onClick={open}>
      Try a sample class
    </button>
  );
}

export function Home(): JSX.Element {
  const marking = work.value?.class;
  const isUnderWay = marking !== undefined && marking.sources.length > 0 && !isSample(marking);
  return (
    <>
      <DropAnywhere take={startWith} text="Drop the class’s answers to mark them" />
      <div class="hero">
        <h1>Set and mark Sudoku homework</h1>
        <p>It reads your students’ answers, typed or on paper, and shows each of them where they went wrong.</p>
        <div class="row">
          {isUnderWay && (
            <a class="button primary" href="#mark">
              Carry on marking
            </a>
          )}
          <TrySample isPrimary={!isUnderWay} />
        </div>
      </div>
      <div class="jobs">
        {JOBS.map(([to, icon, text]) => (
          <a key={to} class="card" href={`#${to}`}>
            <Icon name={icon} />
            <h2>{TITLES[to]}</h2>
            <p class="quiet">{text}</p>
          </a>
        ))}
      </div>
    </>
  );
}
