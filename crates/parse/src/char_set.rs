//! Sets of ASCII characters, and scans that test a whole vector of text against one.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// A set of ASCII characters.
///
/// A byte's low four bits pick an entry, and its high four pick a bit of that entry. A vector
/// shuffle looks up 16 entries at once, so every set is equally fast to test against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CharSet([u8; 16]);

/// The bit for each value of a byte's high four bits. Bytes past ASCII have none.
const HIGH_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

/// The bytes in the widest vector. Fewer are tested one by one, since it is slow to fill one up.
pub(crate) const WIDEST: usize = 64;

impl CharSet {
    pub const ASCII: Self = Self([u8::MAX; 16]);
    pub const DIGITS: Self = Self::of(b"0123456789");

    /// The set of those `bytes` that are ASCII.
    pub const fn of(mut bytes: &[u8]) -> Self {
        let mut set = Self([0; 16]);
        while let [first, rest @ ..] = bytes {
            (set, bytes) = (set.with(*first), rest);
        }
        set
    }

    pub const fn with(mut self, byte: u8) -> Self {
        self.0[byte as usize & 15] |= HIGH_BITS[byte as usize >> 4];
        self
    }

    /// The members that `keep` accepts.
    #[inline]
    pub fn filter(self, keep: impl Fn(u8) -> bool) -> Self {
        let mut kept = [0; 16];
        for high in 0..8 {
            for (low, entry) in (0..16).zip(&mut kept) {
                *entry |= u8::from(keep(high << 4 | low)) << high;
            }
        }
        Self(array::from_fn(|low| self.0[low] & kept[low]))
    }

    #[inline]
    pub fn contains(self, byte: u8) -> bool {
        self.0[usize::from(byte & 15)] & HIGH_BITS[usize::from(byte >> 4)] != 0
    }

    /// How many of `bytes` are members.
    #[inline]
    pub fn count(self, level: Level, bytes: &[u8]) -> usize {
        if bytes.len() < WIDEST {
            return bytes.iter().filter(|&&byte| self.contains(byte)).count();
        }
        dispatch!(level, simd => self.count_with(simd, bytes))
    }

    /// The length of the longest prefix of `bytes` that holds only members.
    #[inline]
    pub fn prefix_len(self, level: Level, bytes: &[u8]) -> usize {
        if bytes.len() < WIDEST {
            return bytes.iter().take_while(|&&byte| self.contains(byte)).count();
        }
        dispatch!(level, simd => first_failure(
            simd,
            bytes.len(),
            #[inline(always)]
            |at| self.members(load(simd, bytes, at), simd),
        ))
    }

    /// The length of the longest prefix of `bytes` that repeats with the given `period`, if all
    /// members count as the same character.
    #[inline]
    pub fn periodic_len(self, level: Level, bytes: &[u8], period: usize) -> usize {
        let Some(later) = bytes.get(period..) else { return bytes.len() };
        if later.len() < WIDEST {
            let is_like = |&(&a, &b): &(&u8, &u8)| (a == b) | (self.contains(a) & self.contains(b));
            return period + bytes.iter().zip(later).take_while(is_like).count();
        }
        let repeated = dispatch!(level, simd => first_failure(
            simd,
            later.len(),
            #[inline(always)]
            |at| {
                let (a, b) = (load(simd, bytes, at), load(simd, later, at));
                a.simd_eq(b) | (self.members(a, simd) & self.members(b, simd))
            },
        ));
        period + repeated
    }

    #[inline(always)]
    fn count_with<S: Simd>(self, simd: S, bytes: &[u8]) -> usize {
        // The last vector overlaps the one before it, so only its new lanes count.
        let (vectors, lanes) = (bytes.chunks_exact(S::u8s::LEN), S::u8s::LEN);
        let last = self.members(load(simd, bytes, bytes.len() - lanes), simd).to_bitmask();
        let mut count = (u128::from(last) >> (lanes - vectors.remainder().len())).count_ones();
        for vector in vectors {
            count += self.members(load(simd, vector, 0), simd).to_bitmask().count_ones();
        }
        count as usize
    }

    /// [`contains`](Self::contains), for each lane.
    #[inline(always)]
    fn members<S: Simd>(self, bytes: S::u8s, simd: S) -> S::mask8s {
        let entries = S::u8s::block_splat(u8x16::from_slice(simd, &self.0));
        let high_bits = S::u8s::block_splat(u8x16::from_slice(simd, &HIGH_BITS));
        let entry = entries.swizzle_dyn_within_blocks(bytes & 15);
        !(entry & high_bits.swizzle_dyn_within_blocks(bytes >> 4)).simd_eq(0)
    }
}

/// The vector of `bytes` that starts `at` an index.
#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[at..at + S::u8s::LEN])
}

/// The first index below `len` that fails `test`, or else `len`. One call of `test` covers as many
/// indices as a vector has lanes, and `len` is no less than that.
#[inline(always)]
fn first_failure<S: Simd>(_: S, len: usize, test: impl Fn(usize) -> S::mask8s) -> usize {
    // The last vector overlaps the one before it.
    let (mut at, last) = (0, len - S::u8s::LEN);
    while at < last && test(at).all_true() {
        at += S::u8s::LEN;
    }
    let at = at.min(last);
    at + test(at).to_bitmask().trailing_ones() as usize
}

#[cfg(test)]
mod tests {
    use gridwalk_testkit::{seeded, simd_levels};
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::CharSet;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_level_scans_as_a_plain_loop_does(
            members in vec(0..128_u8, 1..9),
            picks in vec(any::<Index>(), 0..300),
            strangers in vec((any::<Index>(), any::<u8>()), 0..3),
            period in 1..70_usize,
        ) {
            let mut bytes: Vec<u8> = picks.iter().map(|pick| *pick.get(&members)).collect();
            for (place, byte) in strangers {
                bytes.insert(place.index(bytes.len() + 1), byte);
            }
            let set = CharSet::of(&members);
            let kinds: Vec<_> =
                bytes.iter().map(|byte| (!members.contains(byte)).then_some(byte)).collect();
            let prefix = kinds.iter().take_while(|kind| kind.is_none()).count();
            let count = kinds.iter().filter(|kind| kind.is_none()).count();
            let periodic = (period..bytes.len()).find(|&at| kinds[at] != kinds[at - period]);
            for level in simd_levels() {
                prop_assert_eq!(set.prefix_len(level, &bytes), prefix);
                prop_assert_eq!(set.count(level, &bytes), count);
                let found = set.periodic_len(level, &bytes, period);
                prop_assert_eq!(found, periodic.unwrap_or(bytes.len()));
            }
        }
    }
}
