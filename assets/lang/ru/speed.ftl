speed-tab-whole-game = Вся партия
speed-whole-column-figure = Показатель
speed-whole-column-game = За партию
speed-whole-column-share = Доля
speed-whole-column-bbbv = На <bbbv>3BV</bbbv>
speed-whole-column-trend = Тренд
speed-whole-name = { $measure ->
    [time] Время
    [moving] Движение
    [clicking] Нажатия
    [thinking] Раздумья
    [clicks] Щелчки
    [empty_chords] Аккорды впустую
    [empty_clicks] Прочие щелчки впустую
    [unused_flags] Ненужные флаги
   *[path] Путь
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [1] Вот на что ушло время в { $games } партии.
       *[other] Это среднее по { $games ->
            [one] { $games } партии
            [few] { $games } партиям
           *[other] { $games } партиям
        }. Время складывается из движения, нажатий и раздумий.
    }
    [moving] Движение — время на путь от одного щелчка к следующему. Для игры с клавиатуры или касаниями оно приблизительно.
    [clicking] Нажатия — время, когда указатель стоит с нажатой кнопкой. Чем меньше щелчков, тем оно короче.
    [thinking] Раздумья — время, когда указатель стоит или блуждает. На вкладке «Шаблоны» видно, какие ходы вас задерживают.
    [clicks] Это все ваши левые и правые щелчки и <chord>аккорды</chord>, даже если они ничего не сделали.
    [empty_chords] Этим <chord>аккордам</chord> нечего было открывать, или у их числа было не то количество флагов.
    [empty_clicks] Эти левые и правые щелчки ничего не изменили. Чаще всего они попадают по уже открытой клетке.
    [unused_flags] Флаг экономит щелчки, только если потом сделать <chord>аккорд</chord> на числе, которое его касается. У этих флагов такого аккорда не было.
   *[path] Путь — расстояние, которое проходит указатель. Клетка считается за 16 пикселей (пкс) при любом размере на экране.
}
speed-whole-no-path = У этих партий нет пути: движение указателя не записано. Клавиши и касания его не оставляют.

speed-whole-halves = На единицу <bbbv>3BV</bbbv> в старых партиях приходится { $older }, а в новых { $newer }.
speed-whole-unclear = Это изменение может быть случайным.
speed-whole-no-trend = Для тренда нужно десять партий с датами.
speed-whole-note = Тренд сравнивает новую половину ваших партий со старой.
speed-whole-milliseconds = { $ms } мс
speed-whole-pixels = { $pixels } пкс

speed-no-costly-pattern = В { $games ->
    [one] { $games } партии
    [few] { $games } партиях
   *[other] { $games } партиях
} ни один шаблон вас заметно не замедлял.

speed-habit-cost = { $pattern ->
    [single] Ходы по одному числу
    [plain-1-1] Шаблоны 1-1
    [plain-1-2] Шаблоны 1-2
    [plain-1-2-1] Шаблоны 1-2-1
    [plain-1-2-2-1] Шаблоны 1-2-2-1
    [hole] Дыры
    [triangle] Треугольники
    [pair] Пары чисел
    [corner] Углы
    [chain] Цепочки
    [count] Ходы с подсчётом мин
   *[guess] Догадки
} занимают у вас больше времени, чем лёгкие ходы. Это добавляет { $time } к каждой партии. Вы сделали { $moves ->
    [one] { $moves } такой ход
    [few] { $moves } таких хода
   *[other] { $moves } таких ходов
} в { $games ->
    [one] { $games } партии
    [few] { $games } партиях
   *[other] { $games } партиях
}.
speed-habit-no-cost = { $pattern ->
    [single] Ходы по одному числу
    [plain-1-1] Шаблоны 1-1
    [plain-1-2] Шаблоны 1-2
    [plain-1-2-1] Шаблоны 1-2-1
    [plain-1-2-2-1] Шаблоны 1-2-2-1
    [hole] Дыры
    [triangle] Треугольники
    [pair] Пары чисел
    [corner] Углы
    [chain] Цепочки
    [count] Ходы с подсчётом мин
   *[guess] Догадки
} вас заметно не замедляют. Вы сделали { $moves ->
    [one] { $moves } такой ход
    [few] { $moves } таких хода
   *[other] { $moves } таких ходов
} в { $games ->
    [one] { $games } партии
    [few] { $games } партиях
   *[other] { $games } партиях
}.

