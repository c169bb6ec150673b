//! A pattern learns what else may vary, from a repeat that does not quite fit.

use std::iter::once;

use super::pattern::{Misfit, Pattern};
use super::probe::Prober;
use super::slot::{CLASSES, Look, PHRASE, Slot, is_in_class, may_start_a_note};

const MOST_SLOTS: usize = 64;

/// A pattern that fits all that this one does, and the start of the text too.
pub(super) fn widened(pattern: &Pattern, text: &[u8], prober: &mut Prober) -> Option<Pattern> {
    let mut misfit = pattern.fit(text).err().filter(|misfit| *misfit != Misfit::Other)?;
    let mut pattern = pattern.clone();
    // Each round widens a slot, or gets further into the text.
    for _ in 0..2 * CLASSES.len() * MOST_SLOTS {
        match misfit {
            Misfit::Byte(place) => add_slot(&mut pattern, place)?,
            Misfit::Filling(slot, range) => allow(&mut pattern, slot, &text[range], prober)?,
            Misfit::Blank(mark) => {
                pattern.blank = Some(mark);
                if !prober.takes_any_cells(&pattern) {
                    return None;
                }
            }
            Misfit::Other => return None,
        }
        match pattern.fit(text) {
            Ok(_) => {
                let is_same = prober.takes_sets(&pattern, once(pattern.fillings(text)));
                return is_same.then_some(pattern);
            }
            Err(next) => misfit = next,
        }
    }
    None
}

/// Makes a slot of the narrowest class that is new at this byte of the sample. A wider one takes in
/// the slots beside it, as `Ann` grows to `Ann Lee`.
fn add_slot(pattern: &mut Pattern, place: usize) -> Option<()> {
    let (sample, cells) = (&pattern.sample, pattern.cells());
    let ending_here = pattern.slots.iter().find(|slot| slot.range.end == place);
    let class = CLASSES.into_iter().find(|&it| ending_here.is_none_or(|slot| it > slot.class))?;
    let from = ending_here.map_or(place, |slot| slot.range.start);
    let is_word = |at: &usize| is_in_class(sample[*at], CLASSES[0]);
    let start = (0..from).rev().take_while(is_word).last().unwrap_or(from);
    let end = (place..sample.len()).find(|&at| !is_in_class(sample[at], class))?;

    let is_inside = |slot: &Slot| start <= slot.range.start && slot.range.end <= end;
    let touches = |slot: &Slot| slot.range.start <= end && start <= slot.range.end;
    let is_clear = cells[start..=end].iter().all(Option::is_none)
        && pattern.slots.iter().all(|slot| is_inside(slot) || !touches(slot))
        && pattern.id.is_none_or(|id| id <= start || id > end)
        && !is_in_a_key(&sample[end..]);
    pattern.slots.retain(|slot| !is_inside(slot));
    let index = pattern.slots.partition_point(|slot| slot.range.start < start);
    pattern.slots.insert(index, Slot::new(start..end, class));
    (is_clear && pattern.slots.len() <= MOST_SLOTS).then_some(())
}

/// Whether this is the rest of a quoted key. Any word there may be a field that the user has named.
fn is_in_a_key(rest: &[u8]) -> bool {
    let mut after =
        rest.iter().skip_while(|&&byte| is_in_class(byte, PHRASE)).filter(|&&byte| byte != b' ');
    (after.next(), after.next()) == (Some(&b'"'), Some(&b':'))
}

/// Lets a slot take this text, and as many like it as make no difference.
fn allow(pattern: &mut Pattern, slot: usize, text: &[u8], prober: &mut Prober) -> Option<()> {
    if !prober.takes_fillings(pattern, slot, once(text.to_vec())) {
        return None;
    }
    let class = pattern.slots[slot].class;
    let (look, before) = (Look::of(text, class), pattern.slots[slot].clone());
    for look in [look.widest(class), look].into_iter().filter(|_| !may_start_a_note(text)) {
        if prober.takes_fillings(pattern, slot, look.tricky_texts()) {
            pattern.slots[slot].allow_look(look);
            if prober.takes_digits_everywhere(pattern) {
                return Some(());
            }
            pattern.slots[slot] = before.clone();
        }
    }
    // Words could not make up for the looks of the slots that a phrase has taken in. A number that
    // was refused may yet make a row with others.
    let is_number = !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    let may_be_a_word = class == CLASSES[0] && !(is_number && pattern.slots.len() > 1);
    (may_be_a_word && before.has_room_for_a_word()).then(|| pattern.slots[slot].allow_word(text))
}
