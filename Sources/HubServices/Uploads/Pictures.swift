import Foundation
import HubCore
import HubFormats
import HubStore

/// Takes pictures into the uploads folder and makes their thumbnails.
/// libvips does the decoding in a child process, where a bad picture can harm nothing.
package struct Pictures: Sendable {
    let folder: DataFolder

    /// Checks the file at `path` and moves it into the uploads folder.
    package func accept(fileAt path: String) throws -> Upload {
        let format = try check(fileAt: path)
        return try keep(fileAt: path, as: format)
    }

    /// For a picture from another site, of which only a thumbnail is kept.
    func acceptThumbnail(of bytes: [UInt8]) throws -> Upload {
        let path = folder.newTemporaryPath()
        defer { unlink(path) }
        try Data(bytes).write(to: URL(fileURLWithPath: path))
        _ = try check(fileAt: path)
        return try makeThumbnail(ofFileAt: path)
    }

    /// An upright JPEG with no metadata, so with no location.
    func makeThumbnail(ofFileAt source: String) throws -> Upload {
        let path = folder.newTemporaryPath() + ".jpg"
        defer { unlink(path) }
        let target = "\(path)[Q=80,strip,optimize_coding,background=255]"
        _ = try vips([
            "vips", "thumbnail", source, target, "1000", "--height", "1400", "--size", "down", "--export-profile",
            "srgb",
        ])
        let (width, height) = try size(ofFileAt: path)
        var upload = try keep(fileAt: path, as: .jpeg)
        upload.thumbnail = Picture.Thumbnail(hash: upload.hash, width: width, height: height)
        return upload
    }

    private func check(fileAt path: String) throws -> PictureFormat {
        let start = try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: 12) ?? Data()
        guard let format = PictureFormat(sniffing: Array(start)) else { throw Refusal(.notAPicture) }
        let (width, height) = try size(ofFileAt: path)
        guard width * height <= Limit.picturePixels else { throw Refusal(.overLimit(.picture)) }
        return format
    }

    /// Reads only the header, which libvips prints as "PATH: 640x480 uchar, …".
    private func size(ofFileAt path: String) throws -> (width: Int, height: Int) {
        let sides = try vips(["vipsheader", path]).dropFirst(path.count + 2).prefix { $0 != " " }.split(separator: "x")
        guard sides.count == 2, let width = Int32(sides[0]), let height = Int32(sides[1]) else {
            throw Refusal(.notAPicture)
        }
        return (Int(width), Int(height))
    }

    /// The file and its name are on disk before any record can refer to it.
    private func keep(fileAt path: String, as format: PictureFormat) throws -> Upload {
        let file = try FileHandle(forUpdating: URL(fileURLWithPath: path))
        let hash = UploadHash(stored: try Crypto.hash(of: file))
        try file.synchronize()
        let uploads = open(folder.uploadsPath, O_RDONLY | O_CLOEXEC)
        defer { close(uploads) }
        guard rename(path, folder.path(of: hash)) == 0, fsync(uploads) == 0 else {
            throw POSIXError(.init(rawValue: errno) ?? .EIO)
        }
        return Upload(hash: hash, mediaType: format.rawValue, size: Int(try file.offset()))
    }

    private func vips(_ arguments: [String]) throws -> String {
        do {
            return try ChildProcess.run(
                arguments, environment: ["VIPS_BLOCK_UNTRUSTED=1", "VIPS_CONCURRENCY=1"], timeLimit: .seconds(30))
        } catch ChildProcess.Failure.failed, ChildProcess.Failure.timedOut {
            throw Refusal(.notAPicture)
        }
    }
}
