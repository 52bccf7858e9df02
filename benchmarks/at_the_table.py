"""Timings taken inside a process: a board check, and the referee's lines."""

import itertools
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from boardgen import generate
from referee_cli import new_game

_LINES = ("merchant", "no", "end", "fair", "no", "end nodraw", "undo", "end")
_FIRST_CHECK = """
import sys, time
from boardgen import check, read_layout
from pnpkit.spec.load import load_game
start = time.perf_counter()
assert check(read_layout(sys.argv[1])).legal
print(time.perf_counter() - start)
"""


def first_check(layout: Path, rounds: int) -> float:
    """Seconds to read the tile set and a layout and check it, first thing after imports."""
    command = [sys.executable, "-c", _FIRST_CHECK, str(layout)]
    return median(float(subprocess.check_output(command)) for _ in range(rounds))


def long_game(file: Path, entries: int) -> list[float]:
    """Play on and on. Returns each line's seconds, from typed to on disk and on the scoreboard."""
    table = new_game("jack-rabbits", ["Ann", "Bob", "Cy"], file=file, seed=1)
    seconds = []
    for line in itertools.islice(itertools.cycle(_LINES), entries):
        start = time.perf_counter()
        table.do(line)
        table.scoreboard()
        seconds.append(time.perf_counter() - start)
    return seconds


def slowest_board(seeds: range) -> float:
    def seconds(seed: int) -> float:
        start = time.perf_counter()
        generate(seed)
        return time.perf_counter() - start

    return max(map(seconds, seeds))
