// The admin's page. The token stays in this tab's memory, and goes out only in a header.

import { call, showStatus } from "./client.js";
import { find, make, typeset } from "./dom.js";
import { speak, words } from "./language.js";

const state = { token: null, rows: [], models: null, error: null };

async function admin(path, body) {
  const reply = await call(`v1/admin/${path}`, body, state.token);
  state.error ??= reply.error;
  return reply.error ? null : reply;
}

async function load() {
  state.error = null;
  state.rows = (await admin(`feedback?decided=${find("decided").checked}`)) ?? [];
  state.models = await admin("models");
  render();
}

async function decide(row, decision) {
  state.error = null;
  Object.assign(row, await admin(`feedback/${row.id}`, { decision }));
  render();
}

const badge = (status) => make("span", { className: `badge ${status}` }, words().statuses[status]);
const line = (...children) => make("div", { className: "row" }, ...children);

function feedbackEntry(row) {
  const button = (decision, label) =>
    make("button", { disabled: row.status === decision, onclick: () => decide(row, decision) }, label);
  return make(
    "article", {},
    make("p", { lang: row.language }, row.text),
    make("p", { className: "math" }, `${typeset(row.equation)} = ${row.answer}`),
    line(
      badge(row.status),
      make("span", { className: "note grow" }, words().votes(row)),
      line(button("approved", words().approve), button("revoked", words().revoke)),
    ),
  );
}

function modelEntry(model) {
  const scores = Object.entries(model.scores).map(([name, score]) => `${name} ${(100 * score).toFixed(1)}%`);
  const created = new Date(model.created).toLocaleString(words().tag, { dateStyle: "medium", timeStyle: "short" });
  const facts = [created, model.parent && words().parent(model.parent), ...scores].filter(Boolean);
  return make(
    "article", {},
    line(make("code", {}, model.id), badge(model.status), model.serving ? badge("serving") : ""),
    make("p", { lang: "en" }, model.reason),
    make("p", { className: "note" }, facts.join(" · ")),
  );
}

function fill(id, entries) {
  find(id).replaceChildren(...(entries.length ? entries : [make("p", { className: "note" }, words().nothing)]));
}

function render() {
  const admitted = state.token && !["bad_token", "offline"].includes(state.error?.code);
  showStatus(state.error);
  find("sign-in").hidden = admitted;
  find("desk").hidden = !admitted;
  fill("rows", state.rows.map(feedbackEntry));
  fill("models", (state.models ?? []).map(modelEntry).reverse());
}

find("sign-in").onsubmit = (event) => {
  event.preventDefault();
  state.token = find("token").value.trim();
  load();
};
find("resample").onclick = find("decided").onchange = load;
speak(render);
