//! The route through a picture without a lattice, if its readings agree on one.

use maze_io::{Doubt, Scene, Threshold};
use maze_nav::End;
use maze_solve::CentreLine;

pub fn route(scene: &Scene, given: [Option<[f32; 2]>; 2]) -> Result<CentreLine, Doubt> {
    let read = |threshold: Threshold| {
        let line = CentreLine::through(&scene.plan(threshold, given)?).ok_or(Doubt::Apart)?;
        if line.is_trivial()
            && End::BOTH.into_iter().any(|end| given[end as usize].is_none() && !scene.has_spot(end))
        {
            return Err(Doubt::Trivial);
        }
        if scene.is_clear(threshold, &line.points, line.passage) { Ok(line) } else { Err(Doubt::Crossing) }
    };
    let read_both = |[keen, usual]: [Threshold; 2]| rayon::join(|| read(keen), || read(usual));
    let agreed = |one: CentreLine, other| one.agrees_with(&other).then_some(other).ok_or(Doubt::Disagreement);
    let [likelier, other_way] = scene.thresholds();
    let doubt = match read_both(likelier) {
        (Ok(keen), Ok(usual)) => return agreed(keen, usual),
        (Ok(_), Err(Doubt::Trivial)) | (Err(Doubt::Trivial), Ok(_)) => return Err(Doubt::Disagreement),
        (Ok(line), Err(_)) | (Err(_), Ok(line)) => return Ok(line),
        (Err(one), Err(other)) => one.max(other),
    };
    // Walls and floor change places only if that gave no maze with a door, and then both readings must hold.
    if matches!(doubt, Doubt::NoPassages | Doubt::Scraps | Doubt::Doors(0))
        && let (Ok(keen), Ok(usual)) = read_both(other_way)
    {
        return agreed(keen, usual);
    }
    Err(doubt)
}
