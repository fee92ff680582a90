#!/usr/bin/env python3
"""Measure fair guesses and graded boards.

A bot plays Expert in the real window. Wherever no cell is safe it clicks a mine that
it could not have known, and times the release of the button to the changed face.
"""

import argparse
import json
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from common import build_release
from window import centre_of
from x11 import LEFT, Display, Point, desktop, running

CELLS = [(x, y) for y in range(16) for x in range(30)]
FACE = (252, 47)
LAYOUT_FIELD = 1
LIMIT_S = 5.0


def mines_in(journal: bytes) -> set[Point]:
    """The latest layout in a game's file, as docs/programmers/storage.md describes it."""
    at, bits = 9, 0
    while at < len(journal):
        if journal[at + 12] == LAYOUT_FIELD:
            # After the field's length, the width and the height.
            bits = int.from_bytes(journal[at + 16 : at + 76], "little")
        at += 12 + int.from_bytes(journal[at : at + 4], "little")
    return {cell for index, cell in enumerate(CELLS) if bits >> index & 1}


def block(cell: Point) -> list[Point]:
    columns = range(max(cell[0] - 1, 0), min(cell[0] + 2, 30))
    return [
        (x, y)
        for y in range(max(cell[1] - 1, 0), min(cell[1] + 2, 16))
        for x in columns
    ]


class Bot:
    def __init__(
        self, display: Display, solver: "subprocess.Popen[str]", data: Path
    ) -> None:
        self.display, self.solver, self.data = display, solver, data
        self.window = display.windows()[0]
        self.numbers: dict[Point, int] = {}
        self.mines: set[Point] = set()

    def edge_ms(self, *, down: bool) -> float:
        before = self.display.patch(self.window, FACE, 16)
        start = time.perf_counter()
        self.display.set_button(LEFT, down=down)
        while self.display.patch(self.window, FACE, 16) == before:
            if time.perf_counter() - start > LIMIT_S:
                raise RuntimeError("the window did not answer")
            time.sleep(0.0001)
        return (time.perf_counter() - start) * 1000

    def open(self, cell: Point) -> float:
        self.display.point_at(self.window, centre_of(cell, 1))
        self.edge_ms(down=True)
        elapsed = self.edge_ms(down=False)
        if not self.numbers or cell in self.mines:
            for journal in self.data.glob("playing/*.game"):
                self.mines = mines_in(journal.read_bytes())
        pending = [cell]
        while pending:
            if (cell := pending.pop()) not in self.numbers:
                self.numbers[cell] = len(self.mines.intersection(block(cell)))
                pending += [] if self.numbers[cell] else block(cell)
        return elapsed

    def risks(self) -> dict[Point, float]:
        assert self.solver.stdin and self.solver.stdout
        rows = (
            "".join(str(self.numbers.get((x, y), "H")) for x in range(30))
            for y in range(16)
        )
        print("30x16x99", *rows, "", sep="\n", file=self.solver.stdin, flush=True)
        risks = json.loads(self.solver.stdout.readline())["probabilities"]
        return {(x, y): risks[y][x] for x, y in CELLS if (x, y) not in self.numbers}

    def forgiven_ms(self) -> Iterator[float]:
        """Plays game after game, but for the last few cells of each."""
        while True:
            self.numbers, self.mines = {}, set()
            self.open((0, 0))
            while len(self.numbers) < 370:
                risks = self.risks()
                safe = [cell for cell, risk in risks.items() if risk == 0]
                for cell in safe:
                    if cell not in self.numbers and len(self.numbers) < 370:
                        self.open(cell)
                if not safe:
                    yield self.open(
                        random.choice([mine for mine in self.mines if risks[mine] < 1])
                    )
            self.display.press("F2")
            while any(self.data.glob("playing/*.game")):
                time.sleep(0.002)
            time.sleep(0.02)


def forgiven_clicks(binary: str, count: int) -> list[float]:
    solve = [binary, "solve", "-", "--json", "--no-best"]
    with (
        desktop() as display,
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            solve, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as solver,
    ):
        Path(data, "settings.toml").write_text('name = "Bot"\n')
        game = [binary, "--data-dir", data, "--level", "expert", "--scale", "1"]
        with running([*game, "--guesses", "fair"], {"DISPLAY": display.name}):
            while not display.windows():
                time.sleep(0.05)
            time.sleep(0.5)
            clicks = Bot(display, solver, Path(data)).forgiven_ms()
            return [next(clicks) for _ in range(count)]


def deal_ms(binary: str, grade: str, seed: int) -> float:
    command = [
        binary,
        "generate",
        "--level",
        "expert",
        "--grade",
        grade,
        "--at",
        "15,8",
    ]
    start = time.perf_counter()
    subprocess.check_output([*command, "--seed", str(seed)])
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--clicks", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=100_000)
    args = parser.parse_args()
    binary = args.binary or build_release()
    rows = {f"{args.clicks:,} forgiven clicks": forgiven_clicks(binary, args.clicks)}
    for grade in ("easy", "medium", "hard"):
        rows[f"`generate --grade {grade}`, with start-up"] = [
            deal_ms(binary, grade, seed) for seed in range(300)
        ]
    print("| Expert | median | slowest |\n| --- | --- | --- |")
    for name, times in rows.items():
        print(f"| {name} | {median(times):.1f} ms | {max(times):.1f} ms |", flush=True)
    fair = [binary, "autoplay", "--level", "expert", "--guesses", "fair", "--seed", "0"]
    print(
        "\n" + subprocess.check_output([*fair, "--games", str(args.games)], text=True)
    )


if __name__ == "__main__":
    main()
