//! Large zeroed arrays, paid for from the budget.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use crate::limits::{Budget, Limit, MemoryClaim};

pub(super) struct Pages<'b, T> {
    /// Mapped rather than allocated, to ask for huge pages: a sweep writes all over its
    /// arrays, and would otherwise spend much of its time on misses of the TLB.
    #[cfg(not(target_family = "wasm"))]
    memory: memmap2::MmapMut,
    #[cfg(target_family = "wasm")]
    memory: Vec<T>,
    _claim: Option<MemoryClaim<'b>>,
    _items: PhantomData<T>,
}

impl<'b, T: Pod> Pages<'b, T> {
    pub fn zeroed(length: usize, budget: &'b Budget) -> Result<Self, Limit> {
        let bytes = length.checked_mul(size_of::<T>()).ok_or(Limit::Memory)?;
        let mut claim = budget.claim();
        claim.resize(bytes)?;
        #[cfg(not(target_family = "wasm"))]
        let memory = memmap2::MmapMut::map_anon(bytes).map_err(|_| Limit::Memory)?;
        #[cfg(target_family = "wasm")]
        let memory = {
            let mut memory = Vec::new();
            memory.try_reserve_exact(length).map_err(|_| Limit::Memory)?;
            memory.resize(length, T::zeroed());
            memory
        };
        // Only a hint: the array works without it.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { memory, _claim: Some(claim), _items: PhantomData })
    }

    /// Takes the array off the budget, so that it can outlive the call that made it.
    pub fn keep(self) -> Pages<'static, T> {
        Pages { memory: self.memory, _claim: None, _items: PhantomData }
    }
}

impl<T: Pod> Deref for Pages<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.memory)
    }
}

impl<T: Pod> DerefMut for Pages<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.memory)
    }
}
