//! Ideas made from the finders' own steps, and chains as people write them.

mod own_work;

use super::*;
use crate::formats::puzzle_line;
use crate::generate::bank;
use crate::step::{DRILLED, Level, Technique, Techniques};

/// A drill's position, and the step that it asks for.
pub fn example(technique: Technique) -> (Position, Step) {
    let position = crate::formats::library_line::read(bank::lines(technique)[0]).unwrap();
    let step = logic::next_step(&position, Techniques::only(technique), &Budget::unlimited()).unwrap().unwrap();
    (position, step)
}

/// The two colours of a step that is one colouring.
pub fn coloured(position: &Position, step: &Step) -> [Vec<Candidate>; 2] {
    let (marks, mut colouring) = (all_options(position, &step.premises), Colouring::default());
    marks.iter().cycle().take(marks.len().pow(2)).for_each(|&mark| _ = colouring.add(position, mark));
    [Shade::Blue, Shade::Orange]
        .map(|shade| colouring.marks().iter().filter(|it| it.1 == shade).map(|it| it.0).collect())
}

fn idea_of(step: &Step) -> Idea {
    Idea { premises: step.premises.clone(), claims: Claim::all_of(step).collect(), ..Idea::default() }
}

fn verdict(position: &Position, idea: &Idea) -> Verdict {
    judge(position, idea, &Budget::new(WORK)).unwrap()
}

#[track_caller]
fn finding(position: &Position, idea: &Idea) -> ProvenIdea {
    match verdict(position, idea) {
        Verdict::Sound(finding) => *finding,
        Verdict::Idle(_) => panic!("nothing follows"),
        Verdict::Unsound(objection) => panic!("{}", objection.frame.text.plain(position.rules(), Default::default())),
    }
}

#[track_caller]
fn objection(position: &Position, idea: &Idea) -> Objection {
    let Verdict::Unsound(objection) = verdict(position, idea) else { panic!("{idea:?} was accepted") };
    objection
}

#[test]
fn every_technique_is_accepted_under_its_own_name_or_a_simpler_one() {
    let mut renamed = Vec::new();
    for technique in DRILLED.iter() {
        let (position, step) = example(technique);
        let found = finding(&position, &idea_of(&step)).step;
        assert_eq!(proof::check(&position, &found, &Budget::unlimited()), Ok(Ok(())), "{technique:?}");
        let is_exotic = technique.properties().family == crate::step::Family::Exotic;
        let is_fair = found.technique == technique
            || found.technique.level() == technique.level()
                && (found.technique < technique || technique.level() == Level::Extreme && !is_exotic);
        renamed.extend((!is_fair).then_some((technique, found.technique)));
        if let Some(text) = &step.eureka {
            finding(&position, &read::eureka(&position, text, &Budget::unlimited()).unwrap());
        }
        for premise in step.premises.iter().filter(|_| technique.needs_uniqueness()) {
            let Premise::Deadly(pattern) = premise else { continue };
            let cells: Vec<_> =
                pattern.iter().map(|&(cell, _)| cell).take(if technique == Technique::Bug { 1 } else { 99 }).collect();
            let meant = deadly_pattern(&position, &cells).unwrap();
            assert_eq!(options(&position, &meant).len(), options(&position, premise).len(), "{technique:?}");
        }
    }
    assert_eq!(renamed, []);
}

#[test]
fn a_missing_premise_gives_a_counterexample_and_a_mend() {
    for technique in [Technique::NakedPair, Technique::XWing, Technique::XyWing, Technique::XyChain, Technique::AlsXz] {
        let (position, step) = example(technique);
        let (rules, victim) = (position.rules(), step.remove[0]);
        let mut idea =
            Idea { premises: step.premises[1..].to_vec(), claims: vec![Claim::Remove(victim)], ..Idea::default() };
        let Objection { counterexample, mend, .. } = objection(&position, &idea);
        let picks = [counterexample.unwrap(), vec![victim]].concat();
        assert!(picks.iter().all(|&a| position.has(a) && picks.iter().all(|&b| !rules.clash(a, b))));
        assert!(idea.premises.iter().all(|premise| options(&position, premise).iter().any(|it| picks.contains(it))));
        idea.premises.extend(mend);
        assert!(finding(&position, &idea).step.remove.contains(&victim));
    }
}

