read-too-large = 文件不能超过 64 MiB
read-is-a-folder = 这是文件夹，不是文件
read-unrecognised = 无法识别内容：文件需要有扩展名（.avf、.rmv、.evf、.evfs、.mvf、.mbf 或 .abf）
read-picture-format = 无法读取 { $format } 图片：请另存为 PNG、JPEG 或 WebP
read-too-many-events = 录像最多只能有 { $limit } 个事件
read-missing-key = 文件头中没有有效的 { $key } 行
read-missing-section = 文件头中没有有效的 [real] 或 [view] 行

read-ends-in-head = 文件不完整或已损坏：在文件头处中断
read-ends-in-board = 文件不完整或已损坏：在盘面处中断
read-ends-in-mine-list = 文件不完整或已损坏：在雷的列表处中断
read-ends-in-mine-map = 文件不完整或已损坏：在雷的分布图处中断
read-ends-in-flag-list = 文件不完整或已损坏：在旗的列表处中断
read-ends-in-game-list = 文件不完整或已损坏：在对局列表处中断
read-ends-in-time-stamp = 文件不完整或已损坏：在时间戳处中断
read-ends-in-player-name = 文件不完整或已损坏：在玩家名字处中断
read-ends-in-result = 文件不完整或已损坏：在结果处中断
read-ends-in-banner = 文件不完整或已损坏：在标识文字处中断
read-ends-in-properties = 文件不完整或已损坏：在属性处中断
read-ends-in-extensions = 文件不完整或已损坏：在扩展数据处中断
read-ends-in-events = 文件不完整或已损坏：在事件处中断
read-ends-in-events-before-win = 文件不完整或已损坏：在事件处中断，还没到文件头所说的获胜
read-ends-in-checksum = 文件不完整或已损坏：在校验和处中断

read-corrupt-no-rmv-signature = 文件已损坏：开头不是 *rmv
read-corrupt-zero-cell-size = 文件已损坏：格子大小为零
read-corrupt-mine-off-board = 文件已损坏：有雷在盘面之外
read-corrupt-mine-listed-twice = 文件已损坏：有一颗雷列了两次
read-corrupt-wrong-mine-count = 文件已损坏：盘面的雷数与文件头不符
read-corrupt-bytes-after-mines = 文件已损坏：最后一颗雷之后还有多余的字节
read-corrupt-wrong-row-width = 文件已损坏：盘面某一行的宽度与文件头不符
read-corrupt-flag-off-board = 文件已损坏：有旗在盘面之外
read-corrupt-motion-without-position = 文件已损坏：指针还没有位置就开始移动
read-corrupt-time-out-of-range = 文件已损坏：有时间值超出范围
read-corrupt-game-too-short = 文件已损坏：合集中有一局太短，不成对局
read-corrupt-changed-since-export = 文件已损坏：导出后被截断或修改过。RAWVF 文件删去 Exact_ 各行后，可按现有内容读取
read-corrupt-changed-since-saving = 文件已损坏：保存后被截断或修改过
read-corrupt-unknown-exact-line = 文件已损坏：有一个 Exact_ 行无法识别。它可能来自更新版本的游戏

read-unknown-level = 文件已损坏或版本太新：{ $value } 不是已知的级别
read-unknown-game-mode = 文件已损坏或版本太新：{ $value } 不是已知的游戏模式
read-unknown-event-code = 文件已损坏或版本太新：{ $value } 不是已知的事件代码
read-unknown-rmv-version = 文件已损坏或版本太新：{ $value } 不是已知的 RMV 版本
read-unknown-evf-version = 文件已损坏或版本太新：{ $value } 不是已知的 EVF 版本
read-unknown-evfs-version = 文件已损坏或版本太新：{ $value } 不是已知的 EVFS 版本
read-unknown-minegame-version = 文件已损坏或版本太新：{ $value } 不是已知的 MINEGAME 版本

