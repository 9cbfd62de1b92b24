import HubBrowser
import HubCore
import HubHTML
import HubStore

/// A control with its name.
struct Labelled: Component {
    let title: Text
    let hint: Text?
    let control: Markup

    init(_ title: Text, hint: Text? = nil, @MarkupBuilder control: () -> Markup) {
        self.title = title
        self.hint = hint
        self.control = control()
    }

    var body: Markup {
        label(.class("field")) {
            span(.class("field-name")) { title }
            control
            if let hint { small { hint } }
        }
    }
}

/// A sheet's first field. It is one line that wraps, so that a long title is never cut.
struct TitleField: Component {
    var name: StaticString = "title"
    let title: Text
    var isRequired = true

    var body: Markup {
        div(.class("field")) {
            textarea(
                .class("title-input"), .name(name), .placeholder(title), .ariaLabel(title), Attribute("rows", "1"),
                Attribute("aria-required", isRequired ? "true" : nil),
                .flag(.required, when: isRequired),
                .flag(.line), Attribute("enterkeyhint", "done"))
        }
    }
}

/// Text of several paragraphs. It is sent with the text that it started from, so that two edits can be merged.
struct LongTextField: Component {
    let name: StaticString
    let title: Text

    var body: Markup { Labelled(title) { textarea(.name(name), Attribute("rows", "2"), .flag(.merges)) } }
}

struct AmountField: Component {
    let name: StaticString
    let title: Text
    /// Nil where the currency is not known until the form is sent.
    let currency: Currency?
    var isRequired = false
    /// A field whose change gives the amount a new meaning, so that the amount is sent with it.
    var companion: String?

    var body: Markup {
        Labelled(title) {
            input(
                .name(name), Attribute("inputmode", "decimal"),
                .flag(.required, when: isRequired), Attribute(Mark.goesWith, companion),
                Attribute("autocomplete", "off"),
                .placeholder(currency.map { .plain($0.code) }))
        }
    }
}

/// A date or a time. An iPhone's pickers cannot be emptied, so it has a button for that.
struct PickerInput: Component {
    let body: Markup

    static func day(_ attributes: Attribute...) -> Self {
        Self(attributes: [.type("date"), Attribute("max", "9999-12-31")] + attributes)
    }

    static func time(_ attributes: Attribute...) -> Self { Self(attributes: [.type("time")] + attributes) }

    private init(attributes: [Attribute]) {
        body = span(.class("picker")) {
            input(attributes: attributes)
            button(.type("button"), .class("icon-button soft"), .ariaLabel(L(.clear)), .behaviour("clear"), .hidden()) {
                Icon.close
            }
        }
    }
}

struct DayField: Component {
    let name: StaticString
    let title: Text
    var value: Day?

    var body: Markup { Labelled(title) { PickerInput.day(.name(name), .value(value?.text), .ariaLabel(title)) } }
}

struct TimeField: Component {
    let name: StaticString
    let title: Text

    var body: Markup { Labelled(title) { PickerInput.time(.name(name), .ariaLabel(title)) } }
}

struct NumberField: Component {
    let name: StaticString
    let title: Text
    var value: Int?
    var hint: Text?

    var body: Markup {
        Labelled(title, hint: hint) { input(.type("number"), .name(name), .value(value.map(String.init))) }
    }
}

/// A yes or no.
struct CheckField: Component {
    let name: StaticString
    let title: Text
    /// Given where the field stands in the page itself, and is not filled in by a sheet.
    var isOn: Bool?
    var isPersonal = false

    var body: Markup {
        label(.class("check-field")) {
            input(
                .type("checkbox"), .name(name), Attribute(Mark.field, literal: isOn == nil ? nil : name),
                .checked(isOn == true), .flag(.personal, when: isPersonal))
            title
        }
    }
}

struct HiddenField: Component {
    let name: StaticString
    /// By default, the id of the record that the form is inside.
    var value = ":id"

    var body: Markup { input(.type("hidden"), .name(name), .value(value)) }
}

