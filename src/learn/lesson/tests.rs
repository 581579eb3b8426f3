use super::notation::cell_place;
use super::*;
use crate::board::{Cell, Notation, Rules};
use crate::budget::Budget;
use crate::generate::{Error, Goal};
use crate::learn::course::Topic;
use crate::proof;
use crate::search::{self, Verdict};
use crate::step::{Frame, Target, Technique};

fn lesson(topic: Topic) -> Lesson {
    topic.lesson().unwrap_or_else(|fault| panic!("{}: {fault}", topic.id()))
}

/// Each page with a board, and its lesson's id.
fn boards() -> impl Iterator<Item = (&'static str, Vec<Block>, Exhibit)> {
    let pages = Topic::all().flat_map(|topic| lesson(topic).pages.into_iter().map(move |page| (topic.id(), page)));
    pages.filter_map(|(id, page)| Some((id, page.blocks, page.exhibit?)))
}

fn words(blocks: &[Block]) -> String {
    blocks.iter().flat_map(|block| block.runs().iter().map(|run| &*run.words).chain([" "])).collect()
}

fn cells_named(blocks: &[Block]) -> Vec<(usize, usize)> {
    words(blocks).split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter_map(cell_place).collect()
}

/// The indices in "row 2" and "rows 2, 5 and 9", where `kind` is "row".
fn lines_named(blocks: &[Block], kind: &str) -> Vec<usize> {
    let words = words(blocks).to_lowercase();
    let numbers = |rest: &str| {
        let most = if rest.starts_with('s') { usize::MAX } else { 1 };
        let list = rest.trim_start_matches('s').split(|symbol: char| !" ,and123456789".contains(symbol)).next();
        list.unwrap()
            .chars()
            .filter_map(|symbol| Some(symbol.to_digit(10)? as usize - 1))
            .take(most)
            .collect::<Vec<_>>()
    };
    words.split(kind).skip(1).filter(|rest| !rest.starts_with([',', '.'])).flat_map(numbers).collect()
}

fn marks(frame: &Frame, cell: Cell) -> bool {
    frame.marks.iter().any(|&(target, _)| match target {
        Target::Cell(marked) => marked == cell,
        Target::Candidate(marked) => marked.cell == cell,
        Target::House(_) | Target::Digit(_) => false,
    })
}

#[test]
fn the_engine_finds_and_proves_every_example() {
    let mut shown = Vec::new();
    for (id, blocks, exhibit) in boards().filter(|(.., exhibit)| exhibit.example.is_some()) {
        let (position, budget) = (&exhibit.position, Budget::new(Budget::LOGIC));
        let step = exhibit.step(&budget).unwrap().unwrap_or_else(|| panic!("{id}: the example is not found"));
        assert_eq!(proof::check(position, &step, &budget), Ok(Ok(())), "{id}");
        assert!(matches!(search::verdict(position, &budget), Ok(Verdict::Unique(_))), "{id}");
        // If a finder comes to prefer another route to the conclusion, the lesson's remarks go stale.
        for (row, column) in cells_named(&blocks) {
            let cell = position.rules().cell_at(row, column).unwrap();
            let is_drawn = step.frames.iter().chain([&exhibit.picture]).any(|frame| marks(frame, cell));
            assert!(is_drawn, "{id} speaks of r{}c{}, which its step does not use", row + 1, column + 1);
        }
        let rules = position.rules();
        let lines = [(Rules::row_of as fn(&Rules, Cell) -> usize, "row"), (Rules::column_of, "column")];
        for (line_of, kind) in lines.into_iter().filter(|_| exhibit.shows_marks) {
            let is_drawn = |&cell: &Cell| step.frames.iter().any(|frame| marks(frame, cell));
            for line in lines_named(&blocks, kind) {
                let is_used = rules.cells().filter(is_drawn).any(|cell| line_of(rules, cell) == line);
                assert!(is_used, "{id} speaks of {kind} {}, which its step does not use", line + 1);
            }
        }
        shown.push((Topic::named(id).unwrap(), step.technique));
    }
    for &technique in Technique::ALL {
        assert!(shown.contains(&(Topic::of(technique), technique)), "{} has no example", technique.id());
    }
}

