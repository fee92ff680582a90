#!/usr/bin/env python3
"""Give the solver large and tangled positions, and measure its time and memory.

Each row is one kind of position at growing sizes, answered by `solve` with its best move.
A review and a no-guess deal at the same sizes follow.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import build_release

Cells = Callable[[int, int], bool]
SIDES = [100, 316, 1000, 2048]


def by_chance(share: float) -> Cells:
    return lambda _x, _y: random.random() < share


# Which cells are open, and which of the others are mines. The last four have no safe cell.
KINDS: dict[str, tuple[Cells, Cells]] = {
    "lattice of 2": (lambda x, y: x % 2 == 0 and y % 2 == 0, by_chance(0.3)),
    "lattice of 3": (lambda x, y: x % 3 == 1 and y % 3 == 1, by_chance(0.3)),
    "lattice of 2 by 3": (lambda x, y: x % 2 == 0 and y % 3 == 1, by_chance(0.3)),
    "every 2nd row": (lambda _, y: y % 2 == 0, by_chance(0.5)),
    "every 3rd row": (lambda _, y: y % 3 == 1, by_chance(0.3)),
    "5% open at random": (by_chance(0.05), by_chance(0.2)),
    "15% open at random": (by_chance(0.15), by_chance(0.3)),
    "30% open at random": (by_chance(0.3), by_chance(0.4)),
    "lattice of 2, all 2s": (
        lambda x, y: x % 2 == 1 and y % 2 == 1,
        lambda x, y: x % 2 == 0 and y % 2 == 1,
    ),
    "lattice of 3, all 1s": (
        lambda x, y: x % 3 == 1 and y % 3 == 1,
        lambda x, y: x % 3 == 0 and y % 3 == 0,
    ),
    "lattice of 2 by 4, all 3s": (
        lambda x, y: x % 2 == 0 and y % 4 == 1,
        lambda _, y: y % 4 == 0,
    ),
    "every 4th row, all 3s": (lambda _, y: y % 4 == 1, lambda _, y: y % 4 == 0),
}


def board(side: int, opens: Cells, mines: Cells) -> list[list[str]]:
    """`o` is an open cell, `*` a mine and `.` a covered safe cell."""
    random.seed(side)
    return [
        ["o" if opens(x, y) else "*" if mines(x, y) else "." for x in range(side)]
        for y in range(side)
    ]


def position(rows: list[list[str]]) -> str:
    side = len(rows)
    mines = [[0, *(int(cell == "*") for cell in row), 0] for row in rows]
    threes = [list(map(sum, zip(row, row[1:], row[2:]))) for row in mines]
    threes = [[0] * side, *threes, [0] * side]
    lines = [f"{side}x{side}x{sum(map(sum, mines))}"]
    for y, row in enumerate(rows):
        numbers = map(sum, zip(*threes[y : y + 3]))
        lines.append("".join(str(n) if c == "o" else "H" for c, n in zip(row, numbers)))
    return "\n".join(lines) + "\n"


def replay(rows: list[list[str]]) -> str:
    """A game that clicks each open cell in turn, and then a mine."""
    side = len(rows)
    lines = [f"Width: {side}", f"Height: {side}", "Board:"]
    lines += ["".join("*" if cell == "*" else "0" for cell in row) for row in rows]
    cells = [(x, y) for y in range(side) for x in range(side)]
    clicks = [(x, y) for x, y in cells if rows[y][x] == "o"]
    clicks.append(next((x, y) for x, y in cells if rows[y][x] == "*"))
    lines += [
        f"0 {kind} ({16 * x} {16 * y})" for x, y in clicks for kind in ("lc", "lr")
    ]
    return "\n".join(lines) + "\n"


def measure(command: list[str], out: Path) -> str:
    """CPU time and peak memory. A helper starts it, so that this script's own is not counted."""
    timed = ["/usr/bin/time", "--quiet", "--format=%U %S %M", *command]
    with out.open("w") as stdout:
        run = subprocess.run(timed, stdout=stdout, stderr=subprocess.PIPE, check=False)
    user, system, kib = run.stderr.decode().split()[-3:]
    refused = "" if run.returncode == 0 else f", exit {run.returncode}"
    return f"{float(user) + float(system):.2f} s, {int(kib) // 1024} MiB{refused}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--sides", type=int, nargs="+", default=SIDES)
    parser.add_argument("--keep", help="a folder to keep the positions in")
    options = parser.parse_args()
    binary = options.binary or build_release()
    sides = options.sides

    def row(name: str, cell: Callable[[int], str]) -> None:
        print(f"| {name} | " + " | ".join(map(cell, sides)) + " |", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(options.keep or scratch), Path(scratch, "out")
        os.makedirs(folder, exist_ok=True)

        def file(name: str, side: int, write: Callable[[list[list[str]]], str]) -> str:
            path = folder / f"{name.replace(' ', '-')}-{side}-{write.__name__}.txt"
            if not path.exists():
                path.write_text(write(board(side, *KINDS[name])))
            return str(path)

        def solve(name: str, side: int) -> str:
            cost = measure([binary, "solve", "--json", file(name, side, position)], out)
            is_exact = json.loads(out.read_text() or "{}").get("exact")
            return cost if is_exact else f"{cost}, estimate"

        def review(name: str, side: int) -> str:
            return measure([binary, "review", "--json", file(name, side, replay)], out)

        def deal(density: float, side: int) -> str:
            size = ["--size", f"{side}x{side}", "--mines", str(int(density * side**2))]
            command = [binary, "generate", "--no-guess", "--seed", "1", "--at", "9,9"]
            return measure([*command, *size], out)

        row("", lambda side: f"{side}x{side}")
        row("---", lambda _: "---")
        for name in KINDS:
            row(name, partial(solve, name))
        for name in ("lattice of 2", "15% open at random"):
            row(f"review: {name}", partial(review, name))
        for density in (0.2, 0.4, 0.7):
            row(f"no-guess deal, {density:.0%} mines", partial(deal, density))


if __name__ == "__main__":
    main()
