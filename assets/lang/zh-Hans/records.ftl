status-best-time = 最快：{ $seconds } 秒
status-best-time-no-flags = 盲扫最快：{ $seconds }
status-best-figure = 最佳 { $figure }：{ $value }
status-best-figure-no-flags = NF 最佳 { $figure }: { $value }
status-best-for-bbbv = 3BV { $bbbv } 最快
status-more-records = 另有 { $records } 项纪录

record-rank-heading = 排名
record-rank = 在你同级别、同规则的 { $wins } 个胜局中，此局时间排第 { $place }。
record-ranks = 在你同级别、同规则的 { $wins } 个胜局中，此局时间排第 { $place }，<rate>3BV/s</rate> 排第 { $rate_place }。

record-none-assisted = 此局<assisted>有辅助</assisted>，不计纪录。
record-none-known = 此局用的是<known-board>可能见过的盘面</known-board>，不计纪录。
record-none-paused = 此局暂停过或恢复过，不计纪录。

record-win-rate = { $percentage }（{ $won }/{ $played }）
record-streak = 当前 { $present }，最长 { $longest }

record-today-no-wins = { $games ->
    [0] 今天：还没有无辅助的对局
   *[other] 今天：{ $games } 局，未获胜
}
record-today = 今天：{ $games } 局，{ $won } 胜
record-today-best = 今天：{ $games } 局，{ $won } 胜，最快 { $seconds } 秒
record-today-rate = 今天：{ $games } 局，{ $won } 胜，平均 <rate>3BV/s</rate> { $rate }
record-today-best-rate = 今天：{ $games } 局，{ $won } 胜，最快 { $seconds } 秒，平均 <rate>3BV/s</rate> { $rate }
