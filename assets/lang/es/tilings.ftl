menu-shape = &Forma
command-squares = &Cuadrados
command-hexagons = &Hexágonos
command-triangles = &Triángulos
command-wrap = C&ontinuo
menu-slide = &Deslizar tablero
menu-shape-lessons = &Lecciones
menu-shape-help = &Acerca de las formas...
pane-button-lesson = Lección

name-tiling = { $tiling ->
   *[square] Cuadrados
    [square-wrap] Cuadrados cont.
    [hexagon] Hexágonos
    [hexagon-wrap] Hexágonos cont.
    [triangle] Triángulos
    [triangle-wrap] Triángulos cont.
}
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }, cuadrados, continuo
    [hexagon] { $board }, hexágonos
    [hexagon-wrap] { $board }, hexágonos, continuo
    [triangle] { $board }, triángulos
    [triangle-wrap] { $board }, triángulos, continuo
}
title-subject-and-tiling = { $subject } - { $name }

best-times-heading = { $tiling ->
   *[square] Victorias más rápidas
    [square-wrap] Más rápidas: cuadrados, continuo
    [hexagon] Más rápidas: hexágonos
    [hexagon-wrap] Más rápidas: hexágonos, continuo
    [triangle] Más rápidas: triángulos
    [triangle-wrap] Más rápidas: triángulos, continuo
}
history-short-level = { $level ->
   *[beginner] Prin.
    [intermediate] Int.
    [expert] Exp.
}
history-short-board = { $tiling ->
   *[square-wrap] { $board } cont.
    [hexagon] { $board } hex.
    [hexagon-wrap] { $board } hex. cont.
    [triangle] { $board } tri.
    [triangle-wrap] { $board } tri. cont.
}
history-filter-shape = Forma
history-all-shapes = Toda forma

share-not-dealt-here-no-link = Solo los tableros generados aquí tienen código. Para compartir este, exporta la partida desde el Historial.

help-shapes = Formas
help-shapes-summary = Hexágonos, triángulos y tableros con los bordes unidos

help-shapes-introduction = Juego > Forma cambia las casillas del tablero. Las reglas son las mismas: un número cuenta las minas de las casillas que <touch>toca</touch>. Mantén pulsado el botón del ratón sobre un número para ver cuáles son.

help-shapes-hexagons = Hexágonos
help-shapes-hexagons-text = Un hexágono toca seis casillas, una por lado. Aquí están <shaded>rayadas</shaded>.

help-shapes-triangles = Triángulos
help-shapes-triangles-text = Un triángulo toca doce casillas: tres por los lados y nueve solo por una esquina. Así que su número puede llegar a 12.

help-shapes-wrap = Continuo
help-shapes-wrap-text = En un tablero <wrap>continuo</wrap>, el borde izquierdo se une al derecho, y el superior al inferior. Así que un número del borde también cuenta casillas del lado opuesto. Junto a él se ven copias tenues de esas casillas. Para llevar un borde al centro, desliza el tablero: gira la rueda del ratón, arrastra con Ctrl pulsada o pulsa Mayús y una flecha.

help-shapes-records = Cada forma tiene sus tres niveles y sus propios récords, con Continuo y sin él. Las pistas, las probabilidades y las revisiones funcionan en todas. Juego > Forma > Lecciones tiene una lección breve sobre cada una.

term-wrap = Continuo
term-wrap-meaning = En un tablero continuo, el borde izquierdo se une al derecho, y el superior al inferior. Una casilla del borde toca casillas del lado opuesto.
