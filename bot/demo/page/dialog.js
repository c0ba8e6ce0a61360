// The one dialog, which serves modals, menus and a command's options.
import { byId, make } from "./dom.js";

const dialog = byId("dialog");
dialog.onmousedown = (event) => event.target === dialog && dialog.close();

/** `done` is called only if the form is sent. Without a `verb`, the fields must hold buttons that send it. */
export function ask({ title, about, fields, verb, done }) {
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const form = make(
    "form",
    { method: "dialog", autocomplete: "off", onsubmit: (event) => done(event.submitter) },
    make("h2", { id: "dialog-title" }, title),
    about && make("p", {}, about),
    make("div", { className: "fields" }, ...fields),
    make("footer", {}, cancel, verb && make("button", { className: "primary" }, verb)),
  );
  dialog.replaceChildren(form);
  dialog.showModal();
  form.querySelector("input, select, textarea, button").focus();
  return form;
}

export function labelled(name, about, input) {
  return make("label", {}, make("b", {}, name), about && make("small", {}, about), input);
}
