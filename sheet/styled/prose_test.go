package styled_test

import (
	"strings"
	"testing"

	"roan/sheet/styled"
)

// outline writes prose with the code of each tag, and escapes nothing.
func outline(prose styled.Prose) string {
	var (
		text strings.Builder
		open *styled.Nest
	)
	end := func(nest *styled.Nest) { text.WriteString(nest.End) }
	begin := func(nest *styled.Nest) { text.WriteString(nest.Begin) }
	for _, span := range prose.Spans() {
		styled.Cross(open, span.Within, end, begin)
		open = span.Within
		text.WriteString(span.Text)
	}
	styled.Cross(open, nil, end, begin)
	return text.String()
}

func TestProseIsReadAsPlayersMeanIt(t *testing.T) {
	for typed, want := range map[string]string{
		`He says "Run," and goes.`:               `He says <Red>"Run,"</Red> and goes.`,
		`“Run,” he says. “Now.”`:                 `<Red>“Run,”</Red> he says. <Red>“Now.”</Red>`,
		`“Mixed," he says.`:                      `<Red>“Mixed,"</Red> he says.`,
		`„Lauf“, sagt er.`:                       `<Red>„Lauf“</Red>, sagt er.`,
		`"Wait—" She turns—"no."`:                `<Red>"Wait—"</Red> She turns—<Red>"no."</Red>`,
		`"It's a 6" blade," he says.`:            `<Red>"It's a 6" blade,"</Red> he says.`,
		`"I count 6" he says. "Go."`:             `<Red>"I count 6"</Red> he says. <Red>"Go."</Red>`,
		`"Unclosed, he says. "Closed."`:          `"Unclosed, he says. <Red>"Closed."</Red>`,
		`*Not again.* **No.** ***Never.***`:      `<i>Not again.</i> <b>No.</b> <b><i>Never.</i></b>`,
		`**so *very***`:                          `<b>so <i>very</i></b>`,
		`"I *said* no."`:                         `<Red>"I <i>said</i> no."</Red>`,
		`<B>a <i>b</b> c</I>`:                    `<b>a <i>b</i></b><i> c</i>`,
		`<blue>"Mine."</blue>`:                   `<Blue>"Mine."</Blue>`,
		"<quote>a\n\nb</quote><hr/>":             "<quote>a\n\nb</quote><hr>",
		`<tr><td></td><td>a</td></tr>`:           `<tr><td></td><td>a</td></tr>`,
		`[private to  gm: a [b] c] d`:            `[Private to gm: a [b] c] d`,
		`<b>[Secret to Mara & Wren: a</b> b]`:    `<b>[Secret to Mara & Wren: a]</b>[Secret to Mara & Wren:  b]`,
		`[Language Elvish: "Hi"] [roll=1.2] end`: `[Language Elvish: <Red>"Hi"</Red>] [roll=1.2] end`,
	} {
		prose := styled.Read(typed, "Red", false)
		if got := outline(prose); got != want || prose.Faults != nil {
			t.Errorf("%s\n got %s %q\nwant %s", typed, got, prose.Faults, want)
		}
	}
}

func TestOtherSignsAreLeftAlone(t *testing.T) {
	for _, typed := range []string{
		`It's Mara's, 'tis the hounds'.`, `He is 6'2" and she is 5'4".`, `"No end`, "\"One\nparagraph\"", `2 * 3 * 4`, `2*3*4`,
		`* * *`, `****`, `f*** this, s*** happens`, `2 < 3 > 1`, `<script>`, `a [b] c]`, "*one\ntwo*", `* a list`,
	} {
		prose := styled.Read(typed, "Red", false)
		if got := outline(prose); got != typed || prose.Faults != nil {
			t.Errorf("%q became %q %q", typed, got, prose.Faults)
		}
	}
}

func TestFaultsArePointedOut(t *testing.T) {
	for typed, want := range map[string]string{
		`a <b>b`:            "<b> is left open",
		`[Private to GM: a`: "[Private to GM: is left open",
		`a </i>`:            "</i> closes nothing",
		`[Private to GM a]`: "[Private hides nothing",
		`[Private to Mara: a [Private to GM: b] c]`: "does nothing inside a private line",
		strings.Repeat("<spoiler>", 30):             "More than 24 tags",
		strings.Repeat("<b>", 30):                   "More than 24 tags",
	} {
		if faults := styled.Read(typed, "Red", false).Faults; len(faults) == 0 || !strings.Contains(faults[0], want) {
			t.Errorf("%s: %q", typed, faults)
		}
	}
}

func TestACutGoesRoundWhatItWouldSpoil(t *testing.T) {
	const text = `a "b c" [Private to GM: d] e`
	prose := styled.Read(text, styled.PlainSpeech, false)
	for offset, want := range map[int]string{1: "", 2: "", 4: `"b c"`, 7: "", 10: "[Private to GM: d]", 25: "[Private to GM: d]", 28: ""} {
		if start, end := prose.Uncut(offset); text[start:end] != want {
			t.Errorf("at %d: %q", offset, text[start:end])
		}
	}
}
