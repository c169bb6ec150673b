//! Plain helpers for text, which every other room may use.

mod formula;
mod keys;
mod links;
mod name_order;
mod names;
mod printable;
mod safe_name;
mod seal;

pub(crate) use formula::{starts_as_a_formula, unguarded};
pub(crate) use keys::{
    id_key, is_email, is_rounded_number, loose_id_key, name_key, plain_key, plain_spellings,
    without_accents, word_keys,
};
pub(crate) use links::{has_web_address, web_addresses};
pub(crate) use name_order::sort_by_name;
pub(crate) use names::{
    bytes_as_text, extension, file_name, has_extension, is_number, name_as_text, prefix_of,
    split_extension,
};
pub(crate) use printable::{
    Quoted, counted, joined, plain_words, printable, quoted, shortened, toml_fault,
};
pub(crate) use safe_name::safe_name;
pub(crate) use seal::{SEAL_BYTES, is_sealed, may_be_sealed, seal_of};

pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
