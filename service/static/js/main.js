// Joins the paste box, the server and the three panels.

import { answerPanel } from "./answer.js";
import { example, post, RequestFailed } from "./api.js";
import { fill, html, note, submitOnControlEnter } from "./dom.js";
import { changes, fresh, located, request } from "./draft.js";
import { focusPassage, lightClues, readingPanel } from "./reading.js";
import { stepsPanel } from "./steps.js";
import { verdict } from "./verdict.js";
import { listed } from "./words.js";

const byId = (id) => document.getElementById(id);

class Page {
  box = byId("text");
  history = []; // each solved draft with its result, from the pasted text to the latest mend
  pending = null;
  lastExample = "";
  ownText = "";

  listen() {
    submitOnControlEnter(byId("paste"));
    byId("paste").addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt((signal) => this.solveBox(signal));
    });
    for (const choice of document.querySelectorAll("[data-example]")) {
      choice.addEventListener("click", () => this.attempt((signal) => this.tryExample(choice.dataset.example, signal)));
    }
    this.box.addEventListener("input", () => {
      this.pending?.abort();
      this.markStale();
    });
    byId("hints").addEventListener("change", () => this.history.length > 0 && this.show());
    byId("restore").addEventListener("click", () => this.restore());
    byId("undo").addEventListener("click", () => this.undo());
  }

  /** Runs one request at a time. A failure is told in `form`, and leaves everything else as it was. */
  async attempt(work, form = byId("paste")) {
    this.pending?.abort();
    const mine = (this.pending = new AbortController());
    byId("error")?.remove();
    document.body.classList.add("busy");
    try {
      await work(mine.signal);
    } catch (error) {
      if (mine.signal.aborted) return;
      if (!(error instanceof RequestFailed)) throw error;
      form.append(html("div", { id: "error", role: "alert" }, note("bad", error.message)));
      byId("error").scrollIntoView({ block: "nearest" });
    } finally {
      if (this.pending === mine) document.body.classList.remove("busy");
    }
  }

  async solveBox(signal) {
    const text = this.box.value;
    if (!text.trim()) throw new RequestFailed("The box is empty. Paste a puzzle, or try one of the examples.");
    const last = this.history.at(-1);
    if (last?.draft.text === text) this.history.splice(-1, 1, await solved(last.draft, signal));
    else this.history = [await solved(fresh(text), signal)];
    this.show();
    bringAnswerIntoView();
  }

  async tryExample(name, signal) {
    const text = await example(name, signal);
    if (this.box.value.trim() && this.box.value !== this.lastExample) {
      this.ownText = this.box.value;
      byId("restore").hidden = false;
    }
    this.box.value = this.lastExample = text;
    this.markStale();
    this.history = [await solved(fresh(text), signal)];
    this.show();
    bringAnswerIntoView();
  }

  restore() {
    this.pending?.abort();
    this.box.value = this.ownText;
    byId("restore").hidden = true;
    this.box.focus();
    this.markStale();
  }

  /** Solves a changed draft. Then the keyboard's focus returns to the passage at `span`, if any. */
  mend(draft, { form, span }) {
    return this.attempt(async (signal) => {
      this.history.push(await solved(draft, signal));
      this.box.value = draft.text;
      this.show();
      focusPassage(byId("reading"), span);
    }, form);
  }

  allow(timeLimit) {
    const last = this.history.at(-1);
    last.draft = { ...last.draft, timeLimit };
    byId("solve").focus();
    byId("paste").requestSubmit();
  }

  undo() {
    this.pending?.abort();
    this.history.pop();
    this.box.value = this.history.at(-1).draft.text;
    this.show();
    if (byId("mends").hidden) focusPassage(byId("reading"));
  }

  show() {
    const { draft, result } = this.history.at(-1);
    const reading = byId("reading");
    const view = {
      draft,
      result,
      hintsOnly: byId("hints").checked,
      mend: (changed, origin) => this.mend(changed, origin),
      allow: (seconds) => this.allow(seconds),
      goTo: (span) => focusPassage(reading, span),
      light: (indexes) => lightClues(reading, indexes),
    };
    byId("welcome").hidden = true;
    for (const [id, panel] of Object.entries({ answer: answerPanel, reading: readingPanel, steps: stepsPanel })) {
      byId(id).hidden = !fill(byId(id), panel(view)).hasChildNodes();
    }
    const { headline } = verdict(result);
    const mends = listed(changes(draft));
    fill(byId("mends-summary"), html("a", { href: "#answer" }, headline), mends && ` with ${mends}`);
    byId("announcer").textContent = headline;
    this.markStale();
  }

  /** A result of another text must not pass for this one's, and mending it would overwrite what was typed. */
  markStale() {
    const stale = this.history.length > 0 && this.history.at(-1).draft.text !== this.box.value;
    document.body.classList.toggle("stale", stale);
    for (const controls of document.querySelectorAll(".mending")) controls.disabled = stale;
    byId("mends").hidden = stale || this.history.length < 2;
  }
}

async function solved(changed, signal) {
  const draft = await located(changed, signal);
  return { draft, result: await post("solve", request(draft), signal) };
}

function bringAnswerIntoView() {
  const { top } = byId("answer").getBoundingClientRect();
  if (top < 0 || top > window.innerHeight / 2) byId("answer").scrollIntoView();
}

new Page().listen();
