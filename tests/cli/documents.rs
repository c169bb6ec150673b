//! What a person sees in a document is what is judged.

use rust_xlsxwriter::{Format, Shape, Workbook, Worksheet};

use crate::packages::*;
use crate::support::*;

/// Each result's status and message.
fn results(bytes: &[u8], options: &str) -> Vec<String> {
    let run = Folder::with(&[("answer", bytes)]).run(&format!("answer -f csv{options}"));
    run.columns("status message")
}

fn statuses(bytes: &[u8]) -> String {
    let results = results(bytes, "");
    Vec::from_iter(results.iter().map(|it| it.split('|').next().unwrap())).join(" ")
}

fn digits(grid: &str) -> Vec<char> {
    let rows = grid.lines().filter(|line| !line.starts_with('#'));
    rows.flat_map(str::chars).filter(|c| matches!(c, '0'..='9' | '.')).take(81).collect()
}

fn put(sheet: &mut Worksheet, grid: &str, top: u32, left: u16) {
    put_as(sheet, grid, top, left, &Format::new());
}

fn put_as(sheet: &mut Worksheet, grid: &str, top: u32, left: u16, format: &Format) {
    for (digit, index) in digits(grid).into_iter().zip(0u16..) {
        if let Some(value) = digit.to_digit(10) {
            sheet
                .write_with_format(top + u32::from(index / 9), left + index % 9, value, format)
                .unwrap();
        }
    }
}

