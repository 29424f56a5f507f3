//! Playing line by line, for screen readers, dumb terminals and programs. It needs no ncurses.

mod game;
mod lines;
mod requests;
mod telling;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use twenty48_present::club::{Membership, Publisher};
use twenty48_present::config::Settings;
use twenty48_present::{Follower, Ghost, PlayerName, Standing, cost_of_help, quoted};
use twenty48_replay::{Library, Recorder, Setup};

use self::game::PlainGame;
use self::lines::Lines;
use self::requests::{Request, Vocabulary};
use crate::failure::{Done, Exit, Failure};
use crate::farewell::{see_off, tell_the_club};
use crate::options::PlainOption;
use crate::{engines, options, paths};

/// A game without a screen, before it begins.
pub(crate) struct Plain {
    pub(crate) settings: Settings,
    vocabulary: Vocabulary,
    library: Library,
    /// Whether the input is a terminal. Anything else is taken for a program.
    pub(crate) is_person: bool,
    /// The game that the first one races.
    pub(crate) ghost: Option<Ghost>,
    /// That game's file, if it may go on.
    pub(crate) follower: Option<Follower>,
    /// For a person who is in a club, once play has begun.
    publisher: Option<Publisher>,
}

impl Plain {
    /// The options win over the configuration.
    pub(crate) fn prepare(
        option: &PlainOption,
        player: Option<PlayerName>,
    ) -> Result<Plain, Failure> {
        let mut settings = options::configured()?;
        settings.player = player.unwrap_or(settings.player);
        settings.brief |= option.brief;
        Ok(Plain {
            vocabulary: Vocabulary::of(&settings.keymap),
            settings,
            library: paths::library()?,
            is_person: io::stdin().is_terminal(),
            ghost: None,
            follower: None,
            publisher: None,
        })
    }

    /// A new game, with the name of its player and a mark if that is a program.
    pub(crate) fn sign(&self, setup: Setup) -> Setup {
        let setup = self.settings.player.sign(setup);
        if self.is_person { setup } else { setup.by_engine() }
    }

    pub(crate) fn play(mut self, recorder: Recorder, warning: Option<String>) -> Done {
        let membership = Membership::of(&self.settings, &self.library).filter(|_| self.is_person);
        self.publisher = membership.map(|it| Publisher::start(it, Arc::new(|| ())));
        let mut game = PlainGame::new(recorder);
        let mut exit = Exit::Done;
        let talk = self.converse(&mut game, warning, &mut exit);
        // Whatever ended the talk, the game gets its claim.
        let closed = [game.close()];
        let exit = exit.max(see_off(&closed));
        tell_the_club(self.publisher, &closed);
        talk.map_err(|failure| failure.at_least(exit))?;
        Ok(exit)
    }

    /// `exit` learns of each game that was left for a new one and could not be saved.
    fn converse(
        &mut self,
        game: &mut PlainGame,
        warning: Option<String>,
        exit: &mut Exit,
    ) -> Result<(), Failure> {
        let lines = Lines::of_standard_input()?;
        say(&game.greeting(warning))?;
        let mut trouble = None;
        let mut was_warned_of = None;
        let mut is_brief = self.settings.brief;
        loop {
            let moves = game.position().moves();
            let Some(line) = lines.next(|away| game.idle(away))? else { return Ok(()) };
            let request = self.vocabulary.request(&line);
            let is_repeated = was_warned_of.take() == request;
            let mut answer = match request {
                Some(help) if !is_repeated && let Some(cost) = self.cost_of(help, game) => {
                    was_warned_of = request;
                    vec![format!("{cost} Type it again to go on.")]
                }
                Some(Request::Quit) => return Ok(()),
                // A program that only ever sends moves would otherwise never stop.
                Some(Request::Slide(_)) if game.is_over() && !self.is_person => return Ok(()),
                Some(Request::NewGame) => {
                    let setup = self.sign(Setup::random(game.position().rules()));
                    let new = PlainGame::new(Recorder::in_library(setup, &self.library));
                    *exit = see_off(&[std::mem::replace(game, new).close()]).max(*exit);
                    self.ghost = None;
                    self.publisher.iter().for_each(Publisher::catch_up);
                    game.greeting(None)
                }
                Some(Request::Slide(direction)) => game.slide(direction, self.engines_library())?,
                Some(Request::Undo) if self.settings.undo => game.undo(self.engines_library())?,
                Some(Request::Undo) => vec!["Undo is turned off in the configuration.".into()],
                Some(Request::Hint) if self.settings.hints => self.hint(game),
                Some(Request::Hint) => vec!["Hints are turned off in the configuration.".into()],
                Some(Request::Board) => telling::board(game.position().board()),
                Some(Request::Line(line, number)) => {
                    vec![telling::line(game.position().board(), line, number)]
                }
                Some(Request::Brief) => {
                    is_brief = !is_brief;
                    vec![telling::brevity(is_brief).into()]
                }
                Some(Request::Score) => vec![game.figures()],
                Some(Request::Help) => self.vocabulary.help(),
                None => {
                    vec![format!("{} means nothing here. Type help for the words.", quoted(&line))]
                }
            };
            let has_moved = matches!(request, Some(Request::Slide(_) | Request::Undo))
                && game.position().moves() != moves;
            if has_moved {
                if !is_brief {
                    answer.extend(telling::board(game.position().board()));
                }
                answer.extend(game.ending());
                answer.extend(self.race_news(game));
            }
            answer.extend(game.news_of_file());
            if let Some(publisher) = &mut self.publisher {
                publisher.keep_up(game.recorder());
                let told = std::mem::replace(&mut trouble, publisher.trouble());
                if let Some(trouble) = trouble.as_ref().filter(|_| told.is_none()) {
                    answer.push(trouble.consequence());
                }
            }
            say(&answer)?;
        }
    }

    /// A program gets no warning, since its game counts nowhere.
    fn cost_of(&self, request: Request, game: &PlainGame) -> Option<String> {
        let help = match request {
            Request::Undo if self.settings.undo && game.position().moves() > 0 => "An undo",
            Request::Hint if self.settings.hints && !game.is_over() => "A hint",
            _ => return None,
        };
        cost_of_help(help, game.recorder()).filter(|_| self.is_person)
    }

    /// How the race stands against the ghost's game as it is now.
    fn race_news(&mut self, game: &PlainGame) -> Option<String> {
        let ghost = self.ghost.as_mut()?;
        if let Some(later) = self.follower.as_mut().and_then(Follower::look) {
            *ghost = Ghost::new(later.clone().into());
        }
        let Standing { gap, ghost, .. } = ghost.standing(game.position());
        Some(format!("{gap} {ghost}"))
    }

    /// Where a game goes on if a program plays it and its own file cannot record that.
    fn engines_library(&self) -> Option<&Library> {
        if self.is_person { None } else { Some(&self.library) }
    }

    fn hint(&self, game: &mut PlainGame) -> Vec<String> {
        if game.is_over() {
            return vec![telling::NO_MOVE.into()];
        }
        let position = game.position();
        let mut engine =
            engines::prepare(&engines::store(), position.rules(), self.settings.effort);
        let ratings = engine.rate(position.board());
        game.mark_hint();
        telling::hint(&ratings)
    }
}

/// A blank line ends each answer, so that a program knows when it has read it all.
fn say(lines: &[String]) -> io::Result<()> {
    io::stdout().write_all((lines.join("\n") + "\n\n").as_bytes())
}
