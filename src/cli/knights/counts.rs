//! Counts, sequences, placements and challenges.

use serde_json::json;

use super::*;
use crate::knights::challenge::{self, ChallengeResult};
use crate::knights::{Error, Placed, placement};

pub fn count(output: &Output, question: &Question, show: Option<u16>, effort: Effort) -> Result<Record, Error> {
    let answer = with_progress(|budget| knights::count(question, effort, budget))?;
    let fullest = question.with_pieces(answer.most.map_or(question.pieces.clone(), Pieces::Exactly));
    let shown = match show {
        Some(wanted) => first_placements(&fullest, wanted)?,
        None if question.pieces == Pieces::Most => first_placements(&fullest, 1).unwrap_or_default(),
        None => Vec::new(),
    };
    if output.is_json() {
        let mut fields = json!({
            "board": question.board.to_string(),
            "distinct": question.distinct,
            "count": answer.count.to_string(),
            "method": answer.method.name(),
        });
        if let Some(most) = answer.most {
            fields["most"] = most.into();
        }
        if !answer.by_k.is_empty() {
            fields["by_k"] = strings(&answer.by_k);
        }
        if show.is_some() || !shown.is_empty() {
            let squares = |placed: &Vec<Placed>| strings(placed.iter().map(|piece| piece.square));
            fields["placements"] = shown.iter().map(squares).collect();
        }
        return Ok(record(question, fields));
    }
    let mut lines =
        vec![number(output, &answer.count), format!("Peaceful placements of {question}, by {}.", answer.method.name())];
    lines.extend(question.share(&answer.count).map(|share| format!("Share of all placements: {share}.")));
    lines.extend(answer.most.map(|most| format!("The most that fit: {most}.")));
    let counts: Vec<String> = answer.by_k.iter().map(|count| number(output, count)).collect();
    if let Some(right) = counts.iter().map(|count| count.len().min(72)).max() {
        let left = (counts.len() - 1).to_string().len();
        lines.push(String::new());
        lines.extend(counts.iter().enumerate().map(|(k, count)| format!("{k:left$}  {count:>right$}")));
    }
    let total = number(output, answer.by_k.last().unwrap_or(&answer.count));
    for (placed, index) in shown.iter().zip(1..) {
        lines.push(format!("\nPlacement {index} of {total}:\n{}", picture(question, placed)));
    }
    Ok(Record::text(lines.join("\n")))
}

/// As many as are wanted, or as there are.
fn first_placements(question: &Question, wanted: u16) -> Result<Vec<Vec<Placed>>, Error> {
    let mut found: Vec<Vec<Placed>> = Vec::new();
    while found.len() < wanted.into() {
        match placement::after(question, found.last().map(Vec::as_slice), &Budget::unlimited())? {
            Some(next) => found.push(next),
            None => break,
        }
    }
    Ok(found)
}

fn grid(board: BoardSize, cell: impl Fn(Square) -> String) -> String {
    let cells: Vec<String> = board.iter().map(cell).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let row = |cells: &[String]| cells.iter().map(|cell| format!(" {cell:>width$}")).collect::<String>();
    cells.chunks(board.cols as usize).map(row).collect::<Vec<_>>().join("\n")
}

fn picture(question: &Question, placed: &[Placed]) -> String {
    grid(question.board, |square| match placed.iter().find(|piece| piece.square == square) {
        Some(piece) if question.pieces.is_armies() => (piece.army + 1).to_string(),
        Some(_) => question.piece.letter().into(),
        None => if question.without.contains(&square) { "#" } else { "." }.into(),
    })
}

/// As an OEIS b-file.
pub fn sequence(output: &Output, question: &Question, sides: &[u64], effort: Effort) -> Result<Record, Error> {
    let counts = with_progress(|budget| knights::sequence(question, sides, effort, budget))?;
    Ok(match output.is_json() {
        true => record(question, json!({"distinct": question.distinct, "from": sides[0], "counts": strings(&counts)})),
        false => Record::text(knights::b_file(sides, &counts)),
    })
}

pub fn heat_map(output: &Output, question: &Question) -> Result<Record, Error> {
    let (uses, total) = with_progress(|budget| placement::uses(question, budget))?;
    let board = question.board;
    if output.is_json() {
        let rows: Value = uses.chunks(board.cols as usize).map(strings).collect();
        return Ok(record(question, json!({"board": board.to_string(), "count": total.to_string(), "uses": rows})));
    }
    let cell = |square| {
        if question.without.contains(&square) { "#".into() } else { number(output, &uses[board.index(square)]) }
    };
    let words =
        format!("Of the {} peaceful placements of {question}, so many use each square.", number(output, &total));
    Ok(Record::text(format!("{}\n{words}", grid(board, cell))))
}

pub fn challenge(output: &Output, number: u64, squares: &[Square]) -> Result<Record> {
    let question = challenge::challenge(number, &Budget::unlimited())?;
    for (index, square) in squares.iter().enumerate() {
        ensure!(question.board.contains(*square), "{square} is not on a board of {}", question.board);
        ensure!(!question.without.contains(square), "{square} is a hole");
        ensure!(!squares[..index].contains(square), "{square} is named twice");
    }
    let placed: Vec<Placed> = squares.iter().map(|&square| Placed { army: 0, square }).collect();
    let answer = knights::count(&question, Effort::Ordinary, &Budget::unlimited())?;
    let verdict = (!placed.is_empty()).then(|| challenge::judge(&question, &placed, answer.most.unwrap_or(0)));
    let words = verdict.map(|verdict| verdict.words(&answer));
    let record = if output.is_json() {
        let solved = verdict == Some(ChallengeResult::Solved);
        let board = question.board.to_string();
        record(&question, json!({"challenge": number, "board": board, "solved": solved, "verdict": words}))
    } else {
        let words = words
            .unwrap_or_else(|| "# is a hole. To be judged, add your squares, such as --place r1c1,r2c4".to_owned());
        Record::text(format!("{}\n\n{}\n\n{words}", challenge::task(number, &question), picture(&question, &placed)))
    };
    Ok(record.fine_if(verdict.is_none_or(|verdict| verdict == ChallengeResult::Solved)))
}
