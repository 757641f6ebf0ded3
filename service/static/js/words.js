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
