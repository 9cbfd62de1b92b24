/// Why a request was not carried out. It holds the cause as data; each front gives it its wording.
public struct Refusal: Error, Equatable, Sendable {
    public enum Cause: Equatable, Sendable {
        case blank, notAnIdentifier, notADay, notATime, notAnEmoji, notALink, notAPicture, notATimeZone, notACursor
        case notOneOf([String])
        case notInRange(ClosedRange<Int>)
        case wrongType(expected: String)
        case overLimit(Limit)
        case unknownField, unreadableBody
        case notAnAmount, ambiguousAmount, negativeAmount, unknownCurrency, currencyInUse
        case notAQuantity, notARate, notAPhoneNumber, notAnEmailAddress, notAReceipt, percentagesDiffer, ratesOutOfReach
        case missingRate(Currency, home: Currency)
        case totalDiffers(from: Money)
        case partsDiffer(from: Money)
        case unreadableFile, noExpensesInFile, openQuestion, noExpenseChosen
        case unclosedQuote(line: Int)
        case unknownEncoding(readings: [String])
        case folderInItself, unknownCode, ownerMustHandOver, notAMember
        case ownsSharedProject(String)
        /// The titles of the todos, from the first and back to it, each waiting for the next.
        case circle([String])
        case notWeeklyHours
        case notInManuscript(String)
        case insideComment, notAText, oldWordFile, damagedFile, tooLargeToConvert
        /// With the package that brings it.
        case notInstalled(program: String)
        case moreThanInvited(Int)
        case payerInUse, samePayer, quoteAccepted, moneyHidden
        /// No longer thrown.
        case pieceRepeats
        case notAPlatform, weekReviewed, noStudioTable, notAnArchive, unsafeArchive
        case noViewsColumn([String])
        case badFigure(line: Int, text: String)
        case unknownFormat, notICalendar, newerExport
        /// What a file leaves open, with the answers, in English.
        case unanswered(question: String)
        case ambiguousDates(line: Int, text: String)
        case badExport(part: String)
        case badRow(table: String, line: Int, column: String?)
        case signInExpired, noLinkedAccount, linkedElsewhere, lastWayIn, notAPrivateKey
        case badIDToken(part: String)
        case otherIssuer(String)
        case service(ServiceProblem)
        case tooManyDecimals(Currency)
        case foreignAmount(home: Currency)
        case timeWithoutDay, targetBeforeStart, emptyIdea, otherProject, inboxIsFixed, unknownVersion
        case badRule(part: String)
        case endBeforeStart, notRepeating, notAHabit
        case nameTaken(String)
        case shortPassword, wrongPassword, wrongSignIn, tooManyAttempts, signedOut
        /// Also for what exists but may not be seen.
        case missing
        case forbidden, otherSite, identifierInUse, keyReused, cursorExpired, wrongMethod
        case diskFull, busy, damagedData, missingFile, serverFault
        case emptyFile, fileCutShort, wrongPairingCode, notAFolderPath, folderInsideData
        case unusableFolder(reason: String)
    }

    public let cause: Cause
    /// The name of the field at fault, as forms and the API spell it.
    public let field: String?

    public init(_ cause: Cause, field: String? = nil) {
        self.cause = cause
        self.field = field
    }

    /// Runs `work`, and names `field` in a refusal that names none.
    public static func naming<Result>(_ field: String, _ work: () throws -> Result) throws -> Result {
        do { return try work() } catch let refusal as Refusal {
            throw Refusal(refusal.cause, field: refusal.field ?? field)
        }
    }
}

extension Optional {
    /// The value of a field that must be given.
    package func required(_ field: String) throws -> Wrapped {
        guard let self else { throw Refusal(.blank, field: field) }
        return self
    }

    package func orMissing() throws -> Wrapped {
        guard let self else { throw Refusal(.missing) }
        return self
    }
}
