command-slide-left = A la &izquierda
command-slide-right = A la &derecha
command-slide-up = Hacia &arriba
command-slide-down = Hacia a&bajo
command-slide-back = &Restablecer
