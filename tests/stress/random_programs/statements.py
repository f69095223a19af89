"""Random statements. Each function returns one's text, or None if the scope does not allow it."""

from . import dynamic
from .values import OBJECT, PLAIN, TRIPLE, folded

NUMBER = PLAIN[0]
MOST_DEPTH = 2


def statements(scope, least, most):
    choices = SIMPLE + (NESTED if scope.depth < MOST_DEPTH else [])
    choices += [dynamic.STATEMENTS[name] for name in scope.plan.dynamic
                if name in dynamic.STATEMENTS]
    wanted, lines = scope.plan.random.randint(least, most), []
    while len(lines) < wanted:
        lines += filter(None, [scope.pick(choices)(scope)])
    return "\n".join(lines)


def nested(scope, **changes):
    return statements(scope.inner(**changes), 1, 2)


def allocate(scope):
    form = scope.pick(["[{} new]", "[[{} alloc] init]"])
    return scope.declare(OBJECT, f"GIVE_UP({form.format(scope.class_name())})")


def read_root(scope):
    return scope.declare(OBJECT, f"roots[{scope.number()} % ROOT_COUNT]")


def write_root(scope):
    return f"set_root({scope.number()}, {scope.object()});"


def assign(scope):
    if scope.assignable:
        name = scope.pick(scope.assignable)
        if name in scope.objects:
            return f"{name} = {scope.object()}{scope.pick(['', '.next', '.twin'])};"
        return f"{name} += {scope.number(2)};"


def send(scope):
    if selectors := scope.sendable("-"):
        receiver = scope.object()
        return (f"if (!{receiver}) EXECUTED(nil_receiver);\n"
                + scope.send(receiver, scope.pick(selectors)))


def send_to_self(scope):
    if scope.method and (selectors := scope.sendable(scope.method.sign)):
        return "EXECUTED(self_send); " + scope.send("self", scope.pick(selectors))


def send_to_class(scope):
    if selectors := scope.sendable("+"):
        receiver = scope.pick([scope.class_name(), f"[{scope.object()} class]"])
        return scope.send(receiver, scope.pick(selectors))


def send_by_protocol(scope):
    if selectors := scope.sendable("-"):
        receiver = scope.object()
        return (f"if ([{receiver} conformsToProtocol:@protocol(Marked)]) {{ EXECUTED(protocol);\n"
                f"{scope.inner().send(f'(id<Marked>){receiver}', scope.pick(selectors))} }}")


def send_to_unrelated_class(scope):
    """The declared type of the receiver is wrong, as Objective-C allows."""
    if selectors := [selector for selector in scope.sendable("-") if selector.level == 0]:
        receiver = f"({scope.condition()} ? (Node *)GIVE_UP([Stranger new]) : {scope.object()})"
        return scope.send(receiver, scope.pick(selectors))


def ask_class(scope):
    question = scope.pick(["isKindOfClass", "isMemberOfClass"])
    return scope.declare(NUMBER, f"[{scope.object()} {question}:[{scope.class_name()} class]]")


def use_state(scope):
    owner = scope.object()
    return f"{owner}.state += {scope.number()}; " + scope.declare(NUMBER, f"{owner}.state")


def use_ivar(scope):
    if scope.method and scope.method.sign == "-":
        if owners := [cls for cls in scope.cls.lineage() if cls.ivar]:
            cls = scope.pick(owners)
            ivar = f"self->of{cls.name}"
            return (f"EXECUTED(ivar); mix({folded(cls.ivar, ivar)}); "
                    f"{ivar} = {scope.value(cls.ivar)};")


def write_property(scope):
    owner, other = scope.object(), scope.object()
    older = f"{other}.rank < {owner}.rank"
    condition, feature, assignment = scope.pick([
        (older, "strong_property", f"next = {other}"),
        (older, "atomic_property", f"shared = {other}"),
        (older, "block_property",
         f"action = ^uint64_t(uint64_t n) {{ return {other}.state + n + {scope.number()}; }}"),
        (owner, "copy_property", f"twin = {other}"),
        (owner, "atomic_struct", f"position = {scope.value(TRIPLE)}"),
        (owner, None, f"peer = {other}")])
    mark = f"EXECUTED({feature}); " if feature else ""
    return f"if ({condition}) {{ {mark}{owner}.{assignment}; }}"


def read_property(scope):
    name = scope.pick(["next", "shared", "twin", "position"])
    return scope.declare(TRIPLE if name == "position" else OBJECT, f"{scope.object()}.{name}")


def read_weak_property(scope):
    peer = scope.plan.name("peer")
    return (f"Node *{peer} = KEEP({scope.object()}.peer);\n"
            f"if (is_root({peer})) EXECUTED(weak_property); else {peer} = nil;\n"
            + scope.declare(OBJECT, peer))


def call_stored_block(scope):
    action = scope.plan.name("action")
    return (f"Action {action} = KEEP({scope.object()}.action); "
            + scope.declare(NUMBER, f"{action} ? {action}({scope.number()}) : 0"))


