read-too-large = eine Datei darf höchstens 64 MiB groß sein
read-is-a-folder = das ist ein Ordner, keine Datei
read-unrecognised = der Inhalt wird nicht erkannt: die Datei braucht eine Endung (.avf, .rmv, .evf, .evfs, .mvf, .mbf oder .abf)
read-picture-format = das Bildformat { $format } ist nicht lesbar: speichere das Bild als PNG, JPEG oder WebP
read-too-many-events = ein Replay darf höchstens { $limit } Ereignisse haben
read-missing-key = der Dateikopf hat keine gültige Zeile { $key }
read-missing-section = der Dateikopf hat keine gültige Zeile [real] oder [view]

read-ends-in-head = die Datei ist unvollständig oder beschädigt: sie endet im Dateikopf
read-ends-in-board = die Datei ist unvollständig oder beschädigt: sie endet im Spielfeld
read-ends-in-mine-list = die Datei ist unvollständig oder beschädigt: sie endet in der Liste der Minen
read-ends-in-mine-map = die Datei ist unvollständig oder beschädigt: sie endet in der Minenkarte
read-ends-in-flag-list = die Datei ist unvollständig oder beschädigt: sie endet in der Liste der Flaggen
read-ends-in-game-list = die Datei ist unvollständig oder beschädigt: sie endet in der Liste der Spiele
read-ends-in-time-stamp = die Datei ist unvollständig oder beschädigt: sie endet im Zeitstempel
read-ends-in-player-name = die Datei ist unvollständig oder beschädigt: sie endet im Spielernamen
read-ends-in-result = die Datei ist unvollständig oder beschädigt: sie endet im Ergebnis
read-ends-in-banner = die Datei ist unvollständig oder beschädigt: sie endet im Banner
read-ends-in-properties = die Datei ist unvollständig oder beschädigt: sie endet in den Eigenschaften
read-ends-in-extensions = die Datei ist unvollständig oder beschädigt: sie endet in den Erweiterungen
read-ends-in-events = die Datei ist unvollständig oder beschädigt: sie endet in den Ereignissen
read-ends-in-events-before-win = die Datei ist unvollständig oder beschädigt: sie endet in den Ereignissen, vor dem Sieg, den ihr Kopf nennt
read-ends-in-checksum = die Datei ist unvollständig oder beschädigt: sie endet in der Prüfsumme

read-corrupt-no-rmv-signature = die Datei ist beschädigt: sie beginnt nicht mit *rmv
read-corrupt-zero-cell-size = die Datei ist beschädigt: die Feldgröße ist null
read-corrupt-mine-off-board = die Datei ist beschädigt: eine Mine liegt außerhalb des Spielfelds
read-corrupt-mine-listed-twice = die Datei ist beschädigt: eine Mine ist doppelt aufgeführt
read-corrupt-wrong-mine-count = die Datei ist beschädigt: das Spielfeld hat nicht so viele Minen, wie der Dateikopf angibt
read-corrupt-bytes-after-mines = die Datei ist beschädigt: auf die letzte Mine folgen weitere Bytes
read-corrupt-wrong-row-width = die Datei ist beschädigt: eine Zeile des Spielfelds ist nicht so breit, wie der Dateikopf angibt
read-corrupt-flag-off-board = die Datei ist beschädigt: eine Flagge liegt außerhalb des Spielfelds
read-corrupt-motion-without-position = die Datei ist beschädigt: der Zeiger bewegt sich, bevor er eine Position hat
read-corrupt-time-out-of-range = die Datei ist beschädigt: eine Zeit liegt außerhalb des gültigen Bereichs
read-corrupt-game-too-short = die Datei ist beschädigt: ein Spiel der Sammlung ist zu kurz, um eines zu sein
read-corrupt-changed-since-export = die Datei ist beschädigt: sie wurde nach dem Export gekürzt oder verändert. Eine RAWVF-Datei lässt sich so lesen, wie sie ist, wenn man ihre Exact_-Zeilen löscht
read-corrupt-changed-since-saving = die Datei ist beschädigt: sie wurde nach dem Speichern gekürzt oder verändert
read-corrupt-unknown-exact-line = die Datei ist beschädigt: eine Exact_-Zeile ist unverständlich. Vielleicht stammt sie aus einer neueren Version des Spiels

