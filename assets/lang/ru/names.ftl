name-beginner = Новичок
name-intermediate = Любитель
name-expert = Эксперт
name-custom = Особое

name-rules = { $start ->
    [no-guess] без угадывания
    [opening] старт с проёма
    [any] любой старт
   *[safe] безопасный старт
}{ $grade ->
    [easy] , легко
    [medium] , средне
    [hard] , сложно
   *[none] {""}
}{ $guesses ->
    [fair] , честные догадки
    [strict] , строгие догадки
   *[luck] {""}
}

name-won = Победа
name-lost = Поражение
name-left = Не окончена

name-figure-time = Время
name-figure-bbbv = 3BV
name-figure-rate = 3BV/с
name-figure-left = Левые
name-figure-right = Правые
name-figure-chords = Аккорды
name-figure-ioe = IOE
name-figure-correctness = Точность
name-figure-throughput = Отдача
name-figure-estimated-time = Прогноз
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = Путь
