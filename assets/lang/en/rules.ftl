### The dialogs that choose how the game is played. An & stands before an access letter.

## Rules. Each choice has a label, and a sentence under it.

menu-rules = R&ules...
rules-title = Rules
rules-group-guessing = Guessing
rules-luck = &Luck decides
rules-luck-explained = This is the classic game. Sometimes the numbers show no safe cell, and you <forced-guess>have to guess</forced-guess>.
rules-no-guessing = &No guessing
rules-no-guessing-explained = You only get boards that logic can clear, from the first click to the last.
rules-fair = &Fair guesses
rules-fair-explained = When the numbers show no safe cell, any cell that could be safe is safe.
rules-strict = &Strict guesses
rules-strict-explained = As with fair guesses, but if you <needless-guess>guess</needless-guess> when the numbers do show a safe cell, you lose.
rules-group-first-click = First click
rules-safe = S&afe
rules-safe-explained = It is never a mine, as in the classic game.
rules-opening = An &opening
rules-opening-explained = It clears <opening>a whole area</opening>. Boards without guessing always start like this.
rules-unprotected = &Unprotected
rules-unprotected-explained = It can hit a mine, like any other click.
rules-group-no-guess = With no guessing
rules-any-logic = An&y logic
rules-any-logic-explained = A board may be easy, medium or hard.
rules-easy = &Easy logic
rules-easy-explained = It is enough to look at one number at a time.
rules-medium = &Medium logic
rules-medium-explained = At some point you have to compare two numbers.
rules-hard = &Hard logic
rules-hard-explained = At some point you need three numbers or more, or the <counting>count</counting> of the mines that are left.
rules-punish = A &guess always loses
rules-punish-explained = If you open a cell that the numbers do not show to be safe, it is a mine.
rules-note = Changing the rules starts a new game. Each set of rules has its own best times.
rules-note-also-fair = Fair guesses are on as well, so these games have their own best times. Classic Rules switches both off.
rules-classic = &Classic Rules

## New to This?

menu-good-start = &New to This?...
good-start-title = New to This?
good-start-heading-off = Three settings for an easier start
good-start-heading-on = These three settings are on
good-start-opening = Room to begin
good-start-opening-explained = Your first click clears <opening>a whole area</opening>, so you have numbers to work from.
good-start-no-guessing = No guessing
good-start-no-guessing-explained = The numbers always lead to a safe cell, so you need never lose to <bad-luck>bad luck</bad-luck>.
good-start-chords = One click opens a number's neighbours
good-start-chords-explained = When a number <touch>touches</touch> as many <flag>flags</flag> as it says, click it to open the other cells round it. This is called a <chord>chord</chord>. A right click places a flag.
good-start-note = Play with These and Lessons both switch them on. You can go back to the classic game at any time, with Help > New to This.
good-start-switch-on = &Play with These
good-start-switch-off = &Back to Classic
good-start-lessons = &Lessons...