read-unknown-level = die Datei ist beschädigt oder zu neu: { $value } ist keine bekannte Stufe
read-unknown-game-mode = die Datei ist beschädigt oder zu neu: { $value } ist kein bekannter Spielmodus
read-unknown-event-code = die Datei ist beschädigt oder zu neu: { $value } ist kein bekannter Ereigniscode
read-unknown-rmv-version = die Datei ist beschädigt oder zu neu: { $value } ist keine bekannte RMV-Version
read-unknown-evf-version = die Datei ist beschädigt oder zu neu: { $value } ist keine bekannte EVF-Version
read-unknown-evfs-version = die Datei ist beschädigt oder zu neu: { $value } ist keine bekannte EVFS-Version
read-unknown-minegame-version = die Datei ist beschädigt oder zu neu: { $value } ist keine bekannte MINEGAME-Version

read-rule-recursive-chording = das Spiel nutzt rekursives Chorden, was dieses Programm nicht abspielen kann
read-rule-recursive-flagging = das Spiel nutzt rekursives Flaggen, was dieses Programm nicht abspielen kann
read-rule-recursive-chording-and-flagging = das Spiel nutzt rekursives Chorden und Flaggen, was dieses Programm nicht abspielen kann
read-rule-marathon = das Spiel nutzt die Stufe Marathon, was dieses Programm nicht abspielen kann
read-rule-surviving-mine = im Spiel kann man eine Mine überleben, etwa mit „Lives“, was dieses Programm nicht abspielen kann
read-rule-board-change = mitten im Spiel wechselt das Spielfeld, was dieses Programm nicht abspielen kann
read-rule-cell-reset = mitten im Spiel werden Felder zurückgesetzt, was dieses Programm nicht abspielen kann
read-rule-by-name = das Spiel nutzt { $rule }, was dieses Programm nicht abspielen kann

read-holds-board = die Datei enthält ein Spielfeld, kein Replay
read-holds-position = die Datei enthält eine Stellung, kein Replay
read-holds-picture = die Datei enthält ein Bild, kein Replay
read-holds-set = die Datei enthält eine Sammlung von Spielen, kein Replay

link-several-links = es sind mehrere Links, und nur einer lässt sich öffnen
link-tatham-id = das ist eine Spiel-ID aus Simon Tathams Mines, die sich hier nicht öffnen lässt
link-no-board = der Link enthält kein Spielfeld: er braucht b= und m=
link-bad-size = das b= im Link ist keine Spielfeldgröße
link-wrong-length = das m= im Link hat nicht die Länge, die sein Spielfeld braucht: vielleicht ist es abgeschnitten
link-bad-character = das m= im Link enthält ein anderes Zeichen als 0 bis 9 und a bis v
link-mine-off-board = der Link hat eine Mine außerhalb seines Spielfelds
link-only-for-squares = Ein Link geht nur für Quadrate mit Rand. Teile dieses Spielfeld über seinen Code.

