import Foundation
import HubCore
import HubHTTP
import HubServices
import HubStore

extension Hub {
    package func response(with picture: Picture?, cacheControl: String) throws -> Response {
        let thumbnail = try (picture?.thumbnail).orMissing()
        return try response(withUpload: thumbnail.hash, type: "image/jpeg").with("Cache-Control", cacheControl)
    }

    /// Only what was recognised as a picture or a PDF is shown in the browser. Anything else can only be saved.
    package func response(withFileOf call: Call, as account: Account) throws -> Response {
        let upload = try upload(of: call.id("document"), as: account)
        let isShown = try upload.mediaType != "application/octet-stream" && call.fields.flag("download") != true
        // Browsers' PDF viewers do not start under the pages' own policy.
        return try response(withUpload: upload.hash, type: upload.mediaType)
            .named(upload.name.text, isShown: isShown).with(
                "Content-Security-Policy", "script-src 'none'; frame-ancestors 'self'")
    }

    package func response(withOriginalOf idea: Idea.ID, as account: Account) throws -> Response {
        let upload = try store.read(as: account) { try $0.uploads.original(of: idea) }
        return try response(withUpload: upload.hash, type: upload.mediaType)
            .with("Cache-Control", "private, max-age=31536000, immutable")
    }

    /// A file never changes, so its pages can be cached.
    package func response(withPageOf call: Call, as account: Account) throws -> Response {
        let upload = try upload(of: call.id("pdf"), as: account)
        let page = try Int(call.parameter("page") as String).orMissing()
        return Response(type: "image/jpeg", try pdfPages.picture(ofPage: page, in: upload))
            .with("Cache-Control", "private, max-age=31536000, immutable")
    }

    package func response(exporting project: Project.ID?, as account: Account) throws -> Response {
        let name = try store.read(as: account) { workspace in
            try project.map { try workspace.find($0).name.text } ?? "CreativityHub"
        }
        return Response(file: try export(project, as: account), type: "application/zip").named(
            "\(name) \(account.day(at: store.clock()).text).zip", isShown: false)
    }

    package func response(as account: Account, _ make: (Workspace) throws -> Download) throws -> Response {
        Response(try store.read(as: account, make))
    }

    private func upload(of id: Document.ID, as account: Account) throws -> Upload {
        try store.read(as: account) { workspace in
            try workspace.documents.detail(of: workspace.find(id)).upload.orMissing()
        }
    }

    private func response(withUpload hash: UploadHash, type: String) throws -> Response {
        guard access(folder.path(of: hash), R_OK) == 0 else { throw Refusal(.missingFile) }
        return Response(file: folder.path(of: hash), type: type)
    }
}

extension Response {
    package init(_ download: Download) {
        self = Response(type: download.mediaType, download.bytes).named(download.name, isShown: false)
    }

    fileprivate func named(_ name: String, isShown: Bool) -> Response {
        let safe = String(name.map { "/\\:*?\"<>|".contains($0) ? "-" : $0 }.suffix(150))
        return with(
            "Content-Disposition", "\(isShown ? "inline" : "attachment"); filename*=UTF-8''\(URLCoding.encode(safe))")
    }
}

extension Request {
    /// Whether the answer waits on another server, or on long work. Those must not hold up the rest.
    package var takesLong: Bool {
        path.last?.hasSuffix(".pdf") == true || path.last == "export.zip" || path.first == "openid"
            || path.contains("backups") || path.last?.hasPrefix("manuscript.") == true
            || path.last == "todays-rates" || path.contains("youtube")
            || ((path.contains("services") || path.last == "phone") && !isRead) || path.contains("pages")
            || (path.contains("imports") && path.last != "progress")
    }
}
