//! What was added to a page and left for the viewer to draw: a field's value, a note, a pen's strokes.

use std::iter::{repeat, repeat_n};

use hayro::hayro_syntax::object::{self, Array, Dict, Name, Object};
use hayro::hayro_syntax::page::Page as Source;
use kurbo::{Affine, Point, Rect, Vec2};

use super::{Letter, Page};
use crate::unpack::Picture;

const HIDDEN_OR_UNSEEN: u32 = 0b10_0010;
/// The flag of a field that has a box for each letter.
const COMB: u32 = 1 << 24;
const MOST_CHARACTERS: usize = 10_000;
/// Of a pen's line, in pixels.
const MOST_DOTS: usize = 1_000_000;
/// One for each cell of the largest grid.
const MOST_TEXT_BOXES: usize = 36 * 36;
const MOST_PARENTS: usize = 16;

/// `unseen` are the letters that were drawn in ink which does not show.
pub(super) fn add_undrawn(source: &Source, transform: Affine, unseen: &[Letter], page: &mut Page) {
    let all = source.raw().get::<Array>(b"Annots").unwrap_or_default();
    let mut dots_left = MOST_DOTS;
    let is_seen = |it: &Dict| it.get::<u32>(b"F").unwrap_or(0) & HIDDEN_OR_UNSEEN == 0;
    let area_of = |annotation: &Dict| {
        let rect = annotation.get::<object::Rect>(b"Rect")?;
        Some(transform.transform_rect_bbox(Rect::new(rect.x0, rect.y0, rect.x1, rect.y1)))
    };
    let text_box = |annotation: Dict| {
        annotation.get::<Name>(b"Subtype").filter(|kind| &**kind == b"FreeText")?;
        Some((area_of(&annotation)?, text_of(&annotation.get::<object::String>(b"Contents")?)))
    };
    let text_boxes = all.iter::<Dict>().filter(is_seen).filter_map(text_box);
    let text_boxes = Vec::from_iter(text_boxes.take(MOST_TEXT_BOXES));
    for annotation in all.iter::<Dict>().filter(is_seen) {
        let is_drawn = annotation.get::<Dict>(b"AP").is_some_and(|it| it.contains_key(b"N"));
        let kind = annotation.get::<Name>(b"Subtype");
        let text = match kind.as_deref() {
            // A field's drawing is often missing or out of date.
            Some(b"Widget") => {
                inherited::<object::String>(&annotation, b"V").map(|it| text_of(&it))
            }
            Some(b"FreeText") if !is_drawn => {
                annotation.get::<object::String>(b"Contents").map(|it| text_of(&it))
            }
            Some(b"Ink") => {
                add_strokes(&annotation, transform, is_drawn, page, &mut dots_left);
                None
            }
            Some(b"Link") if page.link_targets.len() < MOST_CHARACTERS => {
                let action = annotation.get::<Dict>(b"A");
                let target = action.and_then(|action| action.get::<object::String>(b"URI"));
                page.link_targets.extend(target.map(|target| text_of(&target) + "\n"));
                None
            }
            _ => None,
        };
        let text =
            text.filter(|it| !it.trim().is_empty() && page.letters.len() < 10 * MOST_CHARACTERS);
        if let Some((text, area)) = text.zip(area_of(&annotation)) {
            if is_drawn && drawing_of(&text, area, unseen).is_some() {
                continue;
            }
            // A text box over a field is no part of the field's drawing, and may put it right.
            let is_a_field = kind.as_deref() == Some(b"Widget");
            let over = Vec::from_iter(
                text_boxes.iter().filter(|(rect, _)| is_a_field && rect.overlaps(area)),
            );
            let is_in_a_text_box = |letter: &mut Letter| {
                let has_it = |(rect, words): &&(Rect, String)| {
                    rect.contains(letter.middle) && words.contains(letter.character)
                };
                area.contains(letter.middle) && over.iter().any(has_it)
            };
            let added = Vec::from_iter(page.letters.extract_if(.., is_in_a_text_box));
            let boxes = comb(&annotation, &text);
            let drawn = drawing_of(&text, area, &page.letters).filter(|_| is_drawn);
            // What is printed in a comb's empty boxes, such as a given, still shows.
            let is_replaced = |letter: &Letter| {
                let across = (letter.middle.x - area.x0) / area.width();
                let is_filled = |boxes: &Vec<char>| {
                    boxes.get((across * boxes.len() as f64) as usize) != Some(&' ')
                };
                is_drawn && area.contains(letter.middle) && boxes.as_ref().is_none_or(is_filled)
            };
            page.letters.retain(|letter| !is_replaced(letter));
            let mut letters = match (drawn, boxes) {
                (Some(drawn), _) => drawn,
                (None, Some(boxes)) => typed_in_boxes(area, &boxes),
                (None, None) => typed_in(area, text.trim()),
            };
            // Where nothing was drawn for them, any ink is something else.
            for letter in letters.iter_mut().filter(|_| !is_drawn) {
                letter.bounds = Rect::from_origin_size(letter.middle, (0.0, 0.0));
            }
            page.letters.extend(letters);
            page.letters
                .extend(added.into_iter().map(|letter| Letter { is_entered: true, ..letter }));
        }
    }
}

