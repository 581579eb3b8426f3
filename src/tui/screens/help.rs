//! The keys that the screen beneath takes now, on one page. What it has to say of itself follows.

use crate::tui::commands::Offer;
use crate::tui::prelude::*;
use crate::tui::widgets::key_bar;

const WIDTH: u16 = 84;
/// The panel's border and margins, across and down.
const FRAME: Size = Size::new(6, 4);
const FOOT: &[Button] = &bar![Palette = "find any command, these and the rest", Glossary];
const FOOT_ROWS: u16 = 2;
const MOST_COLUMNS: usize = 3;
const GAP: usize = 2;

/// Keys, and what they do, under a title.
struct Group {
    title: &'static str,
    rows: Vec<(String, &'static str)>,
}

pub struct Help {
    about: &'static [&'static str],
    groups: Vec<Group>,
    /// The groups are a few words a key, and stand side by side.
    in_columns: bool,
    /// `about` had no room under the keys, when they were last drawn.
    has_second_page: bool,
    on_second_page: bool,
    text: TextPanel,
}

impl Help {
    pub fn new(layer: &'static Layer, about: &'static [&'static str], offers: &[Offer]) -> Self {
        let group = |title, lines: &mut dyn Iterator<Item = (&[Command], &'static str)>| Group {
            title,
            rows: lines
                .map(|(commands, words)| (keys(commands, offers), words))
                .filter(|row| !row.0.is_empty())
                .collect(),
        };
        let mut groups: Vec<_> = match layer.purposes() {
            Some(purposes) => purposes.iter().map(|it| group(it.title, &mut it.lines.iter().copied())).collect(),
            None => layer.stack().iter().map(|layer| group(layer.title, &mut layer.lines())).collect(),
        };
        groups.retain(|group| !group.rows.is_empty());
        let (in_columns, text) = (layer.purposes().is_some(), TextPanel::default());
        Self { about, groups, in_columns, has_second_page: false, on_second_page: false, text }
    }

    fn key_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        if !self.in_columns {
            let rows = self.groups.iter().flat_map(|group| &group.rows);
            let column = cells(rows.map(|row| row.0.chars().count() + GAP).max().unwrap_or(0)).min(width / 2);
            return stacked(self.groups.iter().map(|group| group.wrapped(column, width, theme)));
        }
        let blocks: Vec<_> = self.groups.iter().map(|group| group.brief(theme)).collect();
        let fitting = (2..=MOST_COLUMNS).rev().find_map(|count| side_by_side(&columns(&blocks, count), width));
        fitting.unwrap_or_else(|| stacked(blocks))
    }

    fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let about = stacked(self.about.iter().map(|words| paragraph(words, theme.text, width)));
        match (self.has_second_page, self.on_second_page) {
            (true, true) => about,
            (true, false) => self.key_lines(width, theme),
            (false, _) => stacked([self.key_lines(width, theme), about]),
        }
    }
}

impl Group {
    fn brief(&self, theme: &Theme) -> Vec<Line<'static>> {
        let row = |(keys, words): &(String, &'static str)| {
            Line::from(vec![Span::styled(format!("{keys:3} "), theme.key), Span::styled(*words, theme.text)])
        };
        [Line::from(Span::styled(self.title, theme.accent))].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    fn wrapped(&self, column: u16, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let rows = self.rows.iter().flat_map(|(keys, words)| {
            let keys = paragraph(keys, theme.key, column.saturating_sub(1));
            beside(keys, &paragraph(words, theme.text, width - column), column.into())
        });
        [Line::styled(self.title, theme.accent)].into_iter().chain(rows).collect()
    }
}

/// A key for each of the commands that is on offer, with the four arrows as one word.
fn keys(commands: &[Command], offers: &[Offer]) -> String {
    let key = |command: &Command| offers.iter().find(|offer| offer.command == *command)?.key.as_deref();
    let keys: Vec<_> = commands.iter().filter_map(key).collect();
    let held = keys.first().and_then(|key| key.strip_suffix("Left"));
    match held.filter(|held| keys == ["Left", "Down", "Up", "Right"].map(|arrow| format!("{held}{arrow}"))) {
        Some(held) => format!("{held}Arrows"),
        None => keys.join(" "),
    }
}

/// With an empty line between.
fn stacked(blocks: impl IntoIterator<Item = Vec<Line<'static>>>) -> Vec<Line<'static>> {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&Line::default())
}

/// The blocks in order, in at most `count` columns that are as short as can be.
fn columns(blocks: &[Vec<Line<'static>>], count: usize) -> Vec<Vec<Line<'static>>> {
    let up_to = |tallest: usize| {
        let mut columns: Vec<Vec<Line>> = Vec::new();
        for block in blocks {
            match columns.last_mut().filter(|column| column.len() + block.len() < tallest) {
                Some(column) => column.extend([Line::default()].into_iter().chain(block.clone())),
                None => columns.push(block.clone()),
            }
        }
        columns
    };
    (0..).map(up_to).find(|columns| columns.len() <= count).unwrap_or_default()
}

/// Spread over the width, unless they are too wide for it.
fn side_by_side(columns: &[Vec<Line<'static>>], width: u16) -> Option<Vec<Line<'static>>> {
    let widest = |column: &Vec<Line>| column.iter().map(Line::width).max().unwrap_or(0);
    let gaps = GAP * columns.len().saturating_sub(1);
    let spare = usize::from(width).checked_sub(columns.iter().map(widest).sum::<usize>() + gaps)?;
    let (mut lines, mut x) = (Vec::new(), 0);
    for column in columns {
        lines = beside(lines, column, x);
        x += widest(column) + GAP + spare / columns.len();
    }
    Some(lines)
}

/// With `right` set from column `x`.
fn beside(mut left: Vec<Line<'static>>, right: &[Line<'static>], x: usize) -> Vec<Line<'static>> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right) {
        line.push_span(Span::raw(" ".repeat(x.saturating_sub(line.width()))));
        line.extend(more.clone());
    }
    left
}

impl Screen for Help {
    const KEYS: &Layer = layers::HELP;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Help | Command::Accept => cx.close(),
            Command::Palette => cx.pass_down(command),
            Command::ReadOn if self.text.has_more() => self.text.go(Command::PageDown),
            Command::ReadOn => (self.on_second_page, self.text) = (!self.on_second_page, TextPanel::default()),
            _ => self.text.go(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::ReadOn || self.has_second_page || self.text.has_more()
    }

    fn mouse(&mut self, mouse: Mouse, _cx: &mut Context<Self>) {
        self.text.mouse(mouse);
    }

    fn bar(&self) -> Vec<Button> {
        let other = if self.on_second_page { "the keys" } else { "about this screen" };
        buttons![Accept = "close", ReadOn = if self.text.has_more() { "scroll" } else { other }]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, width) = (canvas.theme, WIDTH.min(area.width).saturating_sub(FRAME.width));
        let needed = |help: &Self| height(&help.lines(width, theme)) + FOOT_ROWS + FRAME.height;
        self.has_second_page = false;
        self.has_second_page = !self.about.is_empty() && needed(self) > area.height;
        let (inside, foot) = split_bottom(widgets::panel("Help", WIDTH, needed(self), area, canvas), FOOT_ROWS);
        let mut text = std::mem::take(&mut self.text);
        text.draw(inside, canvas, |width, _| self.lines(width, theme));
        self.text = text;
        key_bar::row(FOOT, after_gap(foot), canvas);
    }
}
