// The reader's own ticks and crosses, checked against the puzzle.

import { quotedClues, stepDetails } from "./deduction.js";
import { button, fill, html, note } from "./dom.js";
import { puzzleOf } from "./draft.js";
import { cellKey, logicGrid } from "./logic-grid.js";
import { counted } from "./words.js";

export function attemptBlock({ draft, result, work, ask, light }) {
  const grid = logicGrid(result.categories, press);
  const caption = html("div", { class: "caption", "aria-live": "polite" });
  const onGrid = () => work.marks.filter(grid.has);

  function show(words, { clues = [], ...looks } = {}) {
    grid.show(onGrid(), looks);
    light(clues);
    fill(caption, words, quotedClues(result, clues));
  }

  function mark(facts, blank = []) {
    const changed = new Set([...facts, ...blank].map(cellKey));
    work.marks = [...work.marks.filter((fact) => !changed.has(cellKey(fact))), ...facts];
    show(html("p", { class: "line" }, "Press a cell once for a cross, twice for a tick, and again to clear it."));
  }

  function press(cell) {
    const now = work.marks.find((fact) => cellKey(fact) === cellKey(cell));
    if (now?.holds) mark([], [cell]);
    else mark([{ ...cell, holds: now !== undefined }]);
  }

  /** A reply to marks that have since been changed is dropped. */
  function check(then) {
    const sent = work.marks;
    const body = { ...puzzleOf(draft), ...attemptOf(onGrid()) };
    ask("check", body, caption, (reply) => sent === work.marks && then(reply));
  }

  function showVerdict({ verdict, wrong, broken }) {
    show(verdictNote(verdict, wrong, broken), { clues: broken, wrong });
  }

  function showHint(reply) {
    const { hint, verdict } = reply;
    if (verdict === "consistent" && !hint) return show(note("info", "Nothing more follows from the clues."));
    if (verdict !== "consistent") return showVerdict(reply);
    const take = () => {
      mark(hint.concludes);
      askForHint.focus();
    };
    const words = [html("p", { class: "line" }, hint.text), stepDetails(hint)];
    show([words, html("p", {}, button("Mark it", take, { class: "small" }))], {
      clues: hint.clues,
      fresh: hint.concludes,
      used: hint.uses,
    });
  }

  const askForHint = button("Hint from here", () => check(showHint));
  mark([]);
  const controls = [button("Check", () => check(showVerdict), { class: "primary" }), askForHint];
  return [html("fieldset", { class: "mending row" }, controls), caption, grid.figure];
}

function attemptOf(marks) {
  const sides = ({ first, second }) => [first, second];
  const row = (tick) => Object.fromEntries(sides(tick).map(({ category, value }) => [category, value]));
  const pair = (cross) => sides(cross).map(({ category, value }) => `${category}:${value}`);
  return {
    grid: marks.filter(({ holds }) => holds).map(row),
    crosses: marks.filter(({ holds }) => !holds).map(pair),
  };
}

function verdictNote(verdict, wrong, broken) {
  if (verdict === "solved") return note("good", "Solved. Every clue holds.");
  if (verdict === "consistent") return note("good", "Right so far.");
  if (verdict === "undecided") return note("warn", "Your marks cannot be checked until the whole puzzle is read.");
  const marks =
    wrong.length > 0 ? `${counted(wrong.length, "mark")} cannot be right.` : "Your marks cannot all be right.";
  return note("bad", marks, broken.length > 0 && " Look again at what is quoted here.");
}
