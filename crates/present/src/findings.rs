//! An assessment as the screens show it and the cache keeps it: figures and finished sentences.

use serde::{Deserialize, Serialize};
use twenty48_core::Direction;
use twenty48_solver::Mistake;
use twenty48_solver::assessment::{Alternative, Assessment, Habits, Moment};

use crate::review::tally;
use crate::story;

/// What the review of a game found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// From 0 to 100.
    pub accuracy: f64,
    /// The points by which the spawns were better than average; `None` where nothing can tell.
    pub luck: Option<f64>,
    /// Whether the points are those of perfect play, and not estimates.
    pub is_exact: bool,
    /// What the moves cost and what the new tiles did, as a sentence.
    pub skill_and_luck: String,
    /// A number for the start and one after each move.
    pub graph: Vec<f32>,
    /// The sentence that explains the graph.
    pub caption: String,
    /// The key moments, the most instructive first.
    pub moments: Vec<Lesson>,
    /// The engine's mistakes and blunders, in the order of play.
    pub mistakes: Vec<Lesson>,
    /// Such as `3 mistakes, 1 blunder`.
    pub tally: String,
    /// The kinds of error, counted.
    #[serde(with = "stored::habits")]
    pub habits: Habits,
}

/// A move that could have been better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// The move's number, counting from 1.
    pub number: usize,
    /// The direction that was played.
    #[serde(with = "stored::DirectionAsStored")]
    pub played: Direction,
    /// The direction that is advised.
    #[serde(with = "stored::DirectionAsStored")]
    pub best: Direction,
    /// Each of `Direction::ALL`. A moment has all that move a tile, and a mistake only these two.
    pub ways: [Option<Way>; 4],
    /// Whether the points are those of perfect play, and not estimates.
    pub is_exact: bool,
    /// Whether the answer is beyond doubt, so that the board makes a fair drill.
    pub is_clear: bool,
}

/// What one direction leads to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Way {
    /// What is wrong with it, such as `takes the 512 out of its corner`.
    /// `None` if it is the best, or nearly as good.
    pub fault: Option<String>,
    /// The points to come after it, if they are known.
    pub points: Option<f64>,
}

impl Findings {
    /// Puts an assessment into words.
    pub fn of(assessment: &Assessment) -> Findings {
        let mistakes = assessment.review.mistakes();
        Findings {
            accuracy: assessment.accuracy,
            luck: assessment.luck,
            is_exact: assessment.review.is_exact(),
            skill_and_luck: story::skill_and_luck(assessment),
            graph: assessment.graph.clone(),
            caption: story::caption(assessment.unit).into(),
            moments: assessment.moments.iter().map(Lesson::of_moment).collect(),
            mistakes: mistakes.iter().map(Lesson::of_mistake).collect(),
            tally: tally(mistakes),
            habits: assessment.habits.clone(),
        }
    }
}

impl Lesson {
    /// What a direction leads to, if that is known.
    pub fn way(&self, direction: Direction) -> Option<&Way> {
        self.ways[direction as usize].as_ref()
    }

    /// What is wrong with the direction that was played.
    pub fn fault(&self) -> &str {
        self.way(self.played).and_then(|way| way.fault.as_deref()).unwrap_or_default()
    }

    /// The points by which the direction that was played fell short, if they are known.
    pub fn cost(&self) -> Option<f64> {
        Some(self.way(self.best)?.points? - self.way(self.played)?.points?)
    }

    fn of_moment(moment: &Moment) -> Lesson {
        let way = |alternative: Alternative| Way {
            fault: (!alternative.is_good).then(|| story::fault(moment, &alternative)),
            points: Some(alternative.points),
        };
        Lesson {
            number: moment.number,
            played: moment.played,
            best: moment.best,
            ways: moment.alternatives.map(|alternative| alternative.map(way)),
            is_exact: moment.is_exact,
            is_clear: moment.is_clear,
        }
    }

    fn of_mistake(mistake: &Mistake) -> Lesson {
        let fault = format!("is a {}: {mistake}", mistake.severity());
        let mut ways = [None, None, None, None];
        ways[mistake.played() as usize] = Some(Way { fault: Some(fault), points: None });
        ways[mistake.best() as usize] = Some(Way::default());
        Lesson {
            number: mistake.number(),
            played: mistake.played(),
            best: mistake.best(),
            ways,
            is_exact: mistake.points_lost().is_some(),
            is_clear: false,
        }
    }
}

/// Mirrors of the types of `core` and `solver`, which do without serde.
mod stored {
    use serde::{Deserialize, Serialize};
    use twenty48_core::Direction;
    use twenty48_solver::assessment::{Habit, HabitKind};

    #[derive(Serialize, Deserialize)]
    #[serde(remote = "Direction")]
    pub(super) enum DirectionAsStored {
        Up,
        Left,
        Down,
        Right,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(remote = "HabitKind")]
    enum KindAsStored {
        HoldsBack(#[serde(with = "DirectionAsStored")] Direction),
        Overplays(#[serde(with = "DirectionAsStored")] Direction),
        LeavesCorner,
        GetsForced,
        Buries,
        MissesMerges,
        BreaksChain,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(remote = "Habit")]
    struct HabitAsStored {
        #[serde(with = "KindAsStored")]
        kind: HabitKind,
        count: usize,
        points: f64,
    }

    #[derive(Serialize, Deserialize)]
    struct Listed(#[serde(with = "HabitAsStored")] Habit);

    pub(super) mod habits {
        use serde::{Deserialize, Deserializer, Serializer};
        use twenty48_solver::assessment::Habits;

        use super::Listed;

        pub(crate) fn serialize<S: Serializer>(habits: &Habits, to: S) -> Result<S::Ok, S::Error> {
            to.collect_seq(habits.counted.iter().copied().map(Listed))
        }

        pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Habits, D::Error> {
            let listed = Vec::<Listed>::deserialize(from)?;
            Ok(Habits { counted: listed.into_iter().map(|Listed(habit)| habit).collect() })
        }
    }
}
