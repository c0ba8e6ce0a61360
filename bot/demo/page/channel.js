// A channel's messages, in order. The newest table is held in sight, whatever comes after it.
import { arrange, byId } from "./dom.js";

const [scroller, earlier, now, held] = ["channel", "earlier", "now", "held"].map(byId);
const [later, newer, enlarge] = ["later", "newer", "enlarge"].map(byId);
const BUTTON = 2;
const A_PARAGRAPH = 100; // Characters.
let heldView;
let laterViews = [];
let opened; // The later message that is being read.
let readSoFar = 0; // How far that has been scrolled from its start.
let carried; // One that was being read when a newer table came. It stays below that table.
let pressed; // The control whose effect is awaited.

const toTheEnd = () => (scroller.scrollTop = 0); // It is laid out from the bottom up.
const hasControls = ({ message }) => message.components.length > 0;
export const hasMenus = ({ message }) => message.components.some((row) => row.components[0].type !== BUTTON);

/** On a narrow screen the later messages fold into one line. An open one that needs the room hides the held buttons. */
function layOut() {
  if (!laterViews.includes(opened)) opened = undefined;
  if (!opened) now.classList.remove("enlarged");
  for (const view of laterViews) view.element.classList.toggle("opened", view === opened);
  newer.ariaExpanded = Boolean(opened);
  newer.textContent = opened ? "Back to the table" : (laterViews.at(-1)?.summary ?? "");
  now.classList.remove("crowded");
  now.classList.toggle("crowded", opened?.element.offsetHeight > later.clientHeight + 1);
}

function unfold(view) {
  opened = view;
  now.classList.remove("enlarged");
  layOut();
  if (opened) showStart(opened);
}

const fold = () => unfold(undefined);

newer.onclick = () => (opened ? fold() : unfold(laterViews.at(-1)));
enlarge.onclick = () => {
  now.classList.add("enlarged");
  showStart(opened);
  newer.focus();
};
later.onscroll = () => {
  if (!opened) return;
  const isAtTheEnd = later.scrollTop + later.clientHeight >= later.scrollHeight - 1;
  readSoFar = later.scrollTop - opened.element.offsetTop;
  if (isAtTheEnd) readSoFar = Math.max(0, readSoFar); // A short message cannot reach the top.
};
scroller.addEventListener("press", ({ target }) => {
  pressed = target;
  if (!earlier.contains(target)) toTheEnd();
});

/** A closed table gives way only to a lobby, or another public embed with something to press, or to a card with menus. */
function placeToHold(views) {
  const place = views.findLastIndex(({ message }) => message.table);
  const isLobby = (view) => !view.message.private && view.message.embeds.length && hasControls(view);
  const leadsOn = (view) => isLobby(view) || hasMenus(view);
  return place < 0 || hasControls(views[place]) || !views.slice(place).some(leadsOn) ? place : -1;
}

export function showChannel(views) {
  const focused = document.activeElement;
  const hadFocus = scroller.contains(focused);
  const place = placeToHold(views);
  const wasHeld = heldView;
  heldView = views[place];
  if (heldView !== wasHeld) opened = carried = opened?.isOnlyWords ? undefined : opened;
  laterViews = heldView ? views.filter((view, at) => at > place || view === carried) : [];
  const elements = (some) => some.map((view) => view.element);
  arrange(earlier, elements(views.filter((view) => view !== heldView && !laterViews.includes(view))));
  arrange(held, elements(heldView ? [heldView] : []));
  arrange(later, elements(laterViews));
  layOut();
  if (opened) later.scrollTop = opened.element.offsetTop + readSoFar;
  if (hadFocus) keepFocus(focused, wasHeld !== heldView && wasHeld?.element.contains(focused));
}

function keepFocus(focused, leftBehind) {
  const target = focused.isConnected && !leftBehind ? focused : (heldView?.element ?? scroller);
  target.focus({ preventScroll: true });
}

/** A private message that answers a press by changing, as against one whose buttons are moves at the table. */
const hasPages = (view) => view.message.private && hasControls(view) && !view.message.hand;

function showStart({ element }) {
  if (!later.contains(element)) return element.scrollIntoView({ block: "start" });
  readSoFar = 0;
  later.scrollTop = element.offsetTop;
}

/** Edits a message. If that takes away the button that had the focus, the message gets it. */
export function edit(view, message) {
  const focused = document.activeElement;
  const hadFocus = view.element.contains(focused);
  const [wasPressed, byMenu] = [view.element.contains(pressed ?? null), pressed?.ariaHasPopup];
  const saysMore = message.html.length > view.message.html.length + A_PARAGRAPH;
  view.show(message);
  if (hadFocus) (focused.isConnected ? focused : view.element).focus({ preventScroll: true });
  if (wasPressed && hasPages(view)) {
    pressed = undefined;
    if (!byMenu) showStart(view);
  } else if (wasPressed && view === opened && saysMore) {
    now.classList.add("enlarged"); // Or what the press asked for would lie under the buttons.
  } else if (view === heldView && pressed) {
    pressed = undefined;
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
  pressed = undefined;
  if (earlier.contains(view.element)) return showStart(view);
  toTheEnd();
  fold();
  if (!newer.checkVisibility() || !fitsInTheLine(view)) unfold(view);
}

/** What follows a held message that has lost its controls tells how it ended, so it is not left folded. */
export function revealNewest() {
  toTheEnd();
  fold();
  const isHeadline = ({ message }) => !message.private && message.html && message.embeds.length;
  if (isOver() && laterViews.length) reveal(laterViews.findLast(isHeadline) ?? laterViews.at(-1));
}

export const isOver = () => Boolean(heldView) && !hasControls(heldView);
