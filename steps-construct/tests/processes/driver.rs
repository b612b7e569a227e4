//! Each driver, built by the real compiler together with a class in `fixtures`.

#![cfg(unix)]

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use common::judge::testing::Executable;

const STEPS: Executable = Executable(env!("CARGO_BIN_EXE_steps-construct"));

/// Saves the driver for `language` as `file`, and tries the shell lines that `build` and `run` it.
fn try_driver(language: &str, file: &str, build: &str, run: &str) {
    let compiler = build.split(' ').next().unwrap();
    if Command::new(compiler).arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "{compiler} is missing");
        // The test harness would swallow `eprintln!`.
        let said = format!("skipped the {language} driver: {compiler} is missing\n");
        return io::stderr().write_all(said.as_bytes()).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let class = format!("StepsConstruct.{}", file.rsplit('.').next().unwrap());
    fs::copy(format!("tests/fixtures/{class}"), folder.path().join(class)).unwrap();
    fs::write(folder.path().join(file), STEPS.output(&format!("driver {language}"), "")).unwrap();
    let shell = |line: &str, stdin: &str| {
        let shell = Executable("sh");
        shell.run_with(
            shell.command().args(["-c", &format!("{line}; exit $?")]).current_dir(&folder),
            stdin.as_bytes(),
        )
    };

    let built = shell(build, "");
    assert_eq!(built.status, 0, "{built}");
    let ran = shell(run, "2 3 3\n..#\n#..\n3 2 3000\n..\n..\n#.\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "#.. 3 1\n#. 3000 1\n"), "{ran}");
    assert!(ran.stderr.contains("debugging"), "{ran}");
    let crashed = shell(run, "2 2 13\n..\n..\n");
    assert!(crashed.status != 0 && crashed.stdout.is_empty(), "{crashed}");
}

#[test]
fn cpp() {
    try_driver("cpp", "driver.cpp", "g++ -o driver driver.cpp", "./driver");
}

#[test]
fn java() {
    try_driver("java", "Driver.java", "javac Driver.java", "java Driver");
}

#[test]
fn python() {
    try_driver("python", "driver.py", "python3 -m py_compile driver.py", "python3 driver.py");
}
