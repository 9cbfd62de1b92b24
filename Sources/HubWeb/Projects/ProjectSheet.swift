import HubBrowser
import HubCore
import HubHTML

struct ProjectSheet: Component {
    let currency: Currency
    /// The project that it edits. Nil where it only makes new ones.
    var project: Project?

    var body: Markup {
        RecordSheet(
            kind: .project, newTitle: L(.newProject), editTitle: L(.editProject),
            isDeletable: false
        ) {
            div(.onlyWhenNew, .hidden()) { HiddenField(name: "checklistID", value: ":new") }
            div(.class("name-and-emoji")) {
                TitleField(name: "name", title: L(.projectName))
                div(.class("field")) {
                    input(
                        .name("emoji"), .ariaLabel(L(.emoji)), .placeholder("☺"), Attribute("autocomplete", "off"),
                        .behaviour("suggest-emoji"), Attribute(Mark.address, Address.emojiSuggestion))
                }
            }
            div(.class("spread"), .onlyWhenNew) {
                LinkButton(L(.startFromTemplate), to: Address.templates, style: "text-button")
                a(
                    .class("text-button"), .href(Address.newPlan), .behaviour("carry-fields"),
                    .presets("text=name&emoji=emoji&kind=kind&targetDay=targetDay&budget=budget")
                ) { L(.generateWithAI) }
            }
            ChoiceMenu<ProjectKind>(name: "kind", title: L(.kind))
            dates
            money
            Fold {
                LongTextField(name: "description", title: L(.description))
                PaceFields()
                LongMenu(
                    name: "timeZone", title: L(.timeZone), source: Address.zoneChoices,
                    selected: Option(value: "", title: L(.sameAsOwner)))
                TintPicker()
                cover
            }
        }
    }

    /// A target that is set is moved on a page of its own, which shows first what moves with it.
    private var dates: Markup {
        div(.class("pair")) {
            DayField(name: "startDay", title: L(.startDate))
            if let project, project.targetDay != nil {
                div(.class("field")) {
                    span(.class("field-name")) { L(.targetDate) }
                    LinkButton(L(.moveTheDate), to: Address.project(project, page: .move), style: "button quiet")
                }
            } else {
                DayField(name: "targetDay", title: L(.targetDate))
            }
        }
    }

    /// So is the currency of a project that exists, since its amounts may have to be converted.
    private var money: Markup {
        div(.class("pair money-only")) {
            AmountField(name: "budget", title: L(.budget), currency: nil)
            if let project {
                div(.class("field")) {
                    span(.class("field-name")) { L(.currency) }
                    LinkButton(
                        .plain(currency.code), to: Address.project(project, page: .currencies), style: "button quiet")
                }
            } else {
                LongMenu(
                    name: "currency", title: L(.currency), source: Address.currencyChoices,
                    selected: Option(value: currency.code, title: L(currency)))
            }
        }
    }

    @MarkupBuilder private var cover: Markup {
        FileField(name: "cover", title: L(.coverPicture), accepts: FileField.pictures)
        if project?.cover != nil {
            label(.class("check-field")) {
                input(.type("checkbox"), .name("hasCover"), .value("false"))
                L(.removeCover)
            }
        }
    }
}
