"""What the name of an argument, a global or an attribute tells about the value that it holds."""

import re
from enum import Enum, auto
from functools import cache


class Role(Enum):
    """The things that a search may need to be given."""

    GRID = auto()
    FILE = auto()
    WALLS = auto()
    """The cells that are walls, in place of a grid."""
    START = auto()
    START_FIRST = auto()
    START_SECOND = auto()
    GOAL = auto()
    GOAL_FIRST = auto()
    GOAL_SECOND = auto()
    HEIGHT = auto()
    WIDTH = auto()
    HEURISTIC = auto()
    VISITED = auto()
    PATH = auto()
    PARENT = auto()
    COUNT = auto()
    """A number that a recursion or a node starts at 0."""
    STEP_COST = auto()
    SCREEN = auto()
    """Something to draw on, or a function that draws."""


BOARDS = {Role.GRID, Role.FILE, Role.WALLS}
STARTS = {Role.START, Role.START_FIRST, Role.START_SECOND}
GOALS = {Role.GOAL, Role.GOAL_FIRST, Role.GOAL_SECOND}
SIZES = {Role.HEIGHT, Role.WIDTH}

_START = (
    r"(start(ing)?|source|src|origin|orig(en|em)|begin|init(ial)?|ini[cz]io|entr(y|ance|ada)"
    r"|from|depart|debut)"
)
_GOAL = (
    r"(goal|end(ing)?|target|dest(ination|ino)?|dst|finish|final|exit|stop|to"
    r"|fi[nm]|meta|objetivo|sa[l]?ida|arrivee|ziel)"
)
_FIRST = r"(x|r|i|row)"
_SECOND = r"(y|c|j|col|column)"
_CELL = r"(pos(ition)?|loc(ation)?|point|pt|node|cell|state|coord(inate)?s?|vertex|square|tile)"
_GRID = (
    r"(grid|ma[zs]e|board|matri[xzc]e?|mat|maps?|mapa|field|lab|lab[eiy]r[iy]nt[a-z]*|world|arr"
    r"|array|graph|grafo|adj(acency)?|data|layout|terrain|level|room|env(ironment)?|tablero|lines)"
)

# The first that matches the whole name counts. Names are in lower case, without underscores.
_PATTERNS = (
    (Role.FILE, rf".*file(name|path)?|fname|archivo|{_GRID}(path|txt)"),
    (Role.HEIGHT, rf"({_GRID}|n|num|numof|max|total)?(rows|height|size|dim|filas)|n(um)?row|[nh]"),
    (Role.WIDTH, rf"({_GRID}|n|num|numof|max|total)?(cols|columna?s|width)|n(um)?col|[mw]"),
    (Role.START_FIRST, rf"({_START}|s|cur+(ent)?)?{_FIRST}|{_FIRST}({_START}|s|0|1)"),
    (Role.START_SECOND, rf"({_START}|s|cur+(ent)?)?{_SECOND}|{_SECOND}({_START}|s|0|1)"),
    (Role.GOAL_FIRST, rf"({_GOAL}|[egtdf]){_FIRST}|{_FIRST}({_GOAL}|[egtdf2])"),
    (Role.GOAL_SECOND, rf"({_GOAL}|[egtdf]){_SECOND}|{_SECOND}({_GOAL}|[egtdf2])"),
    (Role.START, rf"{_GRID}?{_START}{_CELL}?|{_CELL}{_START}|(cur+(ent)?)?{_CELL}?|s|root"),
    (Role.GOAL, rf"{_GRID}?{_GOAL}{_CELL}?|{_CELL}{_GOAL}|[et]"),
    (Role.HEURISTIC, r"heur.*|hf(n|unc)"),
    (Role.VISITED, r"visit(ed)?|vis|seen|explored|closed(set)?"),
    (Role.PATH, r"(cur+(ent)?)?(path|route)|sol(ution)?"),
    (Role.PARENT, r"parent|prev(ious)?|action"),
    (Role.COUNT, r"steps?|depth|dist(ance)?|count|cnt|[gf]|delay|verbose|debug"),
    (Role.STEP_COST, r"(step|move)?cost"),
    (Role.SCREEN, r"stdscr|screen|win(dow)?|surface|canvas|ax|clock|draw.*|callback"),
    (Role.WALLS, r"walls|obstacles|barriers|blocked"),
    (Role.GRID, rf"[a-z]*{_GRID}({_GRID}|list|str(ing)?|text|2d)?\d*"),
)
_SIZES_IN_CAPITALS = {"R": Role.HEIGHT, "ROW": Role.HEIGHT, "C": Role.WIDTH, "COL": Role.WIDTH}


@cache
def role_of(name: str) -> Role | None:
    if name in _SIZES_IN_CAPITALS:
        return _SIZES_IN_CAPITALS[name]
    letters = name.replace("_", "").lower()
    matches = (role for role, pattern in _PATTERNS if re.fullmatch(pattern, letters))
    return next(matches, None) if letters else None
