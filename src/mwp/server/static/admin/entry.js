// One row of feedback: its text, its equation and votes, and its rivals.

import { clicks, dotted, line, make, note, typeset } from "../common/dom.js";
import { explain, when, words } from "../common/language.js";

export const badge = (status) => make("span", { className: `badge ${status}` }, words().statuses[status] ?? status);

// Besides the server's fields, `row` has `open` for its list of votes, and `busy` and `error` for its last decision.
export function entry(row, decide) {
  const claim = (one) => {
    const button = (decision, label) => {
      const onclick = clicks(() => decide(row, one, decision));
      return make("button", { disabled: one.status === decision, ariaDisabled: row.busy || null, onclick }, label);
    };
    return make(
      "div", { id: `${row.id}-${one.id}`, className: "claim", tabIndex: -1 },
      make("p", { className: "math" }, `${typeset(one.equation)} = ${one.answer}`),
      line(
        badge(one.status),
        make("span", { className: "note grow" }, dotted(words().tally(one), one.bank && words().fromBank)),
        line(button("approved", words().approve), button("revoked", words().revoke)),
      ),
      row.error?.claim === one.id ? make("p", { className: "notice bad", role: "alert" }, explain(row.error)) : "",
    );
  };
  return make(
    "article", {},
    make("p", { lang: row.language }, row.text),
    claim(row),
    row.votes.length ? votes(row) : "",
    row.rivals.length ? make("div", { className: "rivals" }, note(words().rivals), ...row.rivals.map(claim)) : "",
  );
}

function votes(row) {
  const vote = ({ voter, verdict, trusted, model, voted }) =>
    make("li", {}, dotted(voter, words().verdicts[verdict], trusted && words().trusted, model, when(voted)));
  return make(
    "details", { open: Boolean(row.open), ontoggle: (event) => (row.open = event.target.open) },
    make("summary", {}, words().votes),
    make("ul", { className: "note" }, ...row.votes.map(vote)),
  );
}
