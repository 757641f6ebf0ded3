// The triangular grid, with one cell for each pair of values.

import { html, note } from "./dom.js";
import { categoryLabel, dress } from "./palette.js";

const MOST_CELLS = 12_000;

/** The `figure`, and `show(position)`, which marks what the first so many steps conclude. */
export function logicGrid(categories, steps) {
  const { across, bands } = arrange(categories);
  const width = (some) => some.reduce((sum, { values }) => sum + values.length, 0);
  if (bands.reduce((sum, { down, facing }) => sum + down.values.length * width(facing), 0) > MOST_CELLS) {
    return { figure: note("info", "This grid is too large to draw."), show() {} };
  }
  const cells = new Map();
  const table = html(
    "table",
    { class: "logic-grid" },
    head(categories, across),
    bands.map((band) => body(categories, band, cells)),
  );
  table.style.setProperty("--columns", width(across));
  table.classList.toggle("narrow", width(across) <= 4);
  const scroller = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Logic grid" }, table);
  const cellOf = ({ first, second }) => cells.get(key(first, second)) ?? cells.get(key(second, first));

  function show(position) {
    const facts = new Map(
      steps.slice(0, position).flatMap(({ concludes }) => concludes.map((fact) => [cellOf(fact), fact])),
    );
    const fresh = new Set(steps[position - 1]?.concludes.map(cellOf));
    const used = new Set(steps[position - 1]?.uses.map(cellOf));
    for (const cell of cells.values()) {
      const fact = facts.get(cell);
      const look = fact
        ? `${fact.holds ? "yes" : "no"}${fresh.has(cell) ? " fresh" : used.has(cell) ? " used" : ""}`
        : "";
      if (cell.className === look) continue;
      cell.className = look;
      cell.textContent = fact ? (fact.holds ? "✓" : "×") : "";
    }
    const [point] = fresh;
    if (point) slideTo(scroller, point);
  }
  return { figure: html("figure", { class: "grid-figure" }, scroller, legend()), show };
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

function body(categories, { down, facing }, cells) {
  const group = html("th", { scope: "rowgroup", rowspan: down.values.length }, categoryLabel(categories, down));
  group.style.setProperty("--rows", down.values.length);
  const row = (value, at) => {
    const block = ({ name, values }) =>
      values.map((other, column) => {
        const cell = html("td", { title: `${value} and ${other}`, "data-edge": column === values.length - 1 });
        cells.set(key({ category: down.name, value }, { category: name, value: other }), cell);
        return cell;
      });
    return html("tr", {}, at === 0 && group, valueHead(categories, down, value, "row"), facing.map(block));
  };
  return html("tbody", {}, down.values.map(row));
}

function valueHead(categories, category, value, scope) {
  return html("th", { scope, title: value, ...dress(categories.indexOf(category)) }, html("span", {}, value));
}

function key(one, other) {
  return JSON.stringify([one.category, one.value, other.category, other.value]);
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
