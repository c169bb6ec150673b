//! For a system without a sandbox. None of these types has a value.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

use super::policy::Policy;
use crate::grade::model::{Denial, Mishap};

pub(super) enum Sandbox {}
pub(super) enum Confinement {}
pub(super) enum Watch {}

impl Sandbox {
    pub(super) fn new(_policy: Policy, _scratch: &Path) -> io::Result<Sandbox> {
        Err(io::Error::other("the sandbox needs Linux on x86-64 or 64-bit ARM"))
    }

    pub(super) fn confine_to(&self, _folder: &Path) -> io::Result<Confinement> {
        match *self {}
    }
}

impl Confinement {
    pub(super) fn hand_over(&self, _file: &Path) -> io::Result<()> {
        match *self {}
    }

    pub(super) fn spawn(
        &self,
        _command: &mut Command,
        _watches_reading: bool,
    ) -> io::Result<(Child, Watch)> {
        match *self {}
    }
}

impl Watch {
    pub(super) fn denial(&self) -> Option<Denial> {
        match *self {}
    }

    pub(super) fn exceeded_cap(&mut self) -> Option<Mishap> {
        match *self {}
    }
}
