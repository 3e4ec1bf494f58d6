// Every page builds its content with `make`. Strings become text nodes, so nobody's text is ever read as markup.

export const find = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const typeset = (math) => math.replaceAll("*", "×").replaceAll(" / ", " ÷ ").replaceAll(" - ", " − ");
