use super::pixels::{Brush, Fit};
use super::scene::distance;
use super::*;
use crate::board::{Candidate, Cell, Digit, Digits, Position};
use crate::formats::puzzle_line;
use crate::step::{Frame, Link, Role, Technique};

fn empty(size: usize, words: &str) -> Position {
    puzzle_line::read(&format!("{} {words}", ".".repeat(size * size))).unwrap()
}

fn drawn(position: &Position, frame: Option<&Frame>) -> (Scene, Places) {
    board::scene(&BoardView { frame, ..BoardView::from_position(position) }, Manner::PAPER)
}

fn mark(row: usize, column: usize, digit: usize) -> Candidate {
    Cell::new((row - 1) * 9 + column - 1).with(Digit::from_index(digit - 1))
}

fn lines(scene: &Scene) -> impl Iterator<Item = &[Point]> {
    scene.elements.iter().filter_map(|it| if let Element::Line { points, .. } = it { Some(&points[..]) } else { None })
}

#[test]
fn a_cage_is_outlined_inside_its_edge_and_open_at_its_sum() {
    let (scene, _) = drawn(&empty(6, "cage=7:r1c1,r1c2,r2c1"), None);
    let tenths = |(x, y): Point| ((x * 10.0).round() as i32, (y * 10.0).round() as i32);
    let mut sides: Vec<_> = lines(&scene).map(|points| [points[0], points[1]].map(tenths)).collect();
    sides.sort_unstable();
    let wanted = [
        [(1, 3), (1, 19)],
        [(1, 19), (9, 19)],
        [(3, 1), (19, 1)],
        [(9, 9), (9, 19)],
        [(9, 9), (19, 9)],
        [(19, 1), (19, 9)],
    ];
    assert_eq!(sides, wanted);
}

#[test]
fn marks_lie_below_the_sums_and_cages_that_overlap_keep_theirs_apart() {
    let position = empty(6, "cage=3:r1c1,r1c2 cage=4:r1c1,r2c1");
    assert_eq!(clues::sums(position.rules()), [(Cell::new(0), "3"), (Cell::new(6), "4")]);
    let places = drawn(&position, None).1;
    assert!(
        Digits::all(6)
            .iter()
            .map(|digit| places.mark(Cell::new(6).with(digit)))
            .all(|it| it.at.1 - it.height / 2.0 > 1.28)
    );
}

#[test]
fn every_kind_of_clue_has_a_picture_of_its_own() {
    let pairs = ["cage", "thermo", "arrow", "white", "black", "x", "v", "whisper", "renban", "even", "odd"];
    let mut images = Vec::new();
    for words in
        pairs.map(|word| format!("{word}=r1c1,r1c2")).into_iter().chain(["", "variant=diagonal"].map(String::from))
    {
        let scene = board::scene(&BoardView::new(empty(6, &words).rules().clone()), Manner::PAPER).0;
        let image = Brush::default().draw(&scene, Fit::new(scene.corner, 30.0, (0.0, 0.0)), (100, 50));
        assert!(!images.contains(&image), "{words}");
        images.push(image);
    }
}

#[test]
fn a_click_on_a_mark_finds_it_on_every_size() {
    for position in [empty(4, ""), empty(9, "cage=12:r1c1,r1c2"), empty(16, "")] {
        let (rules, places) = (position.rules(), drawn(&position, None).1);
        for (cell, digit) in rules.cells().take(20).flat_map(|cell| rules.digits().iter().map(move |it| (cell, it))) {
            assert_eq!(places.hit(places.mark(cell.with(digit)).at), Some((cell, Some(digit))));
        }
        assert_eq!([(-0.1, 1.0), (1.0, rules.size() as f32)].map(|point| places.hit(point)), [None; 2]);
    }
}

#[test]
fn a_link_curves_round_a_lit_mark_in_its_way() {
    let [from, between, to] = [2, 5, 8].map(|column| mark(5, column, 5));
    let frame = Frame::default().mark(Role::Base, [from, between, to]).link([Link { from, to, strong: true }]);
    let (scene, places) = drawn(&empty(9, ""), Some(&frame));
    let (curve, spot) = (lines(&scene).next().unwrap(), places.mark(between));
    assert!(curve.iter().all(|&point| distance(point, spot.at) > spot.height * 0.6));
    assert!(
        distance(curve[0], places.mark(from).at) < 0.3 && distance(curve[curve.len() - 1], places.mark(to).at) < 0.3
    );
}

#[test]
fn a_colouring_has_no_arrowheads_even_at_the_marks_that_go() {
    let (from, to) = (mark(5, 2, 5), mark(5, 8, 5));
    let arrowheads = |role| {
        let frame =
            Frame::default().mark(role, [from]).mark(Role::Remove, [to]).link([Link { from, to, strong: true }]);
        drawn(&empty(9, ""), Some(&frame)).0.elements.iter().filter(|it| matches!(it, Element::Polygon { .. })).count()
    };
    assert_eq!([Role::Base, Role::ColourA].map(arrowheads), [1, 0]);
}

#[test]
fn a_box_line_is_one_stroke_so_that_a_book_stays_small() {
    let scene = board::scene(&BoardView::new(empty(9, "").rules().clone()), Manner::PAPER).0;
    assert_eq!(scene.elements.iter().filter(|it| matches!(it, Element::Block { .. })).count(), 2 * (8 + 4));
}

#[test]
fn cages_that_touch_have_different_tints_on_a_screen() {
    let (position, shades) = (empty(6, "cage=3:r1c1,r1c2 cage=4:r1c3,r1c4"), [1, 2, 3, 4].map(Rgb));
    let manner = Manner { inks: &Inks { tints: Some(shades), ..Inks::PAPER }, ..Manner::PAPER };
    let scene = board::scene(&BoardView::from_position(&position), manner).0;
    let colour = |it: &Element| if let Element::Block { colour, .. } = it { colour.0 } else { 0 };
    assert_eq!(Vec::from_iter(scene.elements[..4].iter().map(colour)), [1, 1, 2, 2]);
}

#[test]
fn the_name_of_every_technique_fits_its_page() {
    for technique in Technique::ALL {
        let mut scene = page::told(&empty(4, ""), &Telling::new(technique.name(), Frame::default()));
        scene.elements.drain(..scene.elements.len() - 1);
        let fit = Fit::new((scene.corner.0 + scene.size.0, scene.corner.1), 100.0, (0.0, 0.0));
        let beyond = Brush::default().draw(&scene, fit, (50, 50));
        assert!(beyond.rows().flatten().all(|&pixel| pixel == [255; 4]), "{technique:?}");
    }
}
