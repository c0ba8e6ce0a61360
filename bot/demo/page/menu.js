// A message's menu, opened.
import { ask } from "./dialog.js";
import { make } from "./dom.js";
import { channels, members, roles } from "./lists.js";

const [MEMBERS, ROLES, MEMBERS_AND_ROLES, CHANNELS] = [5, 6, 7, 8];

function optionsOf(menu) {
  const listed = {
    [MEMBERS]: members,
    [ROLES]: roles,
    [MEMBERS_AND_ROLES]: () => [...members(), ...roles()],
    [CHANNELS]: () => channels(menu.channel_types),
  }[menu.type]?.();
  const picked = (menu.default_values ?? []).map(({ id }) => id);
  return listed?.map(({ id, label }) => ({ label, value: id, default: picked.includes(id) })) ?? menu.options;
}

export function menuLabel(menu) {
  const picked = optionsOf(menu).filter((option) => option.default);
  return picked.map((option) => option.label).join(", ") || menu.placeholder || "Choose";
}

const words = ({ label, description }) => make("span", {}, label, description && make("small", {}, description));

function pickOne(title, options, least, choose) {
  const fields = options.map((option) =>
    make("button", { value: option.value, ariaCurrent: Boolean(option.default) }, words(option)),
  );
  if (!least) fields.push(make("button", {}, "None"));
  ask({ title, fields, done: ({ value }) => choose(value ? [value] : []) });
}

function pickSome(title, options, least, most, choose) {
  const boxes = options.map(({ value, default: checked }) => make("input", { type: "checkbox", value, checked }));
  const fields = boxes.map((box, place) => make("label", { className: "tick" }, box, words(options[place])));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const form = ask({ title, fields, verb: "Done", done: () => choose(ticked()) });
  form.onchange = () => {
    const fits = least <= ticked().length && ticked().length <= most;
    boxes[0].setCustomValidity(fits ? "" : `Pick from ${least} to ${most}.`);
  };
  form.onchange();
}

export function openMenu(menu, choose) {
  const { min_values: least = 1, max_values: most = 1 } = menu;
  const title = menu.placeholder || "Choose";
  if (most === 1) pickOne(title, optionsOf(menu), least, choose);
  else pickSome(title, optionsOf(menu), least, most, choose);
}
