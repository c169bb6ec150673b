### French, model-made. The notes for translators are in en.ftl.

## Lists and numbers

alphabet = abcdefghijklmnopqrstuvwxyz
list_and = { $most } et { $last }
list_or = { $most } ou { $last }
list_more =
    { $count ->
        [one] { $shown } et { $count } autre
       *[other] { $shown } et { $count } autres
    }
decimal_example = 7,5
labelled = { $label } : { $text }

## The rules of variants

clue_arrow = la flèche
rule_arrows = La somme des nombres le long d’une flèche est égale au nombre de son cercle ou de son ovale.
want_pill = la somme doit être égale au nombre de l’ovale
want_circle = la somme doit être égale au nombre du cercle
found_other_sum = on obtient { $sum } au lieu de { $head }
clue_between = le trait d’encadrement
rule_between_lines = Sur un trait qui relie deux cercles, les nombres sont compris entre ceux des deux cercles.
want_between = les nombres doivent être compris entre ceux des deux bouts
found_stray = { $stray } n’est pas entre { $first } et { $last }
clue_knight = la règle du cavalier
rule_antiknight = Deux cases séparées par un saut de cavalier, comme aux échecs, ne peuvent pas contenir le même nombre.
want_knight = à un saut de cavalier, les nombres doivent être différents
clue_king = la règle du roi
rule_antiking = Deux cases qui se touchent par un coin ne peuvent pas contenir le même nombre.
want_king = les nombres qui se touchent par un coin doivent être différents
clue_consecutive = la règle des cases voisines
rule_nonconsecutive = Deux cases qui ont un côté commun ne peuvent pas contenir des nombres qui se suivent, sauf si un point les relie.
rule_anticonsecutive = Deux cases qui ont un côté commun ne peuvent pas contenir des nombres qui se suivent.
want_not_consecutive = les nombres ne doivent pas se suivre
clue_disjoint = le groupe des cases de même position
rule_disjoint_groups = Les cases qui ont la même position dans leur bloc ne peuvent pas contenir le même nombre.
want_no_repeat = aucun nombre ne doit se répéter
found_numbers = on trouve { $numbers }
found_number = c’est un { $number }
found_next_to = { $first } est à côté de { $second }
found_pair = on trouve { $first } et { $second }
found_both = on trouve deux { $repeated }
found_repeat = le { $repeated } apparaît plusieurs fois
clue_kropki = la règle des points
rule_white_dots = Deux nombres reliés par un point blanc ont un écart de 1, ou l’écart écrit dans le point.
rule_black_dots = Si un point noir relie deux nombres, l’un vaut deux fois l’autre, ou autant de fois que le point l’indique.
rule_all_black_dots_given = Tous les points noirs sont indiqués : deux nombres voisins sans point ne sont jamais liés de cette façon.
rule_all_dots_given = Tous les points sont indiqués : deux nombres voisins sans point ne se suivent pas, et aucun n’est le double de l’autre.
want_white_dot = le point blanc impose un écart de { $by }
want_black_dot = avec le point noir, un nombre doit valoir { $ratio } fois l’autre
want_no_ratio = sans point, un nombre ne doit pas valoir { $ratios } fois l’autre
want_no_dot = sans point, les nombres ne doivent ni se suivre ni être le double l’un de l’autre
clue_littlekiller = la somme en diagonale
rule_little_killers = Un nombre avec une flèche oblique est la somme de la diagonale qu’elle montre. Les nombres peuvent s’y répéter.
want_sum = la somme doit faire { $sum }
found_sum = on obtient { $sum }
clue_minmax = la règle « plus grand que »
rule_maximums = Une case grise aux pointes tournées vers l’extérieur contient un nombre plus grand que les cases qu’elles montrent.
rule_minimums = Une case grise aux pointes tournées vers l’intérieur contient un nombre plus petit que les cases d’où elles viennent.
rule_greater_than = Un signe entre deux cases pointe vers le plus petit nombre.
want_maximum = son nombre doit être plus grand que ses voisins
want_minimum = son nombre doit être plus petit que ses voisins
want_greater = le premier nombre doit être plus grand que le second
clue_palindrome = le palindrome
rule_palindromes = Un trait gris marqué P se lit de la même façon dans les deux sens.
want_palindrome = on doit lire la même chose dans les deux sens
found_opposite = { $first } fait face à { $second }
clue_parity = la case paire ou impaire
rule_odd = Un cercle gris contient un nombre impair.
want_odd = le nombre doit être impair
rule_even = Un carré gris contient un nombre pair.
want_even = le nombre doit être pair
clue_pencil_marks = la case aux petits nombres
rule_pencil_marks = Une case avec de petits nombres écrits en bas contient l’un de ces nombres.
want_one_of = le nombre doit être { $numbers }
clue_quad = le carré de quatre cases
rule_quads = Les nombres d’un petit cercle se trouvent parmi les quatre cases qu’il touche.
want_quad = il doit y avoir { $numbers }
clue_regionsum = le trait à sommes égales
rule_region_sum_lines = Les bordures épaisses coupent un trait bleu marqué S en morceaux qui ont tous la même somme.
want_equal_sums = la somme doit être la même dans chaque bloc traversé
found_sums = les sommes sont { $sums }
clue_renban = le trait renban
rule_renbans = Un trait violet marqué R contient des nombres qui se suivent, sans trou ni répétition, dans n’importe quel ordre.
want_run = les nombres doivent former une suite sans trou ni répétition
clue_sandwich = la somme sandwich
rule_sandwiches = Un nombre marqué SAND est la somme des nombres placés entre le 1 et le plus grand nombre de sa ligne ou de sa colonne.
want_sandwich = la somme entre le 1 et le { $largest } doit faire { $sum }
found_no_crust = il manque l’un de ces deux nombres
found_filling = on obtient { $sum }
clue_skyscraper = l’indice gratte-ciel
rule_skyscrapers = Un nombre marqué SKY indique combien de nombres de sa ligne ou de sa colonne sont plus grands que tous ceux placés devant eux.
want_skyscrapers = on doit voir { $count } gratte-ciel
found_skyscrapers = on en voit { $count }
clue_thermo = le thermomètre
rule_thermos = Les nombres augmentent le long d’un thermomètre, à partir de sa boule.
want_thermo = les nombres doivent augmenter à partir de la boule
found_before = { $first } vient avant { $second }
clue_whisper = le trait des murmures
rule_whispers = Sur un trait marqué W, l’écart entre deux nombres voisins vaut au moins le nombre écrit après le W.
want_whisper = l’écart entre deux voisins doit être d’au moins { $least }
clue_xsum = la somme X
rule_x_sums = Un nombre marqué XSUM est la somme des X nombres les plus proches, X étant le premier d’entre eux.
want_x_sum = le total doit faire { $sum }
found_x_sum = avec { $first } en premier, on obtient { $sum }
clue_xv = la règle des X et des V
rule_x_marks = La somme de deux nombres reliés par un X fait 10.
rule_v_marks = La somme de deux nombres reliés par un V fait 5.
rule_all_xv_given = Sans X ni V entre eux, la somme de deux nombres voisins ne fait ni 10 ni 5.
want_x_or_v = avec le { $letter }, la somme doit faire { $sum }
want_no_x_or_v = sans V ni X, la somme ne doit faire ni 5 ni 10

## Puzzles

level_beginner = débutant
level_easy = facile
level_medium = moyen
level_hard = difficile
level_fiendish = diabolique
number_out_of_range = un nombre hors limites
cell_at = ligne { $row }, colonne { $column }
rule_lines = Remplis la grille : chaque ligne et chaque colonne doit contenir une seule fois chaque nombre de 1 à { $side }.
rule_regions = Remplis la grille : chaque ligne, chaque colonne et chaque région entourée doit contenir une seule fois chaque nombre de 1 à { $side }.
rule_boxes = Remplis la grille : chaque ligne, chaque colonne et chaque bloc doit contenir une seule fois chaque nombre de 1 à { $side }.
rule_cage = Dans une cage en pointillés, les nombres ne se répètent pas, et leur somme est le petit nombre écrit dans le coin.
rule_cage_without_sum = Aucun nombre ne doit se répéter dans une cage en pointillés.
found_out_of_range = un nombre n’est pas entre 1 et { $side }
found_no_way = aucune façon de remplir les cases vides ne le permet
subject_pair = les cases en { $cell } et en { $other }
subject_cell = la case en { $cell }
subject_left = { $clue } à gauche de la ligne { $row }
subject_right = { $clue } à droite de la ligne { $row }
subject_above = { $clue } au-dessus de la colonne { $column }
subject_below = { $clue } sous la colonne { $column }
subject_line = { $clue } qui commence en { $cell }
rule_diagonal = Aucun nombre ne doit se répéter sur une diagonale tracée.
shape = { $side }x{ $side } à blocs de { $rows }x{ $columns }
size_expected = la taille est le côté de la grille, de { $least } à { $most } (par exemple 9), ou la forme d’un bloc (par exemple 2x3 pour une grille 6x6)

## Puzzle files

puzzle_has_drawings = les règles que ses dessins ({ $kinds }) peuvent représenter ne sont pas vérifiées
puzzle_mentions_rule = il mentionne { $key }, une règle vérifiée seulement dans un fichier TOML avec `{ $key } = true`
not_a_whole_number = { $text } n’est pas un nombre entier
puzzle_is_zip = c’est un zip, et non un sudoku
puzzle_has_several_grids = il y a plusieurs grilles, or un sudoku n’en a qu’une
puzzle_too_large = le sudoku dépasse la limite de 2 Mio de texte
puzzle_other_shape = le sudoku est un { $found }, et non un { $asked }
givens_clash = ses nombres sont en conflit ici : { $place }
clue_cannot_hold = aucune réponse ne peut respecter cette contrainte : { $place }
unchecked_rules = il utilise des règles non vérifiées ({ $rules }), donc des réponses fausses seraient acceptées
labels_in_row =
    { $count ->
        [one] { $count } étiquette au lieu de { $wanted }
       *[other] { $count } étiquettes au lieu de { $wanted }
    }
too_many_label_rows = plus de { $side } lignes d’étiquettes
too_few_label_rows =
    { $count ->
        [one] { $count } ligne d’étiquettes au lieu de { $side }
       *[other] { $count } lignes d’étiquettes au lieu de { $side }
    }
not_a_sum = { $text } n’est pas une somme du type A=3
two_sums = la cage { $cage } a deux sommes
sum_without_cage = il y a une somme pour { $label }, mais aucune cage de ce nom
too_many_sums = il y a plus de sommes qu’une grille ne peut avoir de cases
not_a_cell = { $word } n’est ni une case de cette grille, comme r1c5, ni un nombre après un =
not_a_list = il faut une liste de textes, comme ["r1c1 r1c2"]
not_a_flag = il faut true ou false
only_drawings = c’est le format propre à SudokuPad, où thermomètres, points et autres ne sont que des dessins : impossible d’en connaître les règles ; utilisez le lien f-puzzles de l’auteur, ou saisissez les règles en TOML
online_link = ce lien désigne un sudoku stocké en ligne ; ouvrez-le dans f-puzzles, choisissez Export, puis Open With Link, et enregistrez plutôt ce lien long
beside_a_link = il contient à la fois un lien et d’autres éléments de sudoku ; ne gardez que ce qui est voulu
long_link = le lien dépasse la limite de { $most } caractères ; utilisez du JSON
damaged_link = le lien est tronqué ou endommagé ; copiez-le de nouveau, sur une seule ligne
not_fpuzzles = ce n’est pas du JSON de f-puzzles : { $words }
fpuzzles_size = "grid" doit avoir { $side } lignes de { $side } cases
fpuzzles_cell = une cage contient { $name }, qui n’est pas une case de la grille
fpuzzles_clue = { $entry } ne suit pas le format de f-puzzles, ou sort de la grille
iss_item = { $item } ne suit pas le format d’Interactive Sudoku Solver, ou sort de la grille
solo_seed = une graine aléatoire de Solo ne contient pas de sudoku ; copiez l’identifiant de partie, sous Specific dans le menu Game
solo_parameters = les paramètres de cet identifiant de partie Solo ne concordent pas avec le reste ; est-il tronqué ?
solo_givens = les nombres de départ de cet identifiant de partie Solo ne concordent pas avec le reste ; est-il tronqué ?
solo_regions = les régions de cet identifiant de partie Solo ne concordent pas avec le reste ; est-il tronqué ?
solo_cages = les cages de cet identifiant de partie Solo ne concordent pas avec le reste ; est-il tronqué ?
solo_sums = les sommes de cet identifiant de partie Solo ne concordent pas avec le reste ; est-il tronqué ?
killer_kind = seuls les sudokus 3x3::k: et 3x3:d:k: sont vérifiés, pas { $start }
killer_length =
    { $count ->
        [one] la chaîne 3x3 a { $count } nombre au lieu de 81
       *[other] la chaîne 3x3 a { $count } nombres au lieu de 81
    }
