//! A sheet's hidden rows or columns, and how the others close up over them.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(crate) struct Hidden {
    /// In order and apart, each with how many are hidden up to its end.
    spans: Vec<(Range<u32>, u32)>,
}

impl Hidden {
    pub(super) fn new(mut ranges: Vec<Range<u32>>) -> Hidden {
        ranges.sort_unstable_by_key(|range| range.start);
        let mut spans: Vec<(Range<u32>, u32)> = Vec::new();
        for range in ranges {
            let (end, count) = spans.last().map_or((0, 0), |(span, count)| (span.end, *count));
            let new = range.start.max(end)..range.end;
            if !new.is_empty() {
                spans.push((new.clone(), count + (new.end - new.start)));
            }
        }
        Hidden { spans }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(crate) fn contains(&self, index: u32) -> bool {
        let next = self.spans.partition_point(|(span, _)| span.end <= index);
        self.spans.get(next).is_some_and(|(span, _)| span.contains(&index))
    }

    /// Where one that is not hidden stands among those that are shown.
    pub(crate) fn closed_up(&self, index: u32) -> u32 {
        index - self.count_in_first(self.spans.partition_point(|(span, _)| span.end <= index))
    }

    /// Undoes [`Hidden::closed_up`].
    pub(crate) fn original(&self, shown: u32) -> u32 {
        let before = self.spans.partition_point(|(span, count)| span.end - count <= shown);
        shown.saturating_add(self.count_in_first(before))
    }

    fn count_in_first(&self, spans: usize) -> u32 {
        self.spans[..spans].last().map_or(0, |(_, count)| *count)
    }
}
