//! Drills: the board before a key moment, the player's move, and what is to be said of it.

mod round;
mod schedule;
mod supply;

use twenty48_core::Direction;
use twenty48_present::review::words;
use twenty48_present::{cause, count, day, endgame, grouped};

use self::round::Round;
use self::schedule::Schedule;
use self::supply::{Supplied, Supply};
use crate::context::Context;
use crate::draw::{draw_message, draw_sheet, draw_study, sheet_body};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope, When};
use crate::route::{Drills, Puzzle, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::{Card, Diagram, Sheet, Study};
use crate::widgets::mistake;

pub(super) struct DrillScreen {
    /// Whether these are the key moments of a review, which come in their own order.
    is_a_retry: bool,
    supply: Supply,
    /// The reading of the earlier answers, until it ends.
    reading: Option<Job<Schedule>>,
    schedule: Schedule,
    round: Round,
    /// `None` while the next is awaited, and after the round.
    question: Option<Asked>,
    note: Option<Text>,
}

struct Asked {
    /// In the supply.
    index: usize,
    is_repeat: bool,
    answer: Option<Direction>,
}

impl DrillScreen {
    pub(super) fn new(drills: Drills, context: &Context) -> DrillScreen {
        let file = context.stores.drill_log.clone();
        DrillScreen {
            is_a_retry: matches!(drills, Drills::Retry(..)),
            supply: Supply::new(drills, context),
            reading: Some(context.start_job(|post| post.send(Schedule::read(file)))),
            schedule: Schedule::default(),
            round: Round::default(),
            question: None,
            note: None,
        }
    }

    fn ask_next(&mut self) {
        if self.reading.is_some() || !self.supply.is_ready() {
            return;
        }
        let positions = &self.supply.positions;
        let mut unasked = (0..positions.len()).filter(|&index| !self.round.has_asked(index));
        let fresh = if self.is_a_retry {
            unasked.next()
        } else {
            unasked.min_by_key(|&index| self.schedule.urgency(&positions[index].name))
        };
        let question =
            |index| Asked { index, is_repeat: self.round.has_asked(index), answer: None };
        self.question = self.round.next(fresh).map(question);
    }

    /// What the next position waits for, if there is to be one.
    fn awaited(&self) -> Option<Text> {
        let progress = self.supply.progress().filter(|_| self.round.has_room());
        let is_starting = self.reading.is_some() || !self.supply.is_ready();
        progress.or_else(|| is_starting.then(Text::default))
    }

    fn answer(&mut self, direction: Direction) {
        let Some(question @ Asked { answer: None, .. }) = &mut self.question else { return };
        let Supplied { puzzle, name, .. } = &self.supply.positions[question.index];
        if puzzle.mistake.way(direction).is_none() {
            self.note = Some(Text::plain(format!("No tile can slide {direction}.")));
            return;
        }
        question.answer = Some(direction);
        let is_right = mistake::is_good(&puzzle.mistake, direction);
        self.round.record(question.index, is_right);
        if let Err(error) = self.schedule.record(name, is_right) {
            let words = format!("This answer is not saved: {}.", cause(&error));
            self.note = Some(Text::new(Tone::Bad, words));
        }
    }

    fn go_on(&mut self) {
        match &self.question {
            Some(Asked { answer: None, .. }) => return,
            None if self.awaited().is_none() => self.round = Round::default(),
            Some(_) | None => {}
        }
        self.ask_next();
    }

    fn analyse(&self) -> Response {
        let Some(question) = &self.question else { return Response::Stay };
        Response::Push(Route::analysis(&self.supply.positions[question.index].puzzle.position))
    }

    fn name(&self) -> Text {
        Text::new(Tone::Accent, if self.is_a_retry { "Retry" } else { "Drills" })
    }

    /// A tick or a cross for each position so far, and a dot for each that is still to come.
    fn score(&self) -> Text {
        let results = self.round.results();
        let mut score = Text::default();
        for &is_right in &results {
            score =
                if is_right { score.and(Tone::Good, "✓ ") } else { score.and(Tone::Bad, "✗ ") };
        }
        let at_hand = self.supply.positions.len().min(round::LENGTH);
        score.and(Tone::Faint, "· ".repeat(at_hand - results.len()))
    }

    fn draw_question(&self, frame: &mut Frame, question: &Asked, context: &Context) {
        let supplied = &self.supply.positions[question.index];
        let Puzzle { position, mistake } = &supplied.puzzle;
        let study = match question.answer {
            Some(answer) => explanation(&supplied.puzzle, answer),
            None => self.riddle(supplied, question.is_repeat),
        };
        draw_study(frame, sheet_body(frame.area()), &study);
        let verdict = question.answer.map(|answer| match mistake::is_good(mistake, answer) {
            true => Text::new(Tone::Good, "Correct."),
            false => Text::new(Tone::Bad, "Not that one.").and(Tone::Plain, " It will come again."),
        });
        let whose = words::whose_chances(mistake).filter(|_| verdict.is_some());
        let aside = whose.unwrap_or(position.rules().to_string());
        let state = if verdict.is_some() { When::AtAMistake } else { When::Running };
        let sheet = Sheet {
            title: self.name().and(Tone::Plain, "  ").then(self.score()),
            aside: Text::new(Tone::Faint, aside),
            note: self.note.clone().or(verdict).unwrap_or_default(),
            keys: context.bar(Scope::Drill, &[state]),
        };
        draw_sheet(frame, &sheet);
    }

    fn riddle(&self, supplied: &Supplied, is_repeat: bool) -> Study {
        let Puzzle { position, mistake } = &supplied.puzzle;
        let number = grouped(mistake.number as u64);
        let source = match self.supply.game_of(supplied).map(|game| day(game.started())) {
            None => format!("From an endgame: {}.", endgame::WITHOUT_MOVING),
            Some(day) if day.is_empty() || self.is_a_retry => {
                format!("Move {number} of the game.")
            }
            Some(day) => format!("Move {number} of the game of {day}."),
        };
        let task =
            if is_repeat { "You missed this one before." } else { "Play it with the arrows." };
        let card = Card {
            heading: Text::new(Tone::Strong, "What is the best move?"),
            board: None,
            words: vec![Text::plain(task), Text::default(), Text::new(Tone::Faint, source)],
        };
        let diagram = Diagram { board: *position.board(), arrows: Some(Vec::new()) };
        Study { diagram, cards: vec![card] }
    }

    /// Before the first position, while the next is awaited, and after the last.
    fn draw_pause(&self, frame: &mut Frame, context: &Context) {
        let results = self.round.results();
        let right = results.iter().filter(|&&is_right| is_right).count();
        let mut state = Vec::new();
        let rows = if let Some(progress) = self.awaited() {
            vec![progress]
        } else if !results.is_empty() {
            state.push(When::Over);
            let words = format!("{right} of {} right at the first try.", results.len());
            vec![self.score(), Text::default(), Text::new(Tone::Strong, words)]
        } else if self.supply.game_count() == 0 {
            vec![Text::plain("No games yet. Drills come from the games that you finish.")]
        } else {
            let games = count(self.supply.game_count(), "game");
            vec![Text::plain(format!("No position with a clear answer in {games}."))]
        };
        draw_message(frame, sheet_body(frame.area()), &rows);
        let keys = context.bar(Scope::Drill, &state);
        draw_sheet(frame, &Sheet { title: self.name(), keys, ..Sheet::default() });
    }
}

/// A right answer stands beside the move of the game, and a wrong one beside the best.
fn explanation(Puzzle { position, mistake }: &Puzzle, answer: Direction) -> Study {
    let other = match mistake::is_good(mistake, answer) {
        true => ("In the game", mistake.played),
        false => ("Better", mistake.best),
    };
    mistake::study(position, mistake, [("Your move", answer), other])
}

impl Screen for DrillScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if let Some(door) = &mut self.supply.door
            && door.takes(event, context)
        {
            return if door.is_turned_down() { Response::Pop } else { Response::Stay };
        }
        match context.action(Scope::Drill, event) {
            Some(Action::Slide(direction)) => self.answer(direction),
            Some(Action::Open | Action::Pause) => self.go_on(),
            Some(Action::PlayOn) => return self.analyse(),
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Drill)),
            Some(action) if action.leaves() => return Response::Pop,
            _ => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        match &self.question {
            Some(question) => self.draw_question(frame, question, context),
            None => self.draw_pause(frame, context),
        }
        if let Some(door) = &self.supply.door {
            door.draw(frame, context);
        }
    }

    fn tick(&mut self, _: &Context) -> Response {
        if let Some(schedule) = self.reading.as_ref().and_then(Job::take) {
            self.schedule = schedule;
            self.reading = None;
        }
        self.supply.update();
        if self.question.is_none() {
            self.ask_next();
        }
        Response::Stay
    }
}
