// The admin's token. It stays in this tab's memory, and goes out only in a header.

import { call } from "../common/client.js";
import { find } from "../common/dom.js";
import { report, words } from "../common/language.js";

const WRONG = { code: "wrong_token" };

let state = {}; // `token` once the server has taken it; before, `busy` or `error`

export async function signIn(token) {
  update({ busy: true });
  const sendable = /^[ -~]+$/.test(token); // `fetch` throws on some characters in a header
  const { error } = sendable ? await call("v1/admin/models", { token }) : { error: WRONG };
  // A registry that cannot be read does not bar the feedback.
  const refused = error && !error.code.endsWith("_registry");
  update(refused ? { error: error.code === "bad_token" ? WRONG : error } : { token });
  return !refused;
}

// Call an admin's route. If the token no longer holds, it is asked for again.
export async function admin(path, { body, through = call } = {}) {
  const outcome = await through(`v1/admin/${path}`, { body, token: state.token });
  if (outcome?.error?.code === "bad_token") update({ error: WRONG });
  return outcome;
}

function update(next) {
  state = next;
  renderSession();
}

export function renderSession() {
  find("sign-in").hidden = Boolean(state.token);
  find("desk").hidden = !state.token;
  report("status", state.error, state.busy ? words().working : "");
}
