import HubBrowser
import HubCore
import HubHTML
import HubHTTP
import HubStore
import HubWording

struct VendorsView: Component {
    let budget: Budget
    let vendors: [Vendor]
    let files: [String: [DocumentDetail]]

    var body: Markup {
        PageHeader(L(.vendors), back: (Address.project(budget.project, .budget), budget.project.title))
        div(.class("narrow")) {
            RecordList(kind: .vendor, scope: "projectID") {
                Markup.each(vendors) {
                    VendorRow(vendor: $0, figures: budget.byVendor[$0.id], files: files[$0.id.text] ?? [])
                }
            }
            div(.class("if-list-empty")) {
                EmptyState(.people, L(.noVendorsTitle), L(.noVendorsHint)) {
                    ActionButton(L(.newVendor), icon: .plus, .opensNew(.vendor))
                }
            }
        }
        RowTemplate(kind: .vendor) { VendorRow(vendor: nil) }
        RecordSheet(kind: .vendor, newTitle: L(.newVendor), editTitle: L(.vendor), fields: { fields }, extras: extras)
    }

    @MarkupBuilder private var fields: Markup {
        HiddenField(name: "projectID", value: budget.project.id.text)
        TitleField(name: "name", title: L(.vendorName))
        div(.class("pair")) {
            Labelled(L(.phone)) { input(.type("tel"), .name("phone")) }
            Labelled(L(.email)) { input(.type("email"), .name("email")) }
        }
        Labelled(L(.website)) {
            input(.name("site"), Attribute("inputmode", "url"), Attribute("autocapitalize", "none"))
        }
        LongTextField(name: "notes", title: L(.notes))
        FileField(name: "file", title: L(.addFile))
    }

    @MarkupBuilder private var extras: Markup {
        FileMirror()
        ul(.class("card rows"), .onlyWhenEditing) {
            LinkRow(
                icon: .wallet, title: L(.expenses), address: Address.project(budget.project, .budget) + "?vendor=:id")
        }
    }
}

struct VendorRow: Component {
    /// Nil in the template.
    let vendor: Vendor?
    var figures: Forecast?
    var files: [DocumentDetail] = []
    /// False on pages that have no vendor's form.
    var opens = true

    var body: Markup {
        li(.class("row wraps vendor"), .id(vendor?.id.text), .record(vendor?.id)) {
            (opens ? a : span)(
                .class("row-main"), .href(opens ? "#" : nil), Attribute(Mark.edit, literal: opens ? "vendor" : nil)
            ) {
                Slot("name", text: vendor?.name.text, class: "row-title")
                ShareFigures(figures?.totals).vendor
            }
            if let vendor {
                contact(vendor.phone.map { "tel:\($0.dialled)" }, .phone, .callVendor(name: vendor.name))
                contact(
                    vendor.email.map { "mailto:" + URLCoding.encode($0.text).replacing("%40", with: "@") }, .mail,
                    .writeToVendor(name: vendor.name))
                contact(vendor.site?.text, .open, .openSite(name: vendor.name))
            }
            div(.class("row-more")) {
                FieldSlots(besides: ["name"], class: "prose").of(vendor)
                FileList(files: files, holder: vendor.map { RecordKey($0.id) })
            }
        }
    }

    @MarkupBuilder private func contact(_ address: String?, _ icon: Icon, _ name: Phrase) -> Markup {
        if let address {
            a(
                .class("icon-button contact"), .href(address), .ariaLabel(L(name)),
                Attribute("target", icon == .open ? "_blank" : nil), Attribute("rel", "noopener noreferrer")
            ) { icon }
        }
    }
}
