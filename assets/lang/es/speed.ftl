speed-tab-whole-game = Partida entera
speed-whole-column-figure = Cifra
speed-whole-column-game = Por partida
speed-whole-column-share = Parte
speed-whole-column-bbbv = Por <bbbv>3BV</bbbv>
speed-whole-column-trend = Tendencia
speed-whole-name = { $measure ->
    [time] Tiempo
    [moving] Moverse
    [clicking] Pulsar
    [thinking] Pensar
    [clicks] Clics
    [empty_chords] Acordes sin efecto
    [empty_clicks] Otros clics sin efecto
    [unused_flags] Banderas sin usar
   *[path] Recorrido
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [one] En esto se fue tu tiempo en { $games } partida.
       *[other] Es la media de { $games } partidas. Moverse, pulsar y pensar suman su tiempo.
    }
    [moving] Moverse es lo que tardas en ir de un clic al siguiente. En partidas con teclado o táctiles, es una estimación.
    [clicking] Pulsar es el tiempo que el puntero está quieto con un botón pulsado. Se acorta con menos clics.
    [thinking] Pensar es el tiempo que el puntero está quieto o sin rumbo. La pestaña Patrones muestra qué jugadas te frenan.
    [clicks] Son todos tus clics izquierdos, clics derechos y <chord>acordes</chord>, tuvieran efecto o no.
    [empty_chords] Estos <chord>acordes</chord> no tenían nada que abrir, o su número no tenía la cantidad justa de banderas.
    [empty_clicks] Estos clics izquierdos y derechos no cambiaron nada. La mayoría caen en una casilla ya abierta.
    [unused_flags] Una bandera solo ahorra clics si luego haces un <chord>acorde</chord> en un número que la toca. Con estas no hubo tal acorde.
   *[path] El recorrido es la distancia que cubre el puntero. Una casilla cuenta como 16 píxeles (px), mida lo que mida en tu pantalla.
}
speed-whole-no-path = Estas partidas no tienen recorrido, porque no se grabó el movimiento del puntero. Las teclas y los toques no dejan ninguno.

speed-whole-halves = Por cada <bbbv>3BV</bbbv>, tus partidas antiguas tienen { $older } y las recientes, { $newer }.
speed-whole-unclear = Ese cambio podría deberse al azar.
speed-whole-no-trend = Una tendencia requiere diez partidas con fecha.
speed-whole-note = La tendencia compara la mitad reciente de tus partidas con la antigua.
speed-whole-milliseconds = { $ms } ms
speed-whole-pixels = { $pixels } px

speed-no-costly-pattern = { $games ->
    [one] Ningún patrón te frenó de forma clara en { $games } partida.
   *[other] Ningún patrón te frenó de forma clara en { $games } partidas.
}

speed-habit-cost = { $pattern ->
    [single] Las jugadas de un solo número
    [plain-1-1] Los patrones 1-1
    [plain-1-2] Los patrones 1-2
    [plain-1-2-1] Los patrones 1-2-1
    [plain-1-2-2-1] Los patrones 1-2-2-1
    [hole] Los huecos
    [triangle] Los triángulos
    [pair] Los pares de números
    [corner] Las esquinas
    [chain] Las cadenas
    [count] Las jugadas que requieren el contador de minas
   *[guess] Las apuestas
} te llevan más tiempo que tus jugadas fáciles. Eso suma { $time } a cada partida. Hiciste { $moves ->
    [one] { $moves } jugada así
   *[other] { $moves } jugadas así
} en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}.
speed-habit-no-cost = { $pattern ->
    [single] Las jugadas de un solo número
    [plain-1-1] Los patrones 1-1
    [plain-1-2] Los patrones 1-2
    [plain-1-2-1] Los patrones 1-2-1
    [plain-1-2-2-1] Los patrones 1-2-2-1
    [hole] Los huecos
    [triangle] Los triángulos
    [pair] Los pares de números
    [corner] Las esquinas
    [chain] Las cadenas
    [count] Las jugadas que requieren el contador de minas
   *[guess] Las apuestas
} no te frenan de forma clara. Hiciste { $moves ->
    [one] { $moves } jugada así
   *[other] { $moves } jugadas así
} en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}.

speed-habit-reduced = De ese tiempo extra, { $time } corresponden a jugadas en las que primero había que restar minas conocidas a los números.
speed-habit-better = En tus partidas recientes, cada una de estas jugadas lleva { $time } menos.
speed-habit-worse = En tus partidas recientes, cada una de estas jugadas lleva { $time } más.
speed-habit-steady = Estas jugadas llevan más o menos lo mismo en tus partidas recientes que en las antiguas.
speed-habit-guess = Una apuesta no tiene respuesta correcta, así que no hay ejercicio para ella.

