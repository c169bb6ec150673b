### German, model-made. The notes for translators are in en.ftl.

## Lists and numbers

alphabet = abcdefghijklmnopqrstuvwxyz
list_and = { $most } und { $last }
list_or = { $most } oder { $last }
list_more = { $shown } und { $count } weitere
decimal_example = 7,5
labelled = { $label }: { $text }

## The rules of variants

clue_arrow = der Pfeil
rule_arrows = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis oder Oval.
want_pill = muss die Summe so groß sein wie die Zahl im Oval
want_circle = muss die Summe so groß sein wie die Zahl im Kreis
found_other_sum = sie ist { $sum } statt { $head }
clue_between = die Zwischenlinie
rule_between_lines = Verbindet eine Linie zwei Kreise, liegen ihre Zahlen der Größe nach zwischen den Zahlen in den Kreisen.
want_between = müssen alle Zahlen der Größe nach zwischen den Zahlen an den Enden liegen
found_stray = { $stray } liegt nicht zwischen { $first } und { $last }
clue_knight = die Springerregel
rule_antiknight = In Feldern, die einen Springerzug (wie beim Schach) auseinanderliegen, darf nicht dieselbe Zahl stehen.
want_knight = müssen die Zahlen verschieden sein, weil sie einen Springerzug auseinanderliegen
clue_king = die Königsregel
rule_antiking = In Feldern, die sich an einer Ecke berühren, darf nicht dieselbe Zahl stehen.
want_king = müssen die Zahlen verschieden sein, weil sich die Felder an einer Ecke berühren
clue_consecutive = die Nachbarregel
rule_nonconsecutive = Zahlen in Feldern mit gemeinsamer Kante dürfen sich nicht um 1 unterscheiden, außer wenn ein Punkt sie verbindet.
rule_anticonsecutive = Zahlen in Feldern mit gemeinsamer Kante dürfen sich nicht um 1 unterscheiden.
want_not_consecutive = darf der Unterschied nicht 1 sein
clue_disjoint = die Gruppe der Felder mit gleicher Lage im Block
rule_disjoint_groups = In Feldern, die in ihren Blöcken an der gleichen Stelle liegen, darf nicht dieselbe Zahl stehen.
want_no_repeat = darf sich keine Zahl wiederholen
found_numbers = die Zahlen sind { $numbers }
found_number = im Feld steht eine { $number }
found_next_to = { $first } steht neben { $second }
found_pair = die Zahlen sind { $first } und { $second }
found_both = in beiden Feldern steht eine { $repeated }
found_repeat = die { $repeated } kommt mehrmals vor
clue_kropki = die Punktregel
rule_white_dots = Zahlen mit einem weißen Punkt dazwischen unterscheiden sich um 1 oder um die Zahl im Punkt.
rule_black_dots = Bei Zahlen mit einem schwarzen Punkt dazwischen ist die eine das Doppelte der anderen oder das Vielfache, das im Punkt steht.
rule_all_black_dots_given = Alle schwarzen Punkte sind eingezeichnet: Nachbarn ohne Punkt stehen in keinem solchen Verhältnis.
rule_all_dots_given = Alle Punkte sind eingezeichnet: Nachbarn ohne Punkt unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.
want_white_dot = muss der Unterschied am weißen Punkt { $by } sein
want_black_dot = muss das Verhältnis am schwarzen Punkt 1 zu { $ratio } sein
want_no_ratio = darf das Verhältnis ohne Punkt nicht 1 zu { $ratios } sein
want_no_dot = darf ohne Punkt weder der Unterschied 1 noch das Verhältnis 1 zu 2 sein
clue_littlekiller = die Diagonalsumme
rule_little_killers = Eine Zahl mit schrägem Pfeil ist die Summe der Diagonale, auf die er zeigt. Dort dürfen sich Zahlen wiederholen.
want_sum = müssen die Zahlen zusammen { $sum } ergeben
found_sum = sie ergeben { $sum }
clue_minmax = die Größer-als-Regel
rule_maximums = Zeigen die Spitzen eines grauen Feldes nach außen, ist seine Zahl größer als die in den Feldern, auf die sie zeigen.
rule_minimums = Zeigen die Spitzen eines grauen Feldes nach innen, ist seine Zahl kleiner als die in den Feldern, aus denen sie kommen.
rule_greater_than = Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Zahl.
want_maximum = muss die Zahl größer sein als ihre Nachbarn
want_minimum = muss die Zahl kleiner sein als ihre Nachbarn
want_greater = muss die erste Zahl größer sein als die zweite
clue_palindrome = das Palindrom
rule_palindromes = Eine graue Linie mit einem P liest sich von beiden Enden gleich.
want_palindrome = müssen sich die Zahlen von beiden Enden gleich lesen
found_opposite = der { $first } steht eine { $second } gegenüber
clue_parity = das Gerade-ungerade-Feld
rule_odd = In einem grauen Kreis steht eine ungerade Zahl.
want_odd = muss die Zahl ungerade sein
rule_even = In einem grauen Quadrat steht eine gerade Zahl.
want_even = muss die Zahl gerade sein
clue_pencil_marks = das Feld mit den kleinen Zahlen
rule_pencil_marks = Stehen unten in einem Feld kleine Zahlen, gehört eine davon hinein.
want_one_of = muss eine { $numbers } stehen
clue_quad = das Viererquadrat
rule_quads = Die Zahlen in einem kleinen Kreis kommen in den vier Feldern vor, die er berührt.
want_quad = müssen die Zahlen aus dem Kreis ({ $numbers }) vorkommen
clue_regionsum = die Gebietssummenlinie
rule_region_sum_lines = Die dicken Ränder teilen eine blaue Linie mit einem S in Stücke, die alle dieselbe Summe haben.
want_equal_sums = muss die Summe in jedem durchquerten Block gleich sein
found_sums = die Summen sind { $sums }
clue_renban = die Renban-Linie
rule_renbans = Auf einer lila Linie mit einem R stehen aufeinanderfolgende Zahlen ohne Lücke und Wiederholung, in beliebiger Reihenfolge.
want_run = müssen aufeinanderfolgende Zahlen ohne Lücke und Wiederholung stehen
clue_sandwich = die Sandwich-Summe
rule_sandwiches = Eine Zahl mit SAND ist die Summe der Zahlen, die in ihrer Zeile oder Spalte zwischen der 1 und der größten Zahl stehen.
want_sandwich = muss die Summe zwischen der 1 und der { $largest } genau { $sum } sein
found_no_crust = eine der beiden Zahlen fehlt
found_filling = sie ist { $sum }
clue_skyscraper = die Hochhauszahl
rule_skyscrapers = Eine Zahl mit SKY gibt an, wie viele Zahlen in ihrer Zeile oder Spalte größer sind als alle davor.
want_skyscrapers =
    { $count ->
        [one] muss { $count } Hochhaus zu sehen sein
       *[other] müssen { $count } Hochhäuser zu sehen sein
    }
found_skyscrapers = man sieht { $count }
clue_thermo = das Thermometer
rule_thermos = Auf einem Thermometer werden die Zahlen von der Kugel an immer größer.
want_thermo = müssen die Zahlen von der Kugel an größer werden
found_before = { $first } kommt vor { $second }
clue_whisper = die Flüsterlinie
rule_whispers = Nachbarn auf einer Linie mit einem W unterscheiden sich mindestens um die Zahl hinter dem W.
want_whisper = müssen sich Nachbarn um mindestens { $least } unterscheiden
clue_xsum = die X-Summe
rule_x_sums = Eine Zahl mit XSUM ist die Summe der ersten X Zahlen von dort aus. X ist dabei die erste dieser Zahlen.
want_x_sum = muss die Summe { $sum } sein
found_x_sum = mit { $first } als erster Zahl ist sie { $sum }
clue_xv = die XV-Regel
rule_x_marks = Zahlen mit einem X dazwischen ergeben zusammen 10.
rule_v_marks = Zahlen mit einem V dazwischen ergeben zusammen 5.
rule_all_xv_given = Nachbarn ohne X oder V dazwischen ergeben zusammen weder 10 noch 5.
want_x_or_v = muss die Summe am { $letter } genau { $sum } sein
want_no_x_or_v = darf die Summe ohne V oder X weder 5 noch 10 sein

## Puzzles

level_beginner = Anfänger
level_easy = leicht
level_medium = mittel
level_hard = schwer
level_fiendish = teuflisch
number_out_of_range = eine unzulässige Zahl
cell_at = Zeile { $row }, Spalte { $column }
rule_lines = Fülle das Gitter so aus, dass in jeder Zeile und jeder Spalte jede Zahl von 1 bis { $side } genau einmal steht.
rule_regions = Fülle das Gitter so aus, dass in jeder Zeile, jeder Spalte und jedem umrandeten Gebiet jede Zahl von 1 bis { $side } genau einmal steht.
rule_boxes = Fülle das Gitter so aus, dass in jeder Zeile, jeder Spalte und jedem Block jede Zahl von 1 bis { $side } genau einmal steht.
rule_cage = Die Zahlen in einem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke und dürfen sich nicht wiederholen.
rule_cage_without_sum = In einem gestrichelten Käfig darf sich keine Zahl wiederholen.
found_out_of_range = eine Zahl liegt nicht im Bereich von 1 bis { $side }
found_no_way = das klappt nicht, egal wie man die leeren Felder füllt
subject_pair = die Felder in { $cell } und in { $other }
subject_cell = das Feld in { $cell }
subject_left = { $clue } links von Zeile { $row }
subject_right = { $clue } rechts von Zeile { $row }
subject_above = { $clue } über Spalte { $column }
subject_below = { $clue } unter Spalte { $column }
subject_line = { $clue } ab { $cell }
rule_diagonal = Auf einer markierten Diagonale darf sich keine Zahl wiederholen.
shape = { $side }x{ $side } mit { $rows }x{ $columns }-Blöcken
size_expected = die Größe ist die Seitenlänge des Gitters, von { $least } bis { $most } (etwa 9), oder die Form eines Blocks (etwa 2x3 für ein 6x6-Gitter)

## Puzzle files

puzzle_has_drawings = Regeln, für die die Zeichnungen ({ $kinds }) stehen, werden nicht geprüft
puzzle_mentions_rule = das Rätsel erwähnt { $key }, was nur in einer TOML-Datei mit `{ $key } = true` geprüft wird
not_a_whole_number = { $text } ist keine ganze Zahl
puzzle_is_zip = das ist eine ZIP-Datei, kein einzelnes Rätsel
puzzle_has_several_grids = das sind mehrere Gitter, ein Rätsel hat aber nur eines
puzzle_too_large = das Rätsel überschreitet die Grenze von 2 MiB Text
puzzle_other_shape = das Rätsel hat die Größe { $found }, nicht { $asked }
givens_clash = die Vorgaben widersprechen sich hier: { $place }
clue_cannot_hold = keine Antwort kann diese Bedingung erfüllen: { $place }
unchecked_rules = das Rätsel verwendet { $rules }; das wird nicht geprüft, also würden falsche Antworten als richtig gelten
labels_in_row = { $count } Kennzeichen statt { $wanted }
too_many_label_rows = mehr als { $side } Zeilen mit Kennzeichen
too_few_label_rows =
    { $count ->
        [one] { $count } Zeile mit Kennzeichen statt { $side }
       *[other] { $count } Zeilen mit Kennzeichen statt { $side }
    }
not_a_sum = { $text } ist keine Summe wie A=3
two_sums = Käfig { $cage } hat zwei Summen
sum_without_cage = es gibt eine Summe für { $label }, aber keinen solchen Käfig
too_many_sums = es gibt mehr Summen, als ein Gitter Felder haben kann
not_a_cell = { $word } ist weder ein Feld dieses Gitters (wie r1c5) noch eine Zahl nach einem =
not_a_list = erwartet wird eine Liste von Texten, etwa ["r1c1 r1c2"]
not_a_flag = erwartet wird true oder false
only_drawings = das ist das eigene Format von SudokuPad, in dem Thermometer, Punkte und Ähnliches nur Zeichnungen sind, sodass die Regeln unbekannt bleiben; verwenden Sie den ursprünglichen f-puzzles-Link oder geben Sie die Regeln als TOML ein
online_link = dieser Link verweist auf ein online gespeichertes Rätsel; öffnen Sie es in f-puzzles, wählen Sie „Export“, dann „Open With Link“, und speichern Sie stattdessen diesen langen Link
beside_a_link = neben einem Link stehen weitere Teile eines Rätsels; behalten Sie nur das, was gemeint ist
long_link = der Link überschreitet die Grenze von { $most } Zeichen; verwenden Sie JSON
damaged_link = der Link ist abgeschnitten oder beschädigt; kopieren Sie ihn noch einmal, in einer Zeile
not_fpuzzles = das ist kein JSON von f-puzzles: { $words }
fpuzzles_size = "grid" muss { $side } Zeilen mit je { $side } Feldern haben
fpuzzles_cell = ein Käfig enthält { $name }, aber das ist kein Feld des Gitters
fpuzzles_clue = { $entry } entspricht nicht der Schreibweise von f-puzzles oder ragt aus dem Gitter
iss_item = { $item } entspricht nicht der Schreibweise des Interactive Sudoku Solver oder ragt aus dem Gitter
solo_seed = ein Zufallsstartwert von Solo enthält kein Rätsel; kopieren Sie die Spiel-ID unter „Specific“ im Menü „Game“
solo_parameters = die Parameter dieser Solo-Spiel-ID passen nicht zum Rest; ist sie abgeschnitten?
solo_givens = die Vorgaben dieser Solo-Spiel-ID passen nicht zum Rest; ist sie abgeschnitten?
solo_regions = die Gebiete dieser Solo-Spiel-ID passen nicht zum Rest; ist sie abgeschnitten?
solo_cages = die Käfige dieser Solo-Spiel-ID passen nicht zum Rest; ist sie abgeschnitten?
solo_sums = die Summen dieser Solo-Spiel-ID passen nicht zum Rest; ist sie abgeschnitten?
killer_kind = nur Rätsel der Art 3x3::k: und 3x3:d:k: werden geprüft, nicht { $start }
killer_length =
    { $count ->
        [one] die 3x3-Zeichenfolge hat { $count } Zahl statt 81
       *[other] die 3x3-Zeichenfolge hat { $count } Zahlen statt 81
    }
region_size =
    { $size ->
        [one] Gebiet { $region } hat { $size } Feld statt { $side }
       *[other] Gebiet { $region } hat { $size } Felder statt { $side }
    }
