// A draft is a text and the reader's mends to it. Each change gives a new draft, so that it can be undone.
//
// The API names a clue by an index, which shifts whenever a sentence becomes readable or stops being so.
// An override therefore remembers where its clue stands, and `located` finds the index again.

import { post } from "./api.js";
import { counted } from "./words.js";

const COUNTED_SOLUTIONS = 100;

export function fresh(text) {
  return { text, categories: null, overrides: [], rewordings: 0, timeLimit: null };
}

/** The clues and the unread passages, in the text's order. `twin` tells apart those that share a span. */
export function passages(result) {
  const rank = ({ index }) => index ?? Number.MAX_SAFE_INTEGER;
  const inOrder = (a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1] || rank(a) - rank(b);
  const all = [...result.clues, ...result.unread].sort(inOrder);
  const seen = new Map();
  return all.map((passage) => {
    const twin = seen.get(String(passage.span)) ?? 0;
    seen.set(String(passage.span), twin + 1);
    return { ...passage, twin };
  });
}

/** `relation` is another reading, null to switch the clue off, or undefined to take it as written. */
export function withRelation(draft, { index, span, twin }, relation) {
  const others = draft.overrides.filter((override) => override.index !== index);
  return { ...draft, overrides: relation === undefined ? others : [...others, { index, span, twin, relation }] };
}

export function withWording(draft, [start, end], wording) {
  const characters = [...draft.text]; // spans count code points
  const growth = [...wording].length - (end - start);
  const overrides = draft.overrides
    .filter(({ span }) => span[1] <= start || span[0] >= end)
    .map(({ span, ...rest }) => ({ ...rest, index: null, span: span.map((at) => at + (span[0] >= end ? growth : 0)) }));
  const text = characters.slice(0, start).join("") + wording + characters.slice(end).join("");
  return { ...draft, text, overrides, rewordings: draft.rewordings + 1 };
}

/** Chosen readings speak of the old categories, and are dropped. */
export function withCategories(draft, categories) {
  const switchedOff = draft.overrides.filter(({ relation }) => relation === null);
  return { ...draft, categories, overrides: switchedOff.map((override) => ({ ...override, index: null })) };
}

/** The draft with an index for each override, less those whose sentence is no longer a clue. */
export async function located(draft, signal) {
  if (draft.overrides.every(({ index }) => index !== null)) return draft;
  const found = passages(await post("parse", request({ ...draft, overrides: [] }), signal));
  const overrides = draft.overrides.map((override) => {
    const match = found.find(({ span, twin }) => String(span) === String(override.span) && twin === override.twin);
    return { ...override, index: match?.index ?? null };
  });
  return { ...draft, overrides: overrides.filter(({ index }) => index !== null) };
}

export function request({ text, categories, overrides, timeLimit }) {
  const relations = Object.fromEntries(overrides.map(({ index, relation }) => [index, relation]));
  return {
    text,
    explain: true,
    max_solutions: COUNTED_SOLUTIONS,
    ...(categories && { categories }),
    ...(overrides.length > 0 && { relations }),
    ...(timeLimit && { time_limit: timeLimit }),
  };
}

/** How the draft differs from the text that was pasted, in phrases. */
export function changes({ categories, overrides, rewordings }) {
  const off = overrides.filter(({ relation }) => relation === null).length;
  return [
    rewordings && counted(rewordings, "rewording"),
    off && `${counted(off, "clue")} switched off`,
    overrides.length - off && `${counted(overrides.length - off, "reading")} chosen`,
    categories && "your own categories",
  ].filter(Boolean);
}
