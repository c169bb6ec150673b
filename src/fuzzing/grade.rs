//! The readers of names, rosters, responses and corrections, on arbitrary bytes.

use std::collections::HashSet;
use std::rc::Rc;

use crate::grade::import::{Contents, Imported, Original};
use crate::grade::list::{Hints, Senders};
use crate::grade::model::{Found, Identity, Item, Owner, Sent, Submission};
use crate::grade::roster::{ColumnWanted, Roster};
use crate::grade::{Layout, Points, export, systems};
use crate::run::{Grader, Input};

fn picture(path: &str) -> Rc<Item> {
    Rc::new(Item::new(path, Found::Picture))
}

/// Takes each line as a path. No layout may give a file to two students, and only Teams, whose
/// download has other assignments too, may leave one out.
pub(super) fn names(text: &str) {
    let paths = text.lines().filter(|path| !path.is_empty() && !path.ends_with('/'));
    let items = paths.filter(|path| !path.ends_with("index.html")).map(picture).collect();
    let contents = Contents { items, ..Contents::default() };
    for layout in Layout::all().map(Some).chain([None]) {
        if let Ok((layout, Imported { submissions, .. })) = systems::import("", &contents, layout) {
            let sent = Vec::from_iter(submissions.iter().flat_map(|one| &one.items));
            let distinct = HashSet::<_>::from_iter(sent.iter().map(|sent| Rc::as_ptr(&sent.item)));
            assert_eq!(distinct.len(), sent.len());
            assert!(sent.len() == contents.items.len() || layout.name() == "teams");
        }
    }
}

/// Nobody who sent something may be lost in joining the roster, and no row may get two students.
pub(super) fn rosters(bytes: &[u8]) {
    let submission = |(id, name): (&str, &str)| {
        Submission::new(Owner::Sender(Identity::new(id, name)), vec![Sent::loose(picture(id))])
    };
    let wanted = ColumnWanted { new_title: None, for_marks: true, points: Some(Points::ONE) };
    let ada = Identity::new("1", "Ada Amber");
    let hints = Hints {
        senders: &Senders::from_iter([&ada]),
        name_columns: &[],
        level_column: None,
        mark_column: None,
    };
    for formats in Layout::all().map(Some).map(systems::roster_formats) {
        let Ok(roster) = Roster::read(("", bytes.to_vec()), &formats, hints, wanted) else {
            continue;
        };
        let (class_rows, _) =
            roster.roll.identify([("1", "Ada Amber"), ("2", "b")].map(submission).into());
        for id in ["1", "2"] {
            assert!(
                class_rows
                    .iter()
                    .flat_map(|class_row| &class_row.sent)
                    .any(|sent| sent.item.path == id)
            );
        }
        let mut rows =
            Vec::from_iter(class_rows.iter().filter_map(|class_row| class_row.roster_row));
        rows.sort_unstable();
        assert!(rows.is_sorted_by(|a, b| a < b));
        let gradebook = roster.into_gradebook(true).unwrap();
        assert!(!export::Filled::new(&gradebook, &[], |_| String::new()).bytes().is_empty());
    }
}

/// The bytes as corrections, as a form's responses and as Gradescope's list.
pub(super) fn class_tables(bytes: &[u8]) {
    let grader = Grader::default().size("4".parse().unwrap());
    let answer = Input::bytes("a.txt", "1234341221434321");
    _ = grader.clone().roster("", "name\na\nb\n").corrections("", bytes).grade(answer);
    if let Ok(grades) = grader.grade(Input::bytes("form.csv", bytes)) {
        let untouched = grader.corrections("", grades.corrections_template());
        let again = untouched.grade(Input::bytes("form.csv", bytes)).unwrap();
        let scores = |all: &[crate::grade::Student]| Vec::from_iter(all.iter().map(|it| it.score));
        assert_eq!(scores(grades.students()), scores(again.students()));
    }
    let path = "submission_metadata.yml".to_owned();
    let originals = vec![Original { path, bytes: bytes.to_vec(), is_the_download: false }];
    let contents = Contents { items: vec![picture("a/b")], originals, ..Contents::default() };
    _ = systems::import("", &contents, None);
}

/// A file that opens can be graded by, whatever its checksum hides.
pub(super) fn assignments(bytes: &[u8]) {
    let _ = crate::grade::holders(
        crate::grade::NamedFile { name: String::new(), bytes: bytes.to_vec() },
        &[],
        &Default::default(),
    );
    let Ok(homework) = crate::grade::homework::read_unchecked(bytes) else { return };
    let file = crate::grade::homework::write(&homework);
    let answer = homework.derived(0, 0).puzzle.givens().as_line().replacen('.', "1", 2);
    let grades =
        crate::Grader::default().assignment("", file).grade(crate::Input::bytes("a.txt", answer));
    grades.iter().for_each(|it| it.write_report(crate::Format::Html, std::io::sink()).unwrap());
}
