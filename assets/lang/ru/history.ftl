dates-period = Дата
dates-all = Все даты
dates-today = Сегодня
dates-past-week = За неделю
dates-past-month = За месяц
dates-past-year = За год
dates-typed = С ... по ...
dates-from = &С
dates-to = &По
dates-unreadable = Введите дату в виде { $example }.
dates-no-such-day = Такого дня в календаре нет.
dates-backwards = Первая дата позже последней.

menu-history = &История...
history-title = История
history-selected = Выбрано партий: { $games }
history-selection-tip = Выбрать несколько: Shift или Ctrl.
history-disown = Не &мои
history-claim = &Мои
history-replay = &Запись
history-race = &Гонка
history-export = Экспо&рт
history-delete = &Удалить...
history-import = &Импорт...
history-delete-question = Удалить из истории { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
}? { $games ->
    [1] Её
   *[other] Их
} рекорды тоже пропадут. Отменить это нельзя.
history-only-false-starts = Есть только { $games ->
    [one] { $games } фальстарт
    [few] { $games } фальстарта
   *[other] { $games } фальстартов
}. Чтобы увидеть { $games ->
    [1] его
   *[other] их
}, отметьте «Показывать фальстарты».
history-no-matches = Под эти фильтры не подходит ни одна партия.
history-no-games = Партий пока нет. Здесь появится каждая сыгранная.
history-column-date = Дата
history-column-board = Поле
history-column-result = Итог
history-column-time = Время
history-column-bbbv = <bbbv>3BV</bbbv>
history-column-rate = <rate>3BV/с</rate>
history-column-ioe = <ioe>IOE</ioe>
history-column-no-flags = <nf>NF</nf>
history-column-player = Игрок
history-column-solved = <solved>Решено</solved>
history-column-estimate = <est-time>Прогноз</est-time>
history-column-verdict = <verdict>Вердикт</verdict>
history-columns = Сто&лбцы
history-columns-speed = Скорость и щелчки
history-columns-progress = Решено и вердикт
history-columns-speed-explained =
    3BV — минимум щелчков, чтобы открыть поле без аккордов.
    IOE — это 3BV на щелчок. NF значит «без флагов».
history-columns-progress-explained = Прогноз — сколько заняло бы всё поле в том же темпе. Вердикт — причина поражения.
history-won-starred = Победа*
history-star-explained = * Победа не идёт в рекорды.
history-unknown-date = неизвестно
history-details = Партия { $id }: { $facts }
history-fact-imported-own = импортирована, ваша
history-fact-imported = импортирована
history-fact-false-start = <false-start>фальстарт</false-start>
history-tag-assisted = <assisted>с помощью</assisted>
history-tag-known = <known-board>знакомое поле</known-board>
history-tag-paused = с паузой
history-tag-resumed = возобновлена
history-filter-board = Поле
history-filter-result = Итог
history-filter-source = Источник
history-filter-player = Игрок
history-all-players = Все игроки
history-all-boards = Все поля
history-all-results = Все итоги
history-won = Победы
history-won-no-flags = Победы, NF
history-lost = Поражения
history-unfinished = Не окончены
history-all-games = Все партии
history-played-here = Сыграны здесь
history-imported = Импорт
history-own = Мои
history-others = Чужие

menu-statistics = &Статистика...
statistics-title = Статистика
statistics-board = Поле
statistics-chart = График
statistics-note =
    В доле побед и серии учтены только партии, сыгранные в этой программе.
    Партии на <known-board>поле, которое вы могли уже видеть</known-board>, не учитываются.
