picture-no-board = 图片中未找到扫雷盘面
picture-too-many-pixels = 图片超过 { $millions } 百万像素，请先裁剪到只剩盘面
picture-damaged = 图片已损坏或不完整

picture-doubtful-size = 盘面识别为宽 { $width } 格、高 { $height } 格，但图片中的边缘不清楚。请核对大小，并确认图片包含整个盘面。
