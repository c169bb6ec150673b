//! An export's header and rows, as a format is shown them.

use crate::unpack::Row;

/// A header and the rows under it.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub header: &'a [String],
    pub rows: &'a [Row],
}

impl Sheet<'_> {
    pub(crate) fn column(self, titles: &[&str]) -> Option<usize> {
        self.header
            .iter()
            .position(|found| titles.iter().any(|title| found.eq_ignore_ascii_case(title)))
    }

    pub(crate) fn columns_where(self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.header.len()).filter(|&index| is_wanted(&self.header[index])).collect()
    }

    /// The columns of the first and last name, where there are any.
    pub(crate) fn split_name(self) -> Vec<usize> {
        let titles =
            [["First Name", "FirstName", "first_name"], ["Last Name", "LastName", "last_name"]];
        titles.iter().filter_map(|titles| self.column(titles)).collect()
    }
}

/// The first number in a text such as `10 Score]`, with either decimal mark.
pub(crate) fn first_number(text: &str) -> Option<String> {
    let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let number = number.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').next()?;
    (!number.is_empty()).then(|| number.to_owned())
}
