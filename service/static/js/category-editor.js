// Moving, adding and removing values. Changes gather here and are solved together, since a swap takes two moves.

import { button, fill, html, note, submitOnControlEnter } from "./dom.js";
import { withCategories } from "./draft.js";
import { dress } from "./palette.js";
import { listed, valuesIn } from "./words.js";

export class CategoryEditor {
  picked = null; // the group and the value that is about to move

  /** What is being edited lies in `work.lists`. Escape keeps it for later, and Cancel drops it. */
  constructor(view, close) {
    this.view = view;
    // Traits, such as knight or knave, come from the text and cannot be given.
    const groups = view.result.categories.flatMap(({ name, values, shared }, position) =>
      shared ? [] : [{ name, values: [...values], position, typed: "" }],
    );
    this.lists = view.work.lists ??= { groups, newName: "" };
    this.lists.isOpen = true;
    this.groups = this.lists.groups;
    this.forget = () => (view.work.lists = null);
    this.cancel = () => {
      this.forget();
      close();
    };
    this.form = html("form", { class: "editor", onsubmit: (event) => this.submit(event) });
    this.form.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.lists.isOpen = false;
      close();
    });
    submitOnControlEnter(this.form);
    this.draw();
  }

  /** Draws afresh, and gives the keyboard's focus to the control of this name. */
  draw(focus) {
    const { draft, result, mend } = this.view;
    const revert = () => mend(withCategories(draft, null), { form: this.form, done: this.forget });
    fill(
      this.form,
      html(
        "p",
        { class: "aside" },
        this.groups.length > 0 ? "Pick a value to move or remove it." : "Add each category, then its values.",
      ),
      this.groups.map((group) => this.groupRow(group)),
      result.kind === "grid" &&
        this.entry("Add a category", "Add a category", this.lists, "newName", () => this.addGroup()),
      unevenNote(this.groups),
      html(
        "div",
        { class: "row" },
        html("button", { class: "primary small" }, "Solve with these"),
        button("Cancel", this.cancel, { class: "small" }),
        draft.categories && button("Use those of the text", revert, { class: "small" }),
      ),
    );
    [...this.form.elements].find(({ name }) => name === focus)?.focus();
  }

  groupRow(group) {
    const chip = (value) => {
      const isPicked = this.picked?.group === group && this.picked.value === value;
      const pick = () => {
        this.picked = isPicked ? null : { group, value };
        this.draw(chipName(group, value));
      };
      return button(value, pick, { class: "chip", name: chipName(group, value), "aria-pressed": String(isPicked) });
    };
    const oninput = ({ target }) => (group.name = target.value);
    const heading = html("input", { "aria-label": `Rename ${group.name}`, value: group.name, required: true, oninput });
    const label = `Add a value to ${group.name}`;
    const add = () => {
      takeTyped(group);
      this.draw(label);
    };
    return html(
      "fieldset",
      { "data-hue": dress(group.position)["data-hue"], "aria-label": group.name },
      html("legend", {}, html("span", { class: "category", ...dress(group.position) }, heading)),
      html(
        "div",
        { class: "row" },
        group.values.map(chip),
        this.picked ? this.destination(group) : this.entry(label, "Add a value", group, "typed", add),
      ),
    );
  }

  destination(group) {
    const { group: source, value } = this.picked;
    const move = () => {
      source.values.splice(source.values.indexOf(value), 1);
      if (group !== source && !group.values.includes(value)) group.values.push(value);
      this.picked = null;
      this.draw(group === source ? `Add a value to ${group.name}` : chipName(group, value));
    };
    return button(group === source ? `Remove ${value}` : `Move ${value} here`, move, { class: "small destination" });
  }

  /** A text field that keeps what is typed in `holder[field]`, so that it outlives a redraw. */
  entry(label, placeholder, holder, field, add) {
    const oninput = ({ target }) => (holder[field] = target.value);
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
      event.preventDefault();
      add();
    };
    const input = html("input", {
      name: label,
      "aria-label": label,
      placeholder,
      value: holder[field],
      autocomplete: "off",
      oninput,
      onkeydown,
    });
    return html("span", { class: "entry" }, input, button("+", add, { class: "small", "aria-label": "Add" }));
  }

  addGroup() {
    const name = this.lists.newName.trim();
    if (!name) return;
    if (!this.groups.some((group) => group.name === name)) {
      this.groups.push({ name, values: [], position: (this.groups.at(-1)?.position ?? -1) + 1, typed: "" });
    }
    this.lists.newName = "";
    this.draw(`Add a value to ${name}`);
  }

  submit(event) {
    event.preventDefault();
    this.groups.forEach(takeTyped);
    this.draw();
    const filled = this.groups.filter(({ values }) => values.length > 0);
    const categories = Object.fromEntries(filled.map(({ name, values }) => [name.trim(), [...values]]));
    if (Object.keys(categories).length < filled.length) {
      this.form.append(html("div", { role: "alert" }, note("bad", "Two lists have the same heading. Rename one.")));
      return;
    }
    this.view.mend(withCategories(this.view.draft, categories), { form: this.form, done: this.forget });
  }
}

function chipName(group, value) {
  return `${group.position} ${value}`;
}

function takeTyped(group) {
  group.values = [...new Set([...group.values, ...valuesIn(group.typed)])];
  group.typed = "";
}

/** Shown in the editor, and in the key once such lists are in force. */
export function unevenNote(lists) {
  const filled = lists.filter(({ values }) => values.length > 0);
  if (new Set(filled.map(({ values }) => values.length)).size < 2) return null;
  const sizes = listed(filled.map(({ name, values }) => `${name} has ${values.length}`));
  return note("warn", `The lists are uneven: ${sizes}. A shorter list leaves some rows without a named value.`);
}
