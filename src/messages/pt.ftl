### Portuguese, model-made. The notes for translators are in en.ftl.

## Lists and numbers

alphabet = abcdefghijklmnopqrstuvwxyz
list_and = { $most } e { $last }
list_or = { $most } ou { $last }
list_more = { $shown } e mais { $count }
decimal_example = 7,5
labelled = { $label }: { $text }

## The rules of variants

clue_arrow = a seta
rule_arrows = A soma dos números ao longo de uma seta é o número do seu círculo ou da sua cápsula.
want_pill = deve somar o número da sua cápsula
want_circle = deve somar o número do seu círculo
found_other_sum = a soma é { $sum }, e não { $head }
clue_between = a linha entre círculos
rule_between_lines = Os números de uma linha que une dois círculos têm valores entre os números desses círculos.
want_between = deve ter só valores entre os números das suas pontas
found_stray = o { $stray } não está entre { $first } e { $last }
clue_knight = a regra do cavalo
rule_antiknight = Células separadas por um salto do cavalo de xadrez não podem ter o mesmo número.
want_knight = devem ter números diferentes, pois estão a um salto de cavalo uma da outra
clue_king = a regra do rei
rule_antiking = Células que se tocam por um canto não podem ter o mesmo número.
want_king = devem ter números diferentes, pois se tocam por um canto
clue_consecutive = a regra dos vizinhos
rule_nonconsecutive = Células com um lado em comum não podem ter números consecutivos, a não ser que um ponto as una.
rule_anticonsecutive = Células com um lado em comum não podem ter números consecutivos.
want_not_consecutive = não podem ter números consecutivos
clue_disjoint = o grupo de células de mesma posição
rule_disjoint_groups = Células na mesma posição dentro dos seus blocos não podem ter o mesmo número.
want_no_repeat = não pode repetir números
found_numbers = tem { $numbers }
found_number = tem o { $number }
found_next_to = o { $first } está ao lado do { $second }
found_pair = os números são { $first } e { $second }
found_both = as duas têm o { $repeated }
found_repeat = o { $repeated } se repete
clue_kropki = a regra dos pontos
rule_white_dots = A diferença entre números unidos por um ponto branco é 1, ou o número escrito no ponto.
rule_black_dots = Se um ponto preto une dois números, um é o dobro do outro, ou é o outro vezes o número escrito no ponto.
rule_all_black_dots_given = Todos os pontos pretos estão marcados: vizinhos sem ponto não têm essa relação.
rule_all_dots_given = Todos os pontos estão marcados: vizinhos sem ponto não são consecutivos, e nenhum é o dobro do outro.
want_white_dot = devem ter diferença de { $by }, por causa do ponto branco
want_black_dot = devem estar na razão de 1 para { $ratio }, por causa do ponto preto
want_no_ratio = não podem estar na razão de 1 para { $ratios } sem um ponto
want_no_dot = não podem ter números consecutivos nem estar na razão de 1 para 2 sem um ponto
clue_littlekiller = a diagonal com soma
rule_little_killers = Um número com uma seta inclinada é a soma da diagonal que ela aponta, onde pode haver números repetidos.
want_sum = deve somar { $sum }
found_sum = a soma é { $sum }
clue_minmax = a regra do maior e do menor
rule_maximums = Uma célula cinza com marcas que apontam para fora tem um número maior que os das células apontadas.
rule_minimums = Uma célula cinza com marcas que apontam para dentro tem um número menor que os das células de onde elas vêm.
rule_greater_than = Um sinal entre duas células aponta para o número menor.
want_maximum = deve ter um número maior que os das vizinhas
want_minimum = deve ter um número menor que os das vizinhas
want_greater = devem ir do número maior para o menor
clue_palindrome = o palíndromo
rule_palindromes = Uma linha cinza marcada com P é igual quando lida nos dois sentidos.
want_palindrome = deve ser igual nos dois sentidos
found_opposite = há { $first } de um lado e { $second } do outro
clue_parity = a célula par ou ímpar
rule_odd = Um círculo cinza contém um número ímpar.
want_odd = deve ter um número ímpar
rule_even = Um quadrado cinza contém um número par.
want_even = deve ter um número par
clue_pencil_marks = a célula com números pequenos
rule_pencil_marks = Uma célula com números pequenos na parte de baixo contém um deles.
want_one_of = deve ter o { $numbers }
clue_quad = o quadrado de quatro células
rule_quads = Os números de um círculo pequeno aparecem nas quatro células que ele toca.
want_quad = deve conter { $numbers }
clue_regionsum = a linha de somas iguais
rule_region_sum_lines = As bordas grossas cortam uma linha azul marcada com S em pedaços, todos com a mesma soma.
want_equal_sums = deve ter a mesma soma em cada bloco por onde passa
found_sums = as somas são { $sums }
clue_renban = a linha renban
rule_renbans = Uma linha roxa marcada com R contém números consecutivos, sem pular nem repetir nenhum, em qualquer ordem.
want_run = deve ter números consecutivos, sem pular nem repetir nenhum
clue_sandwich = a soma sanduíche
rule_sandwiches = Um número marcado com SAND é a soma dos números que ficam entre o 1 e o maior número da sua linha ou coluna.
want_sandwich = deve dar { $sum } entre o 1 e o { $largest }
found_no_crust = falta um desses dois
found_filling = dá { $sum }
clue_skyscraper = a pista dos arranha-céus
rule_skyscrapers = Um número marcado com SKY diz quantos números da sua linha ou coluna são maiores que todos os anteriores, a partir dele.
want_skyscrapers = deve ver { $count }
found_skyscrapers = vê { $count }
clue_thermo = o termômetro
rule_thermos = Os números aumentam ao longo de um termômetro, a partir do bulbo.
want_thermo = deve subir a partir do bulbo
found_before = o { $first } vem antes do { $second }
clue_whisper = a linha de sussurro
rule_whispers = Em uma linha marcada com W, a diferença entre vizinhos é pelo menos o número que vem depois do W.
want_whisper = deve ter diferença de { $least } ou mais a cada passo
clue_xsum = a soma X
rule_x_sums = Um número marcado com XSUM é a soma dos X números mais próximos, e X é o primeiro deles.
want_x_sum = deve dar { $sum }
found_x_sum = dá { $sum }, já que o primeiro número é { $first }
clue_xv = a regra do X e do V
rule_x_marks = Números unidos por um X somam 10.
rule_v_marks = Números unidos por um V somam 5.
rule_all_xv_given = Vizinhos sem X nem V entre eles não somam 10 nem 5.
want_x_or_v = devem somar { $sum }, por causa do { $letter }
want_no_x_or_v = não podem somar 5 nem 10 sem um V ou um X

## Puzzles

level_beginner = iniciante
level_easy = fácil
level_medium = médio
level_hard = difícil
level_fiendish = diabólico
number_out_of_range = um número fora do intervalo
cell_at = linha { $row }, coluna { $column }
rule_lines = Preencha a grade para que cada linha e cada coluna tenha os números de 1 a { $side }, sem repetir.
rule_regions = Preencha a grade para que cada linha, coluna e região contornada tenha os números de 1 a { $side }, sem repetir.
rule_boxes = Preencha a grade para que cada linha, coluna e bloco tenha os números de 1 a { $side }, sem repetir.
rule_cage = Os números de uma gaiola tracejada não podem se repetir, e a soma deles é o número pequeno do canto.
rule_cage_without_sum = Nenhum número pode se repetir em uma gaiola tracejada.
found_out_of_range = há um número que não é de 1 a { $side }
found_no_way = não há como conseguir isso com as células vazias
subject_pair = as células na { $cell } e na { $other }
subject_cell = a célula na { $cell }
subject_left = { $clue } à esquerda da linha { $row }
subject_right = { $clue } à direita da linha { $row }
subject_above = { $clue } acima da coluna { $column }
subject_below = { $clue } abaixo da coluna { $column }
subject_line = { $clue } que começa na { $cell }
rule_diagonal = Nenhum número pode se repetir em uma diagonal marcada.
shape = { $side }x{ $side } com blocos de { $rows }x{ $columns }
size_expected = o tamanho é o lado da grade, de { $least } a { $most } (como 9), ou o formato de um bloco (como 2x3 para uma grade 6x6)

## Puzzle files

puzzle_has_drawings = as regras que os seus desenhos ({ $kinds }) possam representar não são verificadas
puzzle_mentions_rule = menciona { $key }, que só se verifica em um arquivo TOML com `{ $key } = true`
not_a_whole_number = { $text } não é um número inteiro
puzzle_is_zip = é um zip, e não um sudoku
puzzle_has_several_grids = contém várias grades, e um sudoku tem só uma
puzzle_too_large = o sudoku excede o limite de 2 MiB de texto
puzzle_other_shape = o sudoku é { $found }, e não { $asked }
givens_clash = os seus números entram em conflito aqui: { $place }
clue_cannot_hold = nenhuma resposta poderia respeitar esta pista: { $place }
unchecked_rules = usa regras que não são verificadas ({ $rules }), por isso respostas erradas seriam aceitas
labels_in_row =
    { $count ->
        [one] { $count } rótulo em vez de { $wanted }
       *[other] { $count } rótulos em vez de { $wanted }
    }
too_many_label_rows = mais de { $side } linhas de rótulos
too_few_label_rows =
    { $count ->
        [one] { $count } linha de rótulos em vez de { $side }
       *[other] { $count } linhas de rótulos em vez de { $side }
    }
not_a_sum = { $text } não é uma soma como A=3
two_sums = a gaiola { $cage } tem duas somas
sum_without_cage = há uma soma para { $label }, mas essa gaiola não existe
too_many_sums = há mais somas do que células em qualquer grade
not_a_cell = { $word } não é uma célula desta grade, como r1c5, nem um número depois de um =
not_a_list = esperava-se uma lista de textos, como ["r1c1 r1c2"]
not_a_flag = esperava-se true ou false
only_drawings = este é o formato próprio do SudokuPad, em que termômetros, pontos e afins são apenas desenhos, por isso não há como saber as regras; use o link do f-puzzles fornecido pelo autor ou digite as regras em TOML
online_link = este link indica um sudoku guardado on-line; abra-o no f-puzzles, escolha Export, depois Open With Link, e salve esse link longo no lugar deste
beside_a_link = contém um link e, ao lado, mais dados de um sudoku; deixe só o que deve ser usado
long_link = o link excede o limite de { $most } caracteres; use JSON
damaged_link = o link está incompleto ou danificado; copie-o de novo, em uma só linha
not_fpuzzles = isto não é JSON do f-puzzles: { $words }
fpuzzles_size = "grid" deve ter { $side } linhas de { $side } células
fpuzzles_cell = uma gaiola contém { $name }, que não é uma célula da grade
fpuzzles_clue = { $entry } não segue o formato do f-puzzles ou sai da grade
iss_item = { $item } não segue o formato do Interactive Sudoku Solver ou sai da grade
solo_seed = uma semente aleatória do Solo não contém um sudoku; copie o ID do jogo em Specific, no menu Game
solo_parameters = os parâmetros deste ID de jogo do Solo não combinam com o resto; será que está incompleto?
solo_givens = os números iniciais deste ID de jogo do Solo não combinam com o resto; será que está incompleto?
solo_regions = as regiões deste ID de jogo do Solo não combinam com o resto; será que está incompleto?
solo_cages = as gaiolas deste ID de jogo do Solo não combinam com o resto; será que está incompleto?
solo_sums = as somas deste ID de jogo do Solo não combinam com o resto; será que está incompleto?
killer_kind = só são verificados sudokus 3x3::k: e 3x3:d:k:, e não { $start }
killer_length = a sequência 3x3 deveria ter 81 números, mas tem { $count }
region_size =
    { $size ->
        [one] a região { $region } tem { $size } célula em vez de { $side }
       *[other] a região { $region } tem { $size } células em vez de { $side }
    }
too_many_clues = excede o limite de { $most } pistas
region_count =
    { $count ->
        [one] { $count } região em vez de { $side }
       *[other] { $count } regiões em vez de { $side }
    }
