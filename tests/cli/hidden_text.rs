//! Text in its background's colour is hidden, and text on any other is not.

use rust_xlsxwriter::{Color, ConditionalFormatDuplicate, Format, FormatPattern, Workbook};

use crate::packages::*;
use crate::support::*;

const SEEN: &str = "VALID";
const HIDDEN: &str = "INCOMPLETE";

fn status(bytes: impl AsRef<[u8]>) -> String {
    Folder::with(&[("answer", bytes)]).run("answer -f csv").columns("status").join(" ")
}

/// `GOOD` as a table, with `first` in place of its first cell, which is a 2. In a pattern, `@`
/// stands for what it holds.
fn table(row: &str, cell: &str, first: &str) -> String {
    let mut cells = Vec::from_iter(good_line().chars().map(|c| cell.replace('@', &c.to_string())));
    cells[0] = first.to_owned();
    cells.chunks(9).map(|cells| row.replace('@', &cells.concat())).collect()
}

fn xlsx_with(change: impl FnOnce(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, column, number) in cells_at(&good_line(), 0, 0) {
        sheet.write(row, column, number).unwrap();
    }
    change(sheet);
    workbook.save_to_buffer().unwrap()
}

#[test]
fn in_xlsx() {
    let font = |colour: Color| Format::new().set_font_color(colour);
    let white = || font(Color::White);
    for (format, wanted) in [
        (white(), HIDDEN),
        (font(Color::RGB(0xFAFAFA)), HIDDEN),
        (font(Color::Theme(0, 0)), HIDDEN),
        (font(Color::Theme(4, 2)).set_background_color(Color::Theme(4, 2)), HIDDEN),
        (Format::new().set_background_color(Color::Black), HIDDEN),
        (Format::new().set_num_format("[White]0"), HIDDEN),
        (Format::new().set_num_format("[Color2]0;0"), HIDDEN),
        (font(Color::Theme(0, 3)), SEEN),
        (white().set_background_color(Color::Navy), SEEN),
        (white().set_pattern(FormatPattern::DarkGray), SEEN),
        (white().set_num_format("[Black]0"), SEEN),
        (Format::new().set_num_format("[White][=0]0;0"), SEEN),
        (Format::new().set_num_format("0;[White]0"), SEEN),
    ] {
        let file = xlsx_with(|sheet| _ = sheet.write_with_format(0, 0, 2, &format).unwrap());
        assert_eq!(status(file), wanted, "{format:?}");
    }
    let partly_white = xlsx_with(|sheet| {
        sheet.write_rich_string(0, 0, &[(&Format::new(), "2"), (&white(), "9")]).unwrap();
    });
    let conditional = xlsx_with(|sheet| {
        sheet.write_with_format(0, 0, 2, &white()).unwrap();
        let dark = Format::new().set_background_color(Color::Navy);
        let rule = ConditionalFormatDuplicate::new().set_format(dark);
        sheet.add_conditional_format(0, 0, 8, 8, &rule).unwrap();
    });
    assert_eq!([status(partly_white), status(conditional)], [SEEN, SEEN]);
}

#[test]
fn in_xls() {
    let (black, white, automatic, solid) = (8, 9, 0x7FFF, 1 << 10);
    let (plain, conditional) = (Vec::new(), record(0x1B0, &[]));
    let white_made_red = record(0x92, &[2, 0, 0, 0, 0, 0, 255, 0, 0, 0]);
    for (ink, pattern, palette, last, wanted) in [
        (white, 0, &plain, &plain, HIDDEN),
        (black, solid, &plain, &plain, HIDDEN),
        (white, solid, &plain, &plain, SEEN),
        (automatic, solid, &plain, &plain, SEEN),
        (white, 0, &white_made_red, &plain, SEEN),
        (white, 0, &plain, &conditional, SEEN),
    ] {
        let globals = [
            record_of(0x31, &[200, 0, automatic]),
            record_of(0x31, &[200, 0, ink]),
            record_of(0xE0, &[0; 10]),
            record_of(0xE0, &[1, 0, 0, 0, 0, 0, 0, 0, pattern, black]),
            palette.clone(),
        ];
        let cells = cells_at(&good_line(), 0, 0);
        let sheet = [xls_numbers(&cells[..1], 1), xls_numbers(&cells[1..], 0), last.clone()];
        assert_eq!(status(xls_of(&globals.concat(), &[(0, sheet.concat())])), wanted);
    }
}

