"""SciPy's complete linkage of the points in a file, cut at a radius.

Prints, as JSON, the best time in seconds and each point's squad.
"""

import json
import sys
import time

import numpy
from scipy.cluster.hierarchy import fcluster, linkage

points, radius = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1), float(sys.argv[2])
times = []
for _ in range(2):
    started = time.perf_counter()
    labels = fcluster(linkage(points, "complete"), radius, "distance")
    times.append(time.perf_counter() - started)
print(json.dumps([min(times), labels.tolist()]))