region_size =
    { $size ->
        [one] la région { $region } a { $size } case au lieu de { $side }
       *[other] la région { $region } a { $size } cases au lieu de { $side }
    }
too_many_clues = il dépasse la limite de { $most } contraintes
region_count =
    { $count ->
        [one] { $count } région au lieu de { $side }
       *[other] { $count } régions au lieu de { $side }
    }
cell_twice = la cage { $cage } cite deux fois la case { $cell }
cage_size =
    { $size ->
        [one] la cage { $cage } a { $size } case, or une cage contient de 1 à { $side } nombres différents
       *[other] la cage { $cage } a { $size } cases, or une cage contient de 1 à { $side } nombres différents
    }
cage_sum =
    { $size ->
        [one] la cage { $cage } ne peut pas faire { $sum } : avec { $size } case, sa somme va de { $least } à { $most }
       *[other] la cage { $cage } ne peut pas faire { $sum } : avec { $size } cases, sa somme va de { $least } à { $most }
    }
clue_takes_no_cells = { $clue } ne prend aucune case
clue_needs_cell = { $clue } demande une seule case
clue_needs_neighbours = { $clue } demande deux cases ayant un côté commun
clue_needs_line = { $clue } demande au moins deux cases
clue_needs_arrow = { $clue } demande un cercle ou un ovale, puis une tige
clue_needs_square = { $clue } demande la case en haut à gauche d’un carré de quatre, ou les quatre cases
clue_needs_whole_line = { $clue } demande une ligne ou une colonne entière, comme r3 left ou c5 bottom
clue_needs_diagonal = { $clue } demande une diagonale d’un bord à l’autre, comme r1c5 down-left
clue_takes_no_number = { $clue } ne prend aucun nombre
clue_takes_one_number = { $clue } prend un nombre au plus
clue_needs_number = { $clue } demande un nombre, après un =
clue_needs_numbers = { $clue } demande de { $fewest } à { $most } nombres, après un = et séparés par des espaces
clue_out_of_range = { $clue } a un nombre qui n’est pas entre 1 et { $side }
clue_long_pill = { $clue } a un ovale, qui est limité à quatre cases et aux grilles jusqu’à 9x9
clue_needs_regions = { $clue } demande des blocs ou des régions

## Broken places

place_row = la ligne { $number }
place_column = la colonne { $number }
place_box = le bloc { $number }
place_falling_diagonal = la diagonale qui part d’en haut à gauche
place_rising_diagonal = la diagonale qui part d’en bas à gauche
place_cage = la cage { $name }
place_given = le nombre de départ en { $cell }
place_clue = { $clue } en { $cell }
reason_clashes = dans { $place }, il y a { $clashes }
subject_region = la région qui commence en { $cell }
subject_named_cage = la cage { $name } (qui commence en { $cell })
subject_cage = la cage qui commence en { $cell }
reason_sum_reached = { $cage } fait déjà { $total } avant d’être remplie, alors qu’elle doit faire { $sum }
reason_sum = { $cage } fait { $total } au lieu de { $sum }
reason_given = le sudoku donne { $number } en { $cell }, mais cette grille contient { $found }
reason_clue = { $subject } : { $wanted }, mais { $found }
clash_repeat =
    { $count ->
        [2] deux { $number }
        [3] trois { $number }
        [4] quatre { $number }
       *[other] un { $number } dans { $count } cases
    }
clash_out_of_range = un nombre qui n’est pas entre 1 et { $side }
clash_missing = pas de { $numbers }

## Hints

hint_look_at_given = Regarde la case en { $cell }. Le sudoku y donne un nombre de départ.
hint_put_given = Écris { $number } en { $cell }. C’est un nombre de départ.
hint_look_for_place = Regarde la case en { $cell }. Un des nombres n’a pas d’autre place { $within }.
hint_put_in_only_place = Écris { $number } en { $cell }. Il n’a pas d’autre place { $within }.
hint_look_for_number = Regarde la case en { $cell }. Un seul nombre y est possible.
hint_put_only_number = Écris { $number } en { $cell }. Aucun autre nombre n’y est possible.
hint_look_and_rule_out = Regarde la case en { $cell }. Pour la remplir, élimine d’abord quelques nombres.
hint_trial = Écris { $number } en { $cell }. Pour le trouver, il faut faire des essais.
hint_nothing_forced = Aucun nombre n’est sûr pour l’instant. Il y a peut-être plusieurs solutions.
hint_mistake = Un des nombres déjà écrits est faux. Trouve-le d’abord.
hint_heading = Coup de pouce
hint_intersection = { $within }, le { $number } ne peut aller que dans l’une de ces cases : { $cells }
hint_naked_set = { $within }, ces cases ne peuvent contenir que { $numbers }, donc ces nombres leur sont réservés : { $cells }
hint_hidden_set = { $within }, { $numbers } ne peuvent aller que dans ces cases, ce qui ne laisse pas de place aux autres nombres : { $cells }
hint_fish = ces cases sont les seules places du { $number } dans { $count } lignes ou colonnes, donc il leur est réservé dans les { $count } qui les croisent : { $cells }
hint_wing = il reste deux nombres possibles dans chacune de ces cases. Essaie les deux dans celle qui est liée aux deux autres : { $cells }
hint_leftover_sum = les cages autour de ces cases permettent de trouver leur somme : { $cells }
hint_rule = cherche quels nombres sont possibles ici : { $clue }
hint_struck = { $numbers } en { $cell }
hint_rules_out = cela élimine { $struck }
within_row = dans la ligne { $number }
within_column = dans la colonne { $number }
within_region = dans la région entourée
within_box = dans le bloc { $number }
within_diagonal = sur la diagonale
within_cage = dans la cage
within_clue = parmi les cases où aucun nombre ne doit se répéter
technique_given = nombre de départ
technique_hidden_single = singleton caché
technique_naked_single = singleton nu
technique_rule = combinaisons
technique_intersection = intersection
technique_naked_pair = paire nue
technique_hidden_pair = paire cachée
technique_leftover_sum = somme restante
technique_naked_triple = triplet nu
technique_hidden_triple = triplet caché
technique_x_wing = X-wing
technique_swordfish = swordfish
technique_xy_wing = XY-wing
technique_trial = essais et erreurs
meaning_given = recopier les nombres de départ
meaning_hidden_single = trouver la seule place d’un nombre dans une ligne, une colonne ou un bloc
meaning_naked_single = trouver le seul nombre possible dans une case
meaning_rule = chercher les nombres que permet une cage ou une autre contrainte
meaning_intersection = voir qu’un nombre doit aller là où un bloc croise une ligne ou une colonne
meaning_naked_set = voir que quelques cases se réservent autant de nombres
meaning_hidden_set = voir que quelques nombres ne vont que dans autant de cases
meaning_leftover_sum = soustraire les sommes des cages de celle d’une ligne, d’une colonne ou d’un bloc
meaning_fish = suivre un nombre sur plusieurs lignes et colonnes
meaning_wing = suivre les deux choix d’une case jusqu’à la même conclusion
meaning_trial = essayer un nombre pour voir où il mène

## Doubts about a mark

doubt_not_scored = pas encore de note. Dans { $file } : { $fault }
doubt_unsure_cells = la note peut changer. Dans { $file } : { $fault }
doubt_nobodys = rien n’indique à qui est ce travail
doubt_empty_folder = le dossier est vide
doubt_unanswered = le sudoku est resté sans réponse
doubt_many_files = des réponses dans trois fichiers ou plus ; s’agit-il d’un seul élève ?
doubt_fits_none = une grille ne correspond à aucun sudoku
doubt_fits_two = une grille correspond aussi bien à deux sudokus
doubt_several_answers = plusieurs réponses différentes ; la meilleure compte
doubt_not_listed = personne ne porte ce nom dans la liste de classe
doubt_several_listed = { $count } élèves de la liste de classe pourraient correspondre
doubt_disputed = un autre travail correspond tout aussi bien à ce nom
doubt_may_have_sent = un travail rendu sous ce nom est peut-être le sien
doubt_zero_unmatched = noté 0, mais un travail non attribué est peut-être le sien
doubt_mark_replaced = la note du carnet de notes, { $mark }, est différente et est remplacée
doubt_mark_kept = la note du carnet de notes, { $mark }, est différente et est conservée
doubt_unordered = l’ordre des tentatives est incertain ; la meilleure compte
doubt_later_unread = une tentative antérieure compte, car il a été impossible de lire { $file }
doubt_draft = c’est un brouillon, qui n’a pas été rendu
doubt_only_draft = il n’y a qu’un brouillon, qui n’a pas été noté
doubt_two_students = ces réponses viennent peut-être de deux élèves ; la dernière compte
doubt_name_differs = attribué d’après l’identifiant seul : le travail a été envoyé sous le nom { $name }
doubt_part_of_name = attribué d’après une partie du nom { $name }
doubt_zero_submitted = noté 0, mais la liste de classe indique un travail rendu ; le téléchargement est-il plus ancien ?
doubt_zero_extended = noté 0, mais la liste de classe indique un délai supplémentaire
doubt_zero_unknown_status = noté 0, mais son statut dans la liste de classe n’est pas reconnu
doubt_zero_status = noté 0, mais la liste de classe indique { $status }
doubt_names_classmate = une de ses réponses contient le nom { $name } ; à qui est-elle ?
doubt_zero_odd_row = noté 0, mais cette ligne de la liste n’est peut-être pas un élève
doubt_zero_taken = noté 0, alors que le fichier { $file } semblait être le sien
doubt_given_against = le fichier { $file } lui a été attribué, mais son nom ou son code désigne { $name }
doubt_sent_by_another = { $page } : page imprimée pour cet élève, mais rendue par { $name }
doubt_locked = la liste de classe indique que sa note ne peut pas être modifiée
doubt_mark_in_group = si l’élève est dans un groupe, importer la note d’un membre peut fixer celle de tous les autres
doubt_in_group = pas de 0, car son groupe a peut-être rendu le travail
doubt_stale = son travail a changé depuis votre modification, qui n’est donc pas appliquée
doubt_above_full = la note corrigée dépasse la note maximale
doubt_solves_anothers = une grille résout un autre sudoku : { $whose }
doubt_fits_anothers = une grille correspond à un autre sudoku : { $whose }
doubt_copied = { $finding } ; a-t-elle été copiée, ou les fiches ont-elles été échangées ?
doubt_theirs = { $finding } ; est-ce bien la sienne ?
doubt_anothers_numbers = les nombres écrits viennent de la solution d’un autre sudoku : { $whose }
doubt_handed_in = son sudoku a été rendu par { $name }
doubt_pencil = { $page } a des cases vides, mais le noir et blanc a pu effacer le crayon ; numérisez en niveaux de gris
doubt_second_page = plusieurs pages pour le même sudoku ({ $pages }) ; la meilleure compte
doubt_anothers_page = la page ({ $page }) a été imprimée pour quelqu’un d’autre : { $whose }
doubt_several_copies = les réponses viennent d’exemplaires différents
doubt_copy_unknown = pas de note, car rien n’indique quel exemplaire est le sien
doubt_same_copy = l’exemplaire { $copy } a aussi été rendu par { $names }
copy_number = exemplaire { $number }
someone_else = quelqu’un d’autre
whose_copy = { $names } ({ $copy })
doubt_unclaimed_spare = c’est une fiche de réserve (exemplaire { $copy }) ; indiquez à qui elle est, d’après le nom écrit dessus

## Students and classes

no_answer = aucune réponse n’a été trouvée
notice_groups = les fichiers portent des noms de groupes : un élève qui semble n’avoir rien rendu a pu le faire avec son groupe, et ne reçoit donc jamais 0
notice_other_maximum = les notes sont sur { $points }, mais la colonne du carnet de notes est sur { $maximum }
notice_number_in_title = les notes sont sur { $points } ; vérifiez que la colonne { $title } l’est aussi
notice_column = les notes vont dans la colonne { $title }
notice_not_carried =
    { $count ->
        [one] { $count } note n’est pas reportée dans le carnet de notes : { $names }
       *[other] { $count } notes ne sont pas reportées dans le carnet de notes : { $names }
    }
notice_programs = la plupart des élèves ont rendu des programmes, qui n’ont pas été exécutés. Seul l’outil en ligne de commande peut le faire
notice_no_tool =
    { $programs ->
        [one] { $programs } programme n’a pas pu être exécuté, car { $language } n’est pas installé. Téléchargez-le sur { $home }, ou installez { $tool } avec : sudo apt install { $package }
       *[other] { $programs } programmes n’ont pas pu être exécutés, car { $language } n’est pas installé. Téléchargez-le sur { $home }, ou installez { $tool } avec : sudo apt install { $package }
    }
