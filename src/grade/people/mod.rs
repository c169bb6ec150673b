//! Who is this? [`People::resolve`] is the one place that says, for a download's senders, a file's
//! name, another list's rows and the teacher's corrections alike. It takes [`Clue`]s, and answers
//! with a [`Who`].

mod file_name;
mod index;
mod resolve;
mod who;

pub(crate) use index::{People, Person};
pub(crate) use resolve::Clue;
#[cfg(feature = "app")]
pub(crate) use resolve::InCommon;
pub(crate) use who::{Basis, Doubt, MOST_DIGITS_IN_A_COUNT, Who};
