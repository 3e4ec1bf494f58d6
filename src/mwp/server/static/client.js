// Calls to the server, and the one line that reports how they went.

import { find } from "./dom.js";
import { explain } from "./language.js";

// Resolves to the response's body. A failure is `{error: {code, message}}`, whatever caused it.
export async function call(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  document.body.classList.add("busy");
  try {
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    return await response.json();
  } catch {
    return { error: { code: "offline", message: "The server cannot be reached." } };
  } finally {
    document.body.classList.remove("busy");
  }
}

export function showStatus(error, text = "") {
  find("status").className = error ? "notice bad" : text && "notice good";
  find("status").textContent = error ? explain(error) : text;
}
