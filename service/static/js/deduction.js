// The scene of a grid or a liars' puzzle: the logic grid, and the clues that each step cites.

import { html, note } from "./dom.js";
import { logicGrid } from "./logic-grid.js";
import { isProvenUnique } from "./verdict.js";
import { shortened } from "./words.js";

export function deductionScene({ result, hintsOnly, light }) {
  const { steps, clues } = result;
  const grid = logicGrid(result.categories, steps);
  const quote = ({ index, text }) =>
    html("p", { class: "cited" }, html("span", { class: "number" }, index + 1), html("span", {}, shortened(text)));
  return {
    title: "Step by step",
    figure: grid.figure,
    opening: hintsOnly
      ? "Each hint is the easiest deduction that is left. Take only as many as you need."
      : "Press Next to fill the grid one deduction at a time, easiest first.",
    lines: steps.map(({ text }) => text),
    show(position) {
      const cited = steps[position - 1]?.clues ?? [];
      grid.show(position);
      light(cited);
      return [
        clues.filter(({ index }) => cited.includes(index)).map(quote),
        position === steps.length && ending(result),
      ];
    },
  };
}

function ending(result) {
  if (!result.steps_complete) return note("warn", "The explanation was cut short here.");
  return isProvenUnique(result)
    ? note("good", "That settles it.")
    : note("info", "Nothing more follows from the clues that were read.");
}
