//! From a download to a class: import, identify, mark, and compare with the gradebook.

use super::import::Download;
use super::model::{Refusal, Seat};
use super::roster::{ColumnWanted, Roster};
use super::{Assignment, Class, Layout, Points, export, mark, systems};
use crate::unpack::Filter;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// `None` is to find out.
    pub layout: Option<Layout>,
    pub points: Option<Points>,
    pub roster: Option<RosterFile>,
    pub column: Option<String>,
    pub writes_gradebook: bool,
    pub overwrites: bool,
    pub zeroes_missing: bool,
    /// Only the teacher's page shows them, and a search may take a millisecond.
    pub finds_fixes: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct RosterFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A sink for what the doorway finds under this name.
pub(crate) fn new_download<'a>(name: &'a str, filter: &'a Filter) -> Download<'a> {
    Download::new(name, filter, systems::any_names_a_student)
}

pub(crate) fn grade(
    download: Download,
    mut assignment: Assignment,
    mut options: Options,
) -> Result<Class, Refusal> {
    let name = download.name.to_owned();
    let items = download.into_items()?;
    let (layout, submissions) = systems::import(&items, options.layout)?;
    let roster =
        options.roster.take().map(|file| read_roster(file, layout, &options)).transpose()?;
    let maximum = roster.as_ref().and_then(Roster::maximum);
    assignment.points = options.points.or(maximum).unwrap_or(Points::HUNDRED);

    let seats = match &roster {
        Some(roster) => roster.identify(&submissions),
        None => submissions.iter().map(Seat::of).collect(),
    };
    let mark = |seat| mark::student(seat, &assignment, options.finds_fixes);
    let mut students = Vec::from_iter(seats.into_iter().map(mark));
    if students.iter().all(|student| student.status.is_none()) {
        return Err(Refusal::NothingToGrade { download: name });
    }
    if options.zeroes_missing {
        mark::zero_missing(&mut students, roster.is_some());
    }
    students.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
    mark::number_same_mistakes(&mut students);

    let overwrites = options.overwrites && options.writes_gradebook;
    let gradebook = roster.and_then(|roster| roster.into_gradebook(overwrites));
    if let Some(gradebook) = &gradebook {
        export::review_differing_marks(gradebook, &mut students);
    }
    Ok(Class { assignment, students, layout, gradebook })
}

fn read_roster(file: RosterFile, layout: Layout, options: &Options) -> Result<Roster, Refusal> {
    let wanted = ColumnWanted {
        title: options.column.as_deref(),
        for_marks: options.writes_gradebook,
        for_maximum: options.points.is_none(),
    };
    Roster::read(file.bytes, &systems::roster_formats(layout), wanted)
        .map_err(|problem| Refusal::Roster { roster: file.name, problem })
}
