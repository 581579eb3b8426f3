use super::*;
use crate::board::{Rule, Rules};

fn full(shape: Shape) -> BoardView<'static> {
    let mut view = BoardView::new(samples::rules(shape));
    view.cells.fill(CellView { marks: view.rules.digits(), ..CellView::default() });
    view
}

fn ascii() -> Theme {
    Theme::new(Scheme::NoColour, Depth::Indexed, true)
}

#[test]
fn snapshots() {
    let killer = BoardView { cursor: Some(Cell::new(40)), ..samples::view(samples::killer()) };
    let lines = samples::view(samples::lines_and_dots());
    for (name, buffer) in [
        ("killer_dark", draw(&killer, &Theme::default(), 57, 23)),
        ("killer_ascii", draw(&killer, &ascii(), 57, 23)),
        ("killer_ruled_no_colour", draw(&killer, &no_colour(), 75, 38)),
        ("lines_dark", draw(&lines, &Theme::default(), 57, 23)),
        ("lines_ruled_no_colour", draw(&lines, &no_colour(), 75, 38)),
    ] {
        insta::with_settings!({ snapshot_path => "../snapshots" }, { insta::assert_snapshot!(name, snapshot::styled(&buffer)) });
    }
}

#[test]
fn every_sum_shows_whatever_its_cell_holds_and_a_click_on_it_finds_that_cell() {
    let (marked, frame) = (
        full(Shape { clues: [samples::killer().clues, samples::lines_and_dots().clues].concat(), ..Shape::plain(9) }),
        samples::colour_chain(),
    );
    let mut solved = BoardView { cursor: Some(Cell::new(1)), ..marked.clone() };
    solved.cells.fill(CellView { value: Digit::new(8), clash: true, ..CellView::default() });
    let hinted = BoardView { frame: Some(&frame), ..marked.clone() };
    for view in [marked, solved, hinted, samples::corner_marks(samples::killer())] {
        for ((width, height), theme) in
            AREAS.into_iter().flat_map(|area| themes().into_iter().map(move |it| (area, it)))
        {
            let (layout, buffer) =
                (lay_out(&view, width, height, Scroll::default()), draw(&view, &theme, width, height));
            for cage in samples::killer().clues {
                let ((x, y), sum) = (layout.origin(cage.head()), cage.value.unwrap().to_string());
                let (x, y) = if layout.geometry.ruled { (x, y - 1) } else { (x + 1 - sum.len() as i32, y) };
                for (x, figure) in (x as u16..).zip(sum.chars()) {
                    assert_eq!(buffer[(x, y as u16)].symbol(), figure.to_string(), "{}", snapshot::text(&buffer));
                    assert_eq!(layout.hit(x, y as u16).map(|hit| hit.cell), Some(cage.head()));
                }
            }
        }
    }
}

#[test]
fn joining_any_two_neighbours_in_a_cage_shows_without_colour() {
    for (shape, theme) in [(Shape::plain(9), no_colour()), (Shape::plain(9), ascii()), (samples::jigsaw(), no_colour())]
    {
        let picture = |cages: &[&[usize]], (width, height)| {
            let clues = cages.iter().map(|codes| samples::clue(Rule::Cage, 9, codes)).collect();
            // The cursor's frame must not hide it.
            let view = BoardView { cursor: Some(at(331).cell), ..full(Shape { clues, ..shape.clone() }) };
            draw(&BoardView { highlight_peers: false, ..view }, &theme, width, height)
        };
        for (other, area) in [23, 32, 34, 43].into_iter().flat_map(|other| AREAS.map(|area| (other, area))) {
            assert_ne!(picture(&[&[33, other]], area), picture(&[&[33], &[other]], area), "{other} in {area:?}");
        }
    }
}

