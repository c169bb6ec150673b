//! The name of what is read, and how it was come by.

use crate::text::prefix_of;
use crate::unpack::Allowance;

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    /// As reports show it: the user's argument, then the path below that.
    pub name: &'a str,
    /// How much of the name is the argument. `None` where the user named this very entry.
    argument_length: Option<usize>,
    pub(super) allowance: Allowance,
}

impl<'a> Entry<'a> {
    pub(crate) fn named(name: &'a str) -> Entry<'a> {
        Entry { name, argument_length: None, allowance: Allowance::OUTERMOST }
    }

    /// Whether it was found in a folder or an archive.
    pub(super) fn is_found(self) -> bool {
        self.argument_length.is_some()
    }

    /// The part of the name that patterns see.
    pub(crate) fn below_argument(self) -> &'a str {
        &self.name[self.argument_length.unwrap_or(self.name.len())..]
    }

    /// For naming what it holds, if it is a folder or an archive.
    pub(crate) fn inside(self) -> Inside {
        let prefix = prefix_of(self.name);
        Inside { argument_length: self.argument_length.unwrap_or(prefix.len()), prefix }
    }
}

/// What the names in one folder or archive have in common.
pub(crate) struct Inside {
    prefix: String,
    argument_length: usize,
}

impl Inside {
    pub(crate) fn full_name(&self, own_name: &str) -> String {
        [&self.prefix, own_name].concat()
    }

    /// The same in a string that is reused, to spare each file an allocation.
    pub(crate) fn full_name_in<'a>(&self, own_name: &str, name: &'a mut String) -> &'a str {
        name.clear();
        name.push_str(&self.prefix);
        name.push_str(own_name);
        name
    }

    pub(crate) fn entry<'a>(&self, full_name: &'a str) -> Entry<'a> {
        Entry { argument_length: Some(self.argument_length), ..Entry::named(full_name) }
    }
}
