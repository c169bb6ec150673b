//! What is said of a place in a document.

use std::fmt::{self, Display, Formatter};

use crate::read::Spot;

impl Display for Spot {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}
