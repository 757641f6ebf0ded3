// The scene of a grid or a liars' puzzle: the logic grid, and the clues that each step cites.

import { html, note } from "./dom.js";
import { logicGrid } from "./logic-grid.js";
import { isProvenUnique } from "./verdict.js";
import { shortened } from "./words.js";

export function deductionScene({ result, hintsOnly, light }) {
  const { steps } = result;
  const grid = logicGrid(result.categories);
  return {
    title: "Step by step",
    figure: grid.figure,
    opening: hintsOnly
      ? "Each hint is the easiest deduction that is left. Take only as many as you need."
      : "Press Next to fill the grid one deduction at a time, easiest first.",
    lines: steps.map(({ text }) => text),
    show(position) {
      const step = steps[position - 1];
      const marks = steps.slice(0, position).flatMap(({ concludes }) => concludes);
      grid.show(marks, { fresh: step?.concludes, used: step?.uses });
      light(step?.clues ?? []);
      return step && [stepDetails(step), quotedClues(result, step.clues), position === steps.length && ending(result)];
    },
  };
}

export function quotedClues({ clues }, indexes) {
  const quote = ({ cited_as: name, text }) =>
    html("p", { class: "cited" }, html("span", { class: "number" }, name), html("span", {}, shortened(text)));
  return clues.filter(({ index }) => indexes.includes(index)).map(quote);
}

/** The cases of a step, folded. */
export function stepDetails({ cases }) {
  const item = (step) => html("li", {}, step.text, stepDetails(step));
  return cases.map(({ text, steps }) =>
    html(
      "details",
      { class: "case" },
      html("summary", {}, "See why"),
      html("p", {}, text),
      html("ol", {}, steps.map(item)),
    ),
  );
}

function ending(result) {
  if (!result.steps_complete) return note("warn", "The explanation was cut short here.");
  return isProvenUnique(result)
    ? note("good", "That settles it.")
    : note("info", "Nothing more follows from the clues that were read.");
}
