import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore

extension Routes {
    mutating func addTemplates() {
        page(Address.templates) { _, workspace in
            let templates = try ProjectTemplate.all(in: workspace.account.language)
            return Screen(title: L(.templates), tab: .projects, hasAddButton: false) {
                TemplateGallery(templates: templates)
            }
        }
        page("/templates/:template") { call, workspace in
            let template = try ProjectTemplate.named(call.parameter("template"), in: workspace.account.language)
            let chosen: Day? = try? call.fields.optional("targetDay")
            let target = chosen ?? template.daysToTarget.map { workspace.today + $0 }
            return Screen(
                title: .plain(template.name), tab: .projects, hasAddButton: false, isKeptOffline: chosen == nil
            ) {
                TemplatePreview(template: template, target: target, today: workspace.today)
            }
        }
        write("/templates/:template") { call, workspace in
            try ProjectTemplate.named(call.parameter("template"), in: workspace.account.language)
                .create(call.newID(), target: call.fields.optional("targetDay"), fitting: true, in: workspace)
        }
        write("/projects/:project/copies") { call, workspace in
            try workspace.projects.copy(
                call.id("project"), as: call.newID(), call.edit(), fitting: call.fields.flag("fit") == true,
                learning: call.fields.flag("useActuals") == true)
        }
        direct("GET", Address.emojiSuggestion) { call, visit in
            _ = try visit.signedIn()
            return .text(Emoji(suggestedFor: call.typed("name"))?.text ?? "")
        }
    }
}
