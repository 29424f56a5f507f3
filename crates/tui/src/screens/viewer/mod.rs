//! The viewer: a recorded game on the same board as play, with seeking and the review.

mod analysis;
mod transport;

use std::time::Duration;

use twenty48_core::{Direction, Position};
use twenty48_present::wrong_claim;
use twenty48_replay::{Playback, Replay, Setup, Summary};

use self::analysis::Analysis;
use self::transport::Transport;
use super::{help, play};
use crate::animation::{Animation, FRAME};
use crate::app::{App, Next, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::draw;
use crate::line::{KeyLabel, Line, Tone, arrow};
use crate::terminal::Press;
use crate::view::{self, Timeline, View};

/// More undos than this could not be told apart on any timeline.
const MOST_UNDO_FLAGS: usize = 2000;

/// Plays a game from its start. `None` when the user leaves, or else the game to go on to.
pub(crate) fn watch(
    app: &mut App,
    replay: &Replay,
    speed: f64,
    warning: Option<String>,
) -> Outcome<Next> {
    let mut viewer = Viewer::new(app, replay, speed, warning);
    app.show(&mut viewer)
}

/// Opens at the end of a game, with the engine at work on it.
pub(super) fn review(app: &mut App, replay: &Replay) -> Outcome<Next> {
    let mut viewer = Viewer::new(app, replay, 1.0, None);
    viewer.transport.seek(usize::MAX);
    viewer.analysis = Some(Analysis::start(app, &viewer.transport.playback));
    app.show(&mut viewer)
}

struct Viewer {
    transport: Transport,
    summary: Summary,
    undo_steps: Vec<usize>,
    analysis: Option<Analysis>,
    animation: Option<Animation>,
    last_tick: Duration,
    /// The digits typed so far at "go to move".
    wanted_move: Option<String>,
    /// What is wrong with the file, shown throughout.
    warning: Option<String>,
    /// Why the last key did nothing.
    refusal: Option<String>,
}

impl Viewer {
    fn new(app: &App, replay: &Replay, speed: f64, warning: Option<String>) -> Viewer {
        let (playback, summary) = (Playback::new(replay), replay.verify());
        let undos = (1..=playback.last_step()).filter(|&step| playback.played(step).is_none());
        let undo_steps = undos.step_by(1 + summary.undos() / MOST_UNDO_FLAGS).collect();
        let warning = warning.or(wrong_claim(&summary));
        Viewer {
            transport: Transport::new(playback, speed),
            summary,
            undo_steps,
            analysis: None,
            animation: None,
            last_tick: app.now(),
            wanted_move: None,
            warning,
            refusal: None,
        }
    }

    fn position(&self) -> Position {
        self.transport.playback.position(self.transport.step)
    }

    /// Animates the move that led here, if playback has come one step from `from`.
    fn animate(&mut self, from: usize, app: &App) {
        let Transport { playback, step, .. } = &self.transport;
        let has_time = self.transport.next_step_in().is_none_or(|wait| wait > 3 * FRAME);
        let played = playback
            .played(*step)
            .filter(|_| *step == from + 1 && has_time && app.settings.animates());
        self.animation = played.and_then(|played| {
            Animation::new(&playback.position(from), played.direction(), app.now())
        });
    }

    /// Goes to the nearest of `steps` on one side, or says that there is none.
    fn jump(&mut self, steps: impl IntoIterator<Item = usize>, forward: bool, what: &str) {
        let (here, steps) = (self.transport.step, steps.into_iter());
        let nearest = if forward {
            steps.filter(|&s| s > here).min()
        } else {
            steps.filter(|&s| s < here).max()
        };
        match nearest {
            Some(step) => self.transport.seek(step),
            None => {
                self.refusal =
                    Some(format!("No {} {what}.", if forward { "later" } else { "earlier" }))
            }
        }
    }

    fn jump_to_mistake(&mut self, forward: bool) {
        let flags =
            self.analysis.iter().flat_map(|analysis| analysis.flags(&self.transport.playback));
        let steps: Vec<_> = flags.map(|flag| flag.0).collect();
        // A review opens at the end, from where "next" can only mean the first.
        match steps.iter().min() {
            Some(&first) if forward && self.transport.is_at_end() => self.transport.seek(first),
            _ => self.jump(steps, forward, "mistake"),
        }
    }

    fn type_move_number(&mut self, mut digits: String, press: Press) {
        match press {
            Press::Char(digit @ '0'..='9') => digits.extend((digits.len() < 9).then_some(digit)),
            Press::Backspace => _ = digits.pop(),
            Press::Enter if let Ok(number) = digits.parse() => {
                return self.transport.seek(self.transport.playback.step_of_move(number));
            }
            _ => return,
        }
        self.wanted_move = Some(digits);
    }

    /// `None` when the player comes back, to find the viewer and its review as they were.
    fn practise(&mut self, app: &mut App) -> Outcome<Next> {
        let position = self.position();
        self.transport.seek(self.transport.step);
        match Setup::random(position.rules()).from_board(*position.board()) {
            Ok(_) if position.board().is_over() => {
                self.refusal = Some("No move is left here; step back first.".into())
            }
            Ok(setup) => return play::practise(app, setup, position.moves()),
            Err(cause) => self.refusal = Some(cause.to_string()),
        }
        Ok(None)
    }

    fn notes(&self, position: &Position) -> Vec<Line> {
        let Transport { playback, step, .. } = &self.transport;
        if let Some(digits) = &self.wanted_move {
            let last = playback.game().moves().len();
            return vec![Line::new(Tone::Accent, format!("Go to move (0-{last}): {digits}_"))];
        }
        let review = self.analysis.as_ref().map(|analysis| {
            analysis.notes_at(playback, *step).unwrap_or_else(|| analysis.overview())
        });
        let refusal = self.refusal.iter().map(|text| Line::new(Tone::Accent, text));
        let warning = self.warning.iter().map(|text| Line::new(Tone::Bad, text));
        let undo = (*step > 0 && playback.played(*step).is_none())
            .then(|| Line::new(Tone::Selected, " Undo "));
        let notes = refusal.chain(undo).chain(review.into_iter().flatten()).chain(warning);
        notes.chain([self.caption(position)]).collect()
    }

    fn caption(&self, position: &Position) -> Line {
        let Transport { playback, step, .. } = &self.transport;
        let (number, last) = (position.moves(), playback.game().moves().len());
        let direction = playback.played(*step).map(|played| played.direction());
        let direction = direction.map(|direction| format!(": {} {direction:5}", arrow(direction)));
        let state = match (
            self.transport.is_at_end(),
            position.board().is_won(),
            position.board().is_over(),
        ) {
            (false, ..) => "",
            (true, true, true) => "  Won, and no move is left.",
            (true, false, true) => "  No move is left.",
            (true, _, false) => "  The recording ends here.",
        };
        Line::new(Tone::Faint, format!("Move {number} of {last}{}", direction.unwrap_or_default()))
            .and(Tone::Plain, state)
    }

    fn keys(&self, app: &App) -> Vec<KeyLabel> {
        let play = ("space", if self.transport.is_playing { "pause" } else { "play" });
        let keys: &[_] = match self.analysis {
            Some(_) => &[("b n", "mistakes"), ("p", "play from here"), ("←→", "step"), play],
            None => {
                &[play, ("←→", "step"), ("↑↓", "speed"), ("r", "review"), ("p", "play from here")]
            }
        };
        let own = keys.iter().map(|&(key, does)| (key.into(), does));
        own.chain([(app.key(Action::Help), "help"), (app.key(Action::Quit), "leave")]).collect()
    }

    fn timeline(&self) -> Timeline {
        let Transport { playback, step, .. } = &self.transport;
        let mut flags: Vec<_> =
            self.undo_steps.iter().map(|&step| (step, 'u', Tone::Faint)).collect();
        flags.extend(self.analysis.iter().flat_map(|analysis| analysis.flags(playback)));
        Timeline {
            label: self.transport.label(),
            step: *step,
            last_step: playback.last_step(),
            flags,
        }
    }
}

impl Screen for Viewer {
    type Exit = Option<Next>;

    fn tick(&mut self, app: &App) -> Option<Self::Exit> {
        let (from, now) = (self.transport.step, app.now());
        self.transport.tick(now - std::mem::replace(&mut self.last_tick, now));
        if self.transport.step != from {
            self.animate(from, app);
        }
        self.animation.take_if(|animation| animation.at(now).is_none());
        if let Some(analysis) = &mut self.analysis {
            analysis.update(&self.transport.playback);
        }
        None
    }

    fn patience(&self, _: &App) -> Option<Duration> {
        self.animation.as_ref().map(|_| FRAME).or(self.transport.next_step_in())
    }

    fn draw(&self, canvas: &Canvas, app: &App) {
        let Transport { playback, step, .. } = &self.transport;
        let (position, played) = (self.position(), playback.played(*step));
        let mode = self.summary.mode().map(|mode| format!("  {mode}")).unwrap_or_default();
        let view = View {
            theme: app.settings.theme,
            position: &position,
            spawned: played.map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(app.now())),
            gained: played.map_or(0, |_| position.score() - playback.position(step - 1).score()),
            best: None,
            clock: self.summary.duration().map(|_| playback.clock(*step)),
            about: view::about(position.rules(), self.summary.seed(), self.summary.marks()) + &mode,
            timeline: Some(self.timeline()),
            notes: self.notes(&position),
            side: Vec::new(),
            keys: self.keys(app),
            ending: None,
        };
        draw(canvas, &view);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit> {
        (self.animation, self.refusal) = (None, None);
        if let Some(digits) = self.wanted_move.take() {
            self.type_move_number(digits, press);
            return Ok(None);
        }
        let step = self.transport.step;
        let slide = |direction| app.action(press) == Some(Action::Slide(direction));
        match press {
            Press::Char(' ') => self.transport.play_or_pause(),
            Press::Char('+' | '=') => self.transport.faster(),
            Press::Char('-') => self.transport.slower(),
            Press::Char('t') if self.summary.duration().is_none() => {
                self.refusal = Some("This replay has no times.".into())
            }
            Press::Char('t') => self.transport.keeps_real_time ^= true,
            Press::Home | Press::Char('0') => self.transport.seek(0),
            Press::End | Press::Char('$') => self.transport.seek(usize::MAX),
            Press::Char('g') => {
                self.transport.seek(step);
                self.wanted_move = Some(String::new());
            }
            Press::Char(',' | '.') | Press::PageUp | Press::PageDown => {
                let forward = matches!(press, Press::Char('.') | Press::PageDown);
                self.jump(self.transport.playback.top_tile_steps().to_vec(), forward, "top tile");
            }
            Press::Char('r' | 'n' | 'b') if self.analysis.is_none() => {
                self.analysis = Some(Analysis::start(app, &self.transport.playback));
            }
            Press::Char(key @ ('n' | 'b')) => self.jump_to_mistake(key == 'n'),
            Press::Char('p') => return Ok(self.practise(app)?.map(Some)),
            _ if slide(Direction::Up) => self.transport.faster(),
            _ if slide(Direction::Down) => self.transport.slower(),
            _ if slide(Direction::Left) => self.transport.seek(step.saturating_sub(1)),
            _ if slide(Direction::Right) => {
                self.transport.seek(step + 1);
                self.animate(step, app);
            }
            _ if app.action(press) == Some(Action::Help) => help::watching(app)?,
            _ => return Ok(app.is_back(press).then_some(None)),
        }
        // Time spent paused, or in the help, is no playing time.
        self.last_tick = app.now();
        Ok(None)
    }
}
