window-title = Buscaminas
window-title-not-saved = Buscaminas - Sin guardar
window-title-with-subject = Buscaminas - { $subject }
window-title-with-subject-not-saved = Buscaminas - { $subject } - Sin guardar

window-paused = En pausa
window-not-saved = Sin guardar
window-no-more-drills = Ahora no hay posiciones de este tipo pendientes.
panel-tab-coach = Tutor
panel-tab-figures = Cifras
panel-figures-now = Ahora
panel-figures-best = Mejor
panel-tip-with-key = { $name } ({ $key })

window-face = Juego nuevo
window-field = Tablero
window-status-bar = Barra de estado
window-map = Mapa
window-scroll-across = Desplazamiento horizontal
window-scroll-down = Desplazamiento vertical
panel-name = Panel lateral
panel-page-advice = Consejos
panel-timeline = Tiempo
