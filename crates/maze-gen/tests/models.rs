//! Each algorithm beside a slow, plain model of its textbook paragraph. Their dice differ, so they are compared by
//! how often they make each small maze.

use std::collections::{BTreeSet, HashMap};

use maze_gen::{Algorithm, Recipe};
use maze_nav::{Position, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SIDE: usize = 3;
const SAMPLES: u64 = 30_000;

/// The passages of a maze, each as the tile between its two rooms.
type Tree = BTreeSet<Position>;

struct Model {
    random: Xoshiro256PlusPlus,
    tree: Tree,
    reached: Vec<Position>,
}

fn rooms() -> impl Iterator<Item = Position> {
    Size::new(SIDE, SIDE).unwrap().positions()
}

impl Model {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.random.random_range(0..choices.len().max(1))).copied()
    }

    fn open(&mut self, one: Position, other: Position) {
        self.tree.insert(Position::new(one.row + other.row + 1, one.col + other.col + 1));
    }

    fn beside(&self, room: Position, is_reached: bool) -> Vec<Position> {
        rooms()
            .filter(|near| room.neighbours().contains(near) && self.reached.contains(near) == is_reached)
            .collect()
    }

    fn root(&mut self) -> Position {
        let root = self.pick(&rooms().collect::<Vec<_>>()).unwrap();
        self.reached.push(root);
        root
    }

    fn carve_from(&mut self, room: Position) -> Option<Position> {
        let next = self.pick(&self.beside(room, false))?;
        self.open(room, next);
        self.reached.push(next);
        Some(next)
    }

    fn attach(&mut self, room: Position) {
        let parent = self.pick(&self.beside(room, true)).unwrap();
        self.open(room, parent);
        self.reached.push(room);
    }

    fn frontier(&self) -> Vec<Position> {
        rooms().filter(|&room| !self.reached.contains(&room) && !self.beside(room, true).is_empty()).collect()
    }

    fn backtrack(&mut self, room: Position) {
        while let Some(next) = self.carve_from(room) {
            self.backtrack(next);
        }
    }

    fn hunt_and_kill(&mut self) {
        let mut at = self.root();
        loop {
            while let Some(next) = self.carve_from(at) {
                at = next;
            }
            let Some(&found) = self.frontier().first() else { return };
            self.attach(found);
            at = found;
        }
    }

    fn prim(&mut self) {
        self.root();
        while let Some(room) = self.pick(&self.frontier()) {
            self.attach(room);
        }
    }

    fn growing_tree(&mut self) {
        self.root();
        while let growing =
            self.reached.iter().copied().filter(|&it| !self.beside(it, false).is_empty()).collect::<Vec<_>>()
            && let Some(&newest) = growing.last()
        {
            let room = if self.random.random() { newest } else { self.pick(&growing).unwrap() };
            self.carve_from(room);
        }
    }

    fn are_joined(&self, one: Position, other: Position) -> bool {
        let is_open = |a: Position, b: Position| {
            self.tree.contains(&Position::new(a.row + b.row + 1, a.col + b.col + 1))
        };
        let mut joined = vec![one];
        while let Some(next) = rooms().find(|it| {
            !joined.contains(it)
                && joined.iter().any(|&from| from.neighbours().contains(it) && is_open(from, *it))
        }) {
            joined.push(next);
        }
        joined.contains(&other)
    }

    fn kruskal(&mut self) {
        let pairs = || {
            rooms().flat_map(|one| {
                rooms()
                    .filter(move |other| one < *other && one.neighbours().contains(other))
                    .map(move |other| (one, other))
            })
        };
        while let Some((one, other)) =
            self.pick(&pairs().filter(|&(one, other)| !self.are_joined(one, other)).collect::<Vec<_>>())
        {
            self.open(one, other);
        }
    }

    fn eller(&mut self) {
        for row in 0..SIDE {
            let (room, is_last) = (|col| Position::new(row, col), row == SIDE - 1);
            for col in 0..SIDE - 1 {
                if !self.are_joined(room(col), room(col + 1)) && (is_last || self.random.random()) {
                    self.open(room(col), room(col + 1));
                }
            }
            let mut opened = Vec::new();
            for col in (0..SIDE).filter(|_| !is_last) {
                let is_last_chance = !opened
                    .iter()
                    .copied()
                    .chain(col + 1..SIDE)
                    .any(|it| self.are_joined(room(col), room(it)));
                if is_last_chance || self.random.random() {
                    opened.push(col);
                    self.open(room(col), Position::new(row + 1, col));
                }
            }
        }
    }

    fn sidewinder(&mut self) {
        let mut run = Vec::new();
        for room in rooms() {
            run.push(room);
            if room.col < SIDE - 1 && (room.row == 0 || self.random.random()) {
                self.open(room, Position::new(room.row, room.col + 1));
            } else if let Some(chosen) = self.pick(&std::mem::take(&mut run)).filter(|it| it.row > 0) {
                self.open(chosen, Position::new(chosen.row - 1, chosen.col));
            }
        }
    }

    fn binary_tree(&mut self) {
        for room in rooms() {
            let ways: Vec<_> = rooms().filter(|near| room.neighbours()[..2].contains(near)).collect();
            self.pick(&ways).inspect(|&near| self.open(room, near));
        }
    }

    fn divide(&mut self, [top, left]: [usize; 2], [rows, cols]: [usize; 2]) {
        if rows * cols == 1 {
            return;
        }
        if cols > rows || cols == rows && self.random.random() {
            let (before, gap) = (self.random.random_range(1..cols), top + self.random.random_range(0..rows));
            self.open(Position::new(gap, left + before - 1), Position::new(gap, left + before));
            self.divide([top, left], [rows, before]);
            self.divide([top, left + before], [rows, cols - before]);
        } else {
            let (before, gap) = (self.random.random_range(1..rows), left + self.random.random_range(0..cols));
            self.open(Position::new(top + before - 1, gap), Position::new(top + before, gap));
            self.divide([top, left], [before, cols]);
            self.divide([top + before, left], [rows - before, cols]);
        }
    }

    /// Every wall opened at random until the maze happens to be perfect: each perfect maze is equally likely.
    fn uniform(&mut self) {
        let walls: Vec<_> = Size::new(2 * SIDE, 2 * SIDE)
            .unwrap()
            .positions()
            .filter(|at| at.row > 0 && at.col > 0 && (at.row + at.col) % 2 == 1)
            .collect();
        while !rooms().all(|room| self.are_joined(Position::default(), room)) {
            self.tree.clear();
            while self.tree.len() < SIDE * SIDE - 1 {
                let wall = self.pick(&walls).unwrap();
                self.tree.insert(wall);
            }
        }
    }
}