#[test]
fn what_follows_is_found_and_spare_premises_are_named() {
    let (position, step) = example(Technique::XWing);
    let asked = finding(&position, &Idea { claims: Vec::new(), ..idea_of(&step) });
    assert_eq!((asked.step.technique, &asked.step.remove), (Technique::XWing, &step.remove));
    let spare = position.rules().cells().map(Premise::Cell).find(|it| options(&position, it).len() > 2).unwrap();
    let premises = [std::slice::from_ref(&spare), &step.premises].concat();
    let found = finding(&position, &Idea { premises, claims: vec![Claim::Remove(step.remove[0])], ..Idea::default() });
    assert_eq!((found.step.technique, found.spare), (Technique::XWing, vec![spare]));
    assert!(step.remove.iter().all(|victim| found.step.remove.contains(victim)));
}

/// An empty board, but for the candidates of some cells, and with the 5s of rows 1 and 4 in two places each.
fn sparse() -> Position {
    let mut position = puzzle_line::read(&".".repeat(81)).unwrap();
    let struck = "5r1c2346789, 5r4c2345789, 1234r7c1, 789r7c1, 12345r7c45, 9r7c45";
    read::candidates(&position.rules().clone(), struck).unwrap().into_iter().for_each(|it| position.remove(it));
    position
}

fn chain(text: &str) -> Result<Idea, read::Unreadable> {
    read::eureka(&sparse(), text, &Budget::unlimited())
}

#[test]
fn a_chain_reads_the_same_however_it_is_written() {
    let plain = chain("(5)r1c5 = (5)r1c1 - (5)r4c1 = (5)r4c6 => r2c6<>5, r3c6<>5").unwrap();
    assert_eq!(finding(&sparse(), &plain).step.technique, Technique::Skyscraper);
    for text in [
        "5r1c5=5r1c1-5r4c1=5r4c6=>r23c6<>5",
        "(5)r1c5=r1c1-r4c1=r4c6 => -5r23c6; stte",
        "AIC Type 1: (5)R1C5 == (5)R1C1 -- (5)R4C1 == (5)R4C6 ==> r2c6,r3c6 != 5.",
        "Skyscraper (5): r1c5 = r1c1 –\n r4c1 = r4c6 ⇒ −5 r2c6, −(5)r3c6",
        "5(b2p2=b1p1-b4p1=b5p3) -> -5b2p69",
    ] {
        assert_eq!(chain(text).as_ref(), Ok(&plain), "{text}");
    }
    for text in [
        "(5)r1c5=r1c1-(5=6)r7c1-(6=7)r7c45 => -7r7c9",
        "(7=5)r7c145-(5)r1c1=(5)r1c5",
        "(678=5)r7c145-(5)r1c1=(5)r1c5",
        "(5)r1c5=r1c1-(5=6)r7c1-(6=78)r7c45",
        "(5)r4c6=r4c1-r1c1=r1c5-r23c6=r456789c6-loop",
    ] {
        let idea = chain(text).unwrap();
        assert_eq!(idea.chain.fault.is_some(), text.ends_with("loop"), "{text}");
    }
}

