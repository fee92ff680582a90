menu-bar = Menüleiste

menu-game = &Spiel
menu-coach = &Coach
menu-help = &Hilfe
menu-board = &Spielfeld
menu-view = Ansi&cht
menu-cell-size = &Feldgröße
menu-records = &Ergebnisse
menu-speed = T&empo
menu-board-of-the-day = Spielfeld des &Tages

command-new = &Neu
command-beginner = &Anfänger
command-intermediate = &Fortgeschrittene
command-expert = Prof&i

command-marks = &Merker (?)
command-status-bar = &Statusleiste
command-figures = &Werte
command-full-screen = &Vollbild
command-cell-size = { $pixels } Pixel
command-cell-size-automatic = &Automatisch
command-zoom-in = Ver&größern
command-zoom-out = Ver&kleinern
command-theme-classic = K&lassisch
command-theme-mono = &Mono
command-theme-dark = &Dunkel
command-theme-contrast = Kon&trast
command-theme-bees = &Bienen
command-close = Schließen
command-back = Zurück
command-explain-trouble = Wieso?
command-paste = &Einfügen
command-read-neighbours = Nachbarn vorlesen
command-read-status = Status vorlesen
command-exit = Been&den

command-open-a-cell = Feld aufdecken
command-flag-a-cell = Feld flaggen
command-chord = Chord
command-move = Bewegen
command-scroll = Scrollen
command-flag-mode = &Flaggenmodus
command-pause = &Pause

command-hint = &Tipp
command-more = Mehr
command-next = Weiter
command-odds = &Risiko
command-autoplay = &Autoplay
command-undo = Rück&gängig

command-replay = Re&play
command-review = Rück&blick
command-same-board = &Gleiches Spielfeld
command-same-board-short = Erneut
command-race = &Rennen gegen dieses Spiel
command-fewest-clicks = &Wenigste Klicks
command-fewest-clicks-short = Klicks
command-solution = Lösung
command-copy-code = &Code kopieren
command-copy-link = &Link kopieren

command-play-or-pause = Abspielen oder anhalten
command-step-back = Einen Zug zurück
command-step-on = Einen Zug vor
command-faster = Schneller
command-slower = Langsamer
command-next-speed = Tempo
command-to-start = Zum Anfang
command-to-end = Zum Ende
command-previous-mark = Vorige Markierung
command-next-mark = Nächste Markierung
