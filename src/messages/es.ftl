### Spanish, model-made. The notes for translators are in en.ftl.

## Lists and numbers

alphabet = abcdefghijklmnñopqrstuvwxyz
list_and = { $most } y { $last }
list_or =
    { $last ->
        [8] { $most } u { $last }
        [11] { $most } u { $last }
       *[other] { $most } o { $last }
    }
list_more = { $shown } y { $count } más
decimal_example = 7,5
labelled = { $label }: { $text }

## The rules of variants

clue_arrow = la flecha
rule_arrows = Los números de una flecha suman el número de su círculo o de su óvalo.
want_pill = sus números deben sumar el del óvalo
want_circle = sus números deben sumar el del círculo
found_other_sum = suman { $sum }, no { $head }
clue_between = la línea entre círculos
rule_between_lines = Los números de una línea que une dos círculos son mayores que el de un círculo y menores que el del otro.
want_between = sus números deben estar entre los de los extremos
found_stray = el { $stray } no está entre el { $first } y el { $last }
clue_knight = la regla del caballo
rule_antiknight = Dos casillas que están a un salto de caballo de ajedrez no pueden tener el mismo número.
want_knight = los números deben ser distintos por estar a un salto de caballo
clue_king = la regla del rey
rule_antiking = Dos casillas que se tocan por una esquina no pueden tener el mismo número.
want_king = los números deben ser distintos por tocarse en una esquina
clue_consecutive = la regla de las casillas vecinas
rule_nonconsecutive = Dos casillas que comparten un lado no pueden tener números consecutivos, salvo que las una un punto.
rule_anticonsecutive = Dos casillas que comparten un lado no pueden tener números consecutivos.
want_not_consecutive = los números no deben ser consecutivos
clue_disjoint = el grupo de casillas de igual posición
rule_disjoint_groups = Las casillas que ocupan la misma posición en sus cajas no pueden tener el mismo número.
want_no_repeat = no debe repetirse ningún número
found_numbers = tiene { $numbers }
found_number = es { $number }
found_next_to = el { $first } está junto al { $second }
found_pair = aquí hay un { $first } y un { $second }
found_both = los dos son { $repeated }
found_repeat = el { $repeated } se repite
clue_kropki = la regla de los puntos
rule_white_dots = La diferencia entre dos números unidos por un punto blanco es 1, o el número que lleve el punto.
rule_black_dots = Si un punto negro une dos números, uno es el doble del otro, o tantas veces el otro como diga el punto.
rule_all_black_dots_given = Se muestran todos los puntos negros: los números vecinos sin punto no tienen esa relación.
rule_all_dots_given = Se muestran todos los puntos: los números vecinos sin punto no son consecutivos, y ninguno es el doble del otro.
want_white_dot = el punto blanco pide una diferencia de { $by }
want_black_dot =
    { $ratio ->
        [2] el punto negro pide que un número sea el doble del otro
       *[other] el punto negro pide que un número sea el otro multiplicado por { $ratio }
    }
want_no_ratio = sin punto, un número no debe ser el otro multiplicado por { $ratios }
want_no_dot = sin punto, los números no deben ser consecutivos ni uno el doble del otro
clue_littlekiller = la suma en diagonal
rule_little_killers = Un número con una flecha inclinada es la suma de la diagonal que señala, en la que se pueden repetir números.
want_sum = los números deben sumar { $sum }
found_sum = suman { $sum }
clue_minmax = la regla de mayor y menor
rule_maximums = Una casilla gris con marcas hacia fuera tiene un número mayor que las casillas a las que apuntan.
rule_minimums = Una casilla gris con marcas hacia dentro tiene un número menor que las casillas de las que vienen.
rule_greater_than = Un signo entre dos casillas apunta al número menor.
want_maximum = el número de la casilla gris debe ser mayor que sus vecinos
want_minimum = el número de la casilla gris debe ser menor que sus vecinos
want_greater = los números deben ir de mayor a menor
clue_palindrome = la línea capicúa
rule_palindromes = Una línea gris con una P es capicúa: se lee igual desde los dos extremos.
want_palindrome = debe leerse igual desde los dos extremos
found_opposite = hay un { $first } en un lado y un { $second } en el otro
clue_parity = la casilla par o impar
rule_odd = En un círculo gris va un número impar.
want_odd = el número debe ser impar
rule_even = En un cuadrado gris va un número par.
want_even = el número debe ser par
clue_pencil_marks = la casilla con números pequeños
rule_pencil_marks = Si una casilla tiene números pequeños abajo, en ella va uno de esos números.
want_one_of = el número debe ser { $numbers }
clue_quad = el cuadrado de cuatro casillas
rule_quads = Los números de un círculo pequeño están en las cuatro casillas que toca.
want_quad = debe contener { $numbers }
clue_regionsum = la línea de sumas iguales
rule_region_sum_lines = Los bordes gruesos cortan una línea azul con una S en tramos, y todos suman lo mismo.
want_equal_sums = debe sumar lo mismo en cada caja por la que pasa
found_sums = las sumas son { $sums }
clue_renban = la línea renban
rule_renbans = Una línea morada con una R lleva números consecutivos, sin saltos ni repeticiones, en cualquier orden.
want_run = debe llevar números consecutivos, sin saltos ni repeticiones
clue_sandwich = la suma sándwich
rule_sandwiches = Un número marcado con SAND es la suma de los números que quedan entre el 1 y el mayor de su fila o columna.
want_sandwich = los números que quedan entre el 1 y el { $largest } deben sumar { $sum }
found_no_crust = falta uno de esos dos
found_filling = suman { $sum }
clue_skyscraper = el número de rascacielos
rule_skyscrapers = Un número marcado con SKY dice cuántos números de su fila o columna son mayores que todos los que tienen delante.
want_skyscrapers =
    { $count ->
        [one] desde ahí debe verse { $count }
       *[other] desde ahí deben verse { $count }
    }
found_skyscrapers =
    { $count ->
        [one] se ve { $count }
       *[other] se ven { $count }
    }
clue_thermo = el termómetro
rule_thermos = Los números de un termómetro van de menor a mayor, empezando por el bulbo.
want_thermo = los números deben aumentar desde el bulbo
found_before = el { $first } está antes que el { $second }
clue_whisper = la línea de susurros
rule_whispers = En una línea con una W, la diferencia entre números vecinos es, como mínimo, el número que sigue a la W.
want_whisper = la diferencia entre números vecinos debe ser de { $least } o más
clue_xsum = la suma X
rule_x_sums = Un número marcado con XSUM es la suma de los X números más cercanos, donde X es el primero de ellos.
want_x_sum = debe dar { $sum }
found_x_sum = da { $sum } con el { $first } en primer lugar
clue_xv = la regla de la X y la V
rule_x_marks = Los números unidos por una X suman 10.
rule_v_marks = Los números unidos por una V suman 5.
rule_all_xv_given = Los números vecinos sin una X ni una V en medio no suman ni 10 ni 5.
want_x_or_v = la { $letter } pide que sumen { $sum }
want_no_x_or_v = sin una V ni una X, no deben sumar ni 5 ni 10

## Puzzles

level_beginner = principiante
level_easy = fácil
level_medium = medio
level_hard = difícil
level_fiendish = diabólico
number_out_of_range = un número no permitido
cell_at = fila { $row }, columna { $column }
rule_lines = Completa la cuadrícula para que cada fila y cada columna tengan los números del 1 al { $side }, sin repetir ninguno.
rule_regions = Completa la cuadrícula para que cada fila, cada columna y cada región de borde grueso tengan los números del 1 al { $side }, sin repetir ninguno.
rule_boxes = Completa la cuadrícula para que cada fila, cada columna y cada caja tengan los números del 1 al { $side }, sin repetir ninguno.
rule_cage = Los números de una jaula de borde punteado suman el número pequeño de su esquina, y no se pueden repetir.
rule_cage_without_sum = En una jaula de borde punteado no se puede repetir ningún número.
found_out_of_range = hay un número que no es del 1 al { $side }
found_no_way = no hay forma de lograrlo con las casillas vacías
subject_pair = las casillas de la { $cell } y de la { $other }
subject_cell = la casilla de la { $cell }
subject_left = { $clue } a la izquierda de la fila { $row }
subject_right = { $clue } a la derecha de la fila { $row }
subject_above = { $clue } encima de la columna { $column }
subject_below = { $clue } debajo de la columna { $column }
subject_line = { $clue } que empieza en la { $cell }
rule_diagonal = En una diagonal marcada no se puede repetir ningún número.
shape = { $side }x{ $side } con cajas de { $rows }x{ $columns }
size_expected = el tamaño es el lado de la cuadrícula, de { $least } a { $most } (por ejemplo, 9), o la forma de una caja (por ejemplo, 2x3 para una cuadrícula de 6x6)

## Puzzle files

puzzle_has_drawings = no se comprueban las reglas que puedan representar sus dibujos ({ $kinds })
puzzle_mentions_rule = menciona { $key }, que solo se comprueba en un archivo TOML con `{ $key } = true`
not_a_whole_number = { $text } no es un número entero
puzzle_is_zip = es un zip, no un solo sudoku
puzzle_has_several_grids = contiene varias cuadrículas, y un sudoku tiene solo una
puzzle_too_large = el sudoku supera el límite de 2 MiB de texto
puzzle_other_shape = el sudoku es de { $found }, no de { $asked }
givens_clash = sus números están en conflicto aquí: { $place }
clue_cannot_hold = ninguna respuesta podría cumplir esta condición: { $place }
unchecked_rules = usa reglas que no se comprueban ({ $rules }), así que se aceptarían respuestas incorrectas
labels_in_row =
    { $count ->
        [one] { $count } etiqueta en vez de { $wanted }
       *[other] { $count } etiquetas en vez de { $wanted }
    }
too_many_label_rows = más de { $side } filas de etiquetas
too_few_label_rows =
    { $count ->
        [one] { $count } fila de etiquetas en vez de { $side }
       *[other] { $count } filas de etiquetas en vez de { $side }
    }
not_a_sum = { $text } no es una suma como A=3
two_sums = la jaula { $cage } tiene dos sumas
sum_without_cage = hay una suma para { $label }, pero esa jaula no existe
too_many_sums = hay más sumas que casillas en cualquier cuadrícula
not_a_cell = { $word } no es una casilla de esta cuadrícula, como r1c5, ni un número después de un =
not_a_list = se esperaba una lista de textos, como ["r1c1 r1c2"]
not_a_flag = se esperaba true o false
only_drawings = es el formato propio de SudokuPad, en el que los termómetros, los puntos y demás son solo dibujos, así que no se pueden conocer sus reglas; hay que usar el enlace de f-puzzles del autor o escribir las reglas en TOML
online_link = este enlace remite a un sudoku guardado en internet; hay que abrirlo en f-puzzles, elegir Export, luego Open With Link, y guardar ese enlace largo en su lugar
beside_a_link = contiene un enlace y, además, otros datos de un sudoku; hay que dejar solo lo que se quiera usar
long_link = el enlace supera el límite de { $most } caracteres; hay que usar JSON
damaged_link = el enlace está incompleto o dañado; hay que copiarlo de nuevo, en una sola línea
not_fpuzzles = esto no es JSON de f-puzzles: { $words }
fpuzzles_size = "grid" debe tener { $side } filas de { $side } casillas
fpuzzles_cell = una jaula contiene { $name }, que no es una casilla de la cuadrícula
fpuzzles_clue = { $entry } no sigue el formato de f-puzzles, o se sale de la cuadrícula
iss_item = { $item } no sigue el formato de Interactive Sudoku Solver, o se sale de la cuadrícula
solo_seed = una semilla aleatoria de Solo no contiene ningún sudoku; hay que copiar el ID de partida, desde Specific, en su menú Game
solo_parameters = los parámetros de este ID de partida de Solo no encajan con el resto; ¿está incompleto?
solo_givens = los números iniciales de este ID de partida de Solo no encajan con el resto; ¿está incompleto?
solo_regions = las regiones de este ID de partida de Solo no encajan con el resto; ¿está incompleto?
solo_cages = las jaulas de este ID de partida de Solo no encajan con el resto; ¿está incompleto?
solo_sums = las sumas de este ID de partida de Solo no encajan con el resto; ¿está incompleto?
killer_kind = solo se comprueban los sudokus 3x3::k: y 3x3:d:k:, no { $start }
killer_length =
    { $count ->
        [one] la cadena 3x3 tiene { $count } número en vez de 81
       *[other] la cadena 3x3 tiene { $count } números en vez de 81
    }
