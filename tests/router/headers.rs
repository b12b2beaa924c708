//! Ids, caching, compression, CORS, metrics and the built-in pages.

use std::io::read_to_string;

use serde_json::json;

use crate::client::{Client, DEFAULT, get, post};

#[test]
fn only_a_plain_request_id_is_echoed() {
    let id = |given: &str| {
        DEFAULT
            .send("GET", "/nothing", &[("x-request-id", given)], ())
            .header("x-request-id")
            .to_owned()
    };
    assert_eq!(id("order-66"), "order-66");
    for unfit in ["", "two words", "\"quoted\"", &"a".repeat(129)] {
        assert_eq!(id(unfit).len(), 16);
    }
}

#[test]
fn every_solve_is_timed() {
    for side in [4, 5] {
        let reply = post("/tour", json!({ "width": side, "height": side }));
        assert!(
            reply
                .header("server-timing")
                .strip_prefix("solve;dur=")
                .unwrap()
                .parse::<f64>()
                .is_ok()
        );
    }
}

#[test]
fn a_link_can_be_cached() {
    let first = get("/tour?width=8&height=8");
    assert!(first.header("cache-control").contains("max-age"));
    let again =
        |path| DEFAULT.send("GET", path, &[("if-none-match", first.header("etag"))], ()).status;
    assert_eq!(
        [again("/tour?width=8&height=8"), again("/tour?width=8&height=8&format=csv")],
        [304, 200]
    );
}

#[test]
fn small_and_streamed_replies_are_gzipped_when_that_is_accepted() {
    for path in ["/tour?width=8&height=8", "/tour?width=300&height=300"] {
        let packed = DEFAULT.send("GET", path, &[("accept-encoding", "gzip")], ());
        assert!(
            read_to_string(flate2::read::GzDecoder::new(&packed.body[..])).unwrap()
                == get(path).text()
        );
    }
}

#[test]
fn only_the_listed_origins_get_cors() {
    let open = Client::with(&["--cors-origin=http://a.test/"]);
    let allowed = |client: &Client, origin| {
        client
            .send("POST", "/tour", &[("origin", origin)], ())
            .header("access-control-allow-origin")
            .to_owned()
    };
    assert_eq!(allowed(&open, "http://a.test"), "http://a.test");
    assert_eq!([allowed(&open, "http://b.test"), allowed(&DEFAULT, "http://a.test")], ["", ""]);
}

#[test]
fn metrics_count_by_labels_that_callers_cannot_multiply() {
    let client = Client::with(&[]);
    client.post("/tour", json!({ "width": 4, "height": 4 }));
    client.post("/secret-1", "");
    client.post("/secret-2", "");
    for path in ["/assets/docs.js", "/assets/docs.css"] {
        client.send("GET", path, &[], ());
    }
    let metrics = client.send("GET", "/metrics", &[], ());
    let scraped = client.send("GET", "/metrics", &[("accept", "application/openmetrics-text")], ());
    assert!(scraped.header("content-type").starts_with("application/openmetrics-text"));
    assert!(metrics.header("content-type").starts_with("text/plain"));
    for line in [
        r#"tour_requests_total{route="/tour",outcome="no_tour"} 1"#,
        r#"tour_requests_total{route="other",outcome="not_found"} 2"#,
        r#"tour_requests_total{route="/assets/{*file}",outcome="ok"} 2"#,
        "# TYPE tour_requests_total counter",
        r#"tour_solve_seconds_count{route="/tour"} 1"#,
        concat!(r#"tour_build_info{version=""#, env!("CARGO_PKG_VERSION"), r#""} 1"#),
    ] {
        assert!(metrics.text().lines().any(|found| found == line), "{line}");
    }
    assert!(metrics.headers.get_all("vary").iter().any(|name| name == "accept"));
    let value =
        |name| metrics.text().lines().find_map(|line| line.strip_prefix(name)?.parse::<f64>().ok());
    if cfg!(target_os = "linux") {
        assert!(value("process_resident_memory_bytes ") > Some(1e6));
        assert!(value("process_cpu_seconds_total ").is_some());
    }
}

#[test]
fn the_pages_and_all_that_they_load_are_built_in() {
    for path in ["/", "/docs"] {
        let page = get(path);
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
        let assets: Vec<_> =
            page.text().split('"').filter(|text| text.starts_with("assets/")).collect();
        assert!(
            assets.len() > 2 && assets.iter().all(|asset| get(&format!("/{asset}")).status == 200)
        );
    }
    assert_eq!(get("/docs/").header("location"), "../docs");
    assert_eq!(
        get("/health").ok(),
        json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })
    );
}

#[test]
fn a_caller_who_accepts_no_coding_of_ours_gets_the_plain_reply() {
    let link = "/tour?width=8&height=8";
    let send = |accepted| DEFAULT.send("GET", link, &[("accept-encoding", accepted)], ());
    for accepted in ["br, identity;q=0", "*;q=0", "gzip;q=0, identity;q=0"] {
        assert_eq!(send(accepted).ok(), get(link).ok(), "{accepted}");
    }
    assert_eq!(send("br;q=1, GZIP;q=0.5, identity;q=0").header("content-encoding"), "gzip");
}

#[test]
fn a_page_that_the_caller_has_is_not_sent_again() {
    let paths = ["/", "/docs", "/openapi.yaml", "/assets/swagger.js", "/assets/board.js"];
    let tags = paths.map(|path| get(path).header("etag").to_owned());
    for (i, path) in paths.into_iter().enumerate() {
        let status = |tag: &str| DEFAULT.send("GET", path, &[("if-none-match", tag)], ()).status;
        assert_eq!([status(&tags[i]), status(&tags[(i + 1) % tags.len()])], [304, 200], "{path}");
    }
}

#[test]
fn a_reply_that_leaves_a_body_unread_ends_the_connection() {
    let client = Client::with(&["--max-body-bytes=100"]);
    let long = " ".repeat(101);
    for (method, path, body, connection) in [
        ("POST", "/nothing", "{}", "close"),
        ("PUT", "/tour", "{}", "close"),
        ("GET", "/health", "{}", "close"),
        ("POST", "/tour", &long, "close"),
        ("POST", "/tour", "{}", ""),
        ("GET", "/nothing", "", ""),
    ] {
        let reply = client.send(method, path, &[], body.to_owned());
        assert_eq!(reply.header("connection"), connection, "{method} {path}");
    }
}
