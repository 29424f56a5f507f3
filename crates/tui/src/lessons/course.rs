//! The lessons, in their order. All keep the large tiles along the bottom, from the left corner.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_solver::review::HabitKind;

use super::{Lesson, Step, Task};

pub(crate) const LESSONS: &[Lesson] =
    &[MERGING, CORNER, FULL_ROW, ORDER, DIRECTION_TO_AVOID, CORNER_BACK, CHAIN];

const LIFTS: (Direction, &str) = (Up, "That lifts the large tiles off the bottom row.");
const SHIFTS: (Direction, &str) = (Right, "The row has room, so the 512 slides out of its corner.");

const MERGING: Lesson = Lesson {
    name: "Merging",
    description: "Two equal tiles make their double",
    idea: "A move slides every tile as far as it can go, and then a new tile comes. Two equal \
           tiles that meet merge into their double.",
    tasks: &[
        Task {
            board: ". . . ./. . . ./. . . ./. 4 2 2",
            steps: &[Step {
                request: "Slide left, and watch the two 2s.",
                answer: Left,
                spawn: 6,
                faults: &[
                    (Up, "The 2s lie side by side, so sliding up does not bring them together."),
                    (Right, "That merges them too. Now try it toward the left."),
                ],
            }],
            moral: "They made a 4. A tile merges only once in a move, so the two 4s wait for the \
                    next.",
        },
        Task {
            board: ". . . ./2 4 2 4/32 16 8 ./32 16 8 4",
            steps: &[Step {
                request: "Merge four pairs at once, into the bottom row.",
                answer: Down,
                spawn: 1,
                faults: &[
                    (Up, "That merges them, but away from the bottom row."),
                    (Right, "Nothing merges, and three pairs have come apart."),
                ],
            }],
            moral: "Each merge frees a cell. The game ends when no cell is free and nothing can \
                    merge.",
        },
    ],
    cures: |habit| habit == HabitKind::MissesMerges,
};

const CORNER: Lesson = Lesson {
    name: "A corner",
    description: "Where the largest tile belongs",
    idea: "Keep your largest tile in one corner, where it is never in the way. For the bottom \
           left, slide mostly left and down.",
    tasks: &[
        Task {
            board: ". . 2 4/. 2 4 8/. 8 16 32/. 512 128 64",
            steps: &[Step {
                request: "Put the 512 in the corner.",
                answer: Left,
                spawn: 3,
                faults: &[(Up, "That takes the 512 further from the corner.")],
            }],
            moral: "Now sliding left or down cannot move it.",
        },
        Task {
            board: ". 2 4 2/4 8 16 4/512 64 32 8/. 256 128 16",
            steps: &[Step {
                request: "Put the 512 in the corner again.",
                answer: Down,
                spawn: 0,
                faults: &[
                    (Up, "That takes the 512 further from the corner."),
                    (Left, "The 256 takes the corner, and shuts the 512 out."),
                ],
            }],
            moral: "It lies beside the 256, and leaves the middle to the small tiles.",
        },
        Task {
            board: ". . . ./4 8 2 ./32 16 8 2/512 128 64 .",
            steps: &[Step {
                request: "Find the one move that leaves it there.",
                answer: Down,
                spawn: 2,
                faults: &[LIFTS, SHIFTS],
            }],
            moral: "Before you slide right or up, look at what that does to the corner.",
        },
    ],
    cures: |habit| matches!(habit, HabitKind::NoCorner | HabitKind::LeavesCorner(_)),
};

const FULL_ROW: Lesson = Lesson {
    name: "A full row",
    description: "What keeps it there",
    idea: "A row of four tiles that cannot merge stays where it is. Keep the corner's row full, \
           and you may slide right as well.",
    tasks: &[
        Task {
            board: "2 . . ./4 2 8 4/8 16 4 2/512 128 16 .",
            steps: &[Step {
                request: "Fill the bottom row.",
                answer: Down,
                spawn: 2,
                faults: &[(Up, "That lifts the 128 and the 16 off the bottom row."), SHIFTS],
            }],
            moral: "Even a 2 will do. Three directions are safe now, in place of two.",
        },
        Task {
            board: ". . . ./4 2 8 2/8 16 4 8/512 64 64 16",
            steps: &[
                Step {
                    request: "Merge the 64s, and keep the corner.",
                    answer: Left,
                    spawn: 0,
                    faults: &[LIFTS, (Right, "The merge makes room, and the 512 slides into it.")],
                },
                Step {
                    request: "The merge has left a gap in the row. What comes first?",
                    answer: Down,
                    spawn: 3,
                    faults: &[(Up, "That lifts the 128 and the 16 off the bottom row."), SHIFTS],
                },
            ],
            moral: "After each merge in the row, fill it before anything else.",
        },
    ],
    cures: |habit| matches!(habit, HabitKind::LeavesGap(_)),
};

