// What the reader has done, as plain data, so that it can be put aside and outlive a reload. It stays in this tab.

const KEY = "cluework";

/** The work on one puzzle. `given` is the text of an example or a generated puzzle, as it came. */
export function newWork(text = "", given = null) {
  return {
    text,
    given,
    drafts: [], // each one that was solved, from the pasted text to the latest mend
    steps: { position: null },
    hints: { position: 0, revealed: 0 },
    marks: [], // the reader's own ticks and crosses
    isMarking: false,
    typed: {}, // by passage, a rewording that is not yet solved
    lists: null, // the category editor's
  };
}

/** Whether putting another puzzle in its place would lose something. */
export function isOwn({ text, given, drafts, marks, typed, lists }) {
  const isTouched = drafts.length > 1 || marks.length > 0 || Object.keys(typed).length > 0 || lists !== null;
  return text.trim() !== "" && (text !== given || isTouched);
}

export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null; // the browser keeps pages from storing
  }
}

/** Gives false where the browser has no room, or keeps pages from storing. */
export function remember(state) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}
