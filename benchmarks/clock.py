"""Time whole processes."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]


class Timing(NamedTuple):
    seconds: float
    mebibytes: float


def script(name: str) -> Path:
    """An installed command, beside the Python that is running."""
    return Path(sys.executable).with_name(name)


def run_once(command: Command) -> Timing:
    """Wall time, and peak memory where the system reports it."""
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return Timing(time.perf_counter() - start, peak)


def race(commands: Mapping[str, Command], rounds: int, out: Path) -> dict[str, Timing]:
    """Median times. Commands take turns, so that a slow spell of the machine hits them all."""
    runs: dict[str, list[Timing]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            runs[name].append(run_once(command))
    return {
        name: Timing(median(t.seconds for t in timings), max(t.mebibytes for t in timings))
        for name, timings in runs.items()
    }
