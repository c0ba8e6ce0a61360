// A form that the bot has asked for.
import { ask, labelled } from "./dialog.js";
import { make } from "./dom.js";
import { send } from "./server.js";

const PARAGRAPH = 2;

function textBox(field) {
  return make(field.style === PARAGRAPH ? "textarea" : "input", {
    name: field.custom_id,
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    required: field.required ?? true,
    maxLength: field.max_length ?? 4000,
    minLength: field.min_length ?? 0,
  });
}

export function showModal({ ref, modal }) {
  const fields = modal.components.map((row) => {
    const field = row.component ?? row.components[0];
    return labelled(row.label ?? field.label, row.description, textBox(field));
  });
  const done = () => {
    send("submit", { modal_ref: ref, values: Object.fromEntries(new FormData(form)) });
  };
  const form = ask({ title: modal.title, fields, verb: "Submit", done });
}
