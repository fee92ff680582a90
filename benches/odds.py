#!/usr/bin/env python3
"""Time exact odds beside the Python package ms_toollib, and print a Markdown table.

Takes files of ordinary and of hard positions. By default they are the ones in
tests/data/solver. If a file of ordinary ones is absent, they come from seeded play.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from common import ROOT, build_release, children_cpu_s

DATA = ROOT / "tests" / "data" / "solver"
REPEATS = 20


def engine(*args: str) -> str:
    command = ["cargo", "bench", "--quiet", "--bench", "odds", "--", *args]
    return subprocess.check_output(command, cwd=ROOT, text=True)


def engine_ms(positions: list[str]) -> list[tuple[float, bool]]:
    """The time that each position takes, and whether its answer is exact."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n\n".join(positions))
        file.flush()
        rows = [line.split() for line in engine(file.name).splitlines()]
    return [(float(micros) / 1000, exact == "true") for micros, exact in rows]


def command_ms(binary: str, positions: list[str]) -> float:
    """CPU time for each position through a whole run, start-up included."""
    command = [binary, "solve", "--no-best", "--json", "-"]
    text = "\n\n".join(positions).encode()
    before = children_cpu_s()
    for _ in range(REPEATS):
        subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True)
    return (children_cpu_s() - before) * 1000 / REPEATS / len(positions)


def peer_ms(position: str) -> float:
    peer = importlib.import_module("ms_toollib")
    header, *rows = position.split()
    board = [[int(cell) if cell.isdigit() else 10 for cell in row] for row in rows]
    start = time.process_time()
    for _ in range(REPEATS):
        peer.cal_probability_onboard(board, int(header.split("x")[2]))
    return (time.process_time() - start) * 1000 / REPEATS


def turns(position: str) -> list[str]:
    """All eight ways to turn or mirror it."""
    header, *rows = position.split()
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return [
        f"{len(table[0])}x{len(table)}x{header.split('x')[2]}\n"
        + "\n".join(row[::across] for row in table[::down])
        for table in (rows, columns)
        for across in (1, -1)
        for down in (1, -1)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ordinary", type=Path, default=DATA / "ordinary.txt")
    parser.add_argument("--hard", type=Path, default=DATA / "hard.txt")
    args = parser.parse_args()
    binary = build_release()
    text = args.ordinary.read_text() if args.ordinary.exists() else engine()
    ordinary = text.strip().split("\n\n")
    theirs = [peer_ms(position) for position in ordinary]
    ours = median(ms for ms, _ in engine_ms(ordinary))
    print("| | ours | ms_toollib | times faster |\n| --- | --- | --- | --- |")
    for name, our_ms, their_ms in [
        (f"{len(ordinary)} ordinary positions, median", ours, median(theirs)),
        ("mean, through `solve`", command_ms(binary, ordinary), mean(theirs)),
    ]:
        ratio = their_ms / our_ms
        print(f"| {name} | {our_ms:.4f} ms | {their_ms:.2f} ms | {ratio:.0f} |")
    if not args.hard.exists():
        print(f"SKIPPED: {args.hard} is absent", file=sys.stderr)
        return
    hard = args.hard.read_text().strip().split("\n\n")
    times = engine_ms([turn for position in hard for turn in turns(position)])
    exact, slowest = sum(exact for _, exact in times), max(times)[0]
    print(f"\nHard positions, each in 8 orientations: {exact} of {len(times)} exact.")
    print(f"The slowest took {slowest:.0f} ms.")


if __name__ == "__main__":
    main()
