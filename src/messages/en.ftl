### What teachers and pupils read. Another language is a copy of this file, named by its tag, with
### the same messages and variables. A message that starts with a small letter is part of a sentence
### or a list, and gets its capital and full stop where it stands alone. Only the app's screens say
### those that start with ui_.

## Lists and numbers

# Names are sorted by these. List a letter with an accent only if it has a place of its own.
alphabet = abcdefghijklmnopqrstuvwxyz
list_and = { $most } and { $last }
list_or = { $most } or { $last }
list_more = { $shown } and { $count } more
# Seven and a half, to show the decimal mark.
decimal_example = 7.5
labelled = { $label }: { $text }

## The rules of variants

clue_arrow = the arrow
rule_arrows = The numbers along an arrow add up to the number in its circle or pill.
want_pill = must add up to its pill
want_circle = must add up to its circle
found_other_sum = it makes { $sum }, not { $head }
clue_between = the between line
rule_between_lines = The numbers on a line that joins two circles lie between the numbers in those circles.
want_between = must stay between the numbers at its ends
found_stray = { $stray } is not between { $first } and { $last }
clue_knight = the knight's move rule
rule_antiknight = Cells a chess knight's move apart may not have the same number.
want_knight = must differ, being a knight's move apart
clue_king = the king's move rule
rule_antiking = Cells that touch at a corner may not have the same number.
want_king = must differ, as they touch at a corner
clue_consecutive = the rule for neighbours
rule_nonconsecutive = Cells that share an edge may not differ by 1, unless a dot joins them.
rule_anticonsecutive = Cells that share an edge may not differ by 1.
want_not_consecutive = must not differ by 1
clue_disjoint = the set of like-placed cells
rule_disjoint_groups = Cells at the same place in their boxes may not have the same number.
want_no_repeat = must not repeat a number
found_numbers = it has { $numbers }
found_number = it is { $number }
found_next_to = { $first } is next to { $second }
found_pair = the numbers are { $first } and { $second }
found_both = both are { $repeated }
found_repeat = { $repeated } repeats
clue_kropki = the dot rule
rule_white_dots = Numbers joined by a white dot differ by 1, or by the number in the dot.
rule_black_dots = Of numbers joined by a black dot, one is twice the other, or as many times as the dot says.
rule_all_black_dots_given = All black dots are shown: neighbours with no dot are in no such ratio.
rule_all_dots_given = All dots are shown: neighbours with no dot do not differ by 1, and neither is twice the other.
want_white_dot = must differ by { $by } at their white dot
want_black_dot = must be in a ratio of 1 to { $ratio } at their black dot
want_no_ratio = must not be in a ratio of 1 to { $ratios } without a dot
want_no_dot = must not differ by 1 or be in a ratio of 1 to 2 without a dot
clue_littlekiller = the diagonal sum
rule_little_killers = A number with a slanted arrow is the sum of the diagonal that it points along, where numbers may repeat.
want_sum = must add up to { $sum }
found_sum = it makes { $sum }
clue_minmax = the greater-than rule
rule_maximums = A grey cell whose marks point outwards is greater than the cells that they point at.
rule_minimums = A grey cell whose marks point inwards is less than the cells that they come from.
rule_greater_than = A sign between two cells points at the smaller number.
want_maximum = must be greater than its neighbours
want_minimum = must be less than its neighbours
want_greater = must go from greater to smaller
clue_palindrome = the palindrome
rule_palindromes = A grey line marked P reads the same from both ends.
want_palindrome = must match from both ends
found_opposite = { $first } is opposite { $second }
clue_parity = the odd or even cell
rule_odd = A grey circle holds an odd number.
want_odd = must be odd
rule_even = A grey square holds an even number.
want_even = must be even
clue_pencil_marks = the cell with small numbers
rule_pencil_marks = A cell with small numbers at its foot holds one of them.
want_one_of = must be { $numbers }
clue_quad = the square of four
rule_quads = The numbers in a small circle are among the four cells that it touches.
want_quad = must hold { $numbers }
clue_regionsum = the region sum line
rule_region_sum_lines = The thick borders cut a blue line marked S into pieces, which all have the same sum.
want_equal_sums = must have the same sum in each box that it passes through
found_sums = the sums are { $sums }
clue_renban = the renban line
rule_renbans = A purple line marked R holds a run of numbers with no gap or repeat, in any order.
want_run = must hold a run of numbers with no gap or repeat
clue_sandwich = the sandwich sum
rule_sandwiches = A number marked SAND is the sum of the numbers between the 1 and the largest in its row or column.
want_sandwich = must have { $sum } between the 1 and the { $largest }
found_no_crust = one of those is missing
found_filling = it has { $sum }
clue_skyscraper = the skyscraper clue
rule_skyscrapers = A number marked SKY counts the numbers in its row or column that are larger than all nearer ones.
want_skyscrapers = must see { $count }
found_skyscrapers = it sees { $count }
clue_thermo = the thermometer
rule_thermos = Numbers rise along a thermometer, from its bulb.
want_thermo = must rise from its bulb
found_before = { $first } comes before { $second }
clue_whisper = the whisper line
rule_whispers = Neighbours along a line marked W differ by at least the number after the W.
want_whisper = must change by { $least } or more at each step
clue_xsum = the X-sum
rule_x_sums = A number marked XSUM is the sum of the nearest X numbers, where X is the nearest of them.
want_x_sum = must be { $sum }
found_x_sum = with { $first } nearest, it is { $sum }
clue_xv = the X and V rule
rule_x_marks = Numbers joined by an X add up to 10.
rule_v_marks = Numbers joined by a V add up to 5.
rule_all_xv_given = Neighbours with no X or V between them add up to neither 10 nor 5.
want_x_or_v = must add up to { $sum } at their { $letter }
want_no_x_or_v = must not add up to 5 or 10 without a V or an X

## Puzzles

# A teacher also types these five into a class list, so each is the one word that she would use.
level_beginner = beginner
level_easy = easy
level_medium = medium
level_hard = hard
level_fiendish = fiendish
number_out_of_range = a number out of range
# This is what each $cell holds.
cell_at = row { $row }, column { $column }
rule_lines = Fill the grid so that every row and column has each number from 1 to { $side } once.
rule_regions = Fill the grid so that every row, column and outlined shape has each number from 1 to { $side } once.
rule_boxes = Fill the grid so that every row, column and box has each number from 1 to { $side } once.
rule_cage = The numbers in a dashed cage add up to the small number in its corner, and may not repeat.
rule_cage_without_sum = No number may repeat in a dashed cage.
found_out_of_range = a number is not from 1 to { $side }
found_no_way = no way to fill the blanks allows that
subject_pair = the cells in { $cell } and { $other }
subject_cell = the cell in { $cell }
subject_left = { $clue } on the left of row { $row }
subject_right = { $clue } on the right of row { $row }
subject_above = { $clue } above column { $column }
subject_below = { $clue } below column { $column }
subject_line = { $clue } that starts in { $cell }
rule_diagonal = No number may repeat along a marked diagonal.
shape = { $side }x{ $side } with { $rows }x{ $columns } boxes
size_expected = a size is the grid's side, from { $least } to { $most } (such as 9), or the shape of one box (such as 2x3 for a 6x6 grid)

## Puzzle files

puzzle_has_drawings = any rule that its drawings ({ $kinds }) stand for is not checked
puzzle_mentions_rule = it mentions { $key }, which is checked only in a TOML file with `{ $key } = true`
not_a_whole_number = { $text } is not a whole number
puzzle_is_zip = it is a zip, not one puzzle
puzzle_has_several_grids = it holds several grids, and a puzzle is one
puzzle_too_large = the puzzle is past the limit of 2 MiB of text
puzzle_other_shape = the puzzle is { $found }, not { $asked }
givens_clash = its numbers clash here: { $place }
clue_cannot_hold = no answer could keep this clue: { $place }
unchecked_rules = it uses { $rules }, which is not checked, so wrong answers would pass
labels_in_row =
    { $count ->
        [one] { $count } label, expected { $wanted }
       *[other] { $count } labels, expected { $wanted }
    }
too_many_label_rows = more than { $side } rows of labels
too_few_label_rows =
    { $count ->
        [one] { $count } row of labels, expected { $side }
       *[other] { $count } rows of labels, expected { $side }
    }
not_a_sum = { $text } is not a sum such as A=3
two_sums = cage { $cage } has two sums
sum_without_cage = there is a sum for { $label }, but no such cage
too_many_sums = there are more sums than any grid has cells
not_a_cell = { $word } is no cell of this grid, such as r1c5, and no number after an =
not_a_list = expected a list of texts, such as ["r1c1 r1c2"]
# These two words are the file's own.
not_a_flag = expected true or false
only_drawings = this is SudokuPad's own format, in which thermometers, dots and the like are only shapes, so its rules cannot be known; use the setter's f-puzzles link, or type the rules as TOML
online_link = this link names a puzzle that is stored online; open it in f-puzzles, choose Export, then Open With Link, and save that long link instead
beside_a_link = it holds a link and more of a puzzle beside it; keep only the one that is meant
long_link = the link is past the limit of { $most } characters; use JSON
damaged_link = the link is cut short or damaged; copy it again, on one line
not_fpuzzles = this is not f-puzzles JSON: { $words }
fpuzzles_size = "grid" must have { $side } rows of { $side } cells
fpuzzles_cell = a cage holds { $name }, which is not a cell of the grid
fpuzzles_clue = { $entry } is not as f-puzzles writes it, or leaves the grid
iss_item = { $item } is not as the Interactive Sudoku Solver writes it, or leaves the grid
solo_seed = a Solo random seed holds no puzzle; copy the game ID, from Specific in its Game menu
solo_parameters = the parameters of this Solo game ID do not fit the rest; is it cut short?
solo_givens = the givens of this Solo game ID do not fit the rest; is it cut short?
solo_regions = the regions of this Solo game ID do not fit the rest; is it cut short?
solo_cages = the cages of this Solo game ID do not fit the rest; is it cut short?
solo_sums = the sums of this Solo game ID do not fit the rest; is it cut short?
killer_kind = only 3x3::k: and 3x3:d:k: puzzles are checked, not { $start }
killer_length = the 3x3 string has { $count } numbers, expected 81
region_size =
    { $size ->
        [one] region { $region } has { $size } cell, expected { $side }
       *[other] region { $region } has { $size } cells, expected { $side }
    }
too_many_clues = it is past the limit of { $most } clues
region_count =
    { $count ->
        [one] { $count } region, expected { $side }
       *[other] { $count } regions, expected { $side }
    }
