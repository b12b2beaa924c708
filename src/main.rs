#![forbid(unsafe_code)]

/// The system's allocator keeps what many threads have freed, so a burst would stay resident.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    knight_tour::service::commands::main()
}
