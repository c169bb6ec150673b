//! A grid with text that may have its background's colour is refused. Text on any other is read.

use rust_xlsxwriter::{
    Color, ConditionalFormatDuplicate, Format, FormatPattern, Shape, ShapeFont, ShapeFormat,
    ShapeSolidFill, Workbook,
};

use crate::packages::*;
use crate::support::*;

const SEEN: &str = "VALID";
const REFUSED: &str = "MALFORMED";

fn status(bytes: impl AsRef<[u8]>) -> String {
    let run = Folder::with(&[("answer", bytes)]).run("answer -f csv");
    let status = run.columns("status").join(" ");
    assert_eq!(
        status.contains(REFUSED),
        run.stdout.contains("colour of its background"),
        "{}",
        run.stdout
    );
    status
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
        (white(), REFUSED),
        (font(Color::RGB(0xFAFAFA)), REFUSED),
        (font(Color::Theme(0, 0)), REFUSED),
        (font(Color::Theme(4, 2)).set_background_color(Color::Theme(4, 2)), REFUSED),
        (Format::new().set_background_color(Color::Black), REFUSED),
        (Format::new().set_num_format("[White]0"), REFUSED),
        (Format::new().set_num_format("[Color2]0;0"), REFUSED),
        (font(Color::Theme(0, 3)), SEEN),
        (white().set_background_color(Color::Navy), SEEN),
        (white().set_pattern(FormatPattern::DarkGray), REFUSED),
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
    assert_eq!(status(partly_white), REFUSED);
}

#[test]
fn under_a_conditional_format_in_xlsx() {
    let (plain, white) = (Format::new(), Format::new().set_font_color(Color::White));
    let blue = Format::new().set_font_color(Color::Blue);
    let fill = |format: &Format, colour: Color| format.clone().set_background_color(colour);
    for (own, conditional, first_row, wanted) in [
        (&white, fill(&plain, Color::Red), 0, REFUSED),
        (&plain, white.clone(), 0, REFUSED),
        (&plain, fill(&plain, Color::Black), 0, REFUSED),
        (&plain, white.clone(), 9, SEEN),
        (&blue, fill(&white, Color::Red), 0, SEEN),
    ] {
        let file = xlsx_with(|sheet| {
            sheet.write_with_format(0, 0, 2, own).unwrap();
            let rule = ConditionalFormatDuplicate::new().set_format(&conditional);
            sheet.add_conditional_format(first_row, 0, 20, 8, &rule).unwrap();
        });
        assert_eq!(status(file), wanted, "{own:?} {conditional:?}");
    }
}

#[test]
fn a_white_title_costs_nothing_but_a_white_grid_is_told_of() {
    let white = Format::new().set_font_color(Color::White);
    let titled = xlsx_with(|sheet| _ = sheet.write_with_format(11, 0, "Week 3", &white).unwrap());
    let with_key = xlsx_with(|sheet| {
        for (row, column, number) in cells_at(&good_line(), 12, 0) {
            sheet.write_with_format(row, column, number, &white).unwrap();
        }
    });
    assert_eq!([status(titled), status(with_key)], [SEEN, "VALID MALFORMED"]);
}

