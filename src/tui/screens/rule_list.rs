//! All the rules that a board can take, found by typing.

use std::sync::Arc;

use crate::board::{Rule, Rules, Site};
use crate::step::phrases::capitalised;
use crate::tui::prelude::*;
use crate::tui::widgets::TextField;

pub struct RuleList {
    board: Arc<Rules>,
    typed: TextField,
    found: Vec<Rule>,
    menu: Menu,
    on_chosen: Option<Reply<Rule>>,
}

fn name(rule: Rule) -> String {
    capitalised(if rule.site == Site::Board { rule.name } else { rule.noun })
}

impl RuleList {
    pub fn new(board: Arc<Rules>, on_chosen: Reply<Rule>) -> Self {
        let (typed, found, menu) = Default::default();
        let mut list = Self { board, typed, found, menu, on_chosen: Some(on_chosen) };
        list.search();
        list
    }

    /// By name first, and then by any word about it. Otherwise the clues come first, in the table's order.
    fn search(&mut self) {
        let typed = self.typed.text().trim().to_lowercase();
        let is_found = |rule: &Rule| {
            let words = [&[rule.name, rule.noun, rule.word, rule.sentence], rule.also_called].concat().join(" ");
            rule.sizes.contains(&self.board.size()) && words.to_lowercase().contains(&typed)
        };
        self.found = Rule::ALL.iter().copied().filter(is_found).collect();
        self.found.sort_by_cached_key(|&rule| {
            let own = name(rule).to_lowercase();
            (
                !own.starts_with(&typed),
                !rule.genre().starts_with(&typed),
                !own.contains(&typed),
                rule.site == Site::Board,
            )
        });
        self.menu = Menu::new(self.found.len());
    }
}

impl Screen for RuleList {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::RULE_LIST;
    const BAR: &[Button] = &bar![Accept = "take it", Down = "choose"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => self.menu.go(command),
            Command::Accept => cx.finish(self.on_chosen.take(), self.found[self.menu.chosen()]),
            _ => {
                self.typed.act(command);
                self.search();
            }
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Accept || !self.found.is_empty()
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse_twice(mouse) {
            self.act(Command::Accept, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, rest) = split_top(widgets::panel("Rules and clues", 60, 20, area, canvas), 2);
        let (list, below) = split_bottom(rest, 3);
        self.typed.draw("Find  ", top, canvas);
        self.menu.draw(list, canvas, |index| {
            let rule = self.found[index];
            let about = match rule.site {
                Site::Board if self.board.shape().variants.contains(&rule) => "whole board: on",
                Site::Board => "whole board",
                _ => "",
            };
            Line::from(vec![Span::styled(format!("{:20}", name(rule)), theme.text), Span::styled(about, theme.dim)])
        });
        let sentence = self.found.get(self.menu.chosen()).map_or("No rule has that word.", |rule| rule.sentence);
        widgets::write(sentence, theme.dim, after_gap(below), canvas);
    }
}
