// The frame around every screen.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Work } from "#core";
import { Dialog, Prompt } from "./parts/dialog";
import { FileButton } from "./parts/file-input";
import { Icon } from "./parts/icon";
import { LanguageMenu } from "./parts/language-menu";
import { NewPassword, PasswordNotice } from "./parts/password";
import { Message, Progress, StorageWarning } from "./parts/status";
import { type Route, route, TITLES } from "./route";
import { Check } from "./screens/check";
import { ClassScreen } from "./screens/class/class";
import { Elsewhere, Locked, wipeEverything } from "./screens/closed";
import { Home } from "./screens/home";
import { HomeworkScreen } from "./screens/mark/homework";
import { Start } from "./screens/mark/start";
import { SetHomework } from "./screens/set/set-homework";
import { access, hasPassword, lock } from "./state/access";
import { isStoring } from "./state/keeping";
import { attempt } from "./state/messages";
import { openSavedWork, saveWork } from "./state/saved-work";
import { changesUnderWay, inTurn } from "./state/turns";
import { findHomework, generation, work } from "./state/work";
import { language, say } from "./words";

const MENU = { home: "ui_classes", set: TITLES.set, mark: TITLES.mark, check: TITLES.check } as const;
const isBusy = computed(() => !work.value || changesUnderWay.value > 0 || isStoring.value);

export function App(): JSX.Element {
  const [{ at, id }, main] = [route.value, useRef<HTMLElement>(null)];
  const place = id ? "home" : at;
  useEffect(() => {
    document.documentElement.lang = language.value;
    document.title = at === "home" ? say(TITLES.home) : `${say(TITLES[at])} · ${say(TITLES.home)}`;
  }, [at, language.value]);
  // Before the new screen is drawn, since that may bring a part of itself into view.
  useMemo(() => scrollTo(0, 0), [at, id]);
  useEffect(() => {
    if (work.peek() && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [at, id]);
  return (
    <>
      <header class="top">
        <a class="brand" href="#home">
          <Icon name="tick" /> {say(TITLES.home)}
        </a>
        <nav aria-label={say("ui_main_menu")}>
          {Object.entries(MENU).map(([to, title]) => (
            <a key={to} href={`#${to}`} aria-current={to === place ? "page" : undefined}>
              {say(title)}
            </a>
          ))}
        </nav>
        <LanguageMenu />
      </header>
      <main ref={main} tabIndex={-1} aria-busy={isBusy}>
        <StorageWarning />
        <PasswordNotice />
        {work.value && <Screen key={generation.value} route={route.value} work={work.value} />}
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

/** An address whose class or homework is gone shows the home screen. */
function Screen({ route: { at, id }, work }: { route: Route; work: Work }): JSX.Element {
  if (at === "check") return <Check work={work} />;
  if (access.value === "locked") return <Locked />;
  if (access.value === "elsewhere") return <Elsewhere />;
  if (at === "set") return <SetHomework work={work} />;
  if (at === "mark" && !id) return <Start />;
  if (at === "register" || at === "pupils") {
    const shown = work.classes.find((it) => it.id === id);
    if (shown) return <ClassScreen key={id} at={at} shown={shown} />;
  } else if (at !== "home") {
    const [owner, homework] = findHomework(id, work) ?? [];
    if (owner && homework) return <HomeworkScreen key={id} {...{ at, owner, homework }} />;
  }
  return <Home work={work} />;
}

function Footer(): JSX.Element {
  const [isChanging, setChanging] = useState(false);
  return (
    <footer class="bottom">
      <p class="quiet">
        <Icon name="lock" /> {say("ui_privacy")}
      </p>
      <div class="row">
        {access.value === "open" && (
          <>
            <button type="button" class="plain" onClick={() => inTurn(saveWork)}>
              {say("ui_save_work")}
            </button>
            <FileButton class="plain" take={([file]) => file && inTurn(() => openSavedWork(file.blob))}>
              {say("ui_open_work")}
            </FileButton>
          </>
        )}
        {hasPassword.value && (
          <>
            <button type="button" class="plain" onClick={() => attempt(lock)}>
              {say("ui_lock")}
            </button>
            <button type="button" class="plain" onClick={() => setChanging(true)}>
              {say("ui_change_password")}
            </button>
          </>
        )}
        {(access.value === "open" || access.value === "locked") && (
          <button type="button" class="plain danger" onClick={() => attempt(wipeEverything)}>
            {say("ui_wipe")}
          </button>
        )}
      </div>
      {isChanging && hasPassword.value && (
        <Dialog title={say("ui_change_password")} close={() => setChanging(false)}>
          <NewPassword other={say("ui_cancel")} close={() => setChanging(false)} />
        </Dialog>
      )}
    </footer>
  );
}
