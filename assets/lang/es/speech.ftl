speech-covered = tapada
speech-flag = bandera
speech-question-mark = interrogación
speech-blank = vacía
speech-mine = mina
speech-exploded-mine = mina explotada
speech-wrong-flag = bandera errónea

speech-mark-risk = { $percent } por ciento
speech-mark-ticked = con visto
speech-mark-mine = marcada con una mina
speech-mark-doubt = en duda
speech-mark-boxed = enmarcada
speech-mark-circled = con círculo
speech-mark-reduced = necesita { $mines } más
speech-mark-shaded = rayada
speech-mark-arrow = flecha

speech-above = { $side ->
    [far-left] arriba y dos a la izquierda
    [left] arriba a la izquierda
   *[middle] arriba
    [right] arriba a la derecha
    [far-right] arriba y dos a la derecha
}
speech-beside = { $side ->
    [far-left] dos a la izquierda
    [left] izquierda
   *[right] derecha
    [far-right] dos a la derecha
}
speech-below = { $side ->
    [far-left] abajo y dos a la izquierda
    [left] abajo a la izquierda
   *[middle] abajo
    [right] abajo a la derecha
    [far-right] abajo y dos a la derecha
}
speech-across-the-edge = { $direction } al otro lado del borde
speech-out-of-sight = fuera de la vista
speech-points-up = apunta hacia arriba
speech-points-down = apunta hacia abajo

speech-place = columna { $column }, fila { $row }
speech-cell = { $contents }, columna { $column }, fila { $row }
speech-field = { $tiling ->
   *[square] Tablero
    [square-wrap] Tablero continuo
    [hexagon] Tablero de hexágonos
    [hexagon-wrap] Tablero continuo de hexágonos
    [triangle] Tablero de triángulos
    [triangle-wrap] Tablero continuo de triángulos
}, { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
} por { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
speech-neighbours = { $contents }: { $directions }
speech-marked-cells = { $mark }: { $places }
speech-opened = { $cells ->
    [one] { $cells } casilla abierta
   *[other] { $cells } casillas abiertas
}
speech-opened-with-numbers = { $cells ->
    [one] { $cells } casilla abierta: { $numbers }
   *[other] { $cells } casillas abiertas: { $numbers }
}
speech-keys = Las flechas mueven, Espacio abre, F pone bandera, N lee las vecinas, S lee el estado, H da una pista, Mayús+F1 explica las palabras del tutor y F10 abre los menús.
speech-cell-role = casilla

speech-long-list-cut-short = { $earlier }; y { $more } más
speech-named-value = { $name }: { $value }
