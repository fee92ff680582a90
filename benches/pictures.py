#!/usr/bin/env python3
"""Measure how well and how fast `solve` reads screenshots.

The folder holds PNG, JPEG and WebP files. Beside each is a .txt file with the position
that it shows, unless its name starts with "none-": those show no board, and must be
refused. Names that start with "classic-" have a target of their own.

Prints Markdown tables.
"""

import argparse
import json
import re
import statistics
import struct
import subprocess
import time
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from common import build_release

SUFFIXES = {".png", ".jpg", ".jpeg", ".webp"}
TARGET_MS = 200
TIMED_RUNS = 5
# A PNG file states its width and height at this place.
PNG_SIZE = slice(16, 24)
FULL_HD = struct.pack(">II", 1920, 1080)

Cell = tuple[int, int]


class Verdict(Enum):
    RIGHT = "right"
    WARNED = "misread, and warned of"
    REFUSED = "refused"
    SILENT = "misread in silence"


@dataclass
class Result:
    picture: Path
    verdict: Verdict
    remark: str = ""


@dataclass
class Reading:
    """What `solve` made of a picture. `lines` is empty if it refused."""

    lines: list[str]
    error: str
    doubtful: set[Cell]
    is_size_doubtful: bool
    # It could not read the total of mines, and asked for it or said what it assumed.
    lacks_total: bool


def solve(binary: str, picture: Path, *options: str) -> Reading:
    command = [binary, "solve", str(picture), "--json", "--no-best", *options]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    answer = json.loads(run.stdout)
    named = re.findall(r"(\d+),(\d+) \(read as", run.stderr)
    return Reading(
        lines=answer.get("position", "").split(),
        error=answer.get("error", ""),
        doubtful={(int(x), int(y)) for x, y in named},
        is_size_doubtful="the size is doubtful" in run.stderr,
        lacks_total="--mines" in run.stderr,
    )


def wrong_cells(read: list[str], truth: list[str]) -> set[Cell]:
    return {
        (x, y)
        for y, row in enumerate(truth)
        for x, symbol in enumerate(row)
        if read[y][x] != symbol
    }


def judge_board(binary: str, picture: Path) -> Result:
    true_header, *true_rows = picture.with_suffix(".txt").read_text().split()
    true_size, true_total = true_header.rsplit("x", 1)
    remarks = []
    reading = solve(binary, picture)
    if reading.lacks_total:
        remarks.append("was given the total")
        reading = solve(binary, picture, "--mines", true_total)
    if not reading.lines:
        return Result(picture, Verdict.REFUSED, reading.error)

    header, *rows = reading.lines
    if header.rsplit("x", 1)[0] != true_size:
        verdict = Verdict.WARNED if reading.is_size_doubtful else Verdict.SILENT
        return Result(picture, verdict, f"{header} for {true_header}")
    wrong = wrong_cells(rows, true_rows)
    if header != true_header:
        remarks.append(f"{header} for {true_header}")
    if reading.is_size_doubtful:
        remarks.append("size doubted")
    if wrong or reading.doubtful:
        remarks.append(f"{len(wrong)} wrong, {len(reading.doubtful)} doubtful")

    if header != true_header or not wrong <= reading.doubtful:
        verdict = Verdict.SILENT
    elif wrong:
        verdict = Verdict.WARNED
    else:
        verdict = Verdict.RIGHT
    return Result(picture, verdict, "; ".join(remarks))


def judge_no_board(binary: str, picture: Path) -> Result:
    """Only saying that there is no board is right. Asking for its total is not."""
    reading = solve(binary, picture)
    if reading.lines:
        return Result(picture, Verdict.SILENT, f"read as {reading.lines[0]}")
    if "no Minesweeper board" not in reading.error:
        return Result(picture, Verdict.WARNED, reading.error)
    return Result(picture, Verdict.RIGHT)


def judge(binary: str, picture: Path) -> Result:
    if picture.name.startswith("none-"):
        return judge_no_board(binary, picture)
    return judge_board(binary, picture)


def median_ms(binary: str, picture: Path) -> float:
    """Time the whole command: starting, decoding, reading and working out the odds."""
    times = []
    for _ in range(TIMED_RUNS):
        start = time.perf_counter()
        solve(binary, picture)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


@dataclass
class Target:
    name: str
    wanted: str
    measured: str
    is_met: bool


def reading_target(
    name: str, wanted: str, results: list[Result], misses_allowed: int
) -> Target:
    right = sum(result.verdict == Verdict.RIGHT for result in results)
    silent = sum(result.verdict == Verdict.SILENT for result in results)
    measured = f"{right} of {len(results)}, and {silent} misread in silence"
    is_met = len(results) - right <= misses_allowed and silent == 0
    return Target(name, wanted, measured, is_met)


def reading_targets(results: list[Result]) -> list[Target]:
    classic, others, no_board = [], [], []
    for result in results:
        if result.picture.name.startswith("classic-"):
            classic.append(result)
        elif result.picture.name.startswith("none-"):
            no_board.append(result)
        else:
            others.append(result)
    return [
        reading_target("classic pictures, read to the last cell", "all", classic, 0),
        reading_target("other boards", "all but one, and none in silence", others, 1),
        reading_target("pictures with no board, refused", "all", no_board, 0),
    ]


def speed_target(binary: str, pictures: list[Path]) -> Target:
    name = "reading a 1920x1080 PNG"
    wanted = f"{TARGET_MS} ms"
    full_hd = [path for path in pictures if path.read_bytes()[PNG_SIZE] == FULL_HD]
    if not full_hd:
        return Target(name, wanted, "the folder has none", is_met=False)
    slowest_ms = max(median_ms(binary, picture) for picture in full_hd)
    measured = f"{slowest_ms:.0f} ms, for the slowest of {len(full_hd)}"
    return Target(name, wanted, measured, slowest_ms <= TARGET_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the pictures, with their positions")
    parser.add_argument("--binary", help="measure this instead of a new release build")
    args = parser.parse_args()
    pictures = sorted(
        path for path in args.folder.glob("*") if path.suffix.lower() in SUFFIXES
    )
    if not pictures:
        parser.error(f"{args.folder} holds no pictures")
    binary = args.binary or build_release()

    results = [judge(binary, picture) for picture in pictures]
    print("| Picture | Verdict | Remark |")
    print("| --- | --- | --- |")
    for result in results:
        print(f"| {result.picture.name} | {result.verdict.value} | {result.remark} |")

    targets = [*reading_targets(results), speed_target(binary, pictures)]
    print("\n| | Target | Measured | Met |")
    print("| --- | --- | --- | --- |")
    for target in targets:
        met = "yes" if target.is_met else "NO"
        print(f"| {target.name} | {target.wanted} | {target.measured} | {met} |")


if __name__ == "__main__":
    main()
