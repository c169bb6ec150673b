//! The one list of systems, and choosing among them.

use std::fmt;

use super::system::{Lms, System};
use super::{blackboard, brightspace, canvas, moodle};
use crate::grade::import::OneEach;
use crate::grade::model::{Item, Refusal, Submission};
use crate::grade::roster::Candidate;

static ALL: &[&System] = &[
    &canvas::SYSTEM,
    &moodle::SYSTEM,
    &blackboard::SYSTEM,
    &brightspace::SYSTEM,
    &FOLDERS,
    &FILES,
];

static FOLDERS: System = System {
    name: "folders",
    description: "a folder per student",
    help: Some("A folder or zip per student"),
    importer: &OneEach::Folder,
    lms: None,
};

static FILES: System = System {
    name: "files",
    description: "a file per student",
    help: Some("A file per student"),
    importer: &OneEach::File,
    lms: None,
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

    pub(crate) fn description(self) -> &'static str {
        self.0.description
    }

    pub(crate) fn help(self) -> Option<&'static str> {
        self.0.help
    }

    /// The LMS's title, if it takes feedback back only under the name of the student's own file.
    pub(crate) fn keeping_upload_names(self) -> Option<&'static str> {
        self.0.lms.as_ref().filter(|lms| lms.keeps_upload_names).map(|lms| lms.title)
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

/// Every LMS, in the order in which they are tried.
fn each_lms() -> Vec<(Layout, &'static Lms)> {
    let mut all = Vec::from_iter(Layout::all().filter_map(|it| Some((it, it.0.lms.as_ref()?))));
    all.sort_by_key(|(_, lms)| lms.is_easily_mistaken);
    all
}

/// Sorts a download by the layout that was named, or else by the one that it has.
pub(crate) fn import(
    items: &[Item],
    named: Option<Layout>,
) -> Result<(Layout, Vec<Submission<'_>>), Refusal> {
    let Some(layout) = named.or_else(|| detect(items)) else {
        let (one_each, submissions) = OneEach::guess(items);
        let system = if one_each == OneEach::Folder { &FOLDERS } else { &FILES };
        return Ok((Layout(system), submissions));
    };
    match layout.0.importer.import(items) {
        Some(submissions) => Ok((layout, submissions)),
        None => Err(Refusal::OtherLayout { described_as: layout.description() }),
    }
}

/// The LMS that recognises most names.
fn detect(items: &[Item]) -> Option<Layout> {
    let fit = |(layout, _): (Layout, _)| Some((layout.0.importer.recognises(items)?, layout));
    let fits = each_lms().into_iter().rev().filter_map(fit);
    fits.max_by_key(|&(names, _)| names).map(|(_, layout)| layout)
}

/// What a roster may be, for a download of this layout.
pub(crate) fn roster_formats(download: Layout) -> Vec<Candidate> {
    let candidate = |(layout, lms): (Layout, &Lms)| Candidate {
        format: lms.roster,
        sent_the_download: layout == download,
    };
    each_lms().into_iter().map(candidate).collect()
}

pub(crate) fn any_names_a_student(name: &str) -> bool {
    ALL.iter().any(|system| system.importer.names_a_student(name))
}
