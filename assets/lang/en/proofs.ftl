### The names of patterns, and the steps of a proof.
###
### The field marks the cells that a step speaks of. The numbers that it reads are "circled", the covered cells that two
### numbers share are "shaded", safe cells are "ticked", mines are "marked with a mine", and the cell of a supposition
### is "boxed". A "place" is a covered cell that is not yet known to be safe or a mine.
###
### A page joins up to four of these sentences, and has room for about eight short lines.

## Headings

# A pattern's name as a heading or a label. A pattern is "reduced" if known mines have been taken off its numbers.
proof-pattern-name = { $pattern ->
    [single] One number
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>Hole</hole>
    [triangle] <triangle>Triangle</triangle>
    [pair] <pair>Pair</pair>
    [corner] <corner>Corner</corner>
    [reduced-1-1] <reduced>Reduced</reduced> <one-one>1-1</one-one>
    [reduced-1-2] <reduced>Reduced</reduced> <one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>Reduced</reduced> <one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>Reduced</reduced> <one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>Reduced</reduced> <hole>hole</hole>
    [reduced-triangle] <reduced>Reduced</reduced> <triangle>triangle</triangle>
    [reduced-pair] <reduced>Reduced</reduced> <pair>pair</pair>
    [reduced-corner] <reduced>Reduced</reduced> <corner>corner</corner>
    [chain] <chain>Chain</chain>
    [count] <counting>Counting</counting>
   *[guess] Guess
}

## Steps that read one number. $value is the digit that it shows, and $safe is how many cells are proved safe.

proof-blank = The <circled>circled</circled> cell is <blank>blank</blank>, so no cell that it <touch>touches</touch> is a mine.
proof-has-its-mines = { $value ->
    [one] The <circled>circled</circled> { $value } already <touch>touches</touch> { $value } <known-mine>known mine</known-mine>.
   *[other] The <circled>circled</circled> { $value } already <touch>touches</touch> { $value } <known-mine>known mines</known-mine>.
}
proof-needs-no-more = { $safe ->
    [one] It needs no more, so the <ticked>ticked</ticked> cell next to it is safe.
   *[other] It needs no more, so the <ticked>ticked</ticked> cells next to it are safe.
}
proof-needs-every-place = { $value ->
    [1] The <circled>circled</circled> 1 needs 1 mine, and <touch>touches</touch> only 1 cell that could hold it. So that cell is a <marked-mine>mine</marked-mine>.
   *[other] The <circled>circled</circled> { $value } needs { $value } mines, and <touch>touches</touch> only { $value } cells that could hold them. So those cells are <marked-mine>mines</marked-mine>.
}
# The number touches $known known mines, and needs $mines more.
proof-circled-needs-more = { $known ->
    [one] The <circled>circled</circled> { $value } already <touch>touches</touch> { $known } <known-mine>known mine</known-mine>, so it needs <reduced>{ $mines } more</reduced>.
   *[other] The <circled>circled</circled> { $value } already <touch>touches</touch> { $known } <known-mine>known mines</known-mine>, so it needs <reduced>{ $mines } more</reduced>.
}
proof-needs-every-other-place = { $mines ->
    [one] It has only { $mines } place left, so that cell is a <marked-mine>mine</marked-mine> too.
   *[other] It has only { $mines } places left, so those cells are <marked-mine>mines</marked-mine> too.
}
# Several steps of the kind above are shown at once.
proof-each-needs-every-place = Each <circled>circled</circled> number <touch>touches</touch> only as many cells that could be mines as it needs. So all those cells are <marked-mine>mines</marked-mine>.

## Taking known mines off the numbers of the next step. What a number still needs is written small, in its corner.