const ORDER: Lesson = Lesson {
    name: "Order along the row",
    description: "Each tile beside its double",
    idea: "Let the tiles get smaller from the corner outward, so that each lies beside its \
           double. Build on the smallest.",
    tasks: &[
        Task {
            board: ". . . ./2 . . ./4 2 32 ./512 256 128 32",
            steps: &[
                Step {
                    request: "Bring the loose 32 above the one in the row.",
                    answer: Right,
                    spawn: 0,
                    faults: &[LIFTS],
                },
                Step {
                    request: "Merge them.",
                    answer: Down,
                    spawn: 1,
                    faults: &[
                        LIFTS,
                        (Left, "That takes the 32 away from the other again."),
                        (Right, "The 32s are still waiting, one above the other."),
                    ],
                },
            ],
            moral: "512, 256, 128, 64: each tile is half of the one before it.",
        },
        Task {
            board: ". . . ./. . . 2/8 . 64 4/512 64 128 32",
            steps: &[
                Step {
                    request: "The 64 in the row is out of order. Bring the other 64 above it.",
                    answer: Left,
                    spawn: 7,
                    faults: &[
                        LIFTS,
                        (Right, "The 64 stays above the 128, which it cannot merge with."),
                    ],
                },
                Step {
                    request: "Merge them.",
                    answer: Down,
                    spawn: 2,
                    faults: &[
                        LIFTS,
                        (Left, "The 64s are still waiting, one above the other."),
                        (Right, "That takes the 64 away from the other again."),
                    ],
                },
                Step {
                    request: "Put the row in order.",
                    answer: Left,
                    spawn: 3,
                    faults: &[
                        LIFTS,
                        (Down, "The two 128s are still waiting, side by side."),
                        (Right, "The merge makes room, and the 512 slides into it."),
                    ],
                },
            ],
            moral: "A small tile that is shut in is freed by making it grow.",
        },
    ],
    cures: |habit| habit == HabitKind::Traps,
};

const DIRECTION_TO_AVOID: Lesson = Lesson {
    name: "The direction to avoid",
    description: "And when you need it",
    idea: "Sliding up lifts your row, and a new tile may land under it. Do it only when you \
           must, and then come straight back.",
    tasks: &[
        Task {
            board: ". . . ./2 . . ./8 4 2 ./512 256 64 16",
            steps: &[Step {
                request: "Left and down move nothing. Which way is safe?",
                answer: Right,
                spawn: 1,
                faults: &[LIFTS],
            }],
            moral: "The row is full, so it stayed where it was.",
        },
        Task {
            board: ". . . ./. . . ./4 8 16 2/512 256 64 32",
            steps: &[
                Step {
                    request: "Full rows without a merge leave only one move. Make it.",
                    answer: Up,
                    spawn: 15,
                    faults: &[],
                },
                Step {
                    request: "Now limit the harm.",
                    answer: Down,
                    spawn: 0,
                    faults: &[
                        (Up, "The large tiles stay up, and more new tiles come under them."),
                        (Left, "That puts the 2 in the corner, under the 512."),
                    ],
                },
            ],
            moral: "The 512 is back, but a 2 is stuck under the 32. So beware of filling whole \
                    rows with nothing above them.",
        },
        Task {
            board: "4 2 . ./8 16 . ./32 64 2 ./512 256 4 .",
            steps: &[Step {
                request: "Left and down move nothing again. Which way keeps the corner?",
                answer: Up,
                spawn: 15,
                faults: &[SHIFTS],
            }],
            moral: "Full columns cannot be lifted, so here sliding up was the way out.",
        },
    ],
    cures: |habit| {
        matches!(habit, HabitKind::Lifts(_) | HabitKind::HoldsBack(_) | HabitKind::GetsForced)
    },
};

const CORNER_BACK: Lesson = Lesson {
    name: "Getting the corner back",
    description: "When the largest tile has left it",
    idea: "If your largest tile leaves its corner, bring it back before a new tile lands there. \
           If one has, move that out first.",
    tasks: &[
        Task {
            board: ". . . ./. 2 4 2/2 8 16 4/. 512 256 64",
            steps: &[Step {
                request: "The row has slid to the right. Take the corner back.",
                answer: Left,
                spawn: 3,
                faults: &[LIFTS, (Down, "That drops a 2 into the corner.")],
            }],
            moral: "One move later the corner might have been taken.",
        },
        Task {
            board: ". 2 4 2/. 4 8 4/. 16 32 8/2 512 256 64",
            steps: &[
                Step {
                    request: "A 2 has the corner. Move it out, and leave the large tiles be.",
                    answer: Up,
                    spawn: 4,
                    faults: &[(Left, "That piles tiles on the 2, and shuts it in.")],
                },
                Step {
                    request: "Take the corner back.",
                    answer: Left,
                    spawn: 11,
                    faults: &[
                        (Up, "The corner stays open for the next new tile."),
                        (Down, "That drops a small tile into the corner again."),
                        (Right, "The corner stays open for the next new tile."),
                    ],
                },
            ],
            moral: "Only the column with room could rise, so the 2 went alone.",
        },
    ],
    cures: |habit| habit == HabitKind::StaysOutOfCorner,
};

const CHAIN: Lesson = Lesson {
    name: "Merging a chain",
    description: "From a 64 to 1024 in four moves",
    idea: "A row in order is a chain: one merge at its small end runs all the way to the corner.",
    tasks: &[Task {
        board: ". . . ./4 8 4 2/32 4 32 64/512 256 128 64",
        steps: &[
            Step {
                request: "Start the chain at its small end.",
                answer: Down,
                spawn: 2,
                faults: &[LIFTS],
            },
            Step {
                request: "Merge the 128s.",
                answer: Left,
                spawn: 7,
                faults: &[LIFTS, (Right, "The merge makes room, and the 512 slides into it.")],
            },
            Step {
                request: "Go on toward the corner.",
                answer: Left,
                spawn: 14,
                faults: &[LIFTS, (Down, "The two 256s are still waiting, side by side."), SHIFTS],
            },
            Step {
                request: "Make 1024.",
                answer: Left,
                spawn: 3,
                faults: &[
                    LIFTS,
                    (Down, "The two 512s are still waiting, side by side."),
                    (Right, "That makes 1024, but far from its corner."),
                ],
            },
        ],
        moral: "1024, in its corner. Build the same chain beside it, and you have 2048.",
    }],
    cures: |habit| habit == HabitKind::BreaksChain,
};
