// Elements are built here and nowhere parsed from strings, so pasted markup stays text.

/** `on…` attributes are listeners. Attributes and children that are null, undefined or false are left out. */
export function html(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity).filter(present)) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** A remark whose `tone` (good, bad, warn or info) shows as a sign as well as a colour. */
export function note(tone, ...children) {
  return html("p", { class: `note ${tone}` }, html("span", {}, children));
}

/** A reason may quote an example between backticks. */
export function withCode(reason) {
  return reason.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? html("code", {}, piece) : piece));
}

export function submitOnControlEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

function present(value) {
  return value !== null && value !== undefined && value !== false;
}
