"""Check `solve --moves` on the endgames of seeded games, against exact.py.

Usage: wins.py BINARY [POSITIONS]. It fails on the first wrong figure.

It lists no layouts, as the program does. It tries every number in every cell, and
asks exact.py whether the position that follows can be.
"""

import functools
import json
import random
import subprocess
import sys

import exact

WIDTH, HEIGHT, MINES = 6, 5, 7
MAX_LAYOUTS = 40


def outcomes(position, cell):
    """The positions that opening a cell can lead to."""
    for number in range(9):
        cells = (*position.cells[:cell], number, *position.cells[cell + 1 :])
        after = position._replace(cells=cells)
        if exact.count(after):
            yield after


def wins_after(position, cell):
    return sum(wins(after) for after in outcomes(position, cell))


@functools.cache
def wins(position):
    """How many of the position's layouts perfect play wins."""
    if exact.count(position) == 1:
        return 1
    risks = exact.probabilities(position)
    if 0 in risks:
        return wins_after(position, risks.index(0))
    guesses = [cell for cell, risk in enumerate(risks) if risk not in (None, 1)]
    return max(wins_after(position, cell) for cell in guesses)


def endgames():
    """Positions in which logic has run out, and few layouts are left."""
    dice = random.Random(1)
    while True:
        mines = dice.sample(range(1, WIDTH * HEIGHT), MINES)
        game = exact.Game(exact.Layout(WIDTH, HEIGHT, frozenset(mines)))
        game.open(0)
        if not game.deduce() and exact.count(game.position()) <= MAX_LAYOUTS:
            yield game.position()


def check(binary, position):
    command = [binary, "solve", "-", "--json", "--moves", "99"]
    answer = subprocess.check_output(command, input=position.text(), text=True)
    moves = json.loads(answer)["moves"]
    risks = exact.probabilities(position)
    layouts = exact.count(position)
    assert len(moves) == sum(risk not in (None, 1) for risk in risks), position
    assert round(moves[0]["win"] * layouts) == wins(position), position
    for move in moves:
        x, y = move["cell"]
        cell = y * WIDTH + x
        win = wins_after(position, cell) / layouts
        assert abs(move["win"] - win) < 1e-9, (position, move)
        assert move["win_error"] == 0, (position, move)
        assert abs(move["risk"] - risks[cell]) < 1e-9, (position, move)
        is_dead = len(list(outcomes(position, cell))) == 1
        assert move["dead"] == is_dead, (position, move)


if __name__ == "__main__":
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 12
    for _, position in zip(range(count), endgames()):
        check(sys.argv[1], position)
