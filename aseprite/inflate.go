package aseprite

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
)

// bestRatio is the most that deflate can shrink anything.
const bestRatio = 1032

// place says where in a file some pixels are, for errors.
type place struct {
	frame      int
	kind, name string
}

// packed is compressed data that waits until the whole file has been checked.
type packed struct {
	into   *[]byte
	data   []byte
	length int64
	place  place
}

func (d *decoder) inflateLater(into *[]byte, data []byte, length int64, place place) error {
	if err := d.decode(length); err != nil {
		return err
	}
	if length > int64(len(data))*bestRatio {
		return damaged("the header promises %d bytes of pixels, which %d compressed bytes cannot hold", length, len(data))
	}
	d.packed = append(d.packed, packed{into, data, length, place})
	return nil
}

// inflate takes from each stream only what its header promised.
func inflate(all []packed) error {
	var stream io.ReadCloser // reused, as each new one costs 40 kB
	for _, p := range all {
		var err error
		if stream == nil {
			stream, err = zlib.NewReader(bytes.NewReader(p.data))
		} else {
			err = stream.(zlib.Resetter).Reset(bytes.NewReader(p.data), nil)
		}
		if err == nil {
			*p.into = make([]byte, p.length)
			err = readExactly(stream, *p.into)
		}
		if err != nil {
			return fmt.Errorf("frame %d: %s %q: %w", p.place.frame, p.place.kind, p.place.name, damaged("its pixels cannot be unpacked (%v)", err))
		}
	}
	return nil
}

// readExactly fills pix and reads on to the stream's end, where its checksum is.
func readExactly(stream io.Reader, pix []byte) error {
	if _, err := io.ReadFull(stream, pix); err != nil {
		return err
	}
	extra, err := io.Copy(io.Discard, io.LimitReader(stream, 1))
	if extra > 0 {
		return fmt.Errorf("more than the %d bytes promised", len(pix))
	}
	return err
}