#[test]
fn a_chain_is_found_in_a_post() {
    let links = "(5)r1c5=(5)r1c1-(5)r4c1=(5)r4c6";
    let plain = chain(&format!("{links} => r23c6<>5")).unwrap();
    for post in [
        "1. LINKS => -5r23c6",
        "10) LINKS => -5r23c6",
        "(2) LINKS => -5r23c6",
        "#3: LINKS => -5r23c6",
        "Step 1 - LINKS => -5r23c6",
        "1. X-chain\r\nLINKS\r\n=> -5 r2c6, r3c6\r\n",
        "Skyscraper LINKS => -5r23c6 (4 nodes, SE 6.6)",
        "2. Skyscraper (5) in r14c1, r1c5 and r4c6:\nLINKS => -5r23c6; 12 singles",
        "X-Chain r1c5-r4c6: LINKS => -5r23c6",
        "Basics -> here\n=====\nLINKS => -5r23c6",
        "[code]LINKS => -5r23c6[/code]",
        "[quote=\"x\"][b]1.[/b] [color=#FF0000]LINKS[/color] =&gt; r23c6&lt;&gt;5[/quote]",
        "[CODE]\n+-------+\n| 15 2 3 |\n+-------+[/CODE]LINKS => -5r23c6\n[code]+---+\n| 1 2 |[/code]",
        "> **AIC**\n> ```\n> LINKS\n> => -5r23c6\n> ```",
        "1. X-Chain (5)\nr1c5 = r1c1 - r4c1 = r4c6 => -5r23c6",
        "X-Chain: 5 r1c5 =5= r1c1 -5- r4c1 =5= r4c6 => r23c6<>5",
        "3. [code]AIC: 5 5- r1c5 =5= r1c1 -5- r4c1 =5= r4c6 -5 => r2c6,r3c6<>5[/code]",
        "[r1c5]=5=[r1c1]-5-[r4c1]=5=[r4c6] => [r23c6]<>5",
    ] {
        let post = post.replace("LINKS", links);
        assert_eq!(chain(&post).as_ref(), Ok(&plain), "{post}");
        assert!(read::looks_like_a_chain(sparse().rules(), &post), "{post}");
    }
    // No part of a chain or of its conclusions is dropped as a title or a remark.
    for (post, fault) in [
        ("1. (x)r9c9 = LINKS => -5r23c6", "expected"),
        ("1. (x = 5)r1c1 - (5)r4c1", "expected"),
        ("1. X-chain\nLINKS ~ r9c9 => -5r23c6", "or - for a weak one, but found \"~ r9c9\""),
        ("LINKS => r2c6<>5, 7", "found \"7\""),
        ("1. LINKS => -5r2c6\n2. LINKS => -5r9c9", "more than one chain"),
        ("r1c5 =5= r1c1 -5= r4c1 => r2c6<>5", "a link such as -5- or =5="),
    ] {
        let said = chain(&post.replace("LINKS", links)).unwrap_err().to_string();
        assert!(said.contains(fault), "{post}: {said}");
    }
}

#[test]
fn nice_loop_notation_means_what_eureka_does() {
    let mut position = sparse();
    let struck = "3456789r9c27, 3456789r8c8, 3456789r2c8, 6r1c2346789, 5r3c12346789";
    read::candidates(&position.rules().clone(), struck).unwrap().into_iter().for_each(|it| position.remove(it));
    let read = |text: &str| read::eureka(&position, text, &Budget::unlimited()).unwrap();
    let pairs = "(1=2)r9c2-(2=1)r9c7-(1=2)r8c8-(2=1)r2c8";
    for (nice, eureka, claims) in [
        ("XY-Chain: 1 1- r9c2 -2- r9c7 -1- r8c8 -2- r2c8 -1", pairs, "r2c2<>1"),
        ("Remote Pair: 1/2 r9c2 -2- r9c7 -1- r8c8 -2- r2c8", pairs, "r2c2<>1, r2c2<>2"),
        (
            "Discontinuous Nice Loop: 5 r2c6 -5- r1c5 =5= r1c1 -5- r4c1 =5= r4c6 -5- r2c6",
            "(5)r2c6-r1c5=r1c1-r4c1=r4c6-r2c6",
            "r2c6<>5",
        ),
        ("Continuous Nice Loop: 1/2 6= r1c1 =5= r1c5 =6= r1c1 =5", "(5)r1c1=(5-6)r1c5=(6-5)r1c1", "r1c15<>1, r1c1<>2"),
        ("Continuous Nice Loop: 1 2= r9c2 -1- r9c7 -2- r9c2 =1", "(1)r9c2-(1=2)r9c7-(2=1)r9c2", "r9c5<>1"),
        ("AIC: 6 6- r1c5 =6= r1c1 -5- r7c1 -6", "(6)r1c5=(6-5)r1c1-(5=6)r7c1", ""),
        ("AIC: 6 6- r7c1 -5- r1c1 =5= r1c5 -5", "(6=5)r7c1-(5)r1c1=(5)r1c5", ""),
        ("Grouped AIC: 5 5- r4c1 =5= r4c6 -5- r2c6 =5= r123c45 -5", "(5)r4c1=r4c6-r2c6=r123c45", ""),
        ("Grouped AIC: 7 5- r1c5 =5= r1c1 -5- r7c1 -6- ALS:r7c45 -7", "(5)r1c5=r1c1-(5=6)r7c1-(6=7)r7c45", ""),
        ("Grouped AIC: 7 7- ALS:r7c45 -6- r7c1 -5", "(7=6)r7c45-(6=5)r7c1", ""),
    ] {
        let ending = if claims.is_empty() { String::new() } else { format!(" => {claims}") };
        let idea = read(&format!("{nice}{ending}"));
        assert_eq!((&idea, idea.chain.fault.is_some()), (&read(&format!("{eureka}{ending}")), false), "{nice}");
        assert!(idea.claims.is_empty() || finding(&position, &idea).step.remove.len() >= idea.claims.len());
    }
    let said = objection(&position, &read("XY-Chain: 1 1- r9c2 -2- r9c5 -1 => r9c9<>1")).frame.text;
    let said = said.plain(position.rules(), Default::default());
    assert!(said.contains("(2)r9c5 = (1)r9c5, is not strong"), "{said}");
}

