package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/zstd"
)

type cellFormat struct{ encoding, compression string }

// cellDecoder decodes layer data. It keeps its buffers and decompressors, since
// an infinite map may have thousands of chunks.
type cellDecoder struct {
	unpacked []byte
	gzip     gzip.Reader
	zlib     io.ReadCloser
	zstd     *zstd.Decoder
}

func (d *cellDecoder) close() {
	if d.zstd != nil {
		d.zstd.Close()
	}
}

// decode returns exactly count cells.
func (d *cellDecoder) decode(text []byte, format cellFormat, count int) ([]GID, error) {
	if format.encoding == "" || format.encoding == "csv" {
		return decodeCSV(text, count)
	}
	if format.encoding != "base64" {
		return nil, fmt.Errorf("the encoding %.40q is not csv or base64", format.encoding)
	}
	data, err := decodeBase64(text)
	if err != nil {
		return nil, err
	}
	if data, err = d.decompress(data, format.compression, count*4); err != nil {
		return nil, err
	}
	if len(data) > count*4 {
		return nil, errTooManyCells(count)
	}
	if len(data) < count*4 {
		return nil, errTooFewCells(len(data)/4, count)
	}
	cells := make([]GID, count)
	for i := range cells {
		cells[i] = GID(binary.LittleEndian.Uint32(data[i*4:]))
	}
	return cells, nil
}

func errTooManyCells(count int) error {
	return fmt.Errorf("the data holds more than the %d cells that its width and height allow", count)
}

func errTooFewCells(found, count int) error {
	return fmt.Errorf("the data holds only %d of the %d cells that its width and height promise", found, count)
}

func decodeCSV(text []byte, count int) ([]GID, error) {
	cells := make([]GID, 0, min(count, len(text)/2+1))
	for i := 0; i < len(text); {
		if i+1 < len(text) && text[i] == '0' && text[i+1] == ',' && len(cells) < count { // most cells are empty
			cells, i = append(cells, 0), i+2
			continue
		}
		if text[i] <= ' ' || text[i] == ',' {
			i++
			continue
		}
		start, n := i, uint64(0)
		for ; i < len(text) && text[i]-'0' <= 9 && n <= math.MaxUint32; i++ {
			n = n*10 + uint64(text[i]-'0')
		}
		if n > math.MaxUint32 || i < len(text) && text[i] > ' ' && text[i] != ',' {
			word, _, _ := bytes.Cut(text[start:], []byte(","))
			return nil, fmt.Errorf("value %d of the data is %.20q, which is not a tile id", len(cells)+1, bytes.TrimSpace(word))
		}
		if len(cells) == count {
			return nil, errTooManyCells(count)
		}
		cells = append(cells, GID(n))
	}
	if len(cells) < count {
		return nil, errTooFewCells(len(cells), count)
	}
	return cells, nil
}

// decodeBase64 overwrites text.
func decodeBase64(text []byte) ([]byte, error) {
	text = slices.DeleteFunc(text, func(b byte) bool { return b <= ' ' || b == '=' })
	data, err := base64.RawStdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil, fmt.Errorf("the data is damaged (%w)", err)
	}
	return data, nil
}

// decompress stops a byte past size, however much more the data would give.
func (d *cellDecoder) decompress(data []byte, method string, size int) ([]byte, error) {
	var err error
	switch method {
	case "":
	case "gzip", "zlib":
		data, err = d.inflate(data, size)
	case "zstd":
		data, err = d.unzstd(data, size)
	default:
		return nil, fmt.Errorf("the compression %.40q is not gzip, zlib or zstd", method)
	}
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, errTooManyCells(size / 4)
	case err != nil:
		return nil, fmt.Errorf("the %s data is damaged (%w)", method, err)
	}
	return data, nil
}

// inflate takes gzip or zlib under either name, as Tiled does.
func (d *cellDecoder) inflate(data []byte, size int) (_ []byte, err error) {
	var r io.Reader
	switch packed := bytes.NewReader(data); {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		r, err = &d.gzip, d.gzip.Reset(packed)
	case d.zlib == nil:
		d.zlib, err = zlib.NewReader(packed)
		r = d.zlib
	default:
		r, err = d.zlib, d.zlib.(zlib.Resetter).Reset(packed, nil)
	}
	if err != nil {
		return nil, err
	}
	const bestRatio = 1032 // of deflate, so a false size allocates nothing
	out := bytes.NewBuffer(d.unpacked[:0])
	out.Grow(min(size/bestRatio, len(data))*bestRatio + bestRatio + bytes.MinRead)
	_, err = out.ReadFrom(io.LimitReader(r, int64(size)+1))
	d.unpacked = out.Bytes()
	return d.unpacked, err
}

func (d *cellDecoder) unzstd(data []byte, size int) (_ []byte, err error) {
	if d.zstd == nil {
		if d.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)); err != nil {
			return nil, err
		}
	}
	d.unpacked = slices.Grow(d.unpacked[:0], size+1)
	return d.zstd.DecodeAll(data, d.unpacked[:0:size+1])
}
