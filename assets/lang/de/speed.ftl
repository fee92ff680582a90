speed-tab-whole-game = Ganzes Spiel
speed-whole-column-figure = Wert
speed-whole-column-game = Je Spiel
speed-whole-column-share = Anteil
speed-whole-column-bbbv = Je <bbbv>3BV</bbbv>
speed-whole-column-trend = Trend
speed-whole-name = { $measure ->
    [time] Zeit
    [moving] Bewegen
    [clicking] Klicken
    [thinking] Denken
    [clicks] Klicks
    [empty_chords] Chords ohne Wirkung
    [empty_clicks] Andere Klicks ohne Wirkung
    [unused_flags] Ungenutzte Flaggen
   *[path] Mausweg
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [one] So verteilt sich deine Zeit in { $games } Spiel.
       *[other] Das ist der Schnitt aus { $games } Spielen. Bewegen, Klicken und Denken ergeben zusammen die Zeit.
    }
    [moving] Bewegen ist die Zeit, die du von einem Klick zum nächsten unterwegs bist. Bei Tastatur oder Touch ist sie geschätzt.
    [clicking] Klicken ist die Zeit, in der der Zeiger bei gedrückter Taste ruht. Weniger Klicks verkürzen sie.
    [thinking] Denken ist die Zeit, in der der Zeiger ruht oder umherwandert. Der Reiter „Muster“ zeigt, welche Züge dich aufhalten.
    [clicks] Das sind alle deine Linksklicks, Rechtsklicks und <chord>Chords</chord>, ob mit oder ohne Wirkung.
    [empty_chords] Diese <chord>Chords</chord> hatten nichts mehr aufzudecken, oder an ihrer Zahl stimmte die Anzahl der Flaggen nicht.
    [empty_clicks] Diese Links- und Rechtsklicks haben nichts verändert. Meist treffen sie ein schon aufgedecktes Feld.
    [unused_flags] Eine Flagge spart nur Klicks, wenn du danach auf einer Zahl daneben <chord>chordest</chord>. Bei diesen Flaggen blieb das aus.
   *[path] Der Mausweg ist die Strecke des Zeigers. Ein Feld zählt als 16 Pixel (px), egal wie groß es auf deinem Bildschirm ist.
}
speed-whole-no-path = Diese Spiele haben keinen Mausweg, da keiner aufgezeichnet wurde. Tastatur und Touch hinterlassen keinen.
speed-whole-halves = Je <bbbv>3BV</bbbv> sind es in deinen älteren Spielen { $older } und in den neueren { $newer }.
speed-whole-unclear = Diese Änderung kann Zufall sein.
speed-whole-no-trend = Ein Trend braucht zehn Spiele mit Datum.
speed-whole-note = Der Trend vergleicht die neuere Hälfte deiner Spiele mit der älteren.
speed-whole-milliseconds = { $ms } ms
speed-whole-pixels = { $pixels } px

speed-no-costly-pattern = In { $games } { $games ->
    [one] Spiel
   *[other] Spielen
} hat dich kein Muster klar gebremst.
speed-habit-cost = { $pattern ->
    [single] Züge, für die eine Zahl genügt,
    [plain-1-1] 1-1-Muster
    [plain-1-2] 1-2-Muster
    [plain-1-2-1] 1-2-1-Muster
    [plain-1-2-2-1] 1-2-2-1-Muster
    [hole] Löcher
    [triangle] Dreiecke
    [pair] Paare von Zahlen
    [corner] Ecken
    [chain] Ketten
    [count] Züge, die den Minenzähler brauchen,
   *[guess] Ratezüge
} dauern bei dir länger als leichte Züge. Das kostet { $time } pro Spiel. Du hast { $moves } { $moves ->
    [one] solchen Zug
   *[other] solche Züge
} in { $games } { $games ->
    [one] Spiel
   *[other] Spielen
} gemacht.
speed-habit-no-cost = { $pattern ->
    [single] Züge, für die eine Zahl genügt,
    [plain-1-1] 1-1-Muster
    [plain-1-2] 1-2-Muster
    [plain-1-2-1] 1-2-1-Muster
    [plain-1-2-2-1] 1-2-2-1-Muster
    [hole] Löcher
    [triangle] Dreiecke
    [pair] Paare von Zahlen
    [corner] Ecken
    [chain] Ketten
    [count] Züge, die den Minenzähler brauchen,
   *[guess] Ratezüge
} bremsen dich nicht erkennbar. Du hast { $moves } { $moves ->
    [one] solchen Zug
   *[other] solche Züge
} in { $games } { $games ->
    [one] Spiel
   *[other] Spielen
} gemacht.
speed-habit-reduced = Von der zusätzlichen Zeit entfallen { $time } auf Züge, bei denen du erst bekannte Minen von den Zahlen abziehen musstest.
speed-habit-better = In deinen neueren Spielen ist jeder dieser Züge { $time } schneller.
speed-habit-worse = In deinen neueren Spielen ist jeder dieser Züge { $time } langsamer.
speed-habit-steady = Diese Züge dauern in deinen neueren Spielen etwa so lange wie in den älteren.
speed-habit-guess = Beim Raten gibt es keine richtige Antwort, also auch keine Übung dafür.
speed-trend-better = Besser
speed-trend-steady = Gleich
speed-trend-worse = Schlechter
speed-trend-unclear = Unklar
speed-stall = In Spiel { $game } deines Verlaufs hast du für diesen Zug { $time } gebraucht.

