// The text as it was read: each clue in its place, with its paraphrase and whatever is amiss.

import { categoriesBlock } from "./categories.js";
import { clueEditor } from "./clue-editor.js";
import { button, html, note, withCode } from "./dom.js";
import { passages, withRelation } from "./draft.js";
import { spareClues } from "./making.js";
import { MarkedText } from "./marking.js";
import { cited, shortened } from "./words.js";

export function readingPanel(view) {
  const { draft, result } = view;
  if (result.clues.length + result.unread.length + result.categories.length === 0) return null;
  const text = new MarkedText(draft.text, result);
  const proseEnds = [...result.ignored, ...result.lists, ...result.questions].map(({ span }) => span[1]);
  const blocks = [];
  let at = 0;
  for (const passage of nested(passages(result))) {
    const [start, end] = passage.span;
    // The end of a sentence, as in "from 1 to 4.", is no marker.
    const gap = proseEnds.reduce((latest, one) => (one <= start ? Math.max(latest, one) : latest), at);
    const marker = markerOf(passage, text.plain(gap, start));
    blocks.push(prose(result, text, at, start - marker.length), passageBlock(view, text, passage));
    at = Math.max(at, end);
  }
  blocks.push(prose(result, text, at, text.characters.length));
  return [
    html("h2", {}, "How it was read"),
    html("fieldset", { class: "mending" }, categoriesBlock(view), html("div", { class: "text" }, blocks)),
    !view.hintsOnly && spareClues(view),
  ];
}

/** What is unread within another passage joins that one's `doubts`, so that no words are shown twice. */
function nested(all) {
  const outer = [];
  for (const passage of all.filter(({ span }) => span[0] < span[1])) {
    const last = outer.at(-1);
    if ("reason" in passage && last && passage.span[1] <= last.span[1]) last.doubts.push(passage);
    else outer.push({ ...passage, doubts: [] });
  }
  return outer;
}

/** The label or bullet that ends the words `before` a passage. The passage's own circle takes its place. */
function markerOf({ label }, before) {
  const own = String.raw`(?:clue\s*)?[#(\[]?${label?.replace(/\W/g, ".")}\s*[-–—.):\]]*`;
  return before.slice(-40).match(new RegExp(String.raw`(?:^|\s)(?:${label ? own : "[-*•–]"})\s*$`, "i"))?.[0] ?? "";
}

export function lightClues(panel, indexes) {
  for (const block of panel.querySelectorAll(".passage[data-index]")) {
    block.classList.toggle("lit", indexes.includes(Number(block.dataset.index)));
  }
}

export function focusPassage(panel, span) {
  const block = span && [...panel.querySelectorAll(".passage")].findLast(({ dataset }) => dataset.start <= span[0]);
  if (block) block.querySelector(":scope > button").focus();
  else panel.focus({ preventScroll: true });
}

function prose(result, text, start, end) {
  const blank = (at) => /\s/.test(text.characters[at]);
  while (start < end && blank(start)) start++;
  while (start < end && blank(end - 1)) end--;
  const passedOver = result.ignored.filter(({ reason, span }) => reason && span[0] >= start && span[0] < end);
  return [
    start < end && html("p", { class: "prose" }, text.marked(start, end)),
    passedOver.map(({ text, reason }) => note("info", html("b", {}, `Passed over: “${shortened(text)}” `), reason)),
  ];
}

function passageBlock(view, text, passage) {
  const state = stateOf(view.result, passage);
  const number = passage.cited_as ?? passage.label ?? "?";
  const block = html(
    "div",
    {
      class: `passage ${state}${passage.doubts.length > 0 ? " doubted" : ""}`,
      "data-index": passage.index,
      "data-start": passage.span[0],
    },
    html("span", { class: "number" }, number),
    html("p", { class: "written" }, text.marked(...passage.span)),
    passage.paraphrase &&
      html("p", { class: "paraphrase" }, html("span", { class: "unseen" }, "Read as: "), passage.paraphrase),
    remarks(view, passage, state),
    passage.doubts.map((doubt) => doubtNote(view, passage, doubt)),
  );
  const name = state === "unread" ? "the unread passage" : `clue ${number}`;
  if (state === "off") {
    const switchOn = () => view.mend(withRelation(view.draft, passage, undefined), { form: block, span: passage.span });
    block.append(button("Switch on", switchOn, { class: "small", "aria-label": `Switch on ${name}` }));
  } else {
    const editor = () => clueEditor(view, passage, text.plain(...passage.span));
    block.append(...mendToggle(name, editor, passage.key in view.work.typed));
  }
  return block;
}

function stateOf(result, passage) {
  if ("reason" in passage) return "unread";
  if (passage.relation === null) return "off";
  return result.conflict.includes(passage.index) ? "clash" : "read";
}

function remarks({ draft, result }, passage, state) {
  if (state === "unread") return note("warn", html("b", {}, "Not read: "), withCode(passage.reason));
  if (state === "off") return html("p", { class: "aside" }, "Switched off.");
  const rivals = result.conflict.filter((index) => index !== passage.index);
  const clash = rivals.length > 0 ? `Clashes with ${cited(result, rivals)}.` : "It cannot hold.";
  const assumed = result.assumptions.filter(({ clue }) => clue === passage.index);
  return [
    state === "clash" && note("bad", clash),
    assumed.map(({ message }) => note("info", html("b", {}, "Assumed: "), message)),
    draft.overrides.some(({ index }) => index === passage.index) && note("info", "You chose this reading."),
  ];
}

function doubtNote({ draft, mend }, passage, doubt) {
  const label = doubt.text === passage.text ? "In doubt: " : `Not read: “${doubt.text}” `;
  const switchOff = () => mend(withRelation(draft, doubt, null), { form: remark, span: doubt.span });
  const action = doubt.index !== null && button("Switch this part off", switchOff, { class: "link" });
  const remark = html("div", {}, note("warn", html("b", {}, label), withCode(doubt.reason), " ", action));
  return remark;
}

/** The button, and the editor too if it `isOpen`. */
function mendToggle(name, makeEditor, isOpen) {
  let editor = null;
  const attributes = { class: "small", "aria-expanded": String(isOpen), "aria-label": `Mend ${name}` };
  const toggle = button("Mend", flip, attributes);
  function made() {
    if (!editor) (editor = makeEditor()).addEventListener("keydown", ({ key }) => key === "Escape" && flip());
    return editor;
  }
  function flip() {
    const opening = !editor?.isConnected;
    toggle.setAttribute("aria-expanded", String(opening));
    if (opening) {
      toggle.after(made());
      editor.querySelector("textarea").focus();
    } else {
      editor.remove();
      toggle.focus();
    }
  }
  return isOpen ? [toggle, made()] : [toggle];
}
