title-lesson = Lektion { $lesson }: { $name }, { $page ->
    [example] Beispiel
   *[unsolved] { $board } von { $boards }
    [solved] { $board } von { $boards }, gelöst
}
lesson-heading-example =
    { $name }
    Beispiel, Teil { $step }/{ $steps }
lesson-heading-board =
    { $name }
    Du bist dran: { $board } von { $boards }
lesson-heading-solved = Richtig!
lesson-heading-finished = Lektion geschafft!
status-lesson-example = Lesen, dann „Weiter“.
lesson-task-open = { $cells ->
    [one] Klicke auf das eine garantiert sichere Feld.
   *[other] Klicke auf die { $cells } garantiert sicheren Felder.
}
lesson-task-flag = { $cells ->
    [one] Klicke mit rechts auf das eine Feld, das eine Mine sein muss.
   *[other] Klicke mit rechts auf die { $cells } Felder, die Minen sein müssen.
}

lesson-opening-title = Erste Schritte
lesson-opening-about = Felder aufdecken und gewinnen
lesson-opening-example-1-step-1 =
    Das Spielfeld besteht aus Quadraten, den Feldern. Anfangs sind alle <covered>verdeckt</covered>. Manche verbergen eine Mine.
    Decke alle Felder ohne Mine auf, um zu gewinnen. Deckst du eine Mine auf, verlierst du.
lesson-opening-example-1-step-2 =
    Ein Linksklick deckt ein Feld auf. Das <circled>eingekreiste</circled> zeigt eine 2.
    Ein Feld <touch>berührt</touch> die Felder ringsum, auch über Eck: 8, am Rand weniger. Hier sind sie <shaded>schraffiert</shaded>. Die 2 sagt: Genau 2 davon sind Minen.
lesson-opening-example-1-step-3 =
    Der nächste Klick traf das <boxed>umrahmte</boxed> Feld. Es ist <blank>leer</blank>: Es <touch>berührt</touch> keine Mine.
    Also hat das Spiel die Felder ringsum für dich aufgedeckt, immer weiter, bis es auf Zahlen stieß.
lesson-opening-before-1 =
    Decke irgendein Feld mit einem Linksklick auf.
    Der erste Klick eines Spiels trifft nie eine Mine. Du kannst nichts falsch machen.
lesson-opening-after-1 =
    Du hast ein <blank>leeres</blank> Feld gefunden, also wurden auch die Felder ringsum aufgedeckt.
    Im echten Spiel deckt der erste Klick manchmal nur eine einzige Zahl auf.
lesson-opening-example-2-step-1 =
    Zahlen zeigen dir, wo die Minen sind.
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> genau eine Mine. Von den 8 Feldern ringsum ist nur das <shaded>schraffierte</shaded> noch <covered>verdeckt</covered>.
lesson-opening-example-2-step-2 =
    Also muss die Mine in diesem Feld liegen. Die Lektion markiert es mit einer kleinen Mine.
    Decke nie ein Feld auf, von dem du weißt, dass es eine Mine ist.
lesson-opening-example-2-step-3 =
    Beide <circled>eingekreisten</circled> Einsen <touch>berühren</touch> diese Mine. Eine 1 berührt nur eine Mine, also liegt in den übrigen <covered>verdeckten</covered> Feldern der beiden keine.
    Ein Feld ohne Mine heißt „sicher“. Die Lektion gibt ihm einen Haken.
lesson-opening-example-2-step-4 =
    Die zwei sicheren Felder zeigen aufgedeckt zwei neue Einsen.
    Die <circled>eingekreiste</circled> <touch>berührt</touch> dieselbe Mine, also ist auch das letzte Feld sicher. Wer es aufdeckt, gewinnt.
lesson-opening-example-2-step-5 =
    Im echten Spiel startet ein Klick auf das gelbe Gesicht ein neues Spiel.
    Der rote Zähler rechts davon zeigt deine Zeit in Sekunden. Der linke beginnt bei der Zahl der Minen.
lesson-opening-before-2 =
    Finde die Mine wie im Beispiel. Beginne mit der <circled>eingekreisten</circled> 1.
    Lass die Mine in Ruhe und decke die anderen 3 <covered>verdeckten</covered> Felder auf. In einer Lektion schadet ein falscher Klick nicht.
lesson-opening-after-2 =
    Die <circled>eingekreiste</circled> 1 <touch>berührte</touch> nur ein <covered>verdecktes</covered> Feld, also war das die Mine.
    Du hast alle Felder ohne Mine aufgedeckt. So gewinnt man.
lesson-opening-before-3 =
    Hier gibt es zwei Minen. Jede <circled>eingekreiste</circled> 1 <touch>berührt</touch> nur ein <covered>verdecktes</covered> Feld.
    Überlege, wo die Minen liegen. Decke dann die 4 sicheren Felder auf.
lesson-opening-after-3 = Das ist schon das ganze Spiel: Finde mit den Zahlen die Minen und decke alle sicheren Felder auf.

lesson-numbers-title = Zahlen
lesson-numbers-about = Zwei Regeln, die das meiste lösen
lesson-numbers-example-1-step-1 =
    Zwei Regeln lösen den größten Teil jedes Spielfelds. Hier ist die erste.
    Die <circled>eingekreiste</circled> 2 braucht 2 Minen. Sie <touch>berührt</touch> nur 2 <covered>verdeckte</covered> Felder, die <shaded>schraffierten</shaded>.
lesson-numbers-example-1-step-2 =
    Also sind beide Felder Minen.
    Regel 1: Braucht eine Zahl so viele Minen, wie sie <covered>verdeckte</covered> Felder hat, sind alle diese Felder Minen.
lesson-numbers-example-1-step-3 =
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> eine dieser Minen und braucht keine mehr. Also sind die <ticked>abgehakten</ticked> Felder sicher.
    Regel 2: Hat eine Zahl alle ihre Minen, sind ihre übrigen <covered>verdeckten</covered> Felder sicher.
