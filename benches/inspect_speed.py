#!/usr/bin/env python3
"""Compare the time of `inspect` with that of ms_toollib on the same AVF files.

Our time includes starting the process. Theirs leaves out Python's start and the import.
We use every core and they use one, so our CPU time is given too.
"""

import argparse
import importlib
import subprocess
import time
from pathlib import Path
from statistics import median

from common import build_release, children_cpu_s

RUNS = 21


def ours_ms(binary: str, files: list[str]) -> tuple[float, float]:
    """By the clock, and of CPU."""
    before_s, start = children_cpu_s(), time.perf_counter()
    command = [binary, "inspect", "--json", *files]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - start), 1000 * (children_cpu_s() - before_s)


def theirs_ms(files: list[str]) -> float:
    toollib = importlib.import_module("ms_toollib")
    start = time.perf_counter()
    for file in files:
        video = toollib.AvfVideo(file)
        video.parse()
        video.analyse()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="AVF replays")
    parser.add_argument("--binary", help="by default, a release build is made")
    parser.add_argument("--passes", type=int, default=20, help="over the files")
    args = parser.parse_args()
    binary = args.binary or build_release()
    starts = [ours_ms(binary, ["--help"])[0] for _ in range(RUNS)]
    print(f"A subcommand starts in {median(starts):.1f} ms.\n")
    print(
        f"| Files | inspect, median ms of {RUNS} | its CPU | ms_toollib | Times as fast |"
    )
    print("| ---: | ---: | ---: | ---: | ---: |")
    for passes in (1, args.passes):
        files = [str(file) for file in args.files] * passes
        runs = [(*ours_ms(binary, files), theirs_ms(files)) for _ in range(RUNS)]
        ours, cpu, theirs = map(median, zip(*runs))
        times = f"{ours:.1f} | {cpu:.1f} | {theirs:.1f}"
        print(f"| {len(files)} | {times} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
