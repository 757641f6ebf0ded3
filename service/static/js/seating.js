// A solution drawn where it sits: round a table, or in the lanes of a block.

import { html, svg } from "./dom.js";

const TABLE = 78;
const SEATS = 100;
const LABELS = 120;
const LINE = 15;
const LONGEST = 16; // characters of a value; the table below has it whole
const MOST_SEATS = 16;

/** Null where the table of rows shows as much. */
export function seating({ layout, categories }, rows) {
  if (!layout || layout.form === "ranking" || layout.form === "map") return null;
  const valuesOf = (name) => categories.find((category) => category.name === name).values;
  const shown = categories.map(({ name }) => name).filter((name) => name !== layout.along && name !== layout.across);
  const at = (place, lane) => {
    const row = rows.find((one) => one[layout.along] === place && (!layout.across || one[layout.across] === lane));
    const named = shown.toSorted((a, b) => (a === layout.facing) - (b === layout.facing)).map((name) => row?.[name]);
    return row ? named.filter((value) => value !== null) : null;
  };
  const places = valuesOf(layout.along);
  if (layout.form === "round" || layout.form === "square")
    return places.length <= MOST_SEATS && table(layout, places, at);
  return lanes(layout, places, layout.across ? valuesOf(layout.across) : [null], at);
}

function table({ form, turn }, places, at) {
  // With eight at a square table, the first seat is at a corner.
  const start = form === "square" && places.length > 4 ? -1 / 8 : 0;
  const seats = places.map((place, index) => {
    const angle = 2 * Math.PI * (start + index / places.length);
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const reach = form === "square" ? 0.92 / Math.max(Math.abs(x), Math.abs(y)) : 1;
    return seat(place, at(place), x * reach, y * reach);
  });
  const top =
    form === "square"
      ? svg("rect", { class: "top", x: -0.9 * TABLE, y: -0.9 * TABLE, width: 1.8 * TABLE, height: 1.8 * TABLE, rx: 6 })
      : svg("circle", { class: "top", r: TABLE });
  const height = LABELS + LINE * Math.max(...places.map((place) => at(place)?.length ?? 1)) + 4;
  const label = places.map((place) => `${place}: ${at(place)?.join(", ") ?? "empty"}`).join("; ");
  return html(
    "figure",
    { class: "seating" },
    svg("svg", { viewBox: `-250 ${-height} 500 ${2 * height}`, role: "img", "aria-label": label }, top, seats),
    html("figcaption", { class: "quiet" }, `Seen from above.${turn ? " Turning the table changes nothing." : ""}`),
  );
}

function seat(place, values, x, y) {
  const lines = values ?? ["empty"];
  const anchor = Math.abs(x) < 0.2 ? "middle" : x > 0 ? "start" : "end";
  const [left, top] = anchor === "middle" ? [0, y * LABELS] : [x * SEATS + 19 * Math.sign(x), y * (SEATS + 8)];
  const rise = anchor === "middle" ? (y < 0 ? lines.length - 0.75 : -0.25) : (lines.length - 1) / 2;
  return svg(
    "g",
    { class: values ? "seat" : "seat vacant" },
    svg("circle", { cx: x * SEATS, cy: y * SEATS, r: 13 }),
    svg("text", { class: "number", x: x * SEATS, y: y * SEATS }, /^\d+$/.test(place) ? place : place[0].toUpperCase()),
    lines.map((line, index) =>
      svg(
        "text",
        { class: index ? "more" : "who", x: left, y: top + (index - rise) * LINE, "text-anchor": anchor },
        line.length > LONGEST ? `${line.slice(0, LONGEST - 1)}…` : line,
      ),
    ),
  );
}

function lanes({ across, along }, places, names, at) {
  if (!across && places.every((place) => at(place))) return null;
  const cell = (values) =>
    values
      ? html("td", {}, values.map((value, index) => html(index ? "div" : "b", {}, value)))
      : html("td", { class: "vacant" }, "empty");
  const heading = (scope, noun, name) => html("th", { scope }, /^\d+$/.test(name) ? `${noun} ${name}` : name);
  const body = names.map((lane) =>
    html("tr", {}, across && heading("row", across, lane), places.map((place) => cell(at(place, lane)))),
  );
  const heads = html("tr", {}, across && html("td", {}), places.map((place) => heading("col", along, place)));
  return html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": "The places" },
    html("table", { class: "lanes" }, html("thead", {}, heads), html("tbody", {}, body)),
  );
}
