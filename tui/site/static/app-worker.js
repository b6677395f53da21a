// Runs the app, and relays its messages. Each is a text of JSON: see tui/page.py.
import { startPython } from "./python.js";

const tell = (message) => postMessage(JSON.stringify(message));

async function download(name, type = "application/zip") {
  // The parts must be of one build, so the host is always asked whether they have changed.
  const response = await fetch(`lib/${name}.bin`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`lib/${name}.bin is missing from this site.`);
  const counter = new TransformStream({
    transform(piece, output) {
      tell({ type: "downloaded", bytes: piece.length });
      output.enqueue(piece);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": type } }).blob();
}

/** Ask the page for its size and its files. Its later messages wait in `waiting`. */
function askToStart(waiting) {
  tell({ type: "starting" });
  return new Promise((resolve) => {
    self.onmessage = ({ data }) => {
      if (JSON.parse(data).type !== "start") return; // The answer will be newer than this.
      self.onmessage = (event) => waiting.push(event.data);
      resolve(data);
    };
  });
}

try {
  const downloads = {
    wasm: download("pyodide.asm.wasm", "application/wasm"),
    stdlib: download("python_stdlib.zip"),
    packages: download("packages.zip"),
  };
  const [pyodide, wasm, stdlib, packages] = await Promise.all([
    startPython(downloads),
    ...Object.values(downloads),
  ]);
  const waiting = [];
  pyodide.registerJsModule("gridlight_page", {
    post: (text) => postMessage(text),
    startCodeWorker(onText) {
      const worker = new Worker("code-worker.js", { type: "module" });
      worker.onmessage = (event) => onText(event.data);
      worker.onerror = () => onText("failed: it could not be loaded");
      worker.postMessage({ wasm, stdlib, packages });
      return worker;
    },
    listen() {
      const { receive } = pyodide.pyimport("tui.page");
      self.onmessage = (event) => receive(event.data);
      for (const text of waiting.splice(0)) receive(text);
    },
  });
  pyodide.pyimport("gridlight_page"); // Python looks for it among the modules that are loaded.
  await pyodide.pyimport("tui.web.app").main(await askToStart(waiting));
  tell({ type: "failed", reason: "This is a bug in Gridlight." });
} catch (error) {
  tell({ type: "failed", reason: error.message.trim().split("\n").at(-1) });
}
