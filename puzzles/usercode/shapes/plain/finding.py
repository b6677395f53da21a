"""Finding the searches in a plain program, and describing each."""

import ast
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import ModuleType

from core.search.facts import Promise
from puzzles.usercode.contract import Answers, Contract, Description
from puzzles.usercode.loading.files import private_files
from puzzles.usercode.loading.libraries import why_unavailable
from puzzles.usercode.shapes.errors import MisuseError
from puzzles.usercode.shapes.names import names_a_search, stated_promise
from puzzles.usercode.shapes.plain import endless
from puzzles.usercode.shapes.plain.advice import (
    DOCUMENTED,
    no_shape_error,
    sentence_for,
    unsolved_error,
)
from puzzles.usercode.shapes.plain.caller import RETURNED, Caller
from puzzles.usercode.shapes.plain.evidence import Evidence, assignments_in, name_in, reachable_code
from puzzles.usercode.shapes.plain.functions import function_callers
from puzzles.usercode.shapes.plain.limits import Limits, OtherRulesError
from puzzles.usercode.shapes.plain.needs import Function, definitions_in
from puzzles.usercode.shapes.plain.notation import Notation
from puzzles.usercode.shapes.plain.program import Program
from puzzles.usercode.shapes.plain.readers import PATH
from puzzles.usercode.shapes.plain.reading import Reading
from puzzles.usercode.shapes.plain.recognition import Fit, recognise
from puzzles.usercode.shapes.plain.roles import BOARDS, Role, role_of
from puzzles.usercode.shapes.plain.scripts import SCRIPT, reads_input, script_callers
from puzzles.usercode.shapes.plain.search import PlainSearch
from puzzles.usercode.shapes.plain.symptoms import what_happened
from puzzles.usercode.shapes.plain.trial import Prober
from puzzles.usercode.shapes.problem import SYNONYMS, CourseProblem

_NEVER_A_SEARCH = re.compile(
    r"^(__|test|print|plot|show|draw|display|render|visuali[sz]e|animate|gen|create|make|build"
    r"|carve|load|read|parse|reconstruct|is_?valid)|heuristic|neighbo"
)
_PROMISES_THE_BEST = re.compile(
    r"shortest|cheapest|optimal|least|^min|_min|[a-z]Min", re.IGNORECASE
)
_QUEUES_IN_ORDER = {"popleft", "heappop", "PriorityQueue", "Queue"}
_COURSE_METHODS = {
    "initial",
    "getStartState",
    "actions",
    "getSuccessors",
    "get_successors",
    *SYNONYMS["is_goal_state"],
}
_BY_THE_MANUAL = "It solved no trial maze, so it was called as the manual says."
_BY_SMALLEST = "It solved only the smallest trial mazes, so it was called as it was on those."


