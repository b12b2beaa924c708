#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for name in ["start", "prefix"] {
        knight_tour_fuzz::field("/tour", name, text, Some(6));
    }
});
