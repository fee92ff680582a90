ending-records-heading = 新纪录
ending-missed-cell = <boxed>框出的</boxed>格子当时必定安全。
ending-about-review = “复盘”会一步步回顾这一局。
ending-luck-tip = 你完全可以不再这样输。在“游戏 > 规则”中，“无猜”会生成靠推理就能扫完的盘面，“公平猜雷”则保证被迫猜雷不踩雷。
ending-solver-lost-heading = 求解器输了
ending-solver-lost = <solver>求解器</solver>不得不猜，结果输了。这一局不算你输。

share-not-over = 对局结束后才能分享盘面。
share-not-dealt-here = 只有本程序生成的盘面才有盘面码。“复制链接”适用于任何盘面。
share-no-lasting-code = 无猜盘面只在三个标准级别下才有盘面码。
share-no-code-for-easy-triangles = 三角形的简单推理高级盘面没有盘面码。
share-link-copied = 盘面链接已复制到剪贴板。可以在浏览器中打开，也可以粘贴到这里打开。

race-against-player = 与 { $player } 竞速，{ $seconds } 秒。
race-against-nameless = 竞速，{ $seconds } 秒。
race-rules =
    你在框出的格子上点下第一下时，影子就会出发。随时可按 B 重来。
    竞速不计纪录。
race-squares = 雷区上的每个方框标出你在其中大约落后（+）或领先（-）的秒数。

replay-guide-heading = 录像
replay-guide = 下方的时间条显示对局的快慢。其中竖线是猜雷，旗是插错的旗，短横是<long-pause>长停顿</long-pause>。最外侧的按钮可跳到这些位置。
replay-guess-forgiven = 这里原本有雷，已被移走。
replay-too-large-for-waste = 盘面太大，无法判断哪些点击是浪费的。

drill-name = { $state ->
   *[open] 练习
    [done] 练习，已完成
}
drill-name-pattern = { $state ->
   *[open] 练习：{ $pattern }
    [done] 练习：{ $pattern }，已完成
}
drill-name-mistake = { $state ->
   *[open] 错题
    [done] 错题，已完成
}
drill-name-repeat = { $state ->
   *[open] 复习
    [done] 复习，已完成
}
