package media

import (
	"bytes"
	"encoding/binary"
	"image"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

// The files in testdata are drawings of 32×16 pixels, saved by Pillow with this word in each piece of metadata.
const canary = "CANARY"

var samples = []struct {
	name  string
	turn  orientation
	width int
	keeps []string
}{
	{"turned.jpg", 6, 16, []string{"ICC_PROFILE", "JFIF"}},
	{"progressive.jpg", 0, 32, nil},
	{"cmyk.jpg", 3, 32, []string{"Adobe"}},
	{"pair.jpg", 0, 32, nil}, // a second image follows the first, as phones save them
	{"turned.png", 8, 16, []string{"iCCP", "tRNS"}},
	{"moving.png", 0, 32, []string{"acTL", "fcTL", "fdAT"}},
	{"turned.webp", 6, 32, []string{"ICCP", "ALPH"}},
	{"moving.webp", 0, 32, []string{"ANIM", "ANMF", "VP8L"}},
	{"plain.webp", 0, 32, nil},
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func read(name string, data []byte) (Image, error) {
	return Read(fstest.MapFS{name: {Data: data}}, name)
}

func samePixels(a, b []byte) bool {
	before, _, errBefore := image.Decode(bytes.NewReader(a))
	after, _, errAfter := image.Decode(bytes.NewReader(b))
	return errBefore == nil && errAfter == nil && reflect.DeepEqual(before, after)
}

func TestAnImageLosesItsMetadataAndNothingElse(t *testing.T) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			original := sample(t, s.name)
			got, err := read(s.name, slices.Concat(original, []byte(canary)))
			if err != nil {
				t.Fatal(err)
			}
			if bytes.Contains(got.Data, []byte(canary)) {
				t.Errorf("metadata is left: %q", got.Data)
			}
			if got.Width != s.width || got.Width*got.Height != 32*16 {
				t.Errorf("it is shown as %d×%d", got.Width, got.Height)
			}
			if _, exif, _ := bytes.Cut(got.Data, []byte("MM\x00*")); readOrientation(append([]byte("MM\x00*"), exif...)) != s.turn {
				t.Errorf("it is no longer turned by %d", s.turn)
			}
			for _, part := range s.keeps {
				if bytes.Count(got.Data, []byte(part)) != max(1, bytes.Count(original, []byte(part))) {
					t.Errorf("%s is lost", part)
				}
			}
			if s.name != "moving.webp" && !samePixels(original, got.Data) { // Go decodes no animated WebP
				t.Error("the pixels differ")
			}
		})
	}
}

func TestMetadataIsFoundWhereverItStands(t *testing.T) {
	progressive, moving := sample(t, "progressive.jpg"), sample(t, "moving.webp")
	lastScan, frame := bytes.LastIndex(progressive, []byte{0xff, markerScan}), bytes.Index(moving, []byte("ANMF"))
	frameEnd := frame + 8 + int(binary.LittleEndian.Uint32(moving[frame+4:]))
	longerFrame := appendRIFFChunk(nil, "ANMF", appendRIFFChunk(slices.Clone(moving[frame+8:frameEnd]), "note", []byte(canary+"!")))
	for where, c := range map[string]struct {
		name string
		data []byte
	}{
		"between scans":    {"progressive.jpg", slices.Insert(slices.Clone(progressive), lastScan, appendSegment(nil, 0xfe, []byte(canary))...)},
		"between segments": {"progressive.jpg", slices.Insert(slices.Clone(progressive), 20, []byte(canary)...)},
		"in a thumbnail": {"progressive.jpg", slices.Concat(progressive[:2],
			appendSegment(nil, markerJFIF, slices.Concat(progressive[6:18], []byte("\x02\x01"+canary))), progressive[20:])},
		"in a frame": {"moving.webp", appendRIFFChunk(nil, "RIFF", slices.Concat(moving[8:frame], longerFrame, moving[frameEnd:]))},
	} {
		want, _ := read(c.name, sample(t, c.name))
		if got, err := read(c.name, c.data); err != nil || !bytes.Equal(got.Data, want.Data) {
			t.Errorf("%s: %v, %q", where, err, got.Data)
		}
	}
}

func TestTooManyPixelsAreRefusedFromTheHeaderAlone(t *testing.T) {
	png, jpeg, webp := sample(t, "moving.png"), sample(t, "cmyk.jpg"), sample(t, "moving.webp")
	png = slices.Concat(appendPNGChunk(png[:8:8], "IHDR", slices.Concat([]byte{0, 0, 0x20, 0, 0, 0, 0x10, 0}, png[24:29])), png[33:])
	copy(jpeg[bytes.Index(jpeg, []byte{0xff, markerFirstFrame})+5:], []byte{0x10, 0, 0x20, 0})
	copy(webp[24:], []byte{0xff, 0x1f, 0, 0xff, 0x0f, 0})
	for name, data := range map[string][]byte{"a.png": png, "a.jpg": jpeg, "a.webp": webp} {
		if _, err := read(name, data); err == nil || err.Error() != name+" has 8192×4096 pixels, more than 25 million" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADamagedImageIsRefusedByNameOrStillStripped(t *testing.T) {
	property.Check(t, func(r *rapid.T) {
		name := rapid.SampledFrom(samples).Draw(r, "sample").name
		data := sample(t, name)
		if at := rapid.IntRange(0, len(data)-1).Draw(r, "at"); rapid.Bool().Draw(r, "cut") {
			data = data[:at]
		} else {
			data[at] = rapid.Byte().Draw(r, "byte")
		}
		got, err := read(name, data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), name) {
				r.Fatalf("the error does not name the file: %v", err)
			}
		} else if again, err := read(name, got.Data); err == nil && !bytes.Equal(again.Data, got.Data) {
			r.Fatalf("a second pass strips more")
		}
	})
}
