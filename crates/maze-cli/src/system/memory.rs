//! Turns running out of memory, anywhere, into a message and exit status 2 in place of an abort.
//! Being the allocator, it is also where large blocks ask for huge pages.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    hint::black_box,
    io::{self, Write},
    process,
    sync::atomic::{AtomicBool, Ordering},
};

use super::cleanup;
use crate::report::Status;

/// glibc keeps blocks up to this size ready for each thread, but not for `calloc`.
const SMALL: usize = 1024;

/// The system's allocator, which ends the program tidily when it has no more to give.
pub struct Allocator;

// SAFETY: every block is `System`'s, for the layout that was asked for, and is zeroed where that was asked.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if layout.size() > SMALL {
            return checked(unsafe { System.alloc_zeroed(layout) }, layout.size());
        }
        // The hint stops the compiler from joining the two calls into the very one that they replace.
        let block = black_box(unsafe { self.alloc(layout) });
        unsafe { block.write_bytes(0, layout.size()) };
        block
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    const LARGE: usize = 4 << 20;
    if block.is_null() {
        out_of_memory();
    }
    if size >= LARGE {
        prefer_huge_pages(block, size);
    }
    block
}

/// In a large maze each row is on a page of its own. Huge pages make a walk across it about a tenth faster.
#[cfg(target_os = "linux")]
#[cold]
fn prefer_huge_pages(block: *mut u8, size: usize) {
    let skew = block.addr() % rustix::param::page_size();
    // SAFETY: the pages are those of a live block, and this advice never changes what they hold.
    unsafe { libc::madvise(block.wrapping_sub(skew).cast(), size + skew, libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_: *mut u8, _: usize) {}

#[cold]
fn out_of_memory() -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, Ordering::Relaxed) {
        // Another thread got here first, or tidying up itself ran out. Give the first time to finish.
        std::thread::sleep(std::time::Duration::from_secs(1));
    } else {
        cleanup::undo_if_possible();
        _ = io::stderr().write_all(
            b"error: this maze does not fit in the memory available; no unfinished file was kept\n",
        );
    }
    process::exit(Status::Failed as i32)
}
