//! Lets the player say what the setter's drawings mean: first which drawings, and then which rule.

use crate::board::{Lookalikes, Position};
use crate::formats::meanings::Offer;
use crate::game::{self, Game};
use crate::step::phrases::capitalised;
use crate::step::{Frame, Role};
use crate::tui::board::BoardView;
use crate::tui::prelude::*;
use crate::tui::widgets::BoardPane;

/// Under the list of rules, for the chosen one's sentence.
const SENTENCE_HEIGHT: u16 = 6;

pub struct Drawings {
    game: Game,
    groups: Vec<Lookalikes>,
    which: Menu,
    stage: Stage,
    pane: BoardPane,
    on_named: Option<Reply<Position>>,
}

enum Stage {
    Which,
    /// Leaving drops the job.
    Trying(#[allow(dead_code, reason = "it is only held")] Job),
    What(Vec<Offer>, Menu),
}

impl Drawings {
    pub fn new(game: Game, on_named: Reply<Position>) -> Self {
        let groups = game.nameable();
        let mut which = Menu::new(groups.len());
        which.choose(groups.iter().position(|group| group.meaning.is_none()).unwrap_or(0));
        Self { game, groups, which, stage: Stage::Which, pane: BoardPane::default(), on_named: Some(on_named) }
    }

    fn try_rules(&mut self, cx: &mut Context<Self>) {
        let Some((group, setter)) = self.groups.get(self.which.chosen()).cloned().zip(self.game.setter.clone()) else {
            return;
        };
        let start = self.game.start().clone();
        let offers = move |budget: &Budget| setter.offers(&start, &group, budget);
        self.stage = Stage::Trying(cx.spawn(Budget::SEARCH, offers, |screen, offers, cx| {
            screen.stage = match offers {
                Ok(offers) => {
                    let (mut menu, now) = (Menu::new(offers.len()), screen.groups[screen.which.chosen()].meaning);
                    menu.choose(offers.iter().position(|offer| now.is_some() && offer.meaning == now).unwrap_or(0));
                    Stage::What(offers, menu)
                }
                Err(stopped) => {
                    cx.toast(format!("No rule could be tried: {stopped}."));
                    Stage::Which
                }
            };
        }));
    }
}

impl Screen for Drawings {
    const KEYS: &Layer = layers::DRAWINGS;
    const ABOUT: &[&str] = &["Once a drawing has a rule, hints and checks use it. You can take it back here."];
    const BAR: &[Button] = &bar![Open = "choose"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match (&mut self.stage, command) {
            (Stage::Which, Command::Open) => self.try_rules(cx),
            (Stage::Which, _) => self.which.go(command),
            (Stage::Trying(_), _) => {}
            (Stage::What(offers, menu), Command::Open) => match offers[menu.chosen()].clone() {
                Offer { puzzle: Some(puzzle), meaning } => {
                    cx.toast(game::meaning_told(&self.groups[self.which.chosen()], meaning));
                    cx.finish(self.on_named.take(), puzzle);
                }
                Offer { puzzle: None, .. } => cx.toast("That rule does not fit this puzzle."),
            },
            (Stage::What(_, menu), _) => menu.go(command),
        }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.groups.len() == 1 && matches!(self.stage, Stage::Which) {
            self.try_rules(cx);
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.groups.len() == 1 || matches!(self.stage, Stage::Which) {
            cx.close();
        }
        self.stage = Stage::Which;
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let menu = if let Stage::What(_, menu) = &mut self.stage { menu } else { &mut self.which };
        if menu.mouse_twice(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.game.rules())
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let Some(group) = self.groups.get(self.which.chosen()) else { return };
        let (theme, frame) = (canvas.theme, Frame::default().mark(Role::Focus, group.cells()));
        let mut view = BoardView::from_position(&self.game.start().puzzle());
        view.hide_marks(None);
        (view.frame, view.recede) = (Some(&frame), false);
        let side = self.pane.draw(&mut view, area, canvas);
        let Stage::What(offers, menu) = &mut self.stage else {
            let list = after_gap(widgets::write("Which drawings?", theme.title, side, canvas));
            let (list, below) = split_top(list, cells(self.groups.len()).min(list.height.saturating_sub(3)));
            self.which.draw(list, canvas, |index| {
                let group = &self.groups[index];
                Line::styled(capitalised(&group.name), if group.meaning.is_some() { theme.dim } else { theme.text })
            });
            let words = match self.stage {
                Stage::Trying(_) => "Trying each rule...".to_owned(),
                _ => group.meaning.map(|meaning| game::meaning_told(group, Some(meaning))).unwrap_or_default(),
            };
            widgets::write(&words, theme.text, after_gap(below), canvas);
            return;
        };
        let rest = after_gap(widgets::write(&format!("The {} are:", group.name), theme.title, side, canvas));
        let (list, below) =
            split_top(rest, cells(offers.len()).min(rest.height.saturating_sub(SENTENCE_HEIGHT).max(1)));
        menu.draw(list, canvas, |index| {
            let Offer { meaning, puzzle } = &offers[index];
            Line::styled(
                capitalised(&game::meaning_name(*meaning)),
                if puzzle.is_some() { theme.text } else { theme.dim },
            )
        });
        let words = match &offers[menu.chosen()] {
            Offer { puzzle: None, .. } => "That does not fit this puzzle.",
            Offer { meaning: Some(meaning), .. } => meaning.rule.sentence,
            Offer { meaning: None, .. } => "Hints and checks leave them out.",
        };
        widgets::write(words, theme.text, after_gap(below), canvas);
    }
}