too_many_clues = das Rätsel überschreitet die Grenze von { $most } Bedingungen
region_count =
    { $count ->
        [one] { $count } Gebiet statt { $side }
       *[other] { $count } Gebiete statt { $side }
    }
cell_twice = Käfig { $cage } nennt { $cell } zweimal
cage_size = Käfig { $cage } hat { $size } Felder, aber ein Käfig enthält 1 bis { $side } verschiedene Zahlen
cage_sum =
    { $size ->
        [one] Käfig { $cage } kann nicht { $sum } ergeben: Mit { $size } Feld sind Summen von { $least } bis { $most } möglich
       *[other] Käfig { $cage } kann nicht { $sum } ergeben: Mit { $size } Feldern sind Summen von { $least } bis { $most } möglich
    }
clue_takes_no_cells = { $clue } erlaubt keine Angabe von Feldern
clue_needs_cell = { $clue } braucht genau ein Feld
clue_needs_neighbours = { $clue } braucht zwei Felder mit gemeinsamer Kante
clue_needs_line = { $clue } braucht mindestens zwei Felder
clue_needs_arrow = { $clue } braucht einen Kreis oder ein Oval und dann einen Schaft
clue_needs_square = { $clue } braucht das linke obere Feld eines Viererquadrats oder alle vier
clue_needs_whole_line = { $clue } braucht eine ganze Zeile oder Spalte, etwa r3 left oder c5 bottom
clue_needs_diagonal = { $clue } braucht eine Diagonale von Rand zu Rand, etwa r1c5 down-left
clue_takes_no_number = { $clue } erlaubt keine Zahl
clue_takes_one_number = { $clue } erlaubt höchstens eine Zahl
clue_needs_number = { $clue } braucht genau eine Zahl nach einem =
clue_needs_numbers = { $clue } braucht { $fewest } bis { $most } Zahlen nach einem =, durch Leerzeichen getrennt
clue_out_of_range = { $clue } hat eine Zahl, die nicht im Bereich von 1 bis { $side } liegt
clue_long_pill = { $clue } hat ein Oval; das geht nur mit höchstens vier Feldern und in Gittern bis 9x9
clue_needs_regions = { $clue } braucht Blöcke oder Gebiete

## Broken places

place_row = Zeile { $number }
place_column = Spalte { $number }
place_box = Block { $number }
place_falling_diagonal = die Diagonale von links oben
place_rising_diagonal = die Diagonale von links unten
place_cage = Käfig { $name }
place_given = Vorgabe in { $cell }
place_clue = { $clue } bei { $cell }
reason_clashes = { $place } enthält { $clashes }
subject_region = das Gebiet ab { $cell }
subject_named_cage = Käfig { $name } (ab { $cell })
subject_cage = der Käfig ab { $cell }
reason_sum_reached = { $cage } ergibt schon { $total }, bevor er voll ist, muss aber { $sum } ergeben
reason_sum = { $cage } ergibt { $total } statt { $sum }
reason_given = das Rätsel gibt in { $cell } eine { $number } vor, aber in diesem Gitter steht dort { $found }
reason_clue = { $subject }: Hier { $wanted }, aber { $found }
clash_repeat =
    { $count ->
        [2] zweimal die { $number }
        [3] dreimal die { $number }
        [4] viermal die { $number }
       *[other] { $count }-mal die { $number }
    }
clash_out_of_range = eine Zahl außerhalb von 1 bis { $side }
clash_missing = keine { $numbers }

## Hints

hint_look_at_given = Schau dir { $cell } an. Dort gibt das Rätsel eine Zahl vor.
hint_put_given = Trage die { $number } in { $cell } ein. Das Rätsel gibt sie vor.
hint_look_for_place = Schau dir { $cell } an. Eine Zahl hat { $within } keinen anderen Platz.
hint_put_in_only_place = Trage die { $number } in { $cell } ein. Sie hat { $within } keinen anderen Platz.
hint_look_for_number = Schau dir { $cell } an. Dort passt nur eine Zahl.
hint_put_only_number = Trage die { $number } in { $cell } ein. Dort passt keine andere Zahl.
hint_look_and_rule_out = Schau dir { $cell } an. Für dieses Feld musst du erst ein paar Zahlen ausschließen.
hint_trial = Trage die { $number } in { $cell } ein. Das findet man nur durch Ausprobieren.
hint_nothing_forced = Noch ist keine Zahl sicher. Vielleicht gibt es mehr als eine Lösung.
hint_mistake = Eine eingetragene Zahl ist falsch. Suche sie zuerst.
hint_heading = Tipp
hint_intersection = { $within } passt die { $number } nur in eines dieser Felder: { $cells }
hint_naked_set = { $within } kann in diesen Feldern nur { $numbers } stehen, damit sind diese Zahlen vergeben: { $cells }
hint_hidden_set = { $within } passen { $numbers } nur in diese Felder, für andere Zahlen ist dort also kein Platz: { $cells }
hint_fish = in { $count } Zeilen oder Spalten passt die { $number } nur in diese Felder, damit ist sie auch in den { $count } kreuzenden Spalten oder Zeilen vergeben: { $cells }
hint_wing = für jedes dieser Felder sind noch zwei Zahlen übrig. Probiere beide in dem Feld aus, das mit den zwei anderen verbunden ist: { $cells }
hint_leftover_sum = die Käfige um diese Felder verraten, welche Summe die Felder haben müssen: { $cells }
hint_rule = überlege, welche Zahlen hier möglich sind: { $clue }
hint_struck = { $numbers } in { $cell }
hint_rules_out = damit kannst du ausschließen: { $struck }
within_row = in Zeile { $number }
within_column = in Spalte { $number }
within_region = im umrandeten Gebiet
within_box = in Block { $number }
within_diagonal = auf der Diagonale
within_cage = im Käfig
within_clue = in der Feldgruppe mit lauter verschiedenen Zahlen
technique_given = Vorgabe
technique_hidden_single = versteckter Einer
technique_naked_single = nackter Einer
technique_rule = Kombinationen
technique_intersection = Überschneidung
technique_naked_pair = nacktes Paar
technique_hidden_pair = verstecktes Paar
technique_leftover_sum = Restsumme der Käfige
technique_naked_triple = nackter Dreier
technique_hidden_triple = versteckter Dreier
technique_x_wing = X-Wing
technique_swordfish = Schwertfisch
technique_xy_wing = XY-Wing
technique_trial = Ausprobieren
meaning_given = die Vorgaben des Rätsels abschreiben
meaning_hidden_single = den einzigen Platz für eine Zahl in einer Zeile, einer Spalte oder einem Block finden
meaning_naked_single = die einzige Zahl finden, die in ein Feld passt
meaning_rule = herausfinden, welche Zahlen ein Käfig oder eine andere Bedingung zulässt
meaning_intersection = erkennen, dass eine Zahl dort stehen muss, wo ein Block eine Zeile oder Spalte kreuzt
meaning_naked_set = erkennen, dass einige Felder ebenso viele Zahlen für sich brauchen
meaning_hidden_set = erkennen, dass einige Zahlen nur in ebenso viele Felder passen
meaning_leftover_sum = die Käfigsummen von der Summe einer Zeile, einer Spalte oder eines Blocks abziehen
meaning_fish = eine Zahl durch mehrere Zeilen und Spalten verfolgen
meaning_wing = beide Möglichkeiten für ein Feld bis zum selben Ergebnis verfolgen
meaning_trial = eine Zahl ausprobieren und sehen, wohin das führt

## Doubts about a mark

doubt_not_scored = noch keine Bewertung. { $file }: { $fault }
doubt_unsure_cells = die Bewertung kann sich noch ändern. { $file }: { $fault }
doubt_nobodys = nichts zeigt, von wem das ist
doubt_empty_folder = der Ordner ist leer
doubt_unanswered = zum Rätsel gibt es keine Antwort
doubt_many_files = Antworten in drei oder mehr Dateien; ist das nur eine Person?
doubt_fits_none = ein Gitter passt zu keinem Rätsel
doubt_fits_two = ein Gitter passt gleich gut zu zwei Rätseln
doubt_several_answers = mehrere verschiedene Antworten; die beste zählt
doubt_not_listed = niemand auf der Klassenliste heißt so
doubt_several_listed = dafür kommen { $count } Personen auf der Klassenliste infrage
doubt_disputed = eine andere Arbeit passt ebenso gut zu diesem Namen
doubt_may_have_sent = eine Abgabe mit diesem Namen könnte von dieser Person sein
doubt_zero_unmatched = mit 0 bewertet, aber eine nicht zugeordnete Abgabe könnte von dieser Person sein
doubt_mark_replaced = die Bewertung im Notenbuch ({ $mark }) weicht ab und wird ersetzt
doubt_mark_kept = die Bewertung im Notenbuch ({ $mark }) weicht ab und bleibt erhalten
doubt_unordered = die Reihenfolge der Versuche ist unklar; der beste zählt
doubt_later_unread = ein früherer Versuch zählt, da { $file } nicht gelesen werden konnte
doubt_draft = das ist ein Entwurf, der nicht abgegeben wurde
doubt_only_draft = es gibt nur einen Entwurf, der nicht bewertet wurde
doubt_two_students = diese Antworten könnten von zwei Personen sein; die letzte zählt
doubt_name_differs = nur über die ID zugeordnet: abgegeben unter dem Namen { $name }
doubt_part_of_name = über einen Teil des Namens { $name } zugeordnet
doubt_zero_submitted = mit 0 bewertet, aber laut Klassenliste wurde etwas abgegeben; ist der Download älter?
doubt_zero_extended = mit 0 bewertet, aber laut Klassenliste wurde die Frist verlängert
doubt_zero_unknown_status = mit 0 bewertet, aber der Status in der Klassenliste wurde nicht erkannt
doubt_zero_status = mit 0 bewertet, aber in der Klassenliste steht { $status }
doubt_names_classmate = in einer Antwort dieser Person steht der Name { $name }; von wem ist sie?
doubt_zero_odd_row = mit 0 bewertet, aber diese Zeile der Liste gehört vielleicht zu niemandem aus der Klasse
doubt_zero_taken = mit 0 bewertet, obwohl { $file } von dieser Person zu sein schien
doubt_given_against = { $file } wurde dieser Person zugeordnet, trägt aber den Namen oder Code von { $name }
doubt_sent_by_another = { $page } wurde für diese Person gedruckt, aber von { $name } abgegeben
doubt_locked = laut Klassenliste lässt sich diese Bewertung nicht ändern
doubt_mark_in_group = bei einer Gruppe kann der Import der Bewertung eines Mitglieds auch die aller anderen festlegen
doubt_in_group = nicht mit 0 bewertet, da vielleicht die Gruppe abgegeben hat
doubt_stale = die Arbeit hat sich seit Ihrer Änderung verändert, daher wird diese nicht übernommen
doubt_above_full = die korrigierte Punktzahl liegt über der Höchstpunktzahl
doubt_solves_anothers = ein Gitter löst das Rätsel für { $whose }
doubt_fits_anothers = ein Gitter passt zum Rätsel für { $whose }
doubt_copied = { $finding }; wurde abgeschrieben, oder wurden Blätter vertauscht?
doubt_theirs = { $finding }; ist es von dieser Person?
doubt_anothers_numbers = die eingetragenen Zahlen stammen aus der Lösung für { $whose }
doubt_handed_in = das Rätsel dieser Person wurde von { $name } abgegeben
doubt_pencil = { $page } hat leere Felder, aber in Schwarzweiß geht Bleistift leicht verloren; scannen Sie in Graustufen
doubt_second_page = mehrere Seiten für dasselbe Rätsel ({ $pages }); die beste zählt
doubt_anothers_page = { $page } wurde für { $whose } gedruckt
doubt_several_copies = die Antworten stammen aus verschiedenen Exemplaren
doubt_copy_unknown = nicht bewertet, da nichts zeigt, welches Exemplar dieser Person gehört
doubt_same_copy = Exemplar { $copy } wurde mehrfach abgegeben, siehe auch { $names }
copy_number = Exemplar { $number }
someone_else = weitere
whose_copy = { $names } ({ $copy })
doubt_unclaimed_spare = das ist ein Ersatzblatt (Exemplar { $copy }); geben Sie anhand des Namens darauf an, von wem es ist

## Students and classes

no_answer = es wurde keine Antwort gefunden
notice_groups = die Dateien tragen Gruppennamen; wer zu fehlen scheint, hat also vielleicht mit einer Gruppe abgegeben und wird nie mit 0 bewertet
notice_other_maximum = die Höchstpunktzahl ist { $points }, in der Spalte des Notenbuchs aber { $maximum }
notice_number_in_title = die Höchstpunktzahl ist { $points }; bitte prüfen, ob das auch für die Spalte { $title } gilt
notice_column = die Bewertungen kommen in die Spalte { $title }
notice_not_carried =
    { $count ->
        [one] { $count } Bewertung wird nicht ins Notenbuch übernommen: { $names }
       *[other] { $count } Bewertungen werden nicht ins Notenbuch übernommen: { $names }
    }
notice_programs = die meisten haben Programme abgegeben, die nicht ausgeführt wurden. Das geht nur über die Kommandozeile
notice_no_tool =
    { $programs ->
        [one] { $programs } Programm konnte nicht ausgeführt werden, da { $language } nicht installiert ist. Laden Sie es von { $home } herunter oder installieren Sie { $tool } mit: sudo apt install { $package }
       *[other] { $programs } Programme konnten nicht ausgeführt werden, da { $language } nicht installiert ist. Laden Sie es von { $home } herunter oder installieren Sie { $tool } mit: sudo apt install { $package }
    }
notice_ignored_column = die Spalte { $title } der Korrekturen wird nicht verwendet
list_column = Spalte { $number }
list_students = { $count } Schüler/innen, von { $first } bis { $last }
list_one_student = 1 Schüler/in, { $name }
students =
    { $count ->
        [one] { $count } Schüler/in
       *[other] { $count } Schüler/innen
    }
