status-verdict = { $verdict ->
    [won] Sieg
    [blunder] <avoidable-mine>Vermeidbar</avoidable-mine>
    [needless_guess] <needless-guess>Unnötig geraten</needless-guess>
    [poor_guess] <poor-guess>Schlecht geraten</poor-guess>
    [bad_luck] <bad-luck>Pech</bad-luck>
   *[unfinished] Unbeendet
}
status-verdict-estimated = { $verdict ->
    [won] Sieg
    [blunder] <avoidable-mine>Vermeidbar</avoidable-mine>
    [needless_guess] <needless-guess>Unnötig geraten</needless-guess>
    [poor_guess] <poor-guess>Schlecht geraten</poor-guess>
    [bad_luck] <bad-luck>Pech</bad-luck>
   *[unfinished] Unbeendet
}?
status-slip = <slip>Ausrutscher</slip>
status-guesses = { $guesses ->
    [0] Nie geraten
    [one] { $guesses } Ratezug
   *[other] { $guesses } Ratezüge
}
status-guesses-estimated = { $guesses ->
    [0] Nie geraten
    [one] { $guesses } Ratezug
   *[other] { $guesses } Ratezüge
}?

review-verdict-estimated = { $verdict ->
    [won] Sieg
    [blunder] <avoidable-mine>Vermeidbare Mine</avoidable-mine>
    [needless_guess] <needless-guess>Unnötig geraten</needless-guess>
    [poor_guess] <poor-guess>Schlecht geraten</poor-guess>
    [bad_luck] <bad-luck>Pech</bad-luck>
   *[unfinished] Unbeendet
}, laut Schätzung
review-summary-slip = Der letzte Klick rutschte von einem sicheren Feld auf eine Mine.
review-summary-first-click = Gleich der erste Klick traf eine Mine.
review-summary-all-safe = Jeder Zug nach dem ersten Klick war garantiert sicher.
review-summary-sure-mine = Die Zahlen zeigten, dass das letzte Feld eine Mine war.
review-summary-sure-chord = Die Zahlen zeigten, dass der letzte <chord>Chord</chord> eine Mine treffen musste.
review-summary-needless = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} geraten, obwohl ein anderes Feld garantiert sicher war.
review-strict-rule = Bei strengem Raten verliert ein <needless-guess>unnötiger Ratezug</needless-guess> immer.
review-guessed = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} { $guesses ->
    [one] einmal
   *[other] { $guesses }-mal
} geraten.
review-guessed-with-autoplay = { $guesses ->
    [one] In diesem Spiel mit Autoplay wurde einmal geraten.
   *[other] In diesem Spiel mit Autoplay wurde { $guesses }-mal geraten.
}
review-survival = Die Chance, { $guesses ->
    [one] das
   *[other] das jedes Mal
} zu überleben, lag { $percent ->
    [0] unter 1 %
   *[other] bei { $percent } %
}.
review-all-made-safe = { $guesses ->
    [one] Der
   *[other] Jeder
} Ratezug war erzwungen, also machten die Regeln ihn sicher.
review-some-made-safe = Die Regeln machten { $guesses } { $guesses ->
    [one] <forced-guess>erzwungenen Ratezug</forced-guess>
   *[other] <forced-guess>erzwungene Ratezüge</forced-guess>
} sicher.
review-survival-of-the-rest = Die Chance, { $guesses ->
    [one] den
   *[other] die
} anderen zu überleben, lag { $percent ->
    [0] unter 1 %
   *[other] bei { $percent } %
}.
review-pauses = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} { $pauses ->
    [one] eine <long-pause>lange Pause</long-pause> von { $time } gemacht. Ein Querstrich auf der Zeitleiste unten zeigt, wann.
   *[other] { $pauses } <long-pause>lange Pausen</long-pause> von insgesamt { $time } gemacht. Querstriche auf der Zeitleiste unten zeigen, wann.
}
review-back-to-marks = „Bild auf“ springt zu jedem markierten Zug zurück.

