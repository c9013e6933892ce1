package session

import (
	"hash/maphash"
	"slices"
	"time"

	"roan/rules/roller"
)

// zoneSpan is how long a roll is known by its minutes alone, as another time zone shows it.
// Over a longer span, two rolls would too often look alike by chance.
const zoneSpan = 10 * 24 * time.Hour

// rollHash stands for a roll's key in a fraction of the memory.
type rollHash uint64

var rollSeed = maphash.MakeSeed()

func hashOf(key string) rollHash { return rollHash(maphash.String(rollSeed, key)) }

// usedRolls knows which entries used each roll.
type usedRolls struct {
	exact  map[rollHash][]ID
	recent map[string][]recentRoll // by the key in any zone
}

type recentRoll struct {
	roller.Key
	id ID
}

func (u *usedRolls) add(entry Entry) {
	if u.exact == nil {
		u.exact, u.recent = map[rollHash][]ID{}, map[string][]recentRoll{}
	}
	for _, text := range entry.Rolls {
		key := roller.ReadKey(text)
		if hash := hashOf(key.Exact); !slices.Contains(u.exact[hash], entry.ID) {
			u.exact[hash] = append(u.exact[hash], entry.ID)
		}
		roll := recentRoll{key, entry.ID}
		if time.Since(entry.Time) < zoneSpan && !slices.Contains(u.recent[key.AnyZone], roll) {
			u.recent[key.AnyZone] = append(u.recent[key.AnyZone], roll)
		}
	}
}

// users lists the entries that used a roll.
func (u *usedRolls) users(text string) []ID {
	key := roller.ReadKey(text)
	ids := slices.Clone(u.exact[hashOf(key.Exact)])
	for _, roll := range u.recent[key.AnyZone] {
		if key.SameReason(roll.Key) {
			ids = append(ids, roll.id)
		}
	}
	return ids
}
