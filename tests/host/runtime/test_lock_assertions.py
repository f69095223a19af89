"""A function whose name ends in _nolock starts by asserting the lock that its caller holds."""

import re
from pathlib import Path

import pytest

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
# A definition starts in the first column. The second group is its first statement.
DEFINITION = re.compile(r"^(?:\w[^\n(){};=]*?)?\b(\w+_nolock)\([^;{}]*\)\s*\{\s*([^;]*);", re.M)
ASSERTION = re.compile(r"\w*assert\w*(lock|held)\w*\(")


def without_assertion(source):
    return [name for name, first in DEFINITION.findall(COMMENT.sub("", source))
            if not ASSERTION.match(first)]


@pytest.mark.parametrize("folder", ["arm64", "board", "boot", "frameworks", "kernel", "objrt"])
def test_every_nolock_function_asserts_its_lock(folder):
    sources = sorted(Path(folder).rglob("*.[chm]"))
    assert sources
    assert [f"{path}: {name}" for path in sources
            for name in without_assertion(path.read_text())] == []


def test_a_missing_or_late_assertion_is_found():
    assert without_assertion("""
void declared_nolock(void);
static int good_nolock(int a,
                       int b)
{
    /* A comment may come first. */
    assert_runtime_locked();
    return declared_nolock();
}
INLINE struct node *short_nolock(void) { return NULL; }
void late_nolock(void)
{
    count++;
    assert_runtime_locked();
}
""") == ["short_nolock", "late_nolock"]
