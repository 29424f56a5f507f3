//! The one loop, between the terminal and the stack of screens.

use twenty48_present::club::Publisher;
use twenty48_present::config::Settings;
use twenty48_present::{GameFile, Today};
use twenty48_replay::{Library, Recorder, Replay};

use crate::context::Context;
use crate::route::{Drills, Route};
use crate::sitting::{ClosedGame, Sitting};
use crate::stack::Stack;
use crate::stores::Stores;
use crate::terminal::{Closed, Terminal, Tty, Unusable, clipboard};

/// The first screen.
#[derive(Debug)]
pub enum Start {
    /// The main menu.
    Menu,
    /// A new or resumed game, with a warning to show over it.
    Play(Box<Recorder>, Option<String>),
    /// A new game, and the one that it races, with the file in which that may go on.
    Race(Box<Recorder>, Box<Replay>, Option<GameFile>),
    /// Two games side by side, each with a label for want of a player's name.
    Compare(Box<[(String, Replay); 2]>),
    /// The viewer, at a speed (1 is the player's own), with a warning to show over it.
    Watch(Box<Replay>, Option<GameFile>, f64, Option<String>),
    /// The drills from one game, or else from the library.
    Drill(Option<Box<Replay>>),
}

/// Runs the screens until the user leaves, and returns the games played, with the terminal restored.
/// A club's publisher comes back too, which has yet to hear of their ends.
pub fn run(
    tty: Tty,
    start: Start,
    settings: Settings,
    stores: Stores,
    library: Library,
) -> Result<(Vec<ClosedGame>, Option<Publisher>), Unusable> {
    let mut terminal = Terminal::open(tty)?;
    let context = Context {
        settings,
        stores,
        library,
        sitting: Sitting::default(),
        publisher: None,
        copy: Box::new(clipboard::copy),
        now: terminal.now(),
        today: Today::now(),
        viewport: terminal.viewport(),
        waker: terminal.waker(),
    };
    let first = match start {
        Start::Menu => Route::Menu,
        Start::Play(recorder, warning) => Route::Play { recorder, warning },
        Start::Race(recorder, ghost, file) => Route::race(*recorder, ghost.into(), file),
        Start::Compare(games) => Route::Compare(games),
        Start::Watch(replay, file, speed, warning) => Route::Watch { replay, file, speed, warning },
        Start::Drill(Some(replay)) => Route::Drill(Drills::OfGame(replay)),
        Start::Drill(None) => Route::drills(),
    };
    let mut stack = Stack::new(context, first);
    loop {
        stack.tick();
        if stack.is_empty() {
            break;
        }
        // A fast player sees where all the waiting keys lead, instead of each step on the way.
        if !terminal.has_events() {
            terminal.use_mouse(stack.context.settings.mouse);
            terminal.show(stack.frame());
        }
        let event = terminal.next_event(stack.patience());
        stack.context.now = terminal.now();
        stack.context.today = Today::now();
        stack.context.viewport = terminal.viewport();
        match event {
            Ok(Some(event)) => stack.handle(&event),
            Ok(None) => {}
            Err(Closed) => break,
        }
    }
    stack.close_all();
    let publisher = stack.context.publisher.take();
    Ok((stack.finish(), publisher))
}