cell_twice = cage { $cage } lists { $cell } twice
cage_size = cage { $cage } has { $size } cells, but a cage holds 1 to { $side } different numbers
cage_sum =
    { $size ->
        [one] cage { $cage } cannot add up to { $sum }: with { $size } cell its sum is from { $least } to { $most }
       *[other] cage { $cage } cannot add up to { $sum }: with { $size } cells its sum is from { $least } to { $most }
    }
clue_takes_no_cells = { $clue } takes no cells
clue_needs_cell = { $clue } needs one cell
clue_needs_neighbours = { $clue } needs two cells that share an edge
clue_needs_line = { $clue } needs two or more cells
clue_needs_arrow = { $clue } needs a circle or a pill, and then a shaft
clue_needs_square = { $clue } needs the top left cell of a square of four, or all four
# The examples here and below are the file's own words.
clue_needs_whole_line = { $clue } needs a whole row or column, such as r3 left or c5 bottom
clue_needs_diagonal = { $clue } needs a diagonal from edge to edge, such as r1c5 down-left
clue_takes_no_number = { $clue } takes no number
clue_takes_one_number = { $clue } takes one number at most
clue_needs_number = { $clue } needs one number, after an =
clue_needs_numbers = { $clue } needs { $fewest } to { $most } numbers, after an = and with spaces between
clue_out_of_range = { $clue } has a number that is not from 1 to { $side }
clue_long_pill = { $clue } has a pill, which may have four cells at most, on a grid up to 9x9
clue_needs_regions = { $clue } needs boxes or regions

## Broken places

# A place is also the subject of a sentence.
place_row = row { $number }
place_column = column { $number }
place_box = box { $number }
place_falling_diagonal = the diagonal from the top left
place_rising_diagonal = the diagonal from the bottom left
place_cage = cage { $name }
place_given = given in { $cell }
place_clue = { $clue } at { $cell }
reason_clashes = { $place } has { $clashes }
subject_region = the shape that starts in { $cell }
subject_named_cage = cage { $name }, which starts in { $cell },
subject_cage = the cage that starts in { $cell }
reason_sum_reached = { $cage } adds up to { $total } before it is full, but must make { $sum }
reason_sum = { $cage } adds up to { $total }, not { $sum }
reason_given = the puzzle has { $number } in { $cell }, but this grid has { $found }
# A subject_, a want_ and a found_. The subject may be singular or plural, so another language may
# do better with a colon, and a whole clause for each want_.
reason_clue = { $subject } { $wanted }, but { $found }
clash_repeat =
    { $count ->
        [2] two { $number }s
        [3] three { $number }s
        [4] four { $number }s
       *[other] { $number } in { $count } cells
    }
clash_out_of_range = a number that is not from 1 to { $side }
clash_missing = no { $numbers }

## Hints

hint_look_at_given = Look at { $cell }. The puzzle gives a number there.
hint_put_given = Put { $number } in { $cell }. The puzzle gives it.
hint_look_for_place = Look at { $cell }. One number has no other place { $within }.
hint_put_in_only_place = Put { $number } in { $cell }. It has no other place { $within }.
hint_look_for_number = Look at { $cell }. Only one number fits there.
hint_put_only_number = Put { $number } in { $cell }. No other number fits there.
hint_look_and_rule_out = Look at { $cell }. To fill it, first rule some numbers out.
hint_trial = Put { $number } in { $cell }. It takes trial and error to find that.
hint_nothing_forced = No number is certain yet. There may be more than one solution.
hint_mistake = A number that is filled in is wrong, so find that first.
hint_heading = Hint
hint_intersection = { $within }, { $number } can only go in one of these cells: { $cells }
hint_naked_set = { $within }, these cells can only hold { $numbers }, so they use those up: { $cells }
hint_hidden_set = { $within }, { $numbers } can only go in these cells, which leaves no room for others: { $cells }
hint_fish = these cells are the only places for { $number } in { $count } rows or columns, so they use it up in the { $count } that cross them: { $cells }
hint_wing = each of these cells has two numbers left. Try both in the one that is linked to the other two: { $cells }
hint_leftover_sum = the cages round these cells show what they must add up to: { $cells }
hint_rule = work out which numbers are possible here: { $clue }
hint_struck = { $numbers } in { $cell }
hint_rules_out = that rules out { $struck }
within_row = in row { $number }
within_column = in column { $number }
within_region = in the outlined shape
within_box = in box { $number }
within_diagonal = on the diagonal
within_cage = in the cage
within_clue = among the cells that may not repeat a number
technique_given = given
technique_hidden_single = hidden single
technique_naked_single = naked single
technique_rule = combinations
technique_intersection = intersection
technique_naked_pair = naked pair
technique_hidden_pair = hidden pair
technique_leftover_sum = sum that cages leave over
technique_naked_triple = naked triple
technique_hidden_triple = hidden triple
technique_x_wing = X-wing
technique_swordfish = swordfish
technique_xy_wing = XY-wing
technique_trial = trial and error
# Each of these follows "a step that needs:".
meaning_given = copying the numbers that the puzzle gives
meaning_hidden_single = finding the only place for a number in a row, column or box
meaning_naked_single = finding the only number that fits a cell
meaning_rule = working out which numbers a cage or another clue allows
meaning_intersection = seeing that a number must go where a box crosses a row or column
meaning_naked_set = seeing that a few cells use up as many numbers
meaning_hidden_set = seeing that a few numbers fit only in as many cells
meaning_leftover_sum = taking the cages' sums from that of a row, column or box
meaning_fish = following one number through several rows and columns
meaning_wing = following both choices for a cell to the same end
meaning_trial = trying a number to see where it leads

## Doubts about a mark

# A $fault is a clause, such as "the file is empty".
doubt_not_scored = no mark yet. In { $file }, { $fault }
doubt_unsure_cells = the mark may change. In { $file }, { $fault }
doubt_nobodys = nothing says whose this is
doubt_empty_folder = the folder is empty
doubt_unanswered = the puzzle is not answered
doubt_many_files = answers in three or more files; is this one student?
doubt_fits_none = a grid fits no puzzle
doubt_fits_two = a grid fits two puzzles equally
doubt_several_answers = several different answers; the best counts
doubt_not_listed = nobody on the class list has this name
doubt_several_listed = this could be any of { $count } students on the class list
doubt_disputed = other work has as good a claim to this name
doubt_may_have_sent = a submission with this name may be theirs
doubt_zero_unmatched = given 0, but an unmatched submission may be theirs
doubt_mark_replaced = the gradebook's mark, { $mark }, differs and is replaced
doubt_mark_kept = the gradebook's mark, { $mark }, differs and is kept
doubt_unordered = the order of the attempts is not certain; the best counts
doubt_later_unread = an earlier attempt counts, since { $file } could not be read
doubt_draft = this is a draft, which was not handed in
doubt_only_draft = there is only a draft, which was not marked
doubt_two_students = these responses may be from two students; the last counts
doubt_name_differs = matched by id alone: it was sent as { $name }
doubt_part_of_name = matched by a part of the name { $name }
doubt_zero_submitted = given 0, but the class list says that they handed in; is the download older?
doubt_zero_extended = given 0, but the class list says that they have an extension
doubt_zero_unknown_status = given 0, but the class list's status for them is not understood
doubt_zero_status = given 0, but the class list says { $status }
doubt_names_classmate = a response of theirs has the name { $name } in it; whose is it?
doubt_zero_odd_row = given 0, but this row of the list may be no student
doubt_zero_taken = given 0, though { $file } seemed to be theirs
doubt_given_against = { $file } was given to them, but its name or code is that of { $name }
doubt_sent_by_another = { $page } was printed for them, but handed in by { $name }
doubt_locked = the class list says that their mark cannot be changed
doubt_mark_in_group = if they are in a group, importing one member's mark may set all the others'
doubt_in_group = not given 0, since their group may have handed in
doubt_stale = their work has changed since you changed something, so that is not applied
doubt_above_full = the corrected score is above full marks
doubt_solves_anothers = a grid solves the puzzle of { $whose }
doubt_fits_anothers = a grid fits the puzzle of { $whose }
doubt_copied = { $finding }; was it copied, or were sheets swapped?
doubt_theirs = { $finding }; is it theirs?
doubt_anothers_numbers = what is filled in is from the solution of { $whose }
doubt_handed_in = their puzzle was handed in by { $name }
doubt_pencil = { $page } has blanks, but black and white may have lost pencil; scan it in grey
doubt_second_page = more than one page for the same puzzle, { $pages }; the best counts
doubt_anothers_page = { $page } was printed for { $whose }
doubt_several_copies = the answers are from different copies
doubt_copy_unknown = not scored, since nothing says which copy is theirs
doubt_same_copy = copy { $copy } was also handed in by { $names }
# One pupil's numbered set of worksheets.
copy_number = copy { $number }
# Ends a list of names.
someone_else = another
whose_copy = { $names } ({ $copy })
doubt_unclaimed_spare = this is a spare sheet (copy { $copy }); say whose it is, by the name that is written on it

## Students and classes

no_answer = no answer was found
notice_groups = the files carry the names of groups, so a student who seems to be missing may have handed in with one, and is never given 0
notice_other_maximum = the marks are out of { $points }, but the gradebook's column is out of { $maximum }
notice_number_in_title = the marks are out of { $points }; check that the column { $title } is too
notice_column = the marks go into the column { $title }
notice_not_carried =
    { $count ->
        [one] the gradebook does not get { $count } mark: { $names }
       *[other] the gradebook does not get { $count } marks: { $names }
    }
notice_programs = most students handed in programs, which were not run. Only the command can run those
notice_no_tool =
    { $programs ->
        [one] { $programs } program could not be run, since { $language } is not installed. Get it from { $home }, or { $tool } with: sudo apt install { $package }
       *[other] { $programs } programs could not be run, since { $language } is not installed. Get it from { $home }, or { $tool } with: sudo apt install { $package }
    }
notice_ignored_column = the column { $title } of the corrections is not used
list_column = column { $number }
list_students = { $count } students, from { $first } to { $last }
list_one_student = 1 student, { $name }
students =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
list_names = names in { $columns }
list_ids = ids in { $columns }
list_levels = levels in { $columns }
list_row = row { $row }, { $words }
list_passed_over = not taken for a student: { $rows }
pieces_left_out = left out ({ $count }): { $labels }
corrected_grid = the whole grid
corrected_puzzle = the answer is to this puzzle
corrected_file = file { $file }
corrected_file_taken = file { $file } is another's
corrected_file_left_out = file { $file } is left out
corrected_score = score { $score }
corrected_comment = comment
corrected_looked = looked at
puzzle_number = puzzle { $number }
# What a teacher may call the column of a class list that says how hard each student's puzzles are.
# Give the usual words, parted by commas. None may be a common name.
level_column_titles = level, difficulty

