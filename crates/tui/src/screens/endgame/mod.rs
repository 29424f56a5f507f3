//! Tries at an endgame: its table judges each move, and the log keeps each try.

mod judged;
mod picture;

use std::time::Duration;

use twenty48_core::{Board, Direction, Position};
use twenty48_present::cause;
use twenty48_present::endgame::Try;
use twenty48_replay::{Recorder, fresh_seed};

use self::judged::Judged;
use crate::context::Context;
use crate::draw::draw;
use crate::frame::Frame;
use crate::input::{Event, Spot};
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::route::{Drills, Puzzle, Response, Route, Starts, Training};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::widgets::analysed_game::AnalysedGame;

/// A fresh start is the best of so many, since some are all but lost before the first move.
const STARTS_DRAWN: usize = 6;

pub(super) struct EndgameScreen {
    training: Training,
    analysed: AnalysedGame,
    phase: Phase,
    /// Whether the chances have been on show during this try.
    was_shown: bool,
    /// The reading of the earlier tries, until it ends.
    reading: Option<Job<Vec<Try>>>,
    tries: Vec<Try>,
    note: Option<Text>,
}

enum Phase {
    /// The table is being solved, or asked which of these boards to start from.
    Dealing(Vec<Board>),
    Playing,
    /// The last moves are still to be judged.
    Judging {
        made: bool,
    },
    /// The player may look at the board after any number of moves.
    Ended {
        made: bool,
        on_view: usize,
        /// Whether the log took the try.
        is_saved: bool,
    },
}