lesson-numbers-example-1-step-4 =
    Diese <circled>eingekreiste</circled> 1 <touch>berührt</touch> zwei <covered>verdeckte</covered> Felder, und jedes könnte ihre Mine sein. Hier hilft keine der Regeln.
    Du müsstest raten. Lass solche Felder in Ruhe, bis du mehr weißt.
lesson-numbers-before-1 =
    Eine <circled>eingekreiste</circled> 1 <touch>berührt</touch> nur ein <covered>verdecktes</covered> Feld: Nutze Regel 1. Nutze dann Regel 2 für die zwei anderen eingekreisten Einsen.
    Ein angeklicktes Feld wird hier abgehakt und bleibt verdeckt.
lesson-numbers-after-1 = Die eingekreiste 1 oben links <touch>berührt</touch> ein <covered>verdecktes</covered> Feld. Es muss eine Mine sein. Auch die anderen <circled>eingekreisten</circled> Einsen berühren diese Mine, also sind ihre übrigen verdeckten Felder sicher.
lesson-numbers-before-2 = Suche eine Zahl, die alle ihre <covered>verdeckten</covered> Felder braucht. Suche dann eine Zahl, die alle ihre Minen hat.
lesson-numbers-after-2 = Die obere <circled>eingekreiste</circled> 2 hat nur zwei <covered>verdeckte</covered> Felder, also sind beide Felder Minen. Die untere eingekreiste 2 <touch>berührt</touch> beide, also ist ihr drittes verdecktes Feld sicher.
lesson-numbers-before-3 =
    Jetzt deckt ein Klick das Feld wirklich auf: Es zeigt eine Zahl oder ist leer. Nutze die zwei Regeln, bis alle sicheren Felder aufgedeckt sind.
    Beginne mit der <circled>eingekreisten</circled> 1. Steckst du fest, drücke „Tipp“.
lesson-numbers-after-3 = Du hast alle sicheren Felder allein mit den zwei Regeln aufgedeckt. Versuche sie in jedem Spiel zuerst.

lesson-flags-title = Flaggen
lesson-flags-about = Gefundene Minen markieren
lesson-flags-example-1-step-1 =
    Die <circled>eingekreiste</circled> 3 <touch>berührt</touch> nur 3 <covered>verdeckte</covered> Felder, also sind alle drei Minen.
    Ein echtes Spiel markiert sie nicht für dich, und man vergisst sie leicht.
lesson-flags-example-1-step-2 =
    Ein Rechtsklick setzt eine <flag>Flagge</flag> auf ein <covered>verdecktes</covered> Feld. So merkst du dir eine Mine. Ein Linksklick deckt es dann nicht auf.
    Der rote Zähler oben links zeigt die Minen minus deine Flaggen. Er fiel von 6 auf 3.
lesson-flags-example-1-step-3 =
    Mit <flag>Flaggen</flag> siehst du sichere Felder leicht.
    Die <circled>eingekreiste</circled> 2 <touch>berührt</touch> 2 Flaggen, hat also alle ihre Minen. Ihr übriges <covered>verdecktes</covered> Feld ist sicher.
lesson-flags-example-1-step-4 =
    Ein echtes Spiel prüft deine <flag>Flaggen</flag> nicht. Flagge also nur, was eine Mine sein muss.
    Im echten Spiel macht ein Rechtsklick aus der Flagge ein Fragezeichen für „weiß nicht“. Ein weiterer entfernt es.
lesson-flags-before-1 = Suche eine 1, die nur ein <covered>verdecktes</covered> Feld <touch>berührt</touch>. Dieses Feld muss ihre Mine sein.
lesson-flags-after-1 =
    Jede <circled>eingekreiste</circled> 1 <touch>berührt</touch> nur ein <covered>verdecktes</covered> Feld, und das hast du geflaggt.
    Der Zähler zeigt, dass noch eine Mine zu finden ist.
lesson-flags-before-2 = Suche Zahlen, die alle ihre <covered>verdeckten</covered> Felder brauchen: eine 1 mit einem, eine 2 mit zwei oder eine 3 mit drei Feldern.
lesson-flags-after-2 = Die <circled>eingekreiste</circled> 3 <touch>berührt</touch> nur drei <covered>verdeckte</covered> Felder, die eingekreiste 1 nur eines. Also sind alle vier Felder Minen.
lesson-flags-before-3 =
    <flag>Flagge</flag> jede Mine, die du findest. <touch>Berührt</touch> eine Zahl so viele Flaggen, wie sie anzeigt, decke ihre übrigen <covered>verdeckten</covered> Felder auf.
    Beginne mit der <circled>eingekreisten</circled> 1 und decke nach und nach alle sicheren Felder auf.
lesson-flags-after-3 =
    Mit <flag>Flaggen</flag> musst du keine Mine zweimal herleiten.
    Sie sind nur eine Hilfe: Du kannst auch ohne sie gewinnen.

lesson-chords-title = Chords
lesson-chords-about = Mehrere sichere Felder mit einem Klick
lesson-chords-example-1-step-1 =
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> eine <flag>Flagge</flag>, hat also ihre Mine. Ihre drei übrigen <covered>verdeckten</covered> Felder sind sicher.
    Du könntest sie mit drei Klicks aufdecken, aber es geht schneller.
lesson-chords-example-1-step-2 =
    Ein <chord>Chord</chord> deckt alle auf einmal auf. Zeige auf die Zahl, drücke beide Maustasten und lass los.
    Die mittlere Taste tut dasselbe, ebenso ein Linksklick mit gedrückter Umschalttaste.
lesson-chords-example-1-step-3 =
    Ein <chord>Chord</chord> geht nur bei einer Zahl, die so viele <flag>Flaggen</flag> <touch>berührt</touch>, wie sie anzeigt. Diese <circled>eingekreiste</circled> 1 hat keine, also passiert nichts.
    Steht eine Flagge falsch, deckt der Chord die echte Mine auf.
