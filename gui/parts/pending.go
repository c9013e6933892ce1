package parts

// PendingRoll is a roll in the roll panel. The zero PendingRoll is none.
type PendingRoll struct {
	Title, Text string
	// Private says that the roll is for the GM whatever the draft says, as a Secret Roll is.
	Private bool
	// Blocked says that it still needs something from the player, which Text names.
	Blocked bool
}
