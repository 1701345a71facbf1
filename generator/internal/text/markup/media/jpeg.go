package media

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The second bytes of JPEG's markers. The first is always 0xff.
const (
	markerFirstFrame   = 0xc0 // from here to markerJFIF: the frame, its tables and its scans
	markerFirstRestart = 0xd0
	markerStart        = 0xd8
	markerEnd          = 0xd9
	markerScan         = 0xda
	markerJFIF         = 0xe0
	markerEXIF         = 0xe1
	markerICC          = 0xe2
	markerAdobe        = 0xee
)

func stripJPEG(data []byte) (out []byte, turn orientation) {
	out, data = slices.Clone(data[:2]), data[2:]
	for inScan := false; ; {
		at := nextMarker(data)
		if at < 0 {
			return nil, 0
		}
		if inScan { // elsewhere, bytes between segments are litter
			out = append(out, data[:at]...)
		}
		marker := data[at+1]
		if data = data[at+2:]; marker == markerEnd {
			return append(out, 0xff, markerEnd), turn
		}
		if len(data) < 2 {
			return nil, 0
		}
		size := int(binary.BigEndian.Uint16(data))
		if size < 2 || size > len(data) {
			return nil, 0
		}
		body := data[2:size]
		if marker == markerEXIF && turn == 0 && bytes.HasPrefix(body, []byte(exifPrefix)) {
			if turn = readOrientation(body); turn != 0 {
				out = appendSegment(out, marker, append([]byte(exifPrefix), turn.exif()...))
			}
		} else if kept := keptOfSegment(marker, body); kept != nil {
			out = appendSegment(out, marker, kept)
		}
		data, inScan = data[size:], marker == markerScan
	}
}

// nextMarker passes over what belongs to a scan: escaped 0xff bytes, padding and restart markers.
func nextMarker(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		if next := data[i+1]; data[i] == 0xff && next != 0 && next != 0xff && (next < markerFirstRestart || next >= markerStart) {
			return i
		}
	}
	return -1
}

// keptOfSegment returns what is needed to draw the image in its right colours, or nil.
func keptOfSegment(marker byte, body []byte) []byte {
	const fixedSize = 12 // of both JFIF's fields and Adobe's, which say how colours are encoded
	starts := func(name string) bool { return bytes.HasPrefix(body, []byte(name)) && len(body) >= fixedSize }
	switch {
	case marker >= markerFirstFrame && marker < markerJFIF, marker == markerICC && starts("ICC_PROFILE\x00"):
		return body
	case marker == markerJFIF && starts("JFIF\x00"):
		return append(body[:fixedSize:fixedSize], 0, 0) // a thumbnail of 0×0, as the old one may show what was cropped
	case marker == markerAdobe && starts("Adobe"):
		return body[:fixedSize]
	}
	return nil
}

func appendSegment(out []byte, marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16(append(out, 0xff, marker), uint16(len(body)+2)), body...)
}
