"""The variables that a piece of code can see, and the expressions that it can make of them."""

from dataclasses import dataclass, field, replace

from .plan import Class, File, Plan, Selector
from .values import OBJECT, Type, folded


@dataclass
class Scope:
    plan: Plan
    file: File
    level: int  # It may send the selectors below this.
    cls: Class | None = None
    method: Selector | None = None
    returns: Type | None = None  # None where it may not return early.
    depth: int = 0
    numbers: list = field(default_factory=list)
    objects: list = field(default_factory=list)
    assignable: list = field(default_factory=list)

    def inner(self, **changes):
        copies = {name: list(getattr(self, name)) for name in ("numbers", "objects", "assignable")}
        return replace(self, depth=self.depth + 1, **copies | changes)

    def pick(self, choices):
        return self.plan.random.choice(choices)

    def number(self, depth=1):
        if depth and self.plan.chance(0.5):
            return f"({self.number(depth - 1)} {self.pick('+-*^')} {self.number(depth - 1)})"
        if self.numbers and self.plan.chance(0.8):
            return self.pick(self.numbers)
        return f"{self.plan.random.randrange(1000)}UL"

    def condition(self, one_in=2):
        return f"({self.number()} + (checksum >> 20)) % {one_in} == 0"

    def object(self):
        """May be nil when the program runs."""
        return self.pick(self.objects or ["((Node *)nil)"])

    def class_name(self):
        return self.pick(self.plan.classes).name

    def value(self, kind):
        return self.object() if kind is OBJECT else kind.make.replace("@", self.number())

    def sendable(self, sign):
        return [selector for selector in self.plan.selectors
                if selector.level < self.level and selector.sign == sign]

    def message(self, receiver, selector):
        arguments = [self.value(kind) for kind in selector.parameters]
        return f"[{receiver} {selector.spelled(arguments)}]"

    def declare(self, kind, value):
        """Puts a value in a new variable, which later code may use, and in the checksum."""
        name = self.plan.name("v")
        if kind is OBJECT:
            self.objects.append(name)
            # Without ARC, an object from an inner pool would not last as long as the variable.
            self.assignable += [name] if self.file.arc else []
            return f"Node *{name} = KEEP({value}); mix({name}.rank);"
        self.numbers.append(name)
        self.assignable.append(name)
        return (f"{kind.name} {name}_raw = {value}; "
                f"uint64_t {name} = {folded(kind, name + '_raw')}; mix({name});")

    def send(self, receiver, selector):
        return self.declare(selector.result, self.message(receiver, selector))

    def take_parameters(self, selector):
        return [self.declare(kind, f"p{i}") for i, kind in enumerate(selector.parameters)]
