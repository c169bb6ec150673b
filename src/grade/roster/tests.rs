use std::rc::Rc;

use super::*;
use crate::grade::list::{Hints, Senders};
use crate::grade::model::{
    ClassRow, Found, Identity, Item, Owner, Review, RosterProblem, Sent, Submission,
};
use crate::grade::{Layout, systems};
use crate::unpack::TableError;

const FOR_MARKS: ColumnWanted = ColumnWanted { new_title: None, for_marks: true, points: None };

fn read(layout: &str, file: &[u8], wanted: ColumnWanted) -> Result<Roster, RosterProblem> {
    read_for(None, layout, file, wanted)
}

fn read_for(
    mark_column: Option<&str>,
    layout: &str,
    file: &[u8],
    wanted: ColumnWanted,
) -> Result<Roster, RosterProblem> {
    let hints =
        Hints { senders: &Senders::default(), name_columns: &[], level_column: None, mark_column };
    Roster::read(
        ("", file.to_vec()),
        &systems::roster_formats(Layout::named(layout)),
        hints,
        wanted,
    )
}

/// For each class row: its name, the id of the sender whose work it has, its row, and any doubt.
type Joined = (String, Option<String>, Option<usize>, Option<Review>);

fn joined(layout: &str, roster: &str, senders: &[(&str, &str)]) -> Vec<Joined> {
    let submission = |&(id, name): &(&str, &str)| {
        let sent = Sent::loose(Rc::new(Item::new(
            if id.is_empty() { "stray.txt" } else { id },
            Found::Picture,
        )));
        let owner =
            if id.is_empty() { Owner::Nobody } else { Owner::Sender(Identity::new(id, name)) };
        Submission::new(owner, vec![sent])
    };
    let roster = read(layout, roster.as_bytes(), ColumnWanted::default()).unwrap();
    let (class_rows, _) = roster.roll.identify(senders.iter().map(submission).collect());
    let describe = |class_row: ClassRow| {
        let senders = Vec::from_iter(class_row.sent.iter().map(|sent| &*sent.item.path)).join("+");
        (
            class_row.name,
            Some(senders).filter(|it| !it.is_empty()),
            class_row.roster_row,
            class_row
                .sent
                .iter()
                .find_map(|it| it.doubt.as_deref())
                .or(class_row.reviews.first())
                .cloned(),
        )
    };
    class_rows.into_iter().filter(|class_row| !class_row.is_stand_in).map(describe).collect()
}

fn matched(name: &str, sender: &str, row: usize) -> Joined {
    (name.to_owned(), Some(sender.to_owned()), Some(row), None)
}

fn unmatched(name: &str, sender: &str, doubt: Review) -> Joined {
    (name.to_owned(), Some(sender.to_owned()), None, Some(doubt))
}

fn missing(name: &str, row: usize) -> Joined {
    (name.to_owned(), None, Some(row), None)
}

#[test]
fn a_name_matches_in_either_order_whatever_its_case_punctuation_or_normal_form() {
    let roster = "name\n\"Amber, Ada\"\nZoë O'Neil\nCy Cedar\n";
    let senders = [("a", "ada_amber"), ("z", "ONEIL zoe\u{308}"), ("x", "Ada")];
    let wanted = [
        matched("Amber, Ada", "a", 0),
        matched("Zoë O'Neil", "z", 1),
        unmatched("Ada", "x", Review::NotOnRoster),
        missing("Cy Cedar", 2),
    ];
    assert_eq!(joined("files", roster, &senders), wanted);
}

#[test]
fn an_id_outranks_a_name_and_equal_claims_go_to_the_teacher() {
    let roster = "name,id\nAda,7.0\nBo,8\n";
    let wanted = [
        unmatched("Ada", "x", Review::RosterLineDisputed),
        ("Ada".to_owned(), Some("7".to_owned()), Some(0), Some(Review::MayHaveSubmitted)),
        unmatched("bo", "y", Review::RosterLineDisputed),
        unmatched("BO", "z", Review::RosterLineDisputed),
    ];
    let senders = [("x", "Ada"), ("7", "Ada Amber"), ("y", "bo"), ("z", "BO")];
    assert_eq!(joined("gradescope", roster, &senders), wanted);
}

