menu-bar = Строка меню

menu-game = &Игра
menu-coach = &Тренер
menu-help = &Справка
menu-board = Пол&е
menu-view = &Вид
menu-cell-size = &Размер клеток
menu-records = Рез&ультаты
menu-speed = &Скорость
menu-board-of-the-day = Поле &дня

command-new = &Новая игра
command-beginner = Нови&чок
command-intermediate = &Любитель
command-expert = Э&ксперт

command-marks = &Метки (?)
command-status-bar = &Строка состояния
command-figures = &Показатели
command-full-screen = &Во весь экран
command-cell-size = { $pixels ->
    [one] { $pixels } пиксель
    [few] { $pixels } пикселя
   *[other] { $pixels } пикселей
}
command-cell-size-automatic = &Автоматически
command-zoom-in = &Увеличить
command-zoom-out = Умень&шить
command-theme-classic = &Классическая
command-theme-mono = &Монохромная
command-theme-dark = &Тёмная
command-theme-contrast = К&онтрастная
command-theme-bees = П&чёлы
command-close = Закрыть
command-back = Назад
command-explain-trouble = Почему?
command-paste = &Вставить
command-read-neighbours = Озвучить соседей
command-read-status = Озвучить состояние
command-exit = В&ыход

command-open-a-cell = Открыть клетку
command-flag-a-cell = Поставить флаг
command-chord = Аккорд
command-move = Перемещение
command-scroll = Прокрутка
command-flag-mode = Режим &флагов
command-pause = &Пауза

command-hint = &Подсказка
command-more = Ещё
command-next = Далее
command-odds = &Шансы
command-autoplay = &Автоигра
command-undo = &Отменить

command-replay = &Запись
command-review = &Разбор
command-same-board = &То же поле
command-same-board-short = Снова
command-race = &Гонка с этой партией
command-fewest-clicks = &Минимум щелчков
command-fewest-clicks-short = Щелчки
command-solution = Решение
command-copy-code = &Копировать код
command-copy-link = Копировать &ссылку

command-play-or-pause = Пуск или пауза
command-step-back = На ход назад
command-step-on = На ход вперёд
command-faster = Быстрее
command-slower = Медленнее
command-next-speed = Скорость
command-to-start = В начало
command-to-end = В конец
command-previous-mark = Предыдущая отметка
command-next-mark = Следующая отметка
