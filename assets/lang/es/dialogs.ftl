dialog-ok = Aceptar
dialog-cancel = Cancelar
dialog-close = Cerrar
dialog-start = &Empezar
dialog-show-false-starts = Ver salidas en &falso
dialog-false-starts-explained = Partidas perdidas o dejadas antes de 5 s, con menos de un décimo del 3BV resuelto.
dialog-yes-in-table = Sí
dialog-control-box = Cerrar

menu-about = &Acerca de...
about-title = Acerca de Buscaminas
about-version =
    Buscaminas
    Versión { $version }
about-licence =
    Software libre, con licencia MIT.
    El chino, el japonés y los nombres en otras escrituras usan GNU Unifont, con licencia SIL Open Font License.

menu-best-times = Me&jores tiempos...
best-times-title = Mejores tiempos
best-times-heading-with-rules = { $heading }, { $rules }
best-times-reset = &Borrar récords
best-times-reset-question = ¿Empezar de cero todos tus récords, en todas las formas de tablero, y también los de 3BV/s e IOE? No se puede deshacer. Las partidas seguirán en el historial.
best-times-no-time = 999 s
best-times-no-name = Anónimo

player-name-title = ¡Mejor tiempo!
player-name-box = Tu nombre
player-name-label = Tu &nombre

menu-calendar = &Calendario...
calendar-title = Tablero del día
calendar-earlier-month = Mes anterior
calendar-later-month = Mes siguiente
calendar-won = Ganado
calendar-note = Haz clic en un día para jugarlo. Ganarlo ese mismo día alarga la racha.
calendar-level = Nivel

menu-type-code = &Escribir código...
code-title = Escribir código
code-prompt = Escribe o pega el código de un tablero, o un enlace a uno.
code-box = Código

menu-custom = Personali&zado...
custom-title = Tablero personalizado
custom-height-not-a-number = El alto debe ser un número entero.
custom-width-not-a-number = El ancho debe ser un número entero.
custom-mines-not-a-number = El total de minas debe ser un entero.
custom-height = &Alto
custom-width = A&ncho
custom-mines = &Minas
custom-fit-screen = Llenar &pantalla

message-box-title = Mensaje
confirm-title = Confirmar
confirm-yes = &Sí
confirm-no = &No

closing-title = Aún sin guardar
closing-introduction = Si cierras la ventana ahora:
closing-waiting = La ventana se cerrará sola en cuanto todo esté guardado.
closing-close-anyway = &Cerrar igualmente
closing-keep-open = &No cerrar
closing-clicks = Tus últimos clics no se jugarán.
closing-game = Se perderá una partida que jugaste.
closing-deletion = Las partidas que eliminaste seguirán en el historial.
closing-progress = Se perderá el resultado de un ejercicio o una lección.
closing-history-change = Se perderá un cambio que hiciste en el historial.
closing-settings = Se perderán tus cambios en la configuración.
closing-transfer = La importación o exportación quedará a medias.

menu-drills = &Ejercicios...
drills-title = Ejercicios
drills-mixed = Variados
drills-column-pattern = Patrón
drills-column-tried = Hechos
drills-column-right = Bien
drills-column-speed = Tiempo
drills-table = Patrones
drills-rating = Tu <rating>puntuación</rating>: { $rating }
drills-chart = Tu puntuación tras cada ejercicio
drills-chart-reading = { $drills ->
    [0] Al inicio: { $rating }
    [one] Tras { $drills } ejercicio: { $rating }
   *[other] Tras { $drills } ejercicios: { $rating }
}
drills-note = Halla las casillas seguras. Solo cuenta el primer intento.
drills-chart-empty = Aquí verás tu puntuación
drills-chart-start = Al inicio
drills-chart-end = { $drills ->
    [one] Tras { $drills } ejercicio puntuado
   *[other] Tras { $drills } ejercicios puntuados
}

menu-habits = &Hábitos...
habits-title = Hábitos
habits-table = Patrones
habits-no-games = Aún no hay partidas tuyas en este tablero, salvo salidas en falso y partidas asistidas. Juega algunas o importa las tuyas. Las ya importadas pasan a ser tuyas con «Es mía», en Historial.
habits-board = Tablero
habits-drill = &Practicar estas jugadas
habits-note = La demora es cuánto más tardas en estas jugadas que en las fáciles.
habits-column-pattern = Patrón
habits-column-cost = Demora/partida
habits-column-trend = Tendencia
habits-column-moves = Jugadas
habits-column-median = Mediana
habits-column-losses = Derrotas

menu-lessons = &Lecciones...
lessons-title = Lecciones
lessons-column-lesson = Lección
lessons-column-subject = Qué enseña
lessons-column-done = Hecha
lessons-numbered-title = { $number }. { $title }
lessons-table = Lecciones
lessons-note = Cada lección muestra un ejemplo, y luego pruebas tú.
lessons-all-done = Todas hechas. En Tutor > Ejercicios hay práctica sin fin.

