//! Matches that stand, but that the teacher should hear of.

use std::collections::HashSet;

use super::lines::{Evidence, Line};
use super::{Lines, Match};
use crate::grade::model::{Identity, Review, Seat};
use crate::text::{name_key, split_extension, without_accents, word_keys};

pub(super) fn of_match(sender: &Identity, found: &Match, lines: &Lines) -> Option<Review> {
    let &[line] = &found.lines[..] else { return None };
    let sent_as = || sender.name.clone();
    match found.evidence {
        Evidence::Id if has_another_name(sender, &lines.all[line]) => {
            Some(Review::NameDiffers { sent_as: sent_as() })
        }
        Evidence::Within if runs_on(&sender.name, line, lines) => {
            Some(Review::PartOfAName { sent_as: sent_as() })
        }
        _ => None,
    }
}

/// A missing student's folder or file may have been dragged into another's.
pub(super) fn of_missing(seats: &mut [Seat], lines: &Lines) {
    let sent = seats.iter().flat_map(|seat| &seat.sent);
    let inner_names = sent.flat_map(|it| it.item.path[it.stem_length..].split('/'));
    let inner_names =
        HashSet::<_>::from_iter(inner_names.flat_map(|it| [it, split_extension(it).0]));
    let named = inner_names.into_iter().flat_map(|name| lines.with_name(name));
    let rows = HashSet::<_>::from_iter(named.map(|line| lines.all[line].row));
    for seat in seats.iter_mut().filter(|seat| seat.sent.is_empty() && seat.reviews.is_empty()) {
        if seat.roster_row.is_some_and(|row| rows.contains(&row)) {
            seat.reviews.push(Review::MayHaveSubmitted);
        }
    }
}

/// A nickname or a new surname still shares a word with the roster's name.
fn has_another_name(sender: &Identity, line: &Line) -> bool {
    let sent_as = name_key(&sender.name);
    let says_no_name =
        [&sender.id, &sender.email, &line.id_prefix].into_iter().any(|it| name_key(it) == sent_as);
    if says_no_name
        || sent_as == name_key(&line.name)
        || line.name.is_empty()
        || sender.name == "Participant"
    {
        return false;
    }
    let sent_as = without_accents(&sent_as);
    !word_keys(&line.name)
        .iter()
        .any(|word| sent_as.contains(&without_accents(word)) && word.len() > 1)
}

/// Whether a word of another student's name stands next to this one's, as in `Mary Ann Lee` for
/// Ann Lee. Where her name lies within another's, any word may be short for the rest of that.
fn runs_on(text: &str, line: usize, lines: &Lines) -> bool {
    let own = word_keys(&lines.all[line].name);
    let has_namesake = lines.has_longer_namesake(line);
    let is_of_another =
        |word: &String| !own.contains(word) && (has_namesake || lines.has_name_word(word));
    // A dash between spaces ends a name.
    text.split(" - ").any(|part| {
        word_keys(part)
            .windows(2)
            .any(|pair| pair.iter().any(|it| own.contains(it)) && pair.iter().any(is_of_another))
    })
}
