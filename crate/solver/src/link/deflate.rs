//! The deflated stream that both versions of a link end in.

use alloc::{boxed::Box, vec, vec::Vec};
use core::cmp;

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};

/// A compressor's tables take longer to allocate than a small map takes to compress, so whoever
/// makes many links keeps one of these.
#[derive(Default)]
pub struct Deflater {
    usual: Option<Box<CompressorOxide>>,
    fixed: Option<Box<CompressorOxide>>,
}

impl Deflater {
    /// On a small map, a table of Huffman codes can cost more than it saves, so both ways are tried.
    pub(super) fn deflate(&mut self, bits: &[u8]) -> Vec<u8> {
        let usual = compress(&mut self.usual, CompressionStrategy::Default, bits);
        let has_fixed_codes = usual.first().is_some_and(|header| header & 0b110 == 0b010);
        if has_fixed_codes || bits.len() >= 4096 {
            return usual;
        }
        cmp::min_by_key(
            usual,
            compress(&mut self.fixed, CompressionStrategy::Fixed, bits),
            Vec::len,
        )
    }
}

fn compress(
    kept: &mut Option<Box<CompressorOxide>>,
    strategy: CompressionStrategy,
    bits: &[u8],
) -> Vec<u8> {
    if let Some(state) = kept {
        state.reset();
    }
    let flags = create_comp_flags_from_zip_params(9, -15, strategy as i32);
    let state = kept.get_or_insert_with(|| Box::new(CompressorOxide::new(flags)));
    let mut stream = Vec::new();
    compress_to_output(state, bits, TDEFLFlush::Finish, |part| {
        stream.extend_from_slice(part);
        true
    });
    stream
}

/// Inflates no further than `length`, and accepts neither less nor leftovers.
pub fn inflate_exactly(deflated: &[u8], length: usize) -> Option<Vec<u8>> {
    let (mut state, mut bytes) = (Box::<DecompressorOxide>::default(), vec![0; length]);
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let result = decompress(&mut state, deflated, &mut bytes, 0, flags);
    (result == (TINFLStatus::Done, deflated.len(), length)).then_some(bytes)
}