read-rule-recursive-chording = 该局使用了递归双击，本程序不支持
read-rule-recursive-flagging = 该局使用了递归插旗，本程序不支持
read-rule-recursive-chording-and-flagging = 该局使用了递归双击和递归插旗，本程序不支持
read-rule-marathon = 该局使用了 Marathon 级别，本程序不支持
read-rule-surviving-mine = 该局使用了踩雷不死的规则（如 Lives），本程序不支持
read-rule-board-change = 该局中途更换了盘面，本程序不支持
read-rule-cell-reset = 该局中途重置了格子，本程序不支持
read-rule-by-name = 该局使用了 { $rule }，本程序不支持

read-holds-board = 文件中是盘面，不是录像
read-holds-position = 文件中是局面，不是录像
read-holds-picture = 文件中是图片，不是录像
read-holds-set = 文件中是对局合集，不是单个录像

link-several-links = 有多个链接，但只能打开一个
link-tatham-id = 这是 Simon Tatham's Mines 的游戏 ID，无法在这里打开
link-no-board = 链接中没有盘面：必须同时有 b= 和 m=
link-bad-size = 链接中的 b= 不是有效的盘面大小
link-wrong-length = 链接中 m= 的长度与盘面不符：可能被截断了
link-bad-character = 链接中的 m= 含有 0 到 9、a 到 v 以外的字符
link-mine-off-board = 链接中有雷在盘面之外
link-only-for-squares = 链接只支持不环绕的方格盘面。请用盘面码分享这个盘面。

