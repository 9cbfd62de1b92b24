internal import CZip
import Foundation

/// Makes a zip file with libzip, which reads the files that it was given only when it is closed.
package final class ZipWriter {
    private var handle: OpaquePointer?
    private var names: Set<String> = []

    package init(path: String) throws {
        handle = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, nil)
        if handle == nil { throw POSIXError(.init(rawValue: errno) ?? .EIO) }
    }

    deinit { if let handle { zip_discard(handle) } }

    package func add(_ bytes: [UInt8], as name: String) throws {
        let copy = malloc(max(1, bytes.count))
        copy?.copyMemory(from: bytes, byteCount: bytes.count)
        try add(zip_source_buffer(handle, copy, UInt64(bytes.count), 1), as: name, isPacked: true)
    }

    /// Uploads are mostly packed already.
    package func add(fileAt path: String, as name: String, isPacked: Bool = false) throws {
        try add(zip_source_file(handle, path, 0, 0), as: name, isPacked: isPacked)
    }

    package func close() throws {
        guard zip_close(handle) == 0 else {
            throw POSIXError(.init(rawValue: zip_error_code_system(zip_get_error(handle))) ?? .EIO)
        }
        handle = nil
    }

    /// What people typed, as one part of a path that is safe on any system.
    package static func safe(_ name: String) -> String {
        let plain = String(
            name.unicodeScalars.prefix(60).map {
                "/\\:*?\"<>|".unicodeScalars.contains($0) || $0.value < 32 ? "-" : Character($0)
            }
        ).trimmingCharacters(in: [".", " "])
        return plain.isEmpty ? "-" : plain
    }

    private func add(_ source: OpaquePointer?, as wanted: String, isPacked: Bool) throws {
        let stem = wanted.prefix(upTo: wanted.lastIndex(of: ".") ?? wanted.endIndex)
        let name =
            (1...).lazy.map { $0 == 1 ? wanted : "\(stem) (\($0))\(wanted[stem.endIndex...])" }.first {
                names.insert($0.lowercased()).inserted
            } ?? wanted
        let index = zip_file_add(handle, name, source, ZIP_FL_ENC_UTF_8)
        guard index >= 0 else { throw POSIXError(.EIO) }
        zip_set_file_compression(handle, UInt64(index), isPacked ? ZIP_CM_DEFLATE : ZIP_CM_STORE, isPacked ? 6 : 0)
    }
}
