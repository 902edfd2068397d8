//! The `plylab` command.
fn main() {}