cell_twice = a gaiola { $cage } inclui duas vezes a mesma célula ({ $cell })
cage_size = a gaiola { $cage } tem { $size } células, mas uma gaiola contém de 1 a { $side } números diferentes
cage_sum =
    { $size ->
        [one] a gaiola { $cage } não pode somar { $sum }: com { $size } célula, a soma vai de { $least } a { $most }
       *[other] a gaiola { $cage } não pode somar { $sum }: com { $size } células, a soma vai de { $least } a { $most }
    }
clue_takes_no_cells = { $clue } não aceita células
clue_needs_cell = { $clue } precisa de uma célula
clue_needs_neighbours = { $clue } precisa de duas células com um lado em comum
clue_needs_line = { $clue } precisa de duas ou mais células
clue_needs_arrow = { $clue } precisa de um círculo ou de uma cápsula e, depois, de uma haste
clue_needs_square = { $clue } precisa da célula superior esquerda de um quadrado de quatro, ou de todas as quatro
clue_needs_whole_line = { $clue } precisa de uma linha ou coluna inteira, como r3 left ou c5 bottom
clue_needs_diagonal = { $clue } precisa de uma diagonal de borda a borda, como r1c5 down-left
clue_takes_no_number = { $clue } não aceita números
clue_takes_one_number = { $clue } aceita no máximo um número
clue_needs_number = { $clue } precisa de um número, depois de um =
clue_needs_numbers = { $clue } precisa de { $fewest } a { $most } números, depois de um = e separados por espaços
clue_out_of_range = { $clue } tem um número que não é de 1 a { $side }
clue_long_pill = { $clue } tem uma cápsula, que pode ter no máximo quatro células, em uma grade de até 9x9
clue_needs_regions = { $clue } precisa de blocos ou regiões

## Broken places

place_row = linha { $number }
place_column = coluna { $number }
place_box = bloco { $number }
place_falling_diagonal = diagonal que desce da esquerda
place_rising_diagonal = diagonal que sobe da esquerda
place_cage = gaiola { $name }
place_given = número inicial na { $cell }
place_clue = { $clue } na { $cell }
reason_clashes = { $place }: { $clashes }
subject_region = a região que começa na { $cell }
subject_named_cage = a gaiola { $name } (que começa na { $cell })
subject_cage = a gaiola que começa na { $cell }
reason_sum_reached = { $cage } já soma { $total } antes de estar completa, mas deve somar { $sum }
reason_sum = { $cage } soma { $total }, e não { $sum }
reason_given = o sudoku traz o { $number } na { $cell }, mas esta grade tem { $found }
reason_clue = { $subject } { $wanted }, mas { $found }
clash_repeat =
    { $count ->
        [2] o { $number } aparece duas vezes
        [3] o { $number } aparece três vezes
        [4] o { $number } aparece quatro vezes
       *[other] o { $number } aparece { $count } vezes
    }
clash_out_of_range = há um número que não é de 1 a { $side }
clash_missing = não há nenhum { $numbers }

## Hints

hint_look_at_given = Olhe para a { $cell }. O sudoku já traz um número ali.
hint_put_given = Escreva { $number } na { $cell }. O sudoku já traz esse número.
hint_look_for_place = Olhe para a { $cell }. Há um número que não tem outro lugar { $within }.
hint_put_in_only_place = Escreva { $number } na { $cell }. Ele não tem outro lugar { $within }.
hint_look_for_number = Olhe para a { $cell }. Só um número serve ali.
hint_put_only_number = Escreva { $number } na { $cell }. Nenhum outro número serve ali.
hint_look_and_rule_out = Olhe para a { $cell }. Para preencher essa célula, elimine primeiro alguns números.
hint_trial = Escreva { $number } na { $cell }. Isso só se descobre por tentativa e erro.
hint_nothing_forced = Ainda não há certeza de nenhum número. Pode haver mais de uma solução.
hint_mistake = Um dos números preenchidos está errado. Descubra primeiro qual é.
hint_heading = Dica
hint_intersection = { $within }, o { $number } só pode ficar em uma destas células: { $cells }
hint_naked_set = { $within }, estas células só podem ter { $numbers }, por isso esses números ficam reservados para elas: { $cells }
hint_hidden_set = { $within }, os números { $numbers } só podem ficar nestas células, e assim não sobra lugar para outros: { $cells }
hint_fish = estas células são os únicos lugares para o { $number } em { $count } linhas ou colunas, por isso ele não pode ficar em outro lugar das { $count } que as cruzam: { $cells }
hint_wing = em cada uma destas células restam dois números. Experimente os dois na que está ligada às outras duas: { $cells }
hint_leftover_sum = as gaiolas em volta destas células mostram quanto elas devem somar: { $cells }
hint_rule = descubra que números são possíveis aqui: { $clue }
hint_struck = { $numbers } na { $cell }
hint_rules_out = isso elimina { $struck }
within_row = na linha { $number }
within_column = na coluna { $number }
within_region = na região contornada
within_box = no bloco { $number }
within_diagonal = na diagonal
within_cage = na gaiola
within_clue = entre as células que não podem repetir números
technique_given = número inicial
technique_hidden_single = único oculto
technique_naked_single = único nu
technique_rule = combinações
technique_intersection = interseção
technique_naked_pair = par nu
technique_hidden_pair = par oculto
technique_leftover_sum = soma que sobra das gaiolas
technique_naked_triple = trio nu
technique_hidden_triple = trio oculto
technique_x_wing = X-wing
technique_swordfish = swordfish
technique_xy_wing = XY-wing
technique_trial = tentativa e erro
meaning_given = copiar os números iniciais do sudoku
meaning_hidden_single = encontrar o único lugar para um número em uma linha, coluna ou bloco
meaning_naked_single = encontrar o único número que serve em uma célula
meaning_rule = descobrir que números uma gaiola ou outra pista permite
meaning_intersection = perceber que um número tem de ficar onde um bloco cruza uma linha ou coluna
meaning_naked_set = perceber que algumas células reservam para si a mesma quantidade de números
meaning_hidden_set = perceber que alguns números só cabem na mesma quantidade de células
meaning_leftover_sum = subtrair as somas das gaiolas da soma de uma linha, coluna ou bloco
meaning_fish = seguir um número por várias linhas e colunas
meaning_wing = seguir as duas opções de uma célula até a mesma conclusão
meaning_trial = experimentar um número para ver aonde ele leva

## Doubts about a mark

doubt_not_scored = ainda sem nota. Em { $file }: { $fault }
doubt_unsure_cells = a nota pode mudar. Em { $file }: { $fault }
doubt_nobodys = nada indica de quem é este trabalho
doubt_empty_folder = a pasta está vazia
doubt_unanswered = o sudoku está sem resposta
doubt_many_files = respostas em três ou mais arquivos; são de um só aluno?
doubt_fits_none = uma grade não corresponde a nenhum sudoku
doubt_fits_two = uma grade corresponde igualmente a dois sudokus
doubt_several_answers = várias respostas diferentes; vale a melhor
doubt_not_listed = ninguém na lista da turma tem este nome
doubt_several_listed = pode ser qualquer um de { $count } alunos da lista da turma
doubt_disputed = outro trabalho corresponde igualmente a este nome
doubt_may_have_sent = uma entrega com este nome pode ser deste aluno
doubt_zero_unmatched = recebeu 0, mas uma entrega não identificada pode ser deste aluno
doubt_mark_replaced = a nota do livro de notas ({ $mark }) é diferente e é substituída
doubt_mark_kept = a nota do livro de notas ({ $mark }) é diferente e é mantida
doubt_unordered = a ordem das tentativas é incerta; vale a melhor
doubt_later_unread = vale uma tentativa anterior, pois não foi possível ler { $file }
doubt_draft = isto é um rascunho, que não foi entregue
doubt_only_draft = há apenas um rascunho, que não foi corrigido
doubt_two_students = estas respostas podem ser de dois alunos; vale a última
doubt_name_differs = identificado só pelo ID: foi enviado com o nome { $name }
doubt_part_of_name = identificado por uma parte do nome { $name }
doubt_zero_submitted = recebeu 0, mas a lista da turma diz que entregou; o download é mais antigo?
doubt_zero_extended = recebeu 0, mas a lista da turma diz que o seu prazo foi prorrogado
doubt_zero_unknown_status = recebeu 0, mas a sua situação na lista da turma não foi reconhecida
doubt_zero_status = recebeu 0, mas a lista da turma diz { $status }
doubt_names_classmate = uma resposta deste aluno contém o nome { $name }; de quem é?
doubt_zero_odd_row = recebeu 0, mas esta linha da lista pode não ser um aluno
doubt_zero_taken = recebeu 0, embora { $file } parecesse ser deste aluno
doubt_given_against = atribuiu-se { $file } a este aluno, mas o nome ou o código é de { $name }
doubt_sent_by_another = esta página foi impressa para este aluno, mas entregue por { $name }: { $page }
doubt_locked = a lista da turma diz que a nota deste aluno não pode ser alterada
doubt_mark_in_group = se este aluno estiver em um grupo, importar a nota de um membro pode definir a de todos os outros
doubt_in_group = não recebeu 0, pois o seu grupo pode ter entregado
doubt_stale = o trabalho mudou depois da sua alteração, por isso ela não foi aplicada
doubt_above_full = a pontuação corrigida é maior que a nota máxima
doubt_solves_anothers = uma grade resolve o sudoku de outra pessoa: { $whose }
doubt_fits_anothers = uma grade corresponde ao sudoku de outra pessoa: { $whose }
doubt_copied = { $finding }; foi copiada, ou as folhas foram trocadas?
doubt_theirs = { $finding }; será dessa pessoa?
doubt_anothers_numbers = o que foi preenchido vem da solução de outra pessoa: { $whose }
doubt_handed_in = o sudoku deste aluno foi entregue por { $name }
doubt_pencil = { $page } tem células vazias, mas o preto e branco pode ter apagado o que estava a lápis; digitalize em tons de cinza
doubt_second_page = mais de uma página para o mesmo sudoku ({ $pages }); vale a melhor
doubt_anothers_page = esta página ({ $page }) foi impressa para outra pessoa: { $whose }
doubt_several_copies = as respostas são de cópias diferentes
doubt_copy_unknown = sem nota, pois nada indica qual é a cópia deste aluno
doubt_same_copy = a cópia { $copy } também foi entregue por { $names }
copy_number = cópia { $number }
someone_else = mais alguém
whose_copy = { $names } ({ $copy })
doubt_unclaimed_spare = esta é uma folha de reserva (cópia { $copy }); indique de quem é, pelo nome escrito nela

## Students and classes

no_answer = nenhuma resposta foi encontrada
notice_groups = os arquivos têm nomes de grupos, por isso um aluno que parece não ter entregado pode ter entregado com um grupo, e nunca recebe 0
notice_other_maximum = a nota máxima é { $points }, mas na coluna do livro de notas é { $maximum }
notice_number_in_title = a nota máxima é { $points }; confira se isso também vale para a coluna { $title }
notice_column = as notas vão para a coluna { $title }
notice_not_carried =
    { $count ->
        [one] { $count } nota não vai para o livro de notas: { $names }
       *[other] { $count } notas não vão para o livro de notas: { $names }
    }
notice_programs = a maioria dos alunos entregou programas, que não foram executados. Só a versão de linha de comando pode executá-los
notice_no_tool =
    { $programs ->
        [one] não foi possível executar { $programs } programa, pois { $language } não está instalado. Obtenha-o em { $home }, ou instale { $tool } com: sudo apt install { $package }
       *[other] não foi possível executar { $programs } programas, pois { $language } não está instalado. Obtenha-o em { $home }, ou instale { $tool } com: sudo apt install { $package }
    }
notice_ignored_column = a coluna { $title } das correções não é usada
list_column = coluna { $number }
list_students = { $count } alunos, de { $first } a { $last }
list_one_student = 1 aluno, { $name }
students =
    { $count ->
        [one] { $count } aluno
       *[other] { $count } alunos
    }
