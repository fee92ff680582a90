dialog-ok = OK
dialog-cancel = Abbrechen
dialog-close = Schließen
dialog-start = &Start
dialog-show-false-starts = &Fehlstarts zeigen
dialog-false-starts-explained = In unter 5 s verloren oder verlassen, mit weniger als einem Zehntel des 3BV gelöst.
dialog-yes-in-table = Ja
dialog-control-box = Schließen

menu-about = I&nfo...
about-title = Info über Minesweeper
about-version =
    Minesweeper
    Version { $version }
about-licence =
    Freie Software unter der MIT-Lizenz.
    Chinesisch, Japanisch und Namen in anderen Schriften nutzen GNU Unifont, unter der SIL Open Font License.

menu-best-times = Best&zeiten...
best-times-title = Bestzeiten
best-times-heading-with-rules = { $heading }, { $rules }
best-times-reset = &Zurücksetzen
best-times-reset-question = Alle deine Rekorde zurücksetzen, für jede Form und auch für 3BV/s und IOE? Das lässt sich nicht rückgängig machen. Die Spiele bleiben im Verlauf.
best-times-no-time = 999 s
best-times-no-name = Anonym

player-name-title = Bestzeit!
player-name-box = Dein Name
player-name-label = Dein &Name

menu-calendar = &Kalender...
calendar-title = Spielfeld des Tages
calendar-earlier-month = Voriger Monat
calendar-later-month = Nächster Monat
calendar-won = Gewonnen
calendar-note = Klicke auf einen Tag, um ihn zu spielen. Ein Sieg am selben Tag zählt zur Serie.
calendar-level = Stufe

menu-type-code = Code e&ingeben...
code-title = Code eingeben
code-prompt = Gib den Code oder Link eines Spielfelds ein, oder füge ihn ein.
code-box = Code

menu-custom = &Benutzerdefiniert...
custom-title = Eigenes Spielfeld
custom-height-not-a-number = Die Höhe muss eine ganze Zahl sein.
custom-width-not-a-number = Die Breite muss eine ganze Zahl sein.
custom-mines-not-a-number = Die Minenzahl muss eine ganze Zahl sein.
custom-height = &Höhe
custom-width = &Breite
custom-mines = &Minen
custom-fit-screen = Bild&füllend

message-box-title = Meldung
confirm-title = Bestätigen
confirm-yes = &Ja
confirm-no = &Nein

closing-title = Noch nicht gespeichert
closing-introduction = Wenn du das Fenster jetzt schließt:
closing-waiting = Das Fenster schließt sich von selbst, sobald alles gespeichert ist.
closing-close-anyway = &Trotzdem schließen
closing-keep-open = &Offen lassen
closing-clicks = Deine letzten Klicks werden nicht ausgeführt.
closing-game = Ein Spiel von dir wird nicht gespeichert.
closing-deletion = Die Spiele, die du gelöscht hast, bleiben im Verlauf.
closing-progress = Das Ergebnis einer Übung oder Lektion geht verloren.
closing-history-change = Eine Änderung am Verlauf geht verloren.
closing-settings = Deine Änderungen an den Einstellungen gehen verloren.
closing-transfer = Der Import oder Export bricht mittendrin ab.

menu-drills = Üb&ungen...
drills-title = Übungen
drills-mixed = Gemischt
drills-column-pattern = Muster
drills-column-tried = Geübt
drills-column-right = Richtig
drills-column-speed = Tempo
drills-table = Muster
drills-rating = Deine <rating>Wertung</rating>: { $rating }
drills-chart = Deine Wertung nach jeder Übung
drills-chart-reading = { $drills ->
    [0] Zu Beginn: { $rating }
    [one] Nach { $drills } Übung: { $rating }
   *[other] Nach { $drills } Übungen: { $rating }
}
drills-note = Finde die sicheren Felder. Nur der erste Versuch zählt.
drills-chart-empty = Hier erscheint deine Wertung
drills-chart-start = Zu Beginn
drills-chart-end = { $drills ->
    [one] Nach { $drills } gewerteten Übung
   *[other] Nach { $drills } gewerteten Übungen
}

menu-habits = &Gewohnheiten...
habits-title = Gewohnheiten
habits-table = Muster
habits-no-games = Noch keine eigenen Spiele auf diesem Spielfeld, außer Fehlstarts und Spielen mit Hilfe. Spiele ein paar oder importiere deine. Schon importierte Spiele machst du im Verlauf mit „Meins“ zu deinen.
habits-board = Spielfeld
habits-drill = &Diese Züge üben
habits-note = „Kosten“ ist die Zeit, die du für diese Züge mehr brauchst als für leichte.
habits-column-pattern = Muster
habits-column-cost = Kosten je Spiel
habits-column-trend = Trend
habits-column-moves = Züge
habits-column-median = Median
habits-column-losses = Niederlagen

menu-lessons = &Lektionen...
lessons-title = Lektionen
lessons-column-lesson = Lektion
lessons-column-subject = Was du lernst
lessons-column-done = Fertig
lessons-numbered-title = { $number }. { $title }
lessons-table = Lektionen
lessons-note = Jede Lektion zeigt ein Beispiel, dann bist du dran.
lessons-all-done = Alles geschafft. Mit Coach > Übungen geht es endlos weiter.

