//! Turns the Fluent files in `src/messages` into Rust: a struct for each message, with a field for
//! each variable. So a wrong name does not compile, and nothing is parsed when the program starts.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// Only the app's own script says these.
const FOR_THE_SCREEN: &str = "ui_";

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Each language is a tag and its file's text. The others are held to the first.
pub fn compile(languages: &[(String, String)]) -> Result<String, String> {
    let in_file = |tag: &str, fault: String| format!("{tag}.ftl: {fault}");
    let parsed = languages.iter().map(|(tag, text)| parse(text).map_err(|it| in_file(tag, it)));
    let parsed = parsed.collect::<Result<Vec<_>, _>>()?;
    for ((tag, _), messages) in languages.iter().zip(&parsed) {
        require_alike(messages, &parsed[0]).map_err(|it| in_file(tag, it))?;
    }

    let tags = Vec::from_iter(languages.iter().map(|(tag, _)| tag));
    let mut code = format!("pub(super) const TAGS: [&str; {}] = {tags:?};\n", tags.len());
    for (name, first) in &parsed[0] {
        let fields = Vec::from_iter(variables(first));
        let mut texts = String::new();
        for (tag, messages) in tags.iter().zip(&parsed) {
            let unsupported =
                || in_file(tag, format!("{name} has more than variables and choices"));
            texts += &(parts(&messages[name], &fields).ok_or_else(unsupported)? + ",");
        }
        if !name.starts_with(FOR_THE_SCREEN) {
            code += &definition(name, &fields, &texts);
        }
    }
    Ok(code)
}

fn parse(text: &str) -> Result<Messages<'_>, String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        format!("line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let name = message.id.name;
            let pattern = message.value.ok_or(format!("{name} has no text"))?;
            if messages.insert(name, pattern).is_some() {
                return Err(format!("{name} is there twice"));
            }
        }
    }
    Ok(messages)
}

fn require_alike(messages: &Messages, model: &Messages) -> Result<(), String> {
    let differences = BTreeSet::from_iter(model.keys().chain(messages.keys()).filter_map(|name| {
        match (messages.get(name).map(variables), model.get(name).map(variables)) {
            (None, _) => Some(format!("{name} is missing")),
            (_, None) => Some(format!("{name} is not in English")),
            (Some(found), Some(wanted)) if found == wanted => None,
            (_, Some(wanted)) => Some(format!("{name} must have the variables {wanted:?}")),
        }
    }));
    if differences.is_empty() { Ok(()) } else { Err(Vec::from_iter(differences).join("; ")) }
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut all = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                all.extend(variable(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                all.extend(variable(selector));
                all.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
            }
        }
    }
    all
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// The pattern as a slice of `messages::message::Part`, if it can be one.
fn parts(pattern: &Pattern<&str>, fields: &[&str]) -> Option<String> {
    let field = |inline| fields.iter().position(|&field| Some(field) == variable(inline));
    let mut code = String::new();
    for element in &pattern.elements {
        code += &match element {
            PatternElement::TextElement { value } => format!("Text({value:?}),"),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                format!("Variable({}),", field(inline)?)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let mut variants = Vec::from_iter(variants);
                variants.sort_by_key(|variant| variant.default);
                let mut cases = String::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    write!(cases, "({key:?}, {}),", parts(&variant.value, fields)?).ok()?;
                }
                format!("Choice({}, &[{cases}]),", field(selector)?)
            }
        };
    }
    Some(format!("&[{code}]"))
}

fn definition(name: &str, fields: &[&str], texts: &str) -> String {
    let declared = String::from_iter(fields.iter().map(|field| format!("pub {field}: Value,")));
    let taken = String::from_iter(fields.iter().map(|field| format!("self.{field},")));
    // A message with no variables can stand in a static.
    let constant = if fields.is_empty() { "const" } else { "" };
    format!(
        "pub(crate) struct {name} {{ {declared} }}
         impl {name} {{
             pub(crate) {constant} fn message(self) -> Message {{
                 Message {{ texts: &[{texts}], values: vec![{taken}] }}
             }}
         }}\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault_of(other: &str) -> String {
        let english =
            "cells = { $count ->\n [one] a cell\n *[other] { $count } cells\n}\nui_ok = OK";
        compile(&[("en".into(), english.into()), ("de".into(), other.into())]).unwrap_err()
    }

    #[test]
    fn a_language_must_have_the_english_messages_and_variables() {
        for (text, fault) in [
            ("cells = { $count } Felder", "ui_ok is missing"),
            ("cells = { $count }\nui_ok = Gut\nmore = Mehr", "more is not in English"),
            ("cells = { $zahl }\nui_ok = Gut", "cells must have the variables {\"count\"}"),
            ("cells = { $count }\nui_ok = Gut\nui_ok = Ja", "ui_ok is there twice"),
            ("cells = { $count }\nui_ok = { -term }", "ui_ok has more than variables and choices"),
        ] {
            assert_eq!(fault_of(text), format!("de.ftl: {fault}"));
        }
        assert!(fault_of("ui_ok = Gut\ncells = { $count").starts_with("de.ftl: line 2"));
    }
}
