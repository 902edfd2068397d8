//! Memory for the hash tables.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

/// The system would not give a table of so many megabytes.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error(
    "the system has no memory for a table of {0} MB on each thread; lower `--table-mb` or `--threads`"
)]
pub(crate) struct NoMemory(u32);

#[cfg(not(target_family = "wasm"))]
type Block = memmap2::MmapMut;
/// WebAssembly has no mapped memory. The element is as strictly aligned as any table's entry.
#[cfg(target_family = "wasm")]
type Block = Vec<u64>;

/// The system backs it only as it is touched, on huge pages where it can. Those spare most probes
/// a page walk.
#[cfg(not(target_family = "wasm"))]
fn zeroed(bytes: usize) -> Option<Block> {
    let block = Block::map_anon(bytes).ok()?;
    #[cfg(target_os = "linux")]
    block.advise(memmap2::Advice::HugePage).ok();
    Some(block)
}

#[cfg(target_family = "wasm")]
fn zeroed(bytes: usize) -> Option<Block> {
    let mut block = Block::new();
    block.try_reserve_exact(bytes / size_of::<u64>()).ok()?;
    block.resize(bytes / size_of::<u64>(), 0);
    Some(block)
}

/// A large slice that starts as zeros.
#[derive(Debug)]
pub(crate) struct Slab<T>(Block, PhantomData<T>);

impl<T> Slab<T> {
    pub(crate) fn new(megabytes: u32) -> Result<Self, NoMemory> {
        let bytes = (megabytes.max(1) as usize).checked_mul(1 << 20);
        let block = bytes.and_then(zeroed).ok_or(NoMemory(megabytes))?;
        Ok(Self(block, PhantomData))
    }

    pub(crate) fn megabytes(&self) -> u32 {
        (size_of_val(&*self.0) >> 20) as u32
    }
}

impl<T: Pod> Deref for Slab<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for Slab<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Starts to bring `place` into the cache, without waiting for it. Only x86-64 is asked to.
#[inline(always)]
pub(crate) fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline(always)]
            fn request(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
            request(sse2, std::ptr::from_ref(_place).cast());
        }
    }
}
