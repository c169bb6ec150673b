// Draws an answer over the lines that `board.html` defines, for the report and the app.

const CELL = 40;
const GIVEN = 1;
const CLASH = 2;
const LIT = 4;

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
 * @param {number} index
 * @param {number} side
 * @param {number} inset
 * @returns {Record<"x" | "y", number>}
 */
function point(index, side, inset) {
  return { x: (index % side) * CELL + inset, y: Math.floor(index / side) * CELL + inset };
}

/**
 * @param {Element} layer
 * @param {number} index
 * @param {number} side
 * @returns {void}
 */
function lightCell(layer, index, side) {
  addShape(layer, "rect", { class: "lit", ...point(index, side, 0), width: CELL, height: CELL });
}

/**
 * @param {Record<"board" | "values" | "marks" | "changes", string> & { margin?: number | string }} drawing As in `picture.rs`.
 * @returns {SVGSVGElement}
 */
export function drawGrid({ board, values, marks, changes, margin = 0 }) {
  const numbers = values.split(" ");
  const side = Math.sqrt(numbers.length);
  const [start, length] = [-22 - Number(margin), side * CELL + 24 + 2 * Number(margin)];
  const grid = addShape(document.createElement("div"), "svg", {
    class: side > 12 ? "grid large" : "grid",
    viewBox: `${start} ${start} ${length} ${length}`,
    role: "img",
    "data-board": board,
    "data-side": side,
  });
  const shading = addShape(grid, "g", {});
  addShape(grid, "use", { href: `#lines-${board}` });
  addShape(grid, "g", { class: "light" });
  addShape(grid, "use", { href: `#cages-${board}` });
  numbers.forEach((number, index) => {
    const mark = Number(marks[index]);
    const { x, y } = point(index, side, CELL / 2);
    if (mark & GIVEN) addShape(shading, "rect", { class: "given", ...point(index, side, 0), width: CELL, height: CELL });
    if (mark & LIT) lightCell(shading, index, side);
    if (mark & CLASH) addShape(grid, "circle", { class: "clash", cx: x, cy: y, r: 13 });
    const kinds = `${mark & GIVEN ? "given" : ""} ${mark & CLASH ? "clash" : ""}`;
    if (number !== ".") addShape(grid, "text", { class: kinds, x, y }, number);
  });
  for (const change of changes.split(" ").filter(Boolean)) {
    const [index, number] = change.split("=");
    addShape(grid, "text", { class: "change", ...point(Number(index), side, CELL - 7) }, number);
  }
  return /** @type {SVGSVGElement} */ (grid);
}

/**
 * @param {SVGSVGElement} grid
 * @param {string} lights Cells' positions, the name of one of the board's areas, or nothing.
 * @returns {void}
 */
export function lightUp(grid, lights) {
  const layer = grid.querySelector(".light");
  layer?.replaceChildren();
  if (!layer || !lights) return;
  if (/^[\d ]+$/.test(lights)) {
    for (const index of lights.split(" ")) lightCell(layer, Number(index), Number(grid.dataset.side));
  } else {
    addShape(layer, "use", { href: `#area-${grid.dataset.board}-${lights}` });
  }
}
