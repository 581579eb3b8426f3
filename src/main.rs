fn main() -> std::process::ExitCode {
    pencilmark::main()
}
