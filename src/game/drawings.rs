//! A game in which the player says what the setter's drawings mean.

use std::sync::Arc;

use super::history::History;
use super::{Action, Game, Sheet};
use crate::board::{Lookalikes, Meaning, Position, Rule};

impl Game {
    /// The groups of drawings that some rule could stand for. There are none where no rule of ours is used.
    pub fn nameable(&self) -> Vec<Lookalikes> {
        let shape = self.rules().shape();
        let mut groups = if self.has_drawings_to_name() { shape.lookalikes() } else { Vec::new() };
        groups.retain(|group| Rule::of_clues().any(|rule| group.could_be(rule, shape.size)));
        groups
    }

    /// Quick, and true even if no rule would fit them.
    pub fn has_drawings_to_name(&self) -> bool {
        !self.rules().shape().sketches.is_empty() && self.setter.as_ref().is_some_and(|setter| !setter.changes_rules)
    }

    /// Plays the same moves from the same start under other clues. `false` if they are those that it had.
    pub fn take_clues_of(&mut self, start: Position) -> bool {
        if start.rules() == self.rules() {
            return false;
        }
        let mut history = History::new(Sheet::new(&start));
        for mut made in self.moves().cloned() {
            if let Action::Combinations { cage, .. } = &mut made.action {
                let old = &self.rules().shape().clues[cage.index()];
                match start.rules().clues().find(|(_, clue)| *clue == old) {
                    Some((id, _)) => *cage = id,
                    // It stays as a move that does nothing, since hints count the moves before them.
                    None => made.action = Action::Narrow { remove: Vec::new(), for_now: Vec::new() },
                }
            }
            history.push(made);
        }
        history.go_to(self.played());
        (self.start, self.history, self.level, self.verdict) = (start, history, None, Arc::default());
        true
    }
}

/// In the plural: "whispers".
pub fn meaning_name(meaning: Option<Meaning>) -> String {
    match meaning {
        None => "only drawings".to_owned(),
        Some(Meaning { rule, value: None }) => format!("{}s", rule.noun),
        Some(Meaning { rule, value: Some(value) }) => format!("{}s of {value}", rule.noun),
    }
}

/// "The green lines are whispers."
pub fn meaning_told(group: &Lookalikes, meaning: Option<Meaning>) -> String {
    match meaning_name(meaning) {
        name if name == group.name => format!("The {name} have their usual rule."),
        name => format!("The {} are {name}.", group.name),
    }
}
