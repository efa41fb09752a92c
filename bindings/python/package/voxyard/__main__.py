"""The `voxyard` command, also run by `python -m voxyard`."""

import signal
import sys

from . import _native


def main() -> int:
    """Run this process's command line, and give the exit status."""
    # The command handles Ctrl-C by itself, and Python would get to hear of it too late.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["voxyard", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
