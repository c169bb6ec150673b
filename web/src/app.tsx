// The frame around every screen.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Work } from "#core";
import { stop } from "./core/client";
import { Prompt } from "./parts/dialog";
import { FileButton } from "./parts/file-input";
import { Icon } from "./parts/icon";
import { Message, Progress, StorageWarning } from "./parts/status";
import { go, type Route, route, TITLES } from "./route";
import { Check } from "./screens/check";
import { Home } from "./screens/home";
import { Marking } from "./screens/mark/marking";
import { SetHomework } from "./screens/set/set-homework";
import { changesUnderWay, inTurn } from "./state/class";
import { ask, attempt, tell } from "./state/messages";
import { openSavedWork, saveWork } from "./state/saved-work";
import { generation, wipe, work } from "./state/work";

const PLACES = ["set", "mark", "check"] as const;
const isBusy = computed(() => !work.value || changesUnderWay.value > 0);

export function App(): JSX.Element {
  const [at, main] = [route.value, useRef<HTMLElement>(null)];
  const place = at === "settle" || at === "back" ? "mark" : at;
  useEffect(() => {
    document.title = at === "home" ? TITLES.home : `${TITLES[at]} · ${TITLES.home}`;
    scrollTo(0, 0);
    if (work.peek() && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [at]);
  return (
    <>
      <header class="top">
        <a class="brand" href="#home">
          <Icon name="tick" /> Sudoku check
        </a>
        <nav aria-label="Main">
          {PLACES.map((to) => (
            <a key={to} href={`#${to}`} aria-current={to === place ? "page" : undefined}>
              {TITLES[to]}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1} aria-busy={isBusy}>
        <StorageWarning />
        {at === "home" ? <Home /> : work.value && <Screen key={generation.value} at={at} work={work.value} />}
      </main>
      <Footer />
      <div class="floating">
        <Message />
        <Progress />
      </div>
      <Prompt />
    </>
  );
}

function Screen({ at, work }: { at: Exclude<Route, "home">; work: Work }): JSX.Element {
  if (at === "set") return <SetHomework work={work} />;
  return at === "check" ? <Check work={work} /> : <Marking at={at} work={work} />;
}

async function wipeEverything(): Promise<void> {
  const text =
    "Names, answers, marks and the homework that you set are removed from this browser. Downloads are not touched.";
  await ask("Wipe everything?", text, "Wipe it all");
  // A change that is under way must neither hold the wipe up, nor land after it.
  stop();
  await inTurn(async () => {
    await wipe();
    go("home");
    tell("Everything is wiped from this browser.");
  });
}

function Footer(): JSX.Element {
  return (
    <footer class="bottom">
      <p class="quiet">
        <Icon name="lock" /> Nothing leaves this computer. Your work stays in this browser until you wipe it.
      </p>
      <div class="row">
        <button type="button" class="plain" disabled={!work.value} onClick={() => inTurn(saveWork)}>
          Save my work as a file
        </button>
        <FileButton class="plain" take={([file]) => file && inTurn(() => openSavedWork(file.blob))}>
          Open saved work
        </FileButton>
        <button type="button" class="plain danger" onClick={() => attempt(wipeEverything)}>
          Wipe everything
        </button>
      </div>
    </footer>
  );
}