menu-mistakes = &Meine Fehler...
mistakes-title = Meine Fehler
mistakes-new = Neu
mistakes-due = Verfehlt, wieder fällig
mistakes-later = Verfehlt, kommt später wieder
mistakes-learnt = Gelernt
mistakes-heading = Stellungen
mistakes-next-comes-back = Die nächste kommt in { $count } { $unit ->
    [minutes] { $count ->
        [one] Minute
       *[other] Minuten
    }
    [hours] { $count ->
        [one] Stunde
       *[other] Stunden
    }
   *[days] { $count ->
        [one] Tag
       *[other] Tagen
    }
} wieder.
mistakes-none-waiting = Gerade wartet kein Fehler.
mistakes-introduction = Jede vermeidbare Mine und jeder unnötige Ratezug in deinem Verlauf wird zur Übung, außer blinden Klicks zu Spielbeginn. Was du verfehlst, kommt in immer größeren Abständen wieder, bis es sitzt.

menu-help-contents = &Inhalt
help-title = Minesweeper-Hilfe
help-button-contents = &Inhalt
help-button-previous = &<<
help-button-next = &>>

menu-open = Öff&nen...
menu-import = &Importieren...
file-title-open = Öffnen
file-title-import = Importieren
file-types-replays = Replays und Spielfelder
file-types-openable = Replays, Spielfelder, Bilder
file-types-all = Alle Dateien
file-name = Datei&name
file-types = Datei&typ
dialog-reading = Wird gelesen...
file-none-here = Keine solchen Dateien.
file-folders = &Ordner
file-drives = &Laufwerke
file-are-own = Das sind meine &eigenen Spiele
file-whole-folder = &Ganzer Ordner
file-neither-file-nor-folder =
    Das ist weder eine Datei noch ein Ordner:
    { $path }
file-not-found =
    Es gibt keine Datei und keinen Ordner mit diesem Namen:
    { $path }
file-no-permission =
    Dir fehlt die Berechtigung zum Öffnen von
    { $path }
file-cannot-open =
    Das lässt sich nicht öffnen:
    { $path }
    { $fault }

transfer-title-import = Import
transfer-title-export = Export
transfer-searching = Replays werden gesucht...
transfer-progress = Datei { $done } von { $total }...
transfer-stop = Stopp

menu-options = &Optionen...
options-title = Optionen
options-name = &Name
options-left-click-chords = &Linksklick auf Zahl <chord>chordet</chord>
options-left-click-chords-explained = <touch>Berührt</touch> die Zahl so viele <flag>Flaggen</flag>, wie sie anzeigt, werden die übrigen Felder ringsum aufgedeckt.
options-click-flags = Klick auf Zahl &flaggt
options-click-flags-explained = Müssen alle <covered>verdeckten</covered> Felder um die Zahl Minen sein, bekommen sie Flaggen. Nutzt du das, zählt das Spiel nicht für Rekorde.
options-dim-finished = &Erledigte Zahlen blass
options-dim-finished-explained = Eine Zahl verblasst, wenn sie alle ihre Flaggen hat und die übrigen Felder ringsum aufgedeckt sind.
options-marks = &Merker (?)
options-verdict = &Urteil nach jedem Spiel
options-group-play = Spiel
options-theme = &Design
options-cell-size = Feld&größe
options-status-bar = &Statusleiste
options-sound = &Ton
options-group-window = Fenster
options-group-bbbv = 3BV, normale Quadrate (optional)
options-keys-note = Tasten: siehe settings.toml.
options-bbbv-least = { $level }, 3BV mindestens
options-bbbv-most = { $level }, 3BV höchstens
options-bbbv-between = bis

menu-speed-options = Tempo-&Optionen...
speed-options-title = Tempo-Optionen
speed-options-restart = &Neustart nach Niederlage
speed-options-restart-by-share = &Oder nach Fortschritt
speed-options-restart-below = { $percent ->
    [0] Nie
   *[other] Unter { $percent } % gelöst
}
speed-options-records = &Temporekorde melden
speed-options-records-explained = Für <rate>3BV/s</rate>, <ioe>IOE</ioe>, jedes <bbbv>3BV</bbbv> und <nf>ohne Flaggen</nf>. Sind die Werte geöffnet, werden sie immer gemeldet.
speed-options-live = &Live im Spiel
speed-options-live-explained = Zeit, gelöstes <bbbv>3BV</bbbv>, <rate>3BV/s</rate>, <ioe>IOE</ioe> und <path>Mausweg</path> laufen mit, und Rekorde zählen weiter. Der Rest verriete etwas über verdeckte Felder und kommt erst am Ende. Spiel > Ansicht > Werte öffnet die Leiste.
speed-options-confine-pointer = &Mauszeiger im Spielfeld halten
speed-options-note = P pausiert und gibt den Zeiger frei. Die Tasten 1, 2 und 3 wählen die Stufe.
speed-options-group-play = Spiel
speed-options-group-figures = Werte in der Seitenleiste
speed-options-restart-within = { $seconds ->
    [0] Nie
    [one] In der ersten Sekunde
   *[other] In den ersten { $seconds } s
}
