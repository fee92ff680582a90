#!/usr/bin/env python3
"""Measure how often the solver wins, under both rules for the first click.

Prints a Markdown table.
"""

import argparse
import json
import subprocess

from common import build_release, children_cpu_s

# The search is tuned on seeds below this, and measured on those from it up.
FIRST_SEED = 1_000_000_000
BOARDS = {
    "Expert, 30x16/99": ["--level", "expert"],
    "Intermediate, 16x16/40": ["--level", "intermediate"],
    "9x9/10": ["--size", "9x9", "--mines", "10"],
    "Beginner, 8x8/10": ["--level", "beginner"],
}
RULES = ["safe", "opening"]


def measure(binary: str, board: str, rule: str, games: int) -> str:
    """Play the games, and return their row of the table."""
    command = [binary, "autoplay", *BOARDS[board], "--first-click", rule]
    command += ["--games", str(games), "--seed", str(FIRST_SEED), "--json"]
    before_s = children_cpu_s()
    tally = json.loads(subprocess.check_output(command))
    cpu_ms = 1000 * (children_cpu_s() - before_s) / games
    low, high = tally["interval"]
    return (
        f"| {board} | {rule} | {games:,} | {tally['wins']:,} "
        f"| {tally['win_rate']:.2%} | {low:.2%} to {high:.2%} | {cpu_ms:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--games", type=int, default=1_000_000, help="at Expert")
    parser.add_argument(
        "--small-games", type=int, default=50_000, help="on each smaller board"
    )
    args = parser.parse_args()
    binary = args.binary or build_release()
    print("| Board | First click | Games | Wins | Rate | 95% interval | CPU ms/game |")
    print("| --- | --- | ---: | ---: | ---: | --- | ---: |")
    for board, options in BOARDS.items():
        games = args.games if "expert" in options else args.small_games
        for rule in RULES:
            print(measure(binary, board, rule, games), flush=True)


if __name__ == "__main__":
    main()
