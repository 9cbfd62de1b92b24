import HubCore
import HubHTML

struct ProjectSheet: Component {
    let currency: Currency
    var hasCover = false

    var body: Markup {
        RecordSheet(
            kind: .project, newTitle: L(.newProject), editTitle: L(.editProject),
            isDeletable: false
        ) {
            div(.class("name-and-emoji")) {
                TitleField(name: "name", title: L(.projectName))
                div(.class("field")) {
                    input(
                        .name("emoji"), .ariaLabel(L(.emoji)), .placeholder("☺"), Attribute("autocomplete", "off"),
                        .behaviour("suggest-emoji"), Attribute("data-source", Address.emojiSuggestion))
                }
            }
            a(.class("text-button"), .href(Address.templates), .onlyWhenNew) { L(.startFromTemplate) }
            Fold {
                DescribingFields()
                BudgetFields(currency: currency)
                cover
            }
        }
    }

    @MarkupBuilder private var cover: Markup {
        // Naming no HEIC here makes an iPhone convert its photos to JPEG.
        Labelled(L(.coverPicture)) {
            input(
                .type("file"), .name("cover"), Attribute("accept", "image/*"),
                Attribute("data-most-bytes", String(Limit.uploadBytes)),
                Attribute("data-too-large", L(Refusal(.overLimit(.upload)))))
        }
        if hasCover {
            label(.class("check-field")) {
                input(.type("checkbox"), .name("hasCover"), .value("false"))
                L(.removeCover)
            }
        }
    }
}

private struct DescribingFields: FixedComponent {
    var content: Markup {
        LongTextField(name: "description", title: L(.description))
        ChoiceMenu<ProjectKind>(name: "kind", title: L(.kind))
        div(.class("pair")) {

            DayField(name: "startDay", title: L(.startDate))
            DayField(name: "targetDay", title: L(.targetDate))
        }
        TintPicker()
    }
}

struct BudgetFields: Component {
    let currency: Currency

    var body: Markup {
        div(.class("pair")) {
            AmountField(name: "budget", title: L(.budget), currency: nil, companion: "currency")
            LongMenu(
                name: "currency", title: L(.currency), source: Address.currencyChoices,
                selected: Option(value: currency.code, title: L(currency)))
        }
    }
}
