// A line from the page itself, as against a message from the bot.
import { byId } from "./dom.js";

const SHOWN_MS = 6000;
let timer;

export function notify(content, { lasting = false } = {}) {
  clearTimeout(timer);
  byId("notice").replaceChildren(content);
  if (!lasting) timer = setTimeout(clearNotice, SHOWN_MS);
}

export function clearNotice() {
  byId("notice").replaceChildren();
}
