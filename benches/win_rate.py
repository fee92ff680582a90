#!/usr/bin/env python3
"""Measure how often the solver wins, under both rules for the first click.

Prints a Markdown table. With --beside, it compares the speed of two builds at Expert.
"""

import argparse
import json
import subprocess
import sys
from typing import Any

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
# Two builds take turns at this many games, so that both meet the same load on the machine.
GAMES_IN_A_TURN = 250


def play(
    binary: str, options: list[str], seed: int, games: int
) -> tuple[dict[str, Any], float]:
    """Play the games, and return their tally and the seconds of CPU that they took."""
    command = [binary, "autoplay", *options]
    command += ["--games", str(games), "--seed", str(seed), "--json"]
    before_s = children_cpu_s()
    tally = json.loads(subprocess.check_output(command))
    return tally, children_cpu_s() - before_s


def measure(binary: str, board: str, rule: str, games: int) -> str:
    """Play the games, and return their row of the table."""
    options = [*BOARDS[board], "--first-click", rule]
    tally, cpu_s = play(binary, options, FIRST_SEED, games)
    cpu_ms = 1000 * cpu_s / games
    low, high = tally["interval"]
    return (
        f"| {board} | {rule} | {games:,} | {tally['wins']:,} "
        f"| {tally['win_rate']:.2%} | {low:.2%} to {high:.2%} | {cpu_ms:.2f} |"
    )


def compare(binary: str, other: str, games: int) -> None:
    """Time both builds on the same Expert games. Fail if their wins differ in any turn."""
    options = ["--level", "expert", "--first-click", "safe", "--threads", "1"]
    wins = 0
    our_s = other_s = 0.0
    for played in range(0, games, GAMES_IN_A_TURN):
        seed = FIRST_SEED + played
        turn = min(GAMES_IN_A_TURN, games - played)
        ours, our_turn_s = play(binary, options, seed, turn)
        theirs, other_turn_s = play(other, options, seed, turn)
        if ours["wins"] != theirs["wins"]:
            sys.exit(
                f"Of {turn} games from seed {seed}, this build won {ours['wins']} "
                f"and the other won {theirs['wins']}."
            )
        wins += ours["wins"]
        our_s += our_turn_s
        other_s += other_turn_s
    print("| Expert games | Wins of each | CPU ms/game | Beside | Times faster |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    print(
        f"| {games:,} | {wins:,} | {1000 * our_s / games:.2f} "
        f"| {1000 * other_s / games:.2f} | {other_s / our_s:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--beside", metavar="BINARY", help="compare with this build")
    parser.add_argument(
        "--games", type=int, help="at Expert: 1,000,000, or 2,000 with --beside"
    )
    parser.add_argument(
        "--small-games", type=int, default=50_000, help="on each smaller board"
    )
    args = parser.parse_args()
    binary = args.binary or build_release()
    if args.beside:
        compare(binary, args.beside, args.games or 2_000)
        return
    expert_games = args.games or 1_000_000
    print("| Board | First click | Games | Wins | Rate | 95% interval | CPU ms/game |")
    print("| --- | --- | ---: | ---: | ---: | --- | ---: |")
    for board, options in BOARDS.items():
        games = expert_games if "expert" in options else args.small_games
        for rule in RULES:
            print(measure(binary, board, rule, games), flush=True)


if __name__ == "__main__":
    main()
