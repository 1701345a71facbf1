package media

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"golang.org/x/image/riff"
)

var webpChunksKept = []string{"VP8X", "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF"}

// Bits in the first byte of a VP8X chunk, which announce other chunks.
const (
	webpHasXMP  = 1 << 2
	webpHasEXIF = 1 << 3
)

// stripWebP keeps an orientation for the programs that obey it. It reports none, as Chromium does not.
func stripWebP(data []byte) ([]byte, orientation) {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, 0
	}
	out, turn, err := keptWebPChunks(chunks, true)
	if err != nil {
		return nil, 0
	}
	if flags := len("VP8X") + 4; bytes.HasPrefix(out, []byte("VP8X")) {
		if out[flags] &^= webpHasXMP | webpHasEXIF; turn != 0 {
			out[flags] |= webpHasEXIF
			out = appendRIFFChunk(out, "EXIF", turn.exif())
		}
	}
	return appendRIFFChunk(nil, "RIFF", append([]byte("WEBP"), out...)), 0
}

func keptWebPChunks(chunks *riff.Reader, mayHoldFrames bool) (out []byte, turn orientation, err error) {
	for {
		id, _, chunk, err := chunks.Next()
		if errors.Is(err, io.EOF) {
			return out, turn, nil
		} else if err != nil {
			return nil, 0, err
		}
		name := string(id[:])
		body, err := io.ReadAll(chunk)
		if err == nil && name == "ANMF" {
			body, err = strippedFrame(body, mayHoldFrames)
		}
		switch {
		case err != nil:
			return nil, 0, err
		case name == "EXIF":
			turn = readOrientation(body)
		case slices.Contains(webpChunksKept, name):
			out = appendRIFFChunk(out, name, body)
		}
	}
}

// strippedFrame takes a frame of an animation: its place and timing, then chunks of its own.
func strippedFrame(frame []byte, allowed bool) ([]byte, error) {
	const headerSize, listNameSize = 16, 4
	if len(frame) < headerSize || !allowed {
		return nil, errors.New("not a frame")
	}
	list := frame[headerSize-listNameSize:] // riff reads a list's name first, so the header's end stands in for one
	_, chunks, err := riff.NewListReader(uint32(len(list)), bytes.NewReader(list))
	if err != nil {
		return nil, err
	}
	kept, _, err := keptWebPChunks(chunks, false)
	return append(frame[:headerSize:headerSize], kept...), err
}

func appendRIFFChunk(out []byte, name string, body []byte) []byte {
	out = append(binary.LittleEndian.AppendUint32(append(out, name...), uint32(len(body))), body...)
	return append(out, make([]byte, len(body)%2)...) // a chunk starts at an even byte
}
