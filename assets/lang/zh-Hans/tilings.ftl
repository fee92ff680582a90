menu-shape = 形状(&S)
command-squares = 方格(&S)
command-hexagons = 六边形(&H)
command-triangles = 三角形(&T)
command-wrap = 环绕(&W)
menu-slide = 平移盘面(&B)
menu-shape-lessons = 课程(&L)
menu-shape-help = 关于形状(&A)...
pane-button-lesson = 课程

name-tiling = { $tiling ->
   *[square] 方格
    [square-wrap] 环绕方格
    [hexagon] 六边形
    [hexagon-wrap] 环绕六边形
    [triangle] 三角形
    [triangle-wrap] 环绕三角形
}
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }，环绕方格
    [hexagon] { $board }，六边形
    [hexagon-wrap] { $board }，环绕六边形
    [triangle] { $board }，三角形
    [triangle-wrap] { $board }，环绕三角形
}
title-subject-and-tiling = { $subject } - { $name }

best-times-heading = { $tiling ->
   *[square] 最快胜局
    [square-wrap] 环绕方格的最快胜局
    [hexagon] 六边形的最快胜局
    [hexagon-wrap] 环绕六边形的最快胜局
    [triangle] 三角形的最快胜局
    [triangle-wrap] 环绕三角形的最快胜局
}
history-short-level = { $level ->
   *[beginner] 初级
    [intermediate] 中级
    [expert] 高级
}
history-short-board = { $tiling ->
   *[square-wrap] { $board } 环绕
    [hexagon] { $board } 六边形
    [hexagon-wrap] { $board } 六边环绕
    [triangle] { $board } 三角形
    [triangle-wrap] { $board } 三角环绕
}
history-filter-shape = 形状
history-all-shapes = 所有形状

share-not-dealt-here-no-link = 只有本程序生成的盘面才有盘面码。要分享这个盘面，请从历史记录中导出该局。

help-shapes = 形状
help-shapes-summary = 六边形、三角形和边缘相连的盘面
help-shapes-introduction = “游戏 > 形状”可以改变盘面的格子。规则不变：数字表示与它<touch>相邻</touch>的格子中有几颗雷。在数字上按住鼠标键，就能看到是哪些格子。
help-shapes-hexagons = 六边形
help-shapes-hexagons-text = 六边形与六格相邻，每条边一格，即图中的<shaded>斜线格</shaded>。
help-shapes-triangles = 三角形
help-shapes-triangles-text = 三角形与十二格相邻：三格与它共边，九格只与它顶点相接。所以数字最大可到 12。
help-shapes-wrap = 环绕
help-shapes-wrap-text = 在<wrap>环绕</wrap>盘面上，左边缘与右边缘相连，上边缘与下边缘相连。所以边上的数字也会数到对侧的格子，这些格子的暗色副本就显示在它旁边。要把边缘移到中间，可以平移盘面：转动滚轮、按住 Ctrl 拖动，或按 Shift 加方向键。
help-shapes-records = 每种形状都有自己的三个级别和纪录，环绕与不环绕分开计。提示、概率和复盘对它们都适用。“游戏 > 形状 > 课程”中各有一节短课。

term-wrap = 环绕
term-wrap-meaning = 在环绕盘面上，左边缘与右边缘相连，上边缘与下边缘相连。边上的格子与对侧的格子相邻。