notice_ignored_column = la colonne { $title } des corrections n’est pas utilisée
list_column = la colonne { $number }
list_students = { $count } élèves, de { $first } à { $last }
list_one_student = 1 élève, { $name }
students =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
list_names = noms dans { $columns }
list_ids = identifiants dans { $columns }
list_levels = niveaux dans { $columns }
list_row = ligne { $row }, { $words }
list_passed_over = hors de la liste des élèves : { $rows }
pieces_left_out = éléments écartés ({ $count }) : { $labels }
corrected_grid = toute la grille
corrected_puzzle = la réponse porte sur ce sudoku
corrected_file = fichier { $file }
corrected_file_taken = le fichier { $file } est à un autre élève
corrected_file_left_out = le fichier { $file } est écarté
corrected_score = note de { $score }
corrected_comment = commentaire
corrected_looked = vérifié
puzzle_number = sudoku { $number }
level_column_titles = niveau, difficulté, niveau de difficulté, degré de difficulté

## Setting homework

file_worksheets = fiches
file_key = corrigé
file_forms = formulaires
file_spreadsheets = classeurs
file_puzzles = sudokus
homework_typed_names = Liste des noms
homework_several_solutions = le sudoku a peut-être plusieurs solutions, et chacune est acceptée
namesake_id = fiche { $number }
homework_full_grid = Toutes les cases de ce sudoku sont remplies. Donnez le sudoku, et non sa solution.
homework_which_levels = Choisissez la colonne de la liste de classe qui indique la difficulté pour chaque élève, s’il y en a une.
homework_not_a_level = La ligne { $row } de la liste de classe contient { $cell } dans la colonne { $column }. Le niveau de difficulté peut être { $levels }. Si cette colonne concerne autre chose, choisissez la même difficulté pour tous.
homework_levels_beside_own = La liste de classe indique des niveaux, mais votre propre sudoku a la même difficulté pour tous.
homework_groups_share = les membres de chaque groupe de la liste de classe reçoivent les mêmes sudokus
homework_split_groups = ces groupes ont des membres de niveaux différents, qui reçoivent des sudokus différents et doivent rendre leurs propres réponses : { $groups }
homework_made_easier =
    { $students ->
        [one] un sudoku { $side }×{ $side } ne peut pas dépasser le niveau { $level }, donc { $students } élève reçoit ce niveau au lieu de celui de la liste de classe
       *[other] un sudoku { $side }×{ $side } ne peut pas dépasser le niveau { $level }, donc { $students } élèves reçoivent ce niveau au lieu de celui de la liste de classe
    }
homework_one_to_a_page = un sudoku { $side }×{ $side } demande une page entière
homework_groups_must_share =
    { $versions ->
        [one] le sudoku { $number } n’existe qu’en { $versions } version, donc { $sharing } des { $all } groupes doivent la partager (jusqu’à { $most } par version)
       *[other] le sudoku { $number } n’existe qu’en { $versions } versions, donc { $sharing } des { $all } groupes doivent partager la leur (jusqu’à { $most } par version)
    }
homework_students_must_share =
    { $versions ->
        [one] le sudoku { $number } n’existe qu’en { $versions } version, donc { $sharing } des { $all } élèves doivent la partager (jusqu’à { $most } par version)
       *[other] le sudoku { $number } n’existe qu’en { $versions } versions, donc { $sharing } des { $all } élèves doivent partager la leur (jusqu’à { $most } par version)
    }
homework_summary = { $students }, { $puzzles } par élève, { $side }×{ $side }
homework_at_level = { $count } au niveau { $level }
homework_spares =
    { $count ->
        [one] et { $count } exemplaire de réserve
       *[other] et { $count } exemplaires de réserve
    }
homework_long_instructions = Vos consignes ne tiennent pas sur la fiche. Réduisez-les à { $most } caractères.

## Programs

unit_row = ligne
unit_column = colonne
unit_block = bloc
unit_rows = lignes
unit_columns = colonnes
unit_blocks = blocs
flaw_unchecked = ne trouve jamais d’erreur de { $unit }
flaw_always_broken = voit toujours une erreur dans les { $units }, comme si chaque case était comparée à elle-même
flaw_unit_left_out = n’examine jamais la zone numéro { $number } ({ $unit })
flaw_only_first_units_one = ne trouve aucune erreur de { $unit } après le numéro 0
flaw_only_first_units = n’examine que les { $count } premières zones ({ $units })
flaw_position_left_out_first = oublie la première case de chaque { $unit }
flaw_position_left_out_last = oublie la dernière case de chaque { $unit }
flaw_position_left_out = oublie la case { $at } de chaque { $unit }
flaw_only_first_positions = n’examine que les { $count } premières cases de chaque { $unit }
flaw_cell_left_out = oublie la case { $cell } dans sa zone ({ $unit })
flaw_pair_left_out = ne compare jamais les cases { $a } et { $b } d’une zone ({ $unit })
flaw_repeat_missed = ne voit pas un { $digit } répété dans une zone ({ $unit })
flaw_absence_missed = accepte une zone ({ $unit }) où seul le { $digit } manque
flaw_neighbours = ne compare que les cases voisines dans chaque { $unit }
flaw_compares_with_first = ne compare les cases de chaque { $unit } qu’à sa première case
flaw_exactly_twice = ne voit pas un chiffre présent plus de deux fois dans une zone ({ $unit })
flaw_sum = accepte chaque { $unit } dont la somme fait 45
flaw_product = accepte chaque { $unit } dont le produit fait 362880
flaw_sum_and_product = accepte chaque { $unit } qui a la bonne somme et le bon produit
flaw_squares = accepte chaque { $unit } qui a la bonne somme et la bonne somme des carrés
flaw_xor = accepte chaque { $unit } dont le XOR des chiffres donne 1
flaw_extremes = accepte chaque { $unit } qui contient un 1 et un 9
flaw_stops_at_first = s’arrête à la première erreur de { $unit }
flaw_keeps_last = ne signale que la dernière erreur de { $unit }
flaw_seen_is_kept = garde en mémoire les chiffres d’une zone ({ $unit }) en passant à la suivante
flaw_flag_is_kept = juge fausses toutes les zones ({ $unit }) qui suivent une zone fausse
flaw_transposed_both = confond les lignes et les colonnes
flaw_transposed = confond les lignes et les colonnes quand il signale des { $units }
flaw_numbered_down = numérote les blocs de haut en bas, et non de gauche à droite
flaw_diagonal_blocks = n’examine que les trois blocs de la diagonale
flaw_overlapping = fait commencer les blocs aux lignes et colonnes 0, 1 et 2, et non 0, 3 et 6
flaw_top_left_four = n’examine que le carré 2x2 en haut à gauche de chaque bloc
flaw_same_line_skipped = ne voit pas une répétition dans un bloc si les deux cases sont sur la même ligne ou colonne
flaw_counts_from_one = compte à partir de 1, et non de 0
flaw_stops_at_first_place = s’arrête à la première zone fausse
flaw_stops_after_first_kind = ne signale qu’un type de zone : les lignes, sinon les colonnes, sinon les blocs
flaw_blocks_only_if_lines_hold = ne signale les blocs que si toutes les lignes et les colonnes sont justes
flaw_names_no_places = donne les bons verdicts, mais n’indique aucun ROW, COL ou BLK
flaw_status_ignores = répond VALID alors qu’il a trouvé une erreur de { $unit }
flaw_status_only_from = ne répond INVALID que pour une erreur de { $unit }
flaw_status_ignores_zero = répond VALID s’il n’a trouvé d’erreur qu’au numéro 0
flaw_always_says_valid = répond VALID quoi qu’il ait trouvé
flaw_always_says_invalid = répond INVALID même s’il n’a rien trouvé
flaw_status_reversed = inverse VALID et INVALID
flaw_wants_diagonals = refuse aussi les répétitions sur les diagonales
mishap_segfault = le programme a planté sur une erreur de segmentation
mishap_large_file = le programme a écrit un fichier trop gros
mishap_signal = le programme a planté avec le signal { $code }
mishap_exception = le programme a planté avec l’exception { $code }
mishap_time = le programme a dépassé le temps permis
mishap_flood = le programme a affiché plus de 1 Mio
mishap_memory = le programme a utilisé trop de mémoire
mishap_processes = le programme a lancé trop de processus ou de threads
mishap_not_run = le programme n’a pas pu être lancé
mishap_no_verdict = le programme n’a affiché ni VALID ni INVALID
mishap_both_verdicts = le programme a affiché à la fois VALID et INVALID
mishap_no_grid = le programme n’a affiché aucune grille lisible
denied_reading = l’échec vient peut-être seulement du bac à sable, qui a empêché de lire { $path } ; --allow donne accès à un chemin
denied_writing = l’échec vient peut-être seulement du bac à sable, qui a empêché d’écrire dans { $path }
denied_socket = l’échec vient peut-être seulement du bac à sable, qui n’a fourni aucun socket
denied_variable = l’échec vient peut-être seulement du bac à sable, qui ne transmet pas { $name } ; écrivez sa valeur dans la commande
run_from = { $language } ({ $tool }), à partir du fichier { $file }
run_argument = il prend un nom de fichier en argument
run_input = il lit la grille sur l’entrée standard
run_asks = il demande un nom de fichier
run_own_files = il ouvre des fichiers aux noms fixes, où chaque test a été placé
run_menu = il a reçu 1 pour son menu, puis un nom de fichier
part_verdict = Verdict
program_no_files = il n’y a aucun fichier à exécuter
program_versions = il y a plusieurs versions, et rien n’indique laquelle est la bonne
program_unknown_language = aucun fichier n’est en Python, C, C++, Java ou C#
program_no_tool = { $language } n’est pas installé ici
program_did_not_read = le programme a donné la même réponse à tous les tests, donc il ne les a peut-être pas lus
program_way_unknown = on ne sait pas bien comment le programme reçoit sa grille
program_asks_for_more = le programme demande autre chose en plus de la grille, et sa réponse en dépend
program_mixes_files = le programme parcourt plusieurs fichiers, et répond autrement quand leurs grilles sont différentes
program_error = au test { $test }, le programme s’est terminé sans réponse
program_never_ends = au test { $test }, le programme a affiché du texte sans fin, dont seul le début a été lu
program_unexplained = au test { $test }, seul le verdict est juste, et aucune erreur connue ne l’explique ; la sortie a peut-être été mal lue
program_build_failed = la compilation a échoué
program_build_mishap = la compilation a échoué, car { $mishap }
program_no_answer = aucun test n’a reçu de réponse ; au premier, { $mishap }
program_tests_not_run =
    { $count ->
        [one] { $count } test n’a pas été exécuté, après trois dépassements de temps de suite ou un échec au lancement
       *[other] { $count } tests n’ont pas été exécutés, après trois dépassements de temps de suite ou un échec au lancement
    }
program_other_version = { $file } est peut-être une autre version
program_packed = l’archive { $file } n’a pas été décompressée, et contient peut-être le programme
program_unclear_output = sa sortie pour le test { $test } pourrait se lire autrement
program_late_exception = au test { $test }, une exception suit la bonne réponse
program_not_scored = pas de note, car { $cause }
test_differs = attendu : { $right } ; obtenu : { $claim }
test_unsolved = sa grille ne résout pas le sudoku
tests_failed =
    { $count ->
        [one] { $count } test échoué sur { $all }
       *[other] { $count } tests échoués sur { $all }
    }
tests_with_mishap =
    { $count ->
        [one] sur { $count } test, { $mishap }
       *[other] sur { $count } tests, { $mishap }
    }
trial_hindered = Ton programme n’a pas pu être testé en entier : { $cause }.
trial_piped = Avec la grille sur l’entrée standard :
trial_how = Ton programme : { $how }.
score_of = { $score } sur { $most }
trial_flaw = Ton vérificateur { $flaw }.
trial_passes =
    { $count ->
        [one] Il a réussi { $count } test sur { $all }.
       *[other] Il a réussi { $count } tests sur { $all }.
    }
trial_smallest = Le plus petit test auquel il a échoué est { $name } :
trial_any_solution = une grille complète qui garde les nombres de départ et respecte toutes les règles
trial_expected = Résultat attendu :
trial_silent = Il n’a rien affiché.
trial_printed = Il a affiché :
trial_errors = Sur la sortie d’erreur :
trial_read_as = Cela a été lu ainsi :
trial_mishap = Le test a échoué, car { $mishap }.

## Why a file gave no grid

