"""What a program's source says of each line, for the tracer."""

import ast
from collections import Counter
from types import CodeType

QUEUEING = ("append", "appendleft", "add", "put", "push", "extend", "insert")


class Outline:
    def __init__(self, source: str) -> None:
        self.kinds: dict[int, str] = {}
        self.names: dict[int, list[str]] = {}
        # The tests that decide whether a cell is queued: their lines, their body's, and whether that queues or skips it.
        self.gates: dict[int, tuple[range, range, bool]] = {}
        self.nesting: Counter[int] = Counter()
        self.clearing: set[int] = set()
        # The lines that read an entry and leave it in its collection: that one's name, the code that
        # gives the entry, and the lines that follow a loop's head only if it has read one.
        self.reads: dict[int, tuple[str, CodeType, range | None]] = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.If):
                self.add_test(node)
            elif isinstance(node, (ast.For, ast.While)):
                self.add_loop(node)
            elif isinstance(node, ast.Assign):
                self.names[node.lineno] = names_in(node.value)
                if isinstance(node.value, ast.Subscript):
                    self.add_read(node.lineno, node.value.value, node.targets[0], None)
            elif isinstance(node, ast.Attribute) and node.attr == "clear":
                self.clearing.add(node.lineno)
            elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("print", ".write")):
                self.add_answer(node)
            elif isinstance(node, ast.FunctionDef):
                self.add_returns(node)

    def add_test(self, branch: ast.If) -> None:
        head = lines_of(branch, branch.test)
        inner = [node for statement in branch.body for node in ast.walk(statement)]
        calls = [ast.unparse(node.func) for node in inner if isinstance(node, ast.Call)]
        is_queueing = any(call.endswith(QUEUEING) for call in calls)
        is_ending = any(isinstance(node, (ast.Return, ast.Break)) for node in inner) or "print" in calls
        self.kinds.update(dict.fromkeys(head, "goalTest" if is_ending and not is_queueing else "test"))
        if is_queueing or isinstance(branch.body[-1], ast.Continue) and not is_ending:
            body = range(head.stop, lines_of(branch, branch.body[-1]).stop)
            self.gates.update(dict.fromkeys(head, (head, body, is_queueing)))

    def kind(self, line: int, next_line: int | None) -> str:
        """`next_line` is `None` while the line is still calling a function."""
        head, body, is_queueing = self.gates.get(line, (None, range(0), False))
        is_decided = head and next_line is not None and next_line not in head
        return "refusal" if is_decided and (next_line in body) != is_queueing else self.kinds.get(line, "plain")

    def add_answer(self, answer: ast.Call | ast.Return) -> None:
        self.kinds.setdefault(answer.lineno, "answer")
        self.names[answer.lineno] = names_in(answer)

    def add_returns(self, function: ast.FunctionDef) -> None:
        """A function with no loop is a helper, such as a test of the bounds."""
        nodes = list(ast.walk(function))
        if any(isinstance(node, (ast.For, ast.While)) for node in nodes):
            for node in nodes:
                if isinstance(node, ast.Return) and node.value:
                    self.add_answer(node)

    def add_loop(self, loop: ast.For | ast.While) -> None:
        head = lines_of(loop, loop.iter if isinstance(loop, ast.For) else loop.test)
        body = range(head.stop, lines_of(loop, loop.body[-1]).stop)
        self.kinds.update(dict.fromkeys(head, "loop"))
        self.nesting.update(body)
        if isinstance(loop, ast.For):
            self.add_read(loop.lineno, loop.iter, loop.target, body)

    def add_read(self, line: int, collection: ast.expr, target: ast.expr, body: range | None) -> None:
        match collection:
            case ast.Call(func=ast.Name("list" | "tuple" | "sorted" | "reversed"), args=[inner]):
                collection = inner
            case ast.Subscript(value=inner, slice=ast.Slice()):
                collection = inner
        # Only plain names can be looked at without running any of the program's code.
        if not any(isinstance(part, (ast.Subscript, ast.Attribute)) for part in ast.walk(target)):
            self.reads[line] = (ast.unparse(collection), compile(ast.unparse(target), "target", "eval"), body)


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def lines_of(first: ast.stmt, last: ast.stmt | ast.expr) -> range:
    return range(first.lineno, (last.end_lineno or last.lineno) + 1)
