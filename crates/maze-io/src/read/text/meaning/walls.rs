//! Chooses the wall: proposes the likely symbols, reads the table by each, and weighs the evidence.

use super::{evidence::Evidence, legend, remedies, roles::Roles};
use crate::{
    InputFormat,
    read::{
        Inference, Problem, ReadError, ReadOptions,
        found::Reading,
        text::{
            conventions::{USUAL_FLOORS, USUAL_WALLS},
            table::{Symbol, Table},
        },
    },
};

/// The reading by the wall that the options name, or else by the one that is clearly best.
pub fn choose(table: &Table, options: &ReadOptions) -> Reading {
    let roles = Roles::of(table, options);
    let by = |wall: &Symbol| {
        let mut found = legend::read(&roles, &[wall])?;
        if !wall.is('#') {
            found.inferences.insert(0, Inference::Wall(wall.text.clone()));
        }
        Ok(found)
    };
    if let Some(named) = &options.wall {
        return legend::read(&roles, &named_walls(&roles, named)?);
    }
    if roles.are_digits && matches!(options.format, Some(InputFormat::Csv | InputFormat::Array)) {
        return legend::read(&roles, &Vec::from_iter(table.symbol('1')));
    }

    let materials = roles.materials();
    let hash = table.symbol('#');
    let has_blank_floor = materials.len() < 2 || table.symbols.iter().take(2).any(|symbol| symbol.is(' '));
    let rim =
        rim(&roles).filter(|rim| hash.is_none() || !has_blank_floor && !rim.is('.') && !roles.is_mark(rim));
    if let Some(rim) = rim.filter(|rim| !rim.is('#')) {
        let rival = materials.iter().copied().find(|other| other.text != rim.text);
        let is_only_choice = has_blank_floor
            && (table.symbol(' ').is_some() || !rim.is_among(USUAL_FLOORS))
            && !roles.is_mark(rim);
        let reading = by(rim);
        if is_only_choice {
            return reading;
        }
        let evidence = Evidence::of(&roles, rim, &reading);
        let rival_joins = || rival.is_some_and(|rival| Evidence::of(&roles, rival, &by(rival)).joins_ends());
        let is_unusual = rim.is_among(USUAL_FLOORS) || roles.is_mark(rim);
        // With nothing else to be floor, only a route that covered it all could explain a wall of 0s.
        let has_floor = rival.is_some() || !rim.is('.') && table.symbols.iter().any(|it| it.is('+'));
        let is_borne_out = if is_unusual {
            has_floor && evidence.bears_out_unusual_rim(rival_joins)
        } else {
            evidence.bears_out_rim(rim, rival_joins)
        };
        if is_borne_out && (hash.is_none() || reading.is_ok()) {
            return reading;
        }
        let yields = if hash.is_some() {
            is_unusual || reading.is_err()
        } else {
            !evidence.has_corridors() && (is_unusual || evidence.misses_a_place())
        };
        if let Some(rival) = rival.filter(|_| !yields) {
            let [likelier, other] = if is_unusual { [rival, rim] } else { [rim, rival] };
            return Err(unclear(table, likelier, other, None));
        }
    }

    let could_be_wall = |symbol: &&Symbol| !symbol.is_among(USUAL_FLOORS) || table.symbol(' ').is_some();
    match (hash, &materials[..]) {
        (Some(hash), _) => by(hash),
        (_, [first, ..]) if has_blank_floor && could_be_wall(first) => by(first),
        (_, [] | [_]) => legend::read(&roles, &[]),
        (_, &[one, other, ..]) => {
            let [usual, other] = if other.is_among(USUAL_WALLS) { [other, one] } else { [one, other] };
            let (reading, joins) =
                (by(usual), |wall, reading: &Reading| Evidence::of(&roles, wall, reading).joins_ends());
            if usual.is_among(USUAL_WALLS) && joins(usual, &reading) && !joins(other, &by(other)) {
                return reading;
            }
            Err(unclear(table, usual, other, rim.filter(|rim| roles.is_mark(rim))))
        }
    }
}

/// The symbols that `--wall` names: each of its characters, or each of its cells if one is longer than that.
fn named_walls<'a>(roles: &Roles<'a>, named: &str) -> Result<Vec<&'a Symbol>, ReadError> {
    let table = roles.table;
    let is_listed = |symbol: &Symbol| named.split(',').any(|cell| cell == symbol.text);
    let lists_cells = table.symbols.iter().any(|symbol| symbol.character.is_none() && is_listed(symbol));
    let is_named = |symbol: &&Symbol| {
        if lists_cells { is_listed(symbol) } else { symbol.is_among(named) && !symbol.is(' ') }
    };
    let walls: Vec<&Symbol> = table.symbols.iter().filter(is_named).collect();
    // One open field of a batch may well have no wall.
    if walls.is_empty() && !roles.materials().iter().all(|it| it.is_among(USUAL_FLOORS)) {
        return Err(Problem::WallAbsent(named.to_owned()).on_line(table.first_line));
    }
    Ok(walls)
}

/// The symbol that makes three quarters of the border, leaving markers aside.
fn rim<'a>(roles: &Roles<'a>) -> Option<&'a Symbol> {
    let size = roles.table.size;
    let has_an_inside = size.rows().min(size.cols()) >= 3;
    let on_border = |symbol: &Symbol| size.border().filter(|&at| symbol.tiles.contains(at)).count();
    let (markers, others): (Vec<&Symbol>, _) =
        roles.table.symbols.iter().partition(|symbol| roles.is_rare_marker(symbol));
    let unmarked = size.border().count() - markers.into_iter().map(on_border).sum::<usize>();
    others
        .into_iter()
        .filter(|symbol| has_an_inside || symbol.is_among(USUAL_WALLS))
        .find(|symbol| !symbol.is(' ') && 4 * on_border(symbol) >= 3 * unmarked.max(1))
}

/// Offers either symbol as the wall, each with the `frame` that an old mark's character makes, if one does.
fn unclear(table: &Table, one: &Symbol, other: &Symbol, frame: Option<&Symbol>) -> ReadError {
    let offers = [one, other]
        .map(|wall| remedies::walls(&[Some(wall), frame].into_iter().flatten().collect::<Vec<_>>(), ""));
    Problem::UnclearWall(one.text.clone(), other.text.clone())
        .at(table.symbols[0].first.clone())
        .with_remedies(offers)
}
