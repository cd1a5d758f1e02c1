"""Times SciPy's curve_fit. Each line of input is a problem, and each line of output its answer."""

import json
import sys
import time
import warnings

import numpy as np
from scipy import special
from scipy.optimize import curve_fit

warnings.simplefilter("ignore")

for line in sys.stdin:
    problem = json.loads(line)
    curve = eval(problem["curve"], {"np": np, "special": special})
    x, y, start = (np.array(problem[key], dtype=float) for key in ("x", "y", "start"))
    try:
        before = time.process_time()
        for _ in range(problem["calls"]):
            parameters, _ = curve_fit(curve, x, y, start)
        milliseconds = 1000 * (time.process_time() - before) / problem["calls"]
        rss = float(np.sum((y - curve(x, *parameters)) ** 2))
        answer = {"milliseconds": milliseconds, "rss": rss} if np.isfinite(rss) else None
    except RuntimeError:  # It did not converge.
        answer = None
    print(json.dumps(answer), flush=True)
