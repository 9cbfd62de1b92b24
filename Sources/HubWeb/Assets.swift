import HubBrowser
import HubCore
import HubHTTP
import HubServices

/// The style sheets, scripts and icons. Their addresses hold a hash of them all, so they can be cached for ever.
enum Assets {
    private static let types = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
        "wasm": "application/wasm", "png": "image/png", "webmanifest": "application/manifest+json",
    ]
    private static let worker = "service-worker.js"

    private static let files = Dictionary(uniqueKeysWithValues: Scripts.files.map { ($0.path, $0.bytes) })
        .merging(ownFiles) { script, _ in script }

    /// The style sheets are joined in the order of their names. Today does without those in `later/`, so that it comes sooner.
    private static var ownFiles: [String: [UInt8]] {
        var files: [String: [UInt8]] = [:]
        for path in EmbeddedAssets.paths.sorted() {
            let name = path.hasPrefix("styles/later/") ? "later.css" : path.hasSuffix(".css") ? "app.css" : path
            files[name, default: []] += EmbeddedAssets.contents(of: path) ?? []
        }
        // These must come last, whichever sheets a page has.
        files["later.css"]? += EmbeddedAssets.contents(of: "styles/8-states.css") ?? []
        return files
    }

    static let version = String(
        Crypto.hash(files.sorted { $0.key < $1.key }.flatMap { Array($0.key.utf8) + $0.value }).prefix(12))
    /// Those that every page needs. Other behaviours, and the editor, are loaded by the pages that have them.
    static let scripts: [String] = {
        let main = String(decoding: files["scripts/main.js"] ?? [], as: UTF8.self)
        let shared = files.keys.filter {
            $0.hasPrefix("scripts/shared/") && main.contains($0.dropFirst("scripts/".count))
        }
        return (shared.sorted() + ["scripts/installing.js"]).map(address)
    }()

    static func address(_ path: String) -> String { "/assets/\(version)/\(path)" }

    fileprivate static func response(to request: Request) throws -> Response {
        let path = request.path.dropFirst(2).joined(separator: "/")
        guard request.path[1] == version, let type = path.split(separator: ".").last.flatMap({ types[String($0)] })
        else {
            throw Refusal(.missing)
        }
        return Response(type: type, try files[path].orMissing()).with(
            "Cache-Control", "public, max-age=31536000, immutable")
    }

    /// The worker is told what to keep. That also changes its text with each release, which makes browsers update it.
    fileprivate static func serviceWorker() throws -> Response {
        let kept = files.keys.filter { $0 != worker && !$0.hasSuffix(".png") }.sorted().map { JSON.string(address($0)) }
        let release: JSON = [
            "version": .string(version), "assets": .array(kept), "offlinePage": .string(Address.offline),
            "keeping": .string(Address.keeping), "events": .string(Address.events),
            "queryless": [.string(Address.search), .string(Address.capture), .string(Address.tags)],
        ]
        let source =
            try Array("const RELEASE = ".utf8) + release.encoded() + Array(";\n".utf8) + files[worker].orMissing()
        return Response(type: "text/javascript; charset=utf-8", source).with("Cache-Control", "no-cache")
    }
}

extension Routes {
    mutating func addAssets() {
        for pattern in [
            "/assets/:version/:file", "/assets/:version/:folder/:file", "/assets/:version/:folder/:subfolder/:file",
        ] {
            add("GET", pattern, .asset(Assets.response))
        }
        add("GET", "/service-worker.js", .asset { _ in try Assets.serviceWorker() })
        direct("GET", Address.offline) { _, visit in
            visit.html(
                PlainFrame(title: L(.offlineTitle), language: visit.language) {
                    EmptyState(.cloud, L(.offlineTitle), L(.offlinePageMissing), isPage: true) {
                        LinkButton(L(.today), to: Address.today)
                    }
                })
        }
    }
}
