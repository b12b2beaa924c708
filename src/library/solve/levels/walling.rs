//! Adds walls to a board as a setter draws them, in short runs that may turn a corner, and leaves it a tour.
//!
//! A run follows the lines of the grid, from *post* to post. A post is the top left corner of a square.

use std::sync::Arc;

use super::LevelOptions;
use crate::library::board::{Board, Delta, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Difficulty, Method, MoveDeducer, MovePuzzle, Random, Stop, solve};
use crate::library::tour::Tour;

/// The most walls in a run.
const LONGEST_RUN: usize = 4;
/// How many runs in a row may fail, for each square, before the next looser style is tried.
const PATIENCE_PER_SQUARE: u64 = 8;
/// The work that may go into a tour of a walled board, for each of its squares.
const WORK_PER_SQUARE: u64 = 200;

/// The two squares that a wall parts, the lower first.
type Wall = [Square; 2];

/// How new walls may lie. A crowded board needs the later styles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    RunsApart,
    RunsThatMayTouch,
    SingleWallsThatTouch,
    SingleWalls,
}

/// New walls, run by run. A run includes its symmetric images.
#[derive(Default)]
pub struct Runs(Vec<Vec<Wall>>);

impl Runs {
    /// Returns `puzzle` with these walls added.
    pub fn added_to(&self, puzzle: &Puzzle) -> Puzzle {
        with_walls(puzzle, self.0.iter().flatten())
    }

    /// Counts the runs that `level` does not need: its rules solve it without them. The level was made on
    /// `board` with these walls added.
    pub fn needless(
        &self,
        level: &Puzzle,
        board: &Puzzle,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Result<usize, GaveUp> {
        let mut needless = 0;
        for run in &self.0 {
            let others = self.0.iter().filter(|&other| other != run).flatten();
            let without = Puzzle { board: with_walls(board, others).board, ..level.clone() };
            let moves = MovePuzzle::new(&without).expect("an order has two ends");
            budget.spend(4 * level.length() as usize)?;
            needless += usize::from(
                MoveDeducer::new(&moves, &moves.stops, budget).grade(difficulty)?.is_some(),
            );
        }
        Ok(needless)
    }
}

fn with_walls<'a>(puzzle: &Puzzle, walls: impl Iterator<Item = &'a Wall>) -> Puzzle {
    let mut board = Board::clone(&puzzle.board);
    for &[a, b] in walls {
        board.add_wall(a, b);
    }
    Puzzle { board: Arc::new(board), ..puzzle.clone() }
}

/// Returns the new walls that `options` asks for, or `None` if it finds no room for them.
pub fn new_walls(
    puzzle: &Puzzle,
    options: &LevelOptions,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Runs>, Stop> {
    if options.new_walls == 0 {
        return Ok(Some(Runs::default()));
    }
    let tour = solve(puzzle, &Method::Auto, budget)?;
    let mut mason = Mason {
        puzzle: puzzle.clone(),
        options,
        tour,
        runs: Vec::new(),
        posts: Vec::new(),
        budget,
    };
    let patience = PATIENCE_PER_SQUARE * puzzle.length();
    for style in
        [Style::RunsApart, Style::RunsThatMayTouch, Style::SingleWallsThatTouch, Style::SingleWalls]
    {
        let mut failures = 0;
        while mason.walls_to_add() > 0 && failures < patience {
            failures = if mason.try_a_run(style, random)? { 0 } else { failures + 1 };
        }
    }
    Ok((mason.walls_to_add() == 0).then_some(Runs(mason.runs)))
}

struct Mason<'a> {
    /// The puzzle, with the walls so far.
    puzzle: Puzzle,
    options: &'a LevelOptions,
    /// A tour that crosses none of them.
    tour: Tour,
    /// The walls of each run so far, with their symmetric images.
    runs: Vec<Vec<Wall>>,
    /// The posts at the ends of those walls.
    posts: Vec<Square>,
    budget: &'a Budget,
}

