// A message's rows of buttons and menus.
import { arrange, make } from "./dom.js";
import { menuLabel, openMenu } from "./menu.js";
import { send } from "./server.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

export class Controls {
  element = make("div", { className: "controls" });
  #buttons = new Map();

  constructor(messageId) {
    this.messageId = messageId;
  }

  /** An edit changes ids and labels. A button with the same handler and style is reused, and so keeps the focus. */
  show(rows) {
    const before = this.#buttons;
    this.#buttons = new Map();
    const elements = rows.map((row, place) => {
      const buttons = row.components.map((control) => {
        let key = `${control.custom_id.split(":")[0]} ${control.style}`;
        while (this.#buttons.has(key)) key += "+";
        this.#buttons.set(key, before.get(key) ?? make("button", { type: "button" }));
        return this.#dress(this.#buttons.get(key), control);
      });
      const element = this.element.children[place] ?? make("div");
      arrange(element, buttons);
      return element;
    });
    arrange(this.element, elements);
  }

  #dress(button, control) {
    const isMenu = control.type !== BUTTON;
    const press = (values) => {
      button.dispatchEvent(new Event("press", { bubbles: true }));
      send("press", { message: this.messageId, custom_id: control.custom_id, values });
    };
    button.textContent = isMenu ? menuLabel(control) : control.label;
    button.className = isMenu ? "menu" : (STYLES[control.style] ?? "");
    button.ariaHasPopup = isMenu ? "dialog" : null;
    button.ariaDisabled = Boolean(control.disabled); // A button that is really disabled drops the focus.
    button.onclick = control.disabled ? null : () => (isMenu ? openMenu(control, press) : press());
    return button;
  }
}