#[test]
fn of_two_students_with_one_name_neither_is_matched_or_called_missing_for_certain() {
    let doubted = |row| ("Hal".to_owned(), None, Some(row), Some(Review::MayHaveSubmitted));
    let several = |id| unmatched("Hal", id, Review::SeveralOnRoster { lines: 2 });
    let roster = "name\nHal\nHal\n";
    assert_eq!(joined("files", roster, &[("a", "Hal")]), [several("a"), doubted(0), doubted(1)]);
    assert_eq!(
        joined("files", roster, &[("a", "Hal"), ("b", "Hal")]),
        [several("a"), several("b")]
    );
}

#[test]
fn a_stray_file_matches_nobody_even_by_name() {
    let stray = unmatched("stray.txt", "stray.txt", Review::BelongsToNobody);
    let class_rows = joined("folders", "name\nstray.txt\n", &[("", "")]);
    assert_eq!(class_rows, [stray, missing("stray.txt", 0)]);
}

#[test]
fn a_groups_work_goes_to_each_member_who_sent_none_of_their_own() {
    let roster = "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Blue,\n\
        Participant 2,Bo,Red,\nParticipant 3,Cy,Red,\nParticipant 4,Di,Red,\n";
    let wanted =
        [matched("Bo", "1", 1), matched("Cy", "1", 2), matched("Di", "4", 3), missing("Ada", 0)];
    assert_eq!(joined("moodle", roster, &[("1", "Red"), ("4", "Di")]), wanted);
}

#[test]
fn an_lms_own_export_is_matched_by_its_own_id_alone() {
    let roster = "Student,ID,SIS User ID,Section,S (1)\nAda,1,2,A,\nBo,2,1,A,\n";
    assert_eq!(
        joined("canvas", roster, &[("2", "ada")]),
        [matched("Bo", "2", 1), missing("Ada", 0)]
    );
    let elsewhere = joined("files", roster, &[("2", "2")]);
    assert_eq!(elsewhere[0], unmatched("2", "2", Review::SeveralOnRoster { lines: 2 }));
}

#[test]
fn a_roster_is_the_same_in_any_delimiter_and_encoding_and_under_a_title() {
    let utf16 = "\u{FEFF}id\tname\n1\tZoë\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        "id,name\n1,Zoë\n".into(),
        "\u{FEFF}Class 7b\r\n\r\nID;Name\r\n 1 ;Zoë\r\n;\r\n".into(),
        b"sep=;\nid;name\n1;Zo\xEB".to_vec(),
        utf16,
    ] {
        let (class_rows, _) = read("files", &file, FOR_MARKS).unwrap().roll.identify(Vec::new());
        let people = Vec::from_iter(
            class_rows.iter().map(|class_row| (&*class_row.name, class_row.id.as_deref())),
        );
        assert_eq!(people, [("Zoë", Some("1"))], "{}", file.escape_ascii());
    }
}

#[test]
fn the_column_is_the_one_named_or_the_only_likely_one_and_never_a_guess() {
    let export = b"Student,ID,Section,Sudoku 1 (4),Sudoku 10 (5),Final Score\n\
        Points Possible,,,10,\"2,5\",(read only)\n";
    let chosen = |title| {
        let roster = read_for(title, "canvas", export, FOR_MARKS)?;
        let maximum = roster.maximum.unwrap().as_f64();
        let gradebook = roster.into_gradebook(false).unwrap();
        Ok((gradebook.mark_column, maximum, gradebook.left_out))
    };
    assert_eq!(chosen(Some("sudoku 1")), Ok((3, 10.0, vec![4, 5])));
    assert_eq!(chosen(Some("(5)")), Ok((4, 2.5, vec![3, 5])));
    let titles = vec!["Sudoku 1 (4)".to_owned(), "Sudoku 10 (5)".to_owned()];
    assert_eq!(chosen(None), Err(RosterProblem::SeveralColumns { titles }));
    assert!(matches!(chosen(Some("Final")), Err(RosterProblem::NoSuchColumn { .. })));
    let points = Some(crate::grade::Points::HUNDRED);
    let for_names = read("canvas", export, ColumnWanted { points, ..Default::default() }).unwrap();
    assert!(for_names.into_gradebook(false).is_none());
}

