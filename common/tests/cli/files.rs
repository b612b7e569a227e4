//! No command harms a file.

use common::judge::testing::Folder;

use crate::{JUGS, TASK};

const FILES: [(&str, &str); 8] = [
    ("a.in", TASK),
    ("b.in", "2 3 1\n"),
    ("a.out", "B<a<B<\n"),
    ("b.out", "Case 1: R\n"),
    ("hint", "case 3 needs a bridge first\n"),
    ("plan", "case 3: after 2 moves he needs a bridge\n"),
    ("diary", "cannot read the statement: ask the coach\n"),
    ("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\"></svg>\n"),
];

fn assert_unchanged(folder: &Folder, more_files: usize) {
    assert_eq!(FILES.map(|(name, _)| folder.read(name)), FILES.map(|(_, text)| text));
    assert_eq!(folder.path().read_dir().unwrap().count(), FILES.len() + more_files);
}

#[test]
fn an_input_or_a_file_of_another_kind_is_never_replaced() {
    for (line, victim) in [
        ("$BIN check a.in a.out a.out b.out", "b.out"),
        ("$BIN check a.in a.out a.out hint", "hint"),
        ("$BIN check a.in a.out a.out plan", "plan"),
        ("$BIN check a.in a.out a.out diary", "diary"),
        ("$BIN show --svg logo.svg a.in", "logo.svg"),
        ("$BIN check a.in a.out a.out a.out", "a.out"),
        ("$BIN check a.in missing a.out missing", "missing"),
        ("$BIN show --svg a.in b.in", "a.in"),
        ("$BIN show --svg a.in < a.in", "a.in"),
        ("ln a.in link; $BIN show a.in --svg link; s=$?; rm link; exit $s", "link"),
        ("$BIN validate a.in --testOverviewLogFileName a.in", "a.in"),
        ("$BIN validate a.in --testCase 1 --testCaseFileName a.in", "a.in"),
        ("$BIN validate a.in --testOverviewLogFileName new --testMarkupFileName hint", "hint"),
    ] {
        let folder = JUGS.folder(&FILES);
        let run = folder.bash(line);
        assert!(run.status != 0 && run.stderr.contains(&format!("cannot write {victim}")), "{run}");
        assert_unchanged(&folder, 0);
    }
}

#[test]
fn an_older_output_an_empty_file_and_a_stream_may_be_written() {
    let folder = JUGS.folder(&FILES);
    let run = folder.bash(
        "set -e; : >empty; $BIN show b.in --svg picture
        for output in b.out missing hint; do ! $BIN check a.in $output a.out report; done
        for test in hint missing . empty; do ! $BIN check $test a.out a.out report; done
        ! $BIN check a.in a.out b.out report -appes; ! $BIN check a.in a.out b.out report
        $BIN check a.in a.out a.out report; $BIN check a.in a.out a.out empty
        $BIN show a.in --svg /dev/stdout",
    );
    assert_eq!((run.status, &*run.stdout), (0, "<svg>6</svg>\n"), "{run}");
    let written = ["picture", "report", "empty"].map(|name| folder.read(name));
    assert_eq!(written, ["<svg>2</svg>\n", "1 case\n", "1 case\n"]);
    assert_unchanged(&folder, 3);
}

#[test]
fn a_file_is_written_in_place_and_keeps_its_hard_links() {
    for older in ["", "case 1: the output ends before its answer\n"] {
        let folder = JUGS.folder(&[("a.in", TASK), ("a.out", "B<a<B<\n"), ("fixed/report", older)]);
        let run = folder.bash(
            "ln fixed/report link; chmod -w fixed
            $BIN check a.in a.out a.out fixed/report; chmod +w fixed",
        );
        assert_eq!(folder.read("link"), "1 case\n", "{run}");
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let folder = JUGS.folder(&[("report", "2 cases\n")]);
    // The heavy test's answer and the new report are over the limit of 512 bytes.
    let run = folder.bash(
        "set -o posix; ulimit -f 1; $BIN gen --seed 1 --suite .
        long=$(printf 'folder/%.0s' {1..99}); echo 3 5 4 | $BIN check - $long /dev/null report",
    );
    assert_eq!(run.stderr.matches("cannot write").count(), 2, "{run}");
    assert_eq!(folder.read("report"), "2 cases\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(folder.bash("$BIN gen --seed 1 --suite .").status, 0);
}

#[test]
fn a_program_with_files_changes_only_copies() {
    let names = ["work/task.in", "work/task.out", "work/data/deep/log", "logs/run", "outside"];
    let folder = JUGS.folder(&names.map(|name| (name, "mine")));
    let run = folder.bash(
        "ln -s $PWD/outside work/link; truncate -s 100M work/huge; cd work
        echo 'echo debugging; $BIN task.in >task.out' >../above.sh
        $BIN stress --timeout 60 --runs 2 --files task.in task.out -- sh -c '
            test -s data/deep/log -a -s link || exit
            for file in data/deep/log ../logs/run link huge new; do echo lost >$file; done 2>&-
            . $0' ../above.sh && test -s huge -a ! -e new && stat -c %s huge",
    );
    assert_eq!((run.status, &*run.stdout), (0, "104857600\n"), "{run}");
    assert!(run.stderr.contains("not copied, so the program will not find it: ./huge"), "{run}");
    assert_eq!(names.map(|name| folder.read(name)), ["mine"; 5]);
}
