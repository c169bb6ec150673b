//! The command's allocator, with which a process can hold itself to a budget on any system.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

/// The exit code of a process that wanted more than its budget, or than the system had.
pub(crate) const OUT_OF_MEMORY: i32 = 71;
/// The most that the system's allocator adds to a small block.
const OVERHEAD_BYTES: usize = 32;

static HAS_BUDGET: AtomicBool = AtomicBool::new(false);
static BYTES_LEFT: AtomicIsize = AtomicIsize::new(0);

/// From now on, this process exits with [`OUT_OF_MEMORY`] rather than take more than this.
///
/// It never refuses a block, since a library might carry on without it and give another result.
pub(crate) fn limit_memory(bytes: u64) {
    BYTES_LEFT.store(bytes.try_into().unwrap_or(isize::MAX / 2), Relaxed);
    HAS_BUDGET.store(true, Relaxed);
}

/// The system's allocator. Until there is a budget it counts nothing, because a count that all
/// threads share would slow them down.
#[derive(Debug)]
pub struct Allocator;

impl Allocator {
    /// To be called before any thread starts. glibc reserves 64 MiB of addresses for each thread,
    /// so under `ulimit -v` a few threads would leave none for a page. They then share a quarter.
    pub fn fit_address_space(&self) {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        {
            const ARENA_BYTES: libc::rlim_t = 64 << 20;
            let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
            // SAFETY: The call only writes one `rlimit`, which this is.
            unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
            if limit.rlim_cur != libc::RLIM_INFINITY {
                let arenas = (limit.rlim_cur / 4 / ARENA_BYTES).clamp(1, 1024);
                // SAFETY: The call takes only numbers, and this setting may change at any time.
                unsafe { libc::mallopt(libc::M_ARENA_MAX, arenas as i32) };
            }
        }
    }
}

// A copy of these wherever memory is taken would make the program over a megabyte larger.
// SAFETY: Each call goes to the system's allocator unchanged, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller makes the promises that this needs.
        within_budget(cost(layout.size()), || unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller makes the promises that this needs.
        within_budget(cost(layout.size()), || unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: The caller makes the promises that this needs, and the block is the system's.
        let resize = || unsafe { System.realloc(block, layout, size) };
        within_budget(cost(size) - cost(layout.size()), resize)
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if HAS_BUDGET.load(Relaxed) {
            BYTES_LEFT.fetch_add(cost(layout.size()), Relaxed);
        }
        // SAFETY: The caller makes the promises that this needs, and the block is the system's.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn cost(size: usize) -> isize {
    (size + OVERHEAD_BYTES).try_into().unwrap_or(isize::MAX)
}

#[inline]
fn within_budget(cost: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    if !HAS_BUDGET.load(Relaxed) {
        return allocate();
    }
    if BYTES_LEFT.fetch_sub(cost, Relaxed) < cost {
        exit_for_want_of_memory();
    }
    let block = allocate();
    if block.is_null() {
        exit_for_want_of_memory();
    }
    block
}

#[cold]
fn exit_for_want_of_memory() -> ! {
    // Exiting may allocate.
    HAS_BUDGET.store(false, Relaxed);
    std::process::exit(OUT_OF_MEMORY)
}
