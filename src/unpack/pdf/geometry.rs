//! How kurbo's types are serialized.

use kurbo::{Point, Rect, Vec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Deserialize, Serialize)]
#[serde(remote = "Point")]
pub(super) struct PointFields {
    x: f64,
    y: f64,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Vec2")]
pub(super) struct Vec2Fields {
    x: f64,
    y: f64,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Rect")]
pub(super) struct RectFields {
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
}

/// One of a list.
#[derive(Deserialize, Serialize)]
pub(super) struct Rects(#[serde(with = "RectFields")] Rect);

impl Rects {
    pub(super) fn serialize<S: Serializer>(all: &[Rect], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().copied().map(Rects))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Rect>, D::Error> {
        Ok(Vec::<Rects>::deserialize(from)?.into_iter().map(|Rects(rect)| rect).collect())
    }
}
