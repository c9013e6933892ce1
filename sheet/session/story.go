package session

import (
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/tomlfile"
)

// RepostEvent gives the newest entry of an event another post, as when the draft makes the event private.
func (s *Session) RepostEvent(event sheet.DraftPart, post string) {
	for _, entry := range slices.Backward(s.archive.journal.entries) {
		if entry.Title == event.Title && entry.Effect == event.Text && entry.Story == "" {
			entry.Post = post
			s.archive.record(entry)
			s.Sync()
			return
		}
	}
}

// story is the posts that were copied and not undone, oldest first. Of one that was mended it has the last version.
func (j *Journal) story() ([]sheet.Draft, error) {
	var posts []sheet.Draft
	for _, entry := range j.entries {
		if entry.Story == "" || j.undone(entry.ID) {
			continue
		}
		post, err := tomlfile.DecodePost(entry.Story)
		if err != nil {
			return nil, fmt.Errorf("the post of %s is damaged in the journal: %w", entry.When(), err)
		}
		if last := len(posts) - 1; post.Revises && last >= 0 {
			post.Copied = posts[last].Copied
			posts = posts[:last]
		}
		posts = append(posts, post)
	}
	return posts, nil
}
