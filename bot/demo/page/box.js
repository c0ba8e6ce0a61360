// The box for commands and chat, with its list of commands.
import { flatten, matching, read } from "./commands.js";
import { byId, make } from "./dom.js";
import { notify } from "./notice.js";
import { askOptions, runCommand } from "./options.js";
import { send, world } from "./server.js";

const [box, input, list] = ["box", "typed", "commands"].map(byId);

export function startBox(currentChannel) {
  const commands = flatten(world.commands).sort((a, b) => a.name.localeCompare(b.name));
  const isCommand = () => input.value.trim().startsWith("/");
  let listed = [];
  let active = 0;
  let browsed = false;

  function showList(shown, place = 0) {
    [listed, active] = [shown, place];
    const items = listed.map((command, index) => {
      const properties = { id: `command-${index}`, role: "option", ariaSelected: index === active };
      const item = make("li", properties, make("b", {}, `/${command.name}`), make("small", {}, command.description));
      item.onclick = () => run(command, {}, false);
      return item;
    });
    list.replaceChildren(...items);
    list.hidden = !items.length;
    input.ariaExpanded = !list.hidden;
    input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
    items[active]?.scrollIntoView({ block: "nearest" });
  }

  function type(text) {
    input.value = text;
    refresh();
  }

  function refresh() {
    browsed = false;
    showList(isCommand() ? matching(commands, input.value) : []);
  }

  function run(command, values, atOnce) {
    type("");
    runCommand(command, currentChannel(), values, atOnce);
  }

  input.oninput = refresh;
  input.onblur = () => showList([]);
  list.onmousedown = (event) => event.preventDefault(); // The box keeps the focus, and so the list stays.
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") showList([]);
    if (!step || !listed.length) return;
    event.preventDefault();
    browsed = true;
    showList(listed, (active + step + listed.length) % listed.length);
  };
  document.addEventListener("click", ({ target }) => {
    if (!target.matches("button.mention")) return;
    const command = read(commands, target.textContent)?.command;
    if (command) askOptions(command, currentChannel());
    else notify(`You have no command ${target.textContent} here.`);
  });
  byId("slash").onclick = () => {
    input.focus();
    type("/");
  };
  box.onsubmit = (event) => {
    event.preventDefault();
    const typed = isCommand() && !browsed && read(commands, input.value);
    if (typed) run(typed.command, typed.values, true);
    else if (listed.length) run(listed[active], {}, false);
    else if (isCommand()) notify(`There is no command ${input.value.trim()}. Type / for the list.`);
    else if (input.value.trim()) {
      send("say", { channel: currentChannel(), text: input.value });
      type("");
    }
  };
}
