command-slide-left = Nach &links
command-slide-right = Nach &rechts
command-slide-up = Nach &oben
command-slide-down = Nach &unten
command-slide-back = &Zurücksetzen
