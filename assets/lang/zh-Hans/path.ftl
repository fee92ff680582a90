path-next-drills = 按“继续”，用 { $drills } 道练习来巩固。
path-next-lesson = 按“继续”进入下一课“{ $title }”。
path-next-progress = 按“继续”查看进度。
path-next-list = 按“继续”查看课程列表。
path-task-lesson = 学习第 { $number } 课“{ $title }”。
path-task-drills = 用 { $drills } 道练习巩固第 { $number } 课“{ $title }”。其中 { $pass } 道一次做对即可通过。
path-task-game = 不靠教练帮助，赢下一局要用到第 { $number } 课“{ $title }”的实战。
path-lesson-link = 打开第 { $number } 课“{ $title }”
path-lesson-button = 第 { $number } 课

menu-progress = 进度(&G)...
progress-title = 进度
progress-table = 你的学习路线
progress-column-topic = 专题
progress-column-lesson = 课程
progress-column-drills = 练习
progress-column-game = 实战
progress-column-mastered = 已掌握
progress-topic = { $number }. { $title }
progress-lesson-done = 完成
progress-drills-passed = 通过
progress-game-won = 获胜
progress-to-do = 待做
progress-up-next = 下一项
progress-mastered = 已掌握：{ $mastered }/{ $topics }
progress-next-heading = 接下来做什么
progress-chosen-heading = 你选择的专题
progress-task-mistakes = 你已掌握所有专题。现在来做你自己对局中待做的 { $mistakes } 道错题吧。
progress-task-mixed = 你已掌握所有专题。做一组综合练习，保持手感吧。

summary-title = 小结
summary-score = { $drills } 道练习中，你一次做对了 { $solved } 道。
summary-solved = 做对
summary-usual-time = 通常用时
summary-rating = 你的等级分
summary-passed = 不错，你通过了！现在到一局用得上它的实战中试试所学吧。
summary-not-passed = 做对 { $pass } 道才能通过。请重温课程，或再做一组。
summary-perfect = 真棒！一道也没错。
summary-weakest = 错得最多的定式：{ $pattern }。
summary-mixed = 综合练习会按你的等级分出题，让你大约四道能做对三道。
summary-play = 开始实战(&P)
summary-again = 再做一组(&A)

stage-game-title = { $state ->
   *[open] 实战练习：{ $title }
    [won] 实战练习：{ $title }，胜
    [lost] 实战练习：{ $title }，负
}
stage-game-heading = 实战
stage-game-brief = 扫完这个盘面要用到第 { $number } 课“{ $title }”。全程都不用猜。
stage-game-start = 从框出的格子开始。
stage-game-won-heading = 你赢了！
stage-game-won = 你扫完了要用到第 { $number } 课“{ $title }”的实战盘面。按“继续”查看进度。
stage-game-helped-heading = 赢了，但有辅助
stage-game-helped = 不靠辅助获胜才计入进度。按“继续”换一个盘面。
stage-game-lost-heading = 这次没成功
stage-game-lost = “复盘”会指出安全的走法。按“继续”换一个盘面。

daily-streak-pane = 连胜：{ $days } 天
daily-streak = { $days ->
    [1] 你的连胜开始了。赢下第二天的盘面就能延续。
   *[other] 你已连续 { $days } 天赢下每日一局。
}
daily-late = 这是以往日期的盘面，所以不计入连胜。

mistakes-filter-pattern = 定式(&P)
mistakes-filter-kind = 类型(&K)
mistakes-filter-whose = 对局(&G)
mistakes-hidden = 上面的筛选隐藏了 { $count } 道待做的错题。
mistakes-any-pattern = 所有定式
mistakes-any-kind = 所有类型
mistakes-avoidable-mines = 可避免的雷
mistakes-needless-guesses = 无谓猜雷
mistakes-own-games = 我自己的
mistakes-others-games = 别人的
mistakes-all-games = 所有人的
