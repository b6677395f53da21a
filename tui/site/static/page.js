// Shows the app's terminal, and passes on what is typed.
import { FitAddon } from "./lib/addon-fit.js";
import { Unicode11Addon } from "./lib/addon-unicode11.js";
import { Terminal } from "./lib/xterm.js";
import * as storage from "./storage.js";

const element = (id) => document.getElementById(id);
const worker = new Worker("app-worker.js", { type: "module" });
const send = (type, fields) => worker.postMessage(JSON.stringify({ type, ...fields }));

const terminal = new Terminal({
  allowProposedApi: true,
  fontFamily: "'DejaVu Sans Mono', Menlo, Consolas, monospace",
  fontSize: 16,
  scrollback: 0,
  theme: { background: "#12141c" },
});
const fit = new FitAddon();
terminal.loadAddon(fit);
terminal.loadAddon(new Unicode11Addon());
terminal.unicode.activeVersion = "11";
terminal.open(element("terminal"));
fit.fit();
const locks = await storage.heldLocks();
send("start", { columns: terminal.cols, rows: terminal.rows, files: storage.storedFiles(), locks });
storage.onChangeInOtherTab((files) => send("stored", { files }));

terminal.onData((text) => send("input", { text }));
terminal.onResize(({ cols, rows }) => send("resize", { columns: cols, rows }));
addEventListener("resize", () => fit.fit());

function cover(status) {
  element("status").textContent = status;
  element("cover").hidden = false;
}

const handlers = {
  write: ({ text }) => terminal.write(text),
  store: storage.store,
  lock: storage.lock,
  unlock: storage.unlock,
  downloaded() {},
  starting: () => cover("Starting…"),
  ready() {
    element("cover").hidden = true;
    terminal.focus();
  },
  ended: () => cover("Gridlight has ended. Reload the page to start it again."),
  failed: ({ reason }) => cover(`Gridlight could not start: ${reason}`),
};
worker.onmessage = (event) => {
  const message = JSON.parse(event.data);
  handlers[message.type](message);
};
