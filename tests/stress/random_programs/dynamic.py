"""The statements that a closed program leaves out.

Each change comes between two sends that it may affect, in the middle of a method.
"""

from .scope import Scope

MOST_RUN_TIME_CLASSES = 3  # For each place that makes them.


def with_selector(write):
    """Gives `write` a receiver and an instance method that the scope may send to it."""
    def statement(scope):
        if selectors := scope.sendable("-"):
            return write(scope, scope.object(), scope.pick(selectors))
    return statement


def between_sends(scope, receiver, selector, change):
    return "\n".join([scope.send(receiver, selector), change, scope.send(receiver, selector)])


def stand_in(scope, selector, first_parameters, feature):
    """The parameters and body of a function or block that can serve as the method."""
    inner = Scope(scope.plan, scope.file, level=0, objects=["receiver"])
    parameters = first_parameters + [f"{kind.name} p{i}"
                                     for i, kind in enumerate(selector.parameters)]
    return (f"({', '.join(parameters)}) {{ EXECUTED({feature}); mix({inner.number()});\n"
            f"{' '.join(inner.take_parameters(selector))} "
            f"return {inner.value(selector.result)}; }}")


def function_for(scope, selector, feature):
    name = scope.plan.name("function")
    rest = stand_in(scope, selector, ["Node *receiver", "SEL selector"], feature)
    scope.file.functions.append(f"static {selector.result.name} {name}{rest}")
    return f"(IMP){name}"


def method_of(cls, selector):
    return f"class_getInstanceMethod([{cls} class], {selector.literal()})"


def types_of(selector):
    return f"method_getTypeEncoding({method_of('Node', selector)})"


def forward_through(maker, feature):
    def write(scope, receiver, selector):
        forwarder = scope.plan.name("forwarder")
        return (f"if ({receiver}) {{ Node *{forwarder} = GIVE_UP({maker}({receiver}));\n"
                f"{scope.inner().send(forwarder, selector)} EXECUTED({feature}); }}")
    return write


def resolver(scope, receiver, selector):
    return f"mix([{receiver} resolved:{scope.number()}]);"


def exchange(scope, receiver, selector):
    # Both must be one class's own, or a method that sends to super could come to call itself.
    plan = scope.plan
    choices = [(cls.name, other) for cls in plan.classes for other in plan.selectors
               if other != selector and other.shape() == selector.shape()
               and plan.definitions(cls, selector) and plan.definitions(cls, other)]
    if choices:
        cls, other = scope.pick(choices)
        return between_sends(scope, receiver, selector,
                             "EXECUTED(exchange); method_exchangeImplementations("
                             f"{method_of(cls, selector)}, {method_of(cls, other)});")


def replace(scope, receiver, selector):
    cls, imp = scope.class_name(), function_for(scope, selector, "replace")
    return between_sends(scope, receiver, selector, scope.pick([
        f"method_setImplementation({method_of(cls, selector)}, {imp});",
        f"class_replaceMethod([{cls} class], {selector.literal()}, {imp}, {types_of(selector)});"]))


def block_method(scope, receiver, selector):
    imp = scope.plan.name("imp")
    rest = stand_in(scope, selector, ["Node *receiver"], "block_method")
    return between_sends(scope, receiver, selector, f"""static IMP {imp};
if (!{imp}) {imp} = imp_implementationWithBlock(^{selector.result.name}{rest});
method_setImplementation({method_of(scope.class_name(), selector)}, {imp});""")


def set_class(scope, receiver, selector):
    if choices := [cls for cls in scope.plan.classes if cls.parent and not cls.ivar]:
        moves = " else ".join(
            f"if (object_getClass({receiver}) == [{cls.parent.name} class]) "
            f"{{ EXECUTED(set_class); object_setClass({receiver}, [{cls.name} class]); }}"
            for cls in scope.plan.some(choices, 1, min(3, len(choices))))
        return between_sends(scope, receiver, selector, moves)


def run_time_class(scope, receiver, selector):
    made, imp = scope.plan.name("Made"), function_for(scope, selector, "run_time_class")
    return between_sends(scope, receiver, selector, f"""static int count{made};
if ({receiver} && count{made} < {MOST_RUN_TIME_CLASSES}) {{
char name[] = "{made}_?"; name[sizeof name - 2] = 'a' + count{made}++;
Class made = objc_allocateClassPair(object_getClass({receiver}), name, 0);
class_addMethod(made, {selector.literal()}, {imp}, {types_of(selector)});
objc_registerClassPair(made);
object_setClass({receiver}, made);
}}""")


def imp_call(scope, receiver, selector):
    """Calls the root class's method on an object whose own class may override it."""
    types = ", ".join(["id", "SEL", *(kind.name for kind in selector.parameters)])
    arguments = ", ".join([receiver, selector.literal(), *map(scope.value, selector.parameters)])
    imp = f"[Node instanceMethodForSelector:{selector.literal()}]"
    call = f"(({selector.result.name} (*)({types})){imp})({arguments})"
    return (f"if ({receiver}) {{ EXECUTED(imp_call); "
            f"{scope.inner().declare(selector.result, call)} }}")


STATEMENTS = {write.__name__: with_selector(write) for write in (
    resolver, exchange, replace, block_method, set_class, run_time_class, imp_call)} | {
    feature: with_selector(forward_through(maker, feature)) for feature, maker in (
        ("forwarding_target", "new_relay"), ("forward_invocation", "new_proxy"))}
