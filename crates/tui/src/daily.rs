//! The player's daily games: which try counts for each day, the streak and the records.

use std::collections::BTreeMap;
use std::path::PathBuf;

use twenty48_core::Rules;
use twenty48_present::{Day, PlayerName, Today, count, grouped};
use twenty48_replay::{Mark, ReadError, Summary, identity};

/// A game on the seed of some day.
pub(crate) struct DailyTry {
    pub(crate) path: PathBuf,
    pub(crate) game: Summary,
}

/// All tries at one day's game, the first first.
pub(crate) struct Tries(Vec<DailyTry>);

/// The daily games under one set of rules.
pub(crate) struct Dailies {
    pub(crate) rules: Rules,
    pub(crate) days: BTreeMap<Day, Tries>,
}

impl DailyTry {
    /// A file without a start time cannot show that it was a first try, or played on its day.
    pub(crate) fn of_file((path, game): (PathBuf, Result<Summary, ReadError>)) -> Option<DailyTry> {
        let game = game.ok().filter(|game| game.started().is_some() && !game.is_backup())?;
        Some(DailyTry { path, game })
    }

    pub(crate) fn score(&self) -> u64 {
        self.game.position().score()
    }

    fn day(&self) -> Option<Day> {
        Day::of_seed(self.game.seed()?)
    }

    fn is_by(&self, player: &PlayerName) -> bool {
        let is_no_daily = |mark: &Mark| matches!(mark, Mark::Engine | Mark::Board);
        let names = self.game.player().zip(player.get());
        !self.game.marks().iter().any(is_no_daily)
            && names.is_none_or(|(named, own)| identity(named) == identity(own))
    }
}

impl Tries {
    pub(crate) fn first(&self) -> &DailyTry {
        &self.0[0]
    }

    pub(crate) fn retries(&self) -> &[DailyTry] {
        &self.0[1..]
    }

    /// Whether the first try began on its own day, which is what makes it count.
    pub(crate) fn is_on_time(&self) -> bool {
        self.first().game.is_daily()
    }

    pub(crate) fn sets_records(&self) -> bool {
        self.first().game.is_unassisted()
    }

    /// The marks of the first try, but for the one that every daily game has.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        self.first().game.marks().iter().copied().filter(|&mark| mark != Mark::Seed).collect()
    }
}

impl Dailies {
    pub(crate) fn new(rules: Rules) -> Dailies {
        Dailies { rules, days: BTreeMap::new() }
    }

    /// Never empty. The rules that were played last come first.
    pub(crate) fn all(mut tries: Vec<DailyTry>, player: &PlayerName) -> Vec<Dailies> {
        tries.retain(|one| one.is_by(player));
        // Files with one start time are one game, and the others are copies of it.
        tries.sort_by_key(|one| (one.game.started(), one.game.marks().contains(&Mark::Copy)));
        tries.dedup_by_key(|one| (one.game.started(), one.game.seed()));
        let mut all = vec![Dailies::new(Rules::default())];
        for one in tries {
            let Some(day) = one.day() else { continue };
            let rules = one.game.position().rules();
            let known = all.iter().position(|dailies| dailies.rules == rules);
            let mut dailies = known.map_or_else(|| Dailies::new(rules), |index| all.remove(index));
            dailies.days.entry(day).or_insert(Tries(Vec::new())).0.push(one);
            all.insert(0, dailies);
        }
        all
    }

    /// Today's result and the streak.
    pub(crate) fn status(&self, today: Today) -> String {
        let result = match self.days.get(&today.here) {
            None => "not played yet".into(),
            Some(tries) if !tries.is_on_time() => "played ahead of its day".into(),
            Some(tries) if tries.first().game.is_unfinished() => {
                format!("{} points so far", grouped(tries.first().score()))
            }
            Some(tries) => format!("{} points", grouped(tries.first().score())),
        };
        format!("Today: {result}. Streak: {}.", count(self.streak(today), "day"))
    }

    /// The best day and the mean among the unassisted first tries, and the longest streak.
    pub(crate) fn records(&self) -> Option<String> {
        let counting = self.days.iter().filter(|(_, it)| it.sets_records());
        let scores = Vec::from_iter(counting.map(|(&day, tries)| (tries.first().score(), day)));
        let &(best, day) = scores.iter().max()?;
        let mean = scores.iter().map(|&(score, _)| score).sum::<u64>() / scores.len() as u64;
        let longest = count(self.longest_streak(), "day");
        Some(format!(
            "Best {} on {day}. Mean {}. Longest streak {longest}.",
            grouped(best),
            grouped(mean)
        ))
    }

    /// It stands until a whole day has been missed, both here and in UTC. A traveller may already
    /// have played tomorrow's game.
    fn streak(&self, Today { here, in_utc }: Today) -> usize {
        let last_days = [here.next(), Some(here), here.previous(), in_utc.previous()];
        last_days.map(|last| self.run_up_to(last)).into_iter().max().unwrap_or(0)
    }

    fn longest_streak(&self) -> usize {
        let played = Vec::from_iter(self.days.keys().filter(|&&day| self.was_played(day)));
        let runs = played.chunk_by(|&&earlier, later| later.previous() == Some(earlier));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }

    fn run_up_to(&self, last: Option<Day>) -> usize {
        let days = std::iter::successors(last, |day| day.previous());
        days.take_while(|&day| self.was_played(day)).count()
    }

    fn was_played(&self, day: Day) -> bool {
        self.days.get(&day).is_some_and(Tries::is_on_time)
    }
}
