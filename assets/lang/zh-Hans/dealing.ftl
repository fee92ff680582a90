dealing-off-board = 首次点击不在盘面内
dealing-not-found = 未找到不用猜就能扫完的 { $board } 盘面：请减少雷数
dealing-none-of-grade = 未找到该难度的 { $board } 盘面：请换个难度或减少雷数
dealing-none-in-range = 未找到符合要求且 3BV 在该范围内的 { $board } 盘面：请放宽范围
