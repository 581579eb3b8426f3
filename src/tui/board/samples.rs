//! Boards and frames for tests. They are made to exercise the drawing, and are not sound puzzles or steps.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{BoardLayout, BoardView, DigitOrigin, Scroll};
use crate::board::{Boxes, Candidate, Cell, Clue, Digit, Digits, House, Position, Rule, Rules, Shape};
use crate::step::{Frame, Link, Role};
use crate::tui::theme::Theme;

pub fn rules(shape: Shape) -> Arc<Rules> {
    Rules::new(shape).unwrap()
}

pub fn jigsaw() -> Shape {
    let mut regions = Vec::new();
    for row in [
        "aaaabbccc",
        "aaabbbccc",
        "adabbbbcc",
        "ddddeeecf",
        "ddeeeefff",
        "dgdeehfff",
        "gghhhhffi",
        "gghhhiiii",
        "gggghiiii",
    ] {
        regions.extend(row.bytes());
    }
    Shape { boxes: Boxes::Jigsaw(regions), ..Shape::plain(9) }
}

/// Cages that tile the board, of which some cross the boxes' borders. Each letter is one.
pub fn killer() -> Shape {
    let letters = "aabbccdde\
                   afbggchhe\
                   iffgjjhkk\
                   illmmjnno\
                   pplqmrrno\
                   psqqttuuo\
                   vsswwtxyy\
                   vzzwAAxxB\
                   vCCDDEEBB";
    let mut firsts: Vec<_> = letters.chars().filter_map(|letter| letters.find(letter)).collect();
    firsts.sort_unstable();
    firsts.dedup();
    let cage = |first: usize| {
        let cells: Vec<_> = letters.match_indices(&letters[first..=first]).map(|(index, _)| Cell::new(index)).collect();
        let total = cells.len() * 4 + first % 5;
        Clue::cage(cells, total)
    };
    Shape { clues: firsts.into_iter().map(cage).collect(), ..Shape::plain(9) }
}

/// A clue whose cells are written as their rows and columns: 45 is r4c5.
pub fn clue(kind: Rule, size: usize, codes: &[usize]) -> Clue {
    Clue::new(kind, codes.iter().map(|code| Cell::new((code / 10 - 1) * size + code % 10 - 1)))
}

/// One of each kind but the cage, on a 9x9 board.
pub fn lines_and_dots() -> Shape {
    use Rule::*;
    let clues: [(_, &[usize]); 10] = [
        (Thermo, &[12, 13, 14, 24, 35]),
        (Arrow, &[28, 38, 47, 46]),
        (Whisper, &[41, 51, 52, 63]),
        (Renban, &[65, 75, 76, 87]),
        (White, &[81, 82]),
        (Black, &[83, 93]),
        (X, &[58, 59]),
        (V, &[69, 79]),
        (Even, &[31]),
        (Odd, &[99]),
    ];
    Shape { clues: clues.map(|(kind, codes)| clue(kind, 9, codes)).to_vec(), ..Shape::plain(9) }
}

/// On a 9x9 board, `at(455)` is the 5 of r4c5.
pub fn at(code: usize) -> Candidate {
    Cell::new((code / 100 - 1) * 9 + code / 10 % 10 - 1).with(Digit::from_index(code % 10 - 1))
}

/// About half full, with givens, entries and every mark.
pub fn view(shape: Shape) -> BoardView<'static> {
    let rules = rules(shape);
    let (size, mut position) = (rules.size(), Position::empty(Arc::clone(&rules)));
    let (high, wide) = (size.isqrt(), size / size.isqrt());
    let kept_empty = [635, 695, 735, 795, 535, 995, 225, 265, 465, 485, 885, 825].map(|code| at(code).cell);
    for cell in rules.cells().filter(|cell| cell.index() * cell.index() % 23 % 5 < 3 + size / 20) {
        let (row, column) = (rules.row_of(cell), rules.column_of(cell));
        let candidate = cell.with(Digit::from_index((row % high * wide + row / high + column) % size));
        if position.has(candidate) && !(size == 9 && kept_empty.contains(&cell)) {
            position.place(candidate);
        }
    }
    let mut view = BoardView::from_position(&position);
    view.cells
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| index % 4 != 1)
        .for_each(|(_, cell)| cell.kind = DigitOrigin::Given);
    view
}

/// A 9x9 game with something of everything that a player can do.
pub fn busy_game() -> BoardView<'static> {
    let mut view = view(Shape::plain(9));
    for (code, kind, clash, wrong) in [
        (885, DigitOrigin::WhatIf, false, false),
        (991, DigitOrigin::Entry, true, false),
        (792, DigitOrigin::Entry, false, true),
    ] {
        let cell = &mut view.cells[at(code).cell.index()];
        (cell.value, cell.kind, cell.clash, cell.wrong) = (Some(at(code).digit), kind, clash, wrong);
    }
    view.cells[at(225).cell.index()].colours.set(crate::game::Colour::ALL[1], true);
    let painted = at(265).cell;
    view.mark_colours =
        view.cells[painted.index()].marks.first().map(|digit| (painted.with(digit), 0)).into_iter().collect();
    view.selection = vec![at(735).cell, at(725).cell];
    view.cursor = view.rules.cells().skip(39).find(|cell| view.cells[cell.index()].value.is_some());
    view
}

/// Corner marks alone, beside a few centre marks, and in cells with all their candidates.
pub fn corner_marks(shape: Shape) -> BoardView<'static> {
    let mut view = view(shape);
    for (index, cell) in view.cells.iter_mut().enumerate() {
        cell.corners = cell.marks.iter().skip(index % 2).take(index % 5).collect();
        if index % 7 < 4 && !cell.corners.is_empty() {
            cell.marks = Digits::NONE;
        }
    }
    view.digit = Digit::new(3);
    view
}

pub fn x_wing() -> Frame {
    Frame { diagonals: [[635, 795].map(at), [695, 735].map(at)].into(), ..Frame::default() }
        .mark(Role::Cover, [11, 17].map(House::new))
        .mark(Role::Base, [5, 6].map(House::new))
        .mark(Role::Base, [635, 695, 735, 795].map(at))
        .mark(Role::Remove, [535, 995].map(at))
}

pub fn colour_chain() -> Frame {
    let chain = [225, 265, 465, 485, 885].map(at);
    let strong = chain.windows(2).map(|ends| Link { from: ends[0], to: ends[1], strong: true });
    Frame::default()
        .mark(Role::ColourA, [225, 465, 885].map(at))
        .mark(Role::ColourB, [265, 485].map(at))
        .mark(Role::Remove, [at(825)])
        .link(strong)
        .link([225, 885].map(|code| Link { from: at(code), to: at(825), strong: false }))
}

pub fn hidden_single() -> Frame {
    Frame::default()
        .mark(Role::Base, [House::new(21)])
        .mark(Role::Off, [at(535).cell])
        .mark(Role::Pivot, [at(111).cell])
        .mark(Role::Place, [at(635).cell])
        .mark(Role::Place, [at(635)])
}

pub fn draw(view: &BoardView, theme: &Theme, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let scroll = Scroll { numbers: theme.numbers, ..Scroll::default() };
    view.render(&BoardLayout::new(buffer.area, &view.rules, scroll), theme, &mut buffer);
    buffer
}
