#!/usr/bin/env python3
"""Measure the launch and the dialogs with a large history, and the size of a game.

Times are medians, taken from outside the window. Needs Linux and, by Debian's
names, xvfb, openbox and libxtst6.
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from common import build_release, children_cpu_s
from window import drawn_window, positive
from x11 import Display, Point, desktop, running

MIDDLE = (252, 180)
FIELD = (76, 138)
SETTLE_S = 0.4
KEY_GAP_S = 0.1
# The keys that lead to each view. Only the last is timed. The views of one dialog
# follow one another, and then the dialog is closed.
DIALOGS = [
    {
        "History": "F3",
        "History by board": "Right",
        "History by result": "Right",
        "History by time": "Right",
        "History by 3BV": "Right",
        "History by 3BV/s": "Right",
        "History by IOE": "Right",
        "History by NF": "Right",
        "History by player": "Right",
        "History by date, with verdicts": "c Down",
        "History by verdict": "Control_L+a Left",
        "History by estimated time": "Left",
        "History by share solved": "Left",
    },
    {
        "Statistics": "F4",
        "Statistics, a win read out": "Tab Tab Tab Down",
        "Statistics, best times by 3BV": "Shift_L+Tab t",
        "Statistics from 2023 on": "Shift_L+Tab f Tab 2 0 2 3",
    },
    {"Habits": "F10 Right s h"},
    {"My Mistakes": "F10 Right m"},
    {"Drills": "F10 Right i"},
    {"Progress": "F10 Right g"},
]
# These views change another part of the screen than its middle.
WATCHED = {"Statistics, a win read out": (150, 280)}
A_DRILL = "F10 Right i Return"
EMPTY = "empty"
MODEL_GAME = """Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:
0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n1.00 lc 3 1 (40 8)\n1.00 lr 3 1 (40 8)\n"""
# All at one level and played here, which is the most work for the statistics.
VARIED = {
    "id": "n",
    "fingerprint": "random()",
    "imported": "0",
    "date_ms": "1700000000000 + 60000 * n",
    "player": "'Player ' || abs(random() % 50)",
    "level": "'expert'",
    "width": "30",
    "height": "16",
    "mines": "99",
    "outcome": "iif(n % 3, 'won', 'lost')",
    "verdict": "iif(n % 3, NULL, 'bad_luck')",
    "ranked_win": "n % 3 != 0",
    "time_ms": "40000 + abs(random() % 100000)",
    "rate": "1 + abs(random() % 3000) / 1000.0",
    "bbbv": "120 + abs(random() % 100)",
    "solved_bbbv": "120",
    "analysed": "1",
}
# A speed player's history, in which 19 games of 20 are given up or lost at once.
MOSTLY_FALSE_STARTS = VARIED | {
    "outcome": "iif(n % 20, iif(n % 2, 'lost', 'unfinished'), 'won')",
    "verdict": "iif(n % 2, 'needless_guess', NULL)",
    "ranked_win": "n % 20 = 0",
    "time_ms": f"iif(n % 20, abs(random() % 3000), {VARIED['time_ms']})",
    "solved_bbbv": "iif(n % 20, 1 + n % 5, 120)",
}
# The six tilings in turn. Only the classic one, which is 0, has a ZiNi.
EVERY_TILING = VARIED | {
    "tiling": "n / 3 % 6",
    "zini": "iif(n / 3 % 6, -1, zini)",
    "human_zini": "iif(n / 3 % 6, -1, human_zini)",
}
HISTORIES = {
    "games": VARIED,
    "games, mostly false starts": MOSTLY_FALSE_STARTS,
    "games of every shape": EVERY_TILING,
}


def fill(binary: str, data: Path, games: int, varied: dict[str, str]) -> None:
    """Imports one game, and stores copies of its row with the varied columns."""
    command = [binary, "--data-dir", str(data), "import", "-"]
    subprocess.check_output(command, input=MODEL_GAME, text=True)
    with closing(sqlite3.connect(data / "history.sqlite")) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.execute("PRAGMA synchronous = OFF")
        columns = [row[1] for row in database.execute("PRAGMA table_info(games)")]
        values = ", ".join(varied.get(column, column) for column in columns)
        numbers = f"SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n <= {games}"
        database.execute(
            f"WITH RECURSIVE numbers(n) AS ({numbers})"
            f" INSERT INTO games SELECT {values} FROM numbers, games WHERE id = 1"
        )
        # 200 moves of mixed patterns, and one mistake, for each real game.
        moves = b"".join(bytes([n % 11, n % 9, n, 1]) for n in range(200))
        real_games = "FROM games WHERE NOT false_start"
        database.execute(f"INSERT INTO paces SELECT id, NULL, ? {real_games}", [moves])
        account = "time_ms / 2, time_ms / 4, time_ms - time_ms / 2 - time_ms / 4"
        account += ", solved_bbbv, 200 + id % 50, 6000.0, id % 9, id % 7, id % 20"
        database.execute(f"INSERT INTO accounts SELECT id, {account} {real_games}")
        database.execute(
            "INSERT INTO mistakes (position, game, event, cell, due_ms, kind, pattern)"
            f" SELECT id, 1, 3, 1, 0, 'blunder', '1-2' {real_games} AND id > 1"
        )
    # This checks the file for damage, which the first window would otherwise do
    # in the background while it is being timed.
    subprocess.check_output([binary, "--data-dir", str(data), "stats"])


def press(display: Display, keys: str) -> None:
    """Presses a key, or a combination such as `Shift_L+Tab`."""
    *modifiers, key = keys.split("+")
    for modifier in modifiers:
        display.set_key(modifier, down=True)
    display.press(key)
    for modifier in modifiers:
        display.set_key(modifier, down=False)


def settled_ms(display: Display, window: int, key: str, at: Point = MIDDLE) -> float:
    """From a key to the last change that it brings to a part of the window."""
    shown = display.screen_patch(window, at, 120)
    start = changed = time.perf_counter()
    press(display, key)
    while time.perf_counter() - changed < SETTLE_S:
        if (now := display.screen_patch(window, at, 120)) != shown:
            shown, changed = now, time.perf_counter()
        time.sleep(0.001)
    if changed == start:
        sys.exit(f"{key} did nothing")
    return (changed - start) * 1e3


def opened_ms(display: Display, window: int, keys: str, at: Point = MIDDLE) -> float:
    *way, last = keys.split()
    for key in way:
        press(display, key)
        time.sleep(KEY_GAP_S)
    return settled_ms(display, window, last, at)


def visit(display: Display, binary: str, data: Path) -> dict[str, float]:
    """Without games there is nothing to sort or read out, so dialogs only open."""
    has_games = data.name != EMPTY
    command = [binary, "--data-dir", str(data), "--level", "expert", "--scale", "1"]
    start = time.perf_counter()
    with running(command, {"DISPLAY": display.name, "SDL_VIDEODRIVER": "x11"}) as game:
        while (window := drawn_window(display, MIDDLE)) is None:
            if game.poll() is not None:
                sys.exit("the game did not start")
            time.sleep(0.0005)
        times = {"launch": (time.perf_counter() - start) * 1e3}
        time.sleep(SETTLE_S)
        for dialog in DIALOGS:
            views = list(dialog.items())
            for name, keys in views if has_games else views[:1]:
                at = WATCHED.get(name, MIDDLE)
                times[name] = opened_ms(display, window, keys, at)
            settled_ms(display, window, "Escape")
        times["a drill"] = opened_ms(display, window, A_DRILL, FIELD)
    display.wait_until_empty()
    return times


def make_histories(
    binary: str, folder: Path, games: int, quick: bool
) -> dict[str, Path]:
    """Returns the data folder for each column of the table."""
    folders = {} if quick else {"no games": folder / EMPTY}
    histories = {"games": VARIED} if quick else HISTORIES
    for number, (heading, varied) in enumerate(histories.items()):
        data = folder / f"full-{number}"
        fill(binary, data, games, varied)
        folders[f"{games} {heading}"] = data
    return folders


def print_times(binary: str, folders: dict[str, Path], launches: int) -> None:
    samples: dict[tuple[str, Path], list[float]] = defaultdict(list)
    with desktop() as display:
        for data in list(folders.values()) * launches:
            for name, elapsed in visit(display, binary, data).items():
                samples[name, data].append(elapsed)
    print(f"| ms | {' | '.join(folders)} |")
    print("| --- |" + " ---: |" * len(folders))
    for name in ["launch", *(name for views in DIALOGS for name in views), "a drill"]:
        columns = (samples[name, data] for data in folders.values())
        medians = (f"{median(times):.1f}" if times else "-" for times in columns)
        print(f"| {name} | {' | '.join(medians)} |")
    print(f"\nLoad average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


def print_size(binary: str, data: Path, replays: str) -> None:
    """Each game is charged an equal share of all that is not a replay's bytes."""
    subprocess.run([binary, "--data-dir", str(data), "import", replays], check=False)
    path = data / "history.sqlite"
    with closing(sqlite3.connect(path)) as database:
        select = "SELECT level, length(bytes) FROM games JOIN replays USING (id)"
        games = database.execute(select).fetchall()
    overhead = (path.stat().st_size - sum(size for _, size in games)) / len(games)
    expert = median(size for level, size in games if level == "expert")
    print(f"The median Expert game takes {(expert + overhead) / 1024:.1f} KiB,")
    print(f"of which {overhead / 1024:.1f} is overhead. The target is 20.")


