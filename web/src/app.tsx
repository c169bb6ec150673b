// The frame around every screen.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Work } from "#core";
import { stop } from "./core/client";
import { Prompt } from "./parts/dialog";
import { FileButton } from "./parts/file-input";
import { Icon } from "./parts/icon";
import { LanguageMenu } from "./parts/language-menu";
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
import { language, say } from "./words";

const PLACES = ["set", "mark", "check"] as const;
const isBusy = computed(() => !work.value || changesUnderWay.value > 0);

export function App(): JSX.Element {
  const [at, main] = [route.value, useRef<HTMLElement>(null)];
  const place = at === "settle" || at === "back" ? "mark" : at;
  useEffect(() => {
    document.documentElement.lang = language.value;
    document.title = at === "home" ? say(TITLES.home) : `${say(TITLES[at])} · ${say(TITLES.home)}`;
  }, [at, language.value]);
  useEffect(() => {
    scrollTo(0, 0);
    if (work.peek() && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [at]);
  return (
    <>
      <header class="top">
        <a class="brand" href="#home">
          <Icon name="tick" /> {say(TITLES.home)}
        </a>
        <nav aria-label={say("ui_main_menu")}>
          {PLACES.map((to) => (
            <a key={to} href={`#${to}`} aria-current={to === place ? "page" : undefined}>
              {say(TITLES[to])}
            </a>
          ))}
        </nav>
        <LanguageMenu />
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
  const text = say("ui_wipe_explained");
  await ask(say("ui_wipe_question"), text, say("ui_wipe_confirm"));
  // A change that is under way must neither hold the wipe up, nor land after it.
  stop();
  await inTurn(async () => {
    await wipe();
    go("home");
    tell(say("ui_wiped"));
  });
}

function Footer(): JSX.Element {
  return (
    <footer class="bottom">
      <p class="quiet">
        <Icon name="lock" /> {say("ui_privacy")}
      </p>
      <div class="row">
        <button type="button" class="plain" disabled={!work.value} onClick={() => inTurn(saveWork)}>
          {say("ui_save_work")}
        </button>
        <FileButton class="plain" take={([file]) => file && inTurn(() => openSavedWork(file.blob))}>
          {say("ui_open_work")}
        </FileButton>
        <button type="button" class="plain danger" onClick={() => attempt(wipeEverything)}>
          {say("ui_wipe")}
        </button>
      </div>
    </footer>
  );
}
