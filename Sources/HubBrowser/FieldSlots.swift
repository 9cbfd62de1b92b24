import HubCore
import HubHTML

/// A slot for each plain field of a record that its row does not show in a way of its own. It is made once for a kind of row.
package struct FieldSlots<Record: Described>: Sendable {
    private let fields: [(field: Field<Record>, unset: String)]
    private let style: StaticString?

    package init(besides shown: Set<String>, class style: StaticString? = nil) {
        let description = Record.recordDescription
        self.style = style
        fields = description.fields.filter { $0.isPlain && !shown.contains($0.name) }.map { field in
            (field, field.formValue(of: description.blank))
        }
    }

    /// A field that has its default is left out. Without a record, as in a template, every slot is there and empty.
    package func of(_ record: Record?) -> Markup {
        Markup(
            list: fields.compactMap { field, unset in
                let value = record.map(field.formValue)
                guard value != unset else { return nil }
                return span(.class(style), Attribute(Mark.field, field.name), .hidden(style == nil)) { value ?? "" }
            })
    }
}
