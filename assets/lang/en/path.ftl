# The path: a lesson leads to a set of drills, and that to a real game. $number and $title are those of a lesson.

path-next-drills = Press Next to practise this in { $drills } drills.
path-next-lesson = Press Next for the next lesson, "{ $title }".
path-next-progress = Press Next to see your progress.
path-next-list = Press Next for the list of lessons.
path-task-lesson = Take lesson { $number }, "{ $title }".
path-task-drills = Practise lesson { $number }, "{ $title }", in { $drills } drills. Solve { $pass } of them at the first try to pass.
path-task-game = Win a real game that needs lesson { $number }, "{ $title }", without help from the coach.
path-lesson-link = Open lesson { $number }, "{ $title }"
# A button in the status bar, which opens that lesson.
path-lesson-button = Lesson { $number }

## The Progress dialog

menu-progress = Pro&gress...
progress-title = Progress
progress-table = Your path
progress-column-topic = Topic
progress-column-lesson = Lesson
progress-column-drills = Drills
progress-column-game = Game
progress-column-mastered = Mastered
progress-topic = { $number }. { $title }
progress-lesson-done = Done
progress-drills-passed = Passed
progress-game-won = Won
progress-to-do = To do
progress-up-next = Next
progress-mastered = Mastered: { $mastered } of { $topics }
progress-next-heading = What to do next
progress-chosen-heading = The topic that you chose
progress-task-mistakes = { $mistakes ->
    [one] You have mastered every topic. Now drill the mistake from your own games that is waiting.
   *[other] You have mastered every topic. Now drill the { $mistakes } mistakes from your own games that are waiting.
}
progress-task-mixed = You have mastered every topic. Keep in practice with a set of mixed drills.

## The summary of a set of drills

summary-title = Summary
summary-score = You solved { $solved } of { $drills } at the first try.
# A screen reader's name for the tick under a drill's number.
summary-solved = Solved
summary-usual-time = Your usual time
summary-rating = Your rating
summary-passed = Well done, you have passed! Now use what you have learnt in a real game that needs it.
summary-not-passed = It takes { $pass } to pass. Look at the lesson again, or try another set.
summary-perfect = Well done! You did not miss one.
summary-weakest = The pattern that you missed most: { $pattern }.
summary-mixed = Mixed drills follow your rating, so that you solve about three in four.
summary-play = &Play the Game
summary-again = &Another Set

## The game that follows the drills

stage-game-title = { $state ->
   *[open] Practice game: { $title }
    [won] Practice game: { $title }, won
    [lost] Practice game: { $title }, lost
}
stage-game-heading = A real game
stage-game-brief = To clear this board you will need lesson { $number }, "{ $title }". You never have to guess.
stage-game-start = Start on the boxed cell.
stage-game-won-heading = You won!
stage-game-won = You cleared a real board that needed lesson { $number }, "{ $title }". Press Next to see your progress.
stage-game-helped-heading = Won, with help
stage-game-helped = Only a win without help counts as progress. Press Next for another board.
stage-game-lost-heading = Not this time
stage-game-lost = Review shows the move that was safe. Press Next for another board.

## The board of the day

daily-streak-pane = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
daily-streak = { $days ->
    [one] You have started a streak. Win the next day's board to make it longer.
   *[other] You have won the board of the day on { $days } days in a row.
}
daily-late = This was the board of an earlier day, so it does not add to your streak.

## The filters of My Mistakes

mistakes-filter-pattern = &Pattern
mistakes-filter-kind = &Kind
mistakes-filter-whose = &Games
mistakes-hidden = { $count ->
    [one] The choices above hide 1 waiting mistake.
   *[other] The choices above hide { $count } waiting mistakes.
}
mistakes-any-pattern = Any pattern
mistakes-any-kind = Any kind
mistakes-avoidable-mines = Avoidable mines
mistakes-needless-guesses = Needless guesses
mistakes-own-games = My own
mistakes-others-games = Other people's
mistakes-all-games = Everyone's
