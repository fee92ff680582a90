### Words that belong to the controls themselves, whichever dialog they are in.

# The label beside or above a control. $name is what the control is called, such as "Height".
widget-label = { $name }:

# What a screen reader calls a scroll bar.
widget-scroll-bar = Scroll

# What a screen reader calls the two counters above the field.
widget-mines-left = Mines left
widget-seconds = Seconds
