// The solver's page: one problem, and a choice of jobs. A job is a module, named after its route, with
//   fields()               what its request has besides the text, or `{error}`
//   refusal(outcome)       if it has one: the error of a reply that declines
//   draw(reply, request)   the elements that show a reply

import { call, latestOnly } from "../common/client.js";
import { find, submits } from "../common/dom.js";
import { report, speak, words } from "../common/language.js";
import * as check from "./check.js";
import { offerExamples } from "./examples.js";
import * as similar from "./similar.js";
import * as solve from "./solve.js";
import * as vary from "./vary.js";
import { openVoting, renderVoting } from "./voting.js";

const JOBS = { solve, check, vary, similar };

const calls = latestOnly();
const chosen = () => find("ask").elements.job.value;
let state = {}; // `busy`, or any of `request`, `reply` and `error`

// Nothing of the last outcome is kept, so no button can act on an answer to another problem.
function show(next) {
  state = next;
  openVoting(chosen() === "solve" && !state.error ? state.reply : null, renderOutcome);
  render();
}

function clear() {
  calls.cancel();
  show({});
}

async function ask() {
  const [job, text] = [JOBS[chosen()], find("text").value];
  const { error, ...fields } = text.trim() ? job.fields() : { error: { code: "empty_text" } };
  calls.cancel();
  show({ error, busy: !error });
  if (error) return;
  const request = { text, ...fields };
  const outcome = await calls.start(`v1/${chosen()}`, { body: request });
  if (!outcome) return;
  show({ request, ...outcome, error: outcome.error ?? job.refusal?.(outcome) });
  find(state.error ? "status" : "outcome").scrollIntoView({ block: "nearest" });
}

function renderOutcome() {
  const { request, reply, busy } = state;
  find("outcome").ariaBusy = Boolean(busy);
  find("outcome").replaceChildren(...(reply ? JOBS[chosen()].draw(reply, request) : []));
}

function render() {
  for (const one of document.querySelectorAll("[data-job]")) one.hidden = one.dataset.job !== chosen();
  find("start").textContent = words().start[chosen()];
  report("status", state.error, state.busy ? words().working : "");
  renderOutcome();
  renderVoting();
}

find("ask").onsubmit = submits(ask);
find("jobs").onchange = clear;
find("text").onkeydown = (event) => {
  // Enter also confirms a word in a Chinese input method.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submits(ask)(event);
};
offerExamples({ picked: () => (chosen() === "check" ? clear() : ask()), restored: clear });
speak(render);
call("v1/bank").then(({ reply }) => (find("with-bank").hidden = !reply?.problems));
