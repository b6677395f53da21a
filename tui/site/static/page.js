// Starts the app in a worker, and does for it what only a page can.
import * as files from "./files.js";
import * as storage from "./storage.js";

const RETRY_MILLISECONDS = 3000;
const NEWER_BROWSER = "Try a recent Chrome or Firefox.";
const element = (id) => document.getElementById(id);
// A ? in place of the # is an easy slip.
const link = () => location.hash.slice(1) || linkInQuery();
const linkInQuery = () => location.search.match(/^\?((board|text|lesson|play)=.*)/)?.[1] ?? "";

function stop(reason) {
  element("failure").textContent = reason;
  element("loading").hidden = true;
  element("cover").hidden = false;
}

let retry;

/** Show the warning for as long as something is not stored, and keep trying. */
function noteStorage(isAllStored) {
  element("warning").hidden = isAllStored;
  clearTimeout(retry);
  if (!isAllStored)
    retry = setTimeout(() => noteStorage(storage.storeUnwritten()), RETRY_MILLISECONDS);
}

function storedFiles() {
  try {
    return storage.storedFiles();
  } catch {
    element("warning").hidden = false;
    return {};
  }
}

async function measureDownload() {
  const manifest = await (await fetch("gridlight-site.json", { cache: "no-cache" })).json();
  const packed = Object.entries(manifest.files).filter(([name]) => name.endsWith(".bin"));
  element("progress").max = packed.reduce((total, [, size]) => total + size, 0);
}

function start() {
  const worker = new Worker("app-worker.js", { type: "module" });
  const send = (type, fields) => worker.postMessage(JSON.stringify({ type, ...fields }));
  const tell = (text) => send("tell", { text });
  // The terminal is loaded while the worker downloads Python.
  const opening = import("./terminal.js").then(({ openTerminal }) =>
    openTerminal(element("terminal"), send),
  );
  let terminal;

  const read = (chosen) => files.contentsOf(chosen).catch((error) => tell(error.message));

  const handlers = {
    downloaded({ bytes }) {
      element("progress").value += bytes;
      element("status").textContent = "Loading…";
    },
    async starting() {
      element("status").textContent = "Starting…";
      terminal = await opening;
      const locks = await storage.heldLocks();
      const size = { columns: terminal.cols, rows: terminal.rows };
      send("start", { ...size, files: storedFiles(), locks, link: link() });
    },
    failed: ({ reason }) => stop(`Gridlight stopped. ${reason} Reload the page to try again.`),
    state({ title, wants_text }) {
      document.title = `${title} · Gridlight`;
      element("cover").hidden = true;
      terminal.textarea.inputMode = wants_text ? "text" : "none"; // for a tablet's keyboard
      terminal.focus();
    },
    write: ({ text }) => terminal.write(text),
    store: (change) => noteStorage(storage.store(change)),
    lock: storage.lock,
    unlock: storage.unlock,
    download: files.download,
    pick: async () => send("picked", { contents: (await read(await files.pick())) ?? {} }),
    async copy({ text }) {
      try {
        await navigator.clipboard.writeText(text);
        tell("Copied.");
      } catch {
        files.save("results.txt", text);
        tell("The browser allows no copying here, so the text is downloaded.");
      }
    },
    async copy_link({ fragment }) {
      try {
        await navigator.clipboard.writeText(new URL(`#${fragment}`, location).href);
        tell("The link is copied.");
      } catch {
        history.replaceState(null, "", `#${fragment}`);
        tell("The link is in the address bar. Copy it from there.");
      }
    },
  };
  worker.onmessage = (event) => {
    const message = JSON.parse(event.data);
    handlers[message.type](message);
  };
  const giveUp = () => stop(`Gridlight could not be loaded. Reload the page. ${NEWER_BROWSER}`);
  worker.onerror = giveUp;
  opening.catch(giveUp);

  storage.onChangeInOtherTab((files) => send("stored", { files }));
  // A page that comes back from the browser's history has not heard of changes meanwhile.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => link() && send("link", { fragment: link() }));
  document.addEventListener("visibilitychange", () => document.hidden && send("hidden"));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const contents = event.dataTransfer.files.length && (await read(event.dataTransfer.files));
    if (contents) send("dropped", { contents });
  });
  measureDownload();
}

if (globalThis.WebAssembly?.Tag && globalThis.DecompressionStream) start();
else stop(`This browser cannot run Gridlight. ${NEWER_BROWSER}`);