## Setting homework

# This and the next four end the names of files: Week 3 - worksheets.pdf
file_worksheets = worksheets
file_key = answer key
# PDF files to fill in on a tablet or computer.
file_forms = forms
file_spreadsheets = spreadsheets
file_puzzles = puzzles
homework_typed_names = The list of names
homework_several_solutions = the puzzle may have several solutions, and any of them is right
# Stands in brackets after the name of a student who has a namesake, on the worksheet and in a
# file's name. A word and the number, with no punctuation.
namesake_id = sheet { $number }
homework_full_grid = Every cell of this puzzle is filled in. Give the puzzle, and not its solution.
homework_which_levels = Choose which column of the class list has each student’s difficulty, if any has.
# $levels is a list: beginner, easy, medium, hard or fiendish.
homework_not_a_level = Row { $row } of the class list has { $cell } in the column { $column }. A difficulty is { $levels }. If that column is about something else, choose the same difficulty for everyone.
homework_levels_beside_own = The class list gives levels, but your own puzzle is as hard for everyone.
homework_groups_share = the members of each group on the class list share their puzzles
homework_split_groups = these groups have members at different levels, who get different puzzles and must hand in their own answers: { $groups }
homework_made_easier =
    { $students ->
        [one] a { $side }×{ $side } puzzle can be no harder than { $level }, so { $students } student gets that in place of the level on the class list
       *[other] a { $side }×{ $side } puzzle can be no harder than { $level }, so { $students } students get that in place of the level on the class list
    }
homework_one_to_a_page = a { $side }×{ $side } puzzle needs a page of its own
homework_groups_must_share =
    { $versions ->
        [one] puzzle { $number } has only { $versions } version, so { $sharing } of the { $all } groups must share, up to { $most } to a version
       *[other] puzzle { $number } has only { $versions } versions, so { $sharing } of the { $all } groups must share, up to { $most } to a version
    }
homework_students_must_share =
    { $versions ->
        [one] puzzle { $number } has only { $versions } version, so { $sharing } of the { $all } students must share, up to { $most } to a version
       *[other] puzzle { $number } has only { $versions } versions, so { $sharing } of the { $all } students must share, up to { $most } to a version
    }
# Such as: 28 students with 4 puzzles each, 4×4
homework_summary = { $students } with { $puzzles } each, { $side }×{ $side }
# How many students get puzzles of a level: easy for 12.
homework_at_level = { $level } for { $count }
# Ends the summary of a homework.
homework_spares =
    { $count ->
        [one] and { $count } spare copy
       *[other] and { $count } spare copies
    }
homework_long_instructions = Your instructions do not fit on the sheet. Shorten them to { $most } characters.

## Programs

# Each flaw_ follows "Your checker", a program that a student wrote. A $unit is one or several of
# these three nouns, and $units their plurals. Where an article would have to agree, put the noun in
# brackets or after a colon.
unit_row = row
unit_column = column
unit_block = block
unit_rows = rows
unit_columns = columns
unit_blocks = blocks
flaw_unchecked = never finds a broken { $unit }
flaw_always_broken = takes all { $units } for broken, as if each cell were compared with itself
flaw_unit_left_out = never looks at { $unit } { $number }
flaw_only_first_units_one = finds no broken { $unit } after number 0
flaw_only_first_units = looks only at the first { $count } { $units }
flaw_position_left_out_first = leaves out the first cell of a { $unit }
flaw_position_left_out_last = leaves out the last cell of a { $unit }
flaw_position_left_out = leaves out cell { $at } of a { $unit }
flaw_only_first_positions = looks only at the first { $count } cells of a { $unit }
flaw_cell_left_out = leaves the cell { $cell } out of its { $unit }
flaw_pair_left_out = never compares cells { $a } and { $b } of a { $unit }
flaw_repeat_missed = misses a repeated { $digit } in a { $unit }
flaw_absence_missed = passes a { $unit } that lacks only { $digit }
flaw_neighbours = compares only neighbouring cells of a { $unit }
flaw_compares_with_first = compares the cells of a { $unit } only with its first
flaw_exactly_twice = misses a digit that is in a { $unit } more than twice
flaw_sum = passes any { $unit } that adds up to 45
flaw_product = passes any { $unit } whose product is 362880
flaw_sum_and_product = passes any { $unit } with the right sum and product
flaw_squares = passes any { $unit } with the right sum and sum of squares
flaw_xor = passes any { $unit } whose digits XOR to 1
flaw_extremes = passes any { $unit } that has a 1 and a 9
flaw_stops_at_first = stops at the first broken { $unit }
flaw_keeps_last = names only the last broken { $unit }
flaw_seen_is_kept = does not forget the digits of one { $unit } before the next
flaw_flag_is_kept = takes every { $unit } after a broken one for broken
flaw_transposed_both = mixes up rows and columns
flaw_transposed = mixes up rows and columns when it names { $units }
flaw_numbered_down = numbers the blocks down, and not across
flaw_diagonal_blocks = looks only at the three blocks on the diagonal
flaw_overlapping = starts blocks at rows and columns 0, 1 and 2, and not 0, 3 and 6
flaw_top_left_four = looks only at the top left 2x2 of a block
flaw_same_line_skipped = misses a repeat in a block if both cells share a row or column
flaw_counts_from_one = counts from 1, and not from 0
flaw_stops_at_first_place = stops at the first broken place
flaw_stops_after_first_kind = names only one kind of place: rows, or else columns, or else blocks
flaw_blocks_only_if_lines_hold = names blocks only if all rows and columns are right
flaw_names_no_places = has the right verdicts, but names no ROW, COL or BLK
flaw_status_ignores = says VALID though it has found a broken { $unit }
flaw_status_only_from = says INVALID only for a broken { $unit }
flaw_status_ignores_zero = says VALID if all that it has found is number 0
flaw_always_says_valid = says VALID whatever it has found
flaw_always_says_invalid = says INVALID even if it has found nothing
flaw_status_reversed = has VALID and INVALID the wrong way round
flaw_wants_diagonals = also wants no repeats on the diagonals
# "It" is a student's program.
mishap_segfault = it crashed with a segmentation fault
mishap_large_file = it wrote too large a file
mishap_signal = it crashed with signal { $code }
mishap_exception = it crashed with exception { $code }
mishap_time = it ran out of time
mishap_flood = it printed more than 1 MiB
mishap_memory = it used too much memory
mishap_processes = it started too many processes or threads
mishap_not_run = it could not be started
# What a program prints is not translated.
mishap_no_verdict = it printed neither VALID nor INVALID
mishap_both_verdicts = it printed both VALID and INVALID
mishap_no_grid = it printed no grid that could be read
denied_reading = it may have failed only in the sandbox, which kept it from reading { $path }; --allow opens a path
denied_writing = it may have failed only in the sandbox, which kept it from writing to { $path }
denied_socket = it may have failed only in the sandbox, which gave it no socket
denied_variable = it may have failed only in the sandbox, which does not pass on { $name }; write its value in the command
run_from = { $language } ({ $tool }), from { $file }
run_argument = it takes a file's name as its argument
run_input = it reads the grid from standard input
run_asks = it asks for a file's name
run_own_files = it opens fixed file names, and each test was put there
run_menu = it was given 1 for its menu, and then a file's name
part_verdict = Verdict
program_no_files = there is no file to run
program_versions = there are several versions, and no telling which is meant
program_unknown_language = no file is in Python, C, C++, Java or C#
program_no_tool = { $language } is not installed here
program_did_not_read = it gave the same answer to every test, so it may not have read them
program_way_unknown = it is not clear how it takes its grid
program_asks_for_more = it asks for more than the grid, and its answer depends on that
program_mixes_files = it goes through several files, and answers otherwise when they hold different grids
program_error = on { $test } it ended with no answer
program_never_ends = on { $test } it printed without end, and only the start of that was read
program_unexplained = on { $test } only the verdict is right, and no known mistake explains that; its output may have been misread
program_build_failed = the build failed
program_build_mishap = the build failed, as { $mishap }
program_no_answer = no test was answered; on the first, { $mishap }
program_tests_not_run =
    { $count ->
        [one] { $count } test did not run, after three time-outs in a row or a failure to start
       *[other] { $count } tests did not run, after three time-outs in a row or a failure to start
    }
program_other_version = { $file } may be another version
program_packed = { $file } was not unpacked, and may hold the program
program_unclear_output = its output for { $test } could be read otherwise
program_late_exception = on { $test } an exception follows the right answer
program_not_scored = not scored, because { $cause }
test_differs = expected { $right }, but got { $claim }
test_unsolved = its grid does not solve the puzzle
tests_failed =
    { $all ->
        [one] failed { $count } of { $all } test
       *[other] failed { $count } of { $all } tests
    }
# On that many tests.
tests_with_mishap = on { $count }, { $mishap }
trial_hindered = Your program could not be tried in full: { $cause }.
trial_piped = With the grid on standard input:
trial_how = Your program: { $how }.
score_of = { $score } of { $most }
trial_flaw = Your checker { $flaw }.
trial_passes =
    { $all ->
        [one] It passed { $count } of { $all } test.
       *[other] It passed { $count } of { $all } tests.
    }
trial_smallest = The smallest test that it failed is { $name }:
trial_any_solution = a full grid that keeps the givens and breaks no rule
trial_expected = Expected:
trial_silent = It printed nothing.
trial_printed = It printed:
trial_errors = On standard error:
trial_read_as = That was read as:
trial_mishap = The test failed because { $mishap }.

## Why a file gave no grid

other_size = it looks like a grid of another size, { $side }×{ $side }
at_line = line { $line }
file_is_empty = the file is empty
no_grid = no grid found: expected { $side } lines of { $side } numbers
only_link = no grid found, only a link; download what it leads to
line_too_long = longer than the limit of 1 MiB a line
only_picture = the grid cannot be read from a picture of this kind; use a JPEG or PNG, or type the numbers
is_link = it is a link or a drawing, which may be the answer
holds_link = it has a link, which may lead to the answer
not_downloaded = it stands in place of a file that could not be downloaded
is_email = it is an email, whose attachment may be the answer
holds_picture = it holds a picture, which may be the answer
other_homework = the page is from another assignment
own_report = this is a report, not a grid
nothing_opened = only hidden, linked or left-out files were sent
too_many_grids = it is past the limit of { $most } grids
not_a_digit = { $word } is not a digit
not_a_number = { $word } is not a number
negative_blanks = a number such as -1 seems to stand for a blank; write 0 or a dot
unknown_blank = { $mark } seems to stand for a blank; write 0 or a dot
undecodable = a character cannot be read; save the file as UTF-8 text
mixed_encodings = plain text was added to this UTF-16 file; write it all in one encoding
row_length =
    { $count ->
        [one] { $count } value, expected { $side }
       *[other] { $count } values, expected { $side }
    }
