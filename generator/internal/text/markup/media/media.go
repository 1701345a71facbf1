// Package media finds the images that contributors keep in content/, and makes them fit to publish.
//
// A photo's metadata can tell where its author lives, so an image is copied part by part, and only
// the parts that a browser needs to draw it are kept. The pixels are never decoded or compressed again.
package media

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // the formats that a site may hold
	_ "image/png"
	"io/fs"
	"net/url"
	"path"
	"strings"

	_ "golang.org/x/image/webp"
)

const (
	// MaxBytes keeps pages light and the repository small.
	MaxBytes = 1 << 20
	// MaxPixels is about 100 MB in a reader's browser. A plain PNG of MaxBytes could take gigabytes.
	MaxPixels = 25_000_000
)

const (
	contentDir = "content/"
	// Dir holds the images on the site, below its top.
	Dir = "media/"
)

var formats = map[string]string{".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}

// strippers return a file without its metadata, or nil if it is cut short or out of shape.
var strippers = map[string]func([]byte) ([]byte, orientation){"png": stripPNG, "jpeg": stripJPEG, "webp": stripWebP}

// Locate returns the file in content/ that an image's address names, or "". As on GitHub, the
// address starts at the folder of the file that has it, or with a slash, at the site's root.
func Locate(from, address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "" || u.Host != "" {
		return ""
	}
	name := path.Join(path.Dir(from), u.Path)
	if path.IsAbs(u.Path) {
		name = path.Clean(u.Path)[1:]
	}
	if !strings.HasPrefix(name, contentDir) || strings.Contains(name, "/.") {
		return ""
	}
	return name
}

// Path is the place of a file of content/ on the site.
func Path(name string) string { return Dir + strings.TrimPrefix(name, contentDir) }

// URL is its address below the site's top.
func URL(name string) string { return (&url.URL{Path: Path(name)}).EscapedPath() }

// Image is a file as it is published.
type Image struct {
	Width, Height int // as it is shown, so after any turn
	Data          []byte
}

// Read returns an image without its metadata. It refuses a file that is too large, or is not what its name says.
func Read(fsys fs.FS, name string) (Image, error) {
	info, err := fs.Lstat(fsys, name)
	format := formats[strings.ToLower(path.Ext(name))]
	switch {
	case err != nil:
		return Image{}, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	case format == "" || !info.Mode().IsRegular():
		return Image{}, fmt.Errorf("%s is no PNG, JPEG or WebP file", name)
	case info.Size() > MaxBytes:
		return Image{}, fmt.Errorf("%s is larger than %d MiB", name, MaxBytes>>20)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return Image{}, err
	}
	config, found, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || found != format {
		return Image{}, fmt.Errorf("%s does not hold a %s image", name, strings.ToUpper(format))
	}
	if int64(config.Width)*int64(config.Height) > MaxPixels {
		return Image{}, fmt.Errorf("%s has %d×%d pixels, more than %d million", name, config.Width, config.Height, MaxPixels/1_000_000)
	}
	data, turn := strippers[format](data)
	if data == nil {
		return Image{}, fmt.Errorf("%s is cut short or damaged", name)
	}
	if turn.isSideways() {
		return Image{config.Height, config.Width, data}, nil
	}
	return Image{config.Width, config.Height, data}, nil
}
