status-best-time = ベスト: { $seconds }秒
status-best-time-no-flags = NFベスト: { $seconds }
status-best-figure = 最高{ $figure }: { $value }
status-best-figure-no-flags = NF最高{ $figure }: { $value }
status-best-for-bbbv = 3BV { $bbbv }のベスト
status-more-records = ほか{ $records }件の記録
record-rank-heading = 順位
record-rank = このレベルとルールでの{ $wins }勝のうち、タイムで{ $place }位です。
record-ranks = このレベルとルールでの{ $wins }勝のうち、タイムで{ $place }位、<rate>3BV/s</rate>で{ $rate_place }位です。
record-none-assisted = <assisted>補助あり</assisted>のゲームなので、記録になりません。
record-none-known = <known-board>既知かもしれない盤面</known-board>なので、記録になりません。
record-none-paused = 一時停止または再開したゲームなので、記録になりません。
record-win-rate = { $percentage } ({ $played }戦{ $won }勝)
record-streak = 現在{ $present }、最高{ $longest }
record-today-no-wins = { $games ->
    [0] 今日: 補助なしのプレイはまだなし
   *[other] 今日: { $games }戦0勝
}
record-today = 今日: { $games }戦{ $won }勝
record-today-best = 今日: { $games }戦{ $won }勝、ベスト{ $seconds }秒
record-today-rate = 今日: { $games }戦{ $won }勝、平均<rate>3BV/s</rate> { $rate }
record-today-best-rate = 今日: { $games }戦{ $won }勝、ベスト{ $seconds }秒、平均<rate>3BV/s</rate> { $rate }
