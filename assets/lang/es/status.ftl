title-won = ¡Ganaste! { $seconds } s
title-lost = Perdiste. { $seconds } s
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }, asistida
    [paused] { $result }, pausada
    [resumed] { $result }, reanudada
    [assisted-paused] { $result }, asistida, pausada
    [assisted-resumed] { $result }, asistida, reanudada
    [paused-resumed] { $result }, pausada, reanudada
    [assisted-paused-resumed] { $result }, asistida, pausada, reanudada
}
title-replay = Repetición
title-replay-by = Repetición de { $player }
title-board-of-the-day = Tablero del día, { $date }
title-shared-board = Tablero compartido
title-board-and-subject = { $board } - { $subject }
title-rules = { $start }{ $grade ->
    [easy] , fácil
    [medium] , medio
    [hard] , difícil
   *[none] {""}
}{ $guesses ->
    [fair] , apuestas justas
    [strict] , apuestas estrictas
   *[luck] {""}
}
title-fair-guesses = Apuestas justas
title-strict-guesses = Apuestas estrictas
title-subject-and-rules = { $subject } - { $rules }
title-solution = Mínimo de clics

status-dealing = Generando...
status-marked-start = Empieza en el marco.
status-shared-start = Compartido: abre el marco.
status-left-a-game = Sin terminar.
status-new-here = ¿Primera vez?
status-no-guessing = Sin adivinar
status-opening-start = Con apertura
status-unprotected-start = Inicio con riesgo
status-loose-limit = Límite 3BV: solo al inicio.
loose-limit-explained = El límite de 3BV vale para el tablero inicial. Si las minas se mueven por una apuesta, el 3BV puede salir de ese intervalo.
status-promise-luck = Las minas no se mueven.
status-promise-fair = Apuesta forzada: segura.
status-promise-strict = Apuesta innecesaria: mina.

status-to-go = { $cells ->
    [one] Falta { $cells } casilla
   *[other] Faltan { $cells } casillas
}
pane-clicks = { $clicks ->
    [one] { $clicks } clic
   *[other] { $clicks } clics
}
status-flag-mode = Modo bandera
status-guess-forgiven = Apuesta perdonada
status-flagged-for-you = Autobanderas: sin récord.
status-paused = En pausa
status-paused-click = Clic en el tablero: seguir.
status-resumed = Tal como la dejaste.
status-undone = Sigue desde aquí.

status-won = Ganaste: { $seconds } s
status-lost = Abriste una mina
status-solver-lost = Perdió la máquina
pane-guesses-forgiven = { $guesses ->
    [one] { $guesses } apuesta perdonada
   *[other] { $guesses } apuestas perdonadas
}
pane-luck-tip = Mira Juego > Reglas

status-exercise-done = Hecho

status-time = { $seconds } s
status-moment = { $seconds } de { $whole } s

pane-button-undo = Deshacer
pane-button-start-here = Empezar
pane-button-change = Cambiar
pane-button-review = Revisar
pane-button-why = ¿Por qué?
pane-button-cure = Hay remedio
pane-button-again = Otra vez
