widget-label = { $name }:

widget-scroll-bar = Прокрутка

widget-mines-left = Осталось мин
widget-seconds = Секунды
