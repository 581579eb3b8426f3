use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::layout::TooSmall;
use super::samples::{self, at, draw};
use super::*;
use crate::board::{Boxes, Cell, Digit, Notation, SIZES, Shape};
use crate::step::{Frame, Link, Role};
use crate::tui::snapshot;
use crate::tui::theme::{Depth, Scheme, Theme};

fn no_colour() -> Theme {
    Theme::new(Scheme::NoColour, Depth::Indexed, false)
}

fn hinted(frame: &Frame) -> BoardView<'_> {
    BoardView { frame: Some(frame), ..samples::view(Shape::plain(9)) }
}

fn shapes() -> Vec<Shape> {
    let tall = |rows, columns| Shape { boxes: Boxes::Regular { rows, columns }, ..Shape::plain(rows * columns) };
    let extras = Shape::under(9, "diagonal,windoku");
    SIZES.map(Shape::plain).into_iter().chain([tall(3, 2), tall(4, 2), tall(2, 6), samples::jigsaw(), extras]).collect()
}

fn lay_out(view: &BoardView, width: u16, height: u16, scroll: Scroll) -> BoardLayout {
    BoardLayout::new(Rect::new(0, 0, width, height), &view.rules, scroll)
}

#[test]
fn snapshots() {
    let (dark, light) = (Theme::default(), Theme::new(Scheme::Light, Depth::Indexed, false));
    let (x_wing, chain, single) = (samples::x_wing(), samples::colour_chain(), samples::hidden_single());
    let windoku = samples::view(Shape::under(9, "windoku,diagonal"));
    for (name, buffer) in [
        ("game_dark", draw(&samples::busy_game(), &dark, 57, 23)),
        ("game_no_colour", draw(&samples::busy_game(), &no_colour(), 57, 23)),
        ("x_wing_light", draw(&hinted(&x_wing), &light, 57, 23)),
        ("x_wing_no_colour", draw(&hinted(&x_wing), &no_colour(), 57, 23)),
        ("hidden_single_16_colours", draw(&hinted(&single), &Theme::new(Scheme::Dark, Depth::Basic, true), 57, 23)),
        ("colour_chain_ruled", draw(&hinted(&chain), &dark, 75, 38)),
        ("jigsaw", draw(&samples::view(samples::jigsaw()), &no_colour(), 57, 21)),
        ("diagonals_and_windows", draw(&windoku, &dark, 57, 23)),
        ("small", draw(&samples::view(Shape::plain(4)), &dark, 51, 22)),
        ("large", draw(&samples::view(Shape::plain(25)), &no_colour(), 54, 23)),
    ] {
        insta::assert_snapshot!(name, snapshot::styled(&buffer));
    }
}

#[test]
fn cells_grow_with_the_window() {
    let rules = samples::rules(Shape::plain(9));
    for (screen, board) in [((80, 24), (57, 23)), ((100, 34), (75, 32)), ((120, 40), (75, 38)), ((170, 55), (111, 50))]
    {
        let parts = split(Rect::new(0, 0, screen.0, screen.1 - 1), &rules, Scroll::default()).unwrap();
        assert_eq!((parts.board.width, parts.board.height), board);
    }
}

#[test]
fn the_size_asked_for_is_the_least_that_works_and_fits_80x24() {
    for rules in shapes().into_iter().map(samples::rules) {
        let fits = |width, height| split(Rect::new(0, 0, width, height), &rules, Scroll::default());
        let TooSmall { width, height } = fits(0, 0).unwrap_err();
        assert!(width <= 80 && height <= 23, "{rules:?}");
        assert!(fits(width, height).is_ok() && fits(width - 1, height).is_err() && fits(width, height - 1).is_err());
    }
}

#[test]
fn a_click_on_a_mark_finds_that_mark() {
    for mut view in shapes().into_iter().map(samples::view) {
        view.cells.fill(CellView { marks: view.rules.digits(), ..CellView::default() });
        for (width, height) in [(57, 23), (97, 39), (147, 54)] {
            let layout = lay_out(&view, width, height, Scroll { row: 3, column: 2, zoom: true });
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            view.render(&layout, &Theme::default(), &mut buffer);
            let mut found = Vec::new();
            for point in buffer.area.positions() {
                if let Some(Hit { cell, digit: Some(digit) }) = layout.hit(point.x, point.y) {
                    assert_eq!(buffer[point].symbol(), digit.to_string(), "{:?} in {width}x{height}", view.rules);
                    found.push(cell.with(digit));
                }
            }
            found.sort_unstable();
            let marks = layout.shown_cells().flat_map(|cell| view.rules.digits().iter().map(move |d| cell.with(d)));
            assert_eq!(found, marks.collect::<Vec<_>>());
            assert!(found.len() >= 64);
        }
    }
}

#[test]
fn labels_and_the_outer_border_are_not_cells() {
    let layout = lay_out(&samples::busy_game(), 57, 23, Scroll::default());
    let cell = |x, y| layout.hit(x, y).map(|hit| hit.cell.index());
    assert_eq!([cell(3, 2), cell(8, 2), cell(9, 2), cell(55, 21)], [0, 0, 1, 80].map(Some));
    assert_eq!([cell(2, 2), cell(3, 1), cell(56, 21), cell(55, 22), cell(u16::MAX, u16::MAX)], [None; 5]);
}

