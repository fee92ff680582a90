widget-label = { $name }:

widget-scroll-bar = Desplazamiento

widget-mines-left = Minas restantes
widget-seconds = Segundos