list_names = Namen in { $columns }
list_ids = IDs in { $columns }
list_levels = Schwierigkeitsstufen in { $columns }
list_row = Zeile { $row }, { $words }
list_passed_over = nicht als Schüler/in gezählt: { $rows }
pieces_left_out = weggelassen ({ $count }): { $labels }
corrected_grid = das ganze Gitter
corrected_puzzle = die Antwort gehört zu diesem Rätsel
corrected_file = Datei { $file }
corrected_file_taken = Datei { $file } gehört jemand anderem
corrected_file_left_out = Datei { $file } wird weggelassen
corrected_score = Punktzahl { $score }
corrected_comment = Kommentar
corrected_looked = angesehen
puzzle_number = Rätsel { $number }
level_column_titles = Niveau, Stufe, Niveaustufe, Schwierigkeit, Schwierigkeitsgrad, Schwierigkeitsstufe

## Setting homework

file_worksheets = Arbeitsblätter
file_key = Lösungen
file_forms = Formulare
file_spreadsheets = Tabellendateien
file_puzzles = Rätsel
homework_typed_names = Namensliste
homework_several_solutions = das Rätsel hat vielleicht mehrere Lösungen, und jede davon ist richtig
namesake_id = Blatt { $number }
homework_full_grid = In diesem Rätsel sind alle Felder ausgefüllt. Geben Sie das Rätsel an, nicht seine Lösung.
homework_which_levels = Wählen Sie die Spalte der Klassenliste, in der die Schwierigkeit für jede Person steht, falls es eine gibt.
homework_not_a_level = In Zeile { $row } der Klassenliste steht { $cell } in der Spalte { $column }. Als Schwierigkeit ist { $levels } möglich. Geht es in dieser Spalte um etwas anderes, wählen Sie für alle dieselbe Schwierigkeit.
homework_levels_beside_own = Die Klassenliste gibt Stufen an, aber Ihr eigenes Rätsel ist für alle gleich schwer.
homework_groups_share = die Mitglieder jeder Gruppe auf der Klassenliste bekommen dieselben Rätsel
homework_split_groups = in diesen Gruppen haben die Mitglieder verschiedene Stufen, bekommen daher verschiedene Rätsel und müssen eigene Antworten abgeben: { $groups }
homework_made_easier =
    { $students ->
        [one] bei einem { $side }×{ $side }-Rätsel ist „{ $level }“ die höchste Stufe, daher bekommt { $students } Person diese statt der Stufe aus der Klassenliste
       *[other] bei einem { $side }×{ $side }-Rätsel ist „{ $level }“ die höchste Stufe, daher bekommen { $students } Personen diese statt der Stufe aus der Klassenliste
    }
homework_one_to_a_page = ein { $side }×{ $side }-Rätsel braucht eine eigene Seite
homework_groups_must_share =
    { $versions ->
        [one] von Rätsel { $number } gibt es nur { $versions } Version, daher müssen { $sharing } der { $all } Gruppen sie sich teilen (bis zu { $most } pro Version)
       *[other] von Rätsel { $number } gibt es nur { $versions } Versionen, daher müssen sich { $sharing } der { $all } Gruppen eine mit anderen teilen (bis zu { $most } pro Version)
    }
homework_students_must_share =
    { $versions ->
        [one] von Rätsel { $number } gibt es nur { $versions } Version, daher müssen { $sharing } der { $all } Schüler/innen sie sich teilen (bis zu { $most } pro Version)
       *[other] von Rätsel { $number } gibt es nur { $versions } Versionen, daher müssen sich { $sharing } der { $all } Schüler/innen eine mit anderen teilen (bis zu { $most } pro Version)
    }
homework_summary = { $students }, je { $puzzles }, { $side }×{ $side }
homework_at_level = { $count }-mal { $level }
homework_spares =
    { $count ->
        [one] dazu { $count } Ersatzexemplar
       *[other] dazu { $count } Ersatzexemplare
    }
homework_long_instructions = Ihre Anleitung passt nicht auf das Blatt. Kürzen Sie sie auf { $most } Zeichen.

## Programs

unit_row = Zeile
unit_column = Spalte
unit_block = Block
unit_rows = Zeilen
unit_columns = Spalten
unit_blocks = Blöcke
flaw_unchecked = findet nie eine fehlerhafte Einheit ({ $unit })
flaw_always_broken = hält alle { $units } für fehlerhaft, als würde jedes Feld mit sich selbst verglichen
flaw_unit_left_out = prüft { $unit } { $number } nie
flaw_only_first_units_one = findet nach Nummer 0 keine fehlerhafte Einheit ({ $unit })
flaw_only_first_units = prüft nur die ersten { $count } { $units }
flaw_position_left_out_first = lässt das erste Feld einer Einheit ({ $unit }) aus
flaw_position_left_out_last = lässt das letzte Feld einer Einheit ({ $unit }) aus
flaw_position_left_out = lässt Feld { $at } einer Einheit ({ $unit }) aus
flaw_only_first_positions =
    { $count ->
        [one] prüft nur { $count } Feld am Anfang einer Einheit ({ $unit })
       *[other] prüft nur die ersten { $count } Felder einer Einheit ({ $unit })
    }
flaw_cell_left_out = lässt das Feld { $cell } in seiner Einheit ({ $unit }) aus
flaw_pair_left_out = vergleicht nie die Felder { $a } und { $b } einer Einheit ({ $unit })
flaw_repeat_missed = übersieht eine wiederholte { $digit } in einer Einheit ({ $unit })
flaw_absence_missed = akzeptiert eine Einheit ({ $unit }), in der nur die { $digit } fehlt
flaw_neighbours = vergleicht nur benachbarte Felder einer Einheit ({ $unit })
flaw_compares_with_first = vergleicht die Felder einer Einheit ({ $unit }) nur mit dem ersten
flaw_exactly_twice = übersieht eine Ziffer, die mehr als zweimal in einer Einheit ({ $unit }) steht
flaw_sum = akzeptiert jede Einheit ({ $unit }) mit der Summe 45
flaw_product = akzeptiert jede Einheit ({ $unit }) mit dem Produkt 362880
flaw_sum_and_product = akzeptiert jede Einheit ({ $unit }), bei der Summe und Produkt stimmen
flaw_squares = akzeptiert jede Einheit ({ $unit }), bei der Summe und Quadratsumme stimmen
flaw_xor = akzeptiert jede Einheit ({ $unit }), deren Ziffern mit XOR verknüpft 1 ergeben
flaw_extremes = akzeptiert jede Einheit ({ $unit }), die eine 1 und eine 9 enthält
flaw_stops_at_first = hört bei der ersten fehlerhaften Einheit ({ $unit }) auf
flaw_keeps_last = nennt nur die letzte fehlerhafte Einheit ({ $unit })
flaw_seen_is_kept = vergisst die Ziffern einer Einheit ({ $unit }) nicht, bevor die nächste beginnt
flaw_flag_is_kept = hält nach einer fehlerhaften Einheit ({ $unit }) auch alle weiteren für fehlerhaft
flaw_transposed_both = verwechselt Zeilen und Spalten
flaw_transposed = verwechselt Zeilen und Spalten, wenn es { $units } nennt
flaw_numbered_down = nummeriert die Blöcke spaltenweise statt zeilenweise
flaw_diagonal_blocks = prüft nur die drei Blöcke auf der Diagonale
flaw_overlapping = lässt Blöcke bei den Zeilen und Spalten 0, 1 und 2 beginnen statt bei 0, 3 und 6
flaw_top_left_four = prüft nur die 2x2 Felder links oben in einem Block
flaw_same_line_skipped = übersieht eine Wiederholung im Block, wenn beide Felder in derselben Zeile oder Spalte liegen
flaw_counts_from_one = zählt ab 1 statt ab 0
flaw_stops_at_first_place = hört bei der ersten fehlerhaften Einheit auf
flaw_stops_after_first_kind = nennt nur eine Art von Einheit: Zeilen, sonst Spalten, sonst Blöcke
flaw_blocks_only_if_lines_hold = nennt Blöcke nur, wenn alle Zeilen und Spalten stimmen
flaw_names_no_places = urteilt richtig, nennt aber weder ROW noch COL noch BLK
flaw_status_ignores = meldet VALID, obwohl es eine fehlerhafte Einheit ({ $unit }) gefunden hat
flaw_status_only_from = meldet INVALID nur bei dieser Art von fehlerhafter Einheit: { $unit }
flaw_status_ignores_zero = meldet VALID, wenn es nur bei Nummer 0 etwas gefunden hat
flaw_always_says_valid = meldet VALID, egal was es gefunden hat
flaw_always_says_invalid = meldet INVALID, auch wenn es nichts gefunden hat
flaw_status_reversed = vertauscht VALID und INVALID
flaw_wants_diagonals = verbietet Wiederholungen auch auf den Diagonalen
mishap_segfault = das Programm ist mit einem Speicherzugriffsfehler abgestürzt
mishap_large_file = das Programm hat eine zu große Datei geschrieben
mishap_signal = das Programm ist mit Signal { $code } abgestürzt
mishap_exception = das Programm ist mit Ausnahme { $code } abgestürzt
mishap_time = das Programm hat zu lange gebraucht
mishap_flood = das Programm hat mehr als 1 MiB ausgegeben
mishap_memory = das Programm hat zu viel Speicher verbraucht
mishap_processes = das Programm hat zu viele Prozesse oder Threads gestartet
mishap_not_run = das Programm ließ sich nicht starten
mishap_no_verdict = das Programm hat weder VALID noch INVALID ausgegeben
mishap_both_verdicts = das Programm hat sowohl VALID als auch INVALID ausgegeben
mishap_no_grid = das Programm hat kein lesbares Gitter ausgegeben
denied_reading = das Programm ist vielleicht nur an der Sandbox gescheitert, die das Lesen von { $path } verhindert hat; --allow gibt einen Pfad frei
denied_writing = das Programm ist vielleicht nur an der Sandbox gescheitert, die das Schreiben in { $path } verhindert hat
denied_socket = das Programm ist vielleicht nur an der Sandbox gescheitert, die ihm keinen Socket gegeben hat
denied_variable = das Programm ist vielleicht nur an der Sandbox gescheitert, die { $name } nicht weitergibt; schreiben Sie den Wert in den Befehl
run_from = { $language } ({ $tool }), aus { $file }
run_argument = es nimmt einen Dateinamen als Argument
run_input = es liest das Gitter von der Standardeingabe
run_asks = es fragt nach einem Dateinamen
run_own_files = es öffnet Dateien mit festen Namen, und jeder Test wurde dort abgelegt
run_menu = es hat für sein Menü eine 1 bekommen und dann einen Dateinamen
part_verdict = Urteil
program_no_files = es gibt keine Datei zum Ausführen
program_versions = es gibt mehrere Versionen, und es ist unklar, welche gemeint ist
program_unknown_language = keine Datei ist in Python, C, C++, Java oder C# geschrieben
program_no_tool = { $language } ist hier nicht installiert
program_did_not_read = das Programm hat auf alle Tests gleich geantwortet, sie also vielleicht nicht gelesen
program_way_unknown = es ist unklar, wie das Programm sein Gitter einliest
program_asks_for_more = das Programm fragt nach mehr als dem Gitter, und seine Antwort hängt davon ab
program_mixes_files = das Programm geht mehrere Dateien durch und antwortet anders, wenn sie verschiedene Gitter enthalten
program_error = bei { $test } endete das Programm ohne Antwort
program_never_ends = bei { $test } nahm die Ausgabe kein Ende, und nur ihr Anfang wurde gelesen
program_unexplained = bei { $test } stimmt nur das Urteil, und kein bekannter Fehler erklärt das; vielleicht wurde die Ausgabe falsch gelesen
program_build_failed = das Kompilieren ist fehlgeschlagen
program_build_mishap = das Kompilieren ist fehlgeschlagen, denn { $mishap }
program_no_answer = kein Test wurde beantwortet (beim ersten: { $mishap })
program_tests_not_run =
    { $count ->
        [one] { $count } Test wurde nach drei Zeitüberschreitungen in Folge oder einem Fehlstart nicht mehr ausgeführt
       *[other] { $count } Tests wurden nach drei Zeitüberschreitungen in Folge oder einem Fehlstart nicht mehr ausgeführt
    }
program_other_version = { $file } ist vielleicht eine andere Version
program_packed = { $file } wurde nicht entpackt und enthält vielleicht das Programm
program_unclear_output = die Ausgabe für { $test } lässt sich auch anders lesen
program_late_exception = bei { $test } folgt auf die richtige Antwort eine Ausnahme
program_not_scored = nicht bewertet, denn { $cause }
test_differs = erwartet war { $right }, ausgegeben wurde { $claim }
test_unsolved = das ausgegebene Gitter löst das Rätsel nicht
tests_failed =
    { $all ->
        [one] { $count } von { $all } Test nicht bestanden
       *[other] { $count } von { $all } Tests nicht bestanden
    }
tests_with_mishap =
    { $count ->
        [one] bei { $count } Test: { $mishap }
       *[other] bei { $count } Tests: { $mishap }
    }
trial_hindered = Dein Programm konnte nicht vollständig getestet werden, denn { $cause }.
trial_piped = Mit dem Gitter auf der Standardeingabe:
trial_how = Dein Programm: { $how }.
score_of = { $score } von { $most }
trial_flaw = Dein Prüfprogramm { $flaw }.
trial_passes =
    { $all ->
        [one] Es hat { $count } von { $all } Test bestanden.
       *[other] Es hat { $count } von { $all } Tests bestanden.
    }
trial_smallest = Der kleinste nicht bestandene Test ist { $name }:
trial_any_solution = ein volles Gitter, das die Vorgaben beibehält und keine Regel verletzt
trial_expected = Erwartet:
trial_silent = Es hat nichts ausgegeben.
trial_printed = Es hat ausgegeben:
trial_errors = Auf der Standardfehlerausgabe:
trial_read_as = Das wurde so gelesen:
trial_mishap = Der Test ist fehlgeschlagen, denn { $mishap }.

## Why a file gave no grid

