"""The host, which loads a user's file and answers requests about it in the user's process."""

import gc
import os
import sys
from collections.abc import Collection, Sequence
from functools import cached_property
from types import CodeType, ModuleType

from puzzles.usercode.contract import Description
from puzzles.usercode.loading.source import is_notebook
from puzzles.usercode.sandbox.exploring import Explorer
from puzzles.usercode.sandbox.output import Output
from puzzles.usercode.sandbox.protocol import (
    BoardLiteral,
    Channel,
    DescribeSearch,
    Estimates,
    EstimateStates,
    Explored,
    ExploreProblem,
    ListSearches,
    Refusal,
    Request,
    RunSearches,
    SearchCall,
    SearchNames,
    SetBoard,
    StrayPrint,
    WriteBoard,
)
from puzzles.usercode.sandbox.searching import run_plain_search, run_search
from puzzles.usercode.shapes.errors import USER_FILE, diagnose, is_stub
from puzzles.usercode.shapes.heuristic import USUAL_HEURISTIC, UserHeuristic
from puzzles.usercode.shapes.plain.finding import Finder
from puzzles.usercode.shapes.plain.program import Program
from puzzles.usercode.shapes.table import (
    UserSearch,
    algorithms_lacking_in,
    describe,
    search_named,
    searches_in,
)
from puzzles.usercode.world import World

_OUR_PACKAGES = "core", "puzzles"
_COURSE_MODULES = "game", "layout", "pacman", "util"
"""These come with Berkeley's course, and are slow to load again."""


class Host:
    """A host serves one file. It knows nothing of how requests reach it, or replies leave."""

    def __init__(self, path: str, channel: Channel) -> None:
        self._path = path
        self._channel = channel
        self._output = Output()
        self._searches: dict[str, UserSearch] = {}
        """Each has its own copy of the file, as another may leave something in a global."""
        self._kept_worlds: dict[int, World] = {}
        self._world: World | None = None
        self._heuristic_name = USUAL_HEURISTIC
        self._heuristic: UserHeuristic | None = None

    def take_over_interpreter(self) -> dict[str, ModuleType]:
        """Make Python look as it would if it had been started on the user's file.

        Our own modules are hidden, so that the user's may have the same names. They are
        returned, and none of ours can be imported afterwards.
        """
        sys.stdout = sys.stderr = self._output
        sys.argv = [self._path]
        sys.path[:1] = [os.path.dirname(self._path), os.getcwd()]
        sys.dont_write_bytecode = True
        ours = [name for name in sys.modules if name.partition(".")[0] in _OUR_PACKAGES]
        return {name: sys.modules.pop(name) for name in ours}

    def answer(self, request: Request) -> None:
        """Do what a request asks, and send its replies."""
        if isinstance(request, SetBoard):  # This runs none of the user's code.
            self._world = request.world(request.board)
            self._heuristic_name = request.function or USUAL_HEURISTIC
            return
        try:
            match request:
                case ListSearches():
                    self._channel.send(self._search_names())
                case DescribeSearch(function):
                    self._channel.send(self._describe(function))
                case WriteBoard(function, world, board):
                    literal = self._finder.search(function).literal(world(board))
                    self._channel.send(BoardLiteral(literal))
                case RunSearches(calls):
                    self._keep_worlds(calls)
                    for call in calls:
                        self._run(call)
                case EstimateStates(states):
                    self._channel.send(Estimates(self._estimate(states)))
                case ExploreProblem():
                    self._channel.send(self._explore(request))
        except BaseException as error:
            diagnosis = diagnose(error)
            self._channel.send(Refusal(diagnosis.line, diagnosis.message, is_stub(error)))

    @cached_property
    def _finder(self) -> Finder:
        return Finder(Program(self._path), self._channel.show_life)

    def _search_names(self) -> SearchNames:
        if self._finder.is_plain():
            return SearchNames(self._finder.names())
        module = self._load()
        return SearchNames(searches_in(module), algorithms_lacking_in(module))

    def _describe(self, function: str) -> Description:
        if self._finder.is_plain(function):
            return self._finder.search(function).description
        return describe(function, self._course_search(function))

    def _run(self, call: SearchCall) -> None:
        self._channel.show_life()
        if call.is_fresh:
            self._forget_neighbouring_modules()
            self._searches.pop(call.function, None)
        if call.function not in self._searches and self._finder.is_plain(call.function):
            plain_search = self._finder.search(call.function)
            ending = run_plain_search(plain_search, call, self._channel, self._output)
        else:
            search = self._course_search(call.function)
            ending = run_search(search, self._world_of(call), call, self._channel, self._output)
        self._channel.send(ending)

    def _world_of(self, call: SearchCall) -> World:
        if call.board_number is None:
            return call.world(call.board)
        return self._kept_worlds[call.board_number]

    def _keep_worlds(self, calls: Sequence[SearchCall]) -> None:
        for call in calls:
            if call.board_number is not None and call.board is not None:
                world = call.world(call.board)
                world.remember_moves()
                self._kept_worlds[call.board_number] = world
                gc.freeze()  # Otherwise each hunt for cycles would look through them all.

    def _course_search(self, function: str) -> UserSearch:
        if function not in self._searches:
            self._searches[function] = search_named(function, self._load())
            self._channel.show_life()
        return self._searches[function]

    def _estimate(self, states: Sequence[int]) -> list[float]:
        world = self._world
        assert world, "SetBoard must come first"
        values = []
        try:
            if self._heuristic is None:
                signature = world.heuristic_signature
                self._heuristic = UserHeuristic(self._load(), self._heuristic_name, signature)
            for state in states:
                arguments = world.heuristic_arguments(state)
                self._channel.show_life()
                values.append(self._heuristic.estimate(arguments))
        finally:
            self._tell_of_print()
        return values

    def _explore(self, request: ExploreProblem) -> Explored:
        # A run of Pacman has one board, so sound code may keep its distances in a global.
        self._forget_neighbouring_modules(but=_COURSE_MODULES)
        explorer = Explorer(self._load(), request, self._channel)
        explored = explorer.explore_for_a_star() if request.only_for_a_star else explorer.explore()
        self._tell_of_print()
        return explored

    def _tell_of_print(self) -> None:
        if self._output.first_line:
            self._channel.send(StrayPrint(self._output.first_line))

    @cached_property
    def _code(self) -> CodeType:
        with open(self._path, "rb") as source:
            return compile(source.read(), USER_FILE, "exec")

    def _load(self) -> ModuleType:
        """Run the user's file afresh, and return it as a module."""
        if is_notebook(self._path):  # Its cells run the search too, with no guard round them.
            return Program(self._path).load({})
        module = ModuleType(self._module_name())
        module.__file__ = self._path
        sys.modules[module.__name__] = module
        exec(self._code, vars(module))
        return module

    def _module_name(self) -> str:
        """Return the file's own name, unless another module has it."""
        name, _ = os.path.splitext(os.path.basename(self._path))
        holder = getattr(sys.modules.get(name), "__file__", self._path)
        is_taken = holder != self._path or name == "__main__"
        return "user_code" if is_taken else name

    def _forget_neighbouring_modules(self, but: Collection[str] = ()) -> None:
        """Unload the modules in the file's own folder, so that they are run again too.

        Those in subfolders stay, as a library that is installed there may not load twice.
        """
        folder = os.path.dirname(self._path)
        for name, module in list(sys.modules.items()):
            module_path = getattr(module, "__file__", None) or ""
            if os.path.dirname(module_path) == folder and name not in but:
                del sys.modules[name]