rows_wrapped =
    { $count ->
        [one] { $count } value, expected { $side }; put each row of the grid on one line
       *[other] { $count } values, expected { $side }; put each row of the grid on one line
    }
grid_length = { $count } values, expected { $area } for a whole grid
uneven_groups = the groups of digits differ in length
unseparated = in a grid larger than 9x9, put a space or a comma between the numbers
faint_text = some text is in the colour of its background; delete it, or make it visible
grid_rounded = a spreadsheet has rounded this grid to a number; format the cell as text
row_labels = the first column may be row numbers; write 0 for each blank cell
words_beside = the text beside the rows does not number them in order; remove it, or mend the labels
may_be_no_row = the numbers beside these words may not be a row of the grid; give each row its own line
unclear_symbols = it is not clear what the letters and digits stand for
unknown_layout = the text up to line { $last_line } looks like a grid, in a layout that cannot be read; write { $side } lines of { $side } numbers
undivided = the rows up to line { $last_line } do not divide into grids of { $side }; one is missing or extra
undivided_earlier = the rows up to line { $last_line } do not divide into grids of { $side }; one is missing or extra, perhaps earlier: the verdicts from line { $line } on may be shifted
uneven_fields = { $fields } values and blanks, but line { $usual_line } has { $usual_fields }; write 0 for each blank cell
column_count =
    { $count ->
        [one] numbers in { $count } column, expected { $side }; write 0 for each blank cell
       *[other] numbers in { $count } columns, expected { $side }; write 0 for each blank cell
    }
extra_row = { $count } rows, expected { $side }; remove the extra row, or the line that numbers the columns
row_count =
    { $count ->
        [one] { $count } row, expected { $side }
       *[other] { $count } rows, expected { $side }
    }
text_between_rows = text between the rows; move it above or below the grid
scattered = { $count } values that make no clear { $side }x{ $side } block; write 0 for each blank cell
partly_hidden = part of the grid is in hidden rows or columns; show them
not_a_row = this is not a row of { $side } numbers
no_ruled_grid = no ruled grid was found in it; a picture must be sharp and show all of the grid's lines, and a grid that is only text must be sent as text
grid_cut_off = the grid is cut off; take the picture again with all of it in view
other_lines = the lines make { $rows } by { $columns } cells, not { $side } by { $side }; is part of the grid hidden?
picture_needs_digits = a picture can be read only for a grid of digits, up to 9x9
unsure_cells =
    { $count ->
        [one] { $count } cell cannot be read for sure
       *[other] { $count } cells cannot be read for sure
    }
no_named_fields = no field is called { $name }; this file has no named fields
no_such_field = no field is called { $name }; the fields are { $fields }
lacks_field = this record has no field { $name }
many_lack_grids = a great many records from here on have no grid where later ones do; their rows are missing, or ignore that field
only_an_example = the prompt has a solved example, but no puzzle that can be read
record_has_several_puzzles = the record has several different puzzles
other_puzzle_in_text = the answer does not keep an earlier grid in its text, which may be its puzzle or a draft
puzzle_too_late = this puzzle stands after too many answers, which were checked without it; put it first
repeated_field = several fields are called { $name }
empty_field = the field { $name } is empty
no_grid_in_field = the field { $name } holds no grid
named_grids = the field { $name } holds several named grids; name one of them, such as { $first }
uncalculated_formula = a formula was saved without its result; open the file in a spreadsheet and save it
no_grid_in_record = this record holds no grid
no_puzzle_in_field = the field { $name } holds no puzzle to check the answer against
too_many_fields = { $count } fields, but the header has { $titles }; put quotes round a field that holds the delimiter
unclosed_quote = a quote is opened and not closed
json_damaged = the JSON is damaged here, so the rest of this value is not read
json_cut_off = the JSON is cut off here
unknown_arrangement = this looks like a grid; write it as an array of rows of numbers
record_too_large = larger than the limit of 16 MiB a field and 48 MiB a record; save a large table with a record a line
record_too_deep = nested deeper than the limit of 64 levels
at_sheet_row = sheet { $sheet }, row { $row }
at_sheet_cell = sheet { $sheet }, cell { $cell }
at_text_box = sheet { $sheet }, text box, line { $line }
at_field = line { $line }, field { $field }
at_page = page { $page }
at_table_row = table { $number }, row { $row }
at_table_cell = table { $number }, row { $row }, column { $column }
file_shrank = the file was cut short while it was being read; try again once nothing is changing it
# Each $file is one of the kind_ messages, so its gender varies.
damaged = { $file } is damaged ({ $how }); get a fresh copy
streamed_tar_too_large = the files of a gzipped, nested or piped tar are past the limit of 64 MiB; unpack it first
pdf_too_large = the PDF is past the limit of { $most } GiB; split it
too_many_pages = the PDF is past the limit of { $most } pages; split it
too_much_drawing = the PDF's text and drawings are past the limit of { $most } MiB, unpacked; split it
too_many_pixels = the picture is past the limit of { $most } megapixels, or of { $side } pixels a side; save it smaller
no_room_for_picture = there is not memory enough for the picture; save it smaller
too_large_unpacked = { $file } is past the limit of 64 MiB, unpacked
archive_swells = the archive unpacks past the limit of 64 MiB and { $most } times its own size
archives_too_deep = archives inside archives are past the limit of { $most } deep
long_tar_header = a name or header in the tar is past the limit of { $most } KiB
too_many_tar_entries = the tar is past the limit of { $most } entries or { $size } MiB of names; unpack it first
tar_entry_in_pieces = the tar holds this as a sparse or split file; unpack the tar first
encrypted_zip = the zip is encrypted; send it without a password
encrypted_document = the file is encrypted; save it without a password
unknown_compression = compression method { $method } is not supported; unpack the zip first
heic_photo = this is a HEIC photo, which cannot be read; save it as JPEG from Photos or Preview, or set the iPhone's Camera > Formats to Most Compatible
unknown_image = this is a { $format } image, which cannot be read; save it as JPEG, PNG or PDF
image_not_text = this is a { $format } image, not text; type the numbers into a text file
file_not_text = this is a { $format } file, not text; save the grid as a text file
unknown_encoding = this is not text in an encoding that can be read; save the grid as UTF-8 text
unknown_office_file = this kind of Office file cannot be read; save it as .docx, .xlsx or plain text
pdf_out_of_memory = the PDF takes more memory than there is, or than the limit of { $mebibytes } MiB; get a simpler copy
pdf_out_of_time = the PDF takes longer than the limit of { $seconds } s; get a simpler copy
pdf_crashed = the PDF's reader crashed on it, or was ended by the system; get a simpler copy
pdf_given_up = not read, since { $count } earlier pages stopped the PDF's reader; split the PDF
pdf_reader_not_started = the process that reads PDFs could not be started ({ $words })
kind_file = the file
kind_zip = the zip
kind_zip_entry = the zip entry
kind_streamed_zip = the nested or piped archive
kind_gzip = the gzip file
kind_tar = the tar
kind_document = the document
kind_spreadsheet = the spreadsheet
kind_picture = the picture
kind_pdf = the PDF
kind_page = the page
kind_puzzle_file = the puzzle file
kind_table = the table
damage_no_contents = its list of contents is missing
damage_contents_lost = part of its list of contents is lost
damage_size = it does not have its declared size
damage_checksum = its checksum is wrong
damage_nesting = it nests too deeply
damage_cut_short = it is cut short
damage_not_as_named = it does not hold what its name says
damage_reader_gave_up = its reader gave up
damage_unreadable = part of it cannot be read
cells_need_puzzle = Marking by right cells needs the puzzle that you set.
cells_need_solution = Marking by right cells needs a puzzle with exactly one solution. Check its numbers.
same_puzzle_name = Two puzzles are called { $puzzle }. Remove one.
mixed_shapes = { $puzzle } is { $shape }, unlike { $first }. Mark each size by itself.
points_out_of_range = Full marks must be a number from 0.01 to 1000000, with no mark for thousands.
puzzle_beside_homework = The assignment has its own puzzles, so it needs no others.
cannot_open = { $file } cannot be opened: { $cause }.
nothing_to_mark = There are no answers in { $file }.
other_layout = The files are not named as in { $layout }.
level_out_of_reach = A { $side }×{ $side } puzzle can be no harder than { $level }.
too_many_puzzles = One homework may have { $most } puzzles of { $side }×{ $side }, for all students together.
homework_too_large = The assignment would be too large to read back. Split the class.
not_an_assignment = { $file } is not the assignment file that came with the worksheets.
newer_assignment = { $file } is from a newer version of this app.
changed_assignment = { $file } has been changed or damaged since it was made. Use the original.
change_unclear = one of your changes cannot be applied
wrong_assignment = { $misfits } of { $answers } answers do not fit the assignment. Is it the wrong assignment, or are they the wrong answers?
wrong_puzzle = { $misfits } of { $answers } answers do not fit the puzzle. Is it the wrong puzzle, or are they the wrong answers?
cannot_use = { $file } cannot be used: { $cause }.
which_mark_column = Which column of { $file } takes the marks?
list_takes_words = { $file } takes words, not points.
list_has_no_worth = { $file } does not say what this is worth. Fill in the full marks.
list_past_maximum = { $file } takes no mark above { $maximum }, so it would skip one of { $points }.
list_has_no_maximum = What is the column { $title } of { $file } out of? Fill in the full marks.
which_name_column = Which column of { $file } has the students’ names?
list_takes_no_column = { $file } is from your school’s system, which takes no new column.
list_has_column = { $file } has a column { $title } already.
list_shows_percentage = its column shows a percentage; have it show the score, and export it again
list_column_is_total = Canvas takes a column called { $title } for a total, and would not import it; rename the assignment, and export again
list_side_by_side = it has two columns { $title }; put each student on a row of their own
list_second_table = row { $row } starts another table, whose columns or maximum may differ; give each class a file of its own
list_is_empty = it lists no students
list_lacks_column = it has no column for this assignment; add one and export again
which_task = Which assignment in { $file } is the Sudoku?
which_id_field = Which column of { $file } says who each student is?
which_answer_field = Which column of { $file } holds the answers?
download_unlike_choices = what you chose before does not fit it
download_drafts = its drafts cannot be told from what was handed in; add the folder of submitted files alone
download_metadata = its submission_metadata.yml is damaged or too large
download_no_responses = it is not one table of responses, with a header and no row longer than that
cannot_mark = { $file } cannot be marked: { $cause }.
table_not_csv = it is not a CSV file or a spreadsheet; export or save it as one
table_unclosed_quote = row { $row }: a quote is never closed
table_long_line = a line is past the limit of 1 MiB
table_too_large = it is past the limit of { $rows } rows or { $cells } cells
table_several_sheets = sheets { $first } and { $second } could each be the one; save the right one by itself
change_nobody = they are no longer in the class
change_several = several students now have that name
change_not_a_mark = { $text } is not a mark, such as 7.5
change_other_puzzles = the puzzles have changed
change_no_grid = there is no grid of theirs to change
change_no_file = that file is no longer there
change_contradicts = another of your changes says otherwise
change_other_full_marks = it was out of { $then }, and full marks are now { $now }
grid_not_among_others = one of the grids on the page could not be found; all of its lines must show clearly

