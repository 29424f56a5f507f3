//! The viewer: a recorded game on the same board as play, with seeking and the review.

mod analysis;
mod transport;

use std::time::Duration;

use twenty48_core::{Direction, Position};
use twenty48_present::wrong_claim;
use twenty48_replay::{Origin, Playback, Purpose, Replay, Setup, Summary};

use self::analysis::Analysis;
use self::transport::Transport;
use crate::animation::{Animation, FRAME_TIME};
use crate::context::Context;
use crate::draw::draw;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone, arrow};
use crate::view::{self, StepFlag, Timeline, View};
use crate::widgets::number_field::{NumberField, Typing};

/// More undos than this could not be told apart on any timeline.
const MOST_UNDO_FLAGS: usize = 2000;

pub(super) struct ViewerScreen {
    transport: Transport,
    summary: Summary,
    undo_flags: Vec<StepFlag>,
    analysis: Option<Analysis>,
    animation: Option<Animation>,
    last_tick: Duration,
    /// The field of "go to move", while it is open.
    wanted_move: Option<NumberField>,
    /// What is wrong with the file, shown throughout.
    warning: Option<String>,
    /// Why the last key did nothing.
    refusal: Option<String>,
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
        let summary = replay.verify();
        let undo_flags = (1..=playback.last_step())
            .filter(|&step| playback.played(step).is_none())
            .step_by(1 + summary.undos() / MOST_UNDO_FLAGS)
            .map(|step| StepFlag { step, symbol: 'u', tone: Tone::Faint })
            .collect();
        ViewerScreen {
            transport: Transport::new(playback, speed),
            warning: warning.or(wrong_claim(&summary)),
            summary,
            undo_flags,
            analysis: None,
            animation: None,
            last_tick: context.now,
            wanted_move: None,
            refusal: None,
        }
    }

    /// Opens at the end of a game, with the engine at work on it.
    pub(super) fn review(replay: &Replay, context: &Context) -> ViewerScreen {
        let mut viewer = ViewerScreen::new(replay, 1.0, None, context);
        viewer.transport.seek(usize::MAX);
        viewer.analysis = Some(Analysis::start(&viewer.transport.playback, context));
        viewer
    }

    fn act(&mut self, action: Action, context: &Context) -> Response {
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
            Action::Timing if self.summary.duration().is_none() => {
                self.refusal = Some("This replay has no times.".into());
            }
            Action::Timing => self.transport.keeps_real_time = !self.transport.keeps_real_time,
            Action::First => self.transport.seek(0),
            Action::Last => self.transport.seek(usize::MAX),
            Action::GoTo => {
                self.transport.seek(step);
                self.wanted_move = Some(NumberField::default());
            }
            Action::PreviousTile | Action::NextTile => {
                let steps = self.transport.playback.top_tile_steps().to_vec();
                self.jump(&steps, action == Action::NextTile, "top tile");
            }
            Action::Review | Action::PreviousMistake | Action::NextMistake
                if self.analysis.is_none() =>
            {
                self.analysis = Some(Analysis::start(&self.transport.playback, context));
            }
            Action::PreviousMistake => self.jump_to_mistake(false),
            Action::NextMistake => self.jump_to_mistake(true),
            Action::Practise => return self.practise(),
            Action::Help => return Response::Push(Route::Help(Scope::Viewer)),
            _ if action.leaves() => return Response::Pop,
            _ => {}
        }
        Response::Stay
    }

    fn position(&self) -> Position {
        self.transport.playback.position(self.transport.step)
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

    /// Goes to the nearest of `steps` on one side, or says that there is none.
    fn jump(&mut self, steps: &[usize], forward: bool, what: &str) {
        let here = self.transport.step;
        let (nearest, side) = if forward {
            (steps.iter().filter(|&&step| step > here).min(), "later")
        } else {
            (steps.iter().filter(|&&step| step < here).max(), "earlier")
        };
        match nearest {
            Some(&step) => self.transport.seek(step),
            None => self.refusal = Some(format!("No {side} {what}.")),
        }
    }

    fn jump_to_mistake(&mut self, forward: bool) {
        let steps: Vec<_> = self.review_flags().iter().map(|flag| flag.step).collect();
        // A review opens at the end, from where "next" can only mean the first.
        match steps.iter().min() {
            Some(&first) if forward && self.transport.is_at_end() => self.transport.seek(first),
            _ => self.jump(&steps, forward, "mistake"),
        }
    }

    fn review_flags(&self) -> Vec<StepFlag> {
        match &self.analysis {
            Some(analysis) => analysis.flags(&self.transport.playback),
            None => Vec::new(),
        }
    }

    fn practise(&mut self) -> Response {
        let position = self.position();
        self.transport.seek(self.transport.step);
        self.refusal = Some(match Setup::random(position.rules()).from_board(*position.board()) {
            Ok(_) if position.board().is_over() => "No move is left here; step back first.".into(),
            Ok(setup) => {
                let setup = setup.coming_from(Origin::new(
                    Purpose::Practice,
                    &self.summary,
                    position.moves(),
                ));
                return Response::Push(Route::Practice { setup, after_move: position.moves() });
            }
            Err(cause) => cause.to_string(),
        });
        Response::Stay
    }

    fn notes(&self, position: &Position) -> Vec<Text> {
        let Transport { playback, step, .. } = &self.transport;
        if let Some(field) = &self.wanted_move {
            let last = playback.game().moves().len();
            let prompt = format!("Go to move (0-{last}): {}", field.shown());
            return vec![Text::new(Tone::Accent, prompt)];
        }
        let mut notes = Vec::new();
        if let Some(refusal) = &self.refusal {
            notes.push(Text::new(Tone::Accent, refusal));
        }
        if *step > 0 && playback.played(*step).is_none() {
            notes.push(Text::new(Tone::Selected, " Undo "));
        }
        if let Some(analysis) = &self.analysis {
            notes.extend(analysis.notes(playback, *step));
        }
        if let Some(warning) = &self.warning {
            notes.push(Text::new(Tone::Bad, warning));
        }
        notes.push(self.caption(position));
        notes
    }

    fn caption(&self, position: &Position) -> Text {
        let Transport { playback, step, .. } = &self.transport;
        let mut caption = format!("Move {} of {}", position.moves(), playback.game().moves().len());
        if let Some(played) = playback.played(*step) {
            caption += &format!(": {} {:5}", arrow(played.direction()), played.direction());
        }
        let board = position.board();
        let state = match (self.transport.is_at_end(), board.is_won(), board.is_over()) {
            (false, ..) => "",
            (true, true, true) => "  Won, and no move is left.",
            (true, false, true) => "  No move is left.",
            (true, _, false) => "  The recording ends here.",
        };
        Text::new(Tone::Faint, caption).and(Tone::Plain, state)
    }

    fn about(&self) -> String {
        let game = &self.summary;
        let about = view::about(game.position(), game.seed(), game.has_random_seed(), game.marks());
        match game.mode() {
            Some(mode) => format!("{about}  {mode}"),
            None => about,
        }
    }
}

