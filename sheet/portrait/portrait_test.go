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

	"golang.org/x/image/draw"

	"roan/sheet"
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

// photo is a JPEG that is dark in its top left quarter, with EXIF data.
func photo(t *testing.T, exif string) []byte {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 2400, 600))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 1200, 300), image.Black, image.Point{}, draw.Src)
	jpeg, err := JPEG(picture)
	sheettest.Must(t, err)
	length := string([]byte{0, byte(len(exif) + 8)})
	return []byte(string(jpeg[:2]) + "\xff\xe1" + length + "Exif\x00\x00" + exif + string(jpeg[2:]))
}

func held(orientation byte) string {
	return "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
}

func TestAPhotoIsTurnedUprightAndShrunk(t *testing.T) {
	// Where each of EXIF's orientations puts the dark corner.
	for i, corner := range []image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		picture := kept(t, photo(t, held(byte(i+1))))
		size := image.Pt(2*Side, Side/2)
		if i >= 4 {
			size = image.Pt(size.Y, size.X)
		}
		if picture.Bounds().Size() != size || !isDark(picture, corner.X*(size.X-1), corner.Y*(size.Y-1)) {
			t.Errorf("orientation %d: got %v, or the wrong corner is dark", i+1, picture.Bounds())
		}
	}
}

func TestBadEXIFDataIsPassedOver(t *testing.T) {
	for _, exif := range []string{"", "garbage", held(6)[:14], held(99), "MM\x00\x2a\xff\xff\xff\xf0"} {
		if picture := kept(t, photo(t, exif)); picture.Bounds().Dx() != 2*Side || !isDark(picture, 0, 0) {
			t.Errorf("%q: got %v", exif, picture.Bounds())
		}
	}
}

func isReddish(picture image.Image, x, y int) bool {
	red, green, _, _ := picture.At(x, y).RGBA()
	return red > green+0x4000
}

func TestALossyWebPKeepsWhatIsNotClear(t *testing.T) {
	picture := kept(t, []byte(sheettest.Read(t, "testdata/round-lossy-alpha.webp")))
	if !isReddish(picture, 100, 100) || isReddish(picture, 2, 2) || isDark(picture, 2, 2) {
		t.Errorf("the middle is %v and the corner %v", picture.At(100, 100), picture.At(2, 2))
	}
}

func TestATallFigureKeepsItsHeadAndCanBeFramed(t *testing.T) {
	figure, err := Decode([]byte(sheettest.Read(t, "testdata/tall-figure.png")))
	sheettest.Must(t, err)
	if !isReddish(Framed(figure, sheet.Crop{}, 100), 50, 27) {
		t.Error("the head is not in the frame")
	}
	size := figure.Bounds().Size()
	onHead := CropAbout(size, 1000, 200, 110)
	face := Framed(figure, onHead, 100)
	if onHead.Zoom != sheet.MaxZoom || !isReddish(face, 1, 1) || !isReddish(face, 98, 98) {
		t.Errorf("%+v is not all head", onHead)
	}
	if frame := FrameOf(size, CropAbout(size, 100, -50, 5000)); frame != (Frame{0, 700, 200}) {
		t.Errorf("the frame left the picture: %+v", frame)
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
