import HubRules

/// A whole number with its thousands set apart.
package struct Figure: Worded {
    private let number: Int

    package init(_ number: Int) { self.number = number }

    package func text(in language: LanguageCode) -> String {
        (number < 0 ? "−" : "") + language.grouping(digits: String(number.magnitude))
    }
}

extension LanguageCode {
    func grouping(digits: String) -> String {
        var number = ""
        for (index, digit) in digits.enumerated() {
            if index > 0, (digits.utf8.count - index).isMultiple(of: 3) { number.append(groupMark) }
            number.append(digit)
        }
        return number
    }
}
