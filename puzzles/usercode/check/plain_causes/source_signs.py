"""The bugs that show in a program's source. Each counts only beside a fault that it fits."""

import ast
from typing import NamedTuple

from puzzles.usercode.loading.source import read_source


class Signs(NamedTuple):
    """Each sign is a place in the source, such as "line 7", or None if there is none."""

    idle_continue: str | None = None
    """A `continue` that is all that its loop does, and so has no effect."""
    ignored_priority: str | None = None
    """A `put(item, priority)` on the standard `PriorityQueue`."""
    is_new_list: str | None = None
    """A test such as `stack is []`, which no list passes."""


def signs_in(path: str, function: str) -> Signs:
    """Look in a search and in what it calls. A script has no function, so all of it is read."""
    try:
        source = read_source(path)
        tree = ast.parse(source.text)
    except (OSError, SyntaxError, ValueError):
        return Signs()
    nodes = _nodes_run_by(function.rpartition(".")[2], tree)
    loops = [node.lineno for node in nodes if _is_idle_loop(node)]
    puts = [node.lineno for node in nodes if _is_put_of_two(node)] if _uses_queue(tree) else []
    tests = [node.lineno for node in nodes if _is_identity_with_a_list(node)]
    return Signs(*(source.place(min(lines)) if lines else None for lines in (loops, puts, tests)))


def _nodes_run_by(function: str, tree: ast.Module) -> list[ast.stmt | ast.expr]:
    definitions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    waiting: list[ast.AST] = [node for node in definitions if node.name == function] or [tree]
    reached = set(waiting)
    nodes = []
    while waiting:
        for node in ast.walk(waiting.pop()):
            if isinstance(node, ast.stmt | ast.expr):
                nodes.append(node)
            name = getattr(node, "id", None) or getattr(node, "attr", None)
            called = {found for found in definitions if found.name == name} - reached
            reached |= called
            waiting += called
    return nodes


def _is_idle_loop(node: ast.AST) -> bool:
    return isinstance(node, ast.For) and not node.orelse and _only_continues(node.body)


def _only_continues(body: list[ast.stmt]) -> bool:
    return all(
        isinstance(statement, ast.Continue)
        or (isinstance(statement, ast.If) and _only_continues(statement.body + statement.orelse))
        for statement in body
    )


def _is_identity_with_a_list(node: ast.AST) -> bool:
    if not isinstance(node, ast.Compare):
        return False
    return isinstance(node.ops[0], ast.Is | ast.IsNot) and isinstance(node.comparators[0], ast.List)


def _is_put_of_two(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or getattr(node.func, "attr", "") != "put":
        return False
    return len(node.args) == 2 and not isinstance(getattr(node.args[1], "value", None), bool)


def _uses_queue(tree: ast.Module) -> bool:
    """Tell whether `put` can only be that of the module `queue`, and not one of the user's own."""
    nodes = list(ast.walk(tree))
    has_own_put = any(isinstance(node, ast.FunctionDef) and node.name == "put" for node in nodes)
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {node.name for node in nodes if isinstance(node, ast.alias)}
    return "queue" in modules and not has_own_put
