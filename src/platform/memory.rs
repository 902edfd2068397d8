//! Memory for the hash tables.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

/// The system would not give a table of so many megabytes.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error(
    "the system has no memory for a table of {0} MB on each thread; lower `--table-mb` or `--threads`"
)]
pub(crate) struct NoMemory(u32);

/// A zeroed slice that the system backs only as it is touched, on huge pages where it can.
/// Those spare most probes a page walk.
#[derive(Debug)]
pub(crate) struct Slab<T>(MmapMut, PhantomData<T>);

impl<T> Slab<T> {
    pub(crate) fn new(megabytes: u32) -> Result<Self, NoMemory> {
        let bytes = (megabytes.max(1) as usize).checked_mul(1 << 20).ok_or(NoMemory(megabytes))?;
        let memory = MmapMut::map_anon(bytes).map_err(|_| NoMemory(megabytes))?;
        #[cfg(target_os = "linux")]
        memory.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(memory, PhantomData))
    }

    pub(crate) fn megabytes(&self) -> u32 {
        (self.0.len() >> 20) as u32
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
