"""Runs a Python solution on each case, as the plan named on the command line says."""

from __future__ import annotations

import importlib.util
import json
import sys
import time
import types
from typing import Any, Callable

import failure
import nodes
import server

# LeetCode imports each of these, and everything in it, in this order.
PRELOADED = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
    "typing",
)


def preload(scope: dict[str, Any], plan: dict[str, Any]) -> None:
    for name in PRELOADED:
        exec(f"from {name} import *", scope)
    scope.update({name: sys.modules[name] for name in PRELOADED})
    scope.update({name: getattr(nodes, name) for name in plan["links"]})
    sys.modules["lintcode"] = nodes  # LintCode's starter code imports the nodes from it
    sys.setrecursionlimit(10**9)  # the memory limit ends a recursion instead
    if "Sorted" in plan["source"] and importlib.util.find_spec("sortedcontainers"):
        exec("from sortedcontainers import *", scope)


def encoder(links: dict[str, list[str]]) -> Callable[[Any], str]:
    def plain(value: Any) -> Any:
        """What `json` should write for a value that it does not know."""
        if table := nodes.walk(value, links):
            return table
        if hasattr(value, "tolist"):
            return value.tolist()
        if hasattr(value, "__iter__") and not isinstance(value, bytes):
            return list(value)
        if hasattr(value, "__float__"):
            return float(value)
        server.fail("bad_answer", f"it returned a {type(value).__name__}, which no answer can hold")

    encode = json.JSONEncoder(default=plain, ensure_ascii=False, separators=(",", ":")).encode

    def as_json(value: Any) -> str:
        try:
            return encode(value)
        except (TypeError, ValueError) as error:
            server.fail("bad_answer", f"what it returned is no answer: {error}")

    return as_json


def make_calls(plan: dict[str, Any], scope: dict[str, Any], calls: list[Any]) -> None:
    counter = server.call_counter()
    as_json = encoder(plan["links"])
    is_design = plan["kind"] == "design"
    solver = scope[plan["class"]]
    instance = None if is_design else solver()
    results, spent = [], 0
    for number, (index, *values) in enumerate(calls):
        counter[0] = number + 1 if is_design else 0
        method = plan["methods"][index]
        builder = nodes.Builder(scope, plan["links"])
        arguments = list(map(builder.build, values, method["shapes"]))
        function = solver if instance is None else getattr(instance, method["name"])
        started = time.perf_counter_ns()
        result = function(*arguments)
        spent += time.perf_counter_ns() - started
        if instance is None:
            instance, result = result, None
        # Written at once: a later call may change a list that this one returned.
        results.append(as_json(None if method["void"] else result))
        if plan["changed"] is not None:
            results.append(as_json(arguments[plan["changed"]]))
    server.write_record(f'["answer",[{",".join(results)}],{spent}]')
    server.leave(0)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        plan = json.load(file)
    label, source = plan["label"], plan["source"]
    is_script = plan["kind"] == "program"
    code = compile(source, label, "exec", dont_inherit=True)
    module = types.ModuleType("__main__" if is_script else "solution")
    module.__file__ = label
    sys.modules[module.__name__] = module
    sys.argv = [label]
    if not is_script:
        preload(vars(module), plan)
    server.serve()
    if not is_script:
        failure.watch_recursion()
    try:
        calls = [] if is_script else json.load(sys.stdin)
        exec(code, vars(module))
        if not is_script:
            make_calls(plan, vars(module), calls)
    except SystemExit:
        raise
    except BaseException as error:
        failure.report(error, label, source)


if __name__ == "__main__":
    main()
