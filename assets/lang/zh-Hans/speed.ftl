speed-tab-whole-game = 整局
speed-whole-column-figure = 数据
speed-whole-column-game = 每局
speed-whole-column-share = 占比
speed-whole-column-bbbv = 每 <bbbv>3BV</bbbv>
speed-whole-column-trend = 趋势
speed-whole-name = { $measure ->
    [time] 时间
    [moving] 移动
    [clicking] 按键
    [thinking] 思考
    [clicks] 点击数
    [empty_chords] 没打开格子的双击
    [empty_clicks] 其他无效点击
    [unused_flags] 没用上的旗
   *[path] 路程
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [1] 这是你在 { $games } 局中的时间分配。
       *[other] 这是 { $games } 局的平均值。移动、按键和思考加起来就是一局的时间。
    }
    [moving] 移动是你从一次点击移到下一次点击所用的时间。用键盘或触摸屏玩的对局，此值为估计值。
    [clicking] 按键是按着鼠标键而指针不动的时间。点击越少，它就越短。
    [thinking] 思考是指针停着或徘徊的时间。“定式”页会显示哪些步拖慢了你。
    [clicks] 这是你所有的左键点击、右键点击和<chord>双击</chord>，无论是否有效。
    [empty_chords] 这些<chord>双击</chord>已没有格子可开，或者数字周围的旗数不对。
    [empty_clicks] 这些左键和右键点击没有引起任何变化，大多是点在了已打开的格子上。
    [unused_flags] 插旗后<chord>双击</chord>与它相邻的数字，才能节省点击。这些旗没有用于这样的双击。
   *[path] 路程是指针移动的距离。无论屏幕上的格子多大，一格都算 16 像素（px）。
}
speed-whole-no-path = 这些对局没有记录指针轨迹，所以没有路程。键盘和触摸操作不留轨迹。
speed-whole-halves = 按每 <bbbv>3BV</bbbv> 计，你较早的对局是 { $older }，较近的对局是 { $newer }。
speed-whole-unclear = 这个变化可能只是偶然。
speed-whole-no-trend = 要有十局带日期的对局才能看出趋势。
speed-whole-note = 趋势是把你较近的一半对局与较早的一半相比。
speed-whole-milliseconds = { $ms } ms
speed-whole-pixels = { $pixels } px

speed-no-costly-pattern = 在 { $games } 局中，没有哪种定式明显拖慢你。
speed-habit-cost = { $pattern ->
    [single] 只需看一个数字的步
    [plain-1-1] 1-1 定式
    [plain-1-2] 1-2 定式
    [plain-1-2-1] 1-2-1 定式
    [plain-1-2-2-1] 1-2-2-1 定式
    [hole] 洞定式
    [triangle] 三角定式
    [pair] 数对
    [corner] 拐角定式
    [chain] 推理链
    [count] 需要看剩余雷数的步
   *[guess] 猜雷
}比你的简单步更费时，使每局多花 { $time }。在 { $games } 局中，你这样走了 { $moves } 步。
speed-habit-no-cost = { $pattern ->
    [single] 只需看一个数字的步
    [plain-1-1] 1-1 定式
    [plain-1-2] 1-2 定式
    [plain-1-2-1] 1-2-1 定式
    [plain-1-2-2-1] 1-2-2-1 定式
    [hole] 洞定式
    [triangle] 三角定式
    [pair] 数对
    [corner] 拐角定式
    [chain] 推理链
    [count] 需要看剩余雷数的步
   *[guess] 猜雷
}没有明显拖慢你。在 { $games } 局中，你这样走了 { $moves } 步。
speed-habit-reduced = 多花的时间里，有 { $time }来自要先从数字中减去已知雷的步。
speed-habit-better = 在较近的对局中，这类步每步快了 { $time }。
speed-habit-worse = 在较近的对局中，这类步每步慢了 { $time }。
speed-habit-steady = 这类步在较近和较早的对局中用时差不多。
speed-habit-guess = 猜雷没有标准答案，所以没有相应的练习。

speed-trend-better = 进步
speed-trend-steady = 持平
speed-trend-worse = 退步
speed-trend-unclear = 不明

speed-stall = 在历史记录的第 { $game } 局中，你这一步用了 { $time }。

status-past-the-ghost = 已超过影子
status-behind = 落后 { $seconds } 秒
status-ahead = 领先 { $seconds } 秒
speed-race-against = 与 { $name } 竞速，{ $time }
speed-race = 竞速，{ $time }
speed-stretch = 3BV { $from } 至 { $to }：{ $seconds } 秒
speed-stretch-of-one = 3BV { $from }：{ $seconds } 秒
speed-stretch-after = 此后：{ $seconds } 秒

status-best-here = 此盘最快：{ $time }
speed-times-heading = 此盘面的成绩
speed-best-time = 最快：{ $time }
speed-latest-times = 你的用时，最近的在前：{ $times }

speed-wasted-none = 没有浪费点击。
speed-wasted = 浪费了 { $clicks } 次点击。
speed-wasted-avoidable = 有 { $clicks } 次本可避免，标有<boxed>粗框</boxed>。
speed-wasted-hindsight = 有 { $clicks } 次事后才看得出。
speed-wasted-guide = 按 PageUp 可逐个回看本可避免的点击，并显示更好的点法。
speed-wasted-guide-hindsight = 按 PageUp 可逐个回看浪费的点击，并显示更好的点法。

speed-waste-avoidable-heading = 可避免的点击
speed-waste-fault = { $fault ->
    [empty-chord] 箭头处的<chord>双击</chord>没有格子可开。
    [early-chord] 箭头处的<chord>双击</chord>无效，因为那个数字周围的旗数不对。
    [question-mark] 箭头处的点击只是去掉了问号。
    [flag-on-safe-cell] 箭头处的格子插了旗，但数字表明它是安全的。
    [flag-taken-off] 箭头处的旗被取下了，但数字表明它是对的。
    [needless-flag] 箭头处的格子插了旗，但那里的<chord>双击</chord>都开不出足够多的格子，不划算。
    [missed-chord] 箭头处的点击本可以打开更多格子。
   *[empty-click] 箭头处的点击没有任何作用。
}
speed-waste-cost = 这浪费了 { $clicks } 次点击。
speed-better-open = 不如打开<boxed>框出的</boxed>格子，它必定安全。
speed-better-chord = <chord>双击</chord>一次<boxed>框出的</boxed>数字，就能打开 { $cells } 个<ticked>打勾的</ticked>格子。
speed-better-flag-and-chord = 给画有小地雷的 { $flags } 格插旗，再<chord>双击</chord><boxed>框出的</boxed>数字。这样用 { $clicks } 次点击就能打开 { $cells } 个<ticked>打勾的</ticked>格子。
speed-better-nothing = 不如省掉这次点击。
speed-waste-hindsight-heading = 事后才看得出
speed-waste-hindsight = 从当时的盘面看，箭头处的点击没有明显问题，但按雷的实际位置，还有更省的走法。
speed-better-in-hindsight = { $click ->
    [flag] 知道所有雷的玩家会右击<boxed>框出的</boxed>格子。
    [chord] 知道所有雷的玩家会<chord>双击</chord><boxed>框出的</boxed>数字。
   *[open] 知道所有雷的玩家会打开<boxed>框出的</boxed>格子。
}

speed-solution-heading = 第 { $made }/{ $clicks } 次点击
speed-solution = 知道所有雷的玩家会这样扫完盘面。