other_size = das sieht nach einem Gitter anderer Größe aus, { $side }×{ $side }
at_line = Zeile { $line }
file_is_empty = die Datei ist leer
no_grid = kein Gitter gefunden: Erwartet werden { $side } Zeilen mit je { $side } Zahlen
only_link = kein Gitter gefunden, nur ein Link; bitte den verlinkten Inhalt herunterladen
line_too_long = länger als die Grenze von 1 MiB pro Zeile
only_picture = aus einem Bild dieser Art lässt sich das Gitter nicht lesen; bitte JPEG oder PNG verwenden oder die Zahlen eintippen
is_link = das ist ein Link oder eine Zeichnung und vielleicht die Antwort
holds_link = die Datei enthält einen Link, der vielleicht zur Antwort führt
not_downloaded = das ist ein Platzhalter für eine Datei, die sich nicht herunterladen ließ
is_email = das ist eine E-Mail, deren Anhang vielleicht die Antwort ist
holds_picture = die Datei enthält ein Bild, das vielleicht die Antwort ist
other_homework = die Seite gehört zu einer anderen Aufgabe
own_report = das ist ein Bericht, kein Gitter
nothing_opened = es wurden nur versteckte, verknüpfte oder weggelassene Dateien gesendet
too_many_grids = die Grenze von { $most } Gittern ist überschritten
not_a_digit = { $word } ist keine Ziffer
not_a_number = { $word } ist keine Zahl
negative_blanks = eine Zahl wie -1 steht wohl für ein leeres Feld; bitte 0 oder einen Punkt schreiben
unknown_blank = { $mark } steht wohl für ein leeres Feld; bitte 0 oder einen Punkt schreiben
undecodable = ein Zeichen ist nicht lesbar; bitte die Datei als UTF-8-Text speichern
mixed_encodings = an diese UTF-16-Datei wurde einfacher Text angefügt; bitte alles in derselben Kodierung schreiben
row_length =
    { $count ->
        [one] { $count } Wert statt { $side }
       *[other] { $count } Werte statt { $side }
    }
rows_wrapped =
    { $count ->
        [one] { $count } Wert statt { $side }; bitte jede Zeile des Gitters in eine Textzeile schreiben
       *[other] { $count } Werte statt { $side }; bitte jede Zeile des Gitters in eine Textzeile schreiben
    }
grid_length = { $count } Werte statt { $area } für ein ganzes Gitter
uneven_groups = die Zifferngruppen sind verschieden lang
unseparated = in Gittern über 9x9 bitte ein Leerzeichen oder Komma zwischen die Zahlen setzen
faint_text = ein Teil des Textes hat die Farbe des Hintergrunds; bitte löschen oder sichtbar machen
grid_rounded = eine Tabellenkalkulation hat dieses Gitter zu einer Zahl gerundet; bitte die Zelle als Text formatieren
row_labels = die erste Spalte enthält vielleicht Zeilennummern; bitte für jedes leere Feld 0 schreiben
words_beside = der Text neben den Zeilen nummeriert sie nicht der Reihe nach; bitte entfernen oder berichtigen
may_be_no_row = die Zahlen neben diesen Wörtern sind vielleicht keine Zeile des Gitters; bitte jede Zeile in eine eigene Textzeile schreiben
unclear_symbols = es ist unklar, wofür die Buchstaben und Ziffern stehen
unknown_layout = der Text bis Zeile { $last_line } sieht aus wie ein Gitter, ist in dieser Anordnung aber nicht lesbar; bitte { $side } Zeilen mit je { $side } Zahlen schreiben
undivided = die Zeilen bis Textzeile { $last_line } lassen sich nicht in Gitter mit je { $side } Zeilen aufteilen; eine fehlt oder ist zu viel
undivided_earlier = die Zeilen bis Textzeile { $last_line } lassen sich nicht in Gitter mit je { $side } Zeilen aufteilen; eine fehlt oder ist zu viel, vielleicht schon früher: Die Urteile ab Textzeile { $line } können verschoben sein
uneven_fields = { $fields } Werte und Lücken, aber Zeile { $usual_line } hat { $usual_fields }; bitte für jedes leere Feld 0 schreiben
column_count =
    { $count ->
        [one] Zahlen in { $count } Spalte statt in { $side }; bitte für jedes leere Feld 0 schreiben
       *[other] Zahlen in { $count } Spalten statt in { $side }; bitte für jedes leere Feld 0 schreiben
    }
extra_row = { $count } Zeilen statt { $side }; bitte die überzählige Zeile oder die mit den Spaltennummern entfernen
row_count =
    { $count ->
        [one] { $count } Zeile statt { $side }
       *[other] { $count } Zeilen statt { $side }
    }
text_between_rows = Text zwischen den Zeilen; bitte über oder unter das Gitter verschieben
scattered = { $count } Werte, die kein klares { $side }x{ $side }-Gitter bilden; bitte für jedes leere Feld 0 schreiben
partly_hidden = ein Teil des Gitters liegt in ausgeblendeten Zeilen oder Spalten; bitte einblenden
not_a_row = das ist keine Zeile mit { $side } Zahlen
no_ruled_grid = es wurde kein Gitter mit Linien gefunden; ein Bild muss scharf sein und alle Gitterlinien zeigen, und ein Gitter aus reinem Text muss als Text gesendet werden
grid_cut_off = das Gitter ist abgeschnitten; bitte noch einmal so fotografieren, dass es ganz zu sehen ist
other_lines = die Linien ergeben { $rows } mal { $columns } Felder statt { $side } mal { $side }; ist ein Teil des Gitters verdeckt?
picture_needs_digits = aus Bildern lassen sich nur Gitter mit Ziffern lesen, bis 9x9
unsure_cells =
    { $count ->
        [one] { $count } Feld ist nicht sicher lesbar
       *[other] { $count } Felder sind nicht sicher lesbar
    }
no_named_fields = kein Datenfeld heißt { $name }; diese Datei hat keine benannten Datenfelder
no_such_field = kein Datenfeld heißt { $name }; es gibt diese: { $fields }
lacks_field = dieser Datensatz hat kein Datenfeld { $name }
many_lack_grids = sehr viele Datensätze ab hier haben kein Gitter, wo spätere eines haben; ihre Zeilen fehlen oder berücksichtigen dieses Datenfeld nicht
only_an_example = der Prompt enthält ein gelöstes Beispiel, aber kein lesbares Rätsel
record_has_several_puzzles = der Datensatz enthält mehrere verschiedene Rätsel
other_puzzle_in_text = die Antwort weicht von einem früheren Gitter in ihrem Text ab, das ihr Rätsel oder ein Entwurf sein könnte
puzzle_too_late = dieses Rätsel steht hinter zu vielen Antworten, die ohne das Rätsel geprüft wurden; bitte an den Anfang stellen
repeated_field = mehrere Datenfelder heißen { $name }
empty_field = das Datenfeld { $name } ist leer
no_grid_in_field = das Datenfeld { $name } enthält kein Gitter
named_grids = das Datenfeld { $name } enthält mehrere benannte Gitter; bitte eines davon angeben, etwa { $first }
uncalculated_formula = eine Formel wurde ohne ihr Ergebnis gespeichert; bitte die Datei in einer Tabellenkalkulation öffnen und speichern
no_grid_in_record = dieser Datensatz enthält kein Gitter
no_puzzle_in_field = das Datenfeld { $name } enthält kein Rätsel, an dem sich die Antwort prüfen ließe
too_many_fields = { $count } Datenfelder, aber die Kopfzeile hat { $titles }; bitte Datenfelder, die das Trennzeichen enthalten, in Anführungszeichen setzen
unclosed_quote = ein Anführungszeichen wird geöffnet, aber nicht geschlossen
json_damaged = das JSON ist hier beschädigt, daher wird der Rest dieses Wertes nicht gelesen
json_cut_off = das JSON bricht hier ab
unknown_arrangement = das sieht aus wie ein Gitter; bitte als Array von Zeilen mit Zahlen schreiben
record_too_large = größer als die Grenze von 16 MiB pro Datenfeld und 48 MiB pro Datensatz; bitte große Tabellen mit einem Datensatz pro Zeile speichern
record_too_deep = tiefer verschachtelt als die Grenze von 64 Ebenen
at_sheet_row = Blatt { $sheet }, Zeile { $row }
at_sheet_cell = Blatt { $sheet }, Zelle { $cell }
at_text_box = Blatt { $sheet }, Textfeld, Zeile { $line }
at_field = Zeile { $line }, Datenfeld { $field }
at_page = Seite { $page }
at_table_row = Tabelle { $number }, Zeile { $row }
at_table_cell = Tabelle { $number }, Zeile { $row }, Spalte { $column }
file_shrank = die Datei wurde während des Lesens gekürzt; bitte erneut versuchen, wenn sie nicht mehr verändert wird
damaged = { $file } ist beschädigt ({ $how }); bitte eine neue Kopie besorgen
streamed_tar_too_large = die Dateien eines mit gzip gepackten, verschachtelten oder per Pipe übergebenen TAR-Archivs überschreiten die Grenze von 64 MiB; bitte zuerst entpacken
pdf_too_large = das PDF überschreitet die Grenze von { $most } GiB; bitte aufteilen
too_many_pages = das PDF überschreitet die Grenze von { $most } Seiten; bitte aufteilen
too_much_drawing = Text und Zeichnungen des PDFs überschreiten entpackt die Grenze von { $most } MiB; bitte aufteilen
too_many_pixels = das Bild überschreitet die Grenze von { $most } Megapixeln oder { $side } Pixeln Seitenlänge; bitte kleiner speichern
no_room_for_picture = der Arbeitsspeicher reicht für das Bild nicht aus; bitte kleiner speichern
too_large_unpacked = { $file } überschreitet entpackt die Grenze von 64 MiB
archive_swells = das Archiv überschreitet entpackt die Grenze von 64 MiB und das { $most }-Fache seiner eigenen Größe
archives_too_deep = Archive in Archiven überschreiten die Grenze von { $most } Ebenen
long_tar_header = ein Name oder Header im TAR-Archiv überschreitet die Grenze von { $most } KiB
too_many_tar_entries = das TAR-Archiv überschreitet die Grenze von { $most } Einträgen oder { $size } MiB an Namen; bitte zuerst entpacken
tar_entry_in_pieces = das TAR-Archiv enthält dies als Sparse-Datei oder in Teilen; bitte das Archiv zuerst entpacken
encrypted_zip = die ZIP-Datei ist verschlüsselt; bitte ohne Passwort senden
encrypted_document = die Datei ist verschlüsselt; bitte ohne Passwort speichern
unknown_compression = die Kompressionsmethode { $method } wird nicht unterstützt; bitte die ZIP-Datei zuerst entpacken
heic_photo = das ist ein HEIC-Foto, das nicht gelesen werden kann; bitte in „Fotos“ oder „Vorschau“ als JPEG speichern oder am iPhone unter Kamera > Formate „Maximale Kompatibilität“ wählen
unknown_image = das ist ein { $format }-Bild, das nicht gelesen werden kann; bitte als JPEG, PNG oder PDF speichern
image_not_text = das ist ein { $format }-Bild, kein Text; bitte die Zahlen in eine Textdatei tippen
file_not_text = das ist eine { $format }-Datei, kein Text; bitte das Gitter als Textdatei speichern
unknown_encoding = das ist kein Text in einer lesbaren Kodierung; bitte das Gitter als UTF-8-Text speichern
unknown_office_file = diese Art von Office-Datei kann nicht gelesen werden; bitte als .docx, .xlsx oder reinen Text speichern
pdf_out_of_memory = das PDF braucht mehr Arbeitsspeicher als vorhanden oder als die erlaubten { $mebibytes } MiB; bitte eine einfachere Fassung besorgen
pdf_out_of_time = das PDF braucht länger als die erlaubten { $seconds } s; bitte eine einfachere Fassung besorgen
pdf_crashed = das PDF-Leseprogramm ist daran abgestürzt oder wurde vom System beendet; bitte eine einfachere Fassung besorgen
pdf_given_up = nicht gelesen, da das PDF-Leseprogramm an { $count } früheren Seiten gescheitert ist; bitte das PDF aufteilen
pdf_reader_not_started = der Prozess zum Lesen von PDFs ließ sich nicht starten ({ $words })
kind_file = die Datei
kind_zip = die ZIP-Datei
kind_zip_entry = der ZIP-Eintrag
kind_streamed_zip = das verschachtelte oder per Pipe übergebene Archiv
kind_gzip = die gzip-Datei
kind_tar = das TAR-Archiv
kind_document = das Dokument
kind_spreadsheet = die Tabellendatei
kind_picture = das Bild
kind_pdf = das PDF
kind_page = die Seite
kind_puzzle_file = die Rätseldatei
kind_table = die Tabelle
damage_no_contents = das Inhaltsverzeichnis fehlt
damage_contents_lost = ein Teil des Inhaltsverzeichnisses fehlt
damage_size = die Größe weicht von der angegebenen ab
damage_checksum = die Prüfsumme ist falsch
damage_nesting = die Verschachtelung ist zu tief
damage_cut_short = das Ende fehlt
damage_not_as_named = der Inhalt passt nicht zum Namen
damage_reader_gave_up = das Leseprogramm hat aufgegeben
damage_unreadable = ein Teil ist nicht lesbar
cells_need_puzzle = Für die Bewertung nach richtigen Feldern wird das Rätsel benötigt, das Sie gestellt haben.
cells_need_solution = Für die Bewertung nach richtigen Feldern muss das Rätsel genau eine Lösung haben. Prüfen Sie seine Zahlen.
same_puzzle_name = Zwei Rätsel heißen { $puzzle }. Entfernen Sie eines.
mixed_shapes = { $puzzle } hat die Größe { $shape }, anders als { $first }. Bewerten Sie jede Größe für sich.
points_out_of_range = Die Höchstpunktzahl muss eine Zahl von 0,01 bis 1000000 sein, ohne Tausenderzeichen.
puzzle_beside_homework = Die Aufgabe hat ihre eigenen Rätsel und braucht keine weiteren.
cannot_open = { $file } lässt sich nicht öffnen: { $cause }.
nothing_to_mark = { $file } enthält keine Antworten.
other_layout = Die Dateinamen passen nicht zu diesem Aufbau: { $layout }.
level_out_of_reach = Bei einem { $side }×{ $side }-Rätsel ist „{ $level }“ die höchste Stufe.
too_many_puzzles = Eine Aufgabe darf für die ganze Klasse zusammen höchstens { $most } Rätsel der Größe { $side }×{ $side } haben.
homework_too_large = Die Aufgabe wäre zu groß, um sie wieder einzulesen. Teilen Sie die Klasse auf.
not_an_assignment = { $file } ist nicht die Aufgabendatei, die zu den Arbeitsblättern gehört.
newer_assignment = { $file } stammt aus einer neueren Version dieser App.
changed_assignment = { $file } wurde nach dem Erstellen verändert oder beschädigt. Verwenden Sie das Original.
change_unclear = eine Ihrer Änderungen lässt sich nicht übernehmen
wrong_assignment =
    { $misfits ->
        [one] { $misfits } von { $answers } Antworten passt nicht zur Aufgabe. Ist es die falsche Aufgabe, oder sind es die falschen Antworten?
       *[other] { $misfits } von { $answers } Antworten passen nicht zur Aufgabe. Ist es die falsche Aufgabe, oder sind es die falschen Antworten?
    }
