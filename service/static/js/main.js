// Joins the paste box, the server and the three panels.

import { answerPanel } from "./answer.js";
import { example, post, RequestFailed } from "./api.js";
import { fill, html, note, submitOnControlEnter } from "./dom.js";
import { changes, fresh, isSamePuzzle, solved, withText } from "./draft.js";
import { generated } from "./making.js";
import { printout } from "./printout.js";
import { focusPassage, lightClues, readingPanel } from "./reading.js";
import { stepsPanel } from "./steps.js";
import { verdict } from "./verdict.js";
import { listed } from "./words.js";
import { isOwn, newWork, recall, remember } from "./work.js";

const byId = (id) => document.getElementById(id);
const PANELS = { answer: answerPanel, reading: readingPanel, steps: stepsPanel };

class Page {
  box = byId("text");
  work = newWork();
  aside = []; // work that made way for an example, the latest last
  result = null; // of the latest draft
  pending = null;
  isStored = true;

  get draft() {
    return this.work.drafts.at(-1);
  }

  get isStale() {
    return this.result !== null && this.draft.text !== this.box.value;
  }

  start() {
    const on = (id, event, listener) => byId(id).addEventListener(event, listener);
    submitOnControlEnter(byId("paste"));
    on("paste", "submit", (event) => {
      event.preventDefault();
      this.attempt((signal) => this.solveBox(signal));
    });
    for (const choice of document.querySelectorAll("[data-example]")) {
      choice.addEventListener("click", () => this.offer((signal) => example(choice.dataset.example, signal)));
    }
    on("generate", "click", () => this.offer((signal) => generated(byId("lists").value, byId("level").value, signal)));
    on("text", "input", () => {
      this.pending?.abort();
      this.work.text = this.box.value;
      this.markStale();
    });
    on("hints", "change", () => this.result && this.show());
    on("restore", "click", () => this.restore());
    on("undo", "click", () => this.undo());
    for (const event of ["input", "change", "click", "keyup"]) document.addEventListener(event, () => this.store());
    window.addEventListener("beforeunload", (event) => this.isStored || event.preventDefault());
    window.addEventListener("beforeprint", () => {
      fill(byId("printout"), this.result && !this.isStale && printout(this.view()));
    });
    this.resume(recall());
  }

  resume(state) {
    if (!state) return;
    this.aside = state.aside;
    byId("hints").checked = state.hintsOnly;
    byId("lists").value = state.lists;
    this.takeUp(state.work);
  }

  store() {
    const { work, aside } = this;
    this.isStored = remember({ work, aside, hintsOnly: byId("hints").checked, lists: byId("lists").value });
  }

  /** Runs one request at a time. A failure is told in `form`, and leaves everything else as it was. */
  async attempt(request, form = byId("paste")) {
    this.pending?.abort();
    const mine = (this.pending = new AbortController());
    byId("error")?.remove();
    document.body.classList.add("busy");
    try {
      await request(mine.signal);
    } catch (error) {
      if (mine.signal.aborted) return;
      if (!(error instanceof RequestFailed)) throw error;
      form.append(html("div", { id: "error", role: "alert" }, note("bad", error.message)));
      byId("error").scrollIntoView({ block: "nearest" });
    } finally {
      this.store();
      if (this.pending === mine) document.body.classList.remove("busy");
    }
  }

  /** An edit of the same puzzle keeps the work on it. Another puzzle starts afresh. */
  async solveBox(signal) {
    const text = this.box.value;
    if (!text.trim()) throw new RequestFailed("The box is empty. Paste a puzzle, or try one of the examples.");
    const last = this.draft;
    const isEdit = last && isSamePuzzle(last.text, text);
    const { draft, result } = await solved(isEdit ? withText(last, text, this.result) : fresh(text), signal);
    if (!isEdit) this.work = newWork(text, this.work.given);
    else if (last.text === text || this.work.drafts.length === 1) this.work.drafts.pop();
    this.work.drafts.push(draft);
    this.result = result;
    this.show();
    bringAnswerIntoView();
  }

  /** Solves an example or a new puzzle, and puts the reader's own work aside. */
  offer(fetchText) {
    return this.attempt(async (signal) => {
      const text = await fetchText(signal);
      if (isOwn(this.work)) this.aside.push(this.work);
      this.takeUp(newWork(text, text));
      await this.solveBox(signal);
    });
  }

  /** What was changed in an example goes to the bottom of the pile, so that pressing again comes round to it. */
  restore() {
    const own = this.aside.pop();
    if (isOwn(this.work)) this.aside.unshift(this.work);
    this.pending?.abort();
    this.takeUp(own);
    this.box.focus();
  }

  takeUp(work) {
    this.work = work;
    this.result = null;
    this.box.value = work.text;
    byId("restore").hidden = this.aside.length === 0;
    for (const id of Object.keys(PANELS)) byId(id).hidden = true;
    byId("welcome").hidden = false;
    this.markStale();
    if (!this.draft) return;
    this.attempt(async (signal) => {
      this.result = (await solved(this.draft, signal)).result;
      this.show();
    });
  }

  /** `change` is a draft, or a request for one. Afterwards the focus returns to the passage at `span`, if any. */
  mend(change, { form, span, done }) {
    return this.attempt(async (signal) => {
      const { draft, result } = await solved(typeof change === "function" ? await change(signal) : change, signal);
      this.work.drafts.push(draft);
      done?.();
      this.showDraft(result);
      focusPassage(byId("reading"), span);
    }, form);
  }

  undo() {
    return this.attempt(async (signal) => {
      const { result } = await solved(this.work.drafts.at(-2), signal);
      this.work.drafts.pop();
      this.showDraft(result);
      if (byId("mends").hidden) focusPassage(byId("reading"));
    });
  }

  allow(timeLimit) {
    this.draft.timeLimit = timeLimit;
    byId("solve").focus();
    byId("paste").requestSubmit();
  }

  showDraft(result) {
    this.result = result;
    this.box.value = this.work.text = this.draft.text;
    this.show();
  }

  /** What a panel may know and do. */
  view() {
    const { draft, result, work } = this;
    return {
      draft,
      result,
      work,
      hintsOnly: byId("hints").checked,
      mend: (change, origin) => this.mend(change, origin),
      ask: (route, body, form, then) => this.attempt(async (signal) => then(await post(route, body, signal)), form),
      allow: (seconds) => this.allow(seconds),
      goTo: (span) => focusPassage(byId("reading"), span),
      light: (indexes) => lightClues(byId("reading"), indexes),
    };
  }

  show() {
    const view = this.view();
    byId("welcome").hidden = true;
    for (const [id, panel] of Object.entries(PANELS)) byId(id).hidden = !fill(byId(id), panel(view)).hasChildNodes();
    const { headline } = verdict(this.result);
    const mends = listed(changes(this.draft));
    fill(byId("mends-summary"), html("a", { href: "#answer" }, headline), mends && ` with ${mends}`);
    byId("announcer").textContent = headline;
    this.markStale();
  }

  /** A result of another text must not pass for this one's, and mending it would overwrite what was typed. */
  markStale() {
    const stale = this.isStale;
    document.body.classList.toggle("stale", stale);
    for (const controls of document.querySelectorAll(".mending")) controls.disabled = stale;
    byId("mends").hidden = stale || this.result === null || this.work.drafts.length < 2;
  }
}

function bringAnswerIntoView() {
  const { top } = byId("answer").getBoundingClientRect();
  if (top < 0 || top > window.innerHeight / 2) byId("answer").scrollIntoView();
}

new Page().start();
