package session

import "roan/sheet"

// SetLasting changes what Undo leaves alone, and saves it in the sheet's file.
func (s *Session) SetLasting(change func(*sheet.Lasting)) {
	before := s.sheet.Lasting
	change(&s.sheet.Lasting)
	if s.sheet.Lasting == before {
		return
	}
	s.file.dirty, s.file.historyDirty = true, true
	s.Sync()
}

// SetPrivate ticks or unticks Private.
func (s *Session) SetPrivate(private bool) {
	s.SetLasting(func(lasting *sheet.Lasting) { lasting.Privacy = lasting.Ticked(private) })
}

// joinLasting takes in a file that went from was to now. A change of ours wins, but Private errs to on.
func joinLasting(ours, was, now sheet.Lasting) sheet.Lasting {
	privacy := ours.Privacy
	if now.Privacy != was.Privacy {
		privacy = ours.Join(now.Privacy)
	}
	was.ID, was.Privacy = ours.ID, ours.Privacy
	if ours != was {
		now = ours
	}
	now.ID, now.Privacy = ours.ID, privacy
	return now
}

// takeLasting follows the file, and has what it lacks written back.
func (s *Session) takeLasting(was, now sheet.Lasting) {
	if was == now {
		return
	}
	wasPrivate := s.sheet.Private
	s.sheet.Lasting = joinLasting(s.sheet.Lasting, was, now)
	now.ID = s.sheet.ID
	if s.sheet.Lasting != now {
		s.file.dirty, s.file.historyDirty = true, true
	}
	if was.Private && !now.Private && s.sheet.Private {
		s.notices.add("The file came back without the Private tick, so Roan has kept it on. Untick it here to post in public.")
	}
	if wasPrivate && !s.sheet.Private {
		s.notices.add("Private was unticked in another window or on another computer. Posts are public again.")
	}
}
