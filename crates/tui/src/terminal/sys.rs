//! The calls into C that no safe wrapper offers. All of this crate's `unsafe` is here.

#![expect(unsafe_code)]

use std::ffi::{CStr, c_char, c_int};
use std::ptr;

unsafe extern "C" {
    fn setupterm(name: *const c_char, descriptor: c_int, status: *mut c_int) -> c_int;
}

/// Whether terminfo knows `$TERM`, and that terminal can place its cursor.
/// `initscr` would end the process over the first, and draw nonsense without the second.
pub(super) fn terminal_is_usable() -> bool {
    let mut status = 0;
    // SAFETY: a null name means `$TERM`, and `status` outlives the call; given it, setupterm
    // returns instead of exiting. tigetstr runs only after that succeeded, and reads a C string.
    unsafe {
        setupterm(ptr::null(), libc::STDOUT_FILENO, &mut status) == ncurses::OK
            && !ncurses::ll::tigetstr(c"cup".as_ptr()).is_null()
    }
}

/// Whether the locale that `initscr` set is UTF-8. `$LANG` may name one that is not installed.
pub(super) fn locale_is_utf8() -> bool {
    // SAFETY: nl_langinfo returns a C string that stays valid until the locale changes, which
    // only `initscr` does, on this thread.
    unsafe { CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8" }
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
