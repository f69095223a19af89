"""Picks a program's files, selectors, classes and categories."""

import itertools
import random
from dataclasses import dataclass, field

from . import features
from .values import OBJECT, PLAIN, Type

LEVELS = 3


@dataclass(frozen=True)
class Selector:
    name: str
    level: int
    sign: str  # "+" or "-"
    result: Type
    parameters: tuple

    def spelled(self, arguments):
        labels = [self.name, *["with"] * len(arguments)]
        return " ".join(f"{label}:{text}" for label, text in zip(labels, arguments)) or self.name

    def literal(self):
        return f"@selector({self.spelled([''] * len(self.parameters)).replace(' ', '')})"

    def declaration(self):
        parameters = [f"({kind.name})p{i}" for i, kind in enumerate(self.parameters)]
        return f"{self.sign} ({self.result.name}){self.spelled(parameters)}"

    def shape(self):
        """Methods of one shape may stand in for each other."""
        return self.level, self.sign, self.result, self.parameters


@dataclass
class File:
    name: str
    arc: bool
    functions: list = field(default_factory=list)  # C functions that its methods refer to.


@dataclass(eq=False)
class Class:
    name: str
    parent: "Class | None"
    file: File
    selectors: list
    ivar: Type | None = None
    marked: bool = False  # Adopts the protocol Marked.

    def lineage(self):
        return [self, *(self.parent.lineage() if self.parent else [])]


@dataclass(eq=False)
class Category:
    name: str
    cls: Class
    file: File
    selectors: list


class Plan:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = itertools.count()
        self.closed = is_closed(seed)
        self.dynamic = [] if self.closed else self.some(features.DYNAMIC, 1, 6)
        styles = self.random.choice([[True, True], [True, False], [False, True],
                                     [True, False, True], [False, True, True]])
        # In link order.
        self.files = [File(f"part{i}{'' if arc else '_mrc'}.m", arc)
                      for i, arc in enumerate(styles)]
        self.selectors = [selector for level in range(LEVELS) for sign in "--+"
                          for selector in self.pick_selectors(level, sign)]
        self.classes = [Class("Node", None, self.random.choice(self.files), self.selectors)]
        for _ in range(self.random.randint(2, 5)):
            self.add_class(self.random.choice(self.classes), self.some(self.selectors, 1, 4))
        if self.chance(0.2):
            for _ in range(self.random.randint(8, 14)):
                self.add_class(self.classes[-1], self.selectors[:1])
        extended = self.random.choice(self.classes)
        contested = self.some(self.selectors, 2, 2)
        self.categories = [Category(self.name("Extra"), extended, file, self.some(contested, 1, 2))
                           for file in self.files if self.chance(0.7)]

    def chance(self, probability):
        return self.random.random() < probability

    def some(self, choices, least, most):
        return self.random.sample(choices, self.random.randint(least, most))

    def name(self, prefix):
        return f"{prefix}{next(self.numbers)}"

    def pick_selectors(self, level, sign):
        kinds = PLAIN + [OBJECT] * 4
        count = 11 if self.chance(0.05) else self.random.randint(0, 2)
        shape = level, sign, self.random.choice(kinds), tuple(self.random.choices(kinds, k=count))
        # Exchanging needs two of one shape.
        copies = 2 if "exchange" in self.dynamic and self.chance(0.4) else 1
        return [Selector(self.name("work"), *shape) for _ in range(copies)]

    def add_class(self, parent, selectors):
        ivar = self.random.choice(PLAIN) if self.chance(0.5) else None
        self.classes.append(Class(self.name("Kind"), parent, self.random.choice(self.files),
                                  selectors, ivar, self.chance(0.3)))

    def definitions(self, cls, selector):
        """The class and its categories that define a method. The last one linked wins."""
        owners = [cls, *(category for category in self.categories if category.cls is cls)]
        return [owner for owner in owners if selector in owner.selectors]


def is_closed(seed):
    return seed % 5 < 2
