//! `completions` and `man`, both drawn from the command line's grammar.

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::output::{Outcome, Output, Record};

fn print(output: &Output, bytes: &[u8]) -> Result<Outcome> {
    output.print([Record::text(String::from_utf8_lossy(bytes).trim_end().to_owned())])
}

pub fn completions(output: &Output, shell: Shell) -> Result<Outcome> {
    // Into memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "pencilmark", &mut script);
    print(output, &script)
}

pub fn man(output: &Output, command: Option<&str>) -> Result<Outcome> {
    let mut grammar = Args::command();
    grammar.build();
    let page = match command {
        Some(name) => grammar.find_subcommand(name).with_context(|| format!("there is no command {name:?}"))?.clone(),
        None => grammar,
    };
    let mut roff = Vec::new();
    Man::new(page).render(&mut roff)?;
    print(output, &roff)
}