fn workbook(fill: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

fn sheet(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    workbook(|book| fill(book.add_worksheet()))
}

/// `GOOD` in markup. `#` in each pattern stands for what it holds, and `first` is the first cell's
/// content, in place of a 2.
fn table([table, row, cell]: [&str; 3], first: &str) -> String {
    let mut cells =
        Vec::from_iter(digits(GOOD).iter().map(|it| cell.replace('#', &it.to_string())));
    cells[0] = first.to_owned();
    let rows = cells.chunks(9).map(|cells| row.replace('#', &cells.concat()));
    table.replace('#', &String::from_iter(rows))
}

const WORD: [&str; 3] = ["<tbl>#</tbl>", "<tr>#</tr>", "<tc><p><r><t>#</t></r></p></tc>"];
const OPEN: [&str; 3] =
    ["<table>#</table>", "<table-row>#</table-row>", "<table-cell><p>#</p></table-cell>"];

#[test]
fn hidden_sheets_rows_and_columns_are_no_answer() {
    let hidden_sheets = workbook(|book| {
        put(book.add_worksheet(), PUZZLE, 0, 0);
        put(book.add_worksheet().set_hidden(true), GOOD, 0, 0);
        put(book.add_worksheet().set_very_hidden(true), GOOD, 0, 0);
    });
    assert_eq!(results(&hidden_sheets, ""), ["INCOMPLETE|"]);
    let hidden_cells = sheet(|sheet| {
        put(sheet, PUZZLE, 0, 0);
        put(sheet, GOOD, 0, 9);
        put(sheet, GOOD, 9, 0);
        put_as(sheet, GOOD, 20, 0, &Format::new().set_num_format(";;;"));
        put_as(sheet, GOOD, 30, 0, &Format::new().set_font_strikethrough());
        for index in 9..18 {
            sheet.set_row_hidden(index.into()).unwrap().set_column_width(index, 0).unwrap();
        }
    });
    assert_eq!(statuses(&hidden_cells), "INCOMPLETE");
}

#[test]
fn the_old_excel_format_hides_the_same_things() {
    let key = |top, left, style| xls_numbers(&cells_at(GOOD, top, left), style);
    let font = |flags| record_of(0x31, &[200, flags, 0, 0, 0, 0, 0, 0]);
    let style = |font, format| record_of(0xE0, &[font, format, 0, 0, 0, 0, 0, 0, 0, 0]);
    let globals = [
        font(0),
        font(8),
        record(0x41E, b"\xA4\0\x03\0\0;;;"),
        style(0, 0),
        style(1, 0),
        style(0, 0xA4),
    ];
    let mut shown =
        vec![record_of(0x7D, &[9, 17, 2000, 0, 1, 0]), xls_numbers(&cells_at(BAD, 0, 0), 0)];
    shown.extend((9..18).map(|row| record_of(0x208, &[row, 0, 9, 255, 0, 0, 0x120, 0])));
    shown.extend([key(0, 9, 0), key(9, 0, 0), key(20, 0, 1), key(30, 0, 2)]);
    let sheets = [(0, shown.concat()), (1, key(0, 0, 0)), (2, key(0, 0, 0))];
    assert_eq!(statuses(&xls_of(&globals.concat(), &sheets)), "INVALID");
}

#[test]
fn open_spreadsheets_hide_the_same_things() {
    let styles = "<style name='off' family='table'><table-properties display='false'/></style>\
        <style name='x' family='table-cell'><text-properties text-line-through-style='solid'/></style>";
    let [plain, row, cell] = OPEN;
    let first = cell.replace('#', "2");
    let sheets = [
        table(OPEN, "<table-cell><annotation><p>2</p></annotation></table-cell>"),
        table(["<table style-name='off'>#</table>", row, cell], &first),
        table([plain, "<table-row visibility='collapse'>#</table-row>", cell], &first),
        table(
            [
                "<table><table-column visibility='collapse' number-columns-repeated='9'/>#</table>",
                row,
                cell,
            ],
            &first,
        ),
        table(OPEN, "<table-cell style-name='x' value='2'><p>2</p></table-cell>"),
        table(OPEN, "<table-cell value='2'><p/></table-cell>"),
    ];
    let body = format!("<spreadsheet>{}</spreadsheet>", sheets.concat());
    assert_eq!(statuses(&open_document(&body, styles)), "INCOMPLETE INCOMPLETE INCOMPLETE");
}

#[test]
fn a_grid_that_is_partly_hidden_gets_no_verdict() {
    let file = sheet(|sheet| {
        put(sheet, GOOD, 1, 1);
        sheet.write_column(1, 0, 1..=9).unwrap().set_column_hidden(4).unwrap();
        sheet.set_row_hidden(0).unwrap();
    });
    let wanted = "MALFORMED|sheet \"Sheet1\", row 2: part of the grid is in hidden rows or columns; show them";
    assert_eq!(results(&file, ""), [wanted]);
}

#[test]
fn a_struck_digit_in_a_cell_is_left_out_and_a_text_box_is_read() {
    let file = sheet(|sheet| {
        put(sheet, GOOD, 0, 0);
        let (struck, bold) = (Format::new().set_font_strikethrough(), Format::new().set_bold());
        sheet.write_rich_string(0, 0, &[(&struck, "7"), (&bold, "2")]).unwrap();
        sheet.insert_shape(0, 12, &Shape::textbox().set_text(one_wrong())).unwrap();
    });
    assert_eq!(statuses(&file), "VALID INVALID");
}

#[test]
fn word_cells_are_read_as_they_are_shown() {
    let styles = "<style styleId='key'><rPr><vanish/></rPr></style>\
        <style styleId='child'><basedOn val='key'/></style><style styleId='loop'><basedOn val='loop'/></style>";
    for (paragraph, wanted) in [
        ("<r><rPr><vanish/></rPr><t>2</t></r>", "INCOMPLETE"),
        ("<r><rPr><strike/></rPr><t>7</t></r><r><rPr><strike val='0'/></rPr><t>2</t></r>", "VALID"),
        ("<r><rPr><rStyle val='child'/></rPr><t>2</t></r>", "INCOMPLETE"),
        (
            "<pPr><pStyle val='key'/></pPr><r><t>7</t></r><r><rPr><vanish val='0'/></rPr><t>2</t></r>",
            "VALID",
        ),
        ("<pPr><pStyle val='loop'/><rPr><vanish/></rPr></pPr><r><t>2</t></r>", "VALID"),
        ("<r><rPr><rPrChange><rPr><strike/></rPr></rPrChange></rPr><t>2</t></r>", "VALID"),
        ("<moveFrom><r><t>7</t></r></moveFrom><ins><r><t>2</t></r></ins>", "VALID"),
        ("<sdt><sdtPr><showingPlcHdr/></sdtPr><r><t>2</t></r></sdt>", "INCOMPLETE"),
        (
            "<r><ddList><result val='1'/><listEntry val='1'/><listEntry val='2'/></ddList></r>",
            "VALID",
        ),
    ] {
        let body = table(WORD, &format!("<tc><p>{paragraph}</p></tc>"));
        assert_eq!(statuses(&docx_of(&body, styles)), wanted, "{paragraph}");
    }
    let deleted_row =
        format!("<tbl><tr><trPr><del/></trPr>{}</tr>#</tbl>", WORD[2].replace('#', "3").repeat(9));
    let body = table([&deleted_row, WORD[1], WORD[2]], &WORD[2].replace('#', "2"));
    assert_eq!(statuses(&docx_of(&body, "")), "VALID");
}

#[test]
fn open_text_cells_are_read_as_they_are_shown() {
    let styles = "<style name='key' family='text'><text-properties display='none'/></style>\
        <style name='child' family='text' parent-style-name='key'/>\
        <style name='x' family='text'><text-properties text-line-through-type='single'/></style>";
    for (paragraph, wanted) in [
        ("<span style-name='child'>2</span>", "INCOMPLETE"),
        ("<span style-name='x'>7</span>2<note><p>7</p></note>", "VALID"),
        ("<placeholder>2</placeholder>", "INCOMPLETE"),
        ("<frame><text-box><p>2</p></text-box><desc>7</desc></frame>", "VALID"),
        ("<fieldmark><param name='Dropdown_ListEntry' value='2'/></fieldmark>", "VALID"),
    ] {
        let body = table(OPEN, &format!("<table-cell><p>{paragraph}</p></table-cell>"));
        assert_eq!(statuses(&open_document(&body, styles)), wanted, "{paragraph}");
    }
    let body = table(OPEN, "<table-cell number-columns-repeated='2'/>");
    let body = body.replacen(&OPEN[2].replace('#', "1"), "", 1);
    assert_eq!(statuses(&open_document(&body, "")), "INCOMPLETE");
}

#[test]
fn boxes_may_be_nested_tables_or_cells_of_three_lines() {
    let digits = digits(GOOD);
    let square = |[table, row, cell]: [&str; 3], content: &dyn Fn(usize, usize) -> String| {
        let cells = |down| {
            String::from_iter((0..3).map(|across| cell.replace('#', &content(down, across))))
        };
        table.replace('#', &String::from_iter((0..3).map(|down| row.replace('#', &cells(down)))))
    };
    for inner in [WORD, ["#", "<p><t>#</t></p>", "# "], ["#", "<p><t>#</t></p>", "#"]] {
        let body = square([WORD[0], WORD[1], "<tc>#<p/></tc>"], &|band, stack| {
            square(inner, &|row, column| digits[27 * band + 9 * row + 3 * stack + column].into())
        });
        assert_eq!(statuses(&docx_of(&body, "")), "VALID");
    }
    let grid = table(WORD, &WORD[2].replace('#', "2"));
    let side_by_side = format!("<tbl><tr><tc>{grid}</tc><tc>{grid}</tc></tr></tbl>");
    assert_eq!(statuses(&docx_of(&side_by_side, "")), "VALID VALID");
}

#[test]
fn grids_in_two_cells_of_a_row_stand_side_by_side_and_are_no_pair() {
    let cell = |lines: &str| {
        let paragraphs = lines.lines().map(|line| format!("<p><r><t>{line}</t></r></p>"));
        format!("<tc>{}</tc>", String::from_iter(paragraphs))
    };
    let row = |cells: &[String]| {
        let cells = String::from_iter(cells.iter().map(|lines| cell(lines)));
        statuses(&docx_of(&format!("<tbl><tr>{cells}</tr></tbl>"), ""))
    };
    let unrelated = GOOD.replace('1', "0").replace('2', "1").replace('3', "0");
    assert_eq!(row(&[GOOD.into(), unrelated.clone()]), "VALID INCOMPLETE");
    assert_eq!(row(&["Ada".into(), unrelated, one_wrong()]), "INCOMPLETE INVALID");
    // Joined end to end, a grid's three stacks would make a wrong one.
    let stack =
        |at: usize| String::from_iter(GOOD.lines().map(|it| it[at..at + 5].to_owned() + "\n"));
    assert_eq!(row(&[0, 6, 12].map(stack)), "MALFORMED");
}

#[test]
fn text_on_a_sheet_with_no_grid_is_counted() {
    let file = workbook(|book| {
        put(book.add_worksheet(), GOOD, 0, 0);
        book.add_worksheet().write(2, 0, "No solution").unwrap();
    });
    Folder::with(&[("a", file)]).run("a -f csv").exits(0).tells("passed over: 1, at a:3");
}

/// Whatever stands round them, each grid gets its own verdict.
#[test]
fn blocks_are_found_among_labels_sums_and_notes() {
    let (mut rng, folder, mut wanted) = (fastrand::Rng::with_seed(3), Folder::new(), Vec::new());
    let grids = [(GOOD, "VALID"), (BAD, "INVALID"), (PUZZLE, "INCOMPLETE")];
    for number in 100..160 {
        let file = sheet(|sheet| {
            let (top, left) = (rng.u32(2..5), rng.u16(1..4));
            for (top, left) in [(top, left), (top, left + 14), (top + 14, left + 3)] {
                let (grid, status) = grids[rng.usize(..3)];
                wanted.push(status);
                put(sheet, grid, top, left);
                match rng.u8(..5) {
                    0 => sheet.write_row(top - 1, left, 1..=9).unwrap().write_column(
                        top,
                        left - 1,
                        1..=9,
                    ),
                    1 => sheet.write_row(top - 1, left, 0..9),
                    2 => sheet.write_column(top, left - 1, "ABCDEFGHI".split_inclusive(|_| true)),
                    3 => sheet.write(top - 1, left, "Week").unwrap().write(top - 1, left + 1, 3),
                    _ => sheet.write(top + 2, left + 9, "Good luck!"),
                }
                .unwrap();
                if rng.bool() {
                    sheet.write_row(top + rng.u32(9..11), left, [45; 9]).unwrap();
                    sheet.write_column(top, left + rng.u16(9..11), [45; 9]).unwrap();
                }
            }
        });
        folder.write(format!("{number}.xlsx"), file);
    }
    assert_eq!(folder.run(". -f csv").columns("status"), wanted);
}

#[test]
fn what_is_nearly_a_block_is_malformed_even_beside_a_good_one() {
    let eight_rows = Vec::from_iter(GOOD.lines().take(8)).join("\n");
    let beside = |grid: &str, more: fn(&mut Worksheet)| {
        statuses(&sheet(|sheet| {
            put(sheet, GOOD, 1, 0);
            put(sheet, grid, 1, 12);
            more(sheet);
        }))
    };
    assert_eq!(beside(&eight_rows, |_| {}), "VALID MALFORMED");
    assert_eq!(beside(GOOD, |it| _ = it.write(3, 21, 5)), "VALID MALFORMED");
    assert_eq!(beside(GOOD, |it| _ = it.write_row(0, 12, 1..=9)), "MALFORMED VALID");
    assert_eq!(beside("", |it| _ = it.write(3, 9, good_line())), "VALID VALID");
    assert_eq!(statuses(&docx_of(&table(WORD, ""), "")), "MALFORMED");
}

#[test]
fn messages_name_the_sheet_and_the_cell_or_the_table() {
    let file = workbook(|book| {
        let sheet = book.add_worksheet().set_name("Week 3").unwrap();
        put(sheet, GOOD, 2, 1);
        sheet.write(4, 2, "1 2").unwrap().set_row_hidden(0).unwrap().set_column_hidden(0).unwrap();
        put(book.add_worksheet().set_name("Week 4").unwrap(), GOOD, 0, 0);
    });
    let folder = Folder::with(&[("a.xlsx", file)]);
    assert_eq!(
        folder.run("a.xlsx -f csv").columns("line status message"),
        [
            "3|MALFORMED|sheet \"Week 3\", cell C5: \"1 2\" is not a digit",
            "1|VALID|sheet \"Week 4\""
        ]
    );
    let body = format!("<p><t>Title</t></p>{}", table(WORD, &WORD[2].replace('#', "q")));
    assert_eq!(
        results(&docx_of(&body, ""), ""),
        ["MALFORMED|table 1, row 1, column 1: \"q\" is not a digit"]
    );
}

#[test]
fn a_sheet_of_records_is_read_by_its_fields_with_the_rows_that_a_filter_hides() {
    let records = |title| {
        sheet(|sheet| {
            sheet.write_row(1, 1, ["id", title]).unwrap();
            for (row, grid) in (2..).zip([good_line(), one_wrong(), good_line()]) {
                sheet.write(row, 1, format!("s{row}")).unwrap();
                sheet.write(row, 2, grid.replace([',', '\n'], "")).unwrap();
            }
            sheet.autofilter(1, 1, 4, 2).unwrap().set_row_hidden(3).unwrap();
        })
    };
    assert_eq!(statuses(&records("answer")), "VALID INVALID VALID");
    assert_eq!(statuses(&records("grid")), "VALID INVALID VALID");
    assert_eq!(results(&records("grid"), " --answer-field grid"), ["VALID|", "INVALID|", "VALID|"]);
    let missing = results(&records("grid"), " --answer-field guess");
    assert!(matches!(&missing[..], [only] if only.contains("\"id\", \"grid\"")), "{missing:?}");
}

#[test]
fn a_puzzle_may_be_a_block_with_labels() {
    let puzzle = sheet(|sheet| {
        put(sheet, PUZZLE, 1, 1);
        sheet.write_row(0, 1, 1..=9).unwrap().write_column(1, 0, 1..=9).unwrap();
    });
    let swapped = GOOD.replace('1', "x").replace('2', "1").replace('x', "2");
    let folder =
        Folder::with(&[("p.xlsx", puzzle), ("a.txt", GOOD.into()), ("b.txt", swapped.into())]);
    assert_eq!(folder.run("a.txt b.txt -p p.xlsx -f csv").columns("status"), ["VALID", "INVALID"]);
}

#[test]
fn a_table_that_repeats_without_end_is_refused() {
    let body = "<table><table-row number-rows-repeated='4000000000'>\
        <table-cell number-columns-repeated='100000'><p>1</p></table-cell></table-row></table>";
    assert!(results(&open_document(body, ""), "")[0].contains("64 MiB"));
}

#[test]
fn labels_and_sums_never_stand_in_for_an_empty_column() {
    let without_last =
        Vec::from_iter(digits(GOOD).chunks(9).map(|row| String::from_iter(&row[..8]) + "."));
    let with_sums = sheet(|sheet| {
        put(sheet, &without_last.concat(), 0, 0);
        let sum = |row: &String| row.chars().filter_map(|c| c.to_digit(10)).sum::<u32>();
        sheet.write_column(0, 10, without_last.iter().map(sum)).unwrap();
    });
    let with_labels = sheet(|sheet| {
        put(sheet, PUZZLE, 0, 2);
        sheet.write_column(0, 1, 1..=9).unwrap().write_column(0, 10, [" "; 9]).unwrap();
    });
    assert_eq!([statuses(&with_sums), statuses(&with_labels)], ["MALFORMED"; 2]);
}

#[test]
fn a_count_from_one_never_stands_in_for_an_empty_line() {
    let (folder, mut count) = (Folder::new(), 0);
    for (empty, gap, is_turned) in (0..36).map(|it| (it % 9, it / 9 % 2, it >= 18)) {
        let spaced = |index: u16| 1 + index + gap * (index / 3);
        for labels in [0, spaced(8) + 1].into_iter().take(if is_turned { 1 } else { 2 }) {
            let cells = cells_at(GOOD, 0, 0).into_iter().filter(|cell| cell.1 != empty);
            let cells = cells.map(|(row, column, it)| (spaced(row as u16), spaced(column), it));
            let all = cells.chain((0..9).map(|row| (spaced(row), labels, f64::from(row + 1))));
            let turn = |(a, b, it): (u16, u16, f64)| {
                if is_turned { (u32::from(b), a, it) } else { (a.into(), b, it) }
            };
            folder.write(format!("{count}.xlsx"), xlsx(&[all.map(turn).collect()]));
            count += 1;
        }
    }
    let statuses = folder.run(". -f csv").columns("status");
    assert_eq!(statuses.len(), count);
    assert!(statuses.iter().all(|it| it == "MALFORMED" || it == "INCOMPLETE"), "{statuses:?}");
}

#[test]
fn a_grid_whose_own_line_counts_from_one_is_judged() {
    let shifted = |row: usize| (0..9).map(move |column| (row * 3 + row / 3 + column) % 9 + 1);
    let valid = String::from_iter((0..9).flat_map(shifted).map(|it| it.to_string()));
    let wrong = format!("{}1", &valid[..80]);
    for (grid, wanted) in [(valid, "VALID"), (wrong, "INVALID"), ("123456789".repeat(9), "INVALID")]
    {
        assert_eq!(statuses(&sheet(|sheet| put(sheet, &grid, 1, 1))), wanted);
    }
}

#[test]
fn a_formula_without_its_result_is_no_blank() {
    let with = |cells: &[(u32, u16)], result: &str| {
        let file = sheet(|sheet| {
            put(sheet, GOOD, 0, 0);
            sheet.set_formula_result_default(result);
            cells.iter().for_each(|&(row, column)| _ = sheet.write_formula(row, column, "=1"));
        });
        results(&file, "")
    };
    let named = |cell| {
        format!(
            "MALFORMED|sheet \"Sheet1\", cell {cell}: a formula was saved without its result; \
             open the file in a spreadsheet and save it"
        )
    };
    let sums = Vec::from_iter((0..9).flat_map(|at| [(at.into(), 9), (9, at)]));
    let second_grid = Vec::from_iter(cells_at(GOOD, 12, 0).iter().map(|it| (it.0, it.1)));
    for result in ["", "0"] {
        assert_eq!(with(&[(0, 1)], result), [named("B1")]);
        assert_eq!(with(&sums, result), ["VALID|"]);
        assert_eq!(with(&second_grid, result), ["VALID|".to_owned(), named("A13")]);
    }
    assert_eq!(with(&[(0, 1)], "1"), ["VALID|"]);
    let body = format!("<spreadsheet>{}</spreadsheet>", table(OPEN, "<table-cell formula='=2'/>"));
    assert!(results(&open_document(&body, ""), "")[0].contains("cell A1: a formula"));
}

#[test]
fn a_key_is_hidden_by_any_format_that_shows_no_number() {
    for format in [";;;@", "\"\"", "\"?\"", "[White];;;"] {
        let file = sheet(|sheet| {
            put(sheet, PUZZLE, 0, 0);
            put_as(sheet, GOOD, 12, 0, &Format::new().set_num_format(format));
        });
        assert_eq!(statuses(&file), "INCOMPLETE", "{format}");
    }
    let cell = "<table-cell value='2'><p>?</p></table-cell>";
    let body = format!("<spreadsheet>{}</spreadsheet>", table(OPEN, cell));
    assert_eq!(statuses(&open_document(&body, "")), "INCOMPLETE");
}

#[test]
fn a_merged_cell_covers_its_neighbours_values() {
    let file = sheet(|sheet| {
        sheet.merge_range(0, 0, 1, 1, "", &Format::new()).unwrap();
        put(sheet, GOOD, 0, 0);
    });
    assert_eq!(statuses(&file), "INCOMPLETE");
    let merged = |right| xls(&cells_at(GOOD, 0, 0), &record_of(0xE5, &[1, 0, 0, 8, right]));
    assert_eq!([statuses(&merged(9)), statuses(&merged(8))], ["VALID"; 2]);
    let covering = xls(&cells_at(GOOD, 0, 0), &record_of(0xE5, &[1, 0, 1, 4, 4]));
    assert_eq!(statuses(&covering), "INCOMPLETE");
    let body = table(WORD, "<tc><tcPr><vMerge/></tcPr><p><r><t>2</t></r></p></tc>");
    assert_eq!(statuses(&docx_of(&body, "")), "INCOMPLETE");
}

#[test]
fn empty_cells_may_follow_a_band_of_nested_boxes() {
    let digits = digits(GOOD);
    let row = |start: usize| {
        let cells = digits[start..start + 3].iter().map(|it| format!("\\itap2 {it}\\nestcell"));
        String::from_iter(cells) + "\\nestrow"
    };
    let tile = |start: usize| [row(start), row(start + 9), row(start + 18)].concat() + "\\cell";
    let band =
        |start| [tile(start), tile(start + 3), tile(start + 6)].concat() + "\\cell\\cell\\row";
    let text = format!("{{\\rtf1{}{}{}}}", band(0), band(27), band(54));
    assert_eq!(statuses(text.as_bytes()), "VALID");
}
