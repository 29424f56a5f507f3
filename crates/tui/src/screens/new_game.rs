//! Choosing the rules, the size and the seed of a game, and who plays it.

use twenty48_core::{Board, RuleSet, Rules, Size};
use twenty48_present::varied_rules;
use twenty48_replay::Setup;

use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::pasted::Pasted;
use crate::route::{Opening, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::list;
use crate::widgets::opening_field::OpeningField;
use crate::widgets::preview::Preview;

const SIDES: [usize; 7] = [2, 3, 4, 5, 6, 7, 8];

/// The longest seed and a cursor.
const FIELD_WIDTH: usize = 21;

#[derive(Clone, Copy)]
enum Row {
    Rules,
    Rows,
    Columns,
    Seed,
    Player,
}

const ROWS: [(Row, &str); 5] = [
    (Row::Rules, "Rules"),
    (Row::Rows, "Rows"),
    (Row::Columns, "Columns"),
    (Row::Seed, "Seed"),
    (Row::Player, "Played by"),
];

pub(super) struct NewGameScreen {
    is_for_engine: bool,
    usual: Rules,
    set: RuleSet,
    size: Size,
    opening: Opening,
    /// What was typed or pasted last stays among the choices.
    pasted: Option<Opening>,
    field: OpeningField,
    selected: usize,
    note: Option<Text>,
}

impl NewGameScreen {
    pub(super) fn new(opening: Opening, context: &Context) -> NewGameScreen {
        let usual = context.settings.rules();
        let mut screen = NewGameScreen {
            is_for_engine: false,
            usual,
            set: usual.set(),
            size: usual.size(),
            opening,
            pasted: None,
            field: OpeningField::default(),
            selected: 0,
            note: None,
        };
        if matches!(opening, Opening::Seed(_) | Opening::Board(_)) {
            screen.take_pasted(opening);
        }
        screen
    }

    fn take_pasted(&mut self, opening: Opening) {
        self.opening = opening;
        self.pasted = Some(opening);
        self.selected = Row::Seed as usize;
    }

    /// Returns whether the event went into the seed's field.
    fn type_in(&mut self, event: &Event) -> bool {
        if self.selected != Row::Seed as usize || !self.field.take(event) {
            return false;
        }
        match self.field.opening() {
            Some(Ok(opening)) => self.take_pasted(opening),
            Some(Err(_)) | None => (self.opening, self.pasted) = (Opening::Random, None),
        }
        true
    }

    /// A board brings its own size.
    fn rules(&self) -> Rules {
        let size = if let Opening::Board(board) = self.opening { board.size() } else { self.size };
        varied_rules(self.usual, self.set, size)
    }

    fn change(&mut self, action: Action) {
        let rows = self.size.rows();
        let columns = self.size.columns();
        let size = |rows, columns| Size::new(rows, columns).expect("only legal sides are offered");
        match ROWS[self.selected].0 {
            Row::Rules => self.set = list::turned_among(self.set, RuleSet::ALL, action),
            Row::Rows | Row::Columns if matches!(self.opening, Opening::Board(_)) => {}
            Row::Rows => self.size = size(list::turned_among(rows, &SIDES, action), columns),
            Row::Columns => self.size = size(rows, list::turned_among(columns, &SIDES, action)),
            Row::Seed => {
                let mut openings = vec![Opening::Random, Opening::Daily];
                openings.extend(self.pasted);
                self.opening = list::turned_among(self.opening, &openings, action);
            }
            Row::Player => self.is_for_engine ^= action.is_sideways(),
        }
    }

    /// The rules chosen are offered first next time.
    fn start(&self, context: &mut Context) -> Response {
        context.settings.set_rules(varied_rules(self.usual, self.set, self.size));
        let rules = self.rules();
        let setup = match self.opening {
            Opening::Random => Setup::random(rules),
            Opening::Daily => Setup::daily(rules),
            Opening::Seed(seed) => Setup::seeded(rules, seed),
            Opening::Board(board) => {
                Setup::random(rules).from_board(board).expect("a pasted board has been checked")
            }
        };
        Response::StartOver(if self.is_for_engine {
            Route::Demo(setup)
        } else {
            Route::new_game(setup, context)
        })
    }

    fn value(&self, row: Row) -> String {
        match (row, self.opening) {
            (Row::Seed, _) if let Some(typed) = self.field.shown(FIELD_WIDTH) => typed,
            (Row::Rules, _) => self.set.to_string(),
            (Row::Rows, _) => self.rules().size().rows().to_string(),
            (Row::Columns, _) => self.rules().size().columns().to_string(),
            (Row::Seed, Opening::Random) => "random".into(),
            (Row::Seed, Opening::Daily) => "daily".into(),
            (Row::Seed, Opening::Seed(seed)) => seed.to_string(),
            (Row::Seed, Opening::Board(_)) => "board".into(),
            (Row::Player, _) if self.is_for_engine => "the engine".into(),
            (Row::Player, _) => "you".into(),
        }
    }

    fn description(&self, row: Row) -> String {
        let rules = self.rules();
        match (row, self.opening) {
            (Row::Seed, _) if matches!(self.field.opening(), Some(Err(_))) => {
                "A seed, or a board such as 2 . ./. 4 ./. . 8".into()
            }
            (Row::Rules, _) => {
                let merging = match rules.set() {
                    RuleSet::Cascade => "Merged tiles merge again",
                    _ => "Tiles merge once a move",
                };
                format!("{merging}; {}% of new ones are 4s", rules.fours())
            }
            (Row::Rows | Row::Columns, Opening::Board(_)) => "The board sets the size".into(),
            (Row::Rows, _) => "From 2 to 8; 4x4 is the usual game".into(),
            (Row::Columns, _) => "Each size has its own records".into(),
            (Row::Seed, Opening::Random) => {
                "Counts for the records. Or type a seed or a board".into()
            }
            (Row::Seed, Opening::Daily) => "The same for everyone today; marked as a seed".into(),
            (Row::Seed, Opening::Seed(_)) => "This seed, marked as a chosen one".into(),
            (Row::Seed, Opening::Board(board)) => format!("From the board {board}"),
            (Row::Player, _) if self.is_for_engine => {
                "Watch the engine play a game of its own".into()
            }
            (Row::Player, _) => "Play it yourself, or watch the engine".into(),
        }
    }
}

impl Screen for NewGameScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if self.type_in(event) {
            return Response::Stay;
        }
        let action = list::Rows::Form.action(context, Scope::NewGame, event, &mut self.selected);
        if let (Some(Action::Open), Some(Err(cause))) = (action, self.field.opening()) {
            self.note = Some(Text::new(Tone::Bad, cause));
            return Response::Stay;
        }
        if action.is_some() || matches!(event, Event::Paste(_) | Event::Click(_)) {
            self.field = OpeningField::default();
        }
        if let Event::Paste(text) = event {
            match Pasted::read(text.as_deref()) {
                Ok(Pasted::Opening(opening)) => self.take_pasted(opening),
                Ok(Pasted::Replay(route)) => return Response::Push(route),
                Err(reason) => self.note = Some(reason),
            }
        }
        match action {
            Some(Action::Open | Action::Pause) => self.start(context),
            Some(Action::Help) => Response::Push(Route::Help(Scope::NewGame)),
            Some(action) if action.leaves() => Response::Pop,
            Some(action) => {
                self.change(action);
                self.selected = list::round(self.selected, ROWS.len(), action, event);
                Response::Stay
            }
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (form, beside) = choices::beside_preview(body_above_note(frame.area()));
        let choice = |(row, name)| Choice::of_form(name, self.value(row), self.description(row));
        let rows = Choices { all: ROWS.map(choice).into(), selected: self.selected };
        let description = rows.draw(frame, form);
        if let Some(area) = beside {
            let board = match self.opening {
                Opening::Board(board) => board,
                _ => Board::empty(self.size),
            };
            Preview::of_board(board).draw_in_the_middle(frame, area);
        }
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "New game"),
            aside: Text::new(Tone::Faint, self.rules().to_string()),
            note: self.note.clone().unwrap_or(description),
            keys: context.bar(Scope::NewGame, &[]),
        };
        draw_sheet(frame, &sheet);
    }
}