region_size =
    { $size ->
        [one] la región { $region } tiene { $size } casilla en vez de { $side }
       *[other] la región { $region } tiene { $size } casillas en vez de { $side }
    }
too_many_clues = supera el límite de { $most } condiciones
region_count =
    { $count ->
        [one] { $count } región en vez de { $side }
       *[other] { $count } regiones en vez de { $side }
    }
cell_twice = la jaula { $cage } incluye dos veces la misma casilla ({ $cell })
cage_size = la jaula { $cage } tiene { $size } casillas, pero una jaula lleva de 1 a { $side } números distintos
cage_sum =
    { $size ->
        [one] la jaula { $cage } no puede sumar { $sum }: con { $size } casilla, su suma va de { $least } a { $most }
       *[other] la jaula { $cage } no puede sumar { $sum }: con { $size } casillas, su suma va de { $least } a { $most }
    }
clue_takes_no_cells = { $clue } no admite casillas
clue_needs_cell = { $clue } necesita una casilla
clue_needs_neighbours = { $clue } necesita dos casillas que compartan un lado
clue_needs_line = { $clue } necesita dos casillas o más
clue_needs_arrow = { $clue } necesita un círculo o un óvalo, y después el trazo de la flecha
clue_needs_square = { $clue } necesita la casilla superior izquierda de un cuadrado de cuatro, o las cuatro
clue_needs_whole_line = { $clue } necesita una fila o una columna entera, como r3 left o c5 bottom
clue_needs_diagonal = { $clue } necesita una diagonal de borde a borde, como r1c5 down-left
clue_takes_no_number = { $clue } no admite ningún número
clue_takes_one_number = { $clue } admite un número como máximo
clue_needs_number = { $clue } necesita un número, después de un =
clue_needs_numbers = { $clue } necesita de { $fewest } a { $most } números, después de un = y separados por espacios
clue_out_of_range = { $clue } tiene un número que no es del 1 al { $side }
clue_long_pill = { $clue } tiene un óvalo, que puede ocupar cuatro casillas como máximo, en una cuadrícula de hasta 9x9
clue_needs_regions = { $clue } necesita cajas o regiones

## Broken places

place_row = la fila { $number }
place_column = la columna { $number }
place_box = la caja { $number }
place_falling_diagonal = la diagonal que baja desde la izquierda
place_rising_diagonal = la diagonal que sube desde la izquierda
place_cage = la jaula { $name }
place_given = el número inicial de la { $cell }
place_clue = { $clue } en la { $cell }
reason_clashes = en { $place }, { $clashes }
subject_region = la región que empieza en la { $cell }
subject_named_cage = la jaula { $name } (que empieza en la { $cell })
subject_cage = la jaula que empieza en la { $cell }
reason_sum_reached = { $cage } ya suma { $total } sin estar completa, pero debe sumar { $sum }
reason_sum = { $cage } suma { $total }, no { $sum }
reason_given = en la { $cell }, el sudoku trae un { $number }, pero esta cuadrícula tiene { $found }
reason_clue = { $subject }: { $wanted }, pero { $found }
clash_repeat =
    { $count ->
        [2] el { $number } aparece dos veces
        [3] el { $number } aparece tres veces
        [4] el { $number } aparece cuatro veces
       *[other] el { $number } aparece { $count } veces
    }
clash_out_of_range = hay un número que no es del 1 al { $side }
clash_missing = no hay ningún { $numbers }

## Hints

hint_look_at_given = Mira la { $cell }. Ahí el sudoku ya trae un número.
hint_put_given = Escribe un { $number } en la { $cell }. Ya viene en el sudoku.
hint_look_for_place = Mira la { $cell }. Hay un número que no tiene otro lugar { $within }.
hint_put_in_only_place = Escribe un { $number } en la { $cell }. No tiene otro lugar { $within }.
hint_look_for_number = Mira la { $cell }. Ahí solo puede ir un número.
hint_put_only_number = Escribe un { $number } en la { $cell }. Ahí no puede ir ningún otro número.
hint_look_and_rule_out = Mira la { $cell }. Para completar esa casilla, descarta primero algunos números.
hint_trial = Escribe un { $number } en la { $cell }. Solo se descubre probando.
hint_nothing_forced = Todavía no hay ningún número seguro. Puede que haya más de una solución.
hint_mistake = Uno de los números escritos está mal. Búscalo primero.
hint_heading = Pista
hint_intersection = { $within }, el { $number } solo puede ir en una de estas casillas: { $cells }
hint_naked_set = { $within }, estas casillas solo pueden llevar { $numbers }, así que esos números no van en las demás: { $cells }
hint_hidden_set = { $within }, los números { $numbers } solo pueden ir en estas casillas, y no dejan lugar para otros: { $cells }
hint_fish = en { $count } filas o columnas, el { $number } solo puede ir en estas casillas, así que no va en el resto de las { $count } que las cruzan: { $cells }
hint_wing = a cada una de estas casillas le quedan dos números posibles. Prueba los dos en la que está conectada con las otras dos: { $cells }
hint_leftover_sum = las jaulas que rodean estas casillas indican cuánto deben sumar: { $cells }
hint_rule = averigua qué números pueden ir aquí: { $clue }
hint_struck = { $numbers } en la { $cell }
hint_rules_out = eso descarta { $struck }
within_row = en la fila { $number }
within_column = en la columna { $number }
within_region = en la región de borde grueso
within_box = en la caja { $number }
within_diagonal = en la diagonal
within_cage = en la jaula
within_clue = entre las casillas que no pueden repetir número
technique_given = número inicial
technique_hidden_single = único oculto
technique_naked_single = único desnudo
technique_rule = combinaciones
technique_intersection = intersección
technique_naked_pair = par desnudo
technique_hidden_pair = par oculto
technique_leftover_sum = suma sobrante de las jaulas
technique_naked_triple = trío desnudo
technique_hidden_triple = trío oculto
technique_x_wing = X-wing
technique_swordfish = pez espada
technique_xy_wing = XY-wing
technique_trial = ensayo y error
meaning_given = copiar los números que trae el sudoku
meaning_hidden_single = encontrar el único lugar para un número en una fila, columna o caja
meaning_naked_single = encontrar el único número que puede ir en una casilla
meaning_rule = averiguar qué números permite una jaula u otra condición
meaning_intersection = ver que un número debe ir donde una caja se cruza con una fila o columna
meaning_naked_set = ver que unas pocas casillas acaparan otros tantos números
meaning_hidden_set = ver que unos pocos números solo pueden ir en otras tantas casillas
meaning_leftover_sum = restar las sumas de las jaulas de la suma de una fila, columna o caja
meaning_fish = seguir un número por varias filas y columnas
meaning_wing = seguir las dos opciones de una casilla hasta la misma conclusión
meaning_trial = probar un número para ver adónde lleva

## Doubts about a mark

doubt_not_scored = aún sin nota. En { $file }: { $fault }
doubt_unsure_cells = la nota puede cambiar. En { $file }: { $fault }
doubt_nobodys = nada indica de quién es
doubt_empty_folder = la carpeta está vacía
doubt_unanswered = el sudoku está sin responder
doubt_many_files = hay respuestas en tres archivos o más; ¿es un solo estudiante?
doubt_fits_none = una cuadrícula no corresponde a ningún sudoku
doubt_fits_two = una cuadrícula corresponde por igual a dos sudokus
doubt_several_answers = hay varias respuestas distintas; cuenta la mejor
doubt_not_listed = nadie se llama así en la lista de clase
doubt_several_listed = podría ser cualquiera de { $count } estudiantes de la lista de clase
doubt_disputed = otro trabajo corresponde igual de bien a este nombre
doubt_may_have_sent = una entrega con este nombre podría ser de este estudiante
doubt_zero_unmatched = tiene un 0, pero una entrega sin identificar podría ser de este estudiante
doubt_mark_replaced = la nota del libro de calificaciones ({ $mark }) es distinta y se reemplaza
doubt_mark_kept = la nota del libro de calificaciones ({ $mark }) es distinta y se conserva
doubt_unordered = el orden de los intentos no está claro; cuenta el mejor
doubt_later_unread = cuenta un intento anterior, porque no se pudo leer { $file }
doubt_draft = es un borrador que no se entregó
doubt_only_draft = solo hay un borrador, que no se calificó
doubt_two_students = estas respuestas podrían ser de dos estudiantes; cuenta la última
doubt_name_differs = solo coincide el ID: se envió con el nombre { $name }
doubt_part_of_name = solo coincide una parte del nombre { $name }
doubt_zero_submitted = tiene un 0, pero la lista de clase dice que entregó; ¿es más antigua la descarga?
doubt_zero_extended = tiene un 0, pero la lista de clase dice que tiene una prórroga
doubt_zero_unknown_status = tiene un 0, pero no se entiende su estado en la lista de clase
doubt_zero_status = tiene un 0, pero la lista de clase dice { $status }
doubt_names_classmate = en una de sus respuestas aparece el nombre { $name }; ¿de quién es?
doubt_zero_odd_row = tiene un 0, pero puede que esta fila de la lista no sea un estudiante
doubt_zero_taken = tiene un 0, aunque { $file } parecía ser de este estudiante
doubt_given_against = se le asignó { $file }, pero lleva el nombre o el código de { $name }
doubt_sent_by_another = { $page } se imprimió para este estudiante, pero la entrega es de { $name }
doubt_locked = la lista de clase dice que su nota no se puede cambiar
doubt_mark_in_group = si está en un grupo, importar la nota de un integrante puede cambiar las de todos los demás
doubt_in_group = no se le pone un 0, porque puede que su grupo haya entregado
doubt_stale = el trabajo cambió después de que usted hiciera un cambio, así que ese cambio no se aplica
doubt_above_full = la nota corregida supera la nota máxima
doubt_solves_anothers = una cuadrícula resuelve un sudoku ajeno: { $whose }
doubt_fits_anothers = una cuadrícula corresponde a un sudoku ajeno: { $whose }
doubt_copied = { $finding }; ¿se copió o se intercambiaron las hojas?
doubt_theirs = { $finding }; ¿es de esa persona?
doubt_anothers_numbers = lo escrito viene de la solución de un sudoku ajeno: { $whose }
doubt_handed_in = su sudoku lo entregó { $name }
doubt_pencil = { $page } tiene casillas vacías, pero el lápiz puede perderse en blanco y negro; escanee la página en escala de grises
doubt_second_page = hay más de una página para el mismo sudoku ({ $pages }); cuenta la mejor
doubt_anothers_page = { $page } se imprimió para otra persona: { $whose }
doubt_several_copies = las respuestas son de ejemplares distintos
doubt_copy_unknown = sin nota, porque nada indica cuál es su ejemplar
doubt_same_copy = el ejemplar { $copy } también aparece en la entrega de { $names }
copy_number = ejemplar { $number }
someone_else = alguien más
whose_copy = { $names } ({ $copy })
doubt_unclaimed_spare = es una hoja de reserva (ejemplar { $copy }); indique de quién es, según el nombre que lleva escrito

## Students and classes

no_answer = no se encontró ninguna respuesta
notice_groups = los archivos llevan nombres de grupos, así que un estudiante que parezca no haber entregado puede haberlo hecho con su grupo, y nunca recibe un 0
notice_other_maximum = las notas son sobre { $points }, pero la columna del libro de calificaciones es sobre { $maximum }
notice_number_in_title = las notas son sobre { $points }; compruebe que la columna { $title } también lo sea
notice_column = las notas van en la columna { $title }
notice_not_carried =
    { $count ->
        [one] { $count } nota no pasa al libro de calificaciones: { $names }
       *[other] { $count } notas no pasan al libro de calificaciones: { $names }
    }
notice_programs = la mayoría de los estudiantes entregó programas, que no se ejecutaron. Solo se pueden ejecutar desde la línea de comandos
notice_no_tool =
    { $programs ->
        [one] no se pudo ejecutar { $programs } programa, porque { $language } no está instalado. Descárguelo de { $home }, o instale { $tool } con: sudo apt install { $package }
       *[other] no se pudieron ejecutar { $programs } programas, porque { $language } no está instalado. Descárguelo de { $home }, o instale { $tool } con: sudo apt install { $package }
    }
