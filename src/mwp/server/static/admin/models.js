// The models: those that are serving, then the others, newest first.

import { dotted, find, line, make, note } from "../common/dom.js";
import { report, when, words } from "../common/language.js";
import { badge } from "./entry.js";
import { admin } from "./session.js";

let models = [];
let failure;

export async function loadModels() {
  const { reply, error } = await admin("models");
  models = reply?.reverse().sort((one, other) => other.serving - one.serving) ?? models;
  failure = error;
  renderModels();
}

function entry(model) {
  const score = ({ rows, value }) => make("li", {}, words().score(`${(100 * value).toFixed(1)}%`, rows));
  const origin = dotted(
    when(model.created),
    model.parent && words().parent(model.parent),
    model.commit && words().commit(model.commit.slice(0, 10)),
    model.prefect_run && words().run(model.prefect_run),
  );
  return make(
    "article", {},
    line(make("code", {}, model.id), badge(model.status), model.serving ? badge("serving") : ""),
    make("p", { lang: "en" }, model.reason),
    make("ul", {}, ...model.labelled_scores.map(score)),
    note(origin),
  );
}

export function renderModels() {
  report("models-status", failure);
  find("models").replaceChildren(...models.map(entry));
}
