import Foundation
import HubCore
import TestSupport
import Testing

@testable import HubServices

// The address rules are pure functions: nothing here opens a connection.
private func isPublic(_ text: String) throws -> Bool {
    var bytes = [UInt8](repeating: 0, count: text.contains(":") ? 16 : 4)
    try #require(inet_pton(text.contains(":") ? AF_INET6 : AF_INET, text, &bytes) == 1)
    return OutboundPolicy.isPublic(bytes)
}

@Test(arguments: [
    "0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "169.254.1.1", "172.16.0.1", "172.31.255.255", "192.168.1.1",
    "198.18.0.1",
    "224.0.0.1", "255.255.255.255", "::", "::1", "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:c0a8:101::", "2001::1",
    "2001:db8::1",
    "fd00::1", "fe80::1", "ff02::1",
])
func `special addresses are not public`(address: String) throws {
    #expect(try !isPublic(address))
}

@Test(arguments: [
    "9.255.255.255", "11.0.0.0", "100.128.0.0", "172.15.0.1", "172.32.0.1", "223.1.1.1", "2a00::1", "::ffff:11.0.0.0",
])
func `their neighbours are`(address: String) throws {
    #expect(try isPublic(address))
}

@Test func `only the allowed host and port escape the policy`() {
    let closed = OutboundPolicy(reachesInternet: false, allowedHosts: ["Models.local:8080"])
    #expect(closed.verdict(host: "models.local", port: 8080) == .anyAddress)
    #expect(closed.verdict(host: "models.local", port: 8081) == .refused)
    #expect(OutboundPolicy(reachesInternet: true).verdict(host: "models.local", port: 8080) == .publicAddressesOnly)
}

@Test func `a child process is ended at its time limit`() throws {
    #expect(try ChildProcess.run(["echo", "$HOME; a"], environment: [], timeLimit: .seconds(60)) == "$HOME; a\n")
    let failure = #expect(throws: ChildProcess.Failure.self) {
        try ChildProcess.run(["sleep", "600"], environment: [], timeLimit: .milliseconds(50))
    }
    #expect(failure.map { "\($0)" } == #"timedOut("sleep")"#)
}

struct SignInTests {
    let world: World
    let signIn: SignIn

    init() throws {
        world = try World()
        signIn = SignIn(store: world.store, cost: .least)
        try signIn.setPassword("корова й бык", for: world.ana)
    }

    func attempt(_ password: String, from client: String = "a") throws -> Account {
        try signIn.account(named: " ANA", password: password, from: client)
    }

    @Test func `ten wrong passwords stop one address for 15 minutes`() throws {
        for _ in 1...10 { #expect(throws: Refusal(.wrongSignIn, field: "password")) { try attempt("guess") } }
        #expect(throws: Refusal(.tooManyAttempts, field: "password")) { try attempt("корова й бык") }
        #expect(try attempt("корова и\u{306} бык", from: "b") == world.ana)
        world.clock.advance(seconds: 15 * 60)
        #expect(try attempt("корова й бык") == world.ana)
    }

    @Test func `a new password ends sessions but not tokens, and neither stands in for the other`() throws {
        let (session, token) = try (signIn.issue(.session, to: world.ana), signIn.issue(.token, to: world.ana))
        #expect(
            try signIn.account(with: .token, secret: session) == nil
                && signIn.account(with: .session, secret: session) == world.ana)
        try signIn.setPassword("something new", for: world.ana)
        #expect(
            try signIn.account(with: .session, secret: session) == nil
                && signIn.account(with: .token, secret: token) == world.ana)
    }

    @Test func `a session ends after a year`() throws {
        let session = try signIn.issue(.session, to: world.ana)
        world.clock.advance(days: 366)
        #expect(try signIn.account(with: .session, secret: session) == nil)
    }
}