list_names = nomes: { $columns }
list_ids = identificadores: { $columns }
list_levels = níveis: { $columns }
list_row = linha { $row }, { $words }
list_passed_over = não conta como aluno: { $rows }
pieces_left_out = de fora ({ $count }): { $labels }
corrected_grid = a grade inteira
corrected_puzzle = a resposta é deste sudoku
corrected_file = arquivo { $file }
corrected_file_taken = o arquivo { $file } é de outra pessoa
corrected_file_left_out = o arquivo { $file } fica de fora
corrected_score = pontuação { $score }
corrected_comment = comentário
corrected_looked = revisado
puzzle_number = sudoku { $number }
level_column_titles = nível, dificuldade, nível de dificuldade, grau de dificuldade

## Setting homework

file_worksheets = folhas de exercícios
file_key = gabarito
file_forms = formulários
file_spreadsheets = planilhas
file_puzzles = sudokus
homework_typed_names = Lista de nomes
homework_several_solutions = o sudoku pode ter várias soluções, e qualquer uma delas está certa
namesake_id = folha { $number }
homework_full_grid = Todas as células deste sudoku estão preenchidas. Forneça o sudoku, e não a solução.
homework_which_levels = Escolha a coluna da lista da turma que indica a dificuldade para cada aluno, se houver.
homework_not_a_level = A linha { $row } da lista da turma tem { $cell } na coluna { $column }. O nível de dificuldade pode ser { $levels }. Se essa coluna for sobre outra coisa, escolha a mesma dificuldade para todos.
homework_levels_beside_own = A lista da turma indica níveis, mas o seu próprio sudoku tem a mesma dificuldade para todos.
homework_groups_share = os membros de cada grupo da lista da turma recebem os mesmos sudokus
homework_split_groups = estes grupos têm membros de níveis diferentes, que recebem sudokus diferentes e devem entregar as próprias respostas: { $groups }
homework_made_easier =
    { $students ->
        [one] um sudoku { $side }×{ $side } não pode passar do nível { $level }, por isso { $students } aluno recebe esse nível em vez do que está na lista da turma
       *[other] um sudoku { $side }×{ $side } não pode passar do nível { $level }, por isso { $students } alunos recebem esse nível em vez do que está na lista da turma
    }
homework_one_to_a_page = um sudoku { $side }×{ $side } precisa de uma página inteira
homework_groups_must_share =
    { $versions ->
        [one] o sudoku { $number } só tem { $versions } versão, por isso { $sharing } dos { $all } grupos terão de compartilhá-la (até { $most } por versão)
       *[other] o sudoku { $number } só tem { $versions } versões, por isso { $sharing } dos { $all } grupos terão de compartilhar a sua (até { $most } por versão)
    }
homework_students_must_share =
    { $versions ->
        [one] o sudoku { $number } só tem { $versions } versão, por isso { $sharing } dos { $all } alunos terão de compartilhá-la (até { $most } por versão)
       *[other] o sudoku { $number } só tem { $versions } versões, por isso { $sharing } dos { $all } alunos terão de compartilhar a sua (até { $most } por versão)
    }
homework_summary = { $students }, { $puzzles } por aluno, { $side }×{ $side }
homework_at_level = { $count } no nível { $level }
homework_spares =
    { $count ->
        [one] e { $count } cópia de reserva
       *[other] e { $count } cópias de reserva
    }
homework_long_instructions = Suas instruções não cabem na folha. Reduza-as para { $most } caracteres.

## Programs

unit_row = linha
unit_column = coluna
unit_block = bloco
unit_rows = linhas
unit_columns = colunas
unit_blocks = blocos
flaw_unchecked = nunca encontra { $unit } com erro
flaw_always_broken = sempre vê erro em { $units }, como se cada célula fosse comparada com ela mesma
flaw_unit_left_out = nunca examina { $unit } de número { $number }
flaw_only_first_units_one = não encontra { $unit } com erro depois do número 0
flaw_only_first_units = para depois de examinar apenas { $count } { $units }
flaw_position_left_out_first = ignora a primeira célula de cada { $unit }
flaw_position_left_out_last = ignora a última célula de cada { $unit }
flaw_position_left_out = ignora a célula { $at } de cada { $unit }
flaw_only_first_positions =
    { $count ->
        [one] examina só { $count } célula no início de cada { $unit }
       *[other] examina só as { $count } primeiras células de cada { $unit }
    }
flaw_cell_left_out = ignora a célula { $cell } na verificação por { $unit }
flaw_pair_left_out = nunca compara as células { $a } e { $b } de cada { $unit }
flaw_repeat_missed = não percebe um { $digit } repetido na verificação por { $unit }
flaw_absence_missed = aceita qualquer { $unit } em que só falte o { $digit }
flaw_neighbours = compara só as células vizinhas de cada { $unit }
flaw_compares_with_first = compara as células de cada { $unit } só com a primeira célula
flaw_exactly_twice = não percebe um algarismo que aparece mais de duas vezes por { $unit }
flaw_sum = aceita qualquer { $unit } cuja soma seja 45
flaw_product = aceita qualquer { $unit } cujo produto seja 362880
flaw_sum_and_product = aceita qualquer { $unit } com a soma e o produto certos
flaw_squares = aceita qualquer { $unit } com a soma e a soma dos quadrados certas
flaw_xor = aceita qualquer { $unit } em que o XOR dos algarismos dê 1
flaw_extremes = aceita qualquer { $unit } que tenha um 1 e um 9
flaw_stops_at_first = para assim que encontra { $unit } com erro
flaw_keeps_last = indica só o último caso de { $unit } com erro
flaw_seen_is_kept = não esquece os algarismos de cada { $unit } antes de seguir adiante
flaw_flag_is_kept = vê erro em cada { $unit } que vem depois do primeiro erro
flaw_transposed_both = confunde linhas com colunas
flaw_transposed = confunde linhas com colunas ao indicar { $units }
flaw_numbered_down = numera os blocos de cima para baixo, e não da esquerda para a direita
flaw_diagonal_blocks = examina só os três blocos da diagonal
flaw_overlapping = começa os blocos nas linhas e colunas 0, 1 e 2, e não 0, 3 e 6
flaw_top_left_four = examina só o canto 2x2 superior esquerdo de cada bloco
flaw_same_line_skipped = não percebe uma repetição em um bloco se as duas células estão na mesma linha ou coluna
flaw_counts_from_one = conta a partir de 1, e não de 0
flaw_stops_at_first_place = para no primeiro lugar com erro
flaw_stops_after_first_kind = indica só um tipo de lugar: ou linhas, ou colunas, ou blocos
flaw_blocks_only_if_lines_hold = só indica blocos se todas as linhas e colunas estiverem certas
flaw_names_no_places = acerta os veredictos, mas não indica nenhum ROW, COL ou BLK
flaw_status_ignores = diz VALID mesmo depois de encontrar { $unit } com erro
flaw_status_only_from = só diz INVALID quando há { $unit } com erro
flaw_status_ignores_zero = diz VALID se só encontrou erro no número 0
flaw_always_says_valid = diz VALID, não importa o que tenha encontrado
flaw_always_says_invalid = diz INVALID mesmo sem ter encontrado nada
flaw_status_reversed = troca VALID por INVALID e vice-versa
flaw_wants_diagonals = também exige que não haja repetições nas diagonais
mishap_segfault = o programa terminou com uma falha de segmentação
mishap_large_file = o programa gravou um arquivo grande demais
mishap_signal = o programa terminou com o sinal { $code }
mishap_exception = o programa terminou com a exceção { $code }
mishap_time = o programa excedeu o tempo limite
mishap_flood = o programa imprimiu mais de 1 MiB
mishap_memory = o programa usou memória demais
mishap_processes = o programa iniciou processos ou threads demais
mishap_not_run = não foi possível iniciar o programa
mishap_no_verdict = o programa não imprimiu VALID nem INVALID
mishap_both_verdicts = o programa imprimiu tanto VALID como INVALID
mishap_no_grid = o programa não imprimiu nenhuma grade legível
denied_reading = talvez só tenha falhado por causa da sandbox, que o impediu de ler { $path }; --allow dá acesso a um caminho
denied_writing = talvez só tenha falhado por causa da sandbox, que o impediu de gravar em { $path }
denied_socket = talvez só tenha falhado por causa da sandbox, que não lhe deu nenhum socket
denied_variable = talvez só tenha falhado por causa da sandbox, que não transmite { $name }; escreva o valor no comando
run_from = { $language } ({ $tool }), a partir de { $file }
run_argument = recebe o nome de um arquivo como argumento
run_input = lê a grade da entrada padrão
run_asks = pede o nome de um arquivo
run_own_files = abre arquivos de nomes fixos, e cada teste foi colocado neles
run_menu = recebeu 1 no menu e, depois, o nome de um arquivo
part_verdict = Veredicto
program_no_files = não há nenhum arquivo para executar
program_versions = há várias versões, e não se sabe qual é a que vale
program_unknown_language = nenhum arquivo está em Python, C, C++, Java ou C#
program_no_tool = { $language } não está instalado aqui
program_did_not_read = o programa deu a mesma resposta em todos os testes, por isso talvez não os tenha lido
program_way_unknown = não está claro como o programa recebe a grade
program_asks_for_more = o programa pede mais do que a grade, e a resposta depende disso
program_mixes_files = o programa percorre vários arquivos e responde de outro modo quando eles contêm grades diferentes
program_error = no teste { $test }, o programa terminou sem resposta
program_never_ends = no teste { $test }, o programa imprimiu sem parar, e só o início foi lido
program_unexplained = no teste { $test }, só o veredicto está certo, e nenhum erro conhecido explica isso; a saída pode ter sido mal interpretada
program_build_failed = a compilação falhou
program_build_mishap = a compilação falhou, pois { $mishap }
program_no_answer = nenhum teste teve resposta; no primeiro, { $mishap }
program_tests_not_run =
    { $count ->
        [one] { $count } teste não foi executado, após o tempo se esgotar três vezes seguidas ou uma falha ao iniciar
       *[other] { $count } testes não foram executados, após o tempo se esgotar três vezes seguidas ou uma falha ao iniciar
    }
program_other_version = { $file } pode ser outra versão
program_packed = { $file } não foi descompactado e pode conter o programa
program_unclear_output = a saída do teste { $test } pode ser interpretada de outro modo
program_late_exception = no teste { $test }, há uma exceção depois da resposta certa
program_not_scored = sem nota, porque { $cause }
test_differs = esperava-se { $right }, mas o resultado foi { $claim }
test_unsolved = a grade do programa não resolve o sudoku
tests_failed =
    { $all ->
        [one] falhou em { $count } de { $all } teste
       *[other] falhou em { $count } de { $all } testes
    }
tests_with_mishap =
    { $count ->
        [one] em { $count } teste, { $mishap }
       *[other] em { $count } testes, { $mishap }
    }
trial_hindered = Não foi possível testar o seu programa por completo: { $cause }.
trial_piped = Com a grade na entrada padrão:
trial_how = Seu programa: { $how }.
score_of = { $score } de { $most }
trial_flaw = Seu verificador { $flaw }.
trial_passes =
    { $all ->
        [one] Ele passou em { $count } de { $all } teste.
       *[other] Ele passou em { $count } de { $all } testes.
    }
trial_smallest = O menor teste em que ele falhou é { $name }:
trial_any_solution = uma grade completa que mantenha os números iniciais e respeite todas as regras
trial_expected = Esperado:
trial_silent = Ele não imprimiu nada.
trial_printed = Ele imprimiu:
trial_errors = Na saída de erro padrão:
trial_read_as = Isso foi lido como:
trial_mishap = O teste falhou porque { $mishap }.

## Why a file gave no grid

