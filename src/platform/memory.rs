//! Memory for the hash tables.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

/// A zeroed slice that the system backs only as it is touched, on huge pages where it can.
/// Those spare most probes a page walk.
#[derive(Debug)]
pub(crate) struct Slab<T>(MmapMut, PhantomData<T>);

impl<T> Slab<T> {
    pub(crate) fn new(megabytes: u32) -> Self {
        let memory = MmapMut::map_anon((megabytes.max(1) as usize) << 20);
        let memory = memory.expect("the system has no memory for a table of this size");
        #[cfg(target_os = "linux")]
        memory.advise(memmap2::Advice::HugePage).ok();
        Self(memory, PhantomData)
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
