"""Wins a game by what AT-SPI says and by keys alone, and prints all that was said.

Run it on a session bus of its own: dbus-run-session python3 play.py COMMAND...
"""

import re
import subprocess
import sys
import time

from gi.repository import GLib

STATUS = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
ENABLE = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
PLACE = r"column (\d+), row (\d+)"
STEP = rf"^(?:.*boxed: {PLACE}|.*circled:)"
PATIENCE_S = 30

subprocess.check_output(f"dbus-send {STATUS} {ENABLE} variant:boolean:true".split())
import pyatspi  # It connects as it is imported, so the bus has to be up.

heard = []


def note(event):
    if event.detail1:
        try:
            heard.append(f"{event.source.name} {event.source.description}".strip())
        except GLib.Error:
            return  # It has given way to the next already.
        print(heard[-1], flush=True)


def hear(pattern):
    """Waits until something is said that matches."""
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        while heard:
            if found := re.search(pattern, heard.pop(0), re.IGNORECASE):
                return found
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.002)
    sys.exit(f"nothing was said that matches {pattern}")


def press(key, pattern):
    subprocess.check_call(["xdotool", "key", key])
    return hear(pattern)


def move(cursor, goal):
    for axis, keys in enumerate([("Left", "Right"), ("Up", "Down")]):
        while cursor[axis] != goal[axis]:
            is_on = cursor[axis] < goal[axis]
            cursor[axis] += 1 if is_on else -1
            press(keys[is_on], rf"^[^.:]*, column {cursor[0]}, row {cursor[1]}\b")


def find(node, name):
    if node.name == name:
        return node
    return next(filter(None, (find(child, name) for child in node)), None)


def play():
    hear("Field, 8 columns by 8 rows")
    press("F10", "^New")
    press("Down", "^Beginner")
    press("o", "^Name")
    press("Tab", "^Left click on a number chords")
    press("Escape", "^Field")
    cursor = [int(number) for number in press("ctrl+Home", PLACE).groups()]
    press("space", "Opened \\d+ cells")
    press("n", "blank|covered|\\d: ")
    press("s", "Mines left: 10")
    while True:
        boxed = press("h", STEP)
        while not boxed.group(1):
            boxed = press("h", STEP)
        move(cursor, [int(number) for number in boxed.groups()])
        if "You win" in press("space", r"You win|^(\d|blank), column").string:
            break
    find(pyatspi.Registry.getDesktop(0), "New game").queryAction().doAction(0)
    hear("Field, 8 columns by 8 rows")


pyatspi.Registry.registerEventListener(note, "object:state-changed:focused")
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        play()
    finally:
        game.terminate()
