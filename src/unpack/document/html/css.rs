//! What a page's tags, attributes and style sheets hide, strike out or colour.

use std::cell::Cell;

use simplecss::{
    AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, Rule, StyleSheet,
};

use crate::unpack::document::colour::Colour;
use crate::unpack::document::look::Look;
use crate::unpack::{Container, Error};

/// Selectors can take long to match, so a page has this many steps for all of them.
const MOST_STEPS: u64 = 50_000_000;
/// The parser's time on bad input grows with the square of its length.
const LONGEST_RULE: usize = 4 << 10;
const MOST_RULES: usize = 64 << 10;
const NEVER_SHOWN: [&str; 6] = ["title", "style", "script", "template", "datalist", "noscript"];

pub(super) struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub display: Display,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Display {
    /// It takes no room, and nothing in it is seen.
    pub is_removed: bool,
    pub look: Look,
}

impl Element {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether it shows only its summary.
    pub(super) fn is_folded(&self) -> bool {
        self.name == "details" && self.attribute("open").is_none()
    }

    pub(super) fn has_type(&self, kind: &str) -> bool {
        self.attribute("type").unwrap_or("text").eq_ignore_ascii_case(kind)
    }
}

pub(super) struct Css<'a> {
    /// Only those that bear on what is seen, the most specific last.
    rules: Vec<Rule<'a>>,
    steps: Cell<u64>,
}

impl<'a> Css<'a> {
    pub(super) fn parse(text: &'a str) -> Css<'a> {
        let (mut rules, mut start, mut depth) = (Vec::new(), 0, 0usize);
        for (at, brace) in text.match_indices(['{', '}']) {
            depth = if brace == "{" { depth + 1 } else { depth.saturating_sub(1) };
            if depth == 0 {
                let rule = &text[std::mem::replace(&mut start, at + 1)..=at];
                if rule.len() <= LONGEST_RULE && rules.len() < MOST_RULES {
                    rules.extend(StyleSheet::parse(rule).rules.into_iter().filter_map(if_relevant));
                }
            }
        }
        rules.sort_by_key(|rule| rule.selector.specificity());
        Css { rules, steps: Cell::new(0) }
    }

    /// How the last element is shown. Those before it are its ancestors.
    pub(super) fn display(&self, path: &[Element]) -> Result<Display, Error> {
        let Some((element, ancestors)) = path.split_last() else { return Ok(Display::default()) };
        let mut own = by_markup(element);
        for rule in &self.rules {
            if rule.selector.matches(&Path { path, steps: &self.steps }) {
                for declaration in &rule.declarations {
                    apply(declaration, &mut own);
                }
            }
            self.steps.set(self.steps.get() + 1);
        }
        if self.steps.get() > MOST_STEPS {
            return Err(Error::TooLarge(Container::Document));
        }
        for text in element.attribute("style").unwrap_or_default().split(';') {
            if let Some(declaration) = DeclarationTokenizer::from(text).next() {
                apply(&declaration, &mut own);
            }
        }
        let outer = ancestors.last().map(|parent| parent.display).unwrap_or_default();
        own.is_removed |=
            ancestors.last().is_some_and(Element::is_folded) && element.name != "summary";
        // A line through an element runs through all that it holds.
        own.look.is_struck = own.look.is_struck.filter(|&is_struck| is_struck);
        Ok(Display {
            is_removed: own.is_removed || outer.is_removed,
            look: own.look.inside(outer.look),
        })
    }
}

fn if_relevant(mut rule: Rule) -> Option<Rule> {
    rule.declarations.retain(|declaration| apply(declaration, &mut Display::default()));
    rule.declarations.truncate(8);
    rule.declarations.shrink_to_fit();
    (!rule.declarations.is_empty()).then_some(rule)
}

fn by_markup(element: &Element) -> Display {
    let name = element.name.as_str();
    let is_word_processors_margin =
        name == "div" && matches!(element.attribute("title"), Some("header" | "footer"));
    let is_removed = NEVER_SHOWN.contains(&name)
        || name == "dialog" && element.attribute("open").is_none()
        || element.attribute("hidden").is_some()
        || element.has_type("hidden")
        || is_word_processors_margin;
    let is_struck = Some(matches!(name, "s" | "strike" | "del"));
    // A browser gives these colours of its own.
    let is_a_field = matches!(name, "input" | "textarea" | "select");
    let given = |attribute| element.attribute(attribute).map(css_colour);
    let colour =
        if name == "font" { given("color") } else { given("text").filter(|_| name == "body") };
    let look = Look {
        is_struck,
        is_off_the_line: matches!(name, "sup" | "sub").then_some(true),
        colour: colour.or(is_a_field.then_some(Colour::BLACK)),
        ..Look::on(given("bgcolor").or(is_a_field.then_some(Colour::WHITE)))
    };
    Display { is_removed, look }
}

fn css_colour(value: &str) -> Colour {
    if matches!(value, "initial" | "inherit" | "unset") {
        return Colour::Clear;
    } else if let Some(short) = value.strip_prefix('#').filter(|hex| hex.len() == 3) {
        return Colour::parse(&String::from_iter(short.chars().flat_map(|digit| [digit; 2])));
    }
    let Some(("rgb" | "rgba", list)) = value.split_once('(') else { return Colour::parse(value) };
    let numbers = list.split([',', ' ', '/', ')']).filter(|number| !number.is_empty());
    match Vec::from_iter(numbers.map(|number| number.parse().ok()))[..] {
        [_, _, _, Some(0)] => Colour::Clear,
        [Some(red), Some(green), Some(blue)] | [Some(red), Some(green), Some(blue), Some(1)] => {
            Colour::Rgb([red, green, blue])
        }
        _ => Colour::Unknown,
    }
}

/// Returns whether the declaration bears on what is seen.
fn apply(declaration: &Declaration, display: &mut Display) -> bool {
    let value = declaration.value.to_ascii_lowercase();
    let is_zero =
        value.trim_end_matches(|c: char| c.is_alphabetic() || c == '%').parse() == Ok(0.0);
    match declaration.name.to_ascii_lowercase().as_str() {
        "display" => display.is_removed = value == "none",
        "visibility" => display.look.is_hidden = Some(value != "visible"),
        "opacity" if is_zero => display.look.is_hidden = Some(true),
        "text-decoration" | "text-decoration-line" => {
            display.look.is_struck = Some(value.contains("line-through"));
        }
        "color" if !matches!(&*value, "none" | "initial" | "inherit" | "unset") => {
            display.look.colour = Some(css_colour(&value))
        }
        "background" | "background-color" => display.look.background = Some(css_colour(&value)),
        _ => return false,
    }
    true
}

/// An element after its ancestors, for a selector to match.
struct Path<'a> {
    path: &'a [Element],
    steps: &'a Cell<u64>,
}

impl Path<'_> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get() + steps as u64);
        self.steps.get() <= MOST_STEPS
    }
}

impl simplecss::Element for Path<'_> {
    fn parent_element(&self) -> Option<Self> {
        let (_, path) = self.path.split_last()?;
        (!path.is_empty() && self.spend(1)).then_some(Path { path, steps: self.steps })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.path.last().is_some_and(|element| element.name.eq_ignore_ascii_case(name))
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let element = self.path.last().filter(|element| self.spend(element.attributes.len()));
        let value = element.and_then(|element| element.attribute(name));
        value.is_some_and(|value| self.spend(value.len() / 16) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        false
    }
}
