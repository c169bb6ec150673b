//! What each student's spreadsheet is called, so that `grade` knows whose it is by that alone.

use std::collections::HashSet;

use crate::grade::model::{Holder, Homework};
use crate::text::safe_name;

/// One for each copy. They are legal on every system, and differ in more than case.
pub(crate) fn sheet_names(homework: &Homework) -> Vec<String> {
    let stem =
        |(holder, id): (&Holder, Option<&String>)| safe_name(id.unwrap_or(&holder.label()), true);
    let (width, mut taken) = (homework.copies.len().to_string().len(), HashSet::new());
    let named = homework.holders().zip(1..).map(|(holder, number)| {
        let mut name = holder.map_or_else(|| format!("copy-{number:0width$}"), stem);
        while !taken.insert(name.to_lowercase()) {
            name += &format!("-{number}");
        }
        name + ".xlsx"
    });
    named.collect()
}
