//! The columns that say who each row is.

use std::collections::BTreeSet;

use super::Senders;
use super::cells::{Column, Holds};
use super::titles::{Title, is_about_another};
use crate::text::word_keys;
use crate::unpack::Sheet;

/// Each pair of them is tried against the work.
const MOST_CANDIDATES: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct PersonColumns {
    /// To be joined by spaces.
    pub names: Vec<usize>,
    /// Where there are no `names`, since any of these could be.
    pub rivals: Vec<usize>,
    /// These may hold the same person's name too, and so may speak against the `names`.
    pub other_names: Vec<usize>,
    /// Whether a title bears out the `names`.
    pub has_titled_names: bool,
    /// Those whose title says so. The first is the one that reports show.
    pub ids: Vec<usize>,
    /// Those that only look like it.
    pub untitled_ids: Vec<usize>,
    pub emails: Vec<usize>,
}

/// The columns of a table, and the work to hold them against.
struct Table<'a> {
    titles: &'a [String],
    columns: Vec<Column>,
    senders: &'a Senders<'a>,
}

impl PersonColumns {
    /// `is_taken` are the columns that are known to hold something else.
    pub(crate) fn find(
        sheet: Sheet,
        senders: &Senders,
        is_taken: impl Fn(usize) -> bool,
    ) -> PersonColumns {
        let table = Table { titles: sheet.header, columns: Column::all(sheet.rows), senders };
        let width = table.columns.len().max(sheet.header.len());
        let (emails, open): (Vec<usize>, Vec<usize>) = (0..width)
            .filter(|&column| !is_taken(column))
            .partition(|&column| table.holds(column) == Holds::Email);

        let mut ids = Vec::from_iter(open.iter().filter_map(|&column| match table.title(column) {
            Some(Title::Id(rank)) => Some((rank, column)),
            _ => None,
        }));
        ids.sort_unstable();
        let ids = Vec::from_iter(ids.into_iter().map(|(_, column)| column));
        let open = Vec::from_iter(open.into_iter().filter(|column| !ids.contains(column)));

        let titled = table.titled_names(&open);
        let has_others = !ids.is_empty() || !emails.is_empty();
        let candidates = table.candidates(&open, has_others);
        let (names, rivals) = match table.names(&titled, &candidates) {
            Ok(names) => (names, Vec::new()),
            Err(rivals) => (Vec::new(), rivals),
        };
        let is_an_id = |&column: &usize| {
            let Some(cells) = table.columns.get(column) else { return false };
            let is_a_username = matches!(cells.holds, Holds::Name | Holds::Code)
                && cells.is_one_small_word()
                && cells.tells_rows_apart()
                && table.matches(&[column]) > table.matches(&names);
            !names.contains(&column)
                && !is_about_another(table.text_of_title(column))
                && (cells.looks_like_ids() || is_a_username)
        };
        let untitled_ids = open.iter().copied().filter(is_an_id).collect();
        let has_titled_names = titled.iter().any(|column| names.contains(column));
        let mut other_names = candidates;
        other_names.retain(|&other| {
            !names.contains(&other)
                && (!table.is_plainly_titled(&names)
                    || table.often(other, &names, |other, own, _| may_be_one(other, own)))
        });
        PersonColumns { names, rivals, other_names, has_titled_names, ids, untitled_ids, emails }
    }
}

/// The name's columns by their titles alone, for an export whose other columns are known.
pub(crate) fn titled_names(sheet: Sheet) -> Vec<usize> {
    let senders = &Senders::default();
    let table = Table { titles: sheet.header, columns: Column::all(sheet.rows), senders };
    table.titled_names(&Vec::from_iter(0..sheet.header.len()))
}

/// The columns that the teacher has named, each by its title or by its number from 1. The error is
/// a name that no column has.
pub(crate) fn named_columns<'a>(sheet: Sheet, names: &'a [String]) -> Result<Vec<usize>, &'a str> {
    let width = sheet.rows.iter().map(|row| row.len()).fold(sheet.header.len(), usize::max);
    let find = |name: &'a String| {
        let wanted = name.trim().to_lowercase();
        let by_title = sheet.header.iter().position(|title| title.to_lowercase() == wanted);
        let by_number = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        by_title.or(by_number.filter(|&column| column < width)).ok_or(name.as_str())
    };
    names.iter().map(find).collect()
}

type Words = BTreeSet<String>;

