//! One certificate as JSON.

use std::io::{self, Read};

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};

use super::numbers::PlainNumbers;
use super::strict::Object;
use super::tape::Tape;
use super::{Certificate, Claim, Evidence, FORMAT, VERSIONS};
use crate::error::Error;

/// How much of an unreadable object is searched for its version and its end.
const MAX_SKIMMED: usize = 16 << 20;
/// After so many bytes that can begin a certificate, up to `LONG_RUN` are read unparsed.
const GOOD_START: usize = 4096;
const LONG_RUN: usize = 64 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    #[serde(rename = "format", deserialize_with = "known_format")]
    _format: (),
    #[serde(deserialize_with = "known_version")]
    version: u64,
    claim: Object<Claim>,
    evidence: Evidence,
}

/// Parts that belong to the version that they name.
#[derive(Deserialize)]
#[serde(try_from = "Parts")]
struct Body(Certificate);

/// What every version has, so that a later one is reported as that, whatever it holds.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Why the text at the mark of a tape is no certificate.
pub(super) struct Fault {
    pub error: Error,
    /// The line of the fault, counted from 1 at the mark. `None` if the text is a whole
    /// JSON object, and the head is at its end.
    pub broken_at: Option<usize>,
}

impl Certificate {
    /// The certificate as one line of JSON. The same certificate always gives the same text.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a certificate holds only strings, numbers and lists")
    }

    /// Reads exactly one certificate.
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if the text is anything else.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        if let Ok(Object(body)) = serde_json::from_slice(text.as_bytes()) {
            return Ok(Body::certificate(body));
        }
        let certificate =
            read_slowly(&mut Tape::new(text.as_bytes()))?.map_err(|fault| fault.error)?;
        // Nothing may follow it.
        serde_json::from_str::<de::IgnoredAny>(text).map_err(|error| unreadable(&error, 0))?;
        Ok(certificate)
    }
}

impl Body {
    fn certificate(self) -> Certificate {
        self.0
    }
}

impl TryFrom<Parts> for Body {
    type Error = String;

    fn try_from(
        Parts { version, claim: Object(claim), evidence, .. }: Parts,
    ) -> Result<Self, String> {
        let certificate = Certificate::new(claim, evidence);
        let needed = certificate.version;
        if version != needed {
            return Err(format!(
                "it has version {version}, but its content is of version {needed}"
            ));
        }
        if version == 1 && !certificate.claim.names_a_game() {
            return Err("missing field `game`".into());
        }
        if version == 1 && !certificate.evidence.is_of_version_1() {
            let cause = "in version 1 a move is [from, to], and there is no key `empty` and no \
                         kind `levels`, `language` or `shortest`";
            return Err(cause.into());
        }
        Ok(Self(certificate))
    }
}

/// Reads the certificate at the mark, and waits for nothing after its closing brace.
pub(super) fn read(tape: &mut Tape<'_>) -> io::Result<Result<Certificate, Fault>> {
    match read_quickly(tape)? {
        Some(body) => Ok(Ok(body.certificate())),
        None => read_slowly(tape),
    }
}

fn read_slowly(tape: &mut Tape<'_>) -> io::Result<Result<Certificate, Fault>> {
    match parse::<Body>(PlainNumbers::new(tape))? {
        Ok(body) => Ok(Ok(body.certificate())),
        Err(error) => diagnose(tape, &error).map(Err),
    }
}

/// Parses from memory, which is far quicker than byte by byte. If that does not
/// yield a certificate, the head stays where it was.
fn read_quickly(tape: &mut Tape<'_>) -> io::Result<Option<Body>> {
    let mut may_go_on = tape.peek(0)?.is_some();
    loop {
        let length = tape.arrived().len();
        let mut values = serde_json::Deserializer::from_slice(tape.arrived()).into_iter();
        match values.next() {
            Some(Ok(Object(body))) => {
                tape.advance(values.byte_offset());
                return Ok(Some(body));
            }
            Some(Err(error)) if error.is_eof() && may_go_on => {}
            _ => return Ok(None),
        }
        // Each try starts afresh, so text that has begun well is tried only now and then.
        let wanted = if length < GOOD_START { length + 1 } else { LONG_RUN.max(8 * length) };
        may_go_on = gather(tape, wanted)?;
    }
}