fn assert_alike(algorithm: Algorithm, run: fn(&mut Model)) {
    let recipe = Recipe::new(Size::new(2 * SIDE + 1, 2 * SIDE + 1).unwrap(), algorithm).unwrap();
    let mut tally: HashMap<Tree, [f64; 2]> = HashMap::new();
    for seed in 0..SAMPLES {
        let grid = recipe.generate(seed).grid;
        let passages =
            grid.floor().iter().filter(|&at| grid.size().is_inner(at) && (at.row + at.col) % 2 == 1);
        tally.entry(passages.collect()).or_default()[0] += 1.0;
        let mut model = Model {
            random: Xoshiro256PlusPlus::seed_from_u64(!seed),
            tree: Tree::new(),
            reached: Vec::new(),
        };
        run(&mut model);
        tally.entry(model.tree).or_default()[1] += 1.0;
    }
    // Chance alone gives about one for each maze, give or take the root of twice their number.
    let chi_squared: f64 = tally.values().map(|[ours, plain]| (ours - plain).powi(2) / (ours + plain)).sum();
    let mazes = tally.len() as f64;
    assert!(
        chi_squared < mazes + 4.0 * (2.0 * mazes).sqrt(),
        "chi-squared is {chi_squared} over {mazes} mazes"
    );
}

macro_rules! alike {
    ($($name:ident: $algorithm:ident is $model:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_alike(Algorithm::$algorithm, $model);
        }
    )*};
}

alike! {
    backtracker: Backtracker is |model| {
        let root = model.root();
        model.backtrack(root);
    };
    hunt_and_kill: HuntAndKill is Model::hunt_and_kill;
    prim: Prim is Model::prim;
    growing_tree: GrowingTree is Model::growing_tree;
    kruskal: Kruskal is Model::kruskal;
    eller: Eller is Model::eller;
    sidewinder: Sidewinder is Model::sidewinder;
    binary_tree: BinaryTree is Model::binary_tree;
    division: Division is |model| model.divide([0, 0], [SIDE, SIDE]);
    wilson: Wilson is Model::uniform;
    aldous_broder: AldousBroder is Model::uniform;
}
