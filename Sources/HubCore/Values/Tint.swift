/// The colours that a person can give to things. Each has a light and a dark value with enough contrast.
public enum Tint: String, Choice {
    case berry, coral, amber, olive, green, teal, blue, violet, pink, slate

    /// The colour for the next of several things, so that neighbours differ clearly.
    public static func following(_ count: Int) -> Tint {
        let order: [Tint] = [.berry, .amber, .teal, .violet, .green, .coral, .blue, .olive, .pink, .slate]
        return order[count % order.count]
    }
}