lesson-chords-before-1 =
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> eine <flag>Flagge</flag>, hat also ihre Mine.
    Mache einen <chord>Chord</chord>: Klicke die 1 mit beiden Maustasten zugleich an, mit der mittleren oder mit gedrückter Umschalttaste.
lesson-chords-after-1 = Ein <chord>Chord</chord> hat alle vier verdeckten Felder ohne <flag>Flagge</flag> aufgedeckt, die die 1 <touch>berührte</touch>.
lesson-chords-before-2 =
    Die <circled>eingekreiste</circled> 1 hat noch keine <flag>Flagge</flag>. Eine andere 1 <touch>berührt</touch> nur ein <covered>verdecktes</covered> Feld. Es muss die Mine sein.
    Flagge es per Rechtsklick. Mache dann einen <chord>Chord</chord> auf der eingekreisten 1.
lesson-chords-after-2 = Erst <flag>flaggen</flag>, dann <chord>chorden</chord>. So decken schnelle Spieler die meisten Felder auf.
lesson-chords-before-3 =
    Decke alle sicheren Felder nur mit <chord>Chords</chord> auf.
    Beginne mit den zwei <circled>eingekreisten</circled> Einsen und <flag>flagge</flag> ihre Minen. Mache dann einen Chord auf einer Zahl, die alle ihre Flaggen hat, und so weiter.
lesson-chords-after-3 =
    Du hast alle sicheren Felder mit <flag>Flaggen</flag> und <chord>Chords</chord> aufgedeckt.
    Im echten Spiel kannst du Chords und einfache Klicks beliebig mischen.

lesson-1-1-title = 1-1
lesson-1-1-about = Zwei Zahlen teilen sich eine Mine
lesson-1-1-example-1-step-1 =
    Hier verrät keine Zahl allein genug. Lies also zwei zusammen.
    Die <circled>eingekreiste</circled> 1 berührt zwei verdeckte Felder, die <shaded>schraffierten</shaded>. Genau eines ist eine Mine, aber du weißt nicht, welches.
lesson-1-1-example-1-step-2 =
    Nun zur 1 rechts daneben. Auch sie berührt beide <shaded>schraffierten</shaded> Felder: Die zwei Zahlen teilen sie sich.
    Egal in welchem davon die Mine liegt, die rechte <circled>eingekreiste</circled> 1 berührt sie.
lesson-1-1-example-1-step-3 =
    Also hat die rechte <circled>eingekreiste</circled> 1 ihre Mine in den <shaded>schraffierten</shaded> Feldern. Ihr drittes verdecktes Feld muss sicher sein.
    Eine Zahlengruppe, die man auf einen Blick erkennt, heißt <pattern>Muster</pattern>. Dieses ist das <one-one>1-1</one-one>.
lesson-1-1-before-1 =
    Beginne mit der <circled>eingekreisten</circled> 1 am Rand. In welchen zwei Feldern kann ihre Mine liegen?
    Die andere eingekreiste 1 berührt beide und noch ein verdecktes Feld.
lesson-1-1-after-1 = Die rechte <circled>eingekreiste</circled> 1 hat ihre Mine in den zwei Feldern über den Einsen. Die linke 1 berührt beide, also ist das auch ihre Mine. Ihr drittes verdecktes Feld ist sicher.
lesson-1-1-before-2 =
    Ein <pattern>Muster</pattern> gilt in jeder Richtung. Beginne mit der oberen <circled>eingekreisten</circled> 1.
    Die untere berührt auch deren zwei Felder. Alle anderen verdeckten Felder der unteren sind sicher.
lesson-1-1-after-2 = Die obere <circled>eingekreiste</circled> 1 hat ihre Mine in den zwei Feldern links. Die untere 1 berührt beide, also sind ihre drei übrigen verdeckten Felder sicher.
lesson-1-1-before-3 = Finde das <one-one>1-1</one-one> selbst. Suche eine 1, die nur zwei verdeckte Felder berührt, und daneben eine 1, die beide berührt.
lesson-1-1-after-3 = Die untere <circled>eingekreiste</circled> 1 hat ihre Mine in den zwei Feldern links. Die obere 1 berührt beide, also ist ihr drittes verdecktes Feld sicher.

lesson-1-2-title = 1-2
lesson-1-2-about = Eine 2 braucht eine Mine abseits der 1
lesson-1-2-example-1-step-1 =
    Die <circled>eingekreisten</circled> Zahlen 1 und 2 berühren je drei verdeckte Felder. Die zwei <shaded>schraffierten</shaded> teilen sie sich.
    Das dritte Feld der 1 liegt gleich links von diesen, das dritte der 2 gleich rechts.
lesson-1-2-example-1-step-2 =
    Beide <shaded>schraffierten</shaded> Felder berühren die eingekreiste 1, enthalten also zusammen höchstens eine Mine.
    Die eingekreiste 2 braucht zwei. Also muss ihr drittes verdecktes Feld eine Mine sein.
lesson-1-2-example-1-step-3 =
    Die 2 braucht nun noch eine Mine, wie ihre kleine Zahl zeigt.
    Dafür bleiben nur die <shaded>schraffierten</shaded> Felder. Also ist genau eines davon eine Mine.
lesson-1-2-example-1-step-4 =
    Die 1 berührt beide <shaded>schraffierten</shaded> Felder, also liegt dort auch ihre Mine. Ihr drittes verdecktes Feld ist sicher.
    Dieses <pattern>Muster</pattern> ist das <one-two>1-2</one-two>: eine Mine auf der Seite der 2, ein sicheres Feld auf der Seite der 1.
lesson-1-2-before-1 =
    Finde die zwei verdeckten Felder, die sich die <circled>eingekreisten</circled> Zahlen 2 und 1 teilen.
    Jede Zahl hat noch ein drittes. Welches davon ist eine Mine, welches sicher?
