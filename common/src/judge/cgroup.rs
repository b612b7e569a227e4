//! The memory limit of this process's control group (cgroup), which is how Linux limits a container.
//!
//! Groups form a tree, and each is a folder. Two files say where our folder is:
//!
//! ```text
//! /proc/self/cgroup      0::/pod/box                             our path in the tree
//! /proc/self/mountinfo   … /pod /sys/fs/cgroup … - cgroup2 …     the subtree /pod is mounted here
//! so our limit is in     /sys/fs/cgroup/box/memory.max
//! ```
//!
//! The limit of a group also covers the groups inside it, so the lowest limit on the way up counts.
//! Version 1 of the interface has a separate tree for memory, and another name for the file.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    V1,
    V2,
}

/// A place where the tree of groups, or a part of it, is mounted.
struct Mount {
    version: Version,
    /// The group at the top of the mounted part.
    top_group: PathBuf,
    folder: PathBuf,
}

/// The lowest limit of our group and the groups above it, in bytes. `root` is the root of the file
/// system. A file that is missing or cannot be parsed sets no limit.
pub(super) fn memory_limit(root: &Path) -> Option<usize> {
    let groups = read_text(&root.join("proc/self/cgroup"))?;
    let mounts = read_text(&root.join("proc/self/mountinfo"))?;
    let mut limits = Vec::new();
    for mount in mounts.lines().filter_map(parse_mount) {
        let Some(group) = own_group(&groups, mount.version) else { continue };
        let Ok(below_top) = group.strip_prefix(&mount.top_group) else { continue };
        let file = match mount.version {
            Version::V1 => "memory.limit_in_bytes",
            Version::V2 => "memory.max",
        };
        for ancestor in below_top.ancestors() {
            let text = read_text(&root.join(&mount.folder).join(ancestor).join(file));
            // A group without a limit has the word `max` here, or in version 1 a huge number.
            limits.extend(text.and_then(|text| text.trim().parse::<usize>().ok()));
        }
    }
    limits.into_iter().min()
}

/// Parses a line of `mountinfo`, if it mounts groups that can limit memory. The line's form is
/// `ID PARENT DEVICE TOP FOLDER … - TYPE SOURCE OPTIONS`.
fn parse_mount(line: &str) -> Option<Mount> {
    let (place, file_system) = line.split_once(" - ")?;
    let version = match file_system.split(' ').collect::<Vec<_>>()[..] {
        ["cgroup2", ..] => Version::V2,
        ["cgroup", _, options] if lists_memory(options) => Version::V1,
        _ => return None,
    };
    // The kernel writes a space or a backslash in a path as an octal code.
    let mut paths =
        place.split(' ').skip(3).map(|path| path.replace(r"\040", " ").replace(r"\134", r"\"));
    let top_group = paths.next()?.into();
    let folder = paths.next()?.trim_start_matches('/').into();
    Some(Mount { version, top_group, folder })
}

/// Our path in the tree of this `version`. Each line of `groups` is `ID:CONTROLLERS:PATH`.
fn own_group(groups: &str, version: Version) -> Option<&Path> {
    groups.lines().find_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let is_wanted = match version {
            Version::V1 => lists_memory(controllers),
            Version::V2 => controllers.is_empty(),
        };
        is_wanted.then_some(Path::new(path))
    })
}

fn lists_memory(list: &str) -> bool {
    list.split(',').any(|name| name == "memory")
}

/// Reads a file, and replaces any bytes that are not UTF-8. An unrelated mount may have such bytes
/// in its path, and the other lines must still be read.
fn read_text(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    const V2: &str = "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n\
        30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n";

    /// The limit on a made-up system. The paths of `limits` are below `/sys/fs/cgroup`.
    fn limit(groups: &str, mounts: &str, limits: &[(&str, &str)]) -> Option<usize> {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        };
        write("proc/self/cgroup", groups);
        write("proc/self/mountinfo", mounts);
        for (path, text) in limits {
            write(&format!("sys/fs/cgroup/{path}"), text);
        }
        memory_limit(root.path())
    }

    #[test]
    fn a_container_sees_its_own_group_at_the_top() {
        assert_eq!(limit("0::/", V2, &[("memory.max", "268435456")]), Some(256 << 20));
    }

    #[test]
    fn the_lowest_limit_of_nested_groups_counts() {
        for (outer, inner, lowest) in [("100", "max", 100), ("100", "200", 100), ("200", "50", 50)]
        {
            let files =
                [("a/memory.max", outer), ("a/b/c/memory.max", inner), ("x/memory.max", "1")];
            assert_eq!(limit("0::/a/b/c", V2, &files), Some(lowest));
        }
    }

    #[test]
    fn version_1_is_read_from_the_memory_tree() {
        let groups = "5:cpu,cpuacct:/x\n4:memory:/a/b\n0::/x";
        let mounts = "31 30 0:27 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw\n\
            32 30 0:28 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct\n\
            33 30 0:29 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory";
        let files = [
            ("memory/a/b/memory.limit_in_bytes", "9223372036854771712"),
            ("memory/a/memory.limit_in_bytes", "300"),
            ("memory/x/memory.limit_in_bytes", "1"),
            ("cpu/a/memory.limit_in_bytes", "2"),
        ];
        assert_eq!(limit(groups, mounts, &files), Some(300));
    }

    #[test]
    fn a_mount_may_show_only_a_part_of_the_tree() {
        let mounts =
            r"33 30 0:29 /my\040box\134x2d1 /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory";
        let files =
            [("memory/memory.limit_in_bytes", "300"), ("memory/job/memory.limit_in_bytes", "70")];
        assert_eq!(limit(r"4:memory:/my box\x2d1", mounts, &files), Some(300));
        assert_eq!(limit(r"4:memory:/my box\x2d1/job", mounts, &files), Some(70));
        assert_eq!(limit("4:memory:/elsewhere", mounts, &files), None);
    }

    #[test]
    fn missing_or_odd_files_set_no_limit() {
        assert_eq!(memory_limit(tempfile::tempdir().unwrap().path()), None);
        assert_eq!(limit("0::/a", V2, &[]), None);
        assert_eq!(limit("0::/a", V2, &[("a/memory.max", "max"), ("memory.max", "")]), None);
        assert_eq!(limit("nonsense", "x - cgroup2", &[("memory.max", "1")]), None);
    }
}
