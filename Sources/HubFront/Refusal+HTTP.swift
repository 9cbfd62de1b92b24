import Foundation
import HubCore
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Hub {
    /// What to tell the client of any error. One that is not the client's fault is logged, and its details stay here.
    package func refusal(for error: any Error) -> Refusal {
        if let refusal = error as? Refusal { return refusal }
        if let failure = error as? Request.Failure { return Refusal(failure.cause) }
        if Store.isBusy(error) { return Refusal(.busy) }
        log.error("\(error)")
        return Refusal(error.isDiskFull ? .diskFull : Store.isDamage(error) ? .damagedData : .serverFault)
    }
}

extension Refusal {
    package var status: Int { statusAndCode.status }

    /// `{"error": {"code", "message", "field"}}`
    package func response(in language: Language) -> Response {
        let error: JSON = [
            "code": .string(statusAndCode.code), "message": .string(text(in: language)),
            "field": field.map(JSON.string) ?? .null,
        ]
        return Response(status: status, type: "application/json", (try? JSON.object(["error": error]).encoded()) ?? [])
    }

    private var statusAndCode: (status: Int, code: String) {
        switch cause {
        case .unreadableBody: (400, "unreadable_body")
        case .signedOut, .wrongSignIn: (401, "unauthorized")
        case .forbidden, .otherSite, .moneyHidden: (403, "forbidden")
        case .missing: (404, "not_found")
        case .wrongMethod: (405, "method_not_allowed")
        case .nameTaken: (409, "name_taken")
        case .identifierInUse: (409, "id_in_use")
        case .keyReused: (409, "idempotency_key_reused")
        case .cursorExpired: (410, "cursor_expired")
        case .overLimit(.body), .overLimit(.upload): (413, "over_limit")
        case .overLimit: (422, "over_limit")
        case .unknownField: (422, "unknown_field")
        case .blank: (422, "required")
        case .service, .notInstalled: (424, "service_failed")
        case .tooManyAttempts: (429, "too_many_attempts")
        case .serverFault: (500, "server_error")
        case .busy: (503, "busy")
        case .damagedData: (503, "damaged_data")
        case .missingFile: (404, "file_missing")
        case .diskFull: (507, "disk_full")
        default: (422, "invalid")
        }
    }
}

extension Request.Failure {
    fileprivate var cause: Refusal.Cause {
        switch self {
        case .bodyTooLarge: .overLimit(.body)
        case .fileTooLarge: .overLimit(.upload)
        case .tooManyFields: .overLimit(.items)
        case .malformed: .unreadableBody
        case .notAdmitted: .signedOut
        case .diskFull: .diskFull
        case .emptyFile: .emptyFile
        case .fileCutShort: .fileCutShort
        }
    }
}
