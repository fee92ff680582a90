path-next-drills = Mit „Weiter“ festigst du das in { $drills } Übungen.
path-next-lesson = „Weiter“ führt zur nächsten Lektion: „{ $title }“.
path-next-progress = „Weiter“ zeigt deinen Fortschritt.
path-next-list = „Weiter“ führt zur Liste der Lektionen.
path-task-lesson = Mache Lektion { $number }, „{ $title }“.
path-task-drills = Festige Lektion { $number }, „{ $title }“, in { $drills } Übungen. Löse { $pass } davon im ersten Versuch, um zu bestehen.
path-task-game = Gewinne ohne Hilfe des Coachs ein echtes Spiel, für das du Lektion { $number }, „{ $title }“, brauchst.
path-lesson-link = Lektion { $number } öffnen: „{ $title }“
path-lesson-button = Lektion { $number }

menu-progress = &Fortschritt...
progress-title = Fortschritt
progress-table = Dein Lernweg
progress-column-topic = Thema
progress-column-lesson = Lektion
progress-column-drills = Übungen
progress-column-game = Spiel
progress-column-mastered = Gemeistert
progress-topic = { $number }. { $title }
progress-lesson-done = Fertig
progress-drills-passed = Bestanden
progress-game-won = Sieg
progress-to-do = Offen
progress-up-next = Jetzt
progress-mastered = Gemeistert: { $mastered } von { $topics }
progress-next-heading = So geht es weiter
progress-chosen-heading = Dein gewähltes Thema
progress-task-mistakes = Du hast alle Themen gemeistert. Übe nun { $mistakes ->
    [one] den wartenden Fehler
   *[other] die { $mistakes } wartenden Fehler
} aus deinen eigenen Spielen.
progress-task-mixed = Du hast alle Themen gemeistert. Bleib mit einer Runde gemischter Übungen in Form.

summary-title = Auswertung
summary-score = Du hast { $solved } von { $drills } im ersten Versuch gelöst.
summary-solved = Gelöst
summary-usual-time = Deine übliche Zeit
summary-rating = Deine Wertung
summary-passed = Gut gemacht, bestanden! Wende das Gelernte nun in einem echten Spiel an, in dem du es brauchst.
summary-not-passed = Zum Bestehen brauchst du { $pass }. Sieh dir die Lektion noch einmal an oder versuche eine neue Runde.
summary-perfect = Gut gemacht! Du hast keine verfehlt.
summary-weakest = Am häufigsten verfehltes Muster: { $pattern }.
summary-mixed = Gemischte Übungen folgen deiner Wertung, sodass du etwa drei von vier löst.
summary-play = Zum &Spiel
summary-again = &Neue Runde

stage-game-title = Übungsspiel: { $state ->
   *[open] { $title }
    [won] { $title }, gewonnen
    [lost] { $title }, verloren
}
stage-game-heading = Ein echtes Spiel
stage-game-brief = Für dieses Spielfeld brauchst du Lektion { $number }, „{ $title }“. Du musst nie raten.
stage-game-start = Beginne auf dem umrahmten Feld.
stage-game-won-heading = Gewonnen!
stage-game-won = Du hast ein echtes Spielfeld gelöst, für das Lektion { $number }, „{ $title }“, nötig war. „Weiter“ zeigt deinen Fortschritt.
stage-game-helped-heading = Gewonnen, mit Hilfe
stage-game-helped = Nur ein Sieg ohne Hilfe zählt als Fortschritt. „Weiter“ bringt ein neues Spielfeld.
stage-game-lost-heading = Diesmal nicht
stage-game-lost = Der Rückblick zeigt den Zug, der sicher war. „Weiter“ bringt ein neues Spielfeld.

daily-streak-pane = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
daily-streak = { $days ->
    [one] Du hast eine Serie begonnen. Gewinne das Spielfeld des nächsten Tages, um sie zu verlängern.
   *[other] Du hast das Spielfeld des Tages an { $days } Tagen in Folge gewonnen.
}
daily-late = Das war das Spielfeld eines früheren Tages, daher zählt es nicht zu deiner Serie.

mistakes-filter-pattern = &Muster
mistakes-filter-kind = &Art
mistakes-filter-whose = S&piele
mistakes-hidden = Die Auswahl oben blendet { $count ->
    [one] 1 wartenden
   *[other] { $count } wartende
} Fehler aus.
mistakes-any-pattern = Alle Muster
mistakes-any-kind = Alle Arten
mistakes-avoidable-mines = Vermeidbare Minen
mistakes-needless-guesses = Unnötige Ratezüge
mistakes-own-games = Meine
mistakes-others-games = Fremde
mistakes-all-games = Alle
