menu-shape = Fo&rm
command-squares = &Quadrate
command-hexagons = &Sechsecke
command-triangles = &Dreiecke
command-wrap = &Randlos
menu-slide = &Verschieben
menu-shape-lessons = &Lektionen
menu-shape-help = Über &Formen...
pane-button-lesson = Lektion

name-tiling = { $tiling ->
   *[square] Quadrate
    [square-wrap] Quadrate, randlos
    [hexagon] Sechsecke
    [hexagon-wrap] Sechsecke, randlos
    [triangle] Dreiecke
    [triangle-wrap] Dreiecke, randlos
}
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }, Quadrate, randlos
    [hexagon] { $board }, Sechsecke
    [hexagon-wrap] { $board }, Sechsecke, randlos
    [triangle] { $board }, Dreiecke
    [triangle-wrap] { $board }, Dreiecke, randlos
}
title-subject-and-tiling = { $subject } - { $name }

best-times-heading = { $tiling ->
   *[square] Schnellste Siege
    [square-wrap] Schnellste Siege: Quadrate, randlos
    [hexagon] Schnellste Siege: Sechsecke
    [hexagon-wrap] Schnellste Siege: Sechsecke, randlos
    [triangle] Schnellste Siege: Dreiecke
    [triangle-wrap] Schnellste Siege: Dreiecke, randlos
}
history-short-level = { $level ->
   *[beginner] Anf.
    [intermediate] Fort.
    [expert] Profi
}
history-short-board = { $board } { $tiling ->
   *[square-wrap] randlos
    [hexagon] 6-Eck
    [hexagon-wrap] 6-Eck rl.
    [triangle] 3-Eck
    [triangle-wrap] 3-Eck rl.
}
history-filter-shape = Form
history-all-shapes = Alle Formen

share-not-dealt-here-no-link = Nur ein hier erzeugtes Spielfeld hat einen Code. Um dieses weiterzugeben, exportiere das Spiel aus dem Verlauf.

help-shapes = Formen
help-shapes-summary = Sechsecke, Dreiecke und Spielfelder mit verbundenen Kanten
help-shapes-introduction = Spiel > Form ändert die Felder des Spielfelds. Die Regeln bleiben gleich: Eine Zahl zählt die Minen in den Feldern, die sie <touch>berührt</touch>. Halte die Maustaste auf einer Zahl gedrückt, um diese Felder zu sehen.
help-shapes-hexagons = Sechsecke
help-shapes-hexagons-text = Ein Sechseck berührt sechs Felder, an jeder Seite eines. Hier sind sie <shaded>schraffiert</shaded>.
help-shapes-triangles = Dreiecke
help-shapes-triangles-text = Ein Dreieck berührt zwölf Felder: drei an seinen Seiten und neun nur an einer Ecke. Seine Zahl kann also bis 12 gehen.
help-shapes-wrap = Randlos
help-shapes-wrap-text = Auf einem <wrap>randlosen</wrap> Spielfeld schließt links an rechts an und oben an unten. Eine Zahl an der Kante zählt also auch Felder der Gegenseite. Neben ihr erscheinen blasse Kopien dieser Felder. Um eine Kante in die Mitte zu holen, verschiebe das Spielfeld: Drehe das Mausrad, ziehe mit gedrückter Strg-Taste oder drücke Umschalt und eine Pfeiltaste.
help-shapes-records = Jede Form hat ihre eigenen drei Stufen und ihre eigenen Rekorde, randlos und mit Rand. Tipp, Risiko und Rückblick gibt es bei allen. Unter Spiel > Form > Lektionen findest du zu jeder eine kurze Lektion.
term-wrap = Randlos
term-wrap-meaning = Auf einem randlosen Spielfeld schließt links an rechts an und oben an unten. Ein Feld an der Kante berührt Felder der Gegenseite.
