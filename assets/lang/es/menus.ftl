menu-bar = Barra de menús

menu-game = &Juego
menu-coach = &Tutor
menu-help = Ay&uda
menu-board = &Tablero
menu-view = &Ver
menu-cell-size = &Tamaño de casilla
menu-records = Ré&cords
menu-speed = &Velocidad
menu-board-of-the-day = Tablero del &día

command-new = &Nuevo
command-beginner = &Principiante
command-intermediate = &Intermedio
command-expert = &Experto

command-marks = &Marcas (?)
command-status-bar = Barra de &estado
command-figures = Ci&fras
command-full-screen = &Pantalla completa
command-cell-size = { $pixels } píxeles
command-cell-size-automatic = &Automático
command-zoom-in = &Acercar
command-zoom-out = A&lejar
command-theme-classic = &Clásico
command-theme-mono = &Monocromo
command-theme-dark = &Oscuro
command-theme-contrast = Co&ntraste
command-theme-bees = A&bejas
command-close = Cerrar
command-back = Atrás
command-explain-trouble = ¿Por qué?
command-paste = &Pegar
command-read-neighbours = Leer vecinas en voz alta
command-read-status = Leer estado en voz alta
command-exit = &Salir

command-open-a-cell = Abrir casilla
command-flag-a-cell = Poner bandera
command-chord = Acorde
command-move = Mover
command-scroll = Desplazar
command-flag-mode = Modo &bandera
command-pause = Pa&usa

command-hint = &Pista
command-more = Más
command-next = Seguir
command-odds = Pro&babilidades
command-autoplay = Juego &automático
command-undo = &Deshacer

command-replay = Repe&tición
command-review = &Revisar
command-same-board = &Mismo tablero
command-same-board-short = Otra vez
command-race = &Carrera contra esta partida
command-fewest-clicks = &Mínimo de clics
command-fewest-clicks-short = Clics
command-solution = Solución
command-copy-code = &Copiar código
command-copy-link = Copiar en&lace

command-play-or-pause = Reproducir o pausar
command-step-back = Jugada anterior
command-step-on = Jugada siguiente
command-faster = Más rápido
command-slower = Más lento
command-next-speed = Velocidad
command-to-start = Al inicio
command-to-end = Al final
command-previous-mark = Marca anterior
command-next-mark = Marca siguiente
