"""The environment of someone who embeds the SDK in a build of their own."""

import pytest
from commands import SDK


@pytest.fixture(scope="module", autouse=True)
def environment_of_an_embedder():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PKG_CONFIG_PATH", str(SDK / "lib/pkgconfig"))
        # make exports the build's own tools; the examples choose theirs.
        patch.delenv("OBJCOPY")
        yield