#[test]
fn in_a_text_box_or_on_a_coloured_page() {
    for (ink, fill, wanted) in [
        (0xFFFFFF, 0xFFFFFF, REFUSED),
        (0x000080, 0x000080, REFUSED),
        (0x000000, 0x000000, REFUSED),
        (0xFFFFFF, 0x000080, SEEN),
        (0x000080, 0xFFFFFF, SEEN),
    ] {
        let solid = ShapeSolidFill::new().set_color(Color::RGB(fill));
        let shape = Shape::textbox()
            .set_text(GOOD)
            .set_font(&ShapeFont::new().set_color(Color::RGB(ink)))
            .set_format(&ShapeFormat::new().set_solid_fill(&solid));
        let mut workbook = Workbook::new();
        workbook.add_worksheet().insert_shape(0, 0, &shape).unwrap();

        let run = format!("<p><r><rPr><color val='{ink:06X}'/></rPr><t>@</t></r></p>");
        let word = format!(
            "<p><r><spPr><srgbClr val='{fill:06X}'/><ln><srgbClr val='{ink:06X}'/></ln></spPr>\
             <txbxContent>{}</txbxContent></r></p>",
            table(&run, "@ ", "2 ")
        );

        let lines = table("<p style-name='p'>@</p>", "@ ", "2 ");
        let styles = format!(
            "<style name='p' family='paragraph'><text-properties color='#{ink:06X}'/></style>\
             <style name='g' family='graphic'><graphic-properties fill='solid' fill-color='#{fill:06X}'/></style>"
        );
        let page =
            format!("<page-layout-properties page-width='8in' background-color='#{fill:06X}'/>");

        let [_, red, green, blue] = ink.to_be_bytes();
        let rich = format!(r"{{\rtf1{{\colortbl;\red{red}\green{green}\blue{blue};}}");
        let property = format!(r"{{\sp{{\sn fillColor}}{{\sv {}}}}}", fill.swap_bytes() >> 8);
        let rows = table(r"\cf1 @\par ", "@ ", "2 ");
        let files = [
            workbook.save_to_buffer().unwrap(),
            docx_of(&word, ""),
            open_document(&format!("<body><frame style-name='g'>{lines}</frame></body>"), &styles),
            open_document(&format!("<body>{lines}</body>"), &(styles + &page)),
            format!(r"{rich}{{\shp{{\*\shpinst{property}{{\shptxt {rows}}}}}}}}}").into(),
            format!(r"{rich}{{\*\background{{\shp{{\*\shpinst{property}}}}}}}{rows}}}").into(),
        ];
        assert_eq!(files.map(status), [wanted; 6], "{ink:06X} on {fill:06X}");
    }
}

