dealing-off-board = der erste Klick liegt außerhalb des Spielfelds
dealing-not-found = kein Spielfeld { $board } gefunden, das ohne Raten lösbar ist: versuche es mit weniger Minen
dealing-none-of-grade = kein Spielfeld { $board } dieser Schwierigkeit gefunden: versuche eine andere Schwierigkeit oder weniger Minen
dealing-none-in-range = kein solches Spielfeld { $board } mit 3BV in diesem Bereich gefunden: versuche einen größeren Bereich
