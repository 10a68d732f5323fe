//! The package for Debian and its relatives.

use anyhow::{Context, Result, bail};
use md5::Md5;

use super::archive;
use super::contents::{Contents, PROGRAM_MODE};
use super::download::{Download, checksum_line};
use super::release::Release;
use crate::notices;
use crate::packages::run_time_libraries;
use crate::targets::processor;

const CONTROL: &str = include_str!("../../packaging/debian/control");
const CHANGELOG: &str = include_str!("../../packaging/debian/changelog");
const COPYRIGHT: &str = include_str!("../../packaging/debian/copyright");
const LINTIAN_OVERRIDES: &str = include_str!("../../packaging/debian/lintian-overrides");

/// The package's maintainer. The format demands an address, and the project has none.
const MAINTAINER: &str = "The Piecewise authors <nobody@piecewise.invalid>";

/// Makes the package. `prefix` is what goes under `/usr`.
pub fn package(release: &Release, mut prefix: Contents) -> Result<Download> {
    // A tilde sorts a pre-release before its release.
    let (version, architecture) = (release.version.replace('-', "~"), architecture(&release.triple)?);
    let [date, year] = ["%a, %d %b %Y %T +0000", "%Y"].map(|format| release.date.strftime(format).to_string());
    let changelog = [("VERSION", &*version), ("MAINTAINER", MAINTAINER), ("DATE", &date)];
    prefix.add("share/doc/piecewise/changelog.gz", archive::gzip(release.fill(CHANGELOG, &changelog).as_bytes())?);
    let copyright = [("YEAR", &*year), ("MIT", release.mit_licence.trim_end())];
    prefix.add("share/doc/piecewise/copyright", release.fill(COPYRIGHT, &copyright));
    prefix.add(&format!("share/doc/piecewise/{}", notices::FILE_NAME), &*release.notices);
    prefix.add("share/lintian/overrides/piecewise", LINTIAN_OVERRIDES);
    let data = prefix.inside("usr");

    let kibibytes = data.files().map(|(_, file)| file.bytes.len().div_ceil(1024)).sum::<usize>() + data.folders().len();
    let fields = [
        ("VERSION", &*version),
        ("ARCHITECTURE", architecture),
        ("MAINTAINER", MAINTAINER),
        ("KIBIBYTES", &kibibytes.to_string()),
        ("DEPENDS", &depends(&data)?),
    ];
    let mut control = Contents::default();
    control.add("control", release.fill(CONTROL, &fields));
    control.add("md5sums", String::from_iter(data.files().map(|(path, file)| checksum_line::<Md5>(path, &file.bytes))));

    let members = [
        ("debian-binary", &b"2.0\n"[..]),
        ("control.tar.gz", &archive::tar_gz(&control, release.date)?),
        ("data.tar.gz", &archive::tar_gz(&data, release.date)?),
    ];
    Ok(Download { name: format!("piecewise_{version}_{architecture}.deb"), bytes: archive::ar(&members, release.date) })
}

fn architecture(triple: &str) -> Result<&'static str> {
    Ok(match processor(triple) {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "i686" => "i386",
        "armv7" => "armhf",
        "powerpc64le" => "ppc64el",
        "riscv64gc" => "riscv64",
        other => bail!("Debian's name for the {other} processor is not known"),
    })
}

fn depends(data: &Contents) -> Result<String> {
    let programs = data.files().filter(|(_, file)| file.mode == PROGRAM_MODE);
    let glibc = programs.filter_map(|(_, file)| newest_glibc(&file.bytes)).max();
    let (major, minor) = glibc.context("the programs do not use glibc, as those of a Debian package must")?;
    let libraries = run_time_libraries().join(", ");
    Ok(format!("libc6 (>= {major}.{minor}), libgcc-s1, {libraries}, mesa-vulkan-drivers | vulkan-icd"))
}

/// The newest glibc that a program needs, read from the versions of the symbols that it takes from that library.
fn newest_glibc(program: &[u8]) -> Option<(u32, u32)> {
    const MARK: &[u8] = b"\0GLIBC_";
    let version_at = |start: usize| {
        let version = program[start + MARK.len()..].split(|&byte| byte == 0).next()?;
        let mut numbers = str::from_utf8(version).ok()?.split('.').map(|number| number.parse().ok());
        Some((numbers.next()??, numbers.next()??))
    };
    memchr::memmem::find_iter(program, MARK).filter_map(version_at).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glibc_versions_are_compared_as_numbers() {
        assert_eq!(newest_glibc(b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.9\0GLIBC_PRIVATE\0GLIBC_"), Some((2, 34)));
        assert_eq!(newest_glibc(b"\0GCC_3.0\0"), None);
    }
}
