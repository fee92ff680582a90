"""A private X11 desktop, with a pointer to move and pixels to read.

Xlib is called directly: starting a tool takes longer than the latencies measured.
"""

import ctypes
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from pathlib import Path
from typing import Any

Point = tuple[int, int]

LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
OPENBOX_CONFIG = Path(__file__).resolve().parents[1] / "tests/window/openbox.xml"
_COLOUR_PLANES = 0xFFFFFF
_Z_PIXMAP = 2


class _Image(ctypes.Structure):
    """The leading fields of XImage."""

    _fields_ = (
        ("size_offset_format", c_int * 4),
        ("data", c_void_p),
        ("bit_layout", c_int * 5),
        ("bytes_per_line", c_int),
    )


# Reading a window that is not mapped yet is an X error; `patch` reports it as None.
_IGNORE_ERRORS = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda *_: 0)


class Display:
    """A connection to an X server that has an EWMH window manager."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = c_void_p
        self._xlib.XDefaultRootWindow.restype = c_ulong
        self._xlib.XInternAtom.restype = c_ulong
        self._xlib.XStringToKeysym.restype = c_ulong
        self._xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._xlib.XGetImage.restype = POINTER(_Image)
        self._xlib.XSetErrorHandler(_IGNORE_ERRORS)
        self._handle = c_void_p(self._xlib.XOpenDisplay(c_char_p(name.encode())))
        if not self._handle:
            raise RuntimeError(f"cannot open display {name}")
        self._root = c_ulong(self._call("XDefaultRootWindow"))
        self._client_list = c_ulong(self._call("XInternAtom", b"_NET_CLIENT_LIST", 0))

    def _call(self, function: str, *arguments: object) -> Any:
        return getattr(self._xlib, function)(self._handle, *arguments)

    def close(self) -> None:
        self._call("XCloseDisplay")

    def windows(self) -> list[int]:
        """The windows that the window manager manages."""
        count, data = c_ulong(), POINTER(c_ulong)()
        request = (self._root, self._client_list, c_long(0), c_long(64), 0, c_ulong(0))
        reply = (c_ulong(), c_int(), count, c_ulong(), data)
        self._call("XGetWindowProperty", *request, *map(byref, reply))
        if not data:
            return []
        found = list(data[: count.value])
        self._xlib.XFree(data)
        return found

    def patch(self, window: int, centre: Point, side: int) -> bytes | None:
        """A square of a window, four bytes a pixel, or None while it is not shown."""
        left, top = (max(0, at - side // 2) for at in centre)
        area = (c_ulong(window), left, top, side, side)
        image = self._call("XGetImage", *area, c_ulong(_COLOUR_PLANES), _Z_PIXMAP)
        if not image:
            return None
        length = image.contents.bytes_per_line * side
        pixels = ctypes.string_at(image.contents.data, length)
        self._xlib.XDestroyImage(image)
        return pixels

    def wait_until_empty(self) -> None:
        while self.windows():
            time.sleep(0.002)

    def title(self, window: int) -> str:
        """Empty once the window has gone."""
        name = c_char_p()
        self._call("XFetchName", c_ulong(window), byref(name))
        text = (name.value or b"").decode(errors="replace")
        self._xlib.XFree(name)
        return text

    def press(self, key: str) -> None:
        """Presses and releases a key, given by its X name."""
        for down in (True, False):
            self.set_key(key, down=down)

    def set_key(self, key: str, *, down: bool) -> None:
        symbol = c_ulong(self._xlib.XStringToKeysym(key.encode()))
        code = c_uint(self._call("XKeysymToKeycode", symbol))
        self._xtest.XTestFakeKeyEvent(self._handle, code, down, c_ulong(0))
        self._call("XFlush")

    def _on_screen(self, window: int, point: Point) -> Point:
        x, y = c_int(), c_int()
        reply = map(byref, (x, y, c_ulong()))
        self._call("XTranslateCoordinates", c_ulong(window), self._root, *point, *reply)
        return x.value, y.value

    def screen_patch(self, window: int, centre: Point, side: int) -> bytes | None:
        """As `patch`, with any menu or dialog that lies over the window."""
        return self.patch(self._root.value, self._on_screen(window, centre), side)

    def point_at(self, window: int, point: Point) -> None:
        x, y = self._on_screen(window, point)
        self._xtest.XTestFakeMotionEvent(self._handle, -1, x, y, c_ulong(0))
        self._call("XFlush")

    def click(self, button: int) -> None:
        for down in (True, False):
            self.set_button(button, down=down)

    def set_button(self, button: int, *, down: bool) -> None:
        self._xtest.XTestFakeButtonEvent(self._handle, c_uint(button), down, c_ulong(0))
        self._call("XFlush")


@contextmanager
def running(
    command: list[str], environment: dict[str, str], stdout: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a program for the length of a `with` block."""
    with subprocess.Popen(
        command, env=os.environ | environment, stdout=stdout, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size: str = "1280x1024") -> Iterator[Display]:
    """Starts Xvfb and openbox, and stops them afterwards."""
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with (
        tempfile.TemporaryDirectory() as folder,
        running(xvfb, {}, subprocess.PIPE) as server,
    ):
        assert server.stdout is not None
        name = ":" + server.stdout.readline().decode().strip()
        ready = Path(folder, "ready")
        openbox = ["openbox", "--config-file", str(OPENBOX_CONFIG)]
        openbox += ["--startup", f"touch '{ready}'"]
        with running(openbox, {"DISPLAY": name, "XDG_CACHE_HOME": folder}) as manager:
            while not ready.exists():
                if manager.poll() is not None:
                    raise RuntimeError("Xvfb or openbox did not start")
                time.sleep(0.01)
            display = Display(name)
            try:
                yield display
            finally:
                display.close()
