proof-pattern-name = { $pattern ->
    [single] 单个数字
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>洞</hole>
    [triangle] <triangle>三角</triangle>
    [pair] <pair>数对</pair>
    [corner] <corner>拐角</corner>
    [reduced-1-1] <reduced>化简</reduced>的 <one-one>1-1</one-one>
    [reduced-1-2] <reduced>化简</reduced>的 <one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>化简</reduced>的 <one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>化简</reduced>的 <one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>化简</reduced>的<hole>洞</hole>
    [reduced-triangle] <reduced>化简</reduced>的<triangle>三角</triangle>
    [reduced-pair] <reduced>化简</reduced>的<pair>数对</pair>
    [reduced-corner] <reduced>化简</reduced>的<corner>拐角</corner>
    [chain] <chain>推理链</chain>
    [count] <counting>数雷</counting>
   *[guess] 猜雷
}

proof-blank = <circled>圈出的</circled>格子是<blank>空白格</blank>，所以与它<touch>相邻</touch>的格子都不是雷。
proof-has-its-mines = <circled>圈出的</circled> { $value } 已与 { $value } 颗<known-mine>已知雷</known-mine><touch>相邻</touch>。
proof-needs-no-more = 它不再缺雷，所以它旁边<ticked>打勾的</ticked>格子安全。
proof-needs-every-place = { $value ->
    [1] <circled>圈出的</circled> 1 需要 1 颗雷，而它<touch>周围</touch>只有 1 格能放雷。所以那一格是<marked-mine>雷</marked-mine>。
   *[other] <circled>圈出的</circled> { $value } 需要 { $value } 颗雷，而它<touch>周围</touch>只有 { $value } 格能放雷。所以这些格子都是<marked-mine>雷</marked-mine>。
}
proof-circled-needs-more = <circled>圈出的</circled> { $value } 已与 { $known } 颗<known-mine>已知雷</known-mine><touch>相邻</touch>，所以<reduced>还缺 { $mines } 颗</reduced>。
proof-needs-every-other-place = { $mines ->
    [1] 它只剩 { $mines } 格能放雷，所以那一格也是<marked-mine>雷</marked-mine>。
   *[other] 它只剩 { $mines } 格能放雷，所以这些格子也都是<marked-mine>雷</marked-mine>。
}
proof-each-needs-every-place = 每个<circled>圈出的</circled>数字<touch>周围</touch>，能放雷的格数都恰好等于它需要的雷数。所以这些格子都是<marked-mine>雷</marked-mine>。

proof-number-name = { $side ->
    [left] 左边的 { $value }
    [right] 右边的 { $value }
    [upper] 上面的 { $value }
    [lower] 下面的 { $value }
   *[none] 数字 { $value }
}
proof-number-name-inflected = { $side ->
    [left] 左边的 { $value }
    [right] 右边的 { $value }
    [upper] 上面的 { $value }
    [lower] 下面的 { $value }
   *[none] 数字 { $value }
}
proof-left-and-right-are-joined = （左右以边缘相连后的位置为准。）
proof-upper-and-lower-are-joined = （上下以边缘相连后的位置为准。）
proof-needs-more = { $number } 与 { $known } 颗<known-mine>已知雷</known-mine>相邻，所以只缺 { $mines } 颗。
proof-small-number-shows = { $numbers ->
    [1] 见它角上的<reduced>小数字</reduced>。
   *[other] 见它们的<reduced>小数字</reduced>。
}
proof-some-are-reduced = <circled>圈出的</circled>数字若与<known-mine>已知雷</known-mine>相邻，它的<reduced>小数字</reduced>就表示还缺几颗雷。
proof-treat-row-as = 所以把这些数字当作 { $digits }。

proof-limit = <shaded>斜线格</shaded>与{ $number } <touch>相邻</touch>，所以其中最多有 { $mines } 颗雷。
proof-limit-of-reduced = { $number } <reduced>还缺 { $mines } 颗</reduced>雷，所以<shaded>斜线格</shaded>里最多有 { $mines } 颗。
proof-need = { $places ->
    [0] { $number } 需要 { $mines } 颗，而斜线格之外没有格子能放雷。
   *[other] { $number } 需要 { $mines } 颗，而斜线格之外只有 { $places } 格能放雷。
}
proof-need-of-reduced = { $places ->
    [0] { $number } 还缺 { $mines } 颗，而斜线格之外没有格子能放雷。
   *[other] { $number } 还缺 { $mines } 颗，而斜线格之外只有 { $places } 格能放雷。
}
proof-so-they-are-mines = { $mines ->
    [1] 所以那一格是<marked-mine>雷</marked-mine>。
   *[other] 所以那几格都是<marked-mine>雷</marked-mine>。
}

