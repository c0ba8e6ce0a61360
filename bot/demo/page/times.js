// Timestamps, in the styles that a message may ask for.
const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { day: 86400, hour: 3600, minute: 60 };
const relative = new Intl.RelativeTimeFormat("en");

function fromNow(at) {
  const seconds = Math.round(at - Date.now() / 1000);
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return relative.format(Math.round(seconds / size), unit);
}

export function showTimes(root) {
  for (const time of root.querySelectorAll("time[data-at]")) {
    const { at, style } = time.dataset;
    const words = style === "R" ? fromNow(at) : new Date(at * 1000).toLocaleString([], FORMATS[style] ?? FORMATS.f);
    if (time.textContent !== words) time.textContent = words;
  }
}