other_size = cela ressemble à une grille d’une autre taille, { $side }×{ $side }
at_line = ligne { $line }
file_is_empty = le fichier est vide
no_grid = aucune grille trouvée : il faut { $side } lignes de { $side } nombres
only_link = aucune grille trouvée, seulement un lien ; il faut télécharger son contenu
line_too_long = la limite de 1 Mio par ligne est dépassée
only_picture = impossible de lire la grille sur une image de ce type ; il faut un JPEG ou un PNG, ou saisir les nombres
is_link = c’est un lien ou un dessin, qui est peut-être la réponse
holds_link = il y a un lien, qui mène peut-être à la réponse
not_downloaded = ce fichier en remplace un autre, qui n’a pas pu être téléchargé
is_email = c’est un e-mail, dont la pièce jointe est peut-être la réponse
holds_picture = il y a une image, qui est peut-être la réponse
other_homework = la page vient d’un autre devoir
own_report = c’est un rapport, et non une grille
nothing_opened = seuls des fichiers cachés, liés ou écartés ont été envoyés
too_many_grids = la limite de { $most } grilles est dépassée
not_a_digit = { $word } n’est pas un chiffre
not_a_number = { $word } n’est pas un nombre
negative_blanks = un nombre comme -1 semble désigner une case vide ; il faut écrire 0 ou un point
unknown_blank = { $mark } semble désigner une case vide ; il faut écrire 0 ou un point
undecodable = un caractère est illisible ; il faut enregistrer le fichier en texte UTF-8
mixed_encodings = du texte brut a été ajouté à ce fichier UTF-16 ; il faut tout écrire dans le même encodage
row_length =
    { $count ->
        [one] { $count } valeur au lieu de { $side }
       *[other] { $count } valeurs au lieu de { $side }
    }
rows_wrapped =
    { $count ->
        [one] { $count } valeur au lieu de { $side } ; chaque ligne de la grille doit tenir sur une ligne de texte
       *[other] { $count } valeurs au lieu de { $side } ; chaque ligne de la grille doit tenir sur une ligne de texte
    }
grid_length =
    { $count ->
        [one] { $count } valeur au lieu de { $area } pour une grille entière
       *[other] { $count } valeurs au lieu de { $area } pour une grille entière
    }
uneven_groups = les groupes de chiffres n’ont pas tous la même longueur
unseparated = dans une grille plus grande que 9x9, il faut une espace ou une virgule entre les nombres
faint_text = du texte a la même couleur que le fond ; il faut le supprimer ou le rendre visible
grid_rounded = un tableur a arrondi cette grille comme un nombre ; il faut mettre la cellule au format texte
row_labels = la première colonne contient peut-être des numéros de ligne ; il faut écrire 0 pour chaque case vide
words_beside = le texte à côté des lignes ne les numérote pas dans l’ordre ; il faut le retirer ou corriger les étiquettes
may_be_no_row = les nombres à côté de ces mots ne sont peut-être pas une ligne de la grille ; il faut écrire chaque ligne à part
unclear_symbols = on ne sait pas bien ce que représentent les lettres et les chiffres
unknown_layout = le texte jusqu’à la ligne { $last_line } ressemble à une grille, mais sa disposition est illisible ; il faut écrire { $side } lignes de { $side } nombres
undivided = les lignes jusqu’à la ligne { $last_line } ne se répartissent pas en grilles de { $side } ; il y en a une en trop ou en moins
undivided_earlier = les lignes jusqu’à la ligne { $last_line } ne se répartissent pas en grilles de { $side } ; il y en a une en trop ou en moins, peut-être plus haut : les verdicts peuvent être décalés à partir de la ligne { $line }
uneven_fields = { $fields } valeurs et cases vides, mais la ligne { $usual_line } en a { $usual_fields } ; il faut écrire 0 pour chaque case vide
column_count =
    { $count ->
        [one] des nombres dans { $count } colonne au lieu de { $side } ; il faut écrire 0 pour chaque case vide
       *[other] des nombres dans { $count } colonnes au lieu de { $side } ; il faut écrire 0 pour chaque case vide
    }
extra_row = { $count } lignes au lieu de { $side } ; il faut retirer la ligne en trop, ou celle qui numérote les colonnes
row_count =
    { $count ->
        [one] { $count } ligne au lieu de { $side }
       *[other] { $count } lignes au lieu de { $side }
    }
text_between_rows = il y a du texte entre les lignes ; il faut le placer au-dessus ou au-dessous de la grille
scattered = { $count } valeurs qui ne forment pas clairement un carré { $side }x{ $side } ; il faut écrire 0 pour chaque case vide
partly_hidden = une partie de la grille est dans des lignes ou des colonnes masquées ; il faut les afficher
not_a_row = ce n’est pas une ligne de { $side } nombres
no_ruled_grid = aucun quadrillage n’a été trouvé ; une image doit être nette et montrer tous les traits de la grille, et une grille faite seulement de texte doit être envoyée comme texte
grid_cut_off = la grille est coupée ; il faut reprendre la photo en la cadrant en entier
other_lines = les traits forment { $rows } cases sur { $columns }, et non { $side } sur { $side } ; une partie de la grille est-elle cachée ?
picture_needs_digits = une image ne peut être lue que pour une grille de chiffres, jusqu’à 9x9
unsure_cells =
    { $count ->
        [one] { $count } case ne peut pas être lue avec certitude
       *[other] { $count } cases ne peuvent pas être lues avec certitude
    }
no_named_fields = aucun champ ne s’appelle { $name } ; ce fichier n’a pas de champs nommés
no_such_field = aucun champ ne s’appelle { $name } ; les champs sont { $fields }
lacks_field = cet enregistrement n’a pas de champ { $name }
many_lack_grids = à partir d’ici, de très nombreux enregistrements n’ont pas de grille là où les suivants en ont une ; leurs lignes sont absentes, ou ne tiennent pas compte de ce champ
only_an_example = le prompt contient un exemple résolu, mais aucun sudoku lisible
record_has_several_puzzles = l’enregistrement contient plusieurs sudokus différents
other_puzzle_in_text = la réponse ne respecte pas une grille placée plus haut dans son texte, qui est peut-être son sudoku ou un brouillon
puzzle_too_late = ce sudoku vient après trop de réponses, qui ont été vérifiées sans lui ; il faut le placer en premier
repeated_field = plusieurs champs s’appellent { $name }
empty_field = le champ { $name } est vide
no_grid_in_field = le champ { $name } ne contient aucune grille
named_grids = le champ { $name } contient plusieurs grilles nommées ; il faut en indiquer une, par exemple { $first }
uncalculated_formula = une formule a été enregistrée sans son résultat ; il faut ouvrir le fichier dans un tableur et l’enregistrer
no_grid_in_record = cet enregistrement ne contient aucune grille
no_puzzle_in_field = le champ { $name } ne contient aucun sudoku auquel comparer la réponse
too_many_fields = { $count } champs, mais l’en-tête en a { $titles } ; un champ qui contient le séparateur doit être entre guillemets
unclosed_quote = un guillemet est ouvert sans être refermé
json_damaged = le JSON est endommagé ici, donc la suite de cette valeur n’est pas lue
json_cut_off = le JSON est tronqué ici
unknown_arrangement = cela ressemble à une grille ; il faut l’écrire comme un tableau de lignes de nombres
record_too_large = la limite de 16 Mio par champ et de 48 Mio par enregistrement est dépassée ; un grand tableau doit avoir un enregistrement par ligne
record_too_deep = l’imbrication dépasse la limite de 64 niveaux
at_sheet_row = feuille { $sheet }, ligne { $row }
at_sheet_cell = feuille { $sheet }, cellule { $cell }
at_text_box = feuille { $sheet }, zone de texte, ligne { $line }
at_field = ligne { $line }, champ { $field }
at_page = page { $page }
at_table_row = tableau { $number }, ligne { $row }
at_table_cell = tableau { $number }, ligne { $row }, colonne { $column }
file_shrank = le fichier a été tronqué pendant sa lecture ; il faut réessayer quand plus rien ne le modifie
damaged = { $file } contient des données endommagées ({ $how }) ; il en faut une nouvelle copie
streamed_tar_too_large = les fichiers d’un tar gzippé, imbriqué ou lu par un tube dépassent la limite de 64 Mio ; il faut d’abord l’extraire
pdf_too_large = le PDF dépasse la limite de { $most } Gio ; il faut le diviser
too_many_pages = le PDF dépasse la limite de { $most } pages ; il faut le diviser
too_much_drawing = une fois décompressés, le texte et les dessins du PDF dépassent la limite de { $most } Mio ; il faut le diviser
too_many_pixels = l’image dépasse la limite de { $most } mégapixels, ou de { $side } pixels de côté ; il faut la réduire
no_room_for_picture = il n’y a pas assez de mémoire pour l’image ; il faut la réduire
too_large_unpacked = après décompression, { $file } dépasse la limite de 64 Mio
archive_swells = après décompression, l’archive dépasse la limite de 64 Mio et de { $most } fois sa propre taille
archives_too_deep = les archives imbriquées dépassent la limite de { $most } niveaux
long_tar_header = un nom ou un en-tête du tar dépasse la limite de { $most } Kio
too_many_tar_entries = le tar dépasse la limite de { $most } entrées ou de { $size } Mio de noms ; il faut d’abord l’extraire
tar_entry_in_pieces = dans le tar, ce fichier est creux ou fractionné ; il faut d’abord extraire le tar
encrypted_zip = le zip est chiffré ; il faut l’envoyer sans mot de passe
encrypted_document = le fichier est chiffré ; il faut l’enregistrer sans mot de passe
unknown_compression = la méthode de compression { $method } n’est pas prise en charge ; il faut d’abord décompresser le zip
heic_photo = c’est une photo HEIC, qui ne peut pas être lue ; il faut l’enregistrer en JPEG depuis Photos ou Aperçu, ou choisir sur l’iPhone Appareil photo > Formats > Le plus compatible
unknown_image = c’est une image { $format }, qui ne peut pas être lue ; il faut l’enregistrer en JPEG, PNG ou PDF
image_not_text = c’est une image { $format }, et non du texte ; il faut saisir les nombres dans un fichier texte
file_not_text = c’est un fichier { $format }, et non du texte ; il faut enregistrer la grille dans un fichier texte
unknown_encoding = ce n’est pas du texte dans un encodage lisible ; il faut enregistrer la grille en texte UTF-8
unknown_office_file = ce type de fichier Office ne peut pas être lu ; il faut l’enregistrer en .docx, .xlsx ou texte brut
pdf_out_of_memory = le PDF demande plus de mémoire qu’il n’y en a, ou que la limite de { $mebibytes } Mio ; il en faut une version plus simple
pdf_out_of_time = la lecture du PDF dépasse la limite de { $seconds } s ; il en faut une version plus simple
pdf_crashed = le lecteur de PDF a planté sur ce fichier, ou a été arrêté par le système ; il faut une version plus simple du PDF
pdf_given_up = page non lue, car { $count } pages précédentes ont bloqué le lecteur de PDF ; il faut diviser le PDF
pdf_reader_not_started = le processus qui lit les PDF n’a pas pu être lancé ({ $words })
kind_file = le fichier
kind_zip = le zip
kind_zip_entry = l’élément du zip
kind_streamed_zip = l’archive imbriquée ou lue par un tube
kind_gzip = le fichier gzip
kind_tar = le tar
kind_document = le document
kind_spreadsheet = le classeur
kind_picture = l’image
kind_pdf = le PDF
kind_page = la page
kind_puzzle_file = le fichier du sudoku
kind_table = le tableau
damage_no_contents = la liste de son contenu est absente
damage_contents_lost = la liste de son contenu est en partie perdue
damage_size = sa taille n’est pas celle annoncée
damage_checksum = sa somme de contrôle est fausse
damage_nesting = l’imbrication est trop profonde
damage_cut_short = il manque la fin
damage_not_as_named = son contenu ne correspond pas à son nom
damage_reader_gave_up = la lecture a été abandonnée
damage_unreadable = une partie est illisible
cells_need_puzzle = Pour noter selon les cases justes, il faut le sudoku que vous avez donné.
cells_need_solution = Pour noter selon les cases justes, il faut un sudoku à solution unique. Vérifiez ses nombres.
same_puzzle_name = Deux sudokus s’appellent { $puzzle }. Retirez-en un.
mixed_shapes = { $puzzle } est un { $shape }, contrairement à { $first }. Notez chaque taille séparément.
points_out_of_range = La note maximale doit être un nombre de 0,01 à 1000000, sans séparateur de milliers.
puzzle_beside_homework = Le devoir a ses propres sudokus : inutile d’en ajouter.
cannot_open = Impossible d’ouvrir { $file } : { $cause }.
nothing_to_mark = Il n’y a aucune réponse dans { $file }.
other_layout = Les noms des fichiers ne suivent pas ce modèle : { $layout }.
level_out_of_reach = Un sudoku { $side }×{ $side } ne peut pas dépasser le niveau { $level }.
too_many_puzzles = Un devoir peut compter au plus { $most } sudokus { $side }×{ $side }, pour l’ensemble des élèves.
homework_too_large = Le devoir serait trop volumineux pour être relu. Divisez la classe.
not_an_assignment = { $file } n’est pas le fichier du devoir fourni avec les fiches.
newer_assignment = { $file } vient d’une version plus récente de cette application.
changed_assignment = { $file } a été modifié ou endommagé depuis sa création. Utilisez l’original.
change_unclear = une de vos modifications ne peut pas être appliquée
wrong_assignment =
    { $misfits ->
        [one] { $misfits } réponse sur { $answers } ne correspond pas au devoir. Y a-t-il erreur sur le devoir, ou sur les fichiers de réponses ?
       *[other] { $misfits } réponses sur { $answers } ne correspondent pas au devoir. Y a-t-il erreur sur le devoir, ou sur les fichiers de réponses ?
    }