wrong_puzzle =
    { $misfits ->
        [one] { $misfits } von { $answers } Antworten passt nicht zum Rätsel. Ist es das falsche Rätsel, oder sind es die falschen Antworten?
       *[other] { $misfits } von { $answers } Antworten passen nicht zum Rätsel. Ist es das falsche Rätsel, oder sind es die falschen Antworten?
    }
cannot_use = { $file } lässt sich nicht verwenden: { $cause }.
which_mark_column = In welche Spalte von { $file } sollen die Bewertungen?
list_takes_words = { $file } erwartet Wörter, keine Punkte.
list_has_no_worth = { $file } gibt nicht an, wie viele Punkte es dafür gibt. Tragen Sie die Höchstpunktzahl ein.
list_past_maximum = { $file } erlaubt keine Bewertung über { $maximum } und würde eine von { $points } daher überspringen.
list_has_no_maximum = Wie viele Punkte sind in der Spalte { $title } von { $file } möglich? Tragen Sie die Höchstpunktzahl ein.
which_name_column = In welcher Spalte von { $file } stehen die Namen der Schüler/innen?
list_takes_no_column = { $file } stammt aus dem System Ihrer Schule, das keine neue Spalte annimmt.
list_has_column = { $file } hat schon eine Spalte { $title }.
list_shows_percentage = die Spalte zeigt Prozent; stellen Sie sie auf Punkte um und exportieren Sie erneut
list_column_is_total = Canvas hält eine Spalte namens { $title } für eine Gesamtsumme und würde sie nicht importieren; benennen Sie die Aufgabe um und exportieren Sie erneut
list_side_by_side = es gibt zwei Spalten { $title }; geben Sie jeder Person eine eigene Zeile
list_second_table = in Zeile { $row } beginnt eine weitere Tabelle, deren Spalten oder Höchstpunktzahl abweichen können; verwenden Sie für jede Klasse eine eigene Datei
list_is_empty = die Liste enthält keine Schüler/innen
list_lacks_column = es gibt keine Spalte für diese Aufgabe; legen Sie eine an und exportieren Sie erneut
which_task = { $file }: Welche Aufgabe ist das Sudoku?
which_id_field = { $file }: Welche Spalte gibt an, wer geantwortet hat?
which_answer_field = { $file }: Welche Spalte enthält die Antworten?
download_unlike_choices = was Sie zuvor gewählt haben, passt nicht dazu
download_drafts = Entwürfe und Abgaben lassen sich nicht unterscheiden; fügen Sie nur den Ordner mit den abgegebenen Dateien hinzu
download_metadata = die Datei submission_metadata.yml ist beschädigt oder zu groß
download_no_responses = das ist keine einzelne Antworttabelle mit einer Kopfzeile und ohne längere Zeilen
cannot_mark = { $file } lässt sich nicht bewerten: { $cause }.
table_not_csv = das ist weder eine CSV- noch eine Tabellendatei; exportieren oder speichern Sie sie in einem dieser Formate
table_unclosed_quote = Zeile { $row }: Ein Anführungszeichen wird nie geschlossen
table_long_line = eine Zeile überschreitet die Grenze von 1 MiB
table_too_large = die Tabelle überschreitet die Grenze von { $rows } Zeilen oder { $cells } Zellen
table_several_sheets = die Blätter { $first } und { $second } kommen beide infrage; speichern Sie das richtige einzeln
change_nobody = diese Person ist nicht mehr in der Klasse
change_several = mehrere Personen haben jetzt diesen Namen
change_not_a_mark = { $text } ist keine Punktzahl wie etwa 7,5
change_other_puzzles = die Rätsel haben sich geändert
change_no_grid = von dieser Person gibt es kein Gitter, das sich ändern ließe
change_no_file = diese Datei ist nicht mehr da
change_contradicts = eine andere Ihrer Änderungen widerspricht dem
change_other_full_marks = die Höchstpunktzahl war { $then } und ist jetzt { $now }
grid_not_among_others = eines der Gitter auf der Seite wurde nicht gefunden; alle seine Linien müssen deutlich zu sehen sein

## School systems

upload_blackboard_1 = Öffnen Sie das Notencenter.
upload_blackboard_2 = Wählen Sie unter „Offline arbeiten“ den Eintrag „Hochladen“ und dann die Notenbuchdatei.
upload_blackboard_3 = Prüfen Sie die Spalte und klicken Sie auf „Senden“.
layout_download = ein Download aus { $system }
upload_brightspace_1 = Öffnen Sie „Noten“.
upload_import = Wählen Sie „Importieren“ und dann die Notenbuchdatei.
upload_brightspace_3 = Prüfen Sie die Vorschau und starten Sie den Import.
upload_open_submissions = Öffnen Sie die Abgaben der Aufgabe.
upload_brightspace_5 = Wählen Sie „Feedbackdateien hinzufügen“ und dann die unveränderte ZIP-Datei.
upload_canvas_1 = Öffnen Sie im Kurs „Noten“.
upload_canvas_3 = Prüfen Sie die Änderungen, die Canvas auflistet, und speichern Sie sie.
upload_open_assignment = Öffnen Sie die Aufgabe.
upload_canvas_5 = Wählen Sie „Abgaben erneut hochladen“ und dann die unveränderte ZIP-Datei.
layout_gradescope = ein Export aus Gradescope
layout_folders = ein Ordner pro Schüler/in
layout_files = eine Datei pro Schüler/in
layout_one = die Arbeit einer einzelnen Person
upload_moodle_2 = Wählen Sie „Bewertungstabelle hochladen“ und dann die Notenbuchdatei.
upload_moodle_3 = Prüfen und bestätigen Sie die Änderungen. Moodle überspringt Bewertungen, die neuer sind als Ihre Tabelle.
upload_moodle_5 = Wählen Sie „Mehrere Feedbackdateien in einer ZIP-Datei hochladen“ und dann die unveränderte ZIP-Datei.
layout_responses = die Antworten aus einem Formular

## Letters

letter_heading = Rückmeldung zum Sudoku
letter_mark_elsewhere = Deine Bewertung steht im Notenbuch.
letter_result = Ergebnis: { $result }
letter_grid = Dein Gitter:
letter_comment = Von deiner Lehrkraft: { $comment }
letter_right = Alle Regeln sind erfüllt.
letter_not_theirs = Dieses Gitter gehört nicht zu dem Rätsel, das du bekommen hast.
letter_unchecked = Das konnte nicht geprüft werden: { $cause }
result_by_hand = Von deiner Lehrkraft bewertet
result_right = Richtig
result_wrong = Noch nicht richtig
result_unfinished = Noch nicht fertig
result_unread = Nicht lesbar
result_missing = Nichts abgegeben
result_excused = Befreit
letter_no_score = Noch nicht bewertet: Deine Lehrkraft sieht sich deine Abgabe an.
letter_score = Punkte: { $score }
letter_more = Und noch { $count } mehr.
letters_lacking = keine Feedbackdatei für { $students }: { $names }. Canvas nimmt sie nur im Dateityp der Abgabe an, bei eingetippten Antworten gar nicht
letters_by_hand = Rückmeldung unter dem jeweiligen Namen, von Ihnen zu verteilen, für { $students }: { $names }
ring_slip = Ein Ring markiert eine falsche Zahl.
ring_clash = Ein Ring markiert einen Konflikt.

## Worksheets and keys

spare_file = Ersatz { $number }
spreadsheet_for = Für { $name }
spreadsheet_row = Z{ $number }
spreadsheet_column = S{ $number }
spreadsheet_range = Tippe eine Zahl von 1 bis { $side } ein.
copy_and_puzzle = Exemplar { $copy }, Rätsel { $puzzle } von { $count }
key_title = Lösungen: { $title }
key_unsolved = keine eindeutige Lösung gefunden
name_line = Name

## The class page

late_count = { $count } verspätet; ohne Punktabzug
test_not_run = nicht ausgeführt
feedback = Rückmeldung
lesson_boxes =
    { $count ->
        [one] { $count } Schüler/in hatte nur in Blöcken Fehler: Zeilen und Spalten stimmten.
       *[other] { $count } Schüler/innen hatten nur in Blöcken Fehler: Zeilen und Spalten stimmten.
    }
lesson_rows =
    { $count ->
        [one] { $count } Schüler/in hatte nur in Zeilen Fehler.
       *[other] { $count } Schüler/innen hatten nur in Zeilen Fehler.
    }
lesson_columns =
    { $count ->
        [one] { $count } Schüler/in hatte nur in Spalten Fehler.
       *[other] { $count } Schüler/innen hatten nur in Spalten Fehler.
    }
lesson_extra =
    { $count ->
        [one] { $count } Schüler/in hat die üblichen Regeln eingehalten und nur die Zusatzregeln dieses Rätsels verletzt.
       *[other] { $count } Schüler/innen haben die üblichen Regeln eingehalten und nur die Zusatzregeln dieses Rätsels verletzt.
    }
lesson_given =
    { $count ->
        [one] { $count } Schüler/in hat eine Vorgabe des Rätsels geändert.
       *[other] { $count } Schüler/innen haben eine Vorgabe des Rätsels geändert.
    }
lesson_unfinished =
    { $count ->
        [one] { $count } Schüler/in ist nicht fertig geworden.
       *[other] { $count } Schüler/innen sind nicht fertig geworden.
    }
lesson_wrong_at =
    { $count ->
        [one] { $count } Schüler/in hat den ersten Fehler bei diesem Schritt gemacht: { $meaning } ({ $name }).
       *[other] { $count } Schüler/innen haben den ersten Fehler bei diesem Schritt gemacht: { $meaning } ({ $name }).
    }
lesson_stopped_at =
    { $count ->
        [one] { $count } Schüler/in hat bei diesem Schritt aufgehört: { $meaning } ({ $name }).
       *[other] { $count } Schüler/innen haben bei diesem Schritt aufgehört: { $meaning } ({ $name }).
    }
page_note = Hinweis: { $note }.
page_no_puzzle = Es wurde kein Rätsel angegeben, daher gilt jedes korrekte Gitter als richtig.
page_some_failures = Alle sind aufgeführt, aber nur die ersten 2000 von { $count } fehlerhaften Antworten sind abgebildet.
page_some_valid = Alle sind aufgeführt, aber nur die ersten 2000 von { $count } gültigen Antworten sind abgebildet.
figure_students = Schüler/innen
figure_missing = ohne Abgabe
figure_look = zu prüfen
figure_mean = Durchschnitt ({ $count } bewertet, Höchstpunktzahl { $most })
figure_median = Median
page_class = Ergebnisse der Klasse
puzzles = { $count } Rätsel
page_file_is = Datei: { $file }
page_copy = Exemplar { $number }
page_sharers = Dasselbe falsche Gitter abgegeben: { $names }
page_changes = Korrigiert: { $changes }
page_comment = Ihr Kommentar: { $comment }
page_no_score = nicht bewertet

## Report pages

page_note_differs = laut Vermerk { $says }
page_first_failures = Diese Seite zeigt die ersten 2000 von { $count } fehlerhaften Antworten. Ein CSV-Bericht führt alle auf.
page_first_valid = Diese Seite zeigt die ersten 2000 von { $count } gültigen Gittern. Ein CSV-Bericht führt alle auf.
figure_checked = geprüft
figure_files = Dateien
figure_valid = gültig
figure_not_valid = nicht gültig
page_answers = Sudoku-Antworten
reading_crossed_out = durchgestrichen oder verbessert
reading_blank = leer
page_mistake_count =
    { $count ->
        [one] { $mistake } ({ $count } Antwort)
       *[other] { $mistake } ({ $count } Antworten)
    }
page_private = Nur für die Lehrkraft.
page_private_why = Diese Seite zeigt Namen, Bewertungen und Lösungen.
page_teach = Themen für die nächste Stunde
page_spread = Punkteverteilung
page_verdicts = Urteile
page_look = Zu prüfen
page_no_look = Es gibt nichts zu prüfen.
page_some_rows = Diese Seite führt { $count } davon auf, ein CSV-Bericht alle.
page_choose_look = Wählen Sie unten „Zu prüfen“, um alle zu sehen.
page_same_grid = Dasselbe falsche Gitter
same_mistakes = gleiche Fehler { $number }
page_find_same = Suchen Sie unten nach „gleiche Fehler“, um alle zu sehen.
page_heat = Felder mit den meisten Fehlern
page_heat_label = In wie vielen Antworten jedes Feld falsch war
page_heat_key = Antworten, in denen dieses Feld falsch ist.
page_heat_none = Kein Feld war falsch.
page_heat_left_out = Weggelassen, da unklar ist, welche Felder falsch sind: { $count }.
page_commonest = Häufigste Fehler
page_unsure = Unsichere Felder
page_settle = Tragen Sie zur Klärung den Inhalt jedes Feldes in die Spalte „answer“ Ihrer Korrekturen ein.
page_read_as = Gelesen als { $reading }
page_cell_picture = Das Feld, wie es ausgefüllt wurde
page_find = Suchen
page_numbered = Fehler Zeile Spalte Block Diagonale Käfig
page_find_student = Name, ID oder Problem
page_find_file = Datei oder Problem
page_show = Anzeigen
page_everything = Alles
page_close_all = Alle schließen
page_open_all = Alle öffnen
page_shown = { $count } von { $all } angezeigt
page_grid_label = Das Gitter der Antwort
page_filter = Ein Filter ist aktiv ({ $filters }): { $shown }.
page_student = Schüler/in
page_file = Datei
page_id = ID
page_line = Zeile
page_status = Status
page_score = Punkte
page_problems = Probleme
page_late = verspätet
page_corrected = korrigiert
page_look_tag = prüfen
page_look_label = Zu prüfen:
page_their_page = Abgegebene Seite
page_grid_key = Im Gitter stehen Vorgaben fett auf Grau, ein Ring markiert einen Konflikt, und eine kleine Zahl in der unteren Ecke zeigt, was ins Feld gehört. Zeigen Sie auf eine Begründung, um ihre Felder zu sehen.

## Reports

