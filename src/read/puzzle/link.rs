//! The JSON that an f-puzzles or SudokuPad link has packed into it.

use serde::de::IgnoredAny;

use super::error::MAX_STRUCTURED_BYTES;
use super::{MAX_PAYLOAD, Problem};

/// The longer of two that start alike comes first.
const PAYLOAD_MARKS: [&str; 5] = ["?load=", "/fpuzzles", "/fpuz", "=fpuzzles", "=fpuz"];
const DRAWN_MARKS: [&str; 4] = ["/scl", "/ctc", "=scl", "=ctc"];
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];
/// What `{"` is packed into.
const PAYLOAD_START: &str = "N4Ig";
/// Anything shorter after a site's name is the name of a puzzle stored there.
const SHORTEST_PAYLOAD: usize = 40;
const MOST_REPAIRS: usize = 1_000;

/// `None` if the text has neither a link nor a bare payload.
pub(super) fn json_in(text: &str) -> Option<Result<String, Problem>> {
    let Some(link) = text.lines().find(|line| SITES.iter().any(|site| line.contains(site))) else {
        return bare(text);
    };
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(link.split_once(mark)?.1));
    Some(match after(&PAYLOAD_MARKS) {
        Some(payload) => unpack(payload),
        None if after(&DRAWN_MARKS).is_some_and(|it| it.len() >= SHORTEST_PAYLOAD) => {
            Err(Problem::OnlyDrawings)
        }
        None => Err(Problem::OnlineLink),
    })
}

/// A payload may have been wrapped over several lines.
fn bare(text: &str) -> Option<Result<String, Problem>> {
    let start = text.find(PAYLOAD_START)?;
    let payload =
        String::from_iter(text[start..].lines().map(str::trim).take_while(|it| !it.is_empty()));
    match text[..start].rsplit('\n').next()?.trim_start_matches([' ', '\t', '"']) {
        "" | "fpuzzles" | "fpuz" => Some(unpack(&payload)),
        "scl" | "ctc" => Some(Err(Problem::OnlyDrawings)),
        _ => None,
    }
}

fn unpack(payload: &str) -> Result<String, Problem> {
    let payload =
        payload.split(['&', '?', '#', '"', ')', '>']).next().unwrap_or_default().trim_end();
    let payload = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    let payload = payload.trim_end_matches(['=', '\\']).replace(' ', "+");
    if payload.len() > MAX_PAYLOAD {
        return Err(Problem::LongLink);
    } else if !payload.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/".contains(&it)) {
        return Err(Problem::DamagedLink);
    }
    let mut room = MAX_STRUCTURED_BYTES;
    for payload in [payload.clone()].into_iter().chain(with_slashes_doubled(&payload)) {
        let json =
            String::from_utf16_lossy(&lz_str::decompress_from_base64(&payload).unwrap_or_default());
        room = room.checked_sub(json.len()).ok_or(Problem::DamagedLink)?;
        if serde_json::from_str::<IgnoredAny>(&json).is_ok() {
            return Ok(json);
        }
    }
    Err(Problem::DamagedLink)
}

/// Some sites squeeze `//` into `/`. This undoes that in one place, or two.
fn with_slashes_doubled(payload: &str) -> impl Iterator<Item = String> {
    let slashes = || payload.match_indices('/').map(|(at, _)| at);
    let once = slashes().map(|at| [&payload[..at], &payload[at..]].join("/"));
    let twice = slashes().flat_map(move |second| {
        let firsts = slashes().take_while(move |&first| first <= second);
        firsts.map(move |first| {
            [&payload[..first], &payload[first..second], &payload[second..]].join("/")
        })
    });
    once.chain(twice).take(MOST_REPAIRS)
}
