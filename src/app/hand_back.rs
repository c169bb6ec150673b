//! What the teacher takes away, and what she does with it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::host::Host;
use super::marking::Marked;
use super::trouble::Trouble;
use crate::grade::Layout;
use crate::grade::model::Paper;
use crate::messages::Message;
use crate::report::class::{corrections_file, letter_warnings, plain_table};
use crate::report::print::{self, Fonts};
use crate::report::{self, Format, Style};
use crate::run::Grades;

const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct HandBack {
    has_gradebook: bool,
    gradebook: Option<Steps>,
    feedback: Option<Steps>,
    feedback_warnings: Vec<String>,
    /// Those of the worksheets.
    paper: Option<Paper>,
    language: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Steps {
    system: &'static str,
    steps: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClassFile {
    Gradebook,
    FeedbackLetters,
    FeedbackOnA4,
    FeedbackOnLetter,
    Page,
    Table,
    Corrections,
}

impl HandBack {
    pub(super) fn of(marked: &Marked) -> HandBack {
        let Grades { class, has_gradebook } = &marked.grades;
        let language = marked.language();
        let steps = |system, steps: Vec<Message>| {
            let steps = Vec::from_iter(steps.iter().map(|it| it.text(language)));
            (!steps.is_empty()).then_some(Steps { system, steps })
        };
        let for_marks = class.roster_layout.and_then(Layout::upload);
        HandBack {
            has_gradebook: *has_gradebook && class.gradebook.is_some(),
            gradebook: for_marks.and_then(|it| steps(it.system, (it.gradebook)())),
            feedback: class.layout.upload().and_then(|it| steps(it.system, (it.feedback)())),
            feedback_warnings: letter_warnings(class)
                .map(|it| language.shown(it.sentence()))
                .collect(),
            language: class.assignment.homework.as_ref().map(|it| it.terms.language.tag()),
            paper: class.assignment.homework.as_ref().map(|it| it.terms.paper),
        }
    }
}

pub(super) fn class_file(
    marked: &Marked,
    file: ClassFile,
    host: &dyn Host,
) -> Result<Vec<u8>, Trouble> {
    let (class, mut out) = (&marked.grades.class, Vec::new());
    let pages = |paper| Ok(print::feedback(class, paper, &Fonts::painted_by(host)?)?);
    match file {
        ClassFile::Gradebook => out = marked.grades.gradebook().unwrap_or_default(),
        ClassFile::FeedbackLetters => marked.grades.write_feedback(&mut out).expect(IN_MEMORY),
        ClassFile::FeedbackOnA4 => return pages(Paper::A4),
        ClassFile::FeedbackOnLetter => return pages(Paper::Letter),
        ClassFile::Page => {
            let style = Style { is_file: true, ..Style::plain(Format::Html) };
            report::class::write(class, style, &mut out).expect(IN_MEMORY);
        }
        ClassFile::Table => out = plain_table(class),
        ClassFile::Corrections => {
            // The file has no room for a name beside an id, so each student gets the one that is theirs now.
            let mut decisions = marked.in_grading().to_vec();
            let ids = class
                .students
                .iter()
                .filter_map(|it| Some((&it.rulings.rows, it.handle.id.as_ref()?)));
            let ids = HashMap::<_, _>::from_iter(
                ids.flat_map(|(rows, id)| rows.iter().map(move |row| (*row, id))),
            );
            for decision in decisions.iter_mut().filter(|decision| !decision.id.is_empty()) {
                decision.id = ids.get(&decision.row).map_or(&decision.id, |id| id).clone();
            }
            let style = Style { is_file: true, ..Style::plain(Format::Csv) };
            out = corrections_file(&decisions, &class.assignment, style);
        }
    }
    Ok(out)
}