review-stopped = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} { $time } gezögert.
review-stall-heading = <long-pause>Lange Pause</long-pause>
review-stall = Das ist viel länger, als ein leichter Zug in diesem Spiel dauerte.
review-stall-logic = { $pattern ->
    [guess] Der Coach findet keinen Beweis, dass das Feld am <arrow>Pfeil</arrow> sicher war.
    [single] Eine einzelne Zahl beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [plain-1-1] Ein <one-one>1-1</one-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [plain-1-2] Ein <one-two>1-2</one-two> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [plain-1-2-1] Ein <one-two-one>1-2-1</one-two-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [plain-1-2-2-1] Ein <one-two-two-one>1-2-2-1</one-two-two-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [hole] Ein <hole>Loch</hole> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [triangle] Ein <triangle>Dreieck</triangle> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [pair] Ein <pair>Paar</pair> von Zahlen beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [corner] Eine <corner>Ecke</corner> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-1-1] Ein <reduced>reduziertes</reduced> <one-one>1-1</one-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-1-2] Ein <reduced>reduziertes</reduced> <one-two>1-2</one-two> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-1-2-1] Ein <reduced>reduziertes</reduced> <one-two-one>1-2-1</one-two-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-1-2-2-1] Ein <reduced>reduziertes</reduced> <one-two-two-one>1-2-2-1</one-two-two-one> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-hole] Ein <reduced>reduziertes</reduced> <hole>Loch</hole> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-triangle] Ein <reduced>reduziertes</reduced> <triangle>Dreieck</triangle> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-pair] Ein <reduced>reduziertes</reduced> <pair>Paar</pair> von Zahlen beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [reduced-corner] Eine <reduced>reduzierte</reduced> <corner>Ecke</corner> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
    [count] Das <counting>Zählen der Minen</counting> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
   *[chain] Eine <chain>Kette</chain> beweist, dass das Feld am <arrow>Pfeil</arrow> sicher ist.
}
review-wrong-flag-heading = Falsche Flagge
review-had-to-be-safe = Das Feld am <arrow>Pfeil</arrow> musste sicher sein.
review-unproved-flag = Die Flagge am <arrow>Pfeil</arrow> steht auf einem sicheren Feld. Nichts bewies dort eine Mine: Das Risiko lag bei { $percent } %.
review-it-took = Das zeigt { $pattern ->
    [single] sich, wenn man die Zahlen einzeln liest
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
    [count] das <counting>Zählen der Minen</counting>
   *[chain] eine <chain>Kette</chain> von Zahlen
}.

review-forced-guess-heading = <forced-guess>Erzwungener Ratezug</forced-guess>
review-slip = Die Maustaste wurde auf einem sicheren Feld gedrückt, aber nach leichtem Verrutschen auf der Mine am <arrow>Pfeil</arrow> losgelassen. Ein Klick deckt das Feld auf, auf dem man loslässt.
review-chord-on-wrong-flag = Eine Flagge war falsch, also deckte der <chord>Chord</chord> eine Mine auf.
review-estimate = Das ist eine Schätzung.
review-had-to-be-a-mine = Das Feld am <arrow>Pfeil</arrow> musste eine Mine sein.
review-chord-had-to-hit = Er deckte die <shaded>schraffierten</shaded> Felder auf, und mindestens eines davon musste eine Mine sein.
review-needless-guess = { $whose ->
    [own] Du bist
   *[other] Der Spieler ist
} am <arrow>Pfeil</arrow> ein Risiko von { $percent } % eingegangen, doch ein anderes Feld war sicher.
review-needless-under-strict-rule = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} am <arrow>Pfeil</arrow> geraten, doch ein anderes Feld war sicher.
review-fifty-fifty = Das war ein echtes <fifty-fifty>50/50</fifty-fifty>: Keine spätere Zahl hätte zeigen können, wo die Mine lag.
review-had-to-guess-here = { $whose ->
    [own] Du musstest
   *[other] Der Spieler musste
} hier raten, da kein Feld anderswo helfen konnte.
review-guess-was-needed-here = Hier musste geraten werden, denn kein anderes Feld konnte helfen.
review-had-to-guess = { $whose ->
    [own] Du musstest
   *[other] Der Spieler musste
} raten.
review-guess-was-needed = Es musste geraten werden.
review-made-safe = Also machten die Regeln den Zug sicher.
review-much-riskier = Das Minenrisiko lag am <arrow>Pfeil</arrow> bei { $percent } %, auf dem sichersten Feld { $place ->
    [region] hier
   *[board] des Spielfelds
} aber nur bei { $least } %.
review-as-safe-as-any = Das Minenrisiko lag am <arrow>Pfeil</arrow> bei { $percent } %, und kein Feld { $place ->
    [region] hier
   *[board] des Spielfelds
} lag unter { $least } %.
review-a-little-riskier = Das Minenrisiko lag am <arrow>Pfeil</arrow> bei { $percent } %. Das <boxed>umrahmte</boxed> Feld war mit { $least } % etwas sicherer.
review-solvers-choice = Das Minenrisiko lag am <arrow>Pfeil</arrow> bei { $percent } %, und der <solver>Löser</solver> hätte genauso gewählt.
review-risky-chord = Der <chord>Chord</chord> deckte alle <shaded>schraffierten</shaded> Felder auf, und das Risiko einer Mine darunter lag bei { $percent } %. Nur ein Feld aufzudecken wäre viel sicherer gewesen.
review-endgame = Die Minen konnten hier auf { $layouts } Arten liegen. Bei perfektem Spiel gewinnt das Feld am <arrow>Pfeil</arrow> bei { $wins } davon.
review-endgame-much-better = Ein anderes Feld gewinnt bei { $wins } davon.
review-endgame-a-little-better = Das <boxed>umrahmte</boxed> Feld war etwas besser: Es gewinnt bei { $wins } davon.
review-endgame-best = Kein Feld gewinnt öfter.

