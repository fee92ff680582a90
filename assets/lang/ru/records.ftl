status-best-time = Рекорд: { $seconds } с
status-best-time-no-flags = Рекорд NF: { $seconds }
status-best-figure = Рекорд { $figure }: { $value }
status-best-figure-no-flags = Рек. NF { $figure }: { $value }
status-best-for-bbbv = Рекорд 3BV { $bbbv }
status-more-records = Ещё { $records ->
    [one] { $records } рекорд
    [few] { $records } рекорда
   *[other] { $records } рекордов
}

record-rank-heading = Место
record-rank = Среди ваших побед на этом уровне с этими правилами (их { $wins }) эта занимает { $place }-е место по времени.
record-ranks = Среди ваших побед на этом уровне с этими правилами (их { $wins }) эта занимает { $place }-е место по времени и { $rate_place }-е по <rate>3BV/с</rate>.

record-none-assisted = Партия не идёт в рекорды: она сыграна <assisted>с помощью тренера</assisted>.
record-none-known = Партия не идёт в рекорды: <known-board>поле могло быть знакомым</known-board>.
record-none-paused = Партия не идёт в рекорды: её ставили на паузу или возобновляли.

record-win-rate = { $percentage } ({ $won } из { $played })
record-streak = сейчас { $present }, рекорд { $longest }

record-today-no-wins = { $games ->
    [0] Сегодня партий без помощи ещё не было
   *[other] Сегодня: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }, побед нет
}
record-today = Сегодня: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
}, побед: { $won }
record-today-best = Сегодня: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
}, побед: { $won }, лучшая { $seconds } с
record-today-rate = Сегодня: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
}, побед: { $won }, среднее <rate>3BV/с</rate> { $rate }
record-today-best-rate = Сегодня: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
}, побед: { $won }, лучшая { $seconds } с, среднее <rate>3BV/с</rate> { $rate }
