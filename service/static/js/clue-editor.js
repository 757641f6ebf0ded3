// Mending one clue: reword it, switch it off, or take another reading.

import { button, html, submitOnControlEnter } from "./dom.js";
import { withRelation, withWording } from "./draft.js";

export function clueEditor({ draft, result, work, mend }, passage, wording) {
  const forget = () => delete work.typed[passage.key];
  const apply = (changed) => mend(changed, { form, span: passage.span, done: forget });
  const take = (label, relation) =>
    button(label, () => apply(withRelation(draft, passage, relation)), { class: "small" });
  const oninput = () => (box.value === wording ? forget() : (work.typed[passage.key] = box.value));
  const box = html("textarea", { rows: 3, oninput }, work.typed[passage.key] ?? wording);
  const onsubmit = (event) => {
    event.preventDefault();
    apply(withWording(draft, passage.span, box.value.trim()));
  };
  const isRule = result.categories.length === 0 && !("reason" in passage); // a walk or a crossing needs all its rules
  const chosen = draft.overrides.some(({ index }) => index === passage.index);
  const readings = passage.alternatives.map(({ relation, paraphrase }) =>
    html("li", {}, html("span", {}, paraphrase), take("Take this reading", relation)),
  );
  const form = html(
    "form",
    { class: "editor", onsubmit },
    html("label", {}, "Reword it", box),
    html(
      "div",
      { class: "row" },
      html("button", { class: "primary small" }, "Solve again"),
      passage.index !== null && !isRule && take("Switch off", null),
      chosen && take("Let cluework choose the reading", undefined),
    ),
    readings.length > 0 && [html("h3", {}, "It could also mean"), html("ul", { class: "readings" }, readings)],
    passage.relation && !isRule && html("p", { class: "aside" }, "To the solver: ", html("code", {}, passage.relation)),
  );
  submitOnControlEnter(form);
  return form;
}
