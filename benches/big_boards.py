#!/usr/bin/env python3
"""Measure big boards from outside, on a screen of 1920x1080.

Prints a Markdown table of medians. Each time runs from the input to the changed
pixels in the X server's frame buffer. Needs Linux, xvfb, openbox and libxtst6.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from common import build_release
from window import Launch, Program, centre_of, launched, positive, proc_field
from x11 import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, Display, Point, desktop

Size = tuple[int, int]

SMALL, TENTH, BIG = (100, 100), (400, 250), (1000, 1000)
EXPERT_DENSITY = 99 / 480
# Low in the field, so that a frame is nearly whole by the time it changes.
FAR_CELL = (1500, 900)
# A safe cell between two mines, which stays covered and keeps the game going.
SEALED_CELL = (2, 3)
STEPS = 20
SETTLE_S = 0.3
BETWEEN_STEPS_S = 0.04
REACTION_LIMIT_S = 5.0


def lattice(size: Size) -> str:
    """A board that one click opens, with numbers all over it to be redrawn."""
    rows = [["."] * size[0] for _ in range(size[1])]
    for row in rows[2::5]:
        row[2::5] = "*" * len(row[2::5])
    rows[SEALED_CELL[1] + 1][SEALED_CELL[0]] = "*"
    return "\n".join(map("".join, rows))


@dataclass
class Bench:
    display: Display
    binary: str
    samples: defaultdict[tuple[str, Size], list[float]]

    @contextmanager
    def game(self, options: list[str]) -> Iterator[Launch]:
        program = Program("minesweeper", [self.binary, *options], FAR_CELL)
        with launched(self.display, program) as game:
            time.sleep(SETTLE_S)
            yield game

    def reaction_ms(self, game: Launch, button: int, watched: Point) -> float:
        """Clicks, and times a change in the square round `watched`."""
        before = self.display.patch(game.window, watched, 64)
        start = time.perf_counter()
        self.display.click(button)
        while self.display.patch(game.window, watched, 64) == before:
            if time.perf_counter() - start > REACTION_LIMIT_S:
                sys.exit(f"button {button} changed nothing")
            time.sleep(0.0002)
        elapsed = time.perf_counter() - start
        time.sleep(BETWEEN_STEPS_S)
        return elapsed * 1e3

    def open_board(self, game: Launch, scale: int) -> float:
        self.display.point_at(game.window, centre_of((0, 0), scale))
        elapsed = self.reaction_ms(game, LEFT, FAR_CELL)
        time.sleep(SETTLE_S)
        return elapsed

    def measure_start(self, size: Size) -> None:
        options = ["--size", f"{size[0]}x{size[1]}", "--scale", "1", "--seed", "1"]
        mines = round(size[0] * size[1] * EXPERT_DENSITY)
        with self.game([*options, "--mines", str(mines)]) as game:
            self.samples["launch", size].append(game.first_frame_ms)
            self.samples["memory", size].append(peak_mib(game))
        with self.game([*options, "--mines", "10"]) as game:
            self.samples["open", size].append(self.open_board(game, 1))
            self.samples["memory when open", size].append(peak_mib(game))

    @contextmanager
    def mid_game(self, size: Size, scale: int) -> Iterator[Launch]:
        with tempfile.TemporaryDirectory() as folder:
            board = Path(folder, "board.txt")
            board.write_text(lattice(size))
            with self.game([str(board), "--fullscreen", f"--scale={scale}"]) as game:
                self.open_board(game, scale)
                yield game

    def turn_wheel(self, game: Launch, buttons: list[int]) -> list[float]:
        return [self.reaction_ms(game, button, FAR_CELL) for button in buttons * STEPS]

    def measure_steps(self, size: Size) -> None:
        """At scale 2, where the small board too fills the screen."""
        with self.mid_game(size, 2) as game:
            cell = centre_of(SEALED_CELL, 2)
            self.display.point_at(game.window, cell)
            for _ in range(STEPS):
                self.samples["flag", size].append(self.reaction_ms(game, RIGHT, cell))
            scrolls = self.turn_wheel(game, [WHEEL_DOWN, WHEEL_UP])
            self.samples["scroll", size] += scrolls
            self.display.set_key("Control_L", down=True)
            self.samples["zoom", size] += self.turn_wheel(game, [WHEEL_UP, WHEEL_DOWN])
            self.display.set_key("Control_L", down=False)

    def measure_frames(self) -> None:
        """At scale 1, where a frame holds the most cells."""
        with self.mid_game(BIG, 1) as game:
            self.samples["frame", BIG] += self.turn_wheel(game, [WHEEL_DOWN, WHEEL_UP])

    def print_table(self) -> None:
        def figure(name: str, size: Size = BIG) -> float:
            return median(self.samples[name, size])

        def row(title: str, value: float, limit: float, beside: str = "") -> None:
            met = "yes" if value <= limit else "NO"
            print(f"| {title} | {value:.1f} | {beside} | {limit:.1f} | {met} |")

        def against(title: str, name: str, size: Size, times: int) -> None:
            other = figure(name, size)
            beside = f"{other:.1f} at {size[0]}x{size[1]}"
            row(title, figure(name), times * other, beside)

        print("| | 1000x1000 | beside | target, at most | met |")
        print("| --- | ---: | ---: | ---: | --- |")
        row("launch to first frame (ms)", figure("launch"), 250)
        row("peak memory at launch (MiB)", figure("memory"), 150)
        row("a click that opens the whole board (ms)", figure("open"), 100)
        for step in ("flag", "scroll", "zoom"):
            against(f"{step} (ms)", step, SMALL, 2)
        row("a whole frame at 1920x1080 (ms)", figure("frame"), 8)
        against("growth of launch (ms)", "launch", TENTH, 10)
        against("growth of the opening click (ms)", "open", TENTH, 10)
        against("growth of memory (MiB)", "memory when open", TENTH, 10)
        print(f"\nLoad average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


def peak_mib(game: Launch) -> float:
    return proc_field(Path(f"/proc/{game.pid}/status"), "VmHWM") / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--launches", type=positive, default=5, help="of each board")
    options = parser.parse_args()
    binary = options.binary or build_release()
    with desktop("1920x1080") as display:
        bench = Bench(display, binary, defaultdict(list))
        for size in [TENTH, BIG] * options.launches:
            bench.measure_start(size)
        for size in (SMALL, BIG):
            bench.measure_steps(size)
        bench.measure_frames()
    bench.print_table()


if __name__ == "__main__":
    main()
