// A field for files, in a command's options or a form.
import { make } from "./dom.js";
import { world } from "./server.js";

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** `read` gives the chosen files as the server takes them. */
export function fileInput(most = 1) {
  const input = make("input", { type: "file", multiple: most > 1 });
  input.onchange = () => {
    const bytes = [...input.files].reduce((sum, { size }) => sum + size, 0);
    const megabytes = world.largest_upload / 2 ** 20;
    const tooLarge = bytes > world.largest_upload ? `An upload may have at most ${megabytes} MB.` : "";
    input.setCustomValidity(input.files.length > most ? `Pick at most ${most}.` : tooLarge);
  };
  const packed = async (file) => ({ name: file.name, base64: await base64Of(file) });
  return { input, read: () => Promise.all([...input.files].map(packed)) };
}
