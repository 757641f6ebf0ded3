// Each category has a colour and, for those who cannot tell colours apart, a sign.

import { html } from "./dom.js";

const SIGNS = [..."●■▲◆★✚▼○□△◇☆"];
const HUES = 8; // as in colours.css

/** The attributes that dress an element in the colour and sign of the category at this position. */
export function dress(position) {
  return { "data-hue": position % HUES, "data-sign": SIGNS[position % SIGNS.length] };
}

export function categoryLabel(categories, category) {
  return html("span", { class: "category", ...dress(categories.indexOf(category)) }, category.name);
}

export function valueMark(categories, { category, value }, text = value) {
  const position = categories.findIndex(({ name }) => name === category);
  return position < 0
    ? text
    : html("mark", { class: "value", title: `${category}: ${value}`, ...dress(position) }, text);
}
