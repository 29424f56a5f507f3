//! A club race beside the board. It shows the others' scores, and never their boards.

use twenty48_present::club::{Feed, Progress, RaceNote, Racer, rank_racers};
use twenty48_present::grouped;
use twenty48_replay::Recorder;

use crate::context::Context;
use crate::text::{Text, Tone, fitted};
use crate::widgets::columns;
use crate::widgets::racing::{self, Seat};

/// With these, the rows fit beside the usual board in 80 columns.
const NAME_WIDTH: i32 = 7;
const RESULT_WIDTH: i32 = 8;
const MOST_ROWS: usize = 8;

pub(super) struct ClubRace {
    feed: Feed,
    note: RaceNote,
    /// Until the player has their result.
    seat: Option<Seat>,
    /// From the game itself, so that it waits for no folder.
    own: Racer,
    /// The best first.
    racers: Vec<Racer>,
}

impl ClubRace {
    pub(super) fn new(feed: Feed, note: RaceNote, context: &Context) -> ClubRace {
        let own_folder = context.publisher.as_ref().and_then(|it| it.own_folder());
        let own = Racer {
            folder: own_folder.unwrap_or_default(),
            name: "You".into(),
            game: None,
            score: 0,
            top_tile: None,
            progress: Progress::Playing,
            rank: None,
        };
        let seat = Some(Seat::take(note.clone(), context));
        ClubRace { feed, note, seat, own, racers: Vec::new() }
    }

    pub(super) fn is_running(&self) -> bool {
        self.seat.is_some()
    }

    /// Takes in a move of the player's, and hands the game in if that settles it.
    pub(super) fn follow(&mut self, recorder: &Recorder, context: &Context) {
        if !self.is_running() {
            return;
        }
        let end = recorder.game().position();
        self.own.score = end.score();
        self.own.top_tile = end.board().top_tile();
        if self.own.top_tile >= Some(self.note.tile) || end.board().is_over() {
            self.own.progress = self.note.progress(&recorder.replay().verify());
            self.hand_in(recorder, context);
            self.seat = None;
        }
    }

    pub(super) fn tick(&mut self, context: &Context) {
        if let Some(seat) = &mut self.seat {
            seat.keep(context);
        }
        self.racers = self.feed.club().map(|club| club.racers(&self.note)).unwrap_or_default();
        self.racers.retain(|racer| racer.folder != self.own.folder);
        self.racers.insert(0, self.own.clone());
        rank_racers(&mut self.racers);
    }

    pub(super) fn close(mut self, recorder: &Recorder, context: &Context) {
        if let Some(seat) = self.seat.take() {
            self.hand_in(recorder, context);
            seat.give_up(context);
        }
    }

    fn hand_in(&self, recorder: &Recorder, context: &Context) {
        if let Some(publisher) = &context.publisher {
            publisher.hand_in(&self.note, &recorder.claimed_replay());
        }
    }

    fn is_own(&self, racer: &Racer) -> bool {
        racer.folder == self.own.folder
    }

    /// The leaders, and the player wherever they stand.
    pub(super) fn rows(&self) -> Vec<Text> {
        let mut rows = vec![Text::new(Tone::Faint, format!("RACE TO {}", self.note.tile))];
        for (index, racer) in self.racers.iter().enumerate() {
            if index + 1 < MOST_ROWS || self.is_own(racer) {
                rows.push(self.row(racer));
            }
        }
        rows
    }

    fn row(&self, racer: &Racer) -> Text {
        let tone = if self.is_own(racer) { Tone::Strong } else { Tone::Plain };
        let tile = racer.top_tile.map(columns::tile).unwrap_or(Text::spaces(6));
        let result = result(racer);
        let gap = Text::spaces((1 + RESULT_WIDTH - result.width()).max(1));
        Text::new(tone, fitted(&racer.name, NAME_WIDTH) + " ").then(tile).then(gap).then(result)
    }

    /// It stands in for the rows too, where the window has no room for those.
    pub(super) fn note(&self) -> Text {
        let tile = self.note.tile;
        let own = self.racers.iter().find(|racer| self.is_own(racer)).unwrap_or(&self.own);
        if let Some(rank) = own.rank {
            let is_open = self.racers.iter().any(|racer| !racer.progress.is_final());
            let so_far = if is_open { " so far" } else { "" };
            let (time, of) = (own.progress, self.racers.len());
            let words = format!("You made {tile} in {time}: rank {rank} of {of}{so_far}.");
            return Text::new(Tone::Good, words);
        }
        let note = Text::new(Tone::Faint, format!("Race to {tile}."));
        match self.racers.iter().find(|racer| !self.is_own(racer)) {
            Some(best) => note.and(Tone::Faint, format!(" {}: ", best.name)).then(result(best)),
            None => note,
        }
    }
}

/// The score for as long as the racer is on their way.
fn result(racer: &Racer) -> Text {
    match racer.progress {
        Progress::Playing => Text::plain(grouped(racer.score)),
        _ => racing::progress(racer),
    }
}