## School systems

upload_blackboard_1 = Open the Grade Center.
upload_blackboard_2 = Under Work Offline, choose Upload, and pick the gradebook file.
upload_blackboard_3 = Look over the column, then submit.
layout_download = a { $system } download
upload_brightspace_1 = Open Grades.
upload_import = Choose Import, and pick the gradebook file.
upload_brightspace_3 = Look over the preview, then import.
upload_open_submissions = Open the assignment’s submissions.
upload_brightspace_5 = Choose Add Feedback Files, and pick the zip as it is.
upload_canvas_1 = Open the course’s Grades.
upload_canvas_3 = Look over the changes that Canvas lists, then save them.
upload_open_assignment = Open the assignment.
upload_canvas_5 = Choose Re-Upload Submissions, and pick the zip as it is.
layout_gradescope = a Gradescope export
layout_folders = a folder per student
layout_files = a file per student
layout_one = one student's work
upload_moodle_2 = Choose Upload grading worksheet, and pick the gradebook file.
upload_moodle_3 = Look over the changes, then confirm. Moodle skips a grade that is newer than your worksheet.
upload_moodle_5 = Choose Upload multiple feedback files in a zip, and pick the zip as it is.
layout_responses = a form's responses

## Letters

letter_heading = Sudoku feedback
letter_mark_elsewhere = Your mark is in the gradebook.
letter_result = Result: { $result }
letter_grid = Your grid:
letter_comment = From your teacher: { $comment }
letter_right = Every rule holds.
letter_not_theirs = This grid is not for the puzzle that you were given.
letter_unchecked = This could not be checked: { $cause }
result_by_hand = Marked by your teacher
result_right = Correct
result_wrong = Not right yet
result_unfinished = Not finished yet
result_unread = Could not be read
result_missing = Nothing was handed in
result_excused = Excused
letter_no_score = Not scored yet: your teacher will look at what you sent.
letter_score = Score: { $score }
letter_more = And { $count } more.
letters_lacking = no feedback file for { $students }: { $names }. Canvas takes one back only as the type of file that they uploaded, and none for a typed answer
letters_by_hand = feedback under their own name, for you to hand out, for { $students }: { $names }
ring_slip = A ring marks a wrong number.
ring_clash = A ring marks a clash.

## Worksheets and keys

# In the name of a file: a spare copy of the homework, with no student's name on it.
spare_file = spare { $number }
# Says whose spreadsheet it is.
spreadsheet_for = For { $name }
# This and the next label a spreadsheet's rows and columns: the first letter of your word for row or
# column, and the number. The two letters must differ.
spreadsheet_row = R{ $number }
spreadsheet_column = C{ $number }
spreadsheet_range = Type a number from 1 to { $side }.
# At the foot of a worksheet. Each student has a numbered copy of the homework.
copy_and_puzzle = copy { $copy }, puzzle { $puzzle } of { $count }
# The heading of the teacher's sheet of solutions.
key_title = Key: { $title }
# In the key, above a puzzle. Keep it short.
key_unsolved = no single solution was found
# On a worksheet, before the line on which a pupil writes their name.
name_line = Name

## The class page

# That many students handed in late.
late_count = { $count } late; no penalty was applied
test_not_run = not run
feedback = Feedback
lesson_boxes =
    { $count ->
        [one] { $count } student broke only boxes: rows and columns were right.
       *[other] { $count } students broke only boxes: rows and columns were right.
    }
lesson_rows =
    { $count ->
        [one] { $count } student broke only rows.
       *[other] { $count } students broke only rows.
    }
lesson_columns =
    { $count ->
        [one] { $count } student broke only columns.
       *[other] { $count } students broke only columns.
    }
lesson_extra =
    { $count ->
        [one] { $count } student kept the usual rules, and broke only this puzzle's extra ones.
       *[other] { $count } students kept the usual rules, and broke only this puzzle's extra ones.
    }
lesson_given =
    { $count ->
        [one] { $count } student changed a number that the puzzle gave.
       *[other] { $count } students changed a number that the puzzle gave.
    }
lesson_unfinished =
    { $count ->
        [one] { $count } student did not finish.
       *[other] { $count } students did not finish.
    }
lesson_wrong_at =
    { $count ->
        [one] { $count } student first went wrong at a step that needs: { $meaning } ({ $name }).
       *[other] { $count } students first went wrong at a step that needs: { $meaning } ({ $name }).
    }
lesson_stopped_at =
    { $count ->
        [one] { $count } student stopped at a step that needs: { $meaning } ({ $name }).
       *[other] { $count } students stopped at a step that needs: { $meaning } ({ $name }).
    }
page_note = Note: { $note }.
page_no_puzzle = No puzzle was given, so any correct grid passes.
page_some_failures = Everyone is listed, but only the first 2,000 failures of { $count } are drawn.
page_some_valid = Everyone is listed, but only the first 2,000 valid answers of { $count } are drawn.
figure_students = students
figure_missing = missing
figure_look = need a look
figure_mean = mean of { $count } scored, out of { $most }
figure_median = median
page_class = Class results
puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
page_file_is = File: { $file }
page_copy = Copy { $number }
page_sharers = Handed in this same wrong grid: { $names }
page_changes = Corrected: { $changes }
page_comment = Your comment: { $comment }
page_no_score = no score

## Report pages

page_note_differs = its note says { $says }
page_first_failures = This page draws the first 2,000 failures of { $count }. A CSV report lists them all.
page_first_valid = This page draws the first 2,000 valid grids of { $count }. A CSV report lists them all.
# Each figure_ stands under its number.
figure_checked = checked
figure_files = files
figure_valid = valid
figure_not_valid = not valid
page_answers = Sudoku answers
reading_crossed_out = crossed out or corrected
reading_blank = blank
page_mistake_count =
    { $count ->
        [one] { $mistake } ({ $count } answer)
       *[other] { $mistake } ({ $count } answers)
    }
page_private = For the teacher only.
page_private_why = This page shows names, marks and solutions.
page_teach = What to teach next
page_spread = Spread of scores
page_verdicts = Verdicts
page_look = Needs a look
page_no_look = Nothing does.
page_some_rows = This page has rows for { $count } of them. A CSV report lists them all.
page_choose_look = Choose “Needs a look” below to see them all.
page_same_grid = The same wrong grid
same_mistakes = same mistakes { $number }
page_find_same = Find “same mistakes” below to see them all.
page_heat = Cells most often wrong
page_heat_label = How many answers had each cell wrong
page_heat_key = Answers with that cell wrong.
page_heat_none = No cell was wrong.
page_heat_left_out = Left out, since there is no telling which cells are wrong: { $count }.
page_commonest = Commonest mistakes
page_unsure = Unsure cells
# The column is called “answer” in every language.
page_settle = To settle these, put what each cell holds in the “answer” column of your corrections.
page_read_as = Read as { $reading }
page_cell_picture = The cell as it was written
page_find = Find
# The words that a number follows in same_mistakes and the place_ messages. A search keeps each with
# its number.
page_numbered = mistakes row column box diagonal cage
page_find_student = name, id or problem
page_find_file = file or problem
page_show = Show
page_everything = Everything
page_close_all = Close all
page_open_all = Open all
page_shown = { $count } of { $all } shown
page_grid_label = The answer's grid
page_filter = A filter is on ({ $filters }): { $shown }.
page_student = Student
page_file = File
page_id = Id
page_line = Line
page_status = Status
page_score = Score
page_problems = Problems
page_late = late
page_corrected = corrected
# A short tag for “Needs a look”.
page_look_tag = look
page_look_label = Needs a look:
page_their_page = Their page
page_grid_key = In a grid, givens are bold on grey, a ring marks a clash, and a small number in the lower corner is what the cell should be. Point at a reason to see its cells.

## Reports

brackets_slip = [ ] marks a wrong number.
brackets_clash = [ ] marks a clash.
legend_plain = Rows and columns count from 1, and boxes go across, then down.
legend_technical = Rows and columns count from 0.
cells_blank =
    { $count ->
        [one] { $count } cell is still blank.
       *[other] { $count } cells are still blank.
    }
change_cell = { $cell } is { $found } and should be { $number }
right_so_far = every number filled in so far is right
no_small_fix = no small fix was found

## Marking in the app

copy_made_for = Copy { $number }, made for { $name }
same_grid_by = The same wrong grid was handed in by { $names }.
puzzle_ambiguous = The puzzle has several solutions. Is a number missing?
ruling_blank = { $cell } is blank
ruling_cell = { $cell } is { $number }
ruling_grid = their grid, typed in
ruling_score = a mark of { $score }
ruling_comment = the comment “{ $text }”
ruling_file = { $file } is theirs
ruling_copy = they had copy { $number }
ruling_left_out = a file or page is left out
ruling_looked = it looks right
# The student did not have to do this homework.
ruling_excused = excused
choice_an_answer = It is a student’s work
choice_right = That is right
taken_for_puzzle = { $file } was taken for the puzzle that you set.
list_matches_few = Most of the work matches nobody in { $file }. Is that the right class list?
choice_side = Mark them as { $side }×{ $side }
grids_of_other_size = These grids look like { $side }×{ $side }.
grids_unlike_puzzle = The answers look like { $side }×{ $side } grids, but the puzzle is { $own }×{ $own }. Is it the right puzzle?
no_grid_read = No grid could be read in what you added. Are these the right files?
puzzle_not_added = You have not added the puzzle, so any correct grid passes, even one for another puzzle.
has_no_solution = it has no solution, so no answer can be right
has_several_solutions = it has several solutions, and any of them is right
check_the_puzzle = check the puzzle { $name }: { $finding }
choice_put_back = Put it back
you_left_out = You have left out { $label }.
choice_discard = Discard that change
change_not_applied = Your change for { $name } is not applied: { $change }. { $cause }
# Stands for a $file where there are several.
what_you_added = what you added
result_by_you = Marked by you
result_in_gradebook = In the gradebook: { $mark }
result_unclear = Some cells are unclear
choice_added_last = { $name } (added last)
choice_added_earlier = { $name } (added earlier)
choice_leave_out = Leave it out
choice_no_puzzle = No, that is students’ work
choice_newer = Yes, use only the newer
choice_partial = No, it has only some of the work
choice_one = One student’s
choice_several = Several students’
choice_later = Use what was added last
choice_earlier = Keep what was here
choice_both = They are different students’: keep both
choice_no_gradebook = Mark without filling in the gradebook
choice_no_list = Mark without it
choice_afresh = Look at the answers afresh
choice_no_column = Add no new column
choice_right_or_wrong = Mark as right or wrong
choice_assignment = Use only the assignment
added_already =
    { $count ->
        [one] Left out { $count } file that you had added already.
       *[other] Left out { $count } files that you had added already.
    }
