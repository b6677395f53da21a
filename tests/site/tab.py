"""Uses one tab of the site as a person would."""

from time import monotonic

PATIENCE_SECONDS = 90
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
MIDDLE_OF_WORDS = """(words) => {
  const rows = [...document.querySelector(".xterm-rows").children];
  const row = rows.findLast((row) => row.textContent.includes(words));
  const column = row.textContent.lastIndexOf(words) + words.length / 2;
  const box = row.getBoundingClientRect();
  return { x: box.x + (box.width * column) / row.textContent.length, y: box.y + box.height / 2 };
}"""


class Tab:
    def __init__(self, page, url, until="Help"):
        self.page = page
        page.goto(url)
        self.sees(until)

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    def until(self, condition):
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition():
            assert monotonic() < deadline, self.text
            self.page.wait_for_timeout(100)

    def sees(self, *phrases):
        self.until(lambda: all(phrase in self.text for phrase in phrases))

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def follow(self, link):
        self.page.evaluate("(link) => { location.hash = link; }", link)

    @property
    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    # Files.

    def drop(self, files):
        self.page.evaluate(DROP, files)

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def downloaded_by(self, keys):
        with self.page.expect_download() as download:
            self.press(keys)
        return download.value.suggested_filename, download.value.path().read_text()

    # Touch.

    def place_of(self, words):
        """Return the middle of some words, where they last appear."""
        self.sees(words.strip())
        return self.page.evaluate(MIDDLE_OF_WORDS, words)

    def tap(self, words):
        self.page.touchscreen.tap(**self.place_of(words))

    def swipe(self, words, down, fingers=1):
        """Put fingers on some words, and move them down by so many pixels."""
        x, y = self.place_of(words).values()
        touches = self.page.context.new_cdp_session(self.page)
        for tenths in range(11):
            points = [{"x": x + 40 * n, "y": y + down * tenths / 10} for n in range(fingers)]
            kind = "touchMove" if tenths else "touchStart"
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(50)  # so that the app repaints under the fingers
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    @property
    def shows_keyboard(self):
        return self.page.evaluate("document.activeElement.inputMode") == "text"
