//! Two games side by side, stepping together.

mod picture;

use std::time::Duration;

use twenty48_core::Direction;
use twenty48_present::Comparison;
use twenty48_replay::{Replay, Summary};

use crate::animation::FRAME_TIME;
use crate::context::Context;
use crate::frame::Frame;
use crate::input::{Event, Spot};
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::thinking::{Door, ReviewState};
use crate::widgets::number_field::{NumberField, Typing};

/// In moves a second.
const SPEEDS: [u32; 6] = [2, 5, 10, 20, 80, 320];
const USUAL_SPEED: usize = 1;

/// The moves that a page key leaps.
const LEAP: usize = 25;

pub(super) struct CompareScreen {
    comparison: Comparison,
    summaries: [Summary; 2],
    doors: [Door; 2],
    /// `None` for a game that can still be played on, where a review would be help without a mark.
    reviews: [Option<ReviewState>; 2],
    /// How many moves have been made on both boards, as far as each game has them.
    moves: usize,
    /// While it plays, when the last step was due.
    stepped_at: Option<Duration>,
    speed: usize,
    wanted_move: Option<NumberField>,
}

impl CompareScreen {
    pub(super) fn new(games: &[(String, Replay); 2], context: &Context) -> CompareScreen {
        let comparison = Comparison::new(games.each_ref().map(|(label, game)| (&**label, game)));
        CompareScreen {
            moves: comparison.parted_at().unwrap_or(0),
            comparison,
            summaries: games.each_ref().map(|(_, game)| game.verify()),
            doors: games.each_ref().map(|(_, game)| Door::before(game, context)),
            reviews: [Some(ReviewState::NotAsked), Some(ReviewState::NotAsked)],
            stepped_at: None,
            speed: USUAL_SPEED,
            wanted_move: None,
        }
    }

    fn last_move(&self) -> usize {
        let [one, other] = &self.comparison.games;
        one.moves().len().max(other.moves().len())
    }

    fn stop_at(&mut self, moves: usize) {
        self.moves = moves.min(self.last_move());
        self.stepped_at = None;
    }

    fn act(&mut self, action: Action, now: Duration) {
        match action {
            Action::Slide(Direction::Left) => self.stop_at(self.moves.saturating_sub(1)),
            Action::Slide(Direction::Right) => self.stop_at(self.moves + 1),
            Action::PageUp => self.stop_at(self.moves.saturating_sub(LEAP)),
            Action::PageDown => self.stop_at(self.moves + LEAP),
            Action::First => self.stop_at(0),
            Action::Last => self.stop_at(self.last_move()),
            Action::Open if let Some(parting) = self.comparison.parted_at() => {
                self.stop_at(parting)
            }
            Action::GoTo => self.wanted_move = Some(NumberField::default()),
            Action::Pause if self.stepped_at.is_some() => self.stop_at(self.moves),
            Action::Pause => {
                self.stop_at(if self.moves == self.last_move() { 0 } else { self.moves });
                self.stepped_at = Some(now);
            }
            Action::Slide(Direction::Up) | Action::Faster => self.set_speed(self.speed + 1, now),
            Action::Slide(Direction::Down) | Action::Slower => {
                self.set_speed(self.speed.saturating_sub(1), now);
            }
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: usize, now: Duration) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.stepped_at = self.stepped_at.and(Some(now));
    }

    fn step_time(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn play_on(&mut self, now: Duration) {
        let Some(stepped_at) = self.stepped_at else { return };
        let due = now.saturating_sub(stepped_at).div_duration_f64(self.step_time()) as u32;
        self.stop_at(self.moves + due as usize);
        if self.moves < self.last_move() {
            self.stepped_at = Some(stepped_at + self.step_time() * due);
        }
    }

    /// One after the other, since a review takes every core.
    fn review(&mut self, context: &Context) {
        for (review, door) in self.reviews.iter_mut().zip(&mut self.doors) {
            door.update();
            if door.is_shut() {
                *review = None;
            }
        }
        for (side, review) in self.reviews.iter_mut().enumerate() {
            let Some(review) = review else { continue };
            review.ask(&self.comparison.games[side], &self.doors[side], context);
            review.update();
            if review.done().is_none() {
                return;
            }
        }
    }
}

impl Screen for CompareScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        if let Some(mut field) = self.wanted_move.take() {
            match field.handle(event) {
                Typing::GoesOn => self.wanted_move = Some(field),
                Typing::Entered(number) => self.stop_at(number),
                Typing::Cancelled => {}
            }
            return Response::Stay;
        }
        if let Event::Click(Spot::Move(number)) = *event {
            self.stop_at(number);
        }
        match context.action(Scope::Compare, event) {
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Compare)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => self.act(action, context.now),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        self.draw_both(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        self.review(context);
        self.play_on(context.now);
        Response::Stay
    }

    fn patience(&self, context: &Context) -> Option<Duration> {
        Some((self.stepped_at? + self.step_time()).saturating_sub(context.now).max(FRAME_TIME))
    }

    fn cover(&mut self, _: &Context) {
        self.stop_at(self.moves);
    }
}
