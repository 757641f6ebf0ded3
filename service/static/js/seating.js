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
  if (["round", "square", "oblong"].includes(layout.form))
    return places.length <= MOST_SEATS && table(layout, places, at);
  return lanes(layout, places, layout.across ? valuesOf(layout.across) : [null], at);
}

function table({ form, turn }, places, at) {
  const seats = places.map((place, index) => seat(place, at(place), ...position(form, index, places.length)));
  const [wide, tall] = [form === "oblong" ? 0.6 : 0.9, form === "oblong" ? 1 : 0.9].map((share) => share * TABLE);
  const top =
    form === "round"
      ? svg("circle", { class: "top", r: TABLE })
      : svg("rect", { class: "top", x: -wide, y: -tall, width: 2 * wide, height: 2 * tall, rx: 6 });
  const height = LABELS + LINE * Math.max(...places.map((place) => at(place)?.length ?? 1)) + 4;
  const label = places.map((place) => `${place}: ${at(place)?.join(", ") ?? "empty"}`).join("; ");
  return html(
    "figure",
    { class: "seating" },
    svg("svg", { viewBox: `-250 ${-height} 500 ${2 * height}`, role: "img", "aria-label": label }, top, seats),
    html("figcaption", { class: "quiet" }, `Seen from above.${turn ? " Turning the table changes nothing." : ""}`),
  );
}

/** Clockwise from the top; with eight at a square table, from a corner. */
function position(form, index, count) {
  if (form === "oblong") {
    const [half, way] = [count / 2, index < count / 2 ? 1 : -1];
    return index % half ? [0.68 * way, way * ((2 * (index % half)) / half - 1)] : [0, -way];
  }
  const angle = 2 * Math.PI * (index / count - (form === "square" && count > 4 ? 1 / 8 : 0));
  const [x, y] = [Math.sin(angle), -Math.cos(angle)];
  const reach = form === "square" ? 0.92 / Math.max(Math.abs(x), Math.abs(y)) : 1;
  return [x * reach, y * reach];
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