#[test]
fn in_xls() {
    let (black, white, automatic, solid) = (8, 9, 0x7FFF, 1 << 10);
    let plain = Vec::new();
    let conditional = |ink: u16| {
        let font = [&[0, 0, 0, 0, 1 << 10, 0][..], &[0; 40], &[ink]].concat();
        [record_of(0x1B0, &[1, 0, 0, 8, 0, 8]), record_of(0x1B1, &font)].concat()
    };
    let white_made_red = record(0x92, &[2, 0, 0, 0, 0, 0, 255, 0, 0, 0]);
    for (ink, pattern, palette, last, wanted) in [
        (white, 0, &plain, &plain, REFUSED),
        (black, solid, &plain, &plain, REFUSED),
        (white, solid, &plain, &plain, SEEN),
        (automatic, solid, &plain, &plain, SEEN),
        (white, 0, &white_made_red, &plain, SEEN),
        (white, 0, &plain, &conditional(black), REFUSED),
        (black, 0, &plain, &conditional(white), REFUSED),
        (black, 0, &plain, &conditional(black), SEEN),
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
        (white.to_owned(), "", "", REFUSED),
        (dark.to_owned() + black, "", "", REFUSED),
        (String::new(), white, "", REFUSED),
        (white.to_owned(), black, "", SEEN),
        (dark.to_owned() + white, "", "", SEEN),
        (white.to_owned(), "", "<conditional-format/>", REFUSED),
        ("<map apply-style-name='white'/>".to_owned(), "", "", REFUSED),
    ] {
        let styles = format!(
            "<number-style name='n'>{format}</number-style>\
             <style name='white' family='table-cell'>{white}</style>\
             <style name='c' family='table-cell' data-style-name='n'>{style}</style>"
        );
        let body = format!("<spreadsheet><table>{cells}{last}</table></spreadsheet>");
        assert_eq!(status(open_document(&body, &styles)), wanted, "{styles}");
    }

    let cells = rows("<table-cell style-name='c'><p style-name='p'>2</p></table-cell>");
    let clear = "<paragraph-properties background-color='transparent'/>";
    for (paragraph, cell, page, wanted) in [
        (white, "", "", REFUSED),
        (black, dark, "", REFUSED),
        (white, dark, "", SEEN),
        ("<text-properties color='#000000' use-window-font-color='true'/>", dark, "", SEEN),
        ("<text-properties color='#ffffff' background-color='#000080'/>", "", "", SEEN),
        (white, "", "<page-layout-properties page-width='8in' background-color='#000000'/>", SEEN),
        (white, "", "<graphic-properties run-through='background'/>", REFUSED),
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
        (["", "<tblStyle val='grid'/>", "", "", white], REFUSED),
        (["", "", dark, clear, black], REFUSED),
        (["", "", "", "", &format!("{black}<highlight val='black'/>")], REFUSED),
        (["", "", "", &format!("<rPr>{dark}</rPr>"), white], REFUSED),
        (["<background color='000000'/>", "", "", "", black], REFUSED),
        (["", "", dark, clear, white], SEEN),
        (["", "", dark, "", "<color val='auto'/>"], SEEN),
        (["", "", "", "<pStyle val='dark'/>", white], SEEN),
        (["", "", "", &format!("<pStyle val='dark'/>{clear}"), black], SEEN),
        (["", "", "", "", &format!("{white}{dark}")], SEEN),
        (["", "", "<shd val='pct50' fill='FFFFFF'/>", "", white], REFUSED),
        (["", "<tblStyle val='banded'/>", "", "", white], REFUSED),
        (["<background color='000000'/>", "", "", "", white], SEEN),
        (["<anchor behindDoc='1'/>", "", "", "", white], REFUSED),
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
    assert_eq!(status(docx_of(&text_box, "")), REFUSED);
}

const RTF: &str = r"{\rtf1{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}";

#[test]
fn in_rtf() {
    for (cell, text, wanted) in [
        ("", r"\cf2", REFUSED),
        (r"\clcbpat1", r"\cf1", REFUSED),
        ("", r"\cf1\highlight1", REFUSED),
        (r"\cellx1\clcbpat1", r"\cf2", REFUSED),
        (r"\clcbpat1", r"\cf2", SEEN),
        (r"\clcbpat1", r"\cf0", SEEN),
        (r"\clshdng10000", r"\cf2", REFUSED),
        ("", r"\cbpat1\plain\cf2", SEEN),
        ("", r"\cf2\chcbpat1\highlight0", SEEN),
        ("", r"\cf2\plain", SEEN),
    ] {
        let rows = table(r"\intbl @\row", r" @\cell", &format!(r"{{{text} 2}}\cell"));
        assert_eq!(status(format!(r"{RTF}\trowd{cell}\cellx2{rows}}}")), wanted, "{cell} {text}");
    }
}

#[test]
fn white_letters_between_digits_are_refused() {
    let rows = table(r"@\par ", r"{\cf2 0}@ ", r"2{\cf2 x}");
    assert_eq!(status(format!("{RTF}{rows}}}")), REFUSED);
}

#[test]
fn a_text_box_in_rtf_starts_a_line_and_a_deleted_paragraph_mark_joins_two() {
    let rows = table(r"@\par ", "@ ", r"2 {\deleted\par}");
    let text_box = format!(r"{{\shp{{\*\shpinst{{\shptxt\cf1 {rows}}}}}}}");
    assert_eq!(status(format!("{RTF}Try 1{text_box}}}")), SEEN);
}

#[test]
fn in_html() {
    let cases = [
        ("", "style='color: #FFF'", REFUSED),
        ("", "style='color: rgba(0, 0, 0, 0)'", REFUSED),
        ("<style>#a { color: rgb(250, 250, 250) }</style>", "id=a", REFUSED),
        ("", "bgcolor=black style='color: #000'", REFUSED),
        ("<body bgcolor='#000000'>", "style='color: white; background: none'", SEEN),
        ("", "bgcolor=black", SEEN),
        ("", "style='color: white; background: #000080'", SEEN),
        ("", "style='color: white; background: linear-gradient(rgb(0, 0, 0), red)'", REFUSED),
        ("<style>td:nth-child(1) { background: #000 }</style>", "style='color: white'", REFUSED),
        ("<link rel=stylesheet href=a.css>", "style='color: white'", REFUSED),
        ("<link rel=stylesheet href=a.css>", "style='color: #00f; background: inherit'", SEEN),
        ("", "style='color: white; background: navy'", REFUSED),
        ("", "style='color: navy; background: navy'", REFUSED),
    ];
    let folder = Folder::with(&[("puzzle.txt", ".".repeat(80) + &good_line()[80..])]);
    for ((head, cell, _), name) in cases.iter().zip('a'..) {
        let rows = table("<tr>@", "<td>@", &format!("<td {cell}>2"));
        folder.write(format!("class/{name}.html"), format!("{head}<table>{rows}</table>"));
    }
    let statuses = folder.run("grade class -p puzzle.txt -f csv").columns("status");
    assert_eq!(statuses, cases.map(|(.., wanted)| wanted));
}

#[test]
fn a_raised_digit_is_no_cell_and_an_unread_object_is_counted() {
    let cell = "<tc><p><r><t>@</t></r></p></tc>";
    let first =
        "<tc><p><r><t>2</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>1</t></r></p></tc>";
    let word = docx_of(&format!("<tbl>{}</tbl>", table("<tr>@</tr>", cell, first)), "");
    let rich = |first| format!("{{\\rtf1 {}}}", table("@\\par ", "@ ", first)).into_bytes();
    let raised = Format::new().set_font_script(rust_xlsxwriter::FormatScript::Superscript);
    let sheet = xlsx_with(|sheet| {
        sheet.write_rich_string(0, 0, &[(&Format::new(), "2"), (&raised, "1")]).unwrap();
    });
    for file in [word, sheet, rich("2{\\super 1} ")] {
        Folder::with(&[("answer", file)]).run("answer -f csv").prints("2¹").prints(REFUSED);
    }
    let with_object = rich("{\\object}2 ");
    Folder::with(&[("answer", with_object)])
        .run("answer -f csv")
        .exits(0)
        .tells("picture or object");
}

#[test]
fn candidates_in_small_type_are_a_blank() {
    let word = |size: u8, text: &str| {
        let first = format!("<tc><p><r><rPr><sz val='{size}'/></rPr><t>{text}</t></r></p></tc>");
        let cell = "<tc><p><r><rPr><sz val='28'/></rPr><t>@</t></r></p></tc>";
        docx_of(&format!("<tbl>{}</tbl>", table("<tr>@</tr>", cell, &first)), "")
    };
    let rich = |size: u8, text: &str| {
        let first = format!("{{\\fs{size} {text}}}\\cell ");
        let rows = table("\\trowd\\intbl @\\row ", "{\\fs28 @}\\cell ", &first);
        format!("{{\\rtf1 {rows}}}").into_bytes()
    };
    let open = |size: u8, text: &str| {
        let style = format!(
            "<style name='s' family='paragraph'><text-properties font-size='{}pt'/></style>",
            size / 2
        );
        let first = format!("<table-cell><p style-name='s'>{text}</p></table-cell>");
        let rows = table("<table-row>@</table-row>", "<table-cell><p>@</p></table-cell>", &first);
        open_document(&format!("<body><text><table>{rows}</table></text></body>"), &style)
    };
    for (size, text, wanted) in [
        (12, "24", "INCOMPLETE"),
        (12, "2, 4 9", "INCOMPLETE"),
        (12, "2", "VALID"),
        (28, "24", "INVALID"),
    ] {
        let files = [word(size, text), rich(size, text), open(size, text)];
        assert_eq!(files.map(status), [wanted; 3], "{text}");
    }
}
