// A form that the bot has asked for.
import { ask, labelled } from "./dialog.js";
import { make } from "./dom.js";
import { fileInput } from "./files.js";
import { mostOf, optionsOf, ticks } from "./menu.js";
import { send } from "./server.js";

const [TEXT_BOX, WORDS, FILES, TICK] = [4, 10, 19, 23];
const PARAGRAPH = 2;

function textBox(field, required) {
  const input = make(field.style === PARAGRAPH ? "textarea" : "input", {
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    required,
    maxLength: field.max_length ?? 4000,
    minLength: field.min_length ?? 0,
  });
  return { input, read: () => input.value };
}

function dropDown(field, required) {
  const options = optionsOf(field).map((each) => new Option(each.label, each.value, false, Boolean(each.default)));
  const input = make("select", { required }, new Option(field.placeholder ?? "", ""), ...options);
  return { input, read: () => (input.value ? [input.value] : []) };
}

function upload(field, required) {
  const files = fileInput(mostOf(field));
  files.input.required = required;
  return files;
}

/** Gives its element and, unless it is only words, its id and how to read it. */
function part(row) {
  if (row.type === WORDS) return { element: make("p", {}, row.content) };
  const field = row.component ?? row.components[0];
  const [id, name, required] = [field.custom_id, row.label ?? field.label, field.required ?? true];
  if (field.type === TICK) {
    const { labels, read } = ticks([{ label: name, description: row.description, value: id, default: field.default }]);
    return { id, read: () => read().length > 0, element: labels[0] };
  }
  const single = { [TEXT_BOX]: textBox, [FILES]: upload }[field.type] ?? (mostOf(field) === 1 && dropDown);
  if (single) {
    const { input, read } = single(field, required);
    return { id, read, element: labelled(name, row.description, input) };
  }
  const { labels, read } = ticks(optionsOf(field), required ? (field.min_values ?? 1) : 0, mostOf(field));
  const about = row.description && make("small", {}, row.description);
  return { id, read, element: make("fieldset", {}, make("legend", {}, name), about, ...labels) };
}

export function showModal({ ref, modal }) {
  const parts = modal.components.map(part);
  const done = async () => {
    const answers = parts.filter(({ id }) => id).map(async ({ id, read }) => [id, await read()]);
    send("submit", { modal_ref: ref, values: Object.fromEntries(await Promise.all(answers)) });
  };
  ask({ title: modal.title, fields: parts.map(({ element }) => element), verb: "Submit", done });
}
