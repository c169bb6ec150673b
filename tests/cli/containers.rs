use std::collections::BTreeMap;

use crate::archives::*;
use crate::packages::*;
use crate::support::*;

#[test]
fn a_zip_is_walked_like_a_folder() {
    let inner = zip(&[("b.txt", BAD)]);
    let entries: [(&[u8], &[u8]); 9] = [
        (b"a.txt", BAD.as_bytes()),
        (b"a.txt", GOOD.as_bytes()),
        (b"a\\z.txt", GOOD.as_bytes()),
        (b"../up.txt", GOOD.as_bytes()),
        (b"L\x94sung.txt", GOOD.as_bytes()),
        (b"inner.zip", &inner),
        (b"__MACOSX/._a.txt", b"\0"),
        (b"~$a.docx", b"\0"),
        (b"photo.jpg", PHOTO),
    ];
    let run = Folder::with(&[("c.zip", zip(&entries))])
        .run("c.zip -f csv")
        .exits(1)
        .tells("1 file skipped: 1 .jpg");
    let wanted = [
        "../up.txt|VALID",
        "Lösung.txt|VALID",
        "a/z.txt|VALID",
        "a.txt|INVALID",
        "a.txt|VALID",
        "inner.zip/b.txt|INVALID",
    ];
    assert_eq!(run.columns("file status"), wanted.map(|row| format!("c.zip/{row}")));
}

#[test]
fn a_damaged_entry_costs_only_its_own_row() {
    let mut bytes = zip(&["a.txt", "b.txt", "c.txt", "d.txt"].map(|name| (name, GOOD)));
    bytes = with_field(bytes, 0, Field::Checksum, &[0; 4]);
    bytes = with_field(bytes, 1, Field::Size, &[9, 0, 0, 0]);
    bytes = with_field(bytes, 2, Field::Flags, &[1]);
    let folder =
        Folder::with(&[("cut.zip", &bytes[..200]), ("part.zip", &bytes), ("text.zip", b"404")]);
    let run = folder
        .run(". -f csv")
        .exits(2)
        .prints("checksum")
        .prints("declared size")
        .prints("encrypted");
    assert_eq!(
        run.columns("status").join(" "),
        "UNREADABLE UNREADABLE UNREADABLE UNREADABLE VALID UNREADABLE"
    );
}

#[test]
fn rows_from_a_large_entry_stand_and_its_damage_follows_them() {
    let bytes = zip(&[("big.txt", format!("{}\n", good_line()).repeat(20_000))]);
    let folder = Folder::with(&[("c.zip", with_field(bytes, 0, Field::Checksum, &[0; 4]))]);
    let statuses = folder.run("c.zip -f csv").exits(2).columns("status");
    assert_eq!((statuses.len(), &*statuses[20_000]), (20_001, "UNREADABLE"));
}

#[test]
fn documents_are_read_by_their_content_and_rows_keep_their_numbers() {
    let ods_row = |line: &str| {
        let cells = line.split(',').map(|n| format!("<table:table-cell office:value='{n}'/>"));
        format!(
            "<table:table-row><table:table-cell table:number-columns-repeated='3'/>{}</table:table-row>",
            String::from_iter(cells)
        )
    };
    let ods_rows = "<table:table-row table:number-rows-repeated='6'/>".to_owned()
        + &String::from_iter(GOOD.lines().map(ods_row));
    let mut with_blanks = cells_at(GOOD, 0, 4);
    with_blanks.retain(|&(.., number)| number != 5.0);
    let folder = Folder::with(&[
        ("a.xlsx", xlsx(&[cells_at(GOOD, 2, 1), vec![], cells_at(BAD, 500, 20), with_blanks])),
        ("b.xls", xls(&cells_at(BAD, 3, 2), &[])),
        ("c.ods", ods(&ods_rows)),
        ("d.txt", docx(&format!("Answer\n{GOOD}"), false)),
        ("e.txt", format!("{{\\rtf1 {}}}", BAD.replace('\n', "\\par\r\n")).into()),
        ("f.xls", GOOD.replace(',', "\t").into()),
        ("g.docx", docx("see below", true)),
        ("h.txt", PHOTO.into()),
    ]);
    let run =
        folder.run(". -f csv").exits(1).prints("from a picture").prints("the picture is damaged");
    let wanted = "3|VALID 501|INVALID 1|INCOMPLETE 4|INVALID 7|VALID 2|VALID 1|INVALID 1|VALID |MALFORMED |MALFORMED";
    assert_eq!(run.columns("line status").join(" "), wanted);
}

