// The page's controls. `grid.js` stands before this, in the same module.

/** Letters that have no accent to take off. @type {Record<string, string>} */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

const table = /** @type {HTMLTableElement} */ (document.getElementById("results"));
const findBox = /** @type {HTMLInputElement} */ (document.getElementById("find"));
const showList = /** @type {HTMLSelectElement} */ (document.getElementById("show"));
const openAll = /** @type {HTMLButtonElement} */ (document.getElementById("open-all"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const filterNotice = /** @type {HTMLElement} */ (document.getElementById("filter-notice"));
const entries = Array.from(table.tBodies);
const numbered = folded(`${findBox.dataset.numbered} row col blk diag cage`).trim().replaceAll(" ", "|");
/** A number after one of these belongs to it, so that `row 1` finds no `row 2 col 1`. */
const NUMBERED = new RegExp(`(?<= )(?:${numbered}) \\d+(?= )`, "g");

/**
 * @param {HTMLElement} element Its `data-text` has `{name}` for each value.
 * @param {Record<string, string | number>} values
 * @returns {void}
 */
function fillIn(element, values) {
  element.textContent = (element.dataset.text ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Grids are drawn when first opened: thousands at once would make the page slow to load.
 * @param {HTMLElement} answer
 * @returns {void}
 */
function draw(answer) {
  const { board = "", values = "", marks = "", changes = "", margin = "0" } = answer.dataset;
  const grid = drawGrid({ board, values, marks, changes, margin });
  grid.setAttribute("aria-label", table.dataset.grid ?? "");
  answer.prepend(grid);
}

/**
 * @param {HTMLTableSectionElement} entry
 * @param {boolean} isOpen
 * @returns {void}
 */
function setOpen(entry, isOpen) {
  entry.rows[1].hidden = !isOpen;
  entry.querySelector("button")?.setAttribute("aria-expanded", String(isOpen));
  for (const answer of entry.querySelectorAll("div.answer")) {
    if (isOpen && !answer.querySelector("svg")) draw(/** @type {HTMLElement} */ (answer));
  }
}

/**
 * Lights up the cells that a reason is about, and no others.
 * @param {Event} event
 * @returns {void}
 */
function light(event) {
  for (const lit of table.querySelectorAll(".light > *")) lit.remove();
  const reason = /** @type {Element} */ (event.target).closest("[data-lights]");
  const grid = reason?.closest(".answer")?.querySelector("svg");
  if (reason instanceof HTMLElement && grid) lightUp(grid, reason.dataset.lights ?? "");
}

/**
 * Words as people type them: without case, accents, apostrophes or other marks.
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  const bare = text.toLowerCase().replace(/['’‘ʼʻ`´]/g, "").normalize("NFKD").replace(/\p{M}/gu, "");
  return ` ${bare.replace(/[^\x00-\x7f]/g, (it) => PLAIN_LETTERS[it] ?? it).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
}

/** @type {string[] | undefined} */
let foldedRows;

/**
 * @param {string} typed
 * @returns {(index: number) => boolean} Whether that entry has every word, in any order.
 */
function finder(typed) {
  const phrases = (folded(typed).match(NUMBERED) ?? []).map((phrase) => ` ${phrase} `);
  const wanted = [...phrases, ...folded(typed).replace(NUMBERED, "").split(" ").filter(Boolean)];
  if (wanted.length === 0) return () => true;
  // The initial in `Ann I` is in nearly every row, so several words that are all in a name find just that.
  const hasInName = (/** @type {HTMLTableSectionElement} */ entry) => {
    const name = folded(entry.rows[0].cells[0].textContent ?? "");
    return wanted.every((words) => name.includes(` ${words.trim()} `));
  };
  const named = wanted.length > 1 ? entries.map(hasInName) : [];
  if (named.includes(true)) return (index) => named[index];
  const rows = (foldedRows ??= entries.map((entry) =>
    folded(Array.from(entry.rows[0].cells, (cell) => cell.textContent).join(" ")),
  ));
  return (index) => wanted.every((words) => rows[index].includes(words));
}

/** @returns {void} */
function filter() {
  const [kind, isFound] = [showList.value, finder(findBox.value)];
  entries.forEach((entry, index) => {
    const isOfKind = kind === "review" ? "review" in entry.dataset : !kind || entry.dataset.status === kind;
    entry.hidden = !(isOfKind && isFound(index));
  });
  fillIn(shown, { count: entries.filter((entry) => !entry.hidden).length });
  const filters = [kind && showList.selectedOptions[0].text, findBox.value.trim() && `“${findBox.value.trim()}”`];
  filterNotice.hidden = !filters.some(Boolean);
  fillIn(filterNotice, { filters: filters.filter(Boolean).join(", "), shown: shown.value });
}

/**
 * Each step of the history has its own filter. A browser that put the controls back by itself
 * would leave the list as it was.
 * @returns {void}
 */
function remember() {
  filter();
  history.replaceState({ find: findBox.value, show: showList.value }, "");
}

/** @returns {void} */
function recall() {
  findBox.value = history.state?.find ?? "";
  showList.value = history.state?.show ?? "";
  filter();
}

/**
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const byText = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
  /** @type {(a: string, b: string) => number} */
  const byScore = (a, b) => Number(a.replace(",", ".") || -1) - Number(b.replace(",", ".") || -1);
  const compare = heading.classList.contains("number") ? byScore : byText;
  const keyed = entries.map((entry) => ({ entry, key: entry.rows[0].cells[heading.cellIndex].textContent ?? "" }));
  keyed.sort((a, b) => direction * compare(a.key, b.key));
  for (const { entry } of keyed) table.append(entry);
}

table.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const entry = target.closest("tbody");
  const heading = target.closest("th");
  if (entry && !target.closest(".details")) setOpen(entry, Boolean(entry.rows[1].hidden));
  else if (!entry && heading) sortBy(heading);
});
openAll.addEventListener("click", () => {
  const opens = openAll.classList.toggle("pressed");
  for (const entry of entries) setOpen(entry, opens && !entry.hidden);
  [openAll.textContent, openAll.dataset.other] = [openAll.dataset.other ?? "", openAll.textContent ?? ""];
});
for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".look a"))) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.pushState({ find: link.dataset.find }, "");
    recall();
    const target = document.querySelector(link.hash);
    if (target instanceof HTMLTableSectionElement) setOpen(target, true);
    (link.dataset.find ? findBox : target)?.scrollIntoView();
  });
}
/** @type {HTMLTableSectionElement[]} */
let openedToPrint = [];
// On paper nothing can be opened. Where some are open already, they are what was chosen to be printed.
addEventListener("beforeprint", () => {
  const listed = entries.filter((entry) => !entry.hidden);
  openedToPrint = listed.every((entry) => entry.rows[1].hidden) ? listed : [];
  for (const entry of openedToPrint) setOpen(entry, true);
});
addEventListener("afterprint", () => {
  for (const entry of openedToPrint) setOpen(entry, false);
});
for (const pointing of ["mouseover", "mouseleave", "focusin"]) table.addEventListener(pointing, light);
findBox.addEventListener("input", remember);
showList.addEventListener("change", remember);
for (const coming of ["pageshow", "popstate"]) addEventListener(coming, recall);
recall();
