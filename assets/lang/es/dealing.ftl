dealing-off-board = el primer clic está fuera del tablero
dealing-not-found = no se encontró ningún tablero de { $board } que se resuelva sin adivinar: prueba con menos minas
dealing-none-of-grade = no se encontró ningún tablero de { $board } de esa dificultad: prueba con otra, o con menos minas
dealing-none-in-range = no se encontró ningún tablero así de { $board } con un 3BV en ese intervalo: prueba con uno más amplio
