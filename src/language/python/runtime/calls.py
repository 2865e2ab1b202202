"""Makes the calls of each case, in the way that the plan's kind says, and records the results."""

from __future__ import annotations

import time
from typing import Any, Callable

import answers
import choices
import nodes
import server
from site_types import Api


class Caller:
    def __init__(self, plan: dict[str, Any], scope: dict[str, Any]) -> None:
        self.plan = plan
        self.scope = scope
        self.encoder = answers.Encoder(plan["shapes"])
        self.results: list[str] = []
        self.spent = 0

    def answer(self, calls: list[Any]) -> None:
        self.results, self.spent, Api.calls = [], 0, 0
        getattr(self, self.plan["kind"])(calls)
        server.write_record(f'["answer",[{",".join(self.results)}],{self.spent}]')

    def arguments(self, index: int, values: list[Any]) -> list[Any]:
        # Kept, so that no new node is given the id of one of the input's.
        self.builder = nodes.Builder(self.scope, self.plan["shapes"])
        arguments = list(map(self.builder.build, values, self.plan["methods"][index]["shapes"]))
        if self.plan["tracks"]:
            self.encoder.origins = self.builder.origins()
        return arguments

    def timed(self, function: Callable[..., Any], arguments: list[Any]) -> Any:
        started = time.perf_counter_ns()
        result = function(*arguments)
        self.spent += time.perf_counter_ns() - started
        return result

    def call(self, instance: Any, index: int, arguments: list[Any]) -> Any:
        return self.timed(getattr(instance, self.plan["methods"][index]["name"]), arguments)

    def construct(self, arguments: list[Any]) -> Any:
        return self.timed(self.scope[self.plan["class"]], arguments)

    def add_result(self, index: int, result: Any) -> None:
        """It is written at once: a later call may change a list that this one returned."""
        method = self.plan["methods"][index]
        self.results.append(
            "null" if method["void"] else self.encoder.encode(result, method["returns"])
        )

    def function(self, calls: list[Any]) -> None:
        plan, [[_, *values]] = self.plan, calls
        if plan["secret"]:
            Api.secret = values.pop()
        instance, arguments = self.scope[plan["class"]](), self.arguments(0, values)
        further = [arguments.pop() for _ in range(plan["watched"])]
        self.add_result(0, self.call(instance, 0, arguments))
        if plan["changed"] is not None:
            further.append(arguments[plan["changed"]])
        if plan["api"]:
            further.append(Api.calls)
        self.results += map(self.encoder.encode, further)

    def design(self, calls: list[Any]) -> None:
        counter, instance = server.call_counter(), None
        for number, (index, *values) in enumerate(calls):
            counter[0] = number + 1
            if index == 0:
                instance = self.construct(self.arguments(0, values))
                self.results.append("null")
            else:
                self.add_result(index, self.call(instance, index, self.arguments(index, values)))

    def round_trip(self, calls: list[Any]) -> None:
        [[way, *values]], instance = calls, self.construct([])
        if way == 2:
            is_text, data = values[0], bytes.fromhex(values[1])
            given = data.decode(errors="surrogatepass") if is_text else data
        else:
            given = self.call(instance, 1, self.arguments(1, values))
        if way != 1:
            return self.add_result(2, self.call(instance, 2, [given]))
        if not isinstance(given, (str, bytes)):
            name = self.plan["methods"][1]["name"]
            server.fail("bad_answer", f"{name} returned a {type(given).__name__}, not a string")
        data = given.encode(errors="surrogatepass") if isinstance(given, str) else given
        self.results += map(self.encoder.encode, [isinstance(given, str), data.hex()])

    round_trip_in_one_object = round_trip

    def iterator(self, calls: list[Any]) -> None:
        instance, items = self.construct(self.arguments(0, calls[0][1:])), []
        while self.call(instance, 1, []):
            items.append(self.call(instance, 2, []))
        self.results.append(self.encoder.encode(items))

    def helper(self, calls: list[Any]) -> None:
        [[_, *values]], name = calls, self.plan["methods"][0]["name"]
        if name == "generate":
            source = choices.Choices(*values[:-1])
            results = [self.scope[name](source)]
            results += [source.record()] if values[-1] else []
        else:
            results = [self.scope[name](*self.arguments(0, values))]
        if name == "valid":
            results = [bool(results[0])]
        elif name == "check" and isinstance(results[0], bool):
            results = [None if results[0] else "it is wrong"]
        self.results += map(self.encoder.encode, results)


def answer(plan: dict[str, Any], scope: dict[str, Any], batch: list[Any]) -> None:
    caller = Caller(plan, scope)
    for calls in batch[:-1]:
        try:
            caller.answer(calls)
        except Exception:
            server.write_record(f'["failed",{server.call_counter()[0]}]')
    caller.answer(batch[-1])
    server.end_case()
