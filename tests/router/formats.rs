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
        .filter(|path| path.has_attribute("stroke"))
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
        assert!(
            roxmltree::Document::parse(reply.text())
                .unwrap()
                .root_element()
                .has_attribute("viewBox")
        );
        assert!(
            reply.body.len() < 4_000_000
                && !reply.text().contains("<script")
                && !reply.text().contains("NaN")
        );
    }
}