#[test]
fn in_open_document() {
    let white = "<text-properties color='#ffffff'/>";
    let dark = "<table-cell-properties background-color='#000000'/>";
    let rows =
        |first| table("<table-row>@</table-row>", "<table-cell><p>@</p></table-cell>", first);

    let cells = rows("<table-cell style-name='c' value='2'><p>2</p></table-cell>");
    let black = "<text-properties color='#000000'/>";
    for (style, format, last, wanted) in [
        (white.to_owned(), "", "", HIDDEN),
        (dark.to_owned() + black, "", "", HIDDEN),
        (String::new(), white, "", HIDDEN),
        (white.to_owned(), black, "", SEEN),
        (dark.to_owned() + white, "", "", SEEN),
        (white.to_owned(), "", "<conditional-format/>", SEEN),
    ] {
        let styles = format!(
            "<number-style name='n'>{format}</number-style>\
             <style name='c' family='table-cell' data-style-name='n'>{style}</style>"
        );
        let body = format!("<spreadsheet><table>{cells}{last}</table></spreadsheet>");
        assert_eq!(status(open_document(&body, &styles)), wanted, "{styles}");
    }

    let cells = rows("<table-cell style-name='c'><p style-name='p'>2</p></table-cell>");
    let clear = "<paragraph-properties background-color='transparent'/>";
    for (paragraph, cell, page, wanted) in [
        (white, "", "", HIDDEN),
        (black, dark, "", HIDDEN),
        (white, dark, "", SEEN),
        ("<text-properties color='#000000' use-window-font-color='true'/>", dark, "", SEEN),
        ("<text-properties color='#ffffff' background-color='#000080'/>", "", "", SEEN),
        (white, "", "<page-layout-properties background-color='#000000'/>", SEEN),
        (white, "", "<graphic-properties run-through='background'/>", SEEN),
    ] {
        let styles = format!(
            "<style name='p' family='paragraph'>{clear}{paragraph}</style>\
             <style name='c' family='table-cell'>{cell}</style>{page}"
        );
        let body = format!("<body><table>{cells}</table></body>");
        assert_eq!(status(open_document(&body, &styles)), wanted, "{styles}");
    }
}

#[test]
fn in_docx() {
    let (white, black) = ("<color val='FFFFFF'/>", "<color val='000000'/>");
    let (dark, clear) = ("<shd val='clear' fill='000000'/>", "<shd val='clear' fill='auto'/>");
    let styles = format!(
        "<style styleId='dark'><pPr>{dark}</pPr></style><style styleId='grid'/>\
         <style styleId='banded'><tblStylePr><tcPr>{dark}</tcPr></tblStylePr></style>"
    );
    // The properties of the page, the table, the cell, the paragraph and the run.
    for (properties, wanted) in [
        (["", "<tblStyle val='grid'/>", "", "", white], HIDDEN),
        (["", "", dark, clear, black], HIDDEN),
        (["", "", "", "", &format!("{black}<highlight val='black'/>")], HIDDEN),
        (["", "", "", &format!("<rPr>{dark}</rPr>"), white], HIDDEN),
        (["<background color='000000'/>", "", "", "", black], HIDDEN),
        (["", "", dark, clear, white], SEEN),
        (["", "", dark, "", "<color val='auto'/>"], SEEN),
        (["", "", "", "<pStyle val='dark'/>", white], SEEN),
        (["", "", "", &format!("<pStyle val='dark'/>{clear}"), black], SEEN),
        (["", "", "", "", &format!("{white}{dark}")], SEEN),
        (["", "", "<shd val='pct50' fill='FFFFFF'/>", "", white], SEEN),
        (["", "<tblStyle val='banded'/>", "", "", white], SEEN),
        (["<background color='000000'/>", "", "", "", white], SEEN),
        (["<anchor behindDoc='1'/>", "", "", "", white], SEEN),
    ] {
        let [page, whole, cell, paragraph, run] = properties;
        let first = format!(
            "<tc><tcPr>{cell}</tcPr><p><pPr>{paragraph}</pPr><r><rPr>{run}</rPr><t>2</t></r></p></tc>"
        );
        let rows = table("<tr>@</tr>", "<tc><p><r><t>@</t></r></p></tc>", &first);
        let body = format!("{page}<tbl><tblPr>{whole}</tblPr>{rows}</tbl>");
        assert_eq!(status(docx_of(&body, &styles)), wanted, "{properties:?}");
    }
    let run = format!("<p><r><rPr>{white}</rPr><t>@</t></r></p>");
    let lines = table(&run, "@ ", "2 ");
    let text_box = format!("<p><r><t>Try 1</t><txbxContent>{lines}</txbxContent></r></p>");
    assert_eq!(status(docx_of(&text_box, "")), SEEN);
}

