package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
)

const id3HeaderSize = 10

// cutID3 returns what follows any ID3v2 tags at the start of a file, and their user's texts, as in "LOOPSTART=0".
func cutID3(file []byte) (rest []byte, texts []string, err error) {
	for rest = file; len(rest) >= id3HeaderSize && bytes.HasPrefix(rest, []byte("ID3")); {
		version, flags, size := rest[3], rest[5], id3HeaderSize+sevenBitNumber(rest[6:10])
		if flags&0x10 != 0 {
			size += id3HeaderSize // a footer
		}
		if size > len(rest) {
			return nil, nil, fmt.Errorf("byte %d: the file is cut short inside its ID3 tag; %s", len(file), copyAgain)
		}
		texts = append(texts, id3Texts(rest[id3HeaderSize:size], version, flags)...)
		rest = rest[size:]
	}
	return rest, texts, nil
}

func sevenBitNumber(digits []byte) (n int) {
	for _, digit := range digits {
		n = n<<7 | int(digit&0x7F)
	}
	return n
}

// id3Texts reads the TXXX frames of a tag of version 3 or 4.
func id3Texts(frames []byte, version, flags byte) (texts []string) {
	const unsynchronised, extended, longest = 0x80, 0x40, 256
	sizeAt := func(b []byte) int { return sevenBitNumber(b[:4]) }
	if version == 3 {
		sizeAt = func(b []byte) int { return int(binary.BigEndian.Uint32(b) & (1<<28 - 1)) }
		if flags&unsynchronised != 0 {
			frames = bytes.ReplaceAll(frames, []byte{0xFF, 0}, []byte{0xFF})
		}
	}
	if flags&extended != 0 && len(frames) >= 4 {
		size := sizeAt(frames)
		if version == 3 {
			size += 4
		}
		frames = frames[min(size, len(frames)):]
	}
	for version >= 3 && len(frames) > id3HeaderSize && frames[0] != 0 {
		body := frames[id3HeaderSize:]
		body = body[:min(sizeAt(frames[4:]), len(body))]
		if string(frames[:4]) == "TXXX" && len(body) > 0 && len(body) < longest {
			key, value, _ := strings.Cut(id3ASCII(body[0], body[1:]), "\x00")
			texts = append(texts, key+"="+strings.TrimRight(value, "\x00"))
		}
		frames = frames[id3HeaderSize+len(body):]
	}
	return texts
}

// id3ASCII keeps the ASCII of a text, which is all that a loop's tags hold. Encodings 1 and 2 are UTF-16.
func id3ASCII(encoding byte, text []byte) string {
	if encoding != 1 && encoding != 2 {
		return string(text)
	}
	var ascii []byte
	for ; len(text) >= 2; text = text[2:] {
		if c := text[0] | text[1]; c < 0x80 {
			ascii = append(ascii, c)
		}
	}
	return string(ascii)
}
