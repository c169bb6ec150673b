//! Names and ids without what file names and spreadsheets lose or change.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::is_number;

fn lower_case(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text.nfc().flat_map(char::to_lowercase).collect(),
    }
}

/// Without case. A table that has been through a script may hold `101.0` for `101`.
pub(crate) fn id_key(id: &str) -> String {
    lower_case(id.strip_suffix(".0").filter(|digits| is_number(digits)).unwrap_or(id))
}

/// The same without a number's leading zeros, which a spreadsheet drops.
pub(crate) fn loose_id_key(id: &str) -> String {
    let mut key = id_key(id);
    if is_number(&key) {
        key.drain(..key[..key.len() - 1].bytes().take_while(|&digit| digit == b'0').count());
    }
    key
}

/// Only its letters and digits.
pub(crate) fn name_key(name: &str) -> String {
    let mut key = id_key(name);
    key.retain(char::is_alphanumeric);
    key
}

/// A [`name_key`] as someone would type it who has no key for its accents.
pub(crate) fn without_accents(key: &str) -> String {
    if key.is_ascii() {
        return key.to_owned();
    }
    let is_accent = |c: &char| is_combining_mark(*c) && ('\u{300}'..'\u{370}').contains(c);
    let bare = String::from_iter(key.nfd().filter(|c| !is_accent(c)).nfc());
    // Unicode takes these for letters of their own.
    let others =
        [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i")];
    respelt(bare, &others)
}

/// That, and as German and the Nordic languages spell such letters out: `mueller` for `müller`.
pub(crate) fn plain_spellings(key: &str) -> [String; 2] {
    let spelt_out = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ø', "oe"), ('å', "aa")];
    [without_accents(key), without_accents(&respelt(key.to_owned(), &spelt_out))]
}

fn respelt(mut key: String, letters: &[(char, &str)]) -> String {
    for &(letter, spelling) in letters {
        if key.contains(letter) {
            key = key.replace(letter, spelling);
        }
    }
    key
}

/// The [`name_key`] of each word.
pub(crate) fn word_keys(text: &str) -> Vec<String> {
    let text = lower_case(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

pub(crate) fn is_email(text: &str) -> bool {
    let is_part = |part: &str| !part.is_empty() && !part.contains(char::is_whitespace);
    text.split_once('@').is_some_and(|(user, host)| is_part(user) && is_part(host))
}

/// `1.23457E+17`, which is what a spreadsheet makes of a long number.
pub(crate) fn is_rounded_number(text: &str) -> bool {
    let is_mantissa = |text: &str| text.split(['.', ',']).all(is_number);
    let parts = text.split_once("E+").or(text.split_once("e+"));
    parts.is_some_and(|(mantissa, exponent)| is_mantissa(mantissa) && is_number(exponent))
}

/// The same for a word, whatever its case and accents.
pub(crate) fn plain_key(text: &str) -> String {
    without_accents(&name_key(text))
}
