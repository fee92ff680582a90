dates-period = 日期
dates-all = 所有日期
dates-today = 今天
dates-past-week = 最近一周
dates-past-month = 最近一个月
dates-past-year = 最近一年
dates-typed = 指定起止...
dates-from = 从(&M)
dates-to = 到(&T)
dates-unreadable = 请先输入年份，如 { $example }。
dates-no-such-day = 日历上没有这一天。
dates-backwards = 开始日期晚于结束日期。

menu-history = 历史记录(&H)...
history-title = 历史记录
history-selected = 已选 { $games } 局
history-selection-tip = 按住 Shift 或 Ctrl 可多选。
history-disown = 不认领(&O)
history-claim = 认领(&O)
history-replay = 录像(&R)
history-race = 竞速(&A)
history-export = 导出(&E)
history-delete = 删除(&D)...
history-import = 导入(&I)...
history-delete-question = 要从历史记录中删除 { $games } 局吗？其中的纪录也会一并删除。此操作无法撤销。
history-only-false-starts = 只有 { $games } 个废局。勾选“显示废局”即可查看。
history-no-matches = 没有符合筛选条件的对局。
history-no-games = 还没有对局。你玩的每一局都会出现在这里。
history-column-date = 日期
history-column-board = 盘面
history-column-result = 结果
history-column-time = 时间
history-column-bbbv = <bbbv>3BV</bbbv>
history-column-rate = <rate>3BV/s</rate>
history-column-ioe = <ioe>IOE</ioe>
history-column-no-flags = <nf>NF</nf>
history-column-player = 玩家
history-column-solved = <solved>完成度</solved>
history-column-estimate = <est-time>预估时间</est-time>
history-column-verdict = <verdict>评判</verdict>
history-columns = 列(&C)
history-columns-speed = 速度和点击
history-columns-progress = 完成度和评判
history-columns-speed-explained =
    3BV 是不用双击时扫完盘面的最少点击数。
    IOE 是每次点击完成的 3BV。NF 即盲扫，表示没有插旗。
history-columns-progress-explained = 预估时间是按当时的速度扫完整个盘面所需的时间。评判说明输的原因。
history-won-starred = 胜*
history-star-explained = * 这次获胜不计纪录。
history-unknown-date = 未知
history-details = 第 { $id } 局：{ $facts }
history-fact-imported-own = 导入的，你自己的
history-fact-imported = 导入的
history-fact-false-start = <false-start>废局</false-start>
history-tag-assisted = <assisted>有辅助</assisted>
history-tag-known = <known-board>已知盘面</known-board>
history-tag-paused = 暂停过
history-tag-resumed = 恢复过
history-filter-board = 盘面
history-filter-result = 结果
history-filter-source = 来源
history-filter-player = 玩家
history-all-players = 所有玩家
history-all-boards = 所有盘面
history-all-results = 所有结果
history-won = 胜
history-won-no-flags = 胜，盲扫
history-lost = 负
history-unfinished = 未完成
history-all-games = 所有对局
history-played-here = 在这里玩的
history-imported = 导入的
history-own = 我自己的
history-others = 别人的

menu-statistics = 统计(&S)...
statistics-title = 统计
statistics-board = 盘面
statistics-chart = 图表
statistics-note =
    胜率和连胜只统计你在本程序中玩的对局。
    <known-board>你可能见过的盘面</known-board>上的对局不计在内。
statistics-table-note = 在某行上连点两下或按 Enter，即可观看那局录像。
statistics-group-games = 对局
statistics-group-records = 纪录
statistics-group-bests-in-dates = 此期间最佳
statistics-column-best-time = 最快时间
statistics-column-wins = 胜局
statistics-any-game = 所有对局
statistics-no-flags = 盲扫
statistics-category = { $board }，{ $rules }
statistics-assisted-value = { $played } 局 { $won } 胜
statistics-played = 已玩
statistics-false-starts = 其中<false-start>废局</false-start>
statistics-won = 获胜
statistics-win-rate = 胜率
statistics-streak = 连胜
statistics-assisted = <assisted>有辅助</assisted>
chart-times = 各胜局的时间及 12 局平均
chart-rates = 各胜局的 3BV/s 及 12 局平均
chart-ioes = 各胜局的 IOE 及 12 局平均
chart-time-records = 最快时间的进步
chart-rate-records = 最佳 3BV/s 的进步
chart-ioe-records = 最佳 IOE 的进步
chart-wins-by-bbbv = 各 3BV 的胜局数
chart-best-time-by-bbbv = 各 3BV 的最快时间
chart-best-times-table = 各 3BV 最快时间表
chart-todays-times = 今天各胜局的时间
chart-losses = 输的原因，从早到晚
chart-no-wins = 没有可显示的胜局。
chart-no-wins-today = 你今天还没有赢过。
chart-no-rates = 你的胜局用时为零，所以没有 3BV/s。
chart-no-records = 这些胜局都不计纪录。
chart-no-date = 无日期
chart-bbbv-label = 3BV { $bbbv }
chart-no-losses = 没有可显示的败局。
chart-no-verdicts = 这些败局都未经教练评判。
chart-only-false-starts = 你的败局都是废局。
chart-verdict-label = { $verdict } { $percentage }

reading-invitation =
    指向图表可查看数据，单击可观看那一局。
    也可以按 Tab 移到图表，再用方向键和 Enter 操作。
reading-invitation-to-wins =
    用鼠标或 Tab 和方向键查看，单击或按 Enter 观看。
    方块是最好和最差的一局。平均线从第 12 胜开始。
reading-win = { $date }：{ $seconds } 秒获胜，<bbbv>3BV</bbbv> { $bbbv }，<rate>3BV/s</rate> { $rate }，<ioe>IOE</ioe> { $ioe }。
reading-ranks = 在 { $wins } 个胜局中，此局时间<rank>排名</rank>第 { $place }，3BV/s 排名第 { $rate_place }。
reading-rank = 在 { $wins } 个胜局中，此局时间<rank>排名</rank>第 { $place }。
reading-before-reset = 此局是重新计分之前玩的，所以没有排名。
reading-paused = 此局暂停过或恢复过，所以没有排名。
reading-bbbv = 你在 <bbbv>3BV</bbbv> 为 { $bbbv } 的盘面上赢了 { $wins } 局。
reading-bbbv-best = 最快 { $seconds } 秒（{ $date }），在 { $wins } 个胜局中时间<rank>排名</rank>第 { $place }。
reading-bbbv-no-best = 这个 3BV 的胜局都不计纪录。
reading-losses = { $losses ->
    [1] { $verdict }：{ $first } 的 { $losses } 个败局中占 { $count } 个。
   *[other] { $verdict }：{ $first } 至 { $last } 的 { $losses } 个败局中占 { $count } 个。
}
reading-losses-latest = 单击或按 Enter，可观看其中最近的一局。

term-false-start = 废局
term-false-start-meaning = 5 秒内就输掉或放弃，且盘面完成不足一成的对局。

term-rank = 排名
term-rank-meaning = 一个胜局在盘面大小、形状和规则都相同且计入纪录的胜局中的名次。最好的排第 1。

term-solved = 完成度
term-solved-meaning = 对局结束时你已扫完多少，以占盘面 3BV 的比例表示。

term-verdict = 评判
term-verdict-meaning = 教练根据最后一步判断的输掉这局的原因。
