dialog-ok = 确定
dialog-cancel = 取消
dialog-close = 关闭
dialog-start = 开始(&S)
dialog-show-false-starts = 显示废局(&F)
dialog-false-starts-explained = 不到 5 秒就输掉或放弃，且完成的 3BV 不足一成的对局。
dialog-yes-in-table = 是
dialog-control-box = 关闭

menu-about = 关于(&A)...
about-title = 关于扫雷
about-version =
    扫雷
    版本 { $version }
about-licence =
    自由软件，采用 MIT 许可证。
    中文、日文和其他文字的名称使用 GNU Unifont 显示，该字体采用 SIL 开放字体许可证。

menu-best-times = 最快时间(&T)...
best-times-title = 最快时间
best-times-heading-with-rules = { $heading }，{ $rules }
best-times-reset = 重新计分(&R)
best-times-reset-question = 要重置所有纪录吗？各种形状的盘面，以及 3BV/s 和 IOE 的纪录都会重置。此操作无法撤销。对局仍保留在历史记录中。
best-times-no-time = 999 秒
best-times-no-name = 匿名

player-name-title = 最快时间！
player-name-box = 你的名字
player-name-label = 你的名字(&N)

menu-calendar = 日历(&C)...
calendar-title = 每日一局
calendar-earlier-month = 上个月
calendar-later-month = 下个月
calendar-won = 已获胜
calendar-note = 单击日期即可开始。当天获胜才计入连胜。
calendar-level = 级别

menu-type-code = 输入盘面码(&T)...
code-title = 输入盘面码
code-prompt = 请输入或粘贴盘面码或盘面链接。
code-box = 盘面码

menu-custom = 自定义(&C)...
custom-title = 自定义雷区
custom-height-not-a-number = 高度必须是整数。
custom-width-not-a-number = 宽度必须是整数。
custom-mines-not-a-number = 雷数必须是整数。
custom-height = 高度(&H)
custom-width = 宽度(&W)
custom-mines = 雷数(&M)
custom-fit-screen = 适合屏幕(&F)

message-box-title = 消息
confirm-title = 确认
confirm-yes = 是(&Y)
confirm-no = 否(&N)

closing-title = 尚未保存
closing-introduction = 如果现在关闭窗口：
closing-waiting = 全部保存后，窗口会自动关闭。
closing-close-anyway = 仍然关闭(&C)
closing-keep-open = 保持打开(&K)
closing-clicks = 最后几次点击不会生效。
closing-game = 你玩过的一局将丢失。
closing-deletion = 你删除的对局仍会留在历史记录中。
closing-progress = 一次练习或课程的结果将丢失。
closing-history-change = 你对历史记录的一项更改将丢失。
closing-settings = 你对设置的更改将丢失。
closing-transfer = 导入或导出将中途停止。

menu-drills = 练习(&I)...
drills-title = 练习
drills-mixed = 综合
drills-column-pattern = 定式
drills-column-tried = 已做
drills-column-right = 答对率
drills-column-speed = 速度
drills-table = 定式
drills-rating = 你的<rating>等级分</rating>：{ $rating }
drills-chart = 每道练习后的等级分
drills-chart-reading = { $drills ->
    [0] 开始时：{ $rating }
   *[other] { $drills } 道练习后：{ $rating }
}
drills-note = 找出安全格。只有第一次尝试算数。
drills-chart-empty = 这里将显示你的等级分
drills-chart-start = 起初
drills-chart-end = { $drills } 道计分练习后

menu-habits = 习惯(&H)...
habits-title = 习惯
habits-table = 定式
habits-no-games = 除废局和有辅助的对局外，这种盘面上还没有你自己的对局。请玩几局，或导入你的对局。已导入的对局，可在历史记录中按“认领”归为自己的。
habits-board = 盘面
habits-drill = 练习这几步(&D)
habits-note = “每局多花”指这些步比简单步多用的时间。
habits-column-pattern = 定式
habits-column-cost = 每局多花
habits-column-trend = 趋势
habits-column-moves = 步数
habits-column-median = 中位数
habits-column-losses = 输掉局数

menu-lessons = 课程(&L)...
lessons-title = 课程
lessons-column-lesson = 课程
lessons-column-subject = 内容
lessons-column-done = 完成
lessons-numbered-title = { $number }. { $title }
lessons-table = 课程
lessons-note = 每课先看示例，再由你来试。
lessons-all-done = 全部完成。“教练 > 练习”里有做不完的题。

