use crate::{BRIDGE, HARD, ICEMAN};

/// A room that takes tens of thousands of states to prove impossible.
const IMPOSSIBLE: &str = "10 10 XXXXXXXXXX X...X..X.X X.#.O....X X.X.O....X X...X..O.X X.X@..OO.X X..OXOOOXX XOOO.XOO.X XOOO..OX.X XXXXXXXXXX";

#[test]
fn a_limit_makes_only_the_hard_cases_unknown() {
    // The clock is first checked after a few hundred states, and `BRIDGE` is solved before that.
    for limit in ["--memory-limit 4", "--time-limit 1e-9"] {
        let run = ICEMAN.run(limit, [HARD, BRIDGE, HARD].concat());
        assert_eq!(run.stdout, "Case 1: unknown\nCase 2: >RR\nCase 3: unknown\n");
        assert_eq!(run.status, 3, "{run}");
        assert!(run.stderr.contains("the length of any answer exceeds"), "{run}");
    }
    let verdict = ICEMAN.check("--memory-limit 4", &[HARD, "Case 1: impossible"]);
    assert!(verdict.status == 3 && verdict.stderr.starts_with("FAIL cannot verify"), "{verdict}");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let deep = include_str!("../fixtures/deep.in").replace("\n0\n", "\n");
    let input = deep.repeat(3) + HARD + HARD + BRIDGE;
    let run = |threads| {
        let run = ICEMAN.run(&format!("--json --memory-limit 3 --threads {threads}"), &input);
        (run.status, run.stdout, run.stderr)
    };
    assert_eq!(run(1), run(5));
}

/// The JSON holds the number of states, so it would show any change in the course of a search.
#[test]
fn one_room_gives_the_same_output_on_any_number_of_threads() {
    let solvable = "10 10 XXXXXXXXXX X...X...XX X.X.X....X X...X#...X X....XX..X X.X......X X.....X..X X....X...X X.OO@.OOXX XXXXXXXXXX";
    for (room, options, status) in [
        (solvable, "", "solved"),
        (solvable, "--any", "solved"),
        (HARD, "--any", "solved"),
        (HARD, "--any --memory-limit 5", "solved"),
        (HARD, "--memory-limit 8", "unknown"),
        (HARD, "--max-moves 24", "unknown"),
        (IMPOSSIBLE, "", "impossible"),
    ] {
        let run = |threads| ICEMAN.run(&format!("--json {options} --threads {threads}"), room);
        let alone = run(1);
        assert!(alone.stdout.contains(&format!(r#""status":"{status}""#)), "{alone}");
        for threads in [2, 8] {
            assert_eq!(run(threads).stdout, alone.stdout, "{options} --threads {threads}");
        }
    }
}

#[test]
fn the_time_limit_stops_a_room_that_threads_share() {
    let run = ICEMAN.run("--time-limit 0.05 --threads 8", HARD);
    assert!(run.status == 3 && run.stderr.contains("the time limit was reached"), "{run}");
}

#[test]
fn a_warning_about_text_after_a_hard_room_comes_last_on_any_number_of_threads() {
    for threads in [1, 2] {
        let options = format!("--memory-limit 8 --threads {threads}");
        let run = ICEMAN.run(&options, format!("{HARD}\nThat was the last room.\n"));
        let warnings: Vec<_> =
            run.stderr.lines().filter(|line| line.starts_with("warning")).collect();
        assert!(warnings.len() == 2 && warnings[0].contains("case 1 is unknown"), "{run}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Child, Stdio};

    use super::*;

    fn status_of(child: &Child) -> String {
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap()
    }

    /// The number after `key` in a process's `status`.
    fn field(status: &str, key: &str) -> Option<u64> {
        let mut words = status.split_whitespace().skip_while(|&word| word != key);
        words.nth(1)?.parse().ok()
    }

    #[test]
    fn the_process_stays_near_its_memory_limit_on_many_threads() {
        let mut command = ICEMAN.command();
        command.args(["--memory-limit", "16", "--threads", "5"]).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // Standard input stays open, so the process is still alive when its memory is read from
        // `/proc`.
        child.stdin.as_mut().unwrap().write_all(HARD.repeat(5).as_bytes()).unwrap();
        assert_eq!(BufReader::new(child.stdout.as_mut().unwrap()).lines().take(5).count(), 5);
        let status = status_of(&child);
        child.wait().unwrap();
        let kib = |key| field(&status, key).unwrap();
        let mapped_code = kib("VmExe:") + kib("VmLib:");
        assert!(kib("VmHWM:") - kib("RssFile:") < 24 << 10, "{status}");
        assert!(kib("VmPeak:") - mapped_code < 32 << 10, "{status}");
    }

    /// One room, since only then do all threads work on one search.
    #[test]
    fn a_shared_room_keeps_to_its_threads_and_its_memory() {
        let mut command = ICEMAN.command();
        command.args(["--memory-limit", "16", "--threads", "3"]).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(HARD.as_bytes()).unwrap();
        let mut most_threads = 0;
        let mut most_kib = 0;
        while child.try_wait().unwrap().is_none() {
            let status = status_of(&child);
            most_threads = most_threads.max(field(&status, "Threads:").unwrap());
            // A process that has just ended has no memory to report.
            most_kib = most_kib.max(field(&status, "RssAnon:").unwrap_or(0));
        }
        assert!((1..=3).contains(&most_threads), "{most_threads} threads");
        assert!(most_kib < 20 << 10, "{most_kib} KiB");
    }

    #[test]
    fn a_judges_cap_on_memory_makes_only_the_hard_cases_unknown() {
        for options in ["--threads 1", "--threads 8"] {
            let run = ICEMAN.run_capped(32, options, [BRIDGE, HARD, HARD, BRIDGE].concat());
            let answers = "Case 1: >RR\nCase 2: unknown\nCase 3: unknown\nCase 4: >RR\n";
            assert_eq!((run.status, run.stdout.as_str()), (3, answers), "{run}");
        }
    }

    #[test]
    fn a_full_disk_gives_one_error_and_no_warning() {
        let mut input = tempfile::NamedTempFile::new().unwrap();
        input.write_all([BRIDGE, HARD].concat().as_bytes()).unwrap();
        let mut command = ICEMAN.command();
        command.arg(input.path()).stdout(std::fs::File::create("/dev/full").unwrap());
        let stderr_text = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(stderr_text.starts_with("error: cannot write"), "{stderr_text}");
        assert_eq!(stderr_text.lines().count(), 1, "{stderr_text}");
    }
}
