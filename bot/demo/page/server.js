// The socket to the demo's server.
import { notify } from "./notice.js";

const STOPPED = "The demo has stopped. Start it again, and reload this page.";

/** Who and what there is: the fields of the server's "hello". */
export const world = {};
let socket;
let lastRef = 0;

export function connect(person, handlers) {
  socket = new WebSocket(`ws://${location.host}/socket${person ? `?${new URLSearchParams({ person })}` : ""}`);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    handlers[event.type]?.(event);
  };
  socket.onclose = () => notify(STOPPED, { lasting: true });
}

/** Returns the ref that the answer will carry. */
export function send(type, fields) {
  const ref = String(++lastRef);
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ref, ...fields }));
  else notify(STOPPED, { lasting: true });
  return ref;
}
