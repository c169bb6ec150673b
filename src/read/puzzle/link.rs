//! What a link has packed into it: the JSON of f-puzzles and SudokuPad, or a query.

use serde::de::IgnoredAny;

use super::error::MAX_TEXT_BYTES;
use super::{MAX_PAYLOAD, Problem};

/// The longer of two that start alike comes first.
const PAYLOAD_MARKS: [&str; 5] = ["?load=", "/fpuzzles", "/fpuz", "=fpuzzles", "=fpuz"];
const DRAWN_MARKS: [&str; 4] = ["/scl", "/ctc", "=scl", "=ctc"];
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];
/// What `{"` is packed into.
const PAYLOAD_START: &str = "N4Ig";
/// Anything shorter after a site's name is the name of a puzzle stored there.
const SHORTEST_PAYLOAD: usize = 40;
/// A page may show one link several times.
const MOST_LINKS: usize = 8;
const MOST_REPAIRS: usize = 1_000;

/// `None` if the text has neither a link nor a bare payload.
pub(super) fn json_in(text: &str) -> Option<Result<String, Problem>> {
    let Some(link) = text.lines().find(|line| SITES.iter().any(|site| line.contains(site))) else {
        return bare(text);
    };
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(link.split_once(mark)?.1));
    Some(match after(&PAYLOAD_MARKS) {
        Some(payload) => match unpack(payload) {
            Ok(json) if links_to_another(text, &json) => Err(Problem::BesideALink),
            json => json,
        },
        None if after(&DRAWN_MARKS).is_some_and(|it| it.len() >= SHORTEST_PAYLOAD) => {
            Err(Problem::OnlyDrawings)
        }
        None => Err(Problem::OnlineLink),
    })
}

fn links_to_another(text: &str, json: &str) -> bool {
    let marks = PAYLOAD_MARKS.iter().flat_map(|mark| text.match_indices(mark));
    let rests = marks.map(|(at, mark)| &text[at + mark.len()..]);
    let rests = rests.filter(|rest| rest.starts_with(PAYLOAD_START)).take(MOST_LINKS);
    let mut payloads = rests.filter_map(|rest| rest.lines().next());
    payloads.any(|payload| unpack(payload).as_deref() != Ok(json))
}

pub(super) struct Query {
    pub text: String,
    /// Whether there is nothing but prose round its link.
    pub is_alone: bool,
}

/// What follows `?q=`. Mail may have wrapped it over several lines.
pub(super) fn query_in(text: &str) -> Option<Query> {
    let (before, mut rest) = text.split_once("?q=").or(text.split_once("&q="))?;
    let ends_a_link = |c: char| c.is_whitespace() || "\"<>()[]›,".contains(c);
    let goes_on = |next: &str| {
        let line = next.lines().next().unwrap_or_default();
        !line.is_empty() && !line.trim_end().contains([' ', '='])
    };
    let mut link = String::new();
    loop {
        let end = rest.find(ends_a_link).unwrap_or(rest.len());
        link.push_str(&rest[..end]);
        rest = &rest[end..];
        match rest.trim_start_matches(' ').strip_prefix('\n') {
            Some(next) if goes_on(next) => rest = next,
            _ => break,
        }
    }
    let query = link.split(['&', '#']).next()?;
    let is_of_a_puzzle = |line: &str| {
        let is_cells = line.len() > 3
            && line.contains(['.', '1', '2', '3', '4'])
            && !line.contains(char::is_alphabetic);
        is_cells
            || line.trim_start().starts_with('.') && line.len() > 3
            || ["~", "%7E", "%7e", "?q="].iter().any(|it| line.contains(it))
    };
    // A page may show its link as well as point to it.
    let is_repeated = |word: &&str| word.split_once("?q=").is_some_and(|(_, it)| it == link);
    let words = rest
        .split_inclusive(ends_a_link)
        .filter(|it| !is_repeated(&it.trim_end_matches(ends_a_link)));
    let around = format!("{before}\n{}", String::from_iter(words));
    let text = percent_encoding::percent_decode_str(query).decode_utf8_lossy().into_owned();
    Some(Query { text, is_alone: !around.lines().any(is_of_a_puzzle) })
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
    let payload = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    // Whatever follows its end is never looked at.
    let is_part = |c: char| c.is_ascii_alphanumeric() || "+/ ".contains(c);
    let payload = payload.split(|c| !is_part(c)).next().unwrap_or_default().replace(' ', "+");
    if payload.len() > MAX_PAYLOAD {
        return Err(Problem::LongLink);
    }
    let mut room = MAX_TEXT_BYTES;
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
