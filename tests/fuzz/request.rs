#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for path in [
        "/tour",
        "/hint",
        "/verify",
        "/count",
        "/tours",
        "/longest",
        "/rate",
        "/generate",
        "/trace",
        "/draw",
    ] {
        knight_tour_fuzz::post(path, bytes.into());
        knight_tour_fuzz::get(path, &String::from_utf8_lossy(bytes));
    }
});
