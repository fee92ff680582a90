#!/usr/bin/env python3
"""Kill two playing windows at random moments, and check the history that they share.

A game is followed by the name of its journal, which its window holds open. Needs
Linux and, by Debian's names, xvfb, openbox and libxtst6.
"""

import argparse
import random
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from common import build_release
from window import centre_of, drawn_window, positive
from x11 import LEFT, Display, desktop, running

WINDOWS = 2
LONGEST_LIFE_S = 0.5
BETWEEN_CLICKS_S = 0.015
# The middles of Beginner's cells, at scale 1.
CELLS = [centre_of((x, y), 1) for x in range(8) for y in range(8)]


def open_journals(pid: int) -> set[str]:
    names = set()
    # The process may die, or close a file, at any moment.
    with suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with suppress(OSError):
                if (path := link.readlink()).suffix == ".game":
                    names.add(path.stem)
    return names


def play(display: Display, game: subprocess.Popen[bytes], window: int) -> set[str]:
    """Clicks until the game dies. Returns the journals of the games seen to end."""
    ended: set[str] = set()
    while game.poll() is None:
        journals = open_journals(game.pid)
        display.point_at(window, random.choice(CELLS))
        display.click(LEFT)
        time.sleep(BETWEEN_CLICKS_S)
        if "You " in display.title(window):
            ended |= journals
            # Escape dismisses the dialog that a best time brings.
            while "You " in display.title(window) and game.poll() is None:
                display.press("Escape")
                display.press("F2")
                time.sleep(10 * BETWEEN_CLICKS_S * random.random())
    return ended


def play_and_kill(command: list[str], kills: int) -> set[str]:
    ended: set[str] = set()
    with desktop() as display:
        environment = {"DISPLAY": display.name, "SDL_VIDEODRIVER": "x11"}
        for _ in range(kills):
            with running(command, environment) as game:
                while (window := drawn_window(display, CELLS[27])) is None:
                    if game.poll() is not None:
                        raise RuntimeError("the game did not start")
                    time.sleep(0.002)
                threading.Timer(random.uniform(0, LONGEST_LIFE_S), game.kill).start()
                ended |= play(display, game, window)
            display.wait_until_empty()
    return ended


def check(data: Path, ended: set[str]) -> bool:
    with closing(sqlite3.connect(data / "history.sqlite")) as database:
        (integrity,) = database.execute("PRAGMA integrity_check").fetchone()
        games = database.execute(
            "SELECT journal, fingerprint, date_ms FROM games"
            " WHERE outcome != 'unfinished'"
        ).fetchall()
    lost = len(ended - {game[0] for game in games})
    twice = len(games) - len({game[1:] for game in games})
    damaged = len(list(data.rglob("*.damaged-*")))
    print(f"Finished games: {len(ended)} seen, {len(games)} stored.")
    print(f"Lost: {lost}. Stored twice: {twice}. Files set aside: {damaged}.")
    print(f"Integrity of the database: {integrity}.")
    return bool(ended) and (lost, twice, damaged, integrity) == (0, 0, 0, "ok")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="run this instead of a new release build")
    parser.add_argument("--kills", type=positive, default=100, help="of each window")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as data, ProcessPoolExecutor(WINDOWS) as pool:
        game = [options.binary or build_release(), "--data-dir", data]
        players = [
            pool.submit(play_and_kill, [*game, "--scale", "1"], options.kills)
            for _ in range(WINDOWS)
        ]
        ended = {journal for player in players for journal in player.result()}
        # Listing the history takes in what the last kills left behind.
        subprocess.run([*game, "history"], check=True, stdout=subprocess.DEVNULL)
        print(f"Kills: {WINDOWS * options.kills}.")
        sys.exit(0 if check(Path(data), ended) else 1)


if __name__ == "__main__":
    main()
