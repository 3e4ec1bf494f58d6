// The solver's page. Each action replaces `state`, and `render` draws the page from it.

import { call, showStatus } from "./client.js";
import { find, make, typeset } from "./dom.js";
import { explain, speak, words } from "./language.js";

// `shown` counts candidates from 0. `stage` is judging, exhausted, accepted or corrected.
let state = {};
let examplesShown = 0;

function update(changes) {
  state = { ...state, error: null, ...changes };
  render();
}

async function solve() {
  const text = find("text").value;
  state.asking = text;
  const solution = await call("v1/solve", { text });
  if (state.asking !== text) return; // a later problem has overtaken this one
  find("correction").value = "";
  find("correcting").open = false;
  update({ text, solution, shown: 0, stage: solution.error ? null : "judging", error: solution.error });
}

async function vote(verdict, equation) {
  const { solution, shown, voting } = state;
  if (voting) return;
  state.voting = true;
  const row = await call("v1/feedback", { solution_id: solution.id, candidate: shown, verdict, equation });
  state.voting = false;
  if (state.solution !== solution) return;
  if (row.error) update({ error: row.error });
  else if (equation) update({ stage: "corrected", sum: `${typeset(row.equation)} = ${row.answer}` });
  else if (verdict === "accept") update({ stage: "accepted" });
  else if (shown < solution.alternatives.length) update({ shown: shown + 1 });
  else {
    update({ stage: "exhausted" });
    find("correcting").open = true;
    find("correction").focus();
  }
}

function render() {
  const { text, solution, stage, error } = state;
  const said = { accepted: words().thanks, corrected: words().corrected(state.sum), exhausted: words().exhausted };
  showStatus(error, said[stage]);
  find("result").hidden = !solution?.quantities?.length;
  find("candidate").hidden = stage !== "judging" && stage !== "accepted";
  find("verdict").hidden = stage !== "judging";
  find("correcting").hidden = stage !== "judging" && stage !== "exhausted";
  find("correction").ariaLabel = words().typeIt;
  find("model").textContent = solution?.model ?? "";
  if (solution?.quantities) find("reading").replaceChildren(...highlighted(text, solution.quantities));
  if (stage) renderCandidate(solution, state.shown);
}

function renderCandidate(solution, shown) {
  const candidate = [solution, ...solution.alternatives][shown];
  const steps = candidate.steps?.length > 1 ? candidate.steps : []; // a single step is the equation again
  const percent = Math.min(99, Math.round(100 * candidate.confidence));
  find("rank").textContent = shown ? words().alternative(shown, solution.alternatives.length) : words().answer;
  find("answer").textContent = candidate.display ?? withUnit(decimal(candidate.answer), solution.unit ?? "");
  find("percent").textContent = words().confidence(percent ? `${percent}%` : "<1%");
  find("confidence").value = candidate.confidence;
  find("equation").textContent = typeset(candidate.equation);
  find("steps").replaceChildren(...steps.map((step) => make("li", {}, typeset(step))));
  const warnings = shown ? [] : solution.warnings;
  find("warnings").replaceChildren(...warnings.map((one) => make("p", { className: "notice" }, explain(one))));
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

function decimal(value) {
  const rounded = Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(4));
  return rounded === value ? `${value}` : `≈${rounded}`;
}

function withUnit(number, unit) {
  if (/^\p{Sc}$/u.test(unit)) return number.replace(/\d/, (digit) => unit + digit);
  return /^[a-z]/i.test(unit) ? `${number} ${unit}` : number + unit;
}

const submits = (action) => (event) => {
  event.preventDefault();
  action();
};

find("ask").onsubmit = submits(solve);
find("correct").onsubmit = submits(() => vote("reject", find("correction").value));
find("accept").onclick = () => vote("accept");
find("reject").onclick = () => vote("reject");
find("text").onkeydown = (event) => {
  // Enter also confirms a word in a Chinese input method.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submits(() => find("ask").requestSubmit())(event);
};
find("example").onclick = () => {
  find("text").value = words().examples[examplesShown++ % words().examples.length];
  solve();
};
speak(render);
