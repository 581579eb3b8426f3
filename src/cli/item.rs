//! One puzzle of the input, and what a record must add if a person set it.

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::{Value, json};

use super::output::{Output, Record};
use super::trouble::Trouble;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::{Entry, Fault, Setter, Understood};
use crate::game::{Game, Intent, posed};
use crate::search::Verdict;
use crate::{logic, store};

/// Which position of a saved game a command goes by.
#[derive(Clone, Copy)]
pub enum Stand {
    AsSet,
    AsPlayed,
}

pub struct Item {
    /// Where it was found.
    pub line: usize,
    pub title: Option<String>,
    pub position: Position,
    pub setter: Option<Arc<Setter>>,
    /// It came with pencil marks or entries that the position does not hold.
    pub has_more: bool,
    /// Of a hand-set puzzle, if it is not the position.
    as_set: Option<Position>,
    /// About the puzzle as it was set.
    verdict: OnceCell<Result<Verdict, Stopped>>,
}

impl Item {
    pub fn read(mut entry: Entry, stand: Stand) -> Result<Self, Fault> {
        let (line, title) = (entry.line, entry.title.take());
        let plain = |position| Self {
            line,
            title,
            position,
            setter: None,
            has_more: false,
            as_set: None,
            verdict: OnceCell::new(),
        };
        let Some(preface) = &entry.preface else { return Ok(plain(entry.into_position()?)) };
        let (unplayed, has_hidden) = (preface.unplayed.clone(), !preface.hidden.is_empty());
        let mut game = store::game_of(entry)?;
        game.act(Intent::DiscardWhatIf);
        // A setter's own marks are part of the puzzle.
        let as_set = unplayed.filter(|puzzle| *puzzle != puzzle.puzzle()).unwrap_or_else(|| as_set(&game));
        let position = match stand {
            Stand::AsSet => as_set.clone(),
            Stand::AsPlayed => as_played(&game)?,
        };
        let has_notes = game.sheet().corner_marks().next().is_some()
            || position.struck_out().is_empty() && game.sheet().marks().next().is_some();
        let item = Self { as_set: Some(as_set).filter(|it| *it != position), ..plain(position) };
        Ok(Self { title: game.title.or(item.title), setter: game.setter, has_more: has_hidden || has_notes, ..item })
    }

    /// About the position.
    pub fn verdict(&self) -> Result<Verdict, Stopped> {
        if self.as_set.is_none() { self.verdict_as_set() } else { search(&self.position) }
    }

    fn verdict_as_set(&self) -> Result<Verdict, Stopped> {
        self.verdict.get_or_init(|| search(self.as_set.as_ref().unwrap_or(&self.position))).clone()
    }

    /// Spares a second search, for a command that has made its own of the puzzle as it was set.
    pub fn remember(&self, verdict: Result<Verdict, Stopped>) {
        self.verdict.get_or_init(|| verdict);
    }

    /// `None` if nobody set it, or the search gave out.
    pub fn understood(&self) -> Option<Understood> {
        let setter = self.setter.as_ref()?;
        if setter.changes_rules { Some(Understood::No) } else { Some(setter.understood(&self.verdict_as_set().ok()?)) }
    }

    /// The command's record, unless it would rest on a rule that the setter changed.
    pub fn record(&self, output: &Output, work: impl FnOnce() -> Record) -> Record {
        let Some(setter) = &self.setter else { return work() };
        let record = (!setter.changes_rules).then(work);
        let understood = self.understood();
        let record = record.filter(|_| understood != Some(Understood::No));
        let mut record = record.unwrap_or_else(|| Trouble::OtherRules.record(output, self));
        if output.is_json()
            && let Ok(mut fields) = serde_json::from_str::<Value>(&record.text)
        {
            self.describe(&mut fields);
            record.text = fields.to_string();
        }
        record.fine_if(understood.is_none_or(|understood| understood == Understood::Fully))
    }

    /// Adds the fields of a hand-set puzzle.
    pub fn describe(&self, fields: &mut Value) {
        if let Some(setter) = &self.setter {
            fields["prose"] = json!(setter.prose);
            fields["understood"] = json!(self.understood().map(Understood::id));
        }
    }
}

fn search(position: &Position) -> Result<Verdict, Stopped> {
    logic::verdict(position, &Budget::new(Budget::SEARCH))
}

fn as_set(game: &Game) -> Position {
    let start = game.start();
    let with_marks = || posed(start, &Budget::new(Budget::SEARCH)).ok().map(|(puzzle, _)| puzzle);
    (!start.struck_out().is_empty()).then(with_marks).flatten().unwrap_or_else(|| start.puzzle())
}

fn as_played(game: &Game) -> Result<Position, Fault> {
    game.sheet().position().ok_or_else(|| {
        let clash = game.sheet().first_clash().map(|clash| clash.frame(game.rules()).text).unwrap_or_default();
        Fault::Other(format!("in this game, {}", clash.plain(game.rules(), Default::default()).trim_end_matches('.')))
    })
}
