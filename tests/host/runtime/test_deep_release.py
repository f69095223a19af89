"""A graph of any depth is released whole: on a handler's stack too, and with the heap full."""

import pytest
from commands import run

SOURCE = "tests/host/runtime/deep/graphs.m"
SHAPES = ["list", "collections", "variables"]
CLEAN = "with 0 alive, 0 nested, 0 bytes left"


@pytest.fixture(scope="module")
def image(module_path):
    run("objrt-cc", SOURCE, "-o", module_path / "graphs.elf")
    return module_path / "graphs.elf"


def test_a_list_of_a_million_nodes_is_released(image):
    assert CLEAN in run("objrt-run", image, "list", 1000000).stdout


@pytest.mark.parametrize("shape", SHAPES)
def test_a_deep_graph_is_released_in_a_handler(image, shape):
    assert CLEAN in run("objrt-run", image, shape, 50000, "handler").stdout


@pytest.mark.parametrize("shape", SHAPES)
def test_a_deep_graph_is_released_with_the_heap_full(image, shape):
    assert "with 0 alive" in run("objrt-run", image, shape, 50000, "full").stdout


def test_calls_of_dealloc_nest_16_deep(image):
    assert "with 0 alive, 16 nested" in run("objrt-run", image, "nested", 500).stdout


def test_a_program_can_let_dealloc_nest_deeper(tmp_path):
    image = tmp_path / "deeper.elf"
    run("objrt-cc", "-DLIMIT=300", SOURCE, "-o", image)
    assert "with 0 alive, 300 nested" in run("objrt-run", image, "nested", 500).stdout
