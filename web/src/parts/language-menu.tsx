import type { JSX } from "preact";
import { clearMessage } from "../state/messages";
import { chooseLanguage, LANGUAGES, language, say } from "../words";
import { Icon } from "./icon";

export function LanguageMenu(): JSX.Element {
  const choose = (tag: string): void => {
    chooseLanguage(tag);
    clearMessage();
  };
  return (
    <div class="language no-print">
      <Icon name="globe" />
      <select
        aria-label={say("ui_app_language")}
        value={language.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LANGUAGES.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
