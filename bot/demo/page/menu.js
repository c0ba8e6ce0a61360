// A menu's options, and a message's menu opened.
import { ask } from "./dialog.js";
import { make } from "./dom.js";
import { channels, members, roles } from "./lists.js";

const [MEMBERS, ROLES, MEMBERS_AND_ROLES, CHANNELS, TICKS] = [5, 6, 7, 8, 22];

export const mostOf = (menu) => menu.max_values ?? (menu.type === TICKS ? menu.options.length : 1);

export function optionsOf(menu) {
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

/** A box to tick for each option. Their form cannot be sent with too few or too many. */
export function ticks(options, least = 0, most = options.length) {
  const boxes = options.map(({ value, default: checked }) => make("input", { type: "checkbox", value, checked }));
  const read = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    const fits = least <= read().length && read().length <= most;
    boxes[0].setCustomValidity(fits ? "" : `Pick from ${least} to ${most}.`);
  };
  check();
  const labels = boxes.map((box, at) => make("label", { className: "tick", onchange: check }, box, words(options[at])));
  return { labels, read };
}

export function openMenu(menu, choose) {
  const [title, least] = [menu.placeholder || "Choose", menu.min_values ?? 1];
  if (mostOf(menu) === 1) return pickOne(title, optionsOf(menu), least, choose);
  const { labels, read } = ticks(optionsOf(menu), least, mostOf(menu));
  ask({ title, fields: labels, verb: "Done", done: () => choose(read()) });
}
