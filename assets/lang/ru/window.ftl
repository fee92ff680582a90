window-title = Сапёр
window-title-not-saved = Сапёр - Не сохранено
window-title-with-subject = Сапёр - { $subject }
window-title-with-subject-not-saved = Сапёр - { $subject } - Не сохранено

window-paused = Пауза
window-not-saved = Не сохранено
window-no-more-drills = Сейчас нет позиций такого вида для повторения.
panel-tab-coach = Тренер
panel-tab-figures = Показатели
panel-figures-now = Сейчас
panel-figures-best = Рекорд
panel-tip-with-key = { $name } ({ $key })

window-face = Новая игра
window-field = Поле
window-status-bar = Строка состояния
window-map = Карта
window-scroll-across = Прокрутка по горизонтали
window-scroll-down = Прокрутка по вертикали
panel-name = Боковая панель
panel-page-advice = Совет
panel-timeline = Время
