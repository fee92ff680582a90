ending-records-heading = Neue Rekorde
ending-missed-cell = Das <boxed>umrahmte</boxed> Feld war garantiert sicher.
ending-about-review = Der Rückblick geht das Spiel Zug für Zug durch.
ending-luck-tip = Solche Niederlagen müssen nicht sein. Unter Spiel > Regeln gibt „Ohne Raten“ dir Spielfelder, die mit Logik lösbar sind, und „Faires Raten“ verzeiht einen erzwungenen Ratezug.
ending-solver-lost-heading = Der Löser hat verloren
ending-solver-lost = Der <solver>Löser</solver> musste raten und hat verloren. Das zählt nicht als deine Niederlage.

share-not-over = Ein Spielfeld lässt sich erst teilen, wenn das Spiel vorbei ist.
share-not-dealt-here = Nur ein hier erzeugtes Spielfeld hat einen Code. „Link kopieren“ geht bei jedem.
share-no-lasting-code = Ein Spielfeld ohne Raten hat nur auf den drei Standardstufen einen Code.
share-no-code-for-easy-triangles = Ein leichtes Profi-Spielfeld aus Dreiecken hat keinen Code.
share-link-copied = Ein Link zu diesem Spielfeld liegt in der Zwischenablage. Er öffnet sich im Browser oder hier, wenn du ihn einfügst.

race-against-player = Rennen gegen { $player }, { $seconds } s.
race-against-nameless = Rennen, { $seconds } s.
race-rules =
    Der Geist startet mit deinem ersten Klick auf das umrahmte Feld. Mit B beginnst du jederzeit neu.
    Ein Rennen bringt keinen Rekord.
race-squares = Jeder Kasten auf dem Spielfeld zeigt etwa die Sekunden, die du dort verloren (+) oder gewonnen (-) hast.

replay-guide-heading = Replay
replay-guide = Die Zeitleiste unten zeigt das Tempo des Spiels. Eine Linie steht für einen Ratezug, eine Flagge für eine falsche Flagge, ein Querstrich für eine <long-pause>lange Pause</long-pause>. Die äußeren Schaltflächen springen dorthin.
replay-guess-forgiven = Hier lag eine Mine, und sie wurde verschoben.
replay-too-large-for-waste = Dieses Spielfeld ist zu groß, um verschwendete Klicks zu bestimmen.

drill-name = { $state ->
   *[open] Übung
    [done] Übung, gelöst
}
drill-name-pattern = { $state ->
   *[open] Übung: { $pattern }
    [done] Übung: { $pattern }, gelöst
}
drill-name-mistake = { $state ->
   *[open] Ein Fehler
    [done] Ein Fehler, gelöst
}
drill-name-repeat = { $state ->
   *[open] Wiederholung
    [done] Wiederholung, gelöst
}
