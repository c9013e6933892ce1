package post

import (
	"strings"

	"roan/rules"
	"roan/sheet"
)

// notice gives the time that has passed, in the words that a player's Roan reads back, and what each Roan owes.
func (p *Post) notice(notice sheet.Noticed) {
	p.add(Orange, bold(notice.When))
	for _, passage := range notice.Passages {
		p.add(Orange, Span{Text: passage.String()})
	}
	var tests, losses []string
	for i := range notice.Members {
		member := &notice.Members[i]
		if member.Dead() {
			continue
		}
		if targets := member.Roan.Targets(); targets != nil {
			tests = append(tests, member.Name()+" "+sheet.DescribeTargets(targets))
		}
		if points := len(member.Roan.Owing(rules.SleepLoss)); points > 0 {
			losses = append(losses, member.Name()+" owes "+rules.Count(points, "permanent point")+" of INT or DUR.")
		}
	}
	if tests != nil {
		p.add(Orange, text("Mind Gap tests owed: %s.", strings.Join(tests, "; ")))
	}
	for _, loss := range losses {
		p.add(Orange, Span{Text: loss})
	}
}

// PartyColumns are the headings of the party's table.
var PartyColumns = []string{"Roan", "Injuries", "Mind Gap", "Awake", "Owes"}

// Party is a GM's party as a table. Only withPrivate has it what came in private, and the GM's notes on each Roan.
func Party(s *sheet.Sheet, withPrivate bool) Post {
	var p Post
	p.add(Plain, bold(s.Name), text(" · %s", s.Party.When()))
	var table Table
	for _, heading := range PartyColumns {
		table.Header = append(table.Header, cell(heading))
	}
	var notes []sheet.Note
	for _, member := range s.Party.Shown(withPrivate) {
		row := member.Summary()
		who := line(bold(row.Name), text(" · %s", row.Standing))
		table.Rows = append(table.Rows, []Line{who, cell(row.Injuries), cell(row.MindGap), cell(row.Awake), cell(row.Owes)})
		if member.Note != "" {
			notes = append(notes, sheet.Note{Title: row.Name, Text: member.Note})
		}
	}
	p.table(table)
	p.notes(notes)
	return p
}

// PartyLeftOut says what the party's text and PDF keep back. It is empty if that is nothing.
func PartyLeftOut(party *sheet.Party) string {
	count := 0
	for i := range party.Members {
		if party.Members[i].HasPrivate() || party.Members[i].Note != "" {
			count++
		}
	}
	if count == 0 {
		return ""
	}
	return "what is private about " + rules.Count(count, "Roan") + " left out"
}
