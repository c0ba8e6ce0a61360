// Keeps the messages that the server sends, and puts each in its place.
import { startBox } from "./box.js";
import { edit, hasMenus, isOver, reveal, revealNewest, showChannel } from "./channel.js";
import { arrange, byId, make } from "./dom.js";
import { MessageView } from "./message.js";
import { showModal } from "./modal.js";
import { notify } from "./notice.js";
import { showSuggestions } from "./options.js";
import { connect, send, world } from "./server.js";
import { showTimes } from "./times.js";

const views = new Map();
let channel;
let call; // The link in the notice, and the message in another channel that it is about.

const CALL_MS = 20_000;

const channelOf = (id) => world.channels.find((each) => each.id === id);
const isDirect = (id) => channelOf(id)?.kind === "dm";
const isMine = (message) => message.private || [message.author.id, message.command?.user].includes(world.me);
const asksMe = (message) => message.pings_me && message.components.length > 0;

function draw() {
  const all = [...views.values()];
  const here = all.filter(({ message }) => message.channel === channel);
  const table = here.findLast(({ message }) => message.table)?.message;
  const fromTheTable = here.slice(here.findIndex(({ message }) => message === table));
  const leadsOn = (view) => hasMenus(view) || (!view.message.private && view.message.components.length);
  const isADeadEnd = table && !fromTheTable.some(leadsOn);
  byId("again").hidden = channel !== world.home || !isADeadEnd;
  showChannel(here);
  showDirect(all.filter(({ message }) => isDirect(message.channel)).reverse(), table?.hand);
  if (call && (call.message.channel === channel || !views.has(call.message.id))) call.link.remove();
}

/** The newest first. One about a hand is current only while this channel's table shows that hand. */
function showDirect(direct, hand) {
  const aboutIt = hand && direct.find(({ message }) => message.hand === hand);
  const current = aboutIt || (direct[0]?.message.hand ? undefined : direct[0]);
  for (const view of direct) view.element.classList.toggle("current", view === current);
  arrange(byId("dms"), direct.map((view) => view.element));
}

/** The address keeps only the channel, so that a reload shows what is newest there. */
function go(hash) {
  const [, wanted, message] = hash.split("/");
  channel = channelOf(wanted) && !isDirect(wanted) ? wanted : world.home;
  history.replaceState(null, "", `#/${channel}`);
  const open = world.channels.filter(({ kind }) => kind !== "dm");
  const options = open.map(({ id, name, kind }) => new Option(`${kind === "thread" ? "↳" : "#"} ${name}`, id));
  byId("channels").replaceChildren(...options);
  byId("channels").value = channel;
  draw();
  if (views.has(message)) reveal(views.get(message));
  else revealNewest();
}

function hello({ messages, ...rest }) {
  Object.assign(world, rest);
  const people = world.people.map(({ id, name, admin }) => new Option(admin ? `${name} (admin)` : name, id));
  byId("people").replaceChildren(...people);
  byId("people").value = world.me;
  document.title = `${world.people.find(({ id }) => id === world.me).name} · homegame demo`;
  for (const message of messages) views.set(message.id, new MessageView(message));
  go(location.hash);
  startBox(() => channel);
}

function arrived(message) {
  const view = new MessageView(message);
  views.set(message.id, view);
  draw();
  if (isDirect(message.channel)) byId("dms").scrollTop = 0;
  else if (message.channel === channel) {
    const continuesARecap = !message.html && message.embeds.length;
    if (isMine(message) || asksMe(message) || (isOver() && !continuesARecap)) reveal(view);
  } else if (message.pings_me) {
    const words = `You are wanted in ${channelOf(message.channel)?.name}`;
    call = { message, link: make("a", { href: `#/${message.channel}` }, words) };
    notify(call.link, { ms: CALL_MS });
  }
}

connect(new URLSearchParams(location.search).get("as"), {
  hello,
  modal: showModal,
  choices: showSuggestions,
  failed: ({ why }) => notify(why),
  message({ message }) {
    if (!views.has(message.id)) return arrived(message);
    const view = views.get(message.id);
    const isTheAnswer = view.message.thinking && message.channel === channel && isMine(message);
    const wasOver = isOver();
    edit(view, message);
    draw();
    if (isTheAnswer) reveal(view);
    else if (isOver() && !wasOver) revealNewest();
  },
  deleted({ id }) {
    views.delete(id);
    draw();
  },
  channels({ channels }) {
    world.channels = channels;
    go(location.hash);
  },
});

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#/"]');
  if (!link) return;
  event.preventDefault();
  go(link.hash);
});
byId("again").onclick = () => send("command", world.opening);
byId("channels").onchange = ({ target }) => go(`#/${target.value}`);
byId("people").onchange = ({ target }) => (location.search = new URLSearchParams({ as: target.value }));
setInterval(showTimes, 1000, document);
