// The commands that the bot synced, and how a typed line names one.
const SUBCOMMAND = 1;
const GROUP = 2;

/** A group's members become commands of their own, such as "poker open". */
export function flatten(commands, prefix = "") {
  return commands.flatMap(({ name, description, options = [] }) => {
    const isGroup = options.some(({ type }) => type === SUBCOMMAND || type === GROUP);
    return isGroup ? flatten(options, `${prefix}${name} `) : [{ name: prefix + name, description, options }];
  });
}

const tidy = (line) => line.trim().slice(1).trim().replace(/\s+/g, " ");

export function matching(commands, line) {
  const typed = tidy(line).toLowerCase();
  const starts = commands.filter(({ name }) => name.startsWith(typed));
  return [...starts, ...commands.filter((command) => !starts.includes(command) && command.name.includes(typed))];
}

/** Reads "/poker open game:stud". Words before any option's name go to the first option, as in "/raise 50". */
export function read(commands, line) {
  const typed = tidy(line);
  const command = commands.find(({ name }) => `${typed.toLowerCase()} `.startsWith(`${name} `));
  if (!command) return null;
  const values = {};
  let option = command.options[0]?.name;
  for (const word of typed.slice(command.name.length).split(" ").filter(Boolean)) {
    const named = command.options.find(({ name }) => word.toLowerCase().startsWith(`${name}:`));
    option = named?.name ?? option;
    values[option] = `${values[option] ?? ""} ${named ? word.slice(option.length + 1) : word}`.trim();
  }
  return { command, values };
}
