//! Playing: keys become actions, and accepted actions become history.

mod accuracy;
mod again;
mod caution;
mod club_race;
mod ending;
mod ghost;
mod last_word;
mod notices;
mod picture;
mod records;
mod run;
mod stopwatch;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use twenty48_core::Key;
use twenty48_present::Endings;
use twenty48_present::club::{Feed, RaceNote};
use twenty48_present::{self as present, GameFile, Ghost};
use twenty48_replay::{Mark, Purpose, Recorder, Replay};

use self::caution::Question;
use self::club_race::ClubRace;
use self::last_word::LastWord;
use self::notices::{Notices, Topic};
use self::records::Records;
use self::run::Run;
use self::stopwatch::Stopwatch;
use crate::context::Context;
use crate::draw::draw;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::thinking::{self, Door, ReviewState};
use crate::widgets::advice::Advice;
use crate::widgets::exporting::Exporting;
use crate::widgets::following::Following;
use crate::widgets::live_game::{Ending, LiveGame};
use crate::widgets::{files, sharing};

/// The least time between a frame and one for the clock alone, which a slow link would notice.
const CLOCK_REST: Duration = Duration::from_millis(250);

pub(super) struct PlayScreen {
    game: LiveGame,
    ghost: Option<Ghost>,
    /// The ghost's game, if it may go on.
    following: Option<Following>,
    club_race: Option<ClubRace>,
    /// Whether the way back leads to the club, and not to the menu.
    is_from_the_club: bool,
    clock: Stopwatch,
    records: Records,
    run: Run,
    door: Door,
    /// For the accuracy, once the game is over.
    review: Option<ReviewState>,
    advice: Option<Advice>,
    notices: Notices,
    question: Option<Question>,
    /// What the last key asked for, with the warning that it got instead.
    warned: Option<(Action, String)>,
    last_word: Option<LastWord>,
    /// What the last key copied or exported. It stays until the next, since it has a path to read.
    shared: Option<Text>,
    export: Option<Exporting>,
    /// Where the game was saved last, to tell when that changes.
    path: Option<PathBuf>,
}

impl PlayScreen {
    pub(super) fn new(
        recorder: Recorder,
        warning: Option<String>,
        context: &Context,
    ) -> PlayScreen {
        if recorder.replay().origin().is_none_or(|from| from.purpose != Purpose::Race) {
            return PlayScreen::with(recorder, None, warning, context);
        }
        let ghost = context.stores.ghosts.load(recorder.replay());
        let lost =
            ghost.is_none().then(|| "The game that this one raced is no longer at hand.".into());
        PlayScreen::with(recorder, ghost.map(Rc::new), warning.or(lost), context)
    }

    pub(super) fn race(
        recorder: Recorder,
        ghost: Rc<Replay>,
        file: Option<GameFile>,
        context: &Context,
    ) -> PlayScreen {
        if recorder.path().is_some() {
            context.stores.ghosts.store(recorder.replay(), &ghost);
        }
        let warning = present::wrong_claim(&ghost.verify());
        let following = Following::of(&ghost, file, context);
        PlayScreen { following, ..PlayScreen::with(recorder, Some(ghost), warning, context) }
    }

    pub(super) fn in_club(
        recorder: Recorder,
        feed: Feed,
        race: RaceNote,
        context: &Context,
    ) -> PlayScreen {
        let club_race = Some(ClubRace::new(feed, race, context));
        PlayScreen {
            club_race,
            is_from_the_club: true,
            ..PlayScreen::with(recorder, None, None, context)
        }
    }

    pub(super) fn daily_in_club(recorder: Recorder, context: &Context) -> PlayScreen {
        PlayScreen { is_from_the_club: true, ..PlayScreen::new(recorder, None, context) }
    }

