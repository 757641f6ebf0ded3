// A worksheet: the puzzle and an empty grid, then the solution on a page of its own.

import { html } from "./dom.js";
import { logicGrid } from "./logic-grid.js";
import { solutionTables } from "./solution.js";

export function printout({ draft, result, hintsOnly }) {
  const isSolved = ["unique", "solved"].includes(result.status);
  return [
    html("p", { class: "puzzle" }, withoutSwitchedOff(draft.text, result)),
    result.categories.length > 1 && logicGrid(result.categories).figure,
    isSolved && !hintsOnly && html("section", { class: "key" }, html("h2", {}, "Solution"), solutionTables(result)),
  ];
}

/** The solution is that of the clues in force, so the others are struck out. */
function withoutSwitchedOff(text, { clues }) {
  const characters = [...text];
  const spans = clues.filter(({ relation }) => relation === null).map(({ span }) => span);
  const pieces = [];
  let at = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start < at) continue;
    pieces.push(characters.slice(at, start).join(""), html("s", {}, characters.slice(start, end).join("")));
    at = end;
  }
  return [...pieces, characters.slice(at).join("")];
}
