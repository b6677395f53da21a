// The terminal, which fills the page.
import { FitAddon } from "./lib/addon-fit.js";
import { Unicode11Addon } from "./lib/addon-unicode11.js";
import { Terminal } from "./lib/xterm.js";
import { takeTouches } from "./touch.js";

const FONT = "'Gridlight Mono', monospace";
// A character of that font measures these shares of its size.
const CHARACTER_WIDTH = 1233 / 2048;
const LINE_HEIGHT = 1.22;
const LARGEST_FONT = 18.5;
// The app needs 80 × 24 characters, and the terminal keeps a margin.
const LEAST_COLUMNS = 82;
const LEAST_ROWS = 24;

/** Return the terminal. `send` takes the type and the fields of a message for the app. */
export async function openTerminal(parent, send) {
  await Promise.all(
    ["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`)),
  );
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: FONT,
    scrollback: 0,
    theme: { background: "#12141c" },
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.open(parent);
  terminal.onData((text) => send("input", { text }));
  terminal.onResize(({ cols, rows }) => send("resize", { columns: cols, rows }));
  terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
  takeTouches(terminal, (text) => send("input", { text }));

  function fit() {
    terminal.options.fontSize = fontSizeFor(parent);
    fitter.fit();
  }
  fit();
  new ResizeObserver(fit).observe(parent);
  return terminal;
}

/** Copying, pasting, reloading, zooming and the address bar keep their usual keys. */
function isForBrowser({ key, ctrlKey }) {
  return ["F5", "F11", "F12"].includes(key) || (ctrlKey && "cvrl+-=0".includes(key.toLowerCase()));
}

function fontSizeFor({ clientWidth, clientHeight }) {
  const fitting = Math.min(
    LARGEST_FONT,
    clientWidth / (LEAST_COLUMNS * CHARACTER_WIDTH),
    clientHeight / (LEAST_ROWS * LINE_HEIGHT),
  );
  // Unless a character is a whole number of pixels wide, seams show between blocks.
  const pixelsPerSize = CHARACTER_WIDTH * devicePixelRatio;
  return Math.max(1, Math.floor(fitting * pixelsPerSize)) / pixelsPerSize;
}
