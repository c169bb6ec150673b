//! A roster from the bytes of its file.

use super::roll::Source;
use super::{Candidate, Columns, Formats, GradeColumn, Lines, Roll};
use crate::grade::model::{Gradebook, Number, Points, RosterProblem};
use crate::text::{is_email, quoted};
use crate::unpack::{Headed, Row, Sheet};

/// What is needed of the column for this assignment. Where nothing is, it may stay in doubt.
#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnWanted<'a> {
    /// Its title, or a part of it.
    pub title: Option<&'a str>,
    pub for_marks: bool,
    /// Full marks, where the column's own maximum is not to be used.
    pub points: Option<Points>,
}

pub(crate) struct Roster {
    export: Headed<Export>,
    pub roll: Roll,
    grade: Option<GradeColumn>,
    /// What the export states for the chosen column.
    pub maximum: Option<Points>,
}

struct Export {
    /// `None` for a plain list.
    lms: Option<Candidate>,
    columns: Columns,
}

impl Roster {
    pub(crate) fn read(
        file: Vec<u8>,
        formats: &Formats,
        wanted: ColumnWanted,
    ) -> Result<Roster, RosterProblem> {
        let understand = |sheet: Sheet| {
            let of_lms = formats.candidates.iter().find_map(|&lms| {
                Some(Export {
                    lms: Some(lms),
                    columns: lms.format.columns(sheet, lms.sent_the_download)?,
                })
            });
            of_lms.or_else(|| Some(Export { lms: None, columns: Columns::of_plain_list(sheet)? }))
        };
        let export = Headed::find(file, understand).map_err(RosterProblem::Table)?;
        let mut export = export.ok_or(RosterProblem::NoHeader)?;
        let sheet = export.sheet();
        export.meaning.columns.emails =
            (0..sheet.header.len()).filter(|&it| sheet.mostly(it, is_email)).collect();
        let grade = choose_column(&mut export, wanted)?;
        let lines = Lines::new(
            &export.rows,
            &export.meaning.columns,
            grade.as_ref().map(GradeColumn::index),
        );
        let is_own = export.meaning.lms.is_some_and(|lms| lms.sent_the_download);
        Ok(Roster {
            maximum: grade.as_ref().map(|grade| maximum(grade, wanted)).transpose()?.flatten(),
            grade,
            roll: Roll::new(
                lines,
                if is_own { Source::OwnExport } else { Source::OtherList },
                formats,
            ),
            export,
        })
    }

    /// Whether its one title may as well be a student: Sid, or one who has others above them.
    pub(super) fn may_be_only_names(&self) -> bool {
        matches!(&self.export.titles[..], [title] if title == "Sid" || self.export.header.number > 2)
    }

    /// The layout whose own export it is.
    pub(crate) fn system(&self) -> Option<&'static str> {
        self.export.meaning.lms?.system
    }

    /// There is none where no column was chosen.
    pub(crate) fn into_gradebook(self, overwrites: bool) -> Option<Gradebook> {
        let grade = self.grade?;
        let has_decimal_comma = has_decimal_comma(&self.export, &grade);
        let Headed { dialect, header, titles, rows, meaning: Export { mut columns, .. } } =
            self.export;
        columns.left_out.retain(|column| !grade.kept.contains(column));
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
            refuses_more: grade.refuses_more,
            has_decimal_comma,
            comments_are_html: columns.comments_are_html,
            overwrites,
        })
    }
}

fn choose_column(
    export: &mut Headed<Export>,
    wanted: ColumnWanted,
) -> Result<Option<GradeColumn>, RosterProblem> {
    let is_of_lms = export.meaning.lms.is_some();
    let is_needed =
        wanted.title.is_some() || wanted.for_marks || wanted.points.is_none() && is_of_lms;
    match export.meaning.columns.choose(&export.titles, wanted.title) {
        Err(_) if !is_needed => Ok(None),
        Ok(None) if wanted.for_marks && is_of_lms => Err(RosterProblem::NoColumn),
        Ok(None) if wanted.for_marks => {
            let index = export.rows.iter().map(Row::len).fold(export.titles.len(), usize::max);
            (export.titles.len()..index).for_each(|_| export.header.push(""));
            export.header.push("score");
            Ok(Some(GradeColumn::at(index)))
        }
        Ok(Some(grade)) if wanted.title.is_some() => {
            Ok(Some(GradeColumn { is_a_guess: false, ..grade }))
        }
        chosen => chosen,
    }
}

/// Refuses wherever marks would be written out of other points than the teacher means.
fn maximum(grade: &GradeColumn, wanted: ColumnWanted) -> Result<Option<Points>, RosterProblem> {
    if grade.is_scale && wanted.for_marks {
        return Err(RosterProblem::Scale);
    }
    let Some(text) = &grade.maximum else { return Ok(None) };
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
