// Ways to take a result away.

import { address } from "./api.js";
import { toCsv } from "./csv.js";
import { toCurl } from "./curl.js";
import { button, fill, html } from "./dom.js";
import { request } from "./draft.js";
import { withholdsTables } from "./open-cells.js";

const LINK_LIFETIME = 60_000; // milliseconds

/** A file holds what the page shows: nothing of the solution under Hints only, and no table that it withholds. */
export function downloads({ draft, result, hintsOnly }) {
  const outcome = html("span", { class: "copied", role: "status" });
  const small = { class: "small" };
  const shown = withholdsTables(result) ? { ...result, solutions: [] } : result;
  const hasTable = result.solutions.length > 0 || result.plan !== null;
  const files = [
    button("Download JSON", () => save("json", "application/json", `${JSON.stringify(shown, null, 2)}\n`), small),
    hasTable && button("Download CSV", () => save("csv", "text/csv", toCsv(result)), small),
  ];
  const controls = [
    !hintsOnly && files,
    button("Copy as curl", () => copy(toCurl(address("v1/solve"), request(draft)), outcome), small),
    button("Print", () => window.print(), small),
  ];
  return html("footer", {}, html("fieldset", { class: "mending row" }, controls, outcome));
}

function save(extension, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: `cluework.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}

async function copy(command, outcome) {
  try {
    await navigator.clipboard.writeText(command);
    fill(outcome, "Copied.");
  } catch {
    // Browsers give no clipboard to a page that comes over plain HTTP from another machine.
    const box = html("textarea", { readonly: true, rows: 4 }, command);
    fill(
      outcome,
      html("label", {}, "The browser keeps this page from the clipboard. Copy the command from here:", box),
    );
    box.focus();
    box.select();
  }
}
