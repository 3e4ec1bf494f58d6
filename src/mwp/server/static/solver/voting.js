// The buttons and the field that vote on a solution.

import { clicks, find, submits, typeset } from "../common/dom.js";
import { report, words } from "../common/language.js";
import { Ballot } from "./ballot.js";

const DOUBLE_TAP = 400; // milliseconds. Not every phone reports a second tap as a double-click

let state = {}; // `ballot` and `redraw`; `busy`; the last `action`, and its `error`

// With no solution, there is nothing to vote on. `redraw` is called when the candidate may have changed.
export function openVoting(solution, redraw) {
  state = solution ? { ballot: new Ballot(solution), redraw } : {};
  find("correction").value = "";
  find("correcting").open = false;
}

// Null once the visitor has turned it down.
export function shownCandidate() {
  const { shown, stage } = state.ballot.place;
  return stage === "exhausted" || stage === "corrected" ? null : shown;
}

async function act(action, ...more) {
  const mine = state;
  if (!mine.ballot || mine.busy) return;
  Object.assign(mine, { busy: true, action, error: null });
  renderVoting();
  [mine.error] = await Promise.all([mine.ballot[action](...more), new Promise((done) => setTimeout(done, DOUBLE_TAP))]);
  mine.busy = false;
  if (mine !== state) return; // another problem has taken its place
  if (!mine.error) mine.redraw();
  settle();
}

function correct() {
  const equation = find("correction").value.trim();
  if (equation) return act("correct", equation);
  Object.assign(state, { action: "correct", error: { code: "empty_equation" } });
  settle();
}

// Draw what came of an action, and lead the visitor there.
function settle() {
  renderVoting();
  const { ballot, action, error } = state;
  const mistyped = error && action === "correct";
  if (mistyped || (!error && ballot.place.stage === "exhausted")) {
    find("correcting").open = true;
    find("correction").focus();
  }
  find(mistyped ? "correction-status" : "vote-status").scrollIntoView({ block: "nearest" });
}

function news({ ballot, action, busy }) {
  const { stage } = ballot.place;
  const row = ballot.cast.at(-1)?.row;
  if (busy) return words().working;
  if (stage === "corrected") return words().corrected(`${typeset(row.equation)} = ${row.answer}`);
  const said = { accepted: words().thanks, repeated: words().sameAsShown, exhausted: words().exhausted };
  return action === "undo" ? words().undone : said[stage];
}

export function renderVoting() {
  const { ballot, busy, action, error } = state;
  find("voting").hidden = !ballot;
  if (!ballot) return;
  const { stage } = ballot.place;
  find("verdict").hidden = stage !== "judging";
  find("correcting").hidden = stage !== "judging" && stage !== "exhausted";
  find("undo").hidden = !ballot.cast.length;
  for (const button of find("voting").querySelectorAll("button")) button.ariaDisabled = Boolean(busy); // keeps the focus
  const mistyped = action === "correct" ? error : null;
  find("correction").ariaInvalid = Boolean(mistyped);
  report("correction-status", mistyped);
  report("vote-status", mistyped ? null : error, news(state));
}

for (const action of ["accept", "reject", "undo"]) find(action).onclick = clicks(() => act(action));
find("correct").onsubmit = submits(correct);
