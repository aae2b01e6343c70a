//! Intersection, union, symmetric difference, difference and complement.

use std::borrow::Borrow;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::BitGrid;

/// Implements an operator and its assigning form, for sets taken by value or by reference.
macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<Other: Borrow<BitGrid>> $Assign<Other> for BitGrid {
            #[track_caller]
            fn $assign(&mut self, other: Other) {
                let other = other.borrow();
                self.assert_same_size(other);
                let (ours, theirs) = (self.bits.blocks_mut(), other.bits.blocks());
                dispatch!(self.level, simd => for (ours, theirs) in ours.iter_mut().zip(theirs) {
                    let $a = u64x8::load_array_ref(simd, ours);
                    let $b = u64x8::load_array_ref(simd, theirs);
                    $result.store_array(ours);
                });
            }
        }

        impl<Other: Borrow<BitGrid>> $Op<Other> for BitGrid {
            type Output = BitGrid;

            #[track_caller]
            fn $op(mut self, other: Other) -> BitGrid {
                self.$assign(other);
                self
            }
        }

        impl<Other: Borrow<BitGrid>> $Op<Other> for &BitGrid {
            type Output = BitGrid;

            #[track_caller]
            fn $op(self, other: Other) -> BitGrid {
                self.clone().$op(other)
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl Not for BitGrid {
    type Output = Self;

    fn not(mut self) -> Self {
        let bits = &mut self.bits;
        dispatch!(self.level, simd => bits.update(simd, #[inline(always)] |_, block| !block));
        self
    }
}

impl Not for &BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        !self.clone()
    }
}
