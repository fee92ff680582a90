notice-cannot-save = 无法把这一局保存到 { $folder }
notice-damaged-game =
    一局未完成的游戏已损坏，已改存为
    { $path }

notice-history-was-empty = 历史记录已损坏：文件是空的，其中原有的对局和进度都已丢失。
notice-history-made-anew = 历史记录损坏后已重建，保住了 { $games } 局。
notice-all-lost = 其中原有的对局、课程和练习记录都无法读取，已全部丢失。
notice-nothing-lost = 未发现对局丢失，你的进度也已保留。
notice-replays-lost = 有 { $games } 局丢失了录像，但保留了数据。
notice-owners-lost = 有 { $games } 局导入的对局丢失了“是否属于你”的标记。请在历史记录中重新标记你的对局。
notice-games-unread = 最多有 { $games } 局无法读取。
notice-games-in-doubt = 其他对局可能已丢失。
notice-import-a-backup = 如果有备份，导入它即可找回其中的内容。
notice-set-aside =
    损坏的文件已改存为
    { $path }

notice-progress-in-doubt = 以下内容可能已全部或部分丢失：{ $list }。
notice-progress-restored = 同时恢复了：{ $list }。
notice-progress-lessons = 已完成的课程
notice-progress-drills = 练习成绩
notice-progress-mistakes = 错题练习记录
notice-progress-reset = 上次重新计分的记录

notice-first-of-a-set = 这是文件中 { $games } 局的第一局。用“游戏 > 战绩 > 导入”可把它们全部加入历史记录。
notice-code-copied =
    盘面码已复制到剪贴板：

    { $code }

    粘贴到扫雷中即可生成同一个盘面。

notice-exported = { $games ->
    [1] 对局已保存为
        { $place }
   *[other] { $games } 局已保存到
        { $place }
}
notice-export-failed = 有 { $games } 局无法保存。{ $fault }
notice-imported = 已把 { $games } 局加入历史记录。
notice-import-duplicates = 历史记录中已有：{ $games } 局。
notice-import-damaged = { $path } 已损坏。
notice-import-passed-over = 已跳过不是录像的文件：{ $files } 个。
notice-import-failed =
    有 { $files } 个文件无法读取。第一个：
    { $fault }