wrong_puzzle =
    { $misfits ->
        [one] { $misfits } réponse sur { $answers } ne correspond pas au sudoku. Y a-t-il erreur sur le sudoku, ou sur les fichiers de réponses ?
       *[other] { $misfits } réponses sur { $answers } ne correspondent pas au sudoku. Y a-t-il erreur sur le sudoku, ou sur les fichiers de réponses ?
    }
cannot_use = Impossible d’utiliser { $file } : { $cause }.
which_mark_column = Dans { $file }, quelle colonne doit recevoir les notes ?
list_takes_words = { $file } attend des appréciations, et non des points.
list_has_no_worth = { $file } n’indique pas le barème. Saisissez la note maximale.
list_past_maximum = { $file } n’accepte aucune note au-dessus de { $maximum }, et ignorerait donc une note de { $points }.
list_has_no_maximum = Dans { $file }, sur combien est notée la colonne { $title } ? Saisissez la note maximale.
which_name_column = Dans { $file }, quelle colonne contient les noms des élèves ?
list_takes_no_column = { $file } vient de la plateforme de votre établissement, qui n’accepte pas de nouvelle colonne.
list_has_column = { $file } a déjà une colonne { $title }.
list_shows_percentage = sa colonne affiche un pourcentage ; faites-lui afficher la note, puis exportez de nouveau
list_column_is_total = Canvas prend une colonne nommée { $title } pour un total, et ne l’importerait pas ; renommez le devoir, puis exportez de nouveau
list_side_by_side = il y a deux colonnes { $title } ; mettez chaque élève sur sa propre ligne
list_second_table = un autre tableau commence à la ligne { $row }, et ses colonnes ou sa note maximale peuvent différer ; faites un fichier par classe
list_is_empty = aucun élève n’y figure
list_lacks_column = il n’y a pas de colonne pour ce devoir ; ajoutez-en une, puis exportez de nouveau
which_task = Dans { $file }, quel devoir est le sudoku ?
which_id_field = Dans { $file }, quelle colonne identifie chaque élève ?
which_answer_field = Dans { $file }, quelle colonne contient les réponses ?
download_unlike_choices = vos choix précédents n’y correspondent pas
download_drafts = rien ne distingue les brouillons des travaux rendus ; ajoutez seulement le dossier des fichiers rendus
download_metadata = son fichier submission_metadata.yml est endommagé ou trop volumineux
download_no_responses = ce n’est pas un tableau de réponses unique, avec un en-tête et aucune ligne plus longue que lui
cannot_mark = Impossible de noter { $file } : { $cause }.
table_not_csv = ce n’est ni un fichier CSV ni un classeur ; exportez-le ou enregistrez-le dans l’un de ces formats
table_unclosed_quote = ligne { $row } : un guillemet n’est jamais refermé
table_long_line = une ligne dépasse la limite de 1 Mio
table_too_large = la limite de { $rows } lignes ou de { $cells } cellules est dépassée
table_several_sheets = les feuilles { $first } et { $second } pourraient toutes deux convenir ; enregistrez la bonne à part
change_nobody = cet élève n’est plus dans la classe
change_several = plusieurs élèves portent maintenant ce nom
change_not_a_mark = { $text } n’est pas une note, comme 7,5
change_other_puzzles = les sudokus ont changé
change_no_grid = cet élève n’a aucune grille à modifier
change_no_file = ce fichier n’est plus là
change_contradicts = une autre de vos modifications la contredit
change_other_full_marks = la note était sur { $then }, et la note maximale est maintenant { $now }
grid_not_among_others = une des grilles de la page est introuvable ; tous ses traits doivent être bien visibles

## School systems

upload_blackboard_1 = Ouvrez le Centre de notes.
upload_blackboard_2 = Sous « Travailler hors connexion », choisissez « Envoyer », puis le fichier du carnet de notes.
upload_blackboard_3 = Vérifiez la colonne, puis validez.
layout_download = un téléchargement { $system }
upload_brightspace_1 = Ouvrez « Notes ».
upload_import = Choisissez « Importer », puis le fichier du carnet de notes.
upload_brightspace_3 = Vérifiez l’aperçu, puis importez.
upload_open_submissions = Ouvrez les travaux rendus pour ce devoir.
upload_brightspace_5 = Choisissez « Ajouter des fichiers de rétroaction », puis le zip tel quel.
upload_canvas_1 = Ouvrez la page « Notes » du cours.
upload_canvas_3 = Vérifiez les modifications listées par Canvas, puis enregistrez-les.
upload_open_assignment = Ouvrez le devoir.
upload_canvas_5 = Choisissez « Téléverser à nouveau les envois », puis le zip tel quel.
layout_gradescope = un export Gradescope
layout_folders = un dossier par élève
layout_files = un fichier par élève
layout_one = le travail d’un seul élève
upload_moodle_2 = Choisissez « Déposer un formulaire d’évaluation », puis le fichier du carnet de notes.
upload_moodle_3 = Vérifiez les modifications, puis confirmez. Moodle ne remplace pas une note plus récente que votre formulaire.
upload_moodle_5 = Choisissez « Déposer plusieurs fichiers de feedback dans un Zip », puis le zip tel quel.
layout_responses = les réponses à un formulaire

## Letters

letter_heading = Correction du sudoku
letter_mark_elsewhere = Ta note est dans le carnet de notes.
letter_result = Résultat : { $result }
letter_grid = Ta grille :
letter_comment = Le mot de ton professeur : { $comment }
letter_right = Toutes les règles sont respectées.
letter_not_theirs = Cette grille ne correspond pas au sudoku que tu as reçu.
letter_unchecked = La vérification n’a pas été possible : { $cause }
result_by_hand = Noté par ton professeur
result_right = Juste
result_wrong = Pas encore juste
result_unfinished = Pas encore fini
result_unread = Lecture impossible
result_missing = Rien n’a été rendu
result_excused = Dispense accordée
letter_no_score = Pas encore de note : ton professeur va regarder ce que tu as envoyé.
letter_score = Note : { $score }
letter_more = Et { $count } de plus.
letters_lacking = pas de fichier de correction pour { $students } : { $names }. Canvas n’en accepte que du même type que le fichier déposé par l’élève, et aucun pour une réponse saisie en ligne
letters_by_hand = correction nominative, à distribuer vous-même, pour { $students } : { $names }
ring_slip = Un cercle signale un nombre faux.
ring_clash = Un cercle signale un conflit.

## Worksheets and keys

spare_file = réserve { $number }
spreadsheet_for = Pour { $name }
spreadsheet_row = L{ $number }
spreadsheet_column = C{ $number }
spreadsheet_range = Tape un nombre de 1 à { $side }.
copy_and_puzzle = exemplaire { $copy }, sudoku { $puzzle } sur { $count }
key_title = Corrigé : { $title }
key_unsolved = aucune solution unique trouvée
name_line = Nom

## The class page

late_count = { $count } en retard ; aucune pénalité n’a été appliquée
test_not_run = non exécuté
feedback = Correction
lesson_boxes =
    { $count ->
        [one] { $count } élève n’a fait d’erreurs que dans les blocs : les lignes et les colonnes étaient justes.
       *[other] { $count } élèves n’ont fait d’erreurs que dans les blocs : les lignes et les colonnes étaient justes.
    }
lesson_rows =
    { $count ->
        [one] { $count } élève n’a fait d’erreurs que dans les lignes.
       *[other] { $count } élèves n’ont fait d’erreurs que dans les lignes.
    }
lesson_columns =
    { $count ->
        [one] { $count } élève n’a fait d’erreurs que dans les colonnes.
       *[other] { $count } élèves n’ont fait d’erreurs que dans les colonnes.
    }
lesson_extra =
    { $count ->
        [one] { $count } élève a respecté les règles habituelles, mais pas celles propres à ce sudoku.
       *[other] { $count } élèves ont respecté les règles habituelles, mais pas celles propres à ce sudoku.
    }
lesson_given =
    { $count ->
        [one] { $count } élève a changé un nombre de départ.
       *[other] { $count } élèves ont changé un nombre de départ.
    }
lesson_unfinished =
    { $count ->
        [one] { $count } élève n’a pas fini.
       *[other] { $count } élèves n’ont pas fini.
    }
lesson_wrong_at =
    { $count ->
        [one] { $count } élève a fait sa première erreur à une étape où il faut { $meaning } ({ $name }).
       *[other] { $count } élèves ont fait leur première erreur à une étape où il faut { $meaning } ({ $name }).
    }
lesson_stopped_at =
    { $count ->
        [one] { $count } élève a arrêté à une étape où il faut { $meaning } ({ $name }).
       *[other] { $count } élèves ont arrêté à une étape où il faut { $meaning } ({ $name }).
    }
page_note = Remarque : { $note }.
page_no_puzzle = Aucun sudoku n’a été fourni, donc toute grille correcte est acceptée.
page_some_failures = Tous les élèves sont listés, mais seuls les 2 000 premiers échecs sur { $count } sont dessinés.
page_some_valid = Tous les élèves sont listés, mais seules les 2 000 premières réponses valides sur { $count } sont dessinées.
figure_students = élèves
figure_missing = sans travail rendu
figure_look = à vérifier
figure_mean =
    { $count ->
        [one] moyenne sur { $most } ({ $count } note)
       *[other] moyenne sur { $most } ({ $count } notes)
    }
figure_median = médiane
page_class = Résultats de la classe
puzzles =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
page_file_is = Fichier : { $file }
page_copy = Exemplaire { $number }
page_sharers = Même grille fausse rendue par : { $names }
page_changes = Corrigé : { $changes }
page_comment = Votre commentaire : { $comment }
page_no_score = pas de note

## Report pages

page_note_differs = son annotation indique { $says }
page_first_failures = Cette page dessine les 2 000 premiers échecs sur { $count }. Un rapport CSV les liste tous.
page_first_valid = Cette page dessine les 2 000 premières grilles valides sur { $count }. Un rapport CSV les liste toutes.
figure_checked = vérifiées
figure_files = fichiers
figure_valid = valides
figure_not_valid = non valides
page_answers = Réponses aux sudokus
reading_crossed_out = barré ou corrigé
reading_blank = vide
page_mistake_count =
    { $count ->
        [one] { $mistake } ({ $count } réponse)
       *[other] { $mistake } ({ $count } réponses)
    }
page_private = Réservé au professeur.
page_private_why = Cette page montre des noms, des notes et des solutions.
page_teach = À travailler ensuite
page_spread = Répartition des notes
page_verdicts = Verdicts
page_look = À vérifier
page_no_look = Rien à vérifier.
page_some_rows = Cette page en affiche { $count }. Un rapport CSV en donne la liste complète.
page_choose_look = Choisissez « À vérifier » ci-dessous pour tout voir.
page_same_grid = La même grille fausse
same_mistakes = mêmes erreurs { $number }
page_find_same = Recherchez « mêmes erreurs » ci-dessous pour tout voir.
page_heat = Cases le plus souvent fausses
page_heat_label = Nombre de réponses fausses pour chaque case
page_heat_key = Réponses où cette case est fausse.
page_heat_none = Aucune case n’était fausse.
page_heat_left_out = Réponses écartées, faute de savoir quelles cases sont fausses : { $count }.
page_commonest = Erreurs les plus fréquentes
page_unsure = Cases incertaines
page_settle = Pour trancher, indiquez le contenu de chaque case dans la colonne « answer » de vos corrections.
page_read_as = Lecture : { $reading }
page_cell_picture = La case telle qu’elle a été écrite
page_find = Rechercher
page_numbered = erreurs ligne colonne bloc diagonale cage
page_find_student = nom, identifiant ou problème
page_find_file = fichier ou problème
page_show = Afficher
page_everything = Tout
page_close_all = Tout fermer
page_open_all = Tout ouvrir
page_shown = { $count } sur { $all } à l’écran
page_grid_label = La grille de la réponse
page_filter = Un filtre est actif ({ $filters }) : { $shown }.
page_student = Élève
page_file = Fichier
page_id = Identifiant
page_line = Ligne
page_status = Statut
page_score = Note
page_problems = Problèmes
page_late = en retard
page_corrected = corrigé
page_look_tag = à vérifier
page_look_label = À vérifier :
page_their_page = Sa page
page_grid_key = Dans une grille, les nombres de départ sont en gras sur fond gris, un cercle signale un conflit, et un petit nombre dans le coin inférieur indique la bonne valeur. Survolez une explication pour voir ses cases.

## Reports

brackets_slip = [ ] signale un nombre faux.
brackets_clash = [ ] signale un conflit.
legend_plain = Les lignes et les colonnes sont numérotées à partir de 1, et les blocs de gauche à droite, puis de haut en bas.
legend_technical = Les lignes et les colonnes sont numérotées à partir de 0.
cells_blank =
    { $count ->
        [one] Il reste { $count } case vide.
       *[other] Il reste { $count } cases vides.
    }
