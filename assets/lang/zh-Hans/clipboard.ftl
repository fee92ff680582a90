clipboard-copy-failed = 无法使用剪贴板，未能复制。可能有其他程序正在占用，请重试。
clipboard-unreadable-picture = 无法读取剪贴板中的图片。请把它保存为 PNG 文件，再打开该文件。
clipboard-position-copied = 局面已作为文本复制到剪贴板。粘贴到扫雷中即可再次打开。
