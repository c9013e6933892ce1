package portrait

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

var formats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

// orientation is EXIF's number for how the camera was held, or 0.
func orientation(data []byte, format string) uint16 {
	var held uint16
	// Bad metadata is no reason to refuse a good picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: formats[format], Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag != "Orientation" {
				return nil
			}
			held, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return held
}

func upright(picture *image.RGBA, orientation uint16) *image.RGBA {
	const firstOnItsSide = 5
	size := picture.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, isTurned := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0},
		3: {-1, 0, w, 0, -1, h},
		4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0},
		6: {0, -1, h, 1, 0, 0},
		7: {0, -1, h, -1, 0, w},
		8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !isTurned {
		return picture
	}
	if orientation >= firstOnItsSide {
		size = image.Pt(size.Y, size.X)
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, turn, picture, picture.Bounds(), draw.Src, nil)
	return turned
}
