import signal
from collections.abc import Iterator

import pytest

import voxyard

# A job in the background starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def db() -> Iterator[voxyard.Connection]:
    with voxyard.connect(seed=1, timeout=30) as connection:
        yield connection
