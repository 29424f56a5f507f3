//! The play loop: keys become actions, and accepted actions become history.

mod clock;
mod hint;
mod notices;
mod records;
mod table;

use std::time::Duration;

use twenty48_core::{Direction, Key};
use twenty48_present as present;
use twenty48_replay::{Recorder, Setup};

use self::clock::Clock;
use self::hint::Hint;
use self::notices::{Kind, Notices};
use self::records::Records;
pub(super) use self::table::Table;
use super::{help, viewer};
use crate::Theme;
use crate::app::{App, Next, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::draw;
use crate::line::{KeyLabel, Line, Tone};
use crate::terminal::{Closed, Press};
use crate::view::Ending;

/// The least time for which the classic theme shows an ending.
const CLASSIC_ENDING: Duration = Duration::from_secs(1);
/// The least time between a frame and one for the clock alone, which a slow link would notice.
const CLOCK_REST: Duration = Duration::from_millis(250);

pub(crate) fn play(
    app: &mut App,
    recorder: Recorder,
    warning: Option<String>,
) -> Result<Next, Closed> {
    // Leaving appends a right claim, so this is the last chance to say that a paste was cut short.
    let score = recorder.game().position().score();
    let warning =
        warning.or(recorder.resumed_claim().and_then(|claim| present::claim_against(claim, score)));
    run(app, recorder, warning.map(|warning| Line::new(Tone::Bad, warning)), false)
}

/// Plays on from a replay's position. `None` when the player goes back to the replay.
pub(super) fn practise(app: &mut App, setup: Setup, after_move: usize) -> Outcome<Next> {
    let welcome =
        Line::new(Tone::Accent, format!("Practice from move {}, with new spawns.", after_move + 1));
    let next = run(app, Recorder::in_library(setup, &app.library), Some(welcome), true)?;
    Ok(Some(next).filter(|next| !matches!(next, Next::Menu)))
}

fn run(
    app: &mut App,
    recorder: Recorder,
    notice: Option<Line>,
    is_practice: bool,
) -> Result<Next, Closed> {
    let mut play = Play {
        clock: Clock::stopped_at(recorder.clock()),
        records: Records::new(app, &recorder),
        table: Table::new(recorder),
        hint: None,
        notices: Notices::default(),
        is_practice,
        is_asking: false,
        ended_at: app.now(),
        is_leaving: false,
    };
    play.notices.post(Kind::Warning, notice, app.now());
    let next = app.show(&mut play);
    let mut recorder = play.table.recorder;
    recorder.wait_until(play.clock.read(app.now()));
    app.leave(recorder);
    next
}

struct Play {
    table: Table,
    clock: Clock,
    records: Records,
    hint: Option<Hint>,
    notices: Notices,
    /// Whether the way out leads back to a replay instead of the menu.
    is_practice: bool,
    /// Whether "new game?" waits for its answer.
    is_asking: bool,
    ended_at: Duration,
    /// A key has answered a classic ending that has not had its second yet.
    is_leaving: bool,
}

impl Play {
    fn waits_at_ending(&self, app: &App) -> bool {
        app.settings.theme == Theme::Classic && self.table.ending.is_some()
    }

    fn act(&mut self, action: Action, app: &mut App) -> Outcome<Next> {
        match action {
            Action::Slide(direction) => self.record(Key::Slide(direction), app),
            Action::Undo if app.settings.undo => self.record(Key::Undo, app),
            Action::Undo => {
                let refusal = Line::plain("Undo is turned off in the configuration.");
                self.notices.post(Kind::Warning, Some(refusal), app.now());
            }
            Action::Hint if self.hint.is_none() && !self.table.is_over() => {
                self.hint = Some(Hint::ask(app, self.table.recorder.game().position()));
            }
            Action::Review if self.table.is_over() || self.waits_at_ending(app) => {
                return viewer::review(app, self.table.recorder.replay());
            }
            Action::Hint | Action::Review => {}
            Action::NewGame => self.is_asking = true,
            Action::Menu => return Ok(Some(Next::Menu)),
            Action::Help => {
                self.clock.set_running(false, app.now());
                help::playing(app)?;
            }
            Action::Quit if app.settings.theme == Theme::Classic => {
                (self.table.ending, self.ended_at) = (Some(Ending::Quit), app.now());
            }
            Action::Quit => return Ok(Some(Next::Quit)),
        }
        Ok(None)
    }

    fn record(&mut self, key: Key, app: &App) {
        if !self.table.press(key, self.clock.read(app.now()), app) {
            return;
        }
        (self.hint, self.ended_at, self.is_leaving) = (None, app.now(), false);
        let split = self.records.split(&self.table.recorder);
        self.notices.post(Kind::Split, split, app.now());
        if self.table.ending == Some(Ending::Won) && !self.waits_at_ending(app) {
            let win = Line::new(Tone::Good, "You win! Keep going for a higher score.");
            self.notices.post(Kind::Win, Some(win), app.now());
        }
    }

    /// Any key quits, but only after a second. Moves in that second were meant for the game.
    fn answer_ending(&mut self, action: Option<Action>, app: &mut App) -> Outcome<Next> {
        match action {
            Some(action @ (Action::Undo | Action::Review)) => return self.act(action, app),
            Some(Action::Slide(_)) if app.now() < self.ended_at + CLASSIC_ENDING => {}
            _ => self.is_leaving = true,
        }
        Ok(None)
    }

    fn notes(&self) -> Vec<Line> {
        let question = Line::new(Tone::Accent, "Start a new game? y/n")
            .and(Tone::Faint, "  This one stays saved.");
        let over = match self.table.ending {
            Some(Ending::Lost) => Some(Line::plain("No move is left.")),
            Some(Ending::WonAndLost) => Some(Line::plain("You made 2048, and no move is left.")),
            _ => None,
        };
        let hint = self.hint.iter().flat_map(Hint::notes);
        let notices = self.notices.lines();
        self.is_asking
            .then_some(question)
            .into_iter()
            .chain(over)
            .chain(hint)
            .chain(notices)
            .collect()
    }

    fn keys(&self, app: &App) -> Vec<KeyLabel> {
        let (waits, is_over) = (self.waits_at_ending(app), self.table.is_over());
        let keys = [
            (Action::Review, "review", is_over || waits),
            (Action::Undo, "undo", app.settings.undo),
            (Action::Hint, "hint", !is_over && !waits),
            (Action::Menu, "back to replay", !waits && self.is_practice),
            (Action::NewGame, "new", !waits),
            (Action::Menu, "menu", !waits && !self.is_practice),
            (Action::Help, "help", !waits),
            (Action::Quit, "quit", !waits),
        ];
        let letters = Direction::ALL.map(|direction| app.key(Action::Slide(direction))).concat();
        let moves = (!is_over && !waits).then(|| (format!("arrows/{letters}"), "move"));
        let others =
            keys.into_iter().filter(|key| key.2).map(|(action, does, _)| (app.key(action), does));
        let exceptions = waits.then(|| ("Or".into(), "press"));
        moves.into_iter().chain(exceptions).chain(others).collect()
    }
}

impl Screen for Play {
    type Exit = Next;

    fn tick(&mut self, app: &App) -> Option<Next> {
        let (now, game) = (app.now(), self.table.recorder.game());
        let has_begun = !game.moves().is_empty() || game.undos() > 0;
        let has_stopped =
            self.table.is_over() || self.waits_at_ending(app) || self.table.recorder.is_full();
        self.clock.set_running(has_begun && !has_stopped, now);
        self.table.tick(app);
        if self.hint.as_mut().is_some_and(Hint::update) {
            self.table.recorder.hint();
        }
        let record = self.records.update(&self.table.recorder);
        self.notices.post(Kind::Record, record, now);
        self.notices.expire(now);
        (self.is_leaving && now >= self.ended_at + CLASSIC_ENDING).then_some(Next::Quit)
    }

    fn patience(&self, app: &App) -> Option<Duration> {
        let now = app.now();
        let clock = self.clock.next_second(now).map(|wait| wait.max(CLOCK_REST));
        let notice = self.notices.next_expiry_in(now).map(|wait| wait.max(CLOCK_REST));
        let leaving = self.is_leaving.then(|| (self.ended_at + CLASSIC_ENDING).saturating_sub(now));
        [self.table.patience(), clock, notice, leaving].into_iter().flatten().min()
    }

    fn draw(&self, canvas: &Canvas, app: &App) {
        let mut view = self.table.view(self.clock.read(app.now()), app);
        view.best = Some(self.records.best(&self.table.recorder).unwrap_or(0));
        // A question comes before even a warning, since a small window has one row for both.
        let at = if self.is_asking { 0 } else { view.notes.len() };
        view.notes.splice(at..at, self.notes());
        view.ending.take_if(|_| self.is_asking);
        view.side = self.records.table();
        view.keys = self.keys(app);
        draw(canvas, &view);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Next> {
        self.table.animation = None;
        let back =
            (self.is_practice && press == Press::Escape && !self.is_asking).then_some(Action::Menu);
        let action = app.action(press).or(back);
        if self.waits_at_ending(app) {
            return self.answer_ending(action, app);
        }
        match (std::mem::take(&mut self.is_asking), press, action) {
            (true, Press::Char('y') | Press::Enter, _) => {
                let rules = self.table.recorder.game().position().rules();
                Ok(Some(app.new_game(Setup::random(rules))))
            }
            (true, Press::Char('n'), _) | (_, _, None) => Ok(None),
            (_, _, Some(action)) => self.act(action, app),
        }
    }
}
