package styled

import (
	"strings"
	"testing"
)

func TestMarking(t *testing.T) {
	// ‹ and › are the ends of the selection.
	for _, c := range []struct{ sign, before, after string }{
		{`"`, `He says ‹›`, `He says "‹›"`},
		{`"`, `He says "‹›"`, `He says ‹›`},
		{`"`, `He says "go‹›"`, `He says "go"‹›`},
		{`"`, `He says ‹run now ›and goes`, `He says "‹run now›" and goes`},
		{"*", `un‹believ›able`, `*‹unbelievable›*`},
		{"*", `so ve‹›ry`, `so *‹very›*`},
		{"*", `*‹thought›*`, `‹thought›`},
		{"*", `‹*thought*›`, `‹thought›`},
		{"*", `**‹bold›**`, `***‹bold›***`},
		{"*", `‹**bold**›`, `*‹**bold**›*`},
		{"**", `***‹both›***`, `*‹both›*`},
		{"**", "‹one\n\ntwo›", "**‹one**\n\n**two›**"},
	} {
		head, rest, _ := strings.Cut(c.before, "‹")
		inner, tail, _ := strings.Cut(rest, "›")
		text, from, to := Marked(head+inner+tail, len(head), len(head+inner), c.sign)
		if got := text[:from] + "‹" + text[from:to] + "›" + text[to:]; got != c.after {
			t.Errorf("%s on %q: got %q, want %q", c.sign, c.before, got, c.after)
		}
	}
}
