// Hosts a user's own code, apart from the app. See puzzles/usercode/sandbox/worker.py.
import { startPython } from "./python.js";

const python = startPython();

async function startHost([path, worldModule, files]) {
  const pyodide = await python;
  for (const [name, content] of files) {
    pyodide.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    pyodide.FS.writeFile(name, content);
  }
  const host = pyodide.pyimport("puzzles.usercode.sandbox.worker_host");
  return host.start(path, worldModule, (text) => postMessage(text));
}

// The first message says what to host, and each later one is a request.
let answering;
onmessage = async ({ data }) => {
  try {
    if (answering) (await answering)(data);
    else await (answering = startHost(data));
  } catch (error) {
    postMessage(`failed: ${error.message.trim().split("\n").at(-1)}`);
  }
};
