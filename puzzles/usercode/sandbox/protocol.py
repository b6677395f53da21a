"""What our process and the user's say to each other, whatever carries it.

Requests are pickled, since they hold boards. Replies are JSON, since a user's code runs where
they are made, and unpickling would let it run here too. So a reply holds only plain values.
"""

import json
import pickle
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from types import ModuleType
from typing import IO, NamedTuple, Protocol, TypeAlias, get_args

from core.board import Board
from core.search.events import Event, Work
from core.search.facts import Promise
from puzzles.usercode.contract import Answers, Contract, Description
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.world import State, World

# Requests.


class ListSearches(NamedTuple):
    """Ask which searches the file has. The reply is `SearchNames`."""


class DescribeSearch(NamedTuple):
    """Ask how a search is called and read. The reply is a `Description`."""

    function: str


class WriteBoard(NamedTuple):
    """Ask for a board as a plain program would have it. The reply is `BoardLiteral`."""

    function: str
    world: type[World]
    board: Board


class SearchCall(NamedTuple):
    """A search call runs one function on one board."""

    function: str
    world: type[World]
    board: Board | None
    """This is None if the host has kept the board under `board_number`."""
    most_expansions: float
    seconds: float
    is_recorded: bool = False
    """Send a `Record` of each thing that the function does."""
    is_interrupted: bool = False
    """Stop it when its time is up even if it expands nothing, where the system can."""
    is_fresh: bool = False
    """Load the user's modules again first, so that nothing is left from an earlier call."""
    is_blind: bool = False
    """Give it a heuristic that is 0 everywhere."""
    keeps_trail: bool = False
    """List the states that it expands in the `Ending`."""
    board_number: int | None = None
    """Keep the board's world under this number, for the calls of the file's other searches."""


class RunSearches(NamedTuple):
    """Make these calls in order. The reply to each is an `Ending`, after any records."""

    calls: Sequence[SearchCall]


class SetBoard(NamedTuple):
    """Name the board whose states `EstimateStates` will ask about. There is no reply."""

    world: type[World]
    board: Board
    function: str
    """The heuristic. If this is empty, it has the usual name."""


class EstimateStates(NamedTuple):
    """Call the heuristic on these states. The reply is `Estimates`, after any `StrayPrint`."""

    states: Sequence[int]


class ExploreProblem(NamedTuple):
    """Visit the states of the user's own class. The reply is `Explored`, after any `StrayPrint`."""

    world: type[World]
    board: Board
    class_name: str
    function: str
    """The heuristic to call on each state. If this is empty, none is called."""
    most_states: int
    seconds: float
    only_for_a_star: bool = False
    """Visit only the states that A* may need, which leaves the reply incomplete."""


Request: TypeAlias = (
    ListSearches
    | DescribeSearch
    | WriteBoard
    | RunSearches
    | SetBoard
    | EstimateStates
    | ExploreProblem
)

# Replies.


class Refusal(NamedTuple):
    """The request could not be met, through a fault of the file. No more replies to it follow."""

    line: int | None
    message: str
    is_stub: bool = False
    """It reached the line that a course puts in a function that has yet to be written."""


class SearchNames(NamedTuple):
    """These are the searches in the file, in order."""

    names: list[str]
    lacking: Sequence[str] = ()
    """For a course's file, each `Algorithm` that none of its functions is named after."""


class BoardLiteral(NamedTuple):
    """This is a board as the program's own source or input, ready to paste."""

    text: str


class Estimates(NamedTuple):
    """These are the heuristic's values, in the order of the states."""

    values: list[float]


class Move(NamedTuple):
    """This is a successor that the user's own problem gave."""

    action: str
    cost: float
    child: int | None
    """The number of the node that it leads to, or None if the action is not legal."""


class ProblemNode(NamedTuple):
    """This is what the user's code said about one of its own states."""

    state: State
    """Our state for it, which follows from the actions that led there."""
    parent: int | None
    action: str
    estimate: float
    is_goal: bool | None = None
    """This is None if the node was not expanded."""
    moves: Sequence[Move] = ()


class Explored(NamedTuple):
    """These are the nodes of the user's own problem, in the order that they were reached."""

    nodes: list[ProblemNode]
    is_complete: bool


class StrayPrint(NamedTuple):
    """The heuristic has printed something, first at this line."""

    line: int


class Ended(StrEnum):
    """The ways in which a call of a search can end."""

    RETURNED = auto()
    """An exit or a deliberate `raise` counts as this too, with no actions."""
    AT_STUB = auto()
    """It reached the line that a course puts in a function that has yet to be written."""
    CRASHED = auto()
    OUT_OF_BUDGET = auto()
    """It used up its expansions, its time or its memory."""


