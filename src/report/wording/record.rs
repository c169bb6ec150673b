//! What is said of a record that gave no grid.

use std::fmt::{self, Display, Formatter};

use crate::read::records::RecordFault;

impl Display for RecordFault {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}