#[test]
fn scrolling_moves_no_further_than_it_must() {
    let view = samples::view(Shape::plain(25));
    let top = lay_out(&view, 57, 23, Scroll::default());
    let in_row = |row: usize| Cell::new(row * 25);
    assert!(!top.shows_all_marks());
    assert_eq!(top.reveal([in_row(16)]).row, 0);
    assert_eq!(top.reveal([in_row(17)]).row, 1);
    // Not all fit, so the first wins.
    assert_eq!(top.reveal([in_row(24), in_row(0)]).row, 8);
    for zoom in [false, true] {
        let mut scroll = Scroll { zoom, ..Scroll::default() };
        for cell in view.rules.cells().rev().step_by(7) {
            scroll = lay_out(&view, 57, 23, scroll).reveal([cell]);
            assert!(lay_out(&view, 57, 23, scroll).shown_cells().any(|shown| shown == cell));
        }
    }
}

#[test]
fn any_board_draws_in_any_area_and_stays_inside_it() {
    let themes = [Theme::default(), Theme::new(Scheme::NoColour, Depth::Basic, true)];
    for view in shapes().into_iter().map(samples::view) {
        let (first, last) = (Cell::new(0), Cell::new(view.rules.cell_count() - 1));
        let [from, to] = [first, last].map(|cell| cell.with(Digit::from_index(0)));
        // Much of this frame is off the smaller boards.
        let frame = samples::x_wing().mark(Role::Fin, [last]).link([Link { from, to, strong: true }]);
        let widths = [0, 1, 22, 23, 30, 44, 53, 80, 101, 135, 200];
        let areas = widths.into_iter().flat_map(|width| [0, 1, 13, 17, 23, 33, 58].map(|height| (width, height)));
        for (turn, (width, height)) in areas.enumerate() {
            let (area, theme) = (Rect::new(2, 1, width, height), &themes[turn % 2]);
            let scroll = Scroll { row: turn % 30, column: turn % 4 * (usize::MAX / 3), zoom: turn % 3 == 0 };
            let layout = BoardLayout::new(area, &view.rules, scroll);
            assert!(layout.area().is_empty() || area.union(layout.area()) == area);
            if let Ok(Split { board, side }) = split(area, &view.rules, scroll) {
                assert!(side.width >= 22 && side.x > board.right() && area.union(side) == area);
                assert_eq!(BoardLayout::new(board, &view.rules, scroll).area(), board, "{:?} {area}", view.rules);
            }
            let frame = Some(&frame).filter(|_| turn % 5 < 2);
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            BoardView { cursor: Some(last), frame, notation: Notation::Letters, ..view.clone() }.render(
                &layout,
                theme,
                &mut buffer,
            );
            if theme.ascii {
                assert!(snapshot::text(&buffer).is_ascii());
                assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
            }
        }
    }
}

#[test]
fn links_hide_no_digit() {
    let linked = samples::colour_chain();
    let bare = Frame { links: Vec::new(), ..linked.clone() };
    for (width, height) in [(57, 23), (75, 32), (75, 38)] {
        let [with, without] =
            [&linked, &bare].map(|frame| snapshot::text(&draw(&hinted(frame), &Theme::default(), width, height)));
        assert_ne!(with, without);
        assert!(with.matches(char::is_numeric).eq(without.matches(char::is_numeric)));
    }
}

#[test]
fn a_pause_shows_nothing_of_the_game() {
    let (frame, game) = (samples::x_wing(), samples::busy_game());
    let empty = draw(&BoardView::new(game.rules.clone()), &Theme::default(), 57, 23);
    assert_eq!(draw(&BoardView { hidden: true, frame: Some(&frame), ..game }, &Theme::default(), 57, 23), empty);
}

#[test]
fn a_filter_picks_out_its_marks_alone() {
    let mut view = BoardView::new(samples::rules(Shape::plain(9)));
    view.cells[0].marks = [111, 115].map(|code| at(code).digit).into_iter().collect();
    view.cells[1].marks = [122, 123, 125].map(|code| at(code).digit).into_iter().collect();
    let picked = |filter| {
        let buffer = draw(&BoardView { filter, ..view.clone() }, &no_colour(), 57, 23);
        let underlined =
            buffer.content.iter().filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED));
        underlined.map(|cell| cell.symbol()).collect::<String>()
    };
    assert_eq!([Filter::None, Filter::Digit(at(115).digit), Filter::Pairs].map(picked), ["", "55", "15"]);
}

#[test]
fn every_role_looks_different_with_no_colour_even_unpencilled() {
    use Role::*;
    let roles =
        [Focus, Base, Cover, Fin, Pivot, ColourA, ColourB, ColourC, ColourD, On, Off, Assumed, Conflict, Place, Remove];
    let mut pictures = Vec::from(roles.map(|role| {
        let frame = Frame::default().mark(role, [at(555)]);
        let view = BoardView { frame: Some(&frame), ..BoardView::new(samples::rules(Shape::plain(9))) };
        snapshot::text(&draw(&view, &no_colour(), 57, 23))
    }));
    assert!(pictures.iter().all(|picture| picture.matches('5').count() == 3), "two labels and the candidate");
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), roles.len());
}
