package sound

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

const (
	formatPCM        = 1
	formatMSADPCM    = 2
	formatFloat      = 3
	formatALaw       = 6
	formatMuLaw      = 7
	formatIMAADPCM   = 0x11
	formatExtensible = 0xFFFE

	// Programs that write a WAV to a pipe cannot go back to fill in its size,
	// and put this much or more instead.
	unknownSize = 0x7FFF0000

	exportAgain = "export it again as a 16-bit PCM WAV"
)

// otherEncodings names some of what else a WAV can hold.
var otherEncodings = map[uint16]string{
	0x31: "GSM", 0x45: "G.726", 0x50: "MP2", 0x55: "MP3", 0xFF: "AAC", 0x160: "WMA", 0x161: "WMA", 0x2000: "AC-3", 0xF1AC: "FLAC",
}

// A wavFormat is the start of a "fmt " chunk.
type wavFormat struct {
	Encoding, Channels uint16
	Rate, ByteRate     uint32
	BlockBytes, Bits   uint16
}

// A wavFile is sound in blocks that decode alone. But for ADPCM, a block is one sample of each channel.
type wavFile struct {
	wavFormat
	data       []byte
	mix        downmix
	predictors [][2]int16 // of Microsoft's ADPCM
}

func openWAV(file []byte) (*recording, error) {
	chunks, err := wavChunks(file)
	if err != nil {
		return nil, err
	}
	w := &wavFile{data: chunks["data"]}
	if err := w.readFormat(chunks["fmt "]); err != nil {
		return nil, err
	}
	size := int(w.BlockBytes)
	for at := 0; w.adpcm() && w.samplesIn(len(w.data)-at) > 0; at += size {
		if !w.startsRightly(w.data[at:]) {
			return nil, fmt.Errorf("the WAV is damaged: block %d of its ADPCM starts wrongly; %s", at/size+1, copyAgain)
		}
	}
	r := &recording{
		rate: int(w.Rate), channels: int(w.Channels),
		length:     int64(len(w.data)/size)*int64(w.samplesIn(size)) + int64(w.samplesIn(len(w.data)%size)),
		plain:      w.Channels <= 2 && (w.Encoding == formatPCM || w.Encoding == formatFloat),
		newDecoder: func() decoder { return &wavDecoder{wavFile: w} },
	}
	// This chunk says how much of the last block is sound.
	if fact := chunks["fact"]; len(fact) >= 4 {
		if count := int64(binary.LittleEndian.Uint32(fact)); count < r.length && count > r.length-int64(w.samplesIn(size)) {
			r.length = count
		}
	}
	_, tags, _ := cutID3(chunks["id3 "]) // a faulty tag holds no loop
	r.readLoopTags(tags)
	if sampler := chunks["smpl"]; len(sampler) >= 52 && binary.LittleEndian.Uint32(sampler[28:]) > 0 {
		if last := int64(binary.LittleEndian.Uint32(sampler[48:])); last > 0 {
			r.loop = span{int64(binary.LittleEndian.Uint32(sampler[44:])), last + 1}
		}
	}
	return r, nil
}

// wavChunks finds the chunks that matter, in any order, among any others. Only the format and the data must be whole.
func wavChunks(file []byte) (map[string][]byte, error) {
	chunks := map[string][]byte{}
	for at := 12; ; {
		enough := chunks["fmt "] != nil && chunks["data"] != nil
		if at+8 > len(file) {
			if enough {
				return chunks, nil
			}
			return nil, errors.New(`the WAV lacks its "fmt " or "data" chunk; ` + exportAgain)
		}
		name, size, body := string(file[at:at+4]), binary.LittleEndian.Uint32(file[at+4:]), file[at+8:]
		switch {
		case int64(size) <= int64(len(body)):
			body = body[:size]
		case enough:
			return chunks, nil
		case name != "data" || size < unknownSize:
			return nil, fmt.Errorf("byte %d: the WAV is cut short: chunk %q has %d of its %d bytes; copy or %s", at, name, len(body), size, exportAgain)
		}
		switch name {
		case "fmt ", "data":
			if !enough {
				chunks[name] = body
			}
		case "fact", "smpl", "id3 ", "ID3 ":
			chunks[strings.ToLower(name)] = body
		}
		at += 8 + len(body) + len(body)%2
	}
}

func (w *wavFile) readFormat(chunk []byte) error {
	if _, err := binary.Decode(chunk, binary.LittleEndian, &w.wavFormat); err != nil {
		return errors.New(`the WAV's "fmt " chunk is too short; ` + exportAgain)
	}
	var speakers uint32
	if w.Encoding == formatExtensible && len(chunk) >= 26 {
		speakers, w.Encoding = binary.LittleEndian.Uint32(chunk[20:]), binary.LittleEndian.Uint16(chunk[24:])
	} else if w.Encoding == formatMSADPCM && len(chunk) >= 22 {
		w.predictors = make([][2]int16, min(int(binary.LittleEndian.Uint16(chunk[20:])), (len(chunk)-22)/4))
		_, _ = binary.Decode(chunk[22:], binary.LittleEndian, w.predictors) // they fit
	}
	if len(w.predictors) == 0 {
		w.predictors = usualPredictors
	}
	channels, width := int(w.Channels), (int(w.Bits)+7)/8
	var knownBits bool
	switch w.Encoding {
	case formatPCM:
		knownBits = width >= 1 && width <= 4
	case formatFloat:
		knownBits = w.Bits == 32 || w.Bits == 64
	case formatALaw, formatMuLaw:
		knownBits = w.Bits == 8
	case formatMSADPCM, formatIMAADPCM:
		knownBits = w.Bits == 4
	default:
		name := cmp.Or(otherEncodings[w.Encoding], fmt.Sprintf("format %#x", w.Encoding))
		return fmt.Errorf("the WAV is compressed as %s, which cannot be played; %s", name, exportAgain)
	}
	switch {
	case !knownBits:
		return fmt.Errorf("the WAV has samples of %d bits; %s", w.Bits, exportAgain)
	case channels == 0, w.samplesIn(int(w.BlockBytes)) == 0, !w.adpcm() && int(w.BlockBytes) != width*channels:
		return fmt.Errorf("the WAV's header gives %d bytes to %d channels of %d bits; %s", w.BlockBytes, channels, w.Bits, exportAgain)
	}
	w.mix = newDownmix(channels, wavSpeakers(speakers, channels))
	return nil
}

func (f wavFormat) adpcm() bool { return f.Encoding == formatMSADPCM || f.Encoding == formatIMAADPCM }

// samplesIn returns how many samples of each channel a block holds, or the start of one.
func (f wavFormat) samplesIn(bytes int) int {
	channels := int(f.Channels)
	switch {
	case f.Encoding == formatIMAADPCM && bytes >= imaHeader*channels:
		return 1 + (bytes/channels-imaHeader)/4*8
	case f.Encoding == formatMSADPCM && bytes >= msHeader*channels:
		return 2 + (bytes-msHeader*channels)*2/channels
	case !f.adpcm() && bytes > 0 && bytes == int(f.BlockBytes):
		return 1
	}
	return 0
}