text-at-line = in Zeile { $line }: { $problem }
text-not-a-cell = { $symbol } ist kein Feld: nutze * und . für ein Spielfeld oder { $shape ->
    [hexagon] 0 bis 6
    [triangle] 0 bis 9 und A bis C
   *[square] 0 bis 8
}, H und F für eine Stellung
text-not-a-board-cell = { $symbol } ist kein Feld: nutze * für eine Mine und . für ein sicheres Feld
text-not-a-position-cell = { $symbol } ist kein Feld: nutze { $shape ->
    [hexagon] 0 bis 6
    [triangle] 0 bis 9 und A bis C
   *[square] 0 bis 8
} für ein aufgedecktes Feld, H für ein verdecktes und F für eine Flagge
text-not-like-other-rows = { $symbol } ist kein Feld: nutze dieselben Zeichen wie in den anderen Zeilen
text-not-a-metasweeper-board-cell = { $symbol } ist kein Feld: nutze * für eine Mine und 0 bis 8
text-not-a-metasweeper-position-cell = { $symbol } ist kein Feld: nutze 0 bis 8, oder U, F, ?, X, @ oder # für ein verdecktes Feld
text-unknown-emoji = { $name } ist kein Feld: ein Emoji dieses Namens ist nicht bekannt
text-symbols-clash = { $symbol } ist hier kein Feld, da die Zeilen auch { $other } enthalten: nutze * für eine Mine und . für ein sicheres Feld
text-mine-or-safe = { $symbol } kann eine Mine oder ein sicheres Feld sein, und nichts verrät, was gemeint ist: nutze * für eine Mine und . für ein sicheres Feld
text-covered-or-mine = { $symbol } kann ein verdecktes Feld oder eine Mine sein, und nichts verrät, was gemeint ist: nutze { $shape ->
    [hexagon] 0 bis 6
    [triangle] 0 bis 9 und A bis C
   *[square] 0 bis 8
} für ein aufgedecktes Feld, H für ein verdecktes und F für eine Flagge
text-covered-or-zero = { $symbol } kann ein verdecktes Feld oder eine 0 sein, und nichts verrät, was gemeint ist: nutze { $shape ->
    [hexagon] 0 bis 6
    [triangle] 0 bis 9 und A bis C
   *[square] 0 bis 8
} für ein aufgedecktes Feld, H für ein verdecktes und F für eine Flagge
text-mine-or-zero = { $symbol } kann eine Mine oder eine 0 sein, und nichts verrät, was gemeint ist: nutze { $shape ->
    [hexagon] 0 bis 6
    [triangle] 0 bis 9 und A bis C
   *[square] 0 bis 8
} für ein aufgedecktes Feld, H für ein verdecktes und F für eine Flagge
text-blank-or-gap = ' ' kann ein Feld oder eine Lücke sein: setze eine Kopfzeile wie 30x16x99 über die Zeilen
text-row-length = die Zeile ist { $found } breit statt der erwarteten { $width }
text-column-labels = es gibt { $found } Spaltennamen, aber die Zeilen sind { $width } breit
text-too-few-rows = die Zeilen enden nach { $found }, aber die Kopfzeile nennt { $height }
text-too-many-rows = eine Zeile zu viel: die Kopfzeile nennt { $height }
text-row-above-header = über der Kopfzeile steht eine Zeile mit Feldern
text-no-header = über den Zeilen muss eine Kopfzeile wie 30x16x99 stehen, die die Zahl der Minen nennt
text-position-without-header = { $symbol } sieht nach einem verdeckten Feld aus, und eine Stellung braucht eine Kopfzeile wie 30x16x99
text-bad-header = eine Kopfzeile enthält Breite, Höhe und Minen und danach höchstens eine Form und wrap, wie in 30x16x99 oder 30x16x99 hexagon wrap
text-not-a-shape = { $word } ist keine Form: in der Kopfzeile dürfen auf die Minen nur square, hexagon oder triangle sowie wrap folgen
text-shape-outside-header = die Form gehört in die Kopfzeile, hinter die Minen, wie in 30x16x99 hexagon wrap
text-number-too-high = kein Feld kann { $shown } zeigen, da ein Feld dieser Form höchstens { $neighbours } Nachbarn hat
text-long-line = die Zeile ist zu lang, sie darf höchstens { $limit } Felder haben
text-mine-count = die Kopfzeile nennt { $stated } { $stated ->
    [one] Mine
   *[other] Minen
}, aber die Zeilen enthalten { $found }
text-no-board = kein Spielfeld gefunden
text-no-position = keine Stellung gefunden
text-no-board-or-position = kein Spielfeld und keine Stellung gefunden
text-second-board = hier beginnt ein zweites Spielfeld, und nur eines lässt sich öffnen
text-second-position = hier beginnt eine zweite Stellung, und nur eine lässt sich öffnen
text-second-board-or-position = hier beginnt ein zweites Spielfeld oder eine zweite Stellung, und nur eines davon lässt sich öffnen
text-wrong-number-without-mines = die Zahl bei { $cell } ist { $shown }, müsste aber { $due } sein, wenn es keine Mine gibt
text-wrong-number = die Zahl bei { $cell } ist { $shown }, müsste aber { $due } sein, wenn { $meaning1 ->
    [mine] { $symbol1 } eine Mine ist
   *[empty] { $symbol1 } eine 0 ist
}{ $meaning2 ->
    [mine] {" "}und { $symbol2 } eine Mine ist
    [empty] {" "}und { $symbol2 } eine 0 ist
   *[unused] {""}
}{ $meaning3 ->
    [mine] {" "}und { $symbol3 } eine Mine ist
    [empty] {" "}und { $symbol3 } eine 0 ist
   *[unused] {""}
}{ $meaning4 ->
    [mine] {" "}und { $symbol4 } eine Mine ist
    [empty] {" "}und { $symbol4 } eine 0 ist
   *[unused] {""}
}
text-impossible-position = wenn { $meaning1 ->
    [covered] { $symbol1 } verdeckt ist
    [empty] { $symbol1 } eine 0 ist
    [flag] { $symbol1 } eine Flagge ist
   *[mine] { $symbol1 } eine Mine ist
}{ $meaning2 ->
    [covered] {" "}und { $symbol2 } verdeckt ist
    [empty] {" "}und { $symbol2 } eine 0 ist
    [flag] {" "}und { $symbol2 } eine Flagge ist
    [mine] {" "}und { $symbol2 } eine Mine ist
   *[unused] {""}
}{ $meaning3 ->
    [covered] {" "}und { $symbol3 } verdeckt ist
    [empty] {" "}und { $symbol3 } eine 0 ist
    [flag] {" "}und { $symbol3 } eine Flagge ist
    [mine] {" "}und { $symbol3 } eine Mine ist
   *[unused] {""}
}{ $meaning4 ->
    [covered] {" "}und { $symbol4 } verdeckt ist
    [empty] {" "}und { $symbol4 } eine 0 ist
    [flag] {" "}und { $symbol4 } eine Flagge ist
    [mine] {" "}und { $symbol4 } eine Mine ist
   *[unused] {""}
}{ $meaning5 ->
    [covered] {" "}und { $symbol5 } verdeckt ist
    [empty] {" "}und { $symbol5 } eine 0 ist
    [flag] {" "}und { $symbol5 } eine Flagge ist
    [mine] {" "}und { $symbol5 } eine Mine ist
   *[unused] {""}
}, gilt: { $contradiction }

