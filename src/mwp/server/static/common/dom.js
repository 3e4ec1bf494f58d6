// Every page builds its content with `make`. Strings become text nodes, so nobody's text is ever read as markup.

export const find = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const note = (text) => make("p", { className: "note" }, text);
export const line = (...children) => make("div", { className: "row" }, ...children);
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

// For a form's `onsubmit`.
export const submits = (action) => (event) => {
  event.preventDefault();
  action();
};

// For a button's `onclick`. A double-click counts as one click.
export const clicks = (action) => (event) => {
  if (event.detail < 2) action();
};

export const typeset = (math) => math.replaceAll("*", "×").replaceAll(" / ", " ÷ ").replaceAll(" - ", " − ");
