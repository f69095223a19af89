"""For the tests that a setting such as SOAK_SECONDS makes longer; see docs/testing.md."""

import os

import pytest


def extra_time(seconds: float) -> pytest.MarkDecorator:
    """A mark that adds to the usual time limit, which is pytest.ini's or TEST_TIMEOUT."""
    return pytest.mark.timeout(float(os.environ.get("TEST_TIMEOUT") or 600) + seconds)
