mod clues;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::layout::TooSmall;
use super::samples::{self, at, draw};
use super::*;
use crate::board::{Boxes, Cell, Clue, Digit, Digits, Notation, SIZES, Shape};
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
    let clued =
        Shape { clues: [samples::killer().clues, samples::lines_and_dots().clues].concat(), ..samples::jigsaw() };
    let small = |size| Shape { clues: vec![Clue::cage([0, 1].map(Cell::new), 3)], ..Shape::plain(size) };
    let clued = [samples::killer(), samples::lines_and_dots(), clued, small(4), small(6), small(8)];
    SIZES
        .map(Shape::plain)
        .into_iter()
        .chain([tall(3, 2), tall(4, 2), tall(2, 6), samples::jigsaw(), extras])
        .chain(clued)
        .collect()
}

fn lay_out(view: &BoardView, width: u16, height: u16, scroll: Scroll) -> BoardLayout {
    BoardLayout::new(Rect::new(0, 0, width, height), &view.rules, scroll)
}

/// With small figures as ordinary ones.
fn full_size(text: &str) -> String {
    let figure = |symbol| "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉".chars().position(|small| small == symbol);
    text.chars().map(|symbol| figure(symbol).map_or(symbol, |at| char::from(b'0' + at as u8 % 10))).collect()
}

fn digits(text: &str) -> Digits {
    text.chars().filter_map(Digit::from_symbol).collect()
}

fn themes() -> Vec<Theme> {
    let schemes = [Scheme::Dark, Scheme::Light, Scheme::NoColour].into_iter();
    let kinds = [(Depth::TrueColour, false), (Depth::Indexed, true), (Depth::Basic, false)];
    schemes.flat_map(|scheme| kinds.map(|(depth, ascii)| Theme::new(scheme, depth, ascii))).collect()
}

/// The room for a 9x9 board in windows from 80x24 to 200x55.
const AREAS: [(u16, u16); 6] = [(57, 23), (77, 29), (57, 32), (77, 33), (97, 39), (177, 54)];

