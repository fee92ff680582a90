settings-file-newer = Sie stammt aus einer neueren Version des Spiels und bleibt unverändert.
settings-file-set-aside = Sie ist beschädigt und wurde als { $path } beiseitegelegt.
settings-file-not-set-aside = Sie ist beschädigt und konnte nicht beiseitegelegt werden: { $reason }.
settings-file-unreadable = Sie konnte nicht gelesen werden: { $reason }.

settings-file-not-saved = die Einstellungen konnten nicht in { $path } gespeichert werden
settings-file-not-saved-damaged = die Datei ist beschädigt

settings-file-no-value = Zeile { $line }, { $key }: Erwartet wird Name = Wert, ohne offene Anführungszeichen oder Klammern.
settings-file-unknown = Zeile { $line }, { $key }: Diese Einstellung gibt es nicht.
settings-file-already-set = Zeile { $line }, { $key }: Das ist schon in Zeile { $first_line } festgelegt.
settings-file-expected-bool = Zeile { $line }, { $key }: Erwartet wird true oder false.
settings-file-expected-number = Zeile { $line }, { $key }: Erwartet wird eine ganze Zahl.
settings-file-expected-choice = Zeile { $line }, { $key }: Erwartet wird einer der Werte { $choices }.
settings-file-expected-range = Zeile { $line }, { $key }: Erwartet wird ein Bereich wie "100-140".
settings-file-expected-number-or-auto = Zeile { $line }, { $key }: Erwartet wird eine ganze Zahl von { $least } bis { $most } oder "auto".
settings-file-expected-name = Zeile { $line }, { $key }: Erwartet werden höchstens { $most } Zeichen.
settings-file-expected-position = Zeile { $line }, { $key }: Erwartet wird "X,Y" oder "centre".
settings-file-expected-keys = Zeile { $line }, { $key }: Erwartet werden Tasten wie "F", "Space" oder "Ctrl+Up".
settings-file-board-wrap = Zeile { $line }, { $key }: { $reason }. Das benutzerdefinierte Spielfeld wird mit Rand gespielt.
settings-file-board-side = Zeile { $line }, { $key }: Eine Seite muss 1 bis { $most } Felder lang sein.
settings-file-board-cells = Zeile { $line }, { $key }: Ein Spielfeld hat höchstens { $most } Felder (2048x2048).
settings-file-board-mines = Zeile { $line }, { $key }: Ein Spielfeld von { $width }x{ $height } fasst höchstens { $most } { $most ->
    [one] Mine
   *[other] Minen
}.
settings-file-key-clash = Zeile { $line }, { $key }: { $keystroke } steht in { $winner } und in { $loser } und gilt für das erste.