code-wrong-length = ein Code hat 24, 32, 40 oder 56 Buchstaben und Ziffern, dieser hat { $length }
code-wrong-character = { $character } kommt in keinem Code vor
code-mistyped = der Code enthält einen Tippfehler: prüfe jedes Zeichen
code-from-newer-version = der Code stammt aus einer neueren Version des Spiels

write-unwritable = nur Dateien vom Typ .evf, .rawvf, .minegame, .mbf und .txt lassen sich schreiben
write-no-moves = { $format } speichert ein Spiel, und ein Spielfeld allein hat keine Züge: nutze .mbf oder .txt
write-board-too-large = { $format } fasst höchstens 255 Felder je Seite, und dieses Spielfeld ist { $board }: nutze .rawvf oder .txt
write-only-squares = { $format } speichert nur Quadrate mit Rand, und dieses Spielfeld ist { $board }: nutze .minegame für ein Spiel oder .txt für sein Spielfeld
write-cell-size = EVF speichert Felder von 5 bis 255 Pixeln, 32767 je Seite, und die Felder dieses Spiels haben { $pixels }: nutze .rawvf
write-file-too-large = die Datei wäre über 64 MiB groß, zu groß, um sie wieder zu lesen
write-unreadable = die Datei ließe sich nicht wieder lesen: { $problem }