#[test]
fn pictures_draw_only_real_candidates_and_real_links() {
    for (id, _, Exhibit { position, picture, .. }) in boards() {
        let rules = position.rules();
        for (target, _) in picture.marks {
            assert!(!matches!(target, Target::Candidate(candidate) if !position.has(candidate)), "{id}: {target:?}");
        }
        for link in picture.links {
            let (from, to) = (link.from, link.to);
            assert!(position.has(from) && position.has(to) && rules.clash(from, to), "{id}: {link:?}");
            let places =
                |house| rules.cells_of(house).iter().filter(|cell| position.has(cell.with(from.digit))).count();
            let is_strong = if from.cell == to.cell {
                position.candidates(from.cell).len() == 2
            } else {
                rules.shared_houses(from.cell, to.cell).any(|house| places(house) == 2)
            };
            assert!(is_strong || !link.strong, "{id}: {link:?}");
        }
    }
}

#[test]
fn a_lesson_s_puzzle_has_its_technique_or_its_rule() {
    let puzzle = |id| lesson(Topic::named(id).unwrap()).puzzle();
    assert_eq!(puzzle("swordfish").goal, Goal::Technique(Technique::Swordfish));
    assert_eq!(puzzle("history"), Request::new(Level::Easy));
    assert!(puzzle("jigsaw").jigsaw);
    for variant in crate::board::Rule::variants().filter(|variant| Topic::named(variant.word).is_some()) {
        assert!(puzzle(variant.word).shape.variants.contains(&variant), "{variant:?}");
    }
    for rule in crate::board::Rule::of_clues() {
        let is_taught = |topic: Topic| {
            let lesson = lesson(topic);
            let is_shown = lesson.exhibits().any(|it| it.position.rules().shape().rules_in_use().contains(&rule));
            is_shown && (lesson.questions() > 0)
        };
        let shares_a_page = ["ratio", "rowindexer", "boxindexer"].contains(&rule.word);
        assert!(shares_a_page || Topic::all().any(is_taught), "{rule:?}");
    }
    for topic in Topic::all().filter(|topic| crate::learn::course::CHAPTERS[topic.chapter()].name.starts_with("More")) {
        let request = lesson(topic).puzzle();
        let made = crate::generate::puzzle(&request, 1, 0, &Budget::unlimited()).unwrap();
        assert!(made.rules().shape().rules_in_use().contains(&request.clues[0]), "{}", topic.id());
    }
    for topic in Topic::all() {
        // For a technique that never suffices alone, the screen falls back on a puzzle that uses it.
        assert!(matches!(lesson(topic).puzzle().check(), Ok(()) | Err(Error::NeverAlone(_))), "{}", topic.id());
    }
}

const SMALL: &str = "# Title\n\nA summary.\n\n## One\n\nA **term**\nand [base](#base).\n\n## Two\n\n```board\n\
                     position: 123.............\nquestion: full-house r1c4=4\n```\n\n## Three\n\n- `f`\n";

#[test]
fn a_section_with_a_board_is_a_page_of_its_own() {
    let lesson = Lesson::parse(SMALL).unwrap();
    let outline: Vec<_> = lesson.pages.iter().map(|page| (page.blocks.len(), page.exhibit.is_some())).collect();
    assert_eq!(outline, [(3, false), (1, true), (2, false)]);
    let run = |words: &str, voice| TextRun { words: words.to_owned(), voice };
    let Block::Paragraph(runs) = &lesson.pages[0].blocks[2] else { panic!("not a paragraph") };
    assert_eq!(
        runs[1..4],
        [run("term", Voice::Term), run(" and ", Voice::Plain), run("base", Voice::Role(Role::Base))]
    );
    assert_eq!(lesson.pages[2].blocks[1], Block::Item(vec![run("f", Voice::Literal)]));
    assert_eq!([0, 1, 2].map(|page| lesson.board_for(page)), [Some(1); 3]);
}

