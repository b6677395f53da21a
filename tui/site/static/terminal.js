// The terminal, which fills the page and takes a finger as it would a mouse.
import { FitAddon } from "./lib/addon-fit.js";
import { Unicode11Addon } from "./lib/addon-unicode11.js";
import { Terminal } from "./lib/xterm.js";

const LARGEST_FONT = 18;
// The app needs 80 × 24 characters, and each is about 0.61 × 1.25 of the font's size.
const LEAST_WIDTH = 82 * 0.61;
const LEAST_HEIGHT = 24 * 1.25;

export function openTerminal(parent, onInput) {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: "'DejaVu Sans Mono', Menlo, Consolas, monospace",
    scrollback: 0,
    theme: { background: "#12141c" },
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.open(parent);
  terminal.onData(onInput);
  terminal.attachCustomKeyEventHandler((event) => !(event.ctrlKey && event.key === "v"));
  terminal.textarea.inputMode = "none"; // A tablet's keyboard would cover the board.
  takeTouches(terminal, onInput);

  function fit() {
    const fitting = Math.min(parent.clientWidth / LEAST_WIDTH, parent.clientHeight / LEAST_HEIGHT);
    terminal.options.fontSize = Math.floor(Math.min(LARGEST_FONT, fitting));
    fitter.fit();
  }
  fit();
  new ResizeObserver(fit).observe(parent);
  return terminal;
}

/** Report a touch as a terminal reports the left button. */
function takeTouches(terminal, onInput) {
  const screen = terminal.element.querySelector(".xterm-screen");
  const reports = { touchstart: [0, "M"], touchmove: [32, "M"], touchend: [0, "m"] };
  for (const [type, [button, ending]] of Object.entries(reports)) {
    const report = (event) => {
      event.preventDefault();
      event.stopPropagation();
      const { clientX, clientY } = event.changedTouches[0];
      const box = screen.getBoundingClientRect();
      const column = Math.ceil(((clientX - box.left) / box.width) * terminal.cols);
      const row = Math.ceil(((clientY - box.top) / box.height) * terminal.rows);
      onInput(`\x1b[<${button};${Math.max(1, column)};${Math.max(1, row)}${ending}`);
    };
    screen.addEventListener(type, report, { capture: true, passive: false });
  }
}
