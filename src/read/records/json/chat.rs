//! Conversations with a language model: who says what.

use std::ops::Range;

use super::parser::{Parser, Value, ValueKind};
use crate::read::records::names::Role;

/// Who a message is from: the one who sets the puzzle, or the one who answers. A part of a message
/// may be marked as the model's working.
pub(super) fn speaker(message: Value) -> Option<Role> {
    message.members().find_map(|(key, value)| match key?.raw() {
        b"role" | b"from" | b"type" => Role::of_speaker(value.raw()),
        b"thought" => value.raw().eq_ignore_ascii_case(b"true").then_some(Role::Thought),
        _ => None,
    })
}

/// Whoever does not ask answers, by any name.
pub(super) fn speaker_of_turn(message: Value) -> Option<Role> {
    speaker(message).or_else(|| is_signed(message).then_some(Role::Answer))
}

fn is_signed(message: Value) -> bool {
    ["role", "from"]
        .iter()
        .any(|key| message.member(key).is_some_and(|it| it.kind() == ValueKind::Text))
}

pub(super) fn is_conversation(list: Value) -> bool {
    let messages = || list.children().take(list.len());
    let is_known = |message: Value| speaker(message).is_some_and(|role| role != Role::Thought);
    messages().all(|it| speaker_of_turn(it).is_some()) && messages().any(is_known)
}

/// Whether the items are the parts of one message, by their types and by the list's own role. A
/// record may have a type such as `reasoning` too, but it has a puzzle or an answer of its own.
pub(super) fn are_parts(list: Value, role: Role, has_a_grid: impl Fn(Value) -> bool) -> bool {
    let items = || list.children().take(list.len());
    let working = || items().filter(|&item| speaker(item) == Some(Role::Thought));
    let ends = working().next().and(items().next().zip(items().last()));
    let is_of_a_record = |(key, value): (Option<Value>, Value)| {
        let key = key.map(Value::text).unwrap_or_default();
        let own = Role::of(&key);
        // In a reply, a tool's part has an `output` too, but the other parts have none.
        let is_shared = ends.is_some_and(|(a, b)| a.member(&key).and(b.member(&key)).is_some());
        let is_its_words = own == Role::Thought || matches!(&*key, "text" | "content" | "summary");
        (role == Role::Unknown || is_shared)
            && (own.is_telling() || !is_its_words && has_a_grid(value))
    };
    let is_typed = |item: Value| role != Role::Unknown && item.member("type").is_some();
    (ends.is_some() || list.len() > 0 && items().all(is_typed))
        && !working().flat_map(Value::members).any(is_of_a_record)
}

/// Several messages that nobody asks between, as when a model is sampled again and again.
pub(super) fn are_replies(list: Value) -> bool {
    let is_a_reply = |message: Value| is_signed(message) && speaker(message) == Some(Role::Answer);
    list.len() > 1 && list.children().all(is_a_reply)
}

/// `[request, response]`, as a batch of calls is logged.
pub(super) fn is_an_exchange(list: Value) -> bool {
    let asks = |item: Value| {
        let is_a_prompt = |it: Value| {
            is_conversation(it) && it.children().last().and_then(speaker) == Some(Role::Puzzle)
        };
        item.kind() == ValueKind::Object && item.children().any(is_a_prompt)
    };
    (2..=3).contains(&list.len())
        && list.children().enumerate().all(|(at, item)| asks(item) == (at == 0))
}

/// Where a reply is itself JSON, where the texts are that hold its working.
pub(in crate::read::records) fn thoughts_in(reply: &str) -> Vec<Range<usize>> {
    let Some(start) = memchr::memchr(b'{', reply.as_bytes()) else { return Vec::new() };
    let (mut parser, bytes) = (Parser::default(), &reply.as_bytes()[start..]);
    _ = parser.parse(bytes, true);
    let members = parser.value(bytes, 0).into_iter().flat_map(Value::members);
    let is_a_thought = |(key, text): &(Option<Value>, Value)| {
        text.kind() == ValueKind::Text
            && key.is_some_and(|key| Role::of(&key.text()) == Role::Thought)
    };
    let spans = members.filter(is_a_thought).map(|(_, text)| text.span());
    spans.map(|span| start + span.start..start + span.end).collect()
}
