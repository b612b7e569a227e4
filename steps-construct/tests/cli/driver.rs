//! Each driver, built and run as its header says, together with a class in `fixtures`.

use common::judge::testing::{Folder, Transcript};

use crate::STEPS;

/// The values of k for which the classes in `fixtures` fail.
const CRASHES: u32 = 13;
const RETURNS_NOTHING: u32 = 14;
const RETURNS_LETTERS: u32 = 15;

/// A driver that is ready to run.
struct Driver {
    folder: Folder,
    command: &'static str,
}

impl Driver {
    /// Saves the driver for `language` as `file`, and runs the recipe in its header.
    fn build(language: &str, file: &str, command: &'static str) -> Self {
        let class = format!("StepsConstruct.{}", file.rsplit('.').next().unwrap());
        let source = std::fs::read_to_string(format!("tests/fixtures/{class}")).unwrap();
        let folder = STEPS.folder(&[(&class, &source)]);
        let driver = STEPS.output(&format!("driver {language}"), "");
        let (_, recipe) = driver.lines().find_map(|line| line.split_once("     ")).unwrap();
        let built = folder.bash(&format!("$BIN driver {language} >{file} && {recipe} </dev/null"));
        assert_eq!(built.status, 0, "{built}");
        Self { folder, command }
    }

    /// Runs a case that the class answers, and then one with this `k`.
    fn run(&self, k: u32) -> Transcript {
        let input = format!("2 3 3\n..#\n#..\n3 2 {k}\n..\n..\n#.\n");
        self.folder.bash(&format!("printf '{input}' | {}", self.command))
    }

    fn assert_each_case_starts_afresh(&self) {
        let run = self.run(3000);
        assert_eq!((run.status, run.stdout.as_str()), (0, "#.. 3 1\n#. 3000 1\n"), "{run}");
        assert_eq!(run.stderr.matches("debugging").count(), 2, "{run}");
    }

    /// The standard error of a run that fails on its second case, and keeps its first answer.
    fn failure(&self, k: u32) -> String {
        let run = self.run(k);
        assert!(run.status != 0 && run.stdout == "#.. 3 1\n", "{run}");
        run.stderr
    }

    fn assert_a_crash_shows_only_the_solution(&self, place: &str) {
        let trace = self.failure(CRASHES);
        assert!(trace.contains("unlucky") && trace.contains(place), "{trace}");
        for noise in ["driver.py", "Driver", "reflect", "concurrent", "hint: "] {
            assert!(!trace.contains(noise), "{trace}");
        }
    }

    fn assert_hint(&self, k: u32, returned: &str) {
        let hint = format!(
            "hint: `construct` returned {returned} where it must return `\"\"` or a walk, as a string\n"
        );
        let run = self.run(k);
        assert!(run.status == 1 && run.stderr.ends_with(&format!("debugging\n{hint}")), "{run}");
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let driver = Driver::build("cpp", "driver.cpp", "./driver");
    driver.assert_each_case_starts_afresh();
    driver.failure(CRASHES);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let driver = Driver::build("java", "Driver.java", "java -Xms256m -Xmx256m Driver");
    driver.assert_each_case_starts_afresh();
    driver.assert_a_crash_shows_only_the_solution("StepsConstruct.java:12");
    driver.assert_hint(RETURNS_NOTHING, "`null`");
    driver.assert_hint(RETURNS_LETTERS, "a value of type `char[]`");
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let driver = Driver::build("python", "driver.py", "python3 driver.py");
    driver.assert_each_case_starts_afresh();
    driver.assert_a_crash_shows_only_the_solution("StepsConstruct.py\", line 14");
    driver.assert_hint(RETURNS_NOTHING, "`None`");
    driver.assert_hint(RETURNS_LETTERS, "a value of type `list`");
}