change_cell = en { $cell }, il faut { $number } au lieu de { $found }
right_so_far = tous les nombres écrits jusqu’ici sont justes
no_small_fix = aucune correction simple n’a été trouvée

## Marking in the app

copy_made_for = Exemplaire { $number }, créé pour { $name }
same_grid_by = La même grille fausse a été rendue par { $names }.
puzzle_ambiguous = Le sudoku a plusieurs solutions. Manque-t-il un nombre ?
ruling_blank = la case en { $cell } est vide
ruling_cell = la case en { $cell } contient { $number }
ruling_grid = sa grille, saisie à la main
ruling_score = une note de { $score }
ruling_comment = le commentaire « { $text } »
ruling_file = { $file } lui appartient
ruling_copy = l’élève avait l’exemplaire { $number }
ruling_left_out = une page ou un fichier est écarté
ruling_looked = cela semble correct
ruling_excused = dispense accordée
choice_an_answer = C’est le travail d’un élève
choice_right = C’est bien cela
taken_for_puzzle = Le fichier { $file } a été pris pour le sudoku que vous avez donné.
list_matches_few = La plupart des travaux ne correspondent à personne dans { $file }. Est-ce la bonne liste de classe ?
choice_side = Les noter en { $side }×{ $side }
grids_of_other_size = Ces grilles semblent être des { $side }×{ $side }.
grids_unlike_puzzle = Les réponses semblent être des grilles { $side }×{ $side }, mais le sudoku est un { $own }×{ $own }. Est-ce le bon sudoku ?
no_grid_read = Aucune grille n’a pu être lue dans ce que vous avez ajouté. Ces fichiers sont-ils les bons ?
puzzle_not_added = Vous n’avez pas ajouté le sudoku, donc toute grille correcte est acceptée, même celle d’un autre sudoku.
has_no_solution = il n’a pas de solution, donc aucune réponse ne peut être juste
has_several_solutions = il a plusieurs solutions, et chacune est acceptée
check_the_puzzle = vérifiez le sudoku { $name } : { $finding }
choice_put_back = Rétablir
you_left_out = Vous avez écarté { $label }.
choice_discard = Abandonner cette modification
change_not_applied = Votre modification pour { $name } n’est pas appliquée : { $change }. { $cause }
what_you_added = ce que vous avez ajouté
result_by_you = Noté par vous
result_in_gradebook = Dans le carnet de notes : { $mark }
result_unclear = Des cases sont incertaines
choice_added_last = { $name } (dernier ajout)
choice_added_earlier = { $name } (ajout précédent)
choice_leave_out = Écarter
choice_no_puzzle = Non, ce sont des travaux d’élèves
choice_newer = Oui, ne garder que le plus récent
choice_partial = Non, ce n’est qu’une partie des travaux
choice_one = D’un seul élève
choice_several = De plusieurs élèves
choice_later = Utiliser le dernier ajout
choice_earlier = Garder ce qui était là
choice_both = Élèves différents : garder les deux
choice_no_gradebook = Noter sans remplir le carnet de notes
choice_no_list = Noter sans ce fichier
choice_afresh = Réexaminer les réponses
choice_no_column = Ne pas ajouter de colonne
choice_right_or_wrong = Noter juste ou faux
choice_assignment = N’utiliser que le devoir
added_already =
    { $count ->
        [one] { $count } fichier déjà ajouté a été écarté.
       *[other] { $count } fichiers déjà ajoutés ont été écartés.
    }
work_newer = Ce travail a été enregistré par une version plus récente de l’application. Ouvrez-le avec cette version-là.
work_damaged = Ce travail enregistré est endommagé et ne peut pas être ouvert.
file_lost = Le navigateur a perdu un des fichiers. Retirez-le, puis ajoutez-le de nouveau : vos modifications sont conservées.
file_is_no_puzzle = { $file } ne peut pas servir de sudoku : { $cause }.
this_is_no_puzzle = Ceci ne peut pas servir de sudoku : { $cause }.
give_one_grid = Il y a plusieurs grilles. Il n’en faut qu’une.
paste_the_puzzle = Il faut copier le texte du sudoku dans ce document, puis le coller ici.
puzzle_is_empty = Le sudoku n’a pas encore de nombres.
puzzle_unsolvable = Ce sudoku n’a pas de solution. Ses nombres sont à vérifier.
check_marked_cells = Il faut d’abord vérifier les cases signalées : leur lecture est incertaine.
which_list = Quelle liste de classe faut-il utiliser ?
which_assignment = Quel devoir faut-il utiliser ?
which_one = Lequel faut-il utiliser ?
is_one_the_puzzle = L’un de ces fichiers est-il un sudoku que vous avez donné ?
is_second_puzzle = Faut-il remplacer le sudoku { $earlier } par { $name } ?
choice_replaces = Oui, le remplacer
choice_all_puzzles = Non, les élèves ont fait les deux
same_name_is_here = Un autre travail est déjà là sous le même nom : { $names }.
one_or_many = { $name } : est-ce le travail d’un seul élève, ou de plusieurs ?
is_newer_download = { $name } : est-ce un téléchargement plus récent de toute la classe ?
above_full_marks = Cela dépasse la note maximale, { $most }.
add_answers = Ajoutez maintenant les réponses des élèves.
student_gone = Cet élève n’est plus dans la classe.
student_nameless = Rien ne distingue cet élève d’un autre du même nom. Ajoutez une liste de classe avec des identifiants.
no_pdf = Le PDF n’a pas pu être créé.
likely_slip = L’erreur est sans doute en { $cells } : sans ce nombre, la grille peut être terminée.
pages_passed_on =
    { $count ->
        [one] { $count } page du fichier { $file } a rejoint le devoir { $title }, pour lequel elle a été imprimée.
       *[other] { $count } pages du fichier { $file } ont rejoint le devoir { $title }, pour lequel elles ont été imprimées.
    }
earlier_class = Travail antérieur
late_page = page en retard

## The register, and the table of marks

register_student = élève
register_date = date
register_full_marks = note maximale
register_average = moyenne, %
register_trend = tendance
register_next_level = pourrait passer au niveau
register_notes = remarques
register_missing = non rendu
register_late = en retard
register_needs_a_look = à vérifier
register_in_gradebook = carnet de notes : { $mark }
register_too_large = Le relevé de notes est trop grand pour un classeur.
trend_rising = en hausse
trend_steady = stable
trend_falling = en baisse
table_id = identifiant
table_result = résultat
table_mark = note
table_feedback = correction
ui_main_menu = Menu principal
ui_wipe_question = Tout effacer ?
ui_wipe_confirm = Oui, tout effacer
ui_wiped = Tout a été effacé de ce navigateur.
ui_save_work = Enregistrer mon travail dans un fichier
ui_open_work = Ouvrir un travail enregistré
ui_wipe = Tout effacer
ui_privacy = Rien ne quitte cet ordinateur, et ce que le navigateur conserve est chiffré.
ui_wipe_explained = Toutes les classes, avec leurs noms, leurs réponses et leurs notes, sont effacées de ce navigateur, ainsi que le mot de passe. Cette action est irréversible. Les téléchargements ne sont pas touchés.

## Screens: classes and the register

ui_classes = Classes
ui_your_classes = Vos classes
ui_add_class = Ajouter une classe
ui_a_new_class = Une nouvelle classe
ui_numbered_class = Classe { $number }
ui_sample_week = Semaine { $number }
ui_drop_on_home = Déposez des fiches numérisées ou photographiées n’importe où ici : chaque page retrouve son devoir.
ui_count_homeworks =
    { $count ->
        [one] { $count } devoir
       *[other] { $count } devoirs
    }
ui_count_missing =
    { $count ->
        [one] { $count } non rendu
       *[other] { $count } non rendus
    }
ui_not_marked_yet = pas encore noté
ui_has_a_question = une question pour vous
ui_waiting_for_work = travaux attendus
ui_need_a_look =
    { $count ->
        [one] { $count } à vérifier
       *[other] { $count } à vérifier
    }
ui_need_a_name =
    { $count ->
        [one] { $count } sans nom
       *[other] { $count } sans nom
    }
ui_is_marked = noté
ui_which_homework = De quel devoir s’agit-il ?
ui_which_homework_explained = Aucun code ne l’indique. Pour un devoir plus ancien, ouvrez-le d’abord et déposez-y les fichiers.
ui_new_homework_of = Un nouveau devoir pour { $name }
ui_homeworks = Devoirs
ui_set_for_class = Donner un nouveau devoir
ui_add_work = Ajouter des travaux à noter
ui_this_class = Cette classe
ui_class_name = Nom de la classe
ui_name_needed = Il faut un nom.
ui_class_name_taken = Une autre classe porte ce nom.
ui_delete_class = Supprimer cette classe
ui_this_homework = Ce devoir
ui_date = Date
ui_list_has_changed = La liste de classe a changé depuis que ce devoir a été donné.
ui_use_newer_list = Le noter avec la liste actuelle
ui_delete_homework = Supprimer ce devoir
ui_deleted = Vous avez supprimé { $name }.
ui_removed = Vous avez retiré { $name }.
ui_removed_but_pages = { $name } est retiré. Ses pages envoyées à d’autres devoirs y restent.
ui_recently_deleted = Suppressions récentes
ui_deleted_is_kept =
    { $count ->
        [one] Ces éléments peuvent être rétablis pendant { $count } jour.
       *[other] Ces éléments peuvent être rétablis pendant { $count } jours.
    }
ui_restore = Rétablir
ui_restore_it = Rétablir { $name }
ui_delete_for_good = Les supprimer définitivement
ui_delete_for_good_question = Les supprimer définitivement ?
ui_delete_for_good_explained = Cela libère leur espace et ne peut pas être annulé. Vous ne pourrez plus non plus annuler ce que vous avez fait jusqu’ici.
ui_register = Relevé de notes
ui_file_register = relevé de notes
ui_download_register = Télécharger le relevé de notes
ui_register_to_come = Les notes de chaque élève apparaîtront ici, semaine après semaine.
ui_average = Moyenne
ui_average_explained = La moyenne ne compte que les notes présentes, sauf celles qui restent à vérifier.
ui_trend = Tendance
ui_not_in_class = pas sur la liste de classe
ui_also_known_as = avant : { $names }
ui_strangers =
    { $count ->
        [one] { $count } élève a des notes, mais ne figure pas sur la liste de classe.
       *[other] { $count } élèves ont des notes, mais ne figurent pas sur la liste de classe.
    }
ui_add_strangers = Ajouter à la classe
ui_add_stranger = Ajouter
ui_add_stranger_name = Ajouter { $name } à la classe
ui_student_added = { $name } figure maintenant sur la liste de la classe.
ui_same_as = { $name } est la même personne que
ui_same_student = Les notes de { $name } comptent maintenant pour { $other }.
ui_students_added = La liste de classe a été complétée.
ui_next_level = Passer à des sudokus plus difficiles ?
ui_next_level_explained = Chaque élève ci-dessous a obtenu au moins 90 % trois fois de suite à un même niveau.
ui_may_be_ready = { $name } pourrait passer au niveau { $level }.
ui_move_up = Monter de niveau
ui_move_up_name = Monter de niveau : { $name }
ui_moved_up = Désormais, { $name } reçoit le niveau { $level }.
ui_students = Élèves
ui_pupils_explained = Un nom ou un niveau modifié ici vaut pour les devoirs que vous donnerez désormais.
ui_name_of = Nom de l’élève { $name }
ui_level_of = Niveau de l’élève { $name }
ui_usual_level = Comme la classe
ui_pupil_name_taken = Quelqu’un d’autre porte ce nom. Ajoutez une initiale pour les distinguer.
ui_add_students = Ajouter des élèves
ui_add_these_students = Ajouter ces élèves à la classe
ui_pupils_joined =
    { $count ->
        [one] { $count } élève a rejoint la classe. Les autres, s’il y en a, en faisaient déjà partie.
       *[other] { $count } élèves ont rejoint la classe. Les autres, s’il y en a, en faisaient déjà partie.
    }

## Screens: the password, tabs and saved copies

