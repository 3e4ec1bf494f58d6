// A page of the feedback. A decided row stays where it is until the page is turned, so nothing moves under the pointer.

import { latestOnly } from "../common/client.js";
import { find, make, note, submits } from "../common/dom.js";
import { report, words } from "../common/language.js";
import { entry } from "./entry.js";
import { admin } from "./session.js";

const LIMIT = 20;

const calls = latestOnly();
const state = { query: { group: "pending", search: "", offset: 0 }, page: null, busy: false, error: null };

// A failure leaves the page that was shown.
export async function loadRows(changes = {}) {
  const query = { ...state.query, ...changes };
  const { group, ...rest } = query;
  const parameters = new URLSearchParams({ ...rest, limit: LIMIT, ...(group !== "all" && { group }) });
  Object.assign(state, { busy: true, error: null, wanted: group });
  renderRows();
  const outcome = await admin(`rows?${parameters}`, { through: calls.start });
  if (!outcome) return;
  const { reply: page, error } = outcome;
  if (page?.rows.length === 0 && query.offset) return loadRows({ ...query, offset: Math.max(0, page.total - LIMIT) });
  for (const row of page?.rows ?? []) row.listedAs = row.status;
  Object.assign(state, { busy: false, error, wanted: null }, page && { page, query });
  renderRows();
}

async function decide(row, claim, decision) {
  if (row.busy) return;
  Object.assign(row, { busy: true, error: null });
  renderRows();
  const decided = await admin(`feedback/${claim.id}`, { body: { decision } });
  if (decided.reply) takeStatus(decided.reply);
  const { reply, error } = decided.error ? decided : await admin(`rows?search=${claim.id}`); // its rivals changed too
  if (reply) {
    reply.rows.flatMap(withRivals).forEach(takeStatus);
    state.page.counts = reply.counts;
  }
  Object.assign(row, { busy: false, error: error && { ...error, claim: claim.id } });
  renderRows();
  const place = find(`${row.id}-${claim.id}`);
  place?.focus({ preventScroll: true });
  if (error) place?.scrollIntoView({ block: "nearest" });
}

const withRivals = (row) => [row, ...row.rivals];

function takeStatus({ id, status }) {
  for (const one of state.page.rows.flatMap(withRivals)) if (one.id === id) one.status = status;
}

// The rows that a decision took out of the group no longer count, or the next page would skip as many.
function nextOffset() {
  const { query, page } = state;
  return query.offset + page.rows.filter((row) => query.group === "all" || row.status === row.listedAs).length;
}

async function turnTo(offset) {
  await loadRows({ offset });
  find("feedback").scrollIntoView();
}

export function renderRows() {
  const { query, page, busy, error, wanted } = state;
  report("rows-status", error);
  find("rows").ariaBusy = busy;
  const { rows = [], total = 0, counts = {} } = page ?? {};
  const sizes = { ...counts, all: Object.values(counts).reduce((sum, count) => sum + count, 0) };
  const option = ([value, name]) => make("option", { value }, page ? `${name} (${sizes[value]})` : name);
  find("group").replaceChildren(...Object.entries(words().groups).map(option));
  find("group").value = wanted ?? query.group;
  find("range").textContent = rows.length ? words().range(query.offset + 1, query.offset + rows.length, total) : "";
  find("rows").replaceChildren(...rows.map((row) => entry(row, decide)), page && !total ? note(words().nothing) : "");
  find("previous").disabled = !query.offset;
  find("next").disabled = query.offset + rows.length >= total;
}

const filter = () => loadRows({ group: find("group").value, search: find("search").value.trim(), offset: 0 });

find("filter").onsubmit = submits(filter);
find("group").onchange = filter;
find("previous").onclick = () => turnTo(Math.max(0, state.query.offset - LIMIT));
find("next").onclick = () => turnTo(nextOffset());
