//! The formats and limits of Magic Board's judges.

use std::time::Duration;

use common::judge::{JudgeFacts, JudgeLimits, OtherFormat};

use crate::Width;

const HDU_SAMPLE: OtherFormat = OtherFormat {
    flag: "--format hdu",
    input: "12345678\n17245368\n12345678\n82754631\n",
    output: "C\nAC\n",
};
const USACO_SAMPLE: OtherFormat =
    OtherFormat { flag: "--format usaco", input: "2 6 8 4 5 7 3 1\n", output: "7\nBCABCCB\n" };

/// HDU's judge. It has only one width, so its limits hold for no other.
pub(super) fn hdu(width: Width) -> JudgeFacts {
    let limits = |seconds, memory_mib| JudgeLimits {
        time: Duration::from_secs(seconds),
        memory_mib: Some(memory_mib),
        ..JudgeLimits::DEFAULT
    };
    let facts = of_any_judge("boards such as `12345678`, one a line: a start, then its target");
    if width != Width::JUDGE {
        return JudgeFacts { flags: format!(" --width {}", width.columns()), ..facts };
    }
    JudgeFacts {
        limits: limits(5, 32),
        java_limits: Some(limits(10, 64)),
        other_format: Some(USACO_SAMPLE),
        ..facts
    }
}

/// USACO's format. It has two judges, whose limits differ, so it keeps the default limits.
pub(super) fn usaco(width: Width) -> JudgeFacts {
    let mut facts = of_any_judge("one target, such as `2 6 8 4 5 7 3 1`");
    facts.max_cases = 1;
    facts.flags += " --format usaco";
    if width == Width::JUDGE {
        facts.other_format = Some(HDU_SAMPLE);
    } else {
        facts.flags += &format!(" --width {}", width.columns());
    }
    facts
}

fn of_any_judge(input: &'static str) -> JudgeFacts {
    JudgeFacts {
        advice_on_files: "for USACO's files, use `--format usaco --files msquare.in msquare.out`",
        ..JudgeFacts::new(input)
    }
}