other_size = parece uma grade de outro tamanho, { $side }×{ $side }
at_line = linha { $line }
file_is_empty = o arquivo está vazio
no_grid = nenhuma grade encontrada: esperavam-se { $side } linhas de { $side } números
only_link = nenhuma grade encontrada, só um link; faça o download do conteúdo dele
line_too_long = excede o limite de 1 MiB por linha
only_picture = não é possível ler a grade em uma imagem deste tipo; use JPEG ou PNG, ou digite os números
is_link = é um link ou um desenho, que pode ser a resposta
holds_link = contém um link, que pode levar à resposta
not_downloaded = está no lugar de um arquivo cujo download falhou
is_email = é um e-mail, cujo anexo pode ser a resposta
holds_picture = contém uma imagem, que pode ser a resposta
other_homework = a página é de outra tarefa
own_report = isto é um relatório, e não uma grade
nothing_opened = só foram enviados arquivos ocultos, atalhos ou arquivos deixados de fora
too_many_grids = excede o limite de { $most } grades
not_a_digit = { $word } não é um algarismo
not_a_number = { $word } não é um número
negative_blanks = um número como -1 parece indicar uma célula vazia; escreva 0 ou um ponto
unknown_blank = { $mark } parece indicar uma célula vazia; escreva 0 ou um ponto
undecodable = não é possível ler um caractere; salve o arquivo como texto UTF-8
mixed_encodings = foi acrescentado texto simples a este arquivo UTF-16; escreva tudo em uma só codificação
row_length =
    { $count ->
        [one] { $count } valor em vez de { $side }
       *[other] { $count } valores em vez de { $side }
    }
rows_wrapped =
    { $count ->
        [one] { $count } valor em vez de { $side }; ponha cada linha da grade em uma só linha de texto
       *[other] { $count } valores em vez de { $side }; ponha cada linha da grade em uma só linha de texto
    }
grid_length = { $count } valores em vez dos { $area } de uma grade inteira
uneven_groups = os grupos de algarismos têm tamanhos diferentes
unseparated = em uma grade maior que 9x9, ponha um espaço ou uma vírgula entre os números
faint_text = há texto da mesma cor do fundo; apague-o ou torne-o visível
grid_rounded = uma planilha arredondou esta grade como se fosse um número; formate a célula como texto
row_labels = a primeira coluna pode ser a numeração das linhas; escreva 0 em cada célula vazia
words_beside = o texto ao lado das linhas não as numera em ordem; remova-o ou corrija os rótulos
may_be_no_row = os números ao lado destas palavras podem não ser uma linha da grade; ponha cada linha da grade sozinha em uma linha de texto
unclear_symbols = não está claro o que as letras e os algarismos representam
unknown_layout = o texto até a linha { $last_line } parece uma grade, em uma disposição que não é possível ler; escreva { $side } linhas de { $side } números
undivided = as linhas de números até a linha { $last_line } não se dividem em grades de { $side }; falta ou sobra uma
undivided_earlier = as linhas de números até a linha { $last_line } não se dividem em grades de { $side }; falta ou sobra uma, talvez antes: os veredictos a partir da linha { $line } podem estar deslocados
uneven_fields = valores e campos vazios: { $fields }, mas a linha { $usual_line } tem { $usual_fields }; escreva 0 em cada célula vazia
column_count =
    { $count ->
        [one] números em { $count } coluna em vez de { $side }; escreva 0 em cada célula vazia
       *[other] números em { $count } colunas em vez de { $side }; escreva 0 em cada célula vazia
    }
extra_row = { $count } linhas em vez de { $side }; remova a linha a mais ou a que numera as colunas
row_count =
    { $count ->
        [one] { $count } linha em vez de { $side }
       *[other] { $count } linhas em vez de { $side }
    }
text_between_rows = texto entre as linhas; coloque-o acima ou abaixo da grade
scattered = { $count } valores que não formam um quadrado { $side }x{ $side } claro; escreva 0 em cada célula vazia
partly_hidden = parte da grade está em linhas ou colunas ocultas; torne-as visíveis
not_a_row = isto não é uma linha de { $side } números
no_ruled_grid = não foi encontrada nenhuma grade desenhada; a imagem deve ser nítida e mostrar todos os traços da grade, e uma grade só de texto deve ser enviada como texto
grid_cut_off = a grade está cortada; tire outra foto em que ela apareça inteira
other_lines = os traços formam { $rows } por { $columns } células, e não { $side } por { $side }; parte da grade está escondida?
picture_needs_digits = só é possível ler a imagem de uma grade de algarismos, de até 9x9
unsure_cells =
    { $count ->
        [one] não é possível ler { $count } célula com segurança
       *[other] não é possível ler { $count } células com segurança
    }
no_named_fields = nenhum campo se chama { $name }; este arquivo não tem campos com nome
no_such_field = nenhum campo se chama { $name }; os campos são { $fields }
lacks_field = este registro não tem o campo { $name }
many_lack_grids = a partir daqui, muitos registros não têm grade onde os posteriores têm; as linhas deles estão faltando, ou então ignore esse campo
only_an_example = o prompt tem um exemplo resolvido, mas nenhum sudoku que se possa ler
record_has_several_puzzles = o registro tem vários sudokus diferentes
other_puzzle_in_text = a resposta não respeita uma grade anterior do mesmo texto, que pode ser o sudoku proposto ou um rascunho
puzzle_too_late = este sudoku vem depois de respostas demais, que foram verificadas sem ele; coloque-o no início
repeated_field = vários campos se chamam { $name }
empty_field = o campo { $name } está vazio
no_grid_in_field = o campo { $name } não contém nenhuma grade
named_grids = o campo { $name } contém várias grades com nome; indique uma delas, como { $first }
uncalculated_formula = uma fórmula foi salva sem o resultado; abra o arquivo em um editor de planilhas e salve-o
no_grid_in_record = este registro não contém nenhuma grade
no_puzzle_in_field = o campo { $name } não contém nenhum sudoku com o qual comparar a resposta
too_many_fields = { $count } campos, mas o cabeçalho tem { $titles }; ponha entre aspas os campos que contêm o separador
unclosed_quote = há aspas abertas que não foram fechadas
json_damaged = o JSON está danificado aqui, por isso o resto deste valor não é lido
json_cut_off = o JSON está cortado aqui
unknown_arrangement = isto parece uma grade; escreva-a como um array de linhas de números
record_too_large = excede o limite de 16 MiB por campo e 48 MiB por registro; salve tabelas grandes com um registro por linha
record_too_deep = o aninhamento excede o limite de 64 níveis
at_sheet_row = planilha { $sheet }, linha { $row }
at_sheet_cell = planilha { $sheet }, célula { $cell }
at_text_box = planilha { $sheet }, caixa de texto, linha { $line }
at_field = linha { $line }, campo { $field }
at_page = página { $page }
at_table_row = tabela { $number }, linha { $row }
at_table_cell = tabela { $number }, linha { $row }, coluna { $column }
file_shrank = o arquivo foi cortado durante a leitura; tente de novo quando nada o estiver alterando
damaged = { $file } está com defeito ({ $how }); obtenha uma nova cópia
streamed_tar_too_large = os arquivos de um tar em gzip, aninhado ou recebido por pipe excedem o limite de 64 MiB; descompacte-o primeiro
pdf_too_large = o PDF excede o limite de { $most } GiB; divida-o
too_many_pages = o PDF excede o limite de { $most } páginas; divida-o
too_much_drawing = o texto e os desenhos do PDF, descompactados, excedem o limite de { $most } MiB; divida-o
too_many_pixels = a imagem excede o limite de { $most } megapixels ou de { $side } pixels de lado; salve-a em tamanho menor
no_room_for_picture = não há memória suficiente para a imagem; salve-a em tamanho menor
too_large_unpacked = { $file } excede o limite de 64 MiB após a descompactação
archive_swells = ao ser descompactado, o arquivo excede o limite de 64 MiB e de { $most } vezes o próprio tamanho
archives_too_deep = os arquivos compactados uns dentro dos outros excedem o limite de { $most } níveis
long_tar_header = um nome ou cabeçalho do tar excede o limite de { $most } KiB
too_many_tar_entries = o tar excede o limite de { $most } itens ou de { $size } MiB de nomes; descompacte-o primeiro
tar_entry_in_pieces = o tar guarda isto como arquivo esparso ou dividido; descompacte o tar primeiro
encrypted_zip = o zip está criptografado; envie-o sem senha
encrypted_document = o arquivo está criptografado; salve-o sem senha
unknown_compression = o método de compressão { $method } não é suportado; descompacte o zip primeiro
heic_photo = esta é uma foto HEIC, que não pode ser lida; salve-a como JPEG no Fotos ou na Pré-Visualização, ou escolha Câmera > Formatos > Mais Compatível no iPhone
unknown_image = esta é uma imagem { $format }, que não pode ser lida; salve-a como JPEG, PNG ou PDF
image_not_text = isto é uma imagem { $format }, e não texto; digite os números em um arquivo de texto
file_not_text = isto é um arquivo { $format }, e não texto; salve a grade como arquivo de texto
unknown_encoding = isto não é texto em uma codificação legível; salve a grade como texto UTF-8
unknown_office_file = não é possível ler este tipo de arquivo do Office; salve-o como .docx, .xlsx ou texto simples
pdf_out_of_memory = o PDF exige mais memória do que a disponível ou do que o limite de { $mebibytes } MiB; obtenha uma cópia mais simples
pdf_out_of_time = o PDF demora mais do que o limite de { $seconds } s; obtenha uma cópia mais simples
pdf_crashed = o leitor de PDF falhou neste arquivo ou foi encerrado pelo sistema; obtenha uma cópia mais simples
pdf_given_up = sem leitura, pois { $count } páginas anteriores fizeram o leitor de PDF parar; divida o PDF
pdf_reader_not_started = não foi possível iniciar o processo que lê PDFs ({ $words })
kind_file = o arquivo
kind_zip = o zip
kind_zip_entry = o item do zip
kind_streamed_zip = o arquivo compactado aninhado ou recebido por pipe
kind_gzip = o arquivo gzip
kind_tar = o tar
kind_document = o documento
kind_spreadsheet = a planilha
kind_picture = a imagem
kind_pdf = o PDF
kind_page = a página
kind_puzzle_file = o arquivo do sudoku
kind_table = a tabela
damage_no_contents = falta o índice do conteúdo
damage_contents_lost = parte do índice do conteúdo se perdeu
damage_size = não tem o tamanho declarado
damage_checksum = a soma de verificação está errada
damage_nesting = tem níveis de aninhamento demais
damage_cut_short = falta o final
damage_not_as_named = não contém o que o nome indica
damage_reader_gave_up = o leitor desistiu
damage_unreadable = uma parte não pode ser lida
cells_need_puzzle = Para dar nota por células certas, é preciso ter o sudoku que você propôs.
cells_need_solution = Para dar nota por células certas, o sudoku precisa ter exatamente uma solução. Confira os números.
same_puzzle_name = Há dois sudokus com o nome { $puzzle }. Remova um.
mixed_shapes = { $puzzle } é { $shape }, ao contrário de { $first }. Corrija cada tamanho separadamente.
points_out_of_range = A nota máxima deve ser um número de 0,01 a 1000000, sem separador de milhares.
puzzle_beside_homework = A tarefa já tem os seus próprios sudokus e não precisa de outros.
cannot_open = Não é possível abrir { $file }: { $cause }.
nothing_to_mark = Não há respostas em { $file }.
other_layout = Os nomes dos arquivos não seguem este formato: { $layout }.
level_out_of_reach = Um sudoku { $side }×{ $side } não pode passar do nível { $level }.
too_many_puzzles = Uma tarefa pode ter até { $most } sudokus { $side }×{ $side }, somando todos os alunos.
homework_too_large = A tarefa ficaria grande demais para ser lida depois. Divida a turma.
not_an_assignment = { $file } não é o arquivo da tarefa que veio com as folhas de exercícios.
newer_assignment = { $file } é de uma versão mais recente deste aplicativo.
changed_assignment = { $file } foi alterado ou danificado depois de criado. Use o original.
change_unclear = uma das suas alterações não pode ser aplicada
wrong_assignment = Respostas que não correspondem à tarefa: { $misfits } de { $answers }. Será que é outra tarefa, ou são outras respostas?
wrong_puzzle = Respostas que não correspondem ao sudoku: { $misfits } de { $answers }. Será que é outro sudoku, ou são outras respostas?
cannot_use = Não é possível usar { $file }: { $cause }.
which_mark_column = Qual coluna de { $file } recebe as notas?
list_takes_words = { $file } aceita conceitos, e não pontos.
list_has_no_worth = { $file } não diz quanto vale esta tarefa. Preencha a nota máxima.
list_past_maximum = { $file } não aceita notas acima de { $maximum }, por isso ignoraria uma nota { $points }.
list_has_no_maximum = Quanto vale a coluna { $title } de { $file }? Preencha a nota máxima.
which_name_column = Qual coluna de { $file } tem os nomes dos alunos?
list_takes_no_column = { $file } vem do sistema da sua escola, que não aceita colunas novas.
list_has_column = { $file } já tem uma coluna { $title }.
list_shows_percentage = a coluna mostra uma porcentagem; configure-a para mostrar a pontuação e exporte de novo
list_column_is_total = o Canvas trata uma coluna chamada { $title } como um total e não a importaria; mude o nome da tarefa e exporte de novo
list_side_by_side = há duas colunas { $title }; ponha cada aluno em uma linha própria
list_second_table = na linha { $row } começa outra tabela, cujas colunas ou nota máxima podem ser diferentes; use um arquivo para cada turma
list_is_empty = não contém nenhum aluno
list_lacks_column = não há coluna para esta tarefa; adicione uma e exporte de novo
which_task = Qual tarefa de { $file } é a de sudoku?
which_id_field = Qual coluna de { $file } identifica cada aluno?
which_answer_field = Qual coluna de { $file } contém as respostas?
download_unlike_choices = o que você escolheu antes não corresponde a este conteúdo
download_drafts = não é possível distinguir os rascunhos do que foi entregue; adicione só a pasta dos arquivos entregues
download_metadata = o submission_metadata.yml está danificado ou é grande demais
download_no_responses = não é uma única tabela de respostas, com cabeçalho e sem linhas mais longas do que ele
cannot_mark = Não é possível corrigir { $file }: { $cause }.
table_not_csv = não é um arquivo CSV nem uma planilha; exporte ou salve em um desses formatos
table_unclosed_quote = linha { $row }: há aspas que não foram fechadas
table_long_line = uma linha excede o limite de 1 MiB
table_too_large = excede o limite de { $rows } linhas ou de { $cells } células
table_several_sheets = tanto a planilha { $first } como a planilha { $second } podem ser a certa; salve só a certa, à parte
change_nobody = este aluno já não está na turma
change_several = agora há vários alunos com esse nome
change_not_a_mark = { $text } não é uma nota, como 7,5
change_other_puzzles = os sudokus mudaram
change_no_grid = não há nenhuma grade deste aluno para alterar
change_no_file = esse arquivo já não está lá
change_contradicts = outra alteração sua diz algo diferente
change_other_full_marks = a nota máxima era { $then } e agora é { $now }
grid_not_among_others = uma das grades da página não foi encontrada; todos os seus traços devem aparecer com nitidez

