// The first panel: the verdict, the answers, what stands in their way, and the solution.

import { button, html, note, withCode } from "./dom.js";
import { changes } from "./draft.js";
import { downloads } from "./downloads.js";
import { solutionTables } from "./solution.js";
import { verdict } from "./verdict.js";
import { cited, counted, listed, shortened } from "./words.js";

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
    result.assumptions.map(({ clue, message }) => {
      const where = result.clues.some(({ index }) => index === clue) ? ` in ${cited(result, [clue])}` : "";
      return note("info", html("b", {}, `Assumed${where}: `), message);
    }),
    result.difficulty && html("p", { class: "aside" }, `Difficulty: ${result.difficulty.level}.`),
    downloads(view),
  ];
}

function answers({ answers, plan, task }) {
  const entries = plan ? [{ question: "The plan takes", answer: planLength(task, plan) }, ...answers] : answers;
  const entry = ({ question, paraphrase, answer }) => [
    html(
      "dt",
      {},
      question,
      paraphrase && paraphrase !== question && html("span", { class: "aside" }, `\nRead as: ${shortened(paraphrase)}`),
    ),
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
  const entry = (passage) => [
    passage.label && html("b", {}, `Clue ${passage.label} `),
    passage.text && quote(passage, goTo),
    passage.reason.split("\n").map((reason) => html("p", {}, withCode(reason))),
  ];
  return troubles(result.status === "unread" ? "Why" : "Not read", "warn", result.unread, entry);
}

function conflict({ result, goTo }) {
  const clues = result.clues.filter(({ index }) => result.conflict.includes(index));
  const title = clues.length > 1 ? "These clues clash, and would not without any one of them" : "This clue cannot hold";
  return troubles(title, "bad", clues, (clue) => [html("b", {}, `Clue ${clue.cited_as} `), quote(clue, goTo)]);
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
