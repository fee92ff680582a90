read-too-large = размер файла не может превышать 64 МиБ
read-is-a-folder = это папка, а не файл
read-unrecognised = содержимое не распознано: нужно расширение (.avf, .rmv, .evf, .evfs, .mvf, .mbf или .abf)
read-picture-format = картинки { $format } не читаются: сохраните эту как PNG, JPEG или WebP
read-too-many-events = событий в записи может быть не больше { $limit }
read-missing-key = в заголовке нет правильной строки { $key }
read-missing-section = в заголовке нет правильной строки [real] или [view]

read-ends-in-head = файл обрезан или повреждён: он обрывается на заголовке
read-ends-in-board = файл обрезан или повреждён: он обрывается на поле
read-ends-in-mine-list = файл обрезан или повреждён: он обрывается на списке мин
read-ends-in-mine-map = файл обрезан или повреждён: он обрывается на карте мин
read-ends-in-flag-list = файл обрезан или повреждён: он обрывается на списке флагов
read-ends-in-game-list = файл обрезан или повреждён: он обрывается на списке партий
read-ends-in-time-stamp = файл обрезан или повреждён: он обрывается на метке времени
read-ends-in-player-name = файл обрезан или повреждён: он обрывается на имени игрока
read-ends-in-result = файл обрезан или повреждён: он обрывается на результате
read-ends-in-banner = файл обрезан или повреждён: он обрывается на баннере
read-ends-in-properties = файл обрезан или повреждён: он обрывается на свойствах
read-ends-in-extensions = файл обрезан или повреждён: он обрывается на расширениях
read-ends-in-events = файл обрезан или повреждён: он обрывается на событиях
read-ends-in-events-before-win = файл обрезан или повреждён: он обрывается на событиях, до победы, указанной в заголовке
read-ends-in-checksum = файл обрезан или повреждён: он обрывается на контрольной сумме

read-corrupt-no-rmv-signature = файл повреждён: он не начинается с *rmv
read-corrupt-zero-cell-size = файл повреждён: размер клетки равен нулю
read-corrupt-mine-off-board = файл повреждён: мина лежит за пределами поля
read-corrupt-mine-listed-twice = файл повреждён: мина указана дважды
read-corrupt-wrong-mine-count = файл повреждён: число мин на поле не совпадает с заголовком
read-corrupt-bytes-after-mines = файл повреждён: после последней мины есть лишние байты
read-corrupt-wrong-row-width = файл повреждён: ширина строки поля не совпадает с заголовком
read-corrupt-flag-off-board = файл повреждён: флаг стоит за пределами поля
read-corrupt-motion-without-position = файл повреждён: указатель движется до того, как задано его положение
read-corrupt-time-out-of-range = файл повреждён: время вне допустимых пределов
read-corrupt-game-too-short = файл повреждён: одна из партий набора слишком коротка для партии
read-corrupt-changed-since-export = файл повреждён: он обрезан или изменён после экспорта. Файл RAWVF можно прочитать как есть, если удалить из него строки Exact_
read-corrupt-changed-since-saving = файл повреждён: он обрезан или изменён после сохранения
read-corrupt-unknown-exact-line = файл повреждён: строка Exact_ непонятна. Возможно, она из более новой версии игры

read-unknown-level = файл повреждён или слишком новый: неизвестный уровень { $value }
read-unknown-game-mode = файл повреждён или слишком новый: неизвестный режим игры { $value }
read-unknown-event-code = файл повреждён или слишком новый: неизвестный код события { $value }
read-unknown-rmv-version = файл повреждён или слишком новый: неизвестная версия RMV { $value }
read-unknown-evf-version = файл повреждён или слишком новый: неизвестная версия EVF { $value }
read-unknown-evfs-version = файл повреждён или слишком новый: неизвестная версия EVFS { $value }
read-unknown-minegame-version = файл повреждён или слишком новый: неизвестная версия MINEGAME { $value }