notice_ignored_column = la columna { $title } de las correcciones no se usa
list_column = la columna { $number }
list_students = { $count } estudiantes, desde { $first } hasta { $last }
list_one_student = 1 estudiante, { $name }
students =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
list_names = nombres en { $columns }
list_ids = ID en { $columns }
list_levels = niveles en { $columns }
list_row = fila { $row }, { $words }
list_passed_over = no se cuenta como estudiante: { $rows }
pieces_left_out = se excluye ({ $count }): { $labels }
corrected_grid = toda la cuadrícula
corrected_puzzle = la respuesta es de este sudoku
corrected_file = archivo { $file }
corrected_file_taken = el archivo { $file } es de otra persona
corrected_file_left_out = el archivo { $file } se excluye
corrected_score = nota { $score }
corrected_comment = comentario
corrected_looked = revisado
puzzle_number = sudoku { $number }
level_column_titles = nivel, dificultad, nivel de dificultad, grado de dificultad

## Setting homework

file_worksheets = hojas de ejercicios
file_key = soluciones
file_forms = formularios
file_spreadsheets = hojas de cálculo
file_puzzles = sudokus
homework_typed_names = Lista de nombres
homework_several_solutions = puede que el sudoku tenga varias soluciones, y cualquiera de ellas es correcta
namesake_id = hoja { $number }
homework_full_grid = Todas las casillas de este sudoku están llenas. Ponga el sudoku, no su solución.
homework_which_levels = Elija la columna de la lista de clase que indica la dificultad para cada estudiante, si la hay.
homework_not_a_level = La fila { $row } de la lista de clase tiene { $cell } en la columna { $column }. El nivel de dificultad puede ser { $levels }. Si esa columna trata de otra cosa, elija la misma dificultad para todos.
homework_levels_beside_own = La lista de clase indica niveles, pero su propio sudoku es igual de difícil para todos.
homework_groups_share = los integrantes de cada grupo de la lista de clase reciben los mismos sudokus
homework_split_groups = estos grupos tienen integrantes de distintos niveles, que reciben sudokus distintos y deben entregar sus propias respuestas: { $groups }
homework_made_easier =
    { $students ->
        [one] un sudoku de { $side }×{ $side } no puede superar el nivel { $level }, así que { $students } estudiante recibe ese nivel en lugar del que indica la lista de clase
       *[other] un sudoku de { $side }×{ $side } no puede superar el nivel { $level }, así que { $students } estudiantes reciben ese nivel en lugar del que indica la lista de clase
    }
homework_one_to_a_page = un sudoku de { $side }×{ $side } necesita una página entera
homework_groups_must_share =
    { $versions ->
        [one] el sudoku { $number } solo tiene { $versions } versión, así que { $sharing } de los { $all } grupos deben compartirla (hasta { $most } por versión)
       *[other] el sudoku { $number } solo tiene { $versions } versiones, así que { $sharing } de los { $all } grupos deben compartir la suya (hasta { $most } por versión)
    }
homework_students_must_share =
    { $versions ->
        [one] el sudoku { $number } solo tiene { $versions } versión, así que { $sharing } de los { $all } estudiantes deben compartirla (hasta { $most } por versión)
       *[other] el sudoku { $number } solo tiene { $versions } versiones, así que { $sharing } de los { $all } estudiantes deben compartir la suya (hasta { $most } por versión)
    }
homework_summary = { $students }, { $puzzles } por persona, { $side }×{ $side }
homework_at_level = nivel { $level } para { $count }
homework_spares =
    { $count ->
        [one] y { $count } ejemplar de reserva
       *[other] y { $count } ejemplares de reserva
    }
homework_long_instructions = Sus instrucciones no caben en la hoja. Redúzcalas a { $most } caracteres.

## Programs

unit_row = fila
unit_column = columna
unit_block = caja
unit_rows = filas
unit_columns = columnas
unit_blocks = cajas
flaw_unchecked = nunca detecta una { $unit } incorrecta
flaw_always_broken = da por incorrectas todas las { $units }, como si comparara cada casilla consigo misma
flaw_unit_left_out = nunca revisa la { $unit } { $number }
flaw_only_first_units_one = no detecta ninguna { $unit } incorrecta después de la número 0
flaw_only_first_units = solo revisa las { $count } primeras { $units }
flaw_position_left_out_first = omite la primera casilla de una { $unit }
flaw_position_left_out_last = omite la última casilla de una { $unit }
flaw_position_left_out = omite la casilla { $at } de una { $unit }
flaw_only_first_positions =
    { $count ->
        [one] solo revisa la primera casilla de una { $unit }
       *[other] solo revisa las { $count } primeras casillas de una { $unit }
    }
flaw_cell_left_out = deja la casilla { $cell } fuera de su { $unit }
flaw_pair_left_out = nunca compara las casillas { $a } y { $b } de una { $unit }
flaw_repeat_missed = no detecta un { $digit } repetido en una { $unit }
flaw_absence_missed = acepta una { $unit } a la que solo le falta el { $digit }
flaw_neighbours = solo compara las casillas vecinas de una { $unit }
flaw_compares_with_first = compara las casillas de una { $unit } solo con la primera
flaw_exactly_twice = no detecta un dígito que aparece más de dos veces en una { $unit }
flaw_sum = acepta cualquier { $unit } que sume 45
flaw_product = acepta cualquier { $unit } cuyo producto sea 362880
flaw_sum_and_product = acepta cualquier { $unit } con la suma y el producto correctos
flaw_squares = acepta cualquier { $unit } con la suma y la suma de cuadrados correctas
flaw_xor = acepta cualquier { $unit } en la que el XOR de los dígitos dé 1
flaw_extremes = acepta cualquier { $unit } que tenga un 1 y un 9
flaw_stops_at_first = se detiene en la primera { $unit } incorrecta
flaw_keeps_last = solo indica la última { $unit } incorrecta
flaw_seen_is_kept = no olvida los dígitos de una { $unit } antes de pasar a la siguiente
flaw_flag_is_kept = después de una { $unit } incorrecta, da por incorrectas todas las siguientes
flaw_transposed_both = confunde filas y columnas
flaw_transposed = confunde filas y columnas al indicar las { $units }
flaw_numbered_down = numera las cajas de arriba abajo, y no de izquierda a derecha
flaw_diagonal_blocks = solo revisa las tres cajas de la diagonal
flaw_overlapping = empieza las cajas en las filas y columnas 0, 1 y 2, y no en las 0, 3 y 6
flaw_top_left_four = solo revisa el cuadrado de 2x2 superior izquierdo de una caja
flaw_same_line_skipped = no detecta una repetición en una caja si las dos casillas comparten fila o columna
flaw_counts_from_one = cuenta desde 1, y no desde 0
flaw_stops_at_first_place = se detiene en el primer lugar incorrecto
flaw_stops_after_first_kind = solo indica un tipo de lugar: filas; si no, columnas; y si no, cajas
flaw_blocks_only_if_lines_hold = solo indica cajas si todas las filas y columnas están bien
flaw_names_no_places = acierta los veredictos, pero no indica ningún ROW, COL ni BLK
flaw_status_ignores = dice VALID aunque haya detectado una { $unit } incorrecta
flaw_status_only_from = solo dice INVALID cuando hay una { $unit } incorrecta
flaw_status_ignores_zero = dice VALID si lo único que ha detectado lleva el número 0
flaw_always_says_valid = dice VALID sin importar lo que haya detectado
flaw_always_says_invalid = dice INVALID aunque no haya detectado nada
flaw_status_reversed = usa VALID e INVALID al revés
flaw_wants_diagonals = exige además que no haya repeticiones en las diagonales
mishap_segfault = se interrumpió por un fallo de segmentación
mishap_large_file = escribió un archivo demasiado grande
mishap_signal = se interrumpió con la señal { $code }
mishap_exception = se interrumpió con la excepción { $code }
mishap_time = se quedó sin tiempo
mishap_flood = imprimió más de 1 MiB
mishap_memory = usó demasiada memoria
mishap_processes = inició demasiados procesos o hilos
mishap_not_run = no se pudo iniciar
mishap_no_verdict = no imprimió ni VALID ni INVALID
mishap_both_verdicts = imprimió tanto VALID como INVALID
mishap_no_grid = no imprimió ninguna cuadrícula legible
denied_reading = puede que solo haya fallado por el entorno aislado, que le impidió leer { $path }; --allow da acceso a una ruta
denied_writing = puede que solo haya fallado por el entorno aislado, que le impidió escribir en { $path }
denied_socket = puede que solo haya fallado por el entorno aislado, que no le permitió abrir un socket
denied_variable = puede que solo haya fallado por el entorno aislado, que no le pasa { $name }; hay que escribir su valor en el comando
run_from = { $language } ({ $tool }), a partir de { $file }
run_argument = recibe el nombre de un archivo como argumento
run_input = lee la cuadrícula de la entrada estándar
run_asks = pide el nombre de un archivo
run_own_files = abre archivos de nombre fijo, y cada prueba se puso en ellos
run_menu = recibió un 1 para su menú y después el nombre de un archivo
part_verdict = Veredicto
program_no_files = no hay ningún archivo que ejecutar
program_versions = hay varias versiones y no se sabe cuál es la buena
program_unknown_language = ningún archivo está en Python, C, C++, Java ni C#
program_no_tool = { $language } no está instalado aquí
program_did_not_read = dio la misma respuesta en todas las pruebas, así que puede que no las haya leído
program_way_unknown = no está claro cómo recibe la cuadrícula
program_asks_for_more = pide algo más que la cuadrícula, y su respuesta depende de eso
program_mixes_files = recorre varios archivos, y responde de otra forma cuando contienen cuadrículas distintas
program_error = en { $test } terminó sin responder
program_never_ends = en { $test } imprimió sin parar, y solo se leyó el principio
program_unexplained = en { $test } solo el veredicto es correcto, y ningún error conocido lo explica; puede que su salida se haya interpretado mal
program_build_failed = la compilación falló
program_build_mishap = la compilación falló, ya que { $mishap }
program_no_answer = no respondió a ninguna prueba; en la primera, { $mishap }
program_tests_not_run =
    { $count ->
        [one] no se ejecutó { $count } prueba, tras agotarse el tiempo tres veces seguidas o fallar el inicio
       *[other] no se ejecutaron { $count } pruebas, tras agotarse el tiempo tres veces seguidas o fallar el inicio
    }
program_other_version = { $file } podría ser otra versión
program_packed = { $file } no se descomprimió, y podría contener el programa
program_unclear_output = su salida en { $test } podría interpretarse de otra forma
program_late_exception = en { $test } hay una excepción después de la respuesta correcta
program_not_scored = sin nota, porque { $cause }
test_differs = se esperaba { $right }, pero se obtuvo { $claim }
test_unsolved = su cuadrícula no resuelve el sudoku
tests_failed =
    { $all ->
        [one] falló en { $count } de { $all } prueba
       *[other] falló en { $count } de { $all } pruebas
    }
tests_with_mishap =
    { $count ->
        [one] en { $count } prueba, { $mishap }
       *[other] en { $count } pruebas, { $mishap }
    }
trial_hindered = Tu programa no se pudo probar del todo: { $cause }.
trial_piped = Con la cuadrícula en la entrada estándar:
trial_how = Tu programa: { $how }.
score_of = { $score } de { $most }
trial_flaw = Tu verificador { $flaw }.
trial_passes =
    { $all ->
        [one] Superó { $count } de { $all } prueba.
       *[other] Superó { $count } de { $all } pruebas.
    }
trial_smallest = La prueba más pequeña que no superó es { $name }:
trial_any_solution = una cuadrícula completa que conserve los números iniciales y cumpla todas las reglas
trial_expected = Se esperaba:
trial_silent = No imprimió nada.
trial_printed = Imprimió:
trial_errors = En la salida de errores:
trial_read_as = Eso se interpretó como:
trial_mishap = El programa no superó la prueba porque { $mishap }.

## Why a file gave no grid

