//! A roster from the bytes of its file.

use super::maximum::{in_title, may_state_a_maximum};
use super::roll::Source;
use super::{Candidate, Columns, Formats, GradeColumn, Roll, rows};
use crate::grade::list::{
    Hints, List, PersonColumns, is_about_another, level_column, levels_in, named_columns,
};
use crate::grade::model::{
    Gradebook, Holders, LevelColumn, ListTaken, Number, Points, RosterProblem, SettingProblem,
};
use crate::grade::people::Person;
use crate::text::{is_email, quoted, shortened};
use crate::unpack::{Headed, Row, Rows, Sheet};

/// The title of the column that a list gets if it has none for the marks.
const NEW_COLUMN: &str = "score";

/// What is needed of the column for this assignment. Where nothing is, it may stay in doubt.
#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnWanted<'a> {
    /// The title of one to add.
    pub new_title: Option<&'a str>,
    pub for_marks: bool,
    /// Full marks, where the column's own maximum is not to be used.
    pub points: Option<Points>,
}

pub(crate) struct Roster {
    export: Headed<Export>,
    pub roll: Roll,
    pub taken: ListTaken,
    grade: Option<GradeColumn>,
    /// What the export states for the chosen column.
    pub maximum: Option<Points>,
}

struct Export {
    /// `None` for the teacher's own list.
    lms: Option<Candidate>,
    columns: Columns,
}

impl Roster {
    /// The file's name is for messages.
    pub(crate) fn read(
        (name, file): (&str, Vec<u8>),
        formats: &Formats,
        hints: Hints,
        wanted: ColumnWanted,
    ) -> Result<Roster, RosterProblem> {
        let ways = Rows::read(file)?;
        let (mut export, has_header, above) = match of_an_lms(&ways, formats, hints)? {
            Some(export) => (export, true, Vec::new()),
            None => {
                let List { table, has_header, rows_above } = List::read(&ways, hints)?;
                let PersonColumns { names, ids, untitled_ids, .. } = &table.meaning;
                let ids = [&**ids, untitled_ids].concat();
                let columns = Columns::of_own_list(table.sheet(), names.clone(), ids);
                (table.meaning(Export { lms: None, columns }), has_header, rows_above)
            }
        };
        let sheet = export.sheet();
        let is_of_emails = |&column: &usize| {
            !export.meaning.columns.name.contains(&column)
                && !is_about_another(&sheet.header[column])
                && sheet.mostly(column, is_email)
        };
        export.meaning.columns.emails = (0..sheet.header.len()).filter(is_of_emails).collect();
        let titles = export.column_names();
        let grade = choose_column(&mut export, hints.mark_column, wanted)?;

        let Export { lms, columns } = &export.meaning;
        let (people, nobodys) =
            rows::people(export.sheet(), columns, grade.as_ref().map(GradeColumn::index))?;
        let first = people.all.first().map(|person| &export.rows[person.row]);
        let with_sample = |(at, title)| (title, first.map(|row| row.text(at)).unwrap_or_default());
        let taken = ListTaken {
            level_column: None,
            file: name.to_owned(),
            is_a_form: false,
            columns: titles.into_iter().enumerate().map(with_sample).collect(),
            has_header,
            name_columns: columns.name.clone(),
            id_columns: [&*columns.ids, &columns.emails].concat(),
            students: people.all.iter().map(|person| person.label().to_owned()).collect(),
            passed_over: above.iter().chain(nobodys).filter_map(first_words).collect(),
        };
        let is_own = lms.is_some_and(|lms| lms.sent_the_download);
        let source = if is_own { Source::OwnExport } else { Source::OtherList };
        let maximum_of = |grade: &GradeColumn| {
            // An empty `score` is the very column that we would add.
            let is_as_new = |title: &String| {
                let is_empty = export.rows.iter().all(|row| row.text(grade.index()).is_empty());
                title == NEW_COLUMN && is_empty && above.is_empty()
            };
            let title = export.titles.get(grade.index()).filter(|it| !is_as_new(it));
            let new_title = wanted.new_title.filter(|title| may_state_a_maximum(title));
            maximum(grade, title.map(String::as_str).or(new_title), wanted)
        };
        Ok(Roster {
            maximum: grade.as_ref().map(maximum_of).transpose()?.flatten(),
            roll: Roll::new(people, source, formats),
            grade,
            taken,
            export,
        })
    }

    /// The layout whose own export it is.
    pub(crate) fn system(&self) -> Option<&'static str> {
        self.export.meaning.lms?.system
    }

    /// Its students, for homework to be set.
    pub(crate) fn into_holders(
        self,
        wanted: &LevelColumn,
    ) -> Result<(Holders, ListTaken), SettingProblem> {
        let (people, column) = (&self.roll.people.all, level_column(&self.export, wanted)?);
        let levels = column.map(|at| levels_in(&self.export, at, people.iter().map(|it| it.row)));
        let holders = Holders {
            all: people.iter().map(Person::holder).collect(),
            levels: levels.transpose()?.unwrap_or_default(),
            system: self.system().map(str::to_owned),
        };
        Ok((holders, ListTaken { level_column: column, ..self.taken }))
    }

    /// There is none where no column was chosen.
    pub(crate) fn into_gradebook(self, overwrites: bool) -> Option<Gradebook> {
        let grade = self.grade?;
        let has_decimal_comma = has_decimal_comma(&self.export, &grade);
        let Headed { dialect, header, titles, rows, meaning: Export { mut columns, .. } } =
            self.export;
        columns.left_out.retain(|column| !grade.kept.contains(column));
        let locked = self.roll.people.all.iter().filter(|person| person.status.is_locked);
        Some(Gradebook {
            dialect,
            header,
            rows,
            guessed_title: grade.is_a_guess.then(|| quoted(&titles[grade.index()])),
            maximum: self.maximum,
            person_columns: [columns.ids, columns.emails, columns.name].concat(),
            mark_column: grade.index(),
            comment_column: grade.feedback,
            left_out: columns.left_out,
            rows_always_kept: columns.takes_only_changed_rows.then_some(columns.heading_rows),
            locked_rows: locked.map(|person| person.row).collect(),
            refuses_more: grade.refuses_more,
            has_decimal_comma,
            comments_are_html: columns.comments_are_html,
            overwrites,
        })
    }
}

