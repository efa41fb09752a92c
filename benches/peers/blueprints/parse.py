"""Times voxyard importing a blueprint, and xml.etree parsing it.

Arguments: the voxyard command and the file. Prints each one's count of blocks and best time in
seconds, then voxyard's peak memory in bytes.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from xml.etree import ElementTree

voxyard, file = sys.argv[1:]


def ours() -> tuple[int, float]:
    with tempfile.TemporaryDirectory() as folder:
        command = [voxyard, f"{folder}/ships.db", "--format", "csv", "-c"]
        started = time.perf_counter()
        subprocess.run([*command, f"IMPORT '{file}' INTO ships"], check=True)
        seconds = time.perf_counter() - started
        said = subprocess.check_output([*command, "SELECT blocks(s) FROM ships s"])
    return int(said.split()[-1]), seconds


def theirs() -> tuple[int, float]:
    started = time.perf_counter()
    tree = ElementTree.parse(file)
    seconds = time.perf_counter() - started
    return len(tree.find(".//CubeBlocks")), seconds


# Ours runs first, since a child's peak includes what its parent held when it started.
imported = min(ours() for _ in range(3))
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
parsed = min(theirs() for _ in range(3))
print(json.dumps([imported, parsed, peak * (1 if sys.platform == "darwin" else 1024)]))
