// Reports one finger as a terminal reports the left button, and two as it reports the wheel.
// A pinch is the wheel with Ctrl held, which zooms.
const [LEFT, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];
const CTRL = 16;
const PINCH_FOR_ONE_ZOOM = 1.4;
const [PRESS, RELEASE] = ["M", "m"];

function spreadOf([first, second]) {
  return second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : NaN;
}

/** Return the point midway between the fingers, which a pinch leaves where it is. */
function middleOf([first, second = first]) {
  return { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
}

export function takeTouches(terminal, onInput) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let last; // where the fingers were, when they were last reported
  let gesture; // "tap", until it proves to be a "drag" or a "scroll"
  let spread; // how far apart two fingers were, when they came down or last zoomed

  function cellOf(touches) {
    const { x, y } = middleOf(touches);
    const box = screen.getBoundingClientRect();
    const column = Math.ceil(((x - box.left) / box.width) * terminal.cols);
    const row = Math.ceil(((y - box.top) / box.height) * terminal.rows);
    return { column: Math.max(1, column), row: Math.max(1, row) };
  }

  function report(button, { column, row }, ending = PRESS) {
    onInput(`\x1b[<${button};${column};${row}${ending}`);
  }

  function touchstart({ touches }) {
    if (touches.length === 1) gesture = "tap";
    else if (gesture === "tap") gesture = "scroll";
    spread = spreadOf(touches);
    last = cellOf(touches);
  }

  function touchmove({ touches }) {
    const cell = cellOf(touches);
    const growth = spreadOf(touches) / spread;
    if (gesture === "scroll" && Math.max(growth, 1 / growth) > PINCH_FOR_ONE_ZOOM) {
      report(CTRL + (growth > 1 ? WHEEL_UP : WHEEL_DOWN), cell);
      spread = spreadOf(touches);
    } else if (gesture === "scroll") {
      if (cell.row !== last.row) report(cell.row > last.row ? WHEEL_UP : WHEEL_DOWN, cell);
    } else if (cell.row !== last.row || cell.column !== last.column) {
      if (gesture === "tap") report(LEFT, last);
      gesture = "drag";
      report(DRAG, cell);
    }
    last = cell;
  }

  function touchend({ touches }) {
    if (touches.length || gesture === "scroll") return;
    if (gesture === "tap") report(LEFT, last);
    report(LEFT, last, RELEASE);
    // Some tablets show their keyboard only for a focus that comes from a touch.
    terminal.blur();
    terminal.focus();
  }

  for (const [type, handle] of Object.entries({ touchstart, touchmove, touchend })) {
    const listener = (event) => {
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    screen.addEventListener(type, listener, { capture: true, passive: false });
  }
}