class Finder:
    """A finder tells a plain program from a course's, and probes each of its searches once."""

    def __init__(self, program: Program, show_life: Callable[[], None]) -> None:
        self._program = program
        self._show_life = show_life
        self._definitions = definitions_in(program.tree)
        self._outcomes: dict[str, PlainSearch | Exception] = {}
        self._unsolved: set[str] = set()
        """The searches that could be called, but solved too few probes."""
        self._may_be_endless: set[str] = set()
        """Those of them that ran on and on. A second look is slow, so it waits to be asked for."""
        self._plainness: dict[str, bool] = {}
        """This is asked before every call, and the answer takes a walk through the code."""

    # A course's code, or a plain program?

    def is_plain(self, name: str = "") -> bool:
        """Tell whether a function, or else the whole file, takes a grid and not a problem."""
        if name not in self._plainness:
            self._plainness[name] = self._looks_plain(name)
        return self._plainness[name]

    def _looks_plain(self, name: str) -> bool:
        if not name:
            return not self._is_for_a_course or DOCUMENTED in self._signatures.values()
        if "." in name or self._signatures.get(name) == DOCUMENTED:
            return True
        if name in self._definitions:
            if self._takes_a_problem(self._definitions[name]):
                return False
            roles = {role_of(node.arg) for node in self._definitions[name].args.args}
            return not self._is_for_a_course or bool(roles & BOARDS)
        return not (self._is_for_a_course or self._may_be_bound_otherwise(name))

    @cached_property
    def _signatures(self) -> dict[str, str]:
        return {
            name: f"{name}({', '.join(argument.arg for argument in node.args.args)})"
            for name, node in self._definitions.items()
        }

    @cached_property
    def _is_for_a_course(self) -> bool:
        return any(
            self._takes_a_problem(node)
            for name, node in self._definitions.items()
            if "." not in name and (names_a_search(name) or "problem" in self._signatures[name])
        )

    def _takes_a_problem(self, definition: ast.FunctionDef) -> bool:
        arguments = definition.args
        names = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
        if not names:
            return bool(arguments.vararg)
        nodes = list(ast.walk(definition))
        uses = [node for node in nodes if name_in(getattr(node, "value", node)) == names[0]]
        asked_for = {use.attr for use in uses if isinstance(use, ast.Attribute)}
        if asked_for & _COURSE_METHODS:
            return True
        if asked_for & self._own_members:  # Its problem is a class of the program's own.
            return False
        if "prob" in names[0].lower():
            return True
        required = names[1 : len(names) - len(arguments.defaults)]
        is_alone = all(name == "h" or role_of(name) is Role.HEURISTIC for name in required)
        is_indexed = any(isinstance(use, ast.Subscript) for use in uses)
        return is_alone and role_of(names[0]) is None and not is_indexed

    @cached_property
    def _own_members(self) -> set[str]:
        """The attributes and methods of the file's classes that a course's problem lacks."""
        classes = [node for node in self._program.tree.body if isinstance(node, ast.ClassDef)]
        attributes = {name_in(target) for node in classes for target, _ in assignments_in(node)}
        methods = {node.name for name, node in self._definitions.items() if "." in name}
        return (attributes | methods) - {*dir(CourseProblem), "goal", "height", "width"}

    def _may_be_bound_otherwise(self, name: str) -> bool:
        """Tell whether an import or an assignment may make a function of this name."""
        return any(
            (isinstance(node, ast.alias) and (node.asname or node.name) in (name, "*"))
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
            for node in ast.walk(self._program.tree)
        )

    # The searches in the file.

    def names(self) -> list[str]:
        """Return the names of the searches, helpers aside. Raise an error if no shape fits any."""
        likely = [name for name in self._definitions if self._may_be_a_search(name)]
        names = self._names_that(self._fits, likely) or self._names_that(self._is_endless, likely)
        if not names:
            raise self._why_none_fits(likely)
        return names

    def _names_that(self, fits: Callable[[str], bool], likely: Sequence[str]) -> list[str]:
        has_wrapper = DOCUMENTED in self._signatures.values()
        is_for_a_judge = reads_input(self._program) and not has_wrapper
        if is_for_a_judge and fits(SCRIPT):
            return [SCRIPT]
        fitting = list(filter(fits, likely))
        if not fitting:
            return [SCRIPT] if fits(SCRIPT) else []
        searches = [name for name in fitting if not self._is_a_helper(name, fitting)]
        if has_wrapper:
            return searches
        # One that is plainly a search but fits no shape is listed, so that its row can say so.
        unchecked = [
            name
            for name in likely
            if names_a_search(name.rpartition(".")[2]) and name not in fitting
            if not any(self._calls(name, other) or self._calls(other, name) for other in fitting)
        ]
        return [name for name in likely if name in (searches or fitting) + unchecked]

    def _may_be_a_search(self, name: str) -> bool:
        definition = self._definitions[name]
        if self._signatures[name] == DOCUMENTED:
            return True
        if _NEVER_A_SEARCH.search(definition.name.lower()) or self._takes_a_problem_alone(name):
            return False
        code = self._code_of(name)
        has_a_loop = any(isinstance(node, ast.While) for part in code for node in ast.walk(part))
        is_named_so = re.search(r"solve|search|path", definition.name.lower())
        return bool(has_a_loop or is_named_so or stated_promise(name) or any(map(_recurs, code)))

    def _takes_a_problem_alone(self, name: str) -> bool:
        return "." not in name and self._takes_a_problem(self._definitions[name])

    def _code_of(self, name: str) -> list[ast.AST]:
        return reachable_code(self._program.tree, [self._definitions[name]])

    def _calls(self, caller: str, called: str) -> bool:
        return caller != called and self._definitions[called] in self._code_of(caller)

    def _is_a_helper(self, name: str, fitting: Sequence[str]) -> bool:
        """Tell whether this only serves another search, or only runs the others."""
        if self._signatures[name] == DOCUMENTED:
            return False
        callers = [other for other in fitting if self._calls(other, name)]
        if self._names_an_algorithm(name):
            # A recursion is best called by the function that sets it up.
            return _recurs(self._definitions[name]) and any(map(self._sets_up, callers))
        called = [other for other in fitting if self._calls(name, other)]
        runs_others = any(
            self._names_an_algorithm(other) and not _recurs(self._definitions[other])
            for other in called
        )
        return runs_others or name.endswith("main") or any(map(self._sets_up, callers))

    def _sets_up(self, name: str) -> bool:
        return not name.endswith("main")

    def _names_an_algorithm(self, name: str) -> bool:
        return names_a_search(self._definitions[name].name)

    def _why_none_fits(self, likely: Sequence[str]) -> Exception:
        errors = [outcome for outcome in self._outcomes.values() if isinstance(outcome, Exception)]
        for error in errors:
            if not isinstance(error, MisuseError):
                return error
        # What a search did when it was called says more than that another could not be called.
        called = [name for name in likely if name in self._unsolved]
        named = list(filter(self._names_an_algorithm, likely))
        choices = [name for name in named if name in called] or [
            name for name in called if not named or any(self._calls(name, other) for other in named)
        ]
        if SCRIPT in self._unsolved and reads_input(self._program):
            choices.insert(0, SCRIPT)
        likeliest = [*choices, *named, *likely, SCRIPT][0]
        outcome = self._outcome(likeliest)
        assert isinstance(outcome, Exception)
        return outcome

    # One search.

    def search(self, name: str) -> PlainSearch:
        """Return a search with its conventions. Raise an error if no shape fits it."""
        outcome = self._outcome_at_second_look(name)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _fits(self, name: str) -> bool:
        return isinstance(self._outcome(name), PlainSearch)

    def _is_endless(self, name: str) -> bool:
        return isinstance(self._outcome_at_second_look(name), PlainSearch)

    def _outcome_at_second_look(self, name: str) -> PlainSearch | Exception:
        outcome = self._outcome(name)
        if name in self._may_be_endless:
            self._may_be_endless.remove(name)
            with suppress(OtherRulesError):
                self._outcomes[name] = self._recognised_as_endless(name) or outcome
        return self._outcomes[name]

    def _outcome(self, name: str) -> PlainSearch | Exception:
        if name not in self._outcomes:
            try:
                self._outcomes[name] = self._recognised(name)
            except (MisuseError, ImportError) as error:
                self._outcomes[name] = error
        return self._outcomes[name]

    def _recognised(self, name: str) -> PlainSearch:
        callers = self._callers(name)
        prober = Prober(self._show_life)
        fit = recognise(self._with_evidence(callers), prober)
        if fit is None and prober.missing_library:
            raise prober.missing_library
        if fit is None and self._signatures.get(name) == DOCUMENTED:
            return self._as_documented(name, callers[0])
        if fit is None:
            self._require_libraries(only_numpy=bool(callers or self._definitions))
            raise self._why_unfit(name, prober)
        try:
            return self._settled(name, fit, prober)
        except OtherRulesError as error:
            raise no_shape_error(name, self._definitions, str(error)) from None

    def _with_evidence(self, callers: Sequence[Caller]) -> list[tuple[Caller, Evidence]]:
        return [(caller, Evidence(self._program.tree, caller.code)) for caller in callers]

    def _why_unfit(self, name: str, prober: Prober) -> MisuseError:
        if prober.first_run is None:
            why = "Gridlight cannot tell how to give it a maze"
            if name == SCRIPT:
                why = "it has no function or script that looks like a search"
            return no_shape_error(name, self._definitions, why)
        self._unsolved.add(name)
        if prober.has_seen_endless_run:
            self._may_be_endless.add(name)
        return unsolved_error(name, self._definitions, what_happened(prober, self._program.path))

    def _recognised_as_endless(self, name: str) -> PlainSearch | None:
        callers = self._with_evidence(self._callers(name))
        prober = Prober(self._show_life)
        fit = endless.fit_on_smallest(callers, prober)
        return self._settled(name, fit, prober, _BY_SMALLEST) if fit else None

    def _settled(self, name: str, fit: Fit, prober: Prober, *notes: str) -> PlainSearch:
        caller = fit.candidate.caller
        evidence = Evidence(self._program.tree, caller.code)
        limits = Limits(fit, evidence, prober, self._promise(name, evidence, fit.reading))
        limits.settle(is_documented=self._signatures.get(name) == DOCUMENTED)
        shape = sentence_for(caller, limits.notation, limits.reading, limits.contract)
        description = Description(
            shape,
            limits.promise,
            limits.contract,
            [*notes, *limits.notes],
            is_plain=True,
            has_heuristic=not caller.has_options,
        )
        return PlainSearch(caller, limits.notation, limits.reading, description)

    def _require_libraries(self, *, only_numpy: bool) -> None:
        """Raise the error of an import that failed, as it may be why no shape fits."""
        for error in map(why_unavailable, vars(self._module).values()):
            if isinstance(error, ImportError) and (error.name == "numpy" or not only_numpy):
                raise error

    @cached_property
    def _module(self) -> ModuleType:
        with private_files(""):
            return self._program.load({})

    def _callers(self, name: str) -> list[Caller]:
        if name == SCRIPT and name not in self._definitions:
            return script_callers(self._program)
        module = self._module
        owner, _, method = name.rpartition(".")
        is_inherited = hasattr(getattr(module, owner, None), method) and any(
            node.name == method for node in self._definitions.values()
        )
        if name not in self._definitions and not (owner and is_inherited):
            searches = ", ".join(filter(self._may_be_a_search, self._definitions))
            cure = f"It has {searches}." if searches else f"Add `def {name}(problem):`."
            raise MisuseError(None, f"it defines no function {name}.", cure)
        callers = function_callers(self._program, Function(self._program.tree, module, name))
        is_for_a_judge = reads_input(self._program) and self._signatures.get(name) != DOCUMENTED
        return [caller._replace(promises_path=is_for_a_judge) for caller in callers]

    def _as_documented(self, name: str, caller: Caller) -> PlainSearch:
        """Return the shape that always works, for a function so broken that no probe fits it."""
        reading = Reading(RETURNED, None, PATH)
        contract = Contract(has_costs=False, has_tolls=False)
        shape = sentence_for(caller, Notation(), reading, contract)
        promise = self._promise(name, Evidence(self._program.tree, caller.code), reading)
        description = Description(shape, promise, contract, [_BY_THE_MANUAL], is_plain=True)
        return PlainSearch(caller, Notation(), reading, description)

    def _promise(self, name: str, evidence: Evidence, reading: Reading) -> Promise:
        """Return what the nearest name promises: its own, a helper's, or the file's."""
        own = stated_promise(name.rpartition(".")[2]) or stated_promise(name)
        if own:
            return own
        if _PROMISES_THE_BEST.search(name.rpartition(".")[2]):
            return Promise.CHEAPEST
        functions = [node.name for node in self._definitions.values()]
        if reading.reader.answers is Answers.LENGTH and evidence.names & _QUEUES_IN_ORDER:
            default = Promise.CHEAPEST
        elif name == SCRIPT and reads_input(self._program) and "popleft" in evidence.names:
            default = Promise.FEWEST_MOVES
        else:
            default = Promise.ANY
        used = [function for function in functions if function in evidence.names]
        if not any(map(stated_promise, functions)):
            used = re.split(r"[_ -](?!star|first|cost)", Path(self._program.path).stem.lower())
        promises = {promise for promise in map(stated_promise, used) if promise}
        return promises.pop() if len(promises) == 1 else default


def _recurs(code: ast.AST) -> bool:
    """Tell whether a function, or one inside it, calls itself."""
    return any(
        isinstance(node, ast.Call) and name_in(node.func) == function.name
        for function in ast.walk(code)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
    )
