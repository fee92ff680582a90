#!/usr/bin/env python3
"""Measure no-guess boards beside Simon Tatham's Mines: CPU time on one core, and 3BV.

Prints a Markdown table. Ours start from the centre; Mines picks its own first click.
Needs, by Debian's name, sgt-puzzles.
"""

import argparse
import hashlib
import json
import os
import subprocess
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from common import ROOT, build_release, children_cpu_s

OURS = ROOT / "target/release/minesweeper"
PEER = "/usr/games/sgt-mines"


@dataclass(frozen=True)
class Case:
    width: int
    height: int
    mines: int
    boards: int
    peer_boards: int


CASES = [
    Case(30, 16, 99, boards=3000, peer_boards=400),
    Case(30, 16, 130, boards=1500, peer_boards=300),
    Case(30, 16, 170, boards=1000, peer_boards=60),
    # Both are so near an ordinary deal here that it takes thousands to tell them apart.
    Case(100, 100, 2000, boards=20_000, peer_boards=3000),
    # Mines does not finish a board of this size.
    Case(1000, 1000, 150_000, boards=3, peer_boards=0),
]

# A layout is its rows, with "1" for a mine and "0" for a safe cell.
Layout = list[str]


def timed(command: list[str]) -> tuple[list[str], float]:
    """The lines that a command prints, and the CPU milliseconds spent on each."""
    before = children_cpu_s()
    environment = {**os.environ, "RAYON_NUM_THREADS": "1"}
    lines = subprocess.check_output(command, env=environment, text=True).splitlines()
    return lines, 1000 * (children_cpu_s() - before) / len(lines)


def ours(case: Case, option: str, seed: int) -> tuple[list[Layout], float]:
    arguments = (
        f"generate {option} --size {case.width}x{case.height} --mines {case.mines} "
        f"--at {case.width // 2},{case.height // 2} --count {case.boards} "
        f"--seed {seed} --json"
    )
    lines, milliseconds = timed([str(OURS), *arguments.split()])
    digits = str.maketrans("*.", "10")
    boards = (json.loads(line)["rows"] for line in lines)
    return [[row.translate(digits) for row in rows] for rows in boards], milliseconds


def peer(case: Case) -> tuple[list[Layout], float]:
    size = f"{case.width}x{case.height}n{case.mines}"
    lines, milliseconds = timed([PEER, "--generate", str(case.peer_boards), size])
    return [peer_layout(case, line) for line in lines], milliseconds


def peer_layout(case: Case, game_id: str) -> Layout:
    """Read a game id of Mines, whose halves are each masked by a hash of the other."""
    masked = bytes.fromhex(game_id.rpartition(",m")[2])
    first, second = masked[: len(masked) // 2], masked[len(masked) // 2 :]
    second = unmask(second, key=first)
    first = unmask(first, key=second)
    cells = "".join(f"{byte:08b}" for byte in first + second)
    if (len(cells), cells.count("1")) != (case.width * case.height, case.mines):
        raise ValueError(f"cannot read the game id {game_id}")
    return [cells[at : at + case.width] for at in range(0, len(cells), case.width)]


def unmask(data: bytes, key: bytes) -> bytes:
    blocks = range(len(data) // hashlib.sha1().digest_size + 1)
    mask = b"".join(hashlib.sha1(key + b"%d" % block).digest() for block in blocks)
    return bytes(byte ^ noise for byte, noise in zip(data, mask, strict=False))


def bbbv(layout: Layout) -> int:
    """The openings, and the safe cells that no opening uncovers."""
    stride = len(layout[0]) + 1

    def with_neighbours(cells: int) -> int:
        wide = cells | cells << 1 | cells >> 1
        return wide | wide << stride | wide >> stride

    mines = int("0".join(layout), 2)
    safe = int("0".join("1" * len(row) for row in layout), 2) & ~mines
    zeros = safe & ~with_neighbours(mines)
    clicks = (safe & ~with_neighbours(zeros)).bit_count()
    while zeros:
        flood = zeros & -zeros
        while flood:
            zeros ^= flood
            flood = with_neighbours(flood) & zeros
        clicks += 1
    return clicks


def mean_bbbv(layouts: list[Layout]) -> str:
    values = [bbbv(layout) for layout in layouts]
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def measure(case: Case, seed: int) -> list[str]:
    layouts, our_ms = ours(case, "--no-guess", seed)
    row = [f"{case.width}x{case.height}/{case.mines}", f"{our_ms:.2f}"]
    if not case.peer_boards:
        return row + ["-"] * 5
    peer_layouts, peer_ms = peer(case)
    ordinary, _ = ours(case, "--first-click=opening", seed)
    means = [mean_bbbv(sample) for sample in (ordinary, layouts, peer_layouts)]
    return [*row, f"{peer_ms:.2f}", f"{peer_ms / our_ms:.1f}", *means]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of our first board")
    seed = parser.parse_args().seed
    build_release()
    print(
        "| board | ours, ms | Mines, ms | times faster "
        "| 3BV, ordinary | 3BV, ours | 3BV, Mines |"
    )
    print("| --- " * 7 + "|")
    for case in CASES:
        print("|", " | ".join(measure(case, seed)), "|", flush=True)
    print("\nEach 3BV is a mean with its standard error.")


if __name__ == "__main__":
    main()
