status-task-start = Klicke auf ein Feld.
status-task-clear = Alles Sichere aufdecken.
status-task-chord = Decke per Chord auf.
status-task-flag = Flagge jede klare Mine.
status-task-open = Finde die sicheren Felder.
status-task-guess = Wähle das sicherste Feld.
status-to-find = Noch { $cells } { $cells ->
    [one] Feld
   *[other] Felder
}
training-brief-flag = Flagge per Rechtsklick jedes Feld, das eine Mine sein muss.
training-brief-open = Klicke auf jedes garantiert sichere Feld. Es wird abgehakt und bleibt verdeckt. Der linke Zähler zeigt, wie viele Minen keine Flagge haben.

training-opened-mine-heading = Das ist eine Mine
training-flagged-safe-heading = Das Feld ist sicher
training-press-more = „Mehr“ zeigt, warum.
training-guess-heading = Das ist geraten
training-opened-unsure = Das Feld könnte eine Mine sein: Das Risiko liegt bei { $percent } %. Ein anderes Feld ist garantiert sicher.
training-flagged-unsure = Das Feld könnte sicher sein, denn sein Minenrisiko liegt bei { $percent } %. Flagge nur Felder, die Minen sein müssen.
training-riskier-heading = Es geht sicherer
training-riskier = Dort liegt das Minenrisiko bei { $percent } %. Versuche ein anderes Feld.
training-no-chord-heading = Nutze einen Chord
training-no-chord = Flagge zuerst alle Minen, die eine Zahl berührt. Klicke dann auf die Zahl: mit beiden Maustasten, mit der mittleren oder mit gedrückter Umschalttaste.
training-idle-chord-heading = Erst flaggen
training-idle-chord = Ein Chord geht nur bei einer Zahl, die alle ihre Flaggen hat: Eine 1 muss eine Flagge berühren, eine 2 zwei und so weiter.
training-no-flag-heading = Hier nur Flaggen
training-no-flag = Hier sind die Minen gefragt. Ein Rechtsklick setzt eine Flagge.

training-place-in-set = Das ist Übung { $place } von { $drills }.
training-score = { $left ->
    [0] Du hast { $solved } von { $tried } gelöst. „Weiter“ führt zur Auswertung.
   *[other] Du hast { $solved } von { $tried } gelöst und noch { $left } vor dir.
}
status-drill-solved = Gelöst!
status-drill-failed = Verfehlt
training-origin = { $whose ->
   *[own] Das stammt aus deinem Spiel { $game }.
    [other] Das stammt aus Spiel { $game }, das jemand anderes gespielt hat.
}
training-origin-mine = Der Zug dort deckte ein Feld auf, das eine Mine sein musste.
training-origin-guess = Der Zug dort war ein Risiko, obwohl ein anderes Feld sicher war.
training-repeat = Diese Übung hast du schon einmal verfehlt, daher ist sie wieder da.
training-better-open = Der Pfeil zeigt den Zug im Spiel, mit einem Minenrisiko von { $percent } %. Das umrahmte Feld war garantiert sicher. „Mehr“ zeigt, warum.
training-better-flag = Der Pfeil zeigt den Zug im Spiel. Das Feld musste eine Mine sein, also wäre eine Flagge besser gewesen. „Mehr“ zeigt, warum.
training-taught-by = Das lernst du in Lektion { $number }, „{ $title }“.
training-beat-it = Die Uhr läuft. Schaffst du es jetzt schneller?
training-race = Für den Zug hast du jetzt { $now } gebraucht, im Spiel { $then }. { $result ->
    [faster] Du warst { $gain } schneller!
   *[slower] Diesmal warst du nicht schneller.
}
training-solved-heading = Gelöst in { $time }
training-failed-heading = Nicht auf Anhieb
training-drill-took = Diese Übung verlangte { $pattern ->
    [single] jeweils nur eine Zahl
    [plain-1-1] ein <one-one>1-1</one-one>
    [plain-1-2] ein <one-two>1-2</one-two>
    [plain-1-2-1] ein <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] ein <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] ein <hole>Loch</hole>
    [triangle] ein <triangle>Dreieck</triangle>
    [pair] ein <pair>Paar</pair> von Zahlen
    [corner] eine <corner>Ecke</corner>
    [reduced-1-1] ein <reduced>reduziertes</reduced> <one-one>1-1</one-one>
    [reduced-1-2] ein <reduced>reduziertes</reduced> <one-two>1-2</one-two>
    [reduced-1-2-1] ein <reduced>reduziertes</reduced> <one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] ein <reduced>reduziertes</reduced> <one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] ein <reduced>reduziertes</reduced> <hole>Loch</hole>
    [reduced-triangle] ein <reduced>reduziertes</reduced> <triangle>Dreieck</triangle>
    [reduced-pair] ein <reduced>reduziertes</reduced> <pair>Paar</pair> von Zahlen
    [reduced-corner] eine <reduced>reduzierte</reduced> <corner>Ecke</corner>
    [count] das <counting>Zählen</counting> der übrigen Minen
   *[chain] eine <chain>Kette</chain>
}.
training-new-rating = Deine <rating>Wertung</rating>: { $rating } ({ $change })
training-comes-back = Die Übung kommt in { $count } { $unit ->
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
training-learnt = Diese Übung sitzt, also kommt sie nicht wieder.

training-analysing = Spiel { $done } von { $total } wird gelesen
training-streak = Serie: { $days } { $days ->
    [one] Tag
   *[other] Tage
}.
training-longest-streak = Längste: { $days } { $days ->
    [one] Tag
   *[other] Tage
}.
