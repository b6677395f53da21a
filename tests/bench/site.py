"""The site in Chromium, beside the same app in a terminal. Both are timed by the clock."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import quote

from tests.bench.measure import show
from tests.bench.replay import BIG_JAM
from tests.bench.terminal import OPEN_MAZE, app
from tests.site import hosting
from tui.cli.main import main

ROUNDS = 9
KEYS = 20
WINDOW = {"width": 1280, "height": 720}
SIZE = 115, 34
"""That window holds a terminal of this size."""
LONG_SEARCHES = {
    "maze plain": f"text={quote(OPEN_MAZE)}&strategy=plain",
    "link plain": "board=link:5&strategy=plain",
    "traffic astar": f"text={quote(BIG_JAM)}&strategy=astar",
}

# The page keeps the time itself, so that the cost of asking it is not counted.
WHEN_SHOWN = """
window.whenShown = (words) => new Promise((resolve) => {
  const look = () => {
    const rows = document.querySelector(".xterm-rows");
    const isUp = document.getElementById("cover")?.hidden;
    if (isUp && rows.textContent.includes(words)) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  look();
});
window.firstScreen = whenShown("step 0/");
addEventListener("keydown", (event) => { window.pressedAt = event.timeStamp; }, true);
"""


def new_page(browser):
    page = browser.new_context(viewport=WINDOW).new_page()
    page.add_init_script(WHEN_SHOWN)
    return page


def first_screen_in_browser(browser, address):
    """Return the seconds from asking for the page, with nothing cached, to the first screen."""
    page = new_page(browser)
    page.goto(address, wait_until="commit")
    milliseconds = page.evaluate("firstScreen")
    page.context.close()
    return milliseconds / 1000


def first_screen_in_terminal():
    started = time.perf_counter()
    with app(SIZE):
        return time.perf_counter() - started


def first_screens(browser, address):
    rounds = [
        (first_screen_in_browser(browser, address), first_screen_in_terminal())
        for _ in range(ROUNDS)
    ]
    ratio = median(on_site / native for on_site, native in rounds)
    on_site, native = map(median, zip(*rounds, strict=True))
    figure = f"{ratio:.1f}× the terminal's ({on_site:.2f} s and {native:.2f} s)"
    show("first screen", figure, "6×", ratio <= 6)


def key_delays(browser, address, search):
    """Pause a search that runs at top speed, and time each key until the screen shows it."""
    page = new_page(browser)
    page.goto(f"{address}#{LONG_SEARCHES[search]}")
    page.evaluate("firstScreen")
    page.keyboard.type("+" * 30)
    delays = []
    for _ in range(KEYS):
        page.keyboard.press("Space")
        page.evaluate("whenShown('Space Pause')")
        page.wait_for_timeout(250)
        assert "finished" not in page.inner_text("body"), "the search is too short to be timed"
        page.evaluate("() => { window.paused = whenShown('Space Run'); }")
        page.keyboard.press("Space")
        delays.append(page.evaluate("paused.then((time) => time - pressedAt)"))
    page.context.close()
    figure = f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"
    show(f"a key, {search}", figure, "250 ms", max(delays) <= 250)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        site = Path(name, "site")
        assert main(["site", str(site)]) == 0
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) / 10**6
        show("download", f"{size:.1f} MB", "15 MB", size <= 15)
        with hosting.serving(site) as address, hosting.chromium() as browser:
            first_screens(browser, address)
            for search in LONG_SEARCHES:
                key_delays(browser, address, search)
