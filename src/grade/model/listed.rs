//! What a class list says beside who is on it, and what was taken from it.

use super::Review;

/// What an export says of a student's submission.
#[derive(Clone, Debug, Default)]
pub(crate) struct ListedStatus {
    pub is_draft: bool,
    pub is_late: Option<bool>,
    /// Whether the LMS would skip a new mark.
    pub is_locked: bool,
    /// What speaks against giving them 0 as missing.
    pub against_a_zero: Option<Review>,
}

/// Which column of a class list says how hard each student's puzzles are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "app", serde(rename_all = "lowercase"))]
pub(crate) enum LevelColumn {
    /// The one that says so, if there is one.
    #[default]
    Any,
    /// By its title, or its number from 1.
    Named(String),
    None,
}

/// For the teacher to check. Columns go by their titles, or else by their numbers from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListTaken {
    pub file: String,
    pub is_a_form: bool,
    /// Each column, with what the first student has in it.
    pub columns: Vec<(String, String)>,
    pub has_header: bool,
    pub name_columns: Vec<usize>,
    /// With those of email addresses.
    pub id_columns: Vec<usize>,
    pub level_column: Option<usize>,
    pub students: Vec<String>,
    /// The number and the first words of each row that is no student's, but may be a person's.
    pub passed_over: Vec<(u64, String)>,
}
