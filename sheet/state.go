package sheet

// State is how the Roan as a whole stands.
type State int

// The states.
const (
	Awake State = iota
	Asleep
	Lost
	LostAsleep
	Leaderless // the active Identity is dead, and none has taken over
	Dead
)

func (s State) String() string {
	return [...]string{"awake", "asleep", "Lost", "Lost, asleep", "no one in control", "dead"}[s]
}

// State is how the Roan stands.
func (r *Roan) State() State {
	switch {
	case r.Dead():
		return Dead
	case r.Sleep.Asleep && r.Lost:
		return LostAsleep
	case r.Sleep.Asleep:
		return Asleep
	case r.Lost:
		return Lost
	case r.InControl() == NoSlot:
		return Leaderless
	}
	return Awake
}

// Standing is what sets an Identity apart from the others.
type Standing int

// The standings.
const (
	Dormant Standing = iota // nothing does
	Active
	Next // to wake from this sleep
	Fallen
)

func (s Standing) String() string { return [...]string{"", "active", "next", "dead"}[s] }

// Standing is how an Identity stands.
func (r *Roan) Standing(slot Slot) Standing {
	switch {
	case !r.Identity(slot).Alive():
		return Fallen
	case r.Dead():
		return Dormant
	case slot == r.Sleep.Into:
		return Next
	case slot == r.InControl():
		return Active
	}
	return Dormant
}
