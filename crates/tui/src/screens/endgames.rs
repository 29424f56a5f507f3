//! Choosing an endgame to train, beside how the earlier tries at it went.

use twenty48_core::{Board, Rules, Tile};
use twenty48_present::endgame::{Tally, Try};
use twenty48_solver::endgame::{Endgame, Formation};

use crate::context::Context;
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::pasted;
use crate::route::{Response, Route, Starts, Training};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::list;
use crate::widgets::preview::Preview;
use crate::widgets::trend::Trend;

#[derive(Clone, Copy)]
enum Row {
    Formation,
    Target,
    Chances,
}

const ROWS: [Row; 3] = [Row::Formation, Row::Target, Row::Chances];

pub(super) struct EndgamesScreen {
    training: Training,
    /// The position that was pasted, or else the last of the player's own that was tried.
    own: Option<Training>,
    selected: usize,
    reading: Job<Vec<Try>>,
    /// `None` until they have been read.
    tries: Option<Vec<Try>>,
    note: Option<Text>,
}

impl EndgamesScreen {
    pub(super) fn new(context: &Context) -> EndgamesScreen {
        EndgamesScreen {
            training: in_formation(&Formation::ALL[0], None, context.settings.rules()),
            own: None,
            selected: 0,
            reading: read_tries(context),
            tries: None,
            note: None,
        }
    }

    fn change(&mut self, action: Action, context: &Context) {
        let rules = context.settings.rules();
        let Training { starts, endgame, shows_chances } = self.training;
        let changed = match (ROWS[self.selected], starts) {
            (Row::Formation, _) => {
                let mut all =
                    Vec::from_iter(Formation::ALL.iter().map(|it| in_formation(it, None, rules)));
                all.extend(self.own);
                let place = all.iter().position(|other| other.starts == starts).unwrap_or(0);
                all[list::turned(place, all.len(), action)]
            }
            (Row::Target, Starts::Fresh(formation)) => {
                let target =
                    list::turned_among(endgame.target().value(), formation.targets, action);
                in_formation(formation, Some(target), rules)
            }
            (Row::Target, Starts::Board(_)) => return,
            (Row::Chances, _) => return self.training.shows_chances ^= true,
        };
        self.training = Training { shows_chances, ..changed };
    }

    fn paste(&mut self, text: Option<&str>, context: &Context) -> Result<(), Text> {
        let board = pasted::board(text)?;
        let endgame = Endgame::of(&board, context.settings.rules());
        let endgame =
            endgame.map_err(|cause| Text::new(Tone::Bad, format!("No endgame: {cause}.")))?;
        self.training = Training { endgame, starts: Starts::Board(board), ..self.training };
        self.own = Some(self.training);
        Ok(())
    }

    fn choice(&self, row: Row) -> Choice {
        let Training { endgame, starts, shows_chances } = self.training;
        let free = format!("{} free cells", endgame.free_cells());
        let (name, value, description) = match (row, starts) {
            (Row::Formation, Starts::Fresh(formation)) => (
                "Formation",
                formation.name.into(),
                format!("{free}. Or paste a board of your own"),
            ),
            (Row::Formation, Starts::Board(_)) => {
                ("Formation", "your own".into(), format!("{free}, always from this board"))
            }
            (Row::Target, _) => {
                let wait = if endgame.is_quick(&self.training.board()) {
                    ""
                } else {
                    "; solved once, first"
                };
                ("Target", endgame.target().to_string(), format!("The tile to make{wait}"))
            }
            (Row::Chances, _) if shows_chances => {
                ("Chances", "shown".into(), "Each direction's chance, before each move".into())
            }
            (Row::Chances, _) => {
                ("Chances", "hidden".into(), "Until the end; a slip is told at once".into())
            }
        };
        Choice::of_form(name, value, description)
    }

    fn draw_record(&self, frame: &mut Frame, area: Rect) {
        let Some(tries) = &self.tries else { return };
        let tally = Tally::of(tries, &self.training.series(self.training.shows_chances));
        if tally.is_empty() {
            return draw_rows(frame, area, &[Text::new(Tone::Faint, "No tries at this one yet.")]);
        }
        let mut rows = vec![Text::new(Tone::Strong, format!("You {tally}."))];
        rows.extend(tally.lately().map(Text::plain));
        rows.push(Text::default());
        let fits = Vec::from_iter(tally.fits().map(|fit| Some(100.0 * fit)));
        let label = |index: usize| format!("try {}", index + 1);
        let trend = Trend { name: "Fit in %", values: &fits, bottom: 0, top: 100, label: &label };
        if fits.len() > 1 {
            rows.extend(trend.rows(area.width, area.height - rows.len() as i32 - 1));
        }
        draw_rows(frame, area, &rows);
    }
}

/// With its usual target, unless another is given.
fn in_formation(formation: &'static Formation, target: Option<u64>, rules: Rules) -> Training {
    let target =
        Tile::from_value(target.unwrap_or(formation.usual_target)).expect("a target is a tile");
    let endgame = formation.endgame(target, rules);
    Training { endgame, starts: Starts::Fresh(formation), shows_chances: false }
}

fn read_tries(context: &Context) -> Job<Vec<Try>> {
    let log = context.stores.endgame_log.clone();
    context.start_job(move |post| post.send(log.read()))
}

fn own_position(one: &Try) -> Option<Training> {
    let board: Board = one.series.from.parse().ok()?;
    let target = Tile::from_value(one.series.target);
    let endgame = Endgame::new(&board, one.series.rules()?, target, None).ok()?;
    Some(Training { endgame, starts: Starts::Board(board), shows_chances: false })
}

impl Screen for EndgamesScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if let Event::Paste(text) = event {
            self.note = self.paste(text.as_deref(), context).err();
        }
        match list::Rows::Form.action(context, Scope::NewGame, event, &mut self.selected) {
            Some(Action::Open | Action::Pause) => {
                return Response::Push(Route::Endgame(Box::new(self.training)));
            }
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Endgame)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) if action.is_sideways() => self.change(action, context),
            Some(action) => self.selected = list::round(self.selected, ROWS.len(), action, event),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (left, beside) = choices::beside_preview(body_above_note(frame.area()));
        let form =
            Choices { all: ROWS.map(|row| self.choice(row)).into(), selected: self.selected };
        let (top, record) = left.split_rows(form.height(left) + 2);
        let description = form.draw(frame, top);
        self.draw_record(frame, record.inset(3, 0));
        if let Some(area) = beside {
            Preview::of_board(self.training.board()).draw_in_the_middle(frame, area);
        }
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "Endgames"),
            aside: Text::new(Tone::Faint, self.training.endgame.rules().to_string()),
            note: self.note.clone().unwrap_or(description),
            keys: context.bar(Scope::NewGame, &[]),
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, _: &Context) -> Response {
        if let Some(tries) = self.reading.take() {
            self.own = self.own.or_else(|| tries.iter().rev().find_map(own_position));
            self.tries = Some(tries);
        }
        Response::Stay
    }

    fn uncover(&mut self, context: &Context) {
        self.reading = read_tries(context);
    }
}