#[test]
fn a_grid_that_a_spreadsheet_rounded_is_not_read_as_blanks() {
    let sheet = xlsx(&[vec![(0, 0, good_line().parse().unwrap())]]);
    let folder = Folder::with(&[("a.xlsx", sheet), ("b.csv", b"2.15647E+80\n".into())]);
    let rows = folder.run(". -f csv").columns("status message");
    assert!(
        rows.iter()
            .map(|row| row.starts_with("MALFORMED|") && row.contains("1: a spreadsheet"))
            .eq([true; 2]),
        "{rows:?}"
    );
}

#[test]
fn damage_to_a_spreadsheet_or_archive_costs_only_that_file_and_never_passes_it() {
    let (folder, mut rng) = (Folder::with(&[("z.txt", GOOD)]), fastrand::Rng::with_seed(1));
    let originals = [
        ("xls", xls(&cells_at(BAD, 0, 0), &[])),
        ("xlsx", xlsx(&[cells_at(BAD, 0, 0)])),
        ("zip", zip(&[("a.txt", BAD)])),
    ];
    for (number, (kind, original)) in originals.iter().cycle().take(300).enumerate() {
        let mut bytes = original.clone();
        let used =
            Vec::from_iter((4..bytes.len()).filter(|&at| bytes[at] != 0 && bytes[at] != 0xFF));
        (0..rng.u8(1..=3)).for_each(|_| bytes[used[rng.usize(..used.len())]] = rng.u8(..));
        folder.write(format!("{number}.{kind}"), bytes);
    }
    // Records too short for their kind, which a reader may index past.
    for kind in [0x6, 0xBD, 0xE5, 0xFD, 0x204, 0x207, 0x221, 0x4BC, 0x809] {
        for length in [0, 1, 3, 7, 21] {
            folder.write(
                format!("short-{kind}-{length}.xls"),
                xls(&[], &record(kind, &vec![9; length])),
            );
        }
    }

    let run = folder.run(". -g * -f csv").exits(2);
    let rows = run.records();
    let mut seen = BTreeMap::<(&str, &str), usize>::new();
    for name in folder.list("").iter().filter(|&name| name != "z.txt") {
        let own = rows.iter().filter(|row| row["file"].split('/').nth(1) == Some(name));
        assert_ne!(own.clone().count(), 0, "{name} was dropped");
        for row in own {
            let kind = originals.iter().map(|it| it.0).find(|kind| name.ends_with(kind)).unwrap();
            *seen.entry((kind, &row["status"])).or_default() += 1;
            match &*row["status"] {
                "MALFORMED" | "UNREADABLE" => assert_ne!(row["message"], "", "{row:?}"),
                // The old format has no checksum, so damage there may change a number.
                "INVALID" | "INCOMPLETE" if kind == "xls" => {}
                _ => {
                    let verdict = ["status", "rows", "cols", "blocks"].map(|key| &*row[key]);
                    assert_eq!(verdict, ["INVALID", "4", "4", "4"], "{row:?}");
                }
            }
        }
    }
    for (kind, _) in &originals {
        assert!(seen[&(*kind, "UNREADABLE")] > 10, "{seen:?}");
    }
    assert!(seen[&("xls", "INVALID")] > 0 && seen[&("zip", "INVALID")] > 0, "{seen:?}");
    assert_eq!(run.columns("file status").last().unwrap(), "./z.txt|VALID");
    assert!(run.stderr.lines().all(|line| line.contains("text passed over")), "{}", run.stderr);
}
