// The members, roles and channels that a menu or a command's option offers.
import { world } from "./server.js";

const CHANNEL_TYPES = { text: 0, thread: 11 };

const listed = (things, mark) => things.map(({ id, name }) => ({ id, name, label: mark + name.replace(/^@/, "") }));

export const members = () => listed(world.people, "@");
export const roles = () => listed(world.roles, "@");

/** Of the types that Discord numbers. With none given, all. */
export function channels(types) {
  const wanted = types?.length ? types : Object.values(CHANNEL_TYPES);
  return listed(world.channels.filter(({ kind }) => wanted.includes(CHANNEL_TYPES[kind])), "#");
}

export const textChannels = () => channels([CHANNEL_TYPES.text]);
