//! What each byte of a known layout may be, in a form that is tested many bytes at once.

use fearless_simd::{prelude::*, u8x32};

pub(super) const LANES: usize = 32;

/// A byte fits if it is at most `span` above `low`, or else is `other`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct ByteRanges {
    low: [u8; LANES],
    span: [u8; LANES],
    other: [u8; LANES],
}

impl ByteRanges {
    /// From each byte's lowest, highest and other value. Anything fits after the last.
    pub(super) fn new(bytes: impl Iterator<Item = [u8; 3]>) -> ByteRanges {
        let mut all = ByteRanges { low: [0; LANES], span: [u8::MAX; LANES], other: [0; LANES] };
        for (lane, [low, high, other]) in (0..LANES).zip(bytes) {
            (all.low[lane], all.span[lane], all.other[lane]) = (low, high - low, other);
        }
        all
    }

    /// If the bytes fit, whether any does so only as its other value.
    #[inline(always)]
    pub(super) fn fit<S: Simd>(simd: S, all: &[ByteRanges], bytes: &[u8]) -> Option<bool> {
        let (mut misfits, mut others) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for (bytes, ranges) in bytes.as_chunks::<LANES>().0.iter().zip(all) {
            let bytes = u8x32::load_array_ref(simd, bytes);
            let span = u8x32::load_array_ref(simd, &ranges.span);
            let outside = (bytes - u8x32::load_array_ref(simd, &ranges.low)).saturating_sub(span);
            misfits |= outside.min(bytes ^ u8x32::load_array_ref(simd, &ranges.other));
            others |= outside;
        }
        misfits.simd_eq(0).all_true().then_some(!others.simd_eq(0).all_true())
    }
}
