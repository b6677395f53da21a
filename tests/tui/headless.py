"""Uses a session as a person would, but with no screen: keys and clicks in, its words out.

    with using("maze", 2) as app:
        app.press("g")
        app.answer("Go to step", 3)
        app.sees("step 3/")

Keys go through the app's own table of bindings. Time stands still unless a test waits, and nothing
sleeps. What only the screen does, such as zooming or the help, needs the driver of the real app.
"""

from contextlib import contextmanager
from time import monotonic

from tests.tui.probe import PATIENCE_SECONDS, Probe, events_of, launch_on, sequence_of
from tests.tui.questions import ScriptedPrompts
from tui.flows.controller import Controller
from tui.keys import command_for

TICK_SECONDS = 0.05
PANEL_SIZE = 60, 30


@contextmanager
def using(source=None, number=1, settings=None, **launch):
    """Start a session on a file or a bundled set, and close it as the app would."""
    driver = HeadlessDriver(launch_on(source, number, **launch), settings)
    try:
        driver.start()
        yield driver
    finally:
        driver.close()


class HeadlessDriver(Probe):
    def __init__(self, launch, settings):
        self.prompts = ScriptedPrompts()
        super().__init__(Controller(self.prompts, launch, settings))
        self.has_quit = False
        self.question = None
        """The question that is open, if one is."""
        self._asker = None
        """The coroutine that waits for the answer to that question."""
        self._chosen_panels = {}
        """The panel that a test has opened, for each puzzle."""

    # Running commands.

    def start(self):
        self._resume(self.controller.start())

    def close(self):
        if self._asker:
            self._asker.close()
        self.controller.close()

    def _run(self, command):
        self.prompts.messages.clear()
        self._resume(self.controller.run(command))

    async def _quit(self):
        self.has_quit = await self.controller.quit()

    def _resume(self, coroutine):
        """Run a coroutine until it ends or asks a question. That needs no event loop."""
        self.question = self._asker = None
        try:
            self.question = coroutine.send(None)
        except StopIteration:
            return
        self._asker = coroutine
        self.controller.mode.leave()  # as the screen does when a dialog covers it

    def _resume_if_answered(self):
        if self.question.is_answered:
            self._resume(self._asker)

    # Keys.

    def press(self, keys):
        """Press keys, each of which is a character or a name in `SEQUENCES`."""
        for key in keys.split():
            self.type(sequence_of(key))

    def type(self, text):
        for event in events_of(str(text)):
            if self.question:
                self.question.press(event)
                self._resume_if_answered()
            else:
                self.controller.type_key(event.key, event.character)
                self._run_binding(event.key)

    def _run_binding(self, key):
        """Run the first of a key's bindings that applies."""
        can_quit = self.controller.app_commands() & {"quit"}
        command = command_for(key, {*self.controller.offered(), *can_quit})
        if command == "quit":
            self._resume(self._quit())
        elif command:
            self._run(command)

    def run(self, command):
        """Run a command by its name, as a click or Ctrl+P would."""
        assert command in self.controller.offered()
        self._run(command)

    # Questions.

    def answer(self, question, text="", field=""):
        """Check what is being asked, type any text, and press Enter.

        The text goes into the first field whose label has the words in `field`.
        """
        self._check_question(question)
        if text != "":
            self.question.fill_in(field, str(text))
        self.press("enter")

    def choose(self, words):
        """Take the first entry of the open menu that has some words in it."""
        self._check_question(words)
        self.question.choose(words)
        self._resume_if_answered()

    def _check_question(self, words):
        assert self.question, f"nothing is asked, and this shows:\n{self.text}"
        assert words in self.question.text, f"another question is asked:\n{self.question.text}"

    # The mouse.

    def click(self, *cells):
        for cell in cells:
            self.drag(cell, cell)

    def drag(self, origin, cell):
        assert not self.question, f"a question covers the board:\n{self.question.text}"
        self.controller.point(origin, cell)

    def hold(self, origin, cell):
        """Drag from one cell to another, and keep the button down. `drag` lets it go."""
        self.controller.drag_over((origin, cell))

    def overshoot(self, origin, cell):
        """Drag off the board, and let go nearest to a cell."""
        self.controller.overshoot(origin, cell)

    def scrub(self, position):
        """Click on the timeline."""
        self.controller.go_to(position)

    def open_panel(self, name):
        self.controller.reveal_panels()
        assert name in self.panel_names
        self._chosen_panels[self.puzzle] = name

    def click_on(self, words):
        """Click on the first row of the open panel that has some words in it."""
        rows = [row for row in self.panel_rows if words in row.text]
        assert rows, f"no row says {words!r}, and this shows:\n{self.text}"
        self.click_row(rows[0])

    def click_row(self, row):
        if isinstance(row.target, int):
            self.controller.choose_in(self._front_panel(self.controller.content()), row.target)
        elif row.target:
            self._run(row.target)

    # Time.

    def tick(self, seconds=TICK_SECONDS):
        """Move the clock on, and let the session do one slice of its work."""
        self.controller.tick(seconds, is_covered=self.question is not None)

    def wait(self, seconds):
        """Let some of the session's time pass."""
        for _ in range(round(seconds / TICK_SECONDS)):
            self.tick()

    def until(self, condition):
        """Let the session's time pass until a condition holds."""
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition():
            assert monotonic() < deadline, f"still waiting, and this shows:\n{self.text}"
            self.tick()

    def until_idle(self):
        self.until(lambda: not self.is_busy)

    def sees(self, *phrases):
        """Wait until all the phrases show at once, however their lines are broken."""

        def shows_all():
            flat = " ".join(self.text.split())
            return all(phrase in flat for phrase in phrases)

        self.until(shows_all)

    # Reading.

    @property
    def text(self):
        """All the words on show: of the frame, one panel, a lesson, messages and any question."""
        content = self.controller.content()
        lines = [content.heading, content.corner.text, self.mode_title]
        lines.append(content.warning)
        lines += _lines_of_frame(content.frame)
        lines += [row.text for row in self._rows_of_front_panel(content)]
        if page := content.page:
            lines += [page.title, page.place, page.text]
            lines += [row.text for row in page.rows]
        lines += self.prompts.messages
        if self.question:
            lines.append(self.question.text)
        return "\n".join(lines)

    @property
    def panel_rows(self):
        return self._rows_of_front_panel(self.controller.content())

    @property
    def race_maps(self):
        """The rows of each side's search map."""
        return [draw(*PANEL_SIZE) for _, draw in self.frame.maps]

    def _front_panel(self, content):
        """Return the panel that the test has opened, or else a lesson's choice, or the first."""
        requested = content.panel_request.name if content.panel_request else None
        wishes = self._chosen_panels.get(self.puzzle), requested, *content.panels
        return next((name for name in wishes if name in content.panels), None)

    def _rows_of_front_panel(self, content):
        name = self._front_panel(content)
        return content.panels[name](*PANEL_SIZE) if name else []


def _lines_of_frame(frame):
    lines = [frame.state, frame.goal]
    for pane in frame.panes:
        lines += [pane.title, pane.badge.text if pane.badge else "", " · ".join(pane.scene.status)]
        lines.append(pane.cell_text and f"cells show {pane.cell_text}")
        lines += [f"{meter.label} {meter.figure}" for meter in pane.meters]
    if frame.card:
        lines += [row.text for row in frame.card.rows]
    for title, draw in frame.maps:
        lines.append(title)
        lines += [row.text for row in draw(*PANEL_SIZE)]
    lines += [sentence.text for sentence in frame.sentences]
    if bar := frame.timeline:
        lines += [f"{bar.unit} {bar.position:,}/{bar.length:,}", bar.pace]
    return lines
