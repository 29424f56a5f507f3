//! What each direction of one move was worth, and which one is advised.

use twenty48_core::{Direction, Rules};

use super::trial::{Aim, Trial};
use super::turn::{Setting, Turn};
use super::{Measure, Player};
use crate::search::{ByDirection, Outlook, best_of, highest, values};
use crate::{Engine, Luck, Rating, Ratings};

/// No direction is advised whose risk is this much higher than the played one's.
const CLEARLY_RISKIER: f64 = 0.03;

/// The steady player advises no direction whose chance for the engine lies this far below the best.
const UNSOUND: f64 = 0.1;

/// Nor one whose odds of losing, for the engine, are more than this part of the played one's. So a
/// strong player is never told to play like a weak one.
const ENGINE_AGREES: f64 = 0.8;

/// Below this chance for the steady player, the engine judges a move that adds this much risk.
const HOPELESS: f64 = 0.1;
const RISKS_THE_GAME: f64 = 0.1;

/// A move is played out if the network finds that it gives up this part of the moves to come,
/// or if it has this much risk.
const WORTH_A_TRIAL: f64 = 0.06;

pub(super) struct Appraisal<'a> {
    pub(super) turn: &'a Turn,
    pub(super) ratings: Ratings,
    pub(super) measure: Measure,
    /// Each direction in that measure.
    pub(super) worths: ByDirection,
    /// What the advice goes by, which looks beyond the goal. For the steady player it is the moves
    /// to come.
    pub(super) values: ByDirection,
    /// The played direction, unless another is better.
    pub(super) advised: Direction,
    /// Whether the worths are sure enough to fault a move by.
    pub(super) is_tested: bool,
    /// Of the spawn after the move; `None` where nothing can tell.
    pub(super) luck: Option<Luck>,
}

impl<'a> Appraisal<'a> {
    fn by_the_engine(turn: &'a Turn, ratings: Ratings, measure: Measure) -> Appraisal<'a> {
        let mut appraisal = Appraisal {
            turn,
            measure,
            worths: worths(&ratings, measure),
            values: ratings.each(|rating| Some(rating.value)),
            ratings,
            advised: turn.played,
            is_tested: true,
            luck: None,
        };
        appraisal.advise();
        appraisal
    }

    /// A goal may be so far off that the steady player has next to no chance after any move. One
    /// that risks the game at once must still be told of.
    pub(super) fn by_the_engine_if_hopeless(&self) -> Option<Appraisal<'a>> {
        let Measure::Chance { goal, player: Player::Steady } = self.measure else { return None };
        let measure = Measure::Chance { goal, player: Player::Engine };
        let engines = Appraisal::by_the_engine(self.turn, self.ratings.clone(), measure);
        let added_risk = self.rating(self.turn.played).risk() - self.rating(engines.advised).risk();
        (highest(&self.worths) < HOPELESS && added_risk >= RISKS_THE_GAME).then_some(engines)
    }

    pub(super) fn worth(&self, direction: Direction) -> f64 {
        self.worths[direction as usize].unwrap_or(0.0)
    }

    pub(super) fn value(&self, direction: Direction) -> f64 {
        self.values[direction as usize].unwrap_or(0.0)
    }

    pub(super) fn rating(&self, direction: Direction) -> Rating {
        self.ratings.of(direction).expect("the direction moves a tile")
    }

    fn advise(&mut self) {
        let sound = Direction::ALL.map(|direction| {
            self.values[direction as usize].filter(|_| self.may_be_advised(direction))
        });
        let played = self.turn.played;
        let better = best_of(&sound).filter(|&best| self.value(best) > self.value(played));
        self.advised = better.unwrap_or(played);
    }

    fn may_be_advised(&self, direction: Direction) -> bool {
        let played = self.rating(self.turn.played);
        let rating = self.rating(direction);
        let is_safe = rating.risk() <= played.risk() + CLEARLY_RISKIER;
        match self.measure {
            Measure::Points => true,
            Measure::Chance { player: Player::Steady, .. } => {
                let top_chance = highest(&self.ratings.each(Rating::chance));
                let odds = |rating: Rating| (1.0 - rating.value).max(0.0) / rating.value;
                is_safe
                    && rating.chance() >= Some(top_chance - UNSOUND)
                    && odds(rating) < ENGINE_AGREES * odds(played)
            }
            Measure::Chance { .. } | Measure::Lasting => is_safe,
        }
    }

    fn take_outlooks(&mut self, outlooks: ByDirection<Outlook>) {
        self.values = values(&outlooks);
        self.worths = outlooks.map(|outlook| Some(outlook?.chance));
        self.advise();
    }

    fn ask_the_steady_player(&mut self, aim: &Aim) {
        let turn = self.turn;
        let slides = Direction::ALL.map(|direction| turn.after(direction));
        self.take_outlooks(slides.map(|slid| Some(aim.after(&slid?))));
        // The network may overlook a sudden death, which the risks do not.
        let is_in_danger = self.rating(turn.played).risk() >= WORTH_A_TRIAL;
        self.is_tested = is_in_danger
            || self.value(turn.played) < (1.0 - WORTH_A_TRIAL) * self.value(self.advised);
        if self.is_tested {
            self.take_outlooks(slides.map(|slid| Some(aim.played_on(&slid?))));
        }
        let chance = |board: &_| aim.from(board).chance;
        self.luck = Some(Luck::of(&turn.slid, &turn.next, turn.rules.fours(), chance));
    }
}

/// The judges of one thread.
pub(super) struct Appraiser<'a> {
    pub(super) engine: Engine,
    pub(super) trial: Option<&'a Trial<'a>>,
    pub(super) rules: Rules,
}

impl<'a> Appraiser<'a> {
    pub(super) fn of<'t>(&mut self, turn: &'t Turn) -> Appraisal<'t> {
        let Setting { board, goal, measure, .. } = turn.before;
        let ratings = self.engine.rate_toward(&board, goal);
        let mut appraisal = Appraisal::by_the_engine(turn, ratings, measure);
        match self.steady_aim(&turn.before) {
            Some(aim) => appraisal.ask_the_steady_player(&aim),
            None => appraisal.luck = self.luck(turn),
        }
        appraisal
    }

    /// What a board is worth before its move.
    pub(super) fn worth(&mut self, setting: &Setting) -> f64 {
        if let Some(aim) = self.steady_aim(setting) {
            return aim.from(&setting.board).chance;
        }
        highest(&worths(&self.engine.rate_toward(&setting.board, setting.goal), setting.measure))
    }

    fn steady_aim(&self, setting: &Setting) -> Option<Aim<'a>> {
        Some(self.trial.filter(|_| setting.measure.is_steady())?.aim(&setting.board, setting.goal?))
    }

    fn luck(&mut self, turn: &Turn) -> Option<Luck> {
        match turn.before.measure {
            Measure::Chance { .. } => {
                Some(self.engine.luck(&turn.slid, &turn.next, turn.before.goal?))
            }
            Measure::Points => {
                let points = |board: &_| self.engine.points_to_come(board).unwrap_or(0.0);
                Some(Luck::of(&turn.slid, &turn.next, self.rules.fours(), points))
            }
            Measure::Lasting => None,
        }
    }
}

fn worths(ratings: &Ratings, measure: Measure) -> ByDirection {
    match measure {
        Measure::Chance { .. } => ratings.each(Rating::chance),
        Measure::Points => ratings.each(Rating::expected),
        Measure::Lasting => ratings.each(|rating| Some(1.0 - rating.risk())),
    }
}
