//! The viewer: a recorded game on the same board as play, with seeking and the review.

mod moments;
mod onward;
mod pages;
mod review;
mod summary;
mod tables;
mod transport;

use std::time::Duration;

use twenty48_core::{Direction, Position};
use twenty48_present::review::words;
use twenty48_present::{GameFile, wrong_claim};
use twenty48_replay::{Playback, Replay, Summary};
use twenty48_solver::endgame::Stretch;
use twenty48_solver::review::Mistake;

use self::review::{step_before, step_before_move};
use self::transport::Transport;
use crate::animation::{Animation, FRAME_TIME};
use crate::context::Context;
use crate::frame::Frame;
use crate::input::{Event, Spot};
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::thinking::{self, Door, ReviewState, Thinking};
use crate::view::StepFlag;
use crate::widgets::advice::Advice;
use crate::widgets::following::Following;
use crate::widgets::list;
use crate::widgets::number_field::{NumberField, Typing};
use crate::widgets::sharing;

/// More undos than this could not be told apart on any timeline.
const MOST_UNDO_FLAGS: usize = 2000;

/// The ways to look at a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    /// The board at any step.
    Replay,
    /// The review as a whole.
    Summary,
    /// The table of a game with several goals.
    Goals,
    /// The table of its endgames.
    Endgames,
    /// What was wrong with the move that follows the step.
    Mistake,
}

pub(super) struct ViewerScreen {
    transport: Transport,
    game: Summary,
    page: Page,
    /// The page that the viewer opened on, which the way back leads to.
    first_page: Page,
    /// The page of the review that led to the board on view. The way back leads there first.
    came_from: Option<Page>,
    undo_flags: Vec<StepFlag>,
    door: Door,
    review: ReviewState,
    /// The index of the chosen key moment.
    selected: usize,
    /// The index of the chosen goal or endgame.
    selected_row: usize,
    /// The search for the game's endgames, which begins once it is reviewed.
    search: Option<Thinking<Vec<Stretch>>>,
    /// `None` until it has ended.
    endgames: Option<Vec<Stretch>>,
    /// Whether the last key asked for them before that.
    awaits_endgames: bool,
    /// The hint for the position on view.
    advice: Option<Advice>,
    animation: Option<Animation>,
    last_tick: Duration,
    /// The field of "go to move", while it is open.
    wanted_move: Option<NumberField>,
    /// What is wrong with the file, shown throughout.
    warning: Option<String>,
    /// The game's file, while more moves may come.
    following: Option<Following>,
    /// Whether someone seems to be playing it. A game gets its claim when it is left.
    is_live: bool,
    /// The game, if it has gone on since the door was put before it.
    grown: Option<Replay>,
    /// What the last key did, or why it did nothing.
    answer: Option<Text>,
}

impl ViewerScreen {
    /// Plays a game from its start.
    pub(super) fn new(
        replay: &Replay,
        speed: f64,
        warning: Option<String>,
        context: &Context,
    ) -> ViewerScreen {
        let playback = Playback::new(replay);
        let game = replay.verify();
        ViewerScreen {
            undo_flags: undo_flags(&playback),
            transport: Transport::new(playback, speed),
            warning: warning.or(wrong_claim(&game)),
            game,
            page: Page::Replay,
            first_page: Page::Replay,
            came_from: None,
            door: Door::before(replay, context),
            review: ReviewState::NotAsked,
            selected: 0,
            selected_row: 0,
            search: None,
            endgames: None,
            awaits_endgames: false,
            advice: None,
            animation: None,
            last_tick: context.now,
            wanted_move: None,
            following: None,
            is_live: false,
            grown: None,
            answer: None,
        }
    }

    /// Keeps up with the game's file. A club's game that is being played opens at its latest move.
    pub(super) fn following(
        mut self,
        replay: &Replay,
        file: Option<GameFile>,
        context: &Context,
    ) -> ViewerScreen {
        let is_in_a_club = matches!(file, Some(GameFile::InClub(_)));
        self.following = Following::of(replay, file, context);
        self.is_live = self.following.is_some() && self.game.claim().is_none();
        if is_in_a_club && self.is_live {
            self.transport.seek(usize::MAX);
        }
        self
    }

    /// A review is of the game as it was, so new moves wait for as long as one is on view.
    fn keep_up(&mut self) {
        let following = self.following.as_ref().filter(|_| self.page == Page::Replay);
        let Some(replay) = following.and_then(Following::news) else { return };
        self.game = replay.verify();
        self.warning = wrong_claim(&self.game);
        self.transport.extend(Playback::new(&replay));
        self.undo_flags = undo_flags(&self.transport.playback);
        self.drop_review();
        self.is_live = true;
        self.grown = Some(replay);
    }

    /// Opens on the summary, with the engine at work on it.
    pub(super) fn review(replay: &Replay, context: &Context) -> ViewerScreen {
        let mut viewer = ViewerScreen::new(replay, 1.0, None, context);
        viewer.transport.seek(usize::MAX);
        viewer.first_page = Page::Summary;
        viewer.show_summary(context);
        viewer
    }

