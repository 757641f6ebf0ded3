// Small pieces of English.

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

export function either(names) {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}

export function shortened(text, longest = 200) {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest).join("")}…` : text;
}

/** "clue 2", or "clues 2 and 4", by the text's own numbers. */
export function cited({ clues }, indexes, conjunction = "and") {
  const names = [...new Set(clues.filter(({ index }) => indexes.includes(index)).map(({ cited_as: name }) => name))];
  return conjunction === "or" ? `clue ${either(names)}` : `clue${names.length > 1 ? "s" : ""} ${listed(names)}`;
}

/** "7,8,9" and "100,200" are several values; "1,500" and "250,000" are one. */
export function valuesIn(typed) {
  const commas = typed.includes(", ") ? /,(?!\d{3}\b)/ : /,(?!\d{3}\b)|(?<=\d{3}),(?!0)/;
  return typed
    .split(commas)
    .map((value) => value.trim())
    .filter(Boolean);
}
