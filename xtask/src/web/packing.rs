//! Packs a WebAssembly program with LZMA, which `crates/web-unpacker` unpacks.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaReader, LzmaWriter};

use super::Build;
use crate::files;

/// Packs the program. That takes seconds, so the last result is `kept`.
pub fn packed(program: &[u8], kept: &Path, kind: Build) -> Result<Vec<u8>> {
    let last = files::read(kept).unwrap_or_default();
    if unpacked(&last).is_ok_and(|unpacked| unpacked == program) {
        return Ok(last);
    }
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options(program, kind), Some(program.len() as u64))?;
    writer.write_all(program)?;
    let packed = writer.finish()?;
    files::write(kept, &packed)?;
    Ok(packed)
}

fn options(program: &[u8], kind: Build) -> LzmaOptions {
    let (nice_len, depth_limit) = match kind {
        Build::Release => (LzmaOptions::NICE_LEN_MAX, 512),
        Build::Quick => (16, 4),
    };
    let dict_size = program.len().next_power_of_two().max(lzma_rust2::DICT_SIZE_MIN as usize) as u32;
    // WebAssembly's instructions are not aligned, so a byte's position says nothing about it.
    LzmaOptions { dict_size, nice_len, depth_limit, lc: 4, pb: 0, ..LzmaOptions::with_preset(6) }
}

fn unpacked(packed: &[u8]) -> Result<Vec<u8>> {
    let mut program = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut program)?;
    Ok(program)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_result_is_used_only_for_the_same_program() {
        let folder = tempfile::tempdir().unwrap();
        let kept = folder.path().join("program.lzma");
        for program in [b"one program ".repeat(99), b"another ".repeat(99), b"another ".repeat(99)] {
            let packed = packed(&program, &kept, Build::Quick).unwrap();
            assert!(packed.len() < 99);
            assert_eq!(unpacked(&packed).unwrap(), program);
        }
    }
}