brackets_slip = [ ] markiert eine falsche Zahl.
brackets_clash = [ ] markiert einen Konflikt.
legend_plain = Zeilen und Spalten werden ab 1 gezählt, Blöcke von links nach rechts und dann nach unten.
legend_technical = Zeilen und Spalten werden ab 0 gezählt.
cells_blank =
    { $count ->
        [one] { $count } Feld ist noch leer.
       *[other] { $count } Felder sind noch leer.
    }
change_cell = in { $cell } steht { $found }, richtig ist { $number }
right_so_far = alle bisher eingetragenen Zahlen sind richtig
no_small_fix = es wurde keine einfache Korrektur gefunden

## Marking in the app

copy_made_for = Exemplar { $number }, erstellt für { $name }
same_grid_by = Dasselbe falsche Gitter abgegeben: { $names }.
puzzle_ambiguous = Das Rätsel hat mehrere Lösungen. Fehlt eine Zahl?
ruling_blank = { $cell } ist leer
ruling_cell = in { $cell } steht { $number }
ruling_grid = das Gitter, von Hand eingegeben
ruling_score = die Punktzahl { $score }
ruling_comment = der Kommentar „{ $text }“
ruling_file = { $file } gehört dieser Person
ruling_copy = diese Person hatte Exemplar { $number }
ruling_left_out = eine Datei oder Seite wird weggelassen
ruling_looked = sieht richtig aus
ruling_excused = von der Aufgabe befreit
choice_an_answer = Das ist eine Schülerarbeit
choice_right = Das stimmt
taken_for_puzzle = { $file } wurde als das Rätsel übernommen, das Sie gestellt haben.
list_matches_few = Die meisten Arbeiten passen zu niemandem in { $file }. Ist das die richtige Klassenliste?
choice_side = Als { $side }×{ $side } bewerten
grids_of_other_size = Diese Gitter sehen nach { $side }×{ $side } aus.
grids_unlike_puzzle = Die Antworten sehen nach { $side }×{ $side }-Gittern aus, aber das Rätsel hat die Größe { $own }×{ $own }. Ist es das richtige Rätsel?
no_grid_read = In den hinzugefügten Dateien war kein Gitter lesbar. Sind es die richtigen?
puzzle_not_added = Sie haben das Rätsel nicht hinzugefügt, daher gilt jedes korrekte Gitter als richtig, auch eines zu einem anderen Rätsel.
has_no_solution = es hat keine Lösung, daher kann keine Antwort richtig sein
has_several_solutions = es hat mehrere Lösungen, und jede davon ist richtig
check_the_puzzle = prüfen Sie das Rätsel { $name }: { $finding }
choice_put_back = Wieder aufnehmen
you_left_out = Sie haben { $label } weggelassen.
choice_discard = Änderung verwerfen
change_not_applied = Ihre Änderung für { $name } wird nicht übernommen: { $change }. { $cause }
what_you_added = Ihre Dateiauswahl
result_by_you = Von Ihnen bewertet
result_in_gradebook = Im Notenbuch: { $mark }
result_unclear = Einige Felder sind unklar
choice_added_last = { $name } (zuletzt hinzugefügt)
choice_added_earlier = { $name } (früher hinzugefügt)
choice_leave_out = Weglassen
choice_no_puzzle = Nein, das sind Schülerarbeiten
choice_newer = Ja, nur den neueren verwenden
choice_partial = Nein, er enthält nur einen Teil der Arbeiten
choice_one = Von einer Person
choice_several = Von mehreren Personen
choice_later = Das zuletzt Hinzugefügte verwenden
choice_earlier = Das Bisherige behalten
choice_both = Von verschiedenen Personen: beide behalten
choice_no_gradebook = Bewerten, ohne das Notenbuch auszufüllen
choice_no_list = Ohne die Liste bewerten
choice_afresh = Antworten neu einlesen
choice_no_column = Keine neue Spalte anlegen
choice_right_or_wrong = Als richtig oder falsch bewerten
choice_assignment = Nur die Aufgabe verwenden
added_already =
    { $count ->
        [one] { $count } Datei wurde weggelassen, da Sie sie schon hinzugefügt hatten.
       *[other] { $count } Dateien wurden weggelassen, da Sie sie schon hinzugefügt hatten.
    }
work_newer = Dieser Arbeitsstand wurde mit einer neueren Version dieser App gespeichert. Öffnen Sie ihn dort.
work_damaged = Dieser gespeicherte Arbeitsstand ist beschädigt und lässt sich nicht öffnen.
file_lost = Der Browser hat eine der Dateien verloren. Entfernen Sie sie und fügen Sie sie erneut hinzu: Ihre Änderungen bleiben erhalten.
file_is_no_puzzle = { $file } kann nicht das Rätsel sein: { $cause }.
this_is_no_puzzle = Das kann nicht das Rätsel sein: { $cause }.
give_one_grid = Das sind mehrere Gitter. Bitte nur eines angeben.
paste_the_puzzle = Bitte den Text des Rätsels aus dem Dokument kopieren und hier einfügen.
puzzle_is_empty = Das Rätsel hat noch keine Zahlen.
puzzle_unsolvable = Dieses Rätsel hat keine Lösung. Bitte die Zahlen prüfen.
check_marked_cells = Bitte zuerst die markierten Felder prüfen: Sie waren nicht sicher lesbar.
which_list = Welche dieser Klassenlisten soll verwendet werden?
which_assignment = Welche dieser Aufgaben soll verwendet werden?
which_one = Was davon soll verwendet werden?
is_one_the_puzzle = Ist darunter ein Rätsel, das Sie gestellt haben?
is_second_puzzle = Ersetzt { $name } das Rätsel { $earlier }?
choice_replaces = Ja, ersetzen
choice_all_puzzles = Nein, die Klasse hat beide bearbeitet
same_name_is_here = Unter demselben Namen gibt es hier schon andere Arbeiten: { $names }.
one_or_many = Stammt { $name } von einer Person oder von mehreren?
is_newer_download = Ist { $name } ein neuerer Download der ganzen Klasse?
above_full_marks = Das ist mehr als die Höchstpunktzahl ({ $most }).
add_answers = Fügen Sie jetzt die Antworten der Schüler/innen hinzu.
student_gone = Diese Person ist nicht mehr in der Klasse.
student_nameless = Diese Person lässt sich nicht von einer anderen mit demselben Namen unterscheiden. Fügen Sie eine Klassenliste mit IDs hinzu.
no_pdf = Das PDF konnte nicht erstellt werden.
likely_slip = Der Fehler steckt wahrscheinlich in { $cells }: Ohne diese Zahl lässt sich das Gitter zu Ende lösen.
pages_passed_on =
    { $count ->
        [one] { $count } Seite aus { $file } wurde der Aufgabe { $title } zugeordnet, für die sie gedruckt wurde.
       *[other] { $count } Seiten aus { $file } wurden der Aufgabe { $title } zugeordnet, für die sie gedruckt wurden.
    }
earlier_class = Früherer Arbeitsstand
late_page = nachgereichte Seite

## The register, and the table of marks

register_student = Schüler/in
register_date = Datum
register_full_marks = Höchstpunktzahl
register_average = Durchschnitt, %
register_trend = Tendenz
register_next_level = vielleicht bereit für Stufe
register_notes = Hinweise
register_missing = ohne Abgabe
register_late = verspätet
register_needs_a_look = zu prüfen
register_in_gradebook = Notenbuch: { $mark }
register_too_large = Die Notenübersicht ist zu groß für eine Tabellendatei.
trend_rising = steigend
trend_steady = gleichbleibend
trend_falling = fallend
table_id = ID
table_result = Ergebnis
table_mark = Punkte
table_feedback = Rückmeldung
ui_main_menu = Hauptmenü
ui_wipe_question = Alles löschen?
ui_wipe_confirm = Ja, alles löschen
ui_wiped = Alles wurde aus diesem Browser gelöscht.
ui_save_work = Arbeitsstand als Datei speichern
ui_open_work = Arbeitsstand öffnen
ui_wipe = Alles löschen
ui_privacy = Nichts verlässt diesen Computer, und was der Browser speichert, ist verschlüsselt.
ui_wipe_explained = Alle Klassen werden mit ihren Namen, Antworten und Bewertungen aus diesem Browser entfernt, ebenso das Passwort. Das lässt sich nicht rückgängig machen. Downloads bleiben unberührt.

## Screens: classes and the register

ui_classes = Klassen
ui_your_classes = Ihre Klassen
ui_add_class = Klasse hinzufügen
ui_a_new_class = Eine neue Klasse
ui_numbered_class = Klasse { $number }
ui_sample_week = Woche { $number }
ui_drop_on_home = Legen Sie Scans oder Fotos von Arbeitsblättern hier an beliebiger Stelle ab: Jede Seite findet ihre Aufgabe.
ui_count_homeworks =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
ui_count_missing =
    { $count ->
        [one] { $count } ohne Abgabe
       *[other] { $count } ohne Abgabe
    }
ui_not_marked_yet = noch nicht bewertet
ui_has_a_question = Frage an Sie
ui_waiting_for_work = wartet auf Abgaben
ui_need_a_look =
    { $count ->
        [one] { $count } zu prüfen
       *[other] { $count } zu prüfen
    }
ui_need_a_name =
    { $count ->
        [one] { $count } ohne Namen
       *[other] { $count } ohne Namen
    }
ui_is_marked = bewertet
ui_which_homework = Zu welcher Aufgabe gehört das?
ui_which_homework_explained = Kein Code gibt das an. Geht es um eine ältere Aufgabe, öffnen Sie sie zuerst und legen Sie die Dateien dort ab.
ui_new_homework_of = Eine neue Aufgabe für { $name }
ui_homeworks = Aufgaben
ui_set_for_class = Neue Aufgabe stellen
ui_add_work = Arbeiten zum Bewerten hinzufügen
ui_this_class = Diese Klasse
ui_class_name = Name der Klasse
ui_name_needed = Ein Name ist nötig.
ui_class_name_taken = Eine andere Klasse heißt schon so.
ui_delete_class = Diese Klasse löschen
ui_this_homework = Diese Aufgabe
ui_date = Datum
ui_list_has_changed = Die Klassenliste hat sich geändert, seit diese Aufgabe gestellt wurde.
ui_use_newer_list = Mit der aktuellen Liste bewerten
ui_delete_homework = Diese Aufgabe löschen
ui_deleted = { $name } wurde gelöscht.
ui_removed = { $name } wurde entfernt.
ui_removed_but_pages = { $name } ist entfernt. Seiten daraus, die an andere Aufgaben gingen, bleiben dort.
ui_recently_deleted = Zuletzt gelöscht
ui_deleted_is_kept =
    { $count ->
        [one] Diese Einträge lassen sich { $count } Tag lang wiederherstellen.
       *[other] Diese Einträge lassen sich { $count } Tage lang wiederherstellen.
    }
ui_restore = Wiederherstellen
ui_restore_it = { $name } wiederherstellen
ui_delete_for_good = Diese Einträge endgültig löschen
ui_delete_for_good_question = Endgültig löschen?
ui_delete_for_good_explained = Das gibt ihren Speicherplatz frei und lässt sich nicht rückgängig machen. Auch alles andere, was Sie bisher getan haben, lässt sich dann nicht mehr rückgängig machen.
ui_register = Notenübersicht
ui_file_register = Notenübersicht
ui_download_register = Notenübersicht herunterladen
ui_register_to_come = Hier erscheinen die Bewertungen aller Schüler/innen, Woche für Woche.
ui_average = Durchschnitt
ui_average_explained = Der Durchschnitt zählt nur vorhandene Punkte, und keine, die noch zu prüfen sind.
ui_trend = Tendenz
ui_not_in_class = nicht auf der Klassenliste
ui_also_known_as = früher: { $names }
ui_strangers =
    { $count ->
        [one] { $count } Person hat Bewertungen, steht aber nicht auf der Klassenliste.
       *[other] { $count } Personen haben Bewertungen, stehen aber nicht auf der Klassenliste.
    }
ui_add_strangers = Zur Klasse hinzufügen
ui_add_stranger = Hinzufügen
ui_add_stranger_name = { $name } zur Klasse hinzufügen
ui_student_added = { $name } steht jetzt auf der Klassenliste.
ui_same_as = { $name } ist dieselbe Person wie
ui_same_student = Die Punkte von { $name } zählen jetzt für { $other }.
ui_students_added = Die Klassenliste wurde ergänzt.
ui_next_level = Bereit für schwerere Rätsel?
ui_next_level_explained = Wer hier steht, hat auf einer Stufe dreimal in Folge mindestens 90 % erreicht.
ui_may_be_ready = { $name } ist vielleicht bereit für die Stufe „{ $level }“.
ui_move_up = Hochstufen
ui_move_up_name = { $name } hochstufen
ui_moved_up = Ab jetzt bekommt { $name } die Stufe „{ $level }“.
ui_students = Schüler/innen
ui_pupils_explained = Namen und Stufen, die Sie hier ändern, gelten für Aufgaben, die Sie ab jetzt stellen.
ui_name_of = Name von { $name }
ui_level_of = Stufe von { $name }
ui_usual_level = Wie die Klasse
ui_pupil_name_taken = Eine andere Person heißt schon so. Ergänzen Sie zur Unterscheidung einen Anfangsbuchstaben.
ui_add_students = Schüler/innen hinzufügen
ui_add_these_students = Diese Namen zur Klasse hinzufügen
ui_pupils_joined =
    { $count ->
        [one] { $count } Person ist neu in der Klasse. Etwaige weitere gehörten schon dazu.
       *[other] { $count } Personen sind neu in der Klasse. Etwaige weitere gehörten schon dazu.
    }

## Screens: the password, tabs and saved copies

