//! Bytes become text, documents, pictures and the entries of archives. Nothing here knows Sudoku.
//! Start at `content.rs`.

mod archive;
mod bytes;
mod content;
pub(crate) mod document;
mod error;
mod filter;
mod guard;
mod gzip;
mod headed;
mod held;
mod inflate;
mod limits;
#[cfg(feature = "paper")]
pub(crate) mod pdf;
#[cfg(feature = "paper")]
pub(crate) mod photo;
#[cfg(feature = "paper")]
mod picture;
mod signature;
mod table;
mod tar_walk;
mod tarball;
mod zip;

pub(crate) use archive::{Archive, EntryKind, is_named_as_archive};
pub(crate) use bytes::{Bytes, HEAD_BYTES, Pipe, Source, Store, Stream, decode, read_some};
pub(crate) use content::{Content, open};
pub(crate) use error::{Binary, Container, Damage, Error, Stopped};
pub(crate) use filter::Filter;
pub(crate) use guard::{panic_is_expected, surviving_panics};
pub(crate) use gzip::{gunzipped_head, without_gz};
pub(crate) use headed::{
    DELIMITERS, Headed, MOST_ROWS_ABOVE_HEADER, RowSource, Rows, Sheet, find_header,
};
pub(crate) use held::{Held, Spill, Spilled, hold, spill_if_long};
pub(crate) use inflate::Unpacker;
pub(crate) use limits::{
    Allowance, MAX_DEPTH, MAX_DRAWING_BYTES, MAX_LINE_BYTES, MAX_PAGES, MAX_PDF_BYTES,
    MAX_PICTURE_SIDE, MAX_PIXELS, MAX_RATIO, MAX_STOPPED_PAGES, MAX_TAR_ENTRIES,
    MAX_TAR_HEADER_BYTES, MAX_TAR_NAME_BYTES, MAX_WHOLE_BYTES, read_whole,
};
#[cfg(feature = "paper")]
pub(crate) use picture::Picture;
pub(crate) use signature::{SNIFFED_BYTES, Signature, is_gzip, sniff};
pub(crate) use table::{
    Dialect, MOST_CELLS, MOST_ROWS, Row, TableError, decode_by_guess, is_well_quoted,
};
