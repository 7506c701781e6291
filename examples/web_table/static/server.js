// Talking to the server, which may be restarted at any moment.

const NO_SUCH_GAME = 4404;
const RETRY_MS = 500;

// The answer's JSON, or null if it has none. An error has the key `error`.
async function ask(url, options) {
  for (;;) {
    try {
      const response = await fetch(url, options);
      const isJson = response.headers.get("Content-Type") === "application/json";
      if (isJson) return await response.json();
      return response.ok ? null : { error: `The server answered with status ${response.status}` };
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const get = (url) => ask(url);

// Every try has the same id, so the request counts once however often it arrives.
export function post(url, body) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const headers = { "Content-Type": "application/json" };
  return ask(url, { method: "POST", headers, body: JSON.stringify({ id, ...body }) });
}

export function listen(path, handlers) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  socket.onmessage = (message) => handlers.onScreen(JSON.parse(message.data));
  socket.onclose = ({ code }) => {
    if (code === NO_SUCH_GAME) return handlers.onGone();
    handlers.onOffline();
    setTimeout(() => listen(path, handlers), RETRY_MS);
  };
}
