//! The engine, and perhaps an endgame's table, at hand for one board after another.

use std::sync::mpsc::{self, Sender};

use twenty48_core::{Board, Game, Rules};
use twenty48_solver::Ratings;
use twenty48_solver::endgame::{Chances, Endgame, Stretch};

use super::{Pass, Thinking};
use crate::context::Context;
use crate::text::Text;

/// All that is known of a board.
#[derive(Clone)]
pub(crate) struct Opinion {
    pub(crate) engine: Ratings,
    /// `None` unless the board belongs to the analyst's endgame.
    pub(crate) table: Option<Chances>,
}

/// Dropping it abandons its work, the solving of an endgame too.
pub(crate) struct Analyst {
    pub(crate) endgame: Option<Endgame>,
    boards: Sender<Board>,
    opinions: Thinking<(Board, Opinion)>,
}

impl Analyst {
    pub(crate) fn start(
        context: &Context,
        pass: Pass,
        rules: Rules,
        endgame: Option<Endgame>,
    ) -> Analyst {
        let (boards, asked) = mpsc::channel();
        let opinions = Thinking::start(context, pass, move |worker| {
            let Some(mut engine) = worker.engine(rules) else { return };
            for board in asked {
                let endgame = endgame.filter(|endgame| endgame.holds(&board));
                let table = endgame.and_then(|endgame| worker.chances(&endgame, &board));
                let Some(engine) = engine.rate_unless(&board, &worker.post.abandoned) else {
                    return;
                };
                worker.send((board, Opinion { engine, table }));
            }
        });
        Analyst { endgame, boards, opinions }
    }

    pub(crate) fn ask(&self, board: &Board) {
        // The job outlives this end of the channel, unless a panic is ending the program.
        _ = self.boards.send(*board);
    }

    pub(crate) fn take(&mut self) -> Option<(Board, Opinion)> {
        self.opinions.take()
    }

    /// A progress bar, while an endgame or 3x3 is being solved.
    pub(crate) fn solving(&self) -> Option<Text> {
        match self.endgame {
            Some(_) => Some(Text::progress("Solving the endgame", self.opinions.solving?)),
            None => self.opinions.solving(),
        }
    }
}

/// Finds the endgames of a game that is being reviewed.
pub(crate) fn endgames(context: &Context, pass: Pass, game: Game) -> Thinking<Vec<Stretch>> {
    Thinking::start(context, pass, move |worker| {
        if let Some(stretches) = worker.endgames(&game) {
            worker.send(stretches);
        }
    })
}
