package media

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

var pngChunksKept = []string{
	"IHDR", "PLTE", "IDAT", "IEND", "tRNS", // pixels
	"gAMA", "cHRM", "sRGB", "iCCP", "sBIT", "cICP", "mDCV", "cLLI", // colour
	"acTL", "fcTL", "fdAT", // animation
}

func stripPNG(data []byte) (out []byte, turn orientation) {
	const signatureSize, framing = 8, 12 // a chunk has its length and name before it, and a checksum after
	out, data = slices.Clone(data[:signatureSize]), data[signatureSize:]
	pixelsBegan := false // browsers ignore EXIF from there on
	for len(data) >= framing {
		size, name := int64(binary.BigEndian.Uint32(data))+framing, string(data[4:8])
		if size > int64(len(data)) {
			break
		}
		if slices.Contains(pngChunksKept, name) {
			out = append(out, data[:size]...)
		} else if name == "eXIf" && turn == 0 && !pixelsBegan {
			if turn = readOrientation(data[8 : size-4]); turn != 0 {
				out = appendPNGChunk(out, name, turn.exif())
			}
		}
		if name == "IEND" {
			return out, turn
		}
		data, pixelsBegan = data[size:], pixelsBegan || name == "IDAT"
	}
	return nil, 0
}

func appendPNGChunk(out []byte, name string, body []byte) []byte {
	named := append([]byte(name), body...)
	out = append(binary.BigEndian.AppendUint32(out, uint32(len(body))), named...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(named))
}