status-past-the-ghost = Geist überholt
status-behind = { $seconds } s zurück
status-ahead = { $seconds } s voraus
speed-race-against = Rennen gegen { $name }, { $time }
speed-race = Rennen, { $time }
speed-stretch = 3BV { $from } bis { $to }: { $seconds } s
speed-stretch-of-one = 3BV { $from }: { $seconds } s
speed-stretch-after = Danach: { $seconds } s

status-best-here = Bestzeit hier: { $time }
speed-times-heading = Auf diesem Spielfeld
speed-best-time = Bestzeit: { $time }
speed-latest-times = Deine Zeiten, die neueste zuerst: { $times }

speed-wasted-none = Kein Klick war verschwendet.
speed-wasted = { $clicks } { $clicks ->
    [one] Klick war
   *[other] Klicks waren
} verschwendet.
speed-wasted-avoidable = { $clicks ->
    [one] { $clicks } war vermeidbar und ist <boxed>dick umrahmt</boxed>.
   *[other] { $clicks } waren vermeidbar und sind <boxed>dick umrahmt</boxed>.
}
speed-wasted-hindsight = { $clicks } { $clicks ->
    [one] zeigt
   *[other] zeigen
} sich erst im Nachhinein.
speed-wasted-guide = „Bild auf“ springt zu jedem vermeidbaren Klick zurück und zeigt einen besseren.
speed-wasted-guide-hindsight = „Bild auf“ springt zu jedem verschwendeten Klick zurück und zeigt einen besseren.

speed-waste-avoidable-heading = Vermeidbarer Klick
speed-waste-fault = { $fault ->
    [empty-chord] Der <chord>Chord</chord> am Pfeil hatte nichts aufzudecken.
    [early-chord] Der <chord>Chord</chord> am Pfeil bewirkte nichts, weil an dieser Zahl die Anzahl der Flaggen nicht stimmte.
    [question-mark] Der Klick am Pfeil entfernte nur ein Fragezeichen.
    [flag-on-safe-cell] Das Feld am Pfeil wurde geflaggt, doch die Zahlen zeigen, dass es sicher ist.
    [flag-taken-off] Die Flagge am Pfeil wurde entfernt, doch die Zahlen zeigen, dass sie stimmt.
    [needless-flag] Das Feld am Pfeil wurde geflaggt, doch kein <chord>Chord</chord> dort kann so viele Felder aufdecken, dass es sich lohnt.
    [missed-chord] Der Klick am Pfeil deckte weniger auf, als möglich war.
   *[empty-click] Der Klick am Pfeil bewirkte nichts.
}
speed-waste-cost = Das verschwendete { $clicks } { $clicks ->
    [one] Klick
   *[other] Klicks
}.
speed-better-open = Besser wäre gewesen, das <boxed>umrahmte</boxed> Feld aufzudecken. Es ist garantiert sicher.
speed-better-chord = Ein <chord>Chord</chord> auf der <boxed>umrahmten</boxed> Zahl deckt die { $cells } <ticked>abgehakten</ticked> Felder auf.
speed-better-flag-and-chord = Flagge { $flags ->
    [one] das als Mine markierte Feld
   *[other] die { $flags } als Mine markierten Felder
} und <chord>chorde</chord> auf der <boxed>umrahmten</boxed> Zahl. Das deckt die { $cells } <ticked>abgehakten</ticked> Felder mit { $clicks } Klicks auf.
speed-better-nothing = Besser wäre gewesen, diesen Klick wegzulassen.
speed-waste-hindsight-heading = Erst im Nachhinein
speed-waste-hindsight = Am Klick beim Pfeil war kein klarer Fehler zu sehen, doch die Minen erlaubten einen kürzeren Weg.
speed-better-in-hindsight = Wer jede Mine kennt, würde { $click ->
    [flag] mit rechts auf das <boxed>umrahmte</boxed> Feld klicken
    [chord] auf der <boxed>umrahmten</boxed> Zahl <chord>chorden</chord>
   *[open] das <boxed>umrahmte</boxed> Feld aufdecken
}.

speed-solution-heading = Klick { $made } von { $clicks }
speed-solution = So würde jemand das Spielfeld lösen, der jede Mine kennt.
