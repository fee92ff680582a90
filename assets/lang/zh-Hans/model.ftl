model-side-out-of-range = 边长必须为 1 到 { $longest } 格
model-too-many-cells = 盘面最多 { $cells } 格（2048x2048）
model-too-many-mines = { $width }x{ $height } 的盘面最多容纳 { $mines } 颗雷
model-squares-cannot-wrap = 要环绕，盘面宽度至少为 { $width }，高度至少为 { $height }
model-hexagons-cannot-wrap = 要环绕，六边形盘面宽度至少为 { $width }，高度至少为 { $height }，且高度必须是偶数
model-triangles-cannot-wrap = 要环绕，三角形盘面宽度至少为 { $width }，高度至少为 { $height }，且两者都必须是偶数

model-bbbv-not-numbers = 3BV 范围应为两个整数，如 100-140
model-bbbv-reversed = 3BV 的下限高于上限

model-off-the-board = { $cell } 在盘面之外
model-tile-count = 每个格子必须对应一个图块
model-number-too-high = { $cell } 处的数字超出了这种形状的格子能显示的最大值
model-move-out-of-order = 第 { $index } 步的时间早于前一步

model-no-layout = 没有符合此局面的布雷方式
model-no-layout-too-many-mines = 没有符合此局面的布雷方式：{ $cell } 处的 { $number } 周围的雷太多
model-no-layout-too-few-cells = 没有符合此局面的布雷方式：{ $cell } 处的 { $number } 周围的未开格太少
model-no-layout-exceeds-total = 没有符合此局面的布雷方式：{ $cell } 处的 { $number } 需要的雷比盘面的总雷数还多
model-no-layout-clashes-with-rest = 没有符合此局面的布雷方式：{ $cell } 处的 { $number } 无法与其他数字同时满足
model-no-layout-clashes-with-one = 没有符合此局面的布雷方式：{ $cell } 处的 { $number } 无法与 { $other_cell } 处的 { $other_number } 同时满足
