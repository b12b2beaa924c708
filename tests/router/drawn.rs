//! Boards in a frame, with walls or tall cells, are read as they are drawn.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::client::{post, with};
use crate::oracle::{At, seeded};

const SIZE: At = [4, 5];

#[derive(Clone, Copy, Debug)]
struct Pen {
    /// A post, a level stroke, a bar, and an open square.
    chars: [char; 4],
    cell_width: usize,
    cell_height: usize,
}

fn pens() -> impl Strategy<Value = Pen> {
    let chars =
        [['+', '-', '|', '.'], ['+', '-', '|', ' '], [' ', '-', '|', '.'], ['┼', '─', '│', '·']];
    (select(chars.to_vec()), 1..6_usize, select(vec![1, 1, 3]))
        .prop_map(|(chars, cell_width, cell_height)| Pen { chars, cell_width, cell_height })
}

/// Every pair of squares that share a side.
fn sides() -> Vec<[At; 2]> {
    let squares = (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| [x, y]));
    let pairs = squares.flat_map(|[x, y]| [[[x, y], [x + 1, y]], [[x, y], [x, y + 1]]]);
    pairs.filter(|[_, [x, y]]| *x < SIZE[0] && *y < SIZE[1]).collect()
}

impl Pen {
    /// The board has its start at the top left, a hole at (2,1) and its end at the bottom right.
    fn draw(self, walls: &[[At; 2]]) -> String {
        let [post, level, bar, open] = self.chars;
        let mut text = String::new();
        for y in 0..=SIZE[1] {
            let is_border = y == 0 || y == SIZE[1];
            for x in 0..SIZE[0] {
                let is_drawn = is_border || walls.contains(&[[x, y - 1], [x, y]]);
                text.push(if is_border && post == ' ' { level } else { post });
                text.extend(vec![if is_drawn { level } else { ' ' }; self.cell_width]);
            }
            text += &format!("{post}\n");
            for part in (0..self.cell_height).filter(|_| y < SIZE[1]) {
                for x in 0..SIZE[0] {
                    let mark = match [x, y] {
                        _ if part != self.cell_height / 2 => ' ',
                        [0, 0] => 'S',
                        [2, 1] => '#',
                        [3, 4] => 'E',
                        _ => open,
                    };
                    text.push(if x == 0 || walls.contains(&[[x - 1, y], [x, y]]) {
                        bar
                    } else {
                        ' '
                    });
                    text += &format!("{mark:^0$}", self.cell_width);
                }
                text += &format!("{bar}\n");
            }
        }
        text
    }
}

fn echo(request: Value) -> Value {
    post("/rate", with(request, json!({ "echo": true }))).ok()
}

fn meant(piece: &str, walls: &[[At; 2]]) -> Value {
    let board =
        json!({ "width": 4, "height": 5, "start": [0, 0], "end": [3, 4], "blocked": [[2, 1]] });
    echo(with(board, json!({ "piece": piece, "walls": walls })))["puzzle"].take()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_stroke_between_two_cells_is_a_wall(pen in pens(), walls in subsequence(sides(), 1..4)) {
        let layout = format!("Level 3\n{}", pen.draw(&walls));
        let read = echo(json!({ "layout": layout, "piece": "wazir" }));
        prop_assert_eq!(&read["puzzle"], &meant("wazir", &walls), "{}", layout);
        prop_assert_eq!(&read["read_as"]["walls"], walls.len());
        prop_assert_eq!(&echo(json!({ "layout": layout }))["puzzle"], &meant("knight", &[]));
    }

    #[test]
    fn whole_lines_only_rule_the_table(pen in pens().prop_filter("dashes alone may be squares", |pen| pen.chars[0] != ' ')) {
        let read = echo(json!({ "layout": pen.draw(&sides()), "piece": "wazir" }));
        prop_assert_eq!(&read["puzzle"], &meant("wazir", &[]), "{}", pen.draw(&sides()));
        prop_assert!(read["read_as"].get("walls").is_none());
    }
}

#[test]
fn a_levels_walls_are_in_its_layout() {
    let request = json!({ "width": 4, "height": 4, "piece": "wazir", "kind": "order", "walls": ["a1-a2", "b3-c3"] });
    let level = post("/generate", &request).ok();
    assert_eq!(
        post("/generate", with(request, json!({ "format": "text" }))).text(),
        level["layout"]
    );
    // A wall that is listed too is still one wall.
    let again = json!({ "layout": level["layout"], "piece": "wazir", "numbers": "order", "walls": ["a1-a2"] });
    assert_eq!(echo(again)["puzzle"], level["puzzle"]);
}