lesson-1-2-after-1 = Die gemeinsamen Felder enthalten höchstens eine Mine, also ist das dritte verdeckte Feld der 2 eine Mine. Ihre zweite Mine liegt in den gemeinsamen Feldern, also ist das dritte verdeckte Feld der 1 sicher.
lesson-1-2-before-2 = Finde diesmal die Mine. Die <circled>eingekreisten</circled> Zahlen 1 und 2 teilen sich zwei verdeckte Felder. Können beide Minen der 2 dort liegen?
lesson-1-2-after-2 = Die zwei gemeinsamen Felder berühren die 1, enthalten also höchstens eine Mine. Die 2 braucht zwei, also ist ihr drittes verdecktes Feld eine Mine.
lesson-1-2-before-3 = Finde das <one-two>1-2</one-two> selbst. Suche eine 1 neben einer 2, die nur drei verdeckte Felder berührt und zwei davon mit der 1 teilt.
lesson-1-2-after-3 = Das dritte verdeckte Feld der <circled>eingekreisten</circled> 2 ist eine Mine. Ihre zweite Mine liegt in den gemeinsamen Feldern. Das ist auch die Mine der eingekreisten 1, also ist deren drittes verdecktes Feld sicher.

lesson-1-2-1-title = 1-2-1 und 1-2-2-1
lesson-1-2-1-about = Zwei Zahlenreihen zum Wiedererkennen
lesson-1-2-1-example-1-step-1 =
    Eine gerade Reihe verdeckter Felder heißt <wall>Wand</wall>. Die <circled>eingekreisten</circled> Zahlen 1, 2, 1 stehen an einer Wand.
    Sie bilden zweimal das <pattern>Muster</pattern> <one-two>1-2</one-two>, mit derselben 2. Nimm dir eines nach dem anderen vor.
lesson-1-2-1-example-1-step-2 =
    Lies zuerst die <circled>eingekreiste</circled> 1 mit der eingekreisten 2. Die <shaded>schraffierten</shaded> Felder berühren die 1, enthalten also höchstens eine Mine.
    Die 2 braucht zwei, also ist ihr drittes verdecktes Feld eine Mine.
lesson-1-2-1-example-1-step-3 =
    Die jetzt <circled>eingekreiste</circled> 1 berührt diese Mine, also sind ihre übrigen verdeckten Felder sicher.
    Die eingekreiste 2 braucht noch eine Mine, wie ihre kleine Zahl zeigt. Dafür bleibt ihr nur ein Feld.
lesson-1-2-1-example-1-step-4 =
    Also ist das Feld über der linken <circled>eingekreisten</circled> 1 eine Mine, und das letzte Feld dieser 1 ist sicher.
    Beim <one-two-one>1-2-1</one-two-one> an einer <wall>Wand</wall> liegen die Minen direkt vor den Einsen. Die übrigen Felder der drei Zahlen sind sicher.
lesson-1-2-1-before-1 =
    Die <circled>eingekreisten</circled> Zahlen sind ein <one-two-one>1-2-1</one-two-one>, mit der <wall>Wand</wall> links davon.
    Überlege, wo die zwei Minen liegen. Die übrigen verdeckten Felder dieser Zahlen sind sicher.
lesson-1-2-1-after-1 = Die Minen liegen direkt vor den beiden Einsen. Damit haben alle drei Zahlen ihre Minen, also sind ihre übrigen verdeckten Felder sicher.
lesson-1-2-1-example-2-step-1 =
    Diese <circled>eingekreisten</circled> Zahlen sind ein <one-two-two-one>1-2-2-1</one-two-two-one>. Es hat an jedem Ende ein <one-two>1-2</one-two>.
    Nimm das linke Paar. Die <shaded>schraffierten</shaded> Felder enthalten höchstens eine Mine, also ist das dritte Feld der linken eingekreisten 2 eine Mine.
lesson-1-2-1-example-2-step-2 =
    Nun das rechte Paar. Die <circled>eingekreiste</circled> 1 berührt diese Mine, also ist ihr anderes verdecktes Feld sicher.
    Die eingekreiste 2 braucht noch eine Mine und hat dafür nur noch ein Feld.
lesson-1-2-1-example-2-step-3 =
    Also ist auch das Feld über der linken <circled>eingekreisten</circled> 2 eine Mine. Alle vier Zahlen haben nun ihre Minen, ihre übrigen Felder sind also sicher.
    Beim <one-two-two-one>1-2-2-1</one-two-two-one> an einer <wall>Wand</wall> liegen die Minen direkt vor den Zweien.
lesson-1-2-1-before-2 =
    Die <circled>eingekreisten</circled> Zahlen sind ein <one-two-two-one>1-2-2-1</one-two-two-one>, mit der <wall>Wand</wall> links davon.
    Überlege, wo die zwei Minen liegen. Die übrigen verdeckten Felder dieser Zahlen sind sicher.
lesson-1-2-1-after-2 = Die Minen liegen direkt vor den beiden Zweien. Damit haben alle vier Zahlen ihre Minen, also sind ihre übrigen verdeckten Felder sicher.
lesson-1-2-1-before-3 = Finde das <pattern>Muster</pattern> selbst. Suche ein <one-two-one>1-2-1</one-two-one> oder ein <one-two-two-one>1-2-2-1</one-two-two-one> in gerader Linie an einer <wall>Wand</wall> aus verdeckten Feldern.
lesson-1-2-1-after-3 = Es war ein <one-two-one>1-2-1</one-two-one>. Die Minen liegen direkt vor den Einsen, also sind die übrigen verdeckten Felder der drei Zahlen sicher.

lesson-reducing-title = Reduzieren
lesson-reducing-about = Bekannte Minen von einer Zahl abziehen
lesson-reducing-example-1-step-1 =
    <pattern>Muster</pattern> verstecken sich oft hinter größeren Zahlen.
    Jede <circled>eingekreiste</circled> 2 berührt die Flagge, hat also schon eine ihrer Minen. In den Lektionen stimmt jede Flagge.