review-cost-exact = Der Ratezug senkte die Gewinnchance von { $best } % auf { $percent } %.
review-cost-estimated = Der Ratezug senkte die Gewinnchance von etwa { $best } % auf etwa { $percent } %.
review-cost-slight = Die Gewinnchance lag bei etwa { $percent } %. Der Ratezug kostete weniger als einen Prozentpunkt.
review-cost-none = Die Gewinnchance lag bei { $percent } %, und kein Zug hätte öfter gewonnen.
review-cost-unclear = Die Gewinnchance lag bei etwa { $percent } %. In <playout>Probespielen</playout> war kein Zug klar besser.

review-question-heading = Finde den besseren Zug
review-question = Klicke auf ein besseres Feld.
review-answer-mine = Nein, das ist eine Mine. Versuch es noch mal.
review-answer-unsure = Nein, das ist nicht garantiert sicher. Versuch es noch mal.
review-answer-wins-less = Nein, das gewinnt nur bei { $wins } der { $layouts } möglichen Minenverteilungen. Versuch es noch mal.
review-answer-unrelated = Nein, das hat mit diesem Ratezug nichts zu tun. Versuch es noch mal.
review-answer-riskier = Nein, dort liegt das Minenrisiko bei { $percent } %. Versuch es noch mal.
review-found-heading = { $whose ->
    [own] Gefunden!
   *[other] Das ist es!
}
review-better-heading = Der bessere Zug
review-better-safe = Das <boxed>umrahmte</boxed> Feld war garantiert sicher.
review-better-endgame = Die Minen konnten hier auf { $layouts } Arten liegen. Bei perfektem Spiel gewinnt das <boxed>umrahmte</boxed> Feld bei { $wins } davon.
review-better-risk = Das Minenrisiko des <boxed>umrahmten</boxed> Feldes lag nur bei { $percent } %.

review-clicks-heading = Wenigste Klicks
review-clicks-won = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} mit { $clicks } { $clicks ->
    [one] Klick
   *[other] Klicks
} gewonnen.
review-clicks-made = { $whose ->
    [own] Du hast
   *[other] Der Spieler hat
} { $clicks } { $clicks ->
    [one] Klick
   *[other] Klicks
} gemacht.
review-clicks-with-autoplay = { $clicks ->
    [one] Dieses Spiel mit Autoplay brauchte { $clicks } Klick.
   *[other] Dieses Spiel mit Autoplay brauchte { $clicks } Klicks.
}
review-clicks-fewest = Mit weniger als { $clicks } ist kein Sieg möglich.
review-clicks-perhaps-fewer = Das Spielfeld ist mit { $clicks } zu gewinnen, vielleicht auch mit weniger.
