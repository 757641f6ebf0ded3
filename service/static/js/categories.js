// The key to the colours, which opens into an editor for the categories.

import { CategoryEditor, unevenNote } from "./category-editor.js";
import { button, fill, html } from "./dom.js";
import { categoryLabel } from "./palette.js";

export function categoriesBlock(view) {
  const { categories, kind } = view.result;
  if (kind === "walk" || kind === "crossing") return null;
  const entry = (category) => [
    html("dt", {}, categoryLabel(categories, category)),
    html("dd", {}, category.values.join(", ")),
  ];
  const edit = () => fill(block, new CategoryEditor(view, close).form).querySelector("button, input").focus();
  const close = () => {
    fill(block, key);
    opener.focus();
  };
  const opener = button(categories.length > 0 ? "Move or add a value" : "Name the categories", edit, {
    class: "small",
  });
  const inferred = categories.some(({ inferred, shared }) => inferred && !shared);
  const key = [
    categories.length > 0 && html("dl", {}, categories.map(entry)),
    view.draft.categories && unevenNote(categories.filter(({ shared }) => !shared)),
    html(
      "div",
      { class: "row" },
      opener,
      inferred && html("span", { class: "aside" }, "Values that the text does not list were gathered from its clues."),
    ),
  ];
  const shown = view.work.lists?.isOpen ? new CategoryEditor(view, close).form : key;
  const block = html("div", { class: "categories" }, shown);
  return block;
}
