//! What explanations show and say.

use super::*;
use crate::board::{Candidate, Digits};
use crate::step::Premise;

pub fn examples(technique: Technique) -> impl Iterator<Item = (Position, Step)> {
    (0..8).map(move |index| {
        let position = bank::position(technique, 1, index).unwrap();
        let step = next_step(&position, Techniques::only(technique), &Budget::unlimited()).unwrap().unwrap();
        (position, step)
    })
}

#[test]
fn the_last_frame_of_a_forcing_chain_has_every_link() {
    for (_, step) in examples(Technique::ForcingChain) {
        let last = &step.frames[step.frames.len() - 1].links;
        assert!(!last.is_empty() && step.frames.iter().flat_map(|frame| &frame.links).all(|link| last.contains(link)));
    }
}

#[test]
fn a_whole_argument_shows_only_the_marks_that_it_reads_and_names_cells_in_their_colours() {
    for (position, step) in examples(Technique::XyWing) {
        let (whole, victim) = (step.at_a_glance(), step.remove[0]);
        let cells_shown = |frame: &crate::step::Frame| {
            let only = step.bare(&position, frame.clone()).only.unwrap();
            only.iter().filter(|marks| marks.contains(victim.digit)).count()
        };
        // While the conclusion is still to be found, its digit shows everywhere.
        let are_few = step.remove.iter().all(|it| position.candidates(it.cell).len() <= 6);
        let losers = if are_few { step.remove.len() } else { 0 };
        assert_eq!((cells_shown(&step.frames[0]), cells_shown(&whole)), (81, 3 + losers));
        // A cell that loses a mark does not seem to be left empty.
        let shown = step.bare(&position, whole).only.unwrap()[victim.cell.index()];
        assert_eq!(shown, if are_few { position.candidates(victim.cell) } else { Digits::NONE });
    }
    for (position, step) in examples(Technique::Skyscraper) {
        let opening = step.at_a_glance().text.paragraphs().next().unwrap();
        let spans = opening.spans(position.rules(), Notation::RowColumn);
        let named = |role| spans.iter().filter(|span| span.1 == Some(role) && span.0.starts_with('r')).count();
        assert_eq!([Role::Pivot, Role::Either].map(named), [2, 2], "{spans:?}");
    }
}

#[test]
fn the_marks_that_an_argument_rests_on_show_on_a_board_with_none_pencilled() {
    for (position, step) in
        [Technique::CageCombinations, Technique::Pointing, Technique::NakedTriple].into_iter().flat_map(examples)
    {
        let frame = step.bare(&position, step.at_a_glance());
        let view =
            || crate::picture::BoardView { frame: Some(&frame), ..crate::picture::BoardView::from_position(&position) };
        let (pencilled, mut empty) = (view(), view());
        empty.cells.iter_mut().for_each(|cell| cell.marks = Default::default());
        let shown =
            |view| Vec::from_iter(position.rules().cells().map(|cell| crate::picture::Emphasis::new(view).marks(cell)));
        assert_eq!(shown(&empty), shown(&pencilled));
        assert!(shown(&empty).iter().any(|marks| !marks.is_empty()));
        if step.technique == Technique::CageCombinations {
            let cell = step.remove[0].cell;
            assert_eq!(shown(&empty)[cell.index()], position.candidates(cell));
        }
    }
}

#[test]
fn an_x_wing_with_room_has_its_two_strokes() {
    let drawn = Vec::from_iter(examples(Technique::XWing).filter(|(_, step)| !step.frames[0].diagonals.is_empty()));
    assert!(!drawn.is_empty());
    for (position, step) in drawn {
        let apart =
            |[one, other]: &[Candidate; 2]| position.rules().row_of(one.cell) != position.rules().row_of(other.cell);
        assert!(step.frames[0].diagonals.len() == 2 && step.frames[0].diagonals.iter().all(apart));
    }
}

#[test]
fn a_preface_presents_the_pattern_and_is_left_out_at_a_glance() {
    for (position, step) in [Technique::WxyzWing, Technique::AlsXz, Technique::XyChain].into_iter().flat_map(examples) {
        let plain = |text: &crate::step::Text| text.plain(position.rules(), Notation::RowColumn);
        let (opening, glance) = (plain(&step.frames[0].text), plain(&step.at_a_glance().text));
        assert!(plain(&step.text()).starts_with(&opening));
        assert!(step.frames[0].is_preface && !glance.contains(&opening), "{glance}");
    }
}

#[test]
fn a_colour_wrap_needs_every_link_that_it_shows() {
    for (position, step) in examples(Technique::ColourWrap) {
        let links = &step.frames[0].links;
        assert!(links.windows(2).all(|pair| pair[0].to == pair[1].from), "it branches");
        assert!(position.rules().clash(links[0].from, links[links.len() - 1].to));
    }
}

