// A walk, drawn on its map.

import { fill, html, svg } from "./dom.js";

const BLOCK = 100; // map units from one intersection to the next
const MARGIN = 48;
const RADIUS = 19;
const LANE = 9; // a street that is walked both ways has a lane for each
const ARROWS = { north: "↑", east: "→", south: "↓", west: "←" };

export function walkScene(task, steps) {
  const stops = [{ place: task.start, amount: task.amount }, ...steps];
  const [width, height] = point([task.rows, task.columns]).map((at) => at + MARGIN);
  const route = svg("g", {});
  const label = `A map of ${task.rows} by ${task.columns} intersections, with north at the top`;
  const map = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, town(task), route);
  map.style.setProperty("--blocks", task.columns);
  const scroller = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Map" }, map);
  const moves = Object.entries(task.moves).map(([move, { label }]) =>
    html("span", {}, `${ARROWS[move]} ${move} `, html("b", {}, label)),
  );
  const line = ({ move, amount }, at) =>
    `Go ${move} (${task.moves[move].label}): ${stops[at].amount} becomes ${amount}.`;
  return {
    title: "The map",
    figure: html("figure", { class: "map" }, scroller, html("figcaption", {}, moves)),
    opening: `You hold ${task.amount}, and must reach the goal with ${task.target}.`,
    lines: steps.map(line),
    opensAtEnd: true,
    show(position) {
      const walked = stops.slice(0, position + 1);
      const visits = Map.groupBy(walked, ({ place }) => String(place));
      fill(
        route,
        legs(walked),
        [...visits.values()].map((some) => purse(some, some.includes(walked.at(-1)))),
      );
      const share = point(walked.at(-1).place)[0] / width;
      requestAnimationFrame(() => (scroller.scrollLeft = share * scroller.scrollWidth - scroller.clientWidth / 2));
    },
  };
}

function point([row, column]) {
  return [MARGIN + (column - 1) * BLOCK, MARGIN + (row - 1) * BLOCK];
}

function town({ rows, columns, start, goal, target, closed_streets: blocks, closed_intersections: corners }) {
  const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
  const streets = [
    ...upTo(rows).map((row) => `M${point([row, 1])}L${point([row, columns])}`),
    ...upTo(columns).map((column) => `M${point([1, column])}L${point([rows, column])}`),
  ];
  const sign = (place, text, side) => {
    const [x, y] = point(place);
    return svg("text", { class: "sign", x, y: y + side * (RADIUS + 15) }, text);
  };
  const barrier = (ends) => {
    const [x, y] = point([0, 1].map((axis) => (ends[0][axis] + ends.at(-1)[axis]) / 2));
    return svg("path", { class: "closed", d: `M${x - 9} ${y - 9}l18 18m0 -18l-18 18` }, svg("title", {}, "Closed"));
  };
  const [cx, cy] = point(goal);
  return [
    svg("path", { class: "streets", d: streets.join("") }),
    [...blocks, ...corners.map((corner) => [corner])].map(barrier),
    svg("circle", { class: "goal", cx, cy, r: RADIUS + 4 }),
    sign(start, "Start", -1),
    sign(goal, `Goal: ${target}`, 1),
  ];
}

/** One arrow for each street and direction, with the number of every step that takes it. */
function legs(stops) {
  const taken = new Map();
  for (let number = 1; number < stops.length; number++) {
    const ends = [stops[number - 1].place, stops[number].place];
    taken.set(String(ends), { ends, numbers: [...(taken.get(String(ends))?.numbers ?? []), number] });
  }
  return [...taken.values()].map(({ ends: [from, to], numbers }) => {
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const lane = taken.has(String([to, from])) ? LANE : 0;
    const [x, y] = point(from);
    const [tail, tip] = [RADIUS + 3, BLOCK - RADIUS - 7];
    const turn = `translate(${x} ${y}) rotate(${(Math.atan2(down, right) * 180) / Math.PI}) translate(0 ${lane})`;
    const aside = lane + 18;
    return svg(
      "g",
      { class: numbers.at(-1) === stops.length - 1 ? "leg latest" : "leg" },
      svg("path", { transform: turn, d: `M${tail} 0H${tip}m-8 -7l8 7l-8 7` }),
      svg(
        "text",
        { x: x + (right * BLOCK) / 2 - down * aside, y: y + (down * BLOCK) / 2 + right * aside },
        numbers.join(","),
      ),
    );
  });
}

/** The amount held at an intersection, and beside it the amount of the visit before. */
function purse(visits, isHere) {
  const { place, amount } = visits.at(-1);
  const [x, y] = point(place);
  const squeezed = String(amount).length > 3 && { textLength: 1.7 * RADIUS, lengthAdjust: "spacingAndGlyphs" };
  return svg(
    "g",
    { class: isHere ? "stop here" : "stop" },
    svg("circle", { cx: x, cy: y, r: RADIUS }),
    svg("text", { x, y, ...squeezed }, amount),
    visits.length > 1 &&
      svg("text", { class: "earlier", x: x + RADIUS - 3, y: y - RADIUS - 4 }, `was ${visits.at(-2).amount}`),
  );
}
