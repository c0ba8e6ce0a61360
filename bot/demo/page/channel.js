// A channel's messages, in order. The newest public one with controls is held in sight, whatever comes after it.
import { arrange, byId } from "./dom.js";

const [scroller, earlier, held, later, newer] = ["channel", "earlier", "held", "later", "newer"].map(byId);
let heldView;
let awaitsEdit = false;

const toTheEnd = () => (scroller.scrollTop = 0); // It is laid out from the bottom up.

/** On a narrow screen the later messages fold into one line, to leave the held one its room. */
function unfold(open) {
  newer.ariaExpanded = open;
}

newer.onclick = () => unfold(newer.ariaExpanded !== "true");
scroller.addEventListener("press", ({ target }) => {
  awaitsEdit = true;
  if (!earlier.contains(target)) toTheEnd();
});

/** An embed is only a report. Once the newest has had its controls edited away, no older one takes its place. */
function placeToHold(messages) {
  const counts = (each) => !each.private && !each.embeds.length && (each.components.length || each.edited);
  const place = messages.findLastIndex(counts);
  return messages[place]?.components.length ? place : -1;
}

export function showChannel(views) {
  const focused = document.activeElement;
  const hadFocus = scroller.contains(focused);
  const place = placeToHold(views.map((view) => view.message));
  const wasHeld = heldView;
  heldView = views[place];
  const after = heldView ? views.slice(place + 1) : [];
  const elements = (some) => some.map((view) => view.element);
  arrange(earlier, elements(heldView ? views.slice(0, place) : views));
  arrange(held, elements(heldView ? [heldView] : []));
  arrange(later, elements(after));
  newer.textContent = after.at(-1)?.summary ?? "";
  if (heldView !== wasHeld || !after.length) unfold(false);
  if (hadFocus) keepFocus(focused, wasHeld !== heldView && wasHeld?.element.contains(focused));
}

function keepFocus(focused, leftBehind) {
  const target = focused.isConnected && !leftBehind ? focused : (heldView?.element ?? scroller);
  target.focus({ preventScroll: true });
}

/** Edits a message. If that takes away the button that had the focus, the message gets it. */
export function edit(view, message) {
  const focused = document.activeElement;
  const hadFocus = view.element.contains(focused);
  view.show(message);
  if (hadFocus) (focused.isConnected ? focused : view.element).focus({ preventScroll: true });
  if (view === heldView && awaitsEdit) {
    awaitsEdit = false;
    unfold(false);
    if (later.contains(focused)) view.element.focus({ preventScroll: true });
  }
}

/** Brings into sight the answer to what this person did, or what a link leads to. */
export function reveal({ element }) {
  awaitsEdit = false;
  if (earlier.contains(element)) return element.scrollIntoView({ block: "nearest" });
  toTheEnd();
  unfold(later.contains(element));
  if (!later.contains(element)) return;
  // If it is too tall, its controls matter more than its first lines.
  const overflow = element.querySelector(".controls button") ? element.offsetHeight - later.clientHeight : 0;
  later.scrollTop = element.offsetTop + overflow;
}

export function revealNewest() {
  toTheEnd();
  unfold(false);
}
