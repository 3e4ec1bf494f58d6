// A solution: the numbers that were read, and the candidate that is up for a vote.

import { make, note, typeset } from "../common/dom.js";
import { explain, words } from "../common/language.js";
import { shownCandidate } from "./voting.js";

export const fields = () => ({});
export const refusal = ({ reply }) => reply.error;

export function draw(solution, { text }) {
  if (!solution.quantities.length) return [];
  const reading = make("p", { id: "reading" }, ...highlighted(text, solution.quantities));
  const shown = solution.error ? null : shownCandidate();
  const candidate = shown === null ? [] : shown ? alternative(solution, shown) : answer(solution);
  return [make("section", { className: "card" }, reading, ...candidate)];
}

export const sentences = (explanation) => make("ol", { className: "steps" }, ...explanation.map(item));

const item = (text) => make("li", {}, text);

function answer(solution) {
  const summary = make("summary", {}, words().explain);
  return [
    heading(words().answer, solution),
    ...working(solution.parts, solution.steps),
    ...solution.warnings.map((one) => make("p", { className: "notice" }, explain(one))),
    make("details", { id: "explanation" }, summary, sentences(solution.explanation)),
    note(solution.model ?? ""),
  ];
}

function alternative({ alternatives, parts }, place) {
  const candidate = alternatives[place - 1];
  return [
    heading(words().alternative(place, alternatives.length), candidate),
    ...working([candidate], candidate.steps),
    note(parts.length > 1 ? words().firstPartOnly : ""),
  ];
}

function heading(rank, { display, confidence }) {
  const percent = Math.min(99, Math.round(100 * confidence));
  const meter = make("meter", { low: 0.5, high: 0.8, optimum: 1, value: confidence });
  return make(
    "div", { id: "candidate", className: "row apart" },
    make("div", {}, make("h2", { id: "rank" }, rank), make("p", { id: "answer" }, display)),
    make("label", { id: "confidence" }, words().confidence(percent ? `${percent}%` : "<1%"), meter),
  );
}

// A part's equation gives a number, so a part in any other form says which number that is.
function working(parts, steps) {
  const part = ({ display, equation, form }) => make(
    "li", {},
    parts.length > 1 ? make("strong", {}, display) : "",
    make("span", { className: "math" }, typeset(equation)),
    make("span", { className: "note" }, words().gives[form] ?? ""),
  );
  return [
    make("ul", { id: "parts" }, ...parts.map(part)),
    make("ol", { id: "steps", className: "steps math" }, ...steps.map(typeset).map(item)),
  ];
}

function highlighted(text, quantities) {
  const characters = Array.from(text); // spans count code points, and JavaScript's strings do not
  const slice = (start, end) => characters.slice(start, end).join("");
  const marked = quantities.flatMap(({ span, value }, index) => [
    slice(quantities[index - 1]?.span[1], span[0]),
    make("mark", { title: value }, slice(...span)),
  ]);
  return [...marked, slice(quantities.at(-1)?.span[1])];
}
