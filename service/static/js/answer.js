// The first panel: the verdict, the answers, what stands in their way, and the solution.

import { button, html, note, withCode } from "./dom.js";
import { changes } from "./draft.js";
import { downloads } from "./downloads.js";
import { solutionTables } from "./solution.js";
import { verdict } from "./verdict.js";
import { counted, listed, shortened } from "./words.js";

const MOST_QUOTED = 5;
const MORE_SECONDS = 30;

export function answerPanel(view) {
  const { draft, result, hintsOnly } = view;
  const { tone, headline, detail } = verdict(result);
  const mends = changes(draft);
  const hasSpoilers = result.solutions.length > 0 || result.plan !== null;
  return [
    html("p", { class: "stale-note" }, "The text has changed since this result. Press Solve."),
    html("header", { class: `verdict ${tone}` }, html("h2", {}, headline), html("p", {}, detail)),
    !hintsOnly && answers(result),
    mends.length > 0 && note("info", `This is the puzzle with ${listed(mends)}.`),
    result.status === "timeout" && !draft.timeLimit && moreTime(view),
    unread(view),
    conflict(view),
    hintsOnly && hasSpoilers && hidden(),
    !hintsOnly && solutionTables(result),
    result.assumptions.map(({ clue, message }) =>
      note("info", html("b", {}, clue === null ? "Assumed: " : `Assumed in clue ${clue + 1}: `), message),
    ),
    downloads(draft, result),
  ];
}

function answers({ answers, plan, task }) {
  const entries = plan ? [{ question: "The plan takes", answer: planLength(task, plan) }] : answers;
  const entry = ({ question, answer }) => [
    html("dt", {}, question),
    html("dd", { class: answer === "Unknown" && "unknown" }, Array.isArray(answer) ? listed(answer) || "None" : answer),
  ];
  return entries.length > 0 && html("dl", { class: "answers" }, entries.map(entry));
}

function planLength({ kind, cost_unit: unit }, { steps, cost }) {
  if (kind === "walk") return counted(cost, "block");
  return counted(steps.length, "crossing") + (unit === "crossing" ? "" : `, in ${counted(cost, unit)}`);
}

function moreTime(view) {
  const retry = button(`Try again for up to ${MORE_SECONDS} seconds`, () => view.allow(MORE_SECONDS));
  return html("fieldset", { class: "mending" }, retry);
}

function hidden() {
  const link = html("a", { href: "#steps" }, "Take one hint at a time");
  return html(
    "p",
    { class: "veil" },
    html("b", {}, "The solution is hidden."),
    html("span", {}, link, ", or untick “Hints only”."),
  );
}

function unread({ result, goTo }) {
  const entry = (passage) => [passage.text && quote(passage, goTo), html("p", {}, withCode(passage.reason))];
  return troubles(result.status === "unread" ? "Why" : "Not read", "warn", result.unread, entry);
}

function conflict({ result, goTo }) {
  const clues = result.clues.filter(({ index }) => result.conflict.includes(index));
  const title = clues.length > 1 ? "These clues clash, and would not without any one of them" : "This clue cannot hold";
  return troubles(title, "bad", clues, (clue) => [html("b", {}, `Clue ${clue.index + 1} `), quote(clue, goTo)]);
}

function troubles(title, tone, passages, entry) {
  if (passages.length === 0) return null;
  const more = passages.length - MOST_QUOTED;
  return html(
    "div",
    { class: `troubles ${tone}` },
    html("h3", {}, title),
    html(
      "ul",
      {},
      passages.slice(0, MOST_QUOTED).map((passage) => html("li", {}, entry(passage))),
    ),
    more > 0 && html("p", {}, `And ${counted(more, "other")}, marked in the text below.`),
    passages.some(({ text }) => text) && html("p", { class: "aside" }, "Follow a link to mend the text."),
  );
}

function quote({ text, span }, goTo) {
  const onclick = (event) => {
    event.preventDefault();
    goTo(span);
  };
  return html("a", { href: "#reading", onclick }, shortened(text));
}