other_size = parece una cuadrícula de otro tamaño, { $side }×{ $side }
at_line = línea { $line }
file_is_empty = el archivo está vacío
no_grid = no se encontró ninguna cuadrícula: se esperaban { $side } líneas de { $side } números
only_link = no se encontró ninguna cuadrícula, solo un enlace; hay que descargar su contenido
line_too_long = se supera el límite de 1 MiB por línea
only_picture = no se puede leer la cuadrícula en una imagen de este tipo; hay que usar JPEG o PNG, o teclear los números
is_link = es un enlace o un dibujo, que podría ser la respuesta
holds_link = tiene un enlace, que podría llevar a la respuesta
not_downloaded = ocupa el lugar de un archivo que no se pudo descargar
is_email = es un correo electrónico, cuyo adjunto podría ser la respuesta
holds_picture = contiene una imagen, que podría ser la respuesta
other_homework = la página es de otra tarea
own_report = esto es un informe, no una cuadrícula
nothing_opened = solo se enviaron archivos ocultos, enlazados o excluidos
too_many_grids = supera el límite de { $most } cuadrículas
not_a_digit = { $word } no es un dígito
not_a_number = { $word } no es un número
negative_blanks = parece que un número como -1 indica una casilla vacía; hay que escribir 0 o un punto
unknown_blank = parece que { $mark } indica una casilla vacía; hay que escribir 0 o un punto
undecodable = no se puede leer un carácter; hay que guardar el archivo como texto UTF-8
mixed_encodings = se añadió texto sin formato a este archivo UTF-16; hay que escribirlo todo con la misma codificación
row_length =
    { $count ->
        [one] { $count } valor en vez de { $side }
       *[other] { $count } valores en vez de { $side }
    }
rows_wrapped =
    { $count ->
        [one] { $count } valor en vez de { $side }; cada fila de la cuadrícula debe ir en una sola línea
       *[other] { $count } valores en vez de { $side }; cada fila de la cuadrícula debe ir en una sola línea
    }
grid_length = { $count } valores en vez de los { $area } de una cuadrícula entera
uneven_groups = los grupos de dígitos tienen longitudes distintas
unseparated = en una cuadrícula mayor de 9x9, hay que separar los números con un espacio o una coma
faint_text = hay texto del mismo color que el fondo; debe borrarse o hacerse visible
grid_rounded = una hoja de cálculo redondeó esta cuadrícula como si fuera un número; hay que dar formato de texto a la celda
row_labels = puede que la primera columna numere las filas; hay que escribir 0 en cada casilla vacía
words_beside = el texto junto a las filas no las numera en orden; hay que quitarlo o corregir las etiquetas
may_be_no_row = puede que los números junto a estas palabras no sean una fila de la cuadrícula; cada fila debe ir en su propia línea
unclear_symbols = no está claro qué representan las letras y los dígitos
unknown_layout = el texto hasta la línea { $last_line } parece una cuadrícula, pero su disposición no se puede leer; hay que escribir { $side } líneas de { $side } números
undivided = las filas hasta la línea { $last_line } no se pueden repartir en cuadrículas de { $side }; falta o sobra una
undivided_earlier = las filas hasta la línea { $last_line } no se pueden repartir en cuadrículas de { $side }; falta o sobra una, quizá antes: los veredictos pueden estar desplazados desde la línea { $line }
uneven_fields = los valores y huecos son { $fields }, pero la línea { $usual_line } tiene { $usual_fields }; hay que escribir 0 en cada casilla vacía
column_count =
    { $count ->
        [one] números en { $count } columna en vez de { $side }; hay que escribir 0 en cada casilla vacía
       *[other] números en { $count } columnas en vez de { $side }; hay que escribir 0 en cada casilla vacía
    }
extra_row = { $count } filas en vez de { $side }; hay que quitar la fila que sobra o la línea que numera las columnas
row_count =
    { $count ->
        [one] { $count } fila en vez de { $side }
       *[other] { $count } filas en vez de { $side }
    }
text_between_rows = hay texto entre las filas; debe ir encima o debajo de la cuadrícula
scattered = { $count } valores que no forman un bloque claro de { $side }x{ $side }; hay que escribir 0 en cada casilla vacía
partly_hidden = parte de la cuadrícula está en filas o columnas ocultas; hay que mostrarlas
not_a_row = esto no es una fila de { $side } números
no_ruled_grid = no se encontró ninguna cuadrícula con líneas; la imagen debe ser nítida y mostrar todas las líneas, y una cuadrícula que sea solo texto debe enviarse como texto
grid_cut_off = la cuadrícula está cortada; hay que repetir la foto de modo que se vea entera
other_lines = las líneas forman { $rows } por { $columns } casillas, no { $side } por { $side }; ¿está tapada una parte de la cuadrícula?
picture_needs_digits = en una imagen solo se pueden leer cuadrículas de dígitos, de hasta 9x9
unsure_cells =
    { $count ->
        [one] { $count } casilla no se puede leer con seguridad
       *[other] { $count } casillas no se pueden leer con seguridad
    }
no_named_fields = ningún campo se llama { $name }; este archivo no tiene campos con nombre
no_such_field = ningún campo se llama { $name }; los campos son { $fields }
lacks_field = este registro no tiene el campo { $name }
many_lack_grids = a partir de aquí, muchísimos registros no tienen cuadrícula donde otros posteriores sí la tienen; sus filas faltan o no tienen en cuenta ese campo
only_an_example = el prompt tiene un ejemplo resuelto, pero ningún sudoku que se pueda leer
record_has_several_puzzles = el registro tiene varios sudokus distintos
other_puzzle_in_text = la respuesta no respeta una cuadrícula anterior de su texto, que podría ser su sudoku o un borrador
puzzle_too_late = este sudoku aparece después de demasiadas respuestas, que se comprobaron sin él; hay que ponerlo al principio
repeated_field = varios campos se llaman { $name }
empty_field = el campo { $name } está vacío
no_grid_in_field = el campo { $name } no contiene ninguna cuadrícula
named_grids = el campo { $name } contiene varias cuadrículas con nombre; hay que indicar una, como { $first }
uncalculated_formula = se guardó una fórmula sin su resultado; hay que abrir el archivo en un programa de hojas de cálculo y guardarlo
no_grid_in_record = este registro no contiene ninguna cuadrícula
no_puzzle_in_field = el campo { $name } no contiene ningún sudoku con el que comprobar la respuesta
too_many_fields = { $count } campos, pero el encabezado tiene { $titles }; un campo que contenga el separador debe ir entre comillas
unclosed_quote = hay unas comillas que se abren y no se cierran
json_damaged = el JSON está dañado aquí, así que no se lee el resto de este valor
json_cut_off = el JSON se corta aquí
unknown_arrangement = esto parece una cuadrícula; hay que escribirla como una lista de filas de números
record_too_large = se supera el límite de 16 MiB por campo y 48 MiB por registro; una tabla grande debe guardarse con un registro por línea
record_too_deep = se supera el límite de 64 niveles de anidamiento
at_sheet_row = hoja { $sheet }, fila { $row }
at_sheet_cell = hoja { $sheet }, celda { $cell }
at_text_box = hoja { $sheet }, cuadro de texto, línea { $line }
at_field = línea { $line }, campo { $field }
at_page = página { $page }
at_table_row = tabla { $number }, fila { $row }
at_table_cell = tabla { $number }, fila { $row }, columna { $column }
file_shrank = el archivo se acortó mientras se leía; hay que volver a intentarlo cuando nada lo esté modificando
damaged = { $file } tiene daños ({ $how }); hace falta una copia nueva
streamed_tar_too_large = los archivos de un tar comprimido con gzip, anidado o recibido por tubería superan el límite de 64 MiB; hay que extraerlos primero
pdf_too_large = el PDF supera el límite de { $most } GiB; hay que dividirlo
too_many_pages = el PDF supera el límite de { $most } páginas; hay que dividirlo
too_much_drawing = el texto y los dibujos del PDF superan, descomprimidos, el límite de { $most } MiB; hay que dividirlo
too_many_pixels = la imagen supera el límite de { $most } megapíxeles, o de { $side } píxeles por lado; hay que guardarla más pequeña
no_room_for_picture = no hay memoria suficiente para la imagen; hay que guardarla más pequeña
too_large_unpacked = { $file } supera el límite de 64 MiB al descomprimirse
archive_swells = al descomprimirse, el archivo supera el límite de 64 MiB y de { $most } veces su propio tamaño
archives_too_deep = los archivos comprimidos dentro de otros superan el límite de { $most } niveles
long_tar_header = un nombre o un encabezado del tar supera el límite de { $most } KiB
too_many_tar_entries = el tar supera el límite de { $most } entradas o de { $size } MiB de nombres; hay que extraerlo primero
tar_entry_in_pieces = el tar lo guarda como archivo disperso o dividido; hay que extraer primero el tar
encrypted_zip = el zip está cifrado; hay que enviarlo sin contraseña
encrypted_document = el archivo está cifrado; hay que guardarlo sin contraseña
unknown_compression = no se admite el método de compresión { $method }; hay que descomprimir primero el zip
heic_photo = es una foto HEIC, que no se puede leer; hay que guardarla como JPEG desde Fotos o Vista Previa, o elegir «Más compatible» en Cámara > Formatos del iPhone
unknown_image = es una imagen { $format }, que no se puede leer; hay que guardarla como JPEG, PNG o PDF
image_not_text = es una imagen { $format }, no texto; hay que escribir los números en un archivo de texto
file_not_text = es un archivo { $format }, no texto; hay que guardar la cuadrícula como archivo de texto
unknown_encoding = no es texto con una codificación que se pueda leer; hay que guardar la cuadrícula como texto UTF-8
unknown_office_file = este tipo de archivo de Office no se puede leer; hay que guardarlo como .docx, .xlsx o texto sin formato
pdf_out_of_memory = el PDF necesita más memoria de la que hay, o supera el límite de { $mebibytes } MiB; hace falta una copia más sencilla
pdf_out_of_time = el PDF tarda más que el límite de { $seconds } s; hace falta una copia más sencilla
pdf_crashed = el lector de PDF falló con este archivo, o el sistema lo cerró; hace falta una copia más sencilla
pdf_given_up = no se leyó, porque { $count } páginas anteriores detuvieron el lector de PDF; hay que dividir el PDF
pdf_reader_not_started = no se pudo iniciar el proceso que lee los PDF ({ $words })
kind_file = el archivo
kind_zip = el zip
kind_zip_entry = la entrada del zip
kind_streamed_zip = el archivo comprimido anidado o recibido por tubería
kind_gzip = el archivo gzip
kind_tar = el tar
kind_document = el documento
kind_spreadsheet = la hoja de cálculo
kind_picture = la imagen
kind_pdf = el PDF
kind_page = la página
kind_puzzle_file = el archivo del sudoku
kind_table = la tabla
damage_no_contents = falta su índice
damage_contents_lost = se perdió parte de su índice
damage_size = no tiene el tamaño que declara
damage_checksum = su suma de verificación es incorrecta
damage_nesting = tiene demasiados niveles de anidamiento
damage_cut_short = le falta el final
damage_not_as_named = no contiene lo que dice su nombre
damage_reader_gave_up = su lector no pudo continuar
damage_unreadable = hay una parte que no se puede leer
cells_need_puzzle = Para calificar por casillas correctas hace falta el sudoku que usted propuso.
cells_need_solution = Para calificar por casillas correctas hace falta un sudoku con una única solución. Revise sus números.
same_puzzle_name = Hay dos sudokus llamados { $puzzle }. Quite uno.
mixed_shapes = { $puzzle } es de { $shape }, a diferencia de { $first }. Califique cada tamaño por separado.
points_out_of_range = La nota máxima debe ser un número entre 0,01 y 1000000, sin separador de miles.
puzzle_beside_homework = La tarea tiene sus propios sudokus, así que no necesita otros.
cannot_open = No se puede abrir { $file }: { $cause }.
nothing_to_mark = No hay respuestas en { $file }.
other_layout = Los nombres de los archivos no son los de { $layout }.
level_out_of_reach = Un sudoku de { $side }×{ $side } no puede superar el nivel { $level }.
too_many_puzzles = Una tarea puede tener hasta { $most } sudokus de { $side }×{ $side }, entre todos los estudiantes.
homework_too_large = La tarea sería demasiado grande para volver a leerla. Divida la clase.
not_an_assignment = { $file } no es el archivo de la tarea que venía con las hojas de ejercicios.
newer_assignment = { $file } es de una versión más reciente de esta aplicación.
changed_assignment = { $file } se modificó o se dañó después de crearse. Use el original.
change_unclear = uno de sus cambios no se puede aplicar
wrong_assignment =
    { $misfits ->
        [one] La tarea no corresponde a { $misfits } respuesta de { $answers }. ¿Se equivocó de tarea o de respuestas?
       *[other] La tarea no corresponde a { $misfits } respuestas de { $answers }. ¿Se equivocó de tarea o de respuestas?
    }
