use super::download::{Found, Item};
use super::roster::Roster;
use super::{Layout, Points, Student, layout, lms};
use crate::sudoku::Status;

/// Takes each line as a path. No layout may lose a file, or give it to two students.
pub(crate) fn names(text: &str) {
    let paths = text.lines().filter(|path| !path.is_empty() && !path.ends_with('/'));
    let paths = paths.filter(|path| !path.ends_with("index.html"));
    let items =
        Vec::from_iter(paths.map(|path| Item { path: path.to_owned(), found: Found::Picture }));
    for &layout in <Layout as clap::ValueEnum>::value_variants() {
        if let Ok(sorted) = layout::sort(&items, layout) {
            assert_eq!(
                sorted.submissions.iter().map(|one| one.items.len()).sum::<usize>(),
                items.len()
            );
        }
    }
}

/// Nobody who sent something may be lost in joining the roster.
pub(crate) fn rosters(bytes: &[u8]) {
    for download in [None, Some(lms::ALL[bytes.len() % lms::ALL.len()])] {
        let Ok(mut roster) = Roster::read(bytes.to_vec(), download) else { continue };
        if roster.choose_column(None, true, true).is_err() {
            continue;
        }
        let student = |(id, name): (&str, &str)| Student {
            id: id.to_owned(),
            name: name.to_owned(),
            status: Some(Status::Valid),
            score: Some(Points::HUNDRED),
            ..Student::default()
        };
        let mut class = roster.join([("1", "Ada Amber"), ("2", "b")].map(student).into(), download);
        assert!(class.iter().filter(|student| student.status.is_some()).count() >= 2);
        assert!(roster.fill(&mut class, true).is_some());
    }
}
