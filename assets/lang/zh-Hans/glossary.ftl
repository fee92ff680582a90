term-touch = 相邻
term-touch-meaning = 一个格子与它周围的格子相邻，斜角也算。方格与八格相邻，六边形与六格，三角形与十二格，在边上则少一些。数字表示其中有几格是雷。

term-covered = 未开格
term-covered-meaning = 还没有打开的格子，可能是雷。

term-blank = 空白格
term-blank-meaning = 已打开但没有数字的格子。它周围没有雷。

term-flag = 旗
term-flag-meaning = 你给雷做的记号。右击未开格即可插旗。

term-chord = 双击
term-chord-meaning = 在周围的雷都已插旗的数字上同时按下左右键，一次打开它周围其余的未开格。

term-opening = 空
term-opening-meaning = 连成一片的空白格，加上外围的数字。点一下就能全部打开。

term-wall = 墙
term-wall-meaning = 排成直线的未开格，一侧是一排数字。

term-known-mine = 已知雷
term-known-mine-meaning = 已由数字证明是雷的格子。它上面插着旗，或有教练画的小地雷。

term-reduced = 化简后的数字
term-reduced-meaning = 数字周围有已知雷时，还缺的雷就少了。周围有两颗已知雷的 3 只缺一颗，可以当作 1。教练会在它的角上写一个小小的 1。

term-circled = 圈出的数字
term-circled-meaning = 教练会给正在讲的每个数字画上圆圈。

term-boxed = 框出的格子
term-boxed-meaning = 教练会给正在讲的那一格画上粗框。

term-shaded = 斜线格
term-shaded-meaning = 画有斜线的格子。在提示中，它们是与两个圈出的数字都相邻的未开格。课程中也可能是某一个数字周围的格子，复盘中则可能是双击打开的格子。

term-ticked = 打勾的格子
term-ticked-meaning = 打勾的格子已证明安全，可以打开。

term-marked-mine = 画有小地雷
term-marked-mine-meaning = 教练会在已证明是雷的未开格上画一颗小地雷。你可以给它插旗。

term-arrow = 箭头
term-arrow-meaning = 小箭头指向当时点击的格子。

term-pattern = 定式
term-pattern-meaning = 反复出现的一组数字，总能证明同样位置的格子安全或是雷。

term-one-one = 1-1
term-one-one-meaning = 一个数字的雷，全在与第二个数字也相邻的格子里。若第二个数字需要的雷一样多，它的其他格子就安全。

term-one-two = 1-2
term-one-two-meaning = 与 1 和 2 都相邻的格子里最多有一颗雷。若 2 此外只与一个未开格相邻，那一格就是雷。

term-one-two-one = 1-2-1
term-one-two-one-meaning = 1、2、1 沿着一排笔直的未开格排列时，雷正对着两个 1。

term-one-two-two-one = 1-2-2-1
term-one-two-two-one-meaning = 1、2、2、1 沿着一排笔直的未开格排列时，雷正对着两个 2。

term-hole = 洞
term-hole-meaning = 位于一排未开格缺口处的数字。若它的雷全在与洞外数字共有的格子里，它的其他格子就安全。

term-triangle = 三角
term-triangle-meaning = 两个数字共有一些未开格，常是转弯处的三格。想想共有格里能有几颗雷。

term-pair = 数对
term-pair-meaning = 两个数字共有一些未开格。想想共有格里能有几颗雷。在方格盘面上，多数数对另有名称，如 1-2。

term-corner = 拐角
term-corner-meaning = 三个数字排成 L 形，转弯的外侧围着未开格。由两端的数字可以推断中间数字周围的格子。

term-chain = 推理链
term-chain-meaning = 三个或更多的数字，合在一起看才能确定某一格。

term-counting = 数雷
term-counting-meaning = 利用整个盘面的剩余雷数来推理。左上角的计数器显示总雷数减去旗数。

term-odds = 概率
term-odds-meaning = 未开格是雷的可能性，用百分数表示。25 表示平均四次中有一次是雷。

term-forced-guess = 被迫猜雷
term-forced-guess-meaning = 无法避免的猜雷：没有必定安全的格子，或者安全格都提供不了这几格的信息。

term-needless-guess = 无谓猜雷
term-needless-guess-meaning = 还有必定安全的格子时就去猜。

term-poor-guess = 猜法欠佳
term-poor-guess-meaning = 确实不得不猜，但另有一格安全得多，或者胜率高得多。

term-fifty-fifty = 二选一
term-fifty-fifty-meaning = 雷有两种分布，概率相同，而且永远不会有数字能表明是哪一种。

term-bad-luck = 运气不好
term-bad-luck-meaning = 不得不猜，选得也不错，却踩到了雷。

term-avoidable-mine = 可避免的雷
term-avoidable-mine-meaning = 数字已表明某格是雷，你却打开了它。必定踩雷的双击也算。

term-slip = 手滑
term-slip-meaning = 在安全格上按下鼠标键，却在旁边的雷上松开。

term-long-pause = 长停顿
term-long-pause-meaning = 某一步的用时达到你走简单一步的三倍或更多。

term-solver = 求解器
term-solver-meaning = 本游戏中计算提示和概率的部分。它只能看到你看得到的，看不到藏着的雷。

term-assisted = 有辅助的对局
term-assisted-meaning = 用过提示、概率、自动扫雷或撤销的对局。它不计纪录，并且单独统计。

term-known-board = 已知盘面
term-known-board-meaning = 你可能见过的盘面：重玩的、分享的或每日一局的盘面。它不计纪录。

term-code = 盘面码
term-code-meaning = 一小段文本，可在任何电脑上重新生成同一个盘面。

term-drill = 练习
term-drill-meaning = 供练习用的小盘面。要找出必定安全的格子。

term-rating = 等级分
term-rating-meaning = 你做练习的水平。一次就做对难题时涨得最多。

term-bbbv = 3BV
term-bbbv-meaning = 不用双击时，扫完盘面最少需要的左键点击数。每片空白格算一次，不与这些区域相邻的每个数字也算一次。

term-rate = 3BV/s
term-rate-meaning = 每秒完成的 3BV。可用来比较难易不同的盘面上的速度。

term-ioe = IOE
term-ioe-meaning = 效率：每次点击完成的 3BV。双击用得好，可以超过 1。

term-zini = ZiNi
term-zini-meaning = 用上插旗和双击时，盘面需要的点击数能少到多少，按一种常用的经验算法估算。

term-stnb = STNB
term-stnb-meaning = 可在三个级别之间比较的速度评分。越高越快。

term-throughput = 吞吐率
term-throughput-meaning = 每次有效点击（引起了变化的点击）完成的 3BV。

term-correctness = 正确率
term-correctness-meaning = 引起了变化的点击在你所有点击中的比例。

term-est-time = 预估时间
term-est-time-meaning = 按你的速度，扫完整个盘面需要的时间。

term-path = 路程
term-path-meaning = 指针移动的距离，以盘面像素计。一格宽 16 像素。

term-nf = 盲扫
term-nf-meaning = 即 NF：没有给任何雷插旗的对局。

term-clicks = 左键、右键、双击
term-clicks-meaning = 每种点击各用了多少次。
