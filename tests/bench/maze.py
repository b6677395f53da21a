from puzzles import load
from tests.bench.measure import CASES, by_turns, gridlight, reference, show, show_ratio
from tests.oracles.maze import is_walk


def decided(name, limit):
    path = CASES / f"maze/{name}.in"
    ran = gridlight("solve", path, "--limit", limit, "--json")
    answers, right = path.with_suffix(".out").read_text().split(), 0
    for maze, record, answer in zip(load(path), ran.records, answers, strict=True):
        if record["status"] != "unknown":
            assert (record["status"] == "solved") == (answer == "YES")
            assert answer == "NO" or is_walk(maze.rows, maze.steps, record["solution"])
            right += 1
    slowest = max(record["seconds"] for record in ran.records)
    return (
        right,
        ran,
        f"{right} of {len(answers)}, slowest {slowest:.2f} s ({ran})",
    )


judge = CASES / "maze/judge.in"
theirs, ours = by_turns(
    lambda: reference("maze", judge), lambda: gridlight("judge", "hdu1010", stdin=judge)
)
assert ours.output == theirs.output
show_ratio("judge, 1,000 cases", theirs.seconds / ours.seconds, 30, f"{ours}; theirs {theirs}")

right, ran, words = decided("hard", 1)
show("hard, 1 s a case", words, "all 60", right == 60)
share = ran.seconds / theirs.seconds
show("hard, against the reference's judge", f"{share:.2f} of its time", "0.2", share <= 0.2)
right, _, words = decided("large", 5)
show("large, 5 s a case", words, "19", right >= 19)
