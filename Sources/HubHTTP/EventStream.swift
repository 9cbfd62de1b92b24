internal import CMicrohttpd
import Foundation

/// An answer that stays open, for server-sent events. While it has nothing to say its connection is suspended, and costs no thread.
package final class EventStream: @unchecked Sendable {
    private let lock = NSLock()
    private var waiting: [UInt8] = []
    private var connection: OpaquePointer?
    private var isSuspended = false
    private var hasEnded = false

    package init() {}

    /// That a client has gone shows only after something has been sent to it.
    package var isOpen: Bool { lock.withLock { !hasEnded } }

    /// A client that does not read is cut off.
    package func send(_ text: String) {
        change {
            waiting += text.utf8
            hasEnded = hasEnded || waiting.count > 4_096
        }
    }

    package func end() { change { hasEnded = true } }

    func response(on connection: OpaquePointer) -> OpaquePointer? {
        lock.withLock { self.connection = connection }
        return MHD_create_response_from_callback(
            UInt64.max, 256,
            { stream, _, buffer, size in
                stream.map {
                    Unmanaged<EventStream>.fromOpaque($0).takeUnretainedValue().read(into: buffer, size: size)
                } ?? -1
            },
            Unmanaged.passRetained(self).toOpaque(),
            { $0.map { Unmanaged<EventStream>.fromOpaque($0).takeRetainedValue() }?.end() })
    }

    private func change(_ work: () -> Void) {
        lock.withLock {
            work()
            if isSuspended { MHD_resume_connection(connection) }
            isSuspended = false
        }
    }

    /// Answers with the number of bytes, or −1 at the end.
    private func read(into buffer: UnsafeMutablePointer<CChar>?, size: Int) -> Int {
        lock.withLock {
            let count = min(size, waiting.count)
            guard count > 0 || !hasEnded else { return -1 }
            UnsafeMutableRawPointer(buffer)?.copyMemory(from: waiting, byteCount: count)
            waiting.removeFirst(count)
            isSuspended = count == 0
            if isSuspended { MHD_suspend_connection(connection) }
            return count
        }
    }
}
