"""With no arguments, prints the seconds of the loop that PCGSEPy's times were recorded beside.

With a command, runs it and prints its seconds on the clock and its peak memory in megabytes.
"""

import resource
import statistics
import subprocess
import sys
import time


def loop_seconds() -> float:
    started = time.process_time()
    total = 0
    for number in range(10**7):
        total += number * number
    return time.process_time() - started


if len(sys.argv) == 1:
    print(statistics.median(loop_seconds() for _ in range(5)))
else:
    started = time.perf_counter()
    subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))
