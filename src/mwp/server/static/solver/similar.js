// The problems of the server's bank that are solved most like this one.

import { dotted, make, note, typeset } from "../common/dom.js";
import { words } from "../common/language.js";

export const fields = () => ({ count: 10 });

export function draw(matches) {
  const entry = ({ row, id, text, key, equation, score }) => make(
    "article", {},
    make("p", {}, text),
    make("p", { className: "math" }, typeset(equation)),
    note(dotted(words().bankRow(row), id, key && words().bankKey(key), words().likeness(`${Math.round(100 * score)}%`))),
  );
  const entries = matches.length ? matches.map(entry) : [note(words().nothing)];
  return [make("section", { id: "matches", className: "card" }, make("h2", {}, words().similar), ...entries)];
}
