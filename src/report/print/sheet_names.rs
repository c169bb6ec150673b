//! What each student's spreadsheet and form are called, so that `grade` knows whose they are by
//! that alone.

use crate::grade::model::{Holder, Homework, occurrences};
use crate::messages::say;
use crate::text::{is_number, name_key, safe_name, shortened};

/// In characters. It leaves room for the rest of a file's name, in any script.
const LONGEST_TITLE: usize = 40;

/// One for each copy, with no ending. They are legal on every system, and differ in more than case.
pub(crate) fn sheet_names(homework: &Homework) -> Vec<String> {
    let language = homework.terms.language;
    let numbered = |copy: usize| {
        let number = homework.padded_number(copy);
        if homework.is_spare(copy) {
            say!(spare_file { number }).text(language)
        } else {
            say!(copy_number { number }).text(language)
        }
    };
    // A file with a student's name in it would be taken for theirs.
    let title = name_key(&homework.terms.title);
    let mut holders = homework.copies.iter().flat_map(|copy| &copy.holder);
    let is_a_name = holders.any(|holder| title.contains(&name_key(&holder.label())));
    let title = if is_a_name || title.is_empty() { "Sudoku" } else { homework.terms.title.trim() };
    let title = shortened(title, LONGEST_TITLE);

    let name = |copy: usize| match homework.holder(copy) {
        Some((holder, id)) => safe_name(&own_name(holder, id), true),
        None => safe_name(&format!("{title} - {}", numbered(copy)), true),
    };
    let names = Vec::from_iter((0..homework.copies.len()).map(name));
    let counts = occurrences(names.iter().map(|name| name.to_lowercase()));
    let distinct = |(copy, name): (usize, String)| match counts[&name.to_lowercase()] {
        1 => name,
        _ => format!("{} - {}", shortened(&name, LONGEST_TITLE), numbered(copy)),
    };
    names.into_iter().enumerate().map(distinct).collect()
}

/// A browser adds a bare number in brackets to a file that it has saved before.
fn own_name(holder: &Holder, id: Option<&String>) -> String {
    let name = holder.name();
    match id.filter(|_| !name.is_empty()) {
        Some(id) if is_number(id) => format!("{name} (id {id})"),
        Some(id) => format!("{name} ({id})"),
        None => holder.label(),
    }
}