struct Option: Component {
    let value: String
    let title: Text
    var isSelected = false

    var body: Markup { option(.value(value), Attribute("selected", when: isSelected)) { title } }
}

struct ChoiceMenu<Value: Named>: Component {
    let name: StaticString
    let title: Text
    var selected: Value?

    var body: Markup {
        Labelled(title) {
            select(.name(name), .field(name)) {
                for choice in Array(Value.allCases) {
                    Option(value: choice.rawValue, title: choice.title, isSelected: choice == selected)
                }
            }
        }
    }
}

/// A menu too long to put in every page. Its other options are fetched when it is shown.
struct LongMenu: Component {
    let name: StaticString
    let title: Text
    let source: String
    let selected: Option

    var body: Markup { Labelled(title) { select(.name(name), .options(from: source)) { selected } } }
}

/// A choice of one of the project's records, or of none.
struct RecordMenu: Component {
    let name: StaticString
    let title: Text
    let none: Text
    var hint: Text?
    let choices: [(id: String, title: Title)]
    var behaviour: String?

    var body: Markup {
        Labelled(title, hint: hint) {
            select(.name(name), Attribute(Mark.behaviour, behaviour)) {
                Option(value: "", title: none)
                for choice in choices { Option(value: choice.id, title: .plain(choice.title.text)) }
            }
        }
    }
}

/// A checkbox for each of the page's rows of one kind, made when the sheet opens.
struct RecordChoices: Component {
    let kind: RecordKind
    let name: StaticString
    let title: Text

    var body: Markup {
        fieldset(.class("field"), .behaviour("record-choices"), Attribute(Mark.kind, kind.rawValue)) {
            legend(.class("field-name")) { title }
            template { label(.class("check-field")) { input(.type("checkbox"), .name(name)) } }
        }
    }
}

/// A few choices side by side.
struct Segments<Value: Named>: Component {
    let name: StaticString
    let title: Text
    let selected: Value
    var showsTitle = true
    /// All of them, if not given.
    var choices: [Value]?

    var body: Markup {
        fieldset(.class("field")) {
            legend(.class(showsTitle ? "field-name" : "unseen")) { title }
            div(.class("segments")) {
                for choice in choices ?? Array(Value.allCases) {
                    label {
                        input(
                            .type("radio"), .name(name), .field(name), .value(choice.rawValue),
                            .checked(choice == selected))
                        span { choice.title }
                    }
                }
            }
        }
    }
}

struct TintPicker: Component {
    var name: StaticString = "color"
    var title = L(.color)
    var selected: Tint?
    var allowsNone = false

    var body: Markup {
        fieldset(.class("field")) {
            legend(.class("field-name")) { title }
            div(.class("swatches")) {
                if allowsNone {
                    input(.type("radio"), .name(name), .value(""), .ariaLabel(L(.noColor)), .checked(selected == nil))
                }
                for tint in Tint.allCases {
                    input(
                        .type("radio"), .name(name), .field(name), .value(tint.rawValue), .tint(tint),
                        .ariaLabel(tint.title), .checked(tint == selected))
                }
            }
        }
    }
}

/// The fields that a new record can do without. They lie open when an existing one is edited.
struct Fold: Component {
    @MarkupBuilder let fields: () -> Markup

    var body: Markup {
        details(.class("fold")) {
            summary { L(.moreOptions) }
            div(.class("fields"), content: fields)
        }
    }
}

/// A button in a form of its own that sets one field of the record that it is inside.
struct SetButton: Component {
    let title: Text
    let icon: Icon
    let field: StaticString
    let value: String
    var isPersonal = false

    var body: Markup {
        button(.class("row menu-row"), .name(field), .value(value), .flag(.personal, when: isPersonal)) {
            icon
            span { title }
        }
    }
}

struct DangerButton: Component {
    let title: Text
    let icon: Icon

    var body: Markup {
        button(.class("row menu-row danger")) {
            icon
            span { title }
        }
    }
}
