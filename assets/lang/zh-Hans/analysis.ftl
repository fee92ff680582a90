analysis-title = 分析
analysis-tab-board = 盘面
analysis-guide =
    在下方选一个图块，再在盘面上单击或拖动。也可以指向格子，直接输入数字。
    还可以粘贴游戏截图。
    大小和雷数在“盘面”页中。

command-analyse = 分析(&N)
menu-position = 局面(&T)
command-position-size = 大小和雷数(&S)...
command-position-size-short = 雷数
command-trust-flags = 信任旗子(&T)
command-accept-doubtful = 接受存疑的格子(&A)
command-accept-doubtful-short = 接受
command-clear-position = 清空(&E)
command-redo = 重做(&R)
command-copy-position = 复制为文本(&C)
command-play-on = 接着玩(&P)
command-last-position = 上次的局面(&L)
command-point-out = 在盘面上指出此格

command-count-up = 数字加一
analysis-tool-covered = 未开格
analysis-tool-flag = 旗
analysis-tool-number = { $number ->
    [0] 空白格
   *[other] 数字 { $number }
}
analysis-tip-count-up = 单击把格子改为下一个数字
analysis-tip-covered = 单击盖上格子（Delete）
analysis-tip-flag = 单击插旗，与右击相同
analysis-tip-number = { $number ->
    [0] 单击设为空白格（按键 0）
   *[other] 单击设为数字 { $number }（按键 { $key }）
}

analysis-status-untouched = 尚未打开任何格子
analysis-status-safe = { $cells } 个安全格
analysis-status-guess = 没有安全格
analysis-status-only-mines = 剩下的全是雷
analysis-status-impossible = 局面不成立
analysis-status-no-total = 雷数未知
analysis-status-flags-trusted = 已信任旗子

analysis-size-title = 大小和雷数
analysis-size-prompt = 雷数指盘面上所有的雷，无论是否已插旗。各格的位置从左上角算起，保持不变。
analysis-total-title = 有多少颗雷？
analysis-total-prompt = 图片中看不出盘面有多少颗雷。请输入总数，包括已插旗的雷。
analysis-total-unknown = 概率取决于盘面的总雷数，但图片中看不出来。请按“雷数”输入。
analysis-total-assumed = 图片中的总雷数不清楚，暂按 { $total } 颗计算。请按“雷数”确认或修改。

analysis-doubtful-heading = 请核对图片
analysis-doubtful = 带边框和 ? 的 { $cells } 个格子可能识别有误。如有错，请在下方选好图块，再单击该格。核对完后按“接受”。

analysis-tried = { $number ->
    [0] 这一格是<blank>空白格</blank>的概率原为 { $percent }%。
   *[other] 这一格是 { $number } 的概率原为 { $percent }%。
}

analysis-impossible-heading = 局面不成立
analysis-too-few-cells = <circled>圈出的</circled>数字<touch>周围</touch>的<covered>未开格</covered>太少，放不下它的雷。
analysis-too-many-mines = <circled>圈出的</circled>数字<touch>周围</touch>的旗比数字本身还多。
analysis-clash = <circled>圈出的</circled> { $numbers } 个数字互相矛盾：无论怎样布雷，都无法同时满足。其中一个数字有错，或者与它们<touch>相邻</touch>的某一格有错。
analysis-total-below = 这个局面至少需要 { $least } 颗雷，但总雷数是 { $total }。可在“盘面”页修改总雷数。
analysis-total-above = 这个局面最多容纳 { $most } 颗雷，但总雷数是 { $total }。可在“盘面”页修改总雷数。
analysis-total-skipped = 有更小和更大的总雷数符合这些数字，但 { $total } 不符合。可在“盘面”页修改总雷数。
analysis-flag-may-be-wrong = “信任旗子”已开启，所以原因可能是插错了旗。

analysis-guesses-heading = 最佳猜法
analysis-risk-heading = <odds>风险</odds>%
analysis-win-heading = <win-chance>胜率</win-chance>%
analysis-dead = <dead-cell>死格</dead-cell>
analysis-fifty-fifty = <fifty-fifty>二选一</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>死格</dead-cell>、<fifty-fifty>二选一</fifty-fifty>
analysis-win-exact = 胜率是按完美走法算出的精确值。
analysis-win-sharpening = 已进行 { $playouts } 次<playout>模拟对局</playout>。
analysis-win-estimated = 根据 { $playouts } 次<playout>模拟对局</playout>得出。
analysis-win-unknown = 这个局面太大或太复杂，算不出胜率。
analysis-grey-is-worse = 灰色行的胜率低于 A。
analysis-first-stays = 另有一行的数值高于 A，但可能只是偶然。

term-win-chance = 胜率
term-win-chance-meaning = 打开这一格，之后也走得好时，赢下整局的概率。显示 40 ±2 时，真实值很可能在 38 到 42 之间。

term-dead-cell = 死格
term-dead-cell-meaning = 这一格若是安全的，只可能显示一种数字。打开它要冒风险，却得不到更多信息。

term-playout = 模拟对局
term-playout-meaning = 求解器随机布下符合数字的雷，打开这一格，再一直玩到结束。多次模拟就能看出这一格的胜率。

analysis-too-tangled-to-play = 这个局面太复杂，无法公平地布雷。
analysis-nothing-to-play = 空白格会打开剩下的所有安全格，所以没有可玩的了。

speech-mark-letter = 猜法 { $letter }
speech-guess = 猜法 { $letter }，第 { $column } 列，第 { $row } 行，风险为百分之 { $risk }。
speech-guess-wins = 胜率为百分之 { $chance }。
