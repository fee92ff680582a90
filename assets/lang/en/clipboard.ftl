### Copying and pasting.

clipboard-copy-failed = Nothing was copied, as the clipboard could not be used. Another program may be holding it, so try again.
clipboard-unreadable-picture = The picture on the clipboard cannot be read. Save it as a PNG file, and open that.
clipboard-position-copied = The position is on the clipboard, as text. Pasting it into Minesweeper opens it again.
