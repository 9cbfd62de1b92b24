import Foundation
import HubServices

extension Flag {
    static let host = Flag(
        name: "host", value: "H", summary: "The address to listen on. By default 127.0.0.1.", isVariable: true)
    static let lan = Flag(
        name: "lan", summary: "Serve the local network, and print a QR code for phones.", isVariable: true)
    static let port = Flag(
        name: "port", value: "N", summary: "The port. By default 8420; 0 takes any free one.", isVariable: true)
    static let publicURL = Flag(
        name: "public-url", value: "URL", summary: "The address that people open, if a proxy is in front.",
        isVariable: true)
    static let trustedProxy = Flag(
        name: "trusted-proxy", value: "IP",
        summary: "Believe this address's X-Forwarded-For and -Proto. Can be repeated.", isVariable: true)
    static let demo = Flag(
        name: "demo", summary: "Fill an empty data folder with an example account.", isVariable: true)
    static let outbound = Flag(
        name: "outbound", value: "public|none",
        summary: "Whether links may be fetched from the internet. By default public.", isVariable: true)
    static let service = Flag(
        name: "service", value: "URL=URL",
        summary: "Send requests for addresses that start with the first to the second. Can be repeated.",
        isVariable: true)
    static let backupFolder = Flag(
        name: "backup-folder", value: "DIR",
        summary: "Where the daily backups go. By default, backups in the data folder.", isVariable: true)
    static let backupCount = Flag(
        name: "backup-count", value: "N", summary: "How many daily backups to keep. By default 7; 0 takes none.",
        isVariable: true)
    static let allowHost = Flag(
        name: "allow-host", value: "H:P", summary: "Allow requests to this host and port in any case. Can be repeated.",
        isVariable: true)
}

struct ServeOptions {
    let host: String
    let port: Int
    let site: Site
    let isDemo: Bool
    let isOnLAN: Bool
    let outbound: OutboundPolicy
    let backupPlan: BackupPlan

    init(_ arguments: Arguments) throws {
        isOnLAN = try arguments.isOn(.lan)
        host = arguments[.host] ?? (isOnLAN ? "0.0.0.0" : "127.0.0.1")
        guard let port = UInt16(arguments[.port] ?? "8420") else {
            throw CommandError.usage("--port takes a number from 0 to 65535.")
        }
        self.port = Int(port)
        isDemo = try arguments.isOn(.demo)
        guard let count = UInt16(arguments[.backupCount] ?? String(BackupPlan().count)) else {
            throw CommandError.usage("--backup-count takes a number, such as 7.")
        }
        backupPlan = BackupPlan(
            folder: arguments[.backupFolder].map { URL(fileURLWithPath: $0).standardizedFileURL.path },
            count: Int(count))

        let publicURL = try arguments[.publicURL].map { text in
            guard let url = URL(string: text.lowercased()), ["http", "https"].contains(url.scheme), url.host() != nil,
                ["", "/"].contains(url.path()), url.query() == nil
            else {
                throw CommandError.usage("--public-url takes an address with no path, such as https://hub.example.com.")
            }
            return url
        }
        let proxies = arguments.all(.trustedProxy)
        guard proxies.allSatisfy(Site.isAddress) else {
            throw CommandError.usage("--trusted-proxy takes an IP address, such as 127.0.0.1.")
        }
        site = Site(listeningHost: host, publicURL: publicURL, trustedProxies: proxies)

        let reach = arguments[.outbound] ?? "public"
        guard ["public", "none"].contains(reach) else {
            throw CommandError.usage("--outbound takes public or none, not “\(reach)”.")
        }
        let allowed = arguments.all(.allowHost)
        guard allowed.allSatisfy({ $0.wholeMatch(of: /[^\/\s]+:[0-9]{1,5}/) != nil }) else {
            throw CommandError.usage("--allow-host takes a host and a port, such as 127.0.0.1:8080.")
        }
        let services = try arguments.all(.service).map { pair in
            let name = pair.prefix { $0 != "=" }
            guard name.hasPrefix("http"), pair.dropFirst(name.count).hasPrefix("=http") else {
                throw CommandError.usage(
                    "--service takes two addresses, such as https://vimeo.com=http://127.0.0.1:9000.")
            }
            return (String(name), String(pair.dropFirst(name.count + 1)))
        }
        outbound = OutboundPolicy(
            reachesInternet: reach == "public", allowedHosts: allowed, services: Dictionary(services) { $1 })
    }

    /// The address to print.
    func link(port: Int) -> String {
        let reachable = ["0.0.0.0", "::"].contains(host) ? (isOnLAN ? LocalNetwork.address : nil) ?? "127.0.0.1" : host
        return site.publicOrigin ?? "http://\(reachable.contains(":") ? "[\(reachable)]" : reachable):\(port)"
    }
}
