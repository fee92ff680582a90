analysis-title = Анализ
analysis-tab-board = Поле
analysis-guide =
    Выберите плитку внизу и щёлкните или проведите по полю. Или наведите указатель на клетку и введите её число.
    Можно также вставить снимок экрана с игрой.
    Размер и число мин задаются на вкладке «Поле».

command-analyse = А&нализ
menu-position = Поз&иция
command-position-size = &Размер и мины...
command-position-size-short = Мины
command-trust-flags = &Доверять флагам
command-accept-doubtful = &Принять сомнительные клетки
command-accept-doubtful-short = Принять
command-clear-position = &Очистить
command-redo = &Вернуть
command-copy-position = &Копировать как текст
command-play-on = &Играть отсюда
command-last-position = Пос&ледняя позиция
command-point-out = Показать эту клетку на поле

command-count-up = Прибавить 1
analysis-tool-covered = Закрытая клетка
analysis-tool-flag = Флаг
analysis-tool-number = { $number ->
    [0] Пустая клетка
   *[other] Число { $number }
}
analysis-tip-count-up = Щелчок ставит в клетку следующее число
analysis-tip-covered = Щелчок закрывает клетку (Delete)
analysis-tip-flag = Щелчок ставит флаг, как правая кнопка
analysis-tip-number = { $number ->
    [0] Щелчок делает клетку пустой (клавиша 0)
   *[other] Щелчок ставит число { $number } (клавиша { $key })
}

analysis-status-untouched = Нет открытых клеток
analysis-status-safe = Безопасных: { $cells }
analysis-status-guess = Нет безопасных клеток
analysis-status-only-mines = Остались только мины
analysis-status-impossible = Так не бывает
analysis-status-no-total = Число мин неизвестно
analysis-status-flags-trusted = Доверие флагам

analysis-size-title = Размер и мины
analysis-size-prompt = В число мин входят все мины поля, с флагами и без. Клетки остаются на своих местах, считая от левого верхнего угла.
analysis-total-title = Сколько мин?
analysis-total-prompt = На картинке не видно, сколько на поле мин. Введите общее число, включая мины под флагами.
analysis-total-unknown = Шансы зависят от числа мин на поле, а на картинке его не видно. Нажмите «Мины» и введите его.
analysis-total-assumed = Общее число мин на картинке неясно, поэтому принято, что на поле { $total ->
    [one] { $total } мина
    [few] { $total } мины
   *[other] { $total } мин
}. Нажмите «Мины», чтобы подтвердить или изменить это.

analysis-doubtful-heading = Проверьте картинку
analysis-doubtful = { $cells ->
    [1] Клетка в рамке со знаком ? могла быть распознана неверно. Если это так, выберите нужную плитку внизу и щёлкните клетку. Если всё верно, нажмите «Принять».
   *[other] Клетки в рамке со знаком ? (их { $cells }) могли быть распознаны неверно. Для каждой неверной выберите плитку внизу и щёлкните клетку. Затем нажмите «Принять».
}

analysis-tried = { $number ->
    [0] Шанс, что клетка <blank>пустая</blank>, был { $percent }%.
   *[other] Шанс увидеть здесь { $number } был { $percent }%.
}

analysis-impossible-heading = Так не бывает
analysis-too-few-cells = { $numbers ->
    [1] <circled>Обведённому</circled>
   *[other] Каждому <circled>обведённому</circled>
} числу не хватает места для мин: <covered>закрытых</covered> клеток, которых оно <touch>касается</touch>, слишком мало.
analysis-too-many-mines = { $numbers ->
    [1] <circled>Обведённое</circled>
   *[other] Каждое <circled>обведённое</circled>
} число <touch>касается</touch> большего количества флагов, чем показывает.
analysis-clash = <circled>Обведённые</circled> числа (их { $numbers }) противоречат друг другу: ни одна расстановка мин не подходит ко всем сразу. Неверно одно из них или клетка, которой они <touch>касаются</touch>.
analysis-total-below = В этой позиции не меньше { $least ->
    [one] { $least } мины
    [few] { $least } мин
   *[other] { $least } мин
}, а всего задано { $total }. Общее число мин можно изменить на вкладке «Поле».
analysis-total-above = В эту позицию помещается не больше { $most ->
    [one] { $most } мины
    [few] { $most } мин
   *[other] { $most } мин
}, а всего задано { $total }. Общее число мин можно изменить на вкладке «Поле».
analysis-total-skipped = Числам подходит и меньшее, и большее количество мин, но не { $total }. Общее число мин можно изменить на вкладке «Поле».
analysis-flag-may-be-wrong = Включено «Доверять флагам», так что причиной может быть неверный флаг.

analysis-guesses-heading = Лучшие догадки
analysis-risk-heading = <odds>Риск</odds> %
analysis-win-heading = <win-chance>Победа</win-chance> %
analysis-dead = <dead-cell>мёртвая</dead-cell>
analysis-fifty-fifty = <fifty-fifty>50/50</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>мёртв.</dead-cell>, <fifty-fifty>50/50</fifty-fifty>
analysis-win-exact = Шанс победы точный, для идеальной игры.
analysis-win-sharpening = <playout>Прогонов</playout> пока: { $playouts }.
analysis-win-estimated = По { $playouts ->
    [one] { $playouts } <playout>прогону</playout>
    [few] { $playouts } <playout>прогонам</playout>
   *[other] { $playouts } <playout>прогонам</playout>
}.
analysis-win-unknown = Позиция слишком велика или запутанна, чтобы вычислить шанс победы.
analysis-grey-is-worse = Серая строка выигрывает реже, чем A.
analysis-first-stays = В другой строке значение выше, чем у A, но это может быть случайностью.

term-win-chance = Шанс победы
term-win-chance-meaning = Как часто вы выиграете всю партию, если откроете эту клетку и дальше сыграете хорошо. При 40 ±2 истинное значение почти наверняка между 38 и 42.

term-dead-cell = Мёртвая клетка
term-dead-cell-meaning = Если эта клетка безопасна, в ней может быть только одно число. Открывая её, вы рискуете и больше ничего не узнаёте.

term-playout = Прогон
term-playout-meaning = Решатель случайно расставляет мины в согласии с числами, открывает клетку и играет до конца. Много таких партий показывают, как часто эта клетка выигрывает.

analysis-too-tangled-to-play = Позиция слишком запутанна, чтобы честно расставить мины.
analysis-nothing-to-play = Пустые клетки открывают все оставшиеся безопасные, так что играть нечего.

speech-mark-letter = догадка { $letter }
speech-guess = Догадка { $letter }, столбец { $column }, строка { $row }, риск { $risk }%.
speech-guess-wins = Она выигрывает { $chance }% партий.
