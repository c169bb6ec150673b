//! One made-up content, written in every container, gives the true results: one for each grid or record.

use std::io::Write;

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::packages::*;
use crate::paper::pdf::{Page, pdf};
use crate::support::*;

type Table = Vec<Vec<String>>;
/// A name for messages, and the bytes.
type File = (&'static str, Vec<u8>);

/// A valid grid that is no copy of another.
fn solved(rng: &mut Rng) -> Vec<u8> {
    let order = |rng: &mut Rng| {
        let mut bands = [0, 3, 6].map(|first| [first, first + 1, first + 2]);
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns, mut digits) = (order(rng), order(rng), Vec::from_iter(1..=9));
    rng.shuffle(&mut digits);
    let good = good_line().into_bytes();
    (0..81).map(|at| digits[usize::from(good[9 * rows[at / 9] + columns[at % 9]] - b'1')]).collect()
}

fn spoilt(mut grid: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let at = rng.usize(..81);
    grid[at] = grid[at] % 9 + 1;
    grid
}

fn packed(grid: &[u8]) -> String {
    grid.iter().map(u8::to_string).collect()
}

fn delimited(table: &Table, delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

/// `#` in each pattern stands for what it holds.
fn marked_up(table: &Table, [whole, row, cell]: [&str; 3]) -> String {
    let escaped = |text: &String| cell.replace('#', &text.replace('<', "&lt;"));
    let rows =
        table.iter().map(|cells| row.replace('#', &String::from_iter(cells.iter().map(escaped))));
    whole.replace('#', &String::from_iter(rows))
}

fn in_every_table(table: &Table) -> Vec<File> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(table) {
        for (column, text) in (0..).zip(cells).filter(|(_, text)| !text.is_empty()) {
            match text.parse::<u16>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, text).unwrap(),
            };
        }
    }
    let word = ["<tbl>#</tbl>", "<tr>#</tr>", "<tc><p><r><t>#</t></r></p></tc>"];
    let open = marked_up(
        table,
        ["<table>#</table>", "<table-row>#</table-row>", "<table-cell><p>#</p></table-cell>"],
    );
    let csv = delimited(table, b',');
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&csv).unwrap();
    let wide = format!("\u{FEFF}{}", String::from_utf8(delimited(table, b'\t')).unwrap());
    vec![
        ("csv", csv),
        ("semicolons", delimited(table, b';')),
        ("utf-16", wide.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("gzip", gzip.finish().unwrap()),
        ("xlsx", workbook.save_to_buffer().unwrap()),
        ("ods", open_document(&format!("<spreadsheet>{open}</spreadsheet>"), "")),
        ("docx", docx_of(&marked_up(table, word), "")),
        ("odt", open_document(&open, "")),
        (
            "rtf",
            marked_up(table, [r"{\rtf1 #}", r"\trowd #\row ", r"\intbl #\cell "])
                .replace("&lt;", "<")
                .into(),
        ),
    ]
}

/// Each file is read by name and from a pipe.
fn assert_all_give(files: Vec<File>, options: &str, wanted: &[&str], seed: u64) {
    for (container, bytes) in files {
        let folder = Folder::with(&[("in", bytes)]);
        let piped = folder.shell(&format!("cat in | sudoku-check - -f csv{options}"));
        for run in [folder.run(&format!("in -f csv{options}")), piped] {
            let found = run.columns("status");
            let first = found.iter().zip(wanted).position(|(found, wanted)| found != wanted);
            let rows = run.columns("line message");
            let row = rows.get(first.unwrap_or(wanted.len()));
            assert!(found == wanted, "{container}, seed {seed}{options}: {first:?} is {row:?}");
        }
    }
}

/// Each grid's rows, and its status.
fn made_up_grids(rng: &mut Rng, count: usize) -> Vec<(Vec<Vec<u8>>, &'static str)> {
    let mut grid = || {
        let (mut cells, kind) = (solved(rng), rng.u8(..6));
        match kind {
            0 => cells = spoilt(cells, rng),
            1 => (0..6).for_each(|_| cells[rng.usize(..81)] = 0),
            2 => drop(cells.drain(36..45)),
            _ => {}
        }
        let status = ["INVALID", "INCOMPLETE", "MALFORMED"].get(usize::from(kind));
        (cells.chunks(9).map(Vec::from).collect(), *status.unwrap_or(&"VALID"))
    };
    (0..count).map(|_| grid()).collect()
}

