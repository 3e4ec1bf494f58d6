// Calls to the server.

const PATIENCE = 30_000; // milliseconds

// Resolves to `{reply, error, headers}`, and never rejects. An error is `{code, message}`, whatever caused it.
// Aborting `request` hangs up, which takes the problem out of the server's queue.
export async function call(path, { body, token, request = new AbortController() } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const timer = setTimeout(() => request.abort(), PATIENCE);
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: request.signal });
    const reply = await response.json();
    return response.ok ? { reply, headers: response.headers } : { error: reply.error ?? { code: "offline" } };
  } catch {
    return { error: { code: request.signal.aborted ? "timeout" : "offline" } };
  } finally {
    clearTimeout(timer);
  }
}

// A `call` that gives up the one before it, which then resolves to null.
export function latestOnly() {
  let latest;
  const cancel = () => {
    latest?.abort();
    latest = null;
  };
  const start = async (path, options) => {
    cancel();
    const request = (latest = new AbortController());
    const outcome = await call(path, { ...options, request });
    return request === latest ? outcome : null;
  };
  return { start, cancel };
}
