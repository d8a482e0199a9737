"""Time `puzzle run` beside general solvers on one core, and print how many times faster it is than the best of them.

usage: compare.py BINARY FOLDER...

Our time includes reading and parsing; a peer's is its solver alone. Quick puzzles are repeated within one call, so
that starting the process does not count. Each side gets the best of three runs.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import rows
from solvers import PEERS

RUNS = 3


def ours(binary: str, path: Path, repeats: int) -> float:
    start = time.perf_counter()
    output = subprocess.run([binary, "run", "--json", *[path] * repeats], capture_output=True, check=True).stdout
    seconds = (time.perf_counter() - start) / repeats
    assert [json.loads(line)["verdict"] for line in output.splitlines()] == ["unique"] * repeats
    return seconds


def compare(binary: str, folder: Path) -> None:
    ratios = []
    for path in sorted(folder.glob("*.toml")):
        repeats = 50 if ours(binary, path, 1) < 0.05 else 1
        own = min(ours(binary, path, repeats) for _ in range(RUNS))
        theirs = {name: min(solve(rows.load(path)) for _ in range(RUNS)) for name, solve in PEERS.items()}
        ratios.append(min(theirs.values()) / own)
        times = "  ".join(f"{name} {1000 * seconds:9.2f} ms" for name, seconds in {"puzzle": own, **theirs}.items())
        print(f"{path.stem:18} {times} {ratios[-1]:6.1f}x", flush=True)
    print(f"{folder.name}: geometric mean {statistics.geometric_mean(ratios):.1f}x, worst {min(ratios):.1f}x\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for argument in sys.argv[2:]:
        compare(sys.argv[1], Path(argument))
