// One message: who sent it, then its text, files, embeds and controls.
import { Controls } from "./controls.js";
import { arrange, make } from "./dom.js";
import { send, world } from "./server.js";
import { showTimes } from "./times.js";

/** Only for what the server has rendered from markdown. */
const rendered = (tag, html) => html && make(tag, { className: "text", innerHTML: html });

function byline({ id, author, command, private: isPrivate }) {
  const user = command && world.people.find((person) => person.id === command.user);
  const dismiss = make("button", { type: "button", onclick: () => send("dismiss", { message: id }) }, "Dismiss");
  return [
    make("b", {}, author.name),
    command && make("span", {}, `${user?.name ?? command.user} used /${command.name}`),
    isPrivate && make("em", {}, "Only you see this"),
    isPrivate && dismiss,
  ].filter(Boolean);
}

function embedded({ title_html, html, colour, fields, footer, image }) {
  const box = make(
    "section",
    { className: "embed" },
    rendered("h3", title_html),
    rendered("div", html),
    ...fields.flatMap((field) => [rendered("h4", field.name_html), rendered("div", field.html)]),
    image && make("img", { src: image, alt: "" }),
    footer && make("small", {}, footer),
  );
  if (colour) box.style.borderColor = colour;
  return box;
}

export class MessageView {
  element = make("article", { tabIndex: -1 });
  #byline = make("div", { className: "byline" });
  #text = make("div", { className: "text" });
  #pictures = make("div", { className: "pictures" });
  #extras = make("div");
  #controls;

  constructor(message) {
    this.#controls = new Controls(message.id);
    this.#byline.append(...byline(message));
    this.element.append(this.#byline, this.#text, this.#pictures, this.#extras, this.#controls.element);
    this.show(message);
  }

  get summary() {
    const words = this.#text.cloneNode(true);
    words.querySelector("small:first-child")?.remove();
    const extras = [...this.#extras.querySelectorAll(".text, .file")].map((each) => each.textContent);
    return `${this.message.author.name}: ${words.textContent || extras.join(" · ")}`;
  }

  get isOnlyWords() {
    const { files, embeds, components } = this.message;
    return !(files.length || embeds.length || components.length || this.#text.querySelector("a, button, small"));
  }

  show(message) {
    if (message.html !== this.message?.html) this.#text.innerHTML = message.html;
    this.message = message;
    this.element.classList.toggle("private", message.private);
    this.element.classList.toggle("pings", message.pings_me);
    this.element.classList.toggle("thinking", message.thinking);
    const { files } = message;
    const downloads = files.filter((file) => !file.image);
    this.#showPictures(files.filter((file) => file.image));
    this.#extras.replaceChildren(
      ...downloads.map(({ name, url }) => make("a", { className: "file", href: url, download: name }, name)),
      ...message.embeds.map(embedded),
    );
    this.#controls.show(message.components);
    showTimes(this.element);
  }

  /** The old picture stays until the new one can be drawn, so that nothing blinks. */
  async #showPictures(files) {
    const { message } = this;
    const shown = [...this.#pictures.children];
    const pictures = files.map(
      ({ url, alt, width, height }) =>
        shown.find((each) => each.getAttribute("src") === url) ??
        make("img", { loading: shown.length ? "eager" : "lazy", src: url, alt: alt ?? "", width, height }),
    );
    if (shown.length) await Promise.allSettled(pictures.map((picture) => picture.decode()));
    if (message === this.message) arrange(this.#pictures, pictures);
  }
}
