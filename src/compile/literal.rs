//! Variables, and claims about the value of one.

use crate::base::mask::Mask;

/// A variable, by its place in `Network::domains`.
pub type Var = usize;

/// The claim that a variable takes one of these values. The set may have members that the variable's domain has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal<M> {
    pub var: Var,
    pub values: M,
}

impl<M: Mask> Literal<M> {
    pub fn negated(self) -> Self {
        Literal { var: self.var, values: !self.values }
    }
}
