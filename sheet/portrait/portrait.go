// Package portrait turns a player's picture into the small, upright image that a sheet keeps, and frames it.
package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // for image.Decode
	"math"
	"strings"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // for image.Decode

	"roan/sheet/disk"
)

// Limits of a picture, checked from its header before it is decoded.
const (
	MaxFile   = 50 << 20
	MaxPixels = 64_000_000
)

// Side is the side of a square portrait as it is kept, with room to zoom in. Other shapes keep as many pixels.
const Side = 600

// Decode reads a PNG, JPEG or WebP as it is kept: upright, no larger than it need be, and on white where it is clear.
func Decode(data []byte) (*image.RGBA, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if _, known := formats[format]; err != nil || !known {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture")
	}
	pixels := int64(config.Width) * int64(config.Height)
	if pixels == 0 || pixels > MaxPixels {
		return nil, fmt.Errorf("the picture is %d × %d, outside the limit of %d million pixels", config.Width, config.Height, MaxPixels/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return upright(shrunk(picture), orientation(data, format)), nil
}

func shrunk(picture image.Image) *image.RGBA {
	const longest = 8 * Side
	size := picture.Bounds().Size()
	width, height := float64(size.X), float64(size.Y)
	scale := min(1, Side/math.Sqrt(width*height), longest/max(width, height))
	small := image.NewRGBA(image.Rect(0, 0, max(int(width*scale), 1), max(int(height*scale), 1)))
	draw.Draw(small, small.Bounds(), image.White, image.Point{}, draw.Src)
	if scale == 1 {
		draw.Draw(small, small.Bounds(), picture, picture.Bounds().Min, draw.Over)
	} else {
		draw.CatmullRom.Scale(small, small.Bounds(), picture, picture.Bounds(), draw.Over, nil)
	}
	return small
}

// Load reads a picture file and returns it as a sheet keeps it: a JPEG with none of the camera's metadata.
func Load(path string) (string, error) {
	data, err := disk.Read(path, MaxFile)
	if err != nil {
		return "", err
	}
	picture, err := Decode(data)
	if err != nil {
		return "", err
	}
	kept, err := JPEG(picture)
	return string(kept), err
}

// JPEG encodes a picture that is nowhere clear.
func JPEG(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: 85})
	return out.Bytes(), err
}

// Printed is a kept portrait as a JPEG, with its size. One that is a JPEG already is not decoded.
func Printed(kept string) ([]byte, image.Point, error) {
	config, err := jpeg.DecodeConfig(strings.NewReader(kept))
	if err == nil && min(config.Width, config.Height) > 0 {
		return []byte(kept), image.Pt(config.Width, config.Height), nil
	}
	picture, err := Decode([]byte(kept))
	if err != nil {
		return nil, image.Point{}, err
	}
	data, err := JPEG(picture)
	return data, picture.Bounds().Size(), err
}