#[test]
fn the_first_false_link_is_named_and_bad_text_is_refused() {
    for (text, words) in [
        ("(5)r1c5=r1c1-r4c1=r5c1-r9c9=r9c8", "Link 3, (5)r4c1 = (5)r5c1, is not strong. Column 1 could also"),
        ("(5)r1c5=r1c1-r4c6=r4c1", "Link 2, (5)r1c1 - (5)r4c6, is not weak. r1c1 and r4c6 do not see each other"),
        ("(5=6)r9c9 => r1c1<>5", "Link 1, (5)r9c9 = (6)r9c9, is not strong. r9c9 could also be 1, 2"),
        ("(5)r1c5=r1c2", "The 5 has already been struck out of r1c2"),
    ] {
        let said = objection(&sparse(), &chain(text).unwrap()).frame.text.plain(sparse().rules(), Default::default());
        assert!(said.contains(words), "{said}");
    }
    for text in
        ["", "(5)r1c1", "r1c1=r1c5", "(5)r1c1=(5)", "(5)r1c1=r1c5 =>", "(5)r1c1=r1c5 => r1c1", "(0)r1c1=r1c5", "é=é"]
    {
        assert!(chain(text).is_err(), "{text}");
    }
    for text in ["", "5", "r4", "5r4c7", "5x1", "r10c1", "ur:r1c12", "bug", "5r6,,é"] {
        assert!(read::premises(&sparse(), text).is_err(), "{text}");
    }
}

#[test]
fn a_chain_of_sets_keeps_its_name_where_fewer_cells_would_do() {
    for line in &bank::lines(Technique::AlsChain)[..3] {
        let position = crate::formats::library_line::read(line).unwrap();
        let step = logic::next_step(&position, Techniques::only(Technique::AlsChain), &Budget::unlimited());
        let idea = read::eureka(&position, &step.unwrap().unwrap().eureka.unwrap(), &Budget::unlimited()).unwrap();
        assert!(finding(&position, &idea).step.technique <= Technique::AlsChain, "{line}");
    }
}

#[test]
fn a_paste_is_a_chain_only_if_it_has_links_or_an_arrow() {
    let is_chain = |text: &str| read::looks_like_a_chain(sparse().rules(), text);
    assert!(is_chain("5b1p1=b1p2") && is_chain("(5)r1c1=r1c2 -> -5r1c9") && is_chain("(5)r1c1 ~ r1c2 => r1c9<>5"));
    assert!(!is_chain(&format!("{} cages=r1c1,r1c2=3", ".".repeat(81))) && !is_chain("1-3--4-2-1-3--2-"));
}

/// An idea about the small killer, with a removal or with no conclusion.
fn killer_idea(because: &str, remove: &str) -> (Position, Idea) {
    let position = puzzle_line::read(crate::game::tests::KILLER).unwrap();
    let claims =
        read::candidates(position.rules(), remove).unwrap_or_default().into_iter().map(Claim::Remove).collect();
    let premises = read::premises(&position, because).unwrap();
    (position, Idea { premises, claims, ..Idea::default() })
}

#[test]
fn a_sum_is_a_premise_whichever_way_round_it_is_written() {
    for because in ["r1-k1-k2", "k2 + k1 - r1"] {
        let (position, idea) = killer_idea(because, "");
        let step = finding(&position, &idea).step;
        assert_eq!(step.place, read::candidates(position.rules(), "2r2c4").unwrap());
        assert_eq!(proof::check(&position, &step, &Budget::unlimited()), Ok(Ok(())));
        let said = tell::statement(&position, &idea.premises[0]).plain(position.rules(), Default::default());
        assert_eq!(said, "By row 1 less two cages, r2c4 = 2");
    }
}

