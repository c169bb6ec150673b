//! What was taken from a list of people, for the teacher to check and to change.

use serde::Serialize;
use tsify::Tsify;

use crate::grade::model::ListTaken;
use crate::messages::{Language, Worded};
use crate::text::{printable, shortened};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListView {
    text: String,
    /// A form is known by one column.
    is_a_form: bool,
    has_header: bool,
    columns: Vec<ListColumn>,
    students: Vec<String>,
    /// The name of the one that gives each student's difficulty.
    level_column: Option<String>,
    /// Why the levels cannot be taken.
    pub(super) level_problem: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ListColumn {
    /// Its title, or else its number from 1.
    name: String,
    /// What the first student has in it.
    sample: String,
    says_who: bool,
}

impl ListView {
    pub(super) fn of(taken: &ListTaken, language: Language) -> ListView {
        let telling = if taken.is_a_form && !taken.id_columns.is_empty() {
            &taken.id_columns[..1]
        } else {
            &taken.name_columns
        };
        let column = |(at, (name, sample)): (usize, &(String, String))| ListColumn {
            name: name.clone(),
            sample: shortened(sample, 60),
            says_who: telling.contains(&at),
        };
        ListView {
            text: language.shown(taken.message().sentence()),
            is_a_form: taken.is_a_form,
            has_header: taken.has_header,
            columns: taken.columns.iter().enumerate().map(column).collect(),
            students: taken.students.iter().map(|name| printable(name).into_owned()).collect(),
            level_column: taken.level_column.map(|at| taken.columns[at].0.clone()),
            level_problem: None,
        }
    }

    /// Where any of these columns could have the names.
    pub(super) fn asking(text: String, columns: &[String]) -> ListView {
        let column = |name: &String| ListColumn {
            name: name.clone(),
            sample: String::new(),
            says_who: false,
        };
        let columns = columns.iter().map(column).collect();
        ListView {
            text,
            is_a_form: false,
            has_header: true,
            columns,
            students: Vec::new(),
            level_column: None,
            level_problem: None,
        }
    }
}
