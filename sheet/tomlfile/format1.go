package tomlfile

import (
	"maps"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
)

const (
	format1Stats    = "acc int cha dur pow spd"
	format1Power    = "name text to_hit to_defend damage defense initiative off"
	format1Creature = "name description to_hit to_defend hp full_hp damage ranged note initiative moved acted react"
)

// format1Keys are all that format 1 had, by table. Never add to them: in a file of that format any
// other key is the player's own, whatever a later format means by it.
var format1Keys = map[string]string{
	"":                          "format kind name player active mind_gap mind_gap_start lost rules clock sleep owed identity item note encounter portrait",
	"rules":                     "to_hit to_defend defense damage_goes_to",
	"clock":                     "place hours_awake vast_hours shelter_hours",
	"sleep":                     "asleep swap_to hours",
	"owed":                      "kind tn identity",
	"identity":                  "title defense dead base injured power",
	"identity.base":             format1Stats,
	"identity.injured":          format1Stats,
	"identity.power":            format1Power,
	"item":                      format1Power + " kind ranged count",
	"note":                      "title text",
	"encounter":                 "round order notes roan creature favourite",
	"encounter.roan":            "name mind_gap initiative moved acted posted",
	"encounter.creature":        format1Creature,
	"encounter.creature.react":  "by die",
	"encounter.favourite":       format1Creature,
	"encounter.favourite.react": "by die",
	"portrait":                  "data",
}

// ownPrefix begins the new name of a player's own key. No format may have a key that begins with it.
const ownPrefix = "my_"

// tableKey is a key of every table with a path, such as uses of identity.power.
type tableKey struct{ path, key string }

func (k tableKey) isLater() bool {
	keys, isOld := format1Keys[k.path]
	return isOld && !slices.Contains(strings.Fields(keys), k.key)
}

func (k tableKey) compare(other tableKey) int {
	return strings.Compare(k.path+"."+k.key, other.path+"."+other.key)
}

// renameOwn leaves a key unknown, under a name that is free, if it is the player's and not the format's.
func (r *reader) renameOwn(key string) bool {
	at := tableKey{r.path, key}
	if r.isOwn == nil || !at.isLater() || !r.isOwn(at) {
		return false
	}
	name := ownPrefix + key
	for r.left[name] != "" {
		name = ownPrefix + name
	}
	written := r.left[key]
	r.values = maps.Clone(r.values) // the document may be read again
	r.values[name], r.left[name] = r.values[written], name
	delete(r.left, key)
	if r.renamed == nil {
		r.renamed = map[string]string{}
	}
	r.renamed[name] = written
	return true
}

// readAnyFormat reads a sheet by the keys of its own format.
func readAnyFormat(document map[string]any) (sheet.Sheet, []string, error) {
	var format rules.Box
	new(reading).reader(spot{}, document).box("format", &format)
	if format == rules.Filled(1) {
		return readSheet(document, func(tableKey) bool { return true })
	}
	s, warnings, err := readSheet(document, nil)
	if err == nil || format.Filled {
		return s, warnings, err
	}
	return readUnnumbered(document)
}

// readUnnumbered reads a hand-written file that names no format, and does not fit the newest.
// It may be older than some of its keys, so each of those counts only if it is used rightly.
func readUnnumbered(document map[string]any) (sheet.Sheet, []string, error) {
	own := map[tableKey]bool{}
	s, warnings, err := readSheet(document, func(key tableKey) bool {
		own[key] = true
		return true
	})
	if err != nil {
		return sheet.Sheet{}, nil, err
	}
	for _, key := range slices.SortedFunc(maps.Keys(own), tableKey.compare) {
		own[key] = false
		fuller, fewer, err := readSheet(document, func(key tableKey) bool { return own[key] })
		if err != nil {
			own[key] = true
			continue
		}
		s, warnings = fuller, fewer
	}
	return s, warnings, nil
}
