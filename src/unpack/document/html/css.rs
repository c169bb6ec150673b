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
    /// Colours may come from something that is not applied here, so none is known.
    has_backdrop: Cell<bool>,
}

impl<'a> Css<'a> {
    pub(super) fn parse(text: &'a str) -> Css<'a> {
        let (mut rules, mut start, mut depth) = (Vec::new(), 0, 0usize);
        let mut has_backdrop = text.contains("@import");
        for (at, brace) in text.match_indices(['{', '}']) {
            depth = if brace == "{" { depth + 1 } else { depth.saturating_sub(1) };
            if depth == 0 {
                let rule = &text[std::mem::replace(&mut start, at + 1)..=at];
                let is_read = rule.len() <= LONGEST_RULE && rules.len() < MOST_RULES;
                has_backdrop |= !is_read || has_unapplied_colours(&rule.to_ascii_lowercase());
                if is_read {
                    rules.extend(StyleSheet::parse(rule).rules.into_iter().filter_map(if_relevant));
                }
            }
        }
        rules.sort_by_key(|rule| rule.selector.specificity());
        Css { rules, steps: Cell::new(0), has_backdrop: has_backdrop.into() }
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
            // The parser gives up on some values, such as a gradient's.
            let unparsed = text.split_once(':').filter(|(name, _)| name.contains("background"));
            let unparsed = unparsed.map(|(name, value)| Declaration {
                name: name.trim(),
                value,
                important: false,
            });
            if let Some(declaration) = DeclarationTokenizer::from(text).next().or(unparsed) {
                apply(&declaration, &mut own);
            }
        }
        let fills_column = element.name.starts_with("col") && own.look.background.is_some();
        let is_sheet =
            element.attribute("rel").is_some_and(|rel| rel.eq_ignore_ascii_case("stylesheet"));
        if fills_column || is_sheet || self.has_backdrop.get() {
            self.has_backdrop.set(true);
            own.look.highlight = Some(Colour::Unknown);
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

/// Whether the rule sets colours by a selector, a priority or a value that is not worked out here.
fn has_unapplied_colours(rule: &str) -> bool {
    let (selector, body) = rule.split_once('{').unwrap_or_default();
    let selector = selector.replace(":link", "").replace(":visited", "");
    let mut at_rest = selector.split(',').filter(|part| !part.contains(":hover"));
    let is_too_hard = selector.contains('@')
        || at_rest.any(|part| part.contains([':', '+', '~']))
        || ["!important", "gradient(", "url(", "var(", "color-scheme"]
            .iter()
            .any(|sign| body.contains(sign));
    is_too_hard && (body.contains("color") || body.contains("background"))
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
    let own = matches!(name, "a" | "mark" | "input" | "textarea" | "select" | "button")
        .then_some(Colour::Unknown);
    let given = |attribute| element.attribute(attribute).map(css_colour);
    let colour =
        if name == "font" { given("color") } else { given("text").filter(|_| name == "body") };
    let look = Look {
        is_struck,
        colour: colour.or(own),
        highlight: element.attribute("background").map(|_| Colour::Unknown),
        ..Look::on(given("bgcolor").or(own.filter(|_| name != "a")))
    };
    Display { is_removed, look }
}

fn css_colour(value: &str) -> Colour {
    if let Some(short) = value.strip_prefix('#').filter(|hex| hex.len() == 3) {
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
        "color" if value != "none" => display.look.colour = Some(css_colour(&value)),
        "background" | "background-color" if !value.contains("url(") => {
            display.look.background = Some(css_colour(&value));
        }
        // Each of these can put something else behind the letters, or round them.
        "background"
        | "background-image"
        | "text-shadow"
        | "box-shadow"
        | "-webkit-text-stroke"
        | "position"
            if !matches!(&*value, "none" | "static" | "initial") =>
        {
            display.look.highlight = Some(Colour::Unknown);
        }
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
