//! `iceman play`. [`game`] holds the logic, [`view`] draws it, and [`advisor`] runs the solver.
//! Only [`terminal`] and the loop in this file use the terminal.

mod advisor;
mod game;
mod levels;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use common::judge::picture::Screen;
use common::judge::{Failure, LimitArgs, choose, entries, positive};

use super::Iceman;
use advisor::Advisor;
use game::{Action, Game};
use terminal::Terminal;

pub(super) const EXAMPLES: &str = "Examples:
  iceman play
  iceman play rooms.in --case 3";

#[derive(Args, Debug)]
pub(super) struct PlayArgs {
    /// A file of your own rooms, read again when you start over; `-` is standard input [default: the built-in rooms]
    file: Option<PathBuf>,

    /// The room to begin with, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    case: NonZeroUsize,

    #[command(flatten)]
    limits: LimitArgs,
}

impl PlayArgs {
    pub(super) fn run(self) -> Result<u8, Failure> {
        if !io::stdout().is_terminal() {
            return Err(Failure::Usage(
                "`play` needs a terminal; `show` draws a room without one".into(),
            ));
        }
        let number = self.case.get();
        let mut file = self.file;
        if file.is_none() && !io::stdin().is_terminal() {
            file = Some("-".into());
        }
        let levels = match &file {
            Some(file) => {
                let all: Vec<_> = entries(&Iceman::First, file)?.collect();
                // This fails if the room to begin with is missing or invalid.
                choose(all.iter().cloned(), file, self.case)?;
                levels::of_file(all)
            }
            None => levels::built_in()?,
        };
        let game = Game::new(levels, number)
            .ok_or_else(|| Failure::Usage(format!("there is no built-in room {number}")))?;
        // Starting over reads the file again. Keep the path only for a regular file, because a pipe
        // cannot be read twice.
        let file = file.filter(|file| file != Path::new("-") && file.is_file());
        let advisor = Advisor::start(self.limits.effort().limits);
        match play(game, file.as_deref(), advisor) {
            Ok(()) => Ok(0),
            Err(error) => Err(Failure::Refused(format!("cannot use the terminal: {error}"))),
        }
    }
}

/// Runs the game until the player quits. `file`, if given, is read again at each restart.
fn play(mut game: Game, file: Option<&Path>, mut advisor: Advisor) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    loop {
        advisor.consider(game.question());
        terminal.draw(view::draw(&game, Screen::of_stdout(), terminal::height()))?;
        match terminal.input()? {
            Some(Action::Quit) => return Ok(()),
            Some(action) => {
                game.act(action);
                if let (Action::Restart, Some(file)) = (action, file) {
                    game.reload(levels::read_again(file, game.level().number));
                }
            }
            None => {}
        }
        for (question, advice) in advisor.answers.try_iter() {
            game.learn(question, advice);
        }
    }
}
