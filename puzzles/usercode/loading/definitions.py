"""Telling a program's imports, definitions and constants from its demonstration."""

import ast
import builtins

DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_IMPORTS = ast.Import, ast.ImportFrom
_ASSIGNMENTS = ast.Assign, ast.AnnAssign, ast.AugAssign
_INPUT_AND_OUTPUT = {"input", "open", "print", "exit", "quit", "stdin", "stdout", "argv"}


def without_demonstration(tree: ast.Module) -> list[ast.stmt]:
    """Return the statements that set a program up, leaving out those that run it."""
    definitions = [node for node in tree.body if isinstance(node, DEFINITIONS)]
    busy = _busy_names(definitions)
    needed = {name for definition in definitions for name in _globals_read_by(definition)}
    kept = []
    for statement in reversed(tree.body):  # A constant needs only what comes before it.
        if _is_setup(statement, needed, busy):
            kept.append(statement)
            if not isinstance(statement, DEFINITIONS):
                needed |= names_in(statement)
    bound = {name for statement in kept for name in names_bound_by(statement)}
    return kept[::-1] + _guarded_constants(tree, needed - bound, busy)


def _guarded_constants(tree: ast.Module, needed: set[str], busy: set[str]) -> list[ast.stmt]:
    """Return the assignments under `if __name__ == "__main__"` that the definitions count on."""
    guards = [node for node in tree.body if isinstance(node, ast.If)]
    return [
        statement
        for guard in guards
        if "__name__" in names_in(guard.test)
        for statement in guard.body
        if isinstance(statement, _ASSIGNMENTS) and not _is_busy(statement, busy)
        if names_bound_by(statement) & needed
    ]


def _is_setup(statement: ast.stmt, needed: set[str], busy: set[str]) -> bool:
    if isinstance(statement, DEFINITIONS + _IMPORTS):
        return True
    if "__name__" in names_in(statement):
        return False
    if isinstance(statement, ast.Try) and isinstance(statement.body[0], _IMPORTS):
        return not _called_by(statement) & (busy - _INPUT_AND_OUTPUT)
    if _is_busy(statement, busy):
        return False
    if isinstance(statement, _ASSIGNMENTS) and _called_by(statement) <= vars(builtins).keys():
        return True
    if isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("sys.path."):
        return True
    return bool((names_bound_by(statement) | names_filled_by(statement)) & needed)


def _busy_names(
    definitions: list[ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef],
) -> set[str]:
    """Return the names of what may search, read or print when it is called."""
    bodies: list[tuple[str, ast.AST]] = []
    for definition in definitions:
        for node in ast.walk(definition):
            if isinstance(node, ast.FunctionDef):
                bodies.append((definition.name if node.name == "__init__" else node.name, node))
    busy = set(_INPUT_AND_OUTPUT)
    while more := {
        name for name, body in bodies if name not in busy and _is_busy(body, busy | {name})
    }:
        busy |= more
    return busy


def _is_busy(node: ast.AST, busy: set[str]) -> bool:
    if any(isinstance(part, ast.While) for part in ast.walk(node)):
        return True
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    return bool(_called_by(node) & busy or (attributes | names_in(node)) & {"stdin", "argv"})


def _called_by(node: ast.AST) -> set[str]:
    """Return the names of the functions and methods that are called."""
    callees = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
    return {getattr(callee, "id", None) or getattr(callee, "attr", "") for callee in callees}


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def names_bound_by(statement: ast.AST) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    names = [part for part in ast.walk(statement) if isinstance(part, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def names_filled_by(statement: ast.stmt) -> set[str]:
    """Return the names whose values a statement changes in place, as it runs."""
    if isinstance(statement, DEFINITIONS):
        return set()
    filled = set()
    for part in ast.walk(statement):
        if isinstance(part, ast.Subscript | ast.Attribute):
            is_adding = getattr(part, "attr", "") in ("append", "extend", "add", "update")
            if is_adding or isinstance(part.ctx, ast.Store):
                filled |= names_in(part.value)
    return filled


def _globals_read_by(definition: ast.AST) -> set[str]:
    if isinstance(definition, ast.ClassDef):
        parts = ast.iter_child_nodes(definition)
        return {name for part in parts for name in _globals_read_by(part)}
    if not isinstance(definition, ast.FunctionDef):
        return names_in(definition)
    local = {name for statement in definition.body for name in names_bound_by(statement)}
    declared = set()
    for part in ast.walk(definition):
        if isinstance(part, ast.arg):
            local.add(part.arg)
        elif isinstance(part, ast.Global):
            declared.update(part.names)
    defaults = names_in(definition.args)
    return (names_in(definition) - local) | declared | defaults
