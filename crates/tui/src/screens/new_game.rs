//! Choosing the rules, the size and the seed of a game.

use twenty48_core::{RuleSet, Rules, Size};
use twenty48_replay::Setup;

use super::list;
use crate::app::{App, Outcome, Screen};
use crate::canvas::Canvas;
use crate::draw::draw_page;
use crate::line::{Line, Tone};
use crate::terminal::Press;
use crate::view::Page;

const SIDES: [usize; 7] = [2, 3, 4, 5, 6, 7, 8];
const SEEDS: [(&str, &str); 2] = [
    ("random", "A fresh game, which counts for the high scores"),
    ("daily", "The same game for everyone today, marked as a chosen seed"),
];

/// `None` if the user backs out. The rules chosen are offered first next time.
pub(super) fn choose(app: &mut App, title: &'static str) -> Outcome<Setup> {
    let rules = app.settings.rules;
    let set = RuleSet::ALL.iter().position(|&set| set == rules.set()).unwrap_or(0);
    let choices = [set, rules.size().rows() - SIDES[0], rules.size().columns() - SIDES[0], 0];
    app.show(&mut NewGame { title, usual: rules, choices, selected: 0 })
}

struct NewGame {
    title: &'static str,
    usual: Rules,
    /// Indexes of the rule set, the rows, the columns and the seed.
    choices: [usize; 4],
    selected: usize,
}

impl NewGame {
    fn rules(&self) -> Rules {
        let [set, rows, columns, _] = self.choices;
        let size = Size::new(SIDES[rows], SIDES[columns]).expect("only legal sides are offered");
        let rules = Rules::new(RuleSet::ALL[set], size);
        // A configured chance of a 4 belongs to the configured rule set.
        let configured = rules.with_fours(self.usual.fours()).ok();
        configured.filter(|_| rules.set() == self.usual.set()).unwrap_or(rules)
    }

    fn description(&self) -> String {
        let rules = self.rules();
        let merging = match rules.set() {
            RuleSet::Cascade => "A merged tile can merge again in the same move",
            _ => "A tile merges once in a move",
        };
        match self.selected {
            0 => format!("{merging}; {}% of new tiles are 4s", rules.fours()),
            3 => SEEDS[self.choices[3]].1.into(),
            _ => format!("A {} board; each size has its own high scores", rules.size()),
        }
    }
}

impl Screen for NewGame {
    type Exit = Option<Setup>;

    fn draw(&self, canvas: &Canvas, _: &App) {
        let rules = self.rules();
        let rows = [
            ("Rules", rules.set().to_string()),
            ("Rows", rules.size().rows().to_string()),
            ("Columns", rules.size().columns().to_string()),
            ("Seed", SEEDS[self.choices[3]].0.into()),
        ];
        let lines =
            rows.iter().enumerate().map(|(index, (name, value))| match index == self.selected {
                true => Line::new(Tone::Selected, format!(" {name:9}◂ {value:^8} ▸ ")),
                false => Line::plain(format!(" {name:9}  {value:^8}")),
            });
        let keys = [("↑↓", "choose"), ("←→", "change"), ("enter", "start"), ("esc", "back")];
        let page = Page {
            title: vec![Line::new(Tone::Accent, self.title)],
            lines: lines.collect(),
            focus: self.selected,
            note: Line::new(Tone::Faint, self.description()),
            keys: keys.map(|(key, does)| (key.into(), does)).into(),
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit> {
        if matches!(press, Press::Enter | Press::Char(' ')) {
            app.settings.rules = self.rules();
            let setup = if self.choices[3] == 0 { Setup::random } else { Setup::daily };
            return Ok(Some(Some(setup(self.rules()))));
        }
        let count = [RuleSet::ALL.len(), SIDES.len(), SIDES.len(), SEEDS.len()][self.selected];
        self.choices[self.selected] = list::turned(self.choices[self.selected], count, press, app);
        self.selected = list::moved(self.selected, self.choices.len(), press, app);
        Ok(app.is_back(press).then_some(None))
    }
}