proof-all-is-in-shaded-cells = { $number } 需要 { $mines } 颗雷，而且只能在<shaded>斜线格</shaded>里。
proof-rest-is-in-shaded-cells = { $number } <reduced>还缺 { $mines } 颗</reduced>雷，而且只能在<shaded>斜线格</shaded>里。
proof-other-gets-its-mines = { $value ->
    [1] 这样，{ $number } 的雷也够了。
    [2] 这样，{ $number } 的两颗雷就都有了。
   *[other] 这样，{ $number } 的雷就全都有了。
}
proof-so-its-ticked-are-safe = 所以它旁边<ticked>打勾的</ticked>格子安全。

proof-wall-other-end = 再看另一端。
proof-wall-both-ends = 两端各推出了一颗<marked-mine>雷</marked-mine>。
proof-wall-has-its-mines = 有了这两颗，每个<circled>圈出的</circled>数字的雷都够了。
proof-so-ticked-are-safe = 所以<ticked>打勾的</ticked>格子安全。

proof-try-every-way = 把满足<circled>圈出的</circled>数字的每种布雷方式都试一遍。
proof-always-safe = 新<ticked>打勾的</ticked>格子总是安全的。
proof-always-mines = 新<marked-mine>画上小地雷</marked-mine>的格子总是雷。

proof-every-mine-is-found = 盘面上的雷全都<known-mine>已知</known-mine>，所以其他格子都安全。
proof-mines-left = 整个盘面还有 { $left } 颗雷没找到。
proof-numbers-need-them-all = { $numbers ->
    [1] { $left ->
        [1] <circled>圈出的</circled>数字需要这颗雷。
       *[other] 这 { $left } 颗都是<circled>圈出的</circled>数字需要的。
    }
   *[other] <circled>圈出的</circled>数字不可能共用雷，合计需要 { $left } 颗。
}
proof-none-is-left-over = 没有雷留给<ticked>打勾的</ticked>格子了，所以那里安全。
proof-one-for-each-cell = { $left ->
    [1] 只剩 { $left } 格能放雷，所以那一格就是<marked-mine>雷</marked-mine>。
   *[other] 只剩 { $left } 格能放雷，所以这些格子都是<marked-mine>雷</marked-mine>。
}

proof-suppose-a-mine = 假设<boxed>框出的</boxed>格子是雷，看看哪里会出现矛盾。带 ? 的标记只是假设。
proof-suppose-safe = 假设<boxed>框出的</boxed>格子安全，看看哪里会出现矛盾。带 ? 的标记只是假设。
proof-clash-too-many-mines = { $mines ->
    [1] 这时<circled>圈出的</circled>空白格与一颗雷<touch>相邻</touch>。
   *[other] 这时<circled>圈出的</circled> { $value } 与 { $mines } 颗雷<touch>相邻</touch>。
}
proof-clash-too-few-places = { $mines ->
    [1] 这时<circled>圈出的</circled> { $value } 还缺 { $mines } 颗雷，却没有格子能放了。
   *[other] 这时<circled>圈出的</circled> { $value } 还缺 { $mines } 颗雷，能放雷的却不足 { $mines } 格。
}
proof-clash-over-the-total = 这时雷比整个盘面的总雷数还多。
proof-clash-numbers-need = { $numbers ->
    [1] 这时<circled>圈出的</circled>数字还缺 { $need } 颗雷。
   *[other] <circled>圈出的</circled>数字不可能共用雷，这时合计还缺 { $need } 颗。
}
proof-clash-too-few-left = { $left ->
    [0] 但盘面上已经没有剩余的雷了。
   *[other] 但盘面上只剩 { $left } 颗。
}
proof-clash-too-little-room = { $room ->
    [0] 但没有格子能放雷。
   *[other] 但未开格最多只能放 { $room } 颗。
}
proof-clash-cannot-be = 这不可能。
proof-therefore-safe = 所以假设是错的。<boxed>框出的</boxed>格子不是雷，它是安全的。
proof-therefore-a-mine = 所以假设是错的。<boxed>框出的</boxed>格子不安全，它是雷。
proof-others-follow = 另外 { $others } 个新标记也可以同样证明。
