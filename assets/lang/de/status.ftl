title-won = Gewonnen! { $seconds } s
title-lost = Verloren. { $seconds } s
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }, mit Hilfe
    [paused] { $result }, pausiert
    [resumed] { $result }, fortgesetzt
    [assisted-paused] { $result }, mit Hilfe, pausiert
    [assisted-resumed] { $result }, mit Hilfe, fortgesetzt
    [paused-resumed] { $result }, pausiert, fortgesetzt
    [assisted-paused-resumed] { $result }, mit Hilfe, pausiert, fortgesetzt
}
title-replay = Replay
title-replay-by = Replay von { $player }
title-board-of-the-day = Spielfeld des Tages, { $date }
title-shared-board = Geteiltes Spielfeld
title-board-and-subject = { $board } - { $subject }
title-rules = { $start }{ $grade ->
    [easy] , leicht
    [medium] , mittel
    [hard] , schwer
   *[none] {""}
}{ $guesses ->
    [fair] , faires Raten
    [strict] , strenges Raten
   *[luck] {""}
}
title-fair-guesses = Faires Raten
title-strict-guesses = Strenges Raten
title-subject-and-rules = { $subject } - { $rules }
title-solution = Wenigste Klicks

status-dealing = Minen legen...
status-marked-start = Beginne im Rahmen.
status-shared-start = Geteilt: Rahmen ist sicher.
status-left-a-game = Spiel verlassen.
status-new-here = Neu hier?
status-no-guessing = Ohne Raten
status-opening-start = Mit Öffnung
status-unprotected-start = Ungeschützt
status-loose-limit = 3BV-Limit nur beim Start.
loose-limit-explained = Das 3BV-Limit gilt für die erste Verteilung. Werden die Minen für einen Ratezug verschoben, kann das 3BV den Bereich verlassen.
status-promise-luck = Minen bleiben liegen.
status-promise-fair = Nötiges Raten ist sicher.
status-promise-strict = Unnötiges Raten verliert.

status-to-go = Noch { $cells } { $cells ->
    [one] Feld
   *[other] Felder
}
pane-clicks = { $clicks } { $clicks ->
    [one] Klick
   *[other] Klicks
}
status-flag-mode = Flaggenmodus
status-guess-forgiven = Raten verziehen
status-flagged-for-you = Geflaggt: kein Rekord.
status-paused = Pause
status-paused-click = Weiter: Klick ins Spielfeld.
status-resumed = Dein Spiel, wie es war.
status-undone = Spiele hier weiter.

status-won = Sieg in { $seconds } s
status-lost = Mine getroffen
status-solver-lost = Der Löser verlor
pane-guesses-forgiven = { $guesses } { $guesses ->
    [one] Ratezug
   *[other] Ratezüge
} verziehen
pane-luck-tip = Siehe Spiel > Regeln

status-exercise-done = Geschafft

status-time = { $seconds } s
status-moment = { $seconds } von { $whole } s

pane-button-undo = Zurück
pane-button-start-here = Einstieg
pane-button-change = Ändern
pane-button-review = Rückblick
pane-button-why = Wieso?
pane-button-cure = Es gibt Abhilfe
pane-button-again = Erneut