    fn scope(&self) -> Scope {
        match self.page {
            Page::Replay => Scope::Viewer,
            Page::Summary => Scope::Summary,
            Page::Goals => Scope::Goals,
            Page::Endgames => Scope::ReviewedEndgames,
            Page::Mistake => Scope::Mistake,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Review => self.show_summary(context),
            Action::PreviousMoment
            | Action::NextMoment
            | Action::PreviousMistake
            | Action::NextMistake => self.jump_to_mistake(action, context),
            Action::TurningPoint => self.show_turning_point(),
            Action::Switch if self.page == Page::Summary || self.is_at_a_table() => {
                self.turn_page()
            }
            Action::Back if let Some(page) = self.came_from => {
                self.transport.pause();
                self.page = page;
            }
            Action::Back if self.is_at_a_table() => self.page = Page::Summary,
            Action::Slide(Direction::Up | Direction::Down) if self.is_at_a_table() => {
                self.selected_row =
                    list::moved(self.selected_row, self.first_moves().len(), action);
            }
            Action::Open if self.page == Page::Endgames => return self.train(),
            Action::Open if self.page == Page::Goals => {
                self.show_move(self.first_moves()[self.selected_row]);
            }
            Action::Slide(Direction::Up | Direction::Down) if self.page != Page::Replay => {
                self.choose_moment(action);
            }
            Action::Open => self.show_mistake(self.step_in_focus()),
            Action::Lesson => return self.open_lesson(),
            Action::Retry => return self.retry(),
            Action::PlayOn => return self.analyse(),
            Action::Endgame => return self.train(),
            Action::Copy => self.copy(context),
            Action::Help => return Response::Push(Route::Help(self.scope())),
            Action::Back if self.page == Page::Mistake => self.show_summary(context),
            Action::Back if self.page != self.first_page => {
                self.transport.pause();
                self.page = self.first_page;
            }
            _ if action.leaves() => return Response::Pop,
            _ => {
                // Every other key is one of the replay, and goes on from what is in focus.
                self.transport.step = self.step_in_focus();
                self.page = Page::Replay;
                self.steer(action, context);
            }
        }
        Response::Stay
    }

    fn steer(&mut self, action: Action, context: &Context) {
        let step = self.transport.step;
        match action {
            Action::Pause => self.transport.play_or_pause(),
            Action::Faster | Action::Slide(Direction::Up) => self.transport.faster(),
            Action::Slower | Action::Slide(Direction::Down) => self.transport.slower(),
            Action::Slide(Direction::Left) => self.transport.seek(step.saturating_sub(1)),
            Action::Slide(Direction::Right) => {
                self.transport.seek(step + 1);
                self.animate(step, context);
            }
            Action::Switch if self.game.duration().is_none() => {
                self.refuse("This replay has no times.");
            }
            Action::Switch => self.transport.keeps_real_time = !self.transport.keeps_real_time,
            Action::First => self.transport.seek(0),
            Action::Last => self.transport.seek(usize::MAX),
            Action::GoTo => {
                self.transport.pause();
                self.wanted_move = Some(NumberField::default());
            }
            Action::PreviousTile | Action::NextTile | Action::PageUp | Action::PageDown => {
                let forward = matches!(action, Action::NextTile | Action::PageDown);
                let steps = self.transport.playback.top_tile_steps().to_vec();
                let nearest = self.nearest(&steps, forward, "top tile");
                nearest.into_iter().for_each(|step| self.transport.seek(step));
            }
            Action::Hint => self.rate(context),
            _ => {}
        }
    }

    /// The step that the keys act on: on the summary that of the chosen moment, and on a table
    /// that of the chosen row.
    fn step_in_focus(&self) -> usize {
        if let Some(&first_move) = self.first_moves().get(self.selected_row) {
            return step_before_move(&self.transport.playback, first_move);
        }
        match self.review.moments().get(self.selected) {
            Some(moment) if self.page == Page::Summary => self.step_before(moment),
            _ => self.transport.step,
        }
    }

    fn position(&self) -> Position {
        self.transport.playback.position(self.step_in_focus())
    }

    fn step_before(&self, mistake: &Mistake) -> usize {
        step_before(&self.transport.playback, mistake)
    }

    fn refuse(&mut self, reason: impl AsRef<str>) {
        self.answer = Some(Text::new(Tone::Accent, reason));
    }

    /// Animates the move that led here, if playback has come one step from `from`.
    fn animate(&mut self, from: usize, context: &Context) {
        let Transport { playback, step, .. } = &self.transport;
        let has_time = self.transport.next_step_in().is_none_or(|wait| wait > 3 * FRAME_TIME);
        self.animation = match playback.played(*step) {
            Some(played) if *step == from + 1 && has_time && context.settings.animates() => {
                Animation::new(&playback.position(from), played.direction(), context.now)
            }
            _ => None,
        };
    }

