import pytest

from puzzles import load, loads
from tests.core.boards import oracle_distances
from tests.oracles.traffic import Lot
from tests.tui.processes import is_gone

pytestmark = pytest.mark.usefixtures("forked_hosts")

BLOCKERS = """\
def heuristic(board):
    car = board.target
    ahead = range(car.column + car.length, board.width + 1)
    return len({board.at(car.row, column) for column in ahead} - {None}) + bool(ahead)
"""
TRIPLE = BLOCKERS.replace("return len", "return 3 * len")


def test_a_sound_heuristic_passes_on_every_state(cli, file):
    ran = cli("check", "heuristic", file("h.py", BLOCKERS), "traffic:3", "--json")
    states = len(oracle_distances(next(load("traffic:3")))[1])
    verdicts = {"admissible": True, "consistent": True, "complete": True}
    [record] = ran.records
    assert ran.code == 0
    assert record.items() >= (verdicts | {"states": states, "counterexample": None}).items()


def test_an_overestimate_comes_with_its_board(cli, file):
    path = file("h.py", TRIPLE)
    ran = cli("check", "heuristic", path, "traffic:3", "--json")
    example = ran.records[0]["counterexample"]
    assert (ran.code, ran.records[0]["admissible"]) == (1, False)
    assert (
        example["estimate"]
        > example["true"]
        == Lot(next(loads(example["board"])).rows).fewest_slides()
    )
    words = cli("check", "heuristic", path, "traffic:3").out
    assert "Your estimate is 4, but 2 slides will do" in words
    assert all(word in words for word in ("mean estimate", "astar-pdb", "h.py"))


def test_an_inconsistency_comes_with_its_move(cli, file):
    patchy = "real = heuristic\nheuristic = lambda b: real(b) * (b.at(1, 1) is None)"
    path = file("h.py", BLOCKERS + patchy)
    ran = cli("check", "heuristic", path, "traffic:3")
    assert ran.code == 1
    assert "Admissible on this board" in ran.out
    assert "takes your estimate from" in ran.out


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "h.py:3: your code raised ZeroDivisionError"),
        ("return 'far'", "h.py:3: heuristic returned 'far', which is not a number"),
        ("return float('nan')", "h.py:3: heuristic returned nan"),
        ("while True: pass", "h.py:3: your code timed out"),
        ("return 1 +", "h.py:3: this is not valid Python"),
        ("raise SystemExit", "h.py:3: your code raised SystemExit"),
        ("return input()", "h.py:3: your code raised EOFError"),
        ("print 'x'", "h.py:3: this looks like Python 2"),
        ("os._exit(7)", "exited with code 7"),
        ("pass\ndel heuristic", "defines no heuristic"),
    ],
)
def test_misbehaviour_is_reported_with_the_users_line(cli, file, tmp_path, body, message):
    opening = "import os; open('pid', 'w').write(str(os.getpid()))"
    path = file("h.py", f"{opening}\ndef heuristic(board):\n    {body}\n")
    ran = cli("check", "heuristic", path, "traffic:1", "--json", "--timeout", 0.5)
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err
    for pid in tmp_path.glob("pid"):
        assert is_gone(int(pid.read_text()))


def test_a_stray_print_is_named_and_spoils_nothing(cli, file):
    path = file("h.py", "def heuristic(board):\n    print('here')\n    return 0\n")
    ran = cli("check", "heuristic", path, "traffic:2", "--json")
    assert ran.records[0]["admissible"]
    assert ran.err.count("h.py:2: this line prints") == 1


def test_it_is_a_strategy_that_claims_the_shortest_only_when_that_is_so(cli, file):
    sound, wild = (
        file("sound.py", BLOCKERS),
        file("wild.py", BLOCKERS.replace("return ", "return 50 * ")),
    )
    built_in, own = cli(
        "compare", "traffic:3", "--strategy", "astar", "--heuristic", sound, "--json"
    ).records
    assert own["strategy"] == "sound.py"
    assert (own["expanded"], own["optimal"]) == (built_in["expanded"], True)
    records = cli("solve", "traffic:3", "traffic:6", "--heuristic", wild, "--json").records
    assert [r["optimal"] for r in records] == [
        r["length"] == n for r, n in zip(records, (12, 24), strict=True)
    ]
    assert not all(record["optimal"] for record in records)


def test_a_traffic_heuristic_sees_the_walls_and_the_exit(cli, file):
    jam = file("jam.txt", "puzzle: traffic\nexit: left\ntarget: A\n#...\n..AA\n....\n....\n")
    sees = "def heuristic(b):\n    return 0 if (b.walls, b.exit) == ({(1, 1)}, 'left') else 9\n"
    [record] = cli("check", "heuristic", file("h.py", sees), jam, "--json").records
    assert record["mean_estimate"] == 0


def test_an_option_may_stand_between_the_file_and_the_board(cli, file):
    path = file("zero.py", "def heuristic(board):\n    return 0\n")
    [record] = cli("check", "heuristic", path, "--json", "traffic:1").records
    assert record["consistent"]
