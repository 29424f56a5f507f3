//! The engine: picks the solution or the model that suits a board, and runs the searches on it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Direction, Rules, Size, Tile};

use crate::grid::{Grid, GridModel, TUNED};
use crate::network::scatter::is_scattered;
use crate::network::{NetworkModel, knows_chances};
use crate::ratings::Judgement;
use crate::search::{ByDirection, Searcher, best_of, highest, values};
use crate::{Effort, Goal, Luck, Ratings, Solution};

/// Rates the moves of any board.
///
/// A board's own size counts, not that of the rules. Keep an engine to reuse its memory. It
/// searches on the calling thread, and uses all cores only to solve a board of up to eight cells.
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
    solution: Option<Solution>,
    searchers: Option<Searchers>,
}

/// The searchers for one size.
struct Searchers {
    size: Size,
    network: Option<Searcher<NetworkModel>>,
    grid: Searcher<GridModel>,
}

impl Engine {
    /// An engine for these rules. It builds and allocates nothing until its first search.
    ///
    /// Except at [`Effort::Fast`], it is exact on boards of up to eight cells that a game can reach.
    pub fn new(rules: Rules, effort: Effort) -> Engine {
        Engine { rules, effort, solution: None, searchers: None }
    }

    /// This engine, exact also on the boards of a solution for its rule set and chance of a 4.
    /// [`Effort::Fast`] uses no solution.
    #[must_use]
    pub fn with_solution(self, solution: Solution) -> Engine {
        Engine { solution: Some(solution), ..self }
    }

    /// The direction that [`Engine::rate`] calls best, without the work of finding the risks.
    /// `None` if no move exists.
    pub fn best(&mut self, board: &Board) -> Option<Direction> {
        let set = self.rules.set();
        let mut legal = Direction::ALL.into_iter().filter(|&to| board.slide(to, set).is_some());
        let first = legal.next()?;
        if legal.next().is_none() {
            return Some(first);
        }
        best_of(self.judge(board, Goal::of(board), &AtomicBool::new(false)).values())
    }

    /// Rates the four directions.
    pub fn rate(&mut self, board: &Board) -> Ratings {
        self.rate_unless(board, &AtomicBool::new(false)).expect("nobody can set the flag")
    }

    /// Rates the four directions, or returns `None` soon after `abandon` is set.
    pub fn rate_unless(&mut self, board: &Board, abandon: &AtomicBool) -> Option<Ratings> {
        let mut ratings = self.ratings(board, Goal::of(board), abandon);
        if self.rules.with_size(board.size()) != Rules::default() && is_scattered(board) {
            ratings.drop_chances();
        }
        (!abandon.load(Ordering::Relaxed)).then_some(ratings)
    }

    /// What the spawn that made `next` out of `slid` did to the chance of a goal, at a glance.
    /// Taking it from the result of a play-out removes most of the noise, and favours no one.
    pub fn luck(&mut self, slid: &Board, next: &Board, goal: Goal) -> Luck {
        let rules = self.rules;
        match &mut self.searchers(slid.size()).network {
            Some(network) => network.luck(slid, next, goal, rules),
            None => Luck::default(),
        }
    }

    /// With the goal of an earlier board, which differs while a chain is being merged. It has
    /// chances on scattered boards too, since a review's graph can have no gaps.
    pub(crate) fn rate_toward(&mut self, board: &Board, goal: Option<Goal>) -> Ratings {
        self.ratings(board, goal, &AtomicBool::new(false))
    }

    /// The points to come with perfect play; `None` if the board is not solved.
    pub(crate) fn points_to_come(&mut self, board: &Board) -> Option<f64> {
        Some(highest(&self.expected_points(board, &AtomicBool::new(false))?))
    }

    /// An engine that gives the same answers, for another thread.
    pub(crate) fn another(&self) -> Engine {
        Engine { solution: self.solution.clone(), ..Engine::new(self.rules, self.effort) }
    }

    fn ratings(&mut self, board: &Board, goal: Option<Goal>, abandon: &AtomicBool) -> Ratings {
        let judgement = self.judge(board, goal, abandon);
        let (risks, horizon) = self.risks(board, abandon);
        Ratings::new(judgement, risks, horizon.into())
    }

    fn judge(&mut self, board: &Board, goal: Option<Goal>, abandon: &AtomicBool) -> Judgement {
        if let Some(expected) = self.expected_points(board, abandon) {
            return Judgement::Exact(expected);
        }
        let rules = self.rules.with_size(board.size());
        let budget = self.effort.budget();
        let Searchers { network, grid, .. } = self.searchers(board.size());
        let Some((network, goal)) = network.as_mut().zip(goal) else {
            let cells = Grid::new(board);
            let slides = grid.model.legal_slides(cells);
            return Judgement::Rough(values(&grid.outlooks(cells, slides, budget.boards, abandon)));
        };
        let outlooks = network.judge(board, goal, rules.set(), budget.network_boards, abandon);
        if !knows_chances(rules) {
            return Judgement::Rough(values(&outlooks));
        }
        let chances = outlooks.map(|outlook| Some(outlook?.chance));
        Judgement::Chances { values: values(&outlooks), goal: goal.tile(), chances }
    }

    fn expected_points(&mut self, board: &Board, abandon: &AtomicBool) -> Option<ByDirection> {
        if !self.effort.is_exact() {
            return None;
        }
        let rules = self.rules.with_size(board.size());
        match &self.solution {
            Some(solution) if solution.solves(rules) => solution.expected_points(board),
            _ => Solution::quick(rules, abandon)?.expected_points(board),
        }
    }

    fn risks(&mut self, board: &Board, abandon: &AtomicBool) -> (ByDirection, u8) {
        let budget = self.effort.budget();
        // Packed boards are quicker, and true as long as no search can make a 65536.
        let stays_packed =
            tile_sum(board) + 4 * u64::from(budget.horizon) < 2 << Packed::LARGEST_EXPONENT;
        let searchers = self.searchers(board.size());
        match (&mut searchers.network, Packed::new(board)) {
            (Some(network), Some(packed)) if stays_packed => network.risks(packed, budget, abandon),
            _ => searchers.grid.risks(Grid::new(board), budget, abandon),
        }
    }

    fn searchers(&mut self, size: Size) -> &mut Searchers {
        let rules = self.rules.with_size(size);
        let set = self.rules.set();
        let fours = self.rules.fours();
        let budget = self.effort.budget();
        self.searchers.take_if(|searchers| searchers.size != size);
        self.searchers.get_or_insert_with(|| Searchers {
            size,
            network: NetworkModel::new(rules)
                .map(|model| Searcher::new(model, fours, budget.network_boards)),
            grid: Searcher::new(GridModel::new(size, set, &TUNED), fours, budget.boards),
        })
    }
}

pub(crate) fn tile_sum(board: &Board) -> u64 {
    board.tiles().flatten().map(Tile::value).sum()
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
