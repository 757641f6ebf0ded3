// A crossing, drawn as its two banks.

import { fill, html, svg } from "./dom.js";
import { dress } from "./palette.js";
import { counted, listed } from "./words.js";

export function crossingScene(task, steps) {
  const names = task.travellers.map(({ name }) => name);
  // "monk 1" and "monk 2" are of one kind, and share a colour.
  const kindOf = (name) => name.replace(/ \d+$/, "");
  const kinds = [...new Set(names.map(kindOf))];
  const token = (name) => html("li", { class: "traveller", ...dress(kinds.indexOf(kindOf(name))) }, name);
  const [near, aboard, far] = ["Near bank", "Aboard", "Far bank"].map((label) => html("ul", { "aria-label": label }));
  const hull = html("p", { class: "hull" });
  const vessel = html("div", { class: "vessel" }, aboard, hull);
  const bank = (title, list) => html("div", { class: "bank" }, html("h3", {}, title), list);
  const line = (step) => {
    const time = task.cost_unit === "crossing" ? "" : ` (${counted(step.cost, task.cost_unit)} so far)`;
    return `${step.move === "across" ? "Across" : "Back"}: ${listed(step.aboard)}${time}.`;
  };
  return {
    title: "The banks",
    figure: html(
      "figure",
      { class: task.on_foot ? "crossing on-foot" : "crossing" },
      bank("Near bank", near),
      html("div", { class: "river" }, task.on_foot && bridge(), vessel),
      bank("Far bank", far),
    ),
    opening: "Everybody is on the near bank.",
    lines: steps.map(line),
    show(position) {
      const step = steps[position - 1] ?? { aboard: [], near: names, far: [] };
      // Those who have just crossed are drawn in the vessel until the next trip; after the last, all are ashore.
      const afloat = position === steps.length ? [] : step.aboard;
      const ashore = (some) => some.filter((name) => !afloat.includes(name)).map(token);
      fill(near, ashore(step.near));
      fill(far, ashore(step.far));
      fill(aboard, afloat.map(token));
      fill(hull, step.move === "back" && "← ", task.vessel, step.move === "across" && " →");
      vessel.classList.toggle("across", step.move === "across");
    },
  };
}

function bridge() {
  const posts = Array.from({ length: 9 }, (_, at) => `M${10 + at * 10} 2V10`).join("");
  return svg(
    "svg",
    { class: "bridge", viewBox: "0 0 100 40", preserveAspectRatio: "none", role: "img", "aria-label": "A bridge" },
    svg("path", { class: "rail", d: `M0 2H100${posts}` }),
    svg("path", { class: "arch", d: "M0 10H100V40H90Q50 -2 10 40H0Z" }),
  );
}
