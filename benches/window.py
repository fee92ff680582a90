#!/usr/bin/env python3
"""Measure the window from outside, at Expert, beside xdemineur and sgt-mines.

Prints a Markdown table of medians. Times end at the X server's frame buffer, so
they include no compositor or monitor. Needs Linux and, by Debian's names, xvfb,
openbox, libxtst6, xdemineur and sgt-puzzles.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from common import build_release
from x11 import LEFT, RIGHT, Display, Point, desktop, running

LAUNCH_LIMIT_S = 10.0
REACTION_LIMIT_S = 0.3
# Not a whole second, or the count would begin and end on a tick of the game's clock.
# It outlasts the one sync of the journal, which comes two seconds after a move.
SETTLE_S = 2.5
IDLE_S = 5.0
# Longer than a toolkit's double-click time.
BETWEEN_CLICKS_S = 0.45
# Leaves the cell blank whether its marks cycle through two states or three.
RIGHT_CLICKS = 12
# The side of the square that is watched. It has to reach a cell's bevel, as that is all
# that changes when a blank cell opens.
WATCHED_PIXELS = 24


@dataclass
class Program:
    """A Minesweeper, and the samples taken of it."""

    name: str
    command: list[str]
    cell: Point
    # xdemineur starts in mid-game, where a blind click could hit a mine.
    needs_first_click: bool = True
    launch_ms: list[float] = field(default_factory=list)
    right_click_ms: list[float] = field(default_factory=list)
    wakeups_before: list[float] = field(default_factory=list)
    wakeups_during: list[float] = field(default_factory=list)
    pss_mib: list[float] = field(default_factory=list)
    menu_ms: list[float] = field(default_factory=list)
    has_menu: bool = False
    # False for the bare window, which is only launched.
    is_a_game: bool = True


@dataclass(frozen=True)
class Launch:
    pid: int
    window: int
    first_frame_ms: float


def installed(name: str) -> str:
    search_path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    return shutil.which(name, path=search_path) or sys.exit(f"{name} is not installed")


def drawn_window(display: Display, cell: Point) -> int | None:
    """The window, once the area round `cell` holds more than one colour."""
    for window in display.windows():
        pixels = display.patch(window, cell, 48)
        if pixels and len(set(memoryview(pixels).cast("I"))) > 1:
            return window
    return None


@contextmanager
def launched(display: Display, program: Program) -> Iterator[Launch]:
    with tempfile.TemporaryDirectory() as data:
        environment = {
            "DISPLAY": display.name,
            "MINESWEEPER_DATA_DIR": data,
            "SDL_VIDEODRIVER": "x11",
            "GDK_BACKEND": "x11",
        }
        start = time.perf_counter()
        with running(program.command, environment) as process:
            while (window := drawn_window(display, program.cell)) is None:
                overdue = time.perf_counter() - start > LAUNCH_LIMIT_S
                if overdue or process.poll() is not None:
                    sys.exit(f"{program.name} drew nothing")
                time.sleep(0.0005)
            yield Launch(process.pid, window, (time.perf_counter() - start) * 1e3)
    display.wait_until_empty()
    time.sleep(0.2)


def click_ms(display: Display, window: int, cell: Point, button: int) -> float | None:
    """Clicks, and times a change in the cell from the first edge that brings one."""
    before = display.patch(window, cell, WATCHED_PIXELS)
    for down in (True, False):
        start = time.perf_counter()
        display.set_button(button, down=down)
        while time.perf_counter() - start < REACTION_LIMIT_S:
            if display.patch(window, cell, WATCHED_PIXELS) != before:
                elapsed = time.perf_counter() - start
                if down:
                    display.set_button(button, down=False)
                return elapsed * 1e3
            time.sleep(0.0001)
    return None


def menu_ms(display: Display, window: int) -> float:
    """Clicks the Game menu, and times its rows appearing over the field."""
    display.point_at(window, (27, 9))
    time.sleep(0.2)
    before = display.screen_patch(window, (40, 122), 12)
    start = time.perf_counter()
    display.click(LEFT)
    while True:
        seen = display.screen_patch(window, (40, 122), 12)
        if seen and seen != before and len(set(memoryview(seen).cast("I"))) == 2:
            break
        if time.perf_counter() - start > LAUNCH_LIMIT_S:
            sys.exit("no menu showed")
    elapsed = time.perf_counter() - start
    display.press("Escape")
    return elapsed * 1e3


def proc_field(path: Path, name: str) -> int:
    lines = path.read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


def wakeups_per_second(pid: int) -> float:
    """Counts voluntary context switches in all threads, once the program is idle."""

    def switches() -> dict[Path, int]:
        threads = Path(f"/proc/{pid}/task").glob("*/status")
        return {path: proc_field(path, "voluntary_ctxt_switches") for path in threads}

    time.sleep(SETTLE_S)
    before = switches()
    time.sleep(IDLE_S)
    return sum(n - before.get(path, 0) for path, n in switches().items()) / IDLE_S


def measure_play(display: Display, program: Program) -> bool:
    """Samples one game. False if the cell took no marks, having been dealt open."""
    with launched(display, program) as game:
        display.point_at(game.window, program.cell)
        wakeups_before = wakeups_per_second(game.pid)
        times = []
        for _ in range(RIGHT_CLICKS):
            elapsed = click_ms(display, game.window, program.cell, RIGHT)
            if elapsed is None:
                return False
            times.append(elapsed)
            time.sleep(BETWEEN_CLICKS_S)
        if program.needs_first_click and not click_ms(
            display, game.window, program.cell, LEFT
        ):
            sys.exit(f"{program.name} ignored the first click")
        program.right_click_ms += times
        program.wakeups_before.append(wakeups_before)
        program.wakeups_during.append(wakeups_per_second(game.pid))
        rollup = Path(f"/proc/{game.pid}/smaps_rollup")
        program.pss_mib.append(proc_field(rollup, "Pss") / 1024)
        if program.has_menu:
            program.menu_ms.append(menu_ms(display, game.window))
        return True


def measure(programs: list[Program], launches: int, games: int) -> None:
    """The programs take turns, so that a change in load touches them all alike."""
    with desktop() as display:
        for program in programs * launches:
            with launched(display, program) as game:
                program.launch_ms.append(game.first_frame_ms)
        for program in [one for one in programs if one.is_a_game] * games:
            print(f"playing {program.name}", file=sys.stderr)
            if not any(measure_play(display, program) for _ in range(10)):
                sys.exit(f"{program.name} ignored right clicks")


def print_table(programs: list[Program], bare: Program | None) -> None:
    ours, xdemineur, *_ = programs

    def row(
        title: str,
        samples: Callable[[Program], list[float]],
        limit: float,
        digits: int = 1,
    ) -> None:
        figures = [median(samples(program)) for program in programs]
        cells = " | ".join(f"{figure:.{digits}f}" for figure in [*figures, limit])
        print(f"| {title} | {cells} | {'yes' if figures[0] <= limit else 'NO'} |")

    names = " | ".join(program.name for program in programs)
    print(f"| | {names} | target, at most | met |")
    print("| --- |" + " ---: |" * len(programs) + " ---: | --- |")
    row(
        "launch to first frame (ms)",
        lambda p: p.launch_ms,
        1.1 * median(bare.launch_ms) if bare else 2 * median(xdemineur.launch_ms),
    )
    row(
        "right click to changed pixel (ms)",
        lambda p: p.right_click_ms,
        (1.5 if bare else 2) * median(xdemineur.right_click_ms),
        digits=2,
    )
    row("wake-ups a second before a game", lambda p: p.wakeups_before, 0)
    row("wake-ups a second during a game", lambda p: p.wakeups_during, 1.5)
    row("memory, PSS (MiB)", lambda p: p.pss_mib, 10 if bare else 12)
    print(f"\nThe first menu of a run shows in {median(ours.menu_ms):.1f} ms.")
    if bare:
        print(f"A bare window is launched in {median(bare.launch_ms):.1f} ms.")
        print("The targets are 1.1 times that, and 1.5 times xdemineur's click.")
    else:
        print("The two time targets are twice xdemineur's figure.")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


def print_larger_cells(at_16: Program, at_24: Program) -> None:
    print("\n| | cells of 16 | cells of 24 | target, at most | met |")
    print("| --- | ---: | ---: | ---: | --- |")
    rows = [
        ("launch to first frame (ms)", at_16.launch_ms, at_24.launch_ms),
        ("right click (ms)", at_16.right_click_ms, at_24.right_click_ms),
    ]
    for title, small_samples, large_samples in rows:
        small = median(small_samples)
        large = median(large_samples)
        limit = 1.1 * small
        met = "yes" if large <= limit else "NO"
        print(f"| {title} | {small:.2f} | {large:.2f} | {limit:.2f} | {met} |")


def centre_of(cell: Point, scale: int) -> Point:
    """Where a cell is in a window that has not been scrolled."""
    return (20 + 16 * cell[0]) * scale, (82 + 16 * cell[1]) * scale


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--launches", type=positive, default=15, help="of each program")
    parser.add_argument("--games", type=positive, default=5, help="of each program")
    parser.add_argument("--beside", help="another build, to measure in the same run")
    parser.add_argument(
        "--bare", help="examples/bare_window.rs, built as the portable --binary was"
    )
    options = parser.parse_args()

    for tool in ("Xvfb", "openbox"):
        installed(tool)
    xdemineur = Program(
        "xdemineur",
        [installed("xdemineur"), "-m", "99"],
        (320, 235),
        needs_first_click=False,
    )
    sgt_mines = Program("sgt-mines", [installed("sgt-mines"), "30x16n99"], (320, 200))
    binary = options.binary or build_release()
    expert = ["--level", "expert", "--scale", "1"]
    ours = Program("minesweeper", [binary, *expert], (260, 210), has_menu=True)
    programs = [ours, xdemineur, sgt_mines]
    if options.beside:
        programs.append(Program("beside", [options.beside, *expert], (260, 210)))
    bare = options.bare and Program("bare", [options.bare], (260, 210), is_a_game=False)
    larger = ["--level", "expert", "--cell", "24"]
    # The point is the middle of the same cell as at 16 pixels.
    at_24 = Program("cell 24", [binary, *larger], (384, 278))
    measured = [*programs, at_24] + ([bare] if bare else [])
    measure(measured, options.launches, options.games)
    print_table(programs, bare)
    print_larger_cells(ours, at_24)


if __name__ == "__main__":
    main()
