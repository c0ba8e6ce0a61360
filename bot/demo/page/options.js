// The form for a command's options.
import { ask, labelled } from "./dialog.js";
import { make } from "./dom.js";
import { fileInput } from "./files.js";
import { channels, members, roles, textChannels } from "./lists.js";
import { send } from "./server.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER, FILE] = [4, 5, 6, 7, 8, 10, 11];
const YES_OR_NO = [
  { name: "True", value: true },
  { name: "False", value: false },
];
let suggesting;

function choicesOf(option) {
  const listed = { [USER]: members, [ROLE]: roles, [CHANNEL]: () => channels(option.channel_types) }[option.type]?.();
  if (listed) return listed.map(({ id, name }) => ({ name, value: id }));
  return option.type === BOOLEAN ? YES_OR_NO : option.choices;
}

function choiceField(choices, typed) {
  const input = make("select", {}, new Option(""), ...choices.map(({ name }) => new Option(name)));
  const wanted = typed.toLowerCase().replace(/^[@#]/, "");
  const isTyped = ({ name, value }) => [name, String(value)].some((each) => each.toLowerCase() === wanted);
  input.selectedIndex = choices.findIndex(isTyped) + 1;
  if (typed && !input.selectedIndex) input.setCustomValidity(`“${typed}” is not one of the choices.`);
  return { input, value: () => choices[input.selectedIndex - 1].value };
}

function fileField() {
  const { input, read } = fileInput();
  return { input, value: async () => (await read())[0] };
}

function field(option, typed = "") {
  const choices = choicesOf(option);
  if (choices?.length) return choiceField(choices, typed);
  if (option.type === FILE) return fileField();
  if (option.type === INTEGER || option.type === NUMBER) {
    const range = { min: option.min_value ?? "", max: option.max_value ?? "" };
    const input = make("input", { type: "number", step: option.type === NUMBER ? "any" : 1, value: typed, ...range });
    if (typed && !input.value) input.setCustomValidity(`“${typed}” is not a number.`);
    return { input, value: () => input.valueAsNumber };
  }
  const input = make("input", { value: typed, maxLength: option.max_length ?? 6000 });
  return { input, value: () => (takesChannels(option) ? withMentions(input.value) : input.value) };
}

/** Discord lists the channels at a "#" in any text. Here they are listed where the description gives one. */
const takesChannels = (option) => /#[a-z]/.test(option.description);

function withMentions(text) {
  return text.replace(/(?<!<)#([\w-]+)/g, (typed, name) => {
    const channel = textChannels().find((each) => each.name === name.toLowerCase());
    return channel ? `<#${channel.id}>` : typed;
  });
}

function channelButtons(input) {
  return textChannels().map(({ name }) => {
    const onclick = () => (input.value = `${input.value.replace(/#$/, "").trim()} #${name}`.trim());
    return make("button", { type: "button", onclick }, `#${name}`);
  });
}

async function filledIn(fields) {
  const filled = fields.filter(({ input }) => input.value);
  return Object.fromEntries(await Promise.all(filled.map(async ({ option, value }) => [option.name, await value()])));
}

function optionsForm(command, channel, typed) {
  const { name, description } = command;
  const fields = command.options.map((option) => ({ option, ...field(option, typed[option.name]) }));
  const rows = fields.map(({ option, input }) => {
    const list = make("div", { className: "suggestions" });
    const suggest = async () => {
      const options = { ...(await filledIn(fields)), [option.name]: input.value };
      suggesting = { input, list, ref: send("suggest", { channel, name, options, focused: option.name }) };
    };
    input.required = Boolean(option.required);
    input.addEventListener("input", () => input.setCustomValidity(""));
    if (option.autocomplete) input.onfocus = input.oninput = suggest;
    if (takesChannels(option)) list.append(...channelButtons(input));
    const label = option.required ? `${option.name} (needed)` : option.name;
    return make("div", {}, labelled(label, option.description, input), list);
  });
  const done = async () => send("command", { channel, name, options: await filledIn(fields) });
  const show = () => ask({ title: `/${name}`, about: description, fields: rows, verb: "Send", done });
  return { done, show, isValid: fields.every(({ input }) => input.validity.valid) };
}

/** With `atOnce`, the form is shown only if something is missing or wrong. */
export function runCommand(command, channel, typed, atOnce) {
  const { done, show, isValid } = optionsForm(command, channel, typed);
  if (isValid && (atOnce || !command.options.length)) done();
  else if (atOnce) show().reportValidity();
  else show();
}

/** As in Discord, a press on a command's mention sends nothing yet. */
export function askOptions(command, channel) {
  optionsForm(command, channel, {}).show();
}

export function showSuggestions({ ref, choices }) {
  if (ref !== suggesting?.ref) return;
  const { input, list } = suggesting;
  const buttons = choices.map(({ name, value }) => {
    const onclick = () => {
      input.value = value;
      input.focus();
    };
    return make("button", { type: "button", onclick }, name);
  });
  list.replaceChildren(...buttons);
  if (input === document.activeElement) list.parentElement.scrollIntoView({ block: "nearest" });
}
