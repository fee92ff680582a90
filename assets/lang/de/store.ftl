store-no-home-folder = es gibt keinen Benutzerordner: gib mit --data-dir einen an
store-no-history = in { $folder } gibt es keinen Verlauf

store-history-newer = die Datei stammt aus einer neueren Version des Spiels, oder ihre Versionsnummer ist beschädigt. Sie bleibt unverändert. Hast du keine neuere Version benutzt, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf
store-history-damaged = die Datei ist beschädigt
store-history-not-mended = die Datei ist beschädigt und ließ sich nicht reparieren
store-history-not-a-history = die Datei ist eine Datenbank, aber kein Spielverlauf
store-history-busy = ein anderes Programm benutzt die Datei
store-history-read-only = die Datei lässt sich nicht schreiben
store-history-cannot-open = die Datei lässt sich nicht öffnen
store-history-no-game = es gibt kein Spiel { $id }
store-history-no-replay = das Replay von Spiel { $id } ging durch eine Beschädigung verloren
store-history-newer-replay = das Spiel { $id } stammt aus einer neueren Programmversion
store-history-disk-full = die Datenbank oder der Datenträger ist voll
store-history-disk-error = ein Lese- oder Schreibfehler auf dem Datenträger
store-history-permission-denied = der Zugriff wurde verweigert
store-history-out-of-memory = nicht genug Arbeitsspeicher
store-history-locking-failed = die Datei ließ sich nicht sperren

store-history-header-forbids-writing = die Datei ist nicht so, wie das Spiel sie geschrieben hat (ihr Kopf verbietet das Schreiben). Sie bleibt unverändert. Um weiterzumachen, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf
store-history-odd-version = die Datei ist nicht so, wie das Spiel sie geschrieben hat (ihre Versionsnummer ist { $version }). Sie bleibt unverändert. Um weiterzumachen, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf
store-history-no-games-table = die Datei ist nicht so, wie das Spiel sie geschrieben hat (ihr fehlt die Tabelle der Spiele). Sie bleibt unverändert. Um weiterzumachen, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf
store-history-no-column = die Datei ist nicht so, wie das Spiel sie geschrieben hat (der Tabelle { $table } fehlt die Spalte { $column }). Sie bleibt unverändert. Um weiterzumachen, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf
store-history-query-failed = die Datei ist nicht so, wie das Spiel sie geschrieben hat ({ $detail }). Sie bleibt unverändert. Um weiterzumachen, benenne sie um und hole ihre Spiele und deinen Fortschritt mit `minesweeper import` in einen neuen Verlauf

store-import-own-history = das ist der Verlauf selbst
store-import-nothing-readable = daraus lässt sich kein Spiel lesen
store-import-not-a-replay = die Datei enthält ein Spielfeld oder eine Stellung, kein Replay
store-import-game-of-set = das Spiel { $number } der Sammlung

store-export-stopped = der Export brach ab, und { $unsaved } der { $total } Spiele { $unsaved ->
    [one] ist
   *[other] sind
} nicht gespeichert
