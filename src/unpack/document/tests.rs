use super::*;

/// A table's row is a line with tabs between its cells.
fn text(document: Result<Document, crate::unpack::Error>) -> String {
    let mut all = String::new();
    for part in document.unwrap().sections.into_iter().flat_map(|section| section.parts) {
        match part {
            Part::Text(text) => all += &text,
            Part::Table(table) => {
                let widths = &table.outline.as_ref().unwrap().widths;
                let mut rows = Vec::from_iter(widths.iter().map(|&it| vec![""; it as usize]));
                for cell in &table.cells {
                    rows[cell.row as usize][cell.column as usize] = table.text(cell);
                }
                all.extend(rows.iter().map(|row| row.join("\t") + "\n"));
            }
        }
    }
    all
}

#[test]
fn rich_text_keeps_every_digit_and_every_break() {
    for (rtf, wanted) in [
        (
            r"{\rtf1{\fonttbl{\f0 Arial 9;}}{\*\generator 10.0}1\~2 {\b 3} {4}\par 5\tab 6}",
            "1 2 3 4\n5\t6",
        ),
        ("{\\rtf1 1,2\\\r\n3,\r\n4\\line 5\\'a06}", "1,2\n3,4\n5\u{a0}6"),
        (r"{\rtf1\u-239?2\uc0\u8232 3}", "１2\n3"),
        (
            r"{\rtf1\trowd\intbl 1\cell\cell 3\cell\trowd\row\pard\intbl 4\cell 5\cell\row}",
            "1\t\t3\n4\t5\n",
        ),
        (r"{\rtf1 1{\deleted 2}{\pict\bin2 }}}3}", "13"),
    ] {
        assert_eq!(text(from_rtf(rtf.as_bytes())), wanted);
    }
    assert!(from_rtf(br"{\rtf1{\*\shppict{\pict 00}}}").unwrap().has_picture);
}

#[test]
fn typed_html_is_read_as_it_is_shown() {
    for (html, wanted) in [
        ("<title>1 2</title><p>1&nbsp;<b>2</b>\n3<br/>4</p>\n<div>5", "1\u{a0}2 3\n4\n5\n"),
        ("<table>\n<tr>\n<td><p>1</p><td>&nbsp;<td>3<tr><th>4</th><td>5</table>", "1\t\t3\n4\t5\n"),
        ("<table><tr><td>1 2<br>3 4</td></tr></table><pre>5\n6</pre>", "1 2\n3 4\n5\n6\n"),
    ] {
        assert_eq!(text(from_html(html)), wanted);
    }
}

#[test]
fn word_text_leaves_out_what_was_deleted_or_duplicated() {
    let xml = "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:t>1&#32;</w:t><w:del><w:t>9</w:t></w:del>\
        <w:t>2</w:t><w:br/><mc:Fallback><w:t>9</w:t></mc:Fallback><w:t>3</w:t></w:p>";
    assert_eq!(text(docx::read(xml.as_bytes(), &b""[..])), "1 2\n3\n");
}

#[test]
fn rich_text_leaves_out_what_is_not_seen() {
    for (rtf, wanted) in [
        (r"1\v 9\v0 2\strike 9\plain 3\deleted 9\deleted0 4{\striked1 9}5", "12345"),
        (r"{\headerf 9}{\footerr 9}{\*\annotation 9}{\footnote 9}1{\v\par}2{\strike\par}", "12\n"),
        (r"{\shp{\*\shpinst{\sp{\sn a}{\sv 9}}{\shptxt 1}}{\shprslt 1}}", "1"),
        (r"{\field{\*\fldinst X{\*\formfield{\ffres1{\*\ffl 1}{\*\ffl 2}}}}{\fldrslt 2}}", "2"),
        (r"{\field{\*\fldinst PAGE 9}{\fldrslt 1}}", "1"),
        (r"\intbl\itap2 1\nestcell 2\nestcell{\*\nesttableprops\nestrow}\itap1\cell\row", "1\t2\n"),
    ] {
        assert_eq!(text(from_rtf(rtf.as_bytes())), wanted, "{rtf}");
    }
}

#[test]
fn html_leaves_out_what_is_not_seen() {
    for (html, wanted) in [
        ("1<s>9</s><del><b>9</b></del><span hidden>9<br></span><!-- 9 -->2", "12"),
        ("<p style='color: red; DISPLAY: none !important'>9<p>1", "1\n"),
        ("<div class='a key'><i>9</i><b>1</b></div><style>.key i { display: none }</style>", "1\n"),
        ("<i style='text-decoration: underline line-through'>9</i>1", "1"),
        ("<table><tr hidden><td>9<tr><td hidden>9<td style='visibility:hidden'>9<td>1", "\t1\n"),
        (
            "<table><td><input placeholder=9><td><input value=1><td><input type=hidden value=9>",
            "\t1\t\n",
        ),
        ("<table><td><select><option>9<option selected>1</select><td>2", "1\t2\n"),
    ] {
        assert_eq!(text(from_html(html)), wanted, "{html}");
    }
}

#[test]
fn a_deleted_paragraph_mark_joins_two_lines() {
    let xml = "<p><pPr><rPr><del/></rPr></pPr><t>1 </t></p><p><t>2</t></p>";
    assert_eq!(text(docx::read(xml.as_bytes(), &b""[..])), "1 2\n");
}

#[test]
fn shown_rows_close_up_over_hidden_ones_and_back() {
    let hidden = Hidden::new(vec![5..7, 0..1, 6..9, 9..10]);
    let shown = Vec::from_iter((0..12).filter(|&row| !hidden.contains(row)));
    assert_eq!(shown, [1, 2, 3, 4, 10, 11]);
    for (place, row) in (0..).zip(shown) {
        assert_eq!((hidden.closed_up(row), hidden.original(place)), (place, row));
    }
}
