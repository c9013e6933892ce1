package sheet

// ID tells one character from another, whatever its file is called. A file gets one at its first save.
type ID string

// Lasting is the part of a sheet that Undo and Redo leave alone. No action changes it.
type Lasting struct {
	ID ID
	Privacy
	Wielded Wielded
}

// Privacy is the Private tick.
type Privacy struct {
	Private bool `json:"private"` // posts go to the GM alone
	// Unticked counts the times that the player took the tick off. It tells a file
	// that was unticked on purpose from an older one that never had the tick.
	Unticked int `json:"unticked"`
}

// Ticked is the tick as the player has just set it.
func (p Privacy) Ticked(private bool) Privacy {
	if p.Private && !private {
		p.Unticked++
	}
	p.Private = private
	return p
}

// Join takes in the tick of a file. Ours stays on unless the file was unticked since.
func (p Privacy) Join(file Privacy) Privacy {
	return Privacy{
		Private:  file.Private || p.Private && p.Unticked >= file.Unticked,
		Unticked: max(p.Unticked, file.Unticked),
	}
}