    fn with(
        mut recorder: Recorder,
        ghost: Option<Rc<Replay>>,
        warning: Option<String>,
        context: &Context,
    ) -> PlayScreen {
        recorder.wake_with(context.waker.clone());
        let mut notices = Notices::default();
        // Leaving appends a right claim, so this is the last chance to say that a paste was cut short.
        let score = recorder.game().position().score();
        let claim = recorder.resumed_claim().filter(|_| !recorder.has_new_keys()).unwrap_or(score);
        if let Some(warning) = warning.or(present::claim_against(claim, score)) {
            notices.post(Topic::Warning, Text::new(Tone::Bad, warning), context.now);
        }
        let so_far = recorder.replay().verify();
        let mut screen = PlayScreen {
            ghost: ghost.map(Ghost::new),
            following: None,
            club_race: None,
            is_from_the_club: false,
            door: Door::before_live(&recorder, context),
            clock: Stopwatch::stopped_at(recorder.clock()),
            run: Run::new(&so_far),
            records: Records::new(&recorder, so_far, context),
            review: None,
            path: recorder.path().map(PathBuf::from),
            game: LiveGame::new(recorder),
            advice: None,
            notices,
            question: None,
            warned: None,
            last_word: None,
            shared: None,
            export: None,
        };
        screen.meet_ending(context);
        screen
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        if self.holds_back(action, context) {
            Response::Stay
        } else {
            self.carry_out(action, context)
        }
    }