const RTF: &str = r"{\rtf1{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}";

#[test]
fn in_rtf() {
    for (cell, text, wanted) in [
        ("", r"\cf2", HIDDEN),
        (r"\clcbpat1", r"\cf1", HIDDEN),
        ("", r"\cf1\highlight1", HIDDEN),
        (r"\cellx1\clcbpat1", r"\cf2", HIDDEN),
        (r"\clcbpat1", r"\cf2", SEEN),
        (r"\clcbpat1", r"\cf0", SEEN),
        (r"\clshdng10000", r"\cf2", SEEN),
        ("", r"\cbpat1\plain\cf2", SEEN),
        ("", r"\cf2\chcbpat1\highlight0", SEEN),
        ("", r"\cf2\plain", SEEN),
    ] {
        let rows = table(r"\intbl @\row", r" @\cell", &format!(r"{{{text} 2}}\cell"));
        assert_eq!(status(format!(r"{RTF}\trowd{cell}\cellx2{rows}}}")), wanted, "{cell} {text}");
    }
}

#[test]
fn white_letters_between_digits_keep_them_apart() {
    let rows = table(r"@\par ", r"{\cf2 0}@ ", r"2{\cf2 x}");
    assert_eq!(status(format!("{RTF}{rows}}}")), SEEN);
}

#[test]
fn a_text_box_in_rtf_starts_a_line_and_a_deleted_paragraph_mark_joins_two() {
    let rows = table(r"@\par ", "@ ", r"2 {\deleted\par}");
    let text_box = format!(r"{{\shp{{\*\shpinst{{\shptxt\cf2 {rows}}}}}}}");
    assert_eq!(status(format!("{RTF}Try 1{text_box}}}")), SEEN);
}

#[test]
fn in_html() {
    let cases = [
        ("", "style='color: #FFF'", HIDDEN),
        ("", "style='color: rgba(0, 0, 0, 0)'", HIDDEN),
        ("<style>#a { color: rgb(250, 250, 250) }</style>", "id=a", HIDDEN),
        ("", "bgcolor=black style='color: #000'", HIDDEN),
        ("<body bgcolor='#000000'>", "style='color: white; background: none'", SEEN),
        ("", "bgcolor=black", SEEN),
        ("", "style='color: white; background: navy'", SEEN),
        ("", "style='color: white; background: linear-gradient(rgb(0, 0, 0), red)'", SEEN),
        ("<style>td:nth-child(1) { background: #000 }</style>", "style='color: white'", SEEN),
        ("<link rel=stylesheet href=a.css>", "style='color: white'", SEEN),
    ];
    let folder = Folder::with(&[("puzzle.txt", ".".repeat(80) + &good_line()[80..])]);
    for ((head, cell, _), name) in cases.iter().zip('a'..) {
        let rows = table("<tr>@", "<td>@", &format!("<td {cell}>2"));
        folder.write(format!("class/{name}.html"), format!("{head}<table>{rows}</table>"));
    }
    let statuses = folder.run("grade class -p puzzle.txt -f csv").columns("status");
    assert_eq!(statuses, cases.map(|(.., wanted)| wanted));
}