#[test]
fn snapshots() {
    let (dark, light) = (Theme::default(), Theme::new(Scheme::Light, Depth::Indexed, false));
    let (x_wing, chain, single) = (samples::x_wing(), samples::colour_chain(), samples::hidden_single());
    let windoku = samples::view(Shape::under(9, "windoku,diagonal"));
    for (name, buffer) in [
        ("game_dark", draw(&samples::busy_game(), &dark, 57, 23)),
        ("game_no_colour", draw(&samples::busy_game(), &no_colour(), 57, 23)),
        ("corner_marks", draw(&samples::corner_marks(Shape::plain(9)), &no_colour(), 57, 23)),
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
            let layout = lay_out(&view, width, height, Scroll { row: 3, column: 2, zoom: true, numbers: false });
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            view.render(&layout, &Theme::default(), &mut buffer);
            let mut found = Vec::new();
            for point in buffer.area.positions() {
                if let Some(Hit { cell, digit: Some(digit) }) = layout.hit(point.x, point.y) {
                    assert_eq!(
                        full_size(buffer[point].symbol()),
                        digit.to_string(),
                        "{:?} in {width}x{height}",
                        view.rules
                    );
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
    for view in shapes().into_iter().map(samples::corner_marks) {
        let (first, last) = (Cell::new(0), Cell::new(view.rules.cell_count() - 1));
        let [from, to] = [first, last].map(|cell| cell.with(Digit::from_index(0)));
        // Much of this frame is off the smaller boards.
        let frame = samples::x_wing().mark(Role::Fin, [last]).link([Link { from, to, strong: true }]);
        let widths = [0, 1, 22, 23, 30, 44, 53, 80, 101, 135, 200];
        let areas = widths.into_iter().flat_map(|width| [0, 1, 13, 17, 23, 33, 58].map(|height| (width, height)));
        for (turn, (width, height)) in areas.enumerate() {
            let (area, theme) = (Rect::new(2, 1, width, height), &themes[turn % 2]);
            let scroll = Scroll {
                row: turn % 30,
                column: turn % 4 * (usize::MAX / 3),
                zoom: turn % 3 == 0,
                numbers: turn % 7 < 3,
            };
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
    (view.cells[1].marks, view.cells[1].corners) = (digits("23"), digits("5"));
    let picked = |filter| {
        let buffer = draw(&BoardView { filter, ..view.clone() }, &no_colour(), 57, 23);
        let reversed = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        full_size(&reversed.map(|cell| cell.symbol()).collect::<String>())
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
        let picture = draw(&view, &no_colour(), 57, 23);
        assert_eq!(snapshot::text(&picture).matches('5').count(), 3, "two labels and the candidate");
        snapshot::styled(&picture)
    }));
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), roles.len());
}

#[test]
fn every_corner_mark_is_drawn_and_can_be_clicked_however_full_its_cell() {
    let mut view = BoardView::new(samples::rules(Shape::plain(9)));
    let sets = ["", "1", "5", "19", "2468", "13579", "1234567", "23456789", "123456789"].map(digits);
    for (index, cell) in view.cells.iter_mut().enumerate() {
        (cell.marks, cell.corners) = (sets[index / 9], sets[index % 9]);
    }
    for (width, height) in AREAS {
        let (layout, mut buffer) =
            (lay_out(&view, width, height, Scroll::default()), Buffer::empty(Rect::new(0, 0, width, height)));
        let corners = view.render(&layout, &Theme::default(), &mut buffer);
        let mut found = vec![CellView::default(); 81];
        for point in buffer.area.positions() {
            let shown = digits(&full_size(buffer[point].symbol()));
            if let Some(Hit { cell, digit }) = corners.hit(point.x, point.y) {
                assert_eq!((digit, Some(buffer[point].fg)), (shown.first(), Theme::default().corner.fg));
                found[cell.index()].corners |= shown;
                if buffer[point].modifier.contains(Modifier::UNDERLINED) {
                    found[cell.index()].marks |= shown;
                }
            } else if let Some(Hit { cell, .. }) = layout.hit(point.x, point.y) {
                found[cell.index()].marks |= shown;
            }
        }
        assert_eq!(found, view.cells, "{width}x{height}");
    }
}

#[test]
fn givens_entries_and_both_kinds_of_mark_differ_with_and_without_a_hint() {
    let frame = Frame::default().mark(Role::Base, [at(999)]);
    // The 3 has its place where a value stands in a small cell, and the 5 in a larger one.
    for (marks, theme) in ["3", "5"].map(digits).into_iter().flat_map(|it| themes().into_iter().map(move |t| (it, t))) {
        let empty = CellView::default();
        let kinds = [
            CellView { value: marks.first(), kind: DigitOrigin::Given, ..empty },
            CellView { value: marks.first(), ..empty },
            CellView { marks, ..empty },
            CellView { corners: marks, ..empty },
        ];
        for (width, height) in [(57, 23), (77, 39)] {
            for frame in [None, Some(&frame)] {
                let looks = kinds.map(|kind| {
                    let mut view = BoardView { frame, ..BoardView::new(samples::rules(Shape::plain(9))) };
                    view.cells[0] = kind;
                    draw(&view, &theme, width, height)
                });
                let shapes = looks.each_ref().map(snapshot::text);
                assert!(looks[0] != looks[1] && shapes[2] != shapes[3], "{theme:?}");
                // Boldness is not enough: a mark has another size, or dots round it, or the value has a tile.
                let behind = |look: &Buffer| look.content.iter().map(|cell| cell.bg).collect::<Vec<_>>();
                for value in [0, 1] {
                    assert!(shapes[value] != shapes[2] || behind(&looks[value]) != behind(&looks[2]), "{theme:?}");
                }
            }
        }
    }
}

#[test]
fn a_cross_never_touches_a_mark_that_stays() {
    let mut view = BoardView::new(samples::rules(Shape::plain(9)));
    for (index, cell) in view.cells.iter_mut().enumerate() {
        cell.marks = Digits::from_bits(index as u32 * 37 % 512).with(Digit::from_index(index % 9));
    }
    let (off, removed): (Vec<_>, Vec<_>) = view.rules.cells().partition(|cell| cell.index() < 9);
    let removed = removed.into_iter().map(|cell| cell.with(Digit::from_index(cell.index() % 9)));
    let frame = Frame::default().mark(Role::Off, off).mark(Role::Remove, removed);
    for (width, height) in AREAS {
        let buffer = draw(&BoardView { frame: Some(&frame), ..view.clone() }, &no_colour(), width, height);
        let mut crosses = 0;
        for three in buffer.content.windows(3).filter(|three| ["×", "✕"].contains(&three[1].symbol())) {
            let stays = |cell: &ratatui::buffer::Cell| {
                cell.symbol().contains(char::is_numeric) && !cell.modifier.contains(Modifier::CROSSED_OUT)
            };
            assert!(!three.iter().any(stays), "{}", snapshot::text(&buffer));
            crosses += 1;
        }
        assert!(crosses > 40);
    }
}

#[test]
fn numbers_stand_for_letters_and_are_clicked_by_either_figure() {
    let (view, theme) = (samples::corner_marks(Shape::plain(16)), Theme { numbers: true, ..Theme::default() });
    for (width, height) in AREAS {
        let text = snapshot::text(&draw(&view, &theme, width, height));
        assert!(text.matches("16").count() > 2 && !text.contains(char::is_uppercase), "{text}");
    }
    let mut view = BoardView::new(view.rules);
    (view.cells[0].marks, view.cells[0].corners) = (digits("2G"), digits("A"));
    let listed: String = view.mark_spans(Cell::new(0), &theme).iter().map(|span| span.content.as_ref()).collect();
    assert_eq!(listed, "¹⁰ 2 16 ");
    let layout = lay_out(&view, 57, 23, Scroll { zoom: true, numbers: true, ..Scroll::default() });
    let mut buffer = Buffer::empty(Rect::new(0, 0, 57, 23));
    view.render(&layout, &theme, &mut buffer);
    let sixteen = Some(Hit { cell: Cell::new(0), digit: Digit::new(16) });
    let under = buffer.area.positions().filter(|point| layout.hit(point.x, point.y) == sixteen);
    assert_eq!(under.map(|point| buffer[point].symbol()).collect::<String>(), "16");
}

#[test]
fn a_shaded_cell_has_a_sign_only_where_there_are_no_shades() {
    let frame = Frame::default().mark(Role::ColourA, [Cell::new(0)]);
    let view = BoardView { frame: Some(&frame), ..BoardView::new(samples::rules(Shape::plain(9))) };
    let has_sign = |theme| snapshot::text(&draw(&view, &theme, 57, 23)).contains('●');
    assert_eq!([Theme::default(), no_colour()].map(has_sign), [false, true]);
}
