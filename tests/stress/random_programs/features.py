"""What a program can do. It sets a feature's bit when it executes it, and prints the bits last."""

STATIC = """
    arc_method manual_method override super_send deep_hierarchy self_send class_method initialize
    load category category_over_category protocol unrelated_class nil_receiver stack_arguments
    scalar_result floating_result struct_result large_struct_result object_result
    strong_property atomic_property atomic_struct copy_property weak_property block_property ivar
    block block_variable throw catch finally finally_while_unwinding early_return
    weak_variable pool manual_release custom_dealloc deep_chain
""".split()
# A closed program has none of these.
DYNAMIC = """
    custom_counting forwarding_target forward_invocation resolver exchange replace block_method
    set_class run_time_class imp_call
""".split()
ALL = STATIC + DYNAMIC


def executed_in(output):
    bits = int(output.rpartition("executed ")[2], 16)
    return {name for bit, name in enumerate(ALL) if bits >> bit & 1}
