"""What the tracer needs to know about a program's text before it runs."""

import ast
import collections
from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def find_outermost_whiles(node: ast.AST, is_inside: bool = False) -> Iterator[int]:
    """Yields the line of each `while` loop that is not inside another in the same function."""
    if isinstance(node, ast.While) and not is_inside:
        yield node.lineno
    is_inside = (is_inside or isinstance(node, ast.While)) and not isinstance(node, FUNCTIONS)
    for child in ast.iter_child_nodes(node):
        yield from find_outermost_whiles(child, is_inside)


def find_lambda(node: ast.AST) -> ast.Lambda | None:
    """Finds the lambda in `f = lambda n: …`, or in `f = cache(lambda n: f(n - 1))`."""
    if not isinstance(node, ast.Assign) or not isinstance(node.targets[0], ast.Name):
        return None
    if isinstance(node.value, ast.Lambda):
        return node.value
    wrapped = node.value.args if isinstance(node.value, ast.Call) else []
    lambdas = (at for at in wrapped if isinstance(at, ast.Lambda))
    return next((at for at in lambdas if node.targets[0].id in list_names(at)), None)


def list_names(node: ast.AST) -> set[str]:
    return {getattr(at, "id", "") or getattr(at, "attr", "") for at in ast.walk(node)}


class Source:
    def __init__(self, trees: list[ast.Module]) -> None:
        self.nodes = [node for tree in trees for node in ast.walk(tree)]
        self.while_lines = {line for tree in trees for line in find_outermost_whiles(tree)}
        self.nonlocal_names = {
            name for node in self.nodes if isinstance(node, ast.Nonlocal) for name in node.names
        }
        # A lambda that is given a name counts as a function of that name. The key is its line.
        self.lambda_names: dict[int, str] = {}
        # For each function's name, the names that its body mentions.
        self.mentions: dict[str, set[str]] = collections.defaultdict(set)
        for node in self.nodes:
            if isinstance(node, FUNCTIONS):
                self.mentions[node.name] |= list_names(node)
            elif isinstance(node, ast.Assign) and (function := find_lambda(node)):
                name = self.lambda_names[function.lineno] = ast.unparse(node.targets[0])
                self.mentions[name] |= list_names(function)

    def may_lead_to_recursion(self, name: str) -> bool:
        """True if the names that functions mention lead from this function to a cycle."""
        remaining = set(self.mentions)
        while leaves := {at for at in remaining if not self.mentions[at] & remaining}:
            remaining -= leaves
        return name in remaining

    def find_subscript(self, position: tuple[int | None, ...]) -> ast.Subscript | None:
        """Finds `a[i]` from its lines and columns, in the order of `co_positions`."""
        for node in self.nodes:
            if isinstance(node, ast.Subscript):
                if position == (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset):
                    return node
        return None

    def list_subscripts(self, line: int) -> list[ast.Subscript]:
        return [at for at in self.nodes if isinstance(at, ast.Subscript) and at.lineno == line]
