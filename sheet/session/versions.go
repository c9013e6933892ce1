package session

import "roan/sheet/history"

// Versions gives a function, for any goroutine, that lists the sheet's earlier versions, newest first.
// After them come the characters whose files have gone, since they have no window to be reached from.
func (s *Session) Versions() func() []history.Version {
	lib, folder, current := s.lib, s.folder, s.onDisk.sum
	return func() []history.Version { return append(folder.Versions(current), history.Fileless(lib)...) }
}
