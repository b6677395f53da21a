"""How often haste wins each bundled link level, and how long its first hint takes."""

from random import Random
from time import process_time

from puzzles import load, solve
from puzzles.link.generate.difficulty import playout_wins
from puzzles.link.puzzle import LINK

GAMES = 10

for level in LINK.levels:
    links, random, slowest = list(load(LINK.sets[f"link-{level}"])), Random(0), 0.0
    for link in links:
        start = process_time()
        assert solve(link).outcome.status == "solved"
        slowest = max(slowest, process_time() - start)
    by_chance = sum(playout_wins(link, random.choice) for link in links for _ in range(GAMES))
    by_first = sum(playout_wins(link, min) for link in links)
    print(
        f"{level}: random pairs win {by_chance / GAMES / len(links):.0%}, "
        f"the first pair {by_first / len(links):.0%}; slowest hint {slowest:.2f} s"
    )
