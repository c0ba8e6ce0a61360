// Keeps the messages that the server sends, and puts each in its place.
import { startBox } from "./box.js";
import { edit, reveal, revealNewest, showChannel } from "./channel.js";
import { arrange, byId, make } from "./dom.js";
import { MessageView } from "./message.js";
import { showModal } from "./modal.js";
import { clearNotice, notify } from "./notice.js";
import { showSuggestions } from "./options.js";
import { connect, world } from "./server.js";
import { showTimes } from "./times.js";

const views = new Map();
let channel;

const channelOf = (id) => world.channels.find((each) => each.id === id);
const isDirect = (id) => channelOf(id)?.kind === "dm";

function draw() {
  const all = [...views.values()];
  showChannel(all.filter(({ message }) => message.channel === channel));
  const direct = all.filter(({ message }) => isDirect(message.channel));
  arrange(byId("dms"), direct.map((view) => view.element).reverse());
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
    if (message.private || [message.author.id, message.command?.user].includes(world.me)) reveal(view);
  } else if (message.pings_me) {
    const words = `You are wanted in ${channelOf(message.channel)?.name}`;
    notify(make("a", { href: `#/${message.channel}` }, words), { lasting: true });
  }
}

connect(new URLSearchParams(location.search).get("as"), {
  hello,
  modal: showModal,
  choices: showSuggestions,
  failed: ({ why }) => notify(why),
  message({ message }) {
    if (!views.has(message.id)) return arrived(message);
    edit(views.get(message.id), message);
    draw();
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
  clearNotice();
  go(link.hash);
});
byId("channels").onchange = ({ target }) => go(`#/${target.value}`);
byId("people").onchange = ({ target }) => (location.search = new URLSearchParams({ as: target.value }));
setInterval(showTimes, 1000, document);
