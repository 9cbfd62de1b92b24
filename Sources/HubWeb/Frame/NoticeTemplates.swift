import HubBrowser
import HubCore
import HubHTML
import HubWording

/// All that the scripts say. They hold no words of their own.
struct NoticeTemplates: FixedComponent {
    private static let words: [(String, Phrase)] = [
        ("create", .toastAdded), ("update", .toastSaved), ("remove", .toastDeleted), ("done", .toastDone),
        ("reopen", .toastReopened), ("move", .toastMoved), ("restore", .toastRestored), ("undone", .toastUndone),
        ("needs-server", .needsServer), ("discard", .confirmDiscard),
        ("sign-out", .confirmSignOut), ("waiting", .waiting), ("uploading", .uploading(percent: 0)),
        ("refused", .notSavedMark), ("since", .offlineSince(time: "{time}")), ("as-of", .figureAsOf(time: "{time}")),
        ("not-kept", .outboxNotKept), ("long-focus", .countLongFocus(time: "{time}")),
        ("preparing-file", .preparingFile), ("file-ready", .fileReady),
        ("foreign-page", .foreignPage), ("foreign-error", .foreignError(status: "{status}")),
        ("foreign-refusal", .foreignRefusal(status: "{status}")), ("foreign-too-large", .foreignTooLarge),
        // A script picks the form by the browser's plural rules, and puts in its own number.
        ("waiting-one", .changesWaiting(count: 1)), ("waiting-few", .changesWaiting(count: 2)),
        ("waiting-many", .changesWaiting(count: 5)), ("waiting-other", .changesWaiting(count: 5)),
    ]

    var content: Markup {
        template(.id("words")) {
            span(Attribute(Mark.key, "most-bytes")) { String(Limit.uploadBytes) }
            span(Attribute(Mark.key, "too-large")) { L(Refusal(.overLimit(.upload))) }
            span(Attribute(Mark.key, "blank")) { L(Refusal(.blank)) }
            for (name, phrase) in Self.words { span(Attribute(Mark.key, name)) { L(phrase) } }
        }
        template(.id("toast")) {
            div(.class("toast")) {
                span(.class("toast-text"))
                button(.type("button"), .part("undo")) { L(.undo) }
                button(.type("button"), .part("set-aside")) { L(.setAside) }
                a(.href(Address.signIn), .part("sign-in")) { L(.signIn) }
            }
        }
        template(.id("reach")) {
            details(.class("reach")) {
                summary {
                    Icon.cloud
                    span(.class("reach-state")) {
                        span(.part("since"))
                        strong(.part("count"))
                    }
                }
                ul(.part("changes"))
                p(.class("hint")) { L(.offlineHint) }
                button(.type("button"), .class("button quiet"), .part("reconnect")) { L(.tryAgain) }
            }
        }
        template(Attribute(Mark.row, "asking-encoding")) { EncodingMenu(chosen: EncodingMenu.asShown, confirms: true) }
        template(.id("refusal")) {
            div(.class("refusal")) {
                strong { L(.notSaved) }
                p(.class("refusal-reason"))
                p(.class("refusal-text"), Attribute("tabindex", "0"))
                div(.class("buttons")) {
                    button(.type("button"), .class("button quiet"), .part("discard")) { L(.discard) }
                    button(.type("button"), .class("button quiet"), .part("save-copy")) { L(.saveCopy) }
                    button(.type("button"), .class("button quiet"), .part("retry")) { L(.tryAgain) }
                }
            }
        }
    }
}
