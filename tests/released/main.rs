//! What the user docs of a release showed keeps working: its calls of the command, and the items of
//! the library that its README, manual and examples named.

// A feature that is no longer declared is an unexpected `cfg`.
#![deny(unexpected_cfgs)]

#[cfg(feature = "cli")]
mod calls;
mod library;

#[cfg(all(feature = "default", not(feature = "cli")))]
compile_error!("the feature `cli` was released as a default");

#[cfg(all(feature = "cli", not(feature = "schema")))]
compile_error!("the feature `cli` was released with `schema`");
