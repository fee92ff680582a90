ending-records-heading = Nuevos récords
ending-missed-cell = La casilla <boxed>enmarcada</boxed> era sin duda segura.
ending-about-review = Revisar recorre la partida, jugada a jugada.
ending-luck-tip = No tienes por qué perder así. En Juego > Reglas, «Sin adivinar» genera tableros que se resuelven con lógica, y «Apuestas justas» perdona una apuesta forzada.
ending-solver-lost-heading = Perdió el solucionador
ending-solver-lost = El <solver>solucionador</solver> tuvo que adivinar y perdió. No cuenta como derrota tuya.

share-not-over = Un tablero se puede compartir cuando termina su partida.
share-not-dealt-here = Solo los tableros generados aquí tienen código. «Copiar enlace» sirve para cualquiera.
share-no-lasting-code = Un tablero sin adivinar solo tiene código en los tres niveles estándar.
share-no-code-for-easy-triangles = Un tablero fácil de Experto no tiene código si es de triángulos.
share-link-copied = Hay un enlace a este tablero en el Portapapeles. Se abre en un navegador, o aquí si lo pegas.

race-against-player = Carrera contra { $player }, { $seconds } s.
race-against-nameless = Carrera, { $seconds } s.
race-rules =
    El fantasma sale con tu primer clic, en la casilla enmarcada. B reinicia en cualquier momento.
    Una carrera no cuenta para récords.
race-squares = Cada recuadro del tablero indica los segundos aproximados que perdiste (+) o ganaste (-) en él.

replay-guide-heading = Repetición
replay-guide = La barra de tiempo de abajo muestra el ritmo de la partida. En ella, una línea es una apuesta; una bandera, una bandera errónea; y un guion, una <long-pause>pausa larga</long-pause>. Los botones de los extremos saltan a ellas.
replay-guess-forgiven = Aquí había una mina, y se cambió de lugar.
replay-too-large-for-waste = Este tablero es demasiado grande para saber qué clics sobraron.

drill-name = { $state ->
   *[open] Ejercicio
    [done] Ejercicio, hecho
}
drill-name-pattern = { $state ->
   *[open] Ejercicio: { $pattern }
    [done] Ejercicio: { $pattern }, hecho
}
drill-name-mistake = { $state ->
   *[open] Un error
    [done] Un error, hecho
}
drill-name-repeat = { $state ->
   *[open] Repaso
    [done] Repaso, hecho
}