lesson-reducing-example-1-step-2 =
    Also braucht jede 2 nur noch eine Mine. Lies sie als 1, wie ihre kleine Zahl zeigt.
    2 minus 1 bekannte Mine ergibt 1. Dieses Abziehen heißt: die Zahl <reduced>reduzieren</reduced>.
lesson-reducing-example-1-step-3 =
    Nun wirken beide wie ein <one-one>1-1</one-one>. Die rechte <circled>eingekreiste</circled> 2 hat ihre letzte Mine in den <shaded>schraffierten</shaded> Feldern.
    Die linke eingekreiste 2 berührt beide, also ist das auch ihre letzte Mine. Ihr übriges Feld ist sicher.
lesson-reducing-before-1 =
    Jede <circled>eingekreiste</circled> 2 berührt eine Flagge. Wie viele Minen braucht jede noch?
    Lass das Feld mit der Flagge weg und suche ein <pattern>Muster</pattern>, das du kennst.
lesson-reducing-after-1 = Jede 2 braucht noch eine Mine, also wirken sie wie ein <one-one>1-1</one-one>. Die linke <circled>eingekreiste</circled> 2 hat diese Mine in den zwei Feldern darüber. Die rechte 2 berührt beide, also ist ihr übriges Feld sicher.
lesson-reducing-example-2-step-1 =
    Um eine Zahl zu <reduced>reduzieren</reduced>, zähle die Flaggen, die sie berührt, und ziehe sie ab.
    Die <circled>eingekreiste</circled> 3 berührt 2 Flaggen, lies sie also als 1. Die eingekreiste 2 berührt keine und bleibt eine 2.
lesson-reducing-example-2-step-2 =
    Also wirken beide wie ein <one-two>1-2</one-two>. Die <shaded>schraffierten</shaded> Felder enthalten höchstens eine Mine, da die 3 nur noch eine braucht.
    Die 2 braucht zwei, also ist ihr drittes verdecktes Feld eine Mine.
lesson-reducing-example-2-step-3 =
    Die 2 braucht noch eine Mine. Die muss in den <shaded>schraffierten</shaded> Feldern liegen und ist auch die letzte Mine der 3.
    Also ist das übrige, nicht schraffierte Feld der 3 sicher.
lesson-reducing-before-2 = Nur eine der <circled>eingekreisten</circled> Zweien berührt die Flagge. <reduced>Reduziere</reduced> sie und suche ein <pattern>Muster</pattern>, das du kennst.
lesson-reducing-after-2 = Die linke <circled>eingekreiste</circled> 2 braucht noch eine Mine, also wirken beide wie ein <one-two>1-2</one-two>. Außer den zwei gemeinsamen Feldern hat die rechte 2 ein verdecktes Feld: eine Mine. Die linke 2 hat eines ohne Flagge: Es ist sicher.
lesson-reducing-before-3 = <reduced>Reduziere</reduced> die Zahlen an der Flagge. Suche dann an der <wall>Wand</wall> ein <one-two-one>1-2-1</one-two-one>.
lesson-reducing-after-3 = Die rechte <circled>eingekreiste</circled> 2 berührt die Flagge, lies sie also als 1. Das ergibt ein <one-two-one>1-2-1</one-two-one>. Die Minen liegen direkt vor seinen beiden Enden, und seine übrigen Felder sind sicher.

lesson-holes-title = Löcher und Dreiecke
lesson-holes-about = Zahlenpaare, die nicht an einer Wand liegen
lesson-holes-example-1-step-1 =
    In dieser <wall>Wand</wall> ist ein Feld aufgedeckt, wie ein Loch.
    Die <circled>eingekreiste</circled> 1 steht vor dem Loch. Ihre einzigen verdeckten Felder sind die zwei <shaded>schraffierten</shaded>, also ist eines davon eine Mine.
lesson-holes-example-1-step-2 =
    Auch die 1 im Loch berührt beide <shaded>schraffierten</shaded> Felder. Also hat sie ihre Mine, und die drei Felder hinter ihr sind sicher.
    Dieses <pattern>Muster</pattern> heißt <hole>Loch</hole>. Es wirkt genau wie ein <one-one>1-1</one-one>.
lesson-holes-before-1 = Die untere <circled>eingekreiste</circled> 1 berührt nur zwei verdeckte Felder. Berührt die obere beide? Was berührt sie noch?
lesson-holes-after-1 = Die untere <circled>eingekreiste</circled> 1 hat ihre Mine in den zwei Feldern neben der oberen 1. Das ist auch die Mine der oberen 1, also sind die drei Felder über ihr sicher.
lesson-holes-example-2-step-1 =
    Zwei Zahlen können sich auch drei Felder teilen.
    Die <circled>eingekreiste</circled> 1 berührt nur drei verdeckte Felder, die <shaded>schraffierten</shaded>. Also ist eines davon eine Mine.
lesson-holes-example-2-step-2 =
    Auch die 1 links daneben berührt alle drei. Also hat sie ihre Mine, und ihr viertes verdecktes Feld ist sicher.
    Die drei gemeinsamen Felder geben dem <pattern>Muster</pattern> seinen Namen: <triangle>Dreieck</triangle>.
lesson-holes-before-2 = Die obere <circled>eingekreiste</circled> 1 berührt drei verdeckte Felder. Die untere berührt alle drei und noch eines.
lesson-holes-after-2 = Die obere <circled>eingekreiste</circled> 1 hat ihre Mine in den drei gemeinsamen Feldern. Das ist auch die Mine der unteren 1, also ist deren viertes verdecktes Feld sicher.
lesson-holes-example-3-step-1 =
    Ein <triangle>Dreieck</triangle> kann auch wie ein <one-two>1-2</one-two> wirken.
    Die drei <shaded>schraffierten</shaded> Felder berühren die eingekreiste 1, enthalten also höchstens eine Mine. Die eingekreiste 2 braucht zwei, also ist ihr viertes verdecktes Feld eine Mine.
