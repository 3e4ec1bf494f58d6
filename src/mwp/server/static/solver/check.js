// A pupil's answer, marked. The solver's own answer stays folded away, so that the pupil can try again.

import { find, make } from "../common/dom.js";
import { words } from "../common/language.js";
import { sentences } from "./solve.js";

const TONES = { right: "good", wrong: "bad" };

export function fields() {
  const [answer, key] = ["given", "key"].map((id) => find(id).value.trim());
  return answer ? { answer, key: key || null } : { error: { code: "empty_answer" } };
}

export function draw({ verdict, message, solution }, { answer }) {
  const working = make("details", {}, make("summary", {}, words().showWorking), sentences(solution.explanation));
  const card = make(
    "section", { className: "card" },
    make("h2", {}, answer),
    make("p", { id: "mark" }, words().marks[verdict]),
    make("p", { id: "advice", className: `notice ${TONES[verdict] ?? ""}` }, message),
    solution.error ? "" : working,
  );
  return [card];
}