speed-habit-reduced = Из этого времени { $time } приходится на ходы, где сначала надо было вычесть из чисел известные мины.
speed-habit-better = В новых партиях каждый такой ход быстрее на { $time }.
speed-habit-worse = В новых партиях каждый такой ход медленнее на { $time }.
speed-habit-steady = В новых партиях эти ходы занимают примерно столько же, сколько в старых.
speed-habit-guess = У догадки нет верного ответа, поэтому задач на неё нет.

speed-trend-better = Лучше
speed-trend-steady = Так же
speed-trend-worse = Хуже
speed-trend-unclear = Неясно

speed-stall = В партии { $game } из вашей истории этот ход занял { $time }.

status-past-the-ghost = Призрак позади
status-behind = Отставание { $seconds } с
status-ahead = Отрыв { $seconds } с
speed-race-against = Гонка, соперник: { $name }, { $time }
speed-race = Гонка, { $time }

speed-stretch = 3BV от { $from } до { $to }: { $seconds } с
speed-stretch-of-one = 3BV { $from }: { $seconds } с
speed-stretch-after = Затем: { $seconds } с

status-best-here = Лучшее: { $time }
speed-times-heading = На этом поле
speed-best-time = Лучшее: { $time }

speed-latest-times = Ваше время, начиная с последнего: { $times }

speed-wasted-none = Лишних щелчков не было.
speed-wasted = Лишних щелчков: { $clicks }.

speed-wasted-avoidable = Можно было избежать: { $clicks } (<boxed>в толстой рамке</boxed>).
speed-wasted-hindsight = Видно лишь задним числом: { $clicks }.
speed-wasted-guide = PageUp возвращает к каждому щелчку, которого можно было избежать, и показывает ход получше.
speed-wasted-guide-hindsight = PageUp возвращает к каждому лишнему щелчку и показывает ход получше.

speed-waste-avoidable-heading = Ненужный щелчок
speed-waste-fault = { $fault ->
    [empty-chord] <chord>Аккорду</chord> у стрелки нечего было открывать.
    [early-chord] <chord>Аккорд</chord> у стрелки ничего не дал: у этого числа было не то количество флагов.
    [question-mark] Щелчок у стрелки лишь убрал вопросительный знак.
    [flag-on-safe-cell] На клетку у стрелки поставлен флаг, хотя по числам она безопасна.
    [flag-taken-off] Флаг у стрелки снят, хотя по числам он верен.
    [needless-flag] На клетку у стрелки поставлен флаг, но ни один <chord>аккорд</chord> там не откроет столько клеток, чтобы он окупился.
    [missed-chord] Щелчок у стрелки открыл меньше, чем мог бы.
   *[empty-click] Щелчок у стрелки ничего не дал.
}
speed-waste-cost = Потеряно щелчков: { $clicks }.
speed-better-open = Лучше было открыть клетку <boxed>в рамке</boxed>: она точно безопасна.
speed-better-chord = Один <chord>аккорд</chord> на числе <boxed>в рамке</boxed> открывает { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[other] { $cells } клеток
} <ticked>с галочками</ticked>.
speed-better-flag-and-chord = Поставьте { $flags ->
    [1] флаг на клетку
   *[other] флаги на { $flags ->
        [one] { $flags } клетку
        [few] { $flags } клетки
       *[other] { $flags } клеток
    }
} со значком мины и сделайте <chord>аккорд</chord> на числе <boxed>в рамке</boxed>. Так вы откроете { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[other] { $cells } клеток
} <ticked>с галочками</ticked> за { $clicks ->
    [one] { $clicks } щелчок
    [few] { $clicks } щелчка
   *[other] { $clicks } щелчков
}.
speed-better-nothing = Лучше было обойтись без этого щелчка.
speed-waste-hindsight-heading = Лишь задним числом
speed-waste-hindsight = По полю не было видно явной ошибки в щелчке у стрелки, но расположение мин допускало более короткий путь.
speed-better-in-hindsight = Игрок, знающий все мины, { $click ->
    [flag] щёлкнул бы клетку <boxed>в рамке</boxed> правой кнопкой
    [chord] сделал бы <chord>аккорд</chord> на числе <boxed>в рамке</boxed>
   *[open] открыл бы клетку <boxed>в рамке</boxed>
}.

speed-solution-heading = Щелчок { $made } из { $clicks }
speed-solution = Так прошёл бы поле игрок, знающий все мины.
