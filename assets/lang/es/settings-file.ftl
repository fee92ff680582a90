settings-file-newer = Es de una versión más reciente del juego, y se deja como está.
settings-file-set-aside = Está dañado, y se apartó como { $path }.
settings-file-not-set-aside = Está dañado, y no se pudo apartar: { $reason }.
settings-file-unreadable = No se pudo leer: { $reason }.

settings-file-not-saved = no se pudo guardar la configuración en { $path }
settings-file-not-saved-damaged = el archivo está dañado

settings-file-no-value = Línea { $line }, { $key }: se esperaba clave = valor, con las comillas y los corchetes cerrados.
settings-file-unknown = Línea { $line }, { $key }: esa opción no existe.
settings-file-already-set = Línea { $line }, { $key }: ya está definida en la línea { $first_line }.
settings-file-expected-bool = Línea { $line }, { $key }: se esperaba true o false.
settings-file-expected-number = Línea { $line }, { $key }: se esperaba un número entero.
settings-file-expected-choice = Línea { $line }, { $key }: se esperaba uno de estos valores: { $choices }.
settings-file-expected-range = Línea { $line }, { $key }: se esperaba un intervalo como "100-140".
settings-file-expected-number-or-auto = Línea { $line }, { $key }: se esperaba un número entero de { $least } a { $most }, o "auto".
settings-file-expected-name = Línea { $line }, { $key }: se esperaban como máximo { $most } caracteres.
settings-file-expected-position = Línea { $line }, { $key }: se esperaba "X,Y" o "centre".
settings-file-expected-keys = Línea { $line }, { $key }: se esperaban teclas como "F", "Space" o "Ctrl+Up".
settings-file-board-wrap = Línea { $line }, { $key }: { $reason }. El tablero personalizado se juega sin unir los bordes.
settings-file-board-side = Línea { $line }, { $key }: un lado debe tener de 1 a { $most } casillas.
settings-file-board-cells = Línea { $line }, { $key }: un tablero tiene como máximo { $most } casillas (2048x2048).
settings-file-board-mines = Línea { $line }, { $key }: un tablero de { $width }x{ $height } admite como máximo { $most } minas.
settings-file-key-clash = Línea { $line }, { $key }: { $keystroke } está tanto en { $winner } como en { $loser }, y vale para la primera.