    /// The nearest of `steps` on one side. If there is none, it says so.
    fn nearest(&mut self, steps: &[usize], forward: bool, what: &str) -> Option<usize> {
        let here = self.transport.step;
        let (nearest, side) = if forward {
            (steps.iter().filter(|&&step| step > here).min(), "later")
        } else {
            (steps.iter().filter(|&&step| step < here).max(), "earlier")
        };
        if nearest.is_none() {
            self.refuse(format!("No {side} {what}."));
        }
        nearest.copied()
    }

    fn rate(&mut self, context: &Context) {
        self.transport.pause();
        let position = self.position();
        let mistake = self.review.mistake_at(&self.transport.playback, self.transport.step);
        if position.board().is_over() {
            self.refuse("No move is left here; step back first.");
        } else if let Some((_, mistake)) = mistake {
            // A move has one better move and one cost, wherever it is shown.
            self.answer = Some(Text::new(Tone::Strong, words::ways(mistake)));
        } else {
            Advice::ask(&mut self.advice, || thinking::rate(context, self.door.pass(), &position));
        }
    }

    fn copy(&mut self, context: &Context) {
        self.transport.pause();
        self.answer = Some(sharing::copy_board(self.position().board(), context));
    }

    fn take_event(&mut self, event: &Event, context: &mut Context) -> Response {
        if let Some(mut field) = self.wanted_move.take() {
            match field.handle(event) {
                Typing::GoesOn => self.wanted_move = Some(field),
                Typing::Entered(number) => {
                    self.transport.seek(self.transport.playback.step_of_move(number));
                }
                Typing::Cancelled => {}
            }
            return Response::Stay;
        }
        let scope = self.scope();
        let action = match (event, self.page) {
            (&Event::Click(Spot::Step(step)), _) => {
                self.transport.seek(step);
                None
            }
            (&Event::Click(Spot::Move(number)), _) => {
                self.show_move(number);
                None
            }
            (_, Page::Summary) => {
                list::Rows::List.action(context, scope, event, &mut self.selected)
            }
            (_, Page::Goals | Page::Endgames) => {
                list::Rows::List.action(context, scope, event, &mut self.selected_row)
            }
            (&Event::Wheel(Direction::Up), Page::Replay) => Some(Action::Slide(Direction::Left)),
            (&Event::Wheel(_), Page::Replay) => Some(Action::Slide(Direction::Right)),
            _ => context.action(scope, event),
        };
        action.map_or(Response::Stay, |action| self.act(action, context))
    }

    fn drop_review(&mut self) {
        self.review = ReviewState::NotAsked;
        self.selected = 0;
        self.search = None;
        self.endgames = None;
        self.came_from = None;
    }

    fn go_without_help(&mut self) {
        self.drop_review();
        self.advice = None;
        self.page = Page::Replay;
        self.first_page = Page::Replay;
    }

    fn outdate_advice(&mut self) {
        self.advice = self.advice.take().and_then(Advice::outdated);
    }
}

fn undo_flags(playback: &Playback) -> Vec<StepFlag> {
    (1..=playback.last_step())
        .filter(|&step| playback.played(step).is_none())
        .step_by(1 + playback.game().undos() / MOST_UNDO_FLAGS)
        .map(|step| StepFlag { step, symbol: 'u', tone: Tone::Faint })
        .collect()
}

impl Screen for ViewerScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.animation = None;
        self.answer = None;
        self.awaits_endgames = false;
        if self.door.takes(event, context) {
            if !self.door.is_open() {
                self.go_without_help();
            }
            return Response::Stay;
        }
        if let Some(replay) = self.grown.take() {
            self.advice = None;
            self.door = Door::before(&replay, context);
        }
        if !self.transport.is_playing {
            // Time spent paused is no playing time.
            self.last_tick = context.now;
        }
        let rated = (self.page == Page::Replay).then_some(self.transport.step);
        let table = self.is_at_a_table().then_some(self.page);
        let response = self.take_event(event, context);
        let shows_a_board = matches!(self.page, Page::Replay | Page::Mistake);
        self.came_from = table.or(self.came_from).filter(|_| shows_a_board);
        if self.page != Page::Replay {
            // A review would wait unseen for the solving that a hint has begun.
            self.advice = None;
        } else if rated.is_some_and(|step| step != self.transport.step) {
            self.outdate_advice();
        }
        response
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        match self.page {
            _ if self.door.is_shut() => self.draw_replay(frame, context),
            Page::Replay => self.draw_replay(frame, context),
            Page::Summary | Page::Goals | Page::Endgames => self.draw_summary(frame, context),
            Page::Mistake => self.draw_mistake(frame, context),
        }
        self.door.draw(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        let from = self.transport.step;
        self.keep_up();
        self.transport.tick(context.now - self.last_tick);
        self.last_tick = context.now;
        if self.transport.step != from {
            self.animate(from, context);
            self.outdate_advice();
        }
        self.animation.take_if(|animation| animation.at(context.now).is_none());
        self.door.update();
        self.review.update();
        self.look_for_endgames(context);
        if let Some(advice) = &mut self.advice {
            advice.update();
        }
        Response::Stay
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        if self.animation.is_some() { Some(FRAME_TIME) } else { self.transport.next_step_in() }
    }

    fn uncover(&mut self, context: &Context) {
        self.last_tick = context.now;
    }
}
