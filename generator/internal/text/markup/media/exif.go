package media

import (
	"bytes"
	"encoding/binary"
)

// orientation is EXIF's number, from 2 to 8, for how a camera's pixels must be turned or mirrored. 0 is upright.
type orientation uint16

const (
	exifPrefix     = "Exif\x00\x00" // JPEG needs it, and some programs write it in PNG and WebP too
	orientationTag = 0x0112
)

func (o orientation) isSideways() bool { return o >= 5 }

// readOrientation looks in the first directory of an EXIF block. As in browsers, a broken block means upright.
func readOrientation(exif []byte) orientation {
	const headerSize, entrySize = 8, 12
	exif = bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(exif) < headerSize {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := order.Uint32(exif[4:])
	if int64(start)+2 > int64(len(exif)) {
		return 0
	}
	entries := exif[start+2:]
	for count := order.Uint16(exif[start:]); count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 2 && value <= 8 {
			return orientation(value)
		}
	}
	return 0
}

// exif returns an EXIF block that holds the orientation and nothing else.
func (o orientation) exif() []byte {
	return []byte{
		'M', 'M', 0, 42, 0, 0, 0, 8, // big-endian TIFF, with its directory at byte 8
		0, 1, // one entry
		orientationTag >> 8, orientationTag & 0xff, 0, 3, 0, 0, 0, 1, 0, byte(o), 0, 0, // one 16-bit number
		0, 0, 0, 0, // no further directory
	}
}
