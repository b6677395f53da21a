"""`pairs`: every pair of tiles that joins now."""

from argparse import Namespace

from core.board import counted, spell
from core.link.pairs import all_paths
from core.link.rules import Link, Path
from core.link.scenes import board_scene
from core.scene import Mark
from puzzles.errors import BoardError
from tui.cli.common import Exit, emit, entries_of, report


def run(args: Namespace) -> Exit:
    code = Exit.DECIDED
    for entry in entries_of([args.board], args):
        if isinstance(board := entry.content, Link):
            paths = all_paths(board)
            dead = not paths and board.tiles.count > 0
            if args.json:
                emit({"count": len(paths), "dead": dead, "pairs": paths})
            else:
                _print(board, entry.title, paths, dead)
            continue
        code = Exit.BAD_INPUT
        if isinstance(board, BoardError):
            report(str(board))
        else:
            report(f"{entry.title}: this is a {board.puzzle} board. `pairs` needs a link board.")
    return code


def _print(board: Link, title: str, paths: list[Path], dead: bool) -> None:
    from tui.cli.printing import print_scene, say

    scene = board_scene(board)
    scene.mark((end for path in paths for end in (path[0], path[-1])), Mark.PICKED)
    say(title, "bold")
    print_scene(scene)
    if dead:
        say("0 pairs join: the board is dead.", "bold red")
    else:
        say(
            f"{counted(len(paths), 'pair')} {'joins' if len(paths) == 1 else 'join'}.", "bold green"
        )
    if paths:
        say("\n".join(f"{board.at(path[0]):>4}  {'-'.join(map(spell, path))}" for path in paths))
    say()
