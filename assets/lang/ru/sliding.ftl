command-slide-left = В&лево
command-slide-right = В&право
command-slide-up = &Вверх
command-slide-down = В&низ
command-slide-back = В&ернуть на место
