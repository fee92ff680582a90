### The dialogs. Each section starts with the dialog's entry in its menu, if it has one, and its title.
###
### An & stands before an access letter, which must be the only one of its kind in its dialog or its menu.
### The label of an edit box or a drop-down list has no colon, as widget-label adds that.

## What the dialogs share.

dialog-ok = OK
dialog-cancel = Cancel
dialog-close = Close
dialog-start = &Start
dialog-show-false-starts = Show &false starts
dialog-false-starts-explained = Games lost or left in under 5 s, with under a tenth of the 3BV solved.
# This stands in a table's column, which is otherwise blank.
dialog-yes-in-table = Yes
# A screen reader's name for the box at the left of a title bar.
dialog-control-box = Close

## About.

menu-about = &About...
about-title = About Minesweeper
about-version =
    Minesweeper
    Version { $version }
about-licence =
    Free software, under the MIT licence.
    Chinese, Japanese and names in other scripts use GNU Unifont, under the SIL Open Font License.

## Best Times.

menu-best-times = Best &Times...
best-times-title = Best Times
# $heading is best-times-heading, and $rules is name-rules.
best-times-heading-with-rules = { $heading }, { $rules }
best-times-reset = &Reset Scores
best-times-reset-question = Start all your records afresh, on every shape of board, and for 3BV/s and IOE too? This cannot be undone. The games stay in the history.
# As in the original game, a level with no record shows the highest time that the counter can.
best-times-no-time = 999 s
# A player who has given no name, here and in the History.
best-times-no-name = Anonymous

## Best Time!, which asks for a name.

player-name-title = Best Time!
player-name-box = Your name
player-name-label = Your &name

## The calendar of the Board of the Day.

menu-calendar = &Calendar...
calendar-title = Board of the Day
calendar-earlier-month = Earlier month
calendar-later-month = Later month
# A screen reader's name for the tick on a day whose board has been won.
calendar-won = Won
calendar-note = Click a day to play it. A win on the day adds to the streak.
calendar-level = Level

## Type Code.

menu-type-code = &Type Code...
code-title = Type Code
code-prompt = Type or paste the code of a board, or a link to one.
code-box = Code

## Custom Field.

menu-custom = &Custom...
custom-title = Custom Field
custom-height-not-a-number = Height must be a whole number.
custom-width-not-a-number = Width must be a whole number.
custom-mines-not-a-number = Mines must be a whole number.
custom-height = &Height
custom-width = &Width
custom-mines = &Mines
custom-fit-screen = &Fit Screen

## Message boxes.

message-box-title = Message
confirm-title = Confirm
confirm-yes = &Yes
confirm-no = &No

## Not Saved Yet.

closing-title = Not Saved Yet
# One or more of the sentences at the end of this section follow, each on a line of its own.
closing-introduction = If you close the window now:
closing-waiting = The window closes by itself as soon as all is saved.
closing-close-anyway = &Close Anyway
closing-keep-open = &Keep Open
closing-clicks = Your last clicks will not be played.
closing-game = A game that you played will be lost.
closing-deletion = The games that you deleted will stay in the history.
closing-progress = The result of a drill or a lesson will be lost.
closing-history-change = A change that you made to the history will be lost.
closing-settings = Your changes to the settings will be lost.
closing-transfer = The import or export will stop part-way.

## Drills.

menu-drills = Dr&ills...
drills-title = Drills
# The course that has every pattern in it.
drills-mixed = Mixed
drills-column-pattern = Pattern
drills-column-tried = Tried
# The share of the drills that were solved at the first try.
drills-column-right = Right
drills-column-speed = Speed
drills-table = Patterns
drills-rating = Your <rating>rating</rating>: { $rating }
drills-chart = Your rating after each drill
drills-chart-reading = { $drills ->
    [0] At the start: { $rating }
    [one] After { $drills } drill: { $rating }
   *[other] After { $drills } drills: { $rating }
}
drills-note = Find the safe cells. Only a first try counts.
drills-chart-empty = Your rating will show here
drills-chart-start = At first
drills-chart-end = { $drills ->
    [one] After { $drills } rated drill
   *[other] After { $drills } rated drills
}

## Habits.

menu-habits = &Habits...
habits-title = Habits
habits-table = Patterns
habits-no-games = No games of your own on this board yet, apart from false starts and assisted games. Play some, or import yours. If yours are imported already, select them in History and press My Own.
habits-board = Board
habits-drill = &Drill These Moves
habits-note = Cost is how much longer these moves take you than your easy ones.
habits-column-pattern = Pattern
habits-column-cost = Cost per game
habits-column-trend = Trend
habits-column-moves = Moves
habits-column-median = Median
habits-column-losses = Games lost

## Lessons.

