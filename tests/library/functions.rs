//! What only a Rust program can ask. The routes' tests cover the rest of each function.

use knight_tour::{Budget, DrawOptions, Error, FaultKind, Method, Piece, Puzzle, Reason, Square};
use knight_tour::{Symmetry, TextOptions, Wrap};
use knight_tour::{count, draw_tour, find_symmetric_tour, find_tour, read_tours, verify_symmetric};

use super::tour_of;

#[test]
fn tours_are_equal_by_their_moves_at_any_size() {
    let chessboard = Puzzle::builder(8, 8).build().unwrap();
    let [first, again, other] = [1, 1, 2].map(|seed| tour_of(&chessboard, Method::Seeded(seed)));
    assert!(first == again && first != other);

    let huge = |x| Puzzle::builder(1_000_000, 1_000_000).start(Square::new(x, 0)).build().unwrap();
    let [first, again, other] = [0, 0, 1].map(|x| tour_of(&huge(x), Method::Auto));
    assert!(first == again && first != other);
    assert!(serde_json::to_string(&first).unwrap_err().to_string().contains("Save its puzzle"));
    let elsewhere = draw_tour(&chessboard, &first, &DrawOptions::default(), &Budget::unlimited());
    assert!(matches!(elsewhere, Err(Error::Invalid(_))));
}

#[test]
fn a_puzzle_tells_what_it_was_built_from() {
    let square = |name| Square::named(name, 4, 3).unwrap();
    let wrap = Wrap { x: true, y: false };
    let wall = [square("a1"), square("b1")];
    let builder = Puzzle::builder(4, 3).wrap(wrap).walls([wall]).blocked([square("a2")]);
    let puzzle = builder.clone().piece(Piece::Wazir).build().unwrap();
    assert_eq!((puzzle.piece(), puzzle.leaps()), (Some(Piece::Wazir), vec![[0, 1]]));
    assert_eq!((puzzle.wrap(), puzzle.walls().collect()), (wrap, vec![wall]));
    assert!(puzzle.blocked().eq([Square::new(0, 1)]));
    assert_eq!(puzzle.neighbours(square("a1")), [square("d1")]);
    assert_eq!(puzzle.neighbours(Square::new(i64::MAX, 0)), []);
    assert_eq!(builder.leaps([[1, 0], [2, 0]]).build().unwrap().piece(), None);

    assert_eq!(puzzle.name_of(Square::new(3, 0)).as_deref(), Some("d3"));
    assert_eq!(puzzle.name_of(Square::new(4, 0)), None);
    assert!(puzzle.square_named("e1").is_err() && puzzle.square_named("1e").is_err());
    for &piece in Piece::ALL {
        assert_eq!(piece.to_string().parse(), Ok(piece));
        assert_eq!(Puzzle::builder(9, 9).piece(piece).build().unwrap().piece(), Some(piece));
    }
}

#[test]
fn a_layout_parses_and_a_proof_has_a_kind() {
    let puzzle: Puzzle = "1 . .\n. . .\n. . #".parse().unwrap();
    let built = Puzzle::builder(3, 3).clue(Square::new(0, 0), 1).blocked([Square::new(2, 2)]);
    assert_eq!(puzzle, built.build().unwrap());

    let odd = Puzzle::builder(7, 7).closed(true).build().unwrap();
    let Err(Error::NoTour(proof)) = find_tour(&odd, &Method::Auto, &Budget::unlimited()) else {
        panic!()
    };
    assert!(matches!(proof.kind(), Reason::Parity { light: 24, dark: 25, .. }));
}

#[test]
fn a_fingerprint_is_the_tours_and_not_the_texts() {
    let fingerprint = |text| {
        let tours = read_tours(text, None, &TextOptions::default(), &Budget::unlimited());
        tours.unwrap()[0].fingerprint()
    };
    let grid = fingerprint("1 4 7 10\n12 9 2 5\n3 6 11 8");
    assert_eq!(grid, fingerprint("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"));
    assert_ne!(grid, fingerprint("1 4 7 10\n8 11 2 5\n3 6 9 12"));
}

#[test]
fn a_cancelled_budget_ends_work_that_has_begun() {
    let budget = Budget::unlimited();
    let handle = budget.handle();
    let long = Puzzle::builder(5, 500).build().unwrap();
    let worker = std::thread::spawn(move || count(&long, 512, &budget));
    while handle.work_done() == 0 && !worker.is_finished() {
        std::thread::yield_now();
    }
    handle.cancel();
    assert_eq!(worker.join().unwrap(), Err(Error::TimedOut));
}

#[test]
fn the_largest_numbers_are_refused_as_a_size() {
    for (width, height) in [(u32::MAX, u32::MAX), (u32::MAX, 1), (1, u32::MAX)] {
        let refusal =
            Puzzle::builder(width, height).blocked([Square::new(0, 0)]).build().unwrap_err();
        assert!(refusal.is_too_large(), "{refusal}");
    }
}

#[test]
fn holes_walls_and_clues_add_up_and_other_setters_replace() {
    let square = |name| Square::named(name, 5, 5).unwrap();
    let set = |builder: knight_tour::PuzzleBuilder,
               [hole, wall, clue, first, waypoint]: [&'static str; 5],
               step| {
        let builder = builder.blocked([square(hole)]).walls([[square("c3"), square(wall)]]);
        builder.clue(square(clue), step).prefix([square(first)]).waypoints([square(waypoint)])
    };
    let once = set(Puzzle::builder(5, 5), ["a1", "a2", "a3", "a4", "a5"], 7);
    let twice = set(once, ["e1", "e2", "e3", "e4", "e5"], 9).build().unwrap();
    assert_eq!((twice.blocked().count(), twice.walls().count(), twice.clues().len()), (2, 2, 2));
    assert_eq!((twice.prefix(), twice.waypoints()), (&[square("e4")][..], &[square("e5")][..]));
}

#[test]
fn a_symmetry_is_checked() {
    let puzzle = Puzzle::builder(6, 6).closed(true).build().unwrap();
    let tour =
        find_symmetric_tour(&puzzle, Symmetry::HalfTurn, None, &Budget::unlimited()).unwrap();
    let moves: Vec<_> = tour.iter().collect();
    assert_eq!(verify_symmetric(&puzzle, Symmetry::HalfTurn, &moves), Ok(()));

    let Err(Error::Fault(fault)) = verify_symmetric(&puzzle, Symmetry::MirrorX, &moves) else {
        panic!()
    };
    assert_eq!(fault.kind(), FaultKind::UnmetCondition);
    let lopsided = puzzle.to_builder().blocked([Square::new(0, 0)]).build().unwrap();
    assert!(matches!(
        verify_symmetric(&lopsided, Symmetry::HalfTurn, &moves),
        Err(Error::Invalid(_))
    ));
}

#[test]
fn a_count_does_not_depend_on_its_threads() {
    let puzzle = Puzzle::builder(6, 9).closed(true).build().unwrap();
    for threads in [1, 5] {
        let budget = Budget::unlimited().with_threads(threads);
        assert_eq!(count(&puzzle, 64, &budget).unwrap().cycles_as(), Some(3_374_967_940_u64));
    }
}
