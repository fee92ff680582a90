status-task-start = Abre cualquier casilla.
status-task-clear = Abre todas las seguras.
status-task-chord = Abre con acordes.
status-task-flag = Pon bandera a las minas.
status-task-open = Halla las seguras.
status-task-guess = Elige el menor riesgo.
status-to-find = { $cells ->
    [one] { $cells } casilla por hallar
   *[other] { $cells } casillas por hallar
}

training-brief-flag = Haz clic derecho en cada casilla que sin duda sea una mina, para ponerle bandera.
training-brief-open = Haz clic en cada casilla que sin duda sea segura. Recibe un visto y sigue tapada. El contador izquierdo muestra cuántas minas no tienen bandera.

training-opened-mine-heading = Eso es una mina
training-flagged-safe-heading = Esa casilla es segura
training-press-more = Pulsa Más para ver por qué.
training-guess-heading = Eso es adivinar
training-opened-unsure = Esa casilla podría ser una mina: la probabilidad es del { $percent }%. Hay otra que sin duda es segura.
training-flagged-unsure = Esa casilla podría ser segura, porque su probabilidad de mina es del { $percent }%. Pon bandera solo en las que tienen que ser minas.
training-riskier-heading = Hay otra más segura
training-riskier = Ahí la probabilidad de mina es del { $percent }%. Prueba otra.
training-no-chord-heading = Usa un acorde
training-no-chord = Primero pon bandera en todas las minas que toca un número. Luego haz clic en él con ambos botones, con el central o con Mayús pulsada.
training-idle-chord-heading = Primero, las banderas
training-idle-chord = Un acorde solo funciona en un número que tiene todas sus banderas: un 1 debe tocar una; un 2, dos, etc.
training-no-flag-heading = Aquí, solo banderas
training-no-flag = Este tablero pide las minas. Ponles bandera con un clic derecho.

training-place-in-set = Este es el ejercicio { $place } de { $drills }.
training-score = { $left ->
    [0] Resolviste { $solved } de { $tried }. Pulsa Seguir para ver el resumen.
    [one] Resolviste { $solved } de { $tried }, y falta { $left }.
   *[other] Resolviste { $solved } de { $tried }, y faltan { $left }.
}
status-drill-solved = ¡Resuelto!
status-drill-failed = Fallaste

training-origin = { $whose ->
   *[own] Viene de tu partida { $game }.
    [other] Viene de la partida { $game }, que jugó otra persona.
}
training-origin-mine = Aquella jugada abrió una casilla que tenía que ser una mina.
training-origin-guess = Aquella jugada tenía riesgo, cuando otra casilla era segura.
training-repeat = Ya fallaste este ejercicio, y por eso vuelve.
training-better-open = La flecha muestra la jugada de la partida, con una probabilidad de mina del { $percent }%. La casilla enmarcada era sin duda segura. Pulsa Más para ver por qué.
training-better-flag = La flecha muestra la jugada de la partida. Esa casilla tenía que ser una mina, así que era mejor ponerle bandera. Pulsa Más para ver por qué.
training-taught-by = Se enseña en la lección { $number }, «{ $title }».

training-beat-it = El reloj corre. ¿Puedes ir más rápido ahora?
training-race = { $result ->
    [faster] La jugada te llevó { $now } ahora, y { $then } en la partida. ¡Tardaste { $gain } menos!
   *[slower] La jugada te llevó { $now } ahora, y { $then } en la partida. Esta vez no tardaste menos.
}

training-solved-heading = Resuelto en { $time }
training-failed-heading = No al primer intento

training-drill-took = { $pattern ->
    [single] En este ejercicio bastaba leer los números de uno en uno.
    [plain-1-1] Este ejercicio requería un <one-one>1-1</one-one>.
    [plain-1-2] Este ejercicio requería un <one-two>1-2</one-two>.
    [plain-1-2-1] Este ejercicio requería un <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] Este ejercicio requería un <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] Este ejercicio requería un <hole>hueco</hole>.
    [triangle] Este ejercicio requería un <triangle>triángulo</triangle>.
    [pair] Este ejercicio requería un <pair>par</pair> de números.
    [corner] Este ejercicio requería una <corner>esquina</corner>.
    [reduced-1-1] Este ejercicio requería un <one-one>1-1</one-one> <reduced>reducido</reduced>.
    [reduced-1-2] Este ejercicio requería un <one-two>1-2</one-two> <reduced>reducido</reduced>.
    [reduced-1-2-1] Este ejercicio requería un <one-two-one>1-2-1</one-two-one> <reduced>reducido</reduced>.
    [reduced-1-2-2-1] Este ejercicio requería un <one-two-two-one>1-2-2-1</one-two-two-one> <reduced>reducido</reduced>.
    [reduced-hole] Este ejercicio requería un <hole>hueco</hole> <reduced>reducido</reduced>.
    [reduced-triangle] Este ejercicio requería un <triangle>triángulo</triangle> <reduced>reducido</reduced>.
    [reduced-pair] Este ejercicio requería un <pair>par</pair> <reduced>reducido</reduced>.
    [reduced-corner] Este ejercicio requería una <corner>esquina</corner> <reduced>reducida</reduced>.
    [count] Este ejercicio requería <counting>contar</counting> las minas restantes.
   *[chain] Este ejercicio requería una <chain>cadena</chain>.
}

training-new-rating = Tu <rating>puntuación</rating>: { $rating } ({ $change })
training-comes-back = { $unit ->
    [minutes] { $count ->
        [one] Volverá en { $count } minuto.
       *[other] Volverá en { $count } minutos.
    }
    [hours] { $count ->
        [one] Volverá en { $count } hora.
       *[other] Volverá en { $count } horas.
    }
   *[days] { $count ->
        [one] Volverá en { $count } día.
       *[other] Volverá en { $count } días.
    }
}
training-learnt = Este ya lo aprendiste, así que no volverá.

training-analysing = Leyendo la partida { $done } de { $total }

training-streak = { $days ->
    [one] Racha: { $days } día.
   *[other] Racha: { $days } días.
}
training-longest-streak = { $days ->
    [one] La más larga: { $days } día.
   *[other] La más larga: { $days } días.
}
