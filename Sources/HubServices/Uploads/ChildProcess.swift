import Foundation

/// Runs a program, with no shell between, and ends it if it takes too long.
enum ChildProcess {
    enum Failure: Error {
        case notStarted(String, reason: String)
        case failed(String)
        case timedOut(String)
    }

    /// Answers with what it printed, which must fit in a pipe's buffer.
    static func run(_ arguments: [String], environment: [String], timeLimit: Duration) throws -> String {
        let output = Pipe()
        let process = try spawn(arguments, environment: environment, output: output.fileHandleForWriting.fileDescriptor)
        try output.fileHandleForWriting.close()
        let deadline = ContinuousClock.now + timeLimit
        var status: Int32 = 0
        while waitpid(process, &status, WNOHANG) == 0 {
            guard ContinuousClock.now < deadline else {
                kill(process, SIGKILL)
                waitpid(process, &status, 0)
                throw Failure.timedOut(arguments[0])
            }
            usleep(5_000)
        }
        guard status == 0 else { throw Failure.failed(arguments[0]) }
        return String(decoding: try output.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    }

    /// Foundation's `Process` would pass on this thread's blocked signals.
    private static func spawn(_ arguments: [String], environment: [String], output: Int32) throws -> pid_t {
        #if canImport(Darwin)
            var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
        #else
            var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let (argv, envp) = (arguments.map { strdup($0) } + [nil], environment.map { strdup($0) } + [nil])
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for text in argv + envp { free(text) }
        }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
        var noSignals = sigset_t()
        sigemptyset(&noSignals)
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        var process: pid_t = 0
        let code = posix_spawnp(&process, arguments[0], &actions, &attributes, argv, envp)
        guard code == 0 else { throw Failure.notStarted(arguments[0], reason: String(cString: strerror(code))) }
        return process
    }
}
