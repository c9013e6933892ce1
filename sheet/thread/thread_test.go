package thread

import (
	"fmt"
	"strings"
	"testing"
)

func cut(t *testing.T, text string) []Message {
	t.Helper()
	messages, err := Cut(text, "Wren")
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

func headed(number int, author, body string) string {
	return fmt.Sprintf("%s\nplayer, 3 posts\nMon 4 Jan 2027\nat 09:07\nmsg #%dThe Well\n%s\n", author, number, body)
}

func TestAHeaderInEachBrowser(t *testing.T) {
	const (
		top  = "Welcome\n18:40, 4th January 2027 (GMT+0)\n2nd Night.\n"
		foot = "She waits.\nThis message was last updated by the GM at 16:52, Fri 05 June.\nPost a Reply\nRuBB update 68\nHome | Game | Top"
	)
	var versions []string
	for _, header := range []string{
		"Old Tam\nKeeper, retired, 1,204 posts\nMG 9\n3 lamps\nFri 5 Jun 2026\nat 14:49\nPM rMail Profile Info Rolls\nquote reply edit delete msg #122nd Night\n",
		"Old Tam\r\nKeeper, retired, 1205 posts\r\nMG 9\r\n3 lamps\r\nFri\u00a05 Jun 2026 at 09:19\r\n\r\n    PM rMail\r\n\r\n    msg #12\r\n\r\n2nd Night\r\n",
	} {
		m := cut(t, top+header+foot)[0]
		got := fmt.Sprintf("%s|%s|%q|%s|%d|%s|%v|%s", m.Author, m.Title, m.Bio, m.Date, m.Number, m.Subject, m.Edited, m.Body())
		if got != `Old Tam|Keeper, retired|["MG 9" "3 lamps"]|Fri 5 Jun 2026|12|2nd Night|true|She waits.` {
			t.Error(got)
		}
		versions = append(versions, m.Key()+m.Version())
	}
	if versions[0] != versions[1] {
		t.Errorf("another browser and time zone make another message: %v", versions)
	}
}

func TestVoices(t *testing.T) {
	earlier := headed(1, "Sefa", "She drops under the jaws, and stabs.\n\nTo Hit 5\nReact 2")
	for body, want := range map[string]string{
		"It is secret to all but one: me.":                         `It is secret to all but one: me. [] []`,
		"Hi.\nPrivate to GM: one\n\ntwo":                           `Hi. [] [" one\n\ntwo"]`,
		"Hi.\nSpoiler text: (Highlight or hover to view)\none":     `Hi. [] ["\none"]`,
		"a[Private to GM: [b]\n\nc]d[Language X: e]":               `ad [] [" [b]\n\nc" " e"]`,
		"a[Secret to Mara: never closed":                           `a [] [" never closed"]`,
		"a<quote Sefa>b<quote>c</quote>d</quote>e<spoiler>f":       `ae ["b" "c" "d"] ["f"]`,
		"Sefa:\nunder the jaws\nTo Hit 5\nMine.\nReact 2":          "Mine.\nReact 2" + ` ["Sefa:\nunder the jaws\nTo Hit 5\n"] []`,
		"    Wren said:\n    Elsewhere.\n\n    More.\n\nMine.":     `Mine. ["    Wren said:\n    Elsewhere.\n\n    More.\n"] []`,
		"Mine.\nWren:\nElsewhere, or mine.":                        `Mine. [] []`,
		"The keeper said:\nGo.":                                    "The keeper said:\nGo. [] []",
		"a[Private to GM:\n" + headed(1, "Sefa", "a secret") + "]": `a [] ["\n` + strings.ReplaceAll(headed(1, "Sefa", "a secret"), "\n", `\n`) + `"]`,
	} {
		messages := cut(t, earlier+headed(2, "Mara", body))
		m := messages[len(messages)-1]
		if got := fmt.Sprintf("%s %q %q", m.Body(), quotes(m), m.HiddenParts()); got != want || len(messages) != 2 {
			t.Errorf("%q:\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestTextWithNoHeaderIsOneMessage(t *testing.T) {
	if all := cut(t, "<b>Salt</b> &#60;and&#62; <Queen>\nI have 3 posts\nto dig."); len(all) != 1 || all[0].Body() != "Salt <and> <Queen>\nI have 3 posts\nto dig." {
		t.Errorf("%+v", all)
	}
	if all := cut(t, "the end of one.\n"+headed(2, "Mara", "Hi.")); len(all) != 2 || !all[0].Fragment() || all[1].Author != "Mara" {
		t.Errorf("%+v", all)
	}
}

func quotes(m Message) []string {
	var texts []string
	for _, part := range m.Parts {
		if part.Voice == Quoted {
			texts = append(texts, Plain(part.Code))
		}
	}
	return texts
}
