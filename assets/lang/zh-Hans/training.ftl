status-task-start = 单击任意格子。
status-task-clear = 打开所有安全格。
status-task-chord = 用双击打开格子。
status-task-flag = 给确定的雷插旗。
status-task-open = 找出安全格。
status-task-guess = 选最安全的格子。
status-to-find = 还要找 { $cells } 格

training-brief-flag = 右击每个必定是雷的格子，给它插旗。
training-brief-open = 单击每个必定安全的格子。格子只会打勾，不会打开。左边的计数器显示还有几颗雷没插旗。

training-opened-mine-heading = 那是雷
training-flagged-safe-heading = 那一格是安全的
training-press-more = 按“更多”查看原因。
training-guess-heading = 这是在猜
training-opened-unsure = 那一格可能是雷，概率为 { $percent }%。另有一格必定安全。
training-flagged-unsure = 那一格可能安全，它是雷的概率为 { $percent }%。只给必定是雷的格子插旗。
training-riskier-heading = 还有更安全的格子
training-riskier = 那里是雷的概率为 { $percent }%。换一格试试。
training-no-chord-heading = 请用双击
training-no-chord = 先给数字周围所有的雷插旗。再在该数字上同时按左右键，或按中键，或按住 Shift 单击。
training-idle-chord-heading = 请先插旗
training-idle-chord = 双击只对旗已插齐的数字有效：1 要与一面旗相邻，2 要与两面，依此类推。
training-no-flag-heading = 这里只插旗
training-no-flag = 这个盘面要找的是雷。右击即可插旗。

training-place-in-set = 这是第 { $place } 道练习，共 { $drills } 道。
training-score = { $left ->
    [0] { $tried } 道中你做对了 { $solved } 道。按“继续”查看小结。
   *[other] { $tried } 道中你做对了 { $solved } 道，还剩 { $left } 道。
}
status-drill-solved = 做对了！
status-drill-failed = 没做对

training-origin = { $whose ->
   *[own] 这道题来自你的第 { $game } 局。
    [other] 这道题来自第 { $game } 局，是别人玩的。
}
training-origin-mine = 当时那一步打开了必定是雷的格子。
training-origin-guess = 当时那一步冒了险，而另有一格是安全的。
training-repeat = 你以前做错过这道题，所以它又出现了。
training-better-open = 箭头指向对局中的那一步，踩雷的概率为 { $percent }%。框出的格子则必定安全。按“更多”查看原因。
training-better-flag = 箭头指向对局中的那一步。那一格必定是雷，所以给它插旗才对。按“更多”查看原因。
training-taught-by = 第 { $number } 课“{ $title }”讲的就是这个。

training-beat-it = 正在计时。这次能更快吗？
training-race = { $result ->
    [faster] 这一步你现在用了 { $now }，对局中用了 { $then }。快了 { $gain }！
   *[slower] 这一步你现在用了 { $now }，对局中用了 { $then }。这次没有更快。
}

training-solved-heading = 做对了，用时 { $time }
training-failed-heading = 没能一次做对

training-drill-took = { $pattern ->
    [single] 这道题每次看一个数字即可。
    [plain-1-1] 这道题要用 <one-one>1-1</one-one>。
    [plain-1-2] 这道题要用 <one-two>1-2</one-two>。
    [plain-1-2-1] 这道题要用 <one-two-one>1-2-1</one-two-one>。
    [plain-1-2-2-1] 这道题要用 <one-two-two-one>1-2-2-1</one-two-two-one>。
    [hole] 这道题要用<hole>洞</hole>定式。
    [triangle] 这道题要用<triangle>三角</triangle>定式。
    [pair] 这道题要用<pair>数对</pair>。
    [corner] 这道题要用<corner>拐角</corner>定式。
    [reduced-1-1] 这道题要先<reduced>化简</reduced>，再用 <one-one>1-1</one-one>。
    [reduced-1-2] 这道题要先<reduced>化简</reduced>，再用 <one-two>1-2</one-two>。
    [reduced-1-2-1] 这道题要先<reduced>化简</reduced>，再用 <one-two-one>1-2-1</one-two-one>。
    [reduced-1-2-2-1] 这道题要先<reduced>化简</reduced>，再用 <one-two-two-one>1-2-2-1</one-two-two-one>。
    [reduced-hole] 这道题要先<reduced>化简</reduced>，再用<hole>洞</hole>定式。
    [reduced-triangle] 这道题要先<reduced>化简</reduced>，再用<triangle>三角</triangle>定式。
    [reduced-pair] 这道题要先<reduced>化简</reduced>，再用<pair>数对</pair>。
    [reduced-corner] 这道题要先<reduced>化简</reduced>，再用<corner>拐角</corner>定式。
    [count] 这道题要<counting>数剩余的雷</counting>。
   *[chain] 这道题要用<chain>推理链</chain>。
}

training-new-rating = 你的<rating>等级分</rating>：{ $rating }（{ $change }）
training-comes-back = { $unit ->
    [minutes] 它将在 { $count } 分钟后再出现。
    [hours] 它将在 { $count } 小时后再出现。
   *[days] 它将在 { $count } 天后再出现。
}
training-learnt = 这道题你已学会，不会再出现了。

training-analysing = 正在读取第 { $done }/{ $total } 局
training-streak = 连胜：{ $days } 天。
training-longest-streak = 最长：{ $days } 天。
