"""Reads exported HTML as a browser would, without one."""

from html.parser import HTMLParser

NASTY_WORDS = "</script><img src=x onerror=a()><!-- &amp; \"q\" 'r' \u202eend"
SHOWN_WORDS = NASTY_WORDS.replace("\u202e", "\ufffd")
NASTY_BOARD = f"name: {NASTY_WORDS}\nnote: {NASTY_WORDS}\npuzzle: link\n<img> &lt &lt <img>\n"


class Markup(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags = []
        self.attributes = []
        self.texts = []
        self.scripts = []
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        if self.cdata_elem == "script":
            self.scripts.append(data)
        elif self.cdata_elem != "style" and data.strip():
            self.texts.append(data)

    @property
    def text(self):
        return " ".join(self.texts)

    @property
    def addresses(self):
        return {value for name, value in self.attributes if name in ("src", "href")} - {"data:,"}
