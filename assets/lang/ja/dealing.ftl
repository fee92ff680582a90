dealing-off-board = 最初のクリックが盤面の外です
dealing-not-found = 推測なしで解ける{ $board }の盤面が見つかりません。地雷を減らしてみてください
dealing-none-of-grade = その難しさの{ $board }の盤面が見つかりません。難しさを変えるか、地雷を減らしてみてください
dealing-none-in-range = 条件に合い、3BVがその範囲に入る{ $board }の盤面が見つかりません。範囲を広げてみてください