work_newer = That work was saved by a newer version of this app. Open it with that one.
work_damaged = That saved work is damaged, and cannot be opened.
file_lost = The browser has lost one of the files. Remove it and add it again: your changes are kept.
file_is_no_puzzle = { $file } cannot be the puzzle: { $cause }.
this_is_no_puzzle = This cannot be the puzzle: { $cause }.
give_one_grid = That holds several grids. Give just one.
paste_the_puzzle = Copy the puzzle’s text out of that document, and paste it here.
puzzle_is_empty = The puzzle has no numbers yet.
puzzle_unsolvable = This puzzle has no solution. Check its numbers.
check_marked_cells = Check the marked cells first: they could not be read for sure.
which_list = Which of these is the class list to use?
which_assignment = Which of these is the assignment to use?
which_one = Which of these is the one to use?
is_one_the_puzzle = Is one of these a puzzle that you set?
is_second_puzzle = Does { $name } replace the puzzle { $earlier }?
choice_replaces = Yes, it replaces it
choice_all_puzzles = No, the students did both
same_name_is_here = Other work is here already under the same name: { $names }.
one_or_many = Is { $name } one student’s work, or that of several?
is_newer_download = Is { $name } a newer download of the whole class?
above_full_marks = That is more than the full marks, { $most }.
add_answers = Now add the students’ answers.
student_gone = That student is no longer in the class.
student_nameless = Nothing tells this student from another of the same name. Add a class list that has ids.
no_pdf = The PDF could not be made.
# $cells is one cell, or several joined by "or".
likely_slip = The slip is likely to be in { $cells }: without that number, the grid can be finished.
# $title is that of another homework.
pages_passed_on =
    { $count ->
        [one] { $count } page of { $file } went to { $title }, which it was printed for.
       *[other] { $count } pages of { $file } went to { $title }, which they were printed for.
    }
# The name that a class gets when it comes from an older version of the app.
earlier_class = Earlier work
late_page = late page

## The register, and the table of marks

# Most of these are the titles of columns in a spreadsheet.
register_student = student
register_date = date
register_full_marks = full marks
register_average = average, %
register_trend = trend
# A level of difficulty follows.
register_next_level = may be ready for
register_notes = notes
# This and the next three stand in a narrow cell, beside a mark or in its place.
register_missing = missing
register_late = late
register_needs_a_look = needs a look
register_in_gradebook = gradebook: { $mark }
register_too_large = The register is too large for a spreadsheet.
# Of a student's marks.
trend_rising = rising
trend_steady = steady
trend_falling = falling
table_id = id
table_result = result
table_mark = mark
table_feedback = feedback
# What a screen reader calls the main menu.
ui_main_menu = Main
ui_wipe_question = Wipe everything?
ui_wipe_confirm = Wipe it all
ui_wiped = Everything is wiped from this browser.
ui_save_work = Save my work as a file
ui_open_work = Open saved work
ui_wipe = Wipe everything
ui_privacy = Nothing leaves this computer, and what the browser keeps is encrypted.
ui_wipe_explained = Every class, with its names, answers and marks, is removed from this browser, and so is the password. This cannot be undone. Downloads are not touched.

## Screens: classes and the register

# A link in a narrow bar, to the list of the teacher's classes.
ui_classes = Classes
ui_your_classes = Your classes
ui_add_class = Add a class
ui_a_new_class = A new class
# What a class is called until the teacher names it.
ui_numbered_class = Class { $number }
ui_sample_week = Week { $number }
ui_drop_on_home = Drop scans or photos of worksheets anywhere here: each page finds its own homework.
ui_count_homeworks =
    { $count ->
        [one] { $count } homework
       *[other] { $count } homeworks
    }
# It counts students. This and the next six are small tags beside a homework.
ui_count_missing =
    { $count ->
        [one] { $count } missing
       *[other] { $count } missing
    }
ui_not_marked_yet = not marked yet
ui_has_a_question = has a question for you
ui_waiting_for_work = waiting for the work
ui_need_a_look =
    { $count ->
        [one] { $count } needs a look
       *[other] { $count } need a look
    }
ui_need_a_name =
    { $count ->
        [one] { $count } needs a name
       *[other] { $count } need a name
    }
ui_is_marked = marked
ui_which_homework = Which homework is this for?
ui_which_homework_explained = It has no code of any homework that is here. For an older homework, open it first and drop the files there.
ui_new_homework_of = A new homework of { $name }
ui_homeworks = Homeworks
ui_set_for_class = Set new homework
ui_add_work = Add work to mark
ui_this_class = This class
ui_class_name = Name of the class
ui_name_needed = It needs a name.
ui_class_name_taken = Another class has that name.
ui_delete_class = Delete this class
ui_this_homework = This homework
ui_date = Date
ui_list_has_changed = The class’s list has changed since this homework was set.
ui_use_newer_list = Mark it with today’s list
ui_delete_homework = Delete this homework
ui_deleted = { $name } is deleted.
# $name is a file's or a student's.
ui_removed = { $name } is removed.
ui_removed_but_pages = { $name } is removed. Its pages that went to other homeworks stay there.
ui_recently_deleted = Recently deleted
ui_deleted_is_kept = These can be put back for { $count } days.
ui_restore = Put back
ui_restore_it = Put back { $name }
ui_delete_for_good = Delete these for good
ui_delete_for_good_question = Delete them for good?
ui_delete_for_good_explained = This frees their room. After it, neither this nor any earlier change can be undone.
# The table of all students' marks over the term: the teacher's mark book.
ui_register = Register
ui_file_register = register
ui_download_register = Download the register
ui_register_to_come = Each student’s marks will appear here, week by week.
ui_average = Average
ui_average_explained = An average counts only the marks that are there, and none that still needs a look.
ui_trend = Trend
# Under a name in the register.
ui_not_in_class = not on the class’s list
ui_also_known_as = earlier: { $names }
ui_strangers =
    { $count ->
        [one] { $count } student is in the register, but not on the class’s list.
       *[other] { $count } students are in the register, but not on the class’s list.
    }
ui_add_strangers = Add them to the class
ui_add_stranger = Add
ui_add_stranger_name = Add { $name } to the class
ui_student_added = { $name } is on the class’s list now.
ui_same_as = { $name } is the same person as
ui_same_student = The marks of { $name } now count for { $other }.
ui_students_added = They are on the class’s list now.
ui_next_level = Ready for harder puzzles?
ui_next_level_explained = Each has had at least 90% three times in a row at one level.
ui_may_be_ready = { $name } may be ready for { $level }.
# A button that gives a student the next level.
ui_move_up = Move up
ui_move_up_name = Move up { $name }
ui_moved_up = From now on, { $name } gets the level { $level }.
ui_students = Students
ui_pupils_explained = A name or a level that you change here holds for homework that you set from now on.
ui_name_of = Name of { $name }
ui_level_of = Level of { $name }
# The student has no level of their own. Keep it short.
ui_usual_level = As the class
ui_pupil_name_taken = Another student has that name. Add an initial, to tell them apart.
ui_add_students = Add students
ui_add_these_students = Add these to the class
ui_pupils_joined =
    { $count ->
        [one] { $count } student is new to the class. Any others were in it already.
       *[other] { $count } students are new to the class. Any others were in it already.
    }

## Screens: the password, tabs and saved copies

ui_keeping_work = Keeping your work
ui_only_this_tab = Your work lasts only until you close or leave this page.
ui_password_explained = With a password, this browser keeps it, and nobody else who uses the computer can read it.
ui_plain_copy_remains = An older version of the app left a copy that others can read. It goes once you set a password or save a copy.
ui_work_went = The work that was here had no password, so it went when its page was left. Open a saved copy, if you have one.
ui_work_is_behind = Your work has no password, and is on the page before this one. To get it back, press the browser’s Back button now.
ui_set_password = Set a password
ui_new_password = New password
ui_password_again = The same again
# The button that sets the password.
ui_keep_my_work = Keep my work
ui_not_now = Not now
ui_password_is_final = Nobody can reset it. If you forget it, you will need a saved copy of your work.
ui_password_short = Use at least { $count } characters. A few words are easy to remember.
ui_passwords_differ = The two are not the same. Type them again.
ui_password_not_stored = This browser’s storage did not take the password, so nothing has changed. Try again, or save your work as a file.
ui_password_set = Your work is kept under your password.
ui_change_password = Change the password
# A button that hides the work until the password is typed.
ui_lock = Lock
ui_not_locked = Some of your work is not stored, so locking would lose it. Save it as a file, and then close this tab.
ui_locked = Your work is locked
ui_password = Password
ui_unlock = Open my work
ui_wrong_password = That is not the password. Check Caps Lock, and try again.
# Both variables are the words on buttons.
ui_forgot_password = If you have forgotten it, press “{ $wipe }”, and then “{ $open }” with your last saved copy.
ui_open_elsewhere = The app is open in another tab
ui_one_tab = One tab works at a time, so that no mark goes astray. If you take over, all that was typed there moves to this tab.
ui_take_over = Take over here
ui_tied_elsewhere = The work there has no password, so it cannot leave that tab. Go on there, or set a password there and then take over.
ui_copy_due = A saved copy is due. Your changes since { $date } are only in this browser.
ui_browser_may_clear = This browser may clear what it keeps. Safari does after a week without a visit.
ui_save_a_copy = Save a copy
ui_saved_work_alone = { $path } is saved work, so nothing was added. Open it by itself, and then add the rest.
# $names are those of classes.
ui_open_work_question = The saved work has another version of { $names }
ui_open_work_explained = If you use the saved one, the one that is here goes to “Recently deleted”.
ui_use_saved = Use the saved one
ui_keep_both = Keep both
ui_not_saved_work = That is not a file of saved work, or it is damaged. Your work here is as it was. Try an earlier copy.
ui_opened_without_files =
    { $count ->
        [one] Your saved work is open, with all its marks, but { $count } file in it is damaged or missing. Its homework will ask for it again.
       *[other] Your saved work is open, with all its marks, but { $count } files in it are damaged or missing. Their homeworks will ask for them again.
    }
