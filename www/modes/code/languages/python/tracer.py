"""Records, line by line, what a program does to its tables and its collections of cells.

It looks at the variables after each line, so it sees what changes, and not a value written again.
The record's format is in crate/judge/src/trace/record.rs.
"""

import json
import operator
import sys
import time
from collections import deque
from itertools import islice
from types import FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from outline import Outline

NAME = "main.py"
MOST_STEPS = 20_000
MOST_VALUES = 400_000
MOST_SECONDS = 10
MOST_ITEMS = 1000
MOST_VARIABLES = 40
# Of a longer list only the start is followed.
LONGEST_WHOLE = 40
LONGEST_ITEM = 6
LONGEST_TEXT = 24
SCALARS = (int, float, str, type(None))
LISTS = (list, tuple, deque)
ROWS = (*LISTS, str, bytes, bytearray)


class Cut(BaseException):
    """The trace is full."""


def fields(value: Any) -> dict[str, Any]:
    """The attributes of an object of the program's own. None of its methods is run."""
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, ROWS):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    return slots or getattr(value, "__dict__", {})


def shown(value: Any, depth: int = 2) -> str:
    if isinstance(value, (*SCALARS, complex)):
        is_huge = isinstance(value, int) and value.bit_length() > 70
        return "huge" if is_huge else str(value)[:LONGEST_TEXT]
    parts = value if isinstance(value, LISTS) else fields(value).values()
    if depth == 0 or not parts:
        return "…"
    return "(" + ", ".join(shown(part, depth - 1) for part in islice(parts, LONGEST_ITEM)) + ")"


def numbers(item: Any, depth: int = 2) -> list[int | None]:
    """The parts of a queue's entry, flattened. Those that are no whole numbers are None."""
    if isinstance(item, complex):
        return [int(part) if abs(part) < 1e9 else None for part in (item.real, item.imag)]
    parts = item if isinstance(item, LISTS) else fields(item).values()
    if depth == 0 or not parts or len(parts) > LONGEST_ITEM:
        return [item if type(item) is int and abs(item) < 1e9 else None]
    return [number for part in parts for number in numbers(part, depth - 1)]


def is_cell(item: Any) -> bool:
    return sum(number is not None for number in numbers(item)) >= 2


def shape_of(value: Any) -> list[int]:
    """Two or three lengths, or none if it is no table."""
    if not isinstance(value, LISTS) or not value:
        return []
    rows = list(islice(value, LONGEST_WHOLE))
    if not all(isinstance(row, ROWS) and row for row in rows):
        return []
    shape = [len(value), min(map(len, rows))]
    inner = rows[0][0]
    is_deep = isinstance(inner, (list, bytearray)) or isinstance(inner, str) and len(inner) > 3
    return [*shape, len(inner)] if is_deep and inner else shape


def copied(value: Any, kept: list[int]) -> Any:
    if not kept or not isinstance(value, ROWS):
        return value
    if len(kept) == 1:
        return list(islice(value, kept[0])) if isinstance(value, deque) else value[: kept[0]]
    return [copied(part, kept[1:]) for part in islice(value, kept[0])]


def cells(old: Any, new: Any, kept: list[int]) -> list[tuple[list[int], str]]:
    """Each index at which `new` differs from `old`, with its value."""
    if not kept:
        return [([], shown(new))]
    found: list[tuple[list[int], str]] = []
    for n, part in enumerate(islice(new, kept[0]) if isinstance(new, ROWS) else []):
        has_old = isinstance(old, ROWS) and n < len(old)
        if not has_old or old[n] != part:
            inner = cells(old[n] if has_old else None, part, kept[1:])
            found += [([n, *index], text) for index, text in inner]
    return found


def queued(value: Any, is_replaced: bool, removed: list[int], added: list[Any]) -> dict[str, Any]:
    is_set = isinstance(value, (set, frozenset, dict))
    return {"kind": "queued", "isSet": is_set, "isReplaced": is_replaced, "removed": removed, "added": added}