# The name of one of two numbers, as in "the 2". Where both show the same digit, it has its side, as in "the left 1".
# $number in the messages below is such a name.
proof-number-name = { $side ->
    [left] left { $value }
    [right] right { $value }
    [upper] upper { $value }
    [lower] lower { $value }
   *[none] { $value }
}
# The same name in another case, for a language that has cases: "linken 1" for "linke 1", or "левой 1" for "левая 1".
# Every message that has $number may use $number_inflected, which is this, as well or instead.
proof-number-name-inflected = { $side ->
    [left] left { $value }
    [right] right { $value }
    [upper] upper { $value }
    [lower] lower { $value }
   *[none] { $value }
}
# One of these ends a page that names two numbers by their sides, if they meet across an edge of a board that wraps.
proof-left-and-right-are-joined = (Left and right are as the two lie once the edges are joined.)
proof-upper-and-lower-are-joined = (Upper and lower are as the two lie once the edges are joined.)
proof-needs-more = { $known ->
    [one] The { $number } touches { $known } <known-mine>known mine</known-mine>, so it needs only { $mines } more.
   *[other] The { $number } touches { $known } <known-mine>known mines</known-mine>, so it needs only { $mines } more.
}
proof-small-number-shows = { $numbers ->
    [one] The <reduced>small number</reduced> in its corner shows that.
   *[other] Their <reduced>small numbers</reduced> show that.
}
proof-some-are-reduced = Where a <circled>circled</circled> number touches <known-mine>known mines</known-mine>, its <reduced>small number</reduced> shows how many more it needs.
# $digits is "1-2-1" or "1-2-2-1".
proof-treat-row-as = So treat these numbers as { $digits }.

## Two numbers that prove mines: the limit that one sets, then the need of the other, then the conclusion

proof-limit = { $mines ->
    [one] The <shaded>shaded</shaded> cells <touch>touch</touch> the { $number }, so they hold at most { $mines } mine.
   *[other] The <shaded>shaded</shaded> cells <touch>touch</touch> the { $number }, so they hold at most { $mines } mines.
}
proof-limit-of-reduced = { $mines ->
    [one] The { $number } needs <reduced>{ $mines } more</reduced> mine, so the <shaded>shaded</shaded> cells hold at most { $mines }.
   *[other] The { $number } needs <reduced>{ $mines } more</reduced> mines, so the <shaded>shaded</shaded> cells hold at most { $mines }.
}
# The number needs $mines, and has $places places outside the shaded cells.
proof-need = { $places ->
    [0] The { $number } needs { $mines }, and has no other place.
    [one] The { $number } needs { $mines }, and has only { $places } other place.
   *[other] The { $number } needs { $mines }, and has only { $places } other places.
}
proof-need-of-reduced = { $places ->
    [0] The { $number } needs { $mines } more, and has no other place.
    [one] The { $number } needs { $mines } more, and has only { $places } other place.
   *[other] The { $number } needs { $mines } more, and has only { $places } other places.
}
proof-so-they-are-mines = { $mines ->
    [one] So that cell is a <marked-mine>mine</marked-mine>.
   *[other] So those cells are <marked-mine>mines</marked-mine>.
}

## Two numbers that prove safe cells: where one has its mines, what that gives the other, then the conclusion

proof-all-is-in-shaded-cells = { $mines ->
    [one] The { $number } needs { $mines } mine, and only the <shaded>shaded</shaded> cells can hold it.
   *[other] The { $number } needs { $mines } mines, and only the <shaded>shaded</shaded> cells can hold them.
}
proof-rest-is-in-shaded-cells = { $mines ->
    [one] The { $number } still needs <reduced>{ $mines } more</reduced> mine, and only the <shaded>shaded</shaded> cells can hold it.
   *[other] The { $number } still needs <reduced>{ $mines } more</reduced> mines, and only the <shaded>shaded</shaded> cells can hold them.
}
# $value is the digit of this number.
proof-other-gets-its-mines = { $value ->
    [1] That gives the { $number } its mine too.
    [2] That gives the { $number } both of its mines.
   *[other] That gives the { $number } all of its mines.
}
proof-so-its-ticked-are-safe = { $safe ->
    [one] So the <ticked>ticked</ticked> cell next to it is safe.
   *[other] So the <ticked>ticked</ticked> cells next to it are safe.
}

## The 1-2-1 and the 1-2-2-1. Each end has a page like that of a 1-2, and a third page joins them.

