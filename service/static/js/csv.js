// A result as CSV that is safe to open in a spreadsheet.

import { planRows } from "./plan-table.js";

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel does not take the file for UTF-8
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
// Some spreadsheets also start a cell after a semicolon, a tab or a line break.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const TAKEN_FOR_A_DATE = /^\d+[/-]\d+$/;

export function toCsv(result) {
  const lines = rows(result).map((row) => `${row.map(field).join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

function rows({ categories, solutions, count, count_exact: exact, task, plan }) {
  if (plan) return planRows(task, plan, { banks: true });
  const names = categories.map(({ name }) => name);
  const cells = (row) => names.map((name) => row[name]);
  if (count === 1 && exact) return [names, ...solutions[0].map(cells)];
  const numbered = solutions.flatMap((solution, at) => solution.map((row) => [at + 1, ...cells(row)]));
  return [["possible solution", ...names], ...numbered];
}

function field(value) {
  const text = String(value ?? "");
  if (PLAIN_NUMBER.test(text)) return text;
  const inert = TAKEN_FOR_A_DATE.test(text) ? `'${text}` : text.replace(FORMULA_START, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}
