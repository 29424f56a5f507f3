//! What each screen offers: the actions that work there, its help and its key bar.

use twenty48_replay::Format;

use super::action::Action::{self, *};
use super::action::{Scope, When};
use super::usual::{DOWN, LEFT, RIGHT, UP};
use crate::Picture;

/// Actions that are told of together.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) actions: &'static [Action],
    pub(super) words: &'static str,
    /// The states that must all hold.
    pub(super) when: [Option<When>; 2],
}

const fn offer(actions: &'static [Action], words: &'static str) -> Offer {
    Offer { actions, words, when: [None; 2] }
}

impl Offer {
    const fn when(self, when: When) -> Offer {
        Offer { when: [Some(when), self.when[0]], ..self }
    }
}

pub(super) struct ScopeKeys {
    pub(super) scope: Scope,
    /// Every action that works there, with its row of the help. So none goes untold.
    pub(super) help: &'static [&'static [Offer]],
    /// The few that stand at the bottom of the screen.
    pub(super) bar: &'static [Offer],
}

const SLIDING: &[Offer] =
    &[offer(&[UP], "up"), offer(&[LEFT], "left"), offer(&[DOWN], "down"), offer(&[RIGHT], "right")];
const PLAYING: &[Offer] = &[
    offer(&[UP], "up"),
    offer(&[LEFT], "left"),
    offer(&[DOWN], "down"),
    offer(&[RIGHT], "right"),
    offer(&[Undo], "undo a move (marks the game)").when(When::UndoIsOn),
    offer(&[Undo], "undo (turned off)").when(When::UndoIsOff),
    offer(&[Hint], "hint from the engine (marks the game)").when(When::HintsAreOn),
    offer(&[Hint], "hint (turned off)").when(When::HintsAreOff),
    offer(&[Review], "review, after a win or a loss"),
];
const ANOTHER_GAME: Offer = offer(&[NewGame], "new game");
const ANOTHER_TRY: Offer = offer(&[Retry], "retry a finished game's seed, or a set board");
const RESTART: Offer = offer(&[Restart], "restart at once, without a question");
const ANALYSING: Offer = offer(&[PlayOn], "take the position to the analysis board");
const STUDYING: &[Offer] = &[
    offer(&[PreviousMoment, NextMoment], "earlier or later key moment"),
    offer(&[PreviousMistake, NextMistake], "earlier or later mistake"),
    offer(&[Hint], "each direction's chance"),
    offer(&[Copy], "copy the position as a board"),
    ANALYSING,
    offer(&[Endgame], "train the position's endgame, if it has one"),
];
const REVIEWING: &[Offer] = &[
    offer(&[TurningPoint], "the move at which the game was lost"),
    offer(&[Retry], "retry the key moments"),
    offer(&[Lesson], "the lesson for the habit or the mistake"),
    offer(&[Pause], "watch the game from the position"),
    offer(&[LEFT, RIGHT], "one step back or on from it"),
    offer(&[First, Last], "the start or the end of the game"),
    offer(&[GoTo], "go to a move number"),
];
const AT_A_TABLE: &[Offer] = &[
    offer(&[Pause], "watch the game from its first move"),
    ANALYSING,
    offer(&[Copy], "copy the position as a board"),
    offer(&[Switch], "the next page"),
    offer(&[Review], "the summary"),
];
const HELP_BACK_AND_LEAVE: &[Offer] =
    &[offer(&[Help], "these keys"), offer(&[Back], "back"), offer(&[Quit, Menu], "leave")];
const SHARING: &[Offer] = &[
    offer(&[Copy], "copy the game as a text replay"),
    offer(&[CopyCard], "copy a card of it, for friends"),
];
const AFTERWARDS: &[Offer] = &[
    offer(&[Copy, CopyCard, Export], "copy the finished game or a card; export it"),
    offer(&[Compare], "compare with the ghost, after a race"),
];
const CHOOSING: &[Offer] = &[
    offer(&[UP, DOWN], "choose"),
    offer(&[PageUp, PageDown], "ten rows up or down"),
    offer(&[First, Last], "the first or the last"),
];
const SPEED: &[Offer] =
    &[offer(&[UP, DOWN], "faster or slower"), offer(&[Faster, Slower], "the same")];
