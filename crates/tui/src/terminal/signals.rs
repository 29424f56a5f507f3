//! Signals and background work, as flags and a socket that wakes the input loop.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use crate::job::Waker;

pub(super) struct Signals {
    wakes: UnixStream,
    pub(super) waker: Waker,
    pub(super) quit: Flag,
    pub(super) suspend: Flag,
    pub(super) continued: Flag,
    pub(super) resized: Flag,
}

pub(super) struct Flag(Arc<AtomicBool>);

impl Flag {
    pub(super) fn take(&self) -> bool {
        self.0.swap(false, Ordering::SeqCst)
    }
}

impl Signals {
    /// Call this before ncurses starts, or it installs handlers that exit without saving.
    pub(super) fn register() -> io::Result<Signals> {
        let (wakes, waker) = UnixStream::pair()?;
        wakes.set_nonblocking(true)?;
        waker.set_nonblocking(true)?;
        let watch = |signals: &[i32]| -> io::Result<Flag> {
            let flag = Arc::new(AtomicBool::new(false));
            for &signal in signals {
                signal_hook::flag::register(signal, flag.clone())?;
                signal_hook::low_level::pipe::register(signal, waker.try_clone()?)?;
            }
            Ok(Flag(flag))
        };

        // Once this is caught, a file-size limit is a failed write instead of the end of us.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        Ok(Signals {
            quit: watch(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM])?,
            suspend: watch(&[SIGTSTP])?,
            continued: watch(&[SIGCONT])?,
            resized: watch(&[SIGWINCH])?,
            wakes,
            // A full socket wakes the loop just as well.
            waker: Arc::new(move || _ = (&waker).write(&[0])),
        })
    }

    pub(super) fn socket(&self) -> BorrowedFd<'_> {
        self.wakes.as_fd()
    }

    pub(super) fn clear_wakes(&self) {
        while (&self.wakes).read(&mut [0; 256]).is_ok_and(|length| length > 0) {}
    }
}