    fn carry_out(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Slide(direction) => self.record(Key::Slide(direction), context),
            Action::Undo | Action::Hint if self.is_racing_live() => {
                self.refuse("A club race has no undo and no hints.", context);
            }
            Action::Back | Action::Menu if self.club_race.is_some() => return Response::Pop,
            // The club's screen opens anew, since its library has changed.
            Action::Back if self.is_from_the_club => {
                return Response::Replace(Route::club(context));
            }
            Action::Undo if context.settings.undo => self.record(Key::Undo, context),
            Action::Undo => self.refuse("Undo is turned off in the settings.", context),
            Action::Hint if !context.settings.hints => {
                self.refuse("Hints are turned off in the settings.", context);
            }
            Action::Hint if !self.game.is_over() => self.ask_for_hint(context),
            Action::Review if self.may_review() => return self.review(),
            Action::Retry if self.may_retry_at_once() => return self.retry(context),
            Action::Restart => return self.restart(context),
            // A replay tells the seed, and a card does not.
            Action::Copy if self.game.is_over() => self.share(action, context),
            Action::CopyCard if self.game.ending.is_some() => self.share(action, context),
            Action::Export if self.game.ending.is_some() => self.export(),
            Action::Compare
                if let Some(ghost) = self.ghost.as_ref().filter(|_| self.game.is_over()) =>
            {
                let own = ("You".into(), self.game.recorder.replay().clone());
                let ghost = (Ghost::NAMELESS.into(), Replay::clone(&ghost.replay()));
                return Response::Push(Route::compare(own, ghost));
            }
            Action::NewGame if self.game.is_over() => return self.start_anew(context),
            Action::NewGame => self.question = Some(Question::NewGame),
            Action::Menu | Action::Back => return Response::StartOver(Route::Menu),
            Action::Help => return Response::Push(Route::Help(Scope::Play)),
            Action::Quit if context.settings.theme.endings == Endings::WaitForKey => {
                self.last_word = Some(LastWord::new(None, context.now));
            }
            Action::Quit => return Response::Quit,
            _ => {}
        }
        Response::Stay
    }

    /// A key that has something to do at this ending does that, and any other ends the program.
    fn answer_last_word(&mut self, event: &Event, context: &mut Context) -> Response {
        let action = context.action(Scope::Ending, event);
        self.warned.take_if(|(warned, _)| Some(*warned) != action);
        let applies = |action: &Action| match action {
            Action::Undo | Action::Review => true,
            Action::Retry => self.is_from_a_board(),
            Action::Copy | Action::CopyCard | Action::Export => self.game.is_over(),
            Action::Compare => self.ghost.is_some() && self.game.is_over(),
            _ => false,
        };
        if let Some(action) = action.filter(applies) {
            return self.act(action, context);
        }
        if let Some(last_word) = &mut self.last_word {
            last_word.answer(matches!(action, Some(Action::Slide(_))), context.now);
        }
        Response::Stay
    }

    fn may_review(&self) -> bool {
        self.game.ending.is_some() || self.last_word.is_some()
    }

    /// A win, or an ending that waits for a key, can stand before a game that goes on later.
    fn is_marked_by_a_review(&self) -> bool {
        let recorder = &self.game.recorder;
        !recorder.game().position().board().is_over() && !recorder.marks().contains(&Mark::Hint)
    }

    fn review(&mut self) -> Response {
        if self.is_marked_by_a_review() {
            self.game.recorder.hint();
        }
        Response::Push(Route::Review(Box::new(self.game.recorder.replay().clone())))
    }

    fn share(&mut self, action: Action, context: &mut Context) {
        self.game.recorder.settle();
        let replay = self.game.recorder.claimed_replay();
        self.shared = Some(sharing::share(action, &replay, self.game.recorder.path(), context));
    }

    fn export(&mut self) {
        let recorder = &mut self.game.recorder;
        recorder.settle();
        let path = recorder.path().unwrap_or(Path::new("twenty48"));
        self.export = Some(Exporting::new(recorder.claimed_replay(), path));
    }

    fn follow_file(&mut self, context: &Context) {
        let Some(path) = self.game.recorder.path() else { return };
        if self.path.as_deref() == Some(path) {
            return;
        }
        if self.path.replace(path.into()).is_some() {
            let news = format!(
                "Its file now holds something else, so the game is saved as {}.",
                files::name(path)
            );
            self.notices.post(Topic::Warning, Text::new(Tone::Bad, news), context.now);
        } else if let Some(ghost) = &self.ghost {
            // The cache goes by the race's start, which is its first move.
            context.stores.ghosts.store(self.game.recorder.replay(), &ghost.replay());
        }
    }

    fn follow_ghost(&mut self, context: &Context) {
        let Some(game) = self.following.as_ref().and_then(Following::news) else { return };
        if self.game.recorder.path().is_some() {
            context.stores.ghosts.store(self.game.recorder.replay(), &game);
        }
        self.ghost = Some(Ghost::new(game.into()));
    }

    /// Then the clock runs from the countdown's end, and stands still for nothing.
    fn is_racing_live(&self) -> bool {
        self.club_race.as_ref().is_some_and(ClubRace::is_running)
    }

    fn ask_for_hint(&mut self, context: &Context) {
        let position = self.game.recorder.game().position();
        Advice::ask(&mut self.advice, || thinking::rate(context, self.door.pass(), position));
    }

    fn record(&mut self, key: Key, context: &Context) {
        if !self.game.press(key, self.clock.read(context.now), context) {
            return;
        }
        if let Some(race) = &mut self.club_race {
            race.follow(&self.game.recorder, context);
        }
        // A finished game needs no hint, and its review would wait for the hint's solving.
        self.advice =
            self.advice.take().and_then(Advice::outdated).filter(|_| !self.game.is_over());
        self.last_word = None;
        self.review = None;
        if !self.game.recorder.game().position().board().is_won() {
            self.notices.withdraw(Topic::Win);
        }
        if let Some(split) = self.run.split(&self.game.recorder, &self.records.others.times) {
            self.notices.post(Topic::Split, split, context.now);
        }
        // An ending tells of these itself, and may need their rows.
        if self.game.ending.is_some() {
            self.notices.withdraw(Topic::Record);
        }
        if self.game.is_over() {
            self.notices.withdraw(Topic::Win);
            self.notices.withdraw(Topic::Split);
        }
        self.meet_ending(context);
    }

    fn meet_ending(&mut self, context: &Context) {
        let Some(ending) = self.game.ending else { return };
        if context.settings.theme.endings == Endings::WaitForKey {
            self.last_word = Some(LastWord::new(Some(ending), context.now));
        } else if ending == Ending::Won {
            let win = Text::new(Tone::Good, "You win! Keep going for a higher score.");
            self.notices.post(Topic::Win, win, context.now);
        }
    }

    fn refuse(&mut self, reason: &str, context: &Context) {
        self.notices.post(Topic::Warning, Text::plain(reason), context.now);
    }

    /// That of a win stays as long as its notice, so that a fast player sees it too.
    fn shows_panel(&self, context: &Context) -> bool {
        let is_due = self.game.ending.is_some() || self.notices.has(Topic::Win);
        is_due && context.settings.theme.endings == Endings::PlayOn
    }

    fn time_to_quit(&self, now: Duration) -> Option<Duration> {
        self.last_word.as_ref()?.time_left(now)
    }
}

