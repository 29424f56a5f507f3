//! What the table makes of the moves of a try.

use twenty48_present::endgame::Slip;

use crate::widgets::analysed_game::AnalysedGame;

/// So many slips of a try join the drills.
pub(super) const SLIPS_KEPT: usize = 3;

/// Of the moves whose boards have an opinion by now.
pub(super) struct Judged {
    pub(super) fit: f64,
    /// In the order of play, each with the number of moves before it.
    pub(super) slips: Vec<(usize, Slip)>,
}

impl Judged {
    pub(super) fn of(analysed: &AnalysedGame) -> Judged {
        let mut judged = Judged { fit: 1.0, slips: Vec::new() };
        for (position, played) in analysed.game.positions_from(0).zip(analysed.game.moves()) {
            let Some(opinion) = analysed.opinion(position.board()) else { continue };
            let Some(table) = &opinion.table else { continue };
            judged.fit *= table.kept_by(played.direction(), &opinion.engine);
            let slip = Slip::of(position.board(), played.direction(), table, &opinion.engine);
            judged.slips.extend(slip.map(|slip| (position.moves(), slip)));
        }
        judged
    }

    pub(super) fn worst_first(&self) -> Vec<&(usize, Slip)> {
        let cost = |slip: &Slip| slip.figures()[0] - slip.figures()[1];
        let mut slips = Vec::from_iter(&self.slips);
        slips.sort_by(|one, other| cost(&other.1).total_cmp(&cost(&one.1)));
        slips
    }

    pub(super) fn slips_to_keep(&self) -> Vec<Slip> {
        self.worst_first().into_iter().take(SLIPS_KEPT).map(|(_, slip)| slip.clone()).collect()
    }
}