read-rule-recursive-chording = в партии есть рекурсивные аккорды, а эта программа такого не поддерживает
read-rule-recursive-flagging = в партии есть рекурсивная расстановка флагов, а эта программа такого не поддерживает
read-rule-recursive-chording-and-flagging = в партии есть рекурсивные аккорды и расстановка флагов, а эта программа такого не поддерживает
read-rule-marathon = партия сыграна на уровне Marathon, а эта программа такого не поддерживает
read-rule-surviving-mine = в партии можно уцелеть на мине (например, режим Lives), а эта программа такого не поддерживает
read-rule-board-change = поле меняется посреди партии, а эта программа такого не поддерживает
read-rule-cell-reset = клетки сбрасываются посреди партии, а эта программа такого не поддерживает
read-rule-by-name = в партии используется { $rule }, а эта программа такого не поддерживает

read-holds-board = в файле поле, а не запись
read-holds-position = в файле позиция, а не запись
read-holds-picture = в файле картинка, а не запись
read-holds-set = в файле набор партий, а не запись

link-several-links = ссылок несколько, а открыть можно только одну
link-tatham-id = это идентификатор партии из Mines Саймона Тэтхема, здесь его открыть нельзя
link-no-board = в ссылке нет поля: нужны и b=, и m=
link-bad-size = b= в ссылке не задаёт размер поля
link-wrong-length = длина m= в ссылке не соответствует полю: возможно, ссылка обрезана
link-bad-character = в m= ссылки есть символ не из 0-9 и a-v
link-mine-off-board = в ссылке есть мина за пределами поля
link-only-for-squares = Ссылкой можно передать только незамкнутое поле из квадратов. Поделитесь этим полем с помощью кода.

