// A draft is a text and the reader's mends to it. Each change gives a new draft, so that it can be undone.
//
// The API names a clue by an index, which shifts whenever a sentence becomes readable or stops being so.
// An override therefore remembers its clue's words, and `solved` finds the index again.

import { post } from "./api.js";
import { counted } from "./words.js";

const COUNTED_SOLUTIONS = 100;

export function fresh(text) {
  return { text, categories: null, overrides: [], rewordings: 0, isTrimmed: false, timeLimit: null };
}

/** The clues and the unread passages, in the text's order. Each has a `key` that outlives edits to the others. */
export function passages(result) {
  const rank = ({ index }) => index ?? Number.MAX_SAFE_INTEGER;
  const inOrder = (a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1] || rank(a) - rank(b);
  const seen = new Map();
  return [...result.clues, ...result.unread].sort(inOrder).map((passage) => {
    const words = squeezed(passage.text);
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return { ...passage, key: `${seen.get(words)} ${words}` };
  });
}

/** `relation` is another reading, null to switch the clue off, or undefined to take it as written. */
export function withRelation(draft, { index, key }, relation) {
  const others = draft.overrides.filter((override) => override.index !== index);
  return { ...draft, overrides: relation === undefined ? others : [...others, { index, key, relation }] };
}

export function withWording(draft, [start, end], wording) {
  const characters = [...draft.text]; // spans count code points
  const text = characters.slice(0, start).join("") + wording + characters.slice(end).join("");
  return { ...withText(draft, text), rewordings: draft.rewordings + 1 };
}

/** Mends stay with the clues whose words are unchanged. The reader's categories stay unless the lists are edited. */
export function withText(draft, text, result) {
  if (text === draft.text) return draft;
  const hasSameLists = (result?.lists ?? []).every((list) => squeezed(text).includes(squeezed(list.text)));
  return { ...draft, text, categories: hasSameLists ? draft.categories : null, overrides: unplaced(draft.overrides) };
}

/** Chosen readings speak of the old categories, and are dropped. */
export function withCategories(draft, categories) {
  return { ...draft, categories, overrides: unplaced(draft.overrides.filter(({ relation }) => relation === null)) };
}

/** Whether a third or more of the shorter text's sentences are in the other. */
export function isSamePuzzle(one, other) {
  const sentences = (text) => new Set(text.split(/[.?!\n]/).map(squeezed).filter((words) => words.includes(" ")));
  const [fewer, more] = [one, other].map(sentences).sort((a, b) => a.size - b.size);
  return one === other || 3 * [...fewer].filter((words) => more.has(words)).length >= Math.max(1, fewer.size);
}

/** The draft with an index for each override that still has its clue, and its result. */
export async function solved(changed, signal) {
  const draft = changed.overrides.every(({ index }) => index !== null) ? changed : await located(changed, signal);
  return { draft, result: await post("solve", request(draft), signal) };
}

async function located(draft, signal) {
  const found = passages(await post("parse", puzzleOf({ ...draft, overrides: [] }), signal));
  const overrides = draft.overrides.flatMap((override) => {
    const match = found.find(({ key }) => key === override.key);
    const readings = [null, match?.relation, ...(match?.alternatives ?? []).map(({ relation }) => relation)];
    return Number.isInteger(match?.index) && readings.includes(override.relation)
      ? [{ ...override, index: match.index }]
      : [];
  });
  return { ...draft, overrides };
}

/** The fields that say what the puzzle is. */
export function puzzleOf({ text, categories, overrides, timeLimit }) {
  const relations = Object.fromEntries(overrides.map(({ index, relation }) => [index, relation]));
  return {
    text,
    ...(categories && { categories }),
    ...(overrides.length > 0 && { relations }),
    ...(timeLimit && { time_limit: timeLimit }),
  };
}

export function request(draft) {
  return { ...puzzleOf(draft), explain: true, max_solutions: COUNTED_SOLUTIONS };
}

/** How the draft differs from the text that was pasted, in phrases. */
export function changes({ categories, overrides, rewordings, isTrimmed }) {
  const off = overrides.filter(({ relation }) => relation === null).length;
  return [
    rewordings && counted(rewordings, "rewording"),
    off && `${counted(off, "clue")} switched off`,
    overrides.length - off && `${counted(overrides.length - off, "reading")} chosen`,
    categories && "your own categories",
    isTrimmed && "its spare clues left out",
  ].filter(Boolean);
}

function unplaced(overrides) {
  return overrides.map((override) => ({ ...override, index: null }));
}

function squeezed(text) {
  return text.trim().replace(/\s+/g, " ");
}
