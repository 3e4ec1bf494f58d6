// Practice problems, as a worksheet. On paper it stands alone, and its keys start a new page.

import { find, line, make, note } from "../common/dom.js";
import { words } from "../common/language.js";

// The server gives only a code for an empty list. Any other is the reason that the problem was not solved.
const REFUSALS = { low_confidence: "unsure_to_vary", no_variants: "no_variants" };

export const fields = () => ({
  count: Number(find("count").value),
  equation: find("own-equation").value.trim() || null,
  seed: Math.floor(Math.random() * 2 ** 31), // asking again gives other numbers
});

export function refusal({ reply, headers }) {
  return reply.length ? null : { code: REFUSALS[headers.get("Mwp-Declined")] ?? "not_varied" };
}

export function draw(variants, { count }) {
  if (!variants.length) return [];
  const problem = ({ text }) => make("li", {}, text);
  const key = ({ display, explanation }) => make("li", {}, make("strong", {}, display), note(explanation.join(" ")));
  const problems = make(
    "section", { id: "problems", className: "card" },
    line(
      make("h2", { className: "grow" }, words().sheet),
      make("button", { id: "print", className: "on-screen", onclick: () => window.print() }, words().print),
    ),
    make("p", { className: "note on-screen" }, variants.length < count ? words().fewer(variants.length) : ""),
    make("p", { className: "on-paper" }, words().nameAndDate),
    make("ol", {}, ...variants.map(problem)),
  );
  const keys = make("ol", {}, ...variants.map(key));
  return [problems, make("section", { id: "keys", className: "card" }, make("h2", {}, words().keys), keys)];
}
