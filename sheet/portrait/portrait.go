// Package portrait turns a player's picture into the small, upright image that a sheet keeps.
package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"

	"github.com/kovidgoyal/imaging"

	"roan/sheet/disk"
)

// Limits of a picture, checked from its header before it is decoded.
const (
	MaxFile   = 50 << 20
	MaxPixels = 64_000_000
)

// Side is the longest side, in pixels, of a kept portrait: 300 dpi in the PDF's box.
const Side = 400

// Decode reads a PNG, JPEG or WebP, turned upright.
func Decode(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || !slices.Contains([]string{"png", "jpeg", "webp"}, format) {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture")
	}
	if pixels := int64(config.Width) * int64(config.Height); pixels == 0 || pixels > MaxPixels {
		return nil, fmt.Errorf("the picture is %d × %d, outside the limit of %d million pixels", config.Width, config.Height, MaxPixels/1_000_000)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true), imaging.Backends(imaging.GO_IMAGE))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return picture, nil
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
	kept, err := JPEG(imaging.Fit(picture, Side, Side, imaging.Lanczos))
	return string(kept), err
}

// JPEG encodes a picture, on white where it is transparent.
func JPEG(picture image.Image) ([]byte, error) {
	size := picture.Bounds().Size()
	var out bytes.Buffer
	err := imaging.Encode(&out, imaging.OverlayCenter(imaging.New(size.X, size.Y, color.White), picture, 1), imaging.JPEG, imaging.JPEGQuality(85))
	return out.Bytes(), err
}

// Printed is a kept portrait as a JPEG, with its size. One that is a JPEG already is not decoded.
func Printed(kept string) ([]byte, image.Point, error) {
	if config, err := jpeg.DecodeConfig(strings.NewReader(kept)); err == nil && min(config.Width, config.Height) > 0 {
		return []byte(kept), image.Pt(config.Width, config.Height), nil
	}
	picture, err := Square(kept, Side)
	if err != nil {
		return nil, image.Point{}, err
	}
	data, err := JPEG(picture)
	return data, image.Pt(Side, Side), err
}

// Square is a kept portrait cut to fill a square box.
func Square(kept string, side int) (image.Image, error) {
	picture, err := Decode([]byte(kept))
	if err != nil {
		return nil, err
	}
	return imaging.Fill(picture, side, side, imaging.Center, imaging.Linear), nil
}
