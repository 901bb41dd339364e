import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.store.store import Store
from tests.store.helpers import in_memory


@pytest.fixture
def store():
    with closing(in_memory()) as store:
        yield store


@pytest.fixture
def folder():
    """Not tmp_path, whose parents only their owner may enter. The name is awkward in a URI."""
    with tempfile.TemporaryDirectory(prefix="é #%41 ") as name:
        yield Path(name)


@pytest.fixture
def start(folder):
    """Open the folder as the game does. Starting again closes the last run first."""
    with ExitStack() as running:

        def again():
            running.close()
            return running.enter_context(closing(Store.open(folder)))

        yield again
