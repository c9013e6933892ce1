package session

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/tomlfile"
)

// resumption works out, from a character's heads, where a new session takes up its history.
type resumption struct {
	file    *File
	notices *notices

	sheet  sheet.Sheet // the file's, until a head is taken up
	steps  steps
	memory Memory
}

// resume takes up the head that ended on this file, or else the newest. It leaves the sheet as that head had it.
func (r *resumption) resume(found history.Found) {
	r.file.historyDirty = true
	if found.From == "" {
		return
	}
	r.file.source.Folder = found.From
	heads := inOrderOfTrust(found.Heads, r.file.onDisk.sum)
	for i, head := range heads {
		earlier, err := r.takeHead(head)
		switch {
		case errors.Is(err, fs.ErrNotExist): // another window has just saved
			found.Heads = found.From.Heads()
			r.resume(found)
			return
		case err != nil:
			r.file.damaged = append(r.file.damaged, head.Path)
			r.notices.add(fmt.Sprintf("The undo history was damaged, and starts afresh. The sheet is whole; the old history is kept in %s.", found.From))
		case found.Copy:
			r.partFrom(earlier)
			return
		default:
			r.continueFrom(head, earlier, heads[i+1:])
			return
		}
	}
}

// inOrderOfTrust puts first the head of whoever wrote the file, which has the steps that led to it.
func inOrderOfTrust(heads []history.Head, file history.Sum) []history.Head {
	var matching, others, damaged []history.Head
	for _, head := range heads {
		switch {
		case head.Damaged:
			damaged = append(damaged, head)
		case head.Sum == file:
			matching = append(matching, head)
		default:
			others = append(others, head)
		}
	}
	slices.Reverse(others)
	return slices.Concat(damaged, matching, others)
}

// takeHead takes a head's steps and memory, and gives its sheet.
func (r *resumption) takeHead(head history.Head) (sheet.Sheet, error) {
	var log undoLog
	if err := head.Body(&log); err != nil {
		return sheet.Sheet{}, err
	}
	if head.Damaged || log.Done < 0 || log.Done > len(log.Steps) {
		return sheet.Sheet{}, errors.New("it is damaged")
	}
	earlier := r.sheet
	if log.Sheet != string(r.file.onDisk.data) {
		var err error
		earlier, _, err = tomlfile.Decode([]byte(log.Sheet))
		if err != nil {
			return sheet.Sheet{}, err
		}
	}
	r.steps, r.memory = steps{log.Steps, log.Done}, log.Memory
	return earlier, nil
}

// continueFrom keeps as versions whatever the file has left behind: the head's own sheet, and any other side's.
func (r *resumption) continueFrom(head history.Head, earlier sheet.Sheet, others []history.Head) {
	r.file.after, r.file.forebears = []history.Sum{head.Sum}, head.Lineage()
	r.file.historyDirty = r.file.damaged != nil || r.file.source.Folder != r.file.folder || head.Place != r.file.lib.Place(r.file.path) || head.Sum != r.file.onDisk.sum
	if r.file.source.Folder != r.file.folder || !same(earlier, r.sheet) {
		version := history.VersionOf(earlier, history.DayOfPlay)
		version.Time = head.Time
		if !same(earlier, r.sheet) {
			version.Reason = history.BeforeChange
			r.notices.tellOfChange(r.file.path)
		}
		r.file.versions = append(r.file.versions, version)
	}
	for _, other := range others {
		if slices.Contains(r.file.after, other.Sum) {
			continue
		}
		if !slices.Contains(head.After, other.Sum) && !slices.Contains(head.Forebears, other.Sum) {
			version, err := other.Version(history.OtherSide)
			if err != nil {
				continue
			}
			r.file.versions = append(r.file.versions, version)
			r.notices.add("This sheet was edited in two places at once, and one was saved over the other. That other is in File > Earlier versions.")
		}
		r.file.after, r.file.historyDirty = append(r.file.after, other.Sum), true
	}
	r.sheet = earlier
}

// partFrom cuts a copy's history where its original went on without it.
func (r *resumption) partFrom(original sheet.Sheet) {
	for !same(original, r.sheet) {
		var err error
		last := r.steps.last()
		if last != nil {
			original, err = last.Patch.apply(original)
		}
		if last == nil || err != nil {
			r.steps, r.file.source.Before = steps{}, r.file.onDisk.info.ModTime()
			break
		}
		r.file.source.Before = last.ID.time()
		r.steps.drop()
	}
	if !r.file.source.Before.IsZero() {
		r.memory = Memory{} // it is of things that the copy never saw
	}
}
