"""The `Prompts` of the headless driver, whose questions stay open until a test answers them."""


class Question:
    """Awaiting a question hands it to the driver, which resumes the asker once it is answered."""

    def __init__(self, heading):
        self.heading = heading
        self.is_answered = False
        self._answer = None

    def __await__(self):
        yield self
        return self._answer

    def finish(self, answer):
        self._answer = answer
        self.is_answered = True

    def press(self, event):
        if event.key == "escape":
            self.finish(None)
        elif event.key == "enter":
            self.submit()
        else:
            self.edit(event)


class Menu(Question):
    def __init__(self, heading, choices, current=None):
        super().__init__(heading)
        self.labels = list(choices.values())
        self._values = list(choices)
        self._index = self._values.index(current) if current in choices else 0

    @property
    def text(self):
        return "\n".join([self.heading, *self.labels])

    def edit(self, event):
        moves = {"up": self._index - 1, "down": self._index + 1, "home": 0, "end": -1}
        self._index = moves.get(event.key, self._index) % len(self._values)

    def choose(self, words):
        self._index = next(index for index, label in enumerate(self.labels) if words in label)
        self.submit()

    def submit(self):
        self.finish(self._values[self._index])


class Browsing(Question):
    """The browser's own model takes the keys. Its grid has the shape that it has at 80 × 24."""

    def __init__(self, browser):
        super().__init__("Browser")
        self.browser = browser
        self._settle()

    def _settle(self):
        self.browser.grid.fit(columns=3, rows=2)
        while self.browser.work():
            pass
        if self.browser.is_closed:
            self.finish(None)

    @property
    def items_in_view(self):
        grid = self.browser.grid
        return [grid.section.item(grid.indexes[place]) for place in grid.places_in_view]

    @property
    def text(self):
        browser = self.browser
        lines = [browser.news, browser.heading]
        lines += [f"{section.title} {section.figure}" for section in browser.sections]
        for item in self.items_in_view:
            lines.append(f"{item.number} {item.name} {item.badge.text} {item.detail.text}")
        if browser.grid.selected:
            lines.append(browser.grid.selected.about)
        return "\n".join(lines)

    def press(self, event):
        self.browser.press(event.key, event.character)
        self._settle()

    def choose(self, words):
        """Click on the section, or else on the item in view, that has some words in its name."""
        browser = self.browser
        sections = [section for section in browser.sections if words in section.title]
        if sections:
            browser.enter(sections[0])
        else:
            names = zip(browser.grid.places_in_view, self.items_in_view, strict=True)
            browser.open_at(next(place for place, item in names if words in item.name))
        self._settle()


class Form(Question):
    """Keys type into the first field, in place of the text that it opened with."""

    def __init__(self, heading, fields, read):
        super().__init__(heading)
        self.fields = dict(fields)
        self._read = read
        self._typed = ""
        self._complaint = ""

    @property
    def text(self):
        lines = [f"{label} {value}" for label, value in self.fields.items()]
        return "\n".join([self.heading, *lines, self._complaint])

    def edit(self, event):
        if event.key == "backspace":
            self._typed = self._typed[:-1]
        elif event.is_printable:
            self._typed += event.character
        else:
            return
        self.fill_in("", self._typed)

    def fill_in(self, field, text):
        label = next(label for label in self.fields if field in label)
        self.fields[label] = text

    def submit(self):
        try:
            self.finish(self._read(*self.fields.values()))
        except ValueError as error:
            self._complaint = str(error)


class ScriptedPrompts:
    def __init__(self):
        self.messages = []
        """What has been said since the last command began."""
        self.stops_jobs = False
        """Whether to stop every job after its first slice, as Esc would."""

    def tell(self, message):
        self.messages.append(message)

    def copy(self, text):
        self.clipboard = text

    def deliver(self, path, holds_boards):
        assert path.is_file()

    def complain(self, message):
        self.messages.append(message)

    async def choose(self, heading, choices, current=None):
        return await Menu(heading, choices, current)

    async def choose_explained(self, heading, choices):
        labels = {value: f"{words.title}\n{words.text}" for value, words in choices.items()}
        remarks = [labels.pop(value) for value, words in choices.items() if not words.can_be_chosen]
        return await Menu("\n".join([heading, *remarks]), labels)

    async def choose_board(self, heading, choices, scenes, palette):
        return await Menu(heading, choices)

    async def browse(self, browser, palette):
        await Browsing(browser)

    async def fill_in(self, heading, fields, read):
        return await Form(heading, fields, read)

    async def choose_file(self, heading, folder, suggestion=""):
        def read(name):
            if not name:
                raise ValueError("A file must be chosen")
            return (folder / name).resolve()

        return await Form(heading, {str(folder): suggestion}, read)

    async def wait_for(self, heading, task):
        task.advance()
        while not (task.is_done or self.stops_jobs):
            task.advance()
        has_ended = task.is_done
        task.cancel()
        return has_ended
