name-beginner = Principiante
name-intermediate = Intermedio
name-expert = Experto
name-custom = Personalizado

name-rules = { $start ->
    [no-guess] sin adivinar
    [opening] con apertura
    [any] inicio con riesgo
   *[safe] inicio seguro
}{ $grade ->
    [easy] , fácil
    [medium] , medio
    [hard] , difícil
   *[none] {""}
}{ $guesses ->
    [fair] , apuestas justas
    [strict] , apuestas estrictas
   *[luck] {""}
}

name-won = Ganada
name-lost = Perdida
name-left = Sin terminar

name-figure-time = Tiempo
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
name-figure-left = Izq.
name-figure-right = Der.
name-figure-chords = Acordes
name-figure-ioe = IOE
name-figure-correctness = Precisión
name-figure-throughput = Rendimiento
name-figure-estimated-time = Tiempo est.
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = Recorrido