def weak_variable(scope):
    weak, strong = scope.plan.name("weak"), scope.plan.name("strong")
    precise = "__attribute__((objc_precise_lifetime)) " if scope.file.arc else ""
    return f"""__weak Node *{weak};
@autoreleasepool {{
{precise}Node *{strong} = GIVE_UP([{scope.class_name()} new]);
{weak} = {strong};
expect({weak}.rank == last_rank, "a weak reference to a live object");
}}
EXECUTED(weak_variable); expect(!{weak}, "a weak reference to a dead object");"""


def throw(scope):
    thrown = scope.object()
    return (f"if ({thrown} && {scope.condition(5)}) "
            f"{{ EXECUTED(throw); @throw KEEP({thrown}); }}")


def return_early(scope):
    # Without ARC, the result might not outlive a pool or a release on the way out.
    if scope.returns and (scope.file.arc or scope.returns is not OBJECT):
        return (f"if ({scope.condition(4)}) "
                f"{{ EXECUTED(early_return); return {scope.value(scope.returns)}; }}")


def deep_chain(scope):
    if scope.method is None and scope.depth == 0:
        head = scope.plan.name("head")
        return f"""Node *{head} = nil;
for (int i = 0; i < {scope.pick([20, 100, 600])}; i++) {{
Node *link = GIVE_UP([{scope.class_name()} new]); link.next = {head}; {head} = link;
}}
EXECUTED(deep_chain); {scope.declare(OBJECT, head)}"""


def branch(scope):
    return f"if ({scope.condition()}) {{\n{nested(scope)}\n}} else {{\n{nested(scope)}\n}}"


def loop(scope):
    index = scope.plan.name("i")
    return (f"for (uint64_t {index} = 0; {index} < {scope.pick([2, 3])}; {index}++) {{\n"
            f"{nested(scope, numbers=[*scope.numbers, index])}\n}}")


def pool(scope):
    return f"@autoreleasepool {{ EXECUTED(pool);\n{nested(scope)}\n}}"


def manual_release(scope):
    if not scope.file.arc:
        owned = scope.plan.name("owned")
        value = scope.pick([f"[{scope.class_name()} new]", f"[{scope.object()} retain]"])
        return (f"Node *{owned} = {value};\n"
                f"@try {{\n{nested(scope, objects=[*scope.objects, owned])}\n}} "
                f"@finally {{ EXECUTED(manual_release); [{owned} release]; }}")


def try_block(scope):
    ended, caught = scope.plan.name("ended"), scope.plan.name("caught")
    # With no early return, only an exception can keep the end from being reached.
    inner = scope.inner(returns=None)
    text = f"int {ended} = 0;\n@try {{\n{statements(inner, 1, 2)}\n{throw(inner)} {ended} = 1;\n}}"
    catches, finishes = scope.pick([(True, False), (True, True), (False, True)])
    if catches:
        text += (f" @catch ({scope.pick(['Node', scope.class_name()])} *{caught}) {{ "
                 f"EXECUTED(catch); {ended} = 2;\n"
                 f"{nested(scope, objects=[*scope.objects, f'((Node *){caught})'])}\n"
                 f"{'@throw;' if scope.plan.chance(0.15) else ''}}}")
    if finishes:
        text += (f" @finally {{ EXECUTED(finally); "
                 f"if (!{ended}) EXECUTED(finally_while_unwinding);\n"
                 f"{nested(scope, returns=None)}\n}}")
    return f"{text} mix({ended});"


def block(scope):
    name, total, argument = (scope.plan.name(prefix) for prefix in ("block", "total", "n"))
    text, shared = f"__block uint64_t {total} = {scope.number()};\n", []
    if scope.file.arc:
        shared = [scope.plan.name("held")]
        text += f"__block Node *{shared[0]} = {scope.object()};\n"
    inner = scope.inner(returns=NUMBER, assignable=[total, *shared],
                        numbers=[*scope.numbers, argument, total])
    # The block works on a copy, since a receiver must not be released while its method runs.
    first = "".join(inner.declare(OBJECT, held) for held in shared)
    inner.assignable = [variable for variable in inner.assignable if variable not in shared]
    body = statements(inner, 1, 2)
    last = "".join(f"{held} = {inner.object()}; " for held in shared)
    literal = (f"^uint64_t(uint64_t {argument}) {{ EXECUTED(block); {first}\n{body}\n"
               f"EXECUTED(block_variable); {total} += {argument}; "
               f"{last}return {inner.number()}; }}")
    text += f"Action {name} = {literal};\n"
    if scope.plan.chance(0.5):
        text += f"{name} = GIVE_UP([{name} copy]);\n"
    text += f"mix({name}({scope.number()})); mix(call_action({name}, {scope.number()}));\n"
    return text + scope.declare(NUMBER, total) + "".join(scope.declare(OBJECT, held)
                                                         for held in shared)


# One that is listed more often is picked more often.
SIMPLE = [*[send] * 6, *[send_to_self] * 4, *[write_property] * 4, *[read_property] * 2,
          *[allocate] * 2, *[send_to_class] * 2, *[assign] * 2, *[use_ivar] * 2, send_by_protocol,
          send_to_unrelated_class, read_root, write_root, ask_class, use_state, read_weak_property,
          call_stored_block, weak_variable, throw, return_early, deep_chain]
NESTED = [branch, loop, pool, manual_release, try_block, block]