#[test]
fn every_kind_of_clue_differs_without_colour_among_full_marks() {
    // Those that two neighbours can have, if only as a drawing.
    let fits =
        |&kind: &Rule| Rules::new(Shape { drawn: vec![samples::clue(kind, 9, &[22, 23])], ..Shape::plain(9) }).is_ok();
    let kinds: Vec<Rule> = Rule::of_clues().filter(fits).collect();
    for theme in [no_colour(), ascii()] {
        for (codes, (width, height)) in
            [[22, 23], [22, 32], [33, 43]].into_iter().flat_map(|it| AREAS.map(|area| (it, area)))
        {
            let mut pictures = Vec::from_iter(kinds.iter().map(|&kind| {
                let clues = vec![samples::clue(kind, 9, &codes)];
                let as_rule =
                    Some(Shape { clues: clues.clone(), ..Shape::plain(9) }).filter(|it| Rules::new(it.clone()).is_ok());
                let mut view = full(as_rule.unwrap_or(Shape { drawn: clues, ..Shape::plain(9) }));
                view.rules.cells().for_each(|cell| view.cells[cell.index()].marks = view.rules.admitted(cell));
                let drawn = draw(&view, &theme, width, height).content;
                (Vec::from_iter(drawn.iter().map(|it| (it.symbol().to_owned(), it.modifier.bits()))), kind)
            }));
            pictures.sort();
            let alike =
                Vec::from_iter(pictures.windows(2).filter(|it| it[0].0 == it[1].0).map(|it| [it[0].1, it[1].1]));
            assert!(alike.is_empty(), "{alike:?} at {codes:?} in {width}x{height}");
        }
    }
}

#[test]
fn a_cell_with_a_sum_and_every_mark_still_shows_its_role_or_selection_without_colour() {
    let (view, cell) = (full(samples::killer()), samples::killer().clues[1].head());
    let frames = [Role::Base, Role::Pivot].map(|role| Frame::default().mark(role, [cell]));
    let hinted = frames.iter().map(|frame| BoardView { frame: Some(frame), ..view.clone() });
    let views: Vec<_> = hinted.chain([BoardView { selection: vec![cell], ..view.clone() }, view.clone()]).collect();
    for theme in [no_colour(), ascii()] {
        let mut pictures: Vec<_> = views.iter().map(|view| snapshot::text(&draw(view, &theme, 57, 23))).collect();
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), views.len());
    }
}

#[test]
fn a_hint_lights_the_sum_only_of_a_cage_that_it_counts() {
    let (view, theme) = (full(samples::killer()), Theme::default());
    let lit_figures = |role| {
        let frame = Frame::default().mark(role, samples::killer().clues[1].cells.iter().copied());
        let drawn = draw(&BoardView { frame: Some(&frame), ..view.clone() }, &theme, 57, 23).content;
        let sum = theme.sum(true);
        drawn.iter().filter(|it| Some(it.fg) == sum.fg && Some(it.bg) == sum.bg).count()
    };
    assert!(lit_figures(Role::Base) > 0 && lit_figures(Role::Cover) > 0);
    assert_eq!([Role::Pivot, Role::Yellow].map(lit_figures), [0, 0]);
}

#[test]
fn a_pause_hides_the_clues() {
    let paused = |shape| snapshot::text(&draw(&BoardView { hidden: true, ..full(shape) }, &no_colour(), 57, 23));
    let lines = |text: String| text.replace(|symbol: char| symbol.is_whitespace() || symbol.is_numeric(), "");
    for shape in [samples::killer(), samples::lines_and_dots()] {
        assert_eq!(paused(shape.clone()).matches(char::is_numeric).count(), 18, "the labels alone");
        assert_eq!(lines(paused(shape)), lines(paused(Shape::plain(9))));
    }
}

#[test]
fn a_clue_outside_shows_on_every_side_with_or_without_room_for_a_margin() {
    let words = ["21:r2c1,r2c2", "22:r3c9,r3c8", "23:r1c4,r2c4", "24:r9c5,r8c5"].map(|it| format!("sandwich={it}"));
    let rules = crate::formats::puzzle_line::read_rules(9, words.iter().map(String::as_str)).unwrap();
    let view = BoardView::from_position(&crate::board::Position::empty(rules));
    let view = BoardView { cells: vec![Default::default(); 81], ..view };
    for (width, height, sums) in [(90, 40, &["21", "22", "23", "24"][..]), (57, 23, &["21", "23", "24"])] {
        let text = snapshot::text(&draw(&view, &no_colour(), width, height));
        assert!(sums.iter().all(|sum| text.contains(sum)), "{text}");
    }
}
