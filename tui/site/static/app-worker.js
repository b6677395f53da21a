// Runs the app, and relays its messages. Each is a text of JSON: see tui/page.py.
import { startPython } from "./python.js";

const tell = (message) => postMessage(JSON.stringify(message));
const python = startPython((bytes) => tell({ type: "downloaded", bytes }));

// The page's first message starts the app. Any others wait until it can take them.
const waiting = [];
const start = new Promise((resolve) => {
  onmessage = (first) => {
    onmessage = (event) => waiting.push(event.data);
    resolve(first.data);
  };
});

try {
  const pyodide = await python;
  tell({ type: "starting" });
  pyodide.registerJsModule("gridlight_page", {
    post: (text) => postMessage(text),
    startCodeWorker(onText) {
      const worker = new Worker("code-worker.js", { type: "module" });
      worker.onmessage = (event) => onText(event.data);
      worker.onerror = () => onText("failed: it could not be loaded");
      return worker;
    },
    listen() {
      const { receive } = pyodide.pyimport("tui.page");
      onmessage = (event) => receive(event.data);
      for (const text of waiting.splice(0)) receive(text);
    },
  });
  await pyodide.pyimport("tui.web.app").main(await start);
} catch (error) {
  tell({ type: "failed", reason: error.message });
}