class Tracer:
    def __init__(self, outline: "Outline", longest_side: int) -> None:
        self.outline = outline
        self.start_length = max(longest_side + 2, 16)
        self.steps: list[dict[str, Any]] = []
        # What a site imports by itself is none of the program's.
        self.given: dict[str, Any] = {}
        self.watched: dict[str, Any] = {}
        self.tables: dict[str, tuple[Any, list[int], Any]] = {}
        self.collections: dict[str, tuple[Any, list[Any]]] = {}
        # Those that have been empty so far, and may turn out to be anything.
        self.empty: dict[str, Any] = {}
        # Each entry is kept alive, or another could get its `id`.
        self.entries: dict[int, tuple[int, Any]] = {}
        self.has_begun = False
        self.line = 0
        self.nesting = 0
        # For each call under way, the loops that are open in its callers.
        self.outer_loops: list[int] = []
        self.is_resumed = False
        self.values = 0
        self.is_cut = False
        self.deadline = 0.0

    def switch(self, is_on: bool) -> None:
        self.deadline = time.monotonic() + MOST_SECONDS
        sys.settrace(self.on_event if is_on else None)

    def result(self) -> str:
        return json.dumps({"steps": self.steps, "isCut": self.is_cut})

    def on_event(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != NAME or is_expression:
            return None
        caller = frame.f_back if frame.f_back and frame.f_back.f_code.co_filename == NAME else None
        if self.has_begun:
            self.finish_line(caller if caller and event == "call" else frame, event)
        else:
            self.given, self.has_begun = dict(frame.f_globals), True
        if event == "call":
            self.outer_loops.append(self.nesting)
        outer = self.outer_loops[-1] if event != "return" else self.outer_loops.pop()
        self.is_resumed = event != "line"
        if caller and event == "return":
            self.line, self.nesting = caller.f_lineno, outer
        else:
            self.line, self.nesting = frame.f_lineno, outer + self.outline.nesting[frame.f_lineno]
        if len(self.steps) >= MOST_STEPS or self.values > MOST_VALUES or time.monotonic() > self.deadline:
            self.is_cut = True
            raise Cut
        return self.on_event

    def finish_line(self, frame: FrameType, event: str) -> None:
        own = dict(frame.f_locals)
        scope = {**frame.f_globals, **own}
        for name, value in scope.items():
            if isinstance(name, str) and not name.startswith("__") and not self.is_given(name, value):
                self.watch(name, value)
        changes = [change for name, value in self.watched.items() for change in self.changes(name, value)]
        if event == "line":
            changes += self.reads(scope, frame.f_lineno)
        kind = self.outline.kind(self.line, {"line": frame.f_lineno, "return": 0}.get(event))
        if self.is_resumed and not changes and kind != "refusal":
            return
        variables = [
            (name, repr(value) if isinstance(value, str) else shown(value))
            for name, value in own.items()
            if not name.startswith("_") and not self.is_given(name, value)
            and isinstance(value, (*SCALARS, tuple)) and len(shown(value)) < LONGEST_TEXT
        ]
        last = self.steps[-1] if self.steps else None
        # A comprehension passes its line once for each element.
        if last and last["line"] == self.line and not last["changes"]:
            self.steps.pop()
        place = {"line": self.line, "kind": kind, "nesting": self.nesting, "names": self.outline.names.get(self.line, [])}
        self.steps.append({**place, "variables": variables[-MOST_VARIABLES:], "changes": changes})

    def is_given(self, name: str, value: Any) -> bool:
        return name in self.given and self.given[name] is value

    def reads(self, scope: dict[str, Any], next_line: int) -> list[dict[str, Any]]:
        name, target, body = self.outline.reads.get(self.line, ("", None, None))
        if not target or name not in self.collections or body and next_line not in body:
            return []
        try:
            return [{"kind": "read", "name": name, "numbers": numbers(eval(target, scope))}]
        except NameError:
            # A statement of several lines has not set its target after the first.
            return []

    def watch(self, name: str, value: Any) -> None:
        if isinstance(value, (*LISTS, set, frozenset, dict)):
            self.watched[name] = value
        elif type(value).__module__ == "queue" and hasattr(value, "queue"):
            self.watched[name] = value.queue
        elif "." not in name:
            for field, inner in fields(value).items():
                self.watch(f"{name}.{field}", inner)

    def changes(self, name: str, value: Any) -> list[dict[str, Any]]:
        if not value and name not in self.collections:
            is_new, self.empty[name] = self.empty.get(name) is not value, value
            return [{"name": name, **queued(value, True, [], [])}] if is_new else []
        first = next(iter(value), None)
        is_collection = name in self.collections or is_cell(first)
        # A list of short lists could be either, and the analysis decides.
        may_be_table = not is_cell(first) or type(value) is list and type(first) is list
        found = [
            self.collection_change(name, value) if is_collection else None,
            self.table_change(name, value) if may_be_table else None,
        ]
        return [{"name": name, **change} for change in found if change]

    def table_change(self, name: str, value: Any) -> dict[str, Any] | None:
        owner, old_shape, old = self.tables.get(name, (None, [], None))
        if owner is value and value == old:
            return None
        shape = shape_of(value)
        if not shape:
            return None
        kept = [n if n <= LONGEST_WHOLE else min(n, self.start_length) for n in shape]
        new = copied(value, kept)
        self.tables[name] = (value, shape, new)
        if (shape, new) == (old_shape, old):
            return None
        is_new = owner is not value or shape != old_shape
        written = cells(None if is_new else old, new, kept)
        self.values += len(written)
        return {"kind": "made", "shape": shape, "kept": kept, "cells": written} if is_new else {"kind": "written", "cells": written}

    def collection_change(self, name: str, value: Any) -> dict[str, Any] | None:
        owner, old = self.collections.get(name, (self.empty.get(name), []))
        is_replaced = owner is not value or self.line in self.outline.clearing and bool(old) and not value
        new = list(islice(value.items() if isinstance(value, dict) else value, MOST_ITEMS))
        if isinstance(value, list):
            # A queue of a fixed size is filled up with zeros.
            new = [item for item in new if not isinstance(item, SCALARS)]
        elif isinstance(value, (set, frozenset)) and not is_replaced:
            staying = [item for item in old if item in value]
            new = staying + list(set(new).difference(staying))
        # A dict makes its pairs anew each time.
        is_same = operator.eq if isinstance(value, dict) else operator.is_
        if not is_replaced and len(new) == len(old) and all(map(is_same, new, old)):
            return None
        self.collections[name] = (value, new)
        removed: list[int] = []
        for n, item in enumerate(old):
            place = n - len(removed)
            if is_replaced or place >= len(new) or not is_same(new[place], item):
                removed.append(n)
        added = [self.entry(item) for item in new[len(old) - len(removed) :]]
        self.values += len(added) + len(removed)
        return queued(value, is_replaced, removed, added)

    def entry(self, item: Any) -> dict[str, Any]:
        identity, _ = self.entries.setdefault(id(item), (len(self.entries), item))
        return {"id": identity, "numbers": numbers(item), "text": shown(item)}
