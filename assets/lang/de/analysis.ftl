analysis-title = Analyse
analysis-tab-board = Spielfeld
analysis-guide =
    Wähle unten eine Kachel und klicke oder ziehe auf dem Spielfeld. Oder zeige auf ein Feld und tippe seine Zahl.
    Du kannst auch einen Screenshot eines Spiels einfügen.
    Größe und Minen stehen im Reiter „Spielfeld“.

command-analyse = A&nalysieren
menu-position = &Stellung
command-position-size = &Größe und Minen...
command-position-size-short = Minen
command-trust-flags = &Flaggen trauen
command-accept-doubtful = &Unklare Felder bestätigen
command-accept-doubtful-short = Stimmt
command-clear-position = L&eeren
command-redo = Wieder&holen
command-copy-position = Als Text &kopieren
command-play-on = &Weiterspielen
command-last-position = &Letzte Stellung
command-point-out = Dieses Feld auf dem Spielfeld zeigen

command-count-up = Hochzählen
analysis-tool-covered = Verdecktes Feld
analysis-tool-flag = Flagge
analysis-tool-number = { $number ->
    [0] Leeres Feld
   *[other] Zahl { $number }
}
analysis-tip-count-up = Ein Klick gibt einem Feld die nächste Zahl
analysis-tip-covered = Ein Klick verdeckt ein Feld (Entf)
analysis-tip-flag = Ein Klick setzt eine Flagge, wie ein Rechtsklick
analysis-tip-number = { $number ->
    [0] Ein Klick macht ein Feld leer (Taste 0)
   *[other] Ein Klick setzt die Zahl { $number } (Taste { $key })
}

analysis-status-untouched = Nichts aufgedeckt
analysis-status-safe = { $cells ->
    [one] { $cells } sicheres Feld
   *[other] { $cells } sichere Felder
}
analysis-status-guess = Kein sicheres Feld
analysis-status-only-mines = Nur noch Minen
analysis-status-impossible = Das kann nicht sein
analysis-status-no-total = Minenzahl fehlt
analysis-status-flags-trusted = Flaggen gelten

analysis-size-title = Größe und Minen
analysis-size-prompt = „Minen“ zählt alle Minen des Spielfelds, mit oder ohne Flagge. Die Felder behalten ihren Platz, von oben links gezählt.
analysis-total-title = Wie viele Minen?
analysis-total-prompt = Das Bild zeigt nicht, wie viele Minen das Spielfeld hat. Gib die Gesamtzahl ein, samt den geflaggten.
analysis-total-unknown = Das Risiko hängt von der Zahl der Minen ab, und die zeigt das Bild nicht. Gib sie mit „Minen“ ein.
analysis-total-assumed = { $total ->
    [one] Die Gesamtzahl ist im Bild unklar, daher wird eine Mine angenommen. Bestätige oder ändere das mit „Minen“.
   *[other] Die Gesamtzahl ist im Bild unklar, daher werden { $total } Minen angenommen. Bestätige oder ändere das mit „Minen“.
}

analysis-doubtful-heading = Prüfe das Bild
analysis-doubtful = { $cells ->
    [one] Das Feld mit Rahmen und ? ist vielleicht falsch erkannt. Wenn ja, wähle unten seine Kachel und klicke es an. Sonst drücke „Stimmt“.
   *[other] Die { $cells } Felder mit Rahmen und ? sind vielleicht falsch erkannt. Wähle für jedes falsche unten seine Kachel und klicke es an. Drücke dann „Stimmt“.
}

analysis-tried = { $number ->
    [0] Dein <blank>leeres</blank> Feld hatte eine Chance von { $percent } %.
   *[other] Deine { $number } hatte eine Chance von { $percent } %.
}

