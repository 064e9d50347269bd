//! Shares out an output among the mazes of a batch, so that each piece serves one maze.
//!
//! A picture tells its maze by its walls. The texts between two pictures go to the mazes between theirs.

use std::collections::HashMap;

use maze_nav::{Gist, Picture, Printed, Text};

use super::{demand::Demand, inks, puzzle::Puzzle};

/// For each puzzle, the places in the output of its pieces, in order.
pub fn shares(puzzles: &[Puzzle], printed: &[Printed], demand: Demand) -> Vec<Vec<usize>> {
    if puzzles.len() == 1 {
        return vec![(0..printed.len()).collect()];
    }
    let (mut marked, mut bare, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for (place, piece) in printed.iter().enumerate() {
        match piece {
            Printed::Picture(it) if inks::is_marked(&puzzles[it.maze], it) => {
                marked.push((place, it));
            }
            Printed::Picture(it) => bare.push((place, it)),
            Printed::Text(text) => texts.push((place, text)),
            Printed::Transposed => {}
        }
    }
    let mut twins: HashMap<_, Vec<usize>> = HashMap::new();
    for (number, puzzle) in puzzles.iter().enumerate() {
        twins.entry(puzzle.grid()).or_default().push(number);
    }
    let twins: HashMap<usize, Vec<usize>> = twins.into_values().map(|all| (all[0], all)).collect();
    let mut anchors = [owners(&marked, &twins), owners(&bare, &twins)].concat();
    anchors.sort_unstable();
    let mut shares = vec![Vec::new(); puzzles.len()];
    for &(place, owner) in &anchors {
        shares[owner].push(place);
    }

    let mut dealer = Dealer { puzzles, demand, shares };
    let answers: Vec<usize> = texts.iter().filter(|it| dealer.is_answer(it.1)).map(|it| it.0).collect();
    let is_before = |anchor: Option<&(usize, usize)>| {
        answers.first().zip(anchor).is_some_and(|(it, anchor)| *it < anchor.0)
    };
    // A program may list all the mazes first, and its answers after them.
    if marked.is_empty() && !answers.is_empty() && !is_before(anchors.last()) {
        texts.retain(|it| anchors.last().is_none_or(|last| it.0 > last.0));
        anchors.clear();
    }
    let free: Vec<usize> =
        (0..puzzles.len()).filter(|&it| anchors.is_empty() || dealer.shares[it].is_empty()).collect();
    // Or it may spell each answer above its picture.
    let are_texts_above = is_before(anchors.first()) && anchors[0].1 == 0;

    let (mut rest, mut above) = (&texts[..], None);
    for below in anchors.into_iter().map(Some).chain([None]) {
        let gap = rest
            .split_off(..rest.partition_point(|it| below.is_none_or(|(place, _)| it.0 < place)))
            .unwrap_or_default();
        let below = below.map(|(_, owner)| owner);
        let from = free.partition_point(|&it| above.is_some_and(|above| it <= above));
        let between = free[from..].iter().copied().take_while(|&it| below.is_none_or(|below| it < below));
        let mut takers: Vec<usize> = between.take(gap.len()).collect();
        let has_spare =
            takers.is_empty() || gap.iter().filter(|it| dealer.is_answer(it.1)).count() > takers.len();
        match (are_texts_above, above, below) {
            (true, _, Some(below)) if has_spare => takers.push(below),
            (_, Some(above), _) if has_spare => takers.insert(0, above),
            _ => {}
        }
        dealer.deal(gap, &takers);
        above = below;
    }
    for share in &mut dealer.shares {
        share.sort_unstable();
    }
    dealer.shares
}

/// Each picture's place, and its puzzle. Puzzles with the same walls take their pictures in turn.
fn owners(pictures: &[(usize, &Picture)], twins: &HashMap<usize, Vec<usize>>) -> Vec<(usize, usize)> {
    let mut to_come: HashMap<usize, usize> = HashMap::new();
    for (_, picture) in pictures {
        *to_come.entry(picture.maze).or_default() += 1;
    }
    let (mut last, mut owners) = (None, Vec::new());
    for &(place, picture) in pictures {
        let (Some(twins), Some(to_come)) = (twins.get(&picture.maze), to_come.get_mut(&picture.maze)) else {
            continue;
        };
        let (earlier, later) = twins.split_at(twins.partition_point(|&twin| Some(twin) <= last));
        let stays = earlier.last().copied() == last && *to_come > later.len();
        if !stays || last.is_none() {
            last = later.first().or(earlier.last()).copied();
        }
        *to_come -= 1;
        owners.extend(last.map(|owner| (place, owner)));
    }
    owners
}

struct Dealer<'a> {
    puzzles: &'a [Puzzle],
    demand: Demand,
    shares: Vec<Vec<usize>>,
}

impl Dealer<'_> {
    fn is_answer(&self, text: &Text) -> bool {
        if matches!(self.demand, Demand::Number(..)) { text.number.is_some() } else { text.route.is_some() }
    }

    /// Gives each taker in turn the texts up to the end of an answer.
    fn deal(&mut self, texts: &[(usize, &Text)], takers: &[usize]) {
        let ends_answer = |&index: &usize| {
            let (text, next) = (texts[index].1, texts.get(index + 1).map(|it| it.1));
            self.is_answer(text)
                || text.is_denial()
                || text.gist == Gist::Drawing && next.is_none_or(|next| next.gist != Gist::Drawing)
        };
        let ends: Vec<usize> = (0..texts.len()).filter(ends_answer).collect();
        // A program may give each answer in several ways.
        let each = if ends.len().is_multiple_of(takers.len()) { ends.len() / takers.len().max(1) } else { 1 };
        let (mut from, mut ends) = (0, &ends[..]);
        for (left, &taker) in (1..=takers.len()).rev().zip(takers) {
            // Any words may say that there is no route, and a line for each maze needs no telling apart.
            let is_in_other_words = !self.puzzles[taker].is_solvable()
                && ends.first().is_none_or(|&end| !texts[end].1.is_denial());
            let takes_a_line = ends.len() < left && (is_in_other_words || texts.len() - from == left);
            let until = match ends.get(each.max(1) - 1) {
                _ if left == 1 => texts.len(),
                Some(&end) if !takes_a_line => end + 1,
                _ => texts.len().min(from + 1),
            };
            self.shares[taker].extend(texts[from..until].iter().map(|it| it.0));
            (from, ends) = (until, &ends[ends.partition_point(|&end| end < until)..]);
        }
    }
}
