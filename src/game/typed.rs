//! Typed trees.
