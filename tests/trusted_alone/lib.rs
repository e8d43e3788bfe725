//! The trusted rooms as a crate of their own. It does not compile if they use any other room.

#![forbid(unsafe_code)]
#![allow(unused)]

#[path = "../../src/certificate/mod.rs"]
mod certificate;
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../../src/verify/mod.rs"]
mod verify;
