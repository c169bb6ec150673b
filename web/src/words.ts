export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const MOST_NAMES = 8;

export function someNames(names: string[]): string {
  const rest = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join("; ") + (rest > 0 ? ` and ${rest} more` : "");
}
