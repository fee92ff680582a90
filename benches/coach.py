#!/usr/bin/env python3
"""Time the coach on Expert games that are lost at the last moment, in the real window.

Each game opens its safe cells outwards from the first click, whether they can be
proved or not, so it has many more guesses to judge than a person's would.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from statistics import median

from common import build_release, children_cpu_s
from window import centre_of
from x11 import LEFT, Display, Point, desktop, running

GAMES = 15
START = (15, 8)
# The top right corner of the status bar's button, which comes with the verdict.
VERDICT = (497, 344)
LIMIT_S = 5.0


def clicks(binary: str, options: list[str]) -> list[Point]:
    """Safe cells, the nearest first, and a mine before the last few of them."""
    command = [binary, "generate", *options, "--at", "{},{}".format(*START), "--json"]
    rows = json.loads(subprocess.check_output(command))["rows"]
    cells = [(x, y) for y in range(16) for x in range(30)]
    cells.sort(key=lambda cell: (cell[0] - START[0]) ** 2 + (cell[1] - START[1]) ** 2)
    safe = [(x, y) for x, y in cells if rows[y][x] == "."]
    return [*safe[:-25], next((x, y) for x, y in cells[::-1] if rows[y][x] == "*")]


def click(display: Display, window: int, cell: Point) -> None:
    display.point_at(window, centre_of(cell, 1))
    display.click(LEFT)


def verdict_ms(display: Display, cells: list[Point]) -> float:
    while not display.windows():
        time.sleep(0.05)
    time.sleep(0.5)
    window = display.windows()[0]
    for cell in cells[:-1]:
        click(display, window, cell)
    time.sleep(0.5)
    blank = display.patch(window, VERDICT, 2)
    start = time.perf_counter()
    click(display, window, cells[-1])
    while display.patch(window, VERDICT, 2) == blank:
        if time.perf_counter() - start > LIMIT_S:
            sys.exit("no verdict showed")
        time.sleep(0.0002)
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    binary = parser.parse_args().binary or build_release()
    verdicts, reviews = [], []
    with desktop() as display, tempfile.TemporaryDirectory() as data:
        game = [binary, "--data-dir", data]
        for seed in range(1, GAMES + 1):
            options = ["--level", "expert", "--seed", str(seed)]
            with running([*game, *options, "--scale", "1"], {"DISPLAY": display.name}):
                verdicts.append(verdict_ms(display, clicks(binary, options)))
            display.wait_until_empty()
            before = children_cpu_s()
            subprocess.check_output([*game, "review", "--json", f"history:{seed}"])
            reviews.append((children_cpu_s() - before) * 1000)
    print(f"| {GAMES} games | median | slowest |\n| --- | --- | --- |")
    for name, times in [
        ("fatal click to the verdict on screen", verdicts),
        ("`review` of the whole game, CPU time with start-up", reviews),
    ]:
        print(f"| {name} | {median(times):.1f} ms | {max(times):.1f} ms |")


if __name__ == "__main__":
    main()
