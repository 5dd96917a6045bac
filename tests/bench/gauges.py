"""What the benchmarks read from a process, and how they sum it up. Linux only."""

import os
import re
import time
from pathlib import Path
from statistics import quantiles


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, measure="VmRSS"):
    """Resident now, or with `VmHWM` at its peak."""
    kibibytes = re.search(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return int(kibibytes) * 1024 / 1e6


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def in_milliseconds(seconds):
    if len(seconds) < 2:
        return "too few arrived to say"
    p50, p99 = (percentile(seconds, rank) * 1000 for rank in (50, 99))
    return f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {max(seconds) * 1000:.0f} ms"


class Stopwatch:
    """The time that passes in a `with`, and the CPU time of the bot and of this process."""

    def __init__(self, pid):
        self._pid = pid

    def __enter__(self):
        self._began = self._read()
        return self

    def __exit__(self, *_):
        spent = (now - then for now, then in zip(self._read(), self._began, strict=True))
        self.seconds, self.bot, self.standin = spent

    def __str__(self):
        bot, standin = self.bot / self.seconds, self.standin / self.seconds
        return f"the bot {bot:.0%} of a core, the stand-in and its people {standin:.0%}"

    def _read(self):
        return time.monotonic(), cpu_seconds(self._pid), time.process_time()