## School systems

upload_blackboard_1 = Abra o Centro de notas.
upload_blackboard_2 = Em Trabalhar off-line, escolha Fazer upload e selecione o arquivo do livro de notas.
upload_blackboard_3 = Confira a coluna e envie.
layout_download = um download do { $system }
upload_brightspace_1 = Abra Notas.
upload_import = Escolha Importar e selecione o arquivo do livro de notas.
upload_brightspace_3 = Confira a pré-visualização e importe.
upload_open_submissions = Abra os envios da tarefa.
upload_brightspace_5 = Escolha Adicionar Arquivos de Comentários e selecione o zip tal como está.
upload_canvas_1 = Abra as Notas do curso.
upload_canvas_3 = Confira as alterações que o Canvas mostra e salve-as.
upload_open_assignment = Abra a tarefa.
upload_canvas_5 = Escolha Recarregar envios e selecione o zip tal como está.
layout_gradescope = uma exportação do Gradescope
layout_folders = uma pasta por aluno
layout_files = um arquivo por aluno
layout_one = o trabalho de um aluno
upload_moodle_2 = Escolha Enviar planilha de notas e selecione o arquivo do livro de notas.
upload_moodle_3 = Confira as alterações e confirme. O Moodle ignora as notas mais recentes do que a sua planilha.
upload_moodle_5 = Escolha Enviar múltiplos arquivos de feedback em um zip e selecione o zip tal como está.
layout_responses = as respostas de um formulário

## Letters

letter_heading = Feedback do sudoku
letter_mark_elsewhere = Sua nota está no livro de notas.
letter_result = Resultado: { $result }
letter_grid = Sua grade:
letter_comment = Recado do(a) professor(a): { $comment }
letter_right = Todas as regras foram respeitadas.
letter_not_theirs = Esta grade não é do sudoku que você recebeu.
letter_unchecked = Não foi possível verificar: { $cause }
result_by_hand = Corrigido pelo(a) professor(a)
result_right = Certo
result_wrong = Ainda não está certo
result_unfinished = Ainda falta terminar
result_unread = Não foi possível ler
result_missing = Nada foi entregue
result_excused = Entrega dispensada
letter_no_score = Ainda sem nota: o(a) professor(a) vai ver o que você enviou.
letter_score = Pontuação: { $score }
letter_more = E mais { $count }.
letters_lacking = sem arquivo de feedback para { $students }: { $names }. O Canvas só aceita de volta um arquivo do mesmo tipo que o aluno enviou, e nenhum para respostas digitadas
letters_by_hand = feedback com o nome do aluno, para você distribuir, para { $students }: { $names }
ring_slip = Um círculo marca um número errado.
ring_clash = Um círculo marca um conflito.

## Worksheets and keys

spare_file = reserva { $number }
spreadsheet_for = Para { $name }
spreadsheet_row = L{ $number }
spreadsheet_column = C{ $number }
spreadsheet_range = Digite um número de 1 a { $side }.
copy_and_puzzle = cópia { $copy }, sudoku { $puzzle } de { $count }
key_title = Gabarito: { $title }
key_unsolved = nenhuma solução única encontrada
name_line = Nome

## The class page

late_count = { $count } com atraso; nenhuma penalidade foi aplicada
test_not_run = não executado
feedback = Feedback
lesson_boxes =
    { $count ->
        [one] { $count } aluno errou só nos blocos: as linhas e as colunas estavam certas.
       *[other] { $count } alunos erraram só nos blocos: as linhas e as colunas estavam certas.
    }
lesson_rows =
    { $count ->
        [one] { $count } aluno errou só nas linhas.
       *[other] { $count } alunos erraram só nas linhas.
    }
lesson_columns =
    { $count ->
        [one] { $count } aluno errou só nas colunas.
       *[other] { $count } alunos erraram só nas colunas.
    }
lesson_extra =
    { $count ->
        [one] { $count } aluno respeitou as regras habituais e errou só nas regras extras deste sudoku.
       *[other] { $count } alunos respeitaram as regras habituais e erraram só nas regras extras deste sudoku.
    }
lesson_given =
    { $count ->
        [one] { $count } aluno mudou um número inicial do sudoku.
       *[other] { $count } alunos mudaram um número inicial do sudoku.
    }
lesson_unfinished =
    { $count ->
        [one] { $count } aluno não terminou.
       *[other] { $count } alunos não terminaram.
    }
lesson_wrong_at =
    { $count ->
        [one] { $count } aluno cometeu o primeiro erro em um passo que exige: { $meaning } ({ $name }).
       *[other] { $count } alunos cometeram o primeiro erro em um passo que exige: { $meaning } ({ $name }).
    }
lesson_stopped_at =
    { $count ->
        [one] { $count } aluno parou em um passo que exige: { $meaning } ({ $name }).
       *[other] { $count } alunos pararam em um passo que exige: { $meaning } ({ $name }).
    }
page_note = Observação: { $note }.
page_no_puzzle = Nenhum sudoku foi indicado, por isso qualquer grade correta é aceita.
page_some_failures = Todos estão na lista, mas só são desenhadas as primeiras 2000 respostas não válidas, de { $count }.
page_some_valid = Todos estão na lista, mas só são desenhadas as primeiras 2000 respostas válidas, de { $count }.
figure_students = alunos
figure_missing = sem entrega
figure_look = para revisar
figure_mean = média de { $count } com nota, em um máximo de { $most }
figure_median = mediana
page_class = Resultados da turma
puzzles =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
page_file_is = Arquivo: { $file }
page_copy = Cópia { $number }
page_sharers = Quem entregou esta mesma grade errada: { $names }
page_changes = Alterações: { $changes }
page_comment = Seu comentário: { $comment }
page_no_score = sem nota

## Report pages

page_note_differs = a anotação diz { $says }
page_first_failures = Esta página desenha as primeiras 2000 grades não válidas, de { $count }. Um relatório CSV lista todas.
page_first_valid = Esta página desenha as primeiras 2000 grades válidas, de { $count }. Um relatório CSV lista todas.
figure_checked = verificadas
figure_files = arquivos
figure_valid = válidas
figure_not_valid = não válidas
page_answers = Respostas de sudoku
reading_crossed_out = riscada ou corrigida
reading_blank = vazia
page_mistake_count =
    { $count ->
        [one] { $mistake } ({ $count } resposta)
       *[other] { $mistake } ({ $count } respostas)
    }
page_private = Só para o(a) professor(a).
page_private_why = Esta página mostra nomes, notas e soluções.
page_teach = O que ensinar a seguir
page_spread = Distribuição das notas
page_verdicts = Veredictos
page_look = Para revisar
page_no_look = Nada para revisar.
page_some_rows = Esta página tem linhas para { $count } do total. Um relatório CSV traz a lista completa.
page_choose_look = Escolha “Para revisar” abaixo para ver tudo.
page_same_grid = A mesma grade errada
same_mistakes = mesmos erros { $number }
page_find_same = Procure “mesmos erros” abaixo para ver tudo.
page_heat = Células com mais erros
page_heat_label = Quantas respostas erraram cada célula
page_heat_key = Respostas com essa célula errada.
page_heat_none = Nenhuma célula estava errada.
page_heat_left_out = De fora, por não se saber quais células estão erradas: { $count }.
page_commonest = Erros mais comuns
page_unsure = Células duvidosas
page_settle = Para resolver essas dúvidas, escreva o conteúdo de cada célula na coluna “answer” das suas correções.
page_read_as = Lida como { $reading }
page_cell_picture = A célula tal como foi escrita
page_find = Procurar
page_numbered = erros linha coluna bloco diagonal gaiola
page_find_student = nome, ID ou problema
page_find_file = arquivo ou problema
page_show = Mostrar
page_everything = Tudo
page_close_all = Fechar tudo
page_open_all = Abrir tudo
page_shown = mostrando { $count } de { $all }
page_grid_label = A grade da resposta
page_filter = Há um filtro ativo ({ $filters }): { $shown }.
page_student = Aluno
page_file = Arquivo
page_id = ID
page_line = Linha
page_status = Situação
page_score = Pontuação
page_problems = Problemas
page_late = com atraso
page_corrected = alterado
page_look_tag = revisar
page_look_label = Para revisar:
page_their_page = Página do aluno
page_grid_key = Na grade, os números iniciais estão em negrito sobre cinza, um círculo marca um conflito e um número pequeno no canto inferior mostra o que a célula deveria ter. Aponte para um motivo para ver as suas células.

## Reports

brackets_slip = [ ] marca um número errado.
brackets_clash = [ ] marca um conflito.
legend_plain = As linhas e as colunas são contadas a partir de 1, e os blocos vão da esquerda para a direita e de cima para baixo.
legend_technical = As linhas e as colunas são contadas a partir de 0.
cells_blank =
    { $count ->
        [one] { $count } célula ainda está vazia.
       *[other] { $count } células ainda estão vazias.
    }
change_cell = a célula na { $cell } tem { $found } e deveria ter { $number }
right_so_far = todos os números preenchidos até agora estão certos
no_small_fix = não foi encontrada nenhuma correção simples

## Marking in the app

