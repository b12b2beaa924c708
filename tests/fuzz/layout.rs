#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| knight_tour_fuzz::field("/tour", "layout", text, None));