#[test]
fn grids_with_titles_and_margins_read_the_same_in_every_container() {
    for seed in 0..16 {
        let rng = &mut Rng::with_seed(seed);
        let count = if seed % 8 == 7 { 500 } else { rng.usize(1..5) };
        let grids = made_up_grids(rng, count);
        let [has_titles, has_labels, has_sums, has_empty_blanks] =
            [0, 1, 2, 3].map(|bit| seed >> bit & 1 == 1);
        let (indent, mut table) = (rng.usize(..3), Table::new());
        for (number, (rows, _)) in grids.iter().enumerate() {
            let line = |label: Option<usize>, cells: Vec<String>| {
                let label = has_labels.then(|| label.map_or(String::new(), |it| it.to_string()));
                [vec![String::new(); indent], Vec::from_iter(label), cells].concat()
            };
            table.extend(has_titles.then(|| vec![format!("Puzzle no. {}", number + 100)]));
            table
                .extend(has_labels.then(|| line(None, (1..=9).map(|it| it.to_string()).collect())));
            for (row, label) in rows.iter().zip(1..) {
                let cell = |&it: &u8| {
                    if it == 0 && has_empty_blanks { String::new() } else { it.to_string() }
                };
                let sum = has_sums.then(|| row.iter().sum::<u8>().to_string());
                table.push(line(Some(label), row.iter().map(cell).chain(sum).collect()));
            }
            let sum = |column: usize| rows.iter().map(|row| row[column]).sum::<u8>().to_string();
            table.extend(has_sums.then(|| line(None, (0..9).map(sum).collect())));
            table.extend([Vec::new(), Vec::new()]);
        }
        let width = table.iter().map(Vec::len).max().unwrap();
        table.iter_mut().for_each(|row| row.resize(width, String::new()));

        let mut files = in_every_table(&table);
        let arrays = json!(Vec::from_iter(grids.iter().map(|(rows, _)| json!({"grid": rows}))));
        files.extend([
            ("json", arrays.to_string().into()),
            ("indented", format!("{arrays:#}").into()),
        ]);
        if !has_empty_blanks {
            let lines = Vec::from_iter(table.iter().map(|row| row.join(" ").trim().to_owned()));
            let text = |(line, y): (&String, i32)| {
                format!("BT /F 9 Tf 72 {} Td ({line}) Tj ET\n", 690 - 11 * y)
            };
            let page = Page::with(String::from_iter(lines.iter().zip(0..).map(text)));
            files.extend((count < 5).then(|| ("pdf", pdf(&[page]))));
            files.push(("text", lines.join("\n").into()));
        }
        assert_all_give(files, "", &Vec::from_iter(grids.iter().map(|(_, status)| *status)), seed);
    }
}

#[test]
fn records_read_the_same_in_every_container() {
    let headers = [["id", "puzzle", "answer"], ["Nr", "Rätsel", "Lösung"], ["run", "quiz", "gpt4"]];
    for seed in 0..9 {
        let rng = &mut Rng::with_seed(seed);
        let (titles, count) =
            (headers[seed as usize % 3], if seed < 6 { rng.usize(4..9) } else { 2_500 });
        let (mut rows, mut wanted) = (Table::new(), Vec::new());
        for index in 0..count {
            let solution = solved(rng);
            let given = |&cell: &u8| if rng.bool() { cell } else { 0 };
            let mut puzzle = packed(&Vec::from_iter(solution.iter().map(given))).replace('0', ".");
            // The first record fails in every other file, before any has shown what the fields hold.
            let kind = if index < 2 { [seed % 2 * 2, 6][index] } else { rng.u64(..8) };
            let (answer, status) = match kind {
                0 => (packed(&spoilt(solution, rng)), "INVALID"),
                1 => (packed(&solved(rng)), "INVALID"),
                2 => ("I give up, sorry".to_owned(), "MALFORMED"),
                3 => (String::new(), "MALFORMED"),
                4 => {
                    puzzle.clear();
                    (packed(&solution), "MALFORMED")
                }
                5 => (
                    format!("<think>{}</think> It is {}.", packed(&solved(rng)), packed(&solution)),
                    "VALID",
                ),
                _ => (packed(&solution), "VALID"),
            };
            rows.push(vec![format!("r{index}"), puzzle, answer]);
            wanted.push(status);
        }
        let title = vec!["Spring run".to_owned(), String::new(), String::new()];
        let above =
            [vec![title; rng.usize(..25)], vec![titles.map(String::from).to_vec()]].concat();
        let mut files = in_every_table(&[above, rows.clone()].concat());
        files.retain(|(container, _)| *container != "rtf" || titles.concat().is_ascii());

        let record = |row: &Vec<String>| {
            Map::from_iter(titles.iter().zip(row).map(|(key, text)| (key.to_string(), json!(text))))
        };
        let records = Vec::from_iter(rows.iter().map(record).map(Value::from));
        let column = |at: usize| {
            (titles[at].to_owned(), json!(Vec::from_iter(rows.iter().map(|row| &row[at]))))
        };
        files.extend([
            ("json lines", String::from_iter(records.iter().map(|it| format!("{it}\n"))).into()),
            ("json", json!(records).to_string().into()),
            ("indented", format!("{:#}", json!({"model": "m", "results": records})).into()),
            ("columns", Value::from(Map::from_iter((0..3).map(column))).to_string().into()),
            ("split", json!({"columns": titles, "data": rows}).to_string().into()),
        ]);
        let [_, puzzle, answer] = titles;
        let options = [
            String::new(),
            format!(" --answer-field {answer}"),
            format!(" --answer-field {answer} --puzzle-field {puzzle}"),
        ];
        for options in
            options.iter().cycle().skip(seed as usize / 3).take(if count > 100 { 1 } else { 3 })
        {
            assert_all_give(files.clone(), options, &wanted, seed);
        }
    }
}

#[test]
fn a_lost_or_gained_row_costs_one_result_however_long_the_file() {
    for (seed, count) in [(0, 12), (1, 40), (2, 2_600), (3, 2_600)] {
        let rng = &mut Rng::with_seed(seed);
        let (mut text, mut wanted) = (String::new(), Vec::new());
        for index in 0..count {
            let is_wrong = index % 7 == 5;
            let cells = if is_wrong { spoilt(solved(rng), rng) } else { solved(rng) };
            let mut rows = Vec::from_iter(cells.chunks(9).map(|row| packed(row) + "\n"));
            wanted.push(match index % 1_400 {
                1 => (rows.remove(rng.usize(..9)), "MALFORMED").1,
                9 => (rows.insert(4, rows[3].clone()), "MALFORMED").1,
                _ if is_wrong => "INVALID",
                _ => "VALID",
            });
            text.extend(rows);
        }
        assert_all_give(vec![("text", text.into())], "", &wanted, seed);
    }
}