menu-lessons = &Lessons...
lessons-title = Lessons
lessons-column-lesson = Lesson
lessons-column-subject = What it teaches
lessons-column-done = Done
lessons-numbered-title = { $number }. { $title }
lessons-table = Lessons
lessons-note = Each lesson shows an example, and then you try.
lessons-all-done = All done. Coach > Drills has endless practice.

## My Mistakes.

menu-mistakes = My &Mistakes...
mistakes-title = My Mistakes
mistakes-new = New
mistakes-due = Failed, and due again
mistakes-later = Failed, to come back later
mistakes-learnt = Learnt
mistakes-heading = Positions
mistakes-next-comes-back = { $unit ->
    [minutes] { $count ->
        [one] The next comes back in { $count } minute.
       *[other] The next comes back in { $count } minutes.
    }
    [hours] { $count ->
        [one] The next comes back in { $count } hour.
       *[other] The next comes back in { $count } hours.
    }
   *[days] { $count ->
        [one] The next comes back in { $count } day.
       *[other] The next comes back in { $count } days.
    }
}
mistakes-none-waiting = No mistake is waiting just now.
mistakes-introduction = Each avoidable mine and needless guess in your history is a drill, except for blind clicks at the start of a game. One that you fail comes back, later each time, until you have it.

## Help. Its pages are in help.ftl.

menu-help-contents = &Contents
help-title = Minesweeper Help
help-button-contents = &Contents
help-button-previous = &<<
help-button-next = &>>

## Open and Import.

menu-open = &Open...
menu-import = &Import...
file-title-open = Open
file-title-import = Import
file-types-replays = Replays and boards
file-types-openable = Replays, boards, pictures
file-types-all = All files
file-name = File &Name
file-types = List Files of &Type
dialog-reading = Reading...
file-none-here = No such files here.
file-folders = &Folders
file-drives = Dri&ves
file-are-own = These are my &own games
file-whole-folder = &Whole Folder
file-neither-file-nor-folder =
    This is not a file or a folder:
    { $path }
file-not-found =
    There is no file or folder with this name:
    { $path }
file-no-permission =
    You do not have permission to open
    { $path }
# $fault is the system's own sentence on the cause.
file-cannot-open =
    This cannot be opened:
    { $path }
    { $fault }

## Importing and Exporting.

transfer-title-import = Importing
transfer-title-export = Exporting
transfer-searching = Looking for replays...
transfer-progress = File { $done } of { $total }...
transfer-stop = Stop

## Options.

menu-options = &Options...
options-title = Options
options-name = &Name
options-left-click-chords = &Left click on a number <chord>chords</chord>
options-left-click-chords-explained = If the number <touch>touches</touch> as many <flag>flags</flag> as it says, the other cells round it open.
options-click-flags = Click on a number &flags
options-click-flags-explained = If all the <covered>covered</covered> cells round the number must be mines, they get flags. A game in which you use this sets no record.
options-dim-finished = &Dim finished numbers
options-dim-finished-explained = A number fades once it has all its flags and the other cells round it are open.
options-marks = &Marks (?)
options-verdict = &Verdict after each game
options-group-play = Play
options-theme = &Theme
options-cell-size = Cell &size
options-status-bar = Status &bar
options-sound = S&ound
options-group-window = Window
options-group-bbbv = 3BV, plain squares (optional)
options-keys-note = Keys are set in settings.toml.
# A screen reader's names for the two boxes of a level's range, and the word that stands between the boxes.
options-bbbv-least = { $level }, least 3BV
options-bbbv-most = { $level }, most 3BV
options-bbbv-between = to

## Speed Options.

menu-speed-options = &Speed Options...
speed-options-title = Speed Options
speed-options-restart = &Restart after a loss
speed-options-restart-by-share = &Or by share solved
speed-options-restart-below = { $percent ->
    [0] Never
   *[other] With under { $percent }% solved
}
speed-options-records = &Announce speed records
speed-options-records-explained = These are for <rate>3BV/s</rate>, <ioe>IOE</ioe>, each <bbbv>3BV</bbbv> and <nf>no flags</nf>. They are always announced while the figures are open.
speed-options-live = &Live during play
speed-options-live-explained = Time, solved <bbbv>3BV</bbbv>, <rate>3BV/s</rate>, <ioe>IOE</ioe> and <path>Path</path> run as you play, and your records still count. The rest would tell of covered cells, so they wait for the end. Game > View > Figures opens the panel.
speed-options-confine-pointer = &Keep the pointer inside the field
speed-options-note = P pauses, and lets the pointer go. The keys 1, 2 and 3 choose a level.
speed-options-group-play = Play
speed-options-group-figures = Figures in the side panel
speed-options-restart-within = { $seconds ->
    [0] Never
    [one] In the first { $seconds } second
   *[other] In the first { $seconds } seconds
}
