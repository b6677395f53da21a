import json
import re

import pytest

from puzzles import loads
from tests.oracles.by_hand import by_hand


def test_json_has_a_board_and_its_key_on_each_line(cli):
    ran = cli("exercises", "--strategy", "ucs", "--seed", 3, "--json")
    records = [json.loads(line) for line in ran.out.splitlines()]
    assert (ran.code, len(records)) == (0, 10)
    for record in records:
        (board,) = loads(record.pop("board"))
        answer = by_hand(board.rows, "ucs")
        key = {"order": answer.order, "solution": answer.path, "cost": answer.cost}
        assert record == json.loads(json.dumps({"strategy": "ucs", **key}))


@pytest.mark.parametrize(
    ("name", "rule"), [("bfs", "right, down, left, up"), ("astar", "Manhattan distance")]
)
def test_each_sheet_has_the_rules_and_only_the_key_has_answers(cli, tmp_path, name, rule):
    options = "exercises", "--strategy", name, "--count", 3, "--seed", 5
    assert cli(*options, "-o", tmp_path / "a.html").code == 0
    html = (tmp_path / "a.html").read_text(encoding="utf-8")
    *sheets, key = html.split("<section")[1:]
    records = map(json.loads, cli(*options, "--json").out.splitlines())
    answers = key.split("<article")[1:]
    for number, (sheet, answer, record) in enumerate(zip(sheets, answers, records, strict=True), 1):
        assert f"Exercise {number}:" in sheet and rule in sheet
        assert not re.search(r"\(\d,\d\)|seed", sheet)
        expanded = re.findall(r"<tr><td>\d+</td><td>\((\d),(\d)\)", answer)
        assert [[int(row), int(column)] for row, column in expanded] == record["order"]
        assert f"Cost: {record['cost']}." in answer
    assert "--seed 5" in key


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--strategy Dijkstra --json", "Did you mean ucs?"),
        ("--strategy jps --json", "Use dfs, bfs, ucs, greedy or astar."),
        ("--count 0 --json", "--count"),
        ("--seed soon --json", "--seed"),
        ("--json -o a.html", "not allowed with"),
        ("-o a.pdf", "ends in .html"),
        ("-o nowhere/a.html", "its folder does not exist"),
        ("", "give -o FILE.html or --json"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_written(cli, tmp_path, monkeypatch, options, words):
    monkeypatch.chdir(tmp_path)
    ran = cli("exercises", *options.split())
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err
    assert not list(tmp_path.glob("a.*"))
