//! What each page of the viewer shows.

use twenty48_core::Position;
use twenty48_present::review::words;
use twenty48_present::{count, grouped};

use super::summary::SummaryPage;
use super::transport::Transport;
use super::{Page, ViewerScreen};
use crate::context::Context;
use crate::draw::{draw, draw_graph, draw_message, draw_sheet, draw_study, sheet_body};
use crate::frame::Frame;
use crate::input::Spot;
use crate::keymap::{Action, Scope, When};
use crate::text::{KeyLabel, Text, Tone, arrow};
use crate::view::{self, Sheet, Timeline, View};
use crate::widgets::mistake;

/// The rows of a mistake's page that the graph may not take.
const STUDY_ROWS: i32 = 18;

impl ViewerScreen {
    pub(super) fn draw_replay(&self, frame: &mut Frame, context: &Context) {
        let Transport { playback, step, .. } = &self.transport;
        let position = self.position();
        let played = playback.played(*step);
        let gained = match played {
            Some(_) => position.score() - playback.position(step - 1).score(),
            None => 0,
        };
        let timeline = Timeline {
            label: self.transport.label(self.is_live && !self.game.position().board().is_over()),
            step: *step,
            last_step: playback.last_step(),
            flags: [self.undo_flags.clone(), self.review.flags(playback)].concat(),
        };
        let mut state = vec![if self.transport.is_playing { When::Running } else { When::Paused }];
        if self.review.mistake_at(playback, *step).is_some() {
            state.push(When::AtAMistake);
        }
        let view = View {
            spawned: played.map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(context.now)),
            gained,
            clock: self.game.duration().is_some().then(|| playback.clock(*step)),
            about: self.about(),
            timeline: Some(timeline),
            notes: self.notes(&position, context),
            side: self.review.rows(),
            keys: self.keys(state, context),
            ..View::of(&position)
        };
        draw(frame, view);
    }

    pub(super) fn draw_summary(&self, frame: &mut Frame, context: &Context) {
        let body = sheet_body(frame.area());
        if let Some(review) = self.review.done() {
            let moment = review.key_moments().nth(self.selected);
            let diagram = moment.map(|moment| mistake::as_played(&self.position(), moment).diagram);
            match self.page {
                Page::Goals | Page::Endgames => self.draw_table(frame, body, review),
                _ => {
                    let way_to_loss = way_to_loss(context).unwrap_or_default();
                    SummaryPage { review, selected: self.selected, diagram, way_to_loss }
                        .draw(frame, body);
                }
            }
        } else if let Some(progress) = self.review.progress() {
            draw_message(frame, body, &[progress]);
        }
        let end = self.game.position();
        let result = format!("  {} points in {}", grouped(end.score()), count(end.moves(), "move"));
        let mut state = Vec::new();
        if !self.review.moments().is_empty() {
            state.push(When::AtAMistake);
        }
        match self.next_page() {
            Page::Goals => state.push(When::Tabbed),
            Page::Endgames => state.push(When::BeforeEndgames),
            _ => state.push(When::BeforeSummary),
        }
        if self.next_page() == Page::Goals && !self.endgames().is_empty() && self.endgame().is_err()
        {
            state.push(When::HasEndgames);
        }
        let searching = self
            .awaits_endgames
            .then(|| Text::new(Tone::Accent, "Still looking for the game's endgames..."));
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "Review").and(Tone::Strong, result),
            aside: Text::new(Tone::Faint, end.rules().to_string()),
            note: self.answer.clone().or(searching).or(self.warning()).unwrap_or_default(),
            keys: self.keys(state, context),
        };
        draw_sheet(frame, &sheet);
    }

    pub(super) fn draw_mistake(&self, frame: &mut Frame, context: &Context) {
        let Transport { playback, step, .. } = &self.transport;
        let (review, (name, mistake)) = (self.review.done())
            .zip(self.review.mistake_at(playback, *step))
            .expect("only a step with a mistake is shown as one");
        let position = self.position();
        let body = sheet_body(frame.area());
        let graph_rows = ((body.height - STUDY_ROWS) / 4).max(0);
        let graph_rows = if graph_rows < 2 { 0 } else { graph_rows + 1 };
        let (study, graph) = body.split_rows(body.height - graph_rows);
        draw_study(frame, study, &mistake::as_played(&position, mistake));
        draw_graph(frame, graph.split_rows(1).1, &mistake::graph(review, Some(mistake.number)));

        let [number, last] =
            [mistake.number, playback.game().moves().len()].map(|n| grouped(n as u64));
        let score = format!("score {}", grouped(position.score()));
        let repeats = words::repeats(mistake).map(Text::plain);
        let sheet = Sheet {
            title: Text::new(Tone::Accent, name)
                .and(Tone::Strong, format!("  move {number} of {last}")),
            aside: Text::new(Tone::Faint, words::whose_chances(mistake).unwrap_or(score)),
            note: self.answer.clone().or(self.warning()).or(repeats).unwrap_or_default(),
            keys: self.keys(Vec::new(), context),
        };
        draw_sheet(frame, &sheet);
    }

    fn keys(&self, mut state: Vec<When>, context: &Context) -> Vec<KeyLabel> {
        if !self.transport.is_playing && self.endgame().is_ok() {
            state.push(When::AtAnEndgame);
        }
        state.extend(self.lesson().map(|_| When::HasALesson));
        context.bar(self.scope(), &state)
    }

    fn warning(&self) -> Option<Text> {
        self.warning.as_ref().map(|warning| Text::new(Tone::Bad, warning))
    }

    fn notes(&self, position: &Position, context: &Context) -> Vec<Text> {
        let Transport { playback, step, .. } = &self.transport;
        if let Some(field) = &self.wanted_move {
            let last = playback.game().moves().len();
            let prompt = format!("Go to move (0-{last}): {}", field.shown());
            return vec![Text::new(Tone::Accent, prompt)];
        }
        let mut notes = Vec::from_iter(self.answer.clone());
        if let Some(advice) = &self.advice {
            let hint_key = context.settings.keymap.first_key(Scope::Viewer, Action::Hint);
            notes.extend(advice.notes(&hint_key.unwrap_or_default()));
        }
        if *step > 0 && playback.played(*step).is_none() {
            notes.push(Text::new(Tone::Selected, " Undo "));
        }
        notes.extend(self.review.notes(playback, *step));
        notes.extend(self.warning());
        notes.push(self.caption(position));
        notes
    }

    fn caption(&self, position: &Position) -> Text {
        let Transport { playback, step, .. } = &self.transport;
        let [number, last] =
            [position.moves(), playback.game().moves().len()].map(|n| grouped(n as u64));
        let mut caption = format!("Move {number} of {last}");
        if let Some(played) = playback.played(*step) {
            caption += &format!(": {} {:5}", arrow(played.direction()), played.direction());
        }
        let board = position.board();
        let state = match (self.transport.is_at_end(), board.is_won(), board.is_over()) {
            (false, ..) => "",
            (true, true, true) => "  Won, and no move is left.",
            (true, false, true) => "  No move is left.",
            (true, _, false) if self.is_live => "  Not over; new moves show here.",
            (true, _, false) => "  The recording ends here. The game is not over.",
        };
        Text::new(Tone::Faint, caption).and(Tone::Plain, state)
    }

    fn about(&self) -> String {
        let game = &self.game;
        let about = view::about_game(game);
        // Only an import has a mode, and it has no player.
        match game.mode().or(game.player()) {
            Some(name) => format!("{about}  {name}"),
            None => about,
        }
    }
}

fn way_to_loss(context: &Context) -> Option<Text> {
    let label = context.settings.keymap.label(Scope::Summary, Action::TurningPoint, "")?;
    let words = Text::new(Tone::Faint, format!("Press {} to see it", label.keys));
    Some(words.in_one_piece(".").leading_to(Spot::Key(label.press?)))
}