menu-mistakes = 我的错题(&M)...
mistakes-title = 我的错题
mistakes-new = 新题
mistakes-due = 做错过，该重做了
mistakes-later = 做错过，以后重做
mistakes-learnt = 已学会
mistakes-heading = 局面数
mistakes-next-comes-back = { $unit ->
    [minutes] 下一道将在 { $count } 分钟后再出现。
    [hours] 下一道将在 { $count } 小时后再出现。
   *[days] 下一道将在 { $count } 天后再出现。
}
mistakes-none-waiting = 目前没有待做的错题。
mistakes-introduction = 历史记录中每个可避免的雷和每次无谓猜雷，都会成为一道练习，开局时的随手乱点除外。做错的题会再出现，间隔逐次变长，直到你学会为止。

menu-help-contents = 目录(&C)
help-title = 扫雷帮助
help-button-contents = 目录(&C)
help-button-previous = &<<
help-button-next = &>>

menu-open = 打开(&O)...
menu-import = 导入(&I)...
file-title-open = 打开
file-title-import = 导入
file-types-replays = 录像和盘面
file-types-openable = 录像、盘面、图片
file-types-all = 所有文件
file-name = 文件名(&N)
file-types = 文件类型(&T)
dialog-reading = 正在读取...
file-none-here = 这里没有此类文件。
file-folders = 文件夹(&F)
file-drives = 驱动器(&V)
file-are-own = 这些是我自己的对局(&O)
file-whole-folder = 整个文件夹(&W)
file-neither-file-nor-folder =
    这不是文件或文件夹：
    { $path }
file-not-found =
    找不到此名称的文件或文件夹：
    { $path }
file-no-permission =
    你没有权限打开
    { $path }
file-cannot-open =
    无法打开：
    { $path }
    { $fault }

transfer-title-import = 正在导入
transfer-title-export = 正在导出
transfer-searching = 正在查找录像...
transfer-progress = 第 { $done } 个文件，共 { $total } 个...
transfer-stop = 停止

menu-options = 选项(&O)...
options-title = 选项
options-name = 名字(&N)
options-left-click-chords = 左键单击数字即<chord>双击</chord>(&L)
options-left-click-chords-explained = 若数字<touch>周围</touch>的<flag>旗</flag>数与它相等，就打开它周围的其他格子。
options-click-flags = 单击数字即插旗(&F)
options-click-flags-explained = 若数字周围的<covered>未开格</covered>必定全是雷，就给它们插旗。用过此功能的对局不计纪录。
options-dim-finished = 淡化已完成的数字(&D)
options-dim-finished-explained = 数字的旗已插齐，且周围其他格子都已打开时，它就会变淡。
options-marks = 问号标记(&M)
options-verdict = 每局结束后评判(&V)
options-group-play = 游戏
options-theme = 主题(&T)
options-cell-size = 格子大小(&S)
options-status-bar = 状态栏(&B)
options-sound = 声音(&O)
options-group-window = 窗口
options-group-bbbv = 3BV，限普通方格（可选）
options-keys-note = 按键在 settings.toml 中设置。
options-bbbv-least = { $level }，3BV 下限
options-bbbv-most = { $level }，3BV 上限
options-bbbv-between = 至

menu-speed-options = 速度选项(&S)...
speed-options-title = 速度选项
speed-options-restart = 输后自动重开(&R)
speed-options-restart-by-share = 或按完成度(&O)
speed-options-restart-below = { $percent ->
    [0] 从不
   *[other] 完成不足 { $percent }%
}
speed-options-records = 通报速度纪录(&A)
speed-options-records-explained = 包括 <rate>3BV/s</rate>、<ioe>IOE</ioe>、各 <bbbv>3BV</bbbv> 和<nf>盲扫</nf>的纪录。数据面板打开时总会通报。
speed-options-live = 游戏中实时显示(&L)
speed-options-live-explained = 时间、已完成的 <bbbv>3BV</bbbv>、<rate>3BV/s</rate>、<ioe>IOE</ioe> 和<path>路程</path>会实时更新，纪录仍然有效。其余数据会泄露未开格的信息，所以到结束时才显示。用“游戏 > 查看 > 数据”打开面板。
speed-options-confine-pointer = 把指针限制在雷区内(&K)
speed-options-note = 按 P 暂停并放开指针。按 1、2、3 选择级别。
speed-options-group-play = 游戏
speed-options-group-figures = 侧栏中的数据
speed-options-restart-within = { $seconds ->
    [0] 从不
   *[other] 开局 { $seconds } 秒内
}
