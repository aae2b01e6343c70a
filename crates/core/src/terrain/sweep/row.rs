//! The vectors that the kernel works in.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64, u16x32};

use crate::lanes::Lane;

/// The size of a [`Row`] at every SIMD level. Narrower instruction sets use several registers.
pub(super) const ROW_BYTES: usize = 64;

/// The labels or the costs of one row of a tile.
///
/// The greatest value is an unreached label, and the cost of a wall. Sums saturate, so nothing
/// leaves the one or passes the other.
pub(super) trait Row<S: Simd>: SimdInt<S, Element: Lane, ByteVector = u8x64<S>> {
    const UNREACHED: u64 = (1 << Self::Element::BITS) - 1;
    const LANE_BYTES: usize = size_of::<Self::Element>();

    /// A lane for each of the first `LEN` bytes.
    fn widened(simd: S, bytes: &[u8; ROW_BYTES]) -> Self;

    /// Moves the labels `COUNT` lanes to the `EAST`, or west, and leaves unreached lanes behind.
    fn shifted_by<const EAST: bool, const COUNT: usize>(self) -> Self;

    /// The same, by any `count`.
    #[inline(always)]
    fn shifted<const EAST: bool>(mut self, mut count: usize) -> Self {
        loop {
            match count {
                0 => return self,
                1 => return self.shifted_by::<EAST, 1>(),
                2 => return self.shifted_by::<EAST, 2>(),
                3 => return self.shifted_by::<EAST, 3>(),
                _ => (self, count) = (self.shifted_by::<EAST, 4>(), count - 4),
            }
        }
    }

    #[inline(always)]
    fn filled(simd: S, value: u64) -> Self {
        Self::splat(simd, Lane::saturating_from(value))
    }

    #[inline(always)]
    fn unreached(simd: S) -> Self {
        Self::splat(simd, Lane::MAX)
    }

    /// A wall in each lane that is not a bit of `lanes`, and 0 in the rest.
    #[inline(always)]
    fn walls_except(simd: S, lanes: u64) -> Self {
        Self::Mask::from_bitmask(simd, lanes).select(Self::filled(simd, 0), Self::unreached(simd))
    }

    #[inline(always)]
    fn load(simd: S, bytes: &[u8], at: usize) -> Self {
        Self::from_bytes(u8x64::from_slice(simd, &bytes[at..][..ROW_BYTES]))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8], at: usize) {
        self.to_bytes().store_slice(&mut bytes[at..][..ROW_BYTES]);
    }
}

/// The shift of a slide is a constant, which cannot be worked out from a generic one.
macro_rules! shifted_by {
    ($lanes:literal) => {
        #[inline(always)]
        fn shifted_by<const EAST: bool, const COUNT: usize>(self) -> Self {
            const { assert!(matches!(COUNT, 1..=4)) };
            let unreached = Self::unreached(self.simd);
            if !EAST {
                self.slide::<COUNT>(unreached)
            } else if const { COUNT == 1 } {
                unreached.slide::<{ $lanes - 1 }>(self)
            } else if const { COUNT == 2 } {
                unreached.slide::<{ $lanes - 2 }>(self)
            } else if const { COUNT == 3 } {
                unreached.slide::<{ $lanes - 3 }>(self)
            } else {
                unreached.slide::<{ $lanes - 4 }>(self)
            }
        }
    };
}

impl<S: Simd> Row<S> for u8x64<S> {
    #[inline(always)]
    fn widened(simd: S, bytes: &[u8; ROW_BYTES]) -> Self {
        Self::load_array_ref(simd, bytes)
    }

    shifted_by!(64);
}

impl<S: Simd> Row<S> for u16x32<S> {
    #[inline(always)]
    fn widened(simd: S, bytes: &[u8; ROW_BYTES]) -> Self {
        let (low, high) = u8x32::from_slice(simd, &bytes[..Self::LEN]).widen();
        low.combine(high)
    }

    shifted_by!(32);
}

/// Runs `work` with the instructions of `simd`, in a function of its own. That gives its loops all
/// the registers, and compiles it once however many kernels use it.
#[inline(never)]
pub(super) fn outlined<S: Simd, T>(simd: S, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}
