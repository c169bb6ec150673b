//! What was taken from a list of people, for the teacher to check and to change.

use serde::Serialize;
use tsify::Tsify;

use super::host::Host;
use super::trouble::Trouble;
use super::work::ListInput;
use crate::grade::model::{Holders, LevelColumn, ListTaken, Refusal, RosterProblem};
use crate::grade::{self, NamedFile};
use crate::messages::{Language, Worded, say};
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
    level_problem: Option<String>,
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
    fn asking(text: String, columns: &[String]) -> ListView {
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

type List = Result<(Holders, ListTaken), Refusal>;

/// There is none where nothing is typed or chosen.
pub(super) fn holders(
    input: &ListInput,
    levels: &LevelColumn,
    host: &dyn Host,
) -> Result<Option<List>, Trouble> {
    let (name, bytes) = match &input.roster {
        Some(file) => (file.path.clone(), file.bytes(host)?),
        None if input.names.trim().is_empty() => return Ok(None),
        None => {
            (say!(homework_typed_names).text(host.language()), input.names.clone().into_bytes())
        }
    };
    Ok(Some(grade::holders(NamedFile { name, bytes }, &input.name_columns, levels)))
}

/// What would be taken from the list, if there is one.
pub fn class_list(input: &ListInput, host: &dyn Host) -> Result<Option<ListView>, Trouble> {
    use RosterProblem::{NoNames, NoSuchNameColumn, WhichNames};
    let language = host.language();
    let (mut list, mut level_problem) = (holders(input, &input.level_column, host)?, None);
    if let Some(Err(Refusal::Setting(problem))) = &list {
        level_problem = Some(language.shown(problem.message()));
        list = holders(input, &LevelColumn::None, host)?;
    }
    match list {
        None => Ok(None),
        Some(Ok((_, taken))) => {
            let mut view = ListView::of(&taken, language);
            view.level_problem = level_problem;
            Ok(Some(view))
        }
        Some(Err(
            ref refusal @ Refusal::Roster {
                problem:
                    WhichNames { ref columns }
                    | NoNames { ref columns }
                    | NoSuchNameColumn { ref columns, .. },
                ..
            },
        )) => Ok(Some(ListView::asking(language.shown(refusal.message()), columns))),
        Some(Err(refusal)) => Err(refusal.into()),
    }
}
