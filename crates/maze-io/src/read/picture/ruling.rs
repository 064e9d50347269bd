//! Finds the thin lines that are ruled right across a picture, as a plot's grid is. No maze has such walls.

/// Fewer lines than this may be an outer wall and a frame.
const FEWEST: usize = 5;
const THICKEST: usize = 3;

/// Each ruled line along one side, with the nearest plain line. `colour` is a line's, if it has only one.
pub fn ruled_lines(count: usize, colour: impl Fn(usize) -> Option<usize>) -> Vec<(usize, usize)> {
    let colours: Vec<_> = (0..count).map(|line| (line, colour(line))).collect();
    let runs = colours
        .chunk_by(|one, next| one.1 == next.1)
        .filter(|run| run[0].1.is_some() && run.len() <= THICKEST);
    let plain = |run: &[(usize, _)]| {
        Some(run[0].0 + run.len()).filter(|&it| it < count).unwrap_or(run[0].0.saturating_sub(1))
    };
    let lines: Vec<_> = runs.clone().flat_map(|run| run.iter().map(move |it| (it.0, plain(run)))).collect();
    if runs.count() >= FEWEST && 4 * lines.len() < count { lines } else { Vec::new() }
}
