// For a setter: a new puzzle from lists, and a draft without its spare clues.

import { post, RequestFailed } from "./api.js";
import { button, html } from "./dom.js";
import { puzzleOf, withText } from "./draft.js";
import { cited, valuesIn } from "./words.js";

const SECONDS = 30;

/** The text of a new puzzle, from lines such as "Pet: cat, dog". */
export async function generated(lists, difficulty, signal) {
  const lines = lists.split("\n").filter((line) => line.trim());
  const entries = lines.map((line) => line.match(/^([^:]*\S)\s*:(.+)$/)).filter(Boolean);
  const categories = Object.fromEntries(entries.map(([, name, values]) => [name.trim(), valuesIn(values)]));
  if (Object.keys(categories).length < Math.max(2, lines.length)) {
    throw new RequestFailed("Give two or more lists, each on a line with its own heading, as in “Pet: cat, dog”.");
  }
  const { text } = await post("generate", { categories, difficulty, time_limit: SECONDS }, signal);
  if (text === null) throw new RequestFailed("The time ran out. Try fewer lists, or shorter ones.");
  return text.trimEnd();
}

export function spareClues({ draft, result, mend }) {
  if (result.redundant.length === 0) return null;
  const trim = async (signal) => {
    const { text } = await post("trim", puzzleOf(draft), signal);
    if (text === null) throw new RequestFailed("The time ran out, and nothing was trimmed.");
    if (text === draft.text) throw new RequestFailed("Every sentence is needed, if only to name a value.");
    return { ...withText(draft, text), isTrimmed: true };
  };
  const spare = `Without ${cited(result, result.redundant, "or")}, the result would be the same.`;
  const canTrim = result.status === "unique" && draft.overrides.length === 0;
  const block = html(
    "fieldset",
    { class: "mending row" },
    html("p", { class: "aside" }, spare),
    canTrim && button("Trim the spare clues", () => mend(trim, { form: block }), { class: "small" }),
  );
  return block;
}
