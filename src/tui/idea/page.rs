//! What stands beside the board while an idea is built: the tools, and the idea in words.

use super::{Builder, TOOLS, Tool};
use crate::judge::tell;
use crate::step::phrases::and;
use crate::step::{Phrase, Role, Text, say};
use crate::tui::board::BoardView;
use crate::tui::editor::draw_digits;
use crate::tui::prelude::*;
use crate::tui::widgets::key_bar;

impl Tool {
    /// A title, and how it is used.
    fn words(self) -> (&'static str, &'static str) {
        const HOUSE: &str = "Type a digit there, or click it. That says: it must go in one of these places.";
        match self {
            Self::Cell => ("Which cells matter?", "Press {pick-cell} on each cell of your pattern, or click it."),
            Self::Colour => (
                "Colour a chain",
                "Type or click a mark, then one that is strongly linked to a coloured one. The colours take turns.",
            ),
            Self::Row => ("A digit in a row", HOUSE),
            Self::Column => ("A digit in a column", HOUSE),
            Self::Box => ("A digit in a box", HOUSE),
            Self::OtherHouse => ("A digit in an extra house", HOUSE),
            Self::Clue => (
                "Which sums matter?",
                "Press {pick-cell} on a cage or an arrow, or click it. That says: it must add up.",
            ),
            Self::Sum => (
                "The rule of 45",
                "{pick-rows}, {pick-columns} or {pick-boxes} adds the cursor's house, less the cages inside it. \
                 {pick-cell} or a click takes a cage off, or puts it back.",
            ),
            Self::Chain => {
                ("Draw a chain", "Type or click one candidate after another. For a group, select its cells first.")
            }
            Self::Deadly => (
                "A deadly pattern",
                "Press {pick-cell} on each corner, or click it. For a BUG, pick the cell with three candidates.",
            ),
            Self::Remove => ("What goes?", "Type or click each candidate that you say is false."),
            Self::Place => ("What is certain?", "Type or click the candidate that you say is true."),
        }
    }
}

impl Builder {
    /// The idea in words, under what the last pick came to or what to do next.
    pub fn page(&self, canvas: &Canvas) -> Page {
        if let Some((title, frame)) = self.refusal.as_deref() {
            return Page::of_frame(Tone::Warning, title, frame.clone());
        }
        let (idea, (title, how)) = (self.idea(), self.tool.words());
        let link = idea.chain.last_reason(&self.position).filter(|_| self.tool == Tool::Chain);
        let (tone, title, lead) = match link.zip(idea.chain.strengths().next_back()) {
            Some((why, true)) => (Tone::Good, "Strong link", say!("{} A weak link comes next.", why)),
            Some((why, false)) => (Tone::Good, "Weak link", say!("{} A strong link comes next.", why)),
            None if self.tool != Tool::Colour && (self.is_used || self.draft.sum.is_some()) && !self.is_empty() => {
                (Tone::Plain, "You say", Text::default())
            }
            None => (Tone::Plain, title, canvas.keys.fill(how).into_text()),
        };
        let lead = match self.draft.sum {
            Some(_) => canvas.keys.fill("{pick-cell} takes a cage off, or puts it back.").into_text(),
            None => lead,
        };
        let cells =
            (!idea.cells.is_empty()).then(|| say!("Look at {}.", and(idea.cells.iter().copied()).role(Role::Base)));
        let facts = idea.premises.iter().map(|it| say!("{}.", tell::statement(&self.position, it).role(Role::Base)));
        let so = (!idea.claims.is_empty()).then(|| say!("So {}.", and(idea.claims.iter().copied().map(tell::claim))));
        let mut said = Text::join(cells.into_iter().chain(idea.colouring.latest()).chain(facts).chain(so), "\n");
        if self.is_empty() && self.has_unclear_colours {
            said = say!("To have your coloured cells judged, show just their digit in the game first.");
        }
        let text = Text::join([lead, said].into_iter().filter(|part| !part.is_empty()), "\n\n");
        let eureka = (!idea.chain.nodes().is_empty())
            .then(|| idea.chain.written(self.position.rules(), canvas.settings.notation));
        let page = Page { eureka, ..Page::of_frame(tone, title, self.picture().then(text)) };
        self.editor
            .prompt_page()
            .map_or(page, |prompt| Page { frame: self.picture().then(prompt.frame.text.clone()), ..prompt })
    }

    /// The tools, with the one in hand picked out, and the cursor's candidates to click. Gives the room under them.
    pub fn draw_tools(&self, view: &BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
        let (theme, mut rest) = (canvas.theme, area);
        let has_colours = self.tool == Tool::Colour || !self.idea().colouring.marks().is_empty();
        let is_on_show = |tool| match tool {
            Tool::Cell | Tool::Chain => true,
            Tool::Colour => self.shows_all_tools || has_colours,
            _ => self.shows_all_tools || tool == self.tool,
        };
        let offered = TOOLS.iter().filter(|&&(tool, command)| is_on_show(tool) && self.offers(command));
        let commands =
            offered.map(|&(_, command)| command).chain((!self.shows_all_tools).then_some(Command::MoreTools));
        let buttons: Vec<_> = commands.map(|command| Button { command, label: command.row().label }).collect();
        for buttons in key_bar::pack(&buttons, area.width, canvas.keys) {
            let row;
            (row, rest) = split_top(rest, 1);
            key_bar::row(buttons, row, canvas);
        }
        let in_hand = TOOLS.iter().find(|(tool, _)| *tool == self.tool).map(|&(_, command)| command);
        if let Some(&(place, _)) = canvas.buttons.iter().rfind(|&&(_, command)| Some(command) == in_hand) {
            canvas.buffer.set_style(place, theme.badge);
        }
        let (row, cell) = (split_top(rest, 1).0, self.editor.cursor.cell);
        let name = view.rules.cell_name(cell, canvas.settings.notation);
        canvas.put(Span::styled(&name, theme.dim), row);
        draw_digits(self.position.candidates(cell), theme.title, row, cells(name.len() + 1), canvas);
        split_top(rest, 2).1
    }
}
