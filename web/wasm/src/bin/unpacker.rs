//! Unpacks the other modules. They come as LZMA2, which is a third smaller than the gzip that browsers know.
//!
//! A message is the length of a dictionary and of the window, in four bytes each, then the
//! dictionary, and then the packed bytes. It is handed over as the other modules' are.

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::Lzma2Reader;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
}

fn main() {}

fn unpacked(message: &[u8]) -> Option<Vec<u8>> {
    let (known, rest) = message.split_first_chunk()?;
    let (window, rest) = rest.split_first_chunk()?;
    let (dictionary, packed) = rest.split_at_checked(u32::from_le_bytes(*known) as usize)?;
    let (dictionary, mut bytes) = (Some(dictionary).filter(|it| !it.is_empty()), Vec::new());
    Lzma2Reader::new(packed, u32::from_le_bytes(*window), dictionary)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}

#[allow(unsafe_code, reason = "the worker finds it by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn room(length: usize) -> usize {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr().expose_provenance()
    })
}

/// The answer is empty if the bytes are damaged.
#[allow(unsafe_code, reason = "the worker finds it by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn run() -> usize {
    MESSAGE.set(unpacked(&MESSAGE.take()).unwrap_or_default());
    MESSAGE.with_borrow(Vec::len)
}
