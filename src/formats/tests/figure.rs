use crate::board::{Cell, Clue, ClueKind, Position, Rules, Shape};
use crate::formats::figure::{self, Piece};
use crate::formats::pdf::{self, Printed};

fn rules(clues: Vec<Clue>) -> std::sync::Arc<Rules> {
    Rules::new(Shape { clues, ..Shape::plain(6) }).unwrap()
}

#[test]
fn a_cage_is_outlined_inside_its_edge_and_open_at_its_sum() {
    let hundredths = |(x, y): (f32, f32)| ((x * 100.0).round() as i32, (y * 100.0).round() as i32);
    let pieces = figure::over(&rules(vec![Clue::cage([0, 1, 6].map(Cell::new), 7)]));
    let mut lines: Vec<_> = pieces
        .iter()
        .filter_map(|piece| match piece {
            Piece::Line { points, dashed: true, .. } => Some([points[0], points[1]].map(hundredths)),
            _ => None,
        })
        .collect();
    lines.sort_unstable();
    let wanted = [
        [(8, 30), (8, 192)],
        [(8, 192), (92, 192)],
        [(23, 8), (192, 8)],
        [(92, 92), (92, 192)],
        [(92, 92), (192, 92)],
        [(192, 8), (192, 92)],
    ];
    assert_eq!(lines, wanted);
}

#[test]
fn marks_lie_below_the_sums_and_cages_that_overlap_keep_theirs_apart() {
    let rules = rules(vec![Clue::cage([0, 1].map(Cell::new), 3), Clue::cage([0, 6].map(Cell::new), 4)]);
    assert_eq!(figure::sums(&rules), [(Cell::new(0), 3), (Cell::new(6), 4)]);
    let Some(Piece::Label { centre, size, .. }) = figure::over(&rules).pop() else { panic!("no sum") };
    for ((_, y), height) in rules.digits().iter().map(|digit| figure::mark(&rules, Cell::new(6), digit)) {
        assert!(y - height / 2.0 >= centre.1 + size / 2.0);
    }
}

#[test]
fn every_kind_of_clue_has_a_drawing_of_its_own_and_reaches_the_page() {
    let mut pages = Vec::new();
    for kind in ClueKind::ALL {
        let rules = rules(vec![Clue::new(kind, [0, 1].map(Cell::new))]);
        let pieces = [figure::under(&rules), figure::over(&rules)].concat();
        let printed = Printed {
            caption: String::new(),
            position: Position::empty(rules),
            marks: Vec::new(),
            solution: None,
            prose: None,
        };
        let page = String::from_utf8_lossy(&pdf::write(&[printed], 1)).into_owned();
        assert!(page.contains(" RG\n") || page.contains(" rg\n"), "{kind:?} is not on the page");
        assert!(!pieces.is_empty() && !page.contains("NaN") && !pages.contains(&pieces), "{kind:?}");
        pages.push(pieces);
    }
}
