store-no-home-folder = no hay carpeta personal: indica una con --data-dir
store-no-history = no hay ningún historial en { $folder }

store-history-newer = es de una versión más reciente del juego, o su número de versión está dañado. Se deja como está. Si no has usado una versión más reciente, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`
store-history-damaged = está dañado
store-history-not-mended = está dañado y no se pudo reparar
store-history-not-a-history = es una base de datos, pero no un historial de partidas
store-history-busy = otro programa lo está usando
store-history-read-only = no se puede escribir en él
store-history-cannot-open = no se puede abrir
store-history-no-game = no existe la partida { $id }
store-history-no-replay = la repetición de la partida { $id } se dañó y se perdió
store-history-newer-replay = la partida { $id } es de una versión más reciente del juego
store-history-disk-full = la base de datos o el disco están llenos
store-history-disk-error = error de E/S del disco
store-history-permission-denied = acceso denegado
store-history-out-of-memory = memoria insuficiente
store-history-locking-failed = no se pudo bloquear el archivo

store-history-header-forbids-writing = no está como lo escribió el juego (su cabecera prohíbe escribir). Se deja como está. Para seguir, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`
store-history-odd-version = no está como lo escribió el juego (su número de versión es { $version }). Se deja como está. Para seguir, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`
store-history-no-games-table = no está como lo escribió el juego (no tiene tabla de partidas). Se deja como está. Para seguir, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`
store-history-no-column = no está como lo escribió el juego (la tabla { $table } no tiene la columna { $column }). Se deja como está. Para seguir, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`
store-history-query-failed = no está como lo escribió el juego ({ $detail }). Se deja como está. Para seguir, cámbiale el nombre y pasa sus partidas y tu progreso a un historial nuevo con `minesweeper import`

store-import-own-history = es el propio historial
store-import-nothing-readable = no se puede leer ninguna partida de él
store-import-not-a-replay = contiene un tablero o una posición, no una repetición
store-import-game-of-set = partida { $number } del conjunto

store-export-stopped = { $unsaved ->
    [one] la exportación se detuvo, y { $unsaved } de las { $total } partidas no se guardó
   *[other] la exportación se detuvo, y { $unsaved } de las { $total } partidas no se guardaron
}
