#!/usr/bin/env python3
"""Compare the CPU time of `inspect` with that of ms_toollib on the same AVF files.

Our time includes starting the process. Theirs leaves out Python's start and the import.
"""

import argparse
import importlib
import subprocess
import time
from pathlib import Path
from statistics import median

from common import build_release, children_cpu_s

RUNS = 5


def ours_s(binary: str, files: list[str]) -> float:
    before_s = children_cpu_s()
    command = [binary, "inspect", "--json", *files]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return children_cpu_s() - before_s


def theirs_s(files: list[str]) -> float:
    toollib = importlib.import_module("ms_toollib")
    before_s = time.process_time()
    for file in files:
        video = toollib.AvfVideo(file)
        video.parse()
        video.analyse()
    return time.process_time() - before_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="AVF replays")
    parser.add_argument("--binary", help="by default, a release build is made")
    parser.add_argument("--passes", type=int, default=20, help="over the files")
    args = parser.parse_args()
    binary = args.binary or build_release()
    starts = [ours_s(binary, ["--help"]) for _ in range(4 * RUNS)]
    print(f"A subcommand starts in {1000 * median(starts):.1f} ms.\n")
    print(f"| Files | inspect, best CPU ms of {RUNS} | ms_toollib | Times as fast |")
    print("| ---: | ---: | ---: | ---: |")
    for passes in (1, args.passes):
        files = [str(file) for file in args.files] * passes
        ours = 1000 * min(ours_s(binary, files) for _ in range(RUNS))
        theirs = 1000 * min(theirs_s(files) for _ in range(RUNS))
        print(f"| {len(files)} | {ours:.1f} | {theirs:.1f} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
