# What the window says while it waits for the history, or cannot write to it.

# This shows in place of a list or of figures until they have been read.
jobs-reading = Reading...
# An error's cause follows this, after a colon.
jobs-games-not-kept = Games are not being kept
