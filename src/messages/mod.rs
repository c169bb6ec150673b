//! Every sentence that a teacher or a pupil reads. `en.ftl` has them in English, and each other
//! language is one more such file.
//!
//! [`say!`] names a [`Message`] and fills in its variables. It becomes text only where it is shown:
//! `say!(cells_blank { count: 3 }).text(language)`.

mod audience;
mod language;
mod message;

pub use audience::Wording;
pub use language::{Language, LanguageError};

pub(crate) use audience::Audience;
pub(crate) use message::{Message, Value, Worded, catalogue, say};