#[test]
fn a_faulty_lesson_is_refused_with_the_cause() {
    for (right, wrong, cause) in [
        ("#base", "#bass", "\"bass\" is not a role"),
        ("r1c4=4", "r1c5=4", "is not a technique and its conclusion"),
        ("- `f`", "```question\nriddle x-wing\n```", "is not a kind of question and a technique"),
        ("question: full-house r1c4=4", "base: row 5", "\"row 5\" is not on the board"),
        ("position: 123", "position: 12", "found 15 cells"),
        ("A summary.", "", "must open with a sentence"),
        ("A summary.", "> A quotation.", "cannot show"),
    ] {
        let fault = Lesson::parse(&SMALL.replace(right, wrong)).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn on_the_main_road_a_page_is_a_board_and_few_words_and_the_learner_keeps_acting() {
    let road = Topic::all().filter(|topic| topic.is_on_main_road());
    let pages: Vec<_> = road.flat_map(|it| lesson(it).pages.into_iter().map(move |page| (it.id(), page))).collect();
    assert!(pages[0].1.asks().is_some() && pages.len() < 50, "{}", pages.len());
    for (id, page) in &pages {
        assert!(!page.is_prose() && words(&page.blocks).split_whitespace().count() <= 50, "{id}: {:?}", page.blocks[0]);
    }
    for pair in pages.windows(2) {
        assert!(pair.iter().any(|(_, page)| page.asks().is_some()), "{}", pair[1].0);
    }
}

#[test]
fn the_singles_are_taught_without_pencil_marks() {
    for topic in Topic::all().take_while(|topic| topic.id() != "pencil-marks") {
        for page in lesson(topic).pages {
            let words = words(&page.blocks).to_lowercase();
            assert!(!["mark", "candidate"].iter().any(|word| words.contains(word)), "{}: {words}", topic.id());
            assert!(page.exhibit.is_none_or(|exhibit| !exhibit.shows_marks), "{}", topic.id());
        }
        let asked = question::tests::questions(topic.id());
        assert!(asked.iter().all(|(_, question)| !question.exhibit.shows_marks), "{}", topic.id());
    }
}

#[test]
fn jargon_is_introduced_before_it_is_used_and_a_removal_never_goes_anywhere() {
    let blocks: Vec<_> = Topic::all().flat_map(|topic| lesson(topic).pages).flat_map(|page| page.blocks).collect();
    for term in ["victim", "Eureka", "strong link", "weak link", "locked set", "sashimi", "filter"] {
        let first = blocks.iter().flat_map(Block::runs).find(|run| run.words.contains(term)).unwrap();
        assert!(first.voice == Voice::Term, "{term}: {}", first.words);
    }
    assert!(!["goes from", "go from"].iter().any(|phrase| words(&blocks).contains(phrase)));
}

#[test]
fn a_summary_does_not_say_which_way_a_fish_lies() {
    for &technique in Technique::ALL {
        let summary = words(&[Block::Paragraph(crate::learn::course::idea(technique))]);
        let summary = summary.to_lowercase();
        assert_eq!(summary.contains("rows"), summary.contains("columns"), "{summary}");
    }
}

#[test]
fn cells_and_columns_follow_the_notation_and_digits_do_not() {
    let text = "In column 3, 5 fits r4c3; columns 1, 2 and 9 hold 7 and 8. In that column, 4 goes in row 2.";
    assert_eq!(in_notation(text, Notation::RowColumn), text);
    assert_eq!(
        in_notation(text, Notation::Letters),
        "In column C, 5 fits C4; columns A, B and I hold 7 and 8. In that column, 4 goes in row 2."
    );
}