menu-mistakes = &Mis errores...
mistakes-title = Mis errores
mistakes-new = Nuevas
mistakes-due = Falladas, ya de vuelta
mistakes-later = Falladas, volverán luego
mistakes-learnt = Aprendidas
mistakes-heading = Posiciones
mistakes-next-comes-back = { $unit ->
    [minutes] { $count ->
        [one] La próxima vuelve en { $count } minuto.
       *[other] La próxima vuelve en { $count } minutos.
    }
    [hours] { $count ->
        [one] La próxima vuelve en { $count } hora.
       *[other] La próxima vuelve en { $count } horas.
    }
   *[days] { $count ->
        [one] La próxima vuelve en { $count } día.
       *[other] La próxima vuelve en { $count } días.
    }
}
mistakes-none-waiting = Ahora no hay errores pendientes.
mistakes-introduction = Cada mina evitable y cada apuesta innecesaria de tu historial es un ejercicio, salvo los clics a ciegas al empezar una partida. Si fallas uno, vuelve, cada vez más tarde, hasta que lo domines.

menu-help-contents = &Contenido
help-title = Ayuda de Buscaminas
help-button-contents = &Contenido
help-button-previous = &<<
help-button-next = &>>

menu-open = &Abrir...
menu-import = &Importar...
file-title-open = Abrir
file-title-import = Importar
file-types-replays = Repeticiones y tableros
file-types-openable = Partidas, tableros, imágenes
file-types-all = Todos los archivos
file-name = &Nombre de archivo
file-types = &Tipo de archivo
dialog-reading = Leyendo...
file-none-here = Ningún archivo así.
file-folders = &Carpetas
file-drives = &Unidades
file-are-own = Son &mis partidas
file-whole-folder = Toda la car&peta
file-neither-file-nor-folder =
    Esto no es un archivo ni una carpeta:
    { $path }
file-not-found =
    No hay ningún archivo ni carpeta con este nombre:
    { $path }
file-no-permission =
    No tienes permiso para abrir
    { $path }
file-cannot-open =
    No se puede abrir:
    { $path }
    { $fault }

transfer-title-import = Importando
transfer-title-export = Exportando
transfer-searching = Buscando repeticiones...
transfer-progress = Archivo { $done } de { $total }...
transfer-stop = Detener

menu-options = &Opciones...
options-title = Opciones
options-name = &Nombre
options-left-click-chords = Clic &izquierdo en un número: <chord>acorde</chord>
options-left-click-chords-explained = Si el número <touch>toca</touch> tantas <flag>banderas</flag> como indica, se abren las demás casillas que lo rodean.
options-click-flags = Clic en un número: &banderas
options-click-flags-explained = Si todas las casillas <covered>tapadas</covered> que lo rodean deben ser minas, reciben bandera. Si lo usas, la partida no cuenta para récords.
options-dim-finished = &Atenuar números resueltos
options-dim-finished-explained = Un número se atenúa si tiene todas sus banderas y sus demás casillas están abiertas.
options-marks = &Marcas (?)
options-verdict = &Veredicto tras cada partida
options-group-play = Juego
options-theme = &Tema
options-cell-size = &Casillas
options-status-bar = Barra de &estado
options-sound = &Sonido
options-group-window = Ventana
options-group-bbbv = 3BV, cuadrados normales (opcional)
options-keys-note = Las teclas se fijan en settings.toml.
options-bbbv-least = { $level }, 3BV mínimo
options-bbbv-most = { $level }, 3BV máximo
options-bbbv-between = a

menu-speed-options = &Opciones de velocidad...
speed-options-title = Opciones de velocidad
speed-options-restart = &Reiniciar al perder
speed-options-restart-by-share = &O según lo resuelto
speed-options-restart-below = { $percent ->
    [0] Nunca
   *[other] Con menos del { $percent }% resuelto
}
speed-options-records = &Anunciar récords de velocidad
speed-options-records-explained = Son los de <rate>3BV/s</rate>, <ioe>IOE</ioe>, cada <bbbv>3BV</bbbv> y <nf>sin banderas</nf>. Con las cifras abiertas, siempre se anuncian.
speed-options-live = En &vivo al jugar
speed-options-live-explained = Tiempo, <bbbv>3BV</bbbv> resuelto, <rate>3BV/s</rate>, <ioe>IOE</ioe> y <path>Recorrido</path> se actualizan al jugar, y tus récords siguen contando. El resto daría datos de casillas tapadas, así que espera al final. Juego > Ver > Cifras abre el panel.
speed-options-confine-pointer = &Mantener el puntero en el tablero
speed-options-note = P pausa y libera el puntero. Las teclas 1, 2 y 3 eligen el nivel.
speed-options-group-play = Juego
speed-options-group-figures = Cifras del panel lateral
speed-options-restart-within = { $seconds ->
    [0] Nunca
    [one] Antes de { $seconds } segundo
   *[other] Antes de { $seconds } segundos
}
