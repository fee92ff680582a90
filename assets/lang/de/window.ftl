window-title = Minesweeper
window-title-not-saved = Minesweeper - Nicht gespeichert
window-title-with-subject = Minesweeper - { $subject }
window-title-with-subject-not-saved = Minesweeper - { $subject } - Nicht gespeichert

window-paused = Pause
window-not-saved = Ungespeichert
window-no-more-drills = Gerade wartet keine Stellung dieser Art.
panel-tab-coach = Coach
panel-tab-figures = Werte
panel-figures-now = Jetzt
panel-figures-best = Rekord
panel-tip-with-key = { $name } ({ $key })

window-face = Neues Spiel
window-field = Spielfeld
window-status-bar = Statusleiste
window-map = Karte
window-scroll-across = Waagerechter Bildlauf
window-scroll-down = Senkrechter Bildlauf
panel-name = Seitenleiste
panel-page-advice = Rat
panel-timeline = Zeit