ui_keeping_work = Conserver votre travail
ui_only_this_tab = Votre travail ne dure que jusqu’à ce que vous fermiez ou quittiez cette page.
ui_password_explained = Avec un mot de passe, ce navigateur le conserve, et aucune autre personne utilisant l’ordinateur ne peut le lire.
ui_plain_copy_remains = Une ancienne version de l’application a laissé une copie que d’autres peuvent lire. Elle disparaîtra dès que vous aurez défini un mot de passe ou enregistré une copie.
ui_work_went = Le travail qui était ici n’avait pas de mot de passe : il a disparu quand la page a été quittée. Ouvrez une copie enregistrée, si vous en avez une.
ui_work_is_behind = Votre travail n’a pas de mot de passe et se trouve sur la page précédente. Pour le retrouver, appuyez maintenant sur le bouton Retour du navigateur.
ui_set_password = Définir un mot de passe
ui_new_password = Nouveau mot de passe
ui_password_again = Confirmez le mot de passe
ui_keep_my_work = Conserver mon travail
ui_not_now = Pas maintenant
ui_password_is_final = Personne ne peut le réinitialiser. Si vous l’oubliez, il vous faudra une copie enregistrée de votre travail.
ui_password_short = Utilisez au moins { $count } caractères. Quelques mots sont faciles à retenir.
ui_passwords_differ = Les deux mots de passe sont différents. Saisissez-les de nouveau.
ui_password_not_stored = Le stockage de ce navigateur n’a pas accepté le mot de passe, donc rien n’a changé. Réessayez, ou enregistrez votre travail dans un fichier.
ui_password_set = Votre travail est conservé, protégé par votre mot de passe.
ui_change_password = Changer le mot de passe
ui_lock = Verrouiller
ui_not_locked = Une partie de votre travail n’est pas stockée et serait perdue au verrouillage. Enregistrez-le dans un fichier, puis fermez cet onglet.
ui_locked = Votre travail est verrouillé
ui_password = Mot de passe
ui_unlock = Ouvrir mon travail
ui_wrong_password = Ce n’est pas le bon mot de passe. Vérifiez la touche Verr. Maj, puis réessayez.
ui_forgot_password = Si vous l’avez oublié, appuyez sur « { $wipe } », puis sur « { $open } » avec votre dernière copie enregistrée.
ui_open_elsewhere = L’application est ouverte dans un autre onglet
ui_one_tab = Un seul onglet fonctionne à la fois, pour qu’aucune note ne se perde. Tout ce qui a été saisi dans l’autre est repris ici.
ui_take_over = Reprendre ici
ui_tied_elsewhere = Le travail de l’autre onglet n’a pas de mot de passe et ne peut donc pas le quitter. Continuez là-bas, ou définissez-y un mot de passe, puis reprenez ici.
ui_copy_due = Il est temps d’enregistrer une copie : vos modifications depuis le { $date } ne figurent dans aucune.
ui_browser_may_clear = Ce navigateur peut effacer ce qu’il conserve. Safari le fait après une semaine sans visite.
ui_save_a_copy = Enregistrer une copie
ui_saved_work_alone = { $path } est un travail enregistré, donc rien n’a été ajouté. Ouvrez-le seul, puis ajoutez le reste.
ui_open_work_question = Le travail enregistré contient une autre version pour { $names }
ui_open_work_explained = Si vous utilisez la version enregistrée, celle qui est ici passe dans « Suppressions récentes ».
ui_use_saved = Utiliser la version enregistrée
ui_keep_both = Garder les deux
ui_not_saved_work = Ce fichier n’est pas un travail enregistré, ou il est endommagé. Votre travail ici est inchangé. Essayez une copie plus ancienne.
ui_opened_without_files =
    { $count ->
        [one] Votre travail enregistré est ouvert, avec toutes ses notes, mais { $count } fichier y est endommagé ou manquant. Le devoir concerné le redemandera.
       *[other] Votre travail enregistré est ouvert, avec toutes ses notes, mais { $count } fichiers y sont endommagés ou manquants. Les devoirs concernés les redemanderont.
    }
ui_saved_without_files =
    { $count ->
        [one] La copie contient toutes vos notes, mais il lui manque { $count } fichier que ce navigateur a perdu. Gardez aussi votre copie précédente.
       *[other] La copie contient toutes vos notes, mais il lui manque { $count } fichiers que ce navigateur a perdus. Gardez aussi votre copie précédente.
    }
ui_older_work_unopened = Un travail provenant d’une ancienne version de l’application n’a pas pu être ouvert et reste tel quel. { $cause }
ui_files_not_loaded = Le stockage de ce navigateur ne répond pas. Rien n’est perdu : réessayez, ou fermez le navigateur et rouvrez-le.
ui_insecure_host = Cette page vient d’une adresse sans https, où le navigateur ne peut pas conserver votre travail en sécurité. Il sera perdu si vous fermez ou rechargez la page. Téléchargez l’application et ouvrez-la depuis votre ordinateur.
ui_storage_overtaken = Un autre onglet a pris le relais avant que celui-ci ait tout stocké, donc ce qui est ici n’est pas conservé. Enregistrez-le dans un fichier, puis ouvrez ce fichier dans l’autre onglet.
ui_storage_unopened = Ce navigateur contient un travail endommagé, ou provenant d’une version plus récente de l’application. Il reste tel quel, donc ce que vous faites maintenant n’est pas conservé. Utilisez la version plus récente, ou effacez tout et ouvrez votre dernière copie enregistrée.
ui_storage_full = Le stockage de ce navigateur est plein. Tout votre travail est là, mais seulement jusqu’à la fermeture de cette page. Enregistrez-le dans un fichier, ou faites de la place : supprimez d’anciens devoirs et videz « Suppressions récentes ».
ui_no_room_for_files = Ce navigateur n’a plus de place pour les derniers fichiers. Vos notes et vos commentaires sont conservés, mais si vous fermez cette page, il faudra ajouter de nouveau ces fichiers. Pour faire de la place, supprimez d’anciens devoirs et videz « Suppressions récentes ».

## Screens: setting homework

ui_the_homework = Le devoir
ui_about_homework_zip = Un seul zip contient les fiches à imprimer, un PDF et un classeur par élève, le corrigé et le fichier du devoir, qui indique qui a reçu quel sudoku. Ne transmettez pas le zip entier aux élèves.
ui_download_homework = Télécharger le devoir
ui_file_homework = devoir
ui_single_files = Un fichier à la fois
ui_for_students = Pour les élèves
ui_when_work_is_back = Quand les travaux reviennent, déposez-les ici. Les copies numérisées et les photos peuvent aussi être déposées sur la liste de vos classes.
ui_for_class = Pour la classe
ui_change_pupils = Modifier les élèves ou leurs niveaux
ui_have_own_level =
    { $count ->
        [one] { $count } élève a son propre niveau. Les autres reçoivent la difficulté que vous choisissez ici.
       *[other] { $count } élèves ont leur propre niveau. Les autres reçoivent la difficulté que vous choisissez ici.
    }
ui_drop_list_or_puzzle = Déposez la liste de classe, ou une photo de votre sudoku
ui_puzzle_was_read = Ce fichier a été lu comme votre propre sudoku.
ui_whole_number = Saisissez uniquement un nombre entier, supérieur ou égal à { $least }.
ui_mend_fields_first = Rectifiez d’abord le champ signalé en rouge.
ui_hand_out = Distribuer
ui_worksheets = Fiches
ui_forms = PDF pour tablettes
ui_spreadsheets = Classeurs
ui_keep_for_yourself = À garder pour vous
ui_file_assignment = devoir
ui_assignment_download = Fichier du devoir
ui_answer_key = Corrigé
ui_list_of_puzzles = Liste des sudokus
ui_mark_this_homework = Noter ce devoir
ui_previous_page = Précédente
ui_page_of = Page { $number } sur { $count }
ui_next_page = Suivante
ui_homework_title = Titre
ui_sheets_language = Langue des fiches
ui_new_puzzles = Nouveaux sudokus
ui_my_own_puzzle = Mon propre sudoku
ui_different_versions = Donner une version différente à chaque élève, pour éviter le copiage
ui_make_homework = Créer le devoir
ui_students_from = Élèves du fichier { $file }
ui_remove_list = Retirer
ui_names_typed = Élèves, un nom par ligne
ui_use_list_file = Utiliser un fichier de liste de classe
ui_numbered_copies = Ou ce nombre d’exemplaires sans nom
ui_puzzle_size = Taille
ui_difficulty = Difficulté
ui_puzzles_each = Sudokus par élève
ui_levels_hint = Pour adapter la difficulté à chaque élève, écrivez-la après son nom et une virgule, ou dans une colonne de la liste de classe.
ui_levels_choose = Choisir…
ui_levels_none = La même pour tous
ui_level_column = Colonne indiquant la difficulté pour chaque élève
ui_levels_default = Les élèves dont la cellule est vide, ainsi que les exemplaires de réserve, reçoivent la difficulté que vous choisissez pour le devoir.
ui_per_page_usual = Selon la taille
ui_more_homework_choices = Plus d’options
ui_instructions = Vos propres consignes
ui_instructions_none = Aucune : les fiches donnent les règles
ui_per_page = Sudokus par page
ui_spares = Exemplaires de réserve
ui_decide_later = Décider plus tard
ui_seed = Un nombre pour obtenir toujours les mêmes sudokus
ui_seed_none = Aucun : de nouveaux sudokus à chaque fois

## Screens: marking

ui_figure_students =
    { $count ->
        [one] élève
       *[other] élèves
    }
ui_figure_correct =
    { $count ->
        [one] réponse juste
       *[other] réponses justes
    }
ui_figure_missing =
    { $count ->
        [one] sans travail rendu
       *[other] sans travail rendu
    }
ui_figure_average = moyenne sur { $full }
ui_settle_waiting =
    { $count ->
        [one] Trancher { $count } cas à vérifier
       *[other] Trancher les { $count } cas à vérifier
    }
ui_find_student = Rechercher un élève
ui_student = Élève
ui_result = Résultat
ui_mark = Note
ui_show_other_students =
    { $count ->
        [one] Afficher { $count } autre élève
       *[other] Afficher les { $count } autres élèves
    }
ui_needs_a_look = à vérifier
ui_same_wrong_grid = même grille fausse
ui_late = en retard
ui_changed_by_you = modifié par vous
ui_marks = Notes
ui_about_gradebook = Votre liste de classe, complétée avec les notes.
ui_file_gradebook = carnet de notes
ui_gradebook = Carnet de notes
ui_about_table = Un tableau avec une ligne par élève. Ajoutez l’export de votre carnet de notes pour le récupérer rempli.
ui_file_marks = notes
ui_table_of_marks = Tableau des notes
ui_feedback = Correction
ui_about_feedback = Chaque élève voit ce qui est faux, mais pas la solution.
ui_feedback_language = Langue de la correction
ui_file_feedback = correction
ui_letters = Un fichier par élève
ui_pages_to_print = Pages à imprimer
ui_paper = Papier
ui_for_you = Pour vous
ui_about_report = Une page avec les points à travailler ensuite, la répartition des notes et toutes les grilles. Elle montre les solutions.
ui_file_report = rapport de la classe
ui_class_report = Rapport de la classe
ui_file_corrections = modifications
ui_list_of_changes = Liste de vos modifications
ui_no_mark_yet = Pas encore de note :
ui_still_to_look_at = Encore à vérifier :
ui_settle_them = Trancher
ui_then_in_system = Ensuite, dans { $system }
ui_drop_class_files = Déposez les réponses, le sudoku ou la liste de classe
ui_drop_anything = Déposez ici tout ce que vous avez
ui_drop_in_any_order = Tout à la fois ou un fichier après l’autre : l’application fait le tri.
ui_need_answers = Les réponses
ui_about_answers = Une pile de copies numérisées, des photos, des fichiers saisis à l’ordinateur, les réponses à un formulaire, ou le zip de Canvas, Moodle, Blackboard, Brightspace, Classroom, Teams ou Gradescope.
ui_need_puzzle = Le sudoku, si vous l’avez
ui_about_puzzle = Le fichier du devoir fourni avec les fiches, ou le fichier du sudoku lui-même. Vous pouvez aussi saisir le sudoku ou le photographier.
ui_need_list = La liste de classe, si vous le souhaitez
ui_about_list = L’export de votre carnet de notes, ou tout tableau contenant les noms. La liste montre qui n’a rien rendu, et vous revient remplie.
ui_sample_class = Une classe fictive
ui_steps = Étapes
ui_the_class = La classe
ui_reading_answers = Lecture des réponses…
ui_stopped_reading = Lecture arrêtée. Vos modifications sont conservées. Retirez tout fichier ajouté par erreur, puis continuez.
ui_carry_on = Continuer
ui_try_again = Réessayer
ui_files_lost = Ce navigateur n’a pas conservé { $names }. Ajoutez de nouveau les mêmes fichiers : vos notes et vos commentaires sont conservés.
ui_go_on_without_files = Continuer sans ces fichiers
ui_change_files_under = Vous pouvez ajouter ou retirer des fichiers, ou changer le rôle de chacun, sous « { $heading } ».
ui_marking = Notation
ui_how_marked = Mode de notation
ui_full_marks = Note maximale
ui_size_of_grids = Taille des grilles
ui_zero_for_missing = Mettre 0 aux élèves qui n’ont rien rendu
ui_fill_gradebook = Remplir le carnet de notes
ui_gradebook_column = Colonne qui reçoit ces notes
ui_column_is_found = Détection automatique
ui_new_column = Ou une nouvelle colonne, nommée
ui_replace_marks = Remplacer les notes déjà présentes
ui_role_answers = Travaux d’élèves
ui_role_responses = Réponses à un formulaire
ui_role_assignment = Le devoir
ui_role_unused = Non utilisé
ui_role_download = Les réponses de la classe
ui_role_one_answer = Travail d’un seul élève
ui_choose_files = Choisir des fichiers
ui_choose_folder = Choisir un dossier
ui_your_files = Vos fichiers
ui_files_read_as = Contenu reconnu : { $found }.
ui_files_of_work =
    { $count ->
        [one] { $count } fichier de travaux d’élèves
       *[other] { $count } fichiers de travaux d’élèves
    }