ui_keeping_work = Ihren Arbeitsstand aufbewahren
ui_only_this_tab = Ihre Arbeit bleibt nur, bis Sie diese Seite schließen oder verlassen.
ui_password_explained = Mit einem Passwort bewahrt dieser Browser ihn auf, und niemand sonst an diesem Computer kann ihn lesen.
ui_plain_copy_remains = Eine ältere Version der App hat eine Kopie hinterlassen, die andere lesen können. Sie wird gelöscht, sobald Sie ein Passwort festlegen oder eine Kopie speichern.
ui_work_went = Die Arbeit, die hier war, hatte kein Passwort und ging beim Verlassen der Seite verloren. Öffnen Sie eine gespeicherte Kopie, falls Sie eine haben.
ui_work_is_behind = Ihre Arbeit hat kein Passwort und liegt auf der vorigen Seite. Drücken Sie jetzt im Browser auf „Zurück“, um sie wiederzubekommen.
ui_set_password = Passwort festlegen
ui_new_password = Neues Passwort
ui_password_again = Passwort wiederholen
ui_keep_my_work = Arbeitsstand aufbewahren
ui_not_now = Nicht jetzt
ui_password_is_final = Niemand kann das Passwort zurücksetzen. Wenn Sie es vergessen, brauchen Sie eine gespeicherte Kopie Ihres Arbeitsstands.
ui_password_short = Verwenden Sie mindestens { $count } Zeichen. Ein paar Wörter sind leicht zu merken.
ui_passwords_differ = Die beiden Passwörter stimmen nicht überein. Geben Sie sie noch einmal ein.
ui_password_not_stored = Der Speicher dieses Browsers hat das Passwort nicht angenommen, daher hat sich nichts geändert. Versuchen Sie es erneut oder speichern Sie Ihren Arbeitsstand als Datei.
ui_password_set = Ihr Arbeitsstand wird mit Ihrem Passwort geschützt aufbewahrt.
ui_change_password = Passwort ändern
ui_lock = Sperren
ui_not_locked = Ein Teil Ihres Arbeitsstands ist nicht gespeichert und ginge beim Sperren verloren. Speichern Sie den Arbeitsstand als Datei und schließen Sie dann diesen Tab.
ui_locked = Ihr Arbeitsstand ist gesperrt
ui_password = Passwort
ui_unlock = Arbeitsstand entsperren
ui_wrong_password = Das Passwort stimmt nicht. Prüfen Sie die Feststelltaste und versuchen Sie es erneut.
ui_forgot_password = Wenn Sie es vergessen haben, wählen Sie „{ $wipe }“ und dann „{ $open }“ mit Ihrer zuletzt gespeicherten Kopie.
ui_open_elsewhere = Die App ist in einem anderen Tab geöffnet
ui_one_tab = Es ist immer nur ein Tab aktiv, damit keine Bewertung verloren geht. Alles, was dort eingegeben wurde, wird übernommen.
ui_take_over = Hier weiterarbeiten
ui_tied_elsewhere = Der Arbeitsstand dort hat kein Passwort und kann den Tab daher nicht verlassen. Machen Sie dort weiter, oder legen Sie dort ein Passwort fest und arbeiten Sie dann hier weiter.
ui_copy_due = Zeit für eine Kopie: Ihre Änderungen seit { $date } sind noch in keiner gespeichert.
ui_browser_may_clear = Dieser Browser kann löschen, was er aufbewahrt. Safari tut das nach einer Woche ohne Besuch.
ui_save_a_copy = Kopie speichern
ui_saved_work_alone = { $path } ist ein gespeicherter Arbeitsstand, daher wurde nichts hinzugefügt. Öffnen Sie ihn einzeln und fügen Sie dann den Rest hinzu.
ui_open_work_question = Der gespeicherte Arbeitsstand enthält eine andere Version von { $names }
ui_open_work_explained = Wenn Sie die gespeicherte Version verwenden, wird die bisherige nach „Zuletzt gelöscht“ verschoben.
ui_use_saved = Gespeicherte Version verwenden
ui_keep_both = Beide behalten
ui_not_saved_work = Diese Datei ist kein gespeicherter Arbeitsstand, oder sie ist beschädigt. Ihr Arbeitsstand hier ist unverändert. Versuchen Sie es mit einer früheren Kopie.
ui_opened_without_files =
    { $count ->
        [one] Ihr gespeicherter Arbeitsstand ist mit allen Bewertungen geöffnet, aber { $count } Datei darin ist beschädigt oder fehlt. Die zugehörige Aufgabe wird erneut danach fragen.
       *[other] Ihr gespeicherter Arbeitsstand ist mit allen Bewertungen geöffnet, aber { $count } Dateien darin sind beschädigt oder fehlen. Die zugehörigen Aufgaben werden erneut danach fragen.
    }
ui_saved_without_files =
    { $count ->
        [one] Die Kopie enthält alle Ihre Bewertungen, aber es fehlt { $count } Datei, die dieser Browser verloren hat. Behalten Sie auch Ihre frühere Kopie.
       *[other] Die Kopie enthält alle Ihre Bewertungen, aber es fehlen { $count } Dateien, die dieser Browser verloren hat. Behalten Sie auch Ihre frühere Kopie.
    }
ui_older_work_unopened = Ein Arbeitsstand aus einer älteren Version der App ließ sich nicht öffnen und bleibt unverändert. { $cause }
ui_files_not_loaded = Der Speicher dieses Browsers antwortet nicht. Nichts ist verloren: Versuchen Sie es erneut oder schließen Sie den Browser und öffnen Sie ihn wieder.
ui_insecure_host = Diese Seite stammt von einer Adresse ohne https, bei der der Browser Ihren Arbeitsstand nicht sicher aufbewahren kann. Er bleibt nur erhalten, bis Sie die Seite schließen oder neu laden. Laden Sie die App herunter und öffnen Sie sie von Ihrem Computer aus.
ui_storage_overtaken = Ein anderer Tab hat übernommen, bevor dieser alles gespeichert hatte, daher wird der Arbeitsstand hier nicht aufbewahrt. Speichern Sie ihn als Datei und öffnen Sie diese im anderen Tab.
ui_storage_unopened = Dieser Browser enthält einen Arbeitsstand, der beschädigt ist oder aus einer neueren Version der App stammt. Er bleibt unverändert, daher wird nicht aufbewahrt, was Sie jetzt tun. Verwenden Sie die neuere Version, oder löschen Sie alles und öffnen Sie Ihre zuletzt gespeicherte Kopie.
ui_storage_full = Der Speicher dieses Browsers ist voll. Ihr Arbeitsstand ist vollständig da, aber nur, bis Sie diese Seite schließen. Speichern Sie ihn als Datei oder schaffen Sie Platz: Löschen Sie alte Aufgaben und leeren Sie „Zuletzt gelöscht“.
ui_no_room_for_files = Dieser Browser hat keinen Platz für die neuesten Dateien. Ihre Bewertungen und Kommentare bleiben erhalten, aber nach dem Schließen dieser Seite müssten Sie diese Dateien erneut hinzufügen. Um Platz zu schaffen, löschen Sie alte Aufgaben und leeren Sie „Zuletzt gelöscht“.

## Screens: setting homework

ui_the_homework = Die Aufgabe
ui_about_homework_zip = Eine ZIP-Datei enthält die Arbeitsblätter zum Drucken, ein PDF und eine Tabellendatei pro Schüler/in, die Lösungen und die Aufgabendatei, in der steht, wer welches Rätsel bekommen hat. Geben Sie nicht die ganze ZIP-Datei an die Schüler/innen weiter.
ui_download_homework = Aufgabe herunterladen
ui_file_homework = Aufgabe
ui_single_files = Dateien einzeln
ui_for_students = Für die Schüler/innen
ui_when_work_is_back = Wenn die Arbeiten zurückkommen, legen Sie sie hier ab. Scans und Fotos können Sie auch auf der Übersicht Ihrer Klassen ablegen.
ui_for_class = Für die Klasse
ui_change_pupils = Schüler/innen oder ihre Stufen ändern
ui_have_own_level =
    { $count ->
        [one] { $count } Person hat eine eigene Stufe. Die übrigen bekommen die Schwierigkeit, die Sie hier wählen.
       *[other] { $count } Personen haben eine eigene Stufe. Die übrigen bekommen die Schwierigkeit, die Sie hier wählen.
    }
ui_drop_list_or_puzzle = Klassenliste oder Foto Ihres Rätsels hier ablegen
ui_puzzle_was_read = Das wurde als Ihr eigenes Rätsel eingelesen.
ui_whole_number = Geben Sie nur eine ganze Zahl ein, mindestens { $least }.
ui_mend_fields_first = Berichtigen Sie zuerst das rot markierte Eingabefeld.
ui_hand_out = Austeilen
ui_worksheets = Arbeitsblätter
ui_forms = PDFs für Tablets
ui_spreadsheets = Tabellendateien
ui_keep_for_yourself = Für Ihre Unterlagen
ui_file_assignment = Aufgabe
ui_assignment_download = Aufgabendatei
ui_answer_key = Lösungen
ui_list_of_puzzles = Liste der Rätsel
ui_mark_this_homework = Diese Aufgabe bewerten
ui_previous_page = Zurück
ui_page_of = Seite { $number } von { $count }
ui_next_page = Weiter
ui_homework_title = Titel
ui_sheets_language = Sprache der Blätter
ui_new_puzzles = Neue Rätsel
ui_my_own_puzzle = Mein eigenes Rätsel
ui_different_versions = Jeder Person eine andere Version geben, damit niemand abschreibt
ui_make_homework = Aufgabe erstellen
ui_students_from = Schüler/innen aus { $file }
ui_remove_list = Entfernen
ui_names_typed = Schüler/innen, ein Name pro Zeile
ui_use_list_file = Klassenliste aus Datei verwenden
ui_numbered_copies = Oder so viele Exemplare ohne Namen
ui_puzzle_size = Größe
ui_difficulty = Schwierigkeit
ui_puzzles_each = Rätsel pro Person
ui_levels_hint = Um die Schwierigkeit einzeln festzulegen, schreiben Sie sie nach einem Komma hinter jeden Namen oder in eine Spalte der Klassenliste.
ui_levels_choose = Wählen …
ui_levels_none = Für alle gleich
ui_level_column = Spalte mit der Schwierigkeit pro Person
ui_levels_default = Für Schüler/innen mit leerer Zelle und für Ersatzexemplare gilt die Schwierigkeit, die Sie für die Aufgabe wählen.
ui_per_page_usual = Passend zur Größe
ui_more_homework_choices = Weitere Optionen
ui_instructions = Ihre eigene Anleitung
ui_instructions_none = Keine: Auf den Blättern stehen die Regeln
ui_per_page = Rätsel pro Seite
ui_spares = Ersatzexemplare
ui_decide_later = Später festlegen
ui_seed = Eine Zahl, die immer dieselben Rätsel ergibt
ui_seed_none = Keine: jedes Mal neue Rätsel

## Screens: marking

ui_figure_students =
    { $count ->
        [one] Schüler/in
       *[other] Schüler/innen
    }
ui_figure_correct =
    { $count ->
        [one] richtig
       *[other] richtig
    }
ui_figure_missing =
    { $count ->
        [one] ohne Abgabe
       *[other] ohne Abgabe
    }
ui_figure_average = von { $full } im Durchschnitt
ui_settle_waiting =
    { $count ->
        [one] { $count } offenen Fall klären
       *[other] { $count } offene Fälle klären
    }
ui_find_student = Schüler/in suchen
ui_student = Schüler/in
ui_result = Ergebnis
ui_mark = Punkte
ui_show_other_students =
    { $count ->
        [one] { $count } weitere Person anzeigen
       *[other] Die übrigen { $count } anzeigen
    }
ui_needs_a_look = zu prüfen
ui_same_wrong_grid = dasselbe falsche Gitter
ui_late = verspätet
ui_changed_by_you = von Ihnen geändert
ui_marks = Bewertungen
ui_about_gradebook = Ihre Klassenliste mit den eingetragenen Bewertungen.
ui_file_gradebook = Notenbuch
ui_gradebook = Notenbuch
ui_about_table = Eine Tabelle mit einer Zeile pro Schüler/in. Fügen Sie den Export Ihres Notenbuchs hinzu, um ihn ausgefüllt zurückzubekommen.
ui_file_marks = Bewertungen
ui_table_of_marks = Punktetabelle
ui_feedback = Rückmeldung
ui_about_feedback = Die Schüler/innen sehen, was falsch ist, aber nicht die Lösung.
ui_feedback_language = Sprache der Rückmeldung
ui_file_feedback = Rückmeldungen
ui_letters = Ein Brief pro Person
ui_pages_to_print = Seiten zum Drucken
ui_paper = Papier
ui_for_you = Für Sie
ui_about_report = Eine Seite mit Themen für die nächste Stunde, der Punkteverteilung und allen Gittern. Sie zeigt auch Lösungen.
ui_file_report = Klassenbericht
ui_class_report = Klassenbericht
ui_file_corrections = Korrekturen
ui_list_of_changes = Liste Ihrer Änderungen
ui_no_mark_yet = Noch nicht bewertet:
ui_still_to_look_at = Noch zu prüfen:
ui_settle_them = Jetzt klären
ui_then_in_system = Danach in { $system }
ui_drop_class_files = Antworten, Rätsel oder Klassenliste hier ablegen
ui_drop_anything = Legen Sie hier alles ab, was Sie haben
ui_drop_in_any_order = Alles auf einmal oder nacheinander. Die App erkennt, was was ist.
ui_need_answers = Die Antworten
ui_about_answers = Ein gescannter Stapel, Fotos, getippte Dateien, Antworten aus einem Formular oder die ZIP-Datei aus Canvas, Moodle, Blackboard, Brightspace, Classroom, Teams oder Gradescope.
ui_need_puzzle = Das Rätsel, falls vorhanden
ui_about_puzzle = Die Aufgabendatei, die zu den Arbeitsblättern gehört, oder die Rätseldatei. Sie können das Rätsel auch eintippen oder fotografieren.
ui_need_list = Die Klassenliste, wenn Sie möchten
ui_about_list = Der Export Ihres Notenbuchs oder eine beliebige Tabelle mit den Namen. So sehen Sie, wer nicht abgegeben hat, und bekommen die Liste ausgefüllt zurück.
ui_sample_class = Eine erfundene Klasse
ui_steps = Schritte
ui_the_class = Die Klasse
ui_reading_answers = Antworten werden gelesen …
ui_stopped_reading = Angehalten. Ihre Änderungen bleiben erhalten. Entfernen Sie versehentlich hinzugefügte Dateien und machen Sie dann weiter.
ui_carry_on = Weitermachen
ui_try_again = Erneut versuchen
ui_files_lost = Dieser Browser hat Folgendes nicht behalten: { $names }. Fügen Sie dieselben Dateien erneut hinzu: Ihre Bewertungen und Kommentare bleiben erhalten.
ui_go_on_without_files = Ohne diese Dateien weitermachen
ui_change_files_under = Unter „{ $heading }“ können Sie Dateien hinzufügen, entfernen oder ändern, wofür sie verwendet werden.
ui_marking = Bewertung
ui_how_marked = So wird bewertet
ui_full_marks = Höchstpunktzahl
ui_size_of_grids = Größe der Gitter
ui_zero_for_missing = Fehlende Abgaben mit 0 bewerten
ui_fill_gradebook = Notenbuch ausfüllen
ui_gradebook_column = Spalte für diese Bewertungen
ui_column_is_found = Automatisch
ui_new_column = Oder eine neue Spalte namens
ui_replace_marks = Vorhandene Bewertungen ersetzen
ui_role_answers = Schülerarbeiten
ui_role_responses = Formularantworten
ui_role_assignment = Die Aufgabe
ui_role_unused = Nicht verwendet
ui_role_download = Antworten der Klasse
ui_role_one_answer = Arbeit einer Person
ui_choose_files = Dateien wählen
ui_choose_folder = Ordner wählen
ui_your_files = Ihre Dateien
ui_files_read_as = Erkannt: { $found }.
ui_files_of_work =
    { $count ->
        [one] { $count } Datei mit Schülerarbeiten
       *[other] { $count } Dateien mit Schülerarbeiten
    }