fn of_an_lms(
    ways: &[Rows],
    formats: &Formats,
    hints: Hints,
) -> Result<Option<Headed<Export>>, RosterProblem> {
    let understand = |sheet: Sheet| {
        formats.candidates.iter().find_map(|&lms| {
            let columns =
                lms.format.columns(sheet, lms.sent_the_download.then_some(hints.senders))?;
            Some(Export { lms: Some(lms), columns })
        })
    };
    let Some(mut export) = Headed::among(ways, understand)? else { return Ok(None) };
    if !hints.name_columns.is_empty() {
        let named = named_columns(export.sheet(), hints.name_columns);
        export.meaning.columns.name = named.map_err(|wanted| RosterProblem::NoSuchNameColumn {
            wanted: quoted(wanted),
            columns: export.column_names(),
        })?;
    }
    Ok(Some(export))
}

/// A row with no word in it is no person's, nor is the line that tells Excel the delimiter.
fn first_words(row: &Row) -> Option<(u64, String)> {
    let words = row.texts().into_iter().find(|cell| cell.contains(char::is_alphabetic))?;
    (!words.starts_with("sep=")).then(|| (row.number, shortened(&words, 40)))
}

fn choose_column(
    export: &mut Headed<Export>,
    title: Option<&str>,
    wanted: ColumnWanted,
) -> Result<Option<GradeColumn>, RosterProblem> {
    let has_a_system = export.meaning.lms.is_some_and(|lms| lms.system.is_some());
    if let Some(title) = wanted.new_title.map(str::trim) {
        return match export.sheet().column(&[title]) {
            _ if has_a_system => Err(RosterProblem::NewColumnInAnExport),
            Some(_) => Err(RosterProblem::ColumnIsThere(quoted(title))),
            None => Ok(Some(new_column(export, title))),
        };
    }
    let states_maximums = export.meaning.lms.is_some() && export.meaning.columns.heading_rows > 0;
    let is_needed = title.is_some()
        || wanted.for_marks
        || wanted.points.is_none() && (has_a_system || states_maximums);
    match export.meaning.columns.choose(&export.titles, title) {
        Err(_) if !is_needed => Ok(None),
        Ok(None) if wanted.for_marks && has_a_system => Err(RosterProblem::NoColumn),
        Ok(None) if wanted.for_marks => Ok(Some(new_column(export, NEW_COLUMN))),
        Ok(Some(grade)) if title.is_some() => Ok(Some(GradeColumn { is_a_guess: false, ..grade })),
        chosen => chosen,
    }
}

/// Past the longest row.
fn new_column(export: &mut Headed<Export>, title: &str) -> GradeColumn {
    let index = export.rows.iter().map(Row::len).fold(export.titles.len(), usize::max);
    (export.titles.len()..index).for_each(|_| export.header.push(""));
    export.header.push(title);
    GradeColumn { maximum: in_title(title), ..GradeColumn::at(index) }
}

/// Refuses wherever marks would be written out of other points than the teacher means. A column
/// that is new has no `title` to doubt, unless that may state a maximum.
fn maximum(
    grade: &GradeColumn,
    title: Option<&str>,
    wanted: ColumnWanted,
) -> Result<Option<Points>, RosterProblem> {
    if let Some(refusal) = grade.refusal.clone().filter(|_| wanted.for_marks) {
        return Err(refusal);
    }
    let Some(text) = &grade.maximum else {
        return match title.filter(|_| wanted.for_marks && wanted.points.is_none()) {
            Some(title) => Err(RosterProblem::NoMaximum(quoted(title))),
            None => Ok(None),
        };
    };
    let is_nothing = text.is_empty() || Number::read(text).is_some_and(|it| it.value == 0.0);
    match (text.parse::<Points>(), wanted.points) {
        (Ok(maximum), Some(points))
            if points > maximum && grade.refuses_more && wanted.for_marks =>
        {
            Err(RosterProblem::PastMaximum { points, maximum })
        }
        (Ok(maximum), _) => Ok(Some(maximum)),
        (Err(_), None) if !is_nothing => Err(RosterProblem::UnclearMaximum(quoted(text))),
        (Err(_), None) if wanted.for_marks => Err(RosterProblem::WorthNothing),
        (Err(_), _) => Ok(None),
    }
}

/// Follows the export's own numbers; with none to go by, `;` means decimal commas.
fn has_decimal_comma(export: &Headed<Export>, grade: &GradeColumn) -> bool {
    let cells_of = |column: usize| export.rows.iter().map(move |row| row.text(column));
    let marks = export.meaning.columns.grades.iter().map(GradeColumn::index).flat_map(cells_of);
    let mut texts = grade.maximum.clone().into_iter().chain(marks);
    let mark = texts.find_map(|text| Number::read(&text).filter(|it| !it.is_ambiguous)?.mark);
    mark.map_or(export.dialect.delimiter == b';', |mark| mark == ',')
}