def print_analysis(binary: str, folder: Path) -> None:
    """The CPU time of the first `habits` over the Expert games, start-up included."""
    every, expert = [binary, "--data-dir", str(folder / "size")], folder / "expert"
    export = ["export", "--json", "--level", "expert", str(expert)]
    games = subprocess.check_output([*every, *export]).count(b"\n")
    command = [binary, "--data-dir", str(folder / "habits")]
    subprocess.check_output([*command, "import", "--own", str(expert)])
    before_s = children_cpu_s()
    subprocess.check_output([*command, "habits"])
    each_ms = 1000 * (children_cpu_s() - before_s) / games
    print(f"Analysing one of {games} Expert games takes {each_ms:.1f} ms.")


def print_upgrade(binary: str, old_binary: str, data: Path, games: int) -> None:
    """Times the first `stats` on a history that an earlier release has filled."""
    fill(old_binary, data, games, VARIED)
    before_s, start = children_cpu_s(), time.perf_counter()
    subprocess.check_output([binary, "--data-dir", str(data), "stats"])
    elapsed_s, cpu_s = time.perf_counter() - start, children_cpu_s() - before_s
    print(f"Upgrading {games} games takes {elapsed_s:.1f} s, and {cpu_s:.1f} s of CPU.")
    print("That includes a check for damage before the upgrade, and one after it.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="measure this instead of a new release build")
    parser.add_argument("--games", type=positive, default=100_000)
    parser.add_argument("--launches", type=positive, help="11, or 1 with --quick")
    parser.add_argument(
        "--quick", action="store_true", help="time the views with one full history only"
    )
    parser.add_argument("--replays", help="a folder with Expert games, to measure size")
    parser.add_argument("--old-binary", help="an earlier release, to time the upgrade")
    options = parser.parse_args()

    binary = options.binary or build_release()
    with tempfile.TemporaryDirectory() as folder:
        if options.replays:
            print_size(binary, Path(folder, "size"), options.replays)
            print_analysis(binary, Path(folder))
        if options.old_binary:
            data = Path(folder, "upgrade")
            print_upgrade(binary, options.old_binary, data, options.games)
        folders = make_histories(binary, Path(folder), options.games, options.quick)
        print_times(binary, folders, options.launches or (1 if options.quick else 11))


if __name__ == "__main__":
    main()
