package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// When is the node if shown, or else nothing.
func When(shown bool, node Node) Node {
	if !shown {
		return nil
	}
	return node
}

// grower takes a share of the room that a row or column has left.
type grower struct {
	Node

	weight float32
}

// Grow gives a node an equal share of the spare room.
func Grow(node Node) Node { return grower{node, 1} }

// GrowBy gives a node a weighted share of the spare room.
func GrowBy(weight float32, node Node) Node { return grower{node, weight} }

// Space is spare room, left empty.
func Space() Node { return Grow(Drawing{}) }

// Flex is a row or a column.
type Flex struct {
	across       bool
	gap          float32
	children     []Node
	top, stretch bool

	width float32 // that sizes were measured for
	sizes []fyne.Size
	total fyne.Size
}

func present(nodes []Node) []Node {
	return slices.DeleteFunc(nodes, func(node Node) bool { return node == nil })
}

// Row sets nodes side by side, centred on one line.
func Row(gap float32, nodes ...Node) *Flex {
	return &Flex{across: true, gap: gap, children: present(nodes)}
}

// Column sets nodes one under another, each as wide as the column.
func Column(gap float32, nodes ...Node) *Flex { return &Flex{gap: gap, children: present(nodes)} }

// Add puts more nodes at the end.
func (f *Flex) Add(nodes ...Node) *Flex {
	f.children = append(f.children, present(nodes)...)
	return f
}

// Top lines a row's nodes up along their tops.
func (f *Flex) Top() *Flex { f.top = true; return f }

// Stretch makes a row's nodes as tall as the row.
func (f *Flex) Stretch() *Flex { f.stretch = true; return f }

func weight(node Node) float32 {
	grows, _ := node.(grower)
	return grows.weight
}

func (f *Flex) weights() float32 {
	var total float32
	for _, child := range f.children {
		total += weight(child)
	}
	return total
}

func (f *Flex) measure(width float32) fyne.Size {
	if f.sizes != nil && f.width == width {
		return f.total
	}
	f.width, f.sizes, f.total = width, make([]fyne.Size, len(f.children)), fyne.Size{}
	gaps := f.gap * float32(max(len(f.children)-1, 0))
	if !f.across {
		f.total.Height = gaps
		for i, child := range f.children {
			f.sizes[i] = child.measure(width)
			f.total = fyne.NewSize(max(f.total.Width, f.sizes[i].Width), f.total.Height+f.sizes[i].Height)
		}
		return f.total
	}
	left, weights := width-gaps, f.weights()
	for i, child := range f.children {
		if weight(child) == 0 {
			f.sizes[i] = child.measure(max(left, 0))
			left -= f.sizes[i].Width
		}
	}
	f.total.Width = gaps
	for i, child := range f.children {
		if weight(child) > 0 {
			share := max(left, 0) * weight(child) / weights
			f.sizes[i] = fyne.NewSize(share, child.measure(share).Height)
		}
		f.total = fyne.NewSize(f.total.Width+f.sizes[i].Width, max(f.total.Height, f.sizes[i].Height))
	}
	return f.total
}

func (f *Flex) place(p *Pen, box Rect) {
	spare, weights := box.H-f.measure(box.W).Height, f.weights()
	x, y := box.X, box.Y
	for i, child := range f.children {
		size := f.sizes[i]
		switch {
		case !f.across:
			if weight(child) > 0 {
				size.Height = max(size.Height+spare*weight(child)/weights, 0)
			}
			child.place(p, Rect{x, y, box.W, size.Height})
			y += size.Height + f.gap
			continue
		case f.stretch:
			size.Height = box.H
		case !f.top:
			y = box.Y + (box.H-size.Height)/2
		}
		child.place(p, Rect{x, y, size.Width, size.Height})
		x += size.Width + f.gap
	}
}

// Flow sets nodes side by side, going on to another line when one is full.
func Flow(gap float32, nodes ...Node) Node { return flow{gap, present(nodes)} }

type flow struct {
	gap      float32
	children []Node
}

func (f flow) rows(width float32) Node {
	rows, row, used := Column(f.gap), Row(f.gap), float32(0)
	for _, child := range f.children {
		wide := child.measure(width).Width
		if used > 0 && used+wide > width {
			rows.Add(row)
			row, used = Row(f.gap), 0
		}
		row.Add(child)
		used += wide + f.gap
	}
	return rows.Add(row)
}

func (f flow) measure(width float32) fyne.Size { return f.rows(width).measure(width) }
func (f flow) place(p *Pen, box Rect)          { f.rows(box.W).place(p, box) }

// Box is a node with a margin round it and a shape behind it.
type Box struct {
	Shape

	PadX, PadY float32
	Child      Node
}

// Pad puts a margin round a node.
func Pad(x, y float32, node Node) Node { return Box{PadX: x, PadY: y, Child: node} }

func (b Box) measure(width float32) fyne.Size {
	return b.Child.measure(max(width-2*b.PadX, 0)).AddWidthHeight(2*b.PadX, 2*b.PadY)
}

func (b Box) place(p *Pen, box Rect) {
	p.Rect(box, b.Shape)
	b.Child.place(p, box.Inset(b.PadX, b.PadY))
}

type sized struct {
	Node

	width, most, height float32
}

// Width fixes a node's width.
func Width(width float32, node Node) Node { return sized{Node: node, width: width} }

// AtMost limits a node's width.
func AtMost(width float32, node Node) Node { return sized{Node: node, most: width} }

// Height fixes a node's height.
func Height(height float32, node Node) Node { return sized{Node: node, height: height} }

func (s sized) measure(width float32) fyne.Size {
	if limit := max(s.width, s.most); limit > 0 {
		width = min(width, limit)
	}
	size := s.Node.measure(width)
	if s.width > 0 {
		size.Width = width
	}
	if s.height > 0 {
		size.Height = s.height
	}
	return size
}

// Align keeps a node at its own size within its room: 0 is the left or top, 1 the right or foot.
func Align(x, y float32, node Node) Node { return aligned{node, x, y} }

type aligned struct {
	Node

	x, y float32
}

func (a aligned) place(p *Pen, box Rect) {
	size := a.measure(box.W).Min(fyne.NewSize(box.W, box.H))
	a.Node.place(p, Rect{box.X + (box.W-size.Width)*a.x, box.Y + (box.H-size.Height)*a.y, size.Width, size.Height})
}

// Hang centres a node across its room, at most top from the top, so that it stays put as it grows.
func Hang(top float32, node Node) Node { return hung{node, top} }

type hung struct {
	Node

	top float32
}

func (h hung) place(p *Pen, box Rect) {
	drop := max(min(h.top, box.H-h.measure(box.W).Height), 0)
	Align(0.5, 0, h.Node).place(p, Rect{box.X, box.Y + drop, box.W, box.H - drop})
}

// Stack sets nodes over one another. The first decides the size.
func Stack(nodes ...Node) Node { return stack(present(nodes)) }

type stack []Node

func (s stack) measure(width float32) fyne.Size { return s[0].measure(width) }

func (s stack) place(p *Pen, box Rect) {
	for _, child := range s {
		child.place(p, box)
	}
}
