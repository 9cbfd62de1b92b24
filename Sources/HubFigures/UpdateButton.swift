import HubHTML
import HubPhrases

/// A button that sends a change through the outbox. In its address, `:id` stands for the record that it is inside.
struct UpdateButton: Component {
    let title: Phrase
    let address: String
    let fields: [(name: String, value: Text)]
    var style: StaticString = "text-button"

    var body: Markup {
        form(Attribute("action", address), Attribute(Mark.write, literal: "update")) {
            for (name, value) in fields { input(.type("hidden"), Attribute("name", name), Attribute("value", value)) }
            button(.class(style)) { L(title) }
        }
    }
}
