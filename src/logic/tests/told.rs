//! What explanations show and say.

use super::*;
use crate::board::{Candidate, Cell, Digits};
use crate::step::Premise;

fn examples(technique: Technique) -> impl Iterator<Item = (Position, Step)> {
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
        let are_few = step.remove.iter().all(|it| position.candidates(it.cell).len() <= 4);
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

/// Replays the words of one case alone: each cell must be left with just the digits that its sentence says.
/// Gives each digit that the case has settled, with the cells of which one holds it.
fn replay(position: &Position, case: &str) -> Vec<(Digit, Vec<Cell>)> {
    let rules = position.rules();
    let named = |word: &str| rules.cells().find(|&cell| rules.cell_name(cell, Notation::RowColumn) == word);
    let cells_in = |words: &str| Vec::from_iter(words.split([' ', ',']).filter_map(named));
    let digits_in =
        |words: &str| Digits::from_iter(words.split([' ', ',', ':']).filter_map(|it| Digit::new(it.parse().ok()?)));
    let (mut taken, mut denied, mut naked) = (Vec::<(Digit, Vec<Cell>)>::new(), Vec::new(), Vec::new());
    for sentence in case.trim_end_matches('.').split(". ") {
        let (cells, said) = (cells_in(sentence), digits_in(sentence.rsplit(" is ").next().unwrap()));
        let own = |cell: Cell| {
            let is_lost = |digit| taken.iter().any(|it| it.0 == digit && it.1.iter().all(|&by| rules.sees(by, cell)));
            let left = position.candidates(cell).iter().filter(|&it| !is_lost(it) && !denied.contains(&cell.with(it)));
            Digits::from_iter(left)
        };
        if ["is not", "neither", "none of"].iter().any(|words| sentence.contains(words)) {
            denied.extend(cells.iter().map(|cell| cell.with(said.single().unwrap())));
        } else if sentence.starts_with("Case") {
            taken.push((said.single().unwrap(), cells));
        } else if sentence.contains("a naked") {
            let said = digits_in(sentence.rsplit(" only ").next().unwrap());
            assert!(cells.iter().all(|a| cells.iter().all(|b| a == b || rules.sees(*a, *b))), "{case}");
            assert_eq!(cells.iter().fold(Digits::NONE, |all, &cell| all | own(cell)), said, "{case}");
            assert_eq!(said.len(), cells.len(), "{case}");
            naked = cells;
        } else if sentence.starts_with("So one of them") {
            taken.push((said.single().unwrap(), naked.clone()));
        } else if sentence.starts_with("The ") {
            let digit = digits_in(sentence).single().unwrap();
            assert_eq!(Vec::from_iter(naked.iter().copied().filter(|&it| own(it).contains(digit))), cells, "{case}");
            taken.push((digit, cells));
        } else if sentence.contains(" is ") {
            assert_eq!(said, own(cells[0]), "{sentence} in {case}");
            taken.extend(said.single().map(|digit| (digit, vec![cells[0]])));
        } else {
            let is_seen = |digit| cells.iter().all(|&cell| !own(cell).contains(digit));
            assert!(sentence.starts_with("That removes") && said.iter().all(is_seen), "{sentence} in {case}");
        }
    }
    taken
}

#[test]
fn each_case_fills_only_what_is_forced_and_rules_out_all_that_goes() {
    let mut met = [0; 4];
    let techniques = [Technique::WxyzWing, Technique::AlsXz, Technique::XyChain];
    for (technique, (position, _)) in techniques.into_iter().flat_map(|it| examples(it).map(move |own| (it, own))) {
        let plain = |text: &crate::step::Text| text.plain(position.rules(), Notation::RowColumn);
        for step in all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap() {
            let text = plain(&step.text());
            assert!([" .", " ,", "  "].iter().all(|gap| !text.contains(gap)), "{text}");
            let parts = Vec::from_iter(step.at_a_glance().text.paragraphs().map(|part| plain(&part)));
            let cases = Vec::from_iter(parts.iter().filter(|part| part.starts_with("Case")));
            assert!(cases.len() == 2 || cases.is_empty(), "{text}");
            for taken in cases.iter().map(|case| replay(&position, case)) {
                let clashes = |victim: Candidate, (digit, cells): &(Digit, Vec<Cell>)| {
                    cells.iter().all(|cell| position.rules().clash(cell.with(*digit), victim))
                };
                assert!(step.remove.iter().all(|&victim| taken.iter().any(|it| clashes(victim, it))), "{text}");
            }
            for (count, words) in met.iter_mut().zip(["itself is", "neither", "a naked", "now sees"]) {
                *count += usize::from(cases.iter().any(|case| case.contains(words)));
            }
        }
    }
    assert!(met.iter().all(|&count| count > 0), "{met:?}");
}

#[test]
fn a_case_is_drawn_as_a_supposition_and_the_conclusion_is_not() {
    let techniques = [Technique::WxyzWing, Technique::AlsXz, Technique::XyChain, Technique::ColourTrap];
    for (position, step) in techniques.into_iter().flat_map(examples) {
        let supposes = |frame: &Frame| [Role::Assumed, Role::On, Role::Off].iter().any(|&role| frame.shows(role));
        for frame in &step.frames {
            let text = frame.text.plain(position.rules(), Notation::RowColumn);
            assert!(!text.starts_with("Case") || supposes(frame), "{text}");
        }
        assert!(!supposes(&step.frames[0]) && !supposes(&step.at_a_glance()));
    }
}

#[test]
fn a_colour_trap_follows_each_colour_from_the_middle_to_an_end() {
    let mut followed = 0;
    for (position, step) in examples(Technique::ColourTrap).filter(|(_, step)| step.frames[0].is_preface) {
        let (whole, rules) = (step.at_a_glance(), position.rules());
        for (case, colour) in step.frames[2..4].iter().zip([Role::ColourA, Role::ColourB]) {
            let is_true = |&mark: &Candidate| matches!(case.role_of(mark), Some(Role::Assumed | Role::On));
            let held = Vec::from_iter(whole.lit().filter(is_true));
            assert!(held.iter().all(|&mark| whole.role_of(mark) == Some(colour)));
            assert!(step.remove.iter().all(|&victim| held.iter().any(|&mark| rules.clash(mark, victim))));
        }
        followed += 1;
    }
    assert!(followed > 0);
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
