import type { JSX } from "preact";
import { DropAnywhere } from "../parts/file-input";
import { Icon, type IconName } from "../parts/icon";
import { go, type Route, TITLES } from "../route";
import { addFiles, isSample, openSample } from "../state/class";
import type { Picked } from "../state/files";
import { work } from "../state/work";
import { say } from "../words";

const jobs = (): [Route, IconName, string][] => [
  ["set", "sheet", say("ui_about_setting")],
  ["mark", "pile", say("ui_about_marking")],
  ["check", "grid", say("ui_about_checking")],
];

function startWith(picked: Picked[]): Promise<void> {
  go("mark");
  return addFiles(picked);
}

export function TrySample({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  const open = async (): Promise<unknown> => (await openSample()) && go("mark");
  return (
    <button type="button" class={isPrimary ? "primary" : "plain"} disabled={!work.value} onClick={open}>
      {say("ui_try_sample")}
    </button>
  );
}

export function Home(): JSX.Element {
  const marking = work.value?.class;
  const isUnderWay = marking !== undefined && marking.sources.length > 0 && !isSample(marking);
  return (
    <>
      <DropAnywhere take={startWith} text={say("ui_drop_answers")} />
      <div class="hero">
        <h1>{say("ui_headline")}</h1>
        <p>{say("ui_about_app")}</p>
        <div class="row">
          {isUnderWay && (
            <a class="button primary" href="#mark">
              {say("ui_carry_on_marking")}
            </a>
          )}
          <TrySample isPrimary={!isUnderWay} />
        </div>
      </div>
      <div class="jobs">
        {jobs().map(([to, icon, text]) => (
          <a key={to} class="card" href={`#${to}`}>
            <Icon name={icon} />
            <h2>{say(TITLES[to])}</h2>
            <p class="quiet">{text}</p>
          </a>
        ))}
      </div>
    </>
  );
}