statistics-table-note = Двойной щелчок по строке или Enter покажет эту победу.
statistics-group-games = Партии
statistics-group-records = Рекорды
statistics-group-bests-in-dates = Лучшее за период
statistics-column-best-time = Лучшее время
statistics-column-wins = Победы
statistics-any-game = Любая партия
statistics-no-flags = Без флагов
statistics-category = { $board }, { $rules }
statistics-assisted-value = побед: { $won } из { $played }
statistics-played = Сыграно
statistics-false-starts = Из них <false-start>фальстартов</false-start>
statistics-won = Побед
statistics-win-rate = Доля побед
statistics-streak = Серия
statistics-assisted = <assisted>С помощью</assisted>
chart-times = Время побед и среднее за 12
chart-rates = 3BV/с побед и среднее за 12
chart-ioes = IOE побед и среднее за 12
chart-time-records = Как улучшался рекорд времени
chart-rate-records = Как улучшался рекорд 3BV/с
chart-ioe-records = Как улучшался рекорд IOE
chart-wins-by-bbbv = Число побед для каждого 3BV
chart-best-time-by-bbbv = Лучшее время для каждого 3BV
chart-best-times-table = Таблица лучшего времени по 3BV
chart-todays-times = Время сегодняшних побед
chart-losses = Причины поражений, от старых к новым
chart-no-wins = Побед пока нет.
chart-no-wins-today = Сегодня побед ещё не было.
chart-no-rates = Ваши победы не заняли времени, поэтому у них нет 3BV/с.
chart-no-records = Ни одна из этих побед не идёт в рекорды.
chart-no-date = Без даты
chart-bbbv-label = 3BV { $bbbv }
chart-no-losses = Поражений пока нет.
chart-no-verdicts = Тренер не оценил ни одного из этих поражений.
chart-only-false-starts = Все ваши поражения были фальстартами.
chart-verdict-label = { $verdict } { $percentage }

reading-invitation =
    Наведите указатель на график. Щелчок покажет партию.
    Или перейдите к нему клавишей Tab и нажимайте стрелки и Enter.
reading-invitation-to-wins =
    Выбор: мышь или Tab и стрелки. Просмотр: щелчок или Enter.
    Квадраты — лучшая и худшая победы. Среднее — с 12-й.
reading-win = { $date }: победа за { $seconds } с, <bbbv>3BV</bbbv> { $bbbv }, <rate>3BV/с</rate> { $rate }, <ioe>IOE</ioe> { $ioe }.
reading-ranks = <rank>Место</rank> этой победы: { $place } из { $wins } по времени и { $rate_place } по 3BV/с.
reading-rank = <rank>Место</rank> этой победы: { $place } из { $wins } по времени.
reading-before-reset = У этой победы нет места: она была до сброса рекордов.
reading-paused = У этой победы нет места: партию ставили на паузу или возобновляли.
reading-bbbv = Вы выиграли { $wins ->
    [one] { $wins } партию
    [few] { $wins } партии
   *[other] { $wins } партий
} с <bbbv>3BV</bbbv> { $bbbv }.
reading-bbbv-best = Лучшая заняла { $seconds } с ({ $date }). Её <rank>место</rank>: { $place } из { $wins } по времени.
reading-bbbv-no-best = Ни одна победа с этим 3BV не идёт в рекорды.
reading-losses = { $losses ->
    [1] { $verdict }: { $count } из { $losses } поражения, { $first }.
   *[other] { $verdict }: { $count } из { $losses ->
        [one] { $losses } поражения
        [few] { $losses } поражений
       *[other] { $losses } поражений
    } с { $first } по { $last }.
}
reading-losses-latest = Щелчок или Enter покажет последнее из них.

term-false-start = Фальстарт
term-false-start-meaning = Партия, проигранная или брошенная в первые 5 с, когда решено меньше десятой части поля.

term-rank = Место
term-rank-meaning = Место победы среди ваших побед, идущих в рекорды, на поле того же размера и формы и по тем же правилам. У лучшей место 1.

term-solved = Решено
term-solved-meaning = Какую часть поля вы открыли к концу партии, в долях его 3BV.

term-verdict = Вердикт
term-verdict-meaning = Почему партия проиграна: оценка последнего хода тренером.
