<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id is under one that nobody can have. -->
<component type="desktop-application">
  <id>org.example.minesweeper</id>
  <name>Minesweeper</name>
  <name xml:lang="de">Minesweeper</name>
  <name xml:lang="es">Buscaminas</name>
  <name xml:lang="ja">マインスイーパ</name>
  <name xml:lang="ru">Сапёр</name>
  <name xml:lang="zh_CN">扫雷</name>
  <name xml:lang="zh_SG">扫雷</name>
  <summary>Clear a minefield, or watch a replay</summary>
  <summary xml:lang="de">Ein Minenfeld räumen oder ein Replay ansehen</summary>
  <summary xml:lang="es">Despeja un campo de minas o mira una repetición</summary>
  <summary xml:lang="ja">地雷原をクリアしたり、リプレイを見たりします</summary>
  <summary xml:lang="ru">Разминируйте поле или посмотрите запись партии</summary>
  <summary xml:lang="zh_CN">扫清雷区，或观看录像</summary>
  <summary xml:lang="zh_SG">扫清雷区，或观看录像</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The minesweeper authors</developer_name>
  <description>
    <p>The Minesweeper of Windows 3.1 as a native game. It deals boards that need no guess, gives hints that say why, keeps a history of every game and plays the replays of other Minesweeper programs.</p>
    <p xml:lang="de">Das Minesweeper aus Windows 3.1 als natives Spiel. Es erzeugt Spielfelder, die ohne Raten lösbar sind, gibt Tipps mit Begründung, speichert jedes Spiel im Verlauf und spielt die Replays anderer Minesweeper-Programme ab.</p>
    <p xml:lang="es">El Buscaminas de Windows 3.1 como juego nativo. Genera tableros que se resuelven sin adivinar, da pistas que explican el porqué, guarda un historial de todas las partidas y reproduce las repeticiones de otros programas de Buscaminas.</p>
    <p xml:lang="ja">Windows 3.1のマインスイーパを再現したネイティブゲームです。推測の要らない盤面、理由のわかるヒント、全ゲームの履歴を備え、ほかのマインスイーパのリプレイも再生できます。</p>
    <p xml:lang="ru">«Сапёр» из Windows 3.1 для современных систем. Создаёт поля, на которых не нужно угадывать, даёт подсказки с объяснениями, хранит историю всех партий и воспроизводит записи из других версий «Сапёра».</p>
    <p xml:lang="zh_CN">Windows 3.1 扫雷的原生版本。它能生成不用猜的盘面，给出讲明理由的提示，保存每一局的记录，还能播放其他扫雷程序的录像。</p>
    <p xml:lang="zh_SG">Windows 3.1 扫雷的原生版本。它能生成不用猜的盘面，给出讲明理由的提示，保存每一局的记录，还能播放其他扫雷程序的录像。</p>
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
