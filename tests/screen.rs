//! The screens, through the real binary in a pseudo-terminal.

mod common;

mod screen {
    mod clipboard;
    mod club;
    mod configuration;
    mod first_try;
    mod following;
    mod friends;
    mod honest_records;
    mod imports;
    mod input;
    mod jobs;
    mod learning;
    mod library;
    mod never_lost;
    mod plain;
    mod play;
    mod session;
    mod settings;
    mod terminals;
    mod themes;
    mod viewer;
}
