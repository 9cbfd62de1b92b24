internal import CDeflate

/// By libdeflate, because zlib took a fifth of the time of a whole page.
enum Gzip {
    /// Pages repeat themselves so much that the fastest level saves nearly as many bytes as the slowest.
    /// What is fetched only once is worth more work.
    static func compress(_ bytes: [UInt8], isThorough: Bool) -> [UInt8]? {
        guard let compressor = libdeflate_alloc_compressor(isThorough ? 9 : 1) else { return nil }
        defer { libdeflate_free_compressor(compressor) }
        let packed = [UInt8](unsafeUninitializedCapacity: bytes.count) { output, count in
            count = libdeflate_gzip_compress(compressor, bytes, bytes.count, output.baseAddress, output.count)
        }
        // Nothing is written when the result would be no smaller.
        return packed.isEmpty ? nil : packed
    }
}
