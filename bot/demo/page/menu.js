// A message's menu, opened.
import { ask } from "./dialog.js";
import { make } from "./dom.js";
import { world } from "./server.js";

const USERS = 5;
const ROLES = 6;
const CHANNELS = 8;

function optionsOf(menu) {
  const listed = { [USERS]: world.people, [ROLES]: world.roles, [CHANNELS]: world.channels }[menu.type];
  return listed?.map(({ id, name }) => ({ label: name, value: id })) ?? menu.options;
}

export function menuLabel(menu) {
  const picked = optionsOf(menu).filter((option) => option.default);
  return picked.map((option) => option.label).join(", ") || menu.placeholder || "Choose";
}

export function openMenu(menu, choose) {
  const title = menu.placeholder || "Choose";
  const options = optionsOf(menu);
  if ((menu.max_values ?? 1) === 1) {
    const fields = options.map(({ label, value, description }) =>
      make("button", { value }, label, description && make("small", {}, description)),
    );
    ask({ title, fields, done: (button) => choose([button.value]) });
    return;
  }
  const boxes = options.map(({ value, default: checked }) => make("input", { type: "checkbox", value, checked }));
  const fields = boxes.map((box, place) => make("label", { className: "tick" }, box, options[place].label));
  ask({ title, fields, verb: "Done", done: () => choose(boxes.filter((box) => box.checked).map((box) => box.value)) });
}
