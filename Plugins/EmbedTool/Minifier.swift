import Foundation

/// The files of a folder, with its scripts and style sheets as esbuild shortens them. Modules stay apart, and keep their names.
func minified(_ paths: [String], in folder: URL, workingIn scratch: URL) throws -> [(path: String, data: Data)] {
    let sources = paths.filter { $0.hasSuffix(".js") || $0.hasSuffix(".css") }
    if !sources.isEmpty {
        let options = [
            "--minify-whitespace", "--charset=utf8", "--log-level=error", "--outbase=.", "--outdir=\(scratch.path)",
        ]
        try run(["esbuild"] + options + sources, in: folder)
    }
    if sources.contains(editorLibrary) { try bundleEditor(in: folder, to: scratch) }
    return try paths.map { path in
        (path, try Data(contentsOf: (sources.contains(path) ? scratch : folder).appending(path: path)))
    }
}

private let editorLibrary = "scripts/editor/library.js"

/// Puts the packages that bin/setup has fetched into the one module that names them. Without them, texts get a plain field.
private func bundleEditor(in folder: URL, to scratch: URL) throws {
    let packages = folder.appending(path: "../../../.tools/editor/node_modules").standardized
    guard FileManager.default.fileExists(atPath: packages.path) else { return }
    // Turndown's package names a build for browsers that Debian leaves out. Its other one uses domino only without a browser.
    let options = [
        "--platform=neutral", "--main-fields=module,main", "--bundle", "--minify", "--format=esm", "--charset=utf8",
        "--log-level=error", "--external:domino",
        "--outfile=\(scratch.appending(path: editorLibrary).path)",
    ]
    try run(["NODE_PATH=\(packages.path)", "esbuild"] + options + [editorLibrary], in: folder)
}
