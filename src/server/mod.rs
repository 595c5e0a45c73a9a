pub fn run_cli() {}