proof-wall-other-end = Now the other end.
proof-wall-both-ends = Each end has proved one <marked-mine>mine</marked-mine>.
proof-wall-has-its-mines = With those two, every <circled>circled</circled> number has all of its mines.
proof-so-ticked-are-safe = { $safe ->
    [one] So the <ticked>ticked</ticked> cell is safe.
   *[other] So the <ticked>ticked</ticked> cells are safe.
}

## Steps for which no shorter reason was found

proof-try-every-way = Try every way to give the <circled>circled</circled> numbers their mines.
proof-always-safe = { $safe ->
    [one] The newly <ticked>ticked</ticked> cell is always safe.
   *[other] The newly <ticked>ticked</ticked> cells are always safe.
}
proof-always-mines = { $mines ->
    [one] The newly <marked-mine>marked</marked-mine> cell is always a mine.
   *[other] The newly <marked-mine>marked</marked-mine> cells are always mines.
}

## Steps that count the mines. The first sentence says how many are $left, and the later ones refer to those mines.

proof-every-mine-is-found = Every mine on the board is <known-mine>known</known-mine>, so all the other cells are safe.
proof-mines-left = { $left ->
    [one] On the whole board, { $left } mine is left to find.
   *[other] On the whole board, { $left } mines are left to find.
}
# $numbers is how many numbers are circled.
proof-numbers-need-them-all = { $numbers ->
    [one] { $left ->
        [one] The <circled>circled</circled> number needs it.
       *[other] The <circled>circled</circled> number needs all { $left }.
    }
   *[other] The <circled>circled</circled> numbers cannot share a mine, and together need { $left }.
}
proof-none-is-left-over = { $safe ->
    [one] That leaves none for the <ticked>ticked</ticked> cell, so it is safe.
   *[other] That leaves none for the <ticked>ticked</ticked> cells, so they are safe.
}
proof-one-for-each-cell = { $left ->
    [one] Only { $left } place is left, so that cell is the <marked-mine>mine</marked-mine>.
   *[other] Only { $left } places are left, so those cells are the <marked-mine>mines</marked-mine>.
}

## Proof by contradiction: a supposition, the clash that it leads to, and the conclusion

proof-suppose-a-mine = Suppose that the <boxed>boxed</boxed> cell is a mine, and see what goes wrong. A ? marks what is only supposed.
proof-suppose-safe = Suppose that the <boxed>boxed</boxed> cell is safe, and see what goes wrong. A ? marks what is only supposed.
# $mines is more than $value.
proof-clash-too-many-mines = { $mines ->
    [one] Now the <circled>circled</circled> blank cell <touch>touches</touch> a mine.
   *[other] Now the <circled>circled</circled> { $value } <touch>touches</touch> { $mines } mines.
}
proof-clash-too-few-places = { $mines ->
    [one] Now the <circled>circled</circled> { $value } still needs { $mines } mine, but has no place left for it.
   *[other] Now the <circled>circled</circled> { $value } still needs { $mines } mines, but has fewer than { $mines } places left.
}
proof-clash-over-the-total = Now there are more mines than the whole board has.
# $numbers numbers are circled.
proof-clash-numbers-need = { $numbers ->
    [one] { $need ->
        [one] Now the <circled>circled</circled> number still needs { $need } mine.
       *[other] Now the <circled>circled</circled> number still needs { $need } mines.
    }
   *[other] Now the <circled>circled</circled> numbers, which cannot share a mine, still need { $need } in all.
}
proof-clash-too-few-left = { $left ->
    [0] But the board has no mine left.
   *[other] But the board has only { $left } left.
}
# It follows proof-mines-left.
proof-clash-too-little-room = { $room ->
    [0] But no cell can hold one.
   *[other] But the covered cells can hold at most { $room }.
}
# It ends every clash.
proof-clash-cannot-be = That cannot be.
proof-therefore-safe = So what we supposed was wrong. The <boxed>boxed</boxed> cell is not a mine: it is safe.
proof-therefore-a-mine = So what we supposed was wrong. The <boxed>boxed</boxed> cell is not safe: it is a mine.
proof-others-follow = { $others ->
    [one] The other new mark can be proved in the same way.
   *[other] The other { $others } new marks can be proved in the same way.
}
