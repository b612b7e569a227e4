//! The memory limit of this process's control group (cgroup), which is how Linux limits a container.
//!
//! Groups form a tree, and a group's limit also covers the groups inside it. The tree, or only a
//! branch of it, may be mounted on any folder. A group that is in no mounted branch cannot be read.
//!
//! ```text
//! /proc/self/cgroup       0::/pod/box                        our group is /pod/box
//! /proc/self/mountinfo    … /pod /groups rw - cgroup2 …      the branch /pod is on the folder /groups
//! the limits are in       /groups/box/memory.max and /groups/memory.max
//! ```

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// The lowest limit of our group and the groups above it, in bytes. `root` is the root of the file
/// system. A file that is missing, or holds the word `max`, sets no limit.
pub(super) fn memory_limit(root: &Path) -> Option<usize> {
    let read_lines = |path: &Path| read_lines_of(&root.join(path.strip_prefix("/").ok()?));
    let groups = read_lines(Path::new("/proc/self/cgroup"))?;
    let mounts = read_lines(Path::new("/proc/self/mountinfo"))?;
    // In a line of `mountinfo`, the type of the file system follows ` - `.
    let mounts = mounts.iter().filter(|mount| mount.contains(" - cgroup"));
    let files = mounts.filter_map(|mount| limit_files(mount, &groups)).flatten();
    files.filter_map(|file| read_lines(&file)?.first()?.parse().ok()).min()
}

/// Reads those lines of a file that are UTF-8. The kernel's files state no size, so `fs::read` would
/// need many small reads, and every run pays for them.
fn read_lines_of(path: &Path) -> Option<Vec<String>> {
    let lines = BufReader::new(File::open(path).ok()?).split(b'\n').map_while(Result::ok);
    Some(lines.filter_map(|line| String::from_utf8(line).ok()).collect())
}

/// The files with the limits of our group and those above it, if this line of `mountinfo` mounts
/// them. `groups` is the lines of `/proc/self/cgroup`.
fn limit_files(mount: &str, groups: &[String]) -> Option<Vec<PathBuf>> {
    let (place, file_system) = mount.split_once(" - ")?;
    // `branch` is the part of the tree of groups that is mounted, and `folder` is where.
    let (_id, _parent, _device, branch, folder) = place.split(' ').next_tuple()?;
    let (kind, _source, options) = file_system.split(' ').next_tuple()?;
    // Version 1 has a tree for each set of controllers. Version 2 has one tree, which names none.
    let (controller, file) = match kind {
        "cgroup" if options.split(',').contains(&"memory") => ("memory", "memory.limit_in_bytes"),
        "cgroup2" => ("", "memory.max"),
        _ => return None,
    };
    let group = groups.iter().find_map(|line| {
        let (_id, controllers, group) = line.splitn(3, ':').next_tuple()?;
        controllers.split(',').contains(&controller).then_some(Path::new(group))
    })?;
    let within_branch = group.strip_prefix(unescaped(branch)).ok()?;
    let folder = unescaped(folder);
    Some(within_branch.ancestors().map(|group| folder.join(group).join(file)).collect())
}

/// A path from `mountinfo`, which writes four characters in octal.
fn unescaped(path: &str) -> PathBuf {
    let escapes = [(r"\040", " "), (r"\011", "\t"), (r"\012", "\n"), (r"\134", r"\")];
    escapes.iter().fold(path.to_owned(), |path, (code, text)| path.replace(code, text)).into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The limit on a machine with these `groups`, `mounts` and other `files`.
    fn limit(groups: &str, mounts: &[&str], files: &[(&str, &str)]) -> Option<usize> {
        let root = tempfile::tempdir().unwrap();
        // A line of `mountinfo` starts with two ids and a device, which do not matter here.
        let mounts = mounts.iter().map(|mount| format!("36 27 0:32 {mount}")).join("\n");
        let from_the_kernel = [("proc/self/cgroup", groups), ("proc/self/mountinfo", &mounts)];
        for (name, text) in files.iter().chain(&from_the_kernel) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        }
        memory_limit(root.path())
    }

    #[test]
    fn the_lowest_limit_on_the_way_up_counts() {
        let nested = |outer, inner| {
            let files =
                [("g/a/memory.max", outer), ("g/a/b/c/memory.max", inner), ("g/x/memory.max", "1")];
            limit("0::/a/b/c", &["/ /g rw shared:9 - cgroup2 cgroup2 rw"], &files)
        };
        assert_eq!(nested("100", "200"), Some(100));
        assert_eq!(nested("max", "50"), Some(50));
        assert_eq!(nested("max", ""), None);
    }

    #[test]
    fn a_branch_may_be_mounted_anywhere() {
        let mounts = [
            r"/pod /my\040groups rw - cgroup2 none rw",
            "/other /other rw - cgroup2 none rw",
            "/ /disk rw - ext4 /dev/sda rw",
        ];
        let files = [
            ("my groups/box/memory.max", "256"),
            ("other/memory.max", "1"),
            ("disk/memory.max", "1"),
        ];
        assert_eq!(limit("0::/pod/box", &mounts, &files), Some(256));
        assert_eq!(limit("nonsense", &mounts, &files), None);
    }

    #[test]
    fn version_1_has_the_limit_in_the_tree_of_the_memory_controller() {
        let groups = "5:cpu:/x\n4:blkio,memory:/docker/box\n0::/x";
        let mounts = [
            "/ /cpu rw - cgroup cgroup rw,cpu",
            "/docker/box /memory ro - cgroup cgroup rw,blkio,memory",
        ];
        let files = [("memory/memory.limit_in_bytes", "300"), ("cpu/memory.limit_in_bytes", "1")];
        assert_eq!(limit(groups, &mounts, &files), Some(300));
    }
}
