hint-about-aids =
    „Tipp“ zeigt, wo du hinsehen sollst, dann warum, dann ein sicheres Feld. „<odds>Risiko</odds>“ zeigt das Minenrisiko jedes Feldes.
    Nutzt du eins davon, gibt es keinen Rekord.
    Zeige auf ein Wort mit Punkten darunter, um es erklärt zu bekommen.
hint-first-ever = Mit einem Tipp ist es ein <assisted>Spiel mit Hilfe</assisted>: Es bringt keinen Rekord.
hint-thinking = Ich überlege...
hint-no-layout = Diese Zahlen können nicht alle stimmen: Keine Verteilung der Minen passt dazu.
hint-autoplaying = Der <solver>Löser</solver> spielt. Klicke auf ein Feld, um wieder zu übernehmen.
hint-step = Schritt { $step } von { $steps }
hint-step-supposing = Schritt { $step }/{ $steps }, Annahme

hint-odds-heading = Risiko
hint-odds-elsewhere = Risiko übriger Felder: je { $percent } %
hint-odds-elsewhere-by-numbers = Risiko übriger Felder: je { $percent } %, nach den Zahlen
hint-odds-exact = { $guesses ->
   *[luck] Jeder Wert ist das <odds>Minenrisiko</odds> des Feldes in Prozent.
    [fair] Jeder Wert ist das <odds>Minenrisiko</odds> des Feldes in Prozent, allein nach den Zahlen. Die Regeln machen einen <forced-guess>erzwungenen Ratezug</forced-guess> sicher, egal bei welchem Wert.
    [strict] Jeder Wert ist das <odds>Minenrisiko</odds> des Feldes in Prozent, allein nach den Zahlen. Egal bei welchem Wert: Nach den Regeln ist ein <forced-guess>erzwungener Ratezug</forced-guess> sicher, und ein <needless-guess>unnötiger</needless-guess> verliert.
} Ein <ticked>Haken</ticked> heißt sicher. Eine Flagge mit ? kann falsch sein.
hint-odds-estimated = { $guesses ->
   *[luck] Jeder Wert ist das geschätzte <odds>Minenrisiko</odds> des Feldes in Prozent.
    [fair] Jeder Wert ist das geschätzte <odds>Minenrisiko</odds> des Feldes in Prozent, allein nach den Zahlen. Die Regeln machen einen <forced-guess>erzwungenen Ratezug</forced-guess> sicher, egal bei welchem Wert.
    [strict] Jeder Wert ist das geschätzte <odds>Minenrisiko</odds> des Feldes in Prozent, allein nach den Zahlen. Egal bei welchem Wert: Nach den Regeln ist ein <forced-guess>erzwungener Ratezug</forced-guess> sicher, und ein <needless-guess>unnötiger</needless-guess> verliert.
} Ein <ticked>Haken</ticked> heißt sicher. Eine Flagge mit ? kann falsch sein.
hint-odds-no-figures = Ein <ticked>Haken</ticked> heißt sicher, eine kleine Mine heißt garantiert Mine. Eine Flagge mit ? kann falsch sein.

hint-where-to-look-heading = Sieh hierhin
hint-wrong-flag = Eine der Flaggen ist falsch.
hint-look-at-number = Sieh dir die <circled>eingekreiste</circled> { $value } an. { $value ->
    [one] Welches Feld, das sie <touch>berührt</touch>, kann ihre Mine sein?
   *[other] Welche Felder, die sie <touch>berührt</touch>, können ihre Minen sein?
}
hint-look-at-finished-number = { $value ->
    [0] Sieh dir das <circled>eingekreiste</circled> Feld an. Es ist <blank>leer</blank>. Wie viele Minen <touch>berührt</touch> es also?
   *[other] Sieh dir die <circled>eingekreiste</circled> { $value } an. Hat sie schon alle ihre Minen?
}
hint-look-at-each = Sieh dir jede <circled>eingekreiste</circled> Zahl an. Welche Felder, die sie <touch>berührt</touch>, können ihre Minen sein?
hint-look-at-pair = Sieh dir die zwei <circled>eingekreisten</circled> Zahlen an. Wie viele Minen können in den <covered>verdeckten</covered> Feldern liegen, die von beiden <touch>berührt</touch> werden?
hint-look-at-wall = Sieh dir die <circled>eingekreisten</circled> Zahlen an. Vergleiche die zwei am einen Ende, dann die zwei am anderen.
hint-look-at-several = Sieh dir die <circled>eingekreisten</circled> Zahlen zusammen an. Wo können ihre Minen liegen?
hint-look-at-count = <counting>Zähle die Minen</counting>, die auf dem ganzen Spielfeld übrig sind. Wo müssen sie liegen?
hint-pattern-is-called = Dieses <pattern>Muster</pattern> heißt „{ $name }“.
hint-pattern-comes-later = Ein späterer Schritt nutzt das <pattern>Muster</pattern> „{ $name }“.

hint-answer-mine = Also ist das <boxed>umrahmte</boxed> Feld eine Mine.
hint-answer-safe = Also ist das <boxed>umrahmte</boxed> Feld sicher.
hint-tip-unflag = Seine Flagge ist falsch. Ein Rechtsklick entfernt sie.
hint-tip-flag-and-chord = <flag>Flagge</flag> die Minen per Rechtsklick. <chord>Drücke dann beide Maustasten</chord> auf der eingekreisten Zahl, um ihre übrigen Felder auf einmal aufzudecken.
hint-tip-chord = <chord>Drücke beide Maustasten</chord> auf der eingekreisten Zahl, um alle ihre abgehakten Felder auf einmal aufzudecken.
hint-tip-flag = <flag>Flagge</flag> die Minen per Rechtsklick, damit du sie nicht noch einmal herleiten musst.

hint-heading = Tipp
hint-first-click = Der erste Klick ist immer sicher. Das <boxed>umrahmte</boxed> Feld eignet sich gut dafür.
hint-only-mines = Jedes <covered>verdeckte</covered> Feld ist eine Mine.
hint-guess-exact = Kein Feld ist garantiert sicher, also <forced-guess>musst du raten</forced-guess>. Das <boxed>umrahmte</boxed> Feld ist das beste. Sein Minenrisiko beträgt { $percent } %.
hint-guess-estimated = Das ist zu schwer, um es exakt zu berechnen. Das <boxed>umrahmte</boxed> Feld scheint der beste Ratezug zu sein. Sein Minenrisiko beträgt etwa { $percent } %.
hint-forgiven-guess-exact = Die Zahlen zeigen kein sicheres Feld, also musst du raten. Die Regeln machen einen <forced-guess>erzwungenen Ratezug</forced-guess> sicher. Decke das <boxed>umrahmte</boxed> Feld auf.
hint-forgiven-guess-estimated = Das ist zu schwer, um es exakt zu berechnen, also gilt Raten als erzwungen. Die Regeln machen einen <forced-guess>erzwungenen Ratezug</forced-guess> sicher. Decke das <boxed>umrahmte</boxed> Feld auf.
hint-guess-is-flagged = Entferne zuerst seine Flagge.

hint-merit-fifty-fifty = Ein anderes Feld ist sicherer, doch hier musst du ohnehin raten, und die Zahl hier hilft jetzt am meisten.
hint-merit-endgame = Ein anderes Feld ist sicherer, doch dieses gewinnt am häufigsten: bei { $wins } der { $layouts } möglichen Minenverteilungen.
hint-merit-outlook = Ein anderes Feld ist sicherer, doch die Zahl hier zeigt dir wahrscheinlicher ein sicheres Feld.
