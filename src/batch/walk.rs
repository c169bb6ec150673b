//! Visiting named paths, folders and archives, a span of entries at a time.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use walkdir::cursor::Dir;

use super::file::{Origin, Source};
use super::span::{Entries, Parent, SPAN_WEIGHT, Span};
use super::worker::{Task, Worker};
use super::{Collector, Event};
use crate::batch::PathList;
use crate::batch::folder::{self, Folder, Kind};
use crate::text::{name_as_text, prefix_of};
use crate::unpack::archive::{Allowance, Archive, EntryKind};
use crate::unpack::inflate::Unpacked;
use crate::unpack::{Container, Error, surviving_panics};

/// Folders deeper than this within one task are deferred, since each holds a descriptor.
const MAX_INLINE_DEPTH: usize = 2;

impl<C: Collector> Worker<'_, C> {
    pub(super) fn start_span(&mut self, span: Span) {
        let (Range { start, end }, middle) = (span.range.clone(), span.end_of_share());
        if middle < end {
            self.defer(Task::Span(span.part(start..middle)));
            self.defer(Task::Span(span.part(middle..end)));
        } else {
            self.visit(&span, None);
        }
    }

    /// Visits a newly opened parent here if it is small, and otherwise leaves it to be shared.
    fn enter(&mut self, span: Span, open_dir: Option<&Dir>) {
        if self.depth >= MAX_INLINE_DEPTH || span.end_of_share() < span.range.end {
            return self.defer(Task::Span(span));
        }
        self.depth += 1;
        self.visit(&span, open_dir);
        self.depth -= 1;
    }

    fn visit(&mut self, span: &Span, open_dir: Option<&Dir>) {
        let (parent, Range { start, end }) = (&*span.parent, span.range.clone());
        let reopened = match (&parent.entries, open_dir) {
            (Entries::Folder(folder), None) => Dir::open(&folder.path).ok(),
            _ => None,
        };
        let dir = open_dir.or(reopened.as_ref());
        for index in start..end {
            match &parent.entries {
                Entries::Paths(paths, origin) => self.visit_path(&paths[index], *origin),
                Entries::Folder(folder) => self.visit_entry(parent, folder, dir, index),
                Entries::Archive(archive) => self.visit_packed(parent, archive, index),
            }
            if self.should_yield() {
                // The rest is likely as heavy as what was just done: cut it to that size.
                let done = index + 1 - start;
                for from in (index + 1..end).step_by(done) {
                    self.defer(Task::Span(span.part(from..end.min(from + done))));
                }
                break;
            }
        }
    }

    pub(super) fn read_list(&mut self, mut list: PathList) {
        let mut paths = Vec::new();
        let mut next_paths = std::iter::from_fn(|| list.next_path().transpose()).take(SPAN_WEIGHT);
        let result = next_paths.try_for_each(|path| path.map(|path| paths.push(path)));
        let may_have_more = paths.len() == SPAN_WEIGHT;
        self.defer(Task::Span(Span::of_paths(paths, Origin::Listed)));
        match result {
            Ok(()) if may_have_more => self.defer(Task::List(list)),
            Ok(()) => {}
            Err(error) => self.fail("--files-from", error),
        }
    }

    fn visit_path(&mut self, path: &Path, origin: Origin) {
        let name = name_as_text(path.as_os_str());
        let source = Source { name: &name, origin, argument_length: None };
        if origin == Origin::Named && path == Path::new("-") {
            return self.read_stream(source, Box::new(io::stdin()), Allowance::OUTERMOST);
        }
        if origin == Origin::Listed && self.settings.own_files.will_replace(path) {
            return self.event(&name, Event::IsOutput);
        }
        let result = path.metadata().and_then(|metadata| {
            if metadata.is_dir() {
                self.open_folder(Dir::open(path)?, path.to_owned(), source)
            } else if metadata.is_file() {
                self.read_file(source, File::open(path)?)
            } else {
                let pipe = Box::new(File::open(path)?);
                self.read_stream(source, pipe, Allowance::OUTERMOST);
                Ok(())
            }
        });
        result.unwrap_or_else(|error| self.fail(&name, error));
    }

    /// `dir` is the open folder, unless it could not be opened again.
    fn visit_entry(&mut self, parent: &Parent, folder: &Folder, dir: Option<&Dir>, index: usize) {
        let (filter, own_files) = (&self.settings.filter, &self.settings.own_files);
        let (system_name, own_name) = folder.name(index);
        let name = [&parent.prefix, &*own_name].concat();
        let argument_length = Some(parent.argument_length);
        let source = Source { name: &name, origin: Origin::Found, argument_length };
        let path = || folder.path.join(system_name);
        if own_files.has_added(system_name, path) {
            return;
        }
        let kind = match folder.kind(index) {
            _ if filter.passes_over(&own_name) => return self.event(&name, Event::Hidden),
            Kind::Link if filter.follows_links => folder::follow(&path()),
            kind => Ok(kind),
        };
        let result = kind.and_then(|kind| match kind {
            Kind::Folder => {
                let inner = dir.map_or_else(|| Dir::open(path()), |dir| dir.open_dir(system_name));
                self.open_folder(inner?, path(), source)
            }
            Kind::File if filter.chooses(&name[parent.argument_length..]) => {
                let file = dir.map_or_else(|| File::open(path()), |dir| dir.open_file(system_name));
                self.read_file(source, file?)
            }
            Kind::File if own_files.is_redirect_path(&path()) => Ok(()),
            _ => {
                self.event(&name, Event::Skipped);
                Ok(())
            }
        });
        result.unwrap_or_else(|error| self.fail(&name, error));
    }

    fn open_folder(&mut self, dir: Dir, path: PathBuf, source: Source) -> io::Result<()> {
        let mut reader = dir.read_dir(self.scratch.listing_buffers.pop().unwrap_or_default())?;
        let folder = Folder::list(path, &mut reader)?;
        self.scratch.listing_buffers.extend(reader.take_buffer());
        if folder.len() == 0 {
            self.event(source.name, Event::Folder);
        }
        let span = Span::whole(Entries::Folder(folder), source.name, source.argument_length);
        self.enter(span, Some(reader.dir()));
        Ok(())
    }

    pub(super) fn open_archive(
        &mut self,
        source: Source,
        mut archive: Archive,
    ) -> Result<(), Error> {
        let filter = &self.settings.filter;
        let prefix = prefix_of(source.name);
        let prefix = &prefix[source.argument_length.unwrap_or(prefix.len())..];
        let is_read =
            |name: &str| !filter.passes_over_path(name) && filter.chooses(&[prefix, name].concat());
        archive.budget(is_read)?;
        archive.cache_small_entries()?;

        let is_file = |kind| !matches!(kind, EntryKind::Folder | EntryKind::Link);
        let files = archive.entries.iter().filter(|entry| is_file(entry.kind));
        if let Some(damage) = archive.damage.clone() {
            self.fail(source.name, damage);
        } else if files.clone().all(|entry| filter.passes_over_path(archive.name(entry))) {
            // Otherwise it would leave no trace in the report.
            self.event(source.name, Event::Skipped);
        }
        if self.settings.counts_entries {
            let count = files.filter(|entry| is_read(archive.name(entry))).count();
            self.event(source.name, Event::Opened(count as u64));
        }
        let entries = Entries::Archive(Box::new(archive));
        self.enter(Span::whole(entries, source.name, source.argument_length), None);
        Ok(())
    }

    fn visit_packed(&mut self, parent: &Parent, archive: &Archive, index: usize) {
        let (entry, filter) = (&archive.entries[index], &self.settings.filter);
        let name = [&parent.prefix, archive.name(entry)].concat();
        let event = match entry.kind {
            _ if filter.passes_over_path(archive.name(entry)) => Event::Hidden,
            EntryKind::Folder => Event::Folder,
            EntryKind::Link => Event::Skipped,
            _ if !filter.chooses(&name[parent.argument_length..]) => Event::Skipped,
            _ => {
                let argument_length = Some(parent.argument_length);
                let source = Source { name: &name, origin: Origin::Found, argument_length };
                let allowance = archive.allowance_of(entry);
                let unpack = || self.scratch.unpacker.unpack(archive, entry);
                return match surviving_panics(Container::ZipEntry, unpack) {
                    Ok(Unpacked::Whole(bytes)) => self.read_bytes(source, &bytes, allowance),
                    Ok(Unpacked::Stream(stream)) => self.read_stream(source, stream, allowance),
                    Err(fault) => self.fail(&name, fault),
                };
            }
        };
        self.event(&name, event);
    }
}
