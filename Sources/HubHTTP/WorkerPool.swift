import Foundation

/// A fixed number of threads for work that blocks. Swift's task pool would stall on two such jobs.
final class WorkerPool: @unchecked Sendable {
    private let condition = NSCondition()
    private var waiting: [@Sendable () -> Void] = []
    private var isStopping = false
    private let threads = DispatchGroup()

    init(size: Int) {
        for _ in 0..<size {
            threads.enter()
            let thread = Thread { [self] in
                while let work = next() { work() }
                threads.leave()
            }
            thread.stackSize = 2 << 20
            thread.start()
        }
    }

    /// Calls `accepted` and queues `work`, as one step. Once the pool is stopping it does neither and answers false.
    func submit(accepted: () -> Void, _ work: @escaping @Sendable () -> Void) -> Bool {
        condition.withLock {
            guard !isStopping else { return false }
            accepted()
            waiting.append(work)
            condition.signal()
            return true
        }
    }

    /// Returns when all the work that was accepted is done.
    func drain() {
        condition.withLock {
            isStopping = true
            condition.broadcast()
        }
        threads.wait()
    }

    private func next() -> (@Sendable () -> Void)? {
        condition.withLock {
            while waiting.isEmpty && !isStopping { condition.wait() }
            return waiting.isEmpty ? nil : waiting.removeFirst()
        }
    }
}
