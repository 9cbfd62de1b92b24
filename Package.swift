// swift-tools-version: 6.2
import PackageDescription

func cLibrary(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/CLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

let package = Package(
    name: "CreativityHub",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [
        .executable(name: "creativityhub", targets: ["creativityhub"]),
        .library(name: "HubCore", targets: ["HubCore"]),
        .library(name: "HubSQL", targets: ["HubSQL"]),
        .library(name: "HubStore", targets: ["HubStore"]),
    ],
    targets: [
        .target(name: "HubRules"),
        .target(name: "HubCore", dependencies: ["HubRules"]),
        .target(name: "HubSQL", dependencies: ["CSQLite"]),
        .target(name: "HubStore", dependencies: ["HubCore", "HubSQL"]),
        .target(
            name: "HubFormats",
            dependencies: [
                "HubCore", "CLibXML", "CIconv", "CUchardet", "CPango", "CMarkdown", "CQREncode", "CZip", "CStemmer",
                "CXLSXWriter",
            ],
            linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
        .target(name: "HubPhrases", dependencies: ["HubRules"], exclude: ["Strings"], plugins: ["Embed"]),
        .target(name: "HubWording", dependencies: ["HubCore", "HubPhrases"], exclude: ["Strings"], plugins: ["Embed"]),
        .target(name: "HubTLS", dependencies: ["CGnuTLS"]),
        .target(name: "HubHTTP", dependencies: ["HubTLS", "CMicrohttpd", "CDeflate"]),
        .target(name: "HubHTML"),
        .target(
            name: "HubServices",
            dependencies: [
                "HubStore", "HubFormats", "HubWording", "HubHTTP", "CSodium", "COpenSSL", "CJose", "CGLib", "CCurl",
                "CResolver",
            ],
            exclude: ["Assets"],
            plugins: ["Embed"]),
        .target(name: "HubFront", dependencies: ["HubServices", "HubHTTP", "HubWording"]),
        .target(name: "HubDAV", dependencies: ["HubFront"]),
        .target(name: "HubAPI", dependencies: ["HubFront"]),
        .target(
            name: "HubFigures", dependencies: ["HubRules", "HubPhrases", "HubHTML"], exclude: ["Vocabulary"],
            plugins: ["Embed"]),
        .target(name: "HubBrowser", dependencies: ["HubStore", "HubFigures"], exclude: ["Assets"], plugins: ["Embed"]),
        .target(name: "HubWeb", dependencies: ["HubFront", "HubBrowser"], exclude: ["Assets"], plugins: ["Embed"]),
        .executableTarget(name: "creativityhub", dependencies: ["HubWeb", "HubAPI", "HubDAV", "CAllocator"]),

        .target(name: "TestSupport", dependencies: ["HubStore"], path: "Tests/TestSupport"),
        .testTarget(name: "HubCoreTests", dependencies: ["TestSupport", "CICal"]),
        .systemLibrary(name: "CICal", path: "Tests/CICal", pkgConfig: "libical"),
        .testTarget(name: "HubStoreTests", dependencies: ["TestSupport"]),
        .testTarget(name: "HubServicesTests", dependencies: ["TestSupport", "HubServices", "Parsers"]),
        .target(name: "Parsers", dependencies: ["HubFormats"], path: "Tests/Fuzzing/Parsers"),
        .executableTarget(name: "RulesDriver", dependencies: ["HubFigures"], path: "Tests/RulesDriver"),
        .testTarget(name: "HubFrontTests", dependencies: ["TestSupport", "HubWeb", "HubAPI"]),

        .plugin(name: "Embed", capability: .buildTool(), dependencies: ["EmbedTool"]),
        .executableTarget(name: "EmbedTool", path: "Plugins/EmbedTool"),

        cLibrary("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev", brew: "sqlite"),
        cLibrary("CMicrohttpd", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
        cLibrary("CGnuTLS", pkgConfig: "gnutls", apt: "libgnutls28-dev", brew: "gnutls"),
        cLibrary("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
        cLibrary("CSodium", pkgConfig: "libsodium", apt: "libsodium-dev", brew: "libsodium"),
        cLibrary("CCurl", pkgConfig: "libcurl", apt: "libcurl4-openssl-dev", brew: "curl"),
        cLibrary("CLibXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
        cLibrary("CMarkdown", pkgConfig: "libcmark-gfm", apt: "libcmark-gfm-extensions-dev", brew: "cmark-gfm"),
        cLibrary("COpenSSL", pkgConfig: "libcrypto", apt: "libssl-dev", brew: "openssl"),
        cLibrary("CGLib", pkgConfig: "glib-2.0", apt: "libglib2.0-dev", brew: "glib"),
        cLibrary("CJose", pkgConfig: "jose", apt: "libjose-dev", brew: "jose"),
        cLibrary("CUchardet", pkgConfig: "uchardet", apt: "libuchardet-dev", brew: "uchardet"),
        cLibrary("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev", brew: "qrencode"),
        cLibrary("CXLSXWriter", pkgConfig: "xlsxwriter", apt: "libxlsxwriter-dev", brew: "libxlsxwriter"),
        cLibrary("CZip", pkgConfig: "libzip", apt: "libzip-dev", brew: "libzip"),
        cLibrary("CPango", pkgConfig: "pangocairo", apt: "libpango1.0-dev", brew: "pango"),
        .systemLibrary(
            name: "CStemmer", path: "Sources/CLibraries/CStemmer",
            providers: [.apt(["libstemmer-dev"]), .brew(["snowball"])]),
        .systemLibrary(name: "CAllocator", path: "Sources/CLibraries/CAllocator"),
        .systemLibrary(name: "CResolver", path: "Sources/CLibraries/CResolver"),
        .systemLibrary(name: "CIconv", path: "Sources/CLibraries/CIconv"),
    ]
)

// Only in debug builds, so that a newer compiler's warning cannot stop somebody from running the release.
for target in package.targets where ![.system, .plugin].contains(target.type) {
    target.swiftSettings = [.treatAllWarnings(as: .error, .when(configuration: .debug))]
}

// For `bin/fuzz`.
if Context.environment["CREATIVITYHUB_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(
            name: "Driver", dependencies: ["Parsers"], path: "Tests/Fuzzing/Driver",
            linkerSettings: [.unsafeFlags(["-sanitize=fuzzer", "-use-ld=lld"])]))
    for target in package.targets
    where ["HubRules", "HubCore", "HubFormats", "Parsers", "Driver"].contains(target.name) {
        target.swiftSettings = [.unsafeFlags(["-sanitize=fuzzer", "-parse-as-library"])]
    }
}
