package claim

import "slices"

// MovesOn reports a post that names its creature only in the story, and then turns to something that it does not name.
func (r *Roll) MovesOn(names []string) bool {
	if r.Target != "" {
		return false
	}
	parsed := namesOf(names)
	named, parted, moved := false, false, false
	for _, w := range r.about {
		story := !w.is(0, "ooc") && !slices.ContainsFunc(w, func(one word) bool { return one.used })
		for at := 0; at < len(w); at++ {
			_, length := mentionAt(w, at, names, parsed)
			switch {
			case length > 0 && w.isAimedAt(at):
				return false
			case length > 0:
				named, parted, moved = true, false, false
				at += length - 1
			case w.is(at, "and", "but", "so", "then", "before", ".", "!", ";", ","):
				parted = true
			case named && (pointsAtAnother(w, at) || story && parted && turnsTo(w, at)):
				moved = true
			}
		}
	}
	return moved
}

func pointsAtAnother(w words, at int) bool {
	return w.is(at, "instead") || w.is(at, "one") && w.has(at-2, at, "the", "that") || w.is(at, "other") && w.is(at-1, "the")
}

func turnsTo(w words, at int) bool {
	return w.is(at, "at", "on", "onto", "into", "for", "after", "towards", "toward") && w.is(at+1, "the", "that", "another")
}