text-at-line = строка { $line }: { $problem }
text-not-a-cell = { $symbol } не клетка: используйте * и . для поля или { $shape ->
    [hexagon] 0-6
    [triangle] 0-9 и A-C
   *[square] 0-8
}, H и F для позиции
text-not-a-board-cell = { $symbol } не клетка: используйте * для мины и . для безопасной клетки
text-not-a-position-cell = { $symbol } не клетка: используйте { $shape ->
    [hexagon] 0-6
    [triangle] 0-9 и A-C
   *[square] 0-8
} для открытой клетки, H для закрытой и F для флага
text-not-like-other-rows = { $symbol } не клетка: используйте те же символы, что и в других строках
text-not-a-metasweeper-board-cell = { $symbol } не клетка: используйте * для мины и 0-8
text-not-a-metasweeper-position-cell = { $symbol } не клетка: используйте 0-8, а для закрытой клетки U, F, ?, X, @ или #
text-unknown-emoji = { $name } не клетка: эмодзи с таким именем неизвестен
text-symbols-clash = { $symbol } здесь не клетка, так как в строках есть и { $other }: используйте * для мины и . для безопасной клетки
text-mine-or-safe = { $symbol } может быть миной или безопасной клеткой, и различить нельзя: используйте * для мины и . для безопасной клетки
text-covered-or-mine = { $symbol } может быть закрытой клеткой или миной, и различить нельзя: используйте { $shape ->
    [hexagon] 0-6
    [triangle] 0-9 и A-C
   *[square] 0-8
} для открытой клетки, H для закрытой и F для флага
text-covered-or-zero = { $symbol } может быть закрытой клеткой или нулём, и различить нельзя: используйте { $shape ->
    [hexagon] 0-6
    [triangle] 0-9 и A-C
   *[square] 0-8
} для открытой клетки, H для закрытой и F для флага
text-mine-or-zero = { $symbol } может быть миной или нулём, и различить нельзя: используйте { $shape ->
    [hexagon] 0-6
    [triangle] 0-9 и A-C
   *[square] 0-8
} для открытой клетки, H для закрытой и F для флага
text-blank-or-gap = ' ' может быть клеткой или промежутком: поставьте над строками заголовок вида 30x16x99
text-row-length = ширина строки { $found }, а ожидается { $width }
text-column-labels = подписей столбцов { $found }, а ширина строк { $width }
text-too-few-rows = строк всего { $found }, а в заголовке указано { $height }
text-too-many-rows = лишняя строка: в заголовке указано { $height }
text-row-above-header = строка клеток стоит выше заголовка
text-no-header = над строками нужен заголовок вида 30x16x99, чтобы задать число мин
text-position-without-header = { $symbol } похоже на закрытую клетку, а позиции нужен заголовок вида 30x16x99
text-bad-header = в заголовке идут ширина, высота и число мин, а затем только форма и wrap, например 30x16x99 или 30x16x99 hexagon wrap
text-not-a-shape = { $word } не форма: после числа мин в заголовке допустимы только square, hexagon или triangle, а также wrap
text-shape-outside-header = форма указывается в заголовке после числа мин, например 30x16x99 hexagon wrap
text-number-too-high = в клетке не может быть числа { $shown }: у клетки такой формы не больше { $neighbours } соседей
text-long-line = она слишком длинная: клеток в строке не больше { $limit }
text-mine-count = мин в заголовке { $stated }, а в строках { $found }
text-no-board = поле не найдено
text-no-position = позиция не найдена
text-no-board-or-position = не найдено ни поля, ни позиции
text-second-board = здесь начинается второе поле, а открыть можно только одно
text-second-position = здесь начинается вторая позиция, а открыть можно только одну
text-second-board-or-position = здесь начинается второе поле или позиция, а открыть можно что-то одно
text-wrong-number-without-mines = в клетке { $cell } стоит { $shown }, а должно быть { $due }, если мин нет
text-wrong-number = в клетке { $cell } стоит { $shown }, а должно быть { $due }, если { $symbol1 } означает { $meaning1 ->
    [mine] мину
   *[empty] 0
}{ $meaning2 ->
    [mine] , { $symbol2 } означает мину
    [empty] , { $symbol2 } означает 0
   *[unused] {""}
}{ $meaning3 ->
    [mine] , { $symbol3 } означает мину
    [empty] , { $symbol3 } означает 0
   *[unused] {""}
}{ $meaning4 ->
    [mine] , { $symbol4 } означает мину
    [empty] , { $symbol4 } означает 0
   *[unused] {""}
}
text-impossible-position = если { $symbol1 } означает { $meaning1 ->
    [covered] закрытую клетку
    [empty] 0
    [flag] флаг
   *[mine] мину
}{ $meaning2 ->
    [covered] , { $symbol2 } означает закрытую клетку
    [empty] , { $symbol2 } означает 0
    [flag] , { $symbol2 } означает флаг
    [mine] , { $symbol2 } означает мину
   *[unused] {""}
}{ $meaning3 ->
    [covered] , { $symbol3 } означает закрытую клетку
    [empty] , { $symbol3 } означает 0
    [flag] , { $symbol3 } означает флаг
    [mine] , { $symbol3 } означает мину
   *[unused] {""}
}{ $meaning4 ->
    [covered] , { $symbol4 } означает закрытую клетку
    [empty] , { $symbol4 } означает 0
    [flag] , { $symbol4 } означает флаг
    [mine] , { $symbol4 } означает мину
   *[unused] {""}
}{ $meaning5 ->
    [covered] , { $symbol5 } означает закрытую клетку
    [empty] , { $symbol5 } означает 0
    [flag] , { $symbol5 } означает флаг
    [mine] , { $symbol5 } означает мину
   *[unused] {""}
}, то { $contradiction }

code-wrong-length = в коде должно быть 24, 32, 40 или 56 букв и цифр, а в этом { $length }
code-wrong-character = символа { $character } в кодах не бывает
code-mistyped = в коде опечатка: проверьте каждый символ
code-from-newer-version = это код из более новой версии игры

write-unwritable = записывать можно только файлы .evf, .rawvf, .minegame, .mbf и .txt
write-no-moves = { $format } хранит партию, а у одного лишь поля нет ходов: используйте .mbf или .txt
write-board-too-large = { $format } вмещает не больше 255 клеток по стороне, а это поле { $board }: используйте .rawvf или .txt
write-only-squares = { $format } хранит только незамкнутые поля из квадратов, а это поле { $board }: используйте .minegame для партии или .txt для её поля
write-cell-size = EVF допускает клетки от 5 до 255 пикселей и до 32767 по стороне, а размер клеток этой партии { $pixels }: используйте .rawvf
write-file-too-large = файл превысил бы 64 МиБ, и его нельзя было бы прочитать
write-unreadable = файл не удалось бы прочитать снова: { $problem }
