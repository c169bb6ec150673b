import type { JSX } from "preact";

/** Each key, and what it does. */
export function Keys({ uses }: { uses: Record<string, string> }): JSX.Element {
  return (
    <p class="quiet keys">
      {Object.entries(uses).map(([key, use]) => (
        <span key={key}>
          <kbd>{key}</kbd> {use}{" "}
        </span>
      ))}
    </p>
  );
}