class Ending(NamedTuple):
    """An ending says how one call of a search went."""

    how: Ended
    actions: list[str] | None = None
    expanded: int = 0
    line: int | None = None
    cause: str = ""
    needs_other_environment: bool = False
    """It crashed for want of something: Python 2, a module, or another course's problem."""
    exception: str = ""
    """The class and the message of what it raised, if anything."""
    trail: Sequence[Sequence[int]] = ()
    """The states that it expanded, in order, if the call asked for them."""
    length: float | None = None
    """The moves or the cost that it gave in place of a path, not counting the start."""
    says_reachable: bool = False
    """It said only that there is a path."""
    priorities: Sequence[float] = ()
    """The priority of each state of a plain program's trail, if its queue showed them."""
    strays: Sequence[Sequence[int]] = ()
    """The cells of the grid that a plain program took, though they are not open."""
    is_followed: bool = True
    """This is False if a plain program's expansions were not seen, or only the first of them."""


class StateTaken(NamedTuple):
    """The search expanded a state, or tested one and found it to be the goal."""

    node: int | None
    """This is None if the search passed a copy of the state, and not the one that it was given."""
    state: Sequence[int]
    is_goal: bool
    lines: dict[str, int]
    """The line that each of the user's functions had reached, the innermost first."""


class StatePassed(NamedTuple):
    """A plain program took a cell that it had expanded already, or one that is not open."""

    state: Sequence[int]
    line: int
    is_open: bool


class Printed(NamedTuple):
    """The search printed a line of text."""

    text: str
    line: int | None


class FrontierChosen(NamedTuple):
    """This variable is now the likeliest to be the frontier. The last such record counts."""

    variable: str | None
    """It is written as FUNCTION:NAME."""


class QueueChanged(NamedTuple):
    """A line changed a variable that holds states, and so may be the frontier."""

    variable: str
    line: int
    size: int
    listed: list[int]
    """The best of its nodes, or else those at both its ends."""
    priorities: list[float | None]
    """The priority of each listed node."""
    added: list[int]


class QueueDropped(NamedTuple):
    """The search is too long, so its variables are not followed from here on."""


Record: TypeAlias = (
    StateTaken | StatePassed | Printed | FrontierChosen | QueueChanged | QueueDropped
)
Reply: TypeAlias = (
    Refusal
    | SearchNames
    | Description
    | BoardLiteral
    | Estimates
    | Explored
    | StrayPrint
    | Ending
    | Record
)

_REPLY_TYPES = {reply_type.__name__: reply_type for reply_type in get_args(Reply)}

# The two ends of whatever carries the messages.


class HostLostError(UserFileError):
    """The user's process has gone, and cannot be asked again."""

    def __init__(
        self, file: UserFile, line: int | None, message: str, *, ran_out_of_budget: bool
    ) -> None:
        super().__init__(file, line, message)
        self.ran_out_of_budget = ran_out_of_budget
        """It used up its time or its memory, and did not crash."""


class Connection(Protocol):
    """A connection is our end. It starts a host, and enforces the limits on time and memory."""

    def send(self, request: Request) -> None: ...

    def receive(self, meanwhile: Event) -> Work[Reply]:
        """Yield `meanwhile` until the next reply comes. Raise `HostLostError` if none can."""

    def close(self) -> None:
        """End the host, and whatever it has started."""


class Channel(Protocol):
    """A channel is the host's end."""

    def send(self, reply: Reply) -> None: ...

    def show_life(self) -> None:
        """Say that the user's code is getting somewhere, which starts its timeout again."""


# The messages as bytes.

# A web worker sends these texts too. Its script sends the one that begins with FAILED.
LIFE = "life"
AT_REST = "at rest"
OUT_OF_MEMORY = "out of memory"
STUCK_AT = "stuck at line "
FAILED = "failed: "


def encode_request(request: Request) -> bytes:
    return pickle.dumps(request)


def read_request(stream: IO[bytes], our_modules: Mapping[str, ModuleType]) -> Request:
    """Read one request. `our_modules` are those that the host has hidden from the user's code."""
    request: Request = _RequestReader(stream, our_modules).load()
    return request


class _RequestReader(pickle.Unpickler):
    """This finds our classes even if the user has a module with the same name as one of ours."""

    def __init__(self, stream: IO[bytes], our_modules: Mapping[str, ModuleType]) -> None:
        super().__init__(stream)
        self._our_modules = our_modules

    def find_class(self, module: str, name: str) -> object:
        if module in self._our_modules:
            return getattr(self._our_modules[module], name)
        return super().find_class(module, name)


def encode_reply(reply: Reply) -> bytes:
    """Return a reply as JSON on one line, with no line break."""
    return json.dumps([type(reply).__name__, *reply]).encode()


def decode_reply(encoded: bytes) -> Reply:
    type_name, *fields = json.loads(encoded.decode())
    if type_name == Ending.__name__:
        return Ending(Ended(fields[0]), *fields[1:])
    reply: Reply = _REPLY_TYPES[type_name](*fields)
    if isinstance(reply, Description):
        contract = Contract(*reply.contract)
        contract = contract._replace(answers=Answers(contract.answers))
        return reply._replace(promise=Promise(reply.promise), contract=contract)
    if isinstance(reply, Explored):
        return reply._replace(nodes=[_decode_node(ProblemNode(*node)) for node in reply.nodes])
    return reply


def _decode_node(node: ProblemNode) -> ProblemNode:
    return node._replace(state=tuple(node.state), moves=[Move(*move) for move in node.moves])
