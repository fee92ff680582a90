#!/usr/bin/env python3
"""Look for kinds of position in which the solver's move is not the best.

`play` lets the solver play Expert games. At each guess it has `solve --moves` play out
that move and its rivals on the same layouts, and appends a line of JSON to a file.
`summary` groups the lines by kind, and shows where the rivals win more often.

One guess gets too few playouts to show anything. But each has layouts of its own, so
the errors cancel out over the thousands of guesses of a kind.
"""

import argparse
import itertools
import json
import math
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from common import ROOT, build_release
from win_rate import FIRST_SEED

sys.path.insert(0, str(ROOT / "tests" / "checker"))
# The independent solver is part of the tests, and has no type annotations.
import exact  # type: ignore[import-not-found]

Json = dict[str, Any]

WIDTH, HEIGHT, MINES = 30, 16, 99
NEIGHBOURS = exact.neighbours(WIDTH, HEIGHT)
# The limits between the bands of the share of the board that is solved, in per cent.
SOLVED_BANDS = [2, 10, 50, 90]
# The same for how much riskier a rival is than the solver's move, in points.
RISK_GAP_BANDS = [-2, -0.01, 0.01, 1, 3]
# A kind is named by at most this many features, and needs this many guesses.
MAX_FEATURES = 3
LEAST_GUESSES = 30


def cell_of(move: Json) -> int:
    x, y = move["cell"]
    return int(y * WIDTH + x)


def band(value: float, limits: Sequence[float]) -> str:
    if value < limits[0]:
        return f"under {limits[0]}"
    for low, high in itertools.pairwise(limits):
        if value < high:
            return f"{low} to {high}"
    return f"{limits[-1]} or more"


def features_of_cell(move: Json, position: exact.Position, mines: set[int]) -> Json:
    """Say where a cell is. `mines` are the cells that are proved to be mines."""

    def touches_a_number(cell: int) -> bool:
        return any(position.cells[other] is not None for other in NEIGHBOURS[cell])

    cell = cell_of(move)
    unknown = [
        other
        for other in NEIGHBOURS[cell]
        if position.cells[other] is None and other not in mines
    ]
    if touches_a_number(cell):
        zone = "frontier"
    elif any(touches_a_number(other) for other in unknown):
        zone = "near"
    else:
        zone = "far"
    return {
        "place": {3: "corner", 5: "edge", 8: "middle"}[len(NEIGHBOURS[cell])],
        "zone": zone,
        "unknown_neighbours": band(len(unknown), [3, 5]),
        "dead": move["dead"],
        "fifty_fifty": move["fifty_fifty"],
    }


def compare(answer: Json, position: exact.Position) -> Json:
    """Make the line for one guess from the answer of `solve`."""
    mines = {y * WIDTH + x for x, y in answer["mines"]}
    chosen = next(move for move in answer["moves"] if move["chosen_by"])
    opened = sum(number is not None for number in position.cells)
    features = {
        "solved": band(100 * opened / (WIDTH * HEIGHT - MINES), SOLVED_BANDS),
        "rule": chosen["chosen_by"],
        "exact": chosen["win_error"] == 0,
    }
    for name, value in features_of_cell(chosen, position, mines).items():
        features[f"our_{name}"] = value
    rivals = []
    # The order of the moves comes from the playouts, so it must not become a feature.
    for move in answer["moves"]:
        if move is not chosen:
            gap = 100 * (move["risk"] - chosen["risk"])
            own: Json = {"risk_gap": band(gap, RISK_GAP_BANDS)}
            own["touches_ours"] = cell_of(move) in NEIGHBOURS[cell_of(chosen)]
            for name, value in features_of_cell(move, position, mines).items():
                own[f"rival_{name}"] = value
            rival = {"cell": move["cell"], "risk": move["risk"], "features": own}
            rivals.append(rival | {"gain": move["win"] - chosen["win"]})
    return {
        "position": position.text(),
        "cell": chosen["cell"],
        "risk": chosen["risk"],
        "win": chosen["win"],
        "playouts": answer["playouts"],
        "features": features,
        "rivals": rivals,
    }