impl Mason<'_> {
    fn walls_to_add(&self) -> usize {
        (self.options.new_walls as usize).saturating_sub(self.runs.iter().map(Vec::len).sum())
    }

    /// Draws a random run, and keeps it if it has this style and leaves a tour.
    fn try_a_run(&mut self, style: Style, random: &mut Random) -> Result<bool, GaveUp> {
        self.budget.spend(2 + self.posts.len() / 8)?;
        let length = match style {
            Style::RunsApart | Style::RunsThatMayTouch => self.run_length(random),
            Style::SingleWallsThatTouch | Style::SingleWalls => 1,
        };
        let posts = self.random_posts(length, random);
        let touches = posts.iter().any(|post| self.posts.contains(post));
        if (style == Style::RunsApart && touches)
            || (style == Style::SingleWallsThatTouch && !touches)
        {
            return Ok(false);
        }
        let walls =
            self.with_images(posts.array_windows().map(|&ends| wall_between(ends)).collect());
        if !walls.iter().all(|&[a, b]| self.puzzle.joins(a, b)) {
            return Ok(false);
        }
        let puzzle = with_walls(&self.puzzle, walls.iter());
        if !self.find_tour_of(&puzzle, &walls)? {
            return Ok(false);
        }
        self.puzzle = puzzle;
        self.posts.extend(walls.iter().flat_map(|&wall| posts_of(wall)));
        self.runs.push(walls);
        Ok(true)
    }

    /// Picks a length that leaves no single wall for the last run, where that can be helped.
    fn run_length(&self, random: &mut Random) -> usize {
        let size = self.puzzle.size();
        let images = self.options.orbit(size, Square::new(0, 0)).len();
        let left = self.walls_to_add().div_ceil(images);
        let lengths = (2..=LONGEST_RUN.min(left)).filter(|length| left - length != 1);
        random.pick(lengths).unwrap_or(left)
    }

    /// Returns the posts of a run of `length` walls, which turns at most once.
    fn random_posts(&self, length: usize, random: &mut Random) -> Vec<Square> {
        let size = self.puzzle.size();
        let [x, y] = [size.width, size.height].map(|side| random.below(side as usize + 1) as i64);
        let [across, down] = [(); 2].map(|()| *random.one_of(&[-1, 1]));
        let legs = random.shuffled([Delta::new(across, 0), Delta::new(0, down)].into_iter());
        let first_leg = 1 + random.below(length);
        let mut posts = vec![Square::new(x, y)];
        for i in 0..length {
            posts.push(posts[i].moved(legs[usize::from(i >= first_leg)]));
        }
        posts
    }

    fn with_images(&self, mut walls: Vec<Wall>) -> Vec<Wall> {
        let Some(symmetry) = self.options.symmetry else { return walls };
        let mut next = 0;
        while let Some(wall) = walls.get(next) {
            next += 1;
            let mut image =
                wall.map(|square| symmetry.isometry().image(self.puzzle.size(), square));
            image.sort_unstable();
            if !walls.contains(&image) {
                walls.push(image);
            }
        }
        walls
    }

    /// Says whether `puzzle`, which has the new `walls`, is known to have a tour. It keeps one that it finds.
    fn find_tour_of(&mut self, puzzle: &Puzzle, walls: &[Wall]) -> Result<bool, GaveUp> {
        let step = |square| self.tour.step_at(square).unwrap_or_default();
        if walls.iter().all(|&[a, b]| step(a).abs_diff(step(b)) != 1) {
            return Ok(true);
        }
        let attempt = || Stop::unless_refuted(solve(puzzle, &Method::Auto, self.budget));
        let found = self.budget.within(WORK_PER_SQUARE * puzzle.length(), attempt)?.flatten();
        Ok(found.map(|tour| self.tour = tour).is_some())
    }
}

/// Returns the wall that stands between two neighbouring posts.
fn wall_between([from, to]: [Square; 2]) -> Wall {
    let after = from.min(to);
    let back = if from.x == to.x { Delta::new(-1, 0) } else { Delta::new(0, -1) };
    [after.moved(back), after]
}

fn posts_of([before, after]: Wall) -> [Square; 2] {
    let along = if before.y == after.y { Delta::new(0, 1) } else { Delta::new(1, 0) };
    [after, after.moved(along)]
}