wrong_puzzle =
    { $misfits ->
        [one] El sudoku no corresponde a { $misfits } respuesta de { $answers }. ¿Se equivocó de sudoku o de respuestas?
       *[other] El sudoku no corresponde a { $misfits } respuestas de { $answers }. ¿Se equivocó de sudoku o de respuestas?
    }
cannot_use = No se puede usar { $file }: { $cause }.
which_mark_column = ¿En qué columna de { $file } van las notas?
list_takes_words = { $file } admite palabras, no puntos.
list_has_no_worth = { $file } no dice cuánto vale esta tarea. Indique la nota máxima.
list_past_maximum = { $file } no admite notas mayores que { $maximum }, así que omitiría una de { $points }.
list_has_no_maximum = ¿Sobre cuánto se califica la columna { $title } de { $file }? Indique la nota máxima.
which_name_column = ¿Qué columna de { $file } tiene los nombres de los estudiantes?
list_takes_no_column = { $file } viene de la plataforma de su escuela, que no admite columnas nuevas.
list_has_column = { $file } ya tiene una columna { $title }.
list_shows_percentage = su columna muestra un porcentaje; haga que muestre los puntos y vuelva a exportar
list_column_is_total = Canvas interpreta una columna llamada { $title } como un total, y no la importaría; cambie el nombre de la tarea y vuelva a exportar
list_side_by_side = tiene dos columnas { $title }; ponga a cada estudiante en su propia fila
list_second_table = en la fila { $row } empieza otra tabla, que puede tener otras columnas u otro máximo; use un archivo para cada clase
list_is_empty = no contiene ningún estudiante
list_lacks_column = no tiene ninguna columna para esta tarea; añada una y vuelva a exportar
which_task = ¿Qué tarea de { $file } es la del sudoku?
which_id_field = ¿Qué columna de { $file } identifica a cada estudiante?
which_answer_field = ¿Qué columna de { $file } contiene las respuestas?
download_unlike_choices = lo que usted eligió antes no corresponde a su contenido
download_drafts = sus borradores no se distinguen de lo entregado; añada solo la carpeta de archivos entregados
download_metadata = su submission_metadata.yml está dañado o es demasiado grande
download_no_responses = no es una única tabla de respuestas, con un encabezado y sin filas más largas que él
cannot_mark = No se puede calificar { $file }: { $cause }.
table_not_csv = no es un archivo CSV ni una hoja de cálculo; expórtelo o guárdelo en uno de esos formatos
table_unclosed_quote = fila { $row }: hay unas comillas sin cerrar
table_long_line = una línea supera el límite de 1 MiB
table_too_large = supera el límite de { $rows } filas o de { $cells } celdas
table_several_sheets = podría ser tanto la hoja { $first } como la hoja { $second }; guarde la correcta por separado
change_nobody = ya no está en la clase
change_several = ahora hay varios estudiantes con ese nombre
change_not_a_mark = { $text } no es una nota, como 7,5
change_other_puzzles = los sudokus han cambiado
change_no_grid = este estudiante no tiene ninguna cuadrícula que cambiar
change_no_file = ese archivo ya no está
change_contradicts = otro de sus cambios lo contradice
change_other_full_marks = era sobre { $then }, y ahora la nota máxima es { $now }
grid_not_among_others = no se encontró una de las cuadrículas de la página; todas sus líneas deben verse con claridad

## School systems

upload_blackboard_1 = Abra el Centro de calificaciones.
upload_blackboard_2 = En «Trabajar sin conexión», elija «Cargar» y seleccione el archivo de calificaciones.
upload_blackboard_3 = Revise la columna y elija «Enviar».
layout_download = una descarga de { $system }
upload_brightspace_1 = Abra «Calificaciones».
upload_import = Elija «Importar» y seleccione el archivo de calificaciones.
upload_brightspace_3 = Revise la vista previa e importe.
upload_open_submissions = Abra las entregas de la tarea.
upload_brightspace_5 = Elija «Agregar archivos de comentarios» y seleccione el zip tal como está.
upload_canvas_1 = Abra «Calificaciones» en el curso.
upload_canvas_3 = Revise los cambios que muestra Canvas y guárdelos.
upload_open_assignment = Abra la tarea.
upload_canvas_5 = Elija «Volver a cargar entregas» y seleccione el zip tal como está.
layout_gradescope = una exportación de Gradescope
layout_folders = una carpeta por estudiante
layout_files = un archivo por estudiante
layout_one = un trabajo de un solo estudiante
upload_moodle_2 = Elija «Subir hoja de calificaciones» y seleccione el archivo de calificaciones.
upload_moodle_3 = Revise los cambios y confirme. Moodle omite las notas que sean más recientes que su hoja.
upload_moodle_5 = Elija «Subir varios archivos de retroalimentación en un zip» y seleccione el zip tal como está.
layout_responses = las respuestas de un formulario

## Letters

letter_heading = Comentarios sobre tu sudoku
letter_mark_elsewhere = Tu nota está en el libro de calificaciones.
letter_result = Resultado: { $result }
letter_grid = Tu cuadrícula:
letter_comment = De tu profe: { $comment }
letter_right = Se cumplen todas las reglas.
letter_not_theirs = Esta cuadrícula no es del sudoku que te dieron.
letter_unchecked = No se pudo comprobar: { $cause }
result_by_hand = Calificado por tu profe
result_right = Correcto
result_wrong = Aún no está bien
result_unfinished = Aún sin terminar
result_unread = No se pudo leer
result_missing = No se entregó nada
result_excused = No tenía que entregar
letter_no_score = Aún no hay nota: tu profe revisará lo que enviaste.
letter_score = Nota: { $score }
letter_more = Y { $count } más.
letters_lacking = no hay archivo de comentarios para { $students }: { $names }. Canvas solo lo acepta si es del mismo tipo que el archivo entregado, y no acepta ninguno si la respuesta se escribió en línea
letters_by_hand = comentarios con el nombre de cada cual, que usted debe repartir, para { $students }: { $names }
ring_slip = Un círculo señala un número incorrecto.
ring_clash = Un círculo señala un conflicto.

## Worksheets and keys

spare_file = reserva { $number }
spreadsheet_for = Para { $name }
spreadsheet_row = F{ $number }
spreadsheet_column = C{ $number }
spreadsheet_range = Escribe un número del 1 al { $side }.
copy_and_puzzle = ejemplar { $copy }, sudoku { $puzzle } de { $count }
key_title = Soluciones: { $title }
key_unsolved = no se halló una solución única
name_line = Nombre

## The class page

late_count = { $count } con retraso; no se aplicó ninguna penalización
test_not_run = sin ejecutar
feedback = Comentarios
lesson_boxes =
    { $count ->
        [one] { $count } estudiante falló solo en las cajas: las filas y las columnas estaban bien.
       *[other] { $count } estudiantes fallaron solo en las cajas: las filas y las columnas estaban bien.
    }
lesson_rows =
    { $count ->
        [one] { $count } estudiante falló solo en las filas.
       *[other] { $count } estudiantes fallaron solo en las filas.
    }
lesson_columns =
    { $count ->
        [one] { $count } estudiante falló solo en las columnas.
       *[other] { $count } estudiantes fallaron solo en las columnas.
    }
lesson_extra =
    { $count ->
        [one] { $count } estudiante cumplió las reglas habituales y falló solo en las especiales de este sudoku.
       *[other] { $count } estudiantes cumplieron las reglas habituales y fallaron solo en las especiales de este sudoku.
    }
lesson_given =
    { $count ->
        [one] { $count } estudiante cambió un número inicial del sudoku.
       *[other] { $count } estudiantes cambiaron un número inicial del sudoku.
    }
lesson_unfinished =
    { $count ->
        [one] { $count } estudiante no terminó.
       *[other] { $count } estudiantes no terminaron.
    }
lesson_wrong_at =
    { $count ->
        [one] { $count } estudiante cometió su primer error en un paso que requiere { $meaning } ({ $name }).
       *[other] { $count } estudiantes cometieron su primer error en un paso que requiere { $meaning } ({ $name }).
    }
lesson_stopped_at =
    { $count ->
        [one] { $count } estudiante se detuvo en un paso que requiere { $meaning } ({ $name }).
       *[other] { $count } estudiantes se detuvieron en un paso que requiere { $meaning } ({ $name }).
    }
page_note = Aviso: { $note }.
page_no_puzzle = No se indicó ningún sudoku, así que se acepta cualquier cuadrícula correcta.
page_some_failures = La lista está completa, pero solo se dibujan las primeras 2000 respuestas no válidas de { $count }.
page_some_valid = La lista está completa, pero solo se dibujan las primeras 2000 respuestas válidas de { $count }.
figure_students = estudiantes
figure_missing = sin entregar
figure_look = por revisar
figure_mean =
    { $count ->
        [one] promedio de { $count } nota, sobre { $most }
       *[other] promedio de { $count } notas, sobre { $most }
    }
figure_median = mediana
page_class = Resultados de la clase
puzzles =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
page_file_is = Archivo: { $file }
page_copy = Ejemplar { $number }
page_sharers = Entregaron esta misma cuadrícula incorrecta: { $names }
page_changes = Correcciones: { $changes }
page_comment = Su comentario: { $comment }
page_no_score = sin nota

## Report pages

page_note_differs = su anotación dice { $says }
page_first_failures = Esta página dibuja las primeras 2000 cuadrículas no válidas de { $count }. El informe CSV las incluye todas.
page_first_valid = Esta página dibuja las primeras 2000 cuadrículas válidas de { $count }. El informe CSV las incluye todas.
figure_checked = comprobados
figure_files = archivos
figure_valid = válidos
figure_not_valid = no válidos
page_answers = Respuestas de sudoku
reading_crossed_out = tachada o corregida
reading_blank = vacía
page_mistake_count =
    { $count ->
        [one] { $mistake } ({ $count } respuesta)
       *[other] { $mistake } ({ $count } respuestas)
    }
page_private = Solo para docentes.
page_private_why = Esta página muestra nombres, notas y soluciones.
page_teach = Qué enseñar ahora
page_spread = Distribución de las notas
page_verdicts = Veredictos
page_look = Por revisar
page_no_look = No hay nada que revisar.
page_some_rows = Esta página tiene filas para { $count } de estos casos. El informe CSV los incluye todos.
page_choose_look = Elija «Por revisar» más abajo para ver todos los casos.
page_same_grid = La misma cuadrícula incorrecta
same_mistakes = mismos errores { $number }
page_find_same = Busque «mismos errores» más abajo para ver todos los casos.
page_heat = Casillas con más errores
page_heat_label = Cuántas respuestas tenían mal cada casilla
page_heat_key = Respuestas con un error en esa casilla.
page_heat_none = Ninguna casilla estaba mal.
page_heat_left_out = Respuestas excluidas porque no se sabe qué casillas están mal: { $count }.
page_commonest = Errores más frecuentes
page_unsure = Casillas dudosas
page_settle = Para aclararlas, escriba lo que contiene cada casilla en la columna «answer» de sus correcciones.
page_read_as = Leída como { $reading }
page_cell_picture = La casilla tal como se escribió
page_find = Buscar
page_numbered = errores fila columna caja diagonal jaula
page_find_student = nombre, ID o problema
page_find_file = archivo o problema
page_show = Mostrar
page_everything = Todo
page_close_all = Cerrar todo
page_open_all = Abrir todo
page_shown = { $count } de { $all } a la vista
page_grid_label = La cuadrícula de la respuesta
page_filter = Hay un filtro activo ({ $filters }): { $shown }.
page_student = Estudiante
page_file = Archivo
page_id = ID
page_line = Línea
page_status = Estado
page_score = Nota
page_problems = Problemas
page_late = con retraso
page_corrected = corregido
page_look_tag = revisar
page_look_label = Por revisar:
page_their_page = Página del estudiante
page_grid_key = En una cuadrícula, los números iniciales van en negrita sobre gris, un círculo señala un conflicto y un número pequeño en la esquina inferior indica lo que debería ir en la casilla. Señale un motivo para ver sus casillas.

## Reports

brackets_slip = [ ] señala un número incorrecto.
brackets_clash = [ ] señala un conflicto.
legend_plain = Las filas y las columnas se cuentan desde 1, y las cajas, de izquierda a derecha y de arriba abajo.
legend_technical = Las filas y las columnas se cuentan desde 0.
cells_blank =
    { $count ->
        [one] Queda { $count } casilla vacía.
       *[other] Quedan { $count } casillas vacías.
    }
