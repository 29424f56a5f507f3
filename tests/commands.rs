//! The commands that need no terminal, through the real binary.

mod common;

mod commands {
    mod boards;
    mod engine;
    mod export;
    mod manual;
    mod scores;
    mod verify;
}
