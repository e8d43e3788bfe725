//! The options that limit long work, and its progress bar.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use pegproof::Limits;

use super::outcome::warn;

/// Quicker work shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Give up after so many seconds [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Give up beyond this much memory, such as 500M or 8GiB [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory_limit: Option<usize>,
}

impl LimitArgs {
    /// Warns of each limit that was given, for `work` that no limit can stop.
    pub fn warn_unused(&self, work: &str) {
        if self.time_limit.is_some() {
            warn(&format!("--time-limit does nothing with {work}"));
        }
        if self.memory_limit.is_some() {
            warn(&format!("--memory-limit does nothing with {work}"));
        }
    }

    pub fn limits(&self, bar: &Bar) -> Limits {
        self.instead_of(Limits::new(), bar)
    }

    /// For a command with defaults of its own.
    pub fn instead_of(&self, defaults: Limits, bar: &Bar) -> Limits {
        let limits = self.time_limit.into_iter().fold(defaults, Limits::time);
        bar.attach(self.memory_limit.into_iter().fold(limits, Limits::memory))
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".into())
}

fn bytes(text: &str) -> Result<usize, String> {
    let size = parse_size::parse_size(text).ok().and_then(|size| size.try_into().ok());
    size.ok_or_else(|| "expected a size, such as 500M or 8GiB".into())
}

/// A progress bar on standard error, if that is a terminal.
#[derive(Clone)]
pub struct Bar(Arc<Mutex<BarState>>);

struct BarState {
    /// When the work began, or the last bar was taken away.
    since: Instant,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(BarState { since: Instant::now(), shown: None })))
    }

    pub fn attach(&self, limits: Limits) -> Limits {
        let bar = self.clone();
        if io::stderr().is_terminal() {
            limits.on_progress(move |progress| {
                bar.show(progress.stage, progress.done, progress.total)
            })
        } else {
            limits
        }
    }

    /// Runs the work, and takes the bar away before anything else is printed.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = work();
        self.clear();
        result
    }

    /// Shows how many things of the command's own are done.
    pub fn count(&self, things: &str, done: u64) {
        if io::stderr().is_terminal() {
            self.show(things, done, None);
        }
    }

    pub fn clear(&self) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bar) = state.shown.take() {
            bar.finish_and_clear();
            state.since = Instant::now();
        }
    }

    fn show(&self, stage: &str, done: u64, total: Option<u64>) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if state.since.elapsed() < PATIENCE {
            return;
        }
        let bar = state.shown.get_or_insert_with(ProgressBar::no_length);
        if bar.message() != stage {
            let template = match total {
                Some(_) => "{elapsed:>4} {msg} [{bar:30}] {human_pos}/{human_len}",
                None => "{elapsed:>4} {msg}: {human_pos}",
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.set_style(style.progress_chars("=> "));
            bar.set_message(stage.to_owned());
        }
        bar.update(|state| {
            state.set_len(total.unwrap_or(0));
            state.set_pos(done);
        });
    }
}
