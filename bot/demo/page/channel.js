// A channel's messages, in order. The newest table is held in sight, whatever comes after it.
import { arrange, byId } from "./dom.js";

const [scroller, earlier, now, held] = ["channel", "earlier", "now", "held"].map(byId);
const [later, newer, enlarge] = ["later", "newer", "enlarge"].map(byId);
let heldView;
let laterViews = [];
let opened; // The later message that is being read.
let awaitsEdit = false;

const toTheEnd = () => (scroller.scrollTop = 0); // It is laid out from the bottom up.
const hasControls = ({ message }) => message.components.length > 0;

/** On a narrow screen the later messages fold into one line. An open one that needs the room hides the held buttons. */
function layOut() {
  if (!laterViews.includes(opened)) opened = undefined;
  if (!opened) now.classList.remove("enlarged");
  newer.ariaExpanded = Boolean(opened);
  newer.textContent = opened ? "Back to the table" : (laterViews.at(-1)?.summary ?? "");
  now.classList.remove("crowded");
  now.classList.toggle("crowded", opened?.element.offsetHeight > later.clientHeight + 1);
}

function unfold(view) {
  opened = view;
  now.classList.remove("enlarged");
  layOut();
  if (opened) later.scrollTop = opened.element.offsetTop;
}

const fold = () => unfold(undefined);

newer.onclick = () => (opened ? fold() : unfold(laterViews.at(-1)));
enlarge.onclick = () => {
  now.classList.add("enlarged");
  later.scrollTop = opened.element.offsetTop;
  newer.focus();
};
scroller.addEventListener("press", ({ target }) => {
  awaitsEdit = true;
  if (!earlier.contains(target)) toTheEnd();
});

/** A closed table gives way only to a lobby, or another public embed with something to press. */
function placeToHold(views) {
  const place = views.findLastIndex(({ message }) => message.table);
  const isLobby = (view) => !view.message.private && view.message.embeds.length && hasControls(view);
  return place < 0 || hasControls(views[place]) || !views.slice(place).some(isLobby) ? place : -1;
}

export function showChannel(views) {
  const focused = document.activeElement;
  const hadFocus = scroller.contains(focused);
  const place = placeToHold(views);
  const wasHeld = heldView;
  heldView = views[place];
  laterViews = heldView ? views.slice(place + 1) : [];
  const elements = (some) => some.map((view) => view.element);
  arrange(earlier, elements(heldView ? views.slice(0, place) : views));
  arrange(held, elements(heldView ? [heldView] : []));
  arrange(later, elements(laterViews));
  if (heldView !== wasHeld) opened = undefined;
  layOut();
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
    fold();
    if (later.contains(focused)) view.element.focus({ preventScroll: true });
  }
}

/** Whether the folded line has all that there is of a message. */
function fitsInTheLine(view) {
  return view === laterViews.at(-1) && view.isOnlyWords && newer.scrollWidth <= newer.clientWidth;
}

/** Brings into sight, from its start, the answer to what this person did, or what a link leads to. */
export function reveal(view) {
  awaitsEdit = false;
  if (earlier.contains(view.element)) return view.element.scrollIntoView({ block: "start" });
  toTheEnd();
  fold();
  later.scrollTop = view.element.offsetTop;
  if (!newer.checkVisibility() || !fitsInTheLine(view)) unfold(view);
}

/** What follows a held message that has lost its controls tells how it ended, so it is not left folded. */
export function revealNewest() {
  toTheEnd();
  fold();
  if (isOver() && laterViews.length) reveal(laterViews.at(-1));
}

export const isOver = () => Boolean(heldView) && !hasControls(heldView);
