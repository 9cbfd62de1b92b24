import Foundation
import HubBrowser
import HubCore
import HubHTML
import HubHTTP
import HubStore
import HubWording

/// A draft while it is made, and then as a preview to correct.
struct PlanView: Component {
    let plan: Plan
    let now: Date

    private var address: String { "/plans/\(plan.id.text)" }

    var body: Markup {
        PageHeader(L(.draft), eyebrow: plan.request.isNew ? nil : plan.context.project.title)
        div(.class("narrow stack")) {
            switch plan.outcome {
            case nil:
                div(.class("card padded stack"), .pending(true)) {
                    p(.role("timer"), .behaviour("count-up")) {
                        L(.drafting(seconds: max(0, Int(now.timeIntervalSince(plan.askedAt)))))
                    }
                    div(.class("working"), .ariaHidden)
                }
            case .failure(let refusal):
                Callout(text: L(refusal))
                DirectForm(address: Address.newPlan, buttonTitle: L(.tryAgain)) {
                    p { plan.request.wish }
                    for (name, value) in plan.request.pairs {
                        input(.type("hidden"), Attribute("name", name), .value(value))
                    }
                }
            case .success(let draft): preview(draft)
            }
            form(.class("stack"), Attribute("method", "post"), Attribute("action", "\(address)/delete" as String)) {
                button(.class("button quiet")) { L(.cancel) }
            }
        }
    }

    private func preview(_ draft: PlanDraft) -> WriteForm {
        let numbered = draft.items.enumerated().map { (number: $0, item: $1, heading: heading(of: $1)) }
        var seen: Set<String> = []
        let headings = numbered.map(\.heading).filter { seen.insert($0.text(in: .english)).inserted }
        let landing: Attribute =
            plan.request.isNew
            ? .then("\(Address.projects)/:id/\(ProjectSection.checklists.rawValue)")
            : Attribute(Mark.then, Address.project(plan.context.project, .checklists))
        return WriteForm(
            .save, to: address, attributes: [.class("fields"), .id("draft"), landing, .flag(.undoes)]
        ) {
            p(.class("hint")) { L(.draftHint) }
            if plan.request.isNew { Labelled(L(.projectName)) { input(.name("name"), .value(draft.name?.text)) } }
            for heading in headings {
                SectionHeader(L(heading))
                ul(.class("card rows")) {
                    for (number, item, own) in numbered where own.text(in: .english) == heading.text(in: .english) {
                        row(item, number)
                    }
                }
            }
            button(.class("button")) { L(.acceptDraft) }
        }
    }

    private func heading(of item: PlanDraft.Item) -> any Worded {
        switch item.kind {
        case .category: Phrase.categories
        case .subtask: Phrase.steps
        case .todo, .habit: (plan.context.checklist.map(\.title) ?? item.checklist) ?? Phrase.defaultChecklist
        }
    }

    private func row(_ item: PlanDraft.Item, _ number: Int) -> Markup {
        let name = { (start: String) in Attribute("name", "\(start)\(number)" as String) }
        return li(.class("row draft-item")) {
            input(
                .type("checkbox"), .class("tick select-box"), name("keep"), .checked(true),
                .ariaLabel(L(.keepItem(name: item.title))))
            div(.class("row-main")) {
                textarea(.class("row-title"), name("title"), .ariaLabel(L(.todoTitle)), Attribute("rows", "1")) {
                    item.title.text
                }
                div(.class("draft-facts")) {
                    if item.kind == .habit {
                        span(.class("meta")) {
                            L(
                                Dotted(
                                    Phrase.habits, item.timesAWeek.map { Phrase.timesAWeek(count: $0) } ?? .repeatDaily)
                            )
                        }
                    }
                    if item.kind == .todo {
                        PickerInput.day(name("day"), .value(item.day?.text), .ariaLabel(L(.dueDate)))
                    }
                    if [.todo, .category].contains(item.kind) {
                        label {
                            span(.class("meta")) { "\(plan.context.project.currency.code) " }
                            input(
                                name("price"), Attribute("value", item.price.map { L($0.forEditing) }),
                                .ariaLabel(item.kind == .todo ? L(.estimatedCost) : L(.limit)),
                                Attribute("inputmode", "decimal"))
                        }
                    }
                }
            }
        }
    }
}

/// A row in a sheet that leads to asking for a draft. `subject` is a query.
struct GenerateRow: Component {
    var title = L(.generateWithAI)
    let subject: String

    var body: Markup {
        a(.class("row menu-row"), .href("\(Address.newPlan)?\(subject)")) {
            Icon.spark
            span { title }
        }
    }
}
