import Foundation
import HubCore
import HubFormats
import HubStore

/// Takes pictures into the uploads folder and makes their thumbnails.
/// libvips does the decoding in a child process, where a bad picture can harm nothing.
package struct Pictures: Sendable {
    let folder: DataFolder

    /// Checks the file at `path` and moves it into the uploads folder.
    func accept(fileAt path: String) throws -> Upload {
        try folder.keep(fileAt: path, as: check(fileAt: path).rawValue)
    }

    /// Large enough for small print to be read.
    func acceptCleanCopy(ofFileAt path: String) throws -> Upload {
        _ = try check(fileAt: path)
        return try copy(fileAt: path, within: (3_000, 6_000)).upload
    }

    /// For a picture from another site, of which only a thumbnail is kept.
    func acceptThumbnail(of bytes: [UInt8]) throws -> Upload {
        let path = folder.newTemporaryPath()
        defer { unlink(path) }
        try Data(bytes).write(to: URL(fileURLWithPath: path))
        _ = try check(fileAt: path)
        return try makeThumbnail(ofFileAt: path)
    }

    func makeThumbnail(ofFileAt source: String) throws -> Upload {
        var (upload, width, height) = try copy(fileAt: source, within: (1_000, 1_400))
        upload.thumbnail = Picture.Thumbnail(hash: upload.hash, width: width, height: height)
        return upload
    }

    func cleanCopy(ofFileAt source: String, within box: (width: Int, height: Int)) throws -> [UInt8] {
        try withCopy(ofFileAt: source, within: box) { Array(try Data(contentsOf: URL(fileURLWithPath: $0))) }
    }

    func withCheckedCopy<Result>(
        ofFileAt source: String, within box: (width: Int, height: Int), _ use: (_ path: String) throws -> Result
    ) throws -> Result {
        _ = try check(fileAt: source)
        return try withCopy(ofFileAt: source, within: box, use)
    }

    private func copy(fileAt source: String, within box: (width: Int, height: Int)) throws -> (
        upload: Upload, width: Int, height: Int
    ) {
        try withCopy(ofFileAt: source, within: box) { path in
            let (width, height) = try size(ofFileAt: path)
            return (try folder.keep(fileAt: path, as: PictureFormat.jpeg.rawValue), width, height)
        }
    }

    /// The copy is an upright JPEG with no metadata, so with no location.
    private func withCopy<Result>(
        ofFileAt source: String, within box: (width: Int, height: Int), _ use: (_ path: String) throws -> Result
    ) throws -> Result {
        let path = folder.newTemporaryPath() + ".jpg"
        defer { unlink(path) }
        let target = "\(path)[Q=80,strip,optimize_coding,background=255]"
        _ = try vips([
            "vips", "thumbnail", source, target, String(box.width), "--height", String(box.height), "--size", "down",
            "--export-profile", "srgb",
        ])
        return try use(path)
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

    private func vips(_ arguments: [String]) throws -> String {
        do {
            return try ChildProcess.run(
                arguments, environment: ["VIPS_BLOCK_UNTRUSTED=1", "VIPS_CONCURRENCY=1"], timeLimit: .seconds(30))
        } catch ChildProcess.Failure.failed, ChildProcess.Failure.timedOut {
            throw Refusal(.notAPicture)
        }
    }
}
