hint-about-aids =
    “提示”依次给出该看哪里、理由和一个安全格。“<odds>概率</odds>”显示每格是雷的可能性。
    用过任一项的对局都不计纪录。
    指向带虚线的词语，可以查看含义。
hint-first-ever = 用过提示的对局算作<assisted>有辅助</assisted>，不计纪录。
hint-thinking = 正在思考...
hint-no-layout = 这些数字不可能全对：怎样布雷都不符合。
hint-autoplaying = <solver>求解器</solver>正在扫雷。单击任意格子即可接手。
hint-step = 第 { $step }/{ $steps } 步
hint-step-supposing = 第 { $step }/{ $steps } 步，假设中

hint-odds-heading = 概率
hint-odds-elsewhere = 未标注格的风险：{ $percent }%
hint-odds-elsewhere-by-numbers = 未标注格的风险：按数字算为 { $percent }%
hint-odds-exact = { $guesses ->
   *[luck] 数值表示该格<odds>是雷的概率</odds>（%）。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
    [fair] 数值表示该格<odds>是雷的概率</odds>（%），只按数字计算。无论数值多少，规则都保证<forced-guess>被迫猜雷</forced-guess>安全。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
    [strict] 数值表示该格<odds>是雷的概率</odds>（%），只按数字计算。无论数值多少，按规则<forced-guess>被迫猜雷</forced-guess>必定安全，<needless-guess>无谓猜雷</needless-guess>必输。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
}
hint-odds-estimated = { $guesses ->
   *[luck] 数值表示该格<odds>是雷的概率</odds>（%），是估计值。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
    [fair] 数值表示该格<odds>是雷的概率</odds>（%），只按数字估算。无论数值多少，规则都保证<forced-guess>被迫猜雷</forced-guess>安全。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
    [strict] 数值表示该格<odds>是雷的概率</odds>（%），只按数字估算。无论数值多少，按规则<forced-guess>被迫猜雷</forced-guess>必定安全，<needless-guess>无谓猜雷</needless-guess>必输。<ticked>勾</ticked>表示安全。带 ? 的旗可能插错了。
}
hint-odds-no-figures = <ticked>勾</ticked>表示安全，小雷表示必定是雷。带 ? 的旗可能插错了。

hint-where-to-look-heading = 该看哪里
hint-wrong-flag = 有一面旗插错了。
hint-look-at-number = { $value ->
    [1] 看<circled>圈出的</circled> { $value }。与它<touch>相邻</touch>的哪一格可能是它的雷？
   *[other] 看<circled>圈出的</circled> { $value }。与它<touch>相邻</touch>的哪些格子可能是它的雷？
}
hint-look-at-finished-number = { $value ->
    [0] 看<circled>圈出的</circled>格子。它是<blank>空白格</blank>，那么它<touch>周围</touch>有几颗雷？
   *[other] 看<circled>圈出的</circled> { $value }。它的雷是不是已经够了？
}
hint-look-at-each = 逐个看<circled>圈出的</circled>数字。与它<touch>相邻</touch>的哪些格子可能是它的雷？
hint-look-at-pair = 看两个<circled>圈出的</circled>数字。与两者都<touch>相邻</touch>的<covered>未开格</covered>里能有几颗雷？
hint-look-at-wall = 看<circled>圈出的</circled>数字。先比较一端的两个，再比较另一端的两个。
hint-look-at-several = 把<circled>圈出的</circled>数字合起来看。它们的雷可能在哪里？
hint-look-at-count = <counting>数一数</counting>整个盘面还剩几颗雷。它们必定在哪里？
hint-pattern-is-called = 这个<pattern>定式</pattern>叫作“{ $name }”。
hint-pattern-comes-later = 后面有一步会用到“{ $name }”<pattern>定式</pattern>。

hint-answer-mine = 所以<boxed>框出的</boxed>格子是雷。
hint-answer-safe = 所以<boxed>框出的</boxed>格子安全。
hint-tip-unflag = 它上面的旗插错了。右击可以取下。
hint-tip-flag-and-chord = 用右键给雷<flag>插旗</flag>。再在圈出的数字上<chord>同时按左右键</chord>，一次打开它周围其余的格子。
hint-tip-chord = 在圈出的数字上<chord>同时按左右键</chord>，一次打开它周围所有打勾的格子。
hint-tip-flag = 用右键给雷<flag>插旗</flag>，以后就不用再推一遍了。

hint-heading = 提示
hint-first-click = 第一次点击总是安全的。<boxed>框出的</boxed>格子是个好起点。
hint-only-mines = 所有<covered>未开格</covered>都是雷。
hint-guess-exact = 没有必定安全的格子，<forced-guess>只能猜了</forced-guess>。<boxed>框出的</boxed>格子是最佳选择，它是雷的概率为 { $percent }%。
hint-guess-estimated = 这里太难，无法精确计算。<boxed>框出的</boxed>格子看来最值得猜，它是雷的概率约为 { $percent }%。
hint-forgiven-guess-exact = 从数字推不出安全格，只能猜了。规则保证<forced-guess>被迫猜雷</forced-guess>安全。请打开<boxed>框出的</boxed>格子。
hint-forgiven-guess-estimated = 这里太难，无法精确计算，所以猜雷算作被迫。规则保证<forced-guess>被迫猜雷</forced-guess>安全。请打开<boxed>框出的</boxed>格子。
hint-guess-is-flagged = 先取下它的旗。

hint-merit-fifty-fifty = 另有一格更安全，但这一格迟早要猜，而且它的数字现在最有用。
hint-merit-endgame = 另有一格更安全，但这一格胜率最高：雷的 { $layouts } 种分布中，有 { $wins } 种能赢。
hint-merit-outlook = 另有一格更安全，但这一格的数字更有可能帮你找到安全格。
