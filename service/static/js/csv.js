// A result as CSV that is safe to open in a spreadsheet.

import { openCells, withholdsTables } from "./open-cells.js";
import { planRows } from "./plan-table.js";

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel does not take the file for UTF-8
const PLAIN_NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d*[1-9])?$/;
// Some spreadsheets also start a cell after a semicolon, a tab or a line break.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const RESPELT = /^(\d+[/-]\d+|-?[\d.]+(e\d+)?)$/i; // as a date, or as a number without its zeros

export function toCsv(result) {
  const lines = rows(result).map((row) => `${row.map(field).join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

function rows(result) {
  const { categories, solutions, count, count_exact: exact, task, plan } = result;
  if (plan) return planRows(task, plan);
  const names = categories.map(({ name }) => name);
  const cells = (row) => names.map((name) => row[name]);
  if (count === 1 && exact) return [names, ...solutions[0].map(cells)];
  const options = (values) => values.map((value) => value ?? "not named").join(" or ");
  if (withholdsTables(result)) return [names, ...openCells(result).map((row) => cells(row).map(options))];
  const numbered = solutions.flatMap((solution, at) => solution.map((row) => [at + 1, ...cells(row)]));
  return [["possible solution", ...names], ...numbered];
}

function field(value) {
  const text = String(value ?? "");
  if (PLAIN_NUMBER.test(text)) return text;
  const inert = RESPELT.test(text) ? `'${text}` : text.replace(FORMULA_START, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}
