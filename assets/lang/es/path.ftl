path-next-drills = Pulsa Seguir para practicarlo con { $drills } ejercicios.
path-next-lesson = Pulsa Seguir para ir a la próxima lección, «{ $title }».
path-next-progress = Pulsa Seguir para ver tu progreso.
path-next-list = Pulsa Seguir para ver la lista de lecciones.
path-task-lesson = Haz la lección { $number }, «{ $title }».
path-task-drills = Practica la lección { $number }, «{ $title }», con { $drills } ejercicios. Para superar la serie, resuelve { $pass } al primer intento.
path-task-game = Gana sin ayuda del tutor una partida real que requiera la lección { $number }, «{ $title }».
path-lesson-link = Abrir la lección { $number }, «{ $title }»
path-lesson-button = Lección { $number }

menu-progress = Pro&greso...
progress-title = Progreso
progress-table = Tu ruta
progress-column-topic = Tema
progress-column-lesson = Lección
progress-column-drills = Ejercicios
progress-column-game = Partida
progress-column-mastered = Dominado
progress-topic = { $number }. { $title }
progress-lesson-done = Hecha
progress-drills-passed = Superados
progress-game-won = Ganada
progress-to-do = Falta
progress-up-next = Ahora
progress-mastered = Dominados: { $mastered } de { $topics }
progress-next-heading = Qué hacer ahora
progress-chosen-heading = El tema que elegiste
progress-task-mistakes = { $mistakes ->
    [one] Dominas todos los temas. Ahora practica el error pendiente de tus partidas.
   *[other] Dominas todos los temas. Ahora practica los { $mistakes } errores pendientes de tus partidas.
}
progress-task-mixed = Dominas todos los temas. Mantén la práctica con una serie de ejercicios variados.

summary-title = Resumen
summary-score = Resolviste { $solved } de { $drills } al primer intento.
summary-solved = Resuelto
summary-usual-time = Tu tiempo habitual
summary-rating = Tu puntuación
summary-passed = ¡Muy bien, serie superada! Ahora usa lo aprendido en una partida real que lo requiere.
summary-not-passed = Hacen falta { $pass } para superar la serie. Repasa la lección o prueba con otra serie.
summary-perfect = ¡Muy bien! No fallaste ninguno.
summary-weakest = El patrón que más fallaste: { $pattern }.
summary-mixed = Los ejercicios variados se ajustan a tu puntuación, para que resuelvas unos tres de cada cuatro.
summary-play = &Jugar la partida
summary-again = &Otra serie

stage-game-title = { $state ->
   *[open] Partida de práctica: { $title }
    [won] Partida de práctica: { $title }, ganada
    [lost] Partida de práctica: { $title }, perdida
}
stage-game-heading = Una partida real
stage-game-brief = Para resolver este tablero necesitarás la lección { $number }, «{ $title }». Nunca tendrás que adivinar.
stage-game-start = Empieza por la casilla enmarcada.
stage-game-won-heading = ¡Ganaste!
stage-game-won = Resolviste un tablero real que requería la lección { $number }, «{ $title }». Pulsa Seguir para ver tu progreso.
stage-game-helped-heading = Ganaste, con ayuda
stage-game-helped = Solo una victoria sin ayuda cuenta como progreso. Pulsa Seguir para jugar otro tablero.
stage-game-lost-heading = Esta vez no
stage-game-lost = Revisar muestra la jugada que era segura. Pulsa Seguir para jugar otro tablero.

daily-streak-pane = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}
daily-streak = { $days ->
    [one] Empezaste una racha. Gana el tablero del día siguiente para alargarla.
   *[other] Llevas { $days } días seguidos ganando el tablero del día.
}
daily-late = Este tablero era de un día anterior, así que no suma a tu racha.

mistakes-filter-pattern = &Patrón
mistakes-filter-kind = &Tipo
mistakes-filter-whose = P&artidas
mistakes-hidden = { $count ->
    [one] Los filtros de arriba ocultan { $count } error pendiente.
   *[other] Los filtros de arriba ocultan { $count } errores pendientes.
}
mistakes-any-pattern = Todos
mistakes-any-kind = Todos
mistakes-avoidable-mines = Minas evitables
mistakes-needless-guesses = Apuestas innecesarias
mistakes-own-games = Mías
mistakes-others-games = De otros
mistakes-all-games = De todos
