//! The commands that need no terminal, through the real binary.

mod common;

mod commands {
    mod boards;
    mod bots;
    mod compare;
    mod contest;
    mod endgame;
    mod engine;
    mod export;
    mod import;
    mod manual;
    mod page;
    mod places;
    mod plain;
    mod review;
    mod scores;
    mod verify;
}
