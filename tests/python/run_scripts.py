"""Runs a JSON list of scripts in one process, since importing scikit-learn is the slow part."""

import contextlib
import io
import json
import sys
import traceback
import warnings
from pathlib import Path

results = []
for script in json.load(sys.stdin):
    data_file = Path("data.csv")
    data_file.unlink(missing_ok=True)
    if script.get("data"):
        data_file.write_text(script["data"], encoding="utf-8")
    # Bytes in and bytes out, so that encodings matter as they do for a file and a terminal.
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="", write_through=True)
    error = None
    with contextlib.redirect_stdout(output), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            exec(compile(script["code"].encode(), "script.py", "exec"), {})
        except Exception:
            error = traceback.format_exc()
    printed = output.buffer.getvalue().decode()
    results.append({"printed": printed, "error": error, "warnings": [str(w.message) for w in caught]})
json.dump(results, sys.stdout)
