// The solution or the plan as a table; or, of several, what they share and where they differ.

import { fill, html, note } from "./dom.js";
import { openCells, withholdsTables } from "./open-cells.js";
import { categoryLabel } from "./palette.js";
import { planRows } from "./plan-table.js";
import { seating } from "./seating.js";
import { isProvenUnique } from "./verdict.js";
import { counted, either, listed } from "./words.js";

export function solutionTables(result) {
  if (result.plan) return planTable(result);
  if (result.solutions.length === 0) return null;
  if (isProvenUnique(result)) return solutionTable(result, result.solutions[0]);
  return [overview(result), !withholdsTables(result) && [suggestion(result), browser(result)]];
}

function table(label, categories, rows, cell) {
  const heads = categories.map((category) => html("th", { scope: "col" }, categoryLabel(categories, category)));
  const body = rows.map((row) =>
    html(
      "tr",
      {},
      categories.map(({ name }) => cell(row, name)),
    ),
  );
  return framed(label, heads, body);
}

function planTable({ task, plan }) {
  const [headings, ...rows] = planRows(task, plan);
  const heads = headings.map((heading) => html("th", { scope: "col" }, heading));
  return framed(
    "Plan",
    heads,
    rows.map((row) =>
      html(
        "tr",
        {},
        row.map((cell) => html("td", {}, cell)),
      ),
    ),
  );
}

function framed(label, heads, body) {
  return html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    html("table", { class: "solution" }, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, body)),
  );
}

function solutionTable(result, rows) {
  return [seating(result, rows), table("Solution", result.categories, rows, (row, name) => settled(row[name]))];
}

function settled(value) {
  return value === null ? html("td", { class: "quiet" }, "not named") : html("td", {}, value);
}

function overview(result) {
  const { categories, differences, certain } = result;
  if (differences.length === 0) return null;
  const anchor = differences[0].row.category;
  const rows = openCells(result);
  const sizeOf = (name) => categories.find((category) => category.name === name).values.length;
  const cell = (row, name) => {
    if (row[name].length === 1) return settled(row[name][0]);
    const isAny = row[name].length >= 3 && row[name].filter((value) => value !== null).length === sizeOf(name);
    return html("td", { class: "open" }, isAny ? "any" : either(row[name].map((value) => value ?? "not named")));
  };
  const unplaced = certain.filter((group) => !Object.hasOwn(group, anchor));
  const title = "What is certain, and what is still open";
  return [
    html("h3", {}, title),
    table(title, categories, rows, cell),
    unplaced.length > 0 &&
      note(
        "good",
        html("b", {}, "Always together: "),
        unplaced.map((group) => listed(Object.values(group))).join("; "),
        ".",
      ),
  ];
}

function suggestion({ suggestion }) {
  if (!suggestion) return null;
  const left = suggestion.remaining === null ? "over 100 solutions" : counted(suggestion.remaining, "solution");
  return note(
    "info",
    html("b", {}, "The further clue that would help most: "),
    `“${suggestion.text}” It would leave ${left}.`,
  );
}

function browser(result) {
  const shown = html("div", {}, solutionTable(result, result.solutions[0]));
  const onchange = ({ target }) => fill(shown, solutionTable(result, result.solutions[target.selectedIndex]));
  const options = result.solutions.map((_, at) => html("option", {}, `Solution ${at + 1}`));
  const which = result.count_exact ? "the" : "the first";
  return html(
    "details",
    { class: "solutions" },
    html("summary", {}, `See ${which} ${counted(options.length, "solution")}`),
    html("select", { "aria-label": "Solution to show", onchange }, options),
    shown,
  );
}
