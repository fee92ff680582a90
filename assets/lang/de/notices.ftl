notice-cannot-save = dieses Spiel kann nicht in { $folder } gespeichert werden
notice-damaged-game =
    Ein laufendes Spiel war beschädigt und wurde beiseitegelegt als
    { $path }

notice-history-was-empty = Der Verlauf war beschädigt: Seine Datei war leer, also sind alle Spiele und Fortschritte darin verloren.
notice-history-made-anew = Der Verlauf war beschädigt und wurde neu angelegt. { $games ->
    [one] { $games } Spiel wurde
   *[other] { $games } Spiele wurden
} gerettet.
notice-all-lost = Alle Spiele, Lektionen und Übungen darin sind verloren. Nichts davon war lesbar.
notice-nothing-lost = Soweit bekannt, fehlt kein Spiel, und dein Fortschritt ist erhalten.
notice-replays-lost = Bei { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
} ging das Replay verloren, die Werte sind erhalten.
notice-owners-lost = Bei { $games ->
    [one] { $games } importierten Spiel
   *[other] { $games } importierten Spielen
} ging der Vermerk verloren, ob ein Spiel dein eigenes ist. Markiere deine im Verlauf neu.
notice-games-unread = Bis zu { $games ->
    [one] { $games } Spiel war
   *[other] { $games } Spiele waren
} nicht lesbar.
notice-games-in-doubt = Weitere Spiele können fehlen.
notice-import-a-backup = Hast du eine Sicherung, importiere sie, um ihren Inhalt zurückzuholen.
notice-set-aside =
    Die beschädigte Datei wurde beiseitegelegt als
    { $path }

notice-progress-in-doubt = Folgendes kann ganz oder teilweise fehlen: { $list }.
notice-progress-restored = Ebenfalls wiederhergestellt: { $list }.
notice-progress-lessons = abgeschlossene Lektionen
notice-progress-drills = Ergebnisse der Übungen
notice-progress-mistakes = das Üben deiner Fehler
notice-progress-reset = das letzte Zurücksetzen der Rekorde

notice-first-of-a-set = Das ist das erste von { $games } Spielen in der Datei. Spiel > Ergebnisse > Importieren fügt alle dem Verlauf hinzu.
notice-code-copied =
    Der Code dieses Spielfelds liegt in der Zwischenablage:

    { $code }

    Fügst du ihn in Minesweeper ein, entsteht dasselbe Spielfeld.

notice-exported = { $games ->
    [1] Das Spiel ist gespeichert als
        { $place }
   *[other] { $games } Spiele sind gespeichert in
        { $place }
}
notice-export-failed = { $games ->
    [one] { $games } Spiel konnte
   *[other] { $games } Spiele konnten
} nicht gespeichert werden. { $fault }
notice-imported = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
} zum Verlauf hinzugefügt.
notice-import-duplicates = Schon im Verlauf: { $games }.
notice-import-damaged = { $path } ist beschädigt.
notice-import-passed-over = Übersprungene Dateien, die keine Replays sind: { $files }.
notice-import-failed = { $files ->
    [one] { $files } Datei war nicht lesbar:
        { $fault }
   *[other] { $files } Dateien waren nicht lesbar. Die erste:
        { $fault }
}
