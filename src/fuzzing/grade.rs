//! The readers of names and rosters, on arbitrary bytes.

use crate::grade::model::{Found, Identity, Item, Owner, Sent, Submission};
use crate::grade::roster::{ColumnWanted, Roster};
use crate::grade::{Layout, export, systems};

/// Takes each line as a path. No layout may lose a file, or give it to two students.
pub(super) fn names(text: &str) {
    let paths = text.lines().filter(|path| !path.is_empty() && !path.ends_with('/'));
    let paths = paths.filter(|path| !path.ends_with("index.html"));
    let items =
        Vec::from_iter(paths.map(|path| Item { path: path.to_owned(), found: Found::Picture }));
    for layout in Layout::all().map(Some).chain([None]) {
        if let Ok((_, submissions)) = systems::import(&items, layout) {
            assert_eq!(submissions.iter().map(|one| one.items.len()).sum::<usize>(), items.len());
        }
    }
}

/// Nobody who sent something may be lost in joining the roster, and no row may get two students.
pub(super) fn rosters(bytes: &[u8]) {
    let item = Item { path: "a.txt".to_owned(), found: Found::Picture };
    let submissions = [("1", "Ada Amber"), ("2", "b")].map(|(id, name)| Submission {
        owner: Owner::Sender(Identity { id: id.to_owned(), name: name.to_owned() }),
        is_late: None,
        items: vec![Sent { item: &item, attempt: 0, feedback_path: Vec::new() }],
    });
    let wanted = ColumnWanted { title: None, for_marks: true, for_maximum: true };
    for formats in Layout::all().map(systems::roster_formats) {
        let Ok(roster) = Roster::read(bytes.to_vec(), &formats, wanted) else { continue };
        let seats = roster.identify(&submissions);
        for submission in &submissions {
            let mut seated = seats.iter().filter_map(|seat| seat.submission);
            assert!(seated.any(|own| own.owner == submission.owner));
        }
        let mut rows = Vec::from_iter(seats.iter().filter_map(|seat| seat.roster_row));
        rows.sort_unstable();
        assert!(rows.is_sorted_by(|a, b| a < b));
        let gradebook = roster.into_gradebook(true).unwrap();
        assert!(!export::filled_gradebook(&gradebook, &[], |_| String::new()).is_empty());
    }
}