ui_saved_without_files =
    { $count ->
        [one] The copy has all your marks, but lacks { $count } file that this browser has lost. Keep your earlier copy too.
       *[other] The copy has all your marks, but lacks { $count } files that this browser has lost. Keep your earlier copy too.
    }
ui_older_work_unopened = Work from an older version of the app could not be opened, and is left as it is. { $cause }
ui_files_not_loaded = This browser’s storage is not answering. Nothing is lost: try again, or close the browser and open it again.
ui_insecure_host = This page came from an address without https, where the browser cannot keep your work safely. It lasts only until you close or reload the page. Download the app and open it from your computer.
ui_storage_overtaken = Another tab took over before this one had stored everything, so what is here is not being kept. Save it as a file, and open that in the other tab.
ui_storage_unopened = This browser holds work that is damaged, or from a newer version of the app. It is left as it is, so what you do now is not being kept. Use the newer version, or wipe everything and open your last saved copy.
ui_storage_full = This browser is full. Your work is all here, but only until you close this page. Save it as a file, or make room: delete old homework, and empty “Recently deleted”.
ui_no_room_for_files = This browser has no room for the newest files. Your marks and comments are kept, but after you close this page you would have to add those files again. To make room, delete old homework, and empty “Recently deleted”.

## Screens: setting homework

ui_the_homework = The homework
ui_about_homework_zip = One zip has the worksheets to print, a PDF and a spreadsheet for each student, the answer key, and the assignment file that says who got which puzzle. Do not pass the whole zip on to students.
ui_download_homework = Download the homework
# Ends the name of a file: 7B - Week 3 - homework.zip
ui_file_homework = homework
ui_single_files = One file at a time
ui_for_students = For the students
ui_when_work_is_back = When the work comes back, drop it here. Scans and photos can be dropped on your list of classes too.
ui_for_class = For the class
ui_change_pupils = Change the students or their levels
ui_have_own_level =
    { $count ->
        [one] { $count } has a level of their own. The rest get the difficulty that you choose here.
       *[other] { $count } have a level of their own. The rest get the difficulty that you choose here.
    }
ui_drop_list_or_puzzle = Drop the class list, or a photo of your puzzle
ui_puzzle_was_read = That was read as your own puzzle.
ui_whole_number = Type a whole number, { $least } or more, and nothing else.
ui_mend_fields_first = Put right the field that is marked in red first.
# The step in which worksheets are downloaded. It is a link in a narrow bar.
ui_hand_out = Hand out
ui_worksheets = Worksheets
# A button. Each student gets a PDF to type into or to write on with a stylus.
ui_forms = PDFs for tablets
ui_spreadsheets = Spreadsheets
ui_keep_for_yourself = Keep for yourself
# Ends the name of a file: Week 3 - assignment.toml
ui_file_assignment = assignment
ui_assignment_download = Assignment file
ui_answer_key = Answer key
ui_list_of_puzzles = List of puzzles
ui_mark_this_homework = Mark this homework
# A button: the page before.
ui_previous_page = Previous
ui_page_of = Page { $number } of { $count }
# A button: the page after.
ui_next_page = Next
# Of the homework.
ui_homework_title = Title
ui_sheets_language = Language of the sheets
ui_new_puzzles = New puzzles
ui_my_own_puzzle = My own puzzle
ui_different_versions = Give each student a different version, to stop copying
ui_make_homework = Make the homework
ui_students_from = Students from { $file }
# A button beside the class list's file.
ui_remove_list = Remove
ui_names_typed = Students, a name on each line
ui_use_list_file = Use a class list file
ui_numbered_copies = Or, with no names, this many copies
# Of the grid.
ui_puzzle_size = Size
ui_difficulty = Difficulty
# How many each student gets.
ui_puzzles_each = Puzzles each
ui_levels_hint = To give students their own difficulty, write it after each name and a comma, or in a column of the class list.
ui_levels_choose = Choose…
# The same difficulty.
ui_levels_none = The same for everyone
ui_level_column = Column with each student’s difficulty
ui_levels_default = Students with an empty cell, and spare copies, get the difficulty that you choose for the homework.
# The usual number of puzzles on a page.
ui_per_page_usual = As suits the size
ui_more_homework_choices = More choices
ui_instructions = Your own instructions
ui_instructions_none = None: the sheets give the rules
ui_per_page = Puzzles on a page
# How many more worksheets are printed, with no name on them.
ui_spares = Spare copies
ui_decide_later = Decide later
ui_seed = A number that gives the same puzzles every time
ui_seed_none = None: new puzzles each time

## Screens: marking

# This and the next three stand under a large number.
ui_figure_students =
    { $count ->
        [one] student
       *[other] students
    }
# How many students have a correct answer.
ui_figure_correct =
    { $count ->
        [one] correct
       *[other] correct
    }
# How many students handed in nothing.
ui_figure_missing =
    { $count ->
        [one] missing
       *[other] missing
    }
# The average mark, out of the full marks.
ui_figure_average = average, of { $full }
# A button. It counts students.
ui_settle_waiting =
    { $count ->
        [one] Settle the { $count } that needs a look
       *[other] Settle the { $count } that need a look
    }
ui_find_student = Find a student
ui_student = Student
ui_result = Result
# A column's title: the points that a student got.
ui_mark = Mark
# It counts students.
ui_show_other_students = Show the other { $count }
# This and the next three are small tags beside a student's result.
ui_needs_a_look = needs a look
ui_same_wrong_grid = same wrong grid
ui_late = late
ui_changed_by_you = changed by you
ui_marks = Marks
ui_about_gradebook = Your class list, with the marks filled in.
# Each ui_file_ in small letters ends the name of a download, as in: Week 3 - gradebook.csv.
ui_file_gradebook = gradebook
ui_gradebook = Gradebook
ui_about_table = A spreadsheet with a row for each student. Add your gradebook’s export to get that back filled in.
ui_file_marks = marks
ui_table_of_marks = Table of marks
ui_feedback = Feedback
ui_about_feedback = Each student is shown what is wrong, but not the solution.
ui_feedback_language = Language of the feedback
ui_file_feedback = feedback
# A download with a file of feedback for each student.
ui_letters = A letter for each
ui_pages_to_print = Pages to print
# Its size.
ui_paper = Paper
ui_for_you = For you
ui_about_report = One page with what to teach next, the spread of marks, and every grid. It shows solutions.
ui_file_report = class report
ui_class_report = Class report
# The list of the teacher's changes.
ui_file_corrections = corrections
ui_list_of_changes = List of your changes
# Names follow this and the next.
ui_no_mark_yet = No mark yet:
ui_still_to_look_at = Still to look at:
ui_settle_them = Settle them
# Above the steps to take in Moodle or the like.
ui_then_in_system = Then, in { $system }
ui_drop_class_files = Drop answers, the puzzle or the class list
ui_drop_anything = Drop whatever you have here
ui_drop_in_any_order = All at once or one by one. It works out which is which.
ui_need_answers = The answers
ui_about_answers = A scanned pile, photos, typed files, a form’s responses, or the zip from Canvas, Moodle, Blackboard, Brightspace, Classroom, Teams or Gradescope.
ui_need_puzzle = The puzzle, if you have it
ui_about_puzzle = The assignment file that came with the worksheets, or the puzzle’s own file. You can also type or photograph it.
ui_need_list = The class list, if you like
ui_about_list = Your gradebook’s export, or any spreadsheet with the names in it. It shows who is missing, and comes back filled in.
ui_sample_class = A made-up class
ui_steps = Steps
ui_the_class = The class
ui_reading_answers = Reading the answers…
ui_stopped_reading = Stopped. Your changes are kept. Remove any file that you did not mean to add, then carry on.
ui_carry_on = Carry on
ui_try_again = Try again
ui_files_lost = This browser did not keep { $names }. Add the same files again: your marks and comments are kept.
# They are files.
ui_go_on_without_files = Go on without them
ui_change_files_under = You can add and remove files, or change what each is, under { $heading }.
# The title of the settings for marking.
ui_marking = Marking
ui_how_marked = How answers are marked
# The most points that an answer can earn.
ui_full_marks = Full marks
ui_size_of_grids = Size of the grids
ui_zero_for_missing = Give 0 to those who sent nothing
ui_fill_gradebook = Fill in the gradebook
# It is the gradebook.
ui_gradebook_column = Its column for these marks
# Shown in the empty field: the app finds the column.
ui_column_is_found = Found by itself
ui_new_column = Or a new column, called
ui_replace_marks = Replace marks that are there already
# Each ui_role_ says what a file is taken for.
ui_role_answers = Students’ work
ui_role_responses = A form’s responses
ui_role_assignment = The assignment
ui_role_unused = Not used
ui_role_download = The class’s answers
ui_role_one_answer = One student’s work
ui_choose_files = Choose files
ui_choose_folder = Choose a folder
ui_your_files = Your files
# $found says what the files are, such as: a Moodle download.
ui_files_read_as = Read as { $found }.
ui_files_of_work =
    { $count ->
        [one] { $count } file of students’ work
       *[other] { $count } files of students’ work
    }
ui_leave_sample = Add your own files to leave this sample.
ui_drop_late_work = Drop late work here at any time. Your changes are kept.
ui_undo = Undo
ui_remove_file = Remove { $name }
ui_from_other_homework = (dropped elsewhere)
ui_type_puzzle = Type or photograph the puzzle
ui_puzzle_you_set = The puzzle that you set
ui_use_puzzle = Use this puzzle

## Screens: settling doubts

