settings-file-newer = Он создан более новой версией игры и оставлен как есть.
settings-file-set-aside = Он повреждён и отложен под именем { $path }.
settings-file-not-set-aside = Он повреждён, и отложить его не удалось: { $reason }.
settings-file-unreadable = Его не удалось прочитать: { $reason }.

settings-file-not-saved = не удалось сохранить настройки в { $path }
settings-file-not-saved-damaged = файл повреждён

settings-file-no-value = Строка { $line }, { $key }: ожидается ключ = значение, с закрытыми кавычками и скобками.
settings-file-unknown = Строка { $line }, { $key }: такой настройки нет.
settings-file-already-set = Строка { $line }, { $key }: уже задано в строке { $first_line }.
settings-file-expected-bool = Строка { $line }, { $key }: ожидается true или false.
settings-file-expected-number = Строка { $line }, { $key }: ожидается целое число.
settings-file-expected-choice = Строка { $line }, { $key }: ожидается одно из значений: { $choices }.
settings-file-expected-range = Строка { $line }, { $key }: ожидается диапазон вида "100-140".
settings-file-expected-number-or-auto = Строка { $line }, { $key }: ожидается целое число от { $least } до { $most } или "auto".
settings-file-expected-name = Строка { $line }, { $key }: ожидается не больше { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[other] { $most } символов
}.
settings-file-expected-position = Строка { $line }, { $key }: ожидается "X,Y" или "centre".
settings-file-expected-keys = Строка { $line }, { $key }: ожидаются клавиши вида "F", "Space" или "Ctrl+Up".
settings-file-board-wrap = Строка { $line }, { $key }: { $reason }. Особое поле будет незамкнутым.
settings-file-board-side = Строка { $line }, { $key }: длина стороны в клетках должна быть от 1 до { $most }.
settings-file-board-cells = Строка { $line }, { $key }: клеток на поле может быть не больше { $most } (2048x2048).
settings-file-board-mines = Строка { $line }, { $key }: на поле { $width }x{ $height } помещается не больше { $most ->
    [one] { $most } мины
    [few] { $most } мин
   *[other] { $most } мин
}.
settings-file-key-clash = Строка { $line }, { $key }: { $keystroke } есть и в { $winner }, и в { $loser }; действует первое.
