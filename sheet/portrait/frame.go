package portrait

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"roan/sheet"
)

// Frame is the square of a picture that is shown, in the picture's pixels.
type Frame struct{ X, Y, Side float64 }

// FrameOf places a crop on a picture of a size.
func FrameOf(size image.Point, crop sheet.Crop) Frame {
	side := float64(min(size.X, size.Y)) * 100 / float64(100+crop.Zoom)
	return Frame{
		X:    (float64(size.X) - side) * (0.5 + float64(crop.Right)/sheet.CropSpan),
		Y:    (float64(size.Y) - side) * float64(crop.Down) / sheet.CropSpan,
		Side: side,
	}
}

// Middle is the point that the frame is about.
func (f Frame) Middle() (x, y float64) { return f.X + f.Side/2, f.Y + f.Side/2 }

// CropAbout is the crop at a zoom whose frame is about a point, or as near as the picture's edges allow.
func CropAbout(size image.Point, zoom int, x, y float64) sheet.Crop {
	crop := sheet.Crop{Zoom: min(max(zoom, 0), sheet.MaxZoom)}
	side := FrameOf(size, crop).Side
	along := func(middle float64, length, stuck int) int {
		room := float64(length) - side
		if room <= 0 {
			return stuck
		}
		return int(math.Round(min(max((middle-side/2)/room, 0), 1) * sheet.CropSpan))
	}
	crop.Right = along(x, size.X, sheet.CropSpan/2) - sheet.CropSpan/2
	crop.Down = along(y, size.Y, 0)
	return crop
}

// Framed is the part of a picture that a crop shows, at a side.
func Framed(picture *image.RGBA, crop sheet.Crop, side int) *image.RGBA {
	frame := FrameOf(picture.Bounds().Size(), crop)
	length := max(int(frame.Side), 1)
	corner := image.Pt(int(frame.X), int(frame.Y))
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(square, square.Bounds(), picture, image.Rectangle{corner, corner.Add(image.Pt(length, length))}, draw.Src, nil)
	return square
}
