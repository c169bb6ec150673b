//! Finding a person in a name that holds more, such as `Ada Amber - Sudoku 3`.

use unicode_normalization::UnicodeNormalization;

use super::index::union;
use super::{Basis, Doubt, MOST_DIGITS_IN_A_COUNT, People, Who};
use crate::text::{is_number, word_keys};

/// A longer run of words is nobody's name or address.
const MOST_WORDS: usize = 12;

/// Those whose name, address or id stands in the text as whole words. A number only bears out a
/// name or speaks against it: `Sudoku 3` is not student 3's.
pub(super) fn named_within(text: &str, people: &People) -> Who {
    let words = word_keys(&with_spaces(text));
    let (mut mentions, has_an_id) = mentions(&words, people);
    let named = agreed(&mentions);
    if named.is_empty() {
        return shortened(text, people);
    }
    let numbers = words.iter().filter(|word| is_number(word));
    // `Ann Lee (id 3)` counts nothing.
    let is_called_an_id = |number| words.windows(2).any(|it| it[0] == "id" && it[1] == number);
    let (long, short): (Vec<&str>, Vec<&str>) = (numbers.map(String::as_str))
        .partition(|&number| number.len() > MOST_DIGITS_IN_A_COUNT || is_called_an_id(number));
    let names = mentions.len();
    mentions.extend(long.iter().map(|number| people.with_id(number)).filter(|it| !it.is_empty()));
    let (found, has_an_id) = (agreed(&mentions), has_an_id || mentions.len() > names);

    // It may as well count their tries.
    let mut by_count = union(short.iter().map(|number| people.with_id_loosely(number)));
    by_count.retain(|person| found.contains(person));
    if found.len() > 1 && names == 1 && by_count.len() == 1 {
        return Who::among(by_count, Basis::PartOfAName).doubted(Doubt::PartOfAName, |_| true);
    }
    Who::among(found, Basis::PartOfAName).doubted(Doubt::PartOfAName, |person| {
        let own = word_keys(&people.all[person].name);
        // `May` may be the month.
        let is_one_word_of_many =
            own.len() == 1 && words.iter().any(|word| !own.contains(word) && !is_number(word));
        !has_an_id && (is_one_word_of_many || runs_on(text, &own, people))
    })
}

/// Chinese and Japanese have none between words, so any of their characters may start a name.
fn with_spaces(text: &str) -> String {
    let spaced = |c: char| match c {
        '\u{3040}'..='\u{9FFF}' => format!(" {c} "),
        _ => c.to_string(),
    };
    text.nfc().map(spaced).collect()
}

/// Those whose name has all of these words and more, such as a middle name. One word is too little.
pub(super) fn shortened(name: &str, people: &People) -> Who {
    let mut words = word_keys(name);
    words.retain(|word| !is_number(word));
    let named = if words.len() > 1 { with_longer_name(&words, people) } else { Vec::new() };
    Who::among(named, Basis::PartOfAName).doubted(Doubt::PartOfAName, |_| true)
}

/// For each run of words that names anybody, who it may be; and whether any of them is an id.
fn mentions(words: &[String], people: &People) -> (Vec<Vec<usize>>, bool) {
    let (mut mentions, mut has_an_id, mut covered) = (Vec::new(), false, 0);
    for start in 0..words.len() {
        // From the longest, and none that lies inside an earlier one.
        for end in (covered.max(start) + 1..=words.len().min(start + MOST_WORDS)).rev() {
            let run = words[start..end].join(" ");
            let (by_name, by_id) = (people.with_name(&run), people.with_words_of_id(&run));
            if run.contains(char::is_alphabetic) && by_name.len() + by_id.len() > 0 {
                has_an_id |= by_name.is_empty();
                mentions.push(union([&*by_name, by_id]));
                covered = end;
                break;
            }
        }
    }
    (mentions, has_an_id)
}

/// Those whom every mention may mean, or else those whom any may.
fn agreed(mentions: &[Vec<usize>]) -> Vec<usize> {
    let all = union(mentions.iter().map(Vec::as_slice));
    let is_in_each = |person: &usize| mentions.iter().all(|it| it.binary_search(person).is_ok());
    let common = Vec::from_iter(all.iter().copied().filter(is_in_each));
    if common.is_empty() { all } else { common }
}

/// Whether a word of another student's name stands next to one of these, as in `Mary Ann Lee` for
/// Ann Lee. Where her name lies within another's, any word may be short for the rest of that.
fn runs_on(text: &str, own: &[String], people: &People) -> bool {
    let has_namesake = !with_longer_name(own, people).is_empty();
    let is_a_name = |word: &str| word.len() > 1 && !people.with_name_word(word).is_empty();
    let is_of_another = |word: &String| {
        !own.contains(word) && !is_number(word) && (has_namesake || is_a_name(word))
    };
    // A dash between spaces ends a name.
    text.split(" - ").any(|part| {
        word_keys(part).windows(2).any(|pair| {
            pair.iter().any(|word| own.contains(word)) && pair.iter().any(is_of_another)
        })
    })
}

/// Those whose name has all of these words and more: Ana Silva Costa, for Ana Silva.
fn with_longer_name(words: &[String], people: &People) -> Vec<usize> {
    let sharers = Vec::from_iter(words.iter().map(|word| people.with_name_word(word)));
    let has_all = |other: &usize| sharers.iter().all(|it| it.binary_search(other).is_ok());
    let is_longer = |other: usize| word_keys(&people.all[other].name).len() > words.len();
    let fewest = sharers.iter().copied().min_by_key(|it| it.len()).unwrap_or_default();
    fewest.iter().copied().filter(|other| has_all(other) && is_longer(*other)).collect()
}
