internal import CMicrohttpd
import Foundation

package protocol Responder: Sendable {
    /// Whether a request, of which only the head is known, may send a large body. It must answer quickly.
    func admitsLargeBody(of request: Request) -> Bool
    /// Whether the answer takes long, as hashing a password does. Such requests get a thread of their own.
    func isSlow(_ request: Request) -> Bool
    func respond(to request: Request) -> Response
}

package struct BodyLimits: Sendable {
    let bodyBytes: Int
    let fileBytes: Int
    let temporaryFolder: String

    package init(bodyBytes: Int, fileBytes: Int, temporaryFolder: String) {
        self.bodyBytes = bodyBytes
        self.fileBytes = fileBytes
        self.temporaryFolder = temporaryFolder
    }
}

/// An HTTP server. One thread does all the reading and writing; a connection is suspended while a worker answers it.
package final class Server: @unchecked Sendable {
    let responder: any Responder
    let limits: BodyLimits
    let workers = WorkerPool(size: 3)
    let slowWorkers = WorkerPool(size: 2)
    /// The requests whose answers are being made or sent.
    let answering = DispatchGroup()
    var lobby = Lobby()
    private var daemon: OpaquePointer?

    package init(socket: ListeningSocket, limits: BodyLimits, responder: any Responder) throws {
        self.responder = responder
        self.limits = limits
        // This callback sees the target as it was sent. Later it is decoded, and `%2F` can no longer be told from `/`.
        let begin:
            @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CChar>, OpaquePointer?) -> UnsafeMutableRawPointer =
                {
                    _, target, _ in Unmanaged.passRetained(Exchange(target: String(cString: target))).toOpaque()
                }
        let end: MHD_RequestCompletedCallback = { server, connection, state, reason in
            if let server, let connection, reason == .REQUEST_TERMINATED_COMPLETED_OK {
                Server.at(server).lobby.enter(connection)
            }
            guard let exchange = state?.pointee else { return }
            Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue().finish()
        }
        let notice: MHD_NotifyConnectionCallback = { server, connection, _, event in
            guard let server = server.map(Server.at), let connection else { return }
            event == .CONNECTION_NOTIFY_STARTED ? server.lobby.enter(connection) : server.lobby.leave(connection)
        }
        let proceed: MHD_AccessHandlerCallback = { server, connection, _, method, _, data, size, state in
            guard let server, let connection, let method, let size, let exchange = state?.pointee else { return .NO }
            let chunk = UnsafeRawBufferPointer(start: data, count: size.pointee)
            size.pointee = 0
            let isOpen = Unmanaged<Exchange>.fromOpaque(exchange).takeUnretainedValue().proceed(
                on: connection, method: method, chunk: chunk, server: Server.at(server)
            )
            return isOpen ? .YES : .NO
        }
        var options = [
            (MHD_OPTION.LISTEN_SOCKET, Int(socket.descriptor)), (MHD_OPTION.CONNECTION_TIMEOUT, 60),
            (MHD_OPTION.URI_LOG_CALLBACK, unsafeBitCast(begin, to: Int.self)),
            (MHD_OPTION.NOTIFY_COMPLETED, unsafeBitCast(end, to: Int.self)),
            (MHD_OPTION.NOTIFY_CONNECTION, unsafeBitCast(notice, to: Int.self)),
            (MHD_OPTION.CONNECTION_LIMIT, Self.raiseFileLimit()), (MHD_OPTION.END, 0),
        ].map { MHD_OptionItem(option: $0, value: $1, ptr_value: Unmanaged.passUnretained(self).toOpaque()) }
        let flags = MHD_USE_AUTO_INTERNAL_THREAD.rawValue | MHD_ALLOW_SUSPEND_RESUME.rawValue
        daemon = options.withUnsafeMutableBufferPointer { options in
            withVaList([MHD_OPTION.ARRAY.rawValue, Int(bitPattern: options.baseAddress), MHD_OPTION.END.rawValue]) {
                MHD_start_daemon_va(flags, 0, nil, nil, proceed, Unmanaged.passUnretained(self).toOpaque(), $0)
            }
        }
        guard daemon != nil else { throw ListenError(code: errno, reason: "libmicrohttpd did not start") }
    }

    private static func at(_ pointer: UnsafeMutableRawPointer) -> Server {
        Unmanaged.fromOpaque(pointer).takeUnretainedValue()
    }

    /// Answers with how many connections then fit, with files left over for the database and uploads.
    private static func raiseFileLimit() -> Int {
        #if canImport(Glibc)
            let files = Int32(RLIMIT_NOFILE.rawValue)
        #else
            let files = RLIMIT_NOFILE
        #endif
        var limit = rlimit()
        getrlimit(files, &limit)
        limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 4_096))
        setrlimit(files, &limit)
        return Int(min(limit.rlim_cur, 4_096)) * 3 / 4
    }

    /// Takes no more requests, answers those under way and closes every connection.
    package func stop() {
        let listener = MHD_quiesce_daemon(daemon)
        // Stopping while a connection is suspended would abort the process.
        workers.drain()
        slowWorkers.drain()
        _ = answering.wait(timeout: .now() + 3)
        MHD_stop_daemon(daemon)
        close(listener)
    }
}
