// Keeps the app's files in localStorage, which is written at once and which all tabs share.
const PREFIX = "gridlight-1:"; // The number is the version of this way of storing files.
const releases = new Map();

const pathOf = (key) => key.slice(PREFIX.length);

/** Return every stored file, by its path. Throws if the browser blocks storage. */
export function storedFiles() {
  const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(ours.map(([key, file]) => [pathOf(key), JSON.parse(file)]));
}

const unwritten = new Map();

/** Store a file, or with null, remove it. Return whether everything so far has been stored. */
export function store({ path, file }) {
  unwritten.delete(path);
  unwritten.set(path, file);
  return storeUnwritten();
}

/** Try again whatever storage has refused, as when it was full. Return whether that is all. */
export function storeUnwritten() {
  let hasLostDraft = false;
  for (const [path, file] of unwritten) {
    const isDraft = path.includes("/drafts/");
    // A recovered draft is removed only once its new copy is safe.
    if (isDraft && !file && hasLostDraft) continue;
    try {
      if (file) localStorage.setItem(PREFIX + path, JSON.stringify(file));
      else localStorage.removeItem(PREFIX + path);
      unwritten.delete(path);
    } catch {
      hasLostDraft ||= isDraft;
    }
  }
  return unwritten.size === 0;
}

export function onChangeInOtherTab(handle) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) handle({ [pathOf(key)]: JSON.parse(newValue) });
  });
}

// Browsers offer Web Locks only on https and localhost.
export async function heldLocks() {
  const state = await navigator.locks?.query().catch(() => null);
  return state?.held.map((held) => held.name) ?? [];
}

export function lock({ name }) {
  const released = new Promise((release) => releases.set(name, release));
  navigator.locks?.request(name, () => released).catch(() => {});
}

export function unlock({ name }) {
  releases.get(name)?.();
  releases.delete(name);
}
