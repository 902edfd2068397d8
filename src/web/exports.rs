//! What the WebAssembly module shows to the script: text in, text out, through one buffer.

// An exported name has to be marked unsafe, since it could clash with another. These start with
// `plylab_`, and no pointer is followed on this side.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::page::Page;

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Sets the buffer's length, keeping what fits, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn plylab_buffer(length: usize) -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr().cast_const()
    })
}

/// Replaces the request in the buffer with its reply, and says how long that is.
#[unsafe(no_mangle)]
extern "C" fn plylab_answer() -> usize {
    let request = BUFFER.take();
    let reply = PAGE.with_borrow_mut(|page| page.answer(&String::from_utf8_lossy(&request)));
    let length = reply.len();
    BUFFER.set(reply.into_bytes());
    length
}
