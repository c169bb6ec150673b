import { signal } from "@preact/signals";
import { clearMessage, message } from "./state/messages";

export const TITLES = {
  home: "ui_app_name",
  set: "ui_set_homework",
  check: "ui_check_grid",
  register: "ui_register",
  pupils: "ui_students",
  out: "ui_hand_out",
  mark: "ui_mark_class",
  settle: "ui_settle",
  back: "ui_hand_back",
} as const;

/** `id` is that of a class or a homework. It is random, so the browser's history gets no name. */
export interface Route {
  at: keyof typeof TITLES;
  id?: string;
}

export function routeOf(hash: string): Route {
  const [name = "", id] = hash.replace(/^#\/?/, "").split("/");
  return Object.hasOwn(TITLES, name) ? { at: name as Route["at"], id } : { at: "home" };
}

export const hrefOf = ({ at, id }: Route): string => (id ? `#/${at}/${id}` : `#${at}`);

export const route = signal(routeOf(location.hash));

addEventListener("hashchange", () => {
  route.value = routeOf(location.hash);
});
// Not when the address changes, since a refusal of what was just typed may have come by then.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[href]") && message.value?.isAFault) clearMessage();
});

export function go(to: Route): void {
  location.hash = hrefOf(to);
  route.value = to;
}
