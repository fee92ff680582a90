clipboard-copy-failed = Es wurde nichts kopiert, da die Zwischenablage nicht verfügbar war. Vielleicht ist sie von einem anderen Programm belegt. Versuche es noch einmal.
clipboard-unreadable-picture = Das Bild in der Zwischenablage ist nicht lesbar. Speichere es als PNG-Datei und öffne diese.
clipboard-position-copied = Die Stellung liegt als Text in der Zwischenablage. Fügst du sie in Minesweeper ein, öffnet sie sich wieder.
