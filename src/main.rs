fn main() -> std::process::ExitCode {
    diceworks::run()
}
