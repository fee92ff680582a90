### The names of patterns, and the steps of a proof.
###
### The field marks the cells that a step speaks of. The numbers that it reads are "framed", the covered cells that two
### numbers share are "shaded", safe cells are "ticked", mines are "marked", and the cell of a supposition is "boxed".

## Headings

# A pattern's name as a heading or a label. A pattern is "reduced" if known mines have been taken off its numbers.
proof-pattern-name = { $pattern ->
    [single] One number
    [plain-1-1] 1-1
    [plain-1-2] 1-2
    [plain-1-2-1] 1-2-1
    [plain-1-2-2-1] 1-2-2-1
    [hole] Hole
    [triangle] Triangle
    [corner] Corner
    [reduced-1-1] Reduced 1-1
    [reduced-1-2] Reduced 1-2
    [reduced-1-2-1] Reduced 1-2-1
    [reduced-1-2-2-1] Reduced 1-2-2-1
    [reduced-hole] Reduced hole
    [reduced-triangle] Reduced triangle
    [reduced-corner] Reduced corner
    [chain] Chain
    [count] Counting
   *[guess] Guess
}

## Steps that read one number. $value is the digit that it shows.

proof-blank = The framed cell is blank, so none of its neighbours is a mine.
# $safe is how many cells are proved safe.
proof-has-its-mines = { $value ->
    [one] { $safe ->
        [one] The framed { $value } already touches { $value } mine, so its other covered cell is safe.
       *[other] The framed { $value } already touches { $value } mine, so its other covered cells are safe.
    }
   *[other] { $safe ->
        [one] The framed { $value } already touches { $value } mines, so its other covered cell is safe.
       *[other] The framed { $value } already touches { $value } mines, so its other covered cells are safe.
    }
}
proof-needs-every-place = { $value ->
    [1] The framed 1 has just one place for its mine, so that is where it is.
   *[other] The framed { $value } needs { $value } mines and has just { $value } places, so they are all mines.
}
# Some of the number's mines are known already, and it needs $mines more.
proof-needs-every-other-place = { $mines ->
    [one] The framed { $value } needs { $mines } more and has just { $mines } place, so that is a mine.
   *[other] The framed { $value } needs { $mines } more and has just { $mines } places, so they are all mines.
}
# Several steps of the kind above are shown at once.
proof-each-needs-every-place = Each framed number has just as many places as it needs mines, so they are all mines.

## Steps that read two numbers. The $limiting number limits the mines in the shaded cells, and the $needy number needs
## all that it allows.

# The name of one of two numbers, as in "the 2". Where both show the same digit, it has its side, as in "the left 1".
# $limiting, $needy and $number in the messages below are such names.
proof-number-name = { $side ->
    [left] left { $value }
    [right] right { $value }
    [upper] upper { $value }
    [lower] lower { $value }
   *[none] { $value }
}
proof-one-is-reduced = Some mines are known, so the { $number } needs just { $mines } more.
proof-both-are-reduced = Some mines are known, so the { $limiting } needs just { $limiting_mines } more, and the { $needy } needs just { $needy_mines } more.
proof-mines-are-in-the-shade = { $mines ->
    [one] The { $needy } must have { $mines } mine in the shaded cells.
   *[other] The { $needy } must have { $mines } mines in the shaded cells.
}
# It follows the message above. $safe is how many cells are ticked.
proof-that-fills = { $safe ->
    [one] That fills the { $limiting }, so its ticked cell is safe.
   *[other] That fills the { $limiting }, so its ticked cells are safe.
}
# $cells is how many covered cells the needy number touches outside the shade.
proof-needs-its-own-cells = { $mines ->
    [one] { $cells ->
        [one] The { $limiting } allows just { $mines } mine in the shaded cells, so the { $needy } needs its own cell too.
       *[other] The { $limiting } allows just { $mines } mine in the shaded cells, so the { $needy } needs its own cells too.
    }
   *[other] { $cells ->
        [one] The { $limiting } allows just { $mines } mines in the shaded cells, so the { $needy } needs its own cell too.
       *[other] The { $limiting } allows just { $mines } mines in the shaded cells, so the { $needy } needs its own cells too.
    }
}
# It follows the message above. $safe is how many cells are ticked.
proof-shade-then-fills = { $safe ->
    [one] The shade then fills the { $limiting }, so its ticked cell is safe.
   *[other] The shade then fills the { $limiting }, so its ticked cells are safe.
}

## The 1-2-1 and the 1-2-2-1