#[test]
fn an_idea_that_needs_another_cage_gets_a_counterexample_and_that_cage() {
    let (position, idea) = killer_idea("b1-k1", "4r3c1");
    let objection = objection(&position, &idea);
    let picks = objection.counterexample.unwrap();
    assert_eq!(picks.iter().map(|pick| pick.digit.value()).sum::<usize>(), 7);
    assert_eq!(objection.mend, read::premises(&position, "k3").unwrap().pop());
    let (position, idea) = killer_idea("b1-k1, k3, k6", "4r3c1");
    let found = finding(&position, &idea);
    assert_eq!(found.spare, idea.premises[2..]);
    let told = found.step.text().plain(position.rules(), Default::default());
    assert!(told.contains("r2c1 + r2c2 = 7") && told.ends_with("r3c1 is not 4."), "{told}");
}

#[test]
fn a_sum_that_cannot_be_read_says_why() {
    let position = puzzle_line::read("................ cage=3:r1c1,r1c2 thermo=r2c1,r2c2").unwrap();
    let fault = |text| read::premises(&position, text).unwrap_err().to_string();
    assert_eq!(fault("k12"), "there is no clue k12: the puzzle has 2");
    assert_eq!(fault("b1-k2"), "the thermometer k2 has no sum");
    assert_eq!(fault("k1-k1"), "a sum takes away all that it adds");
    assert_eq!(fault("b1-"), "expected a house such as b1, or a clue such as k3, but the text ends");
}

#[test]
fn a_weak_link_through_a_clue_gives_its_reason() {
    let position = puzzle_line::read("................ thermo=r1c1,r1c2").unwrap();
    let chain = read::eureka(&position, "(3)r1c1 - (2)r1c2", &Budget::unlimited()).unwrap().chain;
    let reason = chain.last_reason(&position).unwrap().plain(position.rules(), Default::default());
    assert!(reason.starts_with("The thermometer rises from r1c1 to r1c2, so"), "{reason}");
}

#[test]
fn ideas_about_sums_and_clues_have_their_names() {
    use Technique::*;
    for (because, remove, name) in [
        ("k8", "", LastInCage),
        ("k1", "3r1c1", CageCombinations),
        ("k1", "1r1c3", CagePointing),
        ("r1-k1-k2", "", Outie),
        ("r4-k7-k8", "", Innie),
        ("b1-k1", "1r2c1", InniesAndOuties),
    ] {
        let (position, idea) = killer_idea(because, remove);
        assert_eq!(finding(&position, &idea).step.technique, name, "{because} {remove}");
    }
    let position = puzzle_line::read("................ thermo=r1c1,r1c2,r1c3").unwrap();
    let idea = Idea { premises: read::premises(&position, "r1c3").unwrap(), ..Idea::default() };
    assert_eq!(finding(&position, &idea).step.technique, Thermo);
}

#[test]
fn sums_that_force_nothing_are_told_by_their_combinations() {
    let line = format!("{} cage=7:r1c4,r1c5 cage=9:r1c6,r1c7,r1c8", ".".repeat(81));
    let position = puzzle_line::read(&line).unwrap();
    let claims = vec![Claim::Remove(read::candidates(position.rules(), "1r1c1").unwrap()[0])];
    let idea = Idea { premises: read::premises(&position, "k1,k2").unwrap(), claims, ..Idea::default() };
    let told = finding(&position, &idea).step.text().plain(position.rules(), Default::default());
    assert!(told.contains("left: r1c4 + r1c5 = 7, as 2+5 or 3+4; r1c6 + r1c7 + r1c8 = 9, as 2+3+4."), "{told}");
}

#[test]
fn a_jigsaw_s_leftovers_can_be_stated() {
    let mut position = puzzle_line::read("................ regions=1112122233343444").unwrap();
    position.remove(read::candidates(position.rules(), "1r1c4").unwrap()[0]);
    let claims = vec![Claim::Remove(read::candidates(position.rules(), "1r2c1").unwrap()[0])];
    let idea = Idea { premises: read::premises(&position, "r1-b1").unwrap(), claims, ..Idea::default() };
    assert_eq!(finding(&position, &idea).step.technique, Technique::SameDigits);
}
