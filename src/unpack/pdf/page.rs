//! What a person can see on a page.

use kurbo::{Point, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{Ruling, geometry};
use crate::unpack::photo::Photo;

#[derive(Deserialize, Serialize)]
pub(crate) struct Page {
    /// With its annotations.
    pub photo: Photo,
    pub letters: Vec<Letter>,
    pub rulings: Vec<Ruling>,
    /// Round each thing that is neither a letter nor a frame: a picture, or a pen's stroke.
    #[serde(with = "geometry::Rects")]
    pub marks: Vec<Rect>,
    /// Whether there is enough of those to be an answer.
    pub has_artwork: bool,
    /// Whether it has anything but letters.
    pub has_drawing: bool,
    pub has_dashes: bool,
    /// Whether it is a scan in black and white alone.
    pub is_two_tone: bool,
    /// Where its links lead, a line for each.
    pub link_targets: String,
}

/// Lengths are in the pixels of the page's picture.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Letter {
    pub character: char,
    /// Of a digit that stood in its place.
    #[serde(with = "geometry::PointFields")]
    pub middle: Point,
    /// From its start to the next letter's.
    #[serde(with = "geometry::Vec2Fields")]
    pub advance: Vec2,
    /// The font's.
    pub size: f64,
    /// Round its ink.
    #[serde(with = "geometry::RectFields")]
    pub bounds: Rect,
    /// Of its ink, unless that is a pattern.
    pub grey: Option<u8>,
    pub is_struck: bool,
    /// Whether it was typed into a form's field, and so need not be drawn.
    pub is_entered: bool,
}

/// The way in which most of these run, to the nearest quarter turn.
pub(crate) fn usual_direction<'a>(letters: impl Iterator<Item = &'a Letter> + Clone) -> Vec2 {
    let ways = [(0.0, 1.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)].map(Vec2::from);
    let count = |way: &Vec2| {
        letters.clone().filter(|it| it.advance.dot(*way) > 0.7 * it.advance.hypot()).count()
    };
    ways.into_iter().max_by_key(count).expect("there are four")
}

impl Letter {
    /// Bold and shadows may be made by drawing a letter twice.
    pub(crate) fn repeats(&self, other: &Letter) -> bool {
        self.character == other.character && self.middle.distance(other.middle) < 0.12 * self.size
    }
}
