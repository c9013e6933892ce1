package portrait

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging"

	"roan/sheet/sheettest"
)

func load(t *testing.T, data []byte) (string, error) {
	t.Helper()
	return Load(sheettest.Write(t, t.TempDir(), "picture", string(data)))
}

func kept(t *testing.T, data []byte) image.Image {
	t.Helper()
	jpeg, err := load(t, data)
	sheettest.Must(t, err)
	if strings.Contains(jpeg, "Exif") {
		t.Error("the camera's metadata is kept")
	}
	picture, err := Decode([]byte(jpeg))
	sheettest.Must(t, err)
	return picture
}

func isDark(picture image.Image, x, y int) bool {
	return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 128
}

func encodePNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	sheettest.Must(t, png.Encode(&out, picture))
	return out.Bytes()
}

func TestAPhotoIsTurnedUprightAndShrunk(t *testing.T) {
	leftDark := imaging.Paste(imaging.New(600, 300, color.White), imaging.New(300, 300, color.Black), image.Point{})
	jpeg, err := JPEG(leftDark)
	sheettest.Must(t, err)
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	picture := kept(t, []byte(string(jpeg[:2])+turnClockwise+string(jpeg[2:])))
	if size := picture.Bounds().Size(); size != image.Pt(Side/2, Side) || !isDark(picture, 100, 50) || isDark(picture, 100, 350) {
		t.Errorf("got %v, or its dark half is not on top", size)
	}
}

func TestTransparencyBecomesWhite(t *testing.T) {
	if isDark(kept(t, encodePNG(t, image.NewNRGBA(image.Rect(0, 0, 8, 8)))), 4, 4) {
		t.Error("it is black")
	}
}

func TestWebP(t *testing.T) {
	data, err := base64.StdEncoding.DecodeString("UklGRiQAAABXRUJQVlA4IBgAAAAwAQCdASoGAAQAAgA0JaQAA3AA/vv9UAA=")
	sheettest.Must(t, err)
	if picture := kept(t, data); picture.Bounds().Size() != image.Pt(6, 4) || !isDark(picture, 1, 1) {
		t.Errorf("got %v", picture.Bounds())
	}
}

func TestRefusals(t *testing.T) {
	small := encodePNG(t, image.NewGray(image.Rect(0, 0, 8, 8)))
	huge := bytes.Clone(small)
	binary.BigEndian.PutUint32(huge[16:], 60_000)
	binary.BigEndian.PutUint32(huge[20:], 60_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, data := range map[string][]byte{"not a PNG, JPEG or WebP": []byte("name = 'x'"), "60000 × 60000": huge, "damaged": small[:45]} {
		if _, err := load(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
