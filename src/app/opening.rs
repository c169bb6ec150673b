//! Stored work of any format, as today's [`Work`].

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assignment::{ASSIGNMENT_FILE, assignment_in, code_and_title};
use super::host::Host;
use super::trouble::{Trouble, Why};
use super::work::{
    Class, FORMAT, GridInput, Homework, Kind, Marking, Order, Role, Source, StoredFile, Work,
};
use crate::messages::say;
use crate::read::digest_of;
use crate::text::split_extension;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    pub(super) work: Work,
    /// The id and the text of each file that an older format had inside its work.
    pub(super) new_files: Vec<(String, String)>,
}

/// Format 1 had one class that was being marked, and the homework that had been made for any.
#[derive(Deserialize)]
struct OneClass {
    class: Marking,
    order: Order,
    /// The newest is first.
    homework: Vec<MadeHomework>,
    answer: GridInput,
    puzzle: GridInput,
}

#[derive(Deserialize)]
struct MadeHomework {
    title: String,
    assignment: String,
    warnings: Vec<String>,
}

/// With no text, it is new. Homework that has no date gets `today`.
pub fn open_work(json: Option<&str>, today: &str, host: &dyn Host) -> Result<Opened, Trouble> {
    #[derive(Deserialize)]
    struct AnyFormat {
        format: u32,
        classes: Option<serde::de::IgnoredAny>,
    }
    let as_it_is = |work| Opened { work, new_files: Vec::new() };
    let Some(json) = json else { return Ok(as_it_is(Work::default())) };
    let AnyFormat { format, classes } = parsed(json)?;
    if format > FORMAT {
        Err(Why::NewerWork.into())
    } else if classes.is_some() {
        Ok(as_it_is(parsed(json)?))
    } else {
        // The same work must become the same class, so that it is known when it is opened again.
        let id = format!("{:x}", digest_of(json.as_bytes()));
        Ok(parsed::<OneClass>(json)?.opened(&id, today, host))
    }
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Why> {
    serde_json::from_str(json).map_err(|_| Why::DamagedWork)
}

impl OneClass {
    fn opened(self, id: &str, today: &str, host: &dyn Host) -> Opened {
        let OneClass { class: mut marking, order, homework: made, answer, puzzle } = self;
        let one_download = marking.answers().next().filter(|_| marking.answers().count() == 1);
        let mut title = one_download.map(|(_, it)| split_extension(&it.name).0.to_owned());
        let (mut marked_against, mut own_warnings) = (Vec::new(), Vec::new());
        for source in marking.sources.iter_mut().filter(|it| it.role == Role::Assignment) {
            marked_against = assignment_in(source, host).unwrap_or_default();
            (source.code, title) = code_and_title(&marked_against).unzip();
        }

        let (mut all, mut new_files) = (Vec::new(), Vec::new());
        for MadeHomework { title, assignment, warnings } in made.into_iter().rev() {
            if assignment.as_bytes() == marked_against {
                own_warnings = warnings;
                continue;
            }
            let (id, size) = (format!("file-{id}-{}", all.len()), assignment.len() as u32);
            let file = StoredFile { id: id.clone(), path: String::new(), size };
            let source = Source {
                role: Role::Assignment,
                code: code_and_title(assignment.as_bytes()).map(|(code, _)| code),
                ..Source::new(ASSIGNMENT_FILE, Kind::File, vec![file])
            };
            new_files.push((id, assignment));
            all.push((title, warnings, Marking { sources: vec![source], ..Marking::default() }));
        }
        if marking != Marking::default() {
            all.push((title.unwrap_or_default(), own_warnings, marking));
        }

        let homework = |(at, (title, warnings, marking))| Homework {
            id: format!("{id}-{at:05}"),
            title,
            date: today.to_owned(),
            warnings,
            marking,
            summary: None,
        };
        let homeworks = Vec::from_iter(all.into_iter().enumerate().map(homework));
        let name = say!(earlier_class).text(host.language());
        let class = Class { id: id.to_owned(), name, pupils: None, homeworks };
        let classes = Vec::from_iter(Some(class).filter(|it| !it.homeworks.is_empty()));
        Opened { work: Work { classes, order, answer, puzzle, ..Work::default() }, new_files }
    }
}