def guesses_of_game(binary: str, seed: int, args: argparse.Namespace) -> Iterator[Json]:
    """Play the game for a seed, and yield the line for each of its guesses."""
    command = [binary, "generate", "--level", "expert", "--at", "0,0"]
    board = subprocess.check_output([*command, "--seed", str(seed)], text=True)
    game = exact.Game(exact.parse_layout(board))
    cell = 0
    while cell not in game.layout.mines:
        game.open(cell)
        if game.deduce():
            return
        position = game.position()
        # No two guesses of a game have as many cells left, so each gets its own layouts.
        playout_seed = (seed * WIDTH * HEIGHT + game.safe_left) % 2**32
        command = [binary, "solve", "-", "--json", "--moves", str(args.moves)]
        command += ["--playouts", str(args.playouts)]
        command += ["--playout-seed", str(playout_seed)]
        output = subprocess.check_output(command, input=position.text(), text=True)
        answer = json.loads(output)
        if answer["moves"][0]["win"] is not None:
            yield {"seed": seed} | compare(answer, position)
        x, y = answer["best"]
        cell = y * WIDTH + x


def read_guesses(files: list[Path]) -> list[Json]:
    """Read the lines, but for a last one that is still being written."""
    lines = (line for file in files for line in file.read_text().split("\n")[:-1])
    return [json.loads(line) for line in lines]


def play(args: argparse.Namespace) -> None:
    binary = args.binary or build_release()
    first_seed = args.seed
    if args.file.exists():
        seeds_done = [guess["seed"] for guess in read_guesses([args.file])]
        first_seed = max([first_seed - 1, *seeds_done]) + 1
    if first_seed + args.games > FIRST_SEED:
        sys.exit(f"Seeds from {FIRST_SEED:,} up are kept for measuring the win rate.")
    with args.file.open("a") as out:
        for seed in range(first_seed, first_seed + args.games):
            try:
                for guess in guesses_of_game(binary, seed, args):
                    print(json.dumps(guess), file=out, flush=True)
            except exact.TooHard:
                print(f"Seed {seed} is too tangled to finish.", file=sys.stderr)


class Finding(NamedTuple):
    """What the rivals of one kind gain over the solver's move."""

    kind: str
    guesses: int
    gain: float
    standard_error: float

    def z(self) -> float:
        return self.gain / self.standard_error


def findings(guesses: list[Json]) -> list[Finding]:
    gains_by_kind = defaultdict(list)
    for guess in guesses:
        gains_here = defaultdict(list)
        for rival in guess["rivals"]:
            features = guess["features"] | rival["features"]
            names = [f"{name}: {value}" for name, value in features.items()]
            for count in range(1, MAX_FEATURES + 1):
                for kind in itertools.combinations(names, count):
                    gains_here[kind].append(rival["gain"])
        # The rivals at one guess share their layouts, so together they count once.
        for kind, gains in gains_here.items():
            gains_by_kind[kind].append(sum(gains) / len(gains))
    found = []
    for kind, gains in gains_by_kind.items():
        mean = statistics.fmean(gains)
        squares = sum((gain - mean) ** 2 for gain in gains)
        if len(gains) >= LEAST_GUESSES and squares > 0:
            error = math.sqrt(squares / (len(gains) - 1) / len(gains))
            found.append(Finding(", ".join(kind), len(gains), mean, error))
    return sorted(found, key=Finding.z, reverse=True)


def summary(args: argparse.Namespace) -> None:
    guesses = read_guesses(args.files)
    found = findings(guesses)
    if not found:
        sys.exit(f"{len(guesses)} guesses are too few to sum up.")
    # Among thousands of kinds some look good by luck, so the bar rises with their number.
    bar = statistics.NormalDist().inv_cdf(1 - 0.05 / len(found))
    losing = sum(finding.z() > bar for finding in found)
    games = len({guess["seed"] for guess in guesses})
    print(f"{len(guesses):,} guesses in {games:,} games make {len(found):,} kinds.")
    print(
        f"The solver measurably loses in {losing} of them: those with z over {bar:.1f}.\n"
    )
    print("| Kind | Guesses | Rival's gain, in points | 95% interval | z |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for finding in found[: args.rows]:
        gain = 100 * finding.gain
        error = 100 * 1.96 * finding.standard_error
        print(
            f"| {finding.kind} | {finding.guesses:,} | {gain:+.2f} "
            f"| ± {error:.2f} | {finding.z():.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)

    playing = commands.add_parser("play", help="append to FILE, after its last seed")
    playing.set_defaults(run=play)
    playing.add_argument("file", type=Path, metavar="FILE")
    playing.add_argument("--binary", help="use this instead of a new release build")
    playing.add_argument("--seed", type=int, default=0, help="of the first game")
    playing.add_argument("--games", type=int, default=100_000)
    playing.add_argument("--moves", type=int, default=5, help="compared at each guess")
    playing.add_argument("--playouts", type=int, default=40, help="for each move")

    summing = commands.add_parser("summary", help="show the kinds that lose the most")
    summing.set_defaults(run=summary)
    summing.add_argument("files", type=Path, nargs="+", metavar="FILE")
    summing.add_argument("--rows", type=int, default=20)

    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
