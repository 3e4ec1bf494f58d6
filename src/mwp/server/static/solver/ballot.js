// One visitor's votes on one solution. A method that calls the server resolves to its error, if there is one.

import { call } from "../common/client.js";

export class Ballot {
  // `shown` counts candidates from 0. `stage` is judging, exhausted, accepted, repeated or corrected.
  place = { shown: 0, stage: "judging" };
  cast = []; // each vote's `row`, and the `place` that it left

  constructor(solution) {
    this.solution = solution;
  }

  accept() {
    return this.#vote({ verdict: "accept" }, () => ({ stage: "accepted" }));
  }

  reject() {
    const { shown } = this.place;
    const next = shown < this.solution.alternatives.length ? { shown: shown + 1 } : { stage: "exhausted" };
    return this.#vote({ verdict: "reject" }, () => next);
  }

  // The server counts a correction that repeats the candidate as an accept, and replies with the candidate's row.
  correct(equation) {
    const candidate = [this.solution, ...this.solution.alternatives][this.place.shown];
    const next = (row) => ({ stage: row.typed && row.equation !== candidate.equation ? "corrected" : "repeated" });
    return this.#vote({ verdict: "reject", equation }, next);
  }

  async undo() {
    const { row, place } = this.cast.at(-1);
    const rows = [row];
    if (this.place.stage === "corrected" && place.stage === "judging") {
      // The correction also rejected the candidate. Saying so again changes nothing, and names that row.
      const { reply, error } = await this.#send({ verdict: "reject" });
      if (error) return error;
      rows.push(reply);
    }
    for (const { id } of rows) {
      const { error } = await call(`v1/feedback/${id}/withdraw`, { body: {} });
      if (error && error.code !== "unknown_vote") return error; // a later vote may have replaced it
    }
    this.cast.pop();
    this.place = place;
  }

  #send(vote) {
    return call("v1/feedback", { body: { solution_id: this.solution.id, candidate: this.place.shown, ...vote } });
  }

  async #vote(vote, next) {
    const { reply: row, error } = await this.#send(vote);
    if (error) return error;
    this.cast.push({ row, place: this.place });
    this.place = { ...this.place, ...next(row) };
  }
}
