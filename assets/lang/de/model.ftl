model-side-out-of-range = eine Seite muss 1 bis { $longest } Felder lang sein
model-too-many-cells = ein Spielfeld hat höchstens { $cells } Felder (2048x2048)
model-too-many-mines = ein Spielfeld von { $width }x{ $height } fasst höchstens { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}
model-squares-cannot-wrap = ein randloses Spielfeld muss mindestens { $width } breit und { $height } hoch sein
model-hexagons-cannot-wrap = ein randloses Spielfeld aus Sechsecken muss mindestens { $width } breit und { $height } hoch sein, und die Höhe muss gerade sein
model-triangles-cannot-wrap = ein randloses Spielfeld aus Dreiecken muss mindestens { $width } breit und { $height } hoch sein, und beide Zahlen müssen gerade sein

model-bbbv-not-numbers = ein 3BV-Bereich besteht aus zwei ganzen Zahlen, etwa 100-140
model-bbbv-reversed = das kleinste 3BV liegt über dem größten

model-off-the-board = { $cell } liegt außerhalb des Spielfelds
model-tile-count = es muss für jedes Feld eine Kachel geben
model-number-too-high = die Zahl bei { $cell } ist höher, als ein Feld dieser Form zeigen kann
model-move-out-of-order = Zug { $index } liegt zeitlich vor dem vorherigen

model-no-layout = keine Minenverteilung passt zu dieser Stellung
model-no-layout-too-many-mines = keine Minenverteilung passt zu dieser Stellung: die { $number } bei { $cell } berührt zu viele Minen
model-no-layout-too-few-cells = keine Minenverteilung passt zu dieser Stellung: die { $number } bei { $cell } berührt zu wenige verdeckte Felder
model-no-layout-exceeds-total = keine Minenverteilung passt zu dieser Stellung: die { $number } bei { $cell } braucht mehr Minen, als das Spielfeld hat
model-no-layout-clashes-with-rest = keine Minenverteilung passt zu dieser Stellung: die { $number } bei { $cell } ist mit den anderen Zahlen unvereinbar
model-no-layout-clashes-with-one = keine Minenverteilung passt zu dieser Stellung: die { $number } bei { $cell } ist mit der { $other_number } bei { $other_cell } unvereinbar
