menu-shape = 形(&S)
command-squares = 四角形(&S)
command-hexagons = 六角形(&H)
command-triangles = 三角形(&T)
command-wrap = ループ(&W)
menu-slide = 盤面をずらす(&B)
menu-shape-lessons = レッスン(&L)
menu-shape-help = 形について(&A)...
pane-button-lesson = レッスン
name-tiling = { $tiling ->
   *[square] 四角形
    [square-wrap] 四角形ループ
    [hexagon] 六角形
    [hexagon-wrap] 六角形ループ
    [triangle] 三角形
    [triangle-wrap] 三角形ループ
}
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }、四角形ループ
    [hexagon] { $board }、六角形
    [hexagon-wrap] { $board }、六角形ループ
    [triangle] { $board }、三角形
    [triangle-wrap] { $board }、三角形ループ
}
title-subject-and-tiling = { $subject } - { $name }
best-times-heading = { $tiling ->
   *[square] 最速記録
    [square-wrap] 四角形ループの最速記録
    [hexagon] 六角形の最速記録
    [hexagon-wrap] 六角形ループの最速記録
    [triangle] 三角形の最速記録
    [triangle-wrap] 三角形ループの最速記録
}
history-short-level = { $level ->
   *[beginner] 初級
    [intermediate] 中級
    [expert] 上級
}
history-short-board = { $tiling ->
   *[square-wrap] { $board } ループ
    [hexagon] { $board } 六角形
    [hexagon-wrap] { $board } 六角ループ
    [triangle] { $board } 三角形
    [triangle-wrap] { $board } 三角ループ
}
history-filter-shape = 形
history-all-shapes = すべての形
share-not-dealt-here-no-link = コードがあるのは、ここで生成した盤面だけです。この盤面を渡すには、[履歴]からゲームをエクスポートしてください。
help-shapes = 形
help-shapes-summary = 六角形、三角形、端がつながる盤面
help-shapes-introduction = マスの形は[ゲーム] > [形]で変えられます。ルールは同じで、数字は<touch>接する</touch>マスにある地雷の数です。数字の上でマウスのボタンを押したままにすると、どのマスに接しているかがわかります。
help-shapes-hexagons = 六角形
help-shapes-hexagons-text = 六角形は、各辺で1つずつ、6マスに接します。図の<shaded>斜線</shaded>のマスです。
help-shapes-triangles = 三角形
help-shapes-triangles-text = 三角形は12マスに接します。辺で3マス、頂点だけで9マスです。そのため、数字は最大12になります。
help-shapes-wrap = ループ
help-shapes-wrap-text = <wrap>ループ</wrap>する盤面では、左端と右端、上端と下端がつながっています。そのため、端の数字は反対側のマスも数えます。それらのマスの薄い写しが、隣に表示されます。端を中央に持ってくるには、盤面をずらします。マウスのホイールを回すか、Ctrlを押しながらドラッグするか、Shiftと方向キーを押してください。
help-shapes-records = どの形にも、ループの有無ごとに3つのレベルと記録があります。ヒント、確率、振り返りはどれでも使えます。[ゲーム] > [形] > [レッスン]に、それぞれの短いレッスンがあります。
term-wrap = ループ
term-wrap-meaning = ループする盤面では、左端と右端、上端と下端がつながっています。端のマスは反対側のマスに接します。
