// Stepping forward and back through an explanation or a plan.
//
// A scene is what is stepped through: `title`, `figure`, an `opening` line, one of `lines` for each step, and
// `show(position)`, which draws the state after that many steps and may return more to say about it. With
// `opensAtEnd` it is first shown complete.

import { crossingScene } from "./crossing.js";
import { deductionScene } from "./deduction.js";
import { button, fill, html } from "./dom.js";
import { walkScene } from "./walk.js";

export function stepsPanel(view) {
  const scene = sceneOf(view);
  if (!scene) return null;
  const title = html("h2", {}, view.hintsOnly && scene.lines.length > 0 ? "Hints" : scene.title);
  if (scene.lines.length > 0) return [title, stepper(scene, view.hintsOnly)];
  scene.show(0);
  return [title, scene.figure];
}

function sceneOf(view) {
  const { task, plan, steps } = view.result;
  if (task) return (task.kind === "walk" ? walkScene : crossingScene)(task, plan?.steps ?? []);
  return steps.length > 0 ? deductionScene(view) : null;
}

function stepper(scene, hintsOnly) {
  const total = scene.lines.length;
  const noun = hintsOnly ? "Hint" : "Step";
  let position = 0;
  let revealed = hintsOnly ? 0 : total;

  const back = button("← Back", () => go(position - 1));
  const next = button(hintsOnly ? "Next hint →" : "Next →", () => go(position + 1), { class: "primary" });
  const oninput = () => go(slider.valueAsNumber);
  const slider = html("input", { type: "range", min: 0, max: total, "aria-label": noun, hidden: hintsOnly, oninput });
  const caption = html("div", { class: "caption", "aria-live": "polite" });
  const list = html("ol", {});

  function go(wanted) {
    position = Math.max(0, Math.min(total, wanted));
    revealed = Math.max(revealed, position);
    slider.value = position;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    back.setAttribute("aria-disabled", String(position === 0));
    next.setAttribute("aria-disabled", String(position === total));
    fill(
      caption,
      html("p", { class: "count" }, position ? `${noun} ${position} of ${total}` : "Start"),
      html("p", { class: "line" }, position ? scene.lines[position - 1] : scene.opening),
      scene.show(position),
    );
    for (let at = list.children.length; at < revealed; at++) {
      list.append(
        html(
          "li",
          {},
          button(scene.lines[at], () => go(at + 1), { class: "plain" }),
        ),
      );
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.children[position - 1]?.setAttribute("aria-current", "step");
  }

  function onkeydown(event) {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change || event.target === slider || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(position + change);
  }

  go(scene.opensAtEnd && !hintsOnly ? total : 0);
  const summary = html("summary", {}, hintsOnly ? "The hints so far" : "All the steps");
  return [
    html("div", { class: "controls", onkeydown }, back, slider, next),
    caption,
    scene.figure,
    html("details", { class: "all-steps" }, summary, list),
  ];
}
