// Ways to take a result away.

import { address } from "./api.js";
import { toCsv } from "./csv.js";
import { toCurl } from "./curl.js";
import { button, fill, html } from "./dom.js";
import { request } from "./draft.js";

const LINK_LIFETIME = 60_000; // milliseconds

export function downloads(draft, result) {
  const outcome = html("span", { class: "copied", role: "status" });
  const small = { class: "small" };
  const hasTable = result.solutions.length > 0 || result.plan !== null;
  return html(
    "footer",
    { class: "row" },
    button("Download JSON", () => save("json", "application/json", `${JSON.stringify(result, null, 2)}\n`), small),
    hasTable && button("Download CSV", () => save("csv", "text/csv", toCsv(result)), small),
    button("Copy as curl", () => copy(toCurl(address("v1/solve"), request(draft)), outcome), small),
    outcome,
  );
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