/// Waits for `wanted` bytes of the object at the head. False if it ends or breaks off sooner.
fn gather(tape: &mut Tape<'_>, wanted: usize) -> io::Result<bool> {
    let (mut seen, mut depth, mut in_string, mut previous) = (0, 0usize, false, 0);
    while seen < wanted {
        if tape.peek(seen)?.is_none() {
            return Ok(false);
        }
        for &byte in &tape.arrived()[seen..] {
            match byte {
                b'"' => in_string = !in_string,
                // An escape could hide a quote. No certificate needs one.
                b'\\' => return Ok(false),
                b'\n' | b'{' | b'}' if in_string => return Ok(false),
                b'{' if previous == b'\n' => return Ok(false),
                b'{' => depth += 1,
                b'}' if depth <= 1 => return Ok(false),
                b'}' => depth -= 1,
                _ => {}
            }
            previous = byte;
        }
        seen = tape.arrived().len();
    }
    Ok(true)
}

/// Reads one object. The outer error is the reader's, and the inner one the text's.
fn parse<T: DeserializeOwned>(reader: impl Read) -> io::Result<serde_json::Result<T>> {
    match Object::deserialize(&mut serde_json::Deserializer::from_reader(reader)) {
        Ok(Object(value)) => Ok(Ok(value)),
        Err(error) if error.is_io() => Err(error.into()),
        Err(error) => Ok(Err(error)),
    }
}

/// Another format or version says more than the first key that does not fit this one.
fn diagnose(tape: &mut Tape<'_>, error: &serde_json::Error) -> io::Result<Fault> {
    let lines_before = tape.line() - 1;
    let mut fault = Fault { error: unreadable(error, lines_before), broken_at: Some(error.line()) };
    if !error.is_data() {
        return Ok(fault);
    }
    tape.rewind();
    match parse::<Header>(Skimmed(tape))? {
        Ok(header) => {
            fault.broken_at = None;
            if let Err(cause) = check_format(&header.format).and(check_version(header.version)) {
                fault.error = Error::Unreadable(cause);
            }
        }
        Err(other) if other.to_string().starts_with("missing field") => {
            fault = Fault { error: unreadable(&other, lines_before), broken_at: None };
        }
        Err(_) => {}
    }
    Ok(fault)
}

/// The text of an unreadable object. It ends where a line may begin the next one.
struct Skimmed<'a, 'r>(&'a mut Tape<'r>);

impl Read for Skimmed<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let is_at_next = self.0.taken().ends_with(b"\n") && self.0.peek(0)? == Some(b'{');
        if is_at_next || self.0.taken().len() >= MAX_SKIMMED {
            return Ok(0);
        }
        self.0.read(out)
    }
}

fn known_format<'de, D: Deserializer<'de>>(from: D) -> Result<(), D::Error> {
    check_format(&String::deserialize(from)?).map_err(de::Error::custom)
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let version = u64::deserialize(from)?;
    check_version(version).map(|()| version).map_err(de::Error::custom)
}

fn check_format(format: &str) -> Result<(), String> {
    if format != FORMAT {
        return Err(format!("its \"format\" is not \"{FORMAT}\""));
    }
    Ok(())
}

fn check_version(version: u64) -> Result<(), String> {
    if !VERSIONS.contains(&version) {
        return Err(format!("it has version {version}, and this program reads versions 1 and 2"));
    }
    Ok(())
}

/// Serde quotes the input, so its message is shortened and stripped of control characters.
fn unreadable(error: &serde_json::Error, lines_before: usize) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |parts| parts.0);
    let cause = crate::encoding::printable(cause, 240);
    let (line, column) = (lines_before + error.line(), error.column());
    if error.line() == 0 {
        return Error::Unreadable(cause);
    }
    Error::Unreadable(format!("{cause}, at line {line}, column {column}"))
}
