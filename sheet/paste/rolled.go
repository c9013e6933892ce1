package paste

import (
	"slices"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/thread"
)

const usedBefore = "Its roller line has been used before."

// rolled gives, for each roller line that has been met, the message that it was first in. A fragment's is empty.
type rolled map[string]string

func rolledIn(fight *sheet.Encounter) rolled {
	all := rolled{}
	for _, text := range fight.Rolled {
		one := sheet.ParseRolled(text)
		all[one.Line] = one.Message
	}
	return all
}

// linesOf names a roll's roller lines by their exact times, since any less would match by chance over months.
func linesOf(roll *claim.Roll) []string {
	var lines []string
	for _, throw := range roll.Throws {
		if throw.Clock == "" {
			continue
		}
		for _, key := range throw.Keys() {
			lines = append(lines, thread.Digest(roller.ReadKey(key).Exact))
		}
	}
	return lines
}

// repeats reports a roller line that another message has used. One that was pasted alone may be this very message.
func (r rolled) repeats(row *Row, roll *claim.Roll) bool {
	return slices.ContainsFunc(linesOf(roll), func(line string) bool {
		first, met := r[line]
		return met && (row.Fragment() || first != "" && first != row.Origin.Message)
	})
}

// note gives the row's roller lines that are new. A fragment's count only once they are taken.
func (r rolled) note(row *Row) []sheet.Rolled {
	var fresh []sheet.Rolled
	message := rules.Either(row.Fragment(), "", row.Origin.Message)
	for i := range row.Rolls {
		roll := &row.Rolls[i]
		taken := slices.ContainsFunc(row.Readings, func(reading Reading) bool { return reading.Roll == roll && reading.Ticked })
		if !taken && (row.Fragment() || roll.Voice == thread.Unsure) {
			continue
		}
		for _, line := range linesOf(roll) {
			first, met := r[line]
			if !met || first == "" && message != "" {
				r[line] = message
				fresh = append(fresh, sheet.Rolled{Line: line, Message: message})
			}
		}
	}
	return fresh
}