copy_made_for = Cópia { $number }, feita para { $name }
same_grid_by = A mesma grade errada foi entregue por { $names }.
puzzle_ambiguous = O sudoku tem várias soluções. Falta algum número?
ruling_blank = a célula na { $cell } está vazia
ruling_cell = a célula na { $cell } tem o { $number }
ruling_grid = a grade do aluno, digitada
ruling_score = nota { $score }
ruling_comment = o comentário “{ $text }”
ruling_file = { $file } é deste aluno
ruling_copy = este aluno recebeu a cópia { $number }
ruling_left_out = um arquivo ou uma página fica de fora
ruling_looked = parece certo
ruling_excused = entrega dispensada
choice_an_answer = É o trabalho de um aluno
choice_right = Isso mesmo
taken_for_puzzle = { $file } foi considerado o sudoku que você propôs.
list_matches_few = A maioria dos trabalhos não corresponde a ninguém em { $file }. É a lista da turma certa?
choice_side = Corrigir como { $side }×{ $side }
grids_of_other_size = Estas grades parecem ser { $side }×{ $side }.
grids_unlike_puzzle = As respostas parecem grades { $side }×{ $side }, mas o sudoku é { $own }×{ $own }. É o sudoku certo?
no_grid_read = Não foi possível ler nenhuma grade no que você adicionou. São os arquivos certos?
puzzle_not_added = Você não adicionou o sudoku, por isso qualquer grade correta é aceita, mesmo que seja de outro sudoku.
has_no_solution = ele não tem solução, por isso nenhuma resposta pode estar certa
has_several_solutions = ele tem várias soluções, e qualquer uma delas está certa
check_the_puzzle = confira o sudoku { $name }: { $finding }
choice_put_back = Incluir de novo
you_left_out = Você deixou de fora: { $label }.
choice_discard = Descartar essa alteração
change_not_applied = Sua alteração para { $name } não foi aplicada: { $change }. { $cause }
what_you_added = tudo o que você adicionou
result_by_you = Corrigido por você
result_in_gradebook = No livro de notas: { $mark }
result_unclear = Há células duvidosas
choice_added_last = { $name } (adicionado por último)
choice_added_earlier = { $name } (adicionado antes)
choice_leave_out = Deixar de fora
choice_no_puzzle = Não, são trabalhos de alunos
choice_newer = Sim, usar só o mais recente
choice_partial = Não, tem só parte dos trabalhos
choice_one = De um aluno
choice_several = De vários alunos
choice_later = Usar o que foi adicionado por último
choice_earlier = Manter o que já estava aqui
choice_both = São de alunos diferentes: manter os dois
choice_no_gradebook = Corrigir sem preencher o livro de notas
choice_no_list = Corrigir sem a lista
choice_afresh = Analisar as respostas de novo
choice_no_column = Não adicionar coluna
choice_right_or_wrong = Corrigir como certo ou errado
choice_assignment = Usar só a tarefa
added_already =
    { $count ->
        [one] Ficou de fora { $count } arquivo que você já tinha adicionado.
       *[other] Ficaram de fora { $count } arquivos que você já tinha adicionado.
    }
work_newer = Esse trabalho foi salvo por uma versão mais recente deste aplicativo. Abra-o nessa versão.
work_damaged = Esse trabalho salvo está danificado e não pode ser aberto.
file_lost = O navegador perdeu um dos arquivos. Remova-o e adicione-o de novo: as suas alterações são mantidas.
file_is_no_puzzle = { $file } não pode ser o sudoku: { $cause }.
this_is_no_puzzle = Isto não pode ser o sudoku: { $cause }.
give_one_grid = Isso contém várias grades. Use só uma.
paste_the_puzzle = Copie o texto do sudoku desse documento e cole aqui.
puzzle_is_empty = O sudoku ainda não tem números.
puzzle_unsolvable = Este sudoku não tem solução. Confira os números.
check_marked_cells = Confira primeiro as células marcadas: não foi possível lê-las com segurança.
which_list = Qual destas listas da turma deve ser usada?
which_assignment = Qual destas tarefas deve ser usada?
which_one = Qual destes deve ser usado?
is_one_the_puzzle = Algum destes é um sudoku que você propôs?
is_second_puzzle = { $name } substitui o sudoku { $earlier }?
choice_replaces = Sim, substitui
choice_all_puzzles = Não, os alunos fizeram os dois
same_name_is_here = Já há outros trabalhos aqui com o mesmo nome: { $names }.
one_or_many = { $name } é o trabalho de um aluno ou de vários?
is_newer_download = { $name } é um download mais recente da turma inteira?
above_full_marks = Isso é mais do que a nota máxima, { $most }.
add_answers = Agora adicione as respostas dos alunos.
student_gone = Esse aluno já não está na turma.
student_nameless = Nada distingue este aluno de outro com o mesmo nome. Adicione uma lista da turma com IDs.
no_pdf = Não foi possível criar o PDF.
likely_slip = O erro provavelmente está na { $cells }: sem esse número, é possível terminar a grade.
pages_passed_on =
    { $count ->
        [one] { $count } página de { $file } foi para a tarefa { $title }, para a qual foi impressa.
       *[other] { $count } páginas de { $file } foram para a tarefa { $title }, para a qual foram impressas.
    }
earlier_class = Trabalho anterior
late_page = página atrasada

## The register, and the table of marks

register_student = aluno
register_date = data
register_full_marks = nota máxima
register_average = média, %
register_trend = tendência
register_next_level = talvez possa passar ao nível
register_notes = observações
register_missing = sem entrega
register_late = com atraso
register_needs_a_look = para revisar
register_in_gradebook = livro de notas: { $mark }
register_too_large = O diário de classe é grande demais para uma planilha.
trend_rising = em alta
trend_steady = estável
trend_falling = em queda
table_id = ID
table_result = resultado
table_mark = nota
table_feedback = feedback
ui_main_menu = Menu principal
ui_wipe_question = Apagar tudo?
ui_wipe_confirm = Sim, apagar tudo
ui_wiped = Tudo foi apagado deste navegador.
ui_save_work = Salvar meu trabalho em um arquivo
ui_open_work = Abrir trabalho salvo
ui_wipe = Apagar tudo
ui_privacy = Nada sai deste computador, e o que o navegador guarda é criptografado.
ui_wipe_explained = Todas as turmas, com seus nomes, respostas e notas, são removidas deste navegador, assim como a senha. Não é possível desfazer. Os downloads não são afetados.

## Screens: classes and the register

ui_classes = Turmas
ui_your_classes = Suas turmas
ui_add_class = Adicionar uma turma
ui_a_new_class = Uma turma nova
ui_numbered_class = Turma { $number }
ui_sample_week = Semana { $number }
ui_drop_on_home = Solte aqui, em qualquer lugar, digitalizações ou fotos das folhas de exercícios: cada página encontra a sua tarefa.
ui_count_homeworks =
    { $count ->
        [one] { $count } tarefa
       *[other] { $count } tarefas
    }
ui_count_missing =
    { $count ->
        [one] { $count } sem entrega
       *[other] { $count } sem entrega
    }
ui_not_marked_yet = falta corrigir
ui_has_a_question = tem uma pergunta
ui_waiting_for_work = aguardando entregas
ui_need_a_look =
    { $count ->
        [one] { $count } para revisar
       *[other] { $count } para revisar
    }
ui_need_a_name =
    { $count ->
        [one] { $count } sem nome
       *[other] { $count } sem nome
    }
ui_is_marked = corrigida
ui_which_homework = De qual tarefa é isto?
ui_which_homework_explained = Nenhum código indica isso. Se for de uma tarefa mais antiga, abra-a primeiro e solte os arquivos lá.
ui_new_homework_of = Uma tarefa nova para { $name }
ui_homeworks = Tarefas
ui_set_for_class = Criar nova tarefa
ui_add_work = Adicionar trabalhos para corrigir
ui_this_class = Esta turma
ui_class_name = Nome da turma
ui_name_needed = É preciso um nome.
ui_class_name_taken = Outra turma já tem esse nome.
ui_delete_class = Excluir esta turma
ui_this_homework = Esta tarefa
ui_date = Data
ui_list_has_changed = A lista da turma mudou desde que esta tarefa foi criada.
ui_use_newer_list = Corrigir com a lista atual
ui_delete_homework = Excluir esta tarefa
ui_deleted = Você excluiu { $name }.
ui_removed = Você removeu { $name }.
ui_removed_but_pages = { $name } foi removido. As páginas que foram para outras tarefas continuam lá.
ui_recently_deleted = Excluídos recentemente
ui_deleted_is_kept =
    { $count ->
        [one] Estes itens podem ser restaurados por { $count } dia.
       *[other] Estes itens podem ser restaurados por { $count } dias.
    }
ui_restore = Restaurar
ui_restore_it = Restaurar { $name }
ui_delete_for_good = Excluir estes itens de vez
ui_delete_for_good_question = Excluir de vez?
ui_delete_for_good_explained = Isso libera o espaço deles e não pode ser desfeito. Também não será possível desfazer nada do que você fez até agora.
ui_register = Diário de classe
ui_file_register = diário de classe
ui_download_register = Baixar o diário de classe
ui_register_to_come = As notas de cada aluno aparecerão aqui, semana a semana.
ui_average = Média
ui_average_explained = A média conta apenas as notas que existem, e nenhuma que ainda precise de revisão.
ui_trend = Tendência
ui_not_in_class = fora da lista da turma
ui_also_known_as = antes: { $names }
ui_strangers =
    { $count ->
        [one] { $count } aluno tem notas, mas não está na lista da turma.
       *[other] { $count } alunos têm notas, mas não estão na lista da turma.
    }
ui_add_strangers = Adicionar à turma
ui_add_stranger = Adicionar
ui_add_stranger_name = Adicionar { $name } à turma
ui_student_added = { $name } agora está na lista da turma.
ui_same_as = { $name } é a mesma pessoa que
ui_same_student = As notas de { $name } agora contam para { $other }.
ui_students_added = A lista da turma foi atualizada.
ui_next_level = Hora de sudokus mais difíceis?
ui_next_level_explained = Quem aparece aqui tirou pelo menos 90% três vezes seguidas em um mesmo nível.
ui_may_be_ready = { $name } talvez possa passar ao nível { $level }.
ui_move_up = Subir de nível
ui_move_up_name = Subir de nível: { $name }
ui_moved_up = De agora em diante, { $name } recebe o nível { $level }.
ui_students = Alunos
ui_pupils_explained = Um nome ou nível alterado aqui vale para as tarefas que você criar de agora em diante.
ui_name_of = Nome de { $name }
ui_level_of = Nível de { $name }
ui_usual_level = O da turma
ui_pupil_name_taken = Outro aluno já tem esse nome. Acrescente uma inicial para diferenciá-los.
ui_add_students = Adicionar alunos
ui_add_these_students = Adicionar estes alunos à turma
ui_pupils_joined =
    { $count ->
        [one] { $count } aluno entrou na turma. Os demais, se houver, já estavam nela.
       *[other] { $count } alunos entraram na turma. Os demais, se houver, já estavam nela.
    }

## Screens: the password, tabs and saved copies

