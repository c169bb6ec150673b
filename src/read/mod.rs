//! A name and its bytes become readings: grids, or faults that say why there is none. Start at
//! `opener.rs`.
//!
//! | Folder | Its job |
//! |---|---|
//! | `text` | Lines and tables become cells with positions |
//! | `grids` | Those cells become grids |
//! | `records` | CSV, sheets with a header and JSON become records, and `pairing.rs` gives answers their puzzles |
//! | `documents`, `paper` | Drive those over a document, and over a page or a photo |
//! | `long` | Drives them over a text of any length |
//! | `puzzle` | Puzzle files |

mod byte_ranges;
mod documents;
mod entry;
mod excerpt;
mod fault;
mod file_store;
mod grids;
pub(crate) mod list;
mod long;
mod notation;
mod note;
mod on_paper;
mod opener;
mod originals;
pub(crate) mod own_report;
mod pages;
mod pairing;
#[cfg_attr(not(feature = "paper"), path = "paper_left_out.rs")]
pub(crate) mod paper;
mod piecewise;
pub(crate) mod puzzle;
mod reading;
mod readings;
pub(crate) mod records;
mod serial;
#[cfg(feature = "app")]
pub(crate) mod showing;
mod sink;
mod sought;
mod spot;
mod text;

pub use fault::{Fault, FaultKind};
pub use puzzle::PuzzleError;

pub(crate) use documents::read_all as read_document;
pub(crate) use entry::{Entry, Inside};
pub(crate) use fault::{Cause, Defect, RecordFault};
pub(crate) use file_store::{FileStore, Kept};
pub(crate) use grids::PassedOver;
pub(crate) use long::{BLOCK_BYTES, Block, Hint, LongText, Repeats};
pub(crate) use notation::{Notation, Symbols, SymbolsError};
pub(crate) use note::{Expectation, Note};
pub(crate) use on_paper::{DoubtfulCell, Miss, OnPaper, Straightened, Turn, Unsure, ruled_out};
pub(crate) use opener::{Members, Opener, Pending};
pub(crate) use originals::{Originals, digest_of, link_digests};
pub(crate) use own_report::is_own_report;
pub(crate) use pages::Pages;
pub(crate) use piecewise::Piecewise;
pub(crate) use reading::Reading;
pub(crate) use readings::Readings;
pub(crate) use serial::{Step, read_serially};
pub(crate) use sink::{Event, Sink};
#[cfg(feature = "app")]
pub(crate) use sought::PageMemory;
pub(crate) use sought::Sought;
#[cfg(feature = "paper")]
pub(crate) use sought::{PageKey, ReadPage};
pub(crate) use spot::Spot;
pub(crate) use text::TextReader;
