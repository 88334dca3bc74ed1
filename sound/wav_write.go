package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// EncodeWAV writes PCM from a [Mixer] as a WAV file.
func EncodeWAV(w io.Writer, pcm []byte) error {
	if len(pcm)%frameBytes != 0 {
		return fmt.Errorf("sound: %d bytes are not whole samples of %d bytes each", len(pcm), frameBytes)
	}
	if len(pcm) >= unknownSize {
		return errors.New("sound: a WAV file holds at most three hours; record a shorter run")
	}
	if _, err := w.Write(WAVHeader(len(pcm))); err != nil {
		return err
	}
	_, err := w.Write(pcm)
	return err
}

// UnknownLength is the length to give [WAVHeader] for sound that is written as it is made.
const UnknownLength = unknownSize

// WAVHeader returns what comes before so many bytes of a [Mixer]'s PCM in a WAV file. Its own size is always the same.
func WAVHeader(length int) []byte {
	le := binary.LittleEndian
	header := le.AppendUint32([]byte("RIFF"), uint32(36+length))
	header = le.AppendUint32(append(header, "WAVEfmt "...), 16)
	header, _ = binary.Append(header, le, wavFormat{formatPCM, 2, Rate, Rate * frameBytes, frameBytes, 16}) // its size is fixed
	return le.AppendUint32(append(header, "data"...), uint32(length))
}
