// Hosts a user's own code, apart from the app. See puzzles/usercode/sandbox/worker.py.
import { startPython } from "./python.js";

const dueTimes = new Map();

/** Have Python get a signal after so many seconds. With 0 seconds, take that back. */
function signalAfter(signal, seconds) {
  if (seconds) dueTimes.set(signal, performance.now() + 1000 * seconds);
  else dueTimes.delete(signal);
}

// No timer can fire while Python is busy. But Python often looks in here for a signal.
const signals = {
  get 0() {
    for (const [signal, time] of dueTimes) {
      if (performance.now() > time && dueTimes.delete(signal)) return signal;
    }
    return 0;
  },
  set 0(_cleared) {},
};

async function startHost(parts, [files, ...options]) {
  const pyodide = await startPython(parts);
  for (const [name, content] of files) pyodide.FS.writeFile(name, content);
  pyodide.registerJsModule("gridlight_worker", { post: (text) => postMessage(text), signalAfter });
  pyodide.pyimport("gridlight_worker");
  pyodide.setInterruptBuffer(signals);
  return pyodide.pyimport("puzzles.usercode.sandbox.worker_host").start(...options);
}

// The first message has Python's parts, the second says what to host, and the rest are requests.
let parts;
let answering;
self.onmessage = async ({ data }) => {
  try {
    if (!parts) {
      parts = data;
    } else if (!answering) {
      answering = startHost(parts, data);
      await answering;
    } else {
      (await answering)(data);
    }
  } catch (error) {
    postMessage(`failed: ${error.message.trim().split("\n").at(-1)}`);
  }
};
