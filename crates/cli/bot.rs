//! Other programs as players: each is sent a line of JSON for a move, and answers with a direction.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use serde::Serialize;
use signal_hook::consts::{SIGTTIN, SIGTTOU};
use twenty48_core::{Direction, Position};
use twenty48_present::{cause, quoted};

use crate::boards;
use crate::json::to_json;
use crate::signals::EndSignal;

/// In bytes. No direction is longer, however it is padded.
const LONGEST_ANSWER: u64 = 1024;

/// How long a bot may take to end by itself once its input is closed.
const TIME_TO_END: Duration = Duration::from_secs(2);

/// How often a wait looks at what cannot wake it.
const LOOK_AGAIN: Duration = Duration::from_millis(20);

const UNPOISONED: &str = "no worker panics";

/// What a bot did instead of answering.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Forfeit {
    #[error("the bot cannot be started: {}", cause(.0))]
    NotStarted(io::Error),
    #[error("the bot answered {}, but the legal directions are {}", quoted(answer), legal.join(", "))]
    WrongAnswer { answer: String, legal: Vec<String> },
    #[error("the bot was silent for {} s; it must flush each line, and --bot-timeout gives it longer", .0.as_secs_f64())]
    Silent(Duration),
    #[error(
        "the bot was stopped for using the terminal, as through /dev/tty; its only input is standard input"
    )]
    UsedTerminal,
    #[error("the bot exited with code {0}")]
    Exited(i32),
    #[error("the bot exited on a signal")]
    Killed,
    #[error("the bot closed its output")]
    ClosedOutput,
    #[error("interrupted")]
    Interrupted,
}

/// The running copies of one command, which are started as jobs need them.
pub(crate) struct Bots {
    command: String,
    patience: Duration,
    idle: Mutex<Vec<Bot>>,
    ending: EndSignal,
}

impl Bots {
    pub(crate) fn new(command: String, patience: Duration) -> io::Result<Bots> {
        // A bot has a process group of its own, where Ctrl-C does not reach it, so we must end it.
        Ok(Bots { command, patience, idle: Mutex::default(), ending: EndSignal::catch()? })
    }

    pub(crate) fn take(&self) -> Result<Bot, Forfeit> {
        if let Some(bot) = self.idle.lock().expect(UNPOISONED).pop() {
            return Ok(bot);
        }
        Bot::start(self).map_err(Forfeit::NotStarted)
    }

    pub(crate) fn give_back(&self, bot: Bot) {
        self.idle.lock().expect(UNPOISONED).push(bot);
    }

    /// Ends the bots, and then this program too if a signal asked for that.
    pub(crate) fn dismiss(self) {
        for mut bot in self.idle.into_inner().expect(UNPOISONED) {
            bot.let_end();
        }
        if let Some(signal) = self.ending.signal() {
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// Dropping it ends the program, with whatever it started.
pub(crate) struct Bot {
    shell: Child,
    /// `None` once its input is closed.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    patience: Duration,
    ending: EndSignal,
}

#[derive(Serialize)]
struct Prompt {
    board: Vec<Vec<u64>>,
    score: u64,
    moves: usize,
    legal: Vec<String>,
}

impl Bot {
    fn start(bots: &Bots) -> io::Result<Bot> {
        let mut command = Command::new("sh");
        command.args(["-c", &bots.command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut shell = command.process_group(0).spawn()?;
        let input = shell.stdin.take().expect("it is piped");
        let output = shell.stdout.take().expect("it is piped");
        let (questions, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let bot = Bot {
            shell,
            questions: Some(questions),
            answers,
            patience: bots.patience,
            ending: bots.ending.clone(),
        };
        // Writing can block as well as reading, so both are left to a thread.
        thread::Builder::new().spawn(move || converse(input, output, &asked, &answered))?;
        Ok(bot)
    }

    /// `None` if no move exists.
    pub(crate) fn choose(&mut self, position: &Position) -> Result<Option<Direction>, Forfeit> {
        let board = position.board();
        let mut legal = Direction::ALL.to_vec();
        legal.retain(|&direction| board.slide(direction, position.rules().set()).is_some());
        if legal.is_empty() {
            return Ok(None);
        }
        let question = Prompt {
            board: boards::rows(board),
            score: position.score(),
            moves: position.moves(),
            legal: legal.iter().map(Direction::to_string).collect(),
        };
        let answer = self.ask(to_json(&question) + "\n")?;
        let answer = answer.trim();
        match question.legal.iter().position(|name| name.eq_ignore_ascii_case(answer)) {
            Some(index) => Ok(Some(legal[index])),
            None => Err(Forfeit::WrongAnswer { answer: answer.into(), legal: question.legal }),
        }
    }

    fn ask(&mut self, line: String) -> Result<String, Forfeit> {
        if let Some(questions) = &self.questions {
            // A thread that has ended shows below, as the end of its answers.
            _ = questions.send(line);
        }
        // Counted in waits, so that the time after a Ctrl-Z is not held against the bot.
        let mut waited = Duration::ZERO;
        while self.ending.signal().is_none() {
            if waited >= self.patience {
                return Err(Forfeit::Silent(self.patience));
            }
            match self.answers.recv_timeout(LOOK_AGAIN) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(self.departure()),
                Err(RecvTimeoutError::Timeout) if self.is_stopped_by_terminal() => {
                    return Err(Forfeit::UsedTerminal);
                }
                Err(RecvTimeoutError::Timeout) => waited += LOOK_AGAIN,
            }
        }
        Err(Forfeit::Interrupted)
    }

    /// The terminal stops a whole group, so the shell tells for whatever it started.
    fn is_stopped_by_terminal(&self) -> bool {
        let shell = WaitId::Pid(Pid::from_child(&self.shell));
        let Ok(Some(status)) = waitid(shell, WaitIdOptions::STOPPED | WaitIdOptions::NOHANG) else {
            return false;
        };
        matches!(status.stopping_signal(), Some(SIGTTIN | SIGTTOU))
    }

    fn departure(&mut self) -> Forfeit {
        match self.let_end() {
            Some(status) => status.code().map_or(Forfeit::Killed, Forfeit::Exited),
            None => Forfeit::ClosedOutput,
        }
    }

    /// Closes its input, and returns how it ended if it does so in time.
    fn let_end(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        for _ in 0..TIME_TO_END.as_millis() / LOOK_AGAIN.as_millis() {
            if let Some(status) = self.shell.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(LOOK_AGAIN);
        }
        None
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = kill_process_group(Pid::from_child(&self.shell), Signal::KILL);
        _ = self.shell.wait();
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<String>,
    answers: &Sender<String>,
) {
    let mut output = BufReader::new(output);
    for question in questions {
        // A bot that has gone may have left an answer, which says more than the failed write.
        _ = input.write_all(question.as_bytes());
        let mut line = Vec::new();
        let Ok(1..) = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line) else {
            return;
        };
        _ = answers.send(String::from_utf8_lossy(&line).into_owned());
    }
    // Its last words must not end it with a broken pipe.
    drop(input);
    _ = io::copy(&mut output, &mut io::sink());
}
