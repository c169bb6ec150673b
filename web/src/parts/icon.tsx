import type { JSX } from "preact";

const PATHS = {
  tick: "M5 13l4.5 4.5L19 7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  sheet: "M6 3h12v18H6zM9 7h6M9 11h6v6H9zM12 11v6M9 14h6",
  pile: "M4 14v6h16v-6M12 15V4M7.5 8.5L12 4l4.5 4.5",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  down: "M4 16v4h16v-4M12 4v11M7.5 10.5L12 15l4.5-4.5",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  cross: "M6 6l12 12M18 6L6 18",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