#[test]
fn every_step_gives_its_reason_and_up_to_expert_in_short_sentences() {
    let check = |position: &Position, step: &Step| {
        let text = step.text().plain(position.rules(), Notation::RowColumn);
        let excuses = ["the rules forbid", "It cannot be done", "then cannot", ", as .", ": ."];
        assert!(!excuses.iter().any(|excuse| text.contains(excuse)), "{text}");
        assert!(step.frames.iter().all(|frame| !frame.text.is_empty()), "{text}");
        // Digits and the names of cells are free.
        let is_word = |word: &&str| word.contains(char::is_alphabetic) && !word.contains(char::is_numeric);
        let longest = text.split(['.', '?']).map(|sentence| sentence.split(' ').filter(is_word).count()).max();
        assert!(step.technique.level() > Level::Expert || longest <= Some(20), "{text}");
    };
    for technique in Techniques::up_to(Level::Expert).iter() {
        let Some(position) = bank::position(technique, 1, 0) else { continue };
        let steps = all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap();
        steps.iter().for_each(|step| check(&position, step));
    }
    for words in ["killer", "killer,kropki", "thermo,arrow", "whisper,renban,xv", "non-consecutive"] {
        let request = Request::new(Level::Easy).with_words(|word| words.split(',').any(|it| it == word));
        let puzzle = generate::puzzle(&request, 2026, 0, &Budget::unlimited()).unwrap();
        let wanted = (Techniques::ALL - Techniques::CLASSIC) | Techniques::only(Technique::ForcingNet);
        for (position, step) in walk(&puzzle).into_iter().step_by(25) {
            let steps = all_steps(&position, wanted, &Budget::unlimited()).unwrap();
            steps.iter().chain([&step]).for_each(|step| check(&position, step));
        }
    }
}

#[test]
fn a_single_names_the_extra_rule_that_crosses_a_cell_out() {
    let request = Request::new(Level::Easy).with_words(|word| word == "anti-knight");
    let mut named = 0;
    for (position, step) in walk(&generate::puzzle(&request, 2026, 0, &Budget::unlimited()).unwrap()) {
        let rules = position.rules();
        for sentence in step.text().plain(rules, Notation::RowColumn).split(". ").filter(|it| it.contains("crosses")) {
            let (by, crossed) = sentence.split_once("crosses").unwrap();
            let cells = |words: &str| {
                Vec::from_iter(rules.cells().filter(|&it| words.contains(&rules.cell_name(it, Notation::RowColumn))))
            };
            let held = cells(by)[0].with(step.place[0].digit);
            let is_plain = cells(crossed).iter().all(|it| rules.clash_house(held, it.with(held.digit)).is_some());
            assert_eq!(sentence.contains("knight"), !is_plain, "{sentence}");
            named += usize::from(!is_plain);
        }
    }
    assert!(named > 0);
}

#[test]
fn a_deadly_net_goes_back_to_its_pattern() {
    for (position, step) in examples(Technique::DeadlyNet) {
        assert!(step.premises.iter().any(|premise| matches!(premise, Premise::Deadly(_))));
        assert!(step.text().plain(position.rules(), Notation::RowColumn).contains("Back at the"));
    }
}

#[test]
fn a_forcing_net_takes_a_ring_as_a_link_where_singles_fail() {
    let has_ring = |(position, _): (Position, Step)| {
        let nets = all_steps(&position, Techniques::only(Technique::ForcingNet), &Budget::unlimited()).unwrap();
        nets.iter().any(|net| net.text().plain(position.rules(), Notation::RowColumn).contains("Back at the Oddagon"))
    };
    assert!(examples(Technique::OddagonChain).any(has_ring));
}

#[test]
fn a_net_that_ends_at_a_pattern_shows_the_conflict_at_every_way_out() {
    let lesson = ":0000:x:7....6..5.2.7...6.....2.4.72.3.5+86...5.....8...8.1.3+541.2.7.....3...1.4.5..8....6:812 821 254 256 981::";
    let position = library_line::read(lesson).unwrap();
    let nets = all_steps(&position, Techniques::only(Technique::DeadlyNet), &Budget::unlimited()).unwrap();
    let cell = |row: usize, column: usize| position.rules().cell_at(row - 1, column - 1).unwrap();
    let net = nets.iter().find(|net| net.remove == [cell(3, 4).with(Digit::new(5).unwrap())]).unwrap();
    let conflicts: Vec<_> = net.frames[0].marks.iter().filter(|mark| mark.1 == Role::Conflict).map(|it| it.0).collect();
    assert_eq!(conflicts, [cell(1, 2), cell(1, 3), cell(9, 2), cell(9, 3)].map(Target::from));
}
