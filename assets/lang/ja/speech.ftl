speech-covered = 閉じたマス
speech-flag = 旗
speech-question-mark = はてなマーク
speech-blank = 空白
speech-mine = 地雷
speech-exploded-mine = 爆発した地雷
speech-wrong-flag = 間違った旗
speech-mark-risk = { $percent }パーセント
speech-mark-ticked = チェック
speech-mark-mine = 地雷の印
speech-mark-doubt = 不確か
speech-mark-boxed = 太枠
speech-mark-circled = 丸付き
speech-mark-reduced = あと{ $mines }個必要
speech-mark-shaded = 斜線
speech-mark-arrow = 矢印
speech-above = { $side ->
    [far-left] 上の2つ左
    [left] 左上
   *[middle] 上
    [right] 右上
    [far-right] 上の2つ右
}
speech-beside = { $side ->
    [far-left] 2つ左
    [left] 左
   *[right] 右
    [far-right] 2つ右
}
speech-below = { $side ->
    [far-left] 下の2つ左
    [left] 左下
   *[middle] 下
    [right] 右下
    [far-right] 下の2つ右
}
speech-across-the-edge = 端を越えて{ $direction }
speech-out-of-sight = 画面外
speech-points-up = 上向き
speech-points-down = 下向き
speech-place = { $column }列、{ $row }行
speech-cell = { $contents }、{ $column }列、{ $row }行
speech-field = { $tiling ->
   *[square] 盤面
    [square-wrap] ループする盤面
    [hexagon] 六角形の盤面
    [hexagon-wrap] ループする六角形の盤面
    [triangle] 三角形の盤面
    [triangle-wrap] ループする三角形の盤面
}、横{ $columns }列、縦{ $rows }行
speech-neighbours = { $contents }: { $directions }
speech-marked-cells = { $mark }: { $places }
speech-opened = { $cells }マス開きました
speech-opened-with-numbers = { $cells }マス開きました: { $numbers }
speech-keys = 方向キーで移動、スペースで開く、Fで旗、Nで周りのマスの読み上げ、Sで状況の読み上げ、Hでヒント、Shift+F1でコーチの用語の説明、F10でメニューです。
speech-cell-role = マス
speech-long-list-cut-short = { $earlier }；ほか{ $more }件
speech-named-value = { $name }: { $value }
