//! A pattern learns what else may vary, from a repeat that does not quite fit.

use std::iter::once;

use super::pattern::{Misfit, Pattern};
use super::probe::Prober;
use super::slot::{CLASSES, Look, Slot, is_in_class};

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
                prober.takes_any_cells(&pattern).then_some(())?;
            }
            Misfit::Other => return None,
        }
        match pattern.fit(text) {
            Ok(_) => return Some(pattern),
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
        && pattern.id.is_none_or(|id| id <= start || id > end);
    pattern.slots.retain(|slot| !is_inside(slot));
    let index = pattern.slots.partition_point(|slot| slot.range.start < start);
    pattern.slots.insert(index, Slot::new(start..end, class));
    (is_clear && pattern.slots.len() <= MOST_SLOTS).then_some(())
}

/// Lets a slot take this text, and as many like it as make no difference.
fn allow(pattern: &mut Pattern, slot: usize, text: &[u8], prober: &mut Prober) -> Option<()> {
    let class = pattern.slots[slot].class;
    let mut takes = |fillings: &mut dyn Iterator<Item = Vec<u8>>| {
        prober.takes_fillings(pattern, slot, fillings)
    };
    takes(&mut once(text.to_vec())).then_some(())?;
    let look = Look::of(text, class);
    match [look.widest(class), look].into_iter().find(|look| takes(&mut look.tricky_texts())) {
        Some(look) => pattern.slots[slot].allow_look(look),
        // Words could not make up for the looks of the slots that a phrase has taken in.
        None if class == CLASSES[0] && pattern.slots[slot].has_room_for_a_word() => {
            pattern.slots[slot].allow_word(text);
        }
        None => return None,
    }
    Some(())
}
