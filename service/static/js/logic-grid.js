// The triangular grid, with one cell for each pair of values.

import { button, html, note } from "./dom.js";
import { categoryLabel, dress } from "./palette.js";

const MOST_CELLS = 12_000;
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * The `figure`; `has(fact)`; and `show(facts, looks)`, where `looks` lists the facts that are fresh, used or wrong.
 * With `press`, which is given the cell's two values, the cells are buttons.
 */
export function logicGrid(categories, press) {
  const { across, bands } = arrange(categories);
  const width = (some) => some.reduce((sum, { values }) => sum + values.length, 0);
  if (bands.reduce((sum, { down, facing }) => sum + down.values.length * width(facing), 0) > MOST_CELLS) {
    return { figure: note("info", "This grid is too large to draw."), has: () => false, show() {} };
  }
  const cells = new Map();
  const table = html(
    "table",
    { class: "logic-grid" },
    head(categories, across),
    bands.map((band) => body(categories, band, cells, press)),
  );
  table.style.setProperty("--columns", width(across));
  table.classList.toggle("narrow", width(across) <= 4);
  const scroller = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Logic grid" }, table);
  if (press) letArrowsMove(table);

  function show(facts, looks) {
    const marks = new Map(facts.map((fact) => [cellKey(fact), fact.holds]));
    const groups = ["wrong", "fresh", "used"].map((look) => [look, new Set(looks[look]?.map(cellKey))]);
    for (const [key, cell] of cells) {
      const [mark, sign] = marks.has(key) ? (marks.get(key) ? ["yes", "✓"] : ["no", "×"]) : ["", ""];
      const look = `${mark} ${groups.find(([, keys]) => keys.has(key))?.[0] ?? ""}`.trim();
      if (cell.className === look) continue;
      cell.className = look;
      (cell.firstElementChild ?? cell).textContent = sign;
    }
    const [point] = [...(looks.wrong ?? []), ...(looks.fresh ?? [])];
    if (point) slideTo(scroller, cells.get(cellKey(point)));
  }
  const figure = html("figure", { class: "grid-figure" }, scroller, legend());
  return { figure, has: (fact) => cells.has(cellKey(fact)), show };
}

/** The same for a tick and a cross, whichever value comes first. */
export function cellKey({ first, second }) {
  return JSON.stringify([first, second].map(({ category, value }) => [category, value]).sort());
}

/** The grid is one stop for the Tab key. */
function letArrowsMove(table) {
  const rows = [...table.querySelectorAll("tbody tr")].map((row) => [...row.querySelectorAll("button")]);
  let stop = rows[0][0];
  stop.tabIndex = 0;
  table.addEventListener("focusin", ({ target }) => {
    stop.tabIndex = -1;
    (stop = target).tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [down, right] = MOVES[event.key];
    const row = rows.findIndex((buttons) => buttons.includes(stop));
    rows[row + down]?.[rows[row].indexOf(stop) + right]?.focus();
  });
}

/** Where the grid is wider than its frame, brings the cell into it without moving the page. */
function slideTo(scroller, cell) {
  const [frame, spot] = [scroller, cell].map((element) => element.getBoundingClientRect());
  if (spot.left < frame.left || spot.right > frame.right) scroller.scrollLeft += spot.right - frame.right + spot.width;
}

/** Traits go across only: two of them have no cell in common. */
function arrange(categories) {
  const traits = categories.filter(({ shared }) => shared);
  const [first, ...rest] = categories.filter(({ shared }) => !shared);
  const across = [...traits, ...rest];
  const lower = rest.map((down) => ({ down, facing: across.slice(0, across.indexOf(down)) })).reverse();
  return { across, bands: [{ down: first, facing: across }, ...lower].filter(({ facing }) => facing.length > 0) };
}

function head(categories, across) {
  const group = (category) =>
    html("th", { scope: "colgroup", colspan: category.values.length }, categoryLabel(categories, category));
  const labels = (category) => category.values.map((value) => valueHead(categories, category, value, "col"));
  return html(
    "thead",
    {},
    html("tr", {}, html("td", { colspan: 2, rowspan: 2 }), across.map(group)),
    html("tr", {}, across.map(labels)),
  );
}

function body(categories, { down, facing }, cells, press) {
  const group = html("th", { scope: "rowgroup", rowspan: down.values.length }, categoryLabel(categories, down));
  group.style.setProperty("--rows", down.values.length);
  const row = (value, at) => {
    const block = ({ name, values }) =>
      values.map((other, column) => {
        const pair = { first: { category: down.name, value }, second: { category: name, value: other } };
        const title = `${value} and ${other}`;
        const control = press && button("", () => press(pair), { title, tabindex: -1 });
        const cell = html("td", { title, "data-edge": column === values.length - 1 }, control);
        cells.set(cellKey(pair), cell);
        return cell;
      });
    return html("tr", {}, at === 0 && group, valueHead(categories, down, value, "row"), facing.map(block));
  };
  return html("tbody", {}, down.values.map(row));
}

function valueHead(categories, category, value, scope) {
  return html("th", { scope, title: value, ...dress(categories.indexOf(category)) }, html("span", {}, value));
}

function legend() {
  const entry = (look, sign, meaning) => html("span", {}, html("i", { class: look }, sign), meaning);
  return html(
    "figcaption",
    {},
    entry("yes", "✓", "together"),
    entry("no", "×", "ruled out"),
    entry("fresh", "", "new in this step"),
    entry("used", "", "used by it"),
  );
}
