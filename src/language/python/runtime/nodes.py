"""Builds linked nodes from a table of values and links, and walks them back into one.

model/nodes.rs has the form of the table. `links` names each class's fields that point to nodes.
"""

from __future__ import annotations

from itertools import islice
from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return show(self, ("next",))


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return show(self, ("left", "right"))


def show(root: Any, fields: tuple[str, ...]) -> str:
    """As LeetCode prints a node: `ListNode{val: 1, next: None}`."""
    name = type(root).__name__
    parts: list[str] = []
    path: set[int] = set()
    # Text to write, then the node to enter or, at its closing brace, to leave.
    pending = [("", root)]
    while pending:
        text, node = pending.pop()
        parts.append(text)
        if text == "}":
            path.remove(id(node))
        elif id(node) in path:
            return f"Error - Found cycle in the {name}"
        elif isinstance(node, type(root)):
            path.add(id(node))
            parts.append(f"{name}{{val: {node.val}")
            pending.append(("}", node))
            pending += ((f", {field}: ", getattr(node, field)) for field in reversed(fields))
        else:
            parts.append(str(node))
    return "".join(parts)


class Builder:
    """Builds the arguments of one call, with the node classes that the solution sees."""

    def __init__(self, scope: dict[str, Any], links: dict[str, list[str]]) -> None:
        self.scope = scope
        self.links = links
        self.nodes: list[Any] = []

    def build(self, value: Any, shape: Any) -> Any:
        if shape is None:
            return value
        if isinstance(shape, list):
            return [self.build(item, shape[0]) for item in value]
        entry, values, links = value
        nodes, fields, numbers = self.nodes, self.links[shape], iter(links)
        fresh = list(map(self.scope[shape], values))
        nodes += fresh
        for node, count in zip(fresh, numbers):
            for number, field in zip(islice(numbers, count), fields):
                setattr(node, field, nodes[number] if number >= 0 else None)
        return nodes[entry] if entry >= 0 else None


def walk(root: Any, links: dict[str, list[str]]) -> dict[str, Any] | None:
    """The table of all that a node reaches, under its class; None if it is no node."""
    shape = next((name for name in links if hasattr(root, links[name][0])), None)
    if shape is None or not hasattr(root, "val"):
        return None
    nodes, numbers, table = [root], {id(root): 0}, []
    for node in nodes:
        table.append(len(links[shape]))
        for field in links[shape]:
            target = getattr(node, field)
            number = -1 if target is None else numbers.setdefault(id(target), len(nodes))
            if number == len(nodes):
                nodes.append(target)
            table.append(number)
    return {shape: [[node.val for node in nodes], table]}