analysis-impossible-heading = Das kann nicht sein
analysis-too-few-cells = { $numbers ->
    [one] Die
   *[other] Jede
} <circled>eingekreiste</circled> Zahl <touch>berührt</touch> zu wenige <covered>verdeckte</covered> Felder für ihre Minen.
analysis-too-many-mines = { $numbers ->
    [one] Die
   *[other] Jede
} <circled>eingekreiste</circled> Zahl <touch>berührt</touch> mehr Flaggen, als sie anzeigt.
analysis-clash = Die { $numbers } <circled>eingekreisten</circled> Zahlen widersprechen sich: Keine Verteilung der Minen passt zu allen. Eine von ihnen ist falsch, oder ein Feld, das sie <touch>berühren</touch>.
analysis-total-below = Diese Stellung braucht mindestens { $least ->
    [one] { $least } Mine
   *[other] { $least } Minen
}, aber die Gesamtzahl ist { $total }. Du kannst sie im Reiter „Spielfeld“ ändern.
analysis-total-above = Diese Stellung hat Platz für höchstens { $most ->
    [one] { $most } Mine
   *[other] { $most } Minen
}, aber die Gesamtzahl ist { $total }. Du kannst sie im Reiter „Spielfeld“ ändern.
analysis-total-skipped = Die Zahlen passen zu einer kleineren und zu einer größeren Gesamtzahl an Minen, aber nicht zu { $total }. Du kannst sie im Reiter „Spielfeld“ ändern.
analysis-flag-may-be-wrong = „Flaggen trauen“ ist an, also kann es an einer falschen Flagge liegen.

analysis-guesses-heading = Beste Ratezüge
analysis-risk-heading = <odds>Risiko</odds> %
analysis-win-heading = <win-chance>Sieg</win-chance> %
analysis-dead = <dead-cell>tot</dead-cell>
analysis-fifty-fifty = <fifty-fifty>50/50</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>tot</dead-cell>, <fifty-fifty>50/50</fifty-fifty>
analysis-win-exact = „Sieg“ ist exakt, bei perfektem Spiel.
analysis-win-sharpening = Bisher { $playouts } { $playouts ->
    [one] <playout>Probespiel</playout>
   *[other] <playout>Probespiele</playout>
}.
analysis-win-estimated = Aus { $playouts } { $playouts ->
    [one] <playout>Probespiel</playout>
   *[other] <playout>Probespielen</playout>
}.
analysis-win-unknown = Diese Stellung ist zu groß oder zu verwickelt, um die Gewinnchance zu berechnen.
analysis-grey-is-worse = Eine graue Zeile gewinnt seltener als A.
analysis-first-stays = Eine andere Zeile zeigt einen höheren Wert als A, doch das kann Zufall sein.
term-win-chance = Gewinnchance
term-win-chance-meaning = Wie oft du das ganze Spiel gewinnst, wenn du dieses Feld aufdeckst und gut weiterspielst. Bei 40 ±2 liegt der wahre Wert sehr wahrscheinlich zwischen 38 und 42.
term-dead-cell = Totes Feld
term-dead-cell-meaning = Ist dieses Feld sicher, kann es nur eine bestimmte Zahl zeigen. Es aufzudecken ist ein Risiko und verrät nichts Neues.
term-playout = Probespiel
term-playout-meaning = Der Löser verteilt die Minen zufällig, passend zu den Zahlen, deckt das Feld auf und spielt zu Ende. Viele solche Spiele zeigen, wie oft dieses Feld gewinnt.

analysis-too-tangled-to-play = Diese Stellung ist zu verwickelt, um ihre Minen fair zu verteilen.
analysis-nothing-to-play = Die leeren Felder decken alle übrigen sicheren Felder auf, also bleibt nichts zu spielen.

speech-mark-letter = Ratezug { $letter }
speech-guess = Ratezug { $letter }, Spalte { $column }, Zeile { $row }, hat ein Risiko von { $risk } Prozent.
speech-guess-wins = Er gewinnt { $chance } Prozent der Spiele.
