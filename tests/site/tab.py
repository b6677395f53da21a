"""Uses one tab of the site as a person would."""

from time import monotonic

PATIENCE_SECONDS = 180
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


class Tab:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.sees("Help")

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    def sees(self, *phrases):
        deadline = monotonic() + PATIENCE_SECONDS
        while not all(phrase in self.text for phrase in phrases):
            assert monotonic() < deadline and "Reload" not in self.text, self.text
            self.page.wait_for_timeout(100)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def drop(self, name, text):
        self.page.evaluate(DROP, [name, text])

    def tap(self, words):
        box = self.page.locator("#terminal").get_by_text(words).last.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)
