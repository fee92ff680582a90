#!/usr/bin/env python3
"""Measure the solver on every tiling: win rates, no-guess boards, odds and the budget.

Prints Markdown tables. Times are CPU time on one core. With --beside, it first compares
two builds on classic squares, and fails if any of their answers differ.
"""

import argparse
import importlib
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from common import ROOT, build_release, children_cpu_s

sys.path.append(str(ROOT / "tests" / "checker"))
checker = importlib.import_module("exact")

# The levels' mines were chosen on seeds below this.
FIRST_SEED = 1_000_000_000
TILINGS = ["", "wrap", "hexagon", "hexagon wrap", "triangle", "triangle wrap"]
LEVELS = ["beginner", "intermediate", "expert"]
DIGITS = "0123456789ABC"
MIDDLE_OF_EXPERT = "15,8"
# One position is too quick to time, so a run solves it this many times.
REPEATS = 50


@dataclass(frozen=True)
class Effort:
    games: int
    boards: int
    positions: int
    tangle_sides: list[int]
    turns_beside: int


FULL = Effort(
    games=5000,
    boards=100,
    positions=50,
    tangle_sides=[30, 100, 300],
    turns_beside=9,
)
QUICK = Effort(games=60, boards=15, positions=9, tangle_sides=[12], turns_beside=1)


@dataclass(frozen=True)
class Run:
    output: str
    milliseconds: float

    def records(self) -> list[Any]:
        return [json.loads(line) for line in self.output.splitlines()]


def run(binary: str, arguments: str, text: str = "") -> Run:
    environment = {**os.environ, "RAYON_NUM_THREADS": "1"}
    before_s = children_cpu_s()
    output = subprocess.check_output(
        [binary, *arguments.split()], input=text, env=environment, text=True
    )
    return Run(output, 1000 * (children_cpu_s() - before_s))


def start_up_ms(binary: str) -> float:
    return median(run(binary, "--version").milliseconds for _ in range(9))


def options_for(tiling: str) -> str:
    words = tiling.split()
    return " ".join("--wrap" if word == "wrap" else f"--shape {word}" for word in words)


def name_of(tiling: str) -> str:
    return f"square {tiling}".strip() if tiling in ("", "wrap") else tiling


class Board:
    """A layout, of which some cells are open. Cells are counted in reading order."""

    def __init__(self, rows: list[str], tiling: str) -> None:
        self.width = len(rows[0])
        self.height = len(rows)
        self.tiling = tiling
        self.mines = [cell == "*" for row in rows for cell in row]
        self.neighbours = checker.neighbours(self.width, self.height, tiling)
        self.numbers: dict[int, int] = {}

    def show(self, cell: int) -> None:
        self.numbers[cell] = sum(self.mines[other] for other in self.neighbours[cell])

    def open(self, start: int) -> None:
        pending = [start]
        while pending:
            cell = pending.pop()
            if cell not in self.numbers:
                self.show(cell)
                if self.numbers[cell] == 0:
                    pending.extend(self.neighbours[cell])

    def position(self) -> str:
        header = f"{self.width}x{self.height}x{sum(self.mines)} {self.tiling}".strip()
        cells = "".join(
            DIGITS[self.numbers[cell]] if cell in self.numbers else "H"
            for cell in range(len(self.mines))
        )
        starts = range(0, len(cells), self.width)
        rows = (cells[start : start + self.width] for start in starts)
        return "\n".join([header, *rows, ""])


def win_rate(binary: str, tiling: str, level: str, games: int) -> str:
    board = f"--level {level} {options_for(tiling)} --seed {FIRST_SEED} --json"
    [layout] = run(binary, f"generate {board} --at 0,0").records()
    [tally] = run(binary, f"autoplay {board} --games {games}").records()
    low, high = tally["interval"]
    margin = 100 * (high - low) / 2
    return f"{layout['mines']} mines, {tally['win_rate']:.1%} ± {margin:.1f}"


def no_guess_ms(binary: str, tiling: str, boards: int) -> list[float]:
    """The time of each of some Expert boards, with the program's start."""
    command = f"generate --no-guess --level expert {options_for(tiling)}"
    return [
        run(binary, f"{command} --at {MIDDLE_OF_EXPERT} --seed {seed}").milliseconds
        for seed in range(FIRST_SEED, FIRST_SEED + boards)
    ]


def middle_positions(binary: str, tiling: str, count: int) -> list[str]:
    """Play Expert games until half of their safe cells are open.

    Each turn opens the cells that are proved safe, or else makes a lucky guess.
    """
    deal = f"generate --level expert {options_for(tiling)} --at 0,0 --json"
    layouts = run(binary, f"{deal} --seed {FIRST_SEED} --count {count}").records()
    boards = [Board(layout["rows"], tiling) for layout in layouts]
    playing = boards
    while playing:
        positions = "\n".join(board.position() for board in playing)
        answers = run(binary, "solve --no-best --json -", positions).records()
        for board, answer in zip(playing, answers, strict=True):
            risks = [risk for row in answer["probabilities"] for risk in row]
            hidden = [cell for cell, risk in enumerate(risks) if risk is not None]
            lucky = [cell for cell in hidden if not board.mines[cell]]
            safe = [cell for cell in lucky if risks[cell] == 0]
            for cell in safe or [min(lucky, key=risks.__getitem__)]:
                board.open(cell)
        playing = [
            board
            for board in playing
            if 2 * len(board.numbers) < board.mines.count(False)
        ]
    return [board.position() for board in boards]