change_cell = la casilla de la { $cell } tiene { $found } y debería tener { $number }
right_so_far = todos los números escritos hasta ahora están bien
no_small_fix = no se encontró un arreglo sencillo

## Marking in the app

copy_made_for = Ejemplar { $number }, creado para { $name }
same_grid_by = La misma cuadrícula incorrecta aparece en la entrega de { $names }.
puzzle_ambiguous = El sudoku tiene varias soluciones. ¿Falta algún número?
ruling_blank = la casilla de la { $cell } está vacía
ruling_cell = la casilla de la { $cell } tiene un { $number }
ruling_grid = la cuadrícula del estudiante, tecleada
ruling_score = una nota de { $score }
ruling_comment = el comentario «{ $text }»
ruling_file = { $file } es de este estudiante
ruling_copy = tenía el ejemplar { $number }
ruling_left_out = se excluye un archivo o una página
ruling_looked = parece correcto
ruling_excused = no tiene que entregar
choice_an_answer = Es el trabajo de un estudiante
choice_right = Es correcto
taken_for_puzzle = Se tomó { $file } como el sudoku que usted propuso.
list_matches_few = La mayoría de los trabajos no corresponde a nadie de { $file }. ¿Es la lista de clase correcta?
choice_side = Calificarlas como { $side }×{ $side }
grids_of_other_size = Estas cuadrículas parecen de { $side }×{ $side }.
grids_unlike_puzzle = Las respuestas parecen cuadrículas de { $side }×{ $side }, pero el sudoku es de { $own }×{ $own }. ¿Es el sudoku correcto?
no_grid_read = No se pudo leer ninguna cuadrícula en lo que añadió. ¿Son los archivos correctos?
puzzle_not_added = No ha añadido el sudoku, así que se acepta cualquier cuadrícula correcta, aunque sea de otro sudoku.
has_no_solution = no tiene solución, así que ninguna respuesta puede ser correcta
has_several_solutions = tiene varias soluciones, y cualquiera de ellas es correcta
check_the_puzzle = revise el sudoku { $name }: { $finding }
choice_put_back = Volver a incluir
you_left_out = Ha excluido { $label }.
choice_discard = Descartar ese cambio
change_not_applied = Su cambio para { $name } no se aplica: { $change }. { $cause }
what_you_added = lo que añadió
result_by_you = Calificado por usted
result_in_gradebook = En el libro de calificaciones: { $mark }
result_unclear = Hay casillas dudosas
choice_added_last = { $name } (se añadió después)
choice_added_earlier = { $name } (se añadió antes)
choice_leave_out = Excluir
choice_no_puzzle = No, son trabajos de estudiantes
choice_newer = Sí, usar solo la más reciente
choice_partial = No, solo tiene algunos trabajos
choice_one = De un estudiante
choice_several = De varios estudiantes
choice_later = Usar lo último que se añadió
choice_earlier = Conservar lo que había
choice_both = Son de estudiantes distintos: conservar ambos
choice_no_gradebook = Calificar sin completar el libro de calificaciones
choice_no_list = Calificar sin la lista
choice_afresh = Examinar de nuevo las respuestas
choice_no_column = No añadir ninguna columna
choice_right_or_wrong = Calificar como correcto o incorrecto
choice_assignment = Usar solo la tarea
added_already =
    { $count ->
        [one] Se omitió { $count } archivo que ya había añadido.
       *[other] Se omitieron { $count } archivos que ya había añadido.
    }
work_newer = Ese trabajo se guardó con una versión más reciente de esta aplicación. Ábralo con esa versión.
work_damaged = Ese trabajo guardado está dañado y no se puede abrir.
file_lost = El navegador ha perdido uno de los archivos. Quítelo y vuelva a añadirlo: sus cambios se conservan.
file_is_no_puzzle = { $file } no puede ser el sudoku: { $cause }.
this_is_no_puzzle = Esto no puede ser el sudoku: { $cause }.
give_one_grid = Ahí hay varias cuadrículas. Debe haber solo una.
paste_the_puzzle = Hay que copiar de ese documento el texto del sudoku y pegarlo aquí.
puzzle_is_empty = El sudoku aún no tiene números.
puzzle_unsolvable = Este sudoku no tiene solución. Hay que revisar sus números.
check_marked_cells = Primero hay que revisar las casillas marcadas: no se pudieron leer con seguridad.
which_list = ¿Cuál de estas listas de clase desea usar?
which_assignment = ¿Cuál de estas tareas desea usar?
which_one = ¿Cuál de estos desea usar?
is_one_the_puzzle = ¿Es alguno de estos un sudoku que usted propuso?
is_second_puzzle = ¿{ $name } reemplaza al sudoku { $earlier }?
choice_replaces = Sí, lo reemplaza
choice_all_puzzles = No, la clase hizo los dos
same_name_is_here = Ya hay otro trabajo con el mismo nombre: { $names }.
one_or_many = ¿Es { $name } el trabajo de un estudiante o de varios?
is_newer_download = ¿Es { $name } una descarga más reciente de toda la clase?
above_full_marks = Eso supera la nota máxima, que es { $most }.
add_answers = Ahora añada las respuestas de los estudiantes.
student_gone = Ese estudiante ya no está en la clase.
student_nameless = Nada distingue a este estudiante de otro con el mismo nombre. Añada una lista de clase que tenga los ID.
no_pdf = No se pudo crear el PDF.
likely_slip = Es probable que el error esté en la { $cells }: sin ese número, se puede terminar la cuadrícula.
pages_passed_on =
    { $count ->
        [one] { $count } página de { $file } pasó a { $title }, la tarea para la que se imprimió.
       *[other] { $count } páginas de { $file } pasaron a { $title }, la tarea para la que se imprimieron.
    }
earlier_class = Trabajo anterior
late_page = página tardía

## The register, and the table of marks

register_student = estudiante
register_date = fecha
register_full_marks = nota máxima
register_average = promedio, %
register_trend = tendencia
register_next_level = podría pasar al nivel
register_notes = observaciones
register_missing = sin entregar
register_late = con retraso
register_needs_a_look = por revisar
register_in_gradebook = libro de calif.: { $mark }
register_too_large = El registro es demasiado grande para una hoja de cálculo.
trend_rising = en ascenso
trend_steady = estable
trend_falling = en descenso
table_id = ID
table_result = resultado
table_mark = nota
table_feedback = comentarios
ui_main_menu = Principal
ui_wipe_question = ¿Borrar todo?
ui_wipe_confirm = Sí, borrar todo
ui_wiped = Se ha borrado todo de este navegador.
ui_save_work = Guardar mi trabajo en un archivo
ui_open_work = Abrir un trabajo guardado
ui_wipe = Borrar todo
ui_privacy = Nada sale de este equipo, y lo que conserva el navegador está cifrado.
ui_wipe_explained = Se borran de este navegador todas las clases, con sus nombres, respuestas y notas, y también la contraseña. No se puede deshacer. Las descargas no se tocan.

## Screens: classes and the register

ui_classes = Clases
ui_your_classes = Sus clases
ui_add_class = Añadir una clase
ui_a_new_class = Una clase nueva
ui_numbered_class = Clase { $number }
ui_sample_week = Semana { $number }
ui_drop_on_home = Suelte aquí, en cualquier parte, hojas de ejercicios escaneadas o fotografiadas: cada página encuentra su tarea.
ui_count_homeworks =
    { $count ->
        [one] { $count } tarea
       *[other] { $count } tareas
    }
ui_count_missing =
    { $count ->
        [one] { $count } sin entregar
       *[other] { $count } sin entregar
    }
ui_not_marked_yet = aún sin calificar
ui_has_a_question = tiene una pregunta
ui_waiting_for_work = esperando entregas
ui_need_a_look =
    { $count ->
        [one] { $count } por revisar
       *[other] { $count } por revisar
    }
ui_need_a_name =
    { $count ->
        [one] { $count } sin nombre
       *[other] { $count } sin nombre
    }
ui_is_marked = calificada
ui_which_homework = ¿De qué tarea es esto?
ui_which_homework_explained = Ningún código lo indica. Si es de una tarea anterior, ábrala primero y suelte allí los archivos.
ui_new_homework_of = Una tarea nueva para { $name }
ui_homeworks = Tareas
ui_set_for_class = Crear una tarea nueva
ui_add_work = Añadir trabajos para calificar
ui_this_class = Esta clase
ui_class_name = Nombre de la clase
ui_name_needed = Hace falta un nombre.
ui_class_name_taken = Ya hay otra clase con ese nombre.
ui_delete_class = Eliminar esta clase
ui_this_homework = Esta tarea
ui_date = Fecha
ui_list_has_changed = La lista de clase ha cambiado desde que se creó esta tarea.
ui_use_newer_list = Calificarla con la lista actual
ui_delete_homework = Eliminar esta tarea
ui_deleted = Se ha eliminado { $name }.
ui_removed = Se ha quitado: { $name }.
ui_removed_but_pages = Se ha quitado { $name }. Sus páginas que fueron a otras tareas siguen allí.
ui_recently_deleted = Eliminado recientemente
ui_deleted_is_kept =
    { $count ->
        [one] Estos elementos se pueden restaurar durante { $count } día.
       *[other] Estos elementos se pueden restaurar durante { $count } días.
    }
ui_restore = Restaurar
ui_restore_it = Restaurar { $name }
ui_delete_for_good = Eliminarlos definitivamente
ui_delete_for_good_question = ¿Eliminarlos definitivamente?
ui_delete_for_good_explained = Esto libera su espacio y no se puede deshacer. Tampoco podrá deshacer nada de lo que haya hecho hasta ahora.
ui_register = Registro
ui_file_register = registro
ui_download_register = Descargar el registro
ui_register_to_come = Aquí aparecerán las notas de cada estudiante, semana a semana.
ui_average = Promedio
ui_average_explained = La media solo cuenta las notas que hay, y ninguna pendiente de revisar.
ui_trend = Tendencia
ui_not_in_class = no está en la lista de clase
ui_also_known_as = antes: { $names }
ui_strangers =
    { $count ->
        [one] { $count } estudiante tiene notas, pero no está en la lista de clase.
       *[other] { $count } estudiantes tienen notas, pero no están en la lista de clase.
    }
ui_add_strangers = Añadir a la clase
ui_add_stranger = Añadir
ui_add_stranger_name = Añadir a { $name } a la clase
ui_student_added = { $name } ya está en la lista de la clase.
ui_same_as = { $name } es la misma persona que
ui_same_student = Las notas de { $name } cuentan ahora para { $other }.
ui_students_added = Se ha completado la lista de clase.
ui_next_level = ¿Es hora de sudokus más difíciles?
ui_next_level_explained = Quienes aparecen aquí han obtenido al menos un 90 % tres veces seguidas en un mismo nivel.
ui_may_be_ready = { $name } podría pasar al nivel { $level }.
ui_move_up = Subir de nivel
ui_move_up_name = Subir de nivel a { $name }
ui_moved_up = A partir de ahora, { $name } recibe el nivel { $level }.
ui_students = Estudiantes
ui_pupils_explained = Los nombres y niveles que cambie aquí se aplican a las tareas que cree a partir de ahora.
ui_name_of = Nombre de { $name }
ui_level_of = Nivel de { $name }
ui_usual_level = El de la clase
ui_pupil_name_taken = Ya hay alguien con ese nombre. Añada una inicial para que no se confundan.
ui_add_students = Añadir estudiantes
ui_add_these_students = Añadir estos nombres a la clase
ui_pupils_joined =
    { $count ->
        [one] { $count } estudiante se ha incorporado a la clase. El resto, si lo hay, ya estaba en ella.
       *[other] { $count } estudiantes se han incorporado a la clase. El resto, si lo hay, ya estaba en ella.
    }

## Screens: the password, tabs and saved copies

