//! Signals and job control, for the commands that have no screen but must end in good order.

#![expect(unsafe_code)]

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN};

/// Catches the signals that ask a program to end.
#[derive(Clone)]
pub(crate) struct EndSignal(Arc<AtomicUsize>);

impl EndSignal {
    pub(crate) fn catch() -> io::Result<EndSignal> {
        let caught = Arc::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            // That is how `nohup` says to go on.
            if signal == SIGHUP && is_ignored(signal) {
                continue;
            }
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(EndSignal(caught))
    }

    /// The signal that has come, if any.
    pub(crate) fn signal(&self) -> Option<i32> {
        match self.0.load(Ordering::Relaxed) {
            0 => None,
            signal => Some(signal as i32),
        }
    }
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: a zeroed `sigaction` is valid, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Makes reading the terminal from the background an error. It would otherwise stop the job,
/// even one that `kill %1` has just woken so that it can end.
pub(crate) fn fail_background_reads() {
    // SAFETY: ignoring a signal installs no code, and nothing else handles this one.
    unsafe { libc::signal(SIGTTIN, libc::SIG_IGN) };
}

/// Whether standard input is a terminal that another job has.
pub(crate) fn is_in_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdin());
    foreground.is_ok_and(|group| group != rustix::process::getpgrp())
}
