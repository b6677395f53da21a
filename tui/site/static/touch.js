// Reports one finger as a terminal reports the left button, and two as it reports the wheel.
const [LEFT, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];
const [PRESS, RELEASE] = ["M", "m"];

export function takeTouches(terminal, onInput) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let last; // where the first finger was, when it was last reported
  let gesture; // "tap", until it proves to be a "drag" or a "scroll"

  function cellOf({ clientX, clientY }) {
    const box = screen.getBoundingClientRect();
    const column = Math.ceil(((clientX - box.left) / box.width) * terminal.cols);
    const row = Math.ceil(((clientY - box.top) / box.height) * terminal.rows);
    return { column: Math.max(1, column), row: Math.max(1, row) };
  }

  function report(button, { column, row }, ending = PRESS) {
    onInput(`\x1b[<${button};${column};${row}${ending}`);
  }

  function touchstart({ touches }) {
    if (touches.length === 1) gesture = "tap";
    else if (gesture === "tap") gesture = "scroll";
    last = cellOf(touches[0]);
  }

  function touchmove({ touches }) {
    const cell = cellOf(touches[0]);
    if (gesture === "scroll") {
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
