analysis-title = Análisis
analysis-tab-board = Tablero
analysis-guide =
    Elige una ficha abajo y haz clic o arrastra en el tablero. O señala una casilla y escribe su número.
    También puedes pegar una captura de una partida.
    El tamaño y las minas están en la pestaña Tablero.

command-analyse = A&nalizar
menu-position = P&osición
command-position-size = &Tamaño y minas...
command-position-size-short = Minas
command-trust-flags = Confiar en &banderas
command-accept-doubtful = &Aceptar casillas dudosas
command-accept-doubtful-short = Aceptar
command-clear-position = &Vaciar
command-redo = &Rehacer
command-copy-position = &Copiar como texto
command-play-on = &Jugar desde aquí
command-last-position = Última &posición
command-point-out = Mostrar esta casilla en el tablero

command-count-up = Sumar uno
analysis-tool-covered = Casilla tapada
analysis-tool-flag = Bandera
analysis-tool-number = { $number ->
    [0] Casilla vacía
   *[other] Número { $number }
}
analysis-tip-count-up = Un clic pone el número siguiente en la casilla
analysis-tip-covered = Un clic tapa la casilla (Supr)
analysis-tip-flag = Un clic pone una bandera, igual que un clic derecho
analysis-tip-number = { $number ->
    [0] Un clic deja la casilla vacía (tecla 0)
   *[other] Un clic pone el número { $number } (tecla { $key })
}

analysis-status-untouched = Ninguna casilla abierta
analysis-status-safe = { $cells ->
    [one] { $cells } casilla segura
   *[other] { $cells } casillas seguras
}
analysis-status-guess = Ninguna es segura
analysis-status-only-mines = Solo quedan minas
analysis-status-impossible = Es imposible
analysis-status-no-total = Falta el total
analysis-status-flags-trusted = Confía en banderas

analysis-size-title = Tamaño y minas
analysis-size-prompt = Minas es el total del tablero, con bandera o sin ella. Las casillas conservan su lugar desde arriba a la izquierda.
analysis-total-title = ¿Cuántas minas?
analysis-total-prompt = La imagen no muestra cuántas minas tiene el tablero. Escribe el total, incluidas las que tienen bandera.
analysis-total-unknown = Las probabilidades dependen del total de minas, y la imagen no lo muestra. Pulsa Minas para escribirlo.
analysis-total-assumed = { $total ->
    [one] El total no se ve bien en la imagen, así que se supone que hay una mina. Pulsa Minas para confirmarlo o cambiarlo.
   *[other] El total no se ve bien en la imagen, así que se supone que hay { $total } minas. Pulsa Minas para confirmarlo o cambiarlo.
}

analysis-doubtful-heading = Comprueba la imagen
analysis-doubtful = { $cells ->
    [one] La casilla con marco y un ? puede estar mal leída. Si está mal, elige su ficha abajo y haz clic en la casilla. Si está bien, pulsa Aceptar.
   *[other] Las { $cells } casillas con marco y un ? pueden estar mal leídas. Para cada una que esté mal, elige su ficha abajo y haz clic en la casilla. Luego pulsa Aceptar.
}

analysis-tried = { $number ->
    [0] Tu casilla <blank>vacía</blank> tenía una probabilidad del { $percent }%.
   *[other] Tu { $number } tenía una probabilidad del { $percent }%.
}

analysis-impossible-heading = Es imposible
analysis-too-few-cells = { $numbers ->
    [one] El número <circled>con círculo</circled> <touch>toca</touch> menos casillas <covered>tapadas</covered> de las que necesita para sus minas.
   *[other] Cada número <circled>con círculo</circled> <touch>toca</touch> menos casillas <covered>tapadas</covered> de las que necesita para sus minas.
}
analysis-too-many-mines = { $numbers ->
    [one] El número <circled>con círculo</circled> <touch>toca</touch> más banderas de las que indica.
   *[other] Cada número <circled>con círculo</circled> <touch>toca</touch> más banderas de las que indica.
}
analysis-clash = Los { $numbers } números <circled>con círculo</circled> se contradicen: ninguna forma de colocar las minas los cumple todos. Uno de ellos está mal, o lo está una casilla que <touch>tocan</touch>.
analysis-total-below = { $least ->
    [one] Esta posición necesita al menos { $least } mina, pero el total es { $total }. Puedes cambiarlo en la pestaña Tablero.
   *[other] Esta posición necesita al menos { $least } minas, pero el total es { $total }. Puedes cambiarlo en la pestaña Tablero.
}
analysis-total-above = { $most ->
    [one] Esta posición admite como máximo { $most } mina, pero el total es { $total }. Puedes cambiarlo en la pestaña Tablero.
   *[other] Esta posición admite como máximo { $most } minas, pero el total es { $total }. Puedes cambiarlo en la pestaña Tablero.
}
analysis-total-skipped = Los números admiten un total de minas menor y otro mayor, pero no { $total }. Puedes cambiarlo en la pestaña Tablero.
analysis-flag-may-be-wrong = Está activado «Confiar en banderas», así que la causa puede ser una bandera errónea.

analysis-guesses-heading = Mejores apuestas
analysis-risk-heading = <odds>Riesgo</odds> %
analysis-win-heading = <win-chance>Gana</win-chance> %
analysis-dead = <dead-cell>muerta</dead-cell>
analysis-fifty-fifty = <fifty-fifty>50/50</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>muerta</dead-cell>, <fifty-fifty>50/50</fifty-fifty>
analysis-win-exact = «Gana» es exacto, con juego perfecto.
analysis-win-sharpening = { $playouts ->
    [one] { $playouts } <playout>simulación</playout> por ahora.
   *[other] { $playouts } <playout>simulaciones</playout> por ahora.
}
analysis-win-estimated = { $playouts ->
    [one] Según { $playouts } <playout>simulación</playout>.
   *[other] Según { $playouts } <playout>simulaciones</playout>.
}
analysis-win-unknown = Esta posición es demasiado grande o enredada para calcular la probabilidad de ganar.
analysis-grey-is-worse = Una fila gris gana menos veces que la A.
analysis-first-stays = Otra fila muestra una cifra mayor que la A, pero puede ser por azar.

term-win-chance = Probabilidad de ganar
term-win-chance-meaning = Con qué frecuencia ganas la partida si abres esta casilla y sigues jugando bien. Con 40 ±2, es muy probable que la cifra real esté entre 38 y 42.

term-dead-cell = Casilla muerta
term-dead-cell-meaning = Si esta casilla es segura, solo hay un número que pueda mostrar. Abrirla supone un riesgo y no te dice nada nuevo.

term-playout = Simulación
term-playout-meaning = El solucionador coloca las minas al azar respetando los números, abre la casilla y juega hasta el final. Muchas partidas así muestran con qué frecuencia gana esa casilla.

analysis-too-tangled-to-play = Esta posición es demasiado enredada para colocar sus minas de forma justa.
analysis-nothing-to-play = Las casillas vacías abren todas las casillas seguras que quedan, así que no hay nada que jugar.

speech-mark-letter = apuesta { $letter }
speech-guess = La apuesta { $letter }, columna { $column }, fila { $row }, tiene un riesgo del { $risk } por ciento.
speech-guess-wins = Gana el { $chance } por ciento de las partidas.
