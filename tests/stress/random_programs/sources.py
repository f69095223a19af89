"""Puts a program's header and source files together."""

from typing import NamedTuple

from . import features
from .plan import LEVELS, Class, Plan
from .scope import Scope
from .statements import allocate, read_root, send, statements, write_root
from .values import OBJECT

NODE_METHODS = """
- (instancetype)init {
self = [super init]; _token = [Token new]; _rank = ++last_rank; return self;
}
- (id)copyWithZone:(struct _NSZone *)zone {
Node *copy = [[self class] new]; copy.rank = 0; copy.state = _state; return copy;
}"""
NODE_DEALLOC_WITHOUT_ARC = """- (void)dealloc {
[_token release]; [_next release]; [_shared release]; [_twin release]; [_action release];
[super dealloc];
}"""
RESOLVER = """static uint64_t resolved(Node *node, SEL selector, uint64_t n) {
EXECUTED(resolver); return node.rank + n;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
return selector == @selector(resolved:) && class_addMethod(self, selector, (IMP)resolved, "Q@:Q");
}"""
# The object keeps part of its count itself.
CUSTOM_COUNTING = """- (instancetype)retain { self->extraCount++; return self; }
- (oneway void)release {
EXECUTED(custom_counting);
if (self->extraCount) self->extraCount--; else [super release];
}"""
# The files of programs/random/ that a feature needs.
SUPPORT = {"forwarding_target": "relay.m", "forward_invocation": "proxy.m"}


class Program(NamedTuple):
    header: str  # program.h
    sources: dict  # Text by file name, in link order. Those named *_mrc.m count by hand.
    support: list


def header(plan):
    lines = ['#import "support.h"',
             f"enum {{ {', '.join(f'FEATURE_{name}' for name in features.ALL)} }};",
             "@protocol Working", *(f"{selector.declaration()};" for selector in plan.selectors),
             "@end", "@protocol Marked <Working>\n@end",
             "@interface Node () <Working> {\n@protected uint64_t extraCount;\n}\n@end",
             "@interface Node (Resolved)\n- (uint64_t)resolved:(uint64_t)n;\n@end",
             "@interface Stranger : NSObject\n@end"]
    for cls in plan.classes[1:]:
        adopted = " <Marked>" if cls.marked else ""
        ivar = f" {{ {cls.ivar.name} of{cls.name}; }}" if cls.ivar else ""
        lines.append(f"@interface {cls.name} : {cls.parent.name}{adopted}{ivar}\n@end")
    lines += [f"@interface {each.cls.name} ({each.name})\n@end" for each in plan.categories]
    return "\n".join(lines) + "\n"


def method(plan, cls, owner, selector):
    """`owner` is the class itself or one of its categories."""
    scope = Scope(plan, owner.file, selector.level, cls, selector, selector.result,
                  objects=["self"] if selector.sign == "-" else [])
    definitions = plan.definitions(cls, selector)
    if owner is not definitions[-1]:
        return (f'{selector.declaration()} {{ expect(NO, "a category replaces this method"); '
                f"return {scope.value(selector.result)}; }}")
    facts = {"arc_method" if owner.file.arc else "manual_method": True,
             selector.result.feature: True,
             "override": cls.parent,
             "deep_hierarchy": len(cls.lineage()) > 8,
             "class_method": selector.sign == "+",
             "stack_arguments": len(selector.parameters) > 8,
             "category": owner is not cls,
             "category_over_category": sum(each is not cls for each in definitions) > 1}
    lines = [" ".join(f"EXECUTED({name});" for name, holds in facts.items() if holds),
             f"mix({next(plan.numbers)} + (_cmd == {selector.literal()}));" if plan.chance(0.2)
             else f"mix({next(plan.numbers)});", *scope.take_parameters(selector)]
    if cls.parent and plan.chance(0.6):
        lines.append("EXECUTED(super_send); " + scope.send("super", selector))
    lines.append(statements(scope, *((1, 3) if selector.level else (0, 1))))
    if selector.result is OBJECT and plan.chance(0.4):
        lines.append(f"return GIVE_UP([{scope.class_name()} new]);")
    else:
        lines.append(f"return {scope.value(selector.result)};")
    return "\n".join([selector.declaration() + " {", *filter(None, lines), "}"])


def load_method(plan):
    return [f"+ (void)load {{ EXECUTED(load); mix({next(plan.numbers)}); }}"] * plan.chance(0.15)


def special_methods(plan, cls):
    methods = load_method(plan)
    if plan.chance(0.25):
        methods.append(f"+ (void)initialize {{ EXECUTED(initialize); "
                       f"mix({next(plan.numbers)} + (self == [{cls.name} class])); }}")
    if not cls.parent:
        methods += [NODE_METHODS] + [NODE_DEALLOC_WITHOUT_ARC] * (not cls.file.arc)
        methods += [RESOLVER] * ("resolver" in plan.dynamic)
    elif plan.chance(0.3):
        methods.append("- (void)dealloc { EXECUTED(custom_dealloc); "
                       f"departed += (self.rank + self.state) * {next(plan.numbers)}; "
                       f"{'' if cls.file.arc else '[super dealloc]; '}}}")
    if "custom_counting" in plan.dynamic and not cls.file.arc and plan.chance(0.6):
        methods.append(CUSTOM_COUNTING)
    return methods


def implementation(plan, owner):
    if isinstance(owner, Class):
        cls, title, methods = owner, owner.name, special_methods(plan, owner)
    else:
        cls, title, methods = owner.cls, f"{owner.cls.name} ({owner.name})", load_method(plan)
    methods += [method(plan, cls, owner, selector) for selector in owner.selectors]
    return "\n".join([f"@implementation {title}", *methods, "@end"])


def stranger(plan, file):
    """A class that is no Node, but answers the instance methods of the lowest level."""
    lines = ["@implementation Stranger"]
    for selector in Scope(plan, file, level=1).sendable("-"):
        scope = Scope(plan, file, level=0)
        lines += [f"{selector.declaration()} {{ EXECUTED(unrelated_class);",
                  *scope.take_parameters(selector), f"return {scope.value(selector.result)}; }}"]
    return "\n".join([*lines, "@end"])


def step(plan, file, name):
    scope = Scope(plan, file, LEVELS)
    lines = [write(scope) for write in (allocate, write_root, read_root, allocate, send)]
    return "\n".join([f"void {name}(void) {{", *lines, statements(scope, 3, 5), "}"])


def main_function(steps):
    return (f"void {', '.join(f'{name}(void)' for name in steps)};\nint main(void) {{\n"
            f"static void (*const steps[])(void) = {{{', '.join(steps)}}};\n"
            f"return run_steps(steps, {len(steps)});\n}}")


def generate(seed):
    plan = Plan(seed)
    parts = {file.name: [] for file in plan.files}
    for owner in plan.classes + plan.categories:
        parts[owner.file.name].append(implementation(plan, owner))
    steps = [plan.name("step") for _ in range(4)]
    for name in steps:
        file = plan.random.choice(plan.files)
        parts[file.name].append(step(plan, file, name))
    parts[plan.files[0].name].append(main_function(steps))
    parts[plan.files[-1].name].append(stranger(plan, plan.files[-1]))
    sources = {file.name: "\n\n".join(['#import "program.h"', *file.functions, *parts[file.name]])
               + "\n" for file in plan.files}
    return Program(header(plan), sources,
                   ["support.m", *(SUPPORT[name] for name in SUPPORT if name in plan.dynamic)])
