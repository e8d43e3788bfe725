//! Where a path really leads, through links and the names of open descriptors.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::output::is_standard;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// `AtomicWriteFile` passes through a name that is 8 bytes longer, and a name has at most 255.
const LONGEST_NAME: usize = 247;

#[derive(PartialEq)]
pub enum Route {
    Stdout,
    Stderr,
    /// Another descriptor that the caller opened. What it already holds is the caller's.
    Descriptor(i32),
    /// A pipe or a device, which cannot be replaced.
    Stream(PathBuf),
    /// A regular file, or the name for a new one, with no link left in the path.
    File(PathBuf),
}

pub struct Destination {
    pub route: Route,
    /// What all the names of a regular file have in common.
    identity: Option<Handle>,
}

impl Destination {
    pub fn find(path: &Path) -> io::Result<Self> {
        let route = if is_standard(path) { Route::Stdout } else { follow(path)? };
        let identity = match route {
            Route::Stdout => regular(Handle::stdout()),
            _ => identity_of(path),
        };
        // To replace the file behind a redirection would lose all else that is written to it.
        let is_behind = |stream| identity.is_some() && identity == regular(stream);
        let route = match route {
            Route::File(_) if is_behind(Handle::stdout()) => Route::Stdout,
            Route::File(_) if is_behind(Handle::stderr()) => Route::Stderr,
            other => other,
        };
        Ok(Self { route, identity })
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.route == other.route || (self.identity.is_some() && self.identity == other.identity)
    }

    /// Whether writing here would change what is read from `input`.
    pub fn is_input(&self, input: &Path) -> bool {
        self.identity.is_some() && self.identity == identity_of_input(input)
    }
}

/// Whether the input is a regular file, so that nobody waits for an answer before sending more.
pub fn is_regular_input(path: &Path) -> bool {
    identity_of_input(path).is_some()
}

fn identity_of_input(path: &Path) -> Option<Handle> {
    if is_standard(path) { regular(Handle::stdin()) } else { identity_of(path) }
}

/// Nothing but a regular file is opened, since a named pipe would wait for a writer.
fn identity_of(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn regular(stream: io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}

/// The next content of a file, which keeps its mode. Until it is committed it has, on Linux,
/// no name at all, so an interruption leaves nothing behind.
pub fn replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    if path.file_name().is_some_and(|name| name.len() > LONGEST_NAME) {
        let cause = format!("this name is too long; use at most {LONGEST_NAME} bytes");
        return Err(io::Error::new(ErrorKind::InvalidFilename, cause));
    }
    // A rename asks only the directory for permission, so the file is asked here.
    if let Ok(earlier) = fs::metadata(path) {
        if earlier.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "this file is read-only"));
        }
        File::options().write(true).open(path)?;
    }
    AtomicWriteFile::open(path)
}

/// Follows links one at a time, because the last may dangle or may name a descriptor.
fn follow(path: &Path) -> io::Result<Route> {
    let descriptors = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].map(fs::canonicalize);
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let text = path.to_string_lossy();
        let name = match (text.rsplit(is_separator).next(), path.file_name()) {
            (Some("" | "."), _) | (_, None) => return Err(not_a_file()),
            (_, Some(name)) => name,
        };
        let folder = fs::canonicalize(Path::new(".").join(&path).with_file_name(""))?;
        let real = folder.join(name);
        if descriptors.iter().flatten().any(|own| *own == folder) {
            return descriptor(&real);
        }
        if folder.starts_with("/proc") && folder.ends_with("fd") {
            return Ok(Route::Stream(real));
        }
        match fs::symlink_metadata(&real) {
            Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&real)?),
            Ok(found) if found.is_dir() => return Err(not_a_file()),
            Ok(found) if !found.is_file() => return Ok(Route::Stream(real)),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => return Ok(Route::File(real)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn not_a_file() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, "this names a directory; name a file in it")
}

/// The route for an entry of `/dev/fd`, whose mode tells how the descriptor was opened.
fn descriptor(entry: &Path) -> io::Result<Route> {
    let is_writable =
        fs::symlink_metadata(entry).is_ok_and(|found| !found.permissions().readonly());
    match entry.file_name().and_then(|name| name.to_str()?.parse().ok()) {
        Some(1) => Ok(Route::Stdout),
        Some(2) => Ok(Route::Stderr),
        Some(number) if is_writable => Ok(Route::Descriptor(number)),
        _ => Err(io::Error::other("this descriptor is not open for writing")),
    }
}

/// A second handle on a descriptor, which shares its offset. To open its name again would not,
/// and the caller's next write would land on top of ours.
#[cfg(unix)]
pub fn duplicate(number: i32) -> io::Result<Box<dyn Write>> {
    Ok(Box::new(filedescriptor::FileDescriptor::dup(&number).map_err(io::Error::other)?))
}

#[cfg(not(unix))]
pub fn duplicate(_: i32) -> io::Result<Box<dyn Write>> {
    Err(ErrorKind::Unsupported.into())
}
