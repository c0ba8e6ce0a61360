// A line from the page itself, as against a message from the bot.
import { byId } from "./dom.js";

const SHOWN_MS = 6000;
let timer;

export function notify(content, { lasting = false, ms = SHOWN_MS } = {}) {
  clearTimeout(timer);
  byId("notice").replaceChildren(content);
  if (!lasting) timer = setTimeout(clearNotice, ms);
}

function clearNotice() {
  byId("notice").replaceChildren();
}