speed-trend-better = Mejor
speed-trend-steady = Estable
speed-trend-worse = Peor
speed-trend-unclear = Incierta

speed-stall = En la partida { $game } de tu historial, esta jugada te llevó { $time }.

status-past-the-ghost = Fantasma superado
status-behind = { $seconds } s detrás
status-ahead = { $seconds } s delante
speed-race-against = Carrera contra { $name }, { $time }
speed-race = Carrera, { $time }

speed-stretch = 3BV { $from } a { $to }: { $seconds } s
speed-stretch-of-one = 3BV { $from }: { $seconds } s
speed-stretch-after = Después: { $seconds } s

status-best-here = Mejor aquí: { $time }
speed-times-heading = En este tablero
speed-best-time = Mejor: { $time }

speed-latest-times = Tus tiempos, desde el más reciente: { $times }

speed-wasted-none = No sobró ningún clic.
speed-wasted = { $clicks ->
    [one] Sobró { $clicks } clic.
   *[other] Sobraron { $clicks } clics.
}

speed-wasted-avoidable = { $clicks ->
    [one] { $clicks } era evitable, y lleva <boxed>marco grueso</boxed>.
   *[other] { $clicks } eran evitables, y llevan <boxed>marco grueso</boxed>.
}
speed-wasted-hindsight = { $clicks ->
    [one] { $clicks } solo se ve a posteriori.
   *[other] { $clicks } solo se ven a posteriori.
}
speed-wasted-guide = RePág vuelve a cada clic evitable y muestra uno mejor.
speed-wasted-guide-hindsight = RePág vuelve a cada clic que sobró y muestra uno mejor.

speed-waste-avoidable-heading = Clic evitable
speed-waste-fault = { $fault ->
    [empty-chord] El <chord>acorde</chord> de la flecha no tenía nada que abrir.
    [early-chord] El <chord>acorde</chord> de la flecha no hizo nada, porque ese número no tenía la cantidad justa de banderas.
    [question-mark] El clic de la flecha solo quitó un signo de interrogación.
    [flag-on-safe-cell] Se puso bandera en la casilla de la flecha, pero los números muestran que es segura.
    [flag-taken-off] Se quitó la bandera de la flecha, pero los números muestran que es correcta.
    [needless-flag] Se puso bandera en la casilla de la flecha, pero ahí ningún <chord>acorde</chord> puede abrir suficientes casillas para compensarla.
    [missed-chord] El clic de la flecha abrió menos de lo que podía.
   *[empty-click] El clic de la flecha no hizo nada.
}
speed-waste-cost = { $clicks ->
    [one] Eso costó { $clicks } clic de más.
   *[other] Eso costó { $clicks } clics de más.
}
speed-better-open = Era mejor abrir la casilla <boxed>enmarcada</boxed>, que sin duda es segura.
speed-better-chord = Un <chord>acorde</chord> en el número <boxed>enmarcado</boxed> abre las { $cells } casillas <ticked>con visto</ticked>.
speed-better-flag-and-chord = { $flags ->
    [one] Pon bandera en la casilla marcada con una mina y haz un <chord>acorde</chord> en el número <boxed>enmarcado</boxed>. Eso abre las { $cells } casillas <ticked>con visto</ticked> con { $clicks } clics.
   *[other] Pon bandera en las { $flags } casillas marcadas con una mina y haz un <chord>acorde</chord> en el número <boxed>enmarcado</boxed>. Eso abre las { $cells } casillas <ticked>con visto</ticked> con { $clicks } clics.
}
speed-better-nothing = Era mejor no hacer ese clic.
speed-waste-hindsight-heading = Solo a posteriori
speed-waste-hindsight = El tablero no mostraba ningún error claro en el clic de la flecha, pero las minas permitían un camino más corto.
speed-better-in-hindsight = { $click ->
    [flag] Quien conociera todas las minas haría clic derecho en la casilla <boxed>enmarcada</boxed>.
    [chord] Quien conociera todas las minas haría un <chord>acorde</chord> en el número <boxed>enmarcado</boxed>.
   *[open] Quien conociera todas las minas abriría la casilla <boxed>enmarcada</boxed>.
}

speed-solution-heading = Clic { $made } de { $clicks }
speed-solution = Así resolvería el tablero quien conociera todas las minas.
