speech-covered = 未打开
speech-flag = 旗
speech-question-mark = 问号
speech-blank = 空白
speech-mine = 雷
speech-exploded-mine = 爆炸的雷
speech-wrong-flag = 插错的旗

speech-mark-risk = 百分之 { $percent }
speech-mark-ticked = 打勾
speech-mark-mine = 画有小地雷
speech-mark-doubt = 存疑
speech-mark-boxed = 框出
speech-mark-circled = 圈出
speech-mark-reduced = 还缺 { $mines } 颗
speech-mark-shaded = 斜线
speech-mark-arrow = 箭头

speech-above = { $side ->
    [far-left] 左上远处
    [left] 左上
   *[middle] 上
    [right] 右上
    [far-right] 右上远处
}
speech-beside = { $side ->
    [far-left] 左侧远处
    [left] 左
   *[right] 右
    [far-right] 右侧远处
}
speech-below = { $side ->
    [far-left] 左下远处
    [left] 左下
   *[middle] 下
    [right] 右下
    [far-right] 右下远处
}
speech-across-the-edge = 跨过边缘的{ $direction }
speech-out-of-sight = 在视野外
speech-points-up = 尖朝上
speech-points-down = 尖朝下

speech-place = 第 { $column } 列，第 { $row } 行
speech-cell = { $contents }，第 { $column } 列，第 { $row } 行
speech-field = { $tiling ->
   *[square] 雷区
    [square-wrap] 环绕雷区
    [hexagon] 六边形雷区
    [hexagon-wrap] 环绕六边形雷区
    [triangle] 三角形雷区
    [triangle-wrap] 环绕三角形雷区
}，{ $columns } 列 { $rows } 行
speech-neighbours = { $contents }：{ $directions }
speech-marked-cells = { $mark }：{ $places }
speech-opened = 打开了 { $cells } 格
speech-opened-with-numbers = 打开了 { $cells } 格：{ $numbers }
speech-keys = 方向键移动，空格键打开，F 插旗，N 朗读相邻格，S 朗读状态，H 给出提示，Shift+F1 解释教练的用语，F10 打开菜单。
speech-cell-role = 格子

speech-long-list-cut-short = { $earlier }；另有 { $more } 项
speech-named-value = { $name }：{ $value }
