// Files come by the picker or a drop, and leave as downloads. Their content travels as base64.

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}

/** Return the content of each file, by its name. */
export async function contentsOf(files) {
  const pairs = [...files].map(async (file) => [file.name, await base64Of(file)]);
  return Object.fromEntries(await Promise.all(pairs));
}

/** Return the files that the user picks, or none if they cancel. */
export function pick() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files);
    try {
      input.showPicker();
    } catch {
      resolve([]); // The key was pressed too long ago for the browser to allow it.
    }
  });
}

export function download({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  save(name, bytes);
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
