//! All the rules that a board can take, found by typing.

use std::sync::Arc;

use crate::board::{Rule, Rules, Site};
use crate::step::phrases::capitalised;
use crate::tui::prelude::*;
use crate::tui::widgets::Search;

pub struct RuleList {
    board: Arc<Rules>,
    search: Search<Rule>,
    on_chosen: Option<Reply<Rule>>,
}

fn name(rule: Rule) -> String {
    capitalised(if rule.site == Site::Board { rule.name } else { rule.noun })
}

impl RuleList {
    pub fn new(board: Arc<Rules>, on_chosen: Reply<Rule>) -> Self {
        let size = board.size();
        Self { board, search: Search::new(move |typed| find(size, &typed.to_lowercase())), on_chosen: Some(on_chosen) }
    }
}

/// By name first, and then by any word about it. Otherwise the clues come first, in the table's order.
fn find(size: usize, typed: &str) -> Vec<Rule> {
    let is_found = |rule: &Rule| {
        let words = [&[rule.name, rule.noun, rule.word, rule.sentence], rule.also_called].concat().join(" ");
        rule.sizes.contains(&size) && words.to_lowercase().contains(typed)
    };
    let mut found: Vec<_> = Rule::ALL.iter().copied().filter(is_found).collect();
    found.sort_by_cached_key(|&rule| {
        let own = name(rule).to_lowercase();
        (!own.starts_with(typed), !rule.genre().starts_with(typed), !own.contains(typed), rule.site == Site::Board)
    });
    found
}

impl Screen for RuleList {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::RULE_LIST;
    const BAR: &[Button] = &bar![Accept = "take it", Down = "choose"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match (command, self.search.chosen()) {
            (Command::Accept, Some(&rule)) => cx.finish(self.on_chosen.take(), rule),
            _ => self.search.act(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Accept || self.search.chosen().is_some()
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.search.paste(text);
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.search.menu.mouse_twice(mouse) {
            self.act(Command::Accept, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (above, below) = split_bottom(widgets::panel("Rules and clues", 60, 20, area, canvas), 3);
        self.search.draw("Find  ", above, canvas, |&rule| {
            let about = match rule.site {
                Site::Board if self.board.shape().variants.contains(&rule) => "whole board: on",
                Site::Board => "whole board",
                _ => "",
            };
            Line::from(vec![Span::styled(format!("{:20}", name(rule)), theme.text), Span::styled(about, theme.dim)])
        });
        let sentence =
            self.search.chosen().map_or("No rule for a board of this size has that word.", |rule| rule.sentence);
        widgets::write(sentence, theme.dim, after_gap(below), canvas);
    }
}