ui_leave_sample = Ajoutez vos propres fichiers pour quitter cet exemple.
ui_drop_late_work = Déposez ici les travaux en retard, à tout moment. Vos modifications sont conservées.
ui_undo = Annuler
ui_remove_file = Retirer { $name }
ui_from_other_homework = (déposé ailleurs)
ui_type_puzzle = Saisir ou photographier le sudoku
ui_puzzle_you_set = Le sudoku que vous avez donné
ui_use_puzzle = Utiliser ce sudoku

## Screens: settling doubts

ui_backspace_explained = La touche Retour arrière annule la case que vous venez de saisir. Pour une case vide, tapez 0.
ui_case_of = Cas { $number } sur { $total } : { $name }
ui_case_place = { $number } sur { $total }
ui_out_of = sur { $full }
ui_stopped = Opération arrêtée.
ui_whose_is_this = À qui est ce travail ?
ui_or_type_name = Ou saisissez un nom
ui_excuse = Dispenser l’élève
ui_typing_discarded = Votre saisie a été abandonnée.
ui_your_mark = Votre note
ui_comment = Commentaire pour l’élève
ui_skip = Passer
ui_looks_right = Cela semble correct
ui_skip_for_now = Passer pour l’instant
ui_next_case = Suivant
ui_key_next = suivant
ui_key_previous = précédent
ui_key_mark = note
ui_key_comment = commentaire
ui_key_undo = annuler
ui_sheet_not_changed = Pas d’échange
ui_you_had_said = Vous aviez indiqué : { $changes }.
ui_still_holds = C’est toujours valable
ui_discard = Abandonner
ui_which_sheet = Si des fiches ont été échangées, laquelle cet élève avait-il en réalité ?
ui_your_changes = Vos modifications : { $changes }.
ui_take_changes_back = Les annuler
ui_not_a_shortcut = Ces lettres n’ont pas été prises en compte. Pour écrire un commentaire, attendez un instant et appuyez d’abord sur { $key }.
ui_nothing_handed_in = Rien n’a été rendu.
ui_what_they_sent_counted = Ce que l’élève a envoyé ({ $count })
ui_what_they_sent = Ce que l’élève a envoyé
ui_is_nobodys = Ce travail n’est à personne
ui_is_someone_elses = Ce travail est à quelqu’un d’autre, ou à personne
ui_whose_is_it = À qui est-ce ?
ui_leave_out = Écarter
ui_opening = Ouverture…
ui_save_their_file = Enregistrer son fichier
ui_nothing_to_show = Rien de son contenu ne peut être affiché ici.
ui_their_text = Son texte
ui_picture_not_shown = Cette image ne peut pas être affichée ici.
ui_turn = Pivoter
ui_zoom_out = Réduire
ui_zoom_in = Agrandir
ui_what_was_read = Ce qui a été lu
ui_no_grid_read = Aucune grille n’a été lue
ui_mark_this_grid = Noter cette grille
ui_copy_of_text = Une copie de son texte. Rectifiez-la, avec 0 pour une case vide.
ui_give_mark_or_grid = Donnez une note ci-dessous, ou faites-la calculer à partir de sa grille.
ui_mend_text = Rectifier une copie de son texte
ui_type_their_grid = Saisir sa grille
ui_cases = Cas
ui_all_unclear_cells = Toutes les cases incertaines
ui_nothing_to_settle = Rien à vérifier
ui_left_for_later =
    { $count ->
        [one] { $count } cas remis à plus tard
       *[other] { $count } cas remis à plus tard
    }
ui_look_at_rest = Voir ce qui reste
ui_blank = vide
ui_what_did_they_mean = Qu’ont voulu écrire les élèves ?
ui_are_these_blank =
    { $count ->
        [one] Cette case est-elle vide ?
       *[other] Ces cases sont-elles toutes vides ?
    }
ui_are_these =
    { $count ->
        [one] Est-ce bien un { $number } ?
       *[other] Est-ce que ce sont tous des { $number } ?
    }
ui_unclear_cells = Cases incertaines
ui_type_each_first = Saisissez d’abord le contenu de chaque case. Pour une case vide ou seulement barrée, tapez 0.
ui_cells_left =
    { $count ->
        [one] { $count } case restante
       *[other] { $count } cases restantes
    }
ui_type_corrected = Ces cases sont barrées ou corrigées. Saisissez chacune d’elles, avec 0 pour une case vide.
ui_type_over = Sinon, tapez le bon nombre par-dessus, ou 0 pour une case vide. Ce qui est gommé, ou écrit par quelqu’un d’autre, compte comme vide.
ui_students_cell = { $name }, ligne { $row }, colonne { $column }
ui_use_these = Utiliser ces valeurs
ui_yes = Oui
ui_enter_key = Entrée
ui_key_agree = confirmer
ui_key_choose_cell = choisir une case
ui_choose_student = Choisir un élève
ui_owners_without_work = Sans travail rendu
ui_owners_with_work = Avec un autre travail
ui_it_is_theirs = Attribuer à cet élève

## Screens: the start, and checking one grid

ui_state_empty = Remplis ta grille
ui_advice_empty = Tape-la, colle-la ou prends-la en photo. Espace ou 0 laisse une case vide.
ui_state_right = C’est juste
ui_advice_right = Toutes les règles sont respectées. Bravo !
ui_state_wrong = Pas encore juste
ui_advice_wrong = Les nombres entourés sont en conflit. Pointe une explication pour voir ses cases.
ui_state_unfinished = Aucune erreur pour l’instant
ui_state_stuck = Il y a une erreur
ui_advice_stuck = Il n’y a pas encore de conflit, mais la grille ne peut plus être terminée ainsi.
ui_state_unsure = Vérifie les cases signalées
ui_advice_unsure = Leur lecture est incertaine.
ui_state_other_puzzle = Est-ce un autre sudoku ?
ui_advice_other_puzzle = Ta réponse a d’autres nombres à la place de la plupart des nombres de départ.
ui_forget_puzzle = Oui, vider l’ancien sudoku
ui_puzzle_cleared = Le sudoku a été vidé.
ui_add_puzzle_to_find = Pour voir exactement ce qu’il faut changer, ajoute les nombres de départ sous « { $tab } ».
ui_your_answer = Ta réponse
ui_the_puzzle = Le sudoku
ui_the_result = Le résultat
ui_starting_numbers = Les nombres de départ
ui_puzzle_is_optional = Tu peux laisser cette grille vide. Si tu la remplis, ta réponse est aussi comparée aux nombres de départ et aux cages du sudoku.
ui_show_changes = Montrer ce qu’il faut changer
ui_give_hint = Donne-moi un coup de pouce
ui_next_step = Étape suivante
ui_last_step = Dis-moi le nombre
ui_about_setting = Des fiches avec un sudoku différent pour chaque élève, de même difficulté, et le corrigé.
ui_about_marking = Déposez des copies numérisées, des photos ou le téléchargement de la plateforme de votre établissement. Obtenez les notes et les corrections.
ui_about_checking = Saisir, coller ou photographier un sudoku pour voir où est l’erreur. Ou demander un coup de pouce.
ui_try_sample = Essayer avec une classe fictive
ui_drop_answers = Déposez les réponses de la classe pour les noter
ui_headline = Donnez et notez des devoirs de sudoku
ui_about_app = L’application lit les réponses de vos élèves, saisies à l’ordinateur ou sur papier, et montre à chacun ses erreurs.

## Screens: shared parts

ui_cannot_start = L’application ne fonctionne pas dans ce navigateur. Il faut une version récente de Chrome, Edge, Firefox ou Safari.
ui_broke_down = L’opération n’a pas pu aboutir. Votre travail est conservé : réessayez, ou ajoutez moins de fichiers à la fois.
ui_press_too_soon = Cette action n’a pas été prise en compte, car ce cas était encore en train de changer. Regardez-le, puis appuyez de nouveau.
ui_key_too_soon = Cette touche a été pressée trop tôt et n’a pas été prise en compte. Regardez où vous en êtes, puis appuyez de nouveau.
ui_cancel = Annuler
ui_field_refused = { $label } : la saisie « { $text } » n’a pas été prise en compte. { $cause }
ui_too_large = Cela fait { $size } Mo, alors qu’un devoir est limité à { $most } Mo. Rien n’a été ajouté. Notez-le en plusieurs parties, ou écartez les vidéos et les autres gros fichiers.
ui_scoring_pass = Juste ou faux
ui_scoring_cells = Des points par case juste
ui_scoring_units = Des points par ligne, colonne et bloc justes
ui_us_letter = Lettre US
ui_grid = La grille
ui_type_zero = Pour une case vide, taper 0.
ui_cell_given = nombre de départ
ui_cell_clashes = en conflit
ui_cell_unsure = incertaine
ui_grid_to_write_in = La grille. Les touches fléchées permettent de passer d’une case à l’autre.
ui_show_more = En afficher { $count } de plus
ui_read_as = Lecture : { $number }
ui_read_as_blank = Lecture : vide
ui_not_read = Non lu
ui_cell_place = Ligne { $row }, colonne { $column }
ui_type_marked_cell = Taper ce qui est écrit dans la case signalée. Entrée garde ce qui a été lu.
ui_keep_as_read = Garder cette lecture
ui_app_language = Langue de l’application
ui_column = Colonne { $name }
ui_the_form = Le formulaire
ui_class_list = La liste de classe
ui_see_what_was_taken = Voir ou modifier ce qui a été retenu
ui_who_column = La colonne qui identifie l’élève
ui_name_columns = Les colonnes qui contiennent les noms
ui_is_a_title = « { $name } » est un titre, pas un élève
ui_find_columns = Détecter de nouveau les colonnes
ui_drop_grid = Déposer une photo ou un fichier de la grille
ui_photo_or_file = Photo ou fichier
ui_paste = Coller
ui_clear = Vider
ui_grid_size = Taille
ui_paste_grid = Coller la grille, avec 0 ou un point pour chaque case vide
ui_read_this = Lire cette grille
ui_type_puzzle_numbers = Taper ses nombres. Espace ou 0 laisse une case vide.
ui_progress = Progression
ui_reading_file = Lecture en cours : { $name }
ui_working = En cours…
ui_how_much_is_done = Part déjà effectuée
ui_stop = Arrêter
ui_close_message = Fermer ce message
ui_files_not_stored = Ce navigateur n’a pas réussi à stocker les fichiers. Vos notes et vos commentaires sont conservés, mais si vous fermez cette page, il faudra ajouter de nouveau les fichiers.
ui_storage_failed = Le stockage de ce navigateur ne répond pas, ou est désactivé. Ce que vous faites ici sera perdu à la fermeture de cette page.
ui_storage_cleared = Le stockage de ce navigateur a été vidé : votre travail n’existe plus que sur cette page. Il sera de nouveau stocké à la prochaine modification.
ui_storage_unread = Le stockage de ce navigateur ne répond pas, ou est désactivé. Le travail qu’il peut contenir reste tel quel, donc ce que vous faites maintenant n’est pas conservé. Rechargez la page pour réessayer.
ui_store_again = Le stocker de nouveau
ui_save_as_file = L’enregistrer dans un fichier
ui_app_name = Sudoku check
ui_set_homework = Donner un devoir
ui_mark_class = Noter une classe
ui_settle = Trancher
ui_hand_back = Rendre
ui_check_grid = Vérifier une grille
ui_only_hidden_files = Il n’y a là aucun fichier, à part des fichiers cachés.
ui_file_puzzle = sudoku
ui_folder_unreadable = Impossible de lire { $path }, donc rien n’a été ajouté. Utilisez plutôt « { $button } ».
ui_too_many_files = Cela fait plus de { $most } fichiers. Choisissez seulement le dossier qui contient les réponses.
ui_file_unreadable = Impossible de lire { $path }, donc rien n’a été ajouté. Si ce fichier est dans le cloud, téléchargez-le d’abord.
ui_work_opened = Votre travail enregistré est ouvert.
ui_still_starting = L’application est encore en train de démarrer.
ui_not_wiped = Rien n’a été effacé, car le stockage de ce navigateur ne répond pas. Réessayez, ou fermez cette page et effacez ses données dans les paramètres du navigateur.
ui_only_page_wiped = Le travail a disparu de cette page. Mais le stockage de ce navigateur ne répond pas, donc ce qu’il contenait déjà n’est pas effacé.
ui_language_name = Français