impl Screen for ViewerScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.animation = None;
        self.refusal = None;
        if !self.transport.is_playing {
            // Time spent paused is no playing time.
            self.last_tick = context.now;
        }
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
        match context.action(Scope::Viewer, event) {
            Some(action) => self.act(action, context),
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let Transport { playback, step, .. } = &self.transport;
        let position = self.position();
        let played = playback.played(*step);
        let gained = match played {
            Some(_) => position.score() - playback.position(step - 1).score(),
            None => 0,
        };
        let timeline = Timeline {
            label: self.transport.label(),
            step: *step,
            last_step: playback.last_step(),
            flags: [self.undo_flags.clone(), self.review_flags()].concat(),
        };
        let state = [
            if self.transport.is_playing { When::Running } else { When::Paused },
            if self.analysis.is_some() { When::Reviewing } else { When::NotReviewing },
        ];
        let view = View {
            position: &position,
            spawned: played.map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(context.now)),
            gained,
            best: None,
            clock: self.summary.duration().is_some().then(|| playback.clock(*step)),
            about: self.about(),
            timeline: Some(timeline),
            notes: self.notes(&position),
            side: Vec::new(),
            keys: context.bar(Scope::Viewer, &state),
            banner: None,
        };
        draw(frame, &view);
    }

    fn tick(&mut self, context: &Context) -> Response {
        let from = self.transport.step;
        self.transport.tick(context.now - self.last_tick);
        self.last_tick = context.now;
        if self.transport.step != from {
            self.animate(from, context);
        }
        self.animation.take_if(|animation| animation.at(context.now).is_none());
        if let Some(analysis) = &mut self.analysis {
            analysis.update(&self.transport.playback);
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
