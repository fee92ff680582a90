#!/usr/bin/env python3
"""Measure `inspect --min-clicks` beside a plain column sweep in C++: CPU time a board.

Prints a Markdown table. Ours is a run with the flag less a run without it, as the
baseline reports the time of its search alone. Needs g++ for the baseline.
"""

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from common import ROOT, build_release, children_cpu_s

BASELINE_MAX_ROWS = 16


@dataclass(frozen=True)
class Case:
    width: int
    height: int
    mines: int
    boards: int


CASES = [
    Case(16, 16, 40, boards=300),
    Case(30, 16, 99, boards=300),
    Case(30, 30, 180, boards=20),
    Case(100, 100, 2000, boards=2),
    Case(2048, 2048, 850_000, boards=1),
]


@dataclass(frozen=True)
class Answer:
    clicks: int
    is_exact: bool
    milliseconds: float


def deal(binary: str, case: Case, seed: int) -> list[str]:
    arguments = (
        f"generate --size {case.width}x{case.height} --mines {case.mines} "
        f"--at 0,0 --count {case.boards} --seed {seed} --json"
    )
    lines = subprocess.check_output([binary, *arguments.split()], text=True)
    header = f"{case.width}x{case.height}x{case.mines}"
    boards = (json.loads(line)["rows"] for line in lines.splitlines())
    return ["\n".join([header, *rows, ""]) for rows in boards]


def ours(binary: str, board: str) -> tuple[Answer, int]:
    """Our answer, and the board's ZiNi."""
    command = [binary, "inspect", "--json", "-"]
    start = children_cpu_s()
    subprocess.check_output(command, input=board, text=True)
    middle = children_cpu_s()
    output = subprocess.check_output([*command, "--min-clicks"], input=board, text=True)
    milliseconds = 1000 * (children_cpu_s() - middle - (middle - start))
    record = json.loads(output)
    answer = Answer(record["min_clicks"], record["min_clicks_exact"], milliseconds)
    return answer, record["zini"]


def peer(baseline: Path, board: str) -> Answer:
    record = json.loads(subprocess.check_output([baseline], input=board, text=True))
    return Answer(record["min_clicks"], record["exact"], record["ms"])


def times(answers: list[Answer]) -> str:
    values = [answer.milliseconds for answer in answers]
    return f"{median(values):.1f} / {fmean(values):.1f} / {max(values):.1f}"


def measure(binary: str, baseline: Path | None, case: Case, seed: int) -> list[str]:
    answers, zinis, peers = [], [], []
    for board in deal(binary, case, seed):
        answer, zini = ours(binary, board)
        answers.append(answer)
        zinis.append(zini)
        if baseline and case.height <= BASELINE_MAX_ROWS:
            peers.append(peer(baseline, board))
            if peers[-1].clicks != answer.clicks:
                raise SystemExit(f"The baseline disagrees on\n{board}")
    return [
        f"{case.width}x{case.height}/{case.mines}",
        f"{sum(answer.is_exact for answer in answers)} of {case.boards}",
        f"{fmean(answer.clicks for answer in answers):.1f}",
        f"{fmean(zinis):.1f}",
        times(answers),
        times(peers) if peers else "-",
    ]


def compile_baseline(source: Path, folder: Path) -> Path | None:
    if not source.exists():
        print(f"SKIPPED: the baseline's column, as {source} is absent.\n")
        return None
    program = folder / "baseline"
    subprocess.check_call(["g++", "-O2", "-march=native", "-o", program, source])
    return program


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="to measure, in place of a fresh build")
    parser.add_argument(
        "--baseline",
        type=Path,
        default=ROOT.parent / "shared/clicks/baseline.cpp",
        help="the C++ source to compare with",
    )
    parser.add_argument("--seed", type=int, default=1, help="of the first board")
    args = parser.parse_args()
    binary = args.binary or build_release()
    with tempfile.TemporaryDirectory() as folder:
        baseline = compile_baseline(args.baseline, Path(folder))
        print("| board | exact | clicks | ZiNi | ours, ms | baseline, ms |")
        print("| --- " * 6 + "|")
        for case in CASES:
            row = measure(binary, baseline, case, args.seed)
            print("|", " | ".join(row), "|", flush=True)
    print("\nClicks and ZiNi are means. Times are the median, the mean and the worst.")


if __name__ == "__main__":
    main()
