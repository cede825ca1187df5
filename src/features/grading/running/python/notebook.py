"""Shows the last value of each cell of a notebook, as Jupyter does."""

import ast
import builtins
import re

CELL = re.compile(r"# Cell \d+\s*")


def display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(repr(value))


def display_cell_values(tree: ast.Module, source: str) -> None:
    lines = source.split("\n")
    starts = [number for number, line in enumerate(lines, 1) if CELL.fullmatch(line)]
    if starts[:1] != [1]:
        return
    vars(builtins)["display"] = display
    for start in [*starts[1:], len(lines) + 1]:
        last = next((node for node in reversed(tree.body) if node.lineno < start), None)
        # A semicolon at the end of a cell hides its value.
        if isinstance(last, ast.Expr) and not lines[last.lineno - 1].rstrip().endswith(";"):
            call = ast.Call(ast.Name("display", ast.Load()), [last.value], [])
            last.value = ast.copy_location(call, last.value)
    ast.fix_missing_locations(tree)
