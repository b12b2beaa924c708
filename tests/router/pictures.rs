//! What a picture shows.

use roxmltree::Document;
use serde_json::{Value, json};

use crate::client::{post, with};

/// The picture's words, sorted, with a `*` after each bold one, and whether it has a path.
fn look(route: &str, request: Value) -> (Vec<String>, bool) {
    let reply = post(route, with(request, json!({ "format": "svg" })));
    let picture = Document::parse(reply.text()).unwrap();
    let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
    let star =
        |node: roxmltree::Node| if node.attribute("font-weight") == Some("700") { "*" } else { "" };
    let mut words: Vec<_> =
        texts.map(|node| format!("{}{}", node.text().unwrap(), star(node))).collect();
    words.sort();
    (words, picture.descendants().any(|node| node.has_attribute("pathLength")))
}

#[test]
fn a_picture_has_just_the_parts_that_are_listed() {
    for (show, words, has_path) in [
        (json!(["numbers"]), "1* 2 3 4 5 6 7 8", false),
        (json!(["path"]), "", true),
        (json!(["path", "numbers"]), "1 2 3 4 5 6 7 8", true),
        (json!(["coordinates"]), "1 2 3 a b c", false),
        (json!(null), "1 1 2 2 3 3 4 5 6 7 8 a b c", true),
    ] {
        let seen = look("/tour", json!({ "layout": ["1..", ".#.", "..."], "show": show }));
        assert_eq!((&*seen.0.join(" "), seen.1), (words, has_path), "{show}");
    }
}

#[test]
fn numbers_that_are_asked_for_come_on_up_to_2500_squares() {
    assert_eq!(
        look("/tour", json!({ "width": 50, "height": 50, "show": ["numbers"] })).0.len(),
        2500
    );
    let large = json!({ "width": 51, "height": 50, "show": ["numbers"], "format": "svg" });
    assert_eq!(post("/tour", &large).problem(400, "too_large")["field"], "show");
    assert_eq!(look("/tour", with(large, json!({ "window": [0, 0, 4, 5] }))).0.len(), 20);
}

#[test]
fn an_end_that_is_a_waypoint_shows_its_place_in_the_order() {
    let zip = json!({ "layout": ["....", "2..1", "....", "4..3"], "piece": "wazir", "numbers": "order", "show": ["numbers"] });
    assert_eq!(look("/draw", zip).0, ["1", "2", "3", "4"]);
}

#[test]
fn all_that_is_painted_is_cut_off_at_the_view_box() {
    let reply = post(
        "/tour",
        json!({ "width": 40, "height": 40, "piece": "giraffe", "window": [9, 9, 5, 5], "format": "svg" }),
    );
    let picture = Document::parse(reply.text()).unwrap();
    let root = picture.root_element();
    let [title, clip] = root.children().filter(|node| node.is_element()).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert!(title.has_tag_name("title") && clip.has_tag_name("svg"));
    let place = ["x", "y", "width", "height"].map(|name| clip.attribute(name).unwrap()).join(" ");
    assert_eq!([root.attribute("viewBox"), clip.attribute("viewBox")], [Some(&*place); 2]);
}

#[test]
fn a_grid_with_a_repeated_number_is_drawn_with_its_numbers() {
    let (words, _) =
        look("/draw", json!({ "text": "1 4 7\n6 # 2\n3 7 5", "show": ["path", "numbers"] }));
    assert_eq!(words.join(" "), "1 2 3 4 5 6 7 7");
}

#[test]
fn a_move_over_the_edge_is_drawn_where_it_lands() {
    let reply = post("/draw", json!({ "width": 5, "height": 5, "moves": [[4, 0], [6, 1]] }));
    let picture = Document::parse(reply.text()).unwrap();
    let ring = picture.descendants().find(|node| node.attribute("id") == Some("fault")).unwrap();
    assert_eq!([ring.attribute("cx"), ring.attribute("cy")], [Some("130"), Some("30")]);
    let view_box = picture.root_element().attribute("viewBox").unwrap();
    let [left, _, width, _] =
        view_box.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<f64>>()[..]
    else {
        panic!()
    };
    assert!(left + width > 140.0, "{view_box}");
}

#[test]
fn of_many_tours_the_first_wrong_one_is_drawn() {
    let (right, wrong) = ("1 4 7 10\n12 9 2 5\n3 6 11 8", "1 4 7 10\n12 9 2 5\n3 6 8 11");
    let draw = |text: String, many| post("/draw", json!({ "text": text, "many": many })).body;
    assert!(draw(format!("{right}\n\n{wrong}"), true) == draw(wrong.into(), false));
    assert!(draw(format!("{right}\n\n{right}"), true) == draw(right.into(), false));
}
