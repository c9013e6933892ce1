package gui

import (
	"errors"
	"fmt"

	"roan/export/post"
	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/session"
)

// commit is the window's one way to change the sheet. write gives the post for the journal.
func (w *window) commit(action sheet.Action, write func(*sheet.Outcome) post.Post) (session.Entry, error) {
	entry, err := w.session.Commit(action, func(outcome *sheet.Outcome) string { return write(outcome).Markup() })
	if err == nil {
		w.deleted = nil
	}
	return entry, err
}

func (w *window) usualPost(outcome *sheet.Outcome) post.Post {
	return post.Of(outcome, post.Options{StatusLine: w.prefs.StatusLine, Private: w.session.Memory().Private})
}

// do commits an action with its usual post, or says why it cannot be done.
func (w *window) do(action sheet.Action) bool {
	_, err := w.commit(action, w.usualPost)
	if err != nil {
		w.refuse(err)
	}
	return err == nil
}

// doing is a handler that does an action as an undo step of its own.
func (w *window) doing(action sheet.Action) func() {
	return func() {
		w.do(action)
		w.session.EndTyping()
	}
}

// guardDeath runs apply at once, unless the outcome kills an Identity: then it asks first.
func (w *window) guardDeath(outcome *sheet.Outcome, apply func()) {
	if outcome.Dying == "" {
		apply()
		return
	}
	question := fmt.Sprintf("%s draws a Last Breath and dies. A dead Identity cannot be healed or swapped to.", outcome.Dying)
	if outcome.Dead() {
		question += fmt.Sprintf(" It is the last of the three, so %s dies too.", outcome.Name)
	}
	w.confirm("The Last Breath", question, "Draw the Last Breath", apply)
}

// inPlace is the input for a value on the sheet. Each keystroke that makes a valid sheet is
// committed. One that would kill waits until the field is left, and is then asked about.
// Text that is refused then puts back the value from before the typing.
func (w *window) inPlace(id, value string, edit func(text string) (sheet.Action, error)) kit.Input {
	try := func(text string) (sheet.Action, sheet.Outcome, error) {
		action, err := edit(text)
		if err != nil {
			return nil, sheet.Outcome{}, err
		}
		outcome, err := w.sheet().Do(action)
		return action, outcome, err
	}
	change := func(text string) {
		if action, outcome, err := try(text); err == nil && len(outcome.Events) == 0 {
			w.do(action)
		}
	}
	return kit.Input{
		ID: id, Value: value, Limit: sheet.MaxLine,
		OnChange: change,
		OnLeave: func(text, was string) {
			action, outcome, err := try(text)
			if (err != nil || len(outcome.Events) > 0) && was != value {
				change(was) // the "1" of a refused "1d6" must not stay
			}
			w.session.EndTyping()
			switch {
			case err != nil:
				w.object(err)
			case outcome.Dying != "":
				w.guardDeath(&outcome, w.doing(action))
			case len(outcome.Events) > 0:
				w.confirm("The Roan dies", outcome.Effect, "Let it be so", w.doing(action))
			}
		},
	}
}

// textEdit adapts an action on text for inPlace.
func textEdit(action func(text string) sheet.Action) func(string) (sheet.Action, error) {
	return func(text string) (sheet.Action, error) { return action(text), nil }
}

// parsedEdit adapts an action on a parsed value for inPlace.
func parsedEdit[T any](parse func(string) (T, error), action func(T) sheet.Action) func(string) (sheet.Action, error) {
	return func(text string) (sheet.Action, error) {
		value, err := parse(text)
		return action(value), err
	}
}

func (w *window) takesBackDice() bool { return w.tab == otherDiceTab && w.other.inPlay() }

func (w *window) undo() {
	if w.deleted != nil {
		w.restore(*w.deleted)
		return
	}
	if w.takesBackDice() {
		w.takeBackDice()
		w.say("Took back the last dice.")
		return
	}
	w.travel("Undid", w.session.Undo)
}

func (w *window) redo() { w.travel("Redid", w.session.Redo) }

func (w *window) travel(verb string, step func() (string, error)) {
	title, err := step()
	if err != nil {
		w.refuse(err)
		return
	}
	w.roll.follow(w.session)
	w.say(verb + ": " + title + ".")
}

// copy fills the clipboard and says so. Code too long for one post is refused, never cut.
func (w *window) copy(what, code string) {
	if post.Length(code) > post.Limit {
		w.refuse(errors.New("that is longer than one RPoL post can hold"))
		return
	}
	w.app.Clipboard().SetContent(code)
	w.say(what + " copied. Paste it into RPoL.")
}

// copyParts copies a post, or offers it in parts if it passes RPoL's limit.
func (w *window) copyParts(what string, p post.Post) {
	parts := p.Parts()
	if len(parts) == 1 {
		w.copy(what, parts[0])
		return
	}
	copied := make([]bool, len(parts))
	w.open(&dialog{title: "Copy in parts", width: 460, body: func() kit.Node {
		buttons := make([]kit.Node, len(parts))
		for i, part := range parts {
			name := fmt.Sprintf("Part %d", i+1)
			button := kit.Button{ID: name, Label: "Copy part " + fmt.Sprint(i+1), OnTap: func() { w.copy(name, part); copied[i] = true }}
			if copied[i] {
				button.Label += " ✓"
			}
			buttons[i] = kit.Width(132, button) // the tick must not move the others
		}
		return kit.Column(gap, prose(fmt.Sprintf("This is more than one RPoL post holds, so it comes in %d parts. Post them in order.", len(parts))), kit.Flow(6, buttons...))
	}})
}

func (w *window) copySheet() { w.copyParts("Sheet", post.Sheet(w.sheet())) }

func (w *window) copyBio() {
	bio := post.Bio(&w.sheet().Roan)
	w.copy("Bio", bio)
	w.session.Remember(func(memory *session.Memory) { memory.Bio = bio })
}
