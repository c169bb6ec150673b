// What the student sent, as they sent it.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Action, Case, Marking, Overview, Row } from "#core";
import { useCore } from "../../core/use-core";
import { Select } from "../../parts/fields";
import { download } from "../../state/files";
import { say } from "../../words";
import { Whose } from "./whose";

interface Props {
  work: Marking;
  student: Row;
  shown: Case;
  overview: Overview;
  onText: (text: string | undefined) => void;
  act: (action: Action) => unknown;
}

export function OriginalView({ work, student, shown, overview, onText, act }: Props): JSX.Element {
  const [chosen, choose] = useState(shown.files[0]?.label);
  const file = shown.files.find(({ label }) => label === chosen) ?? shown.files[0];
  if (!file) return <p class="empty quiet">{say("ui_nothing_handed_in")}</p>;
  return (
    <div class="stack">
      {shown.files.length > 1 ? (
        <Select
          label={say("ui_what_they_sent_counted", { count: shown.files.length })}
          value={file.label}
          options={shown.files.map((it) => [it.label, it.name])}
          set={choose}
        />
      ) : (
        <h3 class="one-line">
          {say("ui_what_they_sent")} <span class="quiet">{file.name}</span>
        </h3>
      )}
      <File key={file.label} work={work} student={student.key} label={file.label} onText={onText} />
      <details>
        <summary>{shown.isUnclaimed || shown.hasNoName ? say("ui_is_nobodys") : say("ui_is_someone_elses")}</summary>
        <div class="stack">
          {!shown.isUnclaimed && !shown.hasNoName && (
            <Whose label={say("ui_whose_is_it")} student={student} overview={overview} file={file.label} />
          )}
          <button type="button" onClick={() => act({ kind: "leaveOut", file: file.label })}>
            {say("ui_leave_out")}
          </button>
        </div>
      </details>
    </div>
  );
}

function File({
  work,
  student,
  label,
  onText,
}: Pick<Props, "work" | "onText"> & { student: string; label: string }): JSX.Element {
  // A decision changes no file, and a page takes a while to draw.
  const [workThen] = useState(work);
  const { value: original, error } = useCore("original", workThen, student, label);
  useEffect(() => onText(original?.text), [original, onText]);
  if (!original) return <p class="original empty quiet">{error ? error.message : say("ui_opening")}</p>;
  const { name, bytes, text, picture } = original;
  const save = bytes && (
    <button type="button" class="plain" onClick={() => download(name, bytes)}>
      {say("ui_save_their_file")}
    </button>
  );
  if (picture) return <Picture bytes={picture} save={save} />;
  return (
    <>
      {text?.trim() ? <Lines text={text} /> : <p class="original empty quiet">{say("ui_nothing_to_show")}</p>}
      {save}
    </>
  );
}

/** Numbered, since a message may name a line. */
function Lines({ text }: { text: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
    <ol class="original code" tabIndex={0} aria-label={say("ui_their_text")}>
      {text
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line, index) => (
          <li key={index}>{line}</li>
        ))}
    </ol>
  );
}

function Picture({ bytes, save }: { bytes: Uint8Array; save: JSX.Element | undefined }): JSX.Element {
  const [turns, setTurns] = useState(0);
  const [isLarge, setLarge] = useState(false);
  const [isBroken, setBroken] = useState(false);
  const address = useMemo(() => URL.createObjectURL(new Blob([bytes as BlobPart], { type: "image/jpeg" })), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <>
      {isBroken ? (
        <p class="original empty quiet">{say("ui_picture_not_shown")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
        <figure class={isLarge ? "original picture large" : "original picture"} tabIndex={0}>
          <img
            src={address}
            alt={say("ui_what_they_sent")}
            style={{ rotate: `${90 * turns}deg` }}
            onError={() => setBroken(true)}
          />
        </figure>
      )}
      <div class="row">
        <button type="button" class="plain" onClick={() => setTurns(turns + 1)}>
          {say("ui_turn")}
        </button>
        <button type="button" class="plain" onClick={() => setLarge(!isLarge)}>
          {isLarge ? say("ui_zoom_out") : say("ui_zoom_in")}
        </button>
        {save}
      </div>
    </>
  );
}
