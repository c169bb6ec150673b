import { signal } from "@preact/signals";
import { clearMessage, message } from "./state/messages";

export const TITLES = {
  home: "ui_app_name",
  set: "ui_set_homework",
  mark: "ui_mark_class",
  settle: "ui_settle",
  back: "ui_hand_back",
  check: "ui_check_grid",
} as const;

export type Route = keyof typeof TITLES;

function inAddress(): Route {
  const name = location.hash.slice(1);
  return Object.hasOwn(TITLES, name) ? (name as Route) : "home";
}

export const route = signal(inAddress());

addEventListener("hashchange", () => {
  route.value = inAddress();
});
// Not when the address changes, since a refusal of what was just typed may have come by then.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[href]") && message.value?.isAFault) clearMessage();
});

export function go(to: Route): void {
  location.hash = to;
}
