//! Results on standard output, under a progress bar that appears only once the work is long.

use std::io::{self, Write};
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const LONG: Duration = Duration::from_millis(400);
const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub(crate) struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub(crate) fn new(total: usize, things: &'static str) -> Progress {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_message(things)
            .with_finish(ProgressFinish::AndClear);
        Progress { bar, shown: Once::new() }
    }

    /// Counts finished things; 0 only shows that the work goes on.
    pub(crate) fn advance(&self, finished: u64) {
        self.bar.inc(finished);
        if !self.shown.is_completed() && self.bar.elapsed() > LONG {
            // This target draws nothing unless standard error is a terminal.
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }

    pub(crate) fn reach(&self, finished: u64) {
        self.advance(finished.saturating_sub(self.bar.position()));
    }

    pub(crate) fn output(&self) -> Output<'_> {
        Output { bar: &self.bar, pending: Vec::new(), flushed: Instant::now() }
    }
}

/// Standard output, written in batches with the bar out of the way.
pub(crate) struct Output<'a> {
    bar: &'a ProgressBar,
    pending: Vec<u8>,
    flushed: Instant,
}

impl Output<'_> {
    pub(crate) fn line(&mut self, line: &str) -> io::Result<()> {
        self.pending.extend(line.as_bytes());
        self.pending.push(b'\n');
        if self.pending.len() > 1 << 16 || self.flushed.elapsed() > FLUSH_EVERY {
            self.flush()
        } else {
            Ok(())
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.bar.suspend(|| io::stdout().write_all(&self.pending))?;
        self.pending.clear();
        self.flushed = Instant::now();
        Ok(())
    }
}
