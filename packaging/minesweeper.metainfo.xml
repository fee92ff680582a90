<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id is under one that nobody can have. -->
<component type="desktop-application">
  <id>org.example.minesweeper</id>
  <name>Minesweeper</name>
  <summary>Clear a minefield, or watch a replay</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The minesweeper authors</developer_name>
  <description>
    <p>The Minesweeper of Windows 3.1 as a native game. It deals boards that need no guess, gives hints that say why, keeps a history of every game and plays the replays of other Minesweeper programs.</p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>text/x-minesweeper-replay</mediatype>
    <mediatype>text/x-minesweeper-position</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