impl Screen for PlayScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        match event {
            Event::Key(_) | Event::Drag(_) => {
                self.game.animation = None;
                self.shared = None;
            }
            Event::Paste(_) => {
                self.refuse("Pasted text is not played. Paste a game in the menu.", context);
                return Response::Stay;
            }
            _ => return Response::Stay,
        }
        if self.door.takes(event, context) {
            if !self.door.is_open() {
                self.advice = None;
            }
            return Response::Stay;
        }
        if self.export.as_mut().is_some_and(|export| export.takes(event, context)) {
            return Response::Stay;
        }
        if self.last_word.is_some() {
            return self.answer_last_word(event, context);
        }
        match self.question.take() {
            Some(Question::NewGame) => return self.answer_new_game(event, context),
            Some(Question::LeaveRace(by)) => return self.answer_leaving(by, event, context),
            None => {}
        }
        let action = context.action(Scope::Play, event);
        self.warned.take_if(|(warned, _)| Some(*warned) != action);
        if action.is_none() && event.is_in_another_script() {
            self.refuse(
                "Keys must be Latin: turn the input method off, or use the arrows.",
                context,
            );
        }
        action.map_or(Response::Stay, |action| self.act(action, context))
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        draw(frame, self.view(context));
        self.door.draw(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        let now = context.now;
        self.door.update();
        Exporting::update(&mut self.export, &mut self.shared);
        let recorder = &mut self.game.recorder;
        if self.advice.as_mut().is_some_and(Advice::update) {
            recorder.hint();
        }
        if self.records.update(recorder) && self.game.ending.is_none() {
            self.notices.post(Topic::Record, Text::new(Tone::Good, "New best score!"), now);
        }
        if self.game.is_over() && self.shows_panel(context) && self.door.is_open() {
            let game = self.game.recorder.game();
            self.review.get_or_insert_with(|| accuracy::review(game, &self.door, context)).update();
        }
        let recorder = &self.game.recorder;
        let has_begun = !recorder.game().moves().is_empty() || recorder.game().undos() > 0;
        let has_stopped = recorder.is_full() || self.game.is_over() || self.last_word.is_some();
        self.clock.set_running(has_begun && !has_stopped || self.is_racing_live(), now);
        self.game.tick(now);
        self.follow_file(context);
        self.follow_ghost(context);
        if let Some(race) = &mut self.club_race {
            race.tick(context);
        }
        self.notices.expire(now);
        if self.time_to_quit(now) == Some(Duration::ZERO) { Response::Quit } else { Response::Stay }
    }

    fn patience(&self, context: &Context) -> Option<Duration> {
        let now = context.now;
        let clock = self.clock.next_second(now).map(|wait| wait.max(CLOCK_REST));
        let notice = self.notices.next_expiry_in(now).map(|wait| wait.max(CLOCK_REST));
        [self.game.patience(), clock, notice, self.time_to_quit(now)].into_iter().flatten().min()
    }

    fn cover(&mut self, context: &Context) {
        self.clock.set_running(self.is_racing_live(), context.now);
        // The review's own screen would do the same work a second time.
        self.review.take_if(|review| review.done().is_none());
    }

    fn recorder(&mut self) -> Option<&mut Recorder> {
        Some(&mut self.game.recorder)
    }

    fn close(self: Box<Self>, context: &Context) -> Option<Recorder> {
        let mut recorder = self.game.recorder;
        recorder.wait_until(self.clock.read(context.now));
        if let Some(race) = self.club_race {
            race.close(&recorder, context);
        }
        Some(recorder)
    }
}