/// `Ada` and `Ada Amber` may.
fn may_be_one(a: &Words, b: &Words) -> bool {
    !a.is_empty() && !b.is_empty() && (a.is_subset(b) || b.is_subset(a))
}

impl Table<'_> {
    fn holds(&self, column: usize) -> Holds {
        self.columns.get(column).map_or(Holds::Nothing, |cells| cells.holds)
    }

    fn text_of_title(&self, column: usize) -> &str {
        self.titles.get(column).map_or("", String::as_str)
    }

    /// One with other words in it counts only over cells that bear it out.
    fn title(&self, column: usize) -> Option<Title> {
        let text = self.text_of_title(column);
        let is_borne_out = |title: &Title| match (title, self.holds(column)) {
            (_, Holds::Nothing | Holds::Other) => false,
            (Title::Id(_), _) => self.columns[column].tells_rows_apart(),
            (_, holds) => matches!(holds, Holds::Name | Holds::Label),
        };
        Title::exactly(text).or_else(|| Title::loosely(text).filter(is_borne_out))
    }

    fn titled_names(&self, open: &[usize]) -> Vec<usize> {
        let titled = |wanted: &[Title]| {
            let has_it =
                |&column: &usize| self.title(column).is_some_and(|it| wanted.contains(&it));
            let mut all = Vec::from_iter(open.iter().copied().filter(has_it));
            let is_exact = |column| Title::exactly(self.text_of_title(column)).is_some();
            all.sort_by_key(|&column| (self.holds(column) != Holds::Name, !is_exact(column)));
            // Of two that only mention a name, either may be somebody else's.
            all.first().copied().filter(|&first| all.len() == 1 || is_exact(first))
        };
        let (first, last) = (titled(&[Title::FirstName]), titled(&[Title::LastName]));
        let other_part = |part| titled(&[Title::Name]).filter(|&name| !self.includes(name, part));
        let parts = match (first, last) {
            (Some(first), None) => [Some(first), other_part(first)],
            (None, Some(last)) => [other_part(last), Some(last)],
            (first, last) => [first, last],
        };
        let whole = titled(&[Title::Name, Title::Student]).filter(|&it| !parts.contains(&Some(it)));
        let is_better = |&whole: &usize| {
            let is_exact = Title::exactly(self.text_of_title(whole)).is_some();
            parts.contains(&None) || is_exact && self.holds(whole) == Holds::Name
        };
        whole.filter(is_better).map_or(parts.into_iter().flatten().collect(), |whole| vec![whole])
    }

    fn is_plainly_titled(&self, columns: &[usize]) -> bool {
        columns.iter().any(|&column| Title::is_plain(self.text_of_title(column)))
    }

    /// The words of each row's cells in these columns, in any order.
    fn words(&self, columns: &[usize]) -> Vec<Words> {
        let columns = Vec::from_iter(columns.iter().filter_map(|&at| self.columns.get(at)));
        let of_row = |row: usize| columns.iter().flat_map(|it| word_keys(&it.cells[row])).collect();
        (0..columns.first().map_or(0, |column| column.cells.len())).map(of_row).collect()
    }

    /// Whether this holds of at least half of the filled cells in the `other` column: of their words,
    /// those in the `names` beside them, and those of all the rows there.
    fn often(
        &self,
        other: usize,
        names: &[usize],
        holds: fn(&Words, &Words, &[Words]) -> bool,
    ) -> bool {
        let (others, names) = (self.words(&[other]), self.words(names));
        let filled = others.iter().zip(&names).filter(|(other, _)| !other.is_empty());
        let count = filled.clone().count().max(1);
        2 * filled.filter(|(other, own)| holds(other, own, &names)).count() >= count
    }

    /// A guardian's last name is mostly the student's own again.
    fn adds_nothing(&self, other: usize, names: &[usize]) -> bool {
        names.iter().any(|&name| self.includes(name, other))
            || self.often(other, names, |other, own, _| other.is_subset(own))
    }

    /// As in a column of partners.
    fn names_classmates(&self, other: usize, names: &[usize]) -> bool {
        self.often(other, names, |other, own, all| {
            !may_be_one(other, own) && all.iter().any(|classmate| may_be_one(other, classmate))
        })
    }

    /// Whether each cell of one column holds that of the other, as a full name holds a first name.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let cells = |column: usize| self.columns.get(column).map_or(&[][..], |it| &it.cells);
        cells(whole).iter().zip(cells(part)).all(|(whole, part)| whole.contains(part.as_str()))
    }

    /// The columns that may hold a name or a part of one, by their cells. Unless the table
    /// `has_others` to know its rows by, anything with a letter in it may.
    fn candidates(&self, open: &[usize], has_others: bool) -> Vec<usize> {
        let having = |is_so: &dyn Fn(&Column) -> bool| {
            let is_wanted = |&column: &usize| {
                self.columns.get(column).is_some_and(is_so)
                    && !is_about_another(self.text_of_title(column))
                    && self.title(column) != Some(Title::Email)
            };
            Vec::from_iter(open.iter().copied().filter(is_wanted).take(MOST_CANDIDATES))
        };
        let mut found = having(&|it| it.holds == Holds::Name && !it.is_one_small_word());
        if found.is_empty() && !has_others {
            found = having(&|it| {
                matches!(it.holds, Holds::Name | Holds::Label | Holds::Code) && !it.looks_like_ids()
            });
        }
        found
    }

    /// How many rows have a sender who is called what these columns say together.
    fn matches(&self, columns: &[usize]) -> usize {
        let columns = Vec::from_iter(columns.iter().filter_map(|&at| self.columns.get(at)));
        let is_mentioned = |&row: &usize| {
            let cells = Vec::from_iter(columns.iter().map(|column| column.cells[row].as_str()));
            !cells.contains(&"") && self.senders.mentions(&cells)
        };
        (0..columns.first().map_or(0, |column| column.cells.len())).filter(is_mentioned).count()
    }

    /// The error has the columns that could each be the name.
    fn names(&self, titled: &[usize], candidates: &[usize]) -> Result<Vec<usize>, Vec<usize>> {
        let mut telling = candidates.to_vec();
        telling.retain(|&column| self.columns[column].tells_rows_apart());
        // A name that is the same for most, such as a class's or a teacher's, is nobody's.
        let telling =
            if telling.is_empty() && candidates.len() == 1 { candidates } else { &telling };
        let by_work = || {
            let matches = telling.iter().map(|&column| (self.matches(&[column]), column));
            let best = matches.rev().max_by_key(|&(rows, _)| rows).filter(|&(rows, _)| rows > 0);
            best.map(|(_, column)| vec![column])
        };
        let start = match titled {
            _ if self.is_plainly_titled(titled) => {
                return Ok(self.completed(titled.to_vec(), telling));
            }
            [] if telling.len() > 1 => by_work(),
            [] => Some(telling.to_vec()),
            _ if self.matches(titled) == 0 => by_work().or(Some(titled.to_vec())),
            _ => Some(titled.to_vec()),
        };
        let mut names = match start {
            Some(start) => self.completed(start, telling),
            None => self.names_by_shape(telling)?,
        };
        if titled.is_empty() {
            names.sort_unstable();
        }
        // A column of partners' names matches the work as well as the students' own.
        let is_a_rival = |&other: &usize| {
            !self.adds_nothing(other, &names)
                && (2 * self.matches(&[other]) > self.matches(&names)
                    || self.names_classmates(other, &names))
        };
        if telling.iter().any(is_a_rival) { Err(telling.to_vec()) } else { Ok(names) }
    }

    /// Adds the columns whose words stand on the same work, such as a last name beside a first.
    fn completed(&self, mut names: Vec<usize>, candidates: &[usize]) -> Vec<usize> {
        for &other in candidates {
            if self.adds_nothing(other, &names) {
                continue;
            }
            let mut together = names.clone();
            together.retain(|&name| !self.includes(other, name));
            together.push(other);
            if 2 * self.matches(&together) > self.matches(&names) {
                names = together;
            }
        }
        names
    }

    /// With no title and no work to go by, two columns are a first and a last name, unless each
    /// could be a whole one.
    fn names_by_shape(&self, candidates: &[usize]) -> Result<Vec<usize>, Vec<usize>> {
        let mut left = candidates.to_vec();
        left.retain(|&part| {
            let is_within =
                |&whole: &usize| self.includes(whole, part) && !self.includes(part, whole);
            !candidates.iter().any(is_within)
        });
        let is_whole = |&column: &usize| self.columns[column].has_several_words();
        match left.len() {
            0 | 1 => Ok(left),
            2 if !left.iter().all(is_whole) => Ok(left),
            _ => Err(left),
        }
    }
}