ui_keeping_work = Conservar su trabajo
ui_only_this_tab = Su trabajo solo dura hasta que cierre o abandone esta página.
ui_password_explained = Con una contraseña, este navegador lo conserva, y nadie más que use el equipo puede leerlo.
ui_plain_copy_remains = Una versión anterior de la aplicación dejó una copia que otras personas pueden leer. Se borrará cuando usted cree una contraseña o guarde una copia.
ui_work_went = El trabajo que había aquí no tenía contraseña, así que se perdió al abandonar la página. Abra una copia guardada, si tiene alguna.
ui_work_is_behind = Su trabajo no tiene contraseña y está en la página anterior. Para recuperarlo, pulse ahora el botón Atrás del navegador.
ui_set_password = Crear una contraseña
ui_new_password = Contraseña nueva
ui_password_again = Repita la contraseña
ui_keep_my_work = Conservar mi trabajo
ui_not_now = Ahora no
ui_password_is_final = Nadie puede restablecerla. Si la olvida, necesitará una copia guardada de su trabajo.
ui_password_short = Use al menos { $count } caracteres. Unas pocas palabras son fáciles de recordar.
ui_passwords_differ = Las dos contraseñas no coinciden. Vuelva a escribirlas.
ui_password_not_stored = El almacenamiento de este navegador no aceptó la contraseña, así que no ha cambiado nada. Vuelva a intentarlo o guarde su trabajo en un archivo.
ui_password_set = Su trabajo se conserva protegido con su contraseña.
ui_change_password = Cambiar la contraseña
ui_lock = Bloquear
ui_not_locked = Parte de su trabajo no está almacenada y se perdería al bloquear. Guárdelo en un archivo y luego cierre esta pestaña.
ui_locked = Su trabajo está bloqueado
ui_password = Contraseña
ui_unlock = Abrir mi trabajo
ui_wrong_password = Esa no es la contraseña. Compruebe la tecla Bloq Mayús y vuelva a intentarlo.
ui_forgot_password = Si la ha olvidado, pulse «{ $wipe }» y luego «{ $open }» con su última copia guardada.
ui_open_elsewhere = La aplicación está abierta en otra pestaña
ui_one_tab = Solo funciona una pestaña a la vez, para que no se pierda ninguna nota. Todo lo que se escribió allí pasa a esta.
ui_take_over = Continuar aquí
ui_tied_elsewhere = El trabajo de esa pestaña no tiene contraseña, así que no puede salir de ella. Siga allí, o cree allí una contraseña y luego continúe aquí.
ui_copy_due = Es hora de guardar una copia: sus cambios desde el { $date } no están en ninguna.
ui_browser_may_clear = Este navegador podría borrar lo que conserva. Safari lo hace tras una semana sin visitas.
ui_save_a_copy = Guardar una copia
ui_saved_work_alone = { $path } es un trabajo guardado, así que no se añadió nada. Ábralo por separado y luego añada el resto.
ui_open_work_question = El trabajo guardado tiene otra versión de { $names }
ui_open_work_explained = Si usa la versión guardada, la que hay aquí pasa a «Eliminado recientemente».
ui_use_saved = Usar la versión guardada
ui_keep_both = Conservar ambas
ui_not_saved_work = Ese archivo no es un trabajo guardado, o está dañado. Su trabajo aquí sigue como estaba. Pruebe con una copia anterior.
ui_opened_without_files =
    { $count ->
        [one] Se ha abierto su trabajo guardado, con todas las notas, pero { $count } archivo está dañado o falta. La tarea correspondiente volverá a pedirlo.
       *[other] Se ha abierto su trabajo guardado, con todas las notas, pero { $count } archivos están dañados o faltan. Las tareas correspondientes volverán a pedirlos.
    }
ui_saved_without_files =
    { $count ->
        [one] La copia tiene todas sus notas, pero le falta { $count } archivo que este navegador ha perdido. Conserve también su copia anterior.
       *[other] La copia tiene todas sus notas, pero le faltan { $count } archivos que este navegador ha perdido. Conserve también su copia anterior.
    }
ui_older_work_unopened = No se pudo abrir el trabajo de una versión anterior de la aplicación, y se deja como está. { $cause }
ui_files_not_loaded = El almacenamiento de este navegador no responde. No se ha perdido nada: vuelva a intentarlo, o cierre el navegador y ábralo de nuevo.
ui_insecure_host = Esta página viene de una dirección sin https, donde el navegador no puede conservar su trabajo de forma segura. Solo durará hasta que cierre o recargue la página. Descargue la aplicación y ábrala desde su equipo.
ui_storage_overtaken = Otra pestaña tomó el relevo antes de que esta lo almacenara todo, así que lo que hay aquí no se está conservando. Guárdelo en un archivo y ábralo en la otra pestaña.
ui_storage_unopened = Este navegador contiene un trabajo dañado o de una versión más reciente de la aplicación. Se deja como está, así que lo que haga ahora no se conservará. Use la versión más reciente, o borre todo y abra su última copia guardada.
ui_storage_full = Este navegador está lleno. Todo su trabajo sigue aquí, pero solo hasta que cierre esta página. Guárdelo en un archivo o libere espacio: elimine tareas antiguas y vacíe «Eliminado recientemente».
ui_no_room_for_files = Este navegador no tiene espacio para los archivos más recientes. Sus notas y comentarios se conservan, pero si cierra esta página tendrá que volver a añadir esos archivos. Para liberar espacio, elimine tareas antiguas y vacíe «Eliminado recientemente».

## Screens: setting homework

ui_the_homework = La tarea
ui_about_homework_zip = Un solo zip contiene las hojas de ejercicios para imprimir, un PDF y una hoja de cálculo por estudiante, las soluciones y el archivo de la tarea, que indica quién recibió cada sudoku. No pase el zip completo a sus estudiantes.
ui_download_homework = Descargar la tarea
ui_file_homework = tarea
ui_single_files = Archivos por separado
ui_for_students = Para sus estudiantes
ui_when_work_is_back = Cuando reciba los trabajos, suéltelos aquí. También puede soltar las hojas escaneadas y las fotos en la lista de sus clases.
ui_for_class = Para la clase
ui_change_pupils = Cambiar estudiantes o sus niveles
ui_have_own_level =
    { $count ->
        [one] { $count } tiene su propio nivel. El resto recibe la dificultad que elija aquí.
       *[other] { $count } tienen su propio nivel. El resto recibe la dificultad que elija aquí.
    }
ui_drop_list_or_puzzle = Suelte la lista de clase o una foto de su sudoku
ui_puzzle_was_read = Se leyó como su propio sudoku.
ui_whole_number = Escriba solo un número entero, igual o mayor que { $least }.
ui_mend_fields_first = Corrija primero el campo marcado en rojo.
ui_hand_out = Repartir
ui_worksheets = Hojas de ejercicios
ui_forms = PDF para tabletas
ui_spreadsheets = Hojas de cálculo
ui_keep_for_yourself = Para usted
ui_file_assignment = tarea
ui_assignment_download = Archivo de la tarea
ui_answer_key = Soluciones
ui_list_of_puzzles = Lista de sudokus
ui_mark_this_homework = Calificar esta tarea
ui_previous_page = Anterior
ui_page_of = Página { $number } de { $count }
ui_next_page = Siguiente
ui_homework_title = Título
ui_sheets_language = Idioma de las hojas
ui_new_puzzles = Sudokus nuevos
ui_my_own_puzzle = Mi propio sudoku
ui_different_versions = Dar a cada estudiante una versión distinta, para que no se copien
ui_make_homework = Crear la tarea
ui_students_from = Estudiantes de { $file }
ui_remove_list = Quitar
ui_names_typed = Estudiantes, un nombre por línea
ui_use_list_file = Usar un archivo con la lista de clase
ui_numbered_copies = O este número de ejemplares sin nombre
ui_puzzle_size = Tamaño
ui_difficulty = Dificultad
ui_puzzles_each = Sudokus por estudiante
ui_levels_hint = Para dar a cada estudiante su propia dificultad, escríbala después de su nombre y una coma, o en una columna de la lista de clase.
ui_levels_choose = Elegir…
ui_levels_none = La misma para todos
ui_level_column = Columna con la dificultad para cada estudiante
ui_levels_default = Quienes tengan la celda vacía, y los ejemplares de reserva, reciben la dificultad que elija para la tarea.
ui_per_page_usual = Según el tamaño
ui_more_homework_choices = Más opciones
ui_instructions = Sus propias instrucciones
ui_instructions_none = Ninguna: las hojas explican las reglas
ui_per_page = Sudokus por página
ui_spares = Ejemplares de reserva
ui_decide_later = Decidir más tarde
ui_seed = Un número para obtener siempre los mismos sudokus
ui_seed_none = Ninguno: sudokus nuevos cada vez

## Screens: marking

ui_figure_students =
    { $count ->
        [one] estudiante
       *[other] estudiantes
    }
ui_figure_correct =
    { $count ->
        [one] correcto
       *[other] correctos
    }
ui_figure_missing =
    { $count ->
        [one] sin entregar
       *[other] sin entregar
    }
ui_figure_average = de promedio, sobre { $full }
ui_settle_waiting =
    { $count ->
        [one] Aclarar { $count } caso por revisar
       *[other] Aclarar los { $count } casos por revisar
    }
ui_find_student = Buscar estudiante
ui_student = Estudiante
ui_result = Resultado
ui_mark = Nota
ui_show_other_students =
    { $count ->
        [one] Mostrar { $count } más
       *[other] Mostrar los { $count } restantes
    }
ui_needs_a_look = por revisar
ui_same_wrong_grid = misma cuadrícula incorrecta
ui_late = con retraso
ui_changed_by_you = cambiado por usted
ui_marks = Notas
ui_about_gradebook = Su lista de clase, con las notas ya puestas.
ui_file_gradebook = libro de calificaciones
ui_gradebook = Libro de calificaciones
ui_about_table = Una hoja de cálculo con una fila por estudiante. Añada la exportación de su libro de calificaciones para recibirla con las notas puestas.
ui_file_marks = notas
ui_table_of_marks = Tabla de notas
ui_feedback = Comentarios
ui_about_feedback = Cada estudiante ve qué está mal, pero no la solución.
ui_feedback_language = Idioma de los comentarios
ui_file_feedback = comentarios
ui_letters = Una carta por estudiante
ui_pages_to_print = Páginas para imprimir
ui_paper = Papel
ui_for_you = Para usted
ui_about_report = Una página con qué enseñar ahora, la distribución de las notas y todas las cuadrículas. Muestra las soluciones.
ui_file_report = informe de la clase
ui_class_report = Informe de la clase
ui_file_corrections = correcciones
ui_list_of_changes = Lista de sus cambios
ui_no_mark_yet = Aún sin nota:
ui_still_to_look_at = Aún por revisar:
ui_settle_them = Aclarar ahora
ui_then_in_system = Después, en { $system }
ui_drop_class_files = Suelte las respuestas, el sudoku o la lista de clase
ui_drop_anything = Suelte aquí lo que tenga
ui_drop_in_any_order = Todo a la vez o por partes. La aplicación reconoce qué es cada cosa.
ui_need_answers = Las respuestas
ui_about_answers = Hojas escaneadas, fotos, archivos con las respuestas tecleadas, las respuestas de un formulario o el zip de Canvas, Moodle, Blackboard, Brightspace, Classroom, Teams o Gradescope.
ui_need_puzzle = El sudoku, si lo tiene
ui_about_puzzle = El archivo de la tarea que venía con las hojas de ejercicios, o el archivo del sudoku. También puede teclearlo o fotografiarlo.
ui_need_list = La lista de clase, si lo desea
ui_about_list = La exportación de su libro de calificaciones, o cualquier hoja de cálculo con los nombres. Permite ver quién no ha entregado, y se le devuelve con las notas puestas.
ui_sample_class = Una clase inventada
ui_steps = Pasos
ui_the_class = La clase
ui_reading_answers = Leyendo las respuestas…
ui_stopped_reading = Se ha detenido. Sus cambios se conservan. Quite los archivos que haya añadido por error y continúe.
ui_carry_on = Continuar
ui_try_again = Reintentar
ui_files_lost = Este navegador no conservó { $names }. Vuelva a añadir los mismos archivos: sus notas y comentarios se conservan.
ui_go_on_without_files = Continuar sin ellos
ui_change_files_under = En «{ $heading }» puede añadir y quitar archivos, o cambiar qué es cada uno.
ui_marking = Calificación
ui_how_marked = Cómo se califican las respuestas
ui_full_marks = Nota máxima
ui_size_of_grids = Tamaño de las cuadrículas
ui_zero_for_missing = Poner un 0 a quien no entregó nada
ui_fill_gradebook = Completar el libro de calificaciones
ui_gradebook_column = Columna para estas notas
ui_column_is_found = Automática
ui_new_column = O una columna nueva, llamada
ui_replace_marks = Reemplazar las notas que ya haya
ui_role_answers = Trabajos de estudiantes
ui_role_responses = Respuestas de un formulario
ui_role_assignment = La tarea
ui_role_unused = No se usa
ui_role_download = Respuestas de la clase
ui_role_one_answer = Trabajo de un estudiante
ui_choose_files = Elegir archivos
ui_choose_folder = Elegir una carpeta
ui_your_files = Sus archivos
ui_files_read_as = Se leyeron como { $found }.
ui_files_of_work =
    { $count ->
        [one] { $count } archivo con trabajos de estudiantes
       *[other] { $count } archivos con trabajos de estudiantes
    }
