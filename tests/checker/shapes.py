"""Check odds, 3BV and no-guess boards on one tiling, against exact.py.

Usage: shapes.py BINARY TILING [BOARDS], where TILING is the words of a header, such as
"hexagon wrap". It fails on the first wrong figure.
"""

import json
import random
import subprocess
import sys

import exact

WIDTH, HEIGHT = 8, 6


def ask(arguments, text=""):
    """Run the program, and return the JSON objects that it prints."""
    command = [BINARY, *arguments.split(), "--json"]
    output = subprocess.check_output(command, input=text, text=True)
    return [json.loads(line) for line in output.splitlines()]


def generate(options):
    """The program's own boards, as exact.py reads them."""
    for word in TILING.split():
        options += " --wrap" if word == "wrap" else f" --shape {word}"
    for board in ask(f"generate {options} --seed 1 --count {BOARDS}"):
        assert board["shape"] == (TILING.removesuffix("wrap").strip() or "square"), (
            board
        )
        assert board["wrap"] == ("wrap" in TILING), board
        header = "{width}x{height}x{mines}".format(**board)
        yield exact.parse_layout("\n".join([f"{header} {TILING}", *board["rows"]]))


def random_position(dice):
    """A few open cells on a board that may be dense enough for the highest numbers."""
    cells = range(WIDTH * HEIGHT)
    mines = frozenset(dice.sample(cells, dice.choice([6, 10, 20, 40])))
    game = exact.Game(exact.Layout(WIDTH, HEIGHT, mines, TILING))
    for cell in dice.sample([cell for cell in cells if cell not in mines], 5):
        game.open(cell)
    return game.position()


def check_odds():
    dice = random.Random(1)
    positions = [random_position(dice) for _ in range(4 * BOARDS)]
    text = "\n".join(position.text() for position in positions)
    answers = ask("solve - --hint", text)
    for position, answer in zip(positions, answers, strict=True):
        expected = exact.probabilities(position)
        found = [risk for row in answer["probabilities"] for risk in row]
        assert answer["exact"], position.text()
        for risk, due in zip(found, expected, strict=True):
            assert risk == due or abs(risk - due) < 1e-9, position.text()
        assert (answer["hint"] is not None) == (0 in expected), position.text()
        if answer["hint"]:
            x, y = answer["hint"]["cell"]
            assert expected[y * WIDTH + x] == 0, position.text()


def check_bbbv():
    for layout in generate("--level intermediate --at 0,0"):
        [figures] = ask("inspect -", layout.text())
        assert figures["bbbv"] == exact.bbbv(layout), layout.text()


def check_no_guess():
    for board in ["--level beginner", "--size 12x8 --mines 18"]:
        for layout in generate(f"--no-guess {board} --at 0,3"):
            assert exact.no_guess(layout, (0, 3)), layout.text()


if __name__ == "__main__":
    BINARY, TILING = sys.argv[1:3]
    BOARDS = int(sys.argv[3]) if len(sys.argv) > 3 else 3
    check_odds()
    check_bbbv()
    check_no_guess()
