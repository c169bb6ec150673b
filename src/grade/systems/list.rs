//! The one list of systems, and choosing among them.

use std::fmt;

use super::classroom::Classroom;
use super::github::GitHub;
use super::system::{System, Upload};
use super::{blackboard, brightspace, canvas, gradescope, moodle, responses, teams};
use crate::grade::import::{Choices, Contents, Imported, Importer, OneEach, Whole};
use crate::grade::model::{ImportProblem, Refusal};
use crate::grade::roster::{Candidate, Formats, RosterFormat};
use crate::messages::{Message, say};

static ALL: &[&System] = &[
    &canvas::SYSTEM,
    &moodle::SYSTEM,
    &blackboard::SYSTEM,
    &brightspace::SYSTEM,
    &teams::SYSTEM,
    &gradescope::SYSTEM,
    &responses::SYSTEM,
    &FOLDERS,
    &FILES,
    &ONE,
];

static FOLDERS: System = System {
    help: Some("A folder or zip per student"),
    ..System::new("folders", || say!(layout_folders), &OneEach::Folder)
};

static FILES: System = System {
    help: Some("A file per student, as in Google Classroom"),
    ..System::new("files", || say!(layout_files), &OneEach::File)
};

static ONE: System = System {
    help: Some("It is all one student's"),
    ..System::new("one", || say!(layout_one), &Whole)
};

/// How a download says whose each file is: by an LMS's names, or by a folder or a file each.
///
/// ```
/// use sudoku_check::{Grader, Input, Layout};
///
/// let zip = std::fs::read("fixtures/class/small.zip")?;
/// let class = || Input::bytes("class.zip", zip.clone());
/// assert_eq!(Grader::default().grade(class())?.layout().name(), "files");
/// assert!(Grader::default().layout(Layout::named("moodle").unwrap()).grade(class()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Layout(&'static System);

impl Layout {
    /// The layout that `--layout` knows by this name, such as `canvas` or `folders`.
    pub fn named(name: &str) -> Option<Layout> {
        Layout::all().find(|layout| layout.name() == name)
    }

    /// Its name for `--layout`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub(crate) fn all() -> impl Iterator<Item = Layout> {
        ALL.iter().map(|&system| Layout(system))
    }

    /// Whether anyone could have named the files, rather than an LMS.
    pub(crate) fn has_free_names(self) -> bool {
        self == Layout(&FOLDERS) || self == Layout(&FILES)
    }

    pub(crate) fn is_one_student(self) -> bool {
        self == Layout(&ONE)
    }

    pub(crate) fn importer(self) -> &'static dyn Importer {
        self.0.importer
    }

    pub(crate) fn description(self) -> Message {
        (self.0.description)()
    }

    pub(crate) fn upload(self) -> Option<&'static Upload> {
        self.0.upload.as_ref()
    }

    pub(crate) fn of_a_form() -> Layout {
        Layout(&responses::SYSTEM)
    }

    pub(crate) fn help(self) -> Option<&'static str> {
        self.0.help
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Layout) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Layout").field(&self.name()).finish()
    }
}

/// In the order in which they are tried.
fn in_turn() -> Vec<Layout> {
    let mut all = Vec::from_iter(Layout::all());
    all.sort_by_key(|layout| layout.0.is_easily_mistaken);
    all
}

/// Sorts a download by the layout that was named, or else by the one that it has.
pub(crate) fn import(
    download: &str,
    contents: &Contents,
    named: Option<Layout>,
) -> Result<(Layout, Imported), Refusal> {
    let refuse = |problem| Refusal::Import { download: download.to_owned(), problem };
    let layout = implied(&contents.choices, named).map_err(refuse)?.or_else(|| detect(contents));
    // A response that holds no grid is a fault of the download, unless it is read as a form's.
    let is_read_again = layout == Some(Layout(&responses::SYSTEM))
        && contents.only_file().is_some_and(|file| file.is_the_download);
    if let Some(fault) = contents.damage.clone().filter(|_| !is_read_again) {
        return Err(Refusal::Damaged { download: download.to_owned(), fault });
    }
    let Some(layout) = layout else {
        let (one_each, submissions) = OneEach::guess(&contents.items);
        let system = if one_each == OneEach::Folder { &FOLDERS } else { &FILES };
        return Ok((Layout(system), submissions.into()));
    };
    match layout.0.importer.import(contents) {
        Ok(imported) => Ok((layout, imported)),
        Err(ImportProblem::OtherLayout) => {
            Err(Refusal::OtherLayout { described_as: layout.description() })
        }
        Err(problem) => Err(refuse(problem)),
    }
}

/// A choice that only one layout has names that layout.
fn implied(choices: &Choices, mut layout: Option<Layout>) -> Result<Option<Layout>, ImportProblem> {
    let names_a_field = choices.answer_field.is_some() || choices.id_field.is_some();
    for (is_chosen, system, problem) in [
        (choices.task.is_some(), &teams::SYSTEM, ImportProblem::NeedlessTask),
        (names_a_field, &responses::SYSTEM, ImportProblem::NeedlessField),
    ] {
        if is_chosen && *layout.get_or_insert(Layout(system)) != Layout(system) {
            return Err(problem);
        }
    }
    Ok(layout)
}

/// The system that recognises most names.
pub(crate) fn detect(contents: &Contents) -> Option<Layout> {
    let fit = |layout: Layout| Some((layout.0.importer.recognises(contents)?, layout));
    let fits = in_turn().into_iter().rev().filter_map(fit);
    fits.max_by_key(|&(names, _)| names).map(|(_, layout)| layout)
}

/// What a roster may be, for a download of this layout.
pub(crate) fn roster_formats(download: Option<Layout>) -> Formats {
    let candidate = |layout: Layout| {
        Some(Candidate {
            format: layout.0.roster?,
            system: Some(layout.name()),
            sent_the_download: Some(layout) == download,
        })
    };
    let others: [&dyn RosterFormat; 2] = [&GitHub, &Classroom];
    let others = others.map(|format| Candidate { format, system: None, sent_the_download: false });
    Formats {
        candidates: in_turn().into_iter().filter_map(candidate).chain(others).collect(),
        has_free_names: download.is_some_and(Layout::has_free_names),
    }
}

pub(crate) fn any_names_a_student(name: &str) -> bool {
    ALL.iter().any(|system| system.importer.names_a_student(name))
}

pub(crate) fn any_may_read(path: &str) -> bool {
    ALL.iter().any(|system| system.importer.may_read(path))
}