text-at-line = 第 { $line } 行：{ $problem }
text-not-a-cell = { $symbol } 不是格子：盘面请用 * 和 .，局面请用 { $shape ->
    [hexagon] 0 到 6
    [triangle] 0 到 9、A 到 C
   *[square] 0 到 8
}、H 和 F
text-not-a-board-cell = { $symbol } 不是格子：请用 * 表示雷，用 . 表示安全格
text-not-a-position-cell = { $symbol } 不是格子：请用 { $shape ->
    [hexagon] 0 到 6
    [triangle] 0 到 9、A 到 C
   *[square] 0 到 8
} 表示已开格，H 表示未开格，F 表示旗
text-not-like-other-rows = { $symbol } 不是格子：请使用与其他行相同的符号
text-not-a-metasweeper-board-cell = { $symbol } 不是格子：请用 * 表示雷，其余用 0 到 8
text-not-a-metasweeper-position-cell = { $symbol } 不是格子：请用 0 到 8，未开格则用 U、F、?、X、@ 或 #
text-unknown-emoji = { $name } 不是格子：无法识别这个名称的表情符号
text-symbols-clash = { $symbol } 在这里不是格子，因为各行还用了 { $other }：请用 * 表示雷，用 . 表示安全格
text-mine-or-safe = 无法判断 { $symbol } 是雷还是安全格：请用 * 表示雷，用 . 表示安全格
text-covered-or-mine = 无法判断 { $symbol } 是未开格还是雷：请用 { $shape ->
    [hexagon] 0 到 6
    [triangle] 0 到 9、A 到 C
   *[square] 0 到 8
} 表示已开格，H 表示未开格，F 表示旗
text-covered-or-zero = 无法判断 { $symbol } 是未开格还是 0：请用 { $shape ->
    [hexagon] 0 到 6
    [triangle] 0 到 9、A 到 C
   *[square] 0 到 8
} 表示已开格，H 表示未开格，F 表示旗
text-mine-or-zero = 无法判断 { $symbol } 是雷还是 0：请用 { $shape ->
    [hexagon] 0 到 6
    [triangle] 0 到 9、A 到 C
   *[square] 0 到 8
} 表示已开格，H 表示未开格，F 表示旗
text-blank-or-gap = ' ' 可能是格子，也可能是间隔：请在各行上方加一个标题行，如 30x16x99
text-row-length = 此行宽度为 { $found }，应为 { $width }
text-column-labels = 列标有 { $found } 个，但各行宽度为 { $width }
text-too-few-rows = 只有 { $found } 行，但标题行写的是 { $height } 行
text-too-many-rows = 多出一行：标题行写的是 { $height } 行
text-row-above-header = 标题行上方有一行格子
text-no-header = 各行上方需要一个标题行（如 30x16x99）来给出雷数
text-position-without-header = { $symbol } 像是未开格，而局面需要标题行，如 30x16x99
text-bad-header = 标题行依次是宽度、高度和雷数，后面最多再加形状和 wrap，如 30x16x99 或 30x16x99 hexagon wrap
text-not-a-shape = { $word } 不是形状：标题行的雷数后面只能写 square、hexagon 或 triangle，以及 wrap
text-shape-outside-header = 形状应写在标题行的雷数之后，如 30x16x99 hexagon wrap
text-number-too-high = 格子不可能显示 { $shown }，因为这种形状最多只有 { $neighbours } 个相邻格
text-long-line = 此行太长，一行最多 { $limit } 格
text-mine-count = 标题行写的是 { $stated } 颗雷，但各行共有 { $found } 颗
text-no-board = 未找到盘面
text-no-position = 未找到局面
text-no-board-or-position = 未找到盘面或局面
text-second-board = 从这里开始是第二个盘面，但只能打开一个
text-second-position = 从这里开始是第二个局面，但只能打开一个
text-second-board-or-position = 从这里开始是第二个盘面或局面，但只能打开一个
text-wrong-number-without-mines = { $cell } 处的数字是 { $shown }，但若没有雷，则应为 { $due }
text-wrong-number = { $cell } 处的数字是 { $shown }，但若 { $meaning1 ->
    [mine] { $symbol1 } 是雷
   *[empty] { $symbol1 } 是 0
}{ $meaning2 ->
    [mine] 、{ $symbol2 } 是雷
    [empty] 、{ $symbol2 } 是 0
   *[unused] {""}
}{ $meaning3 ->
    [mine] 、{ $symbol3 } 是雷
    [empty] 、{ $symbol3 } 是 0
   *[unused] {""}
}{ $meaning4 ->
    [mine] 、{ $symbol4 } 是雷
    [empty] 、{ $symbol4 } 是 0
   *[unused] {""}
}，则应为 { $due }
text-impossible-position = 若 { $meaning1 ->
    [covered] { $symbol1 } 是未开格
    [empty] { $symbol1 } 是 0
    [flag] { $symbol1 } 是旗
   *[mine] { $symbol1 } 是雷
}{ $meaning2 ->
    [covered] 、{ $symbol2 } 是未开格
    [empty] 、{ $symbol2 } 是 0
    [flag] 、{ $symbol2 } 是旗
    [mine] 、{ $symbol2 } 是雷
   *[unused] {""}
}{ $meaning3 ->
    [covered] 、{ $symbol3 } 是未开格
    [empty] 、{ $symbol3 } 是 0
    [flag] 、{ $symbol3 } 是旗
    [mine] 、{ $symbol3 } 是雷
   *[unused] {""}
}{ $meaning4 ->
    [covered] 、{ $symbol4 } 是未开格
    [empty] 、{ $symbol4 } 是 0
    [flag] 、{ $symbol4 } 是旗
    [mine] 、{ $symbol4 } 是雷
   *[unused] {""}
}{ $meaning5 ->
    [covered] 、{ $symbol5 } 是未开格
    [empty] 、{ $symbol5 } 是 0
    [flag] 、{ $symbol5 } 是旗
    [mine] 、{ $symbol5 } 是雷
   *[unused] {""}
}，则{ $contradiction }

code-wrong-length = 盘面码应有 24、32、40 或 56 个字母和数字，而这个有 { $length } 个
code-wrong-character = 盘面码中不会出现 { $character }
code-mistyped = 盘面码输入有误：请逐字核对
code-from-newer-version = 盘面码来自更新版本的游戏

write-unwritable = 只能写入 .evf、.rawvf、.minegame、.mbf 和 .txt 文件
write-no-moves = { $format } 用于保存对局，而单独的盘面没有操作记录：请用 .mbf 或 .txt
write-board-too-large = { $format } 每边最多 255 格，而这个盘面是 { $board }：请用 .rawvf 或 .txt
write-only-squares = { $format } 只支持不环绕的方格，而这个盘面是 { $board }：保存对局请用 .minegame，保存盘面请用 .txt
write-cell-size = EVF 支持 5 到 255 像素的格子，每边最多 32767 像素，而这局的格子是 { $pixels } 像素：请用 .rawvf
write-file-too-large = 文件将超过 64 MiB，太大而无法再次读取
write-unreadable = 文件将无法再次读取：{ $problem }
