//! A game that is not recorded, with what the engine and a table make of its boards.

use std::collections::HashMap;
use std::time::Duration;

use twenty48_core::{Board, Direction, Game, Position, Rules};
use twenty48_present::endgame;
use twenty48_replay::fresh_seed;
use twenty48_solver::endgame::{Chances, Endgame};

use super::advice;
use crate::animation::{Animation, FRAME_TIME};
use crate::context::Context;
use crate::draw::page;
use crate::input::Event;
use crate::text::{Text, arrow};
use crate::thinking::{Analyst, Door, Opinion};
use crate::view::View;

pub(crate) struct AnalysedGame {
    pub(crate) game: Game,
    pub(crate) door: Door,
    animation: Option<Animation>,
    /// `None` until the chances are asked for.
    analyst: Option<Analyst>,
    opinions: HashMap<Board, Opinion>,
    /// The analyst gets one board at a time, so that it never works on one that was left.
    is_waiting: bool,
}

impl AnalysedGame {
    pub(crate) fn new(rules: Rules, board: Board, context: &Context) -> AnalysedGame {
        AnalysedGame {
            game: Game::new(Position::set(rules, board, Some(fresh_seed()))),
            door: Door::before_board(board, context),
            animation: None,
            analyst: None,
            opinions: HashMap::new(),
            is_waiting: false,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.game.position().board()
    }

    pub(crate) fn start(&self) -> Position {
        self.game.positions_from(0).next().expect("a game has a start")
    }

    /// Begins again, with new spawns.
    pub(crate) fn restart(&mut self, board: Board) {
        self.game = Game::new(Position::set(self.start().rules(), board, Some(fresh_seed())));
        self.opinions.retain(|known, _| *known == board);
    }

    /// Returns whether any tile moved.
    pub(crate) fn slide(&mut self, direction: Direction, context: &Context) -> bool {
        if context.settings.animates() {
            self.animation = Animation::new(self.game.position(), direction, context.now);
        }
        self.game.play(direction)
    }

    /// From now on boards get opinions, those of an endgame from its table too.
    pub(crate) fn analyse(&mut self, endgame: Option<Endgame>, context: &Context) {
        self.stop_analysing();
        let rules = self.game.position().rules();
        self.analyst = Some(Analyst::start(context, self.door.pass(), rules, endgame));
    }

    pub(crate) fn stop_analysing(&mut self) {
        self.analyst = None;
        self.opinions.clear();
        self.is_waiting = false;
    }

    pub(crate) fn analyst(&self) -> Option<&Analyst> {
        self.analyst.as_ref()
    }

    pub(crate) fn opinion(&self, board: &Board) -> Option<&Opinion> {
        self.opinions.get(board)
    }

    /// Returns whether the event was the answer to the door's question. Any event ends the animation.
    pub(crate) fn takes(&mut self, event: &Event, context: &Context) -> bool {
        self.animation = None;
        let is_answer = self.door.takes(event, context);
        if is_answer && !self.door.is_open() {
            self.stop_analysing();
        }
        is_answer
    }

    /// Takes in opinions, and asks about the first of the `wanted` boards that has none.
    pub(crate) fn tick(&mut self, wanted: &[Board], now: Duration) {
        self.animation.take_if(|animation| animation.at(now).is_none());
        self.door.update();
        let Some(analyst) = &mut self.analyst else { return };
        if let Some((board, opinion)) = analyst.take() {
            self.opinions.insert(board, opinion);
            self.is_waiting = false;
        }
        if !self.is_waiting
            && let Some(board) = wanted.iter().find(|board| !self.opinions.contains_key(board))
            && self.door.lets_through(board)
        {
            analyst.ask(board);
            self.is_waiting = true;
        }
    }

    pub(crate) fn patience(&self) -> Option<Duration> {
        self.animation.is_some().then_some(FRAME_TIME)
    }

    /// The view of one of its positions alone; the screen adds its own words and keys.
    pub(crate) fn view<'a>(&'a self, position: &'a Position, now: Duration) -> View<'a> {
        let last_move = position.moves().checked_sub(1).map(|index| self.game.moves()[index]);
        View {
            spawned: last_move.map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(now)),
            ..View::of(position)
        }
    }
}

/// `128 without moving the large tiles: up 78.9%, left 76.6%`, with arrows if words are too long.
pub(crate) fn table_figures(chances: &Chances, context: &Context) -> Text {
    let subject = format!("{} {}", chances.target(), endgame::WITHOUT_MOVING);
    let in_words = advice::best_first(&subject, &endgame::directions(chances, |to| to.to_string()));
    if in_words.width() <= page(context.viewport.area).width {
        return in_words;
    }
    advice::best_first(&subject, &endgame::directions(chances, |to| arrow(to).into()))
}
