package paste_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/sheettest"
)

// longAgo is before any message of these tests.
var longAgo = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

// poster is Johann's player, who posts once an hour.
type poster struct {
	sheet.Sheet

	t        *testing.T
	now      time.Time
	messages []string
}

func newPoster(t *testing.T) *poster {
	return &poster{Sheet: library.Example(), t: t, now: time.Date(2026, 6, 5, 1, 0, 0, 0, time.UTC)}
}

func (p *poster) drafts(actions ...sheet.Action) *poster {
	write := func(o *sheet.Outcome) ([]post.Block, bool) { return post.Of(o, post.Options{}).Blocks, false }
	for _, action := range actions {
		p.Sheet = sheettest.Do(p.t, p.Sheet, sheet.Drafted{Action: action, Write: write, At: sheet.AtEnd, Now: p.now}).Sheet
	}
	return p
}

func (p *poster) posts(actions ...sheet.Action) string {
	p.now = p.now.Add(time.Hour)
	p.Sheet = sheettest.Do(p.t, p.drafts(actions...).Sheet, sheet.CopyPost{Status: post.Status, Now: p.now}).Sheet
	var code []string
	for _, part := range post.OfLast(&p.Sheet, false) {
		code = append(code, part.Markup())
	}
	return p.writes(sheettest.Shown(strings.Join(code, "\n\n")))
}

func (p *poster) writes(body string) string {
	p.now = p.now.Add(time.Minute)
	text := fmt.Sprintf("Johann\nplayer, 9 posts\n%s\nmsg #%dThe Cistern\n%s\n", p.now.Format("Mon 2 Jan 2006\nat 15:04"), len(p.messages)+1, body)
	p.messages = append(p.messages, text)
	return text
}

func (p *poster) page() string {
	return "18:40, 4th January 2027 (GMT+0)\n" + strings.Join(p.messages, "")
}

// file is the file as it is now, which the GM downloads a week later.
func (p *poster) file() sheet.Action {
	file := p.Sheet
	return news.OfFile(&file, "Johann", p.now.AddDate(0, 0, 7))
}

func (p *poster) agrees(at *table) {
	p.t.Helper()
	member := at.member("Johann")
	if got, want := numbers(&member.Roan, false), numbers(&p.Roan, false); got != want {
		p.t.Fatalf("the GM has\n%s\nand the player\n%s\nafter:\n%s", got, want, at.rows())
	}
}

var (
	coveredDay = sheet.PassTime{Hours: rules.Day, Place: rules.Covered}
	vastDay    = sheet.PassTime{Hours: rules.Day, Place: rules.Vast}
)

func TestAFileHoldsThePostsBeforeIt(t *testing.T) {
	story := [][]sheet.Action{
		{coveredDay}, {coveredDay}, {vastDay}, {sheet.MindGapTest{Throw: sheettest.Dice("1,1,1")}},
		{sheet.BeginSleep{Place: rules.Covered}}, {sheet.Interrupt{Hours: 3}}, {coveredDay, vastDay}, {coveredDay},
	}
	for sent := 1; sent <= len(story); sent++ {
		p, at := newPoster(t), party(t)
		p.writes("Takes 2 on SPD, now -2.")
		for i, actions := range story {
			p.posts(actions...)
			if i+1 == sent {
				at.do(p.file())
			}
		}
		p.agrees(at.paste(p.page()))
		if strings.Contains(at.rows(), "[ ]") {
			t.Errorf("with the file sent after %d posts, there is a question:\n%s", sent, at.rows())
		}
	}
}

func TestAFileHoldsWhatIsInItsDraft(t *testing.T) {
	p := newPoster(t)
	p.posts(vastDay)
	at := party(t, p.drafts(coveredDay).file())
	p.posts(vastDay)
	p.posts(coveredDay)
	p.agrees(at.paste(p.page()))
}

func TestAPostThatAFileMayHoldIsAQuestion(t *testing.T) {
	p := newPoster(t)
	p.posts(coveredDay)
	p.Last = sheet.Draft{}
	at := party(t, p.file())
	p.agrees(at.paste(p.page()).says("[ ] 1 day under cover.", "may have this already"))

	p.messages[0] = ""
	p.posts(vastDay)
	at.read(p.page())
	at.answers.TickRow(&at.review.Rows[0], true)
	p.agrees(at.take())

	p.now = p.now.AddDate(0, 0, 8)
	p.agrees(at.paste(p.posts(coveredDay)).says("[x] 1 day under cover."))
}

