## The figures that measure a game. They head narrow columns, so they must be short.

name-figure-time = Time
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
# The number of left clicks.
name-figure-left = Left
# The number of right clicks.
name-figure-right = Right
name-figure-chords = Chords
name-figure-ioe = IOE
name-figure-correctness = Correctness
name-figure-throughput = Throughput
name-figure-estimated-time = Est. time
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = Path
