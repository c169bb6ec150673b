// @ts-check
"use strict";

const CELL = 40;
const GIVEN = 1;
const CLASH = 2;

const table = /** @type {HTMLTableElement} */ (document.getElementById("results"));
const findBox = /** @type {HTMLInputElement} */ (document.getElementById("find"));
const showList = /** @type {HTMLSelectElement} */ (document.getElementById("show"));
const openAll = /** @type {HTMLButtonElement} */ (document.getElementById("open-all"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const entries = Array.from(table.tBodies);

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 * @returns {Element}
 */
function addShape(parent, name, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  shape.textContent = text;
  return parent.appendChild(shape);
}

/**
 * Grids are drawn when first opened: thousands at once would make the page slow to load.
 * @param {HTMLElement} answer
 * @returns {void}
 */
function draw(answer) {
  const { board, values = "", marks = "", changes = "" } = answer.dataset;
  const numbers = values.split(" ");
  const side = Math.sqrt(numbers.length);
  const grid = addShape(answer, "svg", {
    class: side > 12 ? "grid large" : "grid",
    viewBox: `-22 -22 ${side * CELL + 24} ${side * CELL + 24}`,
    role: "img",
    "aria-label": "The answer's grid",
  });
  /** @type {(index: number, inset: number) => {x: number, y: number}} */
  const point = (index, inset) => ({
    x: (index % side) * CELL + inset,
    y: Math.floor(index / side) * CELL + inset,
  });

  const shading = addShape(grid, "g", {});
  addShape(grid, "use", { href: `#lines-${board}` });
  addShape(grid, "use", { href: `#cages-${board}` });
  numbers.forEach((number, index) => {
    const mark = Number(marks[index]);
    const { x, y } = point(index, CELL / 2);
    if (mark & GIVEN) addShape(shading, "rect", { class: "given", ...point(index, 0), width: CELL, height: CELL });
    if (mark & CLASH) addShape(grid, "circle", { class: "clash", cx: x, cy: y, r: 13 });
    const kinds = `${mark & GIVEN ? "given" : ""} ${mark & CLASH ? "clash" : ""}`;
    if (number !== ".") addShape(grid, "text", { class: kinds, x, y }, number);
  });
  for (const change of changes.split(" ").filter(Boolean)) {
    const [index, number] = change.split("=");
    addShape(grid, "text", { class: "change", ...point(Number(index), CELL - 7) }, number);
  }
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

/** @returns {void} */
function filter() {
  const words = findBox.value.trim().toLowerCase();
  const kind = showList.value;
  for (const entry of entries) {
    const isOfKind = kind === "review" ? "review" in entry.dataset : !kind || entry.dataset.status === kind;
    const text = Array.from(entry.rows[0].cells, (cell) => cell.textContent).join(" ");
    entry.hidden = !(isOfKind && text.toLowerCase().includes(words));
  }
  shown.value = `${entries.filter((entry) => !entry.hidden).length} of ${entries.length} shown`;
}

/**
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const byText = new Intl.Collator(undefined, { numeric: true }).compare;
  /** @type {(a: string, b: string) => number} */
  const byScore = (a, b) => Number(a || -1) - Number(b || -1);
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
  const opens = openAll.textContent === "Open all";
  for (const entry of entries) setOpen(entry, opens && !entry.hidden);
  openAll.textContent = opens ? "Close all" : "Open all";
});
for (const link of document.querySelectorAll(".look a")) {
  link.addEventListener("click", () => {
    findBox.value = showList.value = "";
    filter();
    setOpen(/** @type {HTMLTableSectionElement} */ (document.querySelector(link.getAttribute("href") ?? "")), true);
  });
}
findBox.addEventListener("input", filter);
showList.addEventListener("change", filter);
filter();