# $digits is "1-2-1" or "1-2-2-1".
proof-wall-is-reduced = Less the known mines, this reads { $digits }.
proof-wall-1-2-1 = It is a 1-2 from each end, which puts the mines straight in front of the 1s.
proof-wall-1-2-2-1 = It is a 1-2 from each end, which puts the mines straight in front of the 2s.
proof-wall-is-filled = They fill every number, so the ticked cells are safe.

## Steps that read three numbers or more. $safe cells are ticked and $mines cells are marked, and one of these may be 0.

proof-however-the-mines-lie = { $safe ->
    [0] { $mines ->
        [one] However the mines lie round the framed numbers, the marked cell is a mine.
       *[other] However the mines lie round the framed numbers, the marked cells are mines.
    }
    [one] { $mines ->
        [0] However the mines lie round the framed numbers, the ticked cell is safe.
        [one] However the mines lie round the framed numbers, the ticked cell is safe, and the marked cell is a mine.
       *[other] However the mines lie round the framed numbers, the ticked cell is safe, and the marked cells are mines.
    }
   *[other] { $mines ->
        [0] However the mines lie round the framed numbers, the ticked cells are safe.
        [one] However the mines lie round the framed numbers, the ticked cells are safe, and the marked cell is a mine.
       *[other] However the mines lie round the framed numbers, the ticked cells are safe, and the marked cells are mines.
    }
}

## Steps that count the mines. The first sentence says how many are $left, and the later ones refer to those mines.

proof-every-mine-is-found = Every mine has been found, so all the other cells are safe.
proof-mines-left = { $left ->
    [one] { $left } mine is left to find.
   *[other] { $left } mines are left to find.
}
# $numbers is how many numbers are framed.
proof-numbers-need-them-all = { $numbers ->
    [one] { $left ->
        [one] The framed number needs it.
       *[other] The framed number needs them all.
    }
   *[other] { $left ->
        [one] The framed numbers share no cell, and need it.
       *[other] The framed numbers share no cell, and need them all.
    }
}
proof-so-ticked-are-safe = { $safe ->
    [one] So the ticked cell is safe.
   *[other] So the ticked cells are safe.
}
proof-one-for-each-cell = That is one for each covered cell.
# $safe cells are ticked and $mines cells are marked, and one of these may be 0.
proof-however-they-lie = { $safe ->
    [0] { $mines ->
        [one] However they lie round the framed numbers, the marked cell is a mine.
       *[other] However they lie round the framed numbers, the marked cells are mines.
    }
    [one] { $mines ->
        [0] However they lie round the framed numbers, the ticked cell is safe.
        [one] However they lie round the framed numbers, the ticked cell is safe, and the marked cell is a mine.
       *[other] However they lie round the framed numbers, the ticked cell is safe, and the marked cells are mines.
    }
   *[other] { $mines ->
        [0] However they lie round the framed numbers, the ticked cells are safe.
        [one] However they lie round the framed numbers, the ticked cells are safe, and the marked cell is a mine.
       *[other] However they lie round the framed numbers, the ticked cells are safe, and the marked cells are mines.
    }
}

## Proof by contradiction: a supposition, the clash that it leads to, and the conclusion

proof-suppose-a-mine = Suppose that the boxed cell were a mine, and see what follows. A ? marks what is only supposed.
proof-suppose-safe = Suppose that the boxed cell were safe, and see what follows. A ? marks what is only supposed.
proof-clash-too-many-mines = Now the framed { $value } touches too many mines. That cannot be.
proof-clash-too-few-places = Now the framed { $value } has too few places for its mines. That cannot be.
# $needy and $limiting are names from proof-number-name.
proof-clash-of-two = Now the { $needy } needs more than its own cells and the { $limiting } allow. That cannot be.
proof-clash-over-the-total = Now there are more mines than the board has. That cannot be.
# $numbers numbers are framed. They need $need mines, and the supposition leaves only $left.
proof-clash-too-few-left = { $numbers ->
    [one] { $need ->
        [one] Now the framed number needs { $need } mine, but that leaves { $left }. That cannot be.
       *[other] Now the framed number needs { $need } mines, but that leaves { $left }. That cannot be.
    }
   *[other] Now the framed numbers need { $need } mines, but that leaves { $left }. That cannot be.
}
# There is room for $room mines, and the supposition leaves $left to place.
proof-clash-too-many-left = Now there is room for { $room } more, but that leaves { $left }. That cannot be.
proof-therefore-safe = So the supposition was wrong, and the boxed cell is safe.
proof-therefore-a-mine = So the supposition was wrong, and the boxed cell is a mine.
proof-others-follow = The other marks follow in the same way.
