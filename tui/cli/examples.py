"""The examples that end each command's `--help`."""

from puzzles.usercode import EXAMPLE_COMMAND

_OF_THE_APP = "", "maze:8 --strategy astar", "my-board.txt"
_OF_COMMANDS = (
    "learn",
    "learn astar",
    "learn --check my-lesson.md",
    "exercises --strategy bfs",
    "exercises --strategy astar --count 200 --seed 7 -o sheets.html",
    "play",
    "play traffic --level hard",
    "list",
    "solve traffic:7",
    "solve boards.txt --json --jobs 2",
    "pairs link:1",
    "judge hdu1010 < input.txt",
    "compare maze:5",
    "compare maze:14 --strategy astar --strategy weighted",
    "export maze:5 --strategy reach --step end -o pruning.svg",
    "export traffic:2 --solution -o solution.gif",
    "generate maze --size 7x7 --answer no --seed 1",
    "generate link --size 4x6 --gravity left",
    "generate traffic --moves 4-9 --count 12 > pack.txt",
    "check search search.py",
    "check search submissions/*/search.py --csv",
    "check heuristic my-heuristic.py traffic:2",
    f"check program hdu1010 -- {EXAMPLE_COMMAND}",
    f"check program hdu1010 --speed -- {EXAMPLE_COMMAND}",
)


def examples_of(command: str) -> str:
    """Return the examples of a command, such as `gridlight check search`, under their heading."""
    program, *words = command.split()
    if words:
        examples = [line for line in _OF_COMMANDS if line.split()[: len(words)] == words]
    else:
        examples = list(_OF_THE_APP)
    if not examples:
        return ""
    heading = "Example:" if len(examples) == 1 else "Examples:"
    lines = [f"  {program} {example}".rstrip() for example in examples]
    return "\n".join([heading, *lines])
