menu-bar = 菜单栏

menu-game = 游戏(&G)
menu-coach = 教练(&C)
menu-help = 帮助(&H)
menu-board = 盘面(&A)
menu-view = 查看(&V)
menu-cell-size = 格子大小(&Z)
menu-records = 战绩(&R)
menu-speed = 速度(&S)
menu-board-of-the-day = 每日一局(&D)

command-new = 新游戏(&N)
command-beginner = 初级(&B)
command-intermediate = 中级(&I)
command-expert = 高级(&E)

command-marks = 问号标记(&M)
command-status-bar = 状态栏(&S)
command-figures = 数据(&G)
command-full-screen = 全屏(&F)
command-cell-size = { $pixels } 像素
command-cell-size-automatic = 自动(&A)
command-zoom-in = 放大(&I)
command-zoom-out = 缩小(&O)
command-theme-classic = 经典(&C)
command-theme-mono = 黑白(&M)
command-theme-dark = 深色(&D)
command-theme-contrast = 高对比度(&T)
command-theme-bees = 蜜蜂(&B)
command-close = 关闭
command-back = 返回
command-explain-trouble = 原因
command-paste = 粘贴(&S)
command-read-neighbours = 朗读相邻格
command-read-status = 朗读状态
command-exit = 退出(&X)

command-open-a-cell = 打开格子
command-flag-a-cell = 插旗
command-chord = 双击
command-move = 移动
command-scroll = 滚动
command-flag-mode = 插旗模式(&F)
command-pause = 暂停(&P)

command-hint = 提示(&H)
command-more = 更多
command-next = 继续
command-odds = 概率(&O)
command-autoplay = 自动扫雷(&A)
command-undo = 撤销(&U)

command-replay = 录像(&P)
command-review = 复盘(&R)
command-same-board = 重玩此盘面(&B)
command-same-board-short = 重玩
command-race = 与此局竞速(&R)
command-fewest-clicks = 最少点击(&F)
command-fewest-clicks-short = 点击
command-solution = 解法
command-copy-code = 复制盘面码(&C)
command-copy-link = 复制链接(&L)

command-play-or-pause = 播放或暂停
command-step-back = 后退一步
command-step-on = 前进一步
command-faster = 加快
command-slower = 减慢
command-next-speed = 速度
command-to-start = 跳到开头
command-to-end = 跳到结尾
command-previous-mark = 上一个标记
command-next-mark = 下一个标记