impl EndgameScreen {
    pub(super) fn new(training: Training, context: &Context) -> EndgameScreen {
        let log = context.stores.endgame_log.clone();
        let mut analysed = AnalysedGame::new(training.endgame.rules(), training.board(), context);
        analysed.analyse(Some(training.endgame), context);
        EndgameScreen {
            phase: Phase::Dealing(starts(&training)),
            was_shown: training.shows_chances,
            training,
            analysed,
            reading: Some(context.start_job(move |post| post.send(log.read()))),
            tries: Vec::new(),
            note: None,
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Response {
        let step = self.position().moves();
        match (action, &self.phase) {
            (Action::Slide(direction), Phase::Playing) => self.slide(direction, context),
            (Action::Slide(Direction::Left), _) => self.look_at(Some(step.saturating_sub(1))),
            (Action::Slide(Direction::Right), _) => self.look_at(Some(step + 1)),
            (Action::PreviousMistake, _) => self.look_at(self.slip_steps().rfind(|&it| it < step)),
            (Action::NextMistake, _) => {
                let first = self.slip_steps().next();
                self.look_at(self.slip_steps().find(|&it| it > step).or(first));
            }
            (Action::Retry, Phase::Playing) => {
                self.record(Some(false), context);
                self.deal();
            }
            (Action::Retry | Action::Open, Phase::Ended { .. }) => self.deal(),
            (Action::Review, Phase::Ended { .. }) => return self.drill(),
            (Action::Hint, _) => self.training.shows_chances ^= true,
            (Action::PlayOn, _) => {
                // The analysis board has the chances too.
                self.was_shown |= matches!(self.phase, Phase::Playing);
                return Response::Push(Route::analysis(&self.position()));
            }
            (Action::Help, _) => return Response::Push(Route::Help(Scope::Endgame)),
            _ if action.leaves() => return Response::Pop,
            _ => {}
        }
        self.was_shown |= self.training.shows_chances && matches!(self.phase, Phase::Playing);
        Response::Stay
    }

    fn slide(&mut self, direction: Direction, context: &Context) {
        let endgame = self.training.endgame;
        let before = *self.analysed.board();
        if endgame.shifts(&before, direction) {
            let words = format!("Sliding {direction} would move a large tile.");
            self.note = Some(Text::new(Tone::Accent, words));
        } else if self.analysed.slide(direction, context) {
            let made = endgame.is_made_by(&before, direction);
            if made || endgame.is_lost(self.analysed.board()) {
                self.phase = Phase::Judging { made };
            }
        }
    }

    fn drill(&mut self) -> Response {
        let has_slips = self.slip_steps().next().is_some();
        let Some(last) = self.tries.last().filter(|_| has_slips) else {
            self.note = Some(Text::new(Tone::Accent, "This try has no slip to drill."));
            return Response::Stay;
        };
        Response::Push(Route::Drill(Drills::Slips(Puzzle::slips_of(last).collect())))
    }

    fn deal(&mut self) {
        self.phase = Phase::Dealing(starts(&self.training));
    }

    fn begin(&mut self, board: Board) {
        self.analysed.restart(board);
        self.was_shown = self.training.shows_chances;
        let is_lost = self.training.endgame.is_lost(&board);
        self.phase = if is_lost { Phase::Judging { made: false } } else { Phase::Playing };
    }

    fn look_at(&mut self, step: Option<usize>) {
        if let (Phase::Ended { on_view, .. }, Some(step)) = (&mut self.phase, step) {
            *on_view = step.min(self.analysed.game.moves().len());
        }
    }

    fn position(&self) -> Position {
        let game = &self.analysed.game;
        let Phase::Ended { on_view, .. } = self.phase else { return game.position().clone() };
        game.positions_from(on_view).next().expect("only moves that were played are on view")
    }

    /// The numbers of the moves before each slip.
    fn slip_steps(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        Judged::of(&self.analysed).slips.into_iter().map(|(step, _)| step)
    }

    /// Returns whether the log took it. A try without a move is none.
    fn record(&mut self, made: Option<bool>, context: &Context) -> bool {
        if self.analysed.game.moves().is_empty() {
            return false;
        }
        let judged = Judged::of(&self.analysed);
        let series = self.training.series(self.was_shown);
        let one = Try { series, made, fit: judged.fit, slips: judged.slips_to_keep() };
        let saved = context.stores.endgame_log.record(&one);
        if let Err(error) = &saved {
            let words = format!("This try is not saved: {}.", cause(error));
            self.note = Some(Text::new(Tone::Bad, words));
        }
        self.tries.push(one);
        saved.is_ok()
    }

    /// The boards that need an opinion, the most urgent first.
    fn wanted(&self) -> Vec<Board> {
        if let Phase::Dealing(starts) = &self.phase {
            return starts.clone();
        }
        let played = self.analysed.game.positions_from(0).map(|position| *position.board());
        [*self.analysed.board()].into_iter().chain(played).collect()
    }

    fn chance_on(&self, board: &Board) -> f64 {
        self.analysed.opinion(board).and_then(|it| it.table).map_or(0.0, |table| table.highest())
    }
}

fn starts(training: &Training) -> Vec<Board> {
    match training.starts {
        Starts::Fresh(formation) => {
            formation.starts(training.endgame.target(), fresh_seed()).take(STARTS_DRAWN).collect()
        }
        Starts::Board(board) => vec![board],
    }
}

impl Screen for EndgameScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if self.analysed.takes(event, context) {
            return if self.analysed.door.is_open() { Response::Stay } else { Response::Pop };
        }
        if let Event::Click(Spot::Step(step)) = *event {
            self.look_at(Some(step));
        }
        context.action(Scope::Endgame, event).map_or(Response::Stay, |it| self.act(it, context))
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        draw(frame, self.view(&self.position(), context));
        self.analysed.door.draw(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        if let Some(earlier) = self.reading.as_ref().and_then(Job::take) {
            self.tries = earlier;
            self.reading = None;
        }
        let wanted = self.wanted();
        self.analysed.tick(&wanted, context.now);
        if self.reading.is_some() || wanted.iter().any(|it| self.analysed.opinion(it).is_none()) {
            return Response::Stay;
        }
        if let Phase::Dealing(_) = self.phase {
            let by_chance = |one: &&Board, other: &&Board| {
                self.chance_on(one).total_cmp(&self.chance_on(other))
            };
            self.begin(*wanted.iter().max_by(by_chance).expect("there is a start"));
        }
        if let Phase::Judging { made } = self.phase {
            let is_saved = self.record(Some(made), context);
            self.phase = Phase::Ended { made, on_view: self.analysed.game.moves().len(), is_saved };
        }
        Response::Stay
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        self.analysed.patience()
    }

    /// The slips of a try that is left still join the drills.
    fn close(mut self: Box<Self>, context: &Context) -> Option<Recorder> {
        match self.phase {
            Phase::Playing => _ = self.record(None, context),
            Phase::Judging { made } => _ = self.record(Some(made), context),
            Phase::Dealing(_) | Phase::Ended { .. } => {}
        }
        None
    }
}
