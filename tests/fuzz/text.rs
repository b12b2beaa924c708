#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for size in [None, Some(5)] {
        knight_tour_fuzz::field("/verify", "text", text, size);
    }
});
