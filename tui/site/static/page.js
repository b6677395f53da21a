// Starts the app in a worker, and does for it what only a page can.
import * as files from "./files.js";
import * as storage from "./storage.js";
import { openTerminal } from "./terminal.js";

const NOT_KEPT = "so games, drafts and progress will be lost when this tab closes.";
const element = (id) => document.getElementById(id);

function cover(status, { isLoading = false } = {}) {
  element("status").textContent = status;
  element("progress").hidden = !isLoading;
  element("cover").hidden = false;
}

function notice(text) {
  element("notice").textContent = text;
  element("notice").hidden = !text;
}

function storedFiles() {
  try {
    return storage.storedFiles();
  } catch {
    notice(`This browser blocks storage, ${NOT_KEPT}`);
    return {};
  }
}

async function start() {
  const worker = new Worker("app-worker.js", { type: "module" });
  const send = (type, fields) => worker.postMessage(JSON.stringify({ type, ...fields }));
  const terminal = openTerminal(element("terminal"), (text) => send("input", { text }));
  const sendLink = () => location.hash.length > 1 && send("link", { fragment: location.hash.slice(1) });

  const handlers = {
    write: ({ text }) => terminal.write(text),
    title: ({ text }) => (document.title = `${text} · Gridlight`),
    lock: storage.lock,
    unlock: storage.unlock,
    download: files.download,
    pick: async () => send("picked", { files: await files.contentsOf(await files.pick()) }),
    downloaded: ({ bytes }) => (element("progress").value += bytes),
    starting: () => cover("Starting…", { isLoading: true }),
    failed: ({ reason }) => cover(`Gridlight stopped. ${reason.trim().split("\n").at(-1)}`),
    ended({ has_failed }) {
      cover(`Gridlight has ${has_failed ? "failed" : "ended"}. Reload the page to start it again.`);
    },
    ready() {
      element("cover").hidden = true;
      terminal.focus();
    },
    store(file) {
      try {
        storage.store(file);
      } catch {
        notice(`This browser's storage is blocked or full, ${NOT_KEPT}`);
      }
    },
    async copy_link({ fragment }) {
      history.replaceState(null, "", `#${fragment}`);
      try {
        await navigator.clipboard.writeText(location.href);
        notice("The link is copied.");
      } catch {
        notice("The link is in the address bar. Copy it from there.");
      }
      setTimeout(notice, 4000, "");
    },
  };
  worker.onmessage = (event) => {
    const message = JSON.parse(event.data);
    handlers[message.type](message);
  };
  worker.onerror = () => cover("Gridlight could not be loaded. Reload, or try a newer browser.");

  const locks = await storage.heldLocks();
  send("start", { columns: terminal.cols, rows: terminal.rows, files: storedFiles(), locks });
  sendLink();
  storage.onChangeInOtherTab((files) => send("stored", { files }));
  terminal.onResize(({ cols, rows }) => send("resize", { columns: cols, rows }));
  addEventListener("hashchange", sendLink);
  document.addEventListener("visibilitychange", () => document.hidden && send("hidden"));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    if (!event.dataTransfer.files.length) return;
    try {
      send("dropped", { contents: await files.contentsOf(event.dataTransfer.files) });
    } catch (error) {
      notice(error.message);
    }
  });

  const manifest = await (await fetch("gridlight-site.json")).json();
  const packed = Object.entries(manifest.files).filter(([name]) => name.endsWith(".bin"));
  element("progress").max = packed.reduce((total, [, size]) => total + size, 0);
}

if (globalThis.WebAssembly && globalThis.DecompressionStream) start();
else cover("This browser is too old to run Gridlight. Try a recent Chrome or Firefox.");