ui_keeping_work = Guardar seu trabalho
ui_only_this_tab = Seu trabalho só dura até você fechar ou deixar esta página.
ui_password_explained = Com uma senha, este navegador o guarda, e ninguém mais que use o computador consegue lê-lo.
ui_plain_copy_remains = Uma versão anterior do aplicativo deixou uma cópia que outras pessoas podem ler. Ela será apagada quando você definir uma senha ou salvar uma cópia.
ui_work_went = O trabalho que estava aqui não tinha senha, por isso se perdeu quando a página foi deixada. Abra uma cópia salva, se tiver uma.
ui_work_is_behind = Seu trabalho não tem senha e está na página anterior. Para recuperá-lo, pressione agora o botão Voltar do navegador.
ui_set_password = Definir uma senha
ui_new_password = Nova senha
ui_password_again = Repita a senha
ui_keep_my_work = Guardar meu trabalho
ui_not_now = Agora não
ui_password_is_final = Ninguém pode redefini-la. Se você a esquecer, precisará de uma cópia salva do seu trabalho.
ui_password_short = Use pelo menos { $count } caracteres. Algumas palavras juntas são fáceis de lembrar.
ui_passwords_differ = As duas senhas não são iguais. Digite-as de novo.
ui_password_not_stored = O armazenamento deste navegador não aceitou a senha, por isso nada mudou. Tente de novo ou salve seu trabalho em um arquivo.
ui_password_set = Seu trabalho está guardado, protegido pela sua senha.
ui_change_password = Alterar a senha
ui_lock = Bloquear
ui_not_locked = Parte do seu trabalho não está armazenada e seria perdida ao bloquear. Salve-o em um arquivo e depois feche esta aba.
ui_locked = Seu trabalho está bloqueado
ui_password = Senha
ui_unlock = Abrir meu trabalho
ui_wrong_password = Essa não é a senha. Confira o Caps Lock e tente de novo.
ui_forgot_password = Se você a esqueceu, pressione “{ $wipe }” e depois “{ $open }”, com a sua última cópia salva.
ui_open_elsewhere = O aplicativo está aberto em outra aba
ui_one_tab = Só uma aba funciona por vez, para que nenhuma nota se perca. Tudo o que foi digitado lá vem para cá.
ui_take_over = Continuar aqui
ui_tied_elsewhere = O trabalho daquela aba não tem senha, por isso não pode sair dela. Continue lá, ou defina uma senha lá e depois continue aqui.
ui_copy_due = É hora de salvar uma cópia: suas alterações desde { $date } não estão em nenhuma.
ui_browser_may_clear = Este navegador pode apagar o que guarda. O Safari faz isso após uma semana sem acesso.
ui_save_a_copy = Salvar uma cópia
ui_saved_work_alone = { $path } é um trabalho salvo, por isso nada foi adicionado. Abra-o sozinho e depois adicione o resto.
ui_open_work_question = O trabalho salvo tem outra versão de { $names }
ui_open_work_explained = Se você usar a versão salva, a que está aqui vai para “Excluídos recentemente”.
ui_use_saved = Usar a versão salva
ui_keep_both = Manter as duas
ui_not_saved_work = Esse arquivo não é um trabalho salvo, ou está danificado. Seu trabalho aqui continua como estava. Tente uma cópia anterior.
ui_opened_without_files =
    { $count ->
        [one] Seu trabalho salvo está aberto, com todas as notas, mas { $count } arquivo dele está danificado ou faltando. A tarefa correspondente vai pedi-lo de novo.
       *[other] Seu trabalho salvo está aberto, com todas as notas, mas { $count } arquivos dele estão danificados ou faltando. As tarefas correspondentes vão pedi-los de novo.
    }
ui_saved_without_files =
    { $count ->
        [one] A cópia tem todas as suas notas, mas falta { $count } arquivo que este navegador perdeu. Guarde também a cópia anterior.
       *[other] A cópia tem todas as suas notas, mas faltam { $count } arquivos que este navegador perdeu. Guarde também a cópia anterior.
    }
ui_older_work_unopened = Não foi possível abrir o trabalho de uma versão anterior do aplicativo, e ele fica como está. { $cause }
ui_files_not_loaded = O armazenamento deste navegador não responde. Nada foi perdido: tente de novo, ou feche o navegador e abra-o novamente.
ui_insecure_host = Esta página veio de um endereço sem https, em que o navegador não pode guardar seu trabalho com segurança. Ele só dura até você fechar ou recarregar a página. Baixe o aplicativo e abra-o a partir do seu computador.
ui_storage_overtaken = Outra aba assumiu antes que esta armazenasse tudo, por isso o que está aqui não está sendo guardado. Salve em um arquivo e abra-o na outra aba.
ui_storage_unopened = Este navegador contém um trabalho danificado ou de uma versão mais recente do aplicativo. Ele fica como está, por isso o que você fizer agora não será guardado. Use a versão mais recente, ou apague tudo e abra a sua última cópia salva.
ui_storage_full = Este navegador está sem espaço. Todo o seu trabalho está aqui, mas só até você fechar esta página. Salve-o em um arquivo ou libere espaço: exclua tarefas antigas e esvazie “Excluídos recentemente”.
ui_no_room_for_files = Este navegador não tem espaço para os arquivos mais recentes. Suas notas e seus comentários são mantidos, mas, se fechar esta página, você terá de adicionar esses arquivos de novo. Para liberar espaço, exclua tarefas antigas e esvazie “Excluídos recentemente”.

## Screens: setting homework

ui_the_homework = A tarefa
ui_about_homework_zip = Um único zip traz as folhas de exercícios para imprimir, um PDF e uma planilha para cada aluno, o gabarito e o arquivo da tarefa, que diz quem recebeu qual sudoku. Não repasse o zip inteiro aos alunos.
ui_download_homework = Baixar a tarefa
ui_file_homework = tarefa
ui_single_files = Um arquivo por vez
ui_for_students = Para os alunos
ui_when_work_is_back = Quando os trabalhos voltarem, solte-os aqui. Digitalizações e fotos também podem ser soltas na sua lista de turmas.
ui_for_class = Para a turma
ui_change_pupils = Alterar os alunos ou seus níveis
ui_have_own_level =
    { $count ->
        [one] { $count } tem nível próprio. Os demais recebem a dificuldade que você escolher aqui.
       *[other] { $count } têm nível próprio. Os demais recebem a dificuldade que você escolher aqui.
    }
ui_drop_list_or_puzzle = Solte a lista da turma ou uma foto do seu sudoku
ui_puzzle_was_read = Isso foi lido como o seu próprio sudoku.
ui_whole_number = Digite apenas um número inteiro, igual ou maior que { $least }.
ui_mend_fields_first = Primeiro, ajuste o campo marcado em vermelho.
ui_hand_out = Distribuir
ui_worksheets = Folhas de exercícios
ui_forms = PDFs para tablets
ui_spreadsheets = Planilhas
ui_keep_for_yourself = Para você guardar
ui_file_assignment = tarefa
ui_assignment_download = Arquivo da tarefa
ui_answer_key = Gabarito
ui_list_of_puzzles = Lista de sudokus
ui_mark_this_homework = Corrigir esta tarefa
ui_previous_page = Anterior
ui_page_of = Página { $number } de { $count }
ui_next_page = Próxima
ui_homework_title = Título
ui_sheets_language = Idioma das folhas
ui_new_puzzles = Sudokus novos
ui_my_own_puzzle = Meu próprio sudoku
ui_different_versions = Dar uma versão diferente a cada aluno, para evitar cola
ui_make_homework = Criar a tarefa
ui_students_from = Alunos de { $file }
ui_remove_list = Remover
ui_names_typed = Alunos, um nome por linha
ui_use_list_file = Usar um arquivo com a lista da turma
ui_numbered_copies = Ou este número de cópias sem nome
ui_puzzle_size = Tamanho
ui_difficulty = Dificuldade
ui_puzzles_each = Sudokus por aluno
ui_levels_hint = Para definir a dificuldade para cada aluno, escreva-a depois do nome e de uma vírgula, ou em uma coluna da lista da turma.
ui_levels_choose = Escolher…
ui_levels_none = A mesma para todos
ui_level_column = Coluna com a dificuldade para cada aluno
ui_levels_default = Os alunos com a célula vazia e as cópias de reserva recebem a dificuldade que você escolher para a tarefa.
ui_per_page_usual = Conforme o tamanho
ui_more_homework_choices = Mais opções
ui_instructions = Suas próprias instruções
ui_instructions_none = Nenhuma: as folhas trazem as regras
ui_per_page = Sudokus por página
ui_spares = Cópias de reserva
ui_decide_later = Decidir depois
ui_seed = Um número para gerar sempre os mesmos sudokus
ui_seed_none = Nenhum: sudokus novos a cada vez

## Screens: marking

ui_figure_students =
    { $count ->
        [one] aluno
       *[other] alunos
    }
ui_figure_correct =
    { $count ->
        [one] resposta certa
       *[other] respostas certas
    }
ui_figure_missing =
    { $count ->
        [one] sem entrega
       *[other] sem entrega
    }
ui_figure_average = média, em um máximo de { $full }
ui_settle_waiting =
    { $count ->
        [one] Revisar { $count } caso pendente
       *[other] Revisar os { $count } casos pendentes
    }
ui_find_student = Procurar um aluno
ui_student = Aluno
ui_result = Resultado
ui_mark = Nota
ui_show_other_students = Mostrar mais { $count }
ui_needs_a_look = para revisar
ui_same_wrong_grid = mesma grade errada
ui_late = com atraso
ui_changed_by_you = alterado por você
ui_marks = Notas
ui_about_gradebook = Sua lista da turma, com as notas preenchidas.
ui_file_gradebook = livro de notas
ui_gradebook = Livro de notas
ui_about_table = Uma planilha com uma linha por aluno. Adicione a exportação do seu livro de notas para recebê-la de volta preenchida.
ui_file_marks = notas
ui_table_of_marks = Tabela de notas
ui_feedback = Feedback
ui_about_feedback = Cada aluno vê o que está errado, mas não a solução.
ui_feedback_language = Idioma do feedback
ui_file_feedback = feedback
ui_letters = Um arquivo por aluno
ui_pages_to_print = Páginas para imprimir
ui_paper = Papel
ui_for_you = Para você
ui_about_report = Uma página com o que ensinar a seguir, a distribuição das notas e todas as grades. Ela mostra as soluções.
ui_file_report = relatório da turma
ui_class_report = Relatório da turma
ui_file_corrections = alterações
ui_list_of_changes = Lista das suas alterações
ui_no_mark_yet = Ainda sem nota:
ui_still_to_look_at = Falta revisar:
ui_settle_them = Revisar
ui_then_in_system = Depois, no { $system }
ui_drop_class_files = Solte as respostas, o sudoku ou a lista da turma
ui_drop_anything = Solte aqui tudo o que você tiver
ui_drop_in_any_order = Tudo de uma vez ou um por um. O aplicativo identifica cada arquivo.
ui_need_answers = As respostas
ui_about_answers = Uma pilha de folhas digitalizadas, fotos, arquivos digitados, as respostas de um formulário ou o zip do Canvas, Moodle, Blackboard, Brightspace, Classroom, Teams ou Gradescope.
ui_need_puzzle = O sudoku, se você o tiver
ui_about_puzzle = O arquivo da tarefa que veio com as folhas de exercícios, ou o arquivo do próprio sudoku. Você também pode digitá-lo ou fotografá-lo.
ui_need_list = A lista da turma, se quiser
ui_about_list = A exportação do seu livro de notas, ou qualquer planilha com os nomes. Ela mostra quem não entregou e volta preenchida.
ui_sample_class = Uma turma fictícia
ui_steps = Etapas
ui_the_class = A turma
ui_reading_answers = Lendo as respostas…
ui_stopped_reading = Leitura interrompida. Suas alterações foram mantidas. Remova os arquivos adicionados por engano e continue.
ui_carry_on = Continuar
ui_try_again = Tentar de novo
ui_files_lost = Este navegador não guardou { $names }. Adicione os mesmos arquivos de novo: suas notas e seus comentários foram mantidos.
ui_go_on_without_files = Continuar sem eles
ui_change_files_under = Em “{ $heading }”, você pode adicionar e remover arquivos ou mudar a função de cada um.
ui_marking = Correção
ui_how_marked = Como as respostas são corrigidas
ui_full_marks = Nota máxima
ui_size_of_grids = Tamanho das grades
ui_zero_for_missing = Dar 0 a quem não entregou nada
ui_fill_gradebook = Preencher o livro de notas
ui_gradebook_column = Coluna que recebe estas notas
ui_column_is_found = Detecção automática
ui_new_column = Ou uma coluna nova, chamada
ui_replace_marks = Substituir as notas já existentes
ui_role_answers = Trabalhos de alunos
ui_role_responses = Respostas de um formulário
ui_role_assignment = A tarefa
ui_role_unused = Não usado
ui_role_download = As respostas da turma
ui_role_one_answer = Trabalho de um aluno
ui_choose_files = Escolher arquivos
ui_choose_folder = Escolher uma pasta
ui_your_files = Seus arquivos
ui_files_read_as = Conteúdo identificado: { $found }.
ui_files_of_work =
    { $count ->
        [one] { $count } arquivo de trabalhos de alunos
       *[other] { $count } arquivos de trabalhos de alunos
    }