func (p *poster) takes(notice string) string {
	notices, err := news.ReadNotices(notice, &p.Sheet)
	if err != nil {
		p.t.Fatal(err)
	}
	take := notices.Take()
	take.Passages = notices.Passages
	if outcome := sheettest.Do(p.t, p.Sheet, take); outcome.Events == nil {
		p.Sheet = outcome.Sheet
		return p.writes("On he goes.")
	}
	return p.posts(take)
}

func TestTheDayIsTheSameInAnyOrder(t *testing.T) {
	for _, first := range []bool{true, false} {
		want := ""
		for _, order := range []string{"notice owed", "extra notice", "hand notice owed", "hand owed notice", "extra hand notice", "hand extra notice"} {
			p := newPoster(t)
			at := party(t, news.OfFile(&p.Sheet, "Johann", longAgo))
			if !first {
				at.paste(p.takes(at.passes(2, rules.Covered, "Johann").partyNotice()))
				at.Party.Untold = nil
			}
			tn := rules.Filled(p.Clock.NextTN())
			notice := at.passes(8, rules.Covered, "Johann").passes(rules.Day, rules.Vast, "Johann").partyNotice()
			steps := map[string]func() string{
				"notice": func() string { return p.takes(notice) },
				"hand":   func() string { return p.posts(vastDay) },
				"owed":   func() string { return p.posts(sheet.MindGapTest{Throw: sheettest.Dice("1,1,1")}) },
				"extra": func() string {
					return p.posts(sheet.MindGapTest{Terms: sheet.Terms{TN: tn}, Throw: sheettest.Dice("1,1,1")})
				},
			}
			for step := range strings.FieldsSeq(order) {
				at.paste(steps[step]())
			}
			p.agrees(at)
			p.Clock.Place = rules.Vast // the last to be counted differs
			got := numbers(&p.Roan, false)
			if want == "" {
				want = got
			}
			if got != want || p.Targets() != nil {
				t.Errorf("first notice %t, %s:\n got %s\nwant %s", first, order, got, want)
			}
		}
	}
}

func TestWhatCameBeforeANoticeIsNotItsDay(t *testing.T) {
	p := newPoster(t)
	p.posts(vastDay)
	p.posts(sheet.MindGapTest{Throw: sheettest.Dice("6,6,6")})
	tn := p.Clock.NextTN()
	p.posts(sheet.MindGapTest{Terms: sheet.Terms{TN: rules.Filled(tn)}, Throw: sheettest.Dice("6,6,5")})
	at := party(t, p.file())
	notice := message(4, "Narrator", at.passes(rules.Day, rules.Vast, "Johann").partyNotice())
	p.messages = append(p.messages, notice)
	p.takes(p.page())
	p.agrees(at.paste(p.page()))
	if !slices.Equal(p.Targets(), []int{tn}) {
		t.Errorf("%v is owed, want T#%d", p.Targets(), tn)
	}
}

func TestASecondFileGoesOnFromWhereTheFirstWas(t *testing.T) {
	posts := page("Old Tam", tamsSheet, "Old Tam", "Takes 1 on SPD.", "Old Tam", "Takes 1 on POW.")
	at := party(t).paste(posts).passes(rules.Day, rules.Vast)
	second, err := at.Split("The cistern", []string{"Old Tam"})
	if err != nil {
		t.Fatal(err)
	}
	apart := (&table{Sheet: second, t: t}).paste(posts).row("Old Tam", "The Grey | POW +1, SPD -2 | 9 | at least 1d | T#6")
	if notice := apart.partyNotice(); !strings.Contains(notice, "1 day passes") {
		t.Error("the time that no notice has given is lost:", notice)
	}
}

func TestAQuestionOfAFileCanBeAnsweredAfterThePageIsTaken(t *testing.T) {
	p := newPoster(t)
	at := party(t, p.file())
	p.posts(coveredDay)
	p.writes("He walks on.")
	at.paste(p.page()).read(p.page()).says("[ ] 1 day under cover.")
	at.answers.TickRow(&at.review.Rows[0], true)
	p.agrees(at.take())
}

func TestADayThatIsUntickedAsCountedDoesNotCancelTheNext(t *testing.T) {
	day := func(n int) []sheet.Passage {
		return []sheet.Passage{{Hours: rules.Day, Place: rules.Covered, Until: n * rules.Day}}
	}
	p := newPoster(t)
	awake := p.Clock.HoursAwake
	p.drafts(sheet.TakeTime{Passages: day(1)}, coveredDay, sheet.TakeTime{Declined: day(2)}, sheet.TakeTime{Passages: day(3)})
	if passed := p.Clock.HoursAwake - awake; passed != 3*rules.Day {
		t.Errorf("%d hours passed in three days", passed)
	}
}
