package gui

import (
	"bytes"
	"image"
	"image/png"
	"testing"
)

func picture(t *testing.T, width, height int) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}
