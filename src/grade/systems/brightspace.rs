//! Brightspace: `USERID-ASSIGNMENTID - WHO - Oct 5, 2026 926 PM`, as a folder or a file's prefix.

use super::system::{Lms, System};
use crate::grade::import::{Claims, Importer, Sender};
use crate::grade::model::{Identity, Item, Submission};
use crate::grade::roster::{Columns, GradeColumn, Lines, Match, RosterFormat, Sheet, first_number};
use crate::text::is_number;

pub(super) static SYSTEM: System = System {
    name: "brightspace",
    description: "a Brightspace download",
    help: None,
    importer: &Brightspace,
    lms: Some(Lms::new("Brightspace", &Brightspace)),
};

struct Brightspace;

const DASH: &str = " - ";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A time as a number that sorts: `926 PM` comes after `1104 AM`. A month in another language
/// gives 0, so that no attempt is taken for later than another.
fn time(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split([' ', ',', '\u{202F}']).filter(|word| !word.is_empty()).collect();
    let at_year = words.iter().position(|word| word.len() == 4 && is_number(word))?;
    let (date, [year, clock, after @ ..]) = words.split_at(at_year) else { return None };
    let day: u8 = date.iter().find_map(|word| word.trim_end_matches('.').parse().ok())?;
    let clock: u16 = clock.replace([':', '_', '.'], "").parse().ok()?;
    let clock = match after.first() {
        Some(&"am") => clock % 1200,
        Some(&"pm") => clock % 1200 + 1200,
        _ => clock,
    };
    let month = MONTHS.iter().position(|month| date.iter().any(|word| word.starts_with(month)));
    month.map_or(Some(0), |month| format!("{year}{month:02}{day:02}{clock:04}").parse().ok())
}

pub(super) fn sender(name: &str) -> Option<Sender> {
    let (ids, _) = name.split_once(DASH)?;
    let (user, _) =
        ids.split_once('-').filter(|(user, task)| is_number(user) && is_number(task))?;
    // WHO and FILE may both hold a dash, so the stem ends at the first part that is a time.
    let parts: Vec<&str> = name.split(DASH).collect();
    let (at_time, attempt) = (2..parts.len()).find_map(|at| Some((at, time(parts[at])?)))?;
    Some(Sender {
        id: user.to_owned(),
        name: parts[1..at_time].join(DASH),
        attempt,
        is_late: None,
        feedback_path: vec![parts[..=at_time].join(DASH), "feedback.txt".to_owned()],
    })
}

fn claims(items: &[Item]) -> Option<Claims<'_>> {
    let mut claims = Claims::by_name(items, sender)?;
    // Brightspace adds this list of its own.
    claims.strays.retain(|item| item.own_name() != "index.html");
    Some(claims)
}

impl Importer for Brightspace {
    fn recognises(&self, items: &[Item]) -> Option<usize> {
        claims(items)?.majority()
    }

    fn import<'a>(&self, items: &'a [Item]) -> Option<Vec<Submission<'a>>> {
        Some(claims(items)?.into_submissions())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }
}

impl RosterFormat for Brightspace {
    fn columns(&self, sheet: Sheet, _is_expected: bool) -> Option<Columns> {
        let ids =
            ["OrgDefinedId", "Username"].into_iter().filter_map(|title| sheet.column(&[title]));
        let end = sheet.column(&["End-of-Line Indicator"])?;
        let is_result = |title: &str| {
            [" Grade", "Numerator", "Denominator", "Scheme Symbol", "<"]
                .iter()
                .any(|w| title.contains(w))
        };
        let grade = |index: usize| {
            let maximum = sheet.header[index].split_once("MaxPoints:");
            GradeColumn {
                maximum: maximum.and_then(|(_, rest)| first_number(rest)),
                ..GradeColumn::at(index)
            }
        };
        let grades = sheet
            .columns_where(|title| title.contains("Points Grade") || title.contains("MaxPoints:"));
        Some(Columns {
            ids: ids.collect(),
            split_id: |id| id.split_at(id.len() - id.trim_start_matches('#').len()),
            name: sheet.split_name(),
            grades: grades.into_iter().map(grade).collect(),
            left_out: sheet
                .columns_where(is_result)
                .into_iter()
                .filter(|&index| index != end)
                .collect(),
            ..Columns::default()
        })
    }

    /// USERID is not in the export. WHO is `First Last`, `username First Last` or
    /// `Last First number`.
    fn find(&self, sender: &Identity, roster: &Lines) -> Match {
        let who = &sender.name;
        let with_id_last = who.rsplit_once(' ').map(|(name, id)| (id, name));
        for (id, name) in who.split_once(' ').into_iter().chain(with_id_last) {
            // In `Ana Alpha`, `Ana` is a first name even if it is also someone's username.
            let is_surely_an_id = id.contains(|c: char| c.is_ascii_digit());
            let named = roster.with_name(name);
            let mut lines = roster.with_id(id);
            lines.retain(|line| {
                let has_no_name = roster.all[*line].name.is_empty();
                is_surely_an_id || named.contains(line) || has_no_name && name.contains(' ')
            });
            if !lines.is_empty() {
                return Match::by_id(lines);
            }
        }
        Match::by_name(roster.with_name(who))
    }

    fn find_elsewhere(&self, sender: &Identity, roster: &Lines) -> Match {
        let lines = roster.with_main_id(&sender.id);
        if lines.is_empty() { self.find(sender, roster) } else { Match::by_id(lines) }
    }
}
