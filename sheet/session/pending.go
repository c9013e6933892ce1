package session

import (
	"cmp"
	"slices"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// PendingRoll is dice that are not applied yet, with the terms that were set for them.
type PendingRoll struct {
	Text           string         `json:"text"`
	Throws         []roller.Throw `json:"throws"`
	Kind           string         `json:"kind"`
	Stat           rules.Stat     `json:"stat"`
	TN             string         `json:"tn,omitempty"`
	Modifier       string         `json:"modifier,omitempty"`
	DefendModifier string         `json:"defend_modifier,omitempty"`
	DIS            bool           `json:"dis,omitempty"`
	DefendOnly     bool           `json:"defend_only,omitempty"`
	Near           bool           `json:"near,omitempty"`
	Seen           bool           `json:"seen,omitempty"`
	Calls          []call         `json:"calls,omitempty"`
}

// call is a bonus that was ticked or unticked. JSON has no map with such a key.
type call struct {
	Source sheet.Source `json:"source"`
	On     bool         `json:"on"`
}

// SetCalls keeps the bonuses that were ticked, always in one order.
func (r *PendingRoll) SetCalls(calls sheet.Calls) {
	for source, on := range calls {
		r.Calls = append(r.Calls, call{source, on})
	}
	slices.SortFunc(r.Calls, func(a, b call) int {
		return cmp.Or(cmp.Compare(a.Source.Slot, b.Source.Slot), cmp.Compare(a.Source.Index, b.Source.Index))
	})
}

// AllCalls is what SetCalls kept.
func (r *PendingRoll) AllCalls() sheet.Calls {
	calls := sheet.Calls{}
	for _, one := range r.Calls {
		calls[one.Source] = one.On
	}
	return calls
}
