//! What stands around the board during a try, and after it.

use twenty48_core::Position;
use twenty48_present::count;
use twenty48_present::endgame::{Slip, Tally, WITHOUT_MOVING, exact_percent};

use super::judged::{Judged, SLIPS_KEPT};
use super::{EndgameScreen, Phase};
use crate::context::Context;
use crate::keymap::{Scope, When};
use crate::text::{Text, Tone, named_arrow};
use crate::view::{StepFlag, Timeline, View};
use crate::widgets::analysed_game::table_figures;

impl EndgameScreen {
    pub(super) fn view<'a>(&'a self, position: &'a Position, context: &Context) -> View<'a> {
        let judged = Judged::of(&self.analysed);
        let mut view = self.analysed.view(position, context.now);
        let figures = self.figures(position, context);
        let mut state = Vec::new();
        view.about = self.about();
        view.notes.extend(self.note.clone());
        match self.phase {
            Phase::Dealing(_) => view.notes.extend(self.solving()),
            Phase::Playing | Phase::Judging { .. } => {
                state.push(When::Running);
                view.notes.extend(self.notes_in_play(&judged, figures));
            }
            Phase::Ended { made, on_view, is_saved } => {
                state.push(When::Over);
                state.extend(judged.slips.first().map(|_| When::AtAMistake));
                let verdict = verdict(&judged, made, is_saved);
                view.notes.extend(notes_at_the_end(&judged, figures, verdict, on_view));
                view.timeline = Some(self.timeline(on_view));
            }
        }
        view.keys = context.bar(Scope::Endgame, &state);
        view
    }

    fn tally(&self) -> Tally<'_> {
        Tally::of(&self.tries, &self.training.series(self.was_shown))
    }

    fn about(&self) -> String {
        let tally = self.tally();
        let about = format!("Endgame: {}", self.training.name());
        if tally.is_empty() { about } else { format!("{about}  {tally}") }
    }

    fn solving(&self) -> Vec<Text> {
        match self.analysed.analyst().and_then(|analyst| analyst.solving()) {
            Some(bar) => vec![bar, Text::new(Tone::Faint, "Only once, since the table is kept.")],
            None => Vec::new(),
        }
    }

    /// The last slip stays until the next, so that a fast player sees it too.
    fn notes_in_play(&self, judged: &Judged, figures: Option<Text>) -> Vec<Text> {
        let shows_chances = self.training.shows_chances;
        let mut notes = Vec::new();
        if self.note.is_none() {
            notes.push(match judged.slips.last() {
                Some(slip) => reproach(slip, shows_chances),
                None => Text::plain(format!(
                    "Make {} {WITHOUT_MOVING}.",
                    self.training.endgame.target()
                )),
            });
        }
        notes.extend(figures.filter(|_| shows_chances));
        notes
    }

    /// `None` where no move is allowed.
    fn figures(&self, position: &Position, context: &Context) -> Option<Text> {
        let table = self.analysed.opinion(position.board())?.table?;
        table.best().map(|_| table_figures(&table, context))
    }

    fn timeline(&self, step: usize) -> Timeline {
        let last_step = self.analysed.game.moves().len();
        let flag = |step| StepFlag { step, symbol: '✗', tone: Tone::Bad };
        let flags = self.slip_steps().map(flag).collect();
        // In a small window it takes the row of the tally.
        Timeline { label: self.tally().to_string(), step, last_step, flags }
    }
}

fn verdict(judged: &Judged, made: bool, is_saved: bool) -> Text {
    let (tone, result) = if made { (Tone::Good, "Made") } else { (Tone::Bad, "Lost") };
    let slips = count(judged.slips.len(), "slip");
    let sequel = match judged.slips.len() {
        slips if slips == 0 || !is_saved => String::new(),
        1 => " It is kept for your drills.".into(),
        ..=SLIPS_KEPT => " They are kept for your drills.".into(),
        _ => format!(" The worst {SLIPS_KEPT} are kept for drills."),
    };
    let how = format!(", with a fit of {:.2} and {slips}.{sequel}", judged.fit);
    Text::new(tone, result).and(Tone::Plain, how)
}

fn notes_at_the_end(
    judged: &Judged,
    figures: Option<Text>,
    verdict: Text,
    on_view: usize,
) -> Vec<Text> {
    let slip_on_view = judged.slips.iter().find(|&&(step, _)| step == on_view);
    let mut notes = vec![slip_on_view.map_or(verdict, |slip| reproach(slip, true))];
    let worst = || judged.worst_first().first().map(|slip| reproach(slip, true));
    notes.extend(figures.or_else(worst));
    notes
}

fn reproach((step, slip): &(usize, Slip), with_figures: bool) -> Text {
    let mut words = format!("Move {}: sliding {} was a slip", step + 1, slip.played);
    if with_figures {
        let [from, to] = slip.figures().map(exact_percent);
        words += &format!(", {from} → {to}");
    }
    Text::new(Tone::Bad, words)
        .and(Tone::Plain, "; ")
        .and(Tone::Good, named_arrow(slip.best))
        .and(Tone::Plain, " was better.")
}
