//! The engine: picks the model that suits a board and runs the searches on it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use twenty48_core::{Board, Direction, Rules, Size};

use crate::effort::Budget;
use crate::grid::{Grid, GridModel};
use crate::heuristic::TUNED;
use crate::model::Model;
use crate::network::NetworkModel;
use crate::search::{Searcher, best_of, highest};
use crate::shrink::shrunk;
use crate::{Effort, Ratings};

/// Rates the moves of any board, on the calling thread.
///
/// A board's own size counts, not that of the rules. Keep an engine to reuse its memory.
///
/// ```
/// use twenty48_core::{Game, Position, Rules};
/// use twenty48_solver::{Effort, Engine};
///
/// let mut game = Game::new(Position::opening(Rules::default(), 42));
/// let mut engine = Engine::new(Rules::default(), Effort::Fast);
/// while !game.position().board().is_won() {
///     game.play(engine.best(game.position().board()).expect("the game goes on"));
/// }
/// ```
pub struct Engine {
    rules: Rules,
    effort: Effort,
    network: Option<Searcher<NetworkModel>>,
    grid: Option<(Size, Searcher<GridModel>)>,
}

impl Engine {
    /// An engine for these rules. It builds and allocates nothing until its first search.
    pub fn new(rules: Rules, effort: Effort) -> Engine {
        Engine { rules, effort, network: None, grid: None }
    }

    /// The direction that [`Engine::rate`] calls best, without the work of finding the risks.
    /// `None` if no move exists.
    pub fn best(&mut self, board: &Board) -> Option<Direction> {
        let (budget, never) = (self.effort.budget().boards, AtomicBool::new(false));
        best_of(&match shrunk(board) {
            Some(cells) => self.network().outlooks(cells, budget, &never),
            None => self.grid(board.size()).outlooks(Grid::new(board), budget, &never),
        })
    }

    /// Rates the four directions.
    pub fn rate(&mut self, board: &Board) -> Ratings {
        self.rate_unless(board, &AtomicBool::new(false)).expect("nobody can set the flag")
    }

    /// Rates the four directions, or returns `None` soon after `abandon` is set.
    pub fn rate_unless(&mut self, board: &Board, abandon: &AtomicBool) -> Option<Ratings> {
        let budget = self.effort.budget();
        match shrunk(board) {
            Some(cells) => rate(self.network(), cells, budget, abandon),
            None => rate(self.grid(board.size()), Grid::new(board), budget, abandon),
        }
    }

    fn network(&mut self) -> &mut Searcher<NetworkModel> {
        let (rules, budget) = (self.rules, self.effort.budget().boards);
        let build = || Searcher::new(NetworkModel::new(rules.set()), rules.fours(), budget);
        self.network.get_or_insert_with(build)
    }

    fn grid(&mut self, size: Size) -> &mut Searcher<GridModel> {
        let (rules, budget) = (self.rules, self.effort.budget().boards);
        let build =
            || Searcher::new(GridModel::new(size, rules.set(), &TUNED), rules.fours(), budget);
        self.grid.take_if(|(built_for, _)| *built_for != size);
        &mut self.grid.get_or_insert_with(|| (size, build())).1
    }
}

fn rate<M: Model>(
    searcher: &mut Searcher<M>,
    cells: M::Cells,
    budget: Budget,
    abandon: &AtomicBool,
) -> Option<Ratings> {
    let outlooks = searcher.outlooks(cells, budget.boards, abandon);
    let (risks, horizon) = searcher.risks(cells, budget, abandon);
    let abandoned = abandon.load(Ordering::Relaxed);
    let margin = searcher.model.margin(cells, highest(&outlooks));
    (!abandoned).then(|| Ratings::new(outlooks, risks, horizon.into(), margin))
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Engine { rules, effort, .. } = self;
        f.debug_struct("Engine")
            .field("rules", rules)
            .field("effort", effort)
            .finish_non_exhaustive()
    }
}
