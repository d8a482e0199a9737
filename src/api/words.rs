//! In JSON, each public enum is the word that its `name` gives.

use crate::base::code::Code;
use crate::check::{LayoutChange, Symmetry};
use crate::deduce::Grade;
use crate::explain::Technique;
use crate::resolve::NameKind;
use serde::{Serialize, Serializer};

macro_rules! serialize_as_name {
    ($($kind:ty),*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    )*};
}

serialize_as_name!(Code, Grade, LayoutChange, NameKind, Symmetry, Technique);
