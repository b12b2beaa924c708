//! Text, CSV and pictures against the JSON of the same tour.

use serde_json::{Value, json};

use crate::client::{get, post, squares, with};

fn holed() -> Value {
    json!({ "width": 12, "height": 10, "blocked": ["a1", "a2"], "closed": true })
}

#[test]
fn text_is_aligned_and_reads_back_as_a_layout() {
    let text = post("/tour", with(holed(), json!({ "format": "text" })));
    assert!(text.text().lines().all(|line| line.len() == 12 * 4 - 1));
    assert_eq!(post("/tour", json!({ "layout": text.text() })).ok(), post("/tour", holed()).ok());
}

#[test]
fn a_page_of_csv_has_the_move_that_led_to_it() {
    let tour = post("/tour", with(holed(), json!({ "include": ["moves", "algebraic"] }))).ok();
    let moves = squares(&tour["moves"]);
    let row = |i: usize| {
        let ([x, y], [u, v], name) =
            (moves[i], moves[i - 1], tour["algebraic"][i].as_str().unwrap());
        format!("{},{x},{y},{name},{},{}\n", i + 1, x - u, y - v)
    };
    let page = post("/tour", with(holed(), json!({ "format": "csv", "offset": 100 })));
    assert_eq!(
        page.text(),
        format!("step,x,y,square,dx,dy\n{}", (100..118).map(row).collect::<String>())
    );
}

#[test]
fn a_picture_has_a_title_every_move_and_every_number() {
    let moves = squares(&post("/tour", holed()).ok()["moves"]);
    let reply = post("/tour", with(holed(), json!({ "format": "svg" })));
    let picture = roxmltree::Document::parse(reply.text()).unwrap();
    let named = |name| picture.descendants().filter(move |node| node.has_tag_name(name));
    assert!(
        named("title")
            .next()
            .unwrap()
            .text()
            .unwrap()
            .starts_with("A closed tour of the 12×10 board")
    );

    let centres: Vec<_> = moves.iter().map(|at| at.map(|n| 20 * n + 10)).collect();
    let lines = centres
        .iter()
        .zip(centres.iter().cycle().skip(1))
        .map(|([x, y], [u, v])| format!("M{x} {y}l{} {}", u - x, v - y));
    let drawn = named("path")
        .filter(|path| {
            path.has_attribute("stroke")
                || path.parent().unwrap().attribute("id") == Some("closing")
        })
        .filter_map(|path| path.attribute("d"));
    assert!(drawn.filter(|data| !data.is_empty()).eq(lines.collect::<Vec<_>>()));
    let numbers = named("text").filter_map(|text| {
        Some(format!("{} {}", text.parent()?.attribute("transform")?, text.text()?))
    });
    assert!(
        numbers
            .eq(centres.iter().zip(1..).map(|([x, y], step)| format!("translate({x} {y}) {step}")))
    );
}

#[test]
fn the_largest_pictures_are_well_formed_and_under_4_mb() {
    let huge = "width=1000000&height=1000000";
    for query in [
        "width=256&height=256".into(),
        format!("{huge}&window=900000,5,65536,1"),
        format!("{huge}&window=7,900000,1,65536"),
        "layout=%23.&window=0,0,1,1".into(),
    ] {
        let reply = get(&format!("/tour?{query}&format=svg&animate=true"));
        let picture = roxmltree::Document::parse(reply.text()).unwrap();
        for side in ["width", "height"] {
            assert!((1..=32_767).contains(
                &picture.root_element().attribute(side).unwrap().parse::<u32>().unwrap()
            ));
        }
        assert!(
            reply.body.len() < 4_000_000
                && !reply.text().contains("<script")
                && !reply.text().contains("NaN")
        );
    }
}

#[test]
fn a_drawing_marks_just_what_is_there() {
    const MARKS: [&str; 7] = ["holes", "givens", "missed", "walls", "bad-move", "closing", "fault"];
    for (more, marks) in [
        (json!({}), &[][..]),
        (
            json!({ "blocked": ["c3"], "start": "a1", "walls": ["a1-b3"] }),
            &["holes", "givens", "walls"],
        ),
        (json!({ "moves": ["a1", "b3"] }), &["missed"]),
        (json!({ "text": "a1 b3 b4" }), &["missed", "bad-move", "fault"]),
        (json!({ "moves": [[0, 0], [1e30, -1e30]] }), &["missed", "bad-move", "fault"]),
    ] {
        let reply = post("/draw", with(json!({ "width": 5, "height": 5, "theme": "print" }), more));
        let picture = roxmltree::Document::parse(reply.text()).unwrap();
        let has =
            |mark: &&str| picture.descendants().any(|node| node.attribute("id") == Some(mark));
        assert_eq!(Vec::from_iter(MARKS.into_iter().filter(has)), marks);
        assert!(
            reply
                .text()
                .split('#')
                .skip(1)
                .all(|colour| colour.starts_with("000\"") || colour.starts_with("fff\""))
        );
    }
}

#[test]
fn a_wrapped_move_leaves_on_one_side_and_comes_in_on_the_other() {
    let reply =
        post("/draw", json!({ "width": 5, "height": 5, "wrap": "x", "moves": [[4, 0], [0, 2]] }));
    assert!(reply.text().contains(r#"d="M90 10l20 40M-10 10l20 40""#));
}

#[test]
fn a_move_far_off_the_board_is_drawn_only_as_far_as_it_is_seen() {
    let reply = post("/draw", json!({ "width": 5, "height": 5, "moves": [[0, 0], [300_000, 0]] }));
    assert!(reply.text().contains(r#"d="M10 10l250 0""#), "{}", reply.text());
}

#[test]
fn a_png_has_its_size_and_its_numbers() {
    let png = |route, more| {
        post(route, with(json!({ "width": 5, "height": 9, "format": "png", "pixels": 300 }), more))
            .body
    };
    for route in ["/tour", "/longest", "/generate", "/draw"] {
        let file = png(route, json!({}));
        assert_eq!((&file[1..4], &file[20..24]), (&b"PNG"[..], &300_u32.to_be_bytes()[..]));
    }
    assert_ne!(
        png("/draw", json!({ "clues": [[2, 2, 7]] })),
        png("/draw", json!({ "clues": [[2, 2, 8]] }))
    );
    post("/tour", json!({ "width": 256, "height": 256, "format": "svg", "timeout_ms": 1 }))
        .problem(504, "timeout");
}
