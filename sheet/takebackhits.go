package sheet

import "slices"

// PostedHit is a change to the damage that was taken from a message. It is stored data, as its Change is.
type PostedHit struct {
	Message string `json:"message"`
	Part    string `json:"part,omitempty"`
	// Before is the damage that an earlier version of the message gave.
	Before int `json:"before,omitempty"`
}

func (h PostedHit) isOf(taken Taken) bool { return taken.Message == h.Message && taken.Part == h.Part }

// postedHits lists the attacks whose damage is not what it was.
func postedHits(before, after []Taken) []PostedHit {
	if slices.Equal(before, after) {
		return nil
	}
	dealt := make(map[PostedHit]int, len(before))
	for _, taken := range before {
		dealt[PostedHit{Message: taken.Message, Part: taken.Part}] = taken.Damage
	}
	var hits []PostedHit
	for _, taken := range after {
		hit := PostedHit{Message: taken.Message, Part: taken.Part}
		hit.Before = dealt[hit]
		if taken.Kind == TookAttack && taken.Message != "" && !taken.Counted && taken.Damage != hit.Before {
			hits = append(hits, hit)
		}
	}
	return hits
}

// hits makes the fight forget damage that was given back, so that neither the recap nor an edit of the message counts it.
func (r *reversal) hits() error {
	for _, hit := range r.change.Hits {
		at := slices.IndexFunc(r.Encounter.Taken, hit.isOf)
		if at < 0 {
			continue
		}
		attack := r.Encounter.Taken[at]
		edits := r.since(func(c *Change) bool {
			return slices.ContainsFunc(c.Hits, func(later PostedHit) bool { return later.isOf(attack) })
		})
		if len(edits) > 0 {
			return &UnclearError{attack.Roan + "'s attack has been edited since", edits}
		}
		attack.Damage, attack.Hit = hit.Before, hit.Before > 0
		r.Encounter.Taken = put(r.Encounter.Taken, at, attack)
		if attack.Hit {
			continue
		}
		if err := (Unstrike{Taken: attack}).apply(r.Outcome); err != nil {
			return err
		}
	}
	return nil
}
