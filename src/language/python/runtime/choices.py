"""The random choices that a generator is handed: the twin of Rust's, with ranges as two ends.

Every choice is recorded. To shrink an input, the judge replays the generator on a simpler record.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Callable, TypeVar

T = TypeVar("T")
# One choice in so many is from its whole range, whatever the lean and even past the end of a
# replay. Otherwise a generator that draws until it has a new value might never end.
UNBIASED_EVERY = 200


class Choices:
    def __init__(self, mode: str, seed: int, size: int, replay: list[int]) -> None:
        """The mode is `random` or `replay`, or `largest`, whose size is a length and no percent."""
        self._replay = replay if mode == "replay" else None
        self._longest = size if mode == "largest" else None
        self._random = random.Random(seed)
        self._percent = 100 if mode == "largest" else size
        self._lean = self._random.choice(["small", "small", "low", "high", "edges", "any", "any"])
        self._depth = 0
        self._draws: list[tuple[int, int, int]] = []
        self._lists: list[tuple[int, list[int]]] = []

    def record(self) -> tuple[object, object]:
        return self._draws, self._lists

    def _draw(self, least: int, most: int, fresh: Callable[[int, int], int]) -> int:
        if not -(2**63) <= least <= most < 2**63:
            raise ValueError(f"a choice was asked for from {least} to {most}")
        made = len(self._draws)
        if self._replay is not None and made < len(self._replay):
            value = self._replay[made]
        elif (made + 1) % UNBIASED_EVERY == 0 and fresh != self._length:
            value = self._random.randint(least, most)
        else:
            value = fresh(least, most) if self._replay is None else 0
        value = max(least, min(value, most))
        self._draws.append((value, least, most))
        return value

    def _number(self, least: int, most: int) -> int:
        zero, reach = max(least, min(0, most)), 1 + self._percent // 10
        near = self._random.randint(max(zero - reach, least), min(zero + reach, most))
        anywhere = self._random.randint(least, most)
        options = {
            "small": [near],
            "low": [least, least, least, anywhere],
            "high": [most, most, most, anywhere],
            "edges": [near, least, least + 1, most - 1, most],
            "any": [anywhere],
        }
        return self._random.choice(options[self._lean])

    def _length(self, least: int, most: int) -> int:
        if self._longest is not None:
            return min(most, self._longest)
        geometric: int = round((most - least) ** ((self._percent / 100) ** 2))
        longest = least + min(max(geometric, 1 + self._percent // 5), most - least)
        return self._random.choice([least, longest, *[self._random.randint(least, longest)] * 4])

    def len(self, least: int, most: int) -> int:
        """A length: short in the first runs, longer later."""
        return self._draw(least, most, self._length)

    def index(self, count: int) -> int:
        """A position below `count`, each as likely as another."""
        return self._draw(0, count - 1, self._random.randint)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.index(len(options))]

    def flag(self) -> bool:
        return self.index(2) == 1

    def vec(self, length: int, item: Callable[[Choices], T]) -> list[T]:
        """Unlike a plain loop, this tells the shrinker where each item lies."""
        bounds, items = [len(self._draws)], []
        self._depth += 1
        for _ in range(length):
            items.append(item(self))
            bounds.append(len(self._draws))
        self._depth -= 1
        self._lists.append((self._depth, bounds))
        return items

    def string(self, length: int, alphabet: str) -> str:
        last = len(alphabet) - 1
        return "".join(self.vec(length, lambda choices: alphabet[choices.int(0, last)]))

    # Last, since from here on `int` in the class is this method.
    def int(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`. Shrinks towards zero."""
        return self._draw(least, most, self._number)
