import Foundation

do {
    try Command.run(Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment)
} catch {
    Terminal.complain(CommandError(explaining: error).message)
    exit((error as? CommandError)?.isUsage == true ? 2 : 1)
}
