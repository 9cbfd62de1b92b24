import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addPlans() {
        direct("GET", Address.newPlan) { call, visit in try visit.askingPage(call, refusal: nil) }
        direct("POST", Address.newPlan) { call, visit in
            let account = try visit.signedIn()
            return try visit.refusing(with: { try visit.askingPage(call, refusal: $0) }) {
                let plan = try visit.hub.store.write(as: account) { try visit.hub.askForPlan(call.fields, in: $0) }
                visit.hub.jobs.wake()
                return .redirect(to: "/plans/\(plan.id.text)")
            }
        }
        page("/plans/:plan") { call, workspace in
            let view = PlanView(plan: try workspace.plans.find(call.id("plan")), now: workspace.now)
            return Screen(title: L(.draft), tab: .projects, hasAddButton: false, isKeptOffline: false) { view }
        }
        write("/plans/:plan") { call, workspace in
            let plan = try workspace.plans.find(call.id("plan"))
            let draft = try plan.outcome.required("items").get().edited(
                by: call.fields, currency: plan.context.project.currency)
            try workspace.plans.accept(draft, of: plan, newProject: call.newID())
        }
        direct("POST", "/plans/:plan/delete") { call, visit in
            let request = try visit.hub.store.write(as: visit.signedIn()) { workspace in
                let plan = try workspace.plans.find(call.id("plan"))
                try workspace.plans.discard(plan.id)
                return plan.request
            }
            return .redirect(
                to: "\(Address.newPlan)?" + request.pairs.map { "\($0)=\(URLCoding.encode($1))" }.joined(separator: "&")
            )
        }
    }
}

extension PlanRequest {
    var pairs: [(name: String, value: String)] {
        values.compactMap { name, value in value.string.map { (name, $0) } }.sorted { $0.name < $1.name }
    }
}

extension Visit {
    fileprivate func askingPage(_ call: Call, refusal: Refusal?) throws -> Response {
        let provider = try hub.planner.provider
        return try page(status: refusal?.status ?? 200) { workspace in
            // What was mistyped is shown again beside its message, so only the subject is read here.
            let request = try PlanRequest(Fields(call.fields.values.filter { $0.key.hasSuffix("ID") }))
            let context = try workspace.plans.context(of: request)
            let wish = [call.typed("text"), request.isNew ? "" : context.project.name.text].joined(separator: " ")
            let templates =
                try provider != nil || wish == " "
                ? []
                : ProjectTemplate.closest(
                    to: wish, kind: try? call.fields.optional("kind"), in: workspace.account.language)
            let view = AskingView(
                call: call, request: request, context: context, provider: provider,
                left: try workspace.plans.plansLeft(of: provider?.allowance ?? 0), templates: templates,
                refusal: refusal)
            return Screen(title: L(.generateWithAI), tab: .projects, hasAddButton: false, isKeptOffline: false) { view }
        }
    }
}

private struct AskingView: Component {
    let call: Call
    let request: PlanRequest
    let context: PlanContext
    let provider: ModelProvider?
    let left: Int
    let templates: [ProjectTemplate]
    let refusal: Refusal?

    var body: Markup {
        PageHeader(
            L(provider == nil ? .findTemplates : .generateWithAI),
            eyebrow: (context.todo?.title ?? context.checklist?.title).map(L),
            back: request.isNew
                ? (Address.projects, L(.projects)) : (Address.project(context.project), context.project.title))
        div(.class("narrow stack")) {
            if let refusal { Callout(text: L(refusal)) }
            if let provider {
                DirectForm(address: Address.newPlan, buttonTitle: L(.draftIt)) {
                    fields
                    disclosure(provider)
                }
            } else {
                p(.class("hint")) { L(.noProviderHint) }
                QueryForm(address: Address.newPlan, style: "card fields padded") {
                    fields
                    button(.class("button")) { L(.findTemplates) }
                }
                if !templates.isEmpty { SectionHeader(L(.templates)) }
                TemplateCards(templates: templates)
                LinkButton(L(.allTemplates), to: Address.templates, style: "text-button")
            }
        }
    }

    @MarkupBuilder private var fields: Markup {
        for (name, value) in request.pairs { input(.type("hidden"), Attribute("name", name), .value(value)) }
        Labelled(request.isNew ? L(.describePlan) : L(.describeOptional)) {
            textarea(
                .name("text"), Attribute("rows", "3"), Attribute("maxlength", String(Limit.titleCharacters)),
                Attribute("required", when: request.isNew)
            ) { call.typed("text") }
        }
        if request.isNew && provider != nil {
            ChoiceMenu(name: "kind", title: L(.kind), selected: try? ProjectKind(call.typed("kind")))
            div(.class("pair")) {
                DayField(name: "targetDay", title: L(.targetDate), value: try? Day(call.typed("targetDay")))
                Labelled(L(.budget)) {
                    input(
                        .name("budget"), .value(call.typed("budget")),
                        .placeholder(.plain(context.project.currency.code)), Attribute("inputmode", "decimal"))
                }
            }
        }
    }

    private func disclosure(_ provider: ModelProvider) -> Markup {
        div(.class("stack"), .id("sent")) {
            strong { L(.whatIsSent) }
            p(.class("hint")) { L(.sentToProvider(host: provider.host)) }
            p(.class("secret prose meta")) {
                Planner.facts(of: context).filter { !request.isNew || !$0.hasPrefix("Kind") }.joined(separator: "\n")
            }
            p(.class("hint")) { L(.draftsLeft(number: left)) }
        }
    }
}
