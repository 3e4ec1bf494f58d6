// The admin's page.

import { find, submits } from "../common/dom.js";
import { speak } from "../common/language.js";
import { loadModels, renderModels } from "./models.js";
import { loadRows, renderRows } from "./rows.js";
import { renderSession, signIn } from "./session.js";

function load() {
  loadRows();
  loadModels();
}

find("sign-in").onsubmit = submits(async () => (await signIn(find("token").value.trim())) && load());
find("refresh").onclick = load;
speak(() => {
  renderSession();
  renderRows();
  renderModels();
});
