import Foundation

enum LocalNetwork {
    /// This machine's IPv4 address as a phone in the same home would reach it. Containers' and tunnels' come last.
    static var address: String? {
        var first: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&first) == 0 else { return nil }
        defer { freeifaddrs(first) }
        let all = sequence(first: first) { $0?.pointee.ifa_next }.compactMap {
            entry -> (name: String, address: String)? in
            guard let entry = entry?.pointee, let address = entry.ifa_addr, Int32(address.pointee.sa_family) == AF_INET
            else { return nil }
            let bytes = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
                withUnsafeBytes(of: $0.pointee.sin_addr, Array.init)
            }
            return bytes[0] == 127 || bytes.starts(with: [169, 254])
                ? nil : (String(cString: entry.ifa_name), bytes.map(String.init).joined(separator: "."))
        }
        return (all.first { ["en", "eth", "wl"].contains(where: $0.name.hasPrefix) } ?? all.first)?.address
    }
}