lesson-holes-example-3-step-2 =
    Die 2 braucht noch eine Mine. Die muss in den <shaded>schraffierten</shaded> Feldern liegen und ist auch die Mine der 1.
    Also sind die drei nicht schraffierten verdeckten Felder der 1 sicher.
lesson-holes-before-3 =
    Finde die drei verdeckten Felder, die sich die <circled>eingekreisten</circled> Zahlen 1 und 2 teilen.
    Welches verdeckte Feld berührt die 2 noch? Welche berührt die 1 noch?
lesson-holes-after-3 = Das vierte verdeckte Feld der <circled>eingekreisten</circled> 2 ist eine Mine. Ihre zweite Mine liegt in den gemeinsamen Feldern, also sind die drei übrigen verdeckten Felder der eingekreisten 1 sicher.

lesson-chains-title = Ecken und Ketten
lesson-chains-about = Drei Zahlen zusammen lesen
lesson-chains-example-1-step-1 =
    Dieses <pattern>Muster</pattern> ist eine 1-3-1-<corner>Ecke</corner>. Die 3 berührt fünf verdeckte Felder.
    Ein <shaded>schraffiertes</shaded> Paar teilt sie mit der linken <circled>eingekreisten</circled> 1, eines mit der unteren 1. Ihr fünftes Feld liegt an der Ecke, zwischen den Paaren.
lesson-chains-example-1-step-2 =
    Jedes <shaded>schraffierte</shaded> Paar berührt eine 1, enthält also höchstens eine Mine. Das macht höchstens zwei.
    Die 3 braucht drei Minen, also muss das Feld an der Ecke eine Mine sein.
lesson-chains-example-1-step-3 =
    Die 3 braucht noch zwei, also enthält jedes <shaded>schraffierte</shaded> Paar genau eine Mine.
    Damit hat die linke <circled>eingekreiste</circled> 1 ihre Mine, und ihr drittes verdecktes Feld ist sicher. Die untere 1 hat kein drittes.
lesson-chains-before-1 =
    Die <circled>eingekreisten</circled> Zahlen sind eine 1-3-1-<corner>Ecke</corner>. Jede 1 teilt zwei Felder mit der 3, und eines der zwei ist eine Mine.
    Berührt eine der Einsen noch ein verdecktes Feld?
lesson-chains-after-1 = Die 3 bekommt je eine Mine aus den Feldern, die sie mit jeder 1 teilt, und die dritte an der Ecke. Also hat die obere <circled>eingekreiste</circled> 1 ihre Mine, und ihr drittes verdecktes Feld ist sicher.
lesson-chains-example-2-step-1 =
    Drei Zweien bilden eine andere Art Ecke.
    Die linke <circled>eingekreiste</circled> 2 braucht zwei Minen in drei verdeckten Feldern. Nur eines davon ist nicht <shaded>schraffiert</shaded>. Also enthält das schraffierte Paar mindestens eine Mine.
lesson-chains-example-2-step-2 =
    Auch die untere <circled>eingekreiste</circled> 2 braucht zwei Minen in drei verdeckten Feldern.
    Also enthält auch dieses zweite <shaded>schraffierte</shaded> Paar mindestens eine Mine.
lesson-chains-example-2-step-3 =
    Die 2 im Knick berührt beide Paare, und jedes hat eine Mine. Mehr braucht sie nicht.
    Also ist ihr fünftes Feld sicher, das an der Ecke zwischen den Paaren.
lesson-chains-before-2 =
    Die <circled>eingekreisten</circled> Zahlen sind eine 2-2-2-<corner>Ecke</corner>. Die 2 im Knick teilt mit jeder äußeren 2 zwei Felder. Finde sie.
    Welches ihrer fünf verdeckten Felder bleibt übrig?
lesson-chains-after-2 = Jede äußere 2 hat mindestens eine Mine in den Feldern, die sie mit der 2 im Knick teilt. Das macht zwei, also ist das Feld an der Ecke sicher.
lesson-chains-example-3-step-1 =
    Du kannst ein Feld auch im Kopf testen, ganz ohne <pattern>Muster</pattern>.
    Nimm an, das <boxed>umrahmte</boxed> Feld wäre eine Mine, und sieh, was folgt. Ein kleines Fragezeichen zeigt, was nur angenommen ist.
lesson-chains-example-3-step-2 =
    Dann hätte die <circled>eingekreiste</circled> 1 ihre Mine.
    Also wäre ihr anderes verdecktes Feld sicher.
lesson-chains-example-3-step-3 =
    Dann blieben der <circled>eingekreisten</circled> 3 nur drei verdeckte Felder für ihre drei Minen.
    Also wären alle drei Felder Minen.
lesson-chains-example-3-step-4 =
    Doch dann würde diese <circled>eingekreiste</circled> 1 zwei Minen berühren.
    Das kann nicht sein, also war die Annahme falsch.
lesson-chains-example-3-step-5 =
    Also ist das <boxed>umrahmte</boxed> Feld keine Mine. Es ist sicher.
    So von Zahl zu Zahl zu gehen heißt <chain>Kette</chain>. Gibt es keinen Widerspruch, ist nichts bewiesen. Teste dann ein anderes Feld.
lesson-chains-before-3 = Die oberste <circled>eingekreiste</circled> 1 hat zwei verdeckte Felder. Nimm an, das obere sei eine Mine. Verfolge das über die 3 bis zur linken 1. Gibt es einen Widerspruch, ist das Feld sicher.
lesson-chains-after-3 = Wäre das <ticked>abgehakte</ticked> Feld eine Mine, wäre das Feld darunter sicher. Die 3 bräuchte ihre anderen drei Felder, und die linke <circled>eingekreiste</circled> 1 würde zwei Minen berühren. Das kann nicht sein.

