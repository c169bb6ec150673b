import { signal } from "@preact/signals";
import { message } from "./state/messages";

export const TITLES = {
  home: "Sudoku check",
  set: "Set homework",
  mark: "Mark a class",
  settle: "Settle",
  back: "Hand it back",
  check: "Check one grid",
} as const;

export type Route = keyof typeof TITLES;

function inAddress(): Route {
  const name = location.hash.slice(1);
  return Object.hasOwn(TITLES, name) ? (name as Route) : "home";
}

export const route = signal(inAddress());

addEventListener("hashchange", () => {
  route.value = inAddress();
  if (message.value?.isAFault) message.value = undefined;
});

export function go(to: Route): void {
  location.hash = to;
}
