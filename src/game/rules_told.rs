//! A game's rules in words, and how far hints and checks can be trusted under them.

use super::{Game, meaning_told};
use crate::formats::Understood;

impl Game {
    /// The rules beyond the usual ones, a sentence each.
    pub fn extra_rules(&self) -> Vec<&str> {
        let shape = self.rules().shape();
        let jigsaw = shape.is_jigsaw().then_some("Outlined regions replace the boxes.");
        jigsaw.into_iter().chain(shape.rules_in_use().into_iter().map(|rule| rule.sentence)).collect()
    }

    /// The setter's own words if there are any, and else ours. Then how the drawings are read, and what is not.
    pub fn rules_in_words(&self) -> String {
        let setter = self.setter.as_deref();
        let ours =
            || [vec!["Each row, column and box holds every digit once."], self.extra_rules()].concat().join("\n");
        let mut words =
            setter.and_then(|setter| setter.own_words(self.rules().shape())).map_or_else(ours, str::to_owned);
        let named = self.nameable().into_iter().filter(|group| group.meaning.is_some());
        let named = Vec::from_iter(named.map(|group| meaning_told(&group, group.meaning)));
        if !named.is_empty() {
            words += &format!("\n\nFor hints and checks: {}", named.join(" "));
        }
        if let Some(setter) = setter.filter(|setter| !setter.left_out.is_empty()) {
            words += &format!("\n\nNot understood: {}.", setter.left_out.join("; "));
        }
        words
    }

    /// What hints and checks go by, if that is less than all the rules.
    pub fn caveat(&self, understood: Understood) -> Option<&'static str> {
        let is_all_read = || {
            self.setter.as_ref().is_some_and(|setter| {
                setter.left_out.is_empty()
                    && setter.own_words(self.rules().shape()).is_none()
                    && self.nameable().is_empty()
            })
        };
        Some(match (understood, self.setters_solution().is_some()) {
            (Understood::Fully, _) => return None,
            (Understood::Partly, true) => {
                "This puzzle needs a rule that pencilmark cannot read. Hints go as far as they can without it, \
                 and Check goes by the setter's solution."
            }
            (Understood::Partly, false) if is_all_read() => {
                "This puzzle has several solutions. Hints go as far as its rules do, and Check finds only clashes."
            }
            (Understood::Partly, false) => {
                "The rules that pencilmark can read leave several solutions. Hints go as far as those rules do, \
                 and Check finds only clashes."
            }
            (Understood::No, true) => {
                "The setter's solution breaks the rules as pencilmark reads them. So there are no hints, \
                 and Check goes by that solution."
            }
            (Understood::No, false) => {
                "The rules as pencilmark reads them have no solution. So there are no hints, \
                 and Check finds only clashes."
            }
        })
    }
}