lesson-counting-title = Minen zählen
lesson-counting-about = Was der Zähler gegen Ende verrät
lesson-counting-example-1-step-1 =
    Der rote Zähler oben links zeigt die Minen minus die Flaggen. Stimmen deine Flaggen, fehlen noch so viele Minen.
    Hier zeigt er 1. Also ist nur eines der vier verdeckten Felder ohne Flagge eine Mine.
lesson-counting-example-1-step-2 =
    Die <circled>eingekreiste</circled> 1 braucht eine Mine. Ihre einzigen verdeckten Felder sind die zwei <shaded>schraffierten</shaded>.
    Also liegt die letzte Mine des Spielfelds in einem der beiden.
lesson-counting-example-1-step-3 =
    Für die anderen zwei Felder bleibt keine Mine. Sie sind sicher, obwohl keine Zahl sie berührt.
    Zeigt der Zähler 0 und stimmen deine Flaggen, sind alle verdeckten Felder ohne Flagge sicher.
lesson-counting-before-1 = Keine Zahl berührt die letzten drei verdeckten Felder ohne Flagge. Lies den Zähler oben links: Wie viele Minen sind noch zu finden?
lesson-counting-after-1 = Der Zähler zeigt 0, also trägt jede Mine eine Flagge. Die übrigen verdeckten Felder müssen sicher sein.
lesson-counting-before-2 =
    Der Zähler zeigt 1. Die obere <circled>eingekreiste</circled> 1 berührt eine Flagge, also ist ihr anderes verdecktes Feld sicher.
    Wo liegt dann die Mine der unteren eingekreisten 1? Bleibt eine für den Rest?
lesson-counting-after-2 = Die obere <circled>eingekreiste</circled> 1 hat ihre Mine, also ist das Feld sicher, das sie mit der unteren teilt. Der unteren 1 bleibt ein Feld für ihre Mine. Es ist die letzte Mine, also sind auch die anderen vier Felder sicher.
lesson-counting-example-3-step-1 =
    Hier zeigt der Zähler 2.
    Die <circled>eingekreiste</circled> 1 braucht eine dieser Minen, in den zwei <shaded>schraffierten</shaded> Feldern.
lesson-counting-example-3-step-2 =
    Die <circled>eingekreiste</circled> 3 berührt zwei Flaggen, braucht also noch eine Mine, in diesen zwei <shaded>schraffierten</shaded> Feldern.
    Die 1 am linken Rand berührt diese Felder nicht, also ist das eine andere Mine.
lesson-counting-example-3-step-3 =
    Eine Mine in jedem <shaded>schraffierten</shaded> Paar macht zwei, und nur zwei sind übrig.
    Also sind die anderen zwei verdeckten Felder ohne Flagge sicher.
lesson-counting-before-3 = Der Zähler zeigt 2. Finde zwei Zahlen, die je noch eine Mine brauchen und kein verdecktes Feld gemeinsam haben.
lesson-counting-after-3 = Zwei Minen sind übrig. Jede <circled>eingekreiste</circled> 1 braucht eine, und sie haben kein Feld gemeinsam. Also bleibt keine Mine für die Felder, die keine der beiden berührt.

lesson-guessing-title = Raten
lesson-guessing-about = Was tun, wenn kein Feld garantiert sicher ist
lesson-guessing-example-1-step-1 =
    Manchmal ist kein Feld garantiert sicher, und du musst raten. Das <odds>Risiko</odds> sagt, wie wahrscheinlich ein Feld eine Mine ist.
    Die 1 hat eine Mine in drei <shaded>schraffierten</shaded> Feldern. Das Risiko ist also je 1 von 3 oder 33 %.
lesson-guessing-example-1-step-2 =
    Der Zähler zeigt 10 Minen. Eine liegt neben der 1. Die anderen 9 liegen in den 60 Feldern, die sie nicht berührt.
    Dort ist das <odds>Risiko</odds> also 9 von 60 oder 15 %. Jedes Feld zeigt nun sein Risiko.
lesson-guessing-example-1-step-3 =
    Rate dort, wo das <odds>Risiko</odds> am kleinsten ist: hier abseits der 1.
    Wähle bei Gleichstand eine Ecke wie die <boxed>umrahmte</boxed>. Sie berührt nur drei Felder, ist also am ehesten <blank>leer</blank> und deckt dann weitere Felder auf.
lesson-guessing-before-1 =
    Die 2 hat zwei Minen in 5 Feldern. Die anderen 8 Minen liegen in den 58 Feldern, die sie nicht berührt.
    Ist das <odds>Risiko</odds> neben der 2 kleiner oder abseits? Klicke dort auf ein beliebiges Feld.
lesson-guessing-after-1 = Neben der 2 ist das <odds>Risiko</odds> 2 von 5 oder 40 %. Überall sonst ist es 8 von 58 oder 14 %. Ein Feld abseits der 2 ist also die bessere Wahl.
lesson-guessing-before-2 =
    Hier liegen die Minen dicht. Die 1 und die 2 berühren je 3 Felder. Die anderen 56 verdeckten Felder enthalten 23 Minen.
    Berechne die drei <odds>Risiken</odds> und klicke auf ein Feld mit dem kleinsten.
lesson-guessing-after-2 = Neben der 1 ist das <odds>Risiko</odds> 1 von 3 oder 33 %. Neben der 2 sind es 67 %, sonst 23 von 56 oder 41 %. Diesmal ist also ein Feld neben einer Zahl am besten.
lesson-guessing-example-3-step-1 = Die letzte Mine liegt in einem der zwei <shaded>schraffierten</shaded> Felder. Jede Zahl, die eines berührt, berührt beide. Also kann keine sie unterscheiden.
lesson-guessing-example-3-step-2 =
    Jedes Feld hat ein <odds>Risiko</odds> von 50 %, daher heißt das <fifty-fifty>50/50</fifty-fifty>. Nachdenken hilft nicht mehr, du musst eines wählen.
    Ist es die Mine, ist das <bad-luck>Pech</bad-luck> und nicht dein Fehler.
