//! The calls into C that no safe wrapper offers. All of this crate's `unsafe` is here.

#![expect(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;
use std::{io, ptr};

use rustix::event::{self, FdSetElement, FdSetIter, Timespec};

unsafe extern "C" {
    fn setupterm(name: *const c_char, descriptor: c_int, status: *mut c_int) -> c_int;
}

/// What terminfo says of a kind of terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Terminfo {
    Unknown,
    /// It cannot place its cursor, so ncurses would draw nonsense.
    TooSimple,
    /// It takes red, green and blue in place of the 256 indexes, which pancurses cannot pass.
    DirectColour,
    Usable,
}

pub(super) fn look_up(kind: &str) -> Terminfo {
    let Ok(name) = CString::new(kind) else { return Terminfo::Unknown };
    let mut status = 0;
    // SAFETY: `name` and `status` outlive the call; given a status, setupterm returns instead of
    // exiting. tigetstr runs only after that succeeded, and reads a C string.
    let can_place_cursor = unsafe {
        setupterm(name.as_ptr(), libc::STDOUT_FILENO, &mut status) == ncurses::OK
            && !ncurses::ll::tigetstr(c"cup".as_ptr()).is_null()
    };
    // SAFETY: the name is a C string, and setupterm has succeeded.
    if can_place_cursor && unsafe { ncurses::ll::tigetnum(c"colors".as_ptr()) } > 256 {
        return Terminfo::DirectColour;
    }
    match status {
        _ if can_place_cursor => Terminfo::Usable,
        1 => Terminfo::TooSimple,
        _ => Terminfo::Unknown,
    }
}

/// Takes the character set from the environment, and returns whether it is UTF-8. `$LANG` alone
/// proves nothing, since it may name a locale that is not installed.
///
/// Not `LC_ALL`, which fails as a whole if any one category names such a locale.
pub(super) fn adopt_character_set() -> bool {
    // SAFETY: nothing else in the program sets or uses the C locale at this time, and nl_langinfo
    // returns a C string that stays valid until the locale changes.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
    }
}

/// Not `initscr`, which knows only `$TERM` and sets `LC_ALL`.
pub(super) fn start_curses(kind: &str) -> io::Result<()> {
    // SAFETY: the mode is a C string. The stream is never closed, as ncurses requires.
    let stream = unsafe { libc::fdopen(libc::STDOUT_FILENO, c"w".as_ptr()) };
    // ncurses never reads, so the one stream serves for its input too.
    if stream.is_null() || pancurses::newterm(Some(kind), stream, stream).is_null() {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Sleeps until a source can be read, a signal comes or `timeout` passes, and says which can.
///
/// Not `poll`, which on macOS does not work on /dev/tty.
pub(super) fn wait_for_input(sources: [BorrowedFd; 2], timeout: Option<Duration>) -> [bool; 2] {
    let numbers = sources.map(|source| source.as_raw_fd());
    let bound = numbers[0].max(numbers[1]) + 1;
    let mut set = vec![FdSetElement::default(); event::fd_set_num_elements(numbers.len(), bound)];
    for number in numbers {
        event::fd_set_insert(&mut set, number);
    }
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    // SAFETY: every descriptor in the set is borrowed, and so open, until the call returns.
    let waited = unsafe { event::select(bound, Some(&mut set), None, None, timeout.as_ref()) };
    numbers.map(|number| waited.is_ok() && FdSetIter::new(&set).any(|ready| ready == number))
}

/// Stops the whole job as Ctrl-Z does, and returns after `fg`.
///
/// Not SIGSTOP: where no shell could continue us, the system ignores only SIGTSTP.
pub(super) fn suspend_job() {
    // SAFETY: a zeroed `sigaction` is valid and means SIG_DFL, both structs outlive the calls, and
    // the handler that is put back is the one that was there.
    unsafe {
        let (default, mut ours): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, &default, &mut ours);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &ours, ptr::null_mut());
    }
}

/// Lets a job that ends in the background restore the terminal and say where its game is.
pub(super) fn allow_background_output() {
    // SAFETY: ignoring a signal installs no code, and nothing else handles this one.
    unsafe { libc::signal(libc::SIGTTOU, libc::SIG_IGN) };
}
