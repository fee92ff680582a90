picture-no-board = im Bild wurde kein Minesweeper-Spielfeld gefunden
picture-too-many-pixels = das Bild hat mehr als { $millions } Millionen Pixel, schneide es also erst auf das Spielfeld zu
picture-damaged = das Bild ist beschädigt oder unvollständig

picture-doubtful-size = Das Spielfeld wurde als { $width } Felder breit und { $height } hoch erkannt, doch seine Ränder sind im Bild unklar. Prüfe die Größe und ob das Bild das ganze Spielfeld zeigt.