const NEXT_TAB: Offer = offer(&[Switch], "the next tab");
const HELP_AND_QUIT: &[Offer] = &[offer(&[Help], "these keys"), offer(&[Quit], "quit")];
const HELP_AND_BACK: &[Offer] = &[offer(&[Help], "these keys"), offer(&[Back, Quit, Menu], "back")];
const FORMATS: &[Offer] = &[
    offer(&[ExportPicture(Picture::GIF)], "gif"),
    offer(&[ExportPicture(Picture::PNG)], "png"),
    offer(&[ExportAs(Format::Text)], "text"),
    offer(&[ExportAs(Format::Binary)], "binary"),
    offer(&[ExportAs(Format::Verse)], "verse"),
    offer(&[ExportPicture(Picture::CAST)], "cast"),
    offer(&[ExportPage], "html"),
];

const MOVE: Offer = offer(&[UP, LEFT, DOWN, RIGHT], "move").when(When::Running);
const REVIEW: Offer = offer(&[Review], "review").when(When::Over);
const UNDO: Offer = offer(&[Undo], "undo").when(When::UndoIsOn);
const HINT: Offer = offer(&[Hint], "hint").when(When::Running).when(When::HintsAreOn);
const RETRY: Offer = offer(&[Retry], "retry").when(When::Repeatable);
const TRAIN: Offer = offer(&[Endgame], "endgame").when(When::AtAnEndgame);
const COPY: Offer = offer(&[Copy], "copy").when(When::Over);
const CARD: Offer = offer(&[CopyCard], "card").when(When::Over);
const LESSON: Offer = offer(&[Lesson], "lesson").when(When::HasALesson);
const NEW: Offer = offer(&[NewGame], "new");
const MENU: Offer = offer(&[Back], "menu");
const HELP: Offer = offer(&[Help], "help");
const QUIT: Offer = offer(&[Quit], "quit");
const YES: Offer = offer(&[Yes], "yes");
const NO: Offer = offer(&[No], "no");
const BACK: Offer = offer(&[Back], "back");

