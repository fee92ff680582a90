hint-about-aids =
    Pista muestra dónde mirar, luego por qué y luego una casilla segura. <odds>Probabilidades</odds> muestra el riesgo de mina de cada casilla.
    Si usas alguna, la partida no cuenta para récords.
    Señala una palabra con puntos debajo para ver qué significa.
hint-first-ever = Una partida con pista es <assisted>asistida</assisted>: no cuenta para récords.
hint-thinking = Pensando...
hint-no-layout = Estos números no pueden ser todos correctos: ninguna forma de colocar las minas los cumple.
hint-autoplaying = Está jugando el <solver>solucionador</solver>. Haz clic en cualquier casilla para retomar la partida.
hint-step = Paso { $step } de { $steps }
hint-step-supposing = Paso { $step } de { $steps }, hipótesis

hint-odds-heading = Probabilidades
hint-odds-elsewhere = Riesgo del resto: { $percent }%
hint-odds-elsewhere-by-numbers = Riesgo del resto: { $percent }%, según los números

hint-odds-exact = { $guesses ->
   *[luck] Cada cifra es la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
    [fair] Cada cifra es la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje, solo según los números. Sea cual sea su cifra, las reglas hacen que una <forced-guess>apuesta forzada</forced-guess> sea segura. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
    [strict] Cada cifra es la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje, solo según los números. Sea cual sea su cifra, las reglas hacen que una <forced-guess>apuesta forzada</forced-guess> sea segura y que una <needless-guess>innecesaria</needless-guess> pierda. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
}
hint-odds-estimated = { $guesses ->
   *[luck] Cada cifra es una estimación de la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
    [fair] Cada cifra es una estimación de la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje, solo según los números. Sea cual sea su cifra, las reglas hacen que una <forced-guess>apuesta forzada</forced-guess> sea segura. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
    [strict] Cada cifra es una estimación de la <odds>probabilidad de mina</odds> de esa casilla, en porcentaje, solo según los números. Sea cual sea su cifra, las reglas hacen que una <forced-guess>apuesta forzada</forced-guess> sea segura y que una <needless-guess>innecesaria</needless-guess> pierda. Un <ticked>visto</ticked> marca una casilla segura. Una bandera con ? puede ser errónea.
}
hint-odds-no-figures = Un <ticked>visto</ticked> marca una casilla segura, y una mina pequeña, una mina sin duda. Una bandera con ? puede ser errónea.

hint-where-to-look-heading = Dónde mirar
hint-wrong-flag = Una de las banderas es errónea.
hint-look-at-number = { $value ->
    [one] Mira el { $value } <circled>con círculo</circled>. De las casillas que <touch>toca</touch>, ¿cuál puede ser su mina?
   *[other] Mira el { $value } <circled>con círculo</circled>. De las casillas que <touch>toca</touch>, ¿cuáles pueden ser sus minas?
}
hint-look-at-finished-number = { $value ->
    [0] Mira la casilla <circled>con círculo</circled>. Está <blank>vacía</blank>, así que ¿cuántas minas <touch>toca</touch>?
   *[other] Mira el { $value } <circled>con círculo</circled>. ¿Ya tiene todas sus minas?
}
hint-look-at-each = Mira cada número <circled>con círculo</circled>. De las casillas que <touch>toca</touch>, ¿cuáles pueden ser sus minas?
hint-look-at-pair = Mira los dos números <circled>con círculo</circled>. ¿Cuántas minas puede haber en las casillas <covered>tapadas</covered> que ambos <touch>tocan</touch>?
hint-look-at-wall = Mira los números <circled>con círculo</circled>. Compara los dos de un extremo y luego los dos del otro.
hint-look-at-several = Mira a la vez los números <circled>con círculo</circled>. ¿Dónde pueden estar sus minas?
hint-look-at-count = <counting>Cuenta las minas</counting> que quedan en todo el tablero. ¿Dónde tienen que estar?
hint-pattern-is-called = Este <pattern>patrón</pattern> se llama «{ $name }».
hint-pattern-comes-later = Un paso posterior usa el <pattern>patrón</pattern> «{ $name }».

hint-answer-mine = Así que la casilla <boxed>enmarcada</boxed> es una mina.
hint-answer-safe = Así que la casilla <boxed>enmarcada</boxed> es segura.
hint-tip-unflag = Su bandera es errónea. Quítala con un clic derecho.
hint-tip-flag-and-chord = Pon <flag>bandera</flag> en las minas con clic derecho. Luego <chord>pulsa ambos botones</chord> en el número con círculo para abrir de una vez sus demás casillas.
hint-tip-chord = <chord>Pulsa ambos botones</chord> en el número con círculo para abrir de una vez todas sus casillas con visto.
hint-tip-flag = Pon <flag>bandera</flag> en las minas con clic derecho, para no tener que deducirlas otra vez.

hint-heading = Pista
hint-first-click = El primer clic siempre es seguro. La casilla <boxed>enmarcada</boxed> es un buen lugar para empezar.
hint-only-mines = Todas las casillas <covered>tapadas</covered> son minas.
hint-guess-exact = Toda casilla tiene algún riesgo, así que <forced-guess>hay que adivinar</forced-guess>. La <boxed>enmarcada</boxed> es la mejor. Su probabilidad de mina es del { $percent }%.
hint-guess-estimated = Es demasiado difícil de calcular con exactitud. La casilla <boxed>enmarcada</boxed> parece la mejor apuesta. Su probabilidad de mina ronda el { $percent }%.
hint-forgiven-guess-exact = Los números no muestran ninguna casilla segura, así que hay que adivinar. Con estas reglas, una <forced-guess>apuesta forzada</forced-guess> es segura. Abre la casilla <boxed>enmarcada</boxed>.
hint-forgiven-guess-estimated = Es demasiado difícil de calcular con exactitud, así que adivinar se considera forzoso. Con estas reglas, una <forced-guess>apuesta forzada</forced-guess> es segura. Abre la casilla <boxed>enmarcada</boxed>.
hint-guess-is-flagged = Quítale antes la bandera.

hint-merit-fifty-fifty = Otra casilla tiene menos riesgo, pero aquí habrá que adivinar de todos modos, y el número que salga ayuda más ahora.
hint-merit-endgame = Otra casilla tiene menos riesgo, pero esta gana más veces: en { $wins } de las { $layouts } disposiciones posibles de las minas.
hint-merit-outlook = Otra casilla tiene menos riesgo, pero es más probable que el número de esta te muestre una casilla segura.