/// The last letters in the area, if they spell the text. Fields are drawn after the page.
fn drawing_of(text: &str, area: Rect, letters: &[Letter]) -> Option<Vec<Letter>> {
    let mut inside = letters.iter().rev().filter(|letter| area.contains(letter.middle));
    let drawn = text.chars().rev().filter(|c| !c.is_whitespace()).map(|character| {
        let letter = inside.next().filter(|letter| letter.character == character)?;
        Some(Letter { is_entered: true, ..letter.clone() })
    });
    drawn.collect()
}

/// What each box holds, if the field is a comb.
fn comb(widget: &Dict, text: &str) -> Option<Vec<char>> {
    inherited::<u32>(widget, b"Ff").filter(|flags| flags & COMB != 0)?;
    let count =
        inherited(widget, b"MaxLen").filter(|count| (1..MOST_CHARACTERS).contains(count))?;
    // Its letters may be set to the left, the middle or the right: 0, 1 or 2.
    let alignment = inherited::<usize>(widget, b"Q").unwrap_or(0).min(2);
    let before = count.saturating_sub(text.chars().count()) * alignment / 2;
    Some(repeat_n(' ', before).chain(text.chars()).chain(repeat(' ')).take(count).collect())
}

fn typed_in_boxes(area: Rect, boxes: &[char]) -> Vec<Letter> {
    let first = area.with_size((area.width() / boxes.len() as f64, area.height()));
    let typed = |(index, character): (usize, &char)| {
        typed_in(first + Vec2::new(index as f64 * first.width(), 0.0), &character.to_string())
    };
    boxes.iter().enumerate().flat_map(typed).collect()
}

pub(super) fn text_of(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
}

fn inherited<'a, T: TryFrom<Object<'a>>>(widget: &Dict<'a>, key: &[u8]) -> Option<T> {
    let fields = std::iter::successors(Some(widget.clone()), |it| it.get::<Dict>(b"Parent"));
    fields.take(MOST_PARENTS).find_map(|field| field.get::<Object>(key)?.try_into().ok())
}

/// As a typewriter would set it, in the middle of the area.
fn typed_in(area: Rect, text: &str) -> Vec<Letter> {
    let text = String::from_iter(text.replace("\r\n", "\n").chars().take(MOST_CHARACTERS));
    let lines = Vec::from_iter(text.split(['\r', '\n']).map(|line| Vec::from_iter(line.chars())));
    let rows = lines.len() as f64;
    let columns = lines.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let size = (area.height() / rows / 1.2).min(area.width() / columns / 0.6);
    let mut letters = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        for (column, &character) in line.iter().enumerate().filter(|(_, it)| !it.is_whitespace()) {
            let place = Vec2::new(
                0.6 * (column as f64 + 0.5 - columns / 2.0),
                1.2 * (row as f64 + 0.5 - rows / 2.0),
            );
            let (middle, advance) = (area.center() + place * size, Vec2::new(0.6 * size, 0.0));
            letters.push(Letter {
                character,
                middle,
                advance,
                size,
                bounds: area,
                grey: None,
                is_struck: false,
                is_entered: true,
            });
        }
    }
    letters
}

/// Each is a mark of its own, though a viewer may draw all as one.
fn add_strokes(
    ink: &Dict,
    transform: Affine,
    is_drawn: bool,
    page: &mut Page,
    dots_left: &mut usize,
) {
    for stroke in ink.get::<Array>(b"InkList").unwrap_or_default().iter::<Array>() {
        let numbers = Vec::from_iter(stroke.iter::<f32>().map(f64::from));
        let points = Vec::from_iter(
            numbers.as_chunks().0.iter().map(|&[x, y]| transform * Point::new(x, y)),
        );
        let dots = points.iter().map(|&it| Rect::from_center_size(it, (3.0, 3.0)));
        page.marks.extend(dots.reduce(|a, b| a.union(b)));
        if is_drawn {
            continue;
        }
        (page.has_artwork, page.has_drawing) = (true, true);
        for pair in points.windows(2) {
            let steps = (pair[0].distance(pair[1]) as usize).saturating_add(1).min(*dots_left);
            *dots_left -= steps;
            for step in 0..steps {
                draw_dot(&mut page.photo.grey, pair[0].lerp(pair[1], step as f64 / steps as f64));
            }
        }
    }
}

/// Three pixels each way.
fn draw_dot(picture: &mut Picture, middle: Point) {
    for y in [middle.y - 1.0, middle.y, middle.y + 1.0] {
        for x in [middle.x - 1.0, middle.x, middle.x + 1.0] {
            if picture.shows(x, y) {
                picture.pixels[y as usize * picture.width + x as usize] = 0;
            }
        }
    }
}
