// What can be dropped, for a teacher who has work to mark and no homework for it yet.

import type { JSX } from "preact";
import { DropAnywhere } from "../../parts/file-input";
import { Icon } from "../../parts/icon";
import { addFiles } from "../../state/adding";
import { say } from "../../words";
import { TrySample } from "../home";
import { AddButtons } from "./sources";

export function Start(): JSX.Element {
  return (
    <>
      <DropAnywhere take={(picked) => addFiles(picked)} text={say("ui_drop_class_files")} />
      <h1>{say("ui_mark_class")}</h1>
      <div class="empty">
        <Icon name="pile" />
        <h2>{say("ui_drop_anything")}</h2>
        <p class="quiet">{say("ui_drop_in_any_order")}</p>
        <AddButtons isPrimary />
        <TrySample />
      </div>
      <dl class="jobs">
        <div>
          <dt>{say("ui_need_answers")}</dt>
          <dd class="quiet">{say("ui_about_answers")}</dd>
        </div>
        <div>
          <dt>{say("ui_need_puzzle")}</dt>
          <dd class="quiet">{say("ui_about_puzzle")}</dd>
        </div>
        <div>
          <dt>{say("ui_need_list")}</dt>
          <dd class="quiet">{say("ui_about_list")}</dd>
        </div>
      </dl>
    </>
  );
}