ui_backspace_explained = Backspace takes back a cell that you have just typed. For a blank cell, type 0.
# A case is one student's work that needs a look.
ui_case_of = Case { $number } of { $total }: { $name }
# Which case this is.
ui_case_place = { $number } of { $total }
# In small type after a mark, as in: 7 of 10.
ui_out_of = of { $full }
ui_stopped = Stopped.
ui_whose_is_this = Whose is this?
ui_or_type_name = Or type a name
# A button: this student need not do the homework.
ui_excuse = Excuse them
ui_typing_discarded = What you typed is discarded.
# The label of a narrow field, in which the teacher gives points.
ui_your_mark = Your mark
ui_comment = Comment for the student
ui_skip = Skip
# A button that accepts the app's mark.
ui_looks_right = Looks right
ui_skip_for_now = Skip for now
ui_next_case = Next
# Each ui_key_ in small letters stands after a key, and says what it does. The keys are the same in
# every language.
ui_key_next = next
ui_key_previous = previous
# It goes to the field for the teacher's mark.
ui_key_mark = mark
ui_key_comment = comment
ui_key_undo = undo
# The student had their own sheet.
ui_sheet_not_changed = Not changed
# A list of what the teacher had decided before the work changed.
ui_you_had_said = You had said: { $changes }.
ui_still_holds = That still holds
ui_discard = Discard it
# They is one student, here and below.
ui_which_sheet = If sheets were swapped, which did they really have?
ui_your_changes = Your changes: { $changes }.
# They are the teacher's changes.
ui_take_changes_back = Take them back
ui_not_a_shortcut = Those letters were not used. To write a comment, pause and press { $key } first.
ui_nothing_handed_in = Nothing was handed in.
# It counts one student's files.
ui_what_they_sent_counted = What they sent ({ $count })
# They is one student, here and below.
ui_what_they_sent = What they sent
ui_is_nobodys = This is nobody’s
ui_is_someone_elses = This is someone else’s, or nobody’s
ui_whose_is_it = Whose is it?
# It is a file or a page.
ui_leave_out = Leave it out
ui_opening = Opening it…
ui_save_their_file = Save their file
ui_nothing_to_show = There is nothing in it that can be shown here.
ui_their_text = Their text
ui_picture_not_shown = This picture cannot be shown here.
# A button that rotates a picture.
ui_turn = Turn
ui_zoom_out = Zoom out
ui_zoom_in = Zoom in
ui_what_was_read = What was read
ui_no_grid_read = No grid was read
ui_mark_this_grid = Mark this grid
ui_copy_of_text = A copy of their text. Mend it, with 0 for a blank.
ui_give_mark_or_grid = Give a mark below, or let it be worked out from their grid.
ui_mend_text = Mend a copy of their text
ui_type_their_grid = Type their grid in
ui_cases = Cases
ui_all_unclear_cells = All unclear cells
ui_nothing_to_settle = Nothing needs a look
# It counts cases.
ui_left_for_later =
    { $count ->
        [one] { $count } left for later
       *[other] { $count } left for later
    }
ui_look_at_rest = Look at what is left
# In a narrow field, for a cell that holds nothing.
ui_blank = blank
# Above cells that students crossed out.
ui_what_did_they_mean = What did they mean?
# Above pictures of cells.
ui_are_these_blank =
    { $count ->
        [one] Is this blank?
       *[other] Are these all blank?
    }
# Above pictures of cells that were read as this digit.
ui_are_these =
    { $count ->
        [one] Is this { $number }?
       *[other] Are these all { $number }?
    }
ui_unclear_cells = Unclear cells
ui_type_each_first = Type what each cell holds first. For a blank, or a cell that is only crossed out, type 0.
ui_cells_left =
    { $count ->
        [one] { $count } cell left
       *[other] { $count } cells left
    }
ui_type_corrected = These are crossed out or corrected. Type each one, with 0 for a blank.
# It follows the question whether these cells all hold one digit.
ui_type_over = Type over any that is not, with 0 for a blank. What is rubbed out, or in somebody else’s pen, is blank.
ui_students_cell = { $name }, row { $row }, column { $column }
ui_use_these = Use these
ui_yes = Yes
# The name of the key.
ui_enter_key = Enter
ui_key_agree = agree
ui_key_choose_cell = choose a cell
ui_choose_student = Choose a student
# This and the next head groups of students in a list.
ui_owners_without_work = Nothing handed in
ui_owners_with_work = Has other work
# A button that gives the work to the chosen student.
ui_it_is_theirs = It is theirs

## Screens: the start, and checking one grid

# The screen for checking one grid speaks to a pupil as well as to a teacher.
ui_state_empty = Fill in your grid
ui_advice_empty = Type it in, paste it, or take a photo. Space or 0 leaves a blank.
# The grid is correct.
ui_state_right = Correct
ui_advice_right = Every rule holds. Well done.
ui_state_wrong = Not right yet
ui_advice_wrong = The ringed numbers clash. Point at a reason to see its cells.
ui_state_unfinished = No mistakes so far
ui_state_stuck = There is a mistake
ui_advice_stuck = Nothing clashes yet, but the grid cannot be finished from here.
ui_state_unsure = Check the marked cells
ui_advice_unsure = They could not be read for sure.
ui_state_other_puzzle = Is this a different puzzle?
ui_advice_other_puzzle = Your answer has other numbers where most of the puzzle’s own stand.
ui_forget_puzzle = Yes, clear the old puzzle
ui_puzzle_cleared = The puzzle is cleared.
ui_add_puzzle_to_find = To be shown exactly what to change, add the starting numbers under “{ $tab }”.
ui_your_answer = Your answer
ui_the_puzzle = The puzzle
ui_the_result = The result
ui_starting_numbers = The starting numbers
ui_puzzle_is_optional = You can leave this empty. With it, your answer is also checked against the puzzle’s own numbers and cages.
ui_show_changes = Show what to change
ui_give_hint = Give me a hint
# Of a hint.
ui_next_step = Next step
# The last step of a hint.
ui_last_step = Tell me the number
# The key has the solutions.
ui_about_setting = Worksheets with a different, equally hard puzzle for each student, and the key.
ui_about_marking = Drop in scans, photos or the download from your school’s system. Get marks and feedback.
ui_about_checking = Type, paste or photograph a Sudoku, and see where it went wrong. Or get a hint.
ui_try_sample = Try a sample class
ui_drop_answers = Drop the class’s answers to mark them
ui_headline = Set and mark Sudoku homework
ui_about_app = It reads your students’ answers, typed or on paper, and shows each of them where they went wrong.

## Screens: shared parts

ui_cannot_start = This browser cannot run the app. Use a recent Chrome, Edge, Firefox or Safari.
ui_broke_down = That could not be finished. Your work is kept: try again, or add fewer files at a time.
# A case is one student's work that needs a look.
ui_press_too_soon = That was not used, because this case was still changing. Look at it, and press again.
ui_key_too_soon = That key was not used, because it came too soon. See where you are, and press it again.
ui_cancel = Cancel
# $label is that of a field, and $cause a sentence.
ui_field_refused = { $label }: “{ $text }” was not used. { $cause }
ui_too_large = That comes to { $size } MB, and a homework can have { $most } MB. Nothing was added. Mark it in parts, or leave out the videos and other large files.
# This and the next two say how an answer earns its mark.
ui_scoring_pass = Right or wrong
ui_scoring_cells = A share for each right cell
ui_scoring_units = A share for each right row, column and box
# A size of paper.
ui_us_letter = US Letter
ui_grid = The grid
ui_type_zero = For a blank cell, type 0.
# A screen reader says this of a cell that holds one of the puzzle's starting numbers.
ui_cell_given = given
# A screen reader says this of a cell that breaks a rule.
ui_cell_clashes = clashes
# A screen reader says this of a cell whose handwriting could not be read for sure.
ui_cell_unsure = unsure
ui_grid_to_write_in = The grid. Arrow keys move between its cells.
ui_show_more = Show { $count } more
# Beside the picture of a handwritten cell.
ui_read_as = Read as { $number }
ui_read_as_blank = Read as blank
ui_not_read = Not read
ui_cell_place = Row { $row }, column { $column }
ui_type_marked_cell = Type what is written in the marked cell. Enter keeps what was read.
ui_keep_as_read = Keep as read
ui_app_language = Language of the app
# Of a spreadsheet, by its letter or number.
ui_column = Column { $name }
# An online form that students filled in.
ui_the_form = The form
ui_class_list = The class list
# Taken from a class list.
ui_see_what_was_taken = See or change what was taken
ui_who_column = The column that says who it is
ui_name_columns = The columns that have the names
# A button. The title is that of a column.
ui_is_a_title = “{ $name }” is a title, not a student
ui_find_columns = Find the columns afresh
ui_drop_grid = Drop a photo or a file of the grid
ui_photo_or_file = Photo or file
ui_paste = Paste
# A button that empties the grid.
ui_clear = Clear
ui_grid_size = Size
ui_paste_grid = Paste the grid, with 0 or a dot for each blank
# A button under a pasted grid.
ui_read_this = Read this
# Under an empty puzzle. Space is the key.
ui_type_puzzle_numbers = Type its numbers. Space or 0 leaves a blank.
ui_progress = Progress
ui_reading_file = Reading { $name }
ui_working = Working…
ui_how_much_is_done = How much is done
ui_stop = Stop
ui_close_message = Close this message
ui_files_not_stored = This browser’s storage failed to take the files. Your marks and comments are kept, but after you close this page you would have to add the files again.
ui_storage_failed = This browser’s storage is not answering, or is switched off. What you do here lasts only until you close this page.
ui_storage_cleared = This browser’s storage was cleared, so your work is only on this page. It is stored again if you change anything.
ui_storage_unread = This browser’s storage is not answering, or is switched off. Any work that it holds is left as it is, so what you do now is not being kept. Reload the page to try again.
# It is the teacher's work.
ui_store_again = Store it again
ui_save_as_file = Save it as a file
# The app's name.
ui_app_name = Sudoku check
# This and the next four name the app's screens. They are links in a narrow bar, so keep them short.
ui_set_homework = Set homework
# To mark is to grade.
ui_mark_class = Mark a class
# The step in which the teacher decides what the app could not be sure of. One word.
ui_settle = Settle
# The step in which marks and feedback are downloaded.
ui_hand_back = Hand it back
ui_check_grid = Check one grid
ui_only_hidden_files = There are no files in that, apart from hidden ones.
# The name of the file that holds a puzzle which the teacher typed in.
ui_file_puzzle = puzzle
ui_folder_unreadable = { $path } cannot be read, so nothing was added. Use “{ $button }” instead.
ui_too_many_files = That is more than { $most } files. Choose only the folder that has the answers.
ui_file_unreadable = { $path } cannot be read, so nothing was added. If it is in the cloud, download it first.
ui_work_opened = Your saved work is open.
ui_still_starting = The app is still starting.
ui_not_wiped = Nothing was wiped, because this browser’s storage is not answering. Try again, or close this page and clear its data in the browser’s settings.
ui_only_page_wiped = The work is gone from this page. But this browser’s storage is not answering, so anything that it holds from before is not wiped.
# Not a translation: the name of this file's own language, as its speakers write it, such as
# Deutsch.
ui_language_name = English