def odds_ms(binary: str, positions: list[str]) -> list[float]:
    """The time of each position, with reading it and printing its odds."""
    start_up = start_up_ms(binary)
    runs = (
        run(binary, "solve --no-best --json -", "\n".join([position] * REPEATS))
        for position in positions
    )
    return [(each.milliseconds - start_up) / REPEATS for each in runs]


def tangles(tiling: str, side: int) -> list[str]:
    """Positions whose numbers are spread so that they link up across the whole board."""
    dice = random.Random(side)
    cells = [(x, y) for y in range(side) for x in range(side)]
    patterns = [
        [x % 2 == 0 and y % 2 == 0 for x, y in cells],
        [x % 3 == 1 and y % 2 == 0 for x, y in cells],
        [y % 3 == 1 for _, y in cells],
        [dice.random() < 0.15 for _ in cells],
    ]
    board = Board(["." * side] * side, tiling)
    positions = []
    for is_open in patterns:
        board.mines = [not shown and dice.random() < 0.35 for shown in is_open]
        board.numbers = {}
        for cell, shown in enumerate(is_open):
            if shown:
                board.show(cell)
        positions.append(board.position())
    return positions


def worst_solve_s(binary: str, tiling: str, sides: list[int]) -> float:
    """The longest that a tangle's odds and best move take."""
    positions = (position for side in sides for position in tangles(tiling, side))
    runs = (run(binary, "solve --json -", position) for position in positions)
    return max(each.milliseconds for each in runs) / 1000


def compare(binary: str, other: str, turns: int, folder: Path) -> None:
    """Time both builds on the same work. They take turns, so that both meet the same load."""
    positions = (ROOT / "tests/data/solver/ordinary.txt").read_text().strip() + "\n\n"
    expert = f"--level expert --at {MIDDLE_OF_EXPERT} --seed 1"
    dense = f"--size 30x16 --mines 170 --at {MIDDLE_OF_EXPERT} --seed 1"
    largest = "--size 1000x1000 --mines 150000 --at 500,500 --seed 1"
    boards = run(binary, f"generate {expert} --count 100").output.strip().split("\n\n")
    for index, board in enumerate(boards):
        (folder / f"{index}.txt").write_text(board + "\n")
    files = " ".join(str(path) for path in sorted(folder.iterdir()))
    tasks = [
        ("odds of 9,600 positions", "solve --no-best --json -", positions * 40),
        ("best moves of 240 positions", "solve --json -", positions),
        (
            "1,000 no-guess Expert boards",
            f"generate --no-guess {expert} --count 1000",
            "",
        ),
        ("100 repaired boards", f"generate --no-guess {dense} --count 100", ""),
        ("a no-guess 1000x1000 board", f"generate --no-guess {largest}", ""),
        (
            "fewest clicks of 100 Expert boards",
            f"inspect --min-clicks --json {files}",
            "",
        ),
    ]
    print("| classic squares | this build, ms | beside, ms | ratio |")
    print("| --- | ---: | ---: | ---: |")
    for name, arguments, text in tasks:
        ours, theirs = [], []
        for _ in range(turns):
            ours.append(run(binary, arguments, text))
            theirs.append(run(other, arguments, text))
        if not gives_the_same_answers(ours[0], theirs[0]):
            sys.exit(f"The builds give different answers for {name}.")
        our_ms = min(each.milliseconds for each in ours)
        their_ms = min(each.milliseconds for each in theirs)
        print(f"| {name} | {our_ms:.0f} | {their_ms:.0f} | {our_ms / their_ms:.2f} |")
    print()


def gives_the_same_answers(ours: Run, theirs: Run) -> bool:
    """A newer build may add fields to its JSON, so only the other build's are compared."""
    if not theirs.output.startswith("{"):
        return ours.output == theirs.output
    return all(
        their_record.items() <= our_record.items()
        for our_record, their_record in zip(
            ours.records(), theirs.records(), strict=True
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--beside", metavar="BINARY", help="compare with this build")
    parser.add_argument("--quick", action="store_true", help="take under a minute")
    args = parser.parse_args()
    binary = args.binary or build_release()
    effort = QUICK if args.quick else FULL
    if args.beside:
        with tempfile.TemporaryDirectory() as folder:
            compare(binary, args.beside, effort.turns_beside, Path(folder))

    print("| tiling | Beginner | Intermediate | Expert |\n| --- | --- | --- | --- |")
    for tiling in TILINGS:
        rates = (win_rate(binary, tiling, level, effort.games) for level in LEVELS)
        print(f"| {name_of(tiling)} |", " | ".join(rates), "|", flush=True)
    print(
        f"\nEach is of {effort.games:,} games from a safe click, with its 95% interval.\n"
    )

    print("| tiling | no-guess Expert, ms | Expert odds, ms | worst tangle, s |")
    print("| --- | ---: | ---: | ---: |")
    for tiling in TILINGS:
        deals = no_guess_ms(binary, tiling, effort.boards)
        odds = odds_ms(binary, middle_positions(binary, tiling, effort.positions))
        worst = worst_solve_s(binary, tiling, effort.tangle_sides)
        print(
            f"| {name_of(tiling)} | {median(deals):.1f} / {max(deals):.1f} "
            f"| {median(odds):.2f} / {max(odds):.2f} | {worst:.2f} |",
            flush=True,
        )
    print("\nA pair of times is the median and the worst.")
    print("A no-guess board's time includes starting the program.")


if __name__ == "__main__":
    main()
