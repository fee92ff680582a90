widget-label = { $name }:
widget-scroll-bar = Bildlauf
widget-mines-left = Übrige Minen
widget-seconds = Sekunden
