use common::judge::testing::snapshots;

use crate::{EQUAL, MAGIC, SAMPLE, WIDE};

snapshots! {
    answer: MAGIC.run("show --case 2", SAMPLE),
    moves_that_miss: MAGIC.run("show --width 5 --moves BC", WIDE),
    equal_boards: MAGIC.run("show", EQUAL),
}

#[test]
fn the_picture_in_the_docs_is_current() {
    MAGIC.run("show picture.in --svg -", "").assert_draws("picture.svg");
}
