<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <icon name="minesweeper"/>
    <!-- AVI video claims this too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.minegame"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-replay">
    <comment>Minesweeper replay as text</comment>
    <icon name="minesweeper"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <icon name="minesweeper"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
    <magic priority="60"><match type="string" offset="0" value="# MINESWEEPER-BOARD"/></magic>
  </mime-type>
</mime-info>