ui_leave_sample = Añada sus propios archivos para salir de este ejemplo.
ui_drop_late_work = Suelte aquí en cualquier momento los trabajos que lleguen con retraso. Sus cambios se conservan.
ui_undo = Deshacer
ui_remove_file = Quitar { $name }
ui_from_other_homework = (soltado en otro lugar)
ui_type_puzzle = Teclear o fotografiar el sudoku
ui_puzzle_you_set = El sudoku que usted propuso
ui_use_puzzle = Usar este sudoku

## Screens: settling doubts

ui_backspace_explained = La tecla Retroceso deshace lo que acaba de escribir en una casilla. Para una casilla vacía, escriba 0.
ui_case_of = Caso { $number } de { $total }: { $name }
ui_case_place = { $number } de { $total }
ui_out_of = de { $full }
ui_stopped = Se ha detenido.
ui_whose_is_this = ¿De quién es esto?
ui_or_type_name = O escriba un nombre
ui_excuse = Eximir de la tarea
ui_typing_discarded = Se ha descartado lo que escribió.
ui_your_mark = Nota
ui_comment = Comentario para el estudiante
ui_skip = Omitir
ui_looks_right = Parece correcto
ui_skip_for_now = Omitir por ahora
ui_next_case = Siguiente
ui_key_next = siguiente
ui_key_previous = anterior
ui_key_mark = nota
ui_key_comment = comentario
ui_key_undo = deshacer
ui_sheet_not_changed = Sin cambios
ui_you_had_said = Usted había indicado: { $changes }.
ui_still_holds = Sigue siendo válido
ui_discard = Descartar
ui_which_sheet = Si se intercambiaron las hojas, ¿cuál tenía en realidad?
ui_your_changes = Sus cambios: { $changes }.
ui_take_changes_back = Deshacerlos
ui_not_a_shortcut = Esas letras no se tuvieron en cuenta. Para escribir un comentario, espere un momento y pulse primero { $key }.
ui_nothing_handed_in = No se entregó nada.
ui_what_they_sent_counted = Lo que entregó ({ $count })
ui_what_they_sent = Lo que entregó
ui_is_nobodys = Esto no es de nadie
ui_is_someone_elses = Esto es de otra persona, o de nadie
ui_whose_is_it = ¿De quién es?
ui_leave_out = Excluir
ui_opening = Abriendo…
ui_save_their_file = Guardar el archivo entregado
ui_nothing_to_show = No contiene nada que se pueda mostrar aquí.
ui_their_text = Texto entregado
ui_picture_not_shown = Esta imagen no se puede mostrar aquí.
ui_turn = Girar
ui_zoom_out = Alejar
ui_zoom_in = Acercar
ui_what_was_read = Lo que se leyó
ui_no_grid_read = No se leyó ninguna cuadrícula
ui_mark_this_grid = Calificar esta cuadrícula
ui_copy_of_text = Una copia del texto entregado. Arréglela, con un 0 en cada casilla vacía.
ui_give_mark_or_grid = Ponga una nota abajo, o deje que se calcule a partir de la cuadrícula del estudiante.
ui_mend_text = Arreglar una copia del texto
ui_type_their_grid = Teclear la cuadrícula
ui_cases = Casos
ui_all_unclear_cells = Todas las casillas dudosas
ui_nothing_to_settle = No hay nada que revisar
ui_left_for_later =
    { $count ->
        [one] Queda { $count } caso para más tarde
       *[other] Quedan { $count } casos para más tarde
    }
ui_look_at_rest = Revisar lo que queda
ui_blank = vacía
ui_what_did_they_mean = ¿Qué se quiso escribir?
ui_are_these_blank =
    { $count ->
        [one] ¿Está vacía esta casilla?
       *[other] ¿Están vacías todas estas casillas?
    }
ui_are_these =
    { $count ->
        [one] ¿Hay un { $number } en esta casilla?
       *[other] ¿Hay un { $number } en todas estas casillas?
    }
ui_unclear_cells = Casillas dudosas
ui_type_each_first = Escriba primero lo que contiene cada casilla. Si está vacía o solo tiene un tachón, escriba 0.
ui_cells_left =
    { $count ->
        [one] Queda { $count } casilla
       *[other] Quedan { $count } casillas
    }
ui_type_corrected = Estas casillas están tachadas o corregidas. Escriba el número de cada una, o 0 si está vacía.
ui_type_over = Corrija las que no coincidan, con un 0 si están vacías. Lo borrado o lo escrito por otra persona cuenta como casilla vacía.
ui_students_cell = { $name }, fila { $row }, columna { $column }
ui_use_these = Aplicar
ui_yes = Sí
ui_enter_key = Intro
ui_key_agree = confirmar
ui_key_choose_cell = elegir una casilla
ui_choose_student = Elegir estudiante
ui_owners_without_work = Sin entregar
ui_owners_with_work = Con otro trabajo
ui_it_is_theirs = Es de este estudiante

## Screens: the start, and checking one grid

ui_state_empty = Completa tu cuadrícula
ui_advice_empty = Escríbela, pégala o toma una foto. Con Espacio o 0, la casilla queda vacía.
ui_state_right = Correcto
ui_advice_right = Se cumplen todas las reglas. ¡Muy bien!
ui_state_wrong = Aún no está bien
ui_advice_wrong = Los números con un círculo están en conflicto. Señala un motivo para ver sus casillas.
ui_state_unfinished = Sin errores por ahora
ui_state_stuck = Hay un error
ui_advice_stuck = Aún no hay ningún conflicto, pero así no se puede terminar la cuadrícula.
ui_state_unsure = Revisa las casillas marcadas
ui_advice_unsure = No se pudieron leer con seguridad.
ui_state_other_puzzle = ¿Es otro sudoku?
ui_advice_other_puzzle = Tu respuesta tiene otros números en el lugar de la mayoría de los números iniciales.
ui_forget_puzzle = Sí, vaciar el sudoku anterior
ui_puzzle_cleared = Se ha vaciado el sudoku.
ui_add_puzzle_to_find = Para ver exactamente qué cambiar, añade los números iniciales en «{ $tab }».
ui_your_answer = Tu respuesta
ui_the_puzzle = El sudoku
ui_the_result = El resultado
ui_starting_numbers = Los números iniciales
ui_puzzle_is_optional = Puedes dejar esto vacío. Si pones el sudoku, también se comprueba que tu respuesta respete sus números iniciales y sus jaulas.
ui_show_changes = Mostrar qué cambiar
ui_give_hint = Dame una pista
ui_next_step = Siguiente paso
ui_last_step = Dime el número
ui_about_setting = Hojas de ejercicios con un sudoku distinto e igual de difícil para cada estudiante, y las soluciones.
ui_about_marking = Suelte hojas escaneadas, fotos o la descarga de la plataforma de su escuela. Obtenga notas y comentarios.
ui_about_checking = Escribe, pega o fotografía un sudoku y mira dónde está el error. O pide una pista.
ui_try_sample = Probar con una clase de ejemplo
ui_drop_answers = Suelte las respuestas de la clase para calificarlas
ui_headline = Cree y califique tareas de sudoku
ui_about_app = Lee las respuestas de sus estudiantes, tecleadas o en papel, y le muestra a cada uno dónde se equivocó.

## Screens: shared parts

ui_cannot_start = La aplicación no funciona en este navegador. Hace falta una versión reciente de Chrome, Edge, Firefox o Safari.
ui_broke_down = No se pudo terminar. El trabajo se conserva: hay que volver a intentarlo o añadir menos archivos a la vez.
ui_press_too_soon = No se aplicó, porque este caso aún estaba cambiando. Revíselo y vuelva a pulsar.
ui_key_too_soon = Esa tecla no se tuvo en cuenta, porque se pulsó demasiado pronto. Mire dónde está y vuelva a pulsarla.
ui_cancel = Cancelar
ui_field_refused = { $label }: no se usó «{ $text }». { $cause }
ui_too_large = Eso suma { $size } MB, y una tarea admite hasta { $most } MB. No se añadió nada. Califíquela por partes, o excluya los videos y otros archivos grandes.
ui_scoring_pass = Correcto o incorrecto
ui_scoring_cells = Puntos por cada casilla correcta
ui_scoring_units = Puntos por cada fila, columna y caja correctas
ui_us_letter = Carta (EE. UU.)
ui_grid = La cuadrícula
ui_type_zero = Para una casilla vacía, hay que escribir 0.
ui_cell_given = número inicial
ui_cell_clashes = en conflicto
ui_cell_unsure = dudosa
ui_grid_to_write_in = La cuadrícula. Con las teclas de flecha se pasa de una casilla a otra.
ui_show_more = Mostrar { $count } más
ui_read_as = Leída como { $number }
ui_read_as_blank = Leída como vacía
ui_not_read = Sin leer
ui_cell_place = Fila { $row }, columna { $column }
ui_type_marked_cell = Hay que teclear lo que está escrito en la casilla marcada. Con Intro se conserva lo leído.
ui_keep_as_read = Conservar lo leído
ui_app_language = Idioma de la aplicación
ui_column = Columna { $name }
ui_the_form = El formulario
ui_class_list = La lista de clase
ui_see_what_was_taken = Ver o cambiar los datos que se tomaron
ui_who_column = La columna que identifica a cada estudiante
ui_name_columns = Las columnas que tienen los nombres
ui_is_a_title = «{ $name }» es un título, no un estudiante
ui_find_columns = Detectar de nuevo las columnas
ui_drop_grid = Soltar aquí una foto o un archivo de la cuadrícula
ui_photo_or_file = Foto o archivo
ui_paste = Pegar
ui_clear = Vaciar
ui_grid_size = Tamaño
ui_paste_grid = Pegar la cuadrícula, con un 0 o un punto en cada casilla vacía
ui_read_this = Leer
ui_type_puzzle_numbers = Aquí se escriben sus números. Con Espacio o 0, la casilla queda vacía.
ui_progress = Progreso
ui_reading_file = Leyendo { $name }
ui_working = Procesando…
ui_how_much_is_done = Parte completada
ui_stop = Detener
ui_close_message = Cerrar este mensaje
ui_files_not_stored = Este navegador no pudo almacenar los archivos. Sus notas y comentarios se conservan, pero si cierra esta página tendrá que volver a añadir los archivos.
ui_storage_failed = El almacenamiento de este navegador no responde o está desactivado. Lo que haga aquí solo durará hasta que cierre esta página.
ui_storage_cleared = El almacenamiento de este navegador se vació, así que su trabajo solo está en esta página. Se volverá a guardar si hace algún cambio.
ui_storage_unread = El almacenamiento de este navegador no responde o está desactivado. El trabajo que contenga se deja como está, así que lo que haga ahora no se conservará. Recargue la página para volver a intentarlo.
ui_store_again = Volver a guardarlo
ui_save_as_file = Guardarlo en un archivo
ui_app_name = Sudoku check
ui_set_homework = Crear tarea
ui_mark_class = Calificar clase
ui_settle = Aclarar
ui_hand_back = Devolver
ui_check_grid = Comprobar sudoku
ui_only_hidden_files = Ahí no hay archivos, aparte de los ocultos.
ui_file_puzzle = sudoku
ui_folder_unreadable = No se puede leer { $path }, así que no se añadió nada. Use «{ $button }» en su lugar.
ui_too_many_files = Son más de { $most } archivos. Elija solo la carpeta que tiene las respuestas.
ui_file_unreadable = No se puede leer { $path }, así que no se añadió nada. Si está en la nube, hay que descargarlo primero.
ui_work_opened = Se ha abierto su trabajo guardado.
ui_still_starting = La aplicación aún se está iniciando.
ui_not_wiped = No se borró nada, porque el almacenamiento de este navegador no responde. Vuelva a intentarlo, o cierre esta página y borre sus datos en la configuración del navegador.
ui_only_page_wiped = El trabajo ya no está en esta página. Pero el almacenamiento de este navegador no responde, así que no se ha borrado lo que contuviera de antes.
ui_language_name = Español
