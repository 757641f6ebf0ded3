// Stepping forward and back through an explanation or a plan.
//
// A scene is what is stepped through: `title`, `figure`, an `opening` line, one of `lines` for each step, and
// `show(position)`, which draws the state after that many steps and may return more to say about it. With
// `opensAtEnd` it is first shown complete.

import { attemptBlock } from "./attempt.js";
import { crossingScene } from "./crossing.js";
import { deductionScene } from "./deduction.js";
import { button, fill, html } from "./dom.js";
import { walkScene } from "./walk.js";

export function stepsPanel(view) {
  const { result, work } = view;
  if (result.task || result.steps.length === 0) return guided(view);
  const body = html("div", { class: "stack" });
  const choose = (isMarking) => {
    work.isMarking = isMarking;
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", String(Boolean(at) === isMarking)));
    fill(body, isMarking ? [html("h2", {}, "Your own grid"), attemptBlock(view)] : guided(view));
  };
  const tabs = ["Follow the reasoning", "Mark it myself"].map((label, at) =>
    button(label, () => choose(Boolean(at)), { class: "pill" }),
  );
  choose(work.isMarking);
  return [html("fieldset", { class: "mending row" }, tabs), body];
}

function guided(view) {
  const { hintsOnly, work } = view;
  const scene = sceneOf(view);
  if (!scene) return null;
  const title = html("h2", {}, hintsOnly && scene.lines.length > 0 ? "Hints" : scene.title);
  if (scene.lines.length > 0) return [title, stepper(scene, hintsOnly, hintsOnly ? work.hints : work.steps)];
  scene.show(0);
  return [title, scene.figure];
}

function sceneOf(view) {
  const { task, plan, steps } = view.result;
  if (task) return (task.kind === "walk" ? walkScene : crossingScene)(task, plan?.steps ?? []);
  return steps.length > 0 ? deductionScene(view) : null;
}

/** `reached` keeps the position, and how many hints were revealed, from one drawing to the next. */
function stepper(scene, hintsOnly, reached) {
  const total = scene.lines.length;
  const noun = hintsOnly ? "Hint" : "Step";
  let position = 0;
  let revealed = Math.min(total, reached.revealed ?? total);

  const back = button("← Back", () => go(position - 1));
  const next = button(hintsOnly ? "Next hint →" : "Next →", () => go(position + 1), { class: "primary" });
  const oninput = () => go(slider.valueAsNumber);
  const slider = html("input", { type: "range", min: 0, max: total, "aria-label": noun, oninput });
  const caption = html("div", { class: "caption", "aria-live": "polite" });
  const list = html("ol", {});

  function go(wanted) {
    draw(wanted);
    Object.assign(reached, { position }, hintsOnly && { revealed });
  }

  function draw(wanted) {
    position = Math.max(0, Math.min(total, wanted));
    revealed = Math.max(revealed, position);
    slider.value = position;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    back.setAttribute("aria-disabled", String(position === 0));
    next.setAttribute("aria-disabled", String(position === total));
    fill(
      caption,
      html("p", { class: "count" }, position ? `${noun} ${position}${hintsOnly ? "" : ` of ${total}`}` : "Start"),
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

  draw(reached.position ?? (scene.opensAtEnd ? total : 0));
  const summary = html("summary", {}, hintsOnly ? "The hints so far" : "All the steps");
  return [
    html("div", { class: "controls", onkeydown }, back, !hintsOnly && slider, next),
    caption,
    scene.figure,
    html("details", { class: "all-steps" }, summary, list),
  ];
}
