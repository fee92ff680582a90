#!/usr/bin/env python3
"""Time an edit on the analysis board at Expert, from the key to the new odds on screen.

Each position is an Expert game at the first point after its opening where no cell is
safe. The edit gives a covered cell its true number. That brings odds to a neighbour
which touched no number before, and the clock stops when they show. The guesses are
being ranked in the background at each edit, as they are for a player.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from statistics import median

from common import build_release
from window import centre_of
from x11 import Display, Point, desktop, running

POSITIONS = 4
EDITS = 6
WIDTH, HEIGHT, MINES = 30, 16, 99
START = (15, 8)
# A game that is stuck sooner than this is too easy a test.
LEAST_OPEN_CELLS = 150
PATCH_SIDE = 10
LIMIT_S = 5.0


@dataclass
class Trial:
    position: str
    edited: Point
    number: int
    watched: Point


def neighbours(cell: Point) -> set[Point]:
    columns = range(max(cell[0] - 1, 0), min(cell[0] + 2, WIDTH))
    rows = range(max(cell[1] - 1, 0), min(cell[1] + 2, HEIGHT))
    return {(x, y) for x in columns for y in rows} - {cell}


def as_text(numbers: dict[Point, int]) -> str:
    rows = [
        "".join(str(numbers.get((x, y), "H")) for x in range(WIDTH))
        for y in range(HEIGHT)
    ]
    return "\n".join([f"{WIDTH}x{HEIGHT}x{MINES}", *rows])


def deal(binary: str, seed: int) -> set[Point]:
    options = ["--level", "expert", "--seed", str(seed), "--at", "{},{}".format(*START)]
    answer = subprocess.check_output([binary, "generate", *options, "--json"])
    rows = json.loads(answer)["rows"]
    return {(x, y) for y in range(HEIGHT) for x in range(WIDTH) if rows[y][x] == "*"}


def play_until_stuck(binary: str, mines: set[Point]) -> dict[Point, int]:
    numbers: dict[Point, int] = {}
    safe = [START]
    while safe:
        while safe:
            cell = safe.pop()
            numbers[cell] = len(neighbours(cell) & mines)
            if numbers[cell] == 0:
                safe.extend(neighbours(cell) - numbers.keys())
        command = [binary, "solve", "--no-best", "--json", "-"]
        answer = subprocess.check_output(command, input=as_text(numbers), text=True)
        safe = [(x, y) for x, y in json.loads(answer)["safe"]]
    return numbers


def trials(binary: str) -> Iterator[Trial]:
    for seed in count(1):
        mines = deal(binary, seed)
        numbers = play_until_stuck(binary, mines)
        if len(numbers) < LEAST_OPEN_CELLS:
            continue
        seen = set(numbers).union(*map(neighbours, numbers))
        for cell in sorted(seen - numbers.keys() - mines):
            if unseen := neighbours(cell) - seen:
                number = len(neighbours(cell) & mines)
                yield Trial(as_text(numbers), cell, number, min(unseen))
                break


def edit_times_ms(display: Display, trial: Trial) -> Iterator[float]:
    while not display.windows():
        time.sleep(0.02)
    time.sleep(0.4)
    window = display.windows()[0]
    # With the hint off, no mark but the odds can appear on the watched cell.
    display.press("h")
    display.point_at(window, centre_of(trial.edited, 1))
    watched = centre_of(trial.watched, 1)
    for _ in range(EDITS):
        time.sleep(0.15)
        covered = display.patch(window, watched, PATCH_SIDE)
        start = time.perf_counter()
        display.press(str(trial.number))
        while display.patch(window, watched, PATCH_SIDE) == covered:
            if time.perf_counter() - start > LIMIT_S:
                sys.exit("no new odds showed")
            time.sleep(0.0002)
        yield (time.perf_counter() - start) * 1000
        display.press("u")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    binary = parser.parse_args().binary or build_release()
    times: list[float] = []
    with desktop() as display, tempfile.TemporaryDirectory() as data:
        file = Path(data) / "position.mine"
        command = [binary, "--data-dir", data, "--scale", "1", str(file)]
        for trial in islice(trials(binary), POSITIONS):
            file.write_text(trial.position)
            with running(command, {"DISPLAY": display.name}):
                times.extend(edit_times_ms(display, trial))
            display.wait_until_empty()
    print(f"| {len(times)} edits | median | slowest |\n| --- | --- | --- |")
    name = "an edit at Expert, to the new odds on screen"
    print(f"| {name} | {median(times):.1f} ms | {max(times):.1f} ms |")


if __name__ == "__main__":
    main()