#[test]
fn a_plain_list_gets_a_column_past_its_longest_row_but_an_export_never_does() {
    let list = read("files", b"name\nAda,note,more\n", FOR_MARKS).unwrap();
    let gradebook = list.into_gradebook(false).unwrap();
    assert_eq!((gradebook.mark_column, &*gradebook.header.text(3)), (3, "score"));
    let export = b"Student,ID,Section\nPoints Possible,,\n";
    assert_eq!(read("canvas", export, FOR_MARKS).err(), Some(RosterProblem::NoColumn));
}

#[test]
fn what_is_no_roster_is_refused() {
    let problem = |file: &[u8]| read("files", file, FOR_MARKS).err().unwrap();
    assert!(matches!(problem(b"1,2\n2,1\n"), RosterProblem::NoNames { .. }));
    assert_eq!(problem(b"%PDF-1.7"), RosterProblem::Table(TableError::NotCsv));
    assert_eq!(problem(&vec![b'a'; 2 << 20]), RosterProblem::Table(TableError::LongLine));
}

#[test]
fn a_name_that_holds_one_students_name_address_or_id_as_whole_words_is_theirs() {
    let roster = "name,id,email\nAnn Lee,3,al@x.org\nMary Ann Lee,4,\nZoë Ray,zr7,\nHal,5,h1@x.org\nHal,6,\n";
    let row_of = |name| {
        let class_rows = joined("files", roster, &[(name, name)]);
        class_rows.into_iter().find(|class_row| class_row.1.is_some()).unwrap().2
    };
    for (name, row) in [
        ("Ann Lee - Sudoku 4(1)", Some(0)),
        ("sudoku_lee_ann", Some(0)),
        ("from AL@x.org", Some(0)),
        ("my answer - Mary Ann Lee", Some(1)),
        ("sudoku-zr7", Some(2)),
        ("ZoeRay final", Some(2)),
        ("Hal h1@x.org", Some(3)),
        ("003", Some(0)),
        ("Sudoku 3", None),
        ("Joann Lee", None),
        ("zr77", None),
        ("Hal - Sudoku", None),
        ("Ann Lee and Zoë Ray", None),
    ] {
        assert_eq!(row_of(name), row, "{name}");
    }
    let files = [("a", "Ann Lee (1)"), ("b", "Ann Lee"), ("c", "photo - Ann Lee")];
    assert_eq!(joined("files", roster, &files)[0], matched("Ann Lee", "b+a+c", 0));
}

#[test]
fn an_lms_number_on_another_list_never_outranks_a_name() {
    let roster = "name,id\nAda Amber,11\nBo Birch,12\n";
    for layout in ["moodle", "brightspace"] {
        assert_eq!(
            joined(layout, roster, &[("12", "Ada Amber")])[0],
            matched("Ada Amber", "12", 0)
        );
    }
    let doubt = Review::SeveralOnRoster { lines: 2 };
    assert_eq!(
        joined("canvas", roster, &[("12", "amberada")])[0],
        unmatched("amberada", "12", doubt)
    );
}

#[test]
fn a_quiz_name_that_ends_in_a_digit_finds_its_own_student() {
    let roster = "Student,ID,Section,S (1)\n\"Amber, Ada1\",481,A,\nBo,1481,A,\n";
    assert_eq!(joined("canvas", roster, &[("1481", "amber_ada")])[0].2, Some(0));
}

#[test]
fn moodles_blind_groups_and_default_group_go_by_the_group_column() {
    let roster =
        "Identifier,Status,Group,Grade\nParticipant 1,,A,\nParticipant 2,,B,\nParticipant 3,,,\n";
    let class_rows = joined("moodle", roster, &[("1", "B"), ("Default group", "Default group")]);
    assert_eq!(Vec::from_iter(class_rows.iter().map(|class_row| class_row.2)), [1, 2, 0].map(Some));
    assert_eq!(class_rows[2].1, None);
}
