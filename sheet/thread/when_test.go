package thread_test

import (
	"testing"
	"time"

	"roan/sheet/thread"
)

func TestWhenAMessageWasPosted(t *testing.T) {
	for _, one := range []struct{ top, date, want string }{
		{"18:40, 4th January 2027 (GMT+0)", "Fri 5 Jun 2026\nat 14:49", "2026-06-05 14:49:00"},
		{"18:40, 6th June 2026 (GMT-7)", "Today\nat 18:10", "2026-06-07 01:10:00"},
		{"00:10, 1st June 2026 (GMT+5:30)", "Yesterday\nat 2:00 pm", "2026-05-31 08:30:00"},
		{"00:10, 1st June 2026 (GMT+9.5)", "Sunday, 3rd May 2026\nat 09:30", "2026-05-03 00:00:00"},
		{"", "Today\nat 18:10", "0001-01-01 00:00:00"},
	} {
		messages, err := thread.Cut(one.top + "\nSefa\nplayer, 3 posts\n" + one.date + "\nmsg #2The Cistern\nShe walks.")
		if err != nil || len(messages) != 1 {
			t.Fatal(err, messages)
		}
		if got := messages[0].Posted.UTC().Format(time.DateTime); got != one.want {
			t.Errorf("%+v is %s", one, got)
		}
	}
}