lesson-guessing-before-3 =
    Eine Mine ist übrig, und zwei Felder kommen infrage. Kann eine Zahl sie unterscheiden?
    Wenn nicht, klicke auf eines der beiden.
lesson-guessing-after-3 =
    Es war ein <fifty-fifty>50/50</fifty-fifty>, also war jedes der beiden Felder richtig.
    Willst du lieber nie raten, wähle „Ohne Raten“ unter Spiel > Regeln.

lesson-hexagons-title = Sechsecke
lesson-hexagons-about = Hier berührt ein Feld 6 andere
lesson-hexagons-example-1-step-1 =
    Hier sind die Felder Sechsecke. Jedes <touch>berührt</touch> die Felder an seinen sechs Seiten.
    Die <circled>eingekreiste</circled> 2 zählt also die Minen in den 6 <shaded>schraffierten</shaded> Feldern. Genau 2 davon sind Minen.
lesson-hexagons-example-1-step-2 =
    Am Rand <touch>berührt</touch> ein Feld weniger Felder. Die <circled>eingekreiste</circled> 1 zählt nur die 3 <shaded>schraffierten</shaded>.
    Alle anderen Regeln sind wie auf Quadraten.
lesson-hexagons-before-1 = Sieh dir die Felder um die <circled>eingekreiste</circled> 1 an. Nur eines ist noch <covered>verdeckt</covered>, also muss ihre Mine dort liegen.
lesson-hexagons-after-1 = Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> kein anderes verdecktes Feld, also ist dieses eine Mine. Deine <flag>Flagge</flag> markiert sie.
lesson-hexagons-before-2 =
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> die Mine, die du geflaggt hast, braucht also keine mehr.
    Ihre zwei anderen <covered>verdeckten</covered> Felder sind sicher. Klicke auf beide, um zu gewinnen.
lesson-hexagons-after-2 =
    Du hast ein Spielfeld aus Sechsecken gelöst.
    Um so zu spielen, wähle „Sechsecke“ unter Spiel > Form.

lesson-triangles-title = Dreiecke
lesson-triangles-about = Hier berührt ein Feld 12 andere
lesson-triangles-example-1-step-1 =
    Hier sind die Felder Dreiecke. Zwei Felder <touch>berühren</touch> sich schon, wenn nur ihre Ecken zusammenstoßen.
    Die <circled>eingekreiste</circled> 3 zählt also die Minen in allen 12 <shaded>schraffierten</shaded> Feldern. Genau 3 davon sind Minen.
lesson-triangles-example-1-step-2 =
    Ein Dreieck mit der Spitze nach unten <touch>berührt</touch> ebenso viele, Zahlen gehen also bis 12. Die <circled>eingekreiste</circled> 10 sagt: 10 der 12 <shaded>schraffierten</shaded> Felder sind Minen.
    Alle anderen Regeln sind wie auf Quadraten.
lesson-triangles-before-1 = Sieh dir jedes Feld an, das an eine Ecke der <circled>eingekreisten</circled> 1 stößt. Nur eines ist noch <covered>verdeckt</covered>, also muss ihre Mine dort liegen.
lesson-triangles-after-1 = Dieses Feld stößt nur mit einer Ecke an die <circled>eingekreiste</circled> 1, aber es zählt. Deine <flag>Flagge</flag> markiert es als Mine.
lesson-triangles-before-2 =
    Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> die Mine, die du geflaggt hast, braucht also keine mehr.
    Ihre zwei anderen <covered>verdeckten</covered> Felder sind sicher. Klicke auf beide, um zu gewinnen.
lesson-triangles-after-2 =
    Du hast ein Spielfeld aus Dreiecken gelöst.
    Um so zu spielen, wähle „Dreiecke“ unter Spiel > Form.

lesson-wrapping-title = Randlose Spielfelder
lesson-wrapping-about = Hier sind gegenüberliegende Seiten verbunden
lesson-wrapping-example-1-step-1 =
    Dieses Spielfeld ist <wrap>randlos</wrap>: Links schließt an rechts an. Die blassen Felder ringsum sind Kopien der Gegenseite.
    Die <circled>eingekreiste</circled> 2 zählt also die Minen in 8 <shaded>schraffierten</shaded> Feldern. Drei davon liegen ganz rechts.
lesson-wrapping-example-1-step-2 =
    Genauso schließt oben an unten an.
    Selbst in einer Ecke zählt die <circled>eingekreiste</circled> 1 also 8 <shaded>schraffierte</shaded> Felder. Mit den blassen Kopien siehst du alle rund um sie.
lesson-wrapping-example-1-step-3 =
    Mit den Kopien liest du eine Zahl an der Kante wie jede andere.
    Du kannst das Spielfeld auch mit Umschalt und einer Pfeiltaste verschieben, um eine Kante in die Mitte zu holen.
lesson-wrapping-before-1 = Die <circled>eingekreiste</circled> 1 <touch>berührt</touch> drei Felder jenseits der Kante. Nur eines ist <covered>verdeckt</covered>, also muss ihre Mine dort liegen.
lesson-wrapping-after-1 = Die <circled>eingekreiste</circled> 1 zählt diese Mine über die Kante hinweg. Deine <flag>Flagge</flag> erscheint auch auf der blassen Kopie.
lesson-wrapping-before-2 =
    Jenseits der Kante <touch>berührt</touch> die <circled>eingekreiste</circled> 1 die Mine, die du geflaggt hast, braucht also keine mehr.
    Ihre zwei anderen <covered>verdeckten</covered> Felder sind sicher. Klicke auf beide, um zu gewinnen.
lesson-wrapping-after-2 =
    Du hast ein randloses Spielfeld gelöst.
    Das geht mit jeder Form. Wähle dazu „Randlos“ unter Spiel > Form.