pub(super) const SCOPES: &[ScopeKeys] = &[
    ScopeKeys {
        scope: Scope::Menu,
        help: &[
            CHOOSING,
            &[offer(&[Open, Pause], "open"), ANOTHER_GAME, offer(&[Lesson], "the next lesson")],
            HELP_AND_QUIT,
        ],
        bar: &[offer(&[UP, DOWN], "choose"), offer(&[Open], "open"), HELP, QUIT],
    },
    ScopeKeys {
        scope: Scope::NewGame,
        help: &[
            CHOOSING,
            &[offer(&[LEFT, RIGHT], "change"), offer(&[Open, Pause], "start")],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose"),
            offer(&[LEFT, RIGHT], "change"),
            HELP,
            offer(&[Open], "start"),
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Settings,
        help: &[
            CHOOSING,
            &[offer(&[LEFT, RIGHT], "change"), offer(&[Open, Pause], "the same")],
            HELP_AND_BACK,
        ],
        bar: &[offer(&[UP, DOWN], "choose"), offer(&[LEFT, RIGHT], "change"), HELP, BACK],
    },
    ScopeKeys {
        scope: Scope::Play,
        help: &[
            PLAYING,
            AFTERWARDS,
            &[ANOTHER_TRY, ANOTHER_GAME, RESTART, offer(&[Back, Menu], "the menu")],
            HELP_AND_QUIT,
        ],
        bar: &[
            MOVE,
            offer(&[Compare], "compare").when(When::Raced),
            REVIEW,
            NEW.when(When::Over),
            RETRY,
            offer(&[Review], "review").when(When::Won),
            offer(&[CopyCard], "card").when(When::Won),
            offer(&[Restart], "restart").when(When::Running),
            MENU.when(When::Over),
            COPY,
            CARD,
            offer(&[Export], "export").when(When::Over),
            UNDO,
            HINT,
            NEW.when(When::Running),
            MENU.when(When::Running),
            HELP,
            QUIT,
        ],
    },
    ScopeKeys {
        scope: Scope::Analysis,
        help: &[
            SLIDING,
            &[
                offer(&[Hint], "each direction's chance, on or off"),
                offer(&[Endgame], "solve the endgame; once more, train it"),
                offer(&[Undo], "undo a move"),
                offer(&[Switch], "place the new tile"),
                offer(&[Open], "edit the board"),
                offer(&[Retry], "retry from the start"),
                offer(&[Copy], "copy the board"),
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Hint], "chances").when(When::Running),
            offer(&[Endgame], "solve").when(When::AtAnEndgame),
            offer(&[Endgame], "train").when(When::Solved),
            offer(&[Undo], "undo"),
            offer(&[Retry], "retry"),
            offer(&[Open], "edit"),
            offer(&[Switch], "place tile"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::NewTile,
        help: &[
            SLIDING,
            &[
                offer(&[Pause], "2 or 4"),
                offer(&[Help], "these keys"),
                offer(&[Open, Switch, Back, Quit], "done"),
            ],
        ],
        bar: &[
            offer(&[UP, LEFT, DOWN, RIGHT], "place the new tile"),
            offer(&[Pause], "2 or 4"),
            HELP,
            offer(&[Open], "done"),
        ],
    },
    ScopeKeys { scope: Scope::Editor, help: &[], bar: &[] },
    ScopeKeys {
        scope: Scope::Endgame,
        help: &[
            SLIDING,
            &[
                offer(&[Hint], "show or hide the chances"),
                offer(&[Retry], "retry; an unfinished try counts as lost"),
                offer(&[Open], "the next try, after the end"),
                offer(&[Review], "drill the try's worst slips, after the end"),
                offer(&[PreviousMistake, NextMistake], "earlier or later slip, after the end"),
                ANALYSING,
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            MOVE,
            offer(&[Open], "next try").when(When::Over),
            offer(&[Review], "drill").when(When::AtAMistake),
            offer(&[PreviousMistake, NextMistake], "slips").when(When::AtAMistake),
            offer(&[LEFT, RIGHT], "step").when(When::Over),
            offer(&[Hint], "chances").when(When::Running),
            offer(&[Retry], "retry").when(When::Running),
            offer(&[PlayOn], "analyse").when(When::Over),
            HELP,
            BACK,
        ],
    },
    // The keys of the game go on working, and count as a no.
    ScopeKeys {
        scope: Scope::NewGameQuestion,
        help: &[
            &[
                offer(&[Yes, Open], "yes"),
                offer(&[No], "no"),
                offer(&[Retry], "retry this seed"),
                offer(&[Menu], "the menu"),
            ],
            PLAYING,
            HELP_AND_QUIT,
        ],
        bar: &[YES, NO, RETRY],
    },
    ScopeKeys {
        scope: Scope::Ending,
        help: &[PLAYING, AFTERWARDS, &[ANOTHER_TRY]],
        bar: &[offer(&[Review], "review"), UNDO, RETRY],
    },
    ScopeKeys {
        scope: Scope::Demo,
        help: &[
            &[offer(&[Pause], "pause or go on")],
            SPEED,
            &[offer(&[Review], "review, once the game is over")],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[UP, DOWN], "speed").when(When::Running),
            offer(&[UP, DOWN], "speed").when(When::Paused),
            HELP,
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "go on").when(When::Paused),
            REVIEW,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Viewer,
        help: &[
            &[offer(&[Pause], "play or pause"), offer(&[LEFT, RIGHT], "one step back or on")],
            SPEED,
            &[
                offer(&[Switch], "the player's timing, or an even pace"),
                offer(&[First, Last], "start or end"),
                offer(&[GoTo], "go to a move number"),
                offer(&[PreviousTile, NextTile], "previous or next new top tile"),
                offer(&[PageUp, PageDown], "the same"),
                offer(&[Review], "review: accuracy, luck and the key moments"),
                offer(&[Open], "at a mistake, show what was better"),
            ],
            STUDYING,
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Open], "show").when(When::AtAMistake),
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "play").when(When::Paused),
            offer(&[LEFT, RIGHT], "step"),
            offer(&[UP, DOWN], "speed").when(When::Running),
            offer(&[Review], "review"),
            offer(&[Hint], "hint"),
            TRAIN,
            offer(&[PlayOn], "analyse"),
            offer(&[Copy], "copy"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Summary,
        help: &[
            &[offer(&[UP, DOWN], "choose a key moment"), offer(&[Open], "show it")],
            &[offer(&[Switch], "the key moments, the goals or the endgames")],
            STUDYING,
            REVIEWING,
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose").when(When::AtAMistake),
            offer(&[Open], "show").when(When::AtAMistake),
            offer(&[Switch], "goals").when(When::Tabbed),
            offer(&[Switch], "endgames").when(When::BeforeEndgames),
            offer(&[Endgame], "endgames").when(When::HasEndgames),
            offer(&[Retry], "retry").when(When::AtAMistake),
            LESSON,
            offer(&[PreviousMistake, NextMistake], "mistakes"),
            offer(&[Pause], "watch"),
            TRAIN,
            offer(&[PlayOn], "analyse"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Goals,
        help: &[
            &[offer(&[UP, DOWN], "choose a goal"), offer(&[Open], "show where it began")],
            AT_A_TABLE,
            &[offer(&[Endgame], "the game's endgames")],
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose"),
            offer(&[Open], "show"),
            offer(&[Switch], "endgames").when(When::BeforeEndgames),
            offer(&[Switch], "summary").when(When::BeforeSummary),
            offer(&[Pause], "watch"),
            offer(&[PlayOn], "analyse"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::ReviewedEndgames,
        help: &[
            &[offer(&[UP, DOWN], "choose an endgame"), offer(&[Open, Endgame], "train it")],
            AT_A_TABLE,
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "choose"),
            offer(&[Open], "train"),
            offer(&[Pause], "watch"),
            offer(&[Switch], "summary"),
            offer(&[PlayOn], "analyse"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Mistake,
        help: &[
            &[offer(&[UP, DOWN], "the key moments, by rank"), offer(&[Review], "the summary")],
            STUDYING,
            REVIEWING,
            HELP_BACK_AND_LEAVE,
        ],
        bar: &[
            offer(&[UP, DOWN], "moments"),
            LESSON,
            offer(&[PreviousMistake, NextMistake], "mistakes"),
            offer(&[LEFT, RIGHT], "step"),
            TRAIN,
            offer(&[PlayOn], "analyse"),
            offer(&[Hint], "hint"),
            offer(&[Copy], "copy"),
            offer(&[Retry], "retry"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Lesson,
        help: &[
            SLIDING,
            &[offer(&[Open, Pause], "take a wrong move back, or go on after a task")],
            HELP_AND_BACK,
        ],
        bar: &[
            MOVE,
            offer(&[Open], "take back").when(When::AtAMistake),
            offer(&[Open], "next").when(When::Paused),
            offer(&[Open], "play a game").when(When::Over),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Drill,
        help: &[
            SLIDING,
            &[offer(&[Open, Pause], "the next position, after an answer"), ANALYSING],
            HELP_AND_BACK,
        ],
        bar: &[
            MOVE,
            offer(&[Open], "next").when(When::AtAMistake),
            offer(&[Open], "another round").when(When::Over),
            offer(&[PlayOn], "analyse").when(When::AtAMistake),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Choice,
        help: &[CHOOSING, &[offer(&[Open, Pause], "open")], HELP_AND_BACK],
        bar: &[offer(&[UP, DOWN], "choose"), HELP, offer(&[Open], "open"), BACK],
    },
    ScopeKeys {
        scope: Scope::Compare,
        help: &[
            &[offer(&[Pause], "play or pause"), offer(&[LEFT, RIGHT], "one move back or on")],
            SPEED,
            &[
                offer(&[PageUp, PageDown], "25 moves back or on"),
                offer(&[First, Last], "start or end"),
                offer(&[GoTo], "go to a move number"),
                offer(&[Open], "go to the move where the games parted (P)"),
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Pause], "pause").when(When::Running),
            offer(&[Pause], "play").when(When::Paused),
            offer(&[LEFT, RIGHT], "step"),
            offer(&[Open], "where they parted").when(When::Parted),
            offer(&[UP, DOWN], "speed"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Daily,
        help: &[
            CHOOSING,
            &[
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[Open], "play the first try, go on with it, or watch it"),
                offer(&[Retry], "play the day's game again, as a retry"),
            ],
            SHARING,
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Open], "play").when(When::Unplayed),
            offer(&[Open], "go on").when(When::Paused),
            offer(&[Open], "watch").when(When::Over),
            offer(&[Retry], "retry").when(When::Over),
            COPY,
            CARD,
            offer(&[LEFT, RIGHT], "rules").when(When::Tabbed),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Import,
        help: &[CHOOSING, &[offer(&[Open], "go on")], HELP_AND_BACK],
        bar: &[
            offer(&[Open], "keep them").when(When::Unplayed),
            offer(&[Open], "my games").when(When::Over),
            offer(&[UP, DOWN], "scroll"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Club,
        help: &[
            CHOOSING,
            &[
                offer(&[Switch], "the next table"),
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[Open], "watch the game, or open the race"),
                offer(&[Review], "review the game"),
                offer(&[Race], "race it: its seed, with it as a ghost"),
                offer(&[Compare], "compare it with another, chosen next"),
                offer(&[PlayOn], "play the daily game"),
                offer(&[NewGame], "open a live race, or join the one that is open"),
                offer(&[Delete], "leave the club, after asking"),
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[NewGame], "join the race").when(When::RaceIsOpen),
            offer(&[PlayOn], "play today's game").when(When::Unplayed),
            offer(&[Open], "watch").when(When::Over),
            offer(&[Open], "open").when(When::Raced),
            offer(&[NewGame], "live race").when(When::NoRaceIsOpen),
            REVIEW,
            offer(&[Race], "race it").when(When::Over),
            offer(&[Compare], "compare").when(When::Over),
            offer(&[LEFT, RIGHT], "rules").when(When::Tabbed),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::ClubRace,
        help: &[
            CHOOSING,
            &[
                offer(&[LEFT, RIGHT], "as the host, choose the tile"),
                offer(&[Open], "as the host, start; later, watch a racer"),
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Open], "start").when(When::Unplayed),
            offer(&[LEFT, RIGHT], "tile").when(When::Unplayed),
            offer(&[Open], "watch").when(When::Over),
            HELP,
            BACK,
        ],
    },
    ScopeKeys { scope: Scope::Reading, help: &[&[offer(&[Back, Quit, Menu], "back")]], bar: &[] },
    ScopeKeys {
        scope: Scope::Games,
        help: &[
            CHOOSING,
            &[
                offer(&[Open], "watch the game"),
                offer(&[Review], "review it"),
                offer(&[PlayOn], "go on with it, if it is unfinished"),
                offer(&[Export], "export it to the current folder"),
                offer(&[Delete], "delete it, after asking"),
                offer(&[Race], "race it: its seed, with it as a ghost"),
                offer(&[Compare], "compare it with another, chosen next"),
                offer(&[AllGames], "list games that were given up at once, or not"),
                NEXT_TAB,
            ],
            SHARING,
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Open], "watch"),
            offer(&[Review], "review").when(When::Over),
            offer(&[PlayOn], "go on").when(When::Paused),
            offer(&[Race], "race"),
            offer(&[Export], "export"),
            offer(&[Delete], "delete"),
            offer(&[Compare], "compare"),
            offer(&[Copy], "copy"),
            offer(&[CopyCard], "card"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::YesOrNo,
        help: &[&[offer(&[Yes], "yes"), offer(&[No, Quit, Menu], "no")]],
        bar: &[YES, NO],
    },
    ScopeKeys {
        scope: Scope::FormatQuestion,
        help: &[FORMATS, &[offer(&[Back, Quit, Menu], "back")]],
        bar: &[
            FORMATS[0], FORMATS[1], FORMATS[2], FORMATS[3], FORMATS[4], FORMATS[5], FORMATS[6],
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Records,
        help: &[
            CHOOSING,
            &[
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[Open], "watch the game"),
                offer(&[Review], "review it"),
                NEXT_TAB,
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[Open], "watch"),
            offer(&[LEFT, RIGHT], "rules").when(When::Tabbed),
            offer(&[Review], "review"),
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Progress,
        help: &[
            &[
                offer(&[LEFT, RIGHT], "other rules"),
                offer(&[AllGames], "count assisted games and those given up early, or not"),
                offer(&[Lesson], "the lesson for the habit"),
                NEXT_TAB,
            ],
            HELP_AND_BACK,
        ],
        bar: &[
            offer(&[LEFT, RIGHT], "rules").when(When::Tabbed),
            offer(&[AllGames], "which games"),
            LESSON,
            HELP,
            BACK,
        ],
    },
    ScopeKeys {
        scope: Scope::Help,
        help: &[&[offer(&[UP, DOWN], "scroll")]],
        bar: &[offer(&[UP, DOWN], "scroll").when(When::Scrolling)],
    },
];

impl ScopeKeys {
    pub(super) fn offers(&self) -> impl Iterator<Item = &'static Offer> + use<> {
        self.help.iter().copied().flatten()
    }

    pub(super) fn has(&self, action: Action) -> bool {
        self.offers().any(|offer| offer.actions.contains(&action))
    }
}

/// Whether some screen has both actions, so that they cannot share a key.
pub(super) fn meet(one: Action, other: Action) -> bool {
    SCOPES.iter().any(|scope| scope.has(one) && scope.has(other))
}