ui_leave_sample = Fügen Sie eigene Dateien hinzu, um dieses Beispiel zu verlassen.
ui_drop_late_work = Verspätete Arbeiten können Sie jederzeit hier ablegen. Ihre Änderungen bleiben erhalten.
ui_undo = Rückgängig
ui_remove_file = { $name } entfernen
ui_from_other_homework = (anderswo abgelegt)
ui_type_puzzle = Rätsel eintippen oder fotografieren
ui_puzzle_you_set = Das Rätsel, das Sie gestellt haben
ui_use_puzzle = Dieses Rätsel verwenden

## Screens: settling doubts

ui_backspace_explained = Die Rücktaste nimmt die Eingabe in einem gerade getippten Feld zurück. Tippen Sie 0 für ein leeres Feld.
ui_case_of = Fall { $number } von { $total }: { $name }
ui_case_place = { $number } von { $total }
ui_out_of = von { $full }
ui_stopped = Angehalten.
ui_whose_is_this = Von wem ist das?
ui_or_type_name = Oder einen Namen eintippen
ui_excuse = Von der Aufgabe befreien
ui_typing_discarded = Ihre Eingabe wurde verworfen.
ui_your_mark = Punktzahl
ui_comment = Kommentar für die Rückmeldung
ui_skip = Überspringen
ui_looks_right = Sieht richtig aus
ui_skip_for_now = Vorerst überspringen
ui_next_case = Weiter
ui_key_next = weiter
ui_key_previous = zurück
ui_key_mark = Punktzahl
ui_key_comment = Kommentar
ui_key_undo = rückgängig
ui_sheet_not_changed = Nicht vertauscht
ui_you_had_said = Sie hatten angegeben: { $changes }.
ui_still_holds = Das gilt weiterhin
ui_discard = Verwerfen
ui_which_sheet = Falls Blätter vertauscht wurden: Welches hatte diese Person wirklich?
ui_your_changes = Ihre Änderungen: { $changes }.
ui_take_changes_back = Zurücknehmen
ui_not_a_shortcut = Diese Buchstaben wurden nicht übernommen. Für einen Kommentar warten Sie kurz und drücken zuerst { $key }.
ui_nothing_handed_in = Es wurde nichts abgegeben.
ui_what_they_sent_counted = Abgabe ({ $count })
ui_what_they_sent = Abgabe
ui_is_nobodys = Das gehört niemandem
ui_is_someone_elses = Das gehört jemand anderem oder niemandem
ui_whose_is_it = Von wem ist es?
ui_leave_out = Weglassen
ui_opening = Wird geöffnet …
ui_save_their_file = Abgegebene Datei speichern
ui_nothing_to_show = Darin ist nichts, was sich hier anzeigen lässt.
ui_their_text = Abgegebener Text
ui_picture_not_shown = Dieses Bild lässt sich hier nicht anzeigen.
ui_turn = Drehen
ui_zoom_out = Verkleinern
ui_zoom_in = Vergrößern
ui_what_was_read = Was gelesen wurde
ui_no_grid_read = Kein Gitter gelesen
ui_mark_this_grid = Dieses Gitter bewerten
ui_copy_of_text = Eine Kopie des abgegebenen Textes. Berichtigen Sie sie, mit 0 für leere Felder.
ui_give_mark_or_grid = Tragen Sie unten eine Punktzahl ein oder lassen Sie sie aus dem Gitter berechnen.
ui_mend_text = Kopie des Textes berichtigen
ui_type_their_grid = Gitter eintippen
ui_cases = Fälle
ui_all_unclear_cells = Alle unklaren Felder
ui_nothing_to_settle = Es gibt nichts zu prüfen
ui_left_for_later =
    { $count ->
        [one] { $count } Fall bleibt für später
       *[other] { $count } Fälle bleiben für später
    }
ui_look_at_rest = Den Rest ansehen
ui_blank = leer
ui_what_did_they_mean = Was war gemeint?
ui_are_these_blank =
    { $count ->
        [one] Ist dieses Feld leer?
       *[other] Sind diese Felder alle leer?
    }
ui_are_these =
    { $count ->
        [one] Steht hier eine { $number }?
       *[other] Steht hier überall eine { $number }?
    }
ui_unclear_cells = Unklare Felder
ui_type_each_first = Tippen Sie zuerst ein, was in jedem Feld steht. Ist ein Feld leer oder nur durchgestrichen, tippen Sie 0.
ui_cells_left =
    { $count ->
        [one] Noch { $count } Feld
       *[other] Noch { $count } Felder
    }
ui_type_corrected = Hier wurde durchgestrichen oder verbessert. Tippen Sie jede Zahl ein, mit 0 für leere Felder.
ui_type_over = Überschreiben Sie, was nicht stimmt, mit 0 für leere Felder. Was ausradiert ist oder von fremder Hand stammt, gilt als leer.
ui_students_cell = { $name }, Zeile { $row }, Spalte { $column }
ui_use_these = Übernehmen
ui_yes = Ja
ui_enter_key = Enter
ui_key_agree = bestätigen
ui_key_choose_cell = Feld wählen
ui_choose_student = Schüler/in wählen
ui_owners_without_work = Nichts abgegeben
ui_owners_with_work = Schon etwas abgegeben
ui_it_is_theirs = Dieser Person zuordnen

## Screens: the start, and checking one grid

ui_state_empty = Fülle dein Gitter aus
ui_advice_empty = Tippe es ein, füge es ein oder mach ein Foto. Mit der Leertaste oder 0 bleibt ein Feld leer.
ui_state_right = Richtig
ui_advice_right = Alle Regeln sind erfüllt. Gut gemacht!
ui_state_wrong = Noch nicht richtig
ui_advice_wrong = Die Zahlen mit Ring passen nicht zusammen. Zeige auf eine Begründung, um ihre Felder zu sehen.
ui_state_unfinished = Bisher keine Fehler
ui_state_stuck = Da steckt ein Fehler drin
ui_advice_stuck = Noch gibt es keinen Konflikt, aber so lässt sich das Gitter nicht zu Ende lösen.
ui_state_unsure = Prüfe die markierten Felder
ui_advice_unsure = Sie waren nicht sicher lesbar.
ui_state_other_puzzle = Ist das ein anderes Rätsel?
ui_advice_other_puzzle = An der Stelle der meisten Vorgaben stehen in deiner Antwort andere Zahlen.
ui_forget_puzzle = Ja, das alte Rätsel leeren
ui_puzzle_cleared = Das Rätsel wurde geleert.
ui_add_puzzle_to_find = Um genau zu sehen, was du ändern musst, trage die Vorgaben unter „{ $tab }“ ein.
ui_your_answer = Deine Antwort
ui_the_puzzle = Das Rätsel
ui_the_result = Das Ergebnis
ui_starting_numbers = Die Vorgaben
ui_puzzle_is_optional = Das kannst du leer lassen. Mit dem Rätsel wird auch geprüft, ob deine Antwort zu seinen Vorgaben und Käfigen passt.
ui_show_changes = Zeig mir, was ich ändern muss
ui_give_hint = Gib mir einen Tipp
ui_next_step = Nächster Schritt
ui_last_step = Verrate mir die Zahl
ui_about_setting = Arbeitsblätter mit einem eigenen, gleich schweren Rätsel pro Schüler/in, dazu die Lösungen.
ui_about_marking = Scans, Fotos oder den Download aus dem System Ihrer Schule ablegen. Bewertungen und Rückmeldungen erhalten.
ui_about_checking = Ein Sudoku eintippen, einfügen oder fotografieren und sehen, wo der Fehler steckt. Oder einen Tipp holen.
ui_try_sample = Beispielklasse ausprobieren
ui_drop_answers = Antworten der Klasse zum Bewerten hier ablegen
ui_headline = Sudoku-Hausaufgaben stellen und bewerten
ui_about_app = Die App liest die Antworten Ihrer Schüler/innen, ob getippt oder auf Papier, und zeigt allen, wo ihre Fehler liegen.

## Screens: shared parts

ui_cannot_start = In diesem Browser läuft die App nicht. Bitte eine aktuelle Version von Chrome, Edge, Firefox oder Safari verwenden.
ui_broke_down = Das ließ sich nicht abschließen. Der Arbeitsstand bleibt erhalten: Bitte erneut versuchen oder weniger Dateien auf einmal hinzufügen.
ui_press_too_soon = Das wurde nicht übernommen, da sich dieser Fall noch änderte. Sehen Sie ihn an und drücken Sie noch einmal.
ui_key_too_soon = Dieser Tastendruck kam zu früh und wurde nicht übernommen. Sehen Sie nach, wo Sie sind, und drücken Sie die Taste noch einmal.
ui_cancel = Abbrechen
ui_field_refused = { $label }: „{ $text }“ wurde nicht übernommen. { $cause }
ui_too_large = Das sind zusammen { $size } MB, eine Aufgabe darf aber höchstens { $most } MB haben. Es wurde nichts hinzugefügt. Bewerten Sie in mehreren Teilen oder lassen Sie Videos und andere große Dateien weg.
ui_scoring_pass = Richtig oder falsch
ui_scoring_cells = Teilpunkte für jedes richtige Feld
ui_scoring_units = Teilpunkte für richtige Zeilen, Spalten und Blöcke
ui_us_letter = US Letter
ui_grid = Das Gitter
ui_type_zero = Für ein leeres Feld bitte 0 tippen.
ui_cell_given = Vorgabe
ui_cell_clashes = Konflikt
ui_cell_unsure = unsicher
ui_grid_to_write_in = Das Gitter. Mit den Pfeiltasten geht es von Feld zu Feld.
ui_show_more = { $count } weitere anzeigen
ui_read_as = Gelesen als { $number }
ui_read_as_blank = Gelesen als leer
ui_not_read = Nicht erkannt
ui_cell_place = Zeile { $row }, Spalte { $column }
ui_type_marked_cell = Bitte eintippen, was im markierten Feld steht. Enter übernimmt, was gelesen wurde.
ui_keep_as_read = So übernehmen
ui_app_language = Sprache der App
ui_column = Spalte { $name }
ui_the_form = Das Formular
ui_class_list = Die Klassenliste
ui_see_what_was_taken = Übernommene Angaben ansehen oder ändern
ui_who_column = Spalte, die angibt, wer es ist
ui_name_columns = Spalten mit den Namen
ui_is_a_title = „{ $name }“ ist eine Überschrift, keine Person
ui_find_columns = Spalten neu erkennen
ui_drop_grid = Foto oder Datei des Gitters hier ablegen
ui_photo_or_file = Foto oder Datei
ui_paste = Einfügen
ui_clear = Leeren
ui_grid_size = Größe
ui_paste_grid = Gitter einfügen, mit 0 oder einem Punkt für jedes leere Feld
ui_read_this = Einlesen
ui_type_puzzle_numbers = Bitte die Zahlen eintippen. Mit der Leertaste oder 0 bleibt ein Feld leer.
ui_progress = Fortschritt
ui_reading_file = { $name } wird gelesen
ui_working = Einen Moment …
ui_how_much_is_done = Bisher erledigt
ui_stop = Anhalten
ui_close_message = Meldung schließen
ui_files_not_stored = Dieser Browser konnte die Dateien nicht speichern. Ihre Bewertungen und Kommentare bleiben erhalten, aber nach dem Schließen dieser Seite müssten Sie die Dateien erneut hinzufügen.
ui_storage_failed = Der Speicher dieses Browsers antwortet nicht oder ist ausgeschaltet. Was Sie hier tun, bleibt nur erhalten, bis Sie diese Seite schließen.
ui_storage_cleared = Der Speicher dieses Browsers wurde geleert, daher gibt es Ihren Arbeitsstand nur noch auf dieser Seite. Er wird wieder gespeichert, sobald Sie etwas ändern.
ui_storage_unread = Der Speicher dieses Browsers antwortet nicht oder ist ausgeschaltet. Ein darin enthaltener Arbeitsstand bleibt unverändert, daher wird nicht aufbewahrt, was Sie jetzt tun. Laden Sie die Seite neu, um es erneut zu versuchen.
ui_store_again = Erneut speichern
ui_save_as_file = Als Datei speichern
ui_app_name = Sudoku check
ui_set_homework = Aufgabe stellen
ui_mark_class = Klasse bewerten
ui_settle = Klären
ui_hand_back = Zurückgeben
ui_check_grid = Gitter prüfen
ui_only_hidden_files = Darin gibt es keine Dateien, abgesehen von versteckten.
ui_file_puzzle = Rätsel
ui_folder_unreadable = { $path } lässt sich nicht lesen, daher wurde nichts hinzugefügt. Verwenden Sie stattdessen „{ $button }“.
ui_too_many_files = Das sind mehr als { $most } Dateien. Wählen Sie nur den Ordner mit den Antworten.
ui_file_unreadable = { $path } lässt sich nicht lesen, daher wurde nichts hinzugefügt. Liegt die Datei in der Cloud, bitte zuerst herunterladen.
ui_work_opened = Ihr gespeicherter Arbeitsstand ist geöffnet.
ui_still_starting = Die App startet noch.
ui_not_wiped = Es wurde nichts gelöscht, da der Speicher dieses Browsers nicht antwortet. Versuchen Sie es erneut oder schließen Sie diese Seite und löschen Sie ihre Daten in den Browsereinstellungen.
ui_only_page_wiped = Der Arbeitsstand ist von dieser Seite entfernt. Der Speicher dieses Browsers antwortet aber nicht: Was er von früher enthält, ist daher nicht gelöscht.
ui_language_name = Deutsch
