import tempfile
from pathlib import Path

from puzzles.registry import all_topics
from tests.bench.measure import gridlight, show

with tempfile.TemporaryDirectory() as folder:
    sheets = Path(folder, "sheets.html")
    for name in all_topics():
        options = "--strategy", name, "--count", 200, "-o", sheets
        slowest = max(gridlight("exercises", *options, "--seed", seed) for seed in (1, 2, 3))
        assert sheets.read_text(encoding="utf-8").count("Key to exercise") == 200
        show(f"{name}, 200 sheets and their key", slowest, "under 10 s", slowest.seconds < 10)
