package journal

import (
	"errors"

	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

// drawnPost is the open entry's post, ready to draw.
type drawnPost struct {
	code  string
	posts []post.Post // nil if it can only be shown as code
}

// asPosted keeps an event's own post private if the event was made so after it happened.
func (p *Page) asPosted(entry session.Entry) session.Entry {
	if entry.Post != "" && entry.Story == "" && p.desk.Session.Journal().WasPrivate(entry.ID, p.desk.Sheet()) {
		entry.Post = post.Privately(entry.Post)
	}
	return entry
}

// readPost rebuilds a whole post from its parts. It is drawn only if that gives the very code that was copied,
// which a later change of colour would not.
func (p *Page) readPost(entry session.Entry) {
	if p.drawn.code == entry.Post {
		return
	}
	p.drawn = drawnPost{code: entry.Post}
	then := *p.desk.Sheet()
	copied, err := partsOf(entry)
	if err != nil {
		return
	}
	then.Last, then.Private = copied, false
	for _, statusLine := range []bool{false, true} {
		if posts := post.OfLast(&then, statusLine); post.Join(posts...) == entry.Post {
			p.drawn.posts = posts
		}
	}
}

// partsOf is the post that an entry copied, or else its one event.
func partsOf(entry session.Entry) (sheet.Draft, error) {
	if entry.Story == "" {
		return sheet.Draft{Parts: []sheet.DraftPart{post.KeptRoll(entry.Title, entry.Effect, entry.Post)}}, nil
	}
	return tomlfile.DecodePost(entry.Story)
}

func (p *Page) postsOf(entry session.Entry) []post.Post {
	if p.drawn.code != entry.Post {
		return nil
	}
	return p.drawn.posts
}

func (p *Page) postView(entry session.Entry) kit.Node {
	posts := p.postsOf(entry)
	if posts == nil {
		return parts.Labelled("Post", parts.Well(kit.Passage{Text: entry.Post, Size: 12}))
	}
	heading := kit.Row(0, kit.Grow(parts.Caption("Post")), kit.Check("Code", &p.desk.ShowCode))
	return kit.Column(2, heading, parts.Well(preview.Posts(posts, p.desk.ShowCode)))
}

// CopyAgain copies the open entry's post.
func (p *Page) CopyAgain() {
	entry, _ := p.openEntry()
	switch posts := p.postsOf(entry); {
	case entry.Post == "":
		p.desk.Refuse(errors.New("choose an entry that has a post"))
	case posts != nil:
		p.desk.CopyParts("Post", posts...)
	default:
		p.desk.Copy("Post", entry.Post)
	}
}