ui_leave_sample = Adicione seus próprios arquivos para sair deste exemplo.
ui_drop_late_work = Solte aqui os trabalhos atrasados, a qualquer momento. Suas alterações são mantidas.
ui_undo = Desfazer
ui_remove_file = Remover { $name }
ui_from_other_homework = (solto em outro lugar)
ui_type_puzzle = Digitar ou fotografar o sudoku
ui_puzzle_you_set = O sudoku que você propôs
ui_use_puzzle = Usar este sudoku

## Screens: settling doubts

ui_backspace_explained = A tecla Backspace desfaz a célula que você acabou de digitar. Para uma célula vazia, digite 0.
ui_case_of = Caso { $number } de { $total }: { $name }
ui_case_place = { $number } de { $total }
ui_out_of = de { $full }
ui_stopped = Operação interrompida.
ui_whose_is_this = De quem é este trabalho?
ui_or_type_name = Ou digite um nome
ui_excuse = Dispensar da tarefa
ui_typing_discarded = O que você digitou foi descartado.
ui_your_mark = Sua nota
ui_comment = Comentário para o aluno
ui_skip = Pular
ui_looks_right = Parece certo
ui_skip_for_now = Pular por enquanto
ui_next_case = Próximo
ui_key_next = próximo
ui_key_previous = anterior
ui_key_mark = nota
ui_key_comment = comentário
ui_key_undo = desfazer
ui_sheet_not_changed = Não houve troca
ui_you_had_said = Você tinha indicado: { $changes }.
ui_still_holds = Continua valendo
ui_discard = Descartar
ui_which_sheet = Se as folhas foram trocadas, com qual este aluno ficou?
ui_your_changes = Suas alterações: { $changes }.
ui_take_changes_back = Desfazer as alterações
ui_not_a_shortcut = Essas letras foram ignoradas. Para escrever um comentário, espere um instante e pressione { $key } primeiro.
ui_nothing_handed_in = Nada foi entregue.
ui_what_they_sent_counted = O que o aluno enviou ({ $count })
ui_what_they_sent = O que o aluno enviou
ui_is_nobodys = Isto não é de ninguém
ui_is_someone_elses = Isto é de outra pessoa, ou de ninguém
ui_whose_is_it = De quem é?
ui_leave_out = Deixar de fora
ui_opening = Abrindo…
ui_save_their_file = Salvar o arquivo do aluno
ui_nothing_to_show = Nada desse conteúdo pode ser mostrado aqui.
ui_their_text = Texto do aluno
ui_picture_not_shown = Não é possível mostrar esta imagem aqui.
ui_turn = Girar
ui_zoom_out = Reduzir
ui_zoom_in = Ampliar
ui_what_was_read = O que foi lido
ui_no_grid_read = Nenhuma grade foi lida
ui_mark_this_grid = Corrigir esta grade
ui_copy_of_text = Uma cópia do texto do aluno. Ajuste-a, com 0 nas células vazias.
ui_give_mark_or_grid = Dê uma nota abaixo ou deixe que ela seja calculada a partir da grade do aluno.
ui_mend_text = Ajustar uma cópia do texto
ui_type_their_grid = Digitar a grade do aluno
ui_cases = Casos
ui_all_unclear_cells = Todas as células duvidosas
ui_nothing_to_settle = Nada para revisar
ui_left_for_later =
    { $count ->
        [one] { $count } caso deixado para depois
       *[other] { $count } casos deixados para depois
    }
ui_look_at_rest = Ver o que falta
ui_blank = vazia
ui_what_did_they_mean = O que os alunos quiseram escrever?
ui_are_these_blank =
    { $count ->
        [one] Esta célula está vazia?
       *[other] Todas estas células estão vazias?
    }
ui_are_these =
    { $count ->
        [one] Este número é { $number }?
       *[other] Todos estes números são { $number }?
    }
ui_unclear_cells = Células duvidosas
ui_type_each_first = Primeiro, digite o conteúdo de cada célula. Se ela estiver vazia ou apenas riscada, digite 0.
ui_cells_left =
    { $count ->
        [one] { $count } célula restante
       *[other] { $count } células restantes
    }
ui_type_corrected = Estas células foram riscadas ou corrigidas. Digite cada uma, com 0 nas vazias.
ui_type_over = Onde não for o caso, digite por cima, com 0 nas células vazias. O que foi apagado ou escrito por outra pessoa conta como vazio.
ui_students_cell = { $name }, linha { $row }, coluna { $column }
ui_use_these = Usar estes valores
ui_yes = Sim
ui_enter_key = Enter
ui_key_agree = confirmar
ui_key_choose_cell = escolher uma célula
ui_choose_student = Escolha um aluno
ui_owners_without_work = Sem entrega
ui_owners_with_work = Com outro trabalho
ui_it_is_theirs = É deste aluno

## Screens: the start, and checking one grid

ui_state_empty = Preencha sua grade
ui_advice_empty = Digite, cole ou tire uma foto. Espaço ou 0 deixa a célula vazia.
ui_state_right = Está certo
ui_advice_right = Todas as regras foram respeitadas. Muito bem!
ui_state_wrong = Ainda não está certo
ui_advice_wrong = Os números circulados estão em conflito. Aponte para um motivo para ver as células dele.
ui_state_unfinished = Nenhum erro até agora
ui_state_stuck = Há um erro
ui_advice_stuck = Ainda não há conflitos, mas não é possível terminar a grade deste jeito.
ui_state_unsure = Confira as células marcadas
ui_advice_unsure = Não foi possível lê-las com segurança.
ui_state_other_puzzle = Este é outro sudoku?
ui_advice_other_puzzle = Sua resposta tem outros números no lugar da maioria dos números iniciais.
ui_forget_puzzle = Sim, limpar o sudoku anterior
ui_puzzle_cleared = O sudoku foi limpo.
ui_add_puzzle_to_find = Para ver exatamente o que mudar, adicione os números iniciais em “{ $tab }”.
ui_your_answer = Sua resposta
ui_the_puzzle = O sudoku
ui_the_result = O resultado
ui_starting_numbers = Os números iniciais
ui_puzzle_is_optional = Você pode deixar esta grade vazia. Com ela, sua resposta também é comparada com os números iniciais e as gaiolas do sudoku.
ui_show_changes = Mostrar o que mudar
ui_give_hint = Quero uma dica
ui_next_step = Próximo passo
ui_last_step = Mostrar o número
ui_about_setting = Folhas de exercícios com um sudoku diferente para cada aluno, todos de mesma dificuldade, e o gabarito.
ui_about_marking = Solte aqui digitalizações, fotos ou o download do sistema da sua escola. Receba as notas e o feedback.
ui_about_checking = Digite, cole ou fotografe um sudoku e veja onde está o erro. Ou peça uma dica.
ui_try_sample = Experimentar uma turma de exemplo
ui_drop_answers = Solte as respostas da turma para corrigi-las
ui_headline = Crie e corrija tarefas de sudoku
ui_about_app = O aplicativo lê as respostas dos seus alunos, digitadas ou em papel, e mostra a cada um onde errou.

## Screens: shared parts

ui_cannot_start = O aplicativo não funciona neste navegador. Use uma versão recente do Chrome, Edge, Firefox ou Safari.
ui_broke_down = Não foi possível concluir. Seu trabalho foi mantido: tente de novo ou adicione menos arquivos de cada vez.
ui_press_too_soon = Essa ação foi ignorada, pois este caso ainda estava mudando. Confira-o e pressione de novo.
ui_key_too_soon = Essa tecla foi ignorada, pois foi pressionada cedo demais. Veja onde você está e pressione-a de novo.
ui_cancel = Cancelar
ui_field_refused = { $label }: o valor “{ $text }” não foi usado. { $cause }
ui_too_large = Isso dá { $size } MB, e uma tarefa pode ter até { $most } MB. Nada foi adicionado. Corrija-a em partes ou deixe de fora os vídeos e outros arquivos grandes.
ui_scoring_pass = Certo ou errado
ui_scoring_cells = Pontos por célula certa
ui_scoring_units = Pontos por linha, coluna e bloco certos
ui_us_letter = Carta (EUA)
ui_grid = A grade
ui_type_zero = Para uma célula vazia, digite 0.
ui_cell_given = número inicial
ui_cell_clashes = em conflito
ui_cell_unsure = duvidosa
ui_grid_to_write_in = A grade. Use as teclas de seta para passar de uma célula a outra.
ui_show_more = Mostrar mais { $count }
ui_read_as = Lida como { $number }
ui_read_as_blank = Lida como vazia
ui_not_read = Não lido
ui_cell_place = Linha { $row }, coluna { $column }
ui_type_marked_cell = Digite o que está escrito na célula marcada. Enter mantém o que foi lido.
ui_keep_as_read = Manter o que foi lido
ui_app_language = Idioma do aplicativo
ui_column = Coluna { $name }
ui_the_form = O formulário
ui_class_list = A lista da turma
ui_see_what_was_taken = Ver ou alterar o que foi extraído
ui_who_column = A coluna que identifica o aluno
ui_name_columns = As colunas que têm os nomes
ui_is_a_title = “{ $name }” é um título, e não um aluno
ui_find_columns = Detectar as colunas de novo
ui_drop_grid = Solte uma foto ou um arquivo da grade
ui_photo_or_file = Foto ou arquivo
ui_paste = Colar
ui_clear = Limpar
ui_grid_size = Tamanho
ui_paste_grid = Cole a grade, com 0 ou um ponto em cada célula vazia
ui_read_this = Ler esta grade
ui_type_puzzle_numbers = Digite os números. Espaço ou 0 deixa a célula vazia.
ui_progress = Progresso
ui_reading_file = Lendo { $name }
ui_working = Processando…
ui_how_much_is_done = Quanto já foi feito
ui_stop = Parar
ui_close_message = Fechar esta mensagem
ui_files_not_stored = Este navegador não conseguiu armazenar os arquivos. Suas notas e seus comentários são mantidos, mas, se fechar esta página, você terá de adicionar os arquivos de novo.
ui_storage_failed = O armazenamento deste navegador não responde ou está desativado. O que você fizer aqui só dura até você fechar esta página.
ui_storage_cleared = O armazenamento deste navegador foi apagado, por isso seu trabalho está só nesta página. Ele será armazenado de novo se você alterar algo.
ui_storage_unread = O armazenamento deste navegador não responde ou está desativado. Qualquer trabalho que ele contenha fica como está, por isso o que você fizer agora não será guardado. Recarregue a página para tentar de novo.
ui_store_again = Armazenar de novo
ui_save_as_file = Salvar em um arquivo
ui_app_name = Sudoku check
ui_set_homework = Criar tarefa
ui_mark_class = Corrigir turma
ui_settle = Revisar
ui_hand_back = Devolver
ui_check_grid = Verificar grade
ui_only_hidden_files = Não há arquivos aí, a não ser arquivos ocultos.
ui_file_puzzle = sudoku
ui_folder_unreadable = Não é possível ler { $path }, por isso nada foi adicionado. Em vez disso, use “{ $button }”.
ui_too_many_files = São mais de { $most } arquivos. Escolha só a pasta que tem as respostas.
ui_file_unreadable = Não é possível ler { $path }, por isso nada foi adicionado. Se o arquivo estiver na nuvem, faça o download dele primeiro.
ui_work_opened = Seu trabalho salvo está aberto.
ui_still_starting = O aplicativo ainda está iniciando.
ui_not_wiped = Nada foi apagado, pois o armazenamento deste navegador não responde. Tente de novo, ou feche esta página e limpe os dados dela nas configurações do navegador.
ui_only_page_wiped = O trabalho foi removido desta página. Mas o armazenamento deste navegador não responde, por isso o que já estava guardado nele não foi apagado.
ui_language_name = Português
