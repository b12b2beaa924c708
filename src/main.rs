#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    knight_tour::cli::main()
}
